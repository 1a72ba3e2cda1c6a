import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { scratch } from "./programs.js";

export const BROWSER = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** So that the browser itself contacts nobody. */
const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map((part) => `--disable-${part}`);

export function launch() {
  return chromium.launch({ executablePath: BROWSER, args: [...QUIET, "--no-first-run"] });
}

/** Opens `html` from a file, as a reader does. `complaints` gathers errors, dialogs and any other request, which is refused. */
export async function openPage(browser, html, settings = {}) {
  const file = join(scratch(), "index.html");
  writeFileSync(file, html);
  const address = pathToFileURL(file).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, offline: true, ...settings });
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() !== address && complaints.push(request.url()));
  await page.goto(address);
  return { page, complaints };
}
