import { readFileSync, writeFileSync } from "node:fs";
import { BROWSER, launch, openPage } from "../test/support/browser.js";

/** Puts a picture of the demo's page, and its first table, into the README. Run the demo first. */

const PICTURE = "docs/demo/page.png";
const ALT =
  "The report as a page: the answer in three sentences, the main figures, a table by agent, two alerts and the first findings";

const report = readFileSync("demo-report/README.md", "utf8");
const [table] = /^(\|.*\n)+/m.exec(report);
const top = `![${ALT}](${PICTURE})\n\n${table}`;
writeFileSync(
  "README.md",
  readFileSync("README.md", "utf8").replace(
    /(<!-- demo -->\n).*(<!-- \/demo -->)/s,
    (_all, open, close) => `${open}\n${top}\n${close}`,
  ),
);

if (BROWSER) {
  const browser = await launch();
  const viewport = { width: 1160, height: 900 };
  const { page } = await openPage(browser, readFileSync("demo-report/index.html", "utf8"), { viewport });
  const { y, height } = await page.locator(".findings > li").nth(1).boundingBox();
  await page.screenshot({
    path: PICTURE,
    fullPage: true,
    clip: { x: 0, y: 0, width: viewport.width, height: y + height },
  });
  await browser.close();
} else console.warn(`There is no chromium on PATH, so ${PICTURE} was left as it is.`);
