import { execSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { TOKEN } from "./fake/github.js";
import { gitRepository } from "./support/git.js";
import { fixerHistory } from "./support/histories.js";
import { action, ROOT, scratch } from "./support/programs.js";
import { committed, world } from "./support/world.js";

/** Offline and with an empty cache, so that an install that needs any other package fails. */
function shell(command, cwd) {
  const home = scratch();
  // Windows finds its shell and npm.cmd through the last three.
  const { PATH, PATHEXT, ComSpec, SystemRoot } = process.env;
  const env = { PATH, PATHEXT, ComSpec, SystemRoot, HOME: home, USERPROFILE: home, npm_config_offline: "true" };
  return execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** The files that matter to an install, committed in a repository of their own. */
function published() {
  const repository = gitRepository();
  for (const path of ["package.json", "package-lock.json", "action.yml", "dist", "src", "README.md", "LICENSE"])
    cpSync(join(ROOT, path), join(repository.folder, path), { recursive: true });
  repository.commit("Publish");
  return repository.folder;
}

test.each([
  ["the tarball", (folder) => join(folder, shell("npm pack --silent", folder).trim())],
  ["a git URL", (folder) => `git+${pathToFileURL(folder)}`],
])("the CLI installs from %s, with only what runs, and reports on a clone", (_, sourceIn) => {
  const project = scratch();
  shell(`npm install --allow-git=all --prefix . "${sourceIn(published())}"`, project);
  const installed = join(project, "node_modules", "agent-outcomes");
  expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "agent-outcomes",
  ]);
  expect(readdirSync(installed).sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
  expect(readdirSync(join(installed, "dist", "cli"))).toContain("licenses.txt");

  const clone = gitRepository();
  clone.commit("Fix the parser (#1)\n\nAgent: fixer", { "a.ts": "a\n" });
  expect(shell(`npx agent-outcomes report --git "${clone.folder}"`, project)).toMatch(/^fixer +1 /m);
});

test("the Action runs from a clone with no node_modules", async () => {
  const { repo } = fixerHistory();
  const { github } = await world(repo);
  const { code, log } = await action({ token: TOKEN }, { env: github.env, root: published() });
  expect(code, log).toBe(0);
  expect(committed(repo).agent("fixer")).toMatchObject({ merged: 8, reverted: 1 });
});
