import { existsSync, realpathSync } from "node:fs";
import { posix } from "node:path";
import { sameRepository } from "../../model/repository-name.js";
import { ascending, present, unique } from "../../util/collections.js";
import { withSlashes } from "../logs/edits.js";
import type { Place } from "../logs/usage.js";
import type { Clone } from "./clone.js";
import { git, gitLine } from "./git.js";

/** `maybe` is a deleted folder whose name suggests one of our worktrees. `other` is inside another repository. */
type FolderOwner = "ours" | "maybe" | "other" | "nobody's";

/** The folders in which a clone is or was checked out. Paths have forward slashes. */
export class Checkouts {
  private readonly realPaths = new Map<string, string>();
  private readonly owners = new Map<string, FolderOwner>();

  private constructor(
    readonly roots: string[],
    private readonly label: string,
    private readonly names: string[],
  ) {}

  /** `names` are the repository's, as `owner/name`. */
  static async of(clones: Clone[], names: string[]): Promise<Checkouts> {
    const lists = await Promise.all(clones.map(({ folder }) => git(folder, ["worktree", "list", "--porcelain"])));
    const listed = lists.flatMap(({ output }) => [...output.matchAll(/^worktree (.+)/gm)].map(([, path = ""]) => path));
    const checkouts = new Checkouts([], clones[0]?.label.toLowerCase() ?? "", names);
    // For a submodule, that list names its git folder and not its files.
    const tops = await Promise.all(clones.map(({ folder }) => gitLine(folder, ["rev-parse", "--show-toplevel"])));
    checkouts.roots.push(...unique([...listed, ...present(tops)].map((root) => checkouts.real(withSlashes(root)))));
    checkouts.roots.sort(ascending(({ length }) => -length));
    return checkouts;
  }

  whose({ folder, repository }: Place): FolderOwner {
    const key = `${repository} ${folder}`;
    const whose = this.owners.get(key) ?? this.findOwner(folder && this.real(withSlashes(folder)), repository);
    this.owners.set(key, whose);
    return whose;
  }

  /**
   * A file's possible paths relative to the repository, likeliest first. The root of a deleted worktree is unknown, so
   * each of the session's `folders` and their ancestors is a candidate.
   */
  namesOf(path: string, folders: string[]): { name: string; isInside: boolean }[] {
    const file = posix.join(this.real(posix.dirname(path)), posix.basename(path));
    const root = this.whose({ folder: posix.dirname(file) }) === "ours" && this.rootOf(file);
    const removed = folders.map((folder) => this.real(withSlashes(folder))).filter((folder) => !existsSync(folder));
    const tops = unique(removed.flatMap(upwardsFrom)).filter((top) => isBelow(file, top) && !existsSync(top));
    return [...(root ? [root] : []), ...tops.sort(ascending(({ length }) => length))].map((top) => ({
      name: file.slice(top.length + 1),
      isInside: top === root || removed.includes(top),
    }));
  }

  private findOwner(folder: string | undefined, repository: string | undefined): FolderOwner {
    const isNamed = this.names.some((name) => sameRepository(name, repository ?? ""));
    if (!folder) return isNamed ? "ours" : "nobody's";
    const [root, around] = [this.rootOf(folder), this.repositoryAround(folder)];
    // A submodule, or another clone, may lie inside this one.
    if (root) return around && around.length > root.length ? "other" : "ours";
    if (existsSync(folder)) return around ? "other" : "nobody's";
    if (repository) return isNamed ? "ours" : "other";
    return folder.toLowerCase().includes(this.label) ? "maybe" : "nobody's";
  }

  private rootOf(path: string): string | undefined {
    return this.roots.find((root) => path === root || isBelow(path, root));
  }

  private repositoryAround(folder: string): string | undefined {
    return upwardsFrom(folder).find((one) => existsSync(posix.join(one, ".git")));
  }

  /** Resolves symbolic links in the part of the path that still exists. */
  private real(path: string): string {
    const parent = posix.dirname(path);
    const real =
      this.realPaths.get(path) ??
      (parent === path || parent === "."
        ? path
        : existsSync(path)
          ? withSlashes(realpathSync.native(path))
          : posix.join(this.real(parent), posix.basename(path)));
    this.realPaths.set(path, real);
    return real;
  }
}

function isBelow(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}

function upwardsFrom(folder: string): string[] {
  const parent = posix.dirname(folder);
  return parent === folder ? [folder] : [folder, ...upwardsFrom(parent)];
}
