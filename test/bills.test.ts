import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readBill } from "../src/collect/spend/bills.js";
import { bot, DAY, FakeRepository } from "./fake/repository.js";
import { by } from "./support/histories.js";
import { cli, scratch } from "./support/programs.js";
import { committed, world } from "./support/world.js";

const rowsOf = (text) => readBill(Buffer.from(text), "bill.csv").rows;

describe("a bill as a spreadsheet saves it", () => {
  test.each([
    "date,agent,usd\n2026-03-14,fixer,1234.5",
    "\uFEFFDate;Agent;USD\r\n14.03.2026;Fixer;1.234,50\r\n;;\r\n",
    "sep=;\nusd;note;agent;date\n1234,5;;fixer;14/03/26",
    'Agent costs, March\n\n"Date", "Agent", "USD",\r3/14/2026 0:00, fixer , "$1,234.50",',
    "date\tagent\tusd\n14-Mar-26\tfixer\t1234.50 USD\ndate\tagent\tusd",
    "date,agent,usd\n2026/3/14,ｆixer,1.2345E+03",
    'date,agent,usd\n"March 14, 2026",fixer,1234.5',
    Buffer.from("\uFEFFdate\tagent\tusd\r\n2026-03-14T00:00:00Z\tfixer\t1234.5\r\n", "utf16le"),
  ])("%j", (text) => {
    expect(rowsOf(text)).toMatchObject([{ day: "2026-03-14", agent: "fixer", usd: 1234.5 }]);
  });

  test.each([
    ["2026-03-14,fixer,lots", /line 4: usd "lots" is not an amount/],
    ["2026-03-14,fixer,", /line 4: usd "" is not an amount/],
    ["2026-03-14,fixer,-5", /line 4: .* is negative/],
    ["2026-03-14,fixer,1,234.50", /line 4: it has more cells/],
    ["2026-02-30,fixer,1", /line 4: date .* is not a day/],
    ["01/02/2026,fixer,1", /line 4: date .* is ambiguous/],
    ["2026-03-14,,1", /line 4: agent/],
    ['2026-03-14,"fixer,1', /a quote is not closed/],
  ])("with the row %s is refused", (line, problem) => {
    expect(() => rowsOf(`date,agent,usd\n2026-03-01,fixer,1\n\n${line}\n`)).toThrow(problem);
  });

  test("with decimal commas has no 1.234, and one day settles the order of the others", () => {
    expect(() => rowsOf("date;agent;usd\n2026-03-01;fixer;1.234")).toThrow(/line 2: .* is ambiguous/);
    expect(rowsOf("date,agent,usd\n1/2/2026,a,1\n1/13/2026,a,1")[0].day).toBe("2026-01-02");
  });
});

describe("import", () => {
  const day = (daysAgo) => new Date(Date.now() - daysAgo * DAY).toISOString().slice(0, 10);
  function saved(header, rows) {
    const path = join(scratch(), "bill.csv");
    writeFileSync(path, [header, ...rows].join("\n"));
    return path;
  }
  const plain = (...rows) => saved("date,agent,usd", rows);
  const usage = (...rows) =>
    saved(
      "date,username,sku,model,gross_amount,net_amount,organization,repository",
      rows.map(([daysAgo, usd, repository = "widgets", kind = "coding_agent_ai_credit,Any"]) =>
        [day(daysAgo), "someones-login", kind, usd, 0, "acme", repository].join(),
      ),
    );

  test("takes this repository's rows of GitHub's reports, each day once, and says what it left out", async () => {
    const repo = new FakeRepository("acme/widgets", { daysAgo: 9 });
    repo.pull({ author: bot("copilot-swe-agent") });
    const site = await world(repo);
    const others = [
      [9, 50, "gears"],
      [9, 3, ""],
      [9, 19, "", "copilot_for_business,"],
    ];
    const review = [9, 2, "acme/widgets", "copilot_ai_credit,Code Review model"];
    const { stdout } = await site.cli([
      "import",
      usage([10, 10], [9, 2], others[0]),
      usage([9, 1], [9, 5], [8, 4], review, ...others),
    ]);
    expect(stdout).toMatch(/Left out: \$50.00 for other repositories; \$3.00 for no repository; \$19.00 that is not/);
    const { summary, files } = await site.report();
    expect(summary).toMatchObject({
      total: { spend: 20, costCoverage: 1 },
      reviewers: [{ name: "copilot", spend: 2 }],
    });
    expect(JSON.stringify(files)).not.toContain("someones-login");
  });

  const months = (rows) => rows.map(([date, usd]) => `2026-${date},fixer,${usd}`);
  const stored = (repo) => JSON.parse(committed(repo).files["bills.json"]).days;
  const totalIn = (repo) => stored(repo).reduce((total, { usd }) => total + usd, 0);
  const byUser = (...rows) =>
    saved(
      "date,username,sku,gross_amount,repository",
      rows.map(([user, usd]) => `2026-03-05,${user},coding_agent_ai_credit,${usd},widgets`),
    );

  test.each([
    [
      "two bills for one day add up",
      () => [plain(...months([["03-01", 300]])), plain(...months([["03-01", 100]]))],
      400,
    ],
    [
      "a row in both counts once",
      () => [
        plain(
          ...months([
            ["03-01", 5],
            ["03-01", 5],
          ]),
        ),
        plain(
          ...months([
            ["03-01", 5],
            ["03-02", 1],
          ]),
        ),
      ],
      11,
    ],
    ["the parts of one report add up", () => [byUser(["one", 10]), byUser(["two", 10])], 20],
    ["a day that was exported before it ended counts once", () => [byUser(["one", 10]), byUser(["one", 4])], 10],
    [
      "and so does a summary of the same days",
      () => [
        byUser(["one", 10], ["two", 1]),
        saved("date,sku,gross_amount,repository", ["2026-03-05,coding_agent_ai_credit,11,widgets"]),
      ],
      11,
    ],
    [
      "but not one of another repository",
      () => [
        byUser(["one", 10]),
        saved("date,sku,gross_amount,repository", ["2026-03-05,coding_agent_ai_credit,50,gears"]),
      ],
      10,
    ],
  ])("of several files: %s", async (_, files, usd) => {
    const repo = new FakeRepository();
    await (await world(repo)).call("import", { file: files().join("\n") });
    expect(totalIn(repo)).toBe(usd);
  });

  test("of a plain file replaces its agents' whole months, and says what with", async () => {
    const repo = new FakeRepository();
    const { call } = await world(repo);
    await call("import", {
      file: plain(
        ...months([
          ["03-28", 100],
          ["04-01", 7],
        ]),
        "2026-03-01,owl,1",
      ),
    });
    const { text } = await call("import", { file: plain(...months([["03", 120]])) });
    expect([totalIn(repo), text]).toEqual([128, expect.stringContaining("fixer, 2026-03: $120.00 replaces $100.00")]);
  });

  test("of rows with no repository counts where the whole organisation is reported on", async () => {
    const repos = ["acme/widgets", "acme/gears"].map((name) => new FakeRepository(name, { daysAgo: 9 }));
    for (const repo of repos) repo.pull({ author: bot("copilot-swe-agent") });
    const { call, report } = await world(repos);
    const [all, file] = [{ repositories: "acme/*" }, usage([9, 1], [9, 20, ""], [8, 0])];
    await call("import", { ...all, file });
    const alone = await report();
    expect(alone.summary.total).toMatchObject({ costPerMerged: null, stated: { usd: 1, is: "least" } });
    expect(alone.warnings.join()).toContain("count only with repositories: acme/*");
    expect((await report(all)).summary.repositories.map(({ total }) => total.costPerMerged)).toEqual([10, 11]);
    const parts = scratch();
    await call("report", { ...all, out: parts });
    expect((await call("combine", { from: parts, out: scratch() })).json.total.spend).toBe(21);
    repos[1].isPrivate = true;
    await expect(call("import", { ...all, file })).rejects.toThrow(/private/);
  });

  test("of the same days with and without their repositories counts the later, or says that it adds", async () => {
    const repos = ["acme/widgets", "acme/gears"].map((name) => new FakeRepository(name));
    const { call } = await world(repos);
    const imported = async (file, repositories) => [
      (await call("import", { file, repositories })).text,
      totalIn(repos[0]),
    ];
    const [unnamed, named] = [usage([9, 200, ""]), usage([9, 105], [9, 100, "gears"])];
    await imported(unnamed, "acme/*");
    expect(await imported(named, "acme/widgets")).toEqual([expect.stringMatching(/\$200.00 .* is added/), 305]);
    expect(await imported(named, "acme/*")).toEqual([expect.stringMatching(/\$200.00 .* is replaced/), 205]);
    expect((await imported(unnamed, "acme/*"))[1]).toBe(200);
  });

  test("of this month's bill notes the last day that it can hold", async () => {
    const { call } = await world(new FakeRepository());
    const { json } = await call("import", { file: plain(`${day(0).slice(0, 7)},fixer,5`, `${day(40)},fixer,5`) });
    expect(json.days.map(({ until }) => until)).toEqual([undefined, day(0)]);
  });

  test("can be tried without a token", async () => {
    const { code, stdout } = await cli(["import", usage([9, 20]), "--dry-run", "--repositories", "acme/*"]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/acme\/widgets, copilot .*: \$20.00\nDry run/)]);
  });

  test("writes nothing on a dry run, for a bad row in any file, or for what it has already", async () => {
    const { call, github } = await world(new FakeRepository());
    const file = plain(`${day(9)},Claude Code,5`);
    expect((await call("import", { file, "dry-run": true })).text).toMatch(/claude-code, .*: \$5.00\nDry run/);
    expect(github.counts.commits).toBe(0);
    await expect(call("import", { file: `${file}\n${plain("soon,fixer,1")}` })).rejects.toThrow(/line 2/);
    expect((await call("import", { file })).json.replacedUsd).toBe(0);
    expect([(await call("import", { file })).json.replacedUsd, github.counts.commits]).toEqual([5, 0]);
  });

  test("two at once both land", async () => {
    const repo = new FakeRepository();
    const { call } = await world(repo);
    await Promise.all(["one", "two"].map((agent) => call("import", { file: plain(`${day(9)},${agent},5`) })));
    expect(JSON.parse(committed(repo).files["bills.json"]).days).toHaveLength(2);
  });

  test("serves a roll-up, a folder and combine, and keeps a private repository out of a public one", async () => {
    const repos = [new FakeRepository(), new FakeRepository("acme/gears")];
    const { call, report } = await world(repos);
    const all = { repositories: "acme/*" };
    await expect(call("import", { ...all, file: plain(`${day(9)},fixer,5`) })).rejects.toThrow(/column repository/);
    await call("import", { ...all, file: usage([9, 1], [9, 2, "gears"]) });
    expect((await report(all)).summary.total.spend).toBe(3);
    expect(committed(repos[0], "repos/acme/gears/").summary.total.spend).toBe(2);
    const parts = scratch();
    await call("report", { ...all, out: parts });
    expect((await call("combine", { from: parts, out: scratch() })).json.total.spend).toBe(3);
    repos[1].isPrivate = true;
    await expect(call("import", { ...all, file: usage([8, 2, "gears"]) })).rejects.toThrow(/private/);
  });

  test("reaches guidance", async () => {
    const repo = new FakeRepository("acme/widgets", { daysAgo: 0 });
    repo.pull(by("fixer"));
    const { call, report } = await world(repo);
    await call("import", { file: plain(`${day(0)},fixer,5`) });
    await report();
    expect((await call("guidance", { choose: "fixer" })).json.candidates[0].costPerKept).toBe(5);
  });
});
