import { ascending, count, groupBy, sum } from "../../util/collections.js";
import { integer, percent, plural } from "../../util/numbers.js";
import { addDays, dateOf } from "../../util/time.js";
import { isMergedOnly, roleOf, type Share, sharesBy } from "../shares.js";
import { chanceOfAny, type ExactTest, exactTest, type Table, upperTail } from "../statistics/exact.js";
import { isCounted, isDecided } from "../work/work-item.js";
import type { Finding, Rule, Situation } from "./rule.js";

const RECENT_DAYS = 14;
/** A little under the 5% of false alarms that is promised, since this correction leaves no slack of its own. */
const SIGNIFICANCE = 0.045;

interface Symptom {
  applies: (share: Share) => boolean;
  isBad: (share: Share) => boolean;
  describe: (totals: Table, when: string) => string;
  advice: string;
}

const SYMPTOMS: Symptom[] = [
  {
    applies: (share) => isDecided(share.item) && !isMergedOnly(share),
    isBad: ({ item }) => item.outcome !== "merged",
    describe: ({ a, n, c, m }, when) =>
      `${integer(n - a)} of ${plural(n, "pull request")} accepted ${when} (${percent(1 - a / n)}), against ${percent(1 - c / m)} of ${integer(m)} before`,
    advice: "Read why they were closed, and check what changed in its prompt, model or tasks.",
  },
  {
    // Recent merges have had less time to be reverted, so this errs towards silence.
    applies: ({ item }) => item.outcome === "merged",
    isBad: ({ item }) => item.reverts.length > 0,
    describe: ({ a, n, c, m }, when) =>
      `${integer(a)} of its ${plural(n, "merge")} ${when} reverted (${percent(a / n)}), against ${percent(c / m)} of ${integer(m)} before`,
    advice: "Read the reverts, and review its changes more closely until the cause is found.",
  },
];

interface Trial {
  dimension: "agent" | "workflow";
  name: string;
  symptom: Symptom;
  shares: Share[];
  totals: Table;
  /** The recent work that went badly. */
  bad: Share[];
  test: ExactTest;
}

export const recentDrops: Rule = { kind: "recent-drop", title: "A recent drop", changes: "Went badly", find };

function find({ items, window }: Situation): Finding[] {
  const since = addDays(window.last, 1 - RECENT_DAYS);
  const work = items.filter((item) => isCounted(item) && item.makers.length > 0);
  const [workflows, agents] = (["workflow", "agent"] as const).map((dimension) =>
    [...sharesBy(work, (one) => one[dimension])].flatMap(([name, all]) =>
      SYMPTOMS.map((symptom): Trial => {
        const shares = all.filter(symptom.applies);
        return { dimension, name, symptom, shares, ...tried(shares, symptom, since) };
      }),
    ),
  ) as [Trial[], Trial[]];
  // An agent with one workflow is the same work twice, and only one test.
  const trials = [...workflows, ...agents.filter((agent) => !workflows.some((other) => isSameWork(agent, other)))];
  const tests = trials.map(({ test }) => test);
  const luckOf = (test: ExactTest): number => {
    const p = upperTail(test);
    return p > SIGNIFICANCE ? 1 : chanceOfAny(tests, p);
  };
  const drops = trials
    .map((trial) => ({ ...trial, luck: luckOf(trial.test) }))
    .filter(({ luck }) => luck <= SIGNIFICANCE);

  /** An agent whose drop is all in workflows that are named already needs no alert of its own. */
  const isExplained = ({ dimension, shares, symptom }: Trial): boolean => {
    const named = drops.filter((drop) => drop.dimension === "workflow" && drop.symptom === symptom);
    const theirs = new Set(named.flatMap((drop) => drop.shares.map(({ item }) => item)));
    const rest = shares.filter(({ item }) => !theirs.has(item));
    return dimension === "agent" && luckOf(tried(rest, symptom, since).test) > SIGNIFICANCE;
  };
  const when = `in the ${RECENT_DAYS} days to ${dateOf(window.last)}`;
  const gravestFirst = drops.filter((drop) => !isExplained(drop)).sort(ascending(({ luck }) => luck));
  return [...groupBy(gravestFirst, ({ dimension, name }) => `${dimension} ${name}`).values()].flatMap((own) =>
    own.slice(0, 1).map(({ dimension, name, luck, symptom }) => ({
      dimension,
      name,
      sentence: `${dimension === "workflow" ? "The workflow " : ""}${name} has got worse: ${own.map((drop) => drop.symptom.describe(drop.totals, when)).join("; and ")}. Luck alone would give such a fall in under 1 report in ${oddsOf(luck)}. ${symptom.advice}`,
      items: own
        .flatMap(({ bad }) => bad.map(({ item }) => item))
        .sort(ascending(({ at }) => at))
        .reverse(),
    })),
  );
}

/** Within each role and repository, and pushes apart, so that a shift in the mix of those is no drop. */
function tried(shares: Share[], { isBad }: Symptom, since: string): Pick<Trial, "totals" | "bad" | "test"> {
  const stratumOf = ({ item, engagements }: Share): string =>
    `${item.ledger.repository} ${roleOf(engagements)} ${item.push !== undefined}`;
  const strata = [...groupBy(shares, stratumOf).values()]
    .map((own) => ({
      recent: own.filter(({ item }) => item.at >= since),
      before: own.filter(({ item }) => item.at < since),
    }))
    .filter(({ recent, before }) => recent.length > 0 && before.length > 0);
  const tables = strata.map(({ recent, before }) => ({
    a: count(recent, isBad),
    n: recent.length,
    c: count(before, isBad),
    m: before.length,
  }));
  const total = (cell: keyof Table): number => sum(tables, (table) => table[cell]);
  return {
    totals: { a: total("a"), n: total("n"), c: total("c"), m: total("m") },
    bad: strata.flatMap(({ recent }) => recent.filter(isBad)),
    test: exactTest(tables),
  };
}

function isSameWork(one: Trial, other: Trial): boolean {
  return (
    one.symptom === other.symptom &&
    one.shares.length === other.shares.length &&
    one.shares.every(({ item }, index) => other.shares[index]?.item === item)
  );
}

function oddsOf(chance: number): string {
  return integer([1000, 100].find((odds) => chance < 1 / odds) ?? 20);
}
