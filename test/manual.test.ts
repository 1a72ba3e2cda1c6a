import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Ajv } from "ajv";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { yamlExamples } from "../scripts/examples.js";
import { generatedFiles } from "../scripts/generated.js";
import { withHome } from "../scripts/home.js";
import { AGENTS } from "../src/classify/agents/catalogue.js";
import { parseConfig } from "../src/collect/config/parse.js";
import { CHECK_WORKFLOW, nightlyWorkflow } from "../src/render/answers/workflow-files.js";
import { fixerHistory } from "./support/histories.js";
import { world } from "./support/world.js";

const read = (path) => readFileSync(path, "utf8");
const PAGES = globSync(["*.md", "docs/*.md"]).sort();

function problemsWith(name, value) {
  const check = new Ajv({ strict: false }).compile(JSON.parse(read(`schemas/${name}.schema.json`)));
  return check(value) ? [] : check.errors;
}

test.each([...generatedFiles()])("%s is as `npm run generate` writes it", (path, text) => {
  expect(read(path)).toBe(text);
});

describe("the published schemas", () => {
  test("accept what a night writes", async () => {
    const { ledger, summary } = await (await world(fixerHistory().repo)).report();
    expect([...problemsWith("ledger", ledger), ...problemsWith("summary", summary)]).toEqual([]);
  });

  test.each([
    ["ledger", "ledger.json"],
    ["summary", "summary.json"],
    ["config", "agent-outcomes.yml"],
  ])("accept a %s of version 1", (name, file) => {
    expect(problemsWith(name, parse(read(`test/fixtures/v1/${file}`)))).toEqual([]);
  });

  test.each([
    ["config", { branches: "main", trust: "all" }, { branchs: ["main"] }],
    ["config", { corrections: [{ "pull-request": 1, reason: "Why", cost: 2 }] }, { corrections: [{ cost: 2 }] }],
    ["marker", { agent: "fixer", role: "reviewer", other: 1 }, { agent: "fixer", role: "owner" }],
    ["marker", { agent: "fixer", costUsd: 0.41 }, { costUsd: 0.41 }],
  ])("tell a right %s from a wrong one", (name, right, wrong) => {
    expect(problemsWith(name, right)).toEqual([]);
    expect(problemsWith(name, wrong)).not.toEqual([]);
  });
});

describe("the manual", () => {
  test.each(yamlExamples().filter(({ kind }) => kind === "configuration"))(
    "a configuration in $page is valid",
    ({ page, text }) => {
      expect(Object.keys(parseConfig(text, page))).toEqual(expect.arrayContaining(Object.keys(parse(text))));
      expect(problemsWith("config", parse(text))).toEqual([]);
    },
  );

  test("shows the workflows that init writes", () => {
    expect(read("README.md")).toContain(nightlyWorkflow(17));
    expect(read("docs/gating.md")).toContain(CHECK_WORKFLOW);
  });

  test("lists every built-in agent", () => {
    expect(
      AGENTS.map(({ name }) => name).filter((name) => !read("docs/attribution.md").includes(`\`${name}\``)),
    ).toEqual([]);
  });

  test.each(PAGES)("%s names the publisher, and its links lead somewhere", (page) => {
    const anchorsOf = (path) =>
      [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, target, anchor]) => {
      const path = target ? join(dirname(page), target) : page;
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
    expect(read(page)).toBe(withHome(read(page)));
  });
});
