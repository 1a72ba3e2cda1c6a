import { describe, expect, test } from "vitest";
import { draw } from "../src/measure/trials/runs.js";
import { addDays } from "../src/util/time.js";
import { DAY, FakeRepository } from "./fake/repository.js";
import { measured, row, WINDOW } from "./support/facts.js";
import { by, seeded, times } from "./support/histories.js";
import { LARGE, runLoop, SMALL } from "./support/loop.js";
import { FIRST_NIGHT, lookOn, yearOfRuns } from "./support/trial-years.js";
import { world } from "./support/world.js";

/** `count` runs of an arm, spread evenly over `ages`, of which the share `kept` merged. */
const runsOf = (arm, count, kept, { costUsd = 5, ages: [from, to] = [85, 20], ...fields } = {}) =>
  times(count, (index) =>
    row({
      by: { agent: "fixer", trial: "cheaper", arm, costUsd },
      age: Math.round(from - ((from - to) * index) / count),
      createdAt: addDays(WINDOW.today, ((from - to) * index) / count - from),
      outcome: Math.floor((index + 1) * kept) > Math.floor(index * kept) ? "merged" : "closed",
      ...fields,
    }),
  );
const trialOf = (...runs) => measured(runs.flat()).summary.trials[0];

describe("the draw", () => {
  test("is even, the same in any order, and another for each trial", () => {
    const draws = (name, arms) => times(3000, (turn) => draw(name, String(turn), arms));
    const first = draws("one", ["a", "b", "c"]);
    expect(draws("one", ["c", "a", "b"])).toEqual(first);
    for (const arm of "abc") expect(first.filter((one) => one === arm).length / 3000).toBeCloseTo(1 / 3, 1);
    const same = draws("two", ["a", "b", "c"]).filter((arm, turn) => arm === first[turn]);
    expect(same.length / 3000).toBeCloseTo(1 / 3, 1);
  });
});

describe("a verdict", () => {
  test("goes to the cheaper equal, with what it has saved since", () => {
    const early = [runsOf("large", 500, 0.9), runsOf("small", 500, 0.9, { costUsd: 0.5 })];
    const trial = trialOf(...early);
    expect(trial).toMatchObject({ verdict: "same-output-less-spend", winner: "small", winnerHolds: true });
    expect(trial.sentence).toMatch(/^small won on 2026-0.*in an experiment.*costs 90% less with small/);
    const later = trialOf(...early, runsOf("small", 100, 0.9, { costUsd: 0.5, ages: [10, 1] }));
    expect(later.decidedOn).toBe(trial.decidedOn);
    expect(later.saved - trial.saved).toBeCloseTo(450, 6);
  });

  test("goes to the better arm, though it costs more", () => {
    const trial = trialOf(runsOf("large", 100, 0.9), runsOf("small", 100, 0.4, { costUsd: 0.5 }));
    expect(trial).toMatchObject({ verdict: "better", winner: "large" });
  });

  test("waits for young runs, however quickly one arm's are closed", () => {
    const young = { ages: [12, 1] };
    const trial = trialOf(runsOf("large", 100, 1, young), runsOf("small", 100, 0, young));
    expect(trial).toMatchObject({ winner: null, kept: null, arms: [{ judged: 0 }, { judged: 0, runs: 100 }] });
  });

  test("counts work that is left open, reverted or sent to another branch against its arm", () => {
    const old = { ages: [80, 40] };
    const lost = [{ outcome: "open" }, { reverted: true }, { base: "other" }].map((fields) =>
      runsOf("small", 4, 1, { ...old, ...fields }),
    );
    expect(trialOf(runsOf("large", 12, 1, old), ...lost).arms).toMatchObject([
      { judged: 12, kept: 12 },
      { judged: 12, kept: 0 },
    ]);
  });

  test("takes nothing from a stranger's markers, and does not take an unknown cost for none", () => {
    const trial = trialOf(
      runsOf("large", 500, 0.9),
      runsOf("small", 500, 0.9).map((one) => ({
        ...one,
        engagements: [{ ...one.engagements[0], costUsd: undefined }],
      })),
      runsOf("large", 200, 0, { fork: "NONE" }),
    );
    expect(trial).toMatchObject({ verdict: "as-good-as", winner: null, savingPer30Days: null });
    expect(trial.arms).toMatchObject([{ runs: 500 }, { costPerRun: null }]);
    expect(trial.sentence).toContain("Too few runs have a cost");
  });

  test.each([
    ["failed runs are not stamped", runsOf("small", 30, 1), "Some runs of small are probably not stamped"],
    ["an arm was added", runsOf("small", 30, 1, { ages: [30, 20] }), "the list of arms was changed"],
    ["one arm is stamped", [], "all 150 runs are of large"],
  ])("is withheld where %s", (_name, small, cause) => {
    const trial = trialOf(runsOf("large", 150, 0.5), small);
    expect(trial).toMatchObject({ verdict: "cannot-tell-yet", winner: null, kept: null });
    expect(trial.sentence).toContain(cause);
  });

  test("credits a change to the last run on it, and counts a draw once", () => {
    const run = (arm, draw, step = "a") => ({
      agent: "fixer",
      trial: "cheaper",
      arm,
      draw,
      run: `${draw}-${step}`,
      costUsd: 1,
    });
    const change = row({
      age: 40,
      by: [run("small", "1"), run("small", "2"), run("large", "3"), run("large", "3", "b")],
    });
    expect(trialOf([change]).arms).toMatchObject([
      { name: "large", runs: 1, kept: 1, costPerRun: 2 },
      { name: "small", runs: 2, kept: 0, costPerRun: 1 },
    ]);
  });

  test("looking back, still counts runs whose changes were decided later", () => {
    const late = runsOf("small", 200, 0.75).map((one) =>
      one.outcome === "closed" ? { ...one, at: WINDOW.today } : one,
    );
    const window = { ...WINDOW, last: addDays(WINDOW.today, -10), isDated: true };
    const [trial] = measured([...runsOf("large", 200, 0.75), ...late], "", {}, { window }).summary.trials;
    expect(trial).toMatchObject({ winner: null, arms: [{ runs: 200 }, { runs: 200 }] });
  });

  test("does not call a dearer arm that may be far better as good, nor a fee a saving", () => {
    const rows = [runsOf("large", 120, 0.85), runsOf("small", 120, 0.72, { costUsd: 0.5 })];
    expect(trialOf(...rows).verdict).toBe("cannot-tell-yet");
    expect(measured(rows.flat(), "costs:\n  fixer: { monthly: 200 }").summary.trials[0].savingPer30Days).toBeNull();
  });

  test("takes no evidence from the time in which one arm had all of the work", () => {
    const early = { ages: [85, 60] };
    const trial = trialOf(
      runsOf("large", 40, 0.8, early),
      runsOf("small", 40, 0.7, early),
      runsOf("large", 150, 1, { ages: [55, 20] }),
    );
    expect(trial).toMatchObject({ winner: null, arms: [{ runs: 190, judged: 40 }, { judged: 40 }] });
    expect(trial.sentence).toMatch(/^Cannot tell yet.*Left out: 150 runs in a row of large/);
  });

  test("takes no turn for lost whose run is only waiting", () => {
    const runs = yearOfRuns(seeded(1), { large: { kept: 0.8, cost: 5 }, small: { kept: 0.5, cost: 1 } }, 3);
    const endOf = (some) => lookOn(some, FIRST_NIGHT + 365 * DAY).night;
    const overlapping = runs.map((run) => ({ ...run, turn: run.turn + 39 - 2 * (run.turn % 40) }));
    expect(endOf(overlapping)).toBe(endOf(runs));
  });

  test("is the same looking back as it was on the night, and then stands", () => {
    for (const seed of [1, 2, 3]) {
      const runs = yearOfRuns(seeded(seed), { large: { kept: 0.8, cost: 5 }, small: { kept: 0.5, cost: 1 } }, 3);
      let night = FIRST_NIGHT + DAY;
      while (!lookOn(runs, night).winner) night += DAY;
      expect(lookOn(runs, FIRST_NIGHT + 365 * DAY)).toEqual(lookOn(runs, night));
    }
  });
});

describe("messages", () => {
  test("a mistyped arm, a changed list and a missing stamp each get one", async () => {
    const repo = new FakeRepository("acme/widgets", { daysAgo: 5 });
    for (const arm of ["large", "small"]) times(15, () => repo.pull(by("fixer", { trial: "cheaper", arm })));
    repo.pull(by("fixer", { trial: "cheaper", arm: "smal" }));
    const { report, call } = await world(repo);
    const { report: text } = await report();
    expect(text).toMatch(/\*\*Trial cheaper\.\*\* Cannot tell yet.*Left out: 1 run of smal.*nearest name is .?small/s);
    expect(text.indexOf("Trial cheaper")).toBeLessThan(text.indexOf("| agent |"));
    const warningsFor = async (inputs) => (await call("guidance", { trial: "cheaper", turn: 1, ...inputs })).warnings;
    expect(await warningsFor({ choose: "large, small" })).toEqual([
      expect.stringMatching(/"smal".*nearest name is "small"/),
    ]);
    expect((await warningsFor({ choose: "large, small, tiny" })).join()).toMatch(/none of the 31 runs.*"tiny"/);
    expect(await warningsFor({ choose: "large, small", trial: "cheeper" })).toEqual([
      expect.stringMatching(/stamp is missing.*nearest name is "cheaper"/),
    ]);
  });

  test.each([
    ["stamp", { agent: "a", trial: "t" }, /trial needs arm/],
    ["stamp", { agent: "a", arm: "x" }, /arm needs trial/],
    ["guidance", { trial: "t" }, /trial needs choose/],
    ["guidance", { trial: "t", choose: "a, A", turn: 1 }, /two different arms/],
  ])("%s refuses %o", async (command, inputs, message) => {
    const { call } = await world(new FakeRepository());
    await expect(call(command, inputs)).rejects.toThrow(message);
  });
});

test("in the manual's recipe the cheaper equal gets the work, and loses it when it breaks", async () => {
  const breaksOn = 42;
  const { nights, shareOf, mistakes } = await runLoop({ days: 62, runsPerDay: 5, breaksOn, kept: 0.95, margin: 30 });
  const won = nights.findIndex(({ trial }) => trial?.winner === SMALL);
  const lost = nights.findIndex(({ trial }) => trial?.winnerHolds === false);
  expect(shareOf(SMALL, 0, won)).toBeCloseTo(0.5, 0.5);
  expect(shareOf(SMALL, won, breaksOn)).toBe(1);
  expect(lost).toBeGreaterThan(breaksOn);
  expect(shareOf(LARGE, lost)).toBeGreaterThanOrEqual(0.8);
  expect(mistakes).toEqual([]);
}, 180_000);
