import { seeded, times } from "../test/support/histories.js";
import { SIMULATIONS } from "../test/support/simulations.js";

/** The error rates of comparisons, alerts and trials. Arguments: the number of reports, and a pattern for the cases to run. */

const [reports = "1000", pattern = ""] = process.argv.slice(2);
const results = SIMULATIONS.filter(({ name }) => new RegExp(pattern).test(name)).map(
  ({ name, trial, atLeast, atMost }) => {
    const share = times(Number(reports), (seed) => trial(seeded(seed))).filter(Boolean).length / Number(reports);
    const limit = atMost ? `at most ${atMost * 100}` : atLeast ? `at least ${atLeast * 100}` : "none";
    return {
      name,
      percent: Number((share * 100).toFixed(1)),
      limit,
      met: share >= (atLeast ?? 0) && share <= (atMost ?? 1),
    };
  },
);
console.log(`${reports} seeded reports for each case`);
console.table(results);
if (results.some(({ met }) => !met)) process.exitCode = 1;
