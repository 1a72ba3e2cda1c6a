import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  CONFIG_PATH
} from "./chunk-CJT7ERQ3.js";
import {
  parseRemote
} from "./chunk-5PSXJDA7.js";
import {
  UserError
} from "./chunk-ACDDX23C.js";

// src/collect/clone/git.ts
import { spawn } from "node:child_process";
import { buffer } from "node:stream/consumers";
var NULL_DEVICE = "/dev/null";
var SETTINGS = [
  "protocol.allow=never",
  "log.showSignature=false",
  "log.mailmap=false",
  "i18n.logOutputEncoding=UTF-8",
  "diff.relative=false",
  "core.fsmonitor=false",
  `core.attributesFile=${NULL_DEVICE}`,
  "advice.graftFileDeprecated=false"
];
var VARIABLES = {
  GIT_ALLOW_PROTOCOL: "none",
  GIT_NO_LAZY_FETCH: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_GRAFT_FILE: NULL_DEVICE,
  GIT_ATTR_NOSYSTEM: "1",
  GIT_TERMINAL_PROMPT: "0",
  GIT_FLUSH: "0",
  LC_ALL: "C"
};
var INHERITED = /^GIT_(?:EXEC_PATH|CONFIG_\w+|CEILING_DIRECTORIES|DISCOVERY_ACROSS_FILESYSTEM|(?:PROXY_)?SSL_\w+|HTTP_PROXY_\w+)$/i;
var MOST_COMPLAINT = 4096;
var NoGit = class extends UserError {
  constructor() {
    super("git could not be started. Install it, or put it on the PATH.");
  }
};
function startGit(place, args, input = "") {
  const { folder, env, signal } = typeof place === "string" ? { folder: place } : place;
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name) || INHERITED.test(name));
  const hasGroup = signal !== void 0 && process.platform !== "win32";
  const child = spawn("git", ["-C", folder, ...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
    env: { ...Object.fromEntries(inherited), ...VARIABLES, ...env },
    detached: hasGroup,
    windowsHide: true
  });
  const stop = () => {
    if (child.pid === void 0 || child.exitCode !== null || child.signalCode !== null) return;
    try {
      process.kill(hasGroup ? -child.pid : child.pid, "SIGKILL");
    } catch {
    }
    child.stderr.destroy();
  };
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    errors = (errors + text).slice(0, MOST_COMPLAINT);
  });
  const exit = new Promise((resolve2, reject) => {
    child.on("error", () => reject(new NoGit()));
    child.on("close", (code) => {
      signal?.removeEventListener("abort", stop);
      resolve2({
        ok: code === 0,
        code: code ?? void 0,
        complaint: errors.split("\n")[0]?.replace(/^fatal: /, "") ?? "",
        errors
      });
    });
  });
  exit.catch(() => {
  });
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  child.stdin.on("error", () => {
  }).end(input);
  return { stdout: child.stdout, exit, stop };
}
async function git(place, args, input = "") {
  const running = startGit(place, args, input);
  const [exit, bytes] = await Promise.all([running.exit, buffer(running.stdout)]);
  return { ...exit, output: bytes.toString(), bytes };
}
async function gitLine(place, args) {
  const { ok, output } = await git(place, args);
  return ok && output.trim() || void 0;
}
async function* fieldsOf(stdout) {
  let begun = [];
  for await (const chunk of stdout) {
    const fields = [];
    let start = 0;
    for (let end = chunk.indexOf(0); end >= 0; end = chunk.indexOf(0, start)) {
      const last = chunk.subarray(start, end);
      fields.push((begun.length > 0 ? Buffer.concat([...begun, last]) : last).toString());
      begun = [];
      start = end + 1;
    }
    begun.push(chunk.subarray(start));
    yield fields;
  }
  yield [Buffer.concat(begun).toString()];
}
async function gitSettings(place, query) {
  const { output } = await git(place, ["config", "--null", ...query]);
  return output.split("\0").map((entry) => {
    const [key = "", value = "true"] = entry.split("\n");
    return [key, value];
  });
}

// src/collect/clone/clone.ts
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";

// src/model/branches.ts
var USUAL_DEFAULTS = ["main", "master"];
var LONG_LIVED_BRANCHES = [
  ...USUAL_DEFAULTS,
  "dev",
  "devel",
  "develop",
  "development",
  "next",
  "staging",
  "stage",
  "beta",
  "canary",
  "integration"
];

// src/collect/clone/clone.ts
var DEFAULT_GUESSES = [...USUAL_DEFAULTS, "trunk", "develop"];
var NAMELESS = /^(?:\.?(?:git|bare|repo)|repository|mirror|\.{0,2})$/i;
async function readSettings(place) {
  const keys = String.raw`^(remote\..*\.(url|mirror|partialclonefilter)|branch\..*\.remote)$`;
  const settings = /* @__PURE__ */ new Map();
  for (const [key, value] of await gitSettings(place, ["--get-regexp", keys])) {
    if (!settings.has(key)) settings.set(key, value);
  }
  return settings;
}
function chooseRemote(settings, preferred = []) {
  const names = [...settings.keys()].flatMap((key) => /^remote\.(.*)\.url$/.exec(key)?.[1] ?? []);
  return [...preferred, "origin", "upstream", ...names].find((name) => name && names.includes(name)) ?? "origin";
}
async function remoteOf(folder) {
  const settings = await readSettings(folder);
  return parseRemote(settings.get(`remote.${chooseRemote(settings)}.url`) ?? "");
}
async function currentBranch(place) {
  return (await gitLine(place, ["symbolic-ref", "--quiet", "HEAD"]))?.replace(/^refs\/heads\//, "");
}
async function openClone(folder) {
  const found = await git(folder, ["rev-parse", "--git-common-dir"]);
  if (!found.ok)
    throw new UserError(`${folder} is not a git clone (${found.complaint}). Give --git the folder of one.`);
  const gitFolder = resolve(realpathSync(folder), found.output.replace(/\r?\n$/, ""));
  const history = {
    folder: gitFolder,
    env: { GIT_DIR: ".", GIT_WORK_TREE: ".", GIT_INDEX_FILE: join(gitFolder, "no-index") }
  };
  const [settings, bare, ownHead, branch, head] = await Promise.all([
    readSettings(history),
    gitLine(history, ["config", "--bool", "core.bare"]),
    currentBranch(history),
    currentBranch(folder),
    gitLine(folder, ["rev-parse", "--quiet", "--verify", "HEAD^{commit}"])
  ]);
  const remote = chooseRemote(
    settings,
    DEFAULT_GUESSES.map((name) => settings.get(`branch.${name}.remote`))
  );
  const isMirror = settings.get(`remote.${remote}.mirror`) === "true";
  const { tips, remoteDefault } = await readBranches(history, isMirror ? void 0 : remote);
  const guesses = [remoteDefault, bare === "false" ? void 0 : ownHead, ...DEFAULT_GUESSES, ownHead, branch];
  const defaultBranch = guesses.find((name) => name && tips.has(name)) ?? "HEAD";
  if (defaultBranch === "HEAD") {
    if (!head) throw new UserError(`${folder} has no commits yet. Give --git a clone with history.`);
    tips.set("HEAD", head);
  }
  const url = settings.get(`remote.${remote}.url`) ?? "";
  return {
    folder,
    history,
    gitFolder,
    label: nameIn(url) ?? nameIn(gitFolder) ?? "repository",
    remote: parseRemote(url),
    defaultBranch,
    tips,
    boundary: readBoundary(gitFolder),
    unreadable: /* @__PURE__ */ new Set(),
    isBlobless: /blob:none|tree:/.test(settings.get(`remote.${remote}.partialclonefilter`) ?? "")
  };
}
async function readBranches(history, remote) {
  const prefixes = remote ? ["refs/heads/", `refs/remotes/${remote}/`] : ["refs/heads/"];
  const shortName = (ref) => ref.slice(prefixes.find((prefix) => ref.startsWith(prefix))?.length);
  const refs = await gitLine(history, ["for-each-ref", "--format=%(refname) %(objectname) %(symref)", ...prefixes]);
  const entries = refs?.split("\n").map((line) => line.split(" ")) ?? [];
  const remoteDefault = entries.find(([ref]) => ref === `refs/remotes/${remote}/HEAD`)?.[2];
  return {
    tips: new Map(entries.map(([ref = "", oid = ""]) => [shortName(ref), oid])),
    remoteDefault: remoteDefault && shortName(remoteDefault)
  };
}
function nameIn(place) {
  return place.replace(/^\w+:\/\/[^/]*|\?.*/g, "").split(/[\\/:]/).map((part) => part.replace(/(?<=.)\.git$/, "")).findLast((part) => !NAMELESS.test(part));
}
function readBoundary(gitFolder) {
  const shallow = join(gitFolder, "shallow");
  return new Set(existsSync(shallow) ? readFileSync(shallow, "utf8").split("\n").filter(Boolean) : []);
}
async function readRefs(place, prefixes) {
  const refs = await gitLine(place, ["for-each-ref", "--format=%(refname) %(objectname)", ...prefixes]);
  return new Map(refs?.split("\n").map((line) => line.split(" ")));
}
async function readCommittedFile(clone, path, branch = clone.defaultBranch) {
  const { folder, history, tips } = clone;
  const tip = tips.get(branch);
  if (!tip) return void 0;
  const listed = await git(history, ["ls-tree", "--full-tree", tip, "--", path]);
  if (listed.ok && !listed.output) return void 0;
  const { ok, bytes } = await git(history, ["cat-file", "blob", `${tip}:${path}`]);
  if (ok) return bytes;
  const otherwise = path === CONFIG_PATH ? ", or give --config a copy" : "";
  throw new UserError(
    `${path} cannot be read from ${folder}, which is a partial or damaged clone. Get it with "git show ${tip.slice(0, 12)}:${path}" there${otherwise}.`
  );
}

export {
  NULL_DEVICE,
  NoGit,
  startGit,
  git,
  gitLine,
  fieldsOf,
  gitSettings,
  USUAL_DEFAULTS,
  LONG_LIVED_BRANCHES,
  remoteOf,
  currentBranch,
  openClone,
  readBoundary,
  readRefs,
  readCommittedFile
};
