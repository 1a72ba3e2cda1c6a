import type { PullBatch, PullPage, PullReader } from "../../collect/github/pull-reader.js";
import type { Scan } from "../../model/ledger.js";
import type { PullGap } from "../../model/pull-scan.js";
import { isoTime, MINUTE } from "../../util/time.js";

/** GitHub's list can lag behind a change, so each scan reads this far past where the last one began. */
const OVERLAP_MS = 10 * MINUTE;
const MOST_ROUNDS = 3;

/**
 * Reads pull requests from the most recently changed backwards. What is still unread is a list of gaps, each with
 * its cursor, kept in the ledger: a scan that stops anywhere goes on from there, and a wider window from the last.
 */
export class PullWalk {
  constructor(
    private readonly reader: PullReader,
    private readonly state: Scan["pulls"],
    private readonly record: (batch: PullBatch) => void,
  ) {}

  /** A pull request that is edited during a scan jumps to the top, past the reader, so the top is read again. */
  async catchUp(horizon: string): Promise<void> {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      await this.readTop();
      if (!(await this.readGaps(horizon))) return;
    }
  }

  /** Resolves to whether there was anything to read. */
  async readGaps(horizon: string): Promise<boolean> {
    const next = (): PullGap | undefined => this.state.gaps.find((gap) => gap.from >= horizon);
    const hasWork = next() !== undefined;
    for (let gap = next(); gap; gap = next()) this.narrow(gap, await this.reader.page(gap.after));
    return hasWork;
  }

  private async readTop(): Promise<void> {
    const page = await this.reader.page(undefined);
    const [newest] = page.times;
    if (!newest) return;
    const gap: PullGap = {
      from: newest,
      until: this.state.newest && isoTime(Date.parse(this.state.newest) - OVERLAP_MS),
    };
    this.state.newest = isoTime(Math.min(Date.parse(newest), Date.now()));
    this.state.gaps.unshift(gap);
    this.narrow(gap, page);
  }

  private narrow(gap: PullGap, page: PullPage): void {
    this.record(page);
    gap.from = page.times.at(-1) ?? gap.from;
    gap.after = page.next;
    const index = this.state.gaps.indexOf(gap);
    if (!page.next) this.state.gaps.splice(index);
    else if (gap.until && gap.from < gap.until) this.state.gaps.splice(index, 1);
  }
}
