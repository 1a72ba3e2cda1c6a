import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { USUAL_DEFAULTS } from "../../model/branches.js";
import { CONFIG_PATH } from "../../model/config.js";
import { parseRemote } from "../../model/repository-name.js";
import { UserError } from "../../util/errors.js";
import { type GitPlace, git, gitLine, gitSettings } from "./git.js";

export interface Clone {
  folder: string;
  /** Runs git on the history alone, whatever is checked out or staged. */
  history: GitPlace;
  /** The folder that holds `objects` and `shallow`, which linked worktrees share. */
  gitFolder: string;
  /** A name taken from the remote's path or the clone's folder, for a clone with no remote on a server. */
  label: string;
  remote?: { host: string; repository: string };
  defaultBranch: string;
  /** Each branch's newest commit. The remote's copy wins, since unpushed work has not landed. */
  tips: Map<string, string>;
  /** The commits at which a shallow clone's history is cut. */
  boundary: Set<string>;
  /** The commits whose changed lines were asked for, and that git could not compare, as in a clone without blobs. */
  unreadable: Set<string>;
  /** Set for a partial clone that omits all blobs, not only the large ones. */
  isBlobless: boolean;
}

type Settings = Map<string, string>;

const DEFAULT_GUESSES = [...USUAL_DEFAULTS, "trunk", "develop"];
/** Folders that hold a repository without being named after it. */
const NAMELESS = /^(?:\.?(?:git|bare|repo)|repository|mirror|\.{0,2})$/i;

async function readSettings(place: string | GitPlace): Promise<Settings> {
  const keys = String.raw`^(remote\..*\.(url|mirror|partialclonefilter)|branch\..*\.remote)$`;

  const settings: Settings = new Map();
  for (const [key, value] of await gitSettings(place, ["--get-regexp", keys])) {
    // A remote fetches from the first of its addresses.
    if (!settings.has(key)) settings.set(key, value);
  }
  return settings;
}

function chooseRemote(settings: Settings, preferred: (string | undefined)[] = []): string {
  const names = [...settings.keys()].flatMap((key) => /^remote\.(.*)\.url$/.exec(key)?.[1] ?? []);
  return [...preferred, "origin", "upstream", ...names].find((name) => name && names.includes(name)) ?? "origin";
}

export async function remoteOf(folder: string): Promise<Clone["remote"]> {
  const settings = await readSettings(folder);
  return parseRemote(settings.get(`remote.${chooseRemote(settings)}.url`) ?? "");
}

export async function currentBranch(place: string | GitPlace): Promise<string | undefined> {
  return (await gitLine(place, ["symbolic-ref", "--quiet", "HEAD"]))?.replace(/^refs\/heads\//, "");
}

export async function openClone(folder: string): Promise<Clone> {
  const found = await git(folder, ["rev-parse", "--git-common-dir"]);
  if (!found.ok)
    throw new UserError(`${folder} is not a git clone (${found.complaint}). Give --git the folder of one.`);
  // Git's answer is relative to the folder's real path, so resolve symbolic links first.
  const gitFolder = resolve(realpathSync(folder), found.output.replace(/\r?\n$/, ""));
  const history = {
    folder: gitFolder,
    env: { GIT_DIR: ".", GIT_WORK_TREE: ".", GIT_INDEX_FILE: join(gitFolder, "no-index") },
  };
  const [settings, bare, ownHead, branch, head] = await Promise.all([
    readSettings(history),
    gitLine(history, ["config", "--bool", "core.bare"]),
    currentBranch(history),
    currentBranch(folder),
    gitLine(folder, ["rev-parse", "--quiet", "--verify", "HEAD^{commit}"]),
  ]);
  const remote = chooseRemote(
    settings,
    DEFAULT_GUESSES.map((name) => settings.get(`branch.${name}.remote`)),
  );
  // A mirror's own branches are the fresh ones. Any under refs/remotes were copied from its source.
  const isMirror = settings.get(`remote.${remote}.mirror`) === "true";
  const { tips, remoteDefault } = await readBranches(history, isMirror ? undefined : remote);
  // A bare clone's HEAD is its default branch; a work tree's is whatever its owner is working on.
  const guesses = [remoteDefault, bare === "false" ? undefined : ownHead, ...DEFAULT_GUESSES, ownHead, branch];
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
    unreadable: new Set(),
    isBlobless: /blob:none|tree:/.test(settings.get(`remote.${remote}.partialclonefilter`) ?? ""),
  };
}

async function readBranches(
  history: GitPlace,
  remote: string | undefined,
): Promise<{ tips: Map<string, string>; remoteDefault?: string }> {
  const prefixes = remote ? ["refs/heads/", `refs/remotes/${remote}/`] : ["refs/heads/"];
  const shortName = (ref: string): string => ref.slice(prefixes.find((prefix) => ref.startsWith(prefix))?.length);
  const refs = await gitLine(history, ["for-each-ref", "--format=%(refname) %(objectname) %(symref)", ...prefixes]);
  const entries = refs?.split("\n").map((line) => line.split(" ")) ?? [];
  const remoteDefault = entries.find(([ref]) => ref === `refs/remotes/${remote}/HEAD`)?.[2];
  return {
    tips: new Map(entries.map(([ref = "", oid = ""]) => [shortName(ref), oid])),
    remoteDefault: remoteDefault && shortName(remoteDefault),
  };
}

/** The last part of a path or an address that names something. What follows `?` or precedes `@` may be a secret. */
function nameIn(place: string): string | undefined {
  return place
    .replace(/^\w+:\/\/[^/]*|\?.*/g, "")
    .split(/[\\/:]/)
    .map((part) => part.replace(/(?<=.)\.git$/, ""))
    .findLast((part) => !NAMELESS.test(part));
}

export function readBoundary(gitFolder: string): Set<string> {
  const shallow = join(gitFolder, "shallow");
  return new Set(existsSync(shallow) ? readFileSync(shallow, "utf8").split("\n").filter(Boolean) : []);
}

/** The commit of each ref that starts with one of `prefixes`, by the ref's whole name. */
export async function readRefs(place: GitPlace, prefixes: string[]): Promise<Map<string, string>> {
  const refs = await gitLine(place, ["for-each-ref", "--format=%(refname) %(objectname)", ...prefixes]);
  return new Map(refs?.split("\n").map((line) => line.split(" ") as [string, string]));
}

/**
 * Reads a file from a branch. Undefined if the branch has no such file. Throws if a partial clone lacks its content.
 */
export async function readCommittedFile(
  clone: Clone,
  path: string,
  branch = clone.defaultBranch,
): Promise<Buffer | undefined> {
  const { folder, history, tips } = clone;
  const tip = tips.get(branch);
  if (!tip) return undefined;
  const listed = await git(history, ["ls-tree", "--full-tree", tip, "--", path]);
  if (listed.ok && !listed.output) return undefined;
  const { ok, bytes } = await git(history, ["cat-file", "blob", `${tip}:${path}`]);
  if (ok) return bytes;
  const otherwise = path === CONFIG_PATH ? ", or give --config a copy" : "";
  throw new UserError(
    `${path} cannot be read from ${folder}, which is a partial or damaged clone. Get it with "git show ${tip.slice(0, 12)}:${path}" there${otherwise}.`,
  );
}
