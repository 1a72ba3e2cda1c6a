import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { seeded, times } from "../test/support/histories.js";
import { claudeTranscript, jsonLines, RESPONSE_COST } from "../test/support/logs.js";
import { cli, scratch } from "../test/support/programs.js";
import { withUsage } from "./usage.js";

/**
 * Time and memory of `sessions` on Claude Code logs: `npm run bench:logs -- [megabytes] [folder] [--peer ccusage]`.
 * A folder that already has logs and their `expected.json` is used as it is. The peer's runs alternate with ours.
 */

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: "string" }, runs: { type: "string", default: "9" } },
});
const [megabytes = "200", folder = scratch()] = positionals;
const answers = join(folder, "expected.json");

function generate() {
  const random = seeded(3);
  const filler = (most) => 'const line = "output";\n'.repeat(1 + Math.floor((random() * most) / 23));
  let [sessions, bytes] = [0, 0];
  mkdirSync(join(folder, "projects", "bench"), { recursive: true });
  while (bytes < Number(megabytes) * 1e6) {
    const steps = times(100, (index) => [
      ...(index % 10 === 0 ? [{ prompt: filler(300) }] : []),
      {
        ...(index % 2 ? { edit: `src/file-${index % 7}.ts` } : { run: "npm test" }),
        text: filler(800),
        output: filler(index % 50 ? 3000 : 80_000),
      },
    ]).flat();
    const text = jsonLines(claudeTranscript(`session-${sessions}`, steps));
    writeFileSync(join(folder, "projects", "bench", `session-${sessions++}.jsonl`), text);
    bytes += text.length;
  }
  const requests = sessions * 100;
  const tokens = { input: requests * 100, output: requests * 200, cacheRead: requests * 1000 };
  writeFileSync(answers, JSON.stringify({ bytes, sessions, ...tokens, costUsd: requests * RESPONSE_COST }));
}

function timePeer() {
  const env = { PATH: process.env.PATH, HOME: scratch(), CLAUDE_CONFIG_DIR: folder };
  const began = performance.now();
  execFileSync(values.peer, ["--offline", "--json"], { env, maxBuffer: 1 << 28 });
  return (performance.now() - began) / 1000;
}

if (!existsSync(answers)) generate();
const expected = JSON.parse(readFileSync(answers, "utf8"));
const runs = [];
for (let run = 0; run < Number(values.runs); run++) {
  const ours = await withUsage((nodeFlags) =>
    cli(["sessions", "--json"], { env: { CLAUDE_CONFIG_DIR: folder }, nodeFlags }),
  );
  const { sessions, tokens, costUsd } = JSON.parse(ours.stdout).total;
  assert.equal(sessions, expected.sessions);
  for (const counter of ["input", "output", "cacheRead"]) assert.equal(tokens[counter], expected[counter]);
  assert.ok(Math.abs(costUsd - expected.costUsd) < 1e-4, `${costUsd} is not ${expected.costUsd}`);
  runs.push({ ...ours, peerSeconds: values.peer && timePeer() });
}
const median = (pick) =>
  Number(
    runs
      .map(pick)
      .sort((a, b) => a - b)
      [runs.length >> 1].toFixed(2),
  );
console.table([
  {
    megabytes: Math.round(expected.bytes / 1e6),
    sessions: expected.sessions,
    medianSeconds: median((run) => run.seconds),
    cpuSeconds: median((run) => run.cpuSeconds),
    peakMiB: Math.max(...runs.map((run) => run.peakMiB)),
    ...(values.peer && {
      peerSeconds: median((run) => run.peerSeconds),
      ratio: median((run) => run.seconds / run.peerSeconds),
    }),
  },
]);
