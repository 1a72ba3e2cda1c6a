import { type Context, EXIT, type Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { type Author, type Judged, judge, type Verdict } from "../measure/gate/verdict.js";
import type { WorkItems } from "../measure/work/work-items.js";
import type { MeasureInput } from "../model/measure-input.js";
import { type Ruling, ruling, rulingBlock, rulingText } from "../render/answers/verdict.js";
import type { Block } from "../render/document.js";

export interface Decision extends Pick<Judged, "verdict" | "readings" | "row"> {
  text: string;
  block: Block;
  failure?: Result["failure"];
}

const EXIT_CODES = {
  fail: EXIT.limitBroken,
  incomplete: EXIT.couldNotRun,
  pass: undefined,
  "not-enough-data": undefined,
};

/** How a verdict ends a step, for `report`, `combine` and `check` alike. */
export function announce(
  verdict: Verdict,
  said: Ruling,
  options: Options,
  context: Context,
): Omit<Decision, "readings"> {
  const [exitCode, text] = [EXIT_CODES[verdict], rulingText(said)];
  const block = rulingBlock(said, exitCode !== undefined);
  if (verdict === "not-enough-data" && context.surface === "action") context.notice(text);
  if (!exitCode) return { verdict, text, block };
  if (options["on-fail"] === "fail") return { verdict, text: "", block, failure: { exitCode, message: text } };
  context.warn(`${text}\n  on-fail is warn, so this does not fail.`);
  return { verdict, text: "", block };
}

/** Judges `authors`, or everyone. */
export function decide(
  work: MeasureInput & WorkItems,
  options: Options,
  context: Context,
  authors?: Author[],
): Decision {
  const judged = judge(work, options, authors);
  const { verdict, readings, row } = judged;
  return { ...announce(verdict, ruling(judged, options, work.window), options, context), readings, row };
}
