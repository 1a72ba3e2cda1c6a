import { survivalOf } from "../../src/measure/after-merge.js";
import { recentDrops } from "../../src/measure/alerts/recent-drop.js";
import { compare } from "../../src/measure/comparisons/comparisons.js";
import { sidesIn } from "../../src/measure/comparisons/pairs.js";
import { recordedEntries } from "../../src/measure/costs/entries.js";
import { wholeShare } from "../../src/measure/shares.js";
import { addDays } from "../../src/util/time.js";
import { repositoryData, WINDOW } from "./facts.js";
import { times } from "./histories.js";

/** Half a year, so that it holds two quarters. */
const HALF_YEAR = { ...WINDOW, days: 180, start: addDays(WINDOW.today, -180) };
const DAYS_AGO = times(181, (days) => addDays(WINDOW.today, -days));
const LEDGER = repositoryData([]).ledger;

/** Documentation merges far more often than features, whoever writes it. */
const EASE = { docs: 0.12, fix: 0, feature: -0.12 };
const KINDS = Object.keys(EASE);

const pick = (random, list) => list[Math.floor(random() * list.length)];
const between = (random, [least, most]) => least + Math.floor(random() * (most - least));
const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/**
 * As on public histories: most changes keep all or nearly all of their lines, and some lose most. At a mean of 0.87,
 * about 10% are rewritten, and the mean of 1,000 is known to ±1.5 points.
 */
function survivalAround(random, mean) {
  const rewriteChance = (0.95 - mean) / (0.95 - 0.2);
  if (random() < rewriteChance) return random() * 0.4;
  return random() < 0.6 ? 1 : 1 - 0.5 * random() ** 3;
}

/** Work items, made directly since a whole summary takes ten times as long. `survival` gives the mean for a change of that size and age. `cost` is the median. */
function work(random, by, count, accept, settings = {}) {
  const { kinds = KINDS, ages = [0, 89], scale = 40, survival, cost, costCoverage = 1 } = settings;
  const { agent, workflow } = typeof by === "string" ? { agent: by } : by;
  return times(count, () => {
    const kind = pick(random, kinds);
    const merges = accept === 1 || random() < accept + EASE[kind];
    const added = Math.ceil(scale * Math.exp(1.4 * normal(random)));
    const age = between(random, ages);
    const costUsd = cost && random() < costCoverage ? cost * Math.exp(normal(random)) : undefined;
    const reverts = merges && random() < 0.015 ? [{ evidence: "trailer" }] : [];
    // Not rounded to whole lines, so that the mean is exactly the one asked for.
    const lines =
      survival && merges && age >= 30
        ? { added, kept: added * survivalAround(random, survival({ added, age })) }
        : undefined;
    const item = {
      ledger: LEDGER,
      row: { kind, size: { files: 2, additions: added, deletions: 0 }, lines },
      at: DAYS_AGO[age],
      outcome: merges ? "merged" : "closed",
      makers: agent ? [{ agent, workflow, role: "author", costUsd }] : [],
      reverts,
      kept: merges && reverts.length === 0,
    };
    item.entries = item.makers.flatMap((run) => recordedEntries(item, run));
    return item;
  });
}

function comparisonsOf(...sides) {
  const items = sides.flat();
  const baseline = { name: "no agent", shares: items.filter(({ makers }) => makers.length === 0).map(wholeShare) };
  return compare(sidesIn(items), baseline, HALF_YEAR, 0.1);
}

const separated = (...sides) => comparisonsOf(...sides).some(({ verdict }) => verdict !== "cannot-tell-yet");
function prefers(winner, loser, ...sides) {
  const { a, verdict } = comparisonsOf(...sides).find(
    ({ a, b }) => [a.name, b.name].sort().join() === [winner, loser].sort().join(),
  );
  return verdict === (a.name === winner ? "better" : "worse");
}
const meanOf = (rows, amountOf) => rows.reduce((total, one) => total + amountOf(one), 0) / rows.length;
const rawSurvival = (items) =>
  meanOf(
    items.filter(({ row }) => row.lines),
    survivalOf,
  );
const rawAccept = (rows) => meanOf(rows, ({ outcome }) => outcome === "merged");

const easyAndHard = (random) => [
  work(random, "easy", 300, 0.7, { kinds: ["docs", "docs", "docs", "docs", "feature"] }),
  work(random, "hard", 300, 0.7, { kinds: ["docs", "feature", "feature", "feature", "feature"] }),
];
const settled = (mean) => ({ ages: [30, 180], survival: () => mean });
/** Each tenfold in size costs 8 points. */
const bySize = { ages: [30, 180], survival: ({ added }) => 0.95 - 0.08 * Math.log10(added) };
const smallAndLarge = (random) => [
  work(random, "small", 300, 0.85, { ...bySize, scale: 15 }),
  work(random, "large", 300, 0.85, { ...bySize, scale: 100 }),
];
const byQuarter = ({ age }) => (age <= 90 ? 0.92 : 0.78);
const calmAndStormy = (random) =>
  [
    ["calm", 240, 60],
    ["stormy", 60, 240],
  ].map(([name, late, early]) => [
    ...work(random, name, late, 0.85, { ages: [30, 91], survival: byQuarter }),
    ...work(random, name, early, 0.85, { ages: [91, 180], survival: byQuarter }),
  ]);
/** 150 settled merges, and the closed pull requests that came with them. */
const withSurvival = (random, by, mean, merges = 150) => [
  ...work(random, by, merges, 1, settled(mean)),
  ...work(random, by, times(merges, random).filter((draw) => draw < 0.2).length, -1, settled(mean)),
];

/** Ten workflows of three agents, each with 20 pull requests in the last 14 days and 100 before. */
function dropsAmongTen(random, lateRateOfFirst, rateOf = () => 0.9) {
  const sides = times(10, (index) => {
    const by = { agent: `agent-${index % 3}`, workflow: `workflow-${index}` };
    const late = index === 0 && lateRateOfFirst ? lateRateOfFirst : rateOf(index);
    return [
      ...work(random, by, 100, rateOf(index), { kinds: ["fix"], ages: [14, 90] }),
      ...work(random, by, 20, late, { kinds: ["fix"], ages: [0, 14] }),
    ];
  });
  return recentDrops.find({ items: sides.flat(), window: WINDOW });
}

/** Each trial makes one report from a seeded history, and says whether the thing named happened in it. */
export const SIMULATIONS = [
  {
    name: "three equal agents and equal people are told apart",
    atMost: 0.05,
    trial: (random) =>
      separated(
        ...[
          ["a", 200],
          ["b", 120],
          ["c", 25],
          [[], 400],
        ].map(([by, count]) => work(random, by, count, 0.75, { survival: () => 0.87 })),
      ),
  },
  {
    name: "two equal agents are told apart by merges alone",
    atMost: 0.05,
    trial: (random) => separated(work(random, "a", 150, 1, settled(0.87)), work(random, "b", 150, 1, settled(0.87))),
  },
  {
    name: "four equal agents with 15 merges each are told from people",
    atMost: 0.05,
    trial: (random) =>
      separated(
        ...times(4, (index) => work(random, `a${index}`, 15, 1, settled(0.9))),
        work(random, [], 500, 1, settled(0.9)),
      ),
  },
  {
    name: "of two equal agents with 60% of costs known, one is called cheaper or better",
    atMost: 0.05,
    trial: (random) =>
      comparisonsOf(
        ...[
          ["a", 300],
          ["b", 60],
        ].map(([by, count]) => work(random, by, count, 0.8, { cost: 2, costCoverage: 0.6 })),
      ).some(({ verdict, sentence }) => verdict !== "cannot-tell-yet" || sentence.includes("costs")),
  },
  {
    name: "an equal agent with easier work has the higher raw accept rate",
    atLeast: 0.95,
    trial: (random) =>
      easyAndHard(random)
        .map(rawAccept)
        .reduce((easy, hard) => easy > hard),
  },
  {
    name: "the agent with easier work is told apart",
    atMost: 0.05,
    trial: (random) => separated(...easyAndHard(random)),
  },
  {
    name: "an equal agent with smaller changes has the higher raw survival",
    atLeast: 0.95,
    trial: (random) =>
      smallAndLarge(random)
        .map(rawSurvival)
        .reduce((small, large) => small > large),
  },
  {
    name: "the agent with smaller changes is told apart",
    atMost: 0.05,
    trial: (random) => separated(...smallAndLarge(random)),
  },
  {
    name: "an equal agent in a calmer quarter has the higher raw survival",
    atLeast: 0.95,
    trial: (random) =>
      calmAndStormy(random)
        .map(rawSurvival)
        .reduce((calm, stormy) => calm > stormy),
  },
  {
    name: "the agent in a calmer quarter is told apart",
    atMost: 0.05,
    trial: (random) => separated(...calmAndStormy(random)),
  },
  {
    name: "accept rates of 75% and 60%, at 300 a side, are told apart",
    atLeast: 0.8,
    trial: (random) =>
      prefers("a", "b", work(random, "a", 300, 0.75), work(random, "b", 300, 0.6), work(random, [], 300, 0.75)),
  },
  {
    name: "survival of 90% and 80%, at 150 a side, is told apart",
    atLeast: 0.8,
    trial: (random) => prefers("a", "b", withSurvival(random, "a", 0.9), withSurvival(random, "b", 0.8)),
  },
  {
    name: "the same, with both also compared with people",
    trial: (random) =>
      prefers(
        "a",
        "b",
        withSurvival(random, "a", 0.9),
        withSurvival(random, "b", 0.8),
        withSurvival(random, [], 0.9, 400),
      ),
  },
  {
    name: "ten steady workflows raise a recent-drop",
    atMost: 0.05,
    trial: (random) => dropsAmongTen(random, undefined, (index) => 0.5 + 0.05 * index).length > 0,
  },
  {
    name: "one of ten falls from 90% to 50% over 20 pull requests, and is named",
    atLeast: 0.8,
    trial: (random) => dropsAmongTen(random, 0.5).some(({ name }) => name === "workflow-0"),
  },
];
