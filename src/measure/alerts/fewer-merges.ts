import type { Config } from "../../model/config.js";
import { ascending, groupBy, sum } from "../../util/collections.js";
import { dollars, integer, plural } from "../../util/numbers.js";
import { addDays, DAY, dateOf, daysIn, monthOf } from "../../util/time.js";
import { reasonsIncomplete } from "../completeness.js";
import { having, type Share } from "../shares.js";
import { binomialTail } from "../statistics/significance.js";
import { chartedWindow, TREND_DAYS } from "../trends.js";
import { agentName } from "../work/policy.js";
import type { AlertDetails, Rule, Situation } from "./rule.js";

/** The factor by which the fee per merge must rise, and the number of merges fall. */
const LEAST_RISE = 2;
/** Strict, since work comes in bursts and the busiest period is picked from several. */
const SIGNIFICANCE = 0.001;

export const fewerMerges: Rule = { kind: "fewer-merges", title: "A fee buys less", changes: "Merged lately", find };

function find(situation: Situation): AlertDetails[] {
  if (reasonsIncomplete(situation).length > 0) return [];
  const { start, last, today } = chartedWindow(situation);
  // Leave out today, which has only begun. The last day of a past window is complete.
  const end = last < today ? addDays(last, 1) : last;
  const periods = Math.floor((Date.parse(end) - Date.parse(start)) / (TREND_DAYS * DAY));
  const lastDayOf = (age: number): string => addDays(end, -1 - age * TREND_DAYS);
  const configs = [situation.shared ?? {}, ...situation.repositories.map(({ config }) => config)];

  return situation.groups.period.agents.flatMap(({ name, shares }): AlertDetails[] => {
    const paid = having(shares, "merged").filter(({ engagements }) =>
      engagements.some(({ origin }) => origin === "fee"),
    );
    const byAge = groupBy(paid, ({ item }) =>
      Math.floor((Date.parse(end) - 1 - Date.parse(item.at)) / (TREND_DAYS * DAY)),
    );
    const periodAt = (age: number): { merges: Share[]; fee: number; to: string } => {
      const days = daysIn({ first: dateOf(addDays(lastDayOf(age + 1), 1)), last: dateOf(lastDayOf(age)) });
      const fees = days.map((day) => feeOf(name, monthOf(day), configs));
      // Merges on days with no fee are not counted, so a period in which the fee began or ended would look empty.
      const fee = fees.includes(0) ? 0 : sum(fees, (usd) => usd) / days.length;
      return { merges: byAge.get(age) ?? [], fee, to: dateOf(lastDayOf(age)) };
    };
    const [now, ...earlier] = Array.from({ length: periods }, (_, age) => periodAt(age));
    const [best] = earlier.filter(({ fee }) => fee > 0).sort(ascending(({ merges }) => -merges.length));
    if (!now?.fee || !best) return [];
    const [few, many] = [now.merges.length, best.merges.length];
    const isDearer = now.fee * many >= LEAST_RISE * best.fee * few && many >= LEAST_RISE * few;
    if (!isDearer || binomialTail(many, few + many, 0.5) > SIGNIFICANCE) return [];
    const price = few > 0 ? `comes to ${dollars(now.fee / few)} a merge` : "bought nothing";
    const sentence = `${name} had ${plural(few, "merge")} under its flat fee in the ${TREND_DAYS} days to ${now.to}, against ${integer(many)} in the ${TREND_DAYS} to ${best.to}. The fee of ${dollars(now.fee)} ${price}, against ${dollars(best.fee / many)} a merge then. Give it more work, or ${few > 0 ? "move to a smaller plan" : "cancel it"}.`;
    return [{ dimension: "agent", name, sentence, items: now.merges.map(({ item }) => item).reverse() }];
  });
}

/** What is due in a month for the changes that an agent makes. */
function feeOf(agent: string, month: string, configs: Config[]): number {
  return sum(configs, (config) =>
    sum(
      Object.entries(config.costs ?? {}).flatMap(([name, fees]) => (agentName(config, name) === agent ? fees : [])),
      ({ monthly, from = month, until = month, role }) =>
        from <= month && month <= until && role !== "reviewer" ? monthly : 0,
    ),
  );
}
