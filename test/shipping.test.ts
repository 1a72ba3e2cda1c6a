import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { withHome } from "../scripts/home.js";
import { HOME, homeIn } from "../src/model/product.js";
import { action, ROOT, scratch } from "./support/programs.js";

test.each([
  "acme/tally.js",
  "github:acme/tally.js",
  "https://github.com/acme/tally.js/",
  "git@github.com:acme/tally.js.git",
  { url: "git+https://github.com/acme/tally.js.git" },
])("the product's home is read from %j", (field) => {
  expect(homeIn(field)).toBe("acme/tally.js");
});

test("a home elsewhere is refused", () => {
  expect(() => homeIn("https://example.com/acme/tally")).toThrow("github:owner/name");
});

test("a new home reaches every page, and leaves other actions alone", () => {
  const pages = globSync(["*.md", "docs/*.md"]).map((path) => readFileSync(path, "utf8"));
  const moved = withHome(pages.join("\n"), "acme/tally");
  expect(moved).not.toContain(HOME);
  for (const text of ["uses: acme/tally@v1", "github:acme/tally`", "uses: anthropics/"]) expect(moved).toContain(text);
});

test("the Action links to the copy that runs", async () => {
  const env = { GITHUB_ACTION_REPOSITORY: "acme/tally", GITHUB_ACTION_REF: "trunk" };
  expect((await action({ "no-such-input": 1 }, { env })).log).toContain("github.com/acme/tally/blob/trunk/docs/");
});

test("the project's workflows pin every action by commit", () => {
  const used = globSync(".github/workflows/*.yml").flatMap((path) =>
    readFileSync(path, "utf8").match(/(?<=\buses: )\S+/g),
  );
  expect([...new Set(used.filter((name) => !/@[0-9a-f]{40}$/.test(name)))]).toEqual(["./"]);
});

test("a release has notes only once the changelog is closed", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "package.json"), '{ "version": "1.1.0" }');
  writeFileSync(join(cwd, "CHANGELOG.md"), "# Changelog\n\n## Unreleased\n\n- New\n\n## 1.0.0\n\n- Old\n");
  const script = [join(ROOT, "node_modules/tsx/dist/cli.mjs"), join(ROOT, "scripts/changelog.ts")];
  const results = ["notes", "close", "notes"].map((step) => {
    const { status, stdout } = spawnSync(process.execPath, [...script, step], { cwd, encoding: "utf8" });
    return `${status} ${stdout}`.trim();
  });
  expect(results).toEqual(["1", "0", "0 - New"]);
});
