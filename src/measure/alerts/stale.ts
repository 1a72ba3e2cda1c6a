import { ascending } from "../../util/collections.js";
import { integer, plural } from "../../util/numbers.js";
import { having } from "../shares.js";
import type { AlertDetails, Rule, Situation } from "./rule.js";

const LEAST_STALE = 5;

export const staleWork: Rule = { kind: "stale", title: "Stale work", changes: "Stale", find };

function find({ groups }: Situation): AlertDetails[] {
  return groups.by.agent
    .flatMap(({ name, shares }): AlertDetails[] => {
      const stale = shares.map(({ item }) => item).filter(({ isStale }) => isStale);
      const merged = having(shares, "merged").length;
      if (stale.length < LEAST_STALE || stale.length <= merged) return [];
      const sentence = `${name} has ${plural(stale.length, "open pull request")} with no new commit for 30 days, against ${integer(merged)} merged in this period. They are in no rate, so its accept rate leaves out work that nobody took. Merge or close them, and give it less to do if nobody has time to review.`;
      return [{ dimension: "agent", name, sentence, items: stale.reverse() }];
    })
    .sort(ascending(({ items }) => -items.length));
}
