import { describe, expect, test } from "vitest";
import { digest } from "../src/util/digest.js";
import { measured, row } from "./support/facts.js";
import { times } from "./support/histories.js";

const [A, B, C] = ["a", "b", "c"].map((digit) => digit.repeat(12));
const run = (fields) => ({ agent: "fixer", ...fields });

describe("a take-over", () => {
  const closed = (fields) =>
    row({ outcome: "closed", commits: `${A} ${B}`, by: run({ costUsd: 3 }), age: 40, ...fields });
  const merged = (fields) => row({ commits: `${A} ${B} ${C}`, age: 20, ...fields });

  test.each([
    ["is one merge with both costs", [closed(), merged({ by: run({ costUsd: 1 }) })], 4],
    ["does not count a copied marker twice", [closed(), merged({ by: run({ costUsd: 3 }) })], 3],
    ["keeps the cost where the commits name the agent again", [closed(), merged({ by: "fixer" })], 3],
    ["may be by cherry-pick", [closed(), merged({ commits: C, picks: `${A} ${B}` })], 3],
    ["may be closed afterwards", [closed({ age: 19, createdAt: "2026-01-01T00:00:00Z" }), merged()], 3],
  ])("%s", (_name, rows, spend) => {
    expect(measured(rows).summary).toMatchObject({
      total: { merged: 1, closed: 0, spend },
      countedElsewhere: { superseded: 1 },
    });
  });

  test.each([
    ["only some commits", [closed(), merged({ commits: `${A} ${C}` })]],
    ["31 days later", [closed({ age: 51 }), merged()]],
    ["a stranger's merge", [closed(), merged({ fork: "none" })]],
    ["a stranger's closed one", [closed({ fork: "none" }), merged()]],
    ["commits that were not all read", [closed({ unlisted: 5 }), merged()]],
  ])("is none with %s", (_name, rows) => {
    expect(measured(rows).summary.countedElsewhere.superseded).toBe(0);
  });
});

test.each([
  ["mostly others' commits", { borrowed: 2 }, 1],
  ["mostly its own", { borrowed: 1 }, 0],
  ["one of each", { commits: `${A} ${B}`, borrowed: 1 }, 0],
  ["one of each, from develop", { commits: `${A} ${B}`, borrowed: 1, head: digest("develop") }, 1],
  ["marks of its own", { borrowed: 2, by: "fixer" }, 0],
])("a carrier with %s", (_name, fields, releases) => {
  const rows = [row({ base: "reached", carriedBy: 2 }), row({ commits: `${A} ${B} ${C}`, ...fields })];
  expect(measured(rows).summary.countedElsewhere.releases).toBe(releases);
});

test("each role has a row, and a pull request is in one of them", () => {
  const [own, helped] = [run(), run({ role: "assisted" })];
  const { summary } = measured([
    row({ by: own, outcome: "closed" }),
    row({ by: [helped, own] }),
    ...times(3, () => row({ by: helped })),
  ]);
  expect(summary.roles).toMatchObject([
    { agent: "fixer", role: "author", merged: 1, acceptRate: 0.5 },
    { agent: "fixer", role: "assisted", merged: 3, acceptRate: 1 },
  ]);
  expect(summary.agents).toMatchObject([{ merged: 4, acceptRate: 0.8 }]);
});

test("months add up to the whole, and an empty one is listed", () => {
  const { months } = measured([
    row({ by: run({ costUsd: 2 }), age: 5 }),
    row({ by: run({ costUsd: 3 }), age: 80 }),
  ]).summary;
  expect(months.map(({ month, total }) => [month, total.spend])).toEqual([
    ["2026-04", 3],
    ["2026-05", null],
    ["2026-06", 2],
  ]);
});

test("a push that copies counted work to a second counted branch is not work again", () => {
  const push = {
    commit: "d".repeat(40),
    at: row().at,
    title: "Fix",
    kind: "fix",
    engagements: row({ by: "fixer" }).engagements,
  };
  const pushesOf = (picks) =>
    measured([row({ commits: A })], "branches: [main, v1]", { pushes: [{ ...push, picks }] }).summary.pushes.total
      .merged;
  expect([pushesOf(A), pushesOf(B)]).toEqual([0, 1]);
});
