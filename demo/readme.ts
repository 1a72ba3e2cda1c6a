import { cpSync, readFileSync, writeFileSync } from "node:fs";

/** Copies the top of the demo's report into the README. Run the demo first. */

const report = readFileSync("demo-report/README.md", "utf8");
const top = report
  .slice(report.indexOf("Covers"), report.indexOf("## Detail"))
  .replace(/^## .*\n\n/gm, "")
  .replaceAll("](charts/", "](docs/demo/");
cpSync("demo-report/charts", "docs/demo", { recursive: true });
writeFileSync(
  "README.md",
  readFileSync("README.md", "utf8").replace(
    /(<!-- demo -->\n).*(<!-- \/demo -->)/s,
    (_all, open, close) => `${open}\n${top}${close}`,
  ),
);
