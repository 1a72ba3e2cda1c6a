import fc from "fast-check";
import { expect, test } from "vitest";
import { groupBy, sum } from "../src/util/collections.js";
import { FakeActions, USER_TOKEN, uuid, WORKFLOW } from "./fake/actions.js";
import { bot, DAY, FakeRepository, HOUR } from "./fake/repository.js";
import { ANSWER, claudeTranscript, RESPONSE_COST, save } from "./support/logs.js";
import { world } from "./support/world.js";

/** Made-up runs are revealed through the commands themselves, and what the reports record is held against the truth. */

/** A run's cost is a whole number of these many responses, so that its local log can come to the same. */
const RESPONSES = 20;
const CENT = 0.01;
const WAYS = ["stamp", "stamp as fixer", "copy", "part", "local log", "record", "month's bill", "usage report"];

const madeUpRun = fc.record({
  size: fc.integer({ min: 1, max: 12 }),
  isReview: fc.boolean(),
  isParked: fc.integer({ min: 0, max: 4 }).map((one) => one === 0),
  /** Whether its job log or task names its work, does not, or has been deleted. */
  record: fc.constantFrom("joined", "unjoined", "deleted"),
  lastWay: fc.constantFrom("stamp", "record", "month's bill"),
});
const madeUpWork = fc.record({
  agent: fc.constantFrom("claude-code", "copilot"),
  state: fc.constantFrom("MERGED", "MERGED", "CLOSED", undefined),
  daysAfterLast: fc.integer({ min: 1, max: 6 }),
  daysOpen: fc.constantFrom(0, 0, 5),
  runs: fc.array(madeUpRun, { minLength: 1, maxLength: 3 }),
});
const step = fc.record({ run: fc.nat(), way: fc.constantFrom(...WAYS, "night") });

const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

/** The true history. It starts late in a month that is long over, so that it reaches into the next. */
async function happen(works) {
  const repo = new FakeRepository("acme/widgets", { daysAgo: 200 });
  repo.write({ ".github/workflows/claude.yml": WORKFLOW });
  const site = await world(repo);
  const actions = await new FakeActions().serve(site.github);
  const today = new Date();
  repo.clock = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - 4, 20);
  const runs = [];
  for (const [index, work] of works.entries()) {
    const { agent, state, daysOpen } = work;
    repo.wait(work.daysAfterLast * DAY - (repo.clock % DAY) + HOUR);
    const branch = `${agent.split("-")[0]}/issue-${index + 1}-20260101-0000`;
    const own = work.runs.map((one, place) => ({
      ...one,
      ...{ agent, branch, id: uuid(runs.length + place + 1), usd: one.size * RESPONSES * RESPONSE_COST },
      role: one.isReview && place > 0 && state && agent === "claude-code" ? "reviewer" : "author",
    }));
    const start = async (run, pull) => {
      repo.wait(HOUR);
      run.at = repo.clock;
      if (agent === "claude-code" && run.record !== "deleted") {
        const subject = pull ? { event: "pull_request", on: pull } : run.record === "joined" ? { branch } : {};
        run.job = actions.run(repo, { ...subject, attempts: [{ ...subject, id: run.id, usd: run.usd }], fault: 404 });
      }
      if (run.isParked && !pull)
        await site.call("stamp", { agent, role: run.role, run: run.id, cost: run.usd, "head-branch": branch }, run.at);
    };
    for (const run of own) if (run.role === "author") await start(run);
    const author = agent === "copilot" ? { author: bot("copilot-swe-agent") } : {};
    const pull = state && repo.pull({ branch, state: "OPEN", ...author });
    repo.wait(daysOpen * DAY);
    for (const run of own) if (run.role === "reviewer") await start(run, pull);
    if (pull) state === "MERGED" ? repo.merge(pull) : repo.close(pull);
    runs.push(...own.map((run) => ({ ...run, pull, isRevealed: run.isParked && run.role === "author" })));
  }
  return { ...site, repo, actions, runs };
}

/** Each resolves to the runs whose whole cost it has told. */
function waysToReveal({ call, repo, actions, runs }, hasCopies) {
  const stamp = async (run, { pull = run.pull, ...more } = {}) => {
    const target = pull ? { "pull-request": pull.number } : { "head-branch": run.branch };
    const inputs = { agent: run.agent, role: run.role, run: run.id, ...target, ...more };
    await call("stamp", more.log ? inputs : { cost: run.usd, ...inputs }, run.at);
    return [run];
  };
  const bill = async (text, covered) => {
    await call("import", { file: save(text, "bill.csv") });
    return covered;
  };
  const alike = (run, length) =>
    runs.filter(({ agent, at }) => agent === run.agent && dayOf(at).startsWith(dayOf(run.at).slice(0, length)));
  const totalOf = (some) => sum(some, ({ usd }) => usd).toFixed(4);
  const log = (run, responses) => save(claudeTranscript(run.id, Array(responses).fill(ANSWER), { at: run.at }));
  return {
    stamp,
    "stamp as fixer": (run) => stamp(run, { agent: "fixer", harness: run.agent }),
    async copy(run) {
      const authors = alike(run, 7).filter(({ role }) => role === "author");
      const [, other] = new Set([run.pull, ...authors.flatMap(({ pull }) => pull ?? [])]);
      if (run.pull && other && authors.includes(run)) await stamp(run, { pull: other });
      return stamp(run);
    },
    /** A hook stamps while the session is still going. */
    async part(run) {
      if (run.agent !== "claude-code" || run.isRevealed) return [];
      await stamp(run, { log: log(run, RESPONSES / 2) });
      run.isStampedEarly = true;
      return [];
    },
    "local log": (run) => (run.agent === "claude-code" ? stamp(run, { log: log(run, run.size * RESPONSES) }) : []),
    record(run) {
      if (run.record === "deleted") return [];
      if (run.job) run.job.fault = undefined;
      else if (!run.task) {
        repo.clock = run.at;
        actions.task(repo, run.record === "joined" ? run.pull : undefined, [run.usd]);
        run.task = actions.tasks.at(-1);
        Object.assign(run.task, { updated_at: repo.now().wait(0) }).sessions[0].id = run.id;
      }
      // A stamp outranks a job log, since it may hold the team's own prices.
      return run.isStampedEarly ? [] : [run];
    },
    "month's bill": (run) =>
      bill(`date,agent,usd\n${dayOf(run.at)},${run.agent},${totalOf(alike(run, 7))}`, alike(run, 7)),
    /** Nothing says on which day a copied stamp ran, so then the report has to cover all that it may be. */
    "usage report"(run) {
      if (run.agent !== "copilot") return [];
      const covered = alike(run, hasCopies ? 7 : 10);
      const rows = [...groupBy(covered, ({ at }) => dayOf(at))].map(
        ([day, own]) => `${day},coding_agent_ai_credit,${totalOf(own)},widgets`,
      );
      return bill(["date,sku,gross_amount,repository", ...rows].join("\n"), covered);
    },
  };
}

const recordedIn = ({ recorded }) => sum(Object.values(recorded ?? {}), (usd) => usd);

/** A night's report must add up in every direction. Resolves to the dollars that it has recorded. */
async function night({ report, call }) {
  const inputs = { "window-days": 180, "measure-lines": false, "copilot-token": USER_TOKEN };
  const { period, months } = (await report(inputs)).summary;
  const { json: lines } = await call("export", inputs);
  const [reviews, makers] = [true, false].map((is) => lines.filter(({ role }) => (role === "reviewer") === is));
  const dollarsIn = (some) => sum(some, ({ costUsd, costBasis }) => (costBasis === "estimated" ? 0 : costUsd));
  const byAgent = groupBy(
    months.flatMap(({ agents }) => agents),
    ({ name }) => name,
  );
  const sums = [
    [period.total, period.agents],
    [period.total, months.map(({ total }) => total)],
    ...months.map(({ total, agents }) => [total, agents]),
    ...period.agents.map((agent) => [agent, byAgent.get(agent.name)]),
  ];
  for (const [whole, parts] of sums) {
    expect(sum(parts, recordedIn)).toBeCloseTo(recordedIn(whole), 3);
    expect(sum(parts, ({ stated }) => stated?.usd)).toBeCloseTo(whole.stated?.usd ?? 0, 3);
    if (whole.spend !== null) expect(sum(parts, ({ spend }) => spend)).toBeCloseTo(whole.spend, 3);
  }
  expect(dollarsIn(makers)).toBeCloseTo(recordedIn(period.total), 3);
  return dollarsIn(makers) + dollarsIn(reviews);
}

test("what is recorded never exceeds the truth, and equals it once every run is revealed", async () => {
  const property = async (works, steps) => {
    const site = await happen(works);
    const [ways, truth] = [
      waysToReveal(
        site,
        steps.some(({ way }) => way === "copy"),
      ),
      sum(site.runs, ({ usd }) => usd),
    ];
    const reveal = async (run, way) => {
      for (const told of await ways[way](run)) told.isRevealed = true;
    };
    for (const { run, way } of [...steps, { way: "night" }]) {
      if (way === "night") expect(await night(site)).toBeLessThan(truth + CENT);
      else await reveal(site.runs[run % site.runs.length], way);
    }
    for (const run of site.runs) for (const way of [run.lastWay, "stamp"]) if (!run.isRevealed) await reveal(run, way);
    expect(Math.abs((await night(site)) - truth)).toBeLessThan(CENT);
    site.github.stop();
  };
  const works = fc.array(madeUpWork, { minLength: 1, maxLength: 6 });
  await fc.assert(fc.asyncProperty(works, fc.array(step, { maxLength: 14, size: "max" }), property), {
    numRuns: 10,
    // Each try runs dozens of commands, so shrinking would take minutes.
    endOnFailure: true,
  });
});
