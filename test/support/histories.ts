import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { DAY, FakeRepository, marker, PERSON } from "../fake/repository.js";

/** Numbers from 0 to 1, the same ones for the same seed. */
export function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  // The first few numbers of small seeds are alike.
  for (let i = 0; i < 20; i++) generator.next();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

export const by = (agent, fields = {}) => ({ body: marker({ agent, ...fields }) });

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** fixer: 8 merged, one of them reverted, 2 closed and 1 rejected, at $0.412 each. */
export function fixerHistory(settings) {
  const repo = new FakeRepository("acme/widgets", settings);
  const run = (escalated = 0) =>
    by("fixer", { workflow: "nightly", costUsd: 0.412, gates: { passed: 1 + escalated, escalated } });
  const merged = times(8, (index) => repo.pull(run(index === 0 ? 1 : 0)));
  times(2, () => repo.pull({ ...run(), state: "CLOSED" }));
  repo.pull({ ...run(), state: "CLOSED", reviews: [{ state: "CHANGES_REQUESTED", author: PERSON }] });
  const revert = repo.revert(merged[3]);
  return { repo, merged, revert };
}

const BODY =
  "## What\n\nA paragraph on the change and the reason for it, with `some code`.\n\n- [x] Tests pass\n\n".repeat(15);

/** A repository with `count` pull requests in 80 days. `truth` is what the total of agent work must be. */
export function busyHistory(count, { name, seed = 1, reviewed = 0, titled } = {}) {
  const repo = new FakeRepository(name, { daysAgo: 81, step: (80 * DAY) / count });
  const random = seeded(seed);
  const truth = { merged: 0, closed: 0, reverted: 0, ciFailed: 0 };
  const add = () => {
    const agent = random() < 0.3 && Math.floor(random() * 3);
    const state = random() < 0.78 ? "MERGED" : "CLOSED";
    const commits = times(1 + Math.floor(random() * 4), () => ({
      checks: { build: random() < 0.1 ? "FAILURE" : "SUCCESS", lint: "SUCCESS" },
    }));
    const body =
      agent === false
        ? BODY
        : BODY +
          marker({ agent: `agent-${agent}`, model: `model-${agent % 2}`, costUsd: Math.round(random() * 400) / 100 });
    const pull = repo.pull({
      ...(titled && { title: `${titled} ${repo.pulls.size}` }),
      state,
      body,
      commits,
      reviews: random() < reviewed ? [{ state: "APPROVED", author: PERSON }] : [],
    });
    const isReverted = state === "MERGED" && random() < 0.012;
    if (isReverted) repo.revert(pull);
    if (agent === false) return;
    truth[state.toLowerCase()]++;
    truth.reverted += Number(isReverted);
    truth.ciFailed += commits.filter(({ checks }) => checks.build === "FAILURE").length;
  };
  while (repo.pulls.size < count) add();
  return { repo, truth, add };
}
