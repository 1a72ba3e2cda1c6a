import { subjectOf } from "../classify/references.js";
import type { HistoryCommit, HistoryReader } from "../collect/github/history.js";
import { CursorRefused } from "../github/failures.js";
import type { HistoryGap, Scan } from "../model/ledger.js";
import { digest } from "../util/digest.js";

/** Later than any commit: nothing of this gap has been read. */
const UNREAD = "9999-12-31T00:00:00Z";
/** A page's progress is the newest date among its last so many commits, so that one wrong clock cannot end a scan. */
const DATES_TO_TRUST = 10;

/** Whether a counted branch has lost a commit that it had at the last scan, as a force-push or a deletion makes it. */
export async function wasRewritten(
  reader: HistoryReader,
  state: Scan["branches"],
  tips: Map<string, string>,
): Promise<boolean> {
  const names = new Map([...tips.keys()].map((name) => [digest(name), name]));
  for (const [key, { tip }] of Object.entries(state)) {
    const name = names.get(key);
    if (name === undefined) return true;
    if (tips.get(name) !== tip && (await reader.onBranch(name, [tip])).length === 0) return true;
  }
  return false;
}

/** Reads the counted branches' commits, keeping its place in the ledger as `PullWalk` does. */
export class HistoryWalk {
  /** The gaps that were started again after GitHub refused their cursor. That is tried once a run. */
  private readonly restarted = new Set<HistoryGap>();

  constructor(
    private readonly reader: HistoryReader,
    private readonly state: Scan["branches"],
    private readonly record: (commits: HistoryCommit[]) => void,
  ) {}

  async catchUp(tips: Map<string, string>, horizon: string): Promise<void> {
    for (const [name, tip] of tips) {
      const known = this.state[digest(name)];
      if (known?.tip === tip) continue;
      const gap: HistoryGap = known ? { from: UNREAD, tip, until: known.tip, waiting: [tip] } : { from: UNREAD, tip };
      this.state[digest(name)] = { ...known, tip, gaps: [gap, ...(known?.gaps ?? [])] };
    }
    await this.readGaps(horizon);
  }

  /** Resolves to whether there was anything to read. */
  async readGaps(horizon: string): Promise<boolean> {
    let hasWork = false;
    for (const branch of Object.values(this.state)) {
      for (const gap of branch.gaps.filter(({ from }) => from >= horizon)) {
        hasWork = true;
        const isClosed = await this.close(branch, gap, horizon);
        if (isClosed) branch.gaps = branch.gaps.filter((other) => other !== gap);
      }
    }
    return hasWork;
  }

  /** Reads a gap back to `horizon`. Resolves to whether all of it has now been read. */
  private async close(branch: Scan["branches"][string], gap: HistoryGap, horizon: string): Promise<boolean> {
    const frontier = gap.until ? new Frontier(gap.until, gap.waiting ?? []) : undefined;
    while (gap.from >= horizon) {
      const page = await this.reader.page(gap.tip, gap.after).catch((error: unknown) => {
        if (!(error instanceof CursorRefused) || this.restarted.has(gap)) throw error;
        this.restarted.add(gap);
      });
      if (!page) {
        Object.assign(gap, { from: UNREAD, after: undefined, waiting: gap.until && [gap.tip] });
        return this.close(branch, gap, horizon);
      }
      const { commits, next } = page;
      this.record(frontier ? frontier.newAmong(commits) : commits);
      gap.waiting = frontier?.waiting;
      if (!next && !frontier) branch.began = commits.map(({ at }) => at).sort()[0];
      if (!next || gap.waiting?.length === 0) return true;
      gap.after = next;
      gap.from =
        commits
          .slice(-DATES_TO_TRUST)
          .map(({ at }) => at)
          .sort()
          .at(-1) ?? gap.from;
    }
    return false;
  }
}

/** Finds where new history ends by ancestry, not by date: a commit pushed today may be dated last week. */
class Frontier {
  private readonly seen = new Map<string, HistoryCommit>();
  private readonly old = new Set<string>();
  private readonly followed = new Set<string>();
  private oldEdge: string[];

  constructor(
    lastTip: string,
    public waiting: string[],
  ) {
    this.oldEdge = [lastTip];
  }

  newAmong(commits: HistoryCommit[]): HistoryCommit[] {
    for (const commit of commits) this.seen.set(commit.oid, commit);
    this.oldEdge = this.advance(this.oldEdge, this.old, ({ parents }) => parents);
    // A pull request's own commits are read with it, and may fork from months back.
    const parentsToRead = ({ oid, parents, message }: HistoryCommit): string[] =>
      this.old.has(oid) ? [] : parents.slice(0, /#\d/.test(subjectOf(message)) ? 1 : undefined);
    this.waiting = this.advance(this.waiting, this.followed, parentsToRead).filter(
      (oid) => !this.oldEdge.includes(oid),
    );
    return commits.filter(({ oid }) => !this.old.has(oid));
  }

  /** Follows `edge` through the commits seen so far, and returns the ones that have yet to be seen. */
  private advance(edge: string[], visited: Set<string>, parentsOf: (commit: HistoryCommit) => string[]): string[] {
    const open = new Set(edge);
    for (const oid of open) {
      const commit = this.seen.get(oid);
      if (!commit) continue;
      visited.add(oid);
      for (const parent of parentsOf(commit)) if (!visited.has(parent)) open.add(parent);
    }
    return [...open].filter((oid) => !visited.has(oid));
  }
}
