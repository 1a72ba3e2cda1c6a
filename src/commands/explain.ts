import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { loadToRead } from "../load/load.js";
import { measure } from "../measure/summary.js";
import { Policy } from "../measure/work/policy.js";
import { explanation } from "../render/answers/explanation.js";
import { UserError } from "../util/errors.js";
import { warnOfGaps } from "./results.js";

export async function run(options: Options, context: Context): Promise<Result> {
  const { number = 0 } = options;
  const loaded = await loadToRead(options, context, [number]);
  if (loaded.isRollUp) throw new UserError("repositories: explain takes one repository. Give it as owner/name.");
  const { pooled } = measure(loaded);
  warnOfGaps(pooled, context);
  const [data] = loaded.repositories;
  const row = data?.ledger.rows.get(number);
  if (!data || !row) {
    if (options.git)
      throw new UserError(
        `No commit in the clone's last ${options["window-days"]} days lands #${number}. Widen --window-days, or leave out --git to ask GitHub.`,
      );
    throw new UserError(
      pooled.summary.complete
        ? `There is no pull request #${number}. Check the number.`
        : `#${number} could not be read. Run again later.`,
    );
  }
  const item =
    pooled.items.find((one) => one.row === row) ?? new Policy(data, loaded.evidence, loaded.window.today).ofRow(row);
  const { outcome, leftOut, makers, reviewers, reverts, kept, corrections } = item;
  return {
    text: explanation(item, row, loaded.window),
    json: {
      repository: data.ledger.repository,
      number,
      outcome,
      leftOut,
      engagements: [...makers, ...reviewers],
      reverts,
      kept,
      corrections,
      observed: row,
    },
  };
}
