import { describe, expect, test } from "vitest";
import { addDays } from "../src/util/time.js";
import { measured, row, WINDOW } from "./support/facts.js";
import { times } from "./support/histories.js";

const many = (count, fields) => times(count, () => row(fields));
const alertsOf = (...input) => measured(...input).alerts;
const namesOf = (...input) => measured(...input).summary.alerts.map(({ kind, name }) => `${kind} ${name}`);

describe("recent-drop", () => {
  const stretch = (by, age, merged, closed) => [
    ...many(merged, { by, age }),
    ...many(closed, { by, age, outcome: "closed" }),
  ];
  const broken = (by, age = 3) => [...stretch(by, 40, 90, 10), ...stretch(by, age, 3, 17)];
  const nightly = { agent: "fixer", workflow: "nightly" };

  test("says what fell and how sure that is, with the closed pull requests behind it", () => {
    const [{ sentence, items }, ...others] = alertsOf(broken(nightly));
    expect(sentence).toMatch(
      /^The workflow nightly has got worse: 3 of 20 pull requests accepted in the 14 days to 2026-06-30 \(15%\), against 90% of 100 before\. .* 1 report in 1,000\. Read why/,
    );
    expect([items.map(({ outcome }) => outcome), others]).toEqual([times(17, () => "closed"), []]);
  });

  test("names the agent only where no workflow accounts for it", () => {
    expect(namesOf([...broken(nightly), ...stretch("fixer", 40, 9, 1), ...stretch("fixer", 3, 9, 1)])).toEqual([
      "recent-drop nightly",
    ]);
    expect(namesOf([...broken(nightly), ...broken("fixer")]).sort()).toEqual([
      "recent-drop fixer",
      "recent-drop nightly",
    ]);
  });

  test("the 14 days end on the window's last day", () => {
    expect([13, 14].map((age) => namesOf(broken("fixer", age)).length)).toEqual([1, 0]);
    const window = { ...WINDOW, last: addDays(WINDOW.today, -10), isDated: true };
    expect(namesOf(broken("fixer", 20), "", {}, { window })).toEqual(["recent-drop fixer"]);
  });

  test("a rise in reverts is a drop, in a clone too", () => {
    const rows = [
      ...stretch("fixer", 40, 100, 0),
      ...stretch("fixer", 3, 6, 0),
      ...many(6, { by: "fixer", age: 3, reverted: true }),
    ];
    expect(alertsOf(rows, "", { source: "clone" })[0].sentence).toContain("6 of its 12 merges");
  });

  test("a recovery, a shift between roles, and merges with no accept evidence are none", () => {
    const [assisted, hidden] = [
      { agent: "a", role: "assisted" },
      { agent: "a", mergedOnly: true },
    ];
    const steady = [...stretch("a", 40, 5, 5), ...stretch("a", 3, 20, 20)];
    expect(namesOf([...stretch("a", 40, 10, 90), ...stretch("a", 3, 20, 0)])).toEqual([]);
    expect(namesOf([...steady, ...stretch(assisted, 40, 100, 0)])).toEqual([]);
    expect(namesOf([...steady, ...stretch(hidden, 40, 100, 0)])).toEqual([]);
  });

  test("a slight fall is excused by the number of workflows tried", () => {
    const of = (workflow, closed) => [
      ...stretch({ agent: "a", workflow }, 40, 90, 10),
      ...stretch({ agent: "a", workflow }, 3, 20 - closed, closed),
    ];
    expect(namesOf(of("w", 7))).toEqual(["recent-drop w"]);
    expect(namesOf([...of("w", 7), ...times(9, (index) => of(`other-${index}`, 2)).flat()])).toEqual([]);
  });
});

describe("failing-runs", () => {
  const errored = { session: { outcome: "errored" } };
  const runs = (count, fields, { age = 20, ...entry } = {}) =>
    times(count, (index) => ({
      at: row({ age }).at,
      engagement: { agent: "sorter", workflow: "triage", run: `${age}-${index}`, ...fields },
      ...entry,
    }));
  const good = (count, age) => many(count, { by: { agent: "sorter", workflow: "triage" }, age });

  test.each([
    ["three errors", 1, runs(3, errored), []],
    ["two errors", 0, runs(2, errored), []],
    ["six of the last ten with nothing", 1, runs(6), [...good(4, 5), ...good(30, 50)]],
    ["five of the last ten", 0, runs(9), good(5, 5)],
    ["reviews", 0, runs(5, { role: "reviewer" }), []],
    ["reviews that errored", 1, runs(5, { role: "reviewer", ...errored }), []],
    ["runs that may yet deliver", 0, runs(5, {}, { age: 2, issue: 4 }), []],
    ["one run on three pull requests", 0, [], many(3, { by: { agent: "a", workflow: "w", run: "1", ...errored } })],
    ["an outsider's runs", 0, [], many(5, { by: { agent: "a", workflow: "w", ...errored }, fork: "none" })],
  ])("%s raise %i", (_name, expected, parked, rows) => {
    expect(namesOf(rows, "", { parked }).filter((name) => name.startsWith("failing-runs"))).toHaveLength(expected);
  });

  test("old pull requests that close today are not its latest runs", () => {
    const old = good(10, 1).map((one) => ({ ...one, createdAt: row({ age: 50 }).at }));
    expect(namesOf(old, "", { parked: runs(6, errored) })).toEqual(["failing-runs triage"]);
  });

  test("says how they failed", () => {
    expect(
      alertsOf(good(1, 30), "", { parked: [...runs(2, errored), ...runs(3, {}, { age: 19 })] })[0].sentence,
    ).toContain("of its last 6 recorded runs, up to 2026-06-11, 2 errored and 3 delivered nothing");
  });
});

describe("idle-fee", () => {
  const fee = (from) => `costs:\n  unused: { monthly: 500, from: ${from} }`;

  test("advises cancelling only an agent that has not merged since", () => {
    const advice = (age) => alertsOf([row({ by: "unused", age })], fee("2026-04"))[0].sentence;
    expect([advice(80), advice(5)].map((sentence) => sentence.includes("cancel it"))).toEqual([true, false]);
  });

  test("counts the whole months without a merge", () => {
    const rows = [row({ by: "unused", age: 80 }), row({ by: "unused", age: 40, outcome: "closed" })];
    expect(alertsOf(rows, fee("2026-04"))).toMatchObject([
      {
        name: "unused",
        sentence: expect.stringContaining("$500.00 in fees for 2026-05, with no merge."),
        items: [{ outcome: "closed" }],
      },
    ]);
  });

  test("a merge with a corrected cost is still a merge", () => {
    const corrected = `${fee("2026-05")}\ncorrections: [{ pull-request: 1, cost: 3, reason: Known }]`;
    expect(namesOf([row({ by: "unused", age: 40 })], corrected)).toEqual([]);
  });

  test("a month that is not over, or a scan that is not, proves nothing", () => {
    expect(namesOf([], fee("2026-06"))).toEqual([]);
    expect(namesOf([], fee("2026-04"), { scannedOn: "2026-04-02T00:00:00Z" })).toEqual([]);
  });
});

test.each([
  [5, 4, ["stale a"]],
  [5, 5, []],
  [4, 0, []],
])("%i stale pull requests, however old, against %i merged", (stale, merged, expected) => {
  expect(namesOf([...many(stale, { by: "a", outcome: "open", age: 200 }), ...many(merged, { by: "a" })])).toEqual(
    expected,
  );
});

test("outsiders are named from over a fifth, with the rate that they would give and none of their text", () => {
  const rows = (forks) => [
    ...many(8, { by: "a" }),
    ...many(forks, { by: "evil", fork: "none", outcome: "closed" }),
    ...many(9, { fork: "none" }),
  ];
  expect(namesOf(rows(2))).toEqual([]);
  const [{ sentence, name }] = alertsOf(rows(24));
  expect(sentence).toContain(
    "24 of 32 agent pull requests (75%), from untrusted forks. With them, the accept rate would be 25%, not 100%.",
  );
  expect(name + sentence).not.toContain("evil");
  expect(namesOf(rows(24), "trust: all")).toEqual([]);
});

test("an alert from an incomplete scan says so", () => {
  const rows = many(5, { by: "a", outcome: "open", age: 200 });
  expect(alertsOf(rows, "", { scannedOn: "2026-04-02T00:00:00Z" })[0].sentence).toContain("The scan is incomplete");
});
