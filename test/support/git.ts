import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { DAY } from "../fake/repository.js";
import { scratch } from "./programs.js";

/** `count` different lines of code, named after `name`. */
export function code(name, count, from = 0) {
  return Array.from({ length: count }, (_, index) => `export const ${name}${from + index} = load("${name}");\n`).join(
    "",
  );
}

/** A real git repository whose commits are an hour apart, starting `daysAgo`. `flags` go to `git init`. */
export function gitRepository(daysAgo = 20, ...flags) {
  const folder = scratch();
  let clock = Date.now() - daysAgo * DAY;
  const git = (...args) => {
    clock += 3_600_000;
    const date = `${Math.floor(clock / 1000)} +0000`;
    const env = {
      PATH: process.env.PATH,
      GIT_CONFIG_GLOBAL: "/dev/null",
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_AUTHOR_DATE: date,
      GIT_COMMITTER_DATE: date,
    };
    const identity = ["-c", "user.name=Some Person", "-c", "user.email=person@example.com"];
    return execFileSync("git", [...identity, ...args], { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trim();
  };
  /** `files` gives each path its new text, or null to delete it. */
  const commit = (message, files = {}, ...flags) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      if (text === null) rmSync(join(folder, path));
      else writeFileSync(join(folder, path), text);
    }
    git("add", "--all");
    git("commit", "--allow-empty", "--message", message, ...flags);
    return git("rev-parse", "HEAD");
  };
  /** Sets the clock to this many days ago. */
  const goTo = (days) => {
    clock = Date.now() - days * DAY;
  };
  const clone = (...options) => {
    const copy = join(scratch(), "copy");
    git("clone", ...options, pathToFileURL(folder).href, copy);
    return copy;
  };
  git("init", "--initial-branch=main", ...flags);
  commit("First commit", { "README.md": "Hello\n" });
  return { folder, git, commit, goTo, clone };
}
