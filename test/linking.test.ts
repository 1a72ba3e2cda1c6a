import { expect, test } from "vitest";
import { linkReverts } from "../src/ledger/link-reverts.js";
import { linkWork } from "../src/ledger/link-work.js";
import { judge } from "../src/measure/gate/verdict.js";
import { isByInsider } from "../src/model/trust.js";
import { classify, measured, repositoryData, row } from "./support/facts.js";

const [A, B] = ["a", "b"].map((digit) => digit.repeat(12));
const { at } = row();

test("a stranger's copy that merges along with a pull request takes none of its commits", () => {
  const { ledger } = repositoryData([row({ commits: A, fork: "none" }), row({ commits: A })]);
  expect(linkWork(ledger, isByInsider).borrowedBy(ledger.rows.get(2)).size).toBe(0);
});

test("a cherry-pick of merged work lands no closed pull request that holds it too", () => {
  const pushes = [{ commit: B, at, title: "Fix", kind: "fix", picks: A }];
  const { ledger } = repositoryData([row({ commits: A }), row({ commits: A, outcome: "closed" })], "", { pushes });
  linkWork(ledger, isByInsider);
  expect(ledger.rows.get(2).outcome).toBe("closed");
});

test("a diff revert whose text differs is unconfirmed", () => {
  const claims = [
    { commit: B, at, since: at, form: "revert", targets: [{ pullRequest: 1, evidence: "diff", sameText: false }] },
  ];
  const { ledger } = repositoryData([row()], "", { claims });
  linkReverts(ledger);
  expect(ledger.rows.get(1).reverts).toMatchObject([{ evidence: "unconfirmed" }]);
});

test("a stranger's marker takes no parked run", () => {
  const run = { agent: "fixer", run: "1" };
  const { summary } = measured([row({ by: run, fork: "none" })], "", { parked: [{ at, engagement: run }] });
  expect(summary.total.undelivered).toBe(1);
});

test.each([
  ["none", true],
  ["member", false],
])("with an unreadable pull request from a fork of %s, complete is %s", (fork, complete) => {
  const scan = { ...repositoryData([]).ledger.scan, unreadable: [{ number: 9, at, fork }] };
  expect(measured([], "", { scan }).summary.complete).toBe(complete);
});

test("a rewrite limit is incomplete while a merge that was due has no lines", () => {
  const settled = row({ by: "fixer", age: 50, commit: A, lines: { added: 10, kept: 10 } });
  const verdict = (...rows) => judge(measured(rows), { "max-rewrite-percent": 10, "min-merged": 1 }).verdict;
  expect([verdict(settled), verdict(settled, row({ by: "fixer", age: 50, commit: B }))]).toEqual([
    "pass",
    "incomplete",
  ]);
});

test("an agent's backport into the default branch is borne out by its commits", () => {
  const automation = (message) =>
    classify({ title: "Backport: a cache", body: "Agent: fixer", commits: [message] }).automation;
  expect([automation("Add"), automation(`Add\n\n(cherry picked from commit ${"a".repeat(40)})`)]).toEqual([
    undefined,
    "backports",
  ]);
});
