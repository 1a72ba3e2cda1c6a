import fc from "fast-check";
import { expect, test } from "vitest";
import { PASSING_FAULTS, PRIMARY_LIMITS } from "./fake/faults.js";
import { DAY, FakeRepository } from "./fake/repository.js";
import { CONFIGURATIONS, insiders, intrude } from "./support/events.js";
import { seeded, times } from "./support/histories.js";
import { committed, world } from "./support/world.js";

const holds = (property, runs) =>
  fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), property), { numRuns: Number(process.env.RUNS ?? runs) });

/** A summary is too long to read a diff of. */
function differences(a, b, path = "") {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b)
    return a === b ? [] : [`${path}: ${JSON.stringify([a, b]).slice(0, 150)}`];
  return Object.keys({ ...a, ...b })
    .flatMap((key) => differences(a[key], b[key], `${path}.${key}`))
    .slice(0, 8);
}

/** Five nights over some four months, so that most of what the first saw has left the window by the last. */
async function expectSameFigures(seed, { faults }) {
  const random = seeded(seed);
  const repo = new FakeRepository("acme/widgets", { daysAgo: 300, step: 0.6 * DAY });
  const { call, github } = await world(repo);
  const night = (branch, days = 20) =>
    call("report", { branch, "window-days": days, "measure-lines": false }, repo.clock);
  const replies = [...Object.values(PASSING_FAULTS), ...Object.values(PRIMARY_LIMITS)];

  for (let nights = 0; nights < 5; nights++) {
    if (random() < 0.4) insiders(repo, random).forcePush();
    if (random() < 0.3) repo.configure(CONFIGURATIONS[Math.floor(random() * CONFIGURATIONS.length)]);
    times(Math.floor(random() * (nights < 3 ? 70 : 20)), () => insiders(repo, random).once());
    if (faults) {
      github.budget = 8 + Math.floor(random() * 20);
      github.intercept = ({ isQuery }) =>
        isQuery && random() < 0.08 ? replies[Math.floor(random() * replies.length)] : undefined;
    }
    await night("nightly", random() < 0.3 ? 5 : 20);
  }
  Object.assign(github, { budget: 1000, intercept: () => undefined });
  await night("nightly");
  await night("fresh");
  const [nightly, fresh] = ["nightly", "fresh"].map((branch) => committed(repo, "", branch).summary);
  expect(fresh.complete).toBe(true);
  expect(differences(nightly, fresh)).toEqual([]);
}

test("nightly runs and one run from nothing agree", () =>
  holds((seed) => expectSameFigures(seed, { faults: false }), 8));

test("so do runs with faults and interruptions at random", () =>
  holds((seed) => expectSameFigures(seed, { faults: true }), 3));

test("nothing that outsiders add changes a trusted figure, the verdict or the exit code", () =>
  holds(async (seed) => {
    const random = seeded(seed);
    const repo = new FakeRepository("acme/widgets", { daysAgo: 40, step: 0.1 * DAY });
    times(50, () => insiders(repo, random).once());
    const { call } = await world(repo);
    const parked = { marker: { agent: "a", run: "parked" }, branch: "pending", issue: 9000 };
    await call(
      "stamp",
      { ...parked.marker, role: "author", handoff: "rejected", "head-branch": parked.branch, issue: parked.issue },
      repo.clock,
    );
    const trusted = async () => {
      const { json, outputs, failure } = await call("report", {
        "min-accept-percent": 75,
        "min-merged": 3,
        "measure-lines": false,
      });
      const { untrusted: _forks, leftOut: _counts, alerts, ...figures } = json;
      return {
        figures,
        alerts: alerts.filter(({ kind }) => kind !== "outsiders"),
        verdict: outputs.verdict,
        code: failure?.exitCode,
      };
    };
    const before = await trusted();
    times(25, () => intrude(repo, random, parked));
    expect(differences(await trusted(), before)).toEqual([]);
    // The next night has to open what this one wrote.
    expect(differences(await trusted(), before)).toEqual([]);
  }, 6));
