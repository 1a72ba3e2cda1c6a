import fc from "fast-check";
import { expect, test } from "vitest";
import { PASSING_FAULTS, PRIMARY_LIMITS } from "./fake/faults.js";
import { DAY, FakeRepository, inverse, trailer } from "./fake/repository.js";
import { by, seeded, times } from "./support/histories.js";
import { committed, world } from "./support/world.js";

/** One random thing that happens in a repository. */
function act(repo, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const recent = (state) => pick([...repo.pulls.values()].filter((pull) => pull.state === state).slice(-150));
  const maker = () => (random() < 0.6 ? by(pick(["a", "b"]), { costUsd: pick([1, 2, undefined]) }) : {});
  const open = (state) =>
    repo.pull({
      ...maker(),
      state,
      method: pick(["squash", "merge", "rebase"]),
      commits: [{ checks: { ci: pick(["SUCCESS", "FAILURE"]) } }],
    });
  const [merged, waiting, closed] = ["MERGED", "OPEN", "CLOSED"].map(recent);
  const actions = [
    ...times(14, () => () => open("MERGED")),
    ...times(3, () => () => open("CLOSED")),
    ...times(3, () => () => open("OPEN")),
    () => waiting && repo.merge(waiting),
    () => waiting && repo.close(waiting),
    () => closed && repo.edit(closed, { state: "OPEN", closedAt: undefined }),
    () => merged && repo.edit(merged, { body: "", ...maker() }),
    () => merged && repo.revert(merged),
    () => merged && repo.push(`Revert "x"\n\n${trailer(merged.oid)}`, inverse(merged.files)),
    () =>
      merged &&
      repo.pull({ title: pick([`Revert "${merged.title}"`, "Revert the mistake"]), files: inverse(merged.files) }),
    () => repo.push(`Landed\n\nGitHub-Pull-Request: acme/widgets#${open("CLOSED").number}`),
  ];
  pick(actions)();
}

async function expectSameFigures(seed, { faults }) {
  const random = seeded(seed);
  const repo = new FakeRepository("acme/widgets", { daysAgo: 75, step: 0.15 * DAY });
  const { call, github } = await world(repo);
  const night = (branch, days = 30) => call("report", { branch, "window-days": days }, repo.clock);
  const replies = [...Object.values(PASSING_FAULTS), ...Object.values(PRIMARY_LIMITS)];

  for (let nights = 0; nights < 4; nights++) {
    times(Math.floor(random() * 170), () => act(repo, random));
    if (faults) {
      github.budget = 8 + Math.floor(random() * 20);
      github.intercept = ({ isQuery }) =>
        isQuery && random() < 0.12 ? replies[Math.floor(random() * replies.length)] : undefined;
    }
    await night("nightly", random() < 0.3 ? 10 : 30);
  }
  Object.assign(github, { budget: 1000, intercept: () => undefined });
  await night("nightly");
  await night("fresh");
  const [nightly, fresh] = ["nightly", "fresh"].map((branch) => committed(repo, "", branch).summary);
  expect(fresh.complete).toBe(true);
  expect(fresh.total.merged).toBeGreaterThan(0);
  expect(nightly).toEqual(fresh);
}

test("nightly runs and one run from nothing agree", async () => {
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), (seed) => expectSameFigures(seed, { faults: false })),
    { numRuns: Number(process.env.RUNS ?? 8) },
  );
});

test("so do runs with faults and interruptions at random", async () => {
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), (seed) => expectSameFigures(seed, { faults: true })),
    { numRuns: Number(process.env.RUNS ?? 6) },
  );
});
