import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { times } from "../test/support/histories.js";
import { cli, scratch } from "../test/support/programs.js";
import { withUsage } from "./usage.js";

/** Time of `report --git` on a generated history of squash merges, a third of them by an agent. */

const COMMITS = 10_000;
const folder = scratch();
const start = Math.floor(Date.now() / 1000) - 80 * 86_400;
const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
const stream = times(COMMITS, (index) => {
  const message = `fix: case ${index} (#${index + 1})\n\nWhy it changed.\n${index % 3 ? "" : "\nCo-authored-by: Claude <noreply@anthropic.com>\n"}`;
  const change = `M 100644 inline src/area-${index % 40}/file-${index % 997}.ts\n${data(`line ${index}\n`.repeat(1 + (index % 30)))}`;
  return `commit refs/heads/main\ncommitter Some Person <person@example.com> ${start + index * 600} +0000\n${data(message)}${change}`;
});
execFileSync("git", ["init", "--quiet", "--bare", "--initial-branch=main", folder]);
execFileSync("git", ["-C", folder, "fast-import", "--quiet"], { input: stream.join("") });

const { stdout, seconds, peakMiB } = await withUsage((nodeFlags) =>
  cli(["report", "--git", folder, "--json"], { nodeFlags }),
);
const { total, baseline } = JSON.parse(stdout);
assert.equal(total.merged + baseline.merged, COMMITS);
console.table([{ commits: COMMITS, seconds, peakMiB }]);
