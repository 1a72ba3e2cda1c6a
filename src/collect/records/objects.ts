import { LIMITS } from "../../model/limits.js";
import { present, unique } from "../../util/collections.js";
import type { BareCopy } from "../clone/bare-copy.js";
import { type BlobStart, heldOf, readBlobs } from "../clone/blobs.js";
import { type Clone, readRefs } from "../clone/clone.js";
import { type Extent, type Remote, tryFetch } from "../clone/fetch.js";

/** A clone is read where it is, and a remote is fetched. */
export type Origin = { clone: Clone; remote?: undefined } | { remote: Remote; clone?: undefined };

export interface TreeFile {
  path: string;
  oid: string;
}

const LISTED = /^:\d+ 100\d+ \w+ (\w+) A\t(.*)$/;

/**
 * Reads git objects from a clone or a remote. From a remote, trees come with their commits and blobs only on demand.
 */
export class Objects {
  constructor(
    readonly copy: BareCopy,
    private readonly origin: Origin,
  ) {}

  /** The commit of each of these refs that exists. In a clone a branch may have two: its remote's, and its own. */
  async refs(names: string[]): Promise<Map<string, string[]>> {
    const { clone } = this.origin;
    // Fetch by wildcard, because git fails on an exact ref that does not exist.
    await this.fetch(
      names.map((name) => `+${name}*:${name}*`),
      { depth: 1 },
    );
    const refs = await readRefs(clone?.history ?? this.copy, unique(names.map((name) => name.split("/", 3).join("/"))));
    this.copy.checkTime();
    const tipsOf = (name: string): string[] =>
      unique(present([clone?.tips.get(name.replace("refs/heads/", "")), refs.get(name)]));
    return new Map(names.map((name) => [name, tipsOf(name)]));
  }

  /** Fetches these commits and their parents, with their trees. Does nothing for a clone. */
  async commits(oids: string[]): Promise<void> {
    await this.fetch(unique(oids), { depth: 2 });
  }

  /** The files that match `patterns` in each of these trees, by any name that git reads. Absent where there is none. */
  async filesIn(names: string[], patterns: string[] = []): Promise<(TreeFile[] | undefined)[]> {
    if (names.length === 0) return [];
    const { copy } = this;
    const trees = (await copy.describe(names)).map((tree) => tree?.oid);
    const empty = (await copy.read(["hash-object", "-t", "tree", "--stdin"])).trim();
    const pairs = unique(present(trees)).map((tree) => `${empty} ${tree}\n`);
    const output = await copy.read(["diff-tree", "--stdin", "-r", "--raw", "--", ...patterns], pairs.join(""));
    const byTree = new Map<string | undefined, TreeFile[]>();
    let files: TreeFile[] = [];
    for (const line of output.split("\n")) {
      const [, oid, path] = LISTED.exec(line) ?? [];
      if (oid && path) files.push({ path, oid });
      else if (line.startsWith(empty)) {
        files = [];
        byTree.set(line.split(" ")[1], files);
      }
    }
    return trees.map((tree) => byTree.get(tree));
  }

  /** The blobs that exist. For one over the size limit, `bytes` holds only its start. */
  async *blobs(oids: string[]): AsyncGenerator<BlobStart> {
    const wanted = unique(oids);
    if (this.origin.remote) {
      const held = await heldOf(this.copy, wanted);
      await this.fetch(
        wanted.filter((oid) => !held.has(oid)),
        {},
      );
    }
    yield* readBlobs(this.copy, wanted, LIMITS.recordBytes);
    this.copy.checkTime();
  }

  private async fetch(sources: string[], extent: Extent): Promise<void> {
    const { remote } = this.origin;
    if (!remote || sources.length === 0) return;
    const failure = await tryFetch(this.copy, remote, sources, { ...extent, withoutBlobs: true });
    if (failure) throw failure;
  }
}

/** A blob's text, or undefined if it was truncated at the size limit. */
export function textOf({ size, bytes }: BlobStart): string | undefined {
  return size === bytes.length ? new TextDecoder().decode(bytes) : undefined;
}
