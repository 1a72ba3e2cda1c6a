import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../src/commands/index.js";
import { CHECK_WORKFLOW } from "../src/render/answers/workflow-files.js";
import { gitRepository } from "./support/git.js";
import { fixerHistory } from "./support/histories.js";
import { cli, scratch } from "./support/programs.js";
import { world } from "./support/world.js";

describe("init", () => {
  const workflow = (folder, name) => join(folder, ".github", "workflows", `${name}.yml`);

  test("writes at the clone's top, with a minute of the repository's own", async () => {
    const minutes = [];
    for (const name of ["widgets", "gears", "widgets"]) {
      const { folder, git, commit } = gitRepository();
      git("remote", "add", "origin", `https://github.com/acme/${name}.git`);
      commit("Add a folder", { "src/a.ts": "" });
      expect((await cli(["init"], { cwd: join(folder, "src") })).code).toBe(0);
      minutes.push(/cron: "([1-9]|[1-5]\d) 3/.exec(readFileSync(workflow(folder, "agent-outcomes"), "utf8"))[1]);
    }
    expect(minutes[0]).not.toBe(minutes[1]);
    expect(minutes[0]).toBe(minutes[2]);
  });

  test("never overwrites, and can add the check later", async () => {
    const cwd = scratch();
    await cli(["init"], { cwd });
    writeFileSync(workflow(cwd, "agent-outcomes"), "mine");
    expect(await cli(["init"], { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining("already exists") });
    expect((await cli(["init", "--check"], { cwd })).code).toBe(0);
    expect(readFileSync(workflow(cwd, "agent-outcomes"), "utf8")).toBe("mine");
    expect(readFileSync(workflow(cwd, "agent-outcomes-check"), "utf8")).toBe(CHECK_WORKFLOW);
  });
});

describe("in a terminal", () => {
  test.each(COMMANDS)("$name has help with examples that use its own flags", async ({ name }) => {
    const { code, stdout } = await cli([name, "--help"]);
    const [options, examples] = stdout.split("Examples:");
    expect(code).toBe(0);
    expect(examples).toContain(`agent-outcomes ${name}`);
    for (const [flag] of examples.matchAll(/--[\w-]+/g)) expect(options).toContain(`  ${flag} `);
  });

  test.each([
    [["reprot"], "Did you mean report?"],
    [["report", "--window-day", "3"], "Did you mean --window-days?"],
    [["explain"], "missing required argument"],
  ])("%j is exit code 2, with nothing on stdout", async (args, advice) => {
    expect(await cli(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(advice) });
  });

  test.each([40, 60, 80])("the table fits %i columns, keeps its figures and has no colour", async (columns) => {
    const { stdout, log } = await (await world(fixerHistory().repo)).cli(["report", "--dry-run"], {
      env: { COLUMNS: String(columns), NO_COLOR: "1" },
    });
    expect(Math.max(...stdout.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
    for (const figure of ["73%", "13%", "$0.412", "12/1"]) expect(stdout).toContain(figure);
    expect(log).not.toContain("\x1b");
  });

  test("a closed pipe is no failure", async () => {
    const { cli: run } = await world(fixerHistory().repo);
    expect(await run(["workflows"], { closesOutput: true })).toMatchObject({ code: 0, stderr: "" });
  });
});
