import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { CHECK_WORKFLOW } from "../src/render/answers/workflow-files.js";
import { isoTime } from "../src/util/time.js";
import { bot, FakeRepository, PERSON } from "./fake/repository.js";
import { by, times } from "./support/histories.js";
import { world } from "./support/world.js";

const recent = () => new FakeRepository("acme/widgets", { daysAgo: 5 });

async function rowOf(fields, settings) {
  const repo = recent();
  const pull = repo.pull({ ...by("fixer"), ...fields });
  return (await (await world(repo, settings)).report()).row(pull);
}

describe("CI failures", () => {
  const job = (name, state, more) => ({ name, state, ...more });
  const failed = (name, more) => job(name, "FAILURE", more);
  const own = parse(CHECK_WORKFLOW);
  const passing = times(120, (index) => job(`shard ${index}`, "SUCCESS"));
  const annotations = ["", "agent-outcomes"];

  test.each([
    ["a failure that a later run put right", false, [job("a", "SUCCESS", { run: 1 }), failed("a")]],
    ["a pass, then a failure", true, [job("a", "SUCCESS"), failed("a", { run: 1 })]],
    ["a failure, then a cancelled run", true, [failed("a"), job("a", "CANCELLED", { run: 1 })]],
    ["two jobs of one name in one run", true, [failed("a"), job("a", "SUCCESS")]],
    ["a pass of that name in another workflow", true, [failed("a"), job("a", "SUCCESS", { run: 1, workflow: "B" })]],
    ["a failure on the second page", true, [...passing, failed("a")]],
    ["a failed status", true, [job("ci/build", "ERROR", { isStatus: true })]],
    ["the job that init writes", false, [failed(own.jobs.check.name)]],
    ["the workflow that init writes", false, [failed("check", { workflow: own.name })]],
    ["the product's check under any name", false, [...passing, failed("gate", { annotations })]],
    ["the product's check beside a real failure", true, [failed("gate", { annotations }), failed("a")]],
    ["another workflow's job named check", true, [failed("check", { annotations: ["Type error"] })]],
  ])("%s: %s", async (_name, counts, checks) => {
    expect(Boolean((await rowOf({ commits: [{ checks }] })).failedHeads)).toBe(counts);
  });

  test("without actions: read, runs are told apart by name", async () => {
    const commits = [{ checks: [failed("a"), job("a", "SUCCESS", { run: 1 })] }, { checks: [failed("a")] }];
    expect((await rowOf({ commits }, { denied: ["actions"] })).failedHeads).toHaveLength(1);
  });

  test("a status that may not be read is unknown, not a pass", async () => {
    const commits = [{ checks: [failed("a", { isStatus: true })] }];
    expect((await rowOf({ commits }, { denied: ["statuses"] })).unknown).toEqual(["checks"]);
  });

  test("a gate's result outlives GitHub's memory of it, but not its configuration", async () => {
    const repo = recent().configure("gates: [tests]");
    const pull = repo.pull({ ...by("fixer"), commits: [{ checks: { tests: "SUCCESS" } }] });
    const { report } = await world(repo);
    await report();
    pull.commits[0].checks = undefined;
    expect((await report({ rebuild: true })).agent("fixer").gatesPassed).toBe(1);
    repo.configure("gates: [lint]");
    expect((await report()).agent("fixer").gatesPassed).toBe(0);
  });
});

describe("reviews", () => {
  const review = (state, more) => ({ state, author: { login: "reviewer" }, ...more });
  const stranger = (index) =>
    review(["APPROVED", "CHANGES_REQUESTED", "COMMENTED"][index % 3], {
      author: index % 7 ? { login: `stranger-${index}` } : null,
      association: index % 2 ? "NONE" : "CONTRIBUTOR",
      commit: 0,
    });

  test.each([[[]], [[review("APPROVED")]], [[review("CHANGES_REQUESTED")]]])(
    "any number of strangers' reviews change nothing of %j",
    async (reviews) => {
      const judged = async (all) => {
        const { outcome, approved, effort } = await rowOf({ state: "CLOSED", commits: [{}, {}], reviews: all });
        return { outcome, approved, effort };
      };
      expect(await judged([...times(150, stranger), ...reviews, ...times(150, stranger)])).toEqual(
        await judged(reviews),
      );
    },
  );

  test("a private member, whom the token takes for a contributor, approves", async () => {
    const reviews = [review("APPROVED", { association: "CONTRIBUTOR", canPush: true })];
    expect((await rowOf({ reviews })).approved).toBe(true);
  });

  test("a dismissed request for changes rejects nothing, but was made", async () => {
    const reviews = [review("CHANGES_REQUESTED", { dismissed: true })];
    expect(await rowOf({ state: "CLOSED", reviews })).toMatchObject({ outcome: "closed", effort: { touched: true } });
  });

  const other = { name: "Another Person", email: "another@example.com" };
  const readyAt = isoTime(Date.now() - 1e8);
  test.each([
    ["nothing", {}, { touched: false }],
    ["another author's commit", { commits: [{}, { author: other }] }, { touched: true }],
    [
      "the same author's other address",
      { commits: [{}, { author: { ...other, name: "Some Person" } }] },
      { touched: false },
    ],
    [
      "a merge from the base",
      { commits: [{}, { author: other, message: "Merge branch 'main' into work" }] },
      { touched: false },
    ],
    ["commits that were not all read", { commits: times(400, String) }, {}],
    ["a draft", { readyAt }, { touched: false, readyAt }],
    [
      "changes requested, then an approval",
      {
        commits: [{}, {}],
        reviews: [review("CHANGES_REQUESTED", { commit: 0 }), review("COMMENTED"), review("APPROVED")],
      },
      { touched: true, rounds: 2 },
    ],
    [
      "its author's, a bot's and a late review",
      {
        reviews: [
          review("COMMENTED", { author: PERSON }),
          review("CHANGES_REQUESTED", { author: bot("critic") }),
          review("CHANGES_REQUESTED", { at: isoTime(Date.now()) }),
        ],
      },
      { touched: false },
    ],
    ["one that is open", { state: "OPEN" }, undefined],
  ])("the effort of %s", async (_name, fields, effort) => {
    expect((await rowOf(fields)).effort).toEqual(effort);
  });
});
