import { shortId } from "../../model/ledger.js";
import type { GraphCommit } from "../../model/patch.js";
import { chunks } from "../../util/collections.js";
import type { BareCopy } from "./bare-copy.js";
import { git } from "./git.js";

const IGNORED_COMMITS = ".git-blame-ignore-revs";
/** Room for 20,000 commits. */
const MOST_LIST_BYTES = 1024 * 1024;

/** The commits that `git rev-list` gives for these options and revisions. */
export async function readGraph(copy: BareCopy, options: string[], revisions: string[]): Promise<GraphCommit[]> {
  const output = await copy.read(
    ["rev-list", "--timestamp", "--parents", "--reverse", ...options, "--stdin"],
    revisions.map((revision) => `${revision}\n`).join(""),
  );
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [seconds, oid = "", ...parents] = line.split(" ");
      return { oid, parents, date: Number(seconds) * 1000 };
    });
}

/** By short id, when .git-blame-ignore-revs first listed each commit along this line. */
export async function readIgnoredCommits(
  copy: BareCopy,
  line: { oid: string; time: number }[],
): Promise<Map<string, number>> {
  const listedAt = new Map<string, number>();
  const versions = await copy.describe(line.map(({ oid }) => `${oid}:${IGNORED_COMMITS}`));
  for (const [index, version] of versions.entries()) {
    if (!version || version.oid === versions[index - 1]?.oid || version.size > MOST_LIST_BYTES) continue;
    const { output } = await copy.attempt(["cat-file", "blob", version.oid]);
    for (const [, oid = ""] of output.matchAll(/^[ \t\uFEFF]*([\da-f]{12,64})\b/gim)) {
      const id = shortId(oid.toLowerCase());
      if (!listedAt.has(id)) listedAt.set(id, line[index]?.time ?? 0);
    }
  }
  return listedAt;
}

/** Those of `paths` that .gitattributes marks as generated or vendored in `commit`. Absent where git cannot tell. */
export async function readGenerated(copy: BareCopy, commit: string, paths: string[]): Promise<Set<string> | undefined> {
  if (paths.length === 0) return new Set();
  const place = { ...copy.withoutDeadline, env: { ...copy.env, GIT_INDEX_FILE: "attributes-index" } };
  const indexed = await git(place, ["read-tree", commit]);
  if (!indexed.ok) return undefined;
  const { ok, output } = await git(
    place,
    ["check-attr", "--cached", "-z", "--stdin", "linguist-generated", "linguist-vendored"],
    paths.map((path) => `${path}\0`).join(""),
  );
  const marked = chunks(output.split("\0"), 3).filter(([, , value]) => value === "set" || value === "true");
  return ok ? new Set(marked.map(([path = ""]) => path)) : undefined;
}
