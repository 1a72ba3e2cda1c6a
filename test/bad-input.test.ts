import { describe, expect, test } from "vitest";
import { parseConfig } from "../src/collect/config/parse.js";
import { parseOptions } from "../src/interface/options.js";
import { FakeRepository } from "./fake/repository.js";
import { by, fixerHistory } from "./support/histories.js";
import { committed, world } from "./support/world.js";

describe("options", () => {
  test.each([
    [{ "window-days": "soon" }, 'window-days: "soon" is not a whole number from 1 to 18000.'],
    [
      { "max-revert-percent": "ten" },
      'max-revert-percent: "ten" is not a percentage from 0 to 100; write it as 5, 5% or 2.5.',
    ],
    [{ "max-revert-percent": "101" }, "is not a percentage"],
    [{ "max-cost-per-merged": "1,234" }, "is ambiguous"],
    [{ confidence: "0.95" }, "write it as 95"],
    [{ scope: "mine" }, "is not one of pull-request, all"],
    [{ repositories: "acme/a, widgets" }, "has an item that is not a repository"],
    [{ path: "../up" }, "leads out of the repository"],
    [{ branch: "a b" }, "is not a name that git allows"],
    [{ "dry-run": "maybe" }, "is not true or false"],
  ])("%j is refused", (given, message) => {
    expect(() => parseOptions(given)).toThrow(message);
  });

  test("values are read as people type them", () => {
    const given = {
      "max-revert-percent": " 2,5 % ",
      "dry-run": "Yes",
      role: "Author",
      "pull-request": "#12",
      path: ".\\docs\\agents\\",
      repositories: "- acme/a\r\n- https://github.com/acme/b.git\n",
    };
    expect(parseOptions(given)).toMatchObject({
      "max-revert-percent": 2.5,
      "dry-run": true,
      role: "author",
      "pull-request": 12,
      path: "docs/agents",
      repositories: ["acme/a", "acme/b"],
    });
  });

  test.each([
    [{ "window-days": "0" }, "window-days"],
    [{ "max-revert-percentage": "5" }, 'no input "max-revert-percentage"'],
    [{ command: "explain" }, "is not one of report, check"],
    [{ command: "check" }, "check needs a limit"],
  ])("%j fails before any request", async (inputs, message) => {
    const { run, github } = await world(new FakeRepository());
    const { code, log } = await run(inputs);
    expect([code, github.counts.requests]).toEqual([2, 0]);
    expect(log).toContain(message);
  });
});

describe("the configuration", () => {
  test.each([
    ["branchs: [main]", 'unknown key "branchs"; the keys are agents, branches'],
    ["agents:\n  fixer:\n    role: boss", 'agents.fixer.role: "boss" is not one of author, assisted, reviewer'],
    ["branches: [release/*]", "patterns are not read"],
    ["corrections:\n  - pull-request: 4\n    agent: x", "corrections.0.reason is missing"],
    ["corrections:\n  - { pull-request: 4, reason: why }", "changes nothing"],
    ["costs:\n  copilot: { monthly: 39, from: March }", "write it as 2026-03"],
    ["agents: [", "cannot be read as YAML"],
    ["```yaml\nnotes: true\n```", 'line 1, column 1, in "```yaml"'],
    [`a: &a [1]\nb: [${"*a,".repeat(200)}]`, "alias"],
  ])("%j is refused", (yaml, message) => {
    expect(() => parseConfig(yaml, "file.yml")).toThrow(message);
  });

  test("a byte-order mark, CRLF, no-break spaces, other letter case and empty keys change nothing", () => {
    const clean = parseConfig("agents:\n  fixer:\n    role: assisted\nnotes: true\n", "file.yml");
    expect(
      parseConfig(
        "\uFEFF# Ours\r\n\r\nagents:\r\n  Fixer:\r\n    role:\u00A0Assisted\r\ngates:\r\nnotes: Yes\r\n",
        "file.yml",
      ),
    ).toEqual(clean);
  });

  test.each([
    ["trust: everyone", "trust.0"],
    [Buffer.from("\uFEFFnotes: true", "utf16le"), "Save it as UTF-8"],
    ["# padding\n".repeat(30_000), "over the limit of 256 KiB"],
  ])("a bad one stops the run before the scan (%#)", async (content, message) => {
    const { call, github } = await world(new FakeRepository().configure(content));
    await expect(call("report")).rejects.toThrow(message);
    expect(github.counts.operations).toEqual(["Repository"]);
  });
});

describe("permissions", () => {
  test.each([
    ["write", "contents: write"],
    ["contents", "contents: read"],
    ["pull-requests", "pull-requests: read"],
  ])("without %s, the error names the line to add", async (denied, line) => {
    const { code, log } = await (await world(fixerHistory().repo, { denied: [denied] })).run();
    expect(code).toBe(2);
    expect(log).toContain(`Add "${line}" under permissions:`);
  });

  test("a protected branch names the way out, and does not hide the verdict", async () => {
    const { run } = await world(fixerHistory({ protectedBranches: ["main"] }).repo);
    const { code, log, outputs, jobSummary } = await run({ branch: "main", "max-revert-percent": 5, "min-merged": 5 });
    expect([code, outputs.verdict]).toEqual([1, "fail"]);
    expect(log).toContain("is protected");
    expect(jobSummary).toContain("| fixer |");
  });

  test("a wrong token says so", async () => {
    expect((await (await world(new FakeRepository())).run({ token: "other" })).log).toContain("rejected the token");
  });
});

describe("files that are not the product's to replace", () => {
  test("on the default branch it keeps to its own folder", async () => {
    const repo = fixerHistory().repo.write({ "README.md": "Mine", "docs/README.md": "Mine too" });
    const { call } = await world(repo);
    expect((await call("report", { branch: "main", path: "docs" })).failure.message).toContain(
      "was not written by this product",
    );
    await call("report", { branch: "main" });
    expect(repo.files("main")).toMatchObject({ "README.md": "Mine", "docs/README.md": "Mine too" });
    expect(committed(repo, "agent-outcomes/", "main").agent("fixer").merged).toBe(8);
  });

  test.each([
    ['{"version":1,"pullReq', "not valid JSON"],
    ['{"version":1,"pullRequests":[{"number":"x"}]}', "pullRequests.0.number"],
  ])("a damaged ledger is left alone until rebuild (%#)", async (text, cause) => {
    const repo = fixerHistory().repo.write({ "ledger.json": text }, "agent-outcomes");
    const { call, report } = await world(repo);
    await expect(call("report")).rejects.toThrow(new RegExp(`${cause}.*rebuild`));
    expect(repo.files()["ledger.json"]).toBe(text);
    expect((await report({ rebuild: true })).agent("fixer").merged).toBe(8);
  });

  test("a newer ledger is left alone even by rebuild", async () => {
    const repo = fixerHistory().repo.write({ "ledger.json": '{"version":2}' }, "agent-outcomes");
    await expect((await world(repo)).call("report", { rebuild: true })).rejects.toThrow("Upgrade agent-outcomes");
  });

  test("another repository's ledger is left alone", async () => {
    const { report, call } = await world([fixerHistory().repo, new FakeRepository("acme/gears")]);
    await report();
    await expect(call("report", { repositories: "acme/gears" })).rejects.toThrow("is that of acme/widgets");
  });
});

describe("text from users", () => {
  test("an unreadable marker is listed with its pull request, and the run goes on", async () => {
    const repo = new FakeRepository();
    repo.pull({ body: '<!-- agent-outcomes {"agent": -->' });
    repo.pull(by("fixer"));
    const { report, agent } = await (await world(repo)).report();
    expect(report).toMatch(/\[#1\].*marker: it is not valid JSON/);
    expect(agent("fixer").merged).toBe(1);
  });

  test("cannot start a workflow command", async () => {
    const repo = new FakeRepository();
    repo.revert(repo.pull({ ...by("::error::x ##[error]y"), title: "a\n::stop-commands::z ##[group]" }));
    const { log } = await (await world(repo)).run({ "max-revert-percent": 1, "min-merged": 1 });
    expect(log).not.toContain("##[");
    expect(
      log
        .match(/^\s*::[\w-]+/gm)
        .map((command) => command.trim())
        .filter((command) => command !== "::debug"),
    ).toEqual(["::warning", "::error"]);
  });
});
