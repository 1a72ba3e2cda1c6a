import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readMarkers } from "../src/classify/agents/markers.js";
import { parseConfig } from "../src/collect/config/parse.js";
import { COMMANDS } from "../src/commands/index.js";
import { EXIT } from "../src/interface/command.js";
import { OPTION_NAMES, optionNamed } from "../src/interface/options.js";
import { formatLedger, parseLedger } from "../src/ledger/format.js";
import { formatBills, formatSpending, parseBills, parseSpending } from "../src/ledger/spending.js";
import { measure } from "../src/measure/summary.js";
import { renderFiles } from "../src/render/files.js";
import { sum } from "../src/util/collections.js";
import { windowEnding } from "../src/util/time.js";
import { FakeRepository } from "./fake/repository.js";
import { by } from "./support/histories.js";
import { cli, manifest, ROOT } from "./support/programs.js";
import { world } from "./support/world.js";

/** What version 1 wrote and took. Later versions may add to it, and must not lose or change any of it. */

const fixture = (name) => readFileSync(join(ROOT, "test", "fixtures", "v1", name), "utf8");
const json = (name) => JSON.parse(fixture(name));
const WRITTEN = Date.parse("2026-12-25T23:30:00Z");

describe("files of version 1", () => {
  const open = () => parseLedger(fixture("ledger.json"), "ledger.json").ledger;
  const config = () => parseConfig(fixture("agent-outcomes.yml"), "agent-outcomes.yml");

  test("a ledger opens and is written back whole", () => {
    expect(JSON.parse(String(formatLedger(open()).get("ledger.json")))).toMatchObject(json("ledger.json"));
  });

  test("it gives every figure of its summary, and its notes", () => {
    const repositories = [{ ledger: open(), config: config() }];
    const { pooled } = measure({ repositories, unread: [], window: windowEnding(WRITTEN, 90), evidence: "all" });
    const files = new Map(renderFiles(pooled, false));
    // Sentences may be reworded, and a comparison's estimates depend on its method. Each row of that release estimated
    // unknown costs for itself, so of spend only what was recorded is held to it.
    const figures = JSON.parse(fixture("summary.json"), (key, value) =>
      ["sentence", "accept", "revert", "morePullRequests", "spend", "costPerKept"].includes(key) ||
      value?.difference !== undefined
        ? undefined
        : value,
    );
    expect(JSON.parse(files.get("summary.json"))).toMatchObject(figures);
    expect(sum(pooled.summary.agents, ({ spend }) => spend)).toBeCloseTo(pooled.summary.total.spend, 9);
    expect(files.get("notes.jsonl")).toBe(fixture("notes.jsonl"));
  });

  test("a night goes on from it, keeps its rows and takes in a parked run", async () => {
    const repo = new FakeRepository().write(
      { "ledger.json": fixture("ledger.json"), "parked/waiting.json": fixture("parked.json") },
      "agent-outcomes",
    );
    // One that is open in the ledger is looked for, and would otherwise count as deleted.
    const { number, title, createdAt } = json("ledger.json").pullRequests.find(({ outcome }) => outcome === "open");
    const pull = repo.pull({
      state: "OPEN",
      title,
      branch: `work-${number}`,
      files: [{ path: "a.ts", additions: 34, deletions: 6 }],
      ...by("builder"),
    });
    repo.pulls = new Map([[number, Object.assign(pull, { number, createdAt, updatedAt: createdAt })]]);
    // Long enough after it was written that only the ledger knows these pull requests.
    const { ledger } = await (await world(repo)).report({}, WRITTEN + 200 * 86_400_000);
    expect(ledger.pullRequests).toMatchObject(json("ledger.json").pullRequests);
    expect(ledger.parked.map(({ engagement }) => engagement.run)).toEqual(["joined", "undelivered", "waiting"]);
  });

  test("markers keep every field", () => {
    const written = [...fixture("markers.md").matchAll(/\{.*\}/g)].map(([text]) => JSON.parse(text));
    expect(written).toHaveLength(2);
    expect(readMarkers(fixture("markers.md"))).toMatchObject({ markers: written, problems: [] });
  });

  test("a configuration keeps every key", () => {
    expect(config()).toMatchObject(parse(fixture("agent-outcomes.yml")));
  });
});

describe("runs and bills of version 1", () => {
  const stored = (name) => readFileSync(join(ROOT, "test", "fixtures", "v1-spending", name), "utf8");
  const names = ["ledger.json", "spending.json", "bills.json"];

  test("open and are written back byte for byte", () => {
    const [spending, bills] = [stored("spending.json"), stored("bills.json")];
    expect(String(formatSpending(parseSpending(spending, "spending.json")))).toBe(spending);
    expect(String(formatBills(parseBills(bills, "bills.json")))).toBe(bills);
  });

  test("give every dollar that they gave", () => {
    const { ledger } = parseLedger(stored("ledger.json"), "ledger.json");
    const bills = parseBills(stored("bills.json"), "bills.json").days;
    const repositories = [{ ledger, config: {}, spending: { ...parseSpending(stored("spending.json"), ""), bills } }];
    const { summary } = measure({
      repositories,
      unread: [],
      window: windowEnding(WRITTEN, 90),
      evidence: "all",
    }).pooled;
    expect(summary.agents.map(({ name, spend, costPerMerged }) => [name, spend, costPerMerged])).toEqual([
      ["fixer", 40, 20],
      ["claude-code", 7.5, 3.5],
      ["copilot", 5, 5],
      ["seated", 30, 30],
    ]);
    expect(summary.reviewers.map(({ spend }) => spend)).toEqual([0.75, 2]);
  });

  test("stay through a night and a rebuild, though GitHub has forgotten the runs", async () => {
    const repo = new FakeRepository().write(
      Object.fromEntries(names.map((name) => [name, stored(name)])),
      "agent-outcomes",
    );
    const { files } = await (await world(repo)).report({ rebuild: true }, WRITTEN + 200 * 86_400_000);
    expect(JSON.parse(files["spending.json"]).runs).toEqual(JSON.parse(stored("spending.json")).runs);
    expect(files["bills.json"]).toBe(stored("bills.json"));
  });
});

describe("the interface of version 1", () => {
  const { commands, defaults, exitCodes } = json("interface.json");

  test.each(Object.entries(commands))("%s keeps its flags, inputs and outputs", async (name, released) => {
    const { stdout } = await cli([name, "--help"]);
    const flags = [...stdout.matchAll(/^ {2}--([\w-]+)/gm)].map(([, flag]) => flag);
    const { options, outputs = [] } = COMMANDS.find((command) => command.name === name);
    expect(flags).toEqual(expect.arrayContaining(released.flags));
    expect(options.filter((input) => input in manifest.inputs)).toEqual(expect.arrayContaining(released.inputs ?? []));
    expect(outputs.filter((output) => output in manifest.outputs)).toEqual(
      expect.arrayContaining(released.outputs ?? []),
    );
  });

  test("defaults and exit codes stay", () => {
    expect(Object.fromEntries(OPTION_NAMES.map((name) => [name, optionNamed(name).default]))).toMatchObject(defaults);
    expect(EXIT).toMatchObject(exitCodes);
  });
});
