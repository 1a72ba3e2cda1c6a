import { LARGE, runLoop, SMALL } from "../test/support/loop.js";

/** What nine months cost with the loop and without it, through the real commands. The argument is a seed. */

const setting = { days: 270, runsPerDay: 6, breaksOn: 210, seed: Number(process.argv[2] ?? 1) };
const rows = {};
for (const [name, only] of [["the loop"], [`only ${LARGE}`, LARGE], [`only ${SMALL}`, SMALL]]) {
  const { nights, shareOf, whole } = await runLoop({ ...setting, only });
  const { kept, spend, costPerKept } = whole.total;
  rows[name] = { kept, spend: Math.round(spend), costPerKept: Number(costPerKept.toFixed(2)) };
  if (only) continue;
  const won = nights.findIndex(({ trial }) => trial?.winner);
  const lost = nights.findIndex(({ trial }) => trial?.winnerHolds === false);
  const share = (from, to) => `${Math.round(shareOf(SMALL, from, to) * 100)}%`;
  console.log(nights[won]?.trial.sentence);
  console.log(`${SMALL} had ${share(0, won)} of the runs until day ${won}, and then ${share(won, setting.breaksOn)}.`);
  console.log(`It broke on day ${setting.breaksOn}, lost the work on day ${lost}, and then had ${share(lost)}.`);
}
console.table(rows);
