import { finalLook } from "../../src/measure/trials/look.js";
import { draw, runsByTrial } from "../../src/measure/trials/runs.js";
import { DAY, isoTime } from "../../src/util/time.js";
import { normal, times } from "./histories.js";

/** A year of one trial, which is looked at every night. */

export const FIRST_NIGHT = Date.parse("2025-01-01T00:00:00Z");
const MARGIN = 0.1;

/**
 * The runs of a year, and what will become of each. The project drifts by up to 10 points and each week has luck of its
 * own. Most changes are decided within days, some after weeks, and a revert can come a month after its merge.
 */
export function yearOfRuns(random, arms, runsPerDay) {
  const [name, drift, luck] = [`trial-${random()}`, 0.2 * (random() - 0.5), times(53, () => 0.04 * normal(random))];
  const delay = (meanDays) => -Math.log(1 - random()) * meanDays * DAY;
  return times(365 * runsPerDay, (turn) => {
    const day = turn / runsPerDay;
    const arm = draw(name, String(turn), Object.keys(arms));
    const { kept, cost } = arms[arm];
    const isKept = random() < kept + drift * (day / 182 - 1) + luck[Math.floor(day / 7)];
    const fate = isKept ? "merged" : ["undelivered", "closed", "closed", "reverted"][Math.floor(random() * 4)];
    const start = FIRST_NIGHT + day * DAY;
    const end = start + (fate === "undelivered" ? 0 : delay(random() < 0.85 ? 2 : 12));
    const revertedAt = fate === "reverted" ? end + delay(6) : Infinity;
    return { trial: name, arm, turn, start, end, fate, revertedAt, costUsd: cost * Math.exp(0.8 * normal(random)) };
  });
}

/** The night on which the trial ended, by what a ledger knows on `night`. */
export function lookOn(runs, night) {
  const items = runs
    .filter(({ start }) => start < night)
    .map(({ trial, arm, turn, start, end, fate, revertedAt, costUsd }) => {
      const outcome = end >= night ? "open" : fate === "reverted" ? "merged" : fate;
      const reverts = revertedAt < night ? [{ at: isoTime(revertedAt) }] : [];
      return {
        row: { createdAt: isoTime(start) },
        at: isoTime(outcome === "open" ? start : end),
        outcome,
        reverts,
        kept: outcome === "merged" && reverts.length === 0,
        makers: [{ agent: "fixer", role: "author", trial, arm, draw: String(turn), costUsd }],
        reviewers: [],
      };
    });
  return finalLook(runsByTrial(items).get(runs[0].trial), night, MARGIN);
}

/** Looking back from the year's end gives the first night that had a winner, as `trials.test.ts` shows. */
function yearOf(random, arms, runsPerDay) {
  const { winner, arms: seen } = lookOn(yearOfRuns(random, arms, runsPerDay), FIRST_NIGHT + 365 * DAY);
  return { winner: winner?.name, runsAnArm: seen.reduce((total, { runs }) => total + runs, 0) / seen.length };
}

function winsWithin(mostRuns, name, ...year) {
  const { winner, runsAnArm } = yearOf(...year);
  return winner === name && runsAnArm <= mostRuns;
}

const arm = (kept, cost = 5) => ({ kept, cost });

/** Runs that were begun and are not yet judged count towards the limits on runs. */
export const TRIAL_YEARS = [
  {
    name: "trial: equal arms at equal cost get a winner within a year",
    atMost: 0.05,
    trial: (random) => yearOf(random, { large: arm(0.75), small: arm(0.75) }, 4).winner !== undefined,
  },
  {
    name: "trial: an arm at a tenth of the cost that is 12 points worse wins within a year",
    atMost: 0.05,
    trial: (random) => yearOf(random, { large: arm(0.75), small: arm(0.63, 0.5) }, 4).winner === "small",
  },
  {
    name: "trial: an equal arm whose failures are never stamped wins within a year",
    atMost: 0.05,
    trial: (random) => {
      const runs = yearOfRuns(random, { large: arm(0.75), small: arm(0.75) }, 4);
      const stamped = runs.filter(({ arm, fate }) => arm === "large" || fate === "merged" || fate === "reverted");
      return lookOn(stamped, FIRST_NIGHT + 365 * DAY).winner !== undefined;
    },
  },
  {
    name: "trial: 80% kept beats 50% within 120 runs an arm",
    atLeast: 0.8,
    trial: (random) => winsWithin(120, "large", random, { large: arm(0.8), small: arm(0.5) }, 3),
  },
  {
    name: "trial: an equal at a tenth of the cost wins within 600 runs an arm",
    atLeast: 0.8,
    trial: (random) => winsWithin(600, "small", random, { large: arm(0.75), small: arm(0.75, 0.5) }, 4),
  },
];
