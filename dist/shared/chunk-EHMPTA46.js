import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  parseRemote
} from "./chunk-KPEDXU6C.js";
import {
  UserError
} from "./chunk-6KE5KV7M.js";

// src/collect/clone/git.ts
import { spawn } from "node:child_process";
import { buffer, text } from "node:stream/consumers";
var SETTINGS = [
  "protocol.allow=never",
  "log.showSignature=false",
  "log.mailmap=false",
  "i18n.logOutputEncoding=UTF-8",
  "diff.relative=false"
];
async function git(folder, args, input = "") {
  const child = spawn("git", ["-C", folder, ...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
    env: { ...process.env, GIT_NO_LAZY_FETCH: "1", GIT_TERMINAL_PROMPT: "0", GIT_FLUSH: "0", LC_ALL: "C" },
    windowsHide: true
  });
  const exit = new Promise((resolve2, reject) => {
    child.on("close", resolve2);
    child.on("error", () => reject(new UserError("git could not be started. Install it, or put it on the PATH.")));
  });
  child.stdin.on("error", () => {
  }).end(input);
  const [code, bytes, errors] = await Promise.all([exit, buffer(child.stdout), text(child.stderr)]);
  return {
    ok: code === 0,
    output: bytes.toString(),
    bytes,
    complaint: errors.split("\n")[0]?.replace(/^fatal: /, "") ?? ""
  };
}
async function gitLine(folder, args) {
  const { ok, output } = await git(folder, args);
  return ok && output.trim() || void 0;
}

// src/collect/clone/clone.ts
import { existsSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
async function remoteOf(folder) {
  const remotes = (await gitLine(folder, ["config", "--get-regexp", String.raw`^remote\..*\.url$`]))?.split("\n") ?? [];
  const chosen = remotes.find((line) => line.startsWith("remote.origin.")) ?? remotes[0];
  return parseRemote(chosen?.split(" ")[1] ?? "");
}
function currentBranch(folder) {
  return gitLine(folder, ["symbolic-ref", "--quiet", "--short", "HEAD"]);
}
async function openClone(folder) {
  const paths = await git(folder, ["rev-parse", "--absolute-git-dir", "--git-path", "shallow"]);
  if (!paths.ok)
    throw new UserError(`${folder} is not a git clone (${paths.complaint}). Give --git the folder of one.`);
  const [gitFolder = "", shallowFile = ""] = paths.output.split("\n");
  const [refs, remote, branch, head] = await Promise.all([
    gitLine(folder, [
      "for-each-ref",
      "--format=%(refname) %(objectname) %(symref)",
      "refs/heads",
      "refs/remotes/origin"
    ]),
    remoteOf(folder),
    currentBranch(folder),
    gitLine(folder, ["rev-parse", "--quiet", "--verify", "HEAD^{commit}"])
  ]);
  const shortName = (ref) => ref.replace(/^refs\/(heads|remotes\/origin)\//, "");
  const entries = refs?.split("\n").map((line) => line.split(" ")) ?? [];
  const tips = new Map(entries.map(([ref = "", oid = ""]) => [shortName(ref), oid]));
  const remoteDefault = entries.find(([ref]) => ref === "refs/remotes/origin/HEAD")?.[2];
  const guesses = [
    remoteDefault && shortName(remoteDefault),
    basename(gitFolder) === ".git" ? void 0 : branch,
    "main",
    "master",
    branch
  ];
  const defaultBranch = guesses.find((name) => name && tips.has(name)) ?? "HEAD";
  if (defaultBranch === "HEAD") {
    if (!head) throw new UserError(`${folder} has no commits yet. Give --git a clone with history.`);
    tips.set("HEAD", head);
  }
  const shallow = resolve(folder, shallowFile);
  return {
    folder,
    label: basename(gitFolder.replace(/[\\/]?\.git$/, "")),
    remote,
    defaultBranch,
    tips,
    boundary: new Set(existsSync(shallow) ? readFileSync(shallow, "utf8").split("\n").filter(Boolean) : [])
  };
}
async function readCommittedFile({ folder, tips, defaultBranch }, path) {
  const { ok, bytes } = await git(folder, ["cat-file", "blob", `${tips.get(defaultBranch)}:${path}`]);
  return ok ? bytes : void 0;
}

export {
  git,
  gitLine,
  remoteOf,
  currentBranch,
  openClone,
  readCommittedFile
};
