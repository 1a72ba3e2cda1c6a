import { readClaudeCommits } from "../../collect/spend/pulls.js";
import { Joiner } from "../../ledger/join.js";
import { joinIds, type Row } from "../../model/ledger.js";
import { targetOf } from "../../model/run.js";
import type { StoredRun, StoredSession } from "../../model/spending.js";
import { isByInsider } from "../../model/trust.js";
import { defined, nonEmpty, present, unique } from "../../util/collections.js";
import type { SourceScan } from "./reader.js";

/**
 * Adds the agent's commits to stored sessions. A session is an author only if it pushed, and commits outside every
 * session show that a run is missing.
 */
export class AgentCommits {
  private readonly joiner: Joiner;

  constructor(private readonly scan: SourceScan) {
    this.joiner = new Joiner(scan.ledger.rows.values());
  }

  /** Whether a pull request of the run has been opened or changed since its commits were read. */
  areOutdatedIn({ sessions }: StoredRun): boolean {
    return sessions.some((session) => {
      const row = this.rowOf(session);
      return row && isByInsider(row) && row.at >= this.scan.window.start && row.at !== session.commitsAsOf;
    });
  }

  /** Stores the runs, each with the commits of its pull request. */
  async keep(runs: Omit<StoredRun, "source">[]): Promise<void> {
    const { client, ledger, keep } = this.scan;
    const numbers = present(runs.flatMap(({ sessions }) => sessions.map((session) => this.numberOf(session))));
    const commits = await readClaudeCommits(client, ledger.repository, unique(numbers));
    const withCommits = (session: StoredSession): StoredSession => {
      const all = commits.get(this.numberOf(session) ?? 0) ?? [];
      const own = all.filter(({ at }) => session.at <= at && at <= (session.endedAt ?? ""));
      // The run that made a branch made its first commit, whenever that was rebased or pushed.
      const others = all.slice(session.relation === "opened" ? 1 : 0).filter((commit) => !own.includes(commit));
      return defined({
        ...session,
        pushed: session.pushed ?? joinIds(own.map(({ oid }) => oid)),
        otherCommits: nonEmpty(others.map(({ at }) => at)),
        commitsAsOf: this.rowOf(session)?.at,
      });
    };
    for (const run of runs) keep({ ...run, sessions: run.sessions.map(withCommits) });
  }

  private rowOf(session: StoredSession): Row | undefined {
    return session.relation && this.joiner.pullOf({ ...session, target: targetOf(session) });
  }

  /** The pull request whose commits to read. Outsiders' are skipped, since a commit's author can be forged. */
  private numberOf(session: StoredSession): number | undefined {
    const row = this.rowOf(session);
    return row ? (isByInsider(row) ? row.number : undefined) : session.pullRequest;
  }
}
