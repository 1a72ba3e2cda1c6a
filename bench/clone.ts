import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { code } from "../test/support/git.js";
import { cli, scratch } from "../test/support/programs.js";
import { withUsage } from "./usage.js";

/**
 * Time and memory of `report --git`, lines included, on generated histories of squash merges in 88 days. A third are an
 * agent's, and one in a hundred is a revert that names no target. Arguments: [COMMITS…]
 */

const DAYS = 88;
const FILES = 997;
const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;

function generate(commits) {
  const start = Math.floor(Date.now() / 1000) - DAYS * 86_400;
  const blocks = Array.from({ length: FILES }, () => []);
  const stream = [];
  for (let index = 0; index < commits; index++) {
    const isRevert = index % 100 === 99;
    const file = (isRevert ? index - 7 : index) % FILES;
    // Each change adds a block to its file, and pushes out the oldest of more than four.
    blocks[file] = isRevert
      ? blocks[file].slice(-5, -1)
      : [...blocks[file].slice(-4), code(`part${index}x`, 1 + (index % 30))];
    const trailer = index % 3 ? "" : "\nCo-authored-by: Claude <noreply@anthropic.com>\n";
    const message = `${isRevert ? "Revert the last change there" : `fix: case ${index}`} (#${index + 1})\n\nWhy it changed.\n${trailer}`;
    const change = `M 100644 inline src/area-${file % 40}/file-${file}.ts\n${data(blocks[file].slice(-4).join(""))}`;
    const time = start + Math.floor((index * DAYS * 86_400) / commits);
    stream.push(
      `commit refs/heads/main\ncommitter Some Person <person@example.com> ${time} +0000\n${data(message)}${change}`,
    );
  }
  const folder = scratch();
  execFileSync("git", ["init", "--quiet", "--bare", "--initial-branch=main", folder]);
  execFileSync("git", ["-C", folder, "fast-import", "--quiet"], { input: stream.join("") });
  return folder;
}

const rows = [];
for (const commits of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 40_000]) {
  const folder = generate(commits);
  const { stdout, seconds, cpuSeconds, peakMiB } = await withUsage((nodeFlags) =>
    cli(["report", "--git", folder, "--json"], { nodeFlags }),
  );
  const { total, baseline } = JSON.parse(stdout);
  const [merged, settled, reverted] = ["merged", "settled", "reverted"].map(
    (figure) => total[figure] + baseline[figure],
  );
  assert.equal(merged, commits);
  assert.ok(settled > commits / 2);
  rows.push({ commits, settled, reverted, seconds, cpuSeconds, peakMiB });
}
console.table(rows);
