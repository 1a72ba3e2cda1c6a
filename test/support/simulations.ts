import { survivalOf } from "../../src/measure/after-merge.js";
import { recentDrops } from "../../src/measure/alerts/recent-drop.js";
import { Cases } from "../../src/measure/comparisons/cases.js";
import { compare, pairsIn } from "../../src/measure/comparisons/comparisons.js";
import { recordedEntries } from "../../src/measure/costs/entries.js";
import { groupsOf } from "../../src/measure/groups.js";
import { addDays } from "../../src/util/time.js";
import { repositoryData, WINDOW } from "./facts.js";
import { normal, times } from "./histories.js";
import { TRIAL_YEARS } from "./trial-years.js";

/** Half a year, so that it holds two quarters. */
const HALF_YEAR = { ...WINDOW, days: 180, start: addDays(WINDOW.today, -180) };
const DAYS_AGO = times(181, (days) => addDays(WINDOW.today, -days));
const LEDGER = repositoryData([]).ledger;

/** Documentation merges far more often than features, whoever writes it. */
const EASE = { docs: 0.12, fix: 0, feature: -0.12 };
const KINDS = Object.keys(EASE);

const pick = (random, list) => list[Math.floor(random() * list.length)];
const between = (random, [least, most]) => least + Math.floor(random() * (most - least));

/**
 * As on public histories: most changes keep all or nearly all of their lines, and some lose most. At a mean of 0.87,
 * about 10% are rewritten, and the mean of 1,000 is known to ±1.5 points.
 */
function survivalAround(random, mean) {
  const rewriteChance = (0.95 - mean) / (0.95 - 0.2);
  if (random() < rewriteChance) return random() * 0.4;
  return random() < 0.6 ? 1 : 1 - 0.5 * random() ** 3;
}

/** When, by whom and where a change is made. A few people and folders have most of them. `takes` limits that to some. */
function placeOf(random, ages, takes = () => true) {
  for (let tries = 0; ; tries++) {
    const [person, folder] = [`p${Math.floor(20 * random() ** 2)}`, `src/f${Math.floor(16 * random() ** 2)}`];
    const age = between(random, ages);
    const place = { age, week: Math.floor(age / 7), person, folder };
    if (takes(place) || tries > 1000) return place;
  }
}

/** Draws a value for each key the first time that it is asked for. */
function perKey(draw) {
  const drawn = new Map();
  return (key) => (drawn.has(key) ? drawn : drawn.set(key, draw())).get(key);
}

/**
 * A project whose changes move together: each week, person and folder has luck of its own, the project drifts, and now
 * and then one rewrite takes much of a folder's month. It gives what that adds to a change's chances.
 */
function unevenProject(random) {
  const [luck, rewrite] = [perKey(() => normal(random)), perKey(() => random() < 0.05)];
  const drift = 0.03 * normal(random);
  return ({ age, week, person, folder }) =>
    0.03 * luck(week) +
    0.04 * luck(person) +
    0.06 * luck(folder) +
    (drift * (age - 90)) / 90 -
    (rewrite(`${folder} ${Math.floor(age / 30)}`) ? 0.3 : 0);
}

/** Two agents in an uneven project. Each week, person or folder, as `keyOf` gives, has only one of them. */
function dealt(random, keyOf, gap = 0, people = 0) {
  const [project, coin] = [unevenProject(random), perKey(() => random() < 0.5)];
  const side = (by, count, loss, takes) => work(random, by, count, 0.8, { ...settled(0.85 - loss), project, takes });
  const isFirst = (place) => (keyOf === "date" ? place.age > 105 : keyOf ? coin(keyOf(place)) : random() < 0.5);
  return [side("a", 400, 0, isFirst), side("b", 400, gap, (place) => !isFirst(place)), side([], people, 0)];
}

/** Work items, made directly since a whole summary takes ten times as long. `survival` gives the mean for a change of that size and age. `cost` is the median. */
function work(random, by, count, accept, settings = {}) {
  const { kinds = KINDS, ages = [0, 89], scale = 40, survival, cost, costCoverage = 1, project, takes } = settings;
  const { agent, workflow } = typeof by === "string" ? { agent: by } : by;
  return times(count, () => {
    const kind = pick(random, kinds);
    const place = placeOf(random, ages, takes);
    const { age, person, folder } = place;
    const luck = project?.(place) ?? 0;
    const merges = accept === 1 || random() < accept + EASE[kind] + luck;
    const added = Math.ceil(scale * Math.exp(1.4 * normal(random)));
    const costUsd = cost && random() < costCoverage ? cost * Math.exp(normal(random)) : undefined;
    const reverts = merges && random() < 0.015 ? [{ evidence: "trailer" }] : [];
    // Not rounded to whole lines, so that the mean is exactly the one asked for.
    const lines =
      survival && merges && age >= 30
        ? { added, kept: added * survivalAround(random, survival({ added, age }) + luck) }
        : undefined;
    const item = {
      ledger: LEDGER,
      config: {},
      correction: {},
      row: { kind, person, folder, size: { files: 2, additions: added, deletions: 0 }, lines },
      at: DAYS_AGO[age],
      outcome: merges ? "merged" : "closed",
      makers: agent ? [{ agent, workflow, role: "author", costUsd }] : [],
      reviewers: [],
      reverts,
      kept: merges && reverts.length === 0,
    };
    item.entries = item.makers.flatMap((run) => recordedEntries(item, run));
    return item;
  });
}

const groupsIn = (sides, window) => groupsOf({ items: sides.flat(), dormant: [], unshared: [] }, window, false);

function comparisonsOf(...sides) {
  const setting = { cases: new Cases(), window: HALF_YEAR, margin: 0.1, isComplete: true };
  return compare(pairsIn(groupsIn(sides, HALF_YEAR)), setting).map(({ comparison }) => comparison);
}

const isDifference = ({ verdict }) => !["cannot-tell-yet", "as-good-as"].includes(verdict);
const separated = (...sides) => comparisonsOf(...sides).some(isDifference);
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
/** 200 settled merges, and the closed pull requests that came with them. */
const withSurvival = (random, by, mean, merges = 200) => [
  ...work(random, by, merges, 1, settled(mean)),
  ...work(random, by, times(merges, random).filter((draw) => draw < 0.2).length, -1, settled(mean)),
];

/** Ten workflows of three agents, each with 20 pull requests in the last 14 days and 100 before. */
function dropsAmongTen(random, lateRateOfFirst, rateOf = () => 0.9, project = undefined) {
  const sides = times(10, (index) => {
    const by = { agent: `agent-${index % 3}`, workflow: `workflow-${index}` };
    const late = index === 0 && lateRateOfFirst ? lateRateOfFirst : rateOf(index);
    return [
      ...work(random, by, 100, rateOf(index), { kinds: ["fix"], ages: [14, 90], project }),
      ...work(random, by, 20, late, { kinds: ["fix"], ages: [0, 14], project }),
    ];
  });
  return dropsIn(sides);
}

const dropsIn = (sides) => recentDrops.find({ groups: groupsIn(sides, WINDOW), window: WINDOW, cases: new Cases() });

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
      ).some((found) => isDifference(found) || found.sentence.includes("costs")),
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
    name: "survival of 90% and 80%, at 200 a side, is told apart",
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
  ...Object.entries({
    week: ({ week }) => week,
    person: ({ person }) => person,
    folder: ({ folder }) => folder,
    date: "date",
  }).map(([by, keyOf]) => ({
    name: `in an uneven project, equal agents that are dealt work by ${by} are told apart`,
    atMost: 0.05,
    trial: (random) => separated(...dealt(random, keyOf)),
  })),
  {
    name: "in an uneven project, equal agents with 400 changes each are called as good",
    atLeast: 0.75,
    trial: (random) => comparisonsOf(...dealt(random))[0].verdict === "as-good-as",
  },
  {
    name: "in an uneven project, a successor that is 15 points worse is found through people's work",
    atLeast: 0.8,
    trial: (random) => prefers("a", "b", ...dealt(random, "date", 0.15, 600)),
  },
  {
    name: "in an uneven project, an agent that is 10 points worse is called as good",
    atMost: 0.05,
    trial: (random) =>
      comparisonsOf(...dealt(random, ({ person }) => person, 0.1)).some(
        ({ a, within }) => a.name === "b" && within !== null,
      ),
  },
  {
    name: "in an uneven project, ten steady workflows raise a recent-drop",
    atMost: 0.05,
    trial: (random) => dropsAmongTen(random, undefined, () => 0.8, unevenProject(random)).length > 0,
  },
  {
    name: "all work falls from 90% to 65% accepted as one model replaces its equal, and they are told apart",
    atMost: 0.05,
    trial: (random) => {
      const [early, late] = [
        { kinds: ["fix"], ages: [90, 180] },
        { kinds: ["fix"], ages: [0, 90] },
      ];
      const people = [...work(random, [], 200, 0.9, early), ...work(random, [], 200, 0.65, late)];
      return separated(work(random, "old", 200, 0.9, early), work(random, "new", 200, 0.65, late), people);
    },
  },
  {
    name: "all work falls from 90% to 50% accepted, and an agent gets a recent-drop",
    atMost: 0.05,
    trial: (random) => {
      const falling = (by) => [
        ...work(random, by, 500, 0.9, { kinds: ["fix"], ages: [14, 90] }),
        ...work(random, by, 100, 0.5, { kinds: ["fix"], ages: [0, 14] }),
      ];
      return dropsIn([falling("a"), falling([])]).length > 0;
    },
  },
  {
    name: "ten steady workflows raise a recent-drop",
    atMost: 0.05,
    trial: (random) => dropsAmongTen(random, undefined, (index) => 0.5 + 0.05 * index).length > 0,
  },
  {
    name: "one of ten falls from 90% to 40% over 20 pull requests, and is named",
    atLeast: 0.8,
    trial: (random) => dropsAmongTen(random, 0.4).some(({ name }) => name === "workflow-0"),
  },
  {
    name: "the same, from 90% to 50%",
    trial: (random) => dropsAmongTen(random, 0.5).some(({ name }) => name === "workflow-0"),
  },
  ...TRIAL_YEARS,
];
