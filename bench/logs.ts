import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded, times } from "../test/support/histories.js";
import { claudeTranscript, jsonLines } from "../test/support/logs.js";
import { cli, scratch } from "../test/support/programs.js";
import { withUsage } from "./usage.js";

/** Time and memory of `sessions` on generated Claude Code logs: `npm run bench:logs -- [megabytes] [folder to keep]`. */

const [megabytes = "200", folder = scratch()] = process.argv.slice(2);
const random = seeded(3);
const filler = (most) => 'const line = "output";\n'.repeat(1 + Math.floor((random() * most) / 23));
const expected = { sessions: 0, responses: 0, bytes: 0 };

mkdirSync(join(folder, "projects", "bench"), { recursive: true });
while (expected.bytes < Number(megabytes) * 1e6) {
  const steps = times(100, (index) => [
    ...(index % 10 === 0 ? [{ prompt: filler(300) }] : []),
    {
      ...(index % 2 ? { edit: `src/file-${index % 7}.ts` } : { run: "npm test" }),
      text: filler(800),
      output: filler(index % 50 ? 3000 : 80_000),
    },
  ]).flat();
  const text = jsonLines(claudeTranscript(`session-${expected.sessions}`, steps));
  writeFileSync(join(folder, "projects", "bench", `session-${expected.sessions++}.jsonl`), text);
  expected.responses += 100;
  expected.bytes += text.length;
}

const runs = [];
for (let run = 0; run < 5; run++)
  runs.push(
    await withUsage((nodeFlags) => cli(["sessions", "--json"], { env: { CLAUDE_CONFIG_DIR: folder }, nodeFlags })),
  );
const { stdout, seconds, peakMiB } = runs.sort((a, b) => a.seconds - b.seconds)[2];
assert.equal(JSON.parse(stdout).total.tokens.output, expected.responses * 200);
console.table([
  {
    megabytes: Math.round(expected.bytes / 1e6),
    sessions: expected.sessions,
    responses: expected.responses,
    medianSeconds: seconds,
    peakMiB,
  },
]);
