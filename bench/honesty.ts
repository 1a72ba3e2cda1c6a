import { seeded, times } from "../test/support/histories.js";
import { SIMULATIONS } from "../test/support/simulations.js";

/** The comparisons' error rates, over more simulated reports than the tests have time for. */

const REPORTS = 2000;
const shareOf = (trial) => times(REPORTS, (seed) => trial(seeded(seed))).filter(Boolean).length / REPORTS;
console.table(
  SIMULATIONS.map(({ name, trial }) => ({
    name,
    reports: REPORTS,
    percent: Number((shareOf(trial) * 100).toFixed(1)),
  })),
);
