import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { demoHistory } from "../demo/history.js";
import { serveGit } from "./fake/git-server.js";
import { world } from "./support/world.js";

/** Any change to a figure or to the report shows here as a diff. `npx vitest run demo --update` accepts it. */
test("the demo's report and summary", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-06-30T12:00:00Z") });
  onTestFinished(() => vi.useRealTimers());
  const { github, report } = await world(demoHistory());
  serveGit(github);
  const { files, summary } = await report();
  expect(summary.alerts.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "recent-drop nightly-fixes",
    "idle-fee autopilot",
  ]);
  expect(summary.trials).toMatchObject([{ winner: "small-model" }]);
  await expect(files["README.md"].replaceAll(github.origin, "https://github.example")).toMatchFileSnapshot(
    "snapshots/demo-report.md",
  );
  const firstTable = (text) => /^(\|.*\n)+/m.exec(text)[0].replace(/[ -]+/g, " ");
  expect(firstTable(readFileSync("README.md", "utf8").split("<!-- demo -->")[1])).toBe(firstTable(files["README.md"]));
  // The last digits of a logarithm differ between versions of Node.
  const rounded = (_key, value) => (typeof value === "number" ? Number(value.toPrecision(9)) : value);
  await expect(JSON.stringify(JSON.parse(files["summary.json"], rounded), null, 1)).toMatchFileSnapshot(
    "snapshots/demo-summary.json",
  );
});
