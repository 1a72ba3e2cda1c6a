import { type Context, EXIT, type Result } from "../interface/command.js";
import { lineNotes } from "../measure/after-merge.js";
import type { Measured } from "../measure/summary.js";
import type { Figures } from "../model/figures.js";
import { unknownFigures } from "../render/report/coverage.js";
import { plural, rounded } from "../util/numbers.js";

/** What `report`, `combine` and `check` all tell the caller about a measurement. */

const MOST_WARNINGS = 8;

/** Formats a step's output. Unknown is "unknown", since a workflow expression would treat an empty output as 0. */
export function plainNumber(value: number | null | undefined, decimals: number): string {
  return value === null || value === undefined ? "unknown" : String(rounded(value, decimals));
}

export function rateOutputs(row: Figures | undefined): Result["outputs"] {
  const inPercent = (rate: number | null = null): string => plainNumber(rate === null ? null : rate * 100, 4);
  return {
    "accept-percent": inPercent(row?.acceptRate),
    "revert-percent": inPercent(row?.revertRate),
    "line-survival-percent": inPercent(row?.lineSurvival),
    "rewrite-percent": inPercent(row?.rewriteRate),
    "fix-percent": inPercent(row?.fixRate),
    "cost-per-merged": plainNumber(row?.costPerMerged, 6),
  };
}

export function warnOfGaps(measured: Measured, context: Context, { showsLines = true } = {}): void {
  const { incompleteBecause, corrections, complete, source } = measured.summary;
  const missing = complete && source === "github" ? corrections.filter(({ applied }) => !applied) : [];
  const warnings = [
    ...incompleteBecause.map((reason) => `Incomplete. ${reason}`),
    ...unknownFigures(measured),
    ...measured.warnings,
    ...(showsLines ? lineNotes(measured) : []),
    ...missing.map(
      ({ repository, pullRequest }) =>
        `A correction names #${pullRequest}, but ${repository} has no such pull request. Correct its number.`,
    ),
  ];
  for (const warning of warnings.slice(0, MOST_WARNINGS)) context.warn(warning);
  if (warnings.length > MOST_WARNINGS)
    context.warn(`And ${plural(warnings.length - MOST_WARNINGS, "more warning")}, in the report.`);
}

/** A bare list has no place to say that it is partial, so the exit code does. */
export function failIfIncomplete({ summary }: Measured): Result["failure"] {
  return summary.complete
    ? undefined
    : { exitCode: EXIT.couldNotRun, message: "The scan is incomplete, so this list is too." };
}
