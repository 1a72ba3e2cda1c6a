import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { gatherToRead } from "../load/load.js";
import { measure } from "../measure/summary.js";
import { Policy } from "../measure/work-items.js";
import { explanation } from "../render/answers/explanation.js";
import { UserError } from "../util/errors.js";
import { warnOfGaps } from "./results.js";

export async function run(options: Options, context: Context): Promise<Result> {
  const { number = 0 } = options;
  const gathered = await gatherToRead(options, context, [number]);
  if (gathered.isRollUp) throw new UserError("repositories: explain takes one repository. Give it as owner/name.");
  const { pooled } = measure(gathered);
  warnOfGaps(pooled, context);
  const [book] = gathered.books;
  const row = book?.ledger.rows.get(number);
  if (!book || !row) {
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
  const delivery = pooled.deliveries.find((one) => one.row === row) ?? new Policy(book, gathered.evidence).ofRow(row);
  const { outcome, leftOut, makers, reviewers, reverts, kept, corrections } = delivery;
  return {
    text: explanation(delivery, row, gathered.window),
    json: {
      repository: book.ledger.repository,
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
