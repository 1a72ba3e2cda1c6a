import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { measure } from "../src/measure/summary.js";
import { renderFiles } from "../src/render/files.js";
import { BROWSER, launch, openPage } from "./support/browser.js";
import { repositoryData, row, WINDOW } from "./support/facts.js";
import { times } from "./support/histories.js";
import { pulls, rendered, stayed, variedWork } from "./support/reports.js";

if (!BROWSER) process.stderr.write("Skipping the page's tests in a browser: there is no chromium on PATH.\n");

const TITLE = "</script><img src=x onerror=alert(1)> & <!-- more";
const NAME = '"><svg onload=alert(1)>';

describe.skipIf(!BROWSER)("the page, in a browser", () => {
  let browser = null;
  let html = "";
  beforeAll(async () => {
    const { rows, pushes } = variedWork();
    const odd = row({ by: { agent: "fixer", workflow: NAME }, title: TITLE, age: 0.5, reverted: true });
    html = rendered([...rows, odd, ...pulls("no-costs-and-a-name-that-is-far-too-long-for-a-phone", 6)], "", {
      pushes,
    }).page;
    browser = await launch();
  }, 120_000);
  afterAll(() => browser?.close(), 60_000);

  async function open(settings, source = html) {
    const { page, complaints } = await openPage(browser, source, settings);
    onTestFinished(() => page.close());
    const table = page.locator("table").first();
    return { page, complaints, table, names: () => table.locator("tr > :first-child").allTextContents() };
  }

  test("lists a count's changes as text, with evidence and links, by keyboard and with no network", async () => {
    const { page, table, complaints } = await open();
    const count = table.locator("tbody tr").first().getByRole("button").first();
    await count.press("Enter");
    const [lines, status] = [page.locator("dialog li"), page.getByRole("status")];
    expect([await count.textContent(), await status.textContent()]).toEqual(["119", "119 changes."]);
    expect(await lines.count()).toBe(100);
    await page.getByRole("button", { name: "Show more" }).click();
    expect(await lines.count()).toBe(119);

    await page.getByRole("searchbox").fill("ONERROR reverted");
    expect(await status.textContent()).toBe("Found 1 change.");
    for (const part of [TITLE, NAME, "reverted by #9999 (names its commit)"])
      expect(await lines.textContent()).toContain(part);
    expect(await lines.getByRole("link").last().getAttribute("href")).toBe("https://github.com/acme/widgets/pull/9999");
    await page.getByRole("button", { name: "Close", exact: true }).press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    expect(await count.evaluate((button) => button === document.activeElement)).toBe(true);
    expect(await page.locator("img").count()).toBe(0);
    expect(complaints).toEqual([]);
  });

  test("says when a list is cut", async () => {
    const { page, table } = await open({}, rendered(pulls("fixer", 3100)).page);
    await table.getByRole("button", { name: "3,100" }).click();
    expect(await page.getByRole("status").textContent()).toMatch(/^3,100 changes\. .* cut to the 3,000 newest/);
  });

  test("sorts by a figure's value, with the unknown last and the totals below", async () => {
    const { table, names } = await open();
    const initial = await names();
    await table.getByRole("button", { name: "merged", exact: true }).click();
    expect((await names()).slice(1, 4)).toEqual(["fixer (author)", "builder", "fixer (assisted)"]);
    await table.getByRole("button", { name: /^merged/ }).click();
    expect((await names()).slice(2, 5)).toEqual(["fixer (assisted)", "builder", "fixer (author)"]);
    for (const _direction of ["down", "up"]) {
      await table.getByRole("button", { name: "$/merged" }).click();
      expect((await names()).slice(-3)).toEqual([expect.stringMatching(/^no-costs/), ...initial.slice(-2)]);
    }
  });

  test("shows a chart's values on hover and on focus", async () => {
    const { page } = await open();
    const [marks, tip] = [page.locator("figure .mark"), page.locator(".tip")];
    await marks.first().hover();
    expect(await tip.innerText()).toMatch(/^fixer \(author\), from 2026-04-01: \d+ merged/);
    await page.mouse.move(0, 0);
    expect(await tip.isVisible()).toBe(false);
    await marks.first().press("ArrowRight");
    expect([await tip.isVisible(), await tip.innerText()]).toEqual([true, expect.stringContaining("from 2026-04-08")]);
  });

  test("fits a phone, and follows its theme", async () => {
    const { page } = await open({ viewport: { width: 360, height: 740 }, colorScheme: "dark" });
    for (const fold of await page.locator("details").all()) await fold.evaluate((one) => one.toggleAttribute("open"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const red = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await red()).toBeLessThan(40);
    await page.emulateMedia({ media: "print" });
    expect(await red()).toBe(255);
  });

  test("is readable without scripts, and prints its folds", async () => {
    const { page, names } = await open({ javaScriptEnabled: false });
    expect(await names()).toContain("fixer (author)");
    expect(await page.locator("button").count()).toBe(0);
    const folded = page.locator("details table").first();
    expect(await folded.isVisible()).toBe(false);
    await page.emulateMedia({ media: "print" });
    expect((await page.locator("details").first().boundingBox()).height).toBeGreaterThan(200);
  });

  const pageOf = async (settings, ...input) => (await open(settings, rendered(...input).page)).page;
  const linesOf = (page) => page.locator("dialog li").allTextContents();
  const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

  test("has the answer, the table and the first finding on the first screen, however many agents there are", async () => {
    const agents = times(12, (index) => pulls({ agent: `agent-${index}`, costUsd: 2 }, index < 8 ? 30 : 1, 0.8));
    const page = await pageOf({ viewport: { width: 1280, height: 800 } }, [...agents.flat(), ...pulls([], 60, 0.8)]);
    const tops = [];
    for (const part of [".lead", "table", ".findings h3"])
      tops.push((await page.locator(part).first().boundingBox()).y);
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));
    expect(tops[2]).toBeLessThan(780);
  });

  test.each([
    [0.5, "the gap is real"],
    [0.88, "may be chance"],
  ])("a tile with %s accepted beside 90% says: %s", async (accept, words) => {
    const page = await pageOf({}, [...pulls("fixer", 150, accept), ...pulls([], 150, 0.9)]);
    expect(await page.locator(".tiles > div", { hasText: "Accepted" }).textContent()).toContain(words);
  });

  test("a tile does not blame chance for a gap that comes from the kind of work", async () => {
    const work = (by, kind, count) => pulls(by, count, kind === "docs" ? 0.95 : 0.5, () => ({ kind }));
    const rows = [work("fixer", "docs", 60), work("fixer", "fix", 300), work([], "docs", 300), work([], "fix", 60)];
    const page = await pageOf({}, rows.flat());
    expect(await page.locator(".tiles > div", { hasText: "Accepted" }).textContent()).toContain(
      "no clear gap on like work",
    );
  });

  test("dollars lead to the changes that have them, and spend to the dearest first", async () => {
    const page = await pageOf({}, [
      row({ by: { agent: "fixer", costUsd: 9 }, age: 9 }),
      row({ by: { agent: "fixer", costUsd: 1 }, age: 5 }),
      row({ by: "fixer", age: 2 }),
    ]);
    await page.locator("table").first().getByRole("button", { name: "$5.00" }).click();
    expect(await page.getByRole("status").textContent()).toBe("2 changes.");
    await page.keyboard.press("Escape");
    await page.locator(".tiles > div", { hasText: "Spend" }).getByRole("button").click();
    expect(await page.getByRole("status").textContent()).toBe("3 costs.");
    expect((await linesOf(page))[0]).toContain("$9.00");
  });

  test("gives a column's meaning to a finger and to the keyboard", async () => {
    const { page, table } = await open(PHONE);
    await table.getByRole("button", { name: "closed", exact: true }).tap();
    expect(await page.locator(".tip").innerText()).toBe("Closed unmerged, with no changes requested");
    await page.keyboard.press("Tab");
    expect(await page.locator(".tip").innerText()).toBe("Merges that were reverted");
  });

  test("ranks every change that lost lines, says what took them, and sorts the list", async () => {
    const taker = "b".repeat(40);
    const large = { lines: { added: 30_000, kept: 20_639 }, takenBy: [{ commit: taker, lines: 9000 }], age: 50 };
    const rows = [row({ by: "fixer", ...large }), row({ commit: taker }), ...pulls("fixer", 9, 1, () => stayed(1))];
    const page = await pageOf({}, rows);
    await page.locator("#after-the-merge p", { hasText: "Most lines lost" }).getByRole("button").click();
    expect((await linesOf(page))[0]).toMatch(
      /#1 .*20,639 of 30,000 lines stayed, 9,361 lost · 9,000 taken by #2 · 361 by other/,
    );
    await page.getByRole("combobox").selectOption("oldest");
    const days = await page.locator("dialog time").allTextContents();
    expect(days).toEqual(days.toSorted());
  });

  test("a figure leads to the changes that show it", async () => {
    const gated = (escalated) => ({ agent: "fixer", gates: { passed: 1, escalated } });
    const page = await pageOf({}, [
      ...pulls(gated(0), 6, 1, () => ({ effort: { touched: true } })),
      row({ by: gated(2), effort: { touched: false }, failedHeads: ["abcdef1"], failedChecks: ["lint"] }),
    ]);
    for (const fold of await page.locator("summary").all()) await fold.click();
    const firstOf = (text, name) => page.locator("table", { hasText: text }).getByRole("button", { name, exact: true });
    for (const figure of [firstOf("gate ✓", "2"), firstOf("untouched", "14%")]) {
      await figure.first().click();
      expect(await linesOf(page)).toEqual([
        expect.stringMatching(/#7 .*2 gates escalated.*CI failed on 1 push \(lint\) · untouched/),
      ]);
      await page.getByRole("button", { name: "Close", exact: true }).click();
    }
  });

  test("a finding about both acceptance and survival lists the changes of each", async () => {
    const rows = [
      ...pulls("poor", 200, 0.5, (_, merges) => merges && stayed(2)),
      ...pulls([], 200, 0.95, (_, merges) => merges && stayed(9)),
    ];
    const finding = (await pageOf({}, rows)).locator(".findings li").first();
    expect(await finding.textContent()).toMatch(/^Fix poor.*Not merged: .* and 97 more\. Rewritten: .* and 97 more/);
  });

  test("on a phone, a long name or path leaves room for the figures, and a wide table says so", async () => {
    const title = "Fix packages/some_long_folder/another_long_folder/some_long_file_name.test.ts";
    const page = await pageOf(
      PHONE,
      pulls("a".repeat(46), 6, 1, () => ({ title, reverted: true })),
    );
    await page.getByText("Reverts (6)").click();
    for (const table of [page.locator("table").first(), page.locator("table", { hasText: "reverted by" })])
      expect((await table.locator("tbody th").first().boundingBox()).width).toBeLessThan(195);
    expect(await page.locator(".wider").first().isVisible()).toBe(true);
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.locator(".wider").first().waitFor({ state: "hidden" });
  });

  test("a Hebrew title keeps its own order", async () => {
    const page = await pageOf({}, [row({ by: "fixer", title: "תיקון cache בשרת", reverted: true })]);
    await page.getByText("Reverts (1)").click();
    const [first, last] = await page.locator("table bdi").evaluate(({ firstChild: text }) =>
      [0, text.length - 1].map((at) => {
        const range = document.createRange();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().x;
      }),
    );
    expect(first).toBeGreaterThan(last);
  });

  test("a list behaves as any dialog does", async () => {
    const { page, table } = await open();
    const [dialog, lines] = [page.locator("dialog"), page.locator(".lines")];
    const scrolled = () => lines.evaluate((one) => one.scrollTop);
    await table.locator("tbody tr").first().getByRole("button").first().click();
    await page.mouse.click(5, 5);
    await dialog.waitFor({ state: "detached" });
    // At the left edge, the second click of the two lands on the backdrop.
    await page.locator(".tiles").getByRole("button").first().dblclick();
    expect(await dialog.count()).toBe(1);

    await page.keyboard.press("PageDown");
    expect([(await scrolled()) > 300, await page.evaluate(() => scrollY)]).toEqual([true, 0]);
    await page.getByRole("searchbox").fill("change");
    expect(await scrolled()).toBe(0);

    await lines.locator("li").first().hover();
    await page.mouse.down();
    await page.mouse.move(5, 400);
    await page.mouse.up();
    expect(await dialog.count()).toBe(1);

    await page.evaluate(() => history.back());
    await dialog.waitFor({ state: "detached" });
    expect(await page.locator("h1").textContent()).toBe("acme/widgets");
  });

  test("a roll-up counts the repositories that it read, and names a file that is there", async () => {
    const repositories = ["acme/widgets", "acme/gears"].map((repository) =>
      repositoryData(
        pulls("fixer", 1600, 1, (index) => ({ reverted: index < 120 })),
        "",
        { repository },
      ),
    );
    const unread = [{ name: "acme/lost", error: "It was not found." }];
    const { pooled } = measure({ repositories, unread, window: WINDOW, evidence: "all" });
    const { page } = await open({}, renderFiles(pooled, true, true).get("index.html"));
    expect(await page.locator("main").textContent()).toMatch(
      /in 2 of 3 repositories.*And 40 more, in repos\/\*\/\*\/ledger\.json/s,
    );
    await page.getByRole("button", { name: "3,200" }).first().click();
    expect(await page.getByRole("status").textContent()).toContain("repos/*/*/ledger.json has them all");
  });

  test("with no remote and no scripts, and on paper, “and 7 more” leads to the changes", async () => {
    const rows = pulls("fixer", 10, 1, (index) => ({ title: `Title ${index}`, ...stayed(index) }));
    const page = await pageOf({ javaScriptEnabled: false }, rows, "", { source: "clone", url: undefined });
    const named = page.locator("#after-the-merge p", { hasText: "Most lines lost" });
    expect(await named.textContent()).toContain(
      "#1 Title 0 (10 lost); #2 Title 1 (9 lost); #3 Title 2 (8 lost) and 7 more",
    );
    await page.emulateMedia({ media: "print" });
    expect(await page.getByText("#10 Title 9").first().isVisible()).toBe(true);
    await page.emulateMedia({ media: "screen" });
    await named.getByRole("link").click();
    expect(await page.locator(":target + ul li").last().innerText()).toBe("#10 Title 9 (1 lost)");
  });

  test("runs no script but its own", async () => {
    const { page, complaints } = await open({}, html.replace("<main>", "<main><script>window.ran = true</script>"));
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(complaints).toEqual([expect.stringContaining("Content Security Policy")]);
  });
});
