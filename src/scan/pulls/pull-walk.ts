import type { ListPlace } from "../../collect/github/pull-lists.js";
import { FIRST_PAGE, type PullPage, type PullReader } from "../../collect/github/pull-reader.js";
import { CursorRefused } from "../../github/failures.js";
import type { PullGap, PullScanState } from "../../model/pull-scan.js";
import { digest } from "../../util/digest.js";
import { isoTime, MINUTE } from "../../util/time.js";
import type { PullQueue } from "./pull-queue.js";

/** GitHub's list can lag behind a change, so each scan reads this far past where the last one began. */
const OVERLAP_MS = 10 * MINUTE;
const MOST_ROUNDS = 3;
const SMALL_PAGES = 4;

/**
 * Reads pull requests from the most recently changed backwards. What is still unread is a list of gaps, each with
 * its cursor, kept in the ledger: a scan that stops anywhere goes on from there, and a wider window from the last.
 */
export class PullWalk {
  private readonly restarted = new Set<object>();

  constructor(
    private readonly reader: PullReader,
    private readonly state: PullScanState,
    private readonly queue: PullQueue,
  ) {}

  /**
   * A pull request that is edited during a scan jumps to the top, past the reader, so the top is read again.
   * Resolves to how many pull requests GitHub had by then.
   */
  async catchUp(horizon: string): Promise<number | undefined> {
    for (let round = 1; ; round++) {
      const total = await this.readTop(round > 1);
      const hadGaps = await this.readGaps(horizon);
      const hadOpen = await this.readOpen();
      if ((!hadGaps && !hadOpen) || round === MOST_ROUNDS) return total;
    }
  }

  /**
   * Reads the gaps back to `horizon`. A gap between two scans is read however old it is, or rows that closed in it
   * would stay open for ever. Resolves to whether there was any gap.
   */
  async readGaps(horizon: string): Promise<boolean> {
    const next = (): PullGap | undefined => this.state.gaps.find((gap) => gap.from >= horizon || gap.until);
    const hasWork = next() !== undefined;
    for (let gap = next(), pages = 0; gap; gap = next(), pages++) {
      // A page is paid for by its size, and one night's changes seldom fill more than a few small ones.
      const most = gap.until && pages < SMALL_PAGES ? FIRST_PAGE : undefined;
      const page = await this.nextPage("latest", gap, most);
      // Anything older than this gap is already stored, or lies in an older gap. The last page of the list closes
      // every older gap too, so nothing may be dropped from it.
      const until = (page.next && gap.until) || "";
      await this.narrow(gap, { ...page, drafts: page.drafts.filter(({ reply }) => reply.updatedAt >= until) });
    }
    return hasWork;
  }

  /** Reads the open pull requests from before the scan's reach. Once is enough, as an edit moves one to the top. */
  private async readOpen(): Promise<boolean> {
    const [unread] = this.state.gaps;
    if (!unread || this.state.open?.done) return false;
    const place = this.state.open ?? {};
    this.state.open = place;
    while (!place.done) {
      const page = await this.nextPage("oldest-open", place);
      await this.queue.add(page);
      const isPast = !page.next || page.outlines.some(({ updatedAt }) => updatedAt > unread.from);
      Object.assign(place, isPast ? { after: undefined, done: true } : { after: page.next });
    }
    return true;
  }

  private async readTop(isRepeat: boolean): Promise<number | undefined> {
    const { state } = this;
    const page = await this.reader.page({ order: "latest" }, { most: FIRST_PAGE, spare: this.queue.points });
    const newest = page.outlines[0]?.updatedAt;
    if (!newest) return page.total;
    // Most of this page is as it was last time, and is not followed up again.
    const known = new Set(state.top?.split(" "));
    const hashes = page.drafts.map(({ reply, unknown }) => digest(JSON.stringify([reply, [...unknown]])));
    // Nothing was edited during this scan, so nothing has jumped past the reader.
    if (isRepeat && page.failed.length === 0 && hashes.join(" ") === state.top) return page.total;

    const gap: PullGap = { from: newest, until: state.newest && isoTime(Date.parse(state.newest) - OVERLAP_MS) };
    state.newest = isoTime(Math.min(Date.parse(newest), Date.now()));
    state.gaps.unshift(gap);
    state.top = hashes.join(" ");
    await this.narrow(gap, { ...page, drafts: page.drafts.filter((_, index) => !known.has(hashes[index] ?? "")) });
    return page.total;
  }

  /** Where GitHub refuses the cursor, the list starts again. */
  private async nextPage(order: ListPlace["order"], place: { after?: string }, most?: number): Promise<PullPage> {
    await this.queue.makeRoom();
    try {
      return await this.reader.page({ order, after: place.after }, { most, spare: this.queue.points });
    } catch (error) {
      if (!(error instanceof CursorRefused) || this.restarted.has(place)) throw error;
      this.restarted.add(place);
      place.after = undefined;
      return this.nextPage(order, place, most);
    }
  }

  private async narrow(gap: PullGap, page: PullPage): Promise<void> {
    await this.queue.add(page);
    gap.from = page.outlines.at(-1)?.updatedAt ?? gap.from;
    gap.after = page.next;
    const index = this.state.gaps.indexOf(gap);
    if (!page.next) this.state.gaps.splice(index);
    else if (gap.until && gap.from < gap.until) this.state.gaps.splice(index, 1);
  }
}
