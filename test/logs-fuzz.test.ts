import fc from "fast-check";
import { expect, test } from "vitest";
import { markerSchema } from "../src/model/marker.js";
import { UserError } from "../src/util/errors.js";
import * as logs from "./support/logs.js";
import { scratch } from "./support/programs.js";

/** `LOG_FUZZ_RUNS=50000 npx vitest run test/logs-fuzz` for a longer run. */
const numRuns = Number(process.env.LOG_FUZZ_RUNS ?? 400);

const SAY = "SECRET TEXT";
const SAMPLES = [
  logs.claudeTranscript("s1", [{ prompt: SAY }, { edit: SAY }, { run: "gh pr create" }, { text: SAY }], { say: SAY }),
  logs.claudeStream({ usage: { output_tokens: 3 } }, SAY),
  logs.codexRollout("r", 2, { say: SAY, meta: { forked_from_id: "p" } }),
  logs.codexExec(SAY),
  logs.geminiSession(SAY),
  [JSON.parse(logs.geminiJson(SAY))],
  logs.opencodeRun(0.25, SAY),
  logs.copilotEvents(SAY),
  logs.cursorRun(SAY),
];
const ODD = [
  undefined,
  null,
  true,
  0,
  -1,
  0.5,
  1e308,
  2 ** 53,
  "",
  "***",
  "__proto__",
  "constructor",
  SAY,
  [],
  [null],
  {},
  { toString: 1 },
];

function slotsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])]);
}

const damagedLog = fc
  .record({
    sample: fc.constantFrom(...SAMPLES),
    changes: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ODD)), { maxLength: 4 }),
    isIndented: fc.boolean(),
    cut: fc.option(fc.tuple(fc.nat(), fc.nat(300), fc.constantFrom("", "\n", "\r", "\0", "{", "]\n")), { freq: 2 }),
  })
  .map(({ sample, changes, isIndented, cut }) => {
    const rows = structuredClone(sample);
    for (const [place, value] of changes) {
      const slots = slotsIn(rows);
      const [holder, key] = slots[place % slots.length];
      holder[key] = structuredClone(value);
    }
    const text = isIndented ? JSON.stringify(rows, null, 2) : logs.jsonLines(rows);
    const at = cut ? cut[0] % text.length : 0;
    return cut ? text.slice(0, at) + cut[2] + text.slice(at + cut[1]) : text;
  });

test("damaged logs give a valid marker or a plain refusal, explain an unknown cost, and leak no text", {
  timeout: numRuns * 100,
}, async () => {
  const folder = scratch();
  let priced = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(damagedLog, { minLength: 1, maxLength: 2 }), async (texts) => {
      const paths = texts.map((text, index) => logs.save(text, `${index}.jsonl`, folder));
      const work = await logs.read(paths, { model: "gpt-5" }).catch((error) => {
        if (!(error instanceof UserError)) throw error;
        expect(error.message).not.toMatch(/secret text/i);
      });
      if (!work) return;
      expect(markerSchema.parse(work.fields)).toEqual(work.fields);
      if (work.fields.costUsd === undefined) expect(work.warnings.join()).toContain(folder);
      else priced++;
      expect(JSON.stringify(work)).not.toMatch(/secret text/i);
    }),
    { numRuns },
  );
  expect(priced).toBeGreaterThan(numRuns / 10);
});
