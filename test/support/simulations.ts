import { measured, row } from "./facts.js";
import { times } from "./histories.js";

/** Documentation merges far more often than features, whoever writes it. */
const EASE = { docs: 0.12, fix: 0, feature: -0.12 };

export function work(random, by, count, accept, { kinds = Object.keys(EASE) } = {}) {
  return times(count, () => {
    const kind = kinds[Math.floor(random() * kinds.length)];
    const merges = random() < accept + EASE[kind];
    const size = { files: 2, additions: Math.floor(random() ** 3 * 600), deletions: 0 };
    return row({
      by,
      kind,
      size,
      age: random() * 89,
      outcome: merges ? "merged" : "closed",
      reverted: merges && random() < 0.015,
    });
  });
}

const separates = ({ verdict }) => ["better", "worse", "mixed"].includes(verdict);
const comparisonsOf = (...sides) => measured(sides.flat()).summary.comparisons;
const easyAndHard = (random) => [
  work(random, "easy", 300, 0.7, { kinds: ["docs", "docs", "docs", "docs", "feature"] }),
  work(random, "hard", 300, 0.7, { kinds: ["docs", "feature", "feature", "feature", "feature"] }),
];

/** Each trial makes one report from a seeded history, and says whether the thing named happened in it. */
export const SIMULATIONS = [
  {
    name: "equal agents are told apart",
    atMost: 0.05,
    trial: (random) =>
      comparisonsOf(
        work(random, "a", 200, 0.75),
        work(random, "b", 120, 0.75),
        work(random, "c", 25, 0.75),
        work(random, [], 400, 0.75),
      ).some(separates),
  },
  {
    name: "an agent with easier work has the higher raw rate",
    atLeast: 0.95,
    trial(random) {
      const { agent } = measured(easyAndHard(random).flat());
      return agent("easy").acceptRate > agent("hard").acceptRate;
    },
  },
  {
    name: "that agent is told apart",
    atMost: 0.05,
    trial: (random) => comparisonsOf(...easyAndHard(random)).some(separates),
  },
  {
    name: "a real gap of 15 points, at 300 a side, is found",
    atLeast: 0.8,
    trial: (random) =>
      comparisonsOf(work(random, "a", 300, 0.75), work(random, "b", 300, 0.6), work(random, [], 300, 0.75))[0]
        .verdict === "better",
  },
];
