import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { DAY } from "../fake/repository.js";
import { scratch } from "./programs.js";

/** A real git repository whose commits are an hour apart, starting `daysAgo`. */
export function gitRepository(daysAgo = 20) {
  const folder = scratch();
  let clock = Date.now() - daysAgo * DAY;
  const git = (...args) => {
    clock += 3_600_000;
    const date = `${Math.floor(clock / 1000)} +0000`;
    const env = {
      PATH: process.env.PATH,
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_AUTHOR_DATE: date,
      GIT_COMMITTER_DATE: date,
    };
    const identity = ["-c", "user.name=Some Person", "-c", "user.email=person@example.com"];
    return execFileSync("git", [...identity, ...args], { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trim();
  };
  const commit = (message, files = {}, ...flags) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    git("add", "--all");
    git("commit", "--allow-empty", "--message", message, ...flags);
    return git("rev-parse", "HEAD");
  };
  git("init", "--initial-branch=main");
  commit("First commit", { "README.md": "Hello\n" });
  return { folder, git, commit };
}
