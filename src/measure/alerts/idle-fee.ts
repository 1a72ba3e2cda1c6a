import { beginningOf } from "../../model/ledger.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { ascending, groupBy, unique } from "../../util/collections.js";
import { dollars } from "../../util/numbers.js";
import { addDays, dateOf, monthOf, type Window } from "../../util/time.js";
import { reasonsIncomplete } from "../completeness.js";
import { isWithin, type UnsharedSpend } from "../costs/cover.js";
import { dollarsIn } from "../costs/entries.js";
import { isCounted, type WorkItem } from "../work/work-item.js";
import type { AlertDetails, Rule, Situation } from "./rule.js";

const MOST_MONTHS_NAMED = 3;

export const idleFees: Rule = { kind: "idle-fee", title: "An idle fee", changes: "Not merged", find };

function find(situation: Situation): AlertDetails[] {
  const { unshared, items, window, repositories } = situation;
  // An incomplete scan cannot show that nothing merged.
  if (reasonsIncomplete(situation).length > 0) return [];
  const idle = unshared
    .filter(({ origin, usd }) => origin === "fee" && usd > 0)
    .map(({ scope, at, usd, ledger }): UnsharedSpend => ({ ...scope, month: monthOf(at), usd, ledger, origin: "fee" }))
    .filter((fee) => isWhole(fee.month, window) && existedIn(fee, repositories))
    .filter((fee) => !items.some((item) => item.at.startsWith(fee.month) && isMergeUnder(fee, item)));
  return [...groupBy(idle, ({ agent }) => agent)]
    .sort(ascending(([, fees]) => -dollarsIn(fees)))
    .map(([name, fees]) => {
      const months = unique(fees.map(({ month }) => month)).sort();
      const when =
        months.length > MOST_MONTHS_NAMED
          ? `${months.length} months from ${months[0]} to ${months.at(-1)}`
          : months.join(", ");
      const lack = unique(fees.map((fee) => lackOf(fee, situation))).join(" and ");
      const unmerged = items.filter(
        (item) =>
          isCounted(item) &&
          item.outcome !== "merged" &&
          months.includes(monthOf(item.at)) &&
          item.makers.some(({ agent }) => agent === name),
      );
      const hasMergedSince = items.some(
        (item) => months.every((month) => month < monthOf(item.at)) && fees.some((fee) => isMergeUnder(fee, item)),
      );
      const advice = hasMergedSince
        ? "It has merged since. If it was not paid for then, set the fee's months in the configuration."
        : "If there is none, cancel it, and set the fee's last month in the configuration.";
      return {
        dimension: "agent",
        name,
        sentence: `${name} cost ${dollars(dollarsIn(fees))} in fees for ${when}, with ${lack}. Work that carries no mark of it, or is done elsewhere, is not seen. ${advice}`,
        items: unmerged.reverse(),
      };
    });
}

function lackOf({ role, workflow, ledger }: UnsharedSpend, { repositories }: Situation): string {
  const what = role === "reviewer" ? "no review" : role ? `no merge as ${role}` : "no merge";
  return `${what}${workflow ? ` by ${workflow}` : ""}${ledger && repositories.length > 1 ? ` in ${ledger.repository}` : ""}`;
}

/** A merge whose cost was corrected takes no share of the fee, but is a merge all the same. */
function isMergeUnder(fee: UnsharedSpend, item: WorkItem): boolean {
  return (
    item.outcome === "merged" &&
    isCounted(item) &&
    (fee.ledger ?? item.ledger) === item.ledger &&
    item.makers.some((one) => isWithin(fee, one))
  );
}

/** Whether a repository that the fee pays for existed from the start of its month. */
function existedIn({ month, ledger }: UnsharedSpend, repositories: RepositoryData[]): boolean {
  const ledgers = ledger ? [ledger] : repositories.map((data) => data.ledger);
  return ledgers.some((one) => dateOf(beginningOf(one) ?? "") <= `${month}-01`);
}

function isWhole(month: string, { start, last, today }: Window): boolean {
  return `${month}-01T00:00:00Z` >= start && [addDays(last, 1), today].every((end) => monthOf(end) > month);
}
