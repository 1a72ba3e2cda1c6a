import { ascending, groupBy, sum, unique } from "../../util/collections.js";
import { integer, percent, plural } from "../../util/numbers.js";
import { addDays, dateOf } from "../../util/time.js";
import type { Case } from "../comparisons/cases.js";
import {
  ACCEPTED,
  likeWork,
  type Measurement,
  type Metric,
  measureDifference,
  REVERTED,
  weightOfEvents,
} from "../comparisons/engine.js";
import { periodsOf } from "../comparisons/periods.js";
import { SIGNIFICANCE } from "../comparisons/verdict.js";
import type { Group } from "../groups.js";
import { type Share, sharesBy } from "../shares.js";
import { holm } from "../statistics/significance.js";
import type { AlertDetails, Rule, Situation } from "./rule.js";

const RECENT_DAYS = 14;
/** The mixed model is fitted only where the raw rate has worsened by this many standard errors. */
const LEAST_FALL = 1.3;

type BeforeAndAfter = Pick<Measurement, "sizes" | "means">;

interface Symptom {
  outcome: Metric;
  /** The outcome's value for a change that went badly. */
  bad: 0 | 1;
  describe: (rates: BeforeAndAfter, when: string) => string;
  advice: string;
}

const SYMPTOMS: Symptom[] = [
  {
    outcome: ACCEPTED,
    bad: 0,
    describe: ({ sizes: [n, m], means: [now, before] }, when) =>
      `${integer(Math.round(now * n))} of ${plural(n, "pull request")} accepted ${when} (${percent(now)}), against ${percent(before)} of ${integer(m)} before`,
    advice: "Read why they were closed, and check what changed in its prompt, model or tasks.",
  },
  {
    // Recent merges have had less time to be reverted, so this errs towards silence.
    outcome: REVERTED,
    bad: 1,
    describe: ({ sizes: [n, m], means: [now, before] }, when) =>
      `${integer(Math.round(now * n))} of its ${plural(n, "merge")} ${when} reverted (${percent(now)}), against ${percent(before)} of ${integer(m)} before`,
    advice: "Read the reverts, and review its changes more closely until the cause is found.",
  },
];

/** One symptom of one agent or workflow. */
interface Test extends BeforeAndAfter {
  dimension: "agent" | "workflow";
  name: string;
  symptom: Symptom;
  shares: Share[];
  recent: Case[];
}

export const recentDrops: Rule = { kind: "recent-drop", title: "A recent drop", changes: "Went badly", find };

function find({ groups, window, cases }: Situation): AlertDetails[] {
  const since = addDays(window.last, 1 - RECENT_DAYS);
  const work = groups.period.total.shares.map(({ item }) => item);
  const testOf = (dimension: Test["dimension"], name: string, shares: Share[], symptom: Symptom): Test[] => {
    const { a, b } = likeWork(periodsOf(shares, since, cases), symptom.outcome.applies);
    const meanOf = (own: Case[]): number => sum(own, symptom.outcome.value) / own.length;
    const rates: BeforeAndAfter = { sizes: [a.length, b.length], means: [meanOf(a), meanOf(b)] };
    return a.length > 0 ? [{ dimension, name, symptom, shares, recent: a, ...rates }] : [];
  };
  const testsAlong = (dimension: Test["dimension"]): Test[] =>
    [...sharesBy(work, (one) => one[dimension])].flatMap(([name, shares]) =>
      SYMPTOMS.flatMap((symptom) => testOf(dimension, name, shares, symptom)),
    );
  // An agent with one workflow is the same work twice, and only one test.
  const workflows = testsAlong("workflow");
  const tests = [
    ...workflows,
    ...testsAlong("agent").filter((agent) => !workflows.some((other) => isSameWork(agent, other))),
  ];
  const suspects = tests.filter(hasFallen);

  /** The controls for a test. Agent work that has also fallen is left out, or two real drops would hide each other. */
  const othersFor = (symptom: Symptom): Pick<Group, "shares">[] => {
    const fallen = new Set(
      suspects.filter((one) => one.symptom === symptom).flatMap(({ shares }) => shares.map(({ item }) => item)),
    );
    const agents = [...groups.by.workflow, ...groups.period.agents].map(({ shares }) => ({
      shares: shares.filter(({ item }) => !fallen.has(item)),
    }));
    return [groups.baseline, groups.pushes.baseline, ...agents];
  };
  const others = new Map(unique(suspects.map(({ symptom }) => symptom)).map((one) => [one, othersFor(one)]));
  const chanceOf = (test: Test): number => {
    if (!hasFallen(test)) return 1;
    const { shares, symptom } = test;
    const found = measureDifference(periodsOf(shares, since, cases, others.get(symptom)), symptom.outcome);
    return found && found.difference > 0 === (symptom.bad === 1) ? found.p / 2 : 1;
  };
  const weights = tests.map(weightOfEvents);
  const corrected = holm(tests.map(chanceOf), weights);
  const drops = tests
    .map((test, index) => ({ ...test, luck: corrected[index] ?? 1 }))
    .filter(({ luck }) => luck <= SIGNIFICANCE);

  /** An agent whose drop is all in workflows that are named already needs no alert of its own. */
  const isExplained = ({ dimension, name, shares, symptom }: Test): boolean => {
    const named = drops.filter((drop) => drop.dimension === "workflow" && drop.symptom === symptom);
    const theirs = new Set(named.flatMap((drop) => drop.shares.map(({ item }) => item)));
    const rest = shares.filter(({ item }) => !theirs.has(item));
    if (dimension === "workflow" || rest.length === shares.length) return false;
    const allowance = sum(weights, (weight) => weight);
    return testOf(dimension, name, rest, symptom).every(
      (test) => chanceOf(test) * allowance > SIGNIFICANCE * weightOfEvents(test),
    );
  };
  const when = `in the ${RECENT_DAYS} days to ${dateOf(window.last)}`;
  const gravestFirst = drops.filter((drop) => !isExplained(drop)).sort(ascending(({ luck }) => luck));
  return [...groupBy(gravestFirst, ({ dimension, name }) => `${dimension} ${name}`).values()].flatMap((own) =>
    own.slice(0, 1).map(({ dimension, name, luck, symptom }) => ({
      dimension,
      name,
      sentence: `${dimension === "workflow" ? "The workflow " : ""}${name} has got worse: ${own.map((drop) => drop.symptom.describe(drop, when)).join("; and ")}. Luck alone would give such a fall in under 1 report in ${oddsOf(luck)}. ${symptom.advice}`,
      items: own
        .flatMap(({ recent, symptom: { outcome, bad } }) => recent.filter((one) => outcome.value(one) === bad))
        .map(({ item }) => item)
        .sort(ascending(({ at }) => at))
        .reverse(),
    })),
  );
}

function hasFallen({ sizes: [n, m], means: [now, before], symptom }: Test): boolean {
  const rate = (now * n + before * m) / (n + m);
  const fall = symptom.bad === 1 ? now - before : before - now;
  return fall > LEAST_FALL * Math.sqrt(rate * (1 - rate) * (1 / n + 1 / m));
}

function isSameWork(one: Test, other: Test): boolean {
  return (
    one.symptom === other.symptom &&
    one.shares.length === other.shares.length &&
    one.shares.every(({ item }, index) => other.shares[index]?.item === item)
  );
}

function oddsOf(chance: number): string {
  return integer([1000, 100].find((odds) => chance < 1 / odds) ?? 20);
}
