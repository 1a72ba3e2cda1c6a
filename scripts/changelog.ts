import { readFileSync, writeFileSync } from "node:fs";

/**
 * `close` puts the changelog's unreleased entries under package.json's version, and `notes` prints that version's.
 * The release runs this with Node alone, so it imports no package.
 */

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const text = readFileSync("CHANGELOG.md", "utf8");

function entriesUnder(heading: string): string | undefined {
  const section = text.split(/^## /m).find((one) => one.split(/\s/, 1)[0] === heading);
  return section?.replace(/.*/, "").trim();
}

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const [unreleased, released] = [entriesUnder("Unreleased"), entriesUnder(version)];
if (!/^\d+\.\d+\.\d+$/.test(version)) refuse(`The version is ${version}. Give it as three numbers, such as 1.2.0.`);
if (process.argv[2] === "close") {
  if (released !== undefined) refuse(`CHANGELOG.md already has ${version}. Set a new version in package.json first.`);
  if (!unreleased) refuse("CHANGELOG.md has nothing under Unreleased. Say what changed first.");
  writeFileSync("CHANGELOG.md", text.replace(/^## Unreleased$/m, `## Unreleased\n\n## ${version}`));
} else if (process.argv[2] === "notes") {
  if (unreleased || !released)
    refuse(`CHANGELOG.md is not closed for ${version}. Merge a release pull request first: see CONTRIBUTING.md.`);
  console.log(released);
} else refuse("Say close or notes.");
