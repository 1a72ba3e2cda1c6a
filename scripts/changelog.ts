import { readFileSync, writeFileSync } from "node:fs";

/** Gives the changelog's unreleased entries a version, and prints them as the release's notes. */

const [version = ""] = process.argv.slice(2);
if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error("Give the version as three numbers, such as 1.2.0.");
const text = readFileSync("CHANGELOG.md", "utf8");
const notes = /^## Unreleased\n(.*?)(?=^## |$(?!\n))/ms.exec(text)?.[1]?.trim();
if (!notes) throw new Error("CHANGELOG.md has nothing under Unreleased. Say what changed first.");
writeFileSync("CHANGELOG.md", text.replace("## Unreleased\n", `## Unreleased\n\n## ${version}\n`));
console.log(notes);
