import { existsSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseRemote } from "../../model/repository-name.js";
import { UserError } from "../../util/errors.js";
import { git, gitLine } from "./git.js";

export interface Clone {
  folder: string;
  /** The folder's own name, for a clone with no remote. */
  label: string;
  remote?: { host: string; repository: string };
  defaultBranch: string;
  /** Each branch's newest commit. The remote's copy wins, since unpushed work has not landed. */
  tips: Map<string, string>;
  /** The commits at which a shallow clone's history is cut. */
  boundary: Set<string>;
}

export async function remoteOf(folder: string): Promise<Clone["remote"]> {
  const remotes = (await gitLine(folder, ["config", "--get-regexp", String.raw`^remote\..*\.url$`]))?.split("\n") ?? [];
  const chosen = remotes.find((line) => line.startsWith("remote.origin.")) ?? remotes[0];
  return parseRemote(chosen?.split(" ")[1] ?? "");
}

export function currentBranch(folder: string): Promise<string | undefined> {
  return gitLine(folder, ["symbolic-ref", "--quiet", "--short", "HEAD"]);
}

export async function openClone(folder: string): Promise<Clone> {
  const paths = await git(folder, ["rev-parse", "--absolute-git-dir", "--git-path", "shallow"]);
  if (!paths.ok)
    throw new UserError(`${folder} is not a git clone (${paths.complaint}). Give --git the folder of one.`);
  const [gitFolder = "", shallowFile = ""] = paths.output.split("\n");
  const [refs, remote, branch, head] = await Promise.all([
    gitLine(folder, [
      "for-each-ref",
      "--format=%(refname) %(objectname) %(symref)",
      "refs/heads",
      "refs/remotes/origin",
    ]),
    remoteOf(folder),
    currentBranch(folder),
    gitLine(folder, ["rev-parse", "--quiet", "--verify", "HEAD^{commit}"]),
  ]);
  const shortName = (ref: string): string => ref.replace(/^refs\/(heads|remotes\/origin)\//, "");
  const entries = refs?.split("\n").map((line) => line.split(" ")) ?? [];
  const tips = new Map(entries.map(([ref = "", oid = ""]) => [shortName(ref), oid]));
  const remoteDefault = entries.find(([ref]) => ref === "refs/remotes/origin/HEAD")?.[2];
  // A bare clone's HEAD is its default branch; a work tree's is whatever its owner is working on.
  const guesses = [
    remoteDefault && shortName(remoteDefault),
    basename(gitFolder) === ".git" ? undefined : branch,
    "main",
    "master",
    branch,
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
    boundary: new Set(existsSync(shallow) ? readFileSync(shallow, "utf8").split("\n").filter(Boolean) : []),
  };
}

/** A file as it is on the default branch. */
export async function readCommittedFile(
  { folder, tips, defaultBranch }: Clone,
  path: string,
): Promise<Buffer | undefined> {
  const { ok, bytes } = await git(folder, ["cat-file", "blob", `${tips.get(defaultBranch)}:${path}`]);
  return ok ? bytes : undefined;
}
