import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSER, launch, openPage } from "./support/browser.js";
import { row } from "./support/facts.js";
import { pulls, rendered, variedWork } from "./support/reports.js";

if (!BROWSER) process.stderr.write("Skipping the page's tests in a browser: there is no chromium on PATH.\n");

const TITLE = "</script><img src=x onerror=alert(1)> & <!-- more";
const NAME = '"><svg onload=alert(1)>';

describe.skipIf(!BROWSER)("the page, in a browser", () => {
  let browser = null;
  let html = "";
  beforeAll(async () => {
    const { rows, pushes } = variedWork();
    const odd = row({ by: { agent: "fixer", workflow: NAME }, title: TITLE, age: 0.5, reverted: true });
    html = rendered([...rows, odd, ...pulls("no-costs-and-a-name-that-is-far-too-long-for-a-phone", 2)], "", {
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
    for (const part of [TITLE, NAME, "reverted by #9999 (trailer)"]) expect(await lines.textContent()).toContain(part);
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
    expect(await page.getByRole("status").textContent()).toMatch(/^3,100 changes\. .* cut to the first 3,000 /);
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

  test("runs no script but its own", async () => {
    const { page, complaints } = await open({}, html.replace("<main>", "<main><script>window.ran = true</script>"));
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(complaints).toEqual([expect.stringContaining("Content Security Policy")]);
  });
});
