import type { Dimension } from "../model/comparison.js";
import { ascending, groupBy } from "../util/collections.js";
import type { Window } from "../util/time.js";
import { monthIn, monthOf, monthsIn } from "../util/time.js";
import type { Side } from "./comparisons/cases.js";
import { dollarsIn, type Entry } from "./costs/entries.js";
import { decidedIn, type Figures, figuresOf } from "./figures.js";
import type { Share } from "./shares.js";
import { roleOf, sharesBy, wholeShare } from "./shares.js";
import type { RoleFigures, Summary } from "./summary-schema.js";
import type { WorkItem } from "./work/work-item.js";

export const BASELINE = "no agent";
export const TOTAL = "all agents";

export interface RankedSide extends Side {
  figures: Figures;
}

/** Those of the entries with no work that belong in one row. None is any model's or harness's. */
export function unsharedIn(unshared: Entry[], dimension: Dimension, name: string): Entry[] {
  return dimension === "agent" || dimension === "workflow" ? unshared.filter((entry) => entry[dimension] === name) : [];
}

/** Makes the summary's rows. Each gets the dollars with no work that belong to it, so that the rows add up to their total. */
export class Rows {
  constructor(
    private readonly fromClone: boolean,
    private readonly unshared: Entry[] = [],
  ) {}

  of(name: string, shares: Share[], unshared: Entry[] = []): Figures {
    return figuresOf(name, shares, { unshared, fromClone: this.fromClone });
  }

  total(items: WorkItem[]): Figures {
    return this.of(TOTAL, items.map(wholeShare), this.unshared);
  }

  baseline(items: WorkItem[]): Figures {
    return this.of(BASELINE, items.map(wholeShare));
  }

  /** The same, with only some of the dollars that have no work. */
  where(belongs: (entry: Entry) => boolean): Rows {
    return new Rows(this.fromClone, this.unshared.filter(belongs));
  }

  /** The busiest first. An agent that was paid for has a row even with no work among `items`. */
  by(dimension: Dimension, items: WorkItem[]): RankedSide[] {
    const paid = dimension === "agent" ? this.unshared.filter(({ usd }) => usd > 0) : [];
    const groups = new Map([
      ...paid.map(({ agent }): [string, Share[]] => [agent, []]),
      ...sharesBy(items, (one) => one[dimension]),
    ]);
    return [...groups]
      .map(([name, shares]) => ({ name, shares, unshared: unsharedIn(this.unshared, dimension, name) }))
      .filter(({ shares, unshared }) => hasRow(shares, unshared))
      .map(({ name, shares, unshared }) => ({
        name,
        shares,
        idleFees: dollarsIn(unshared),
        figures: this.of(name, shares, unshared),
      }))
      .sort((a, b) => decidedIn(b.figures) - decidedIn(a.figures) || ascending<Side>(({ name }) => name)(a, b));
  }

  figuresBy(dimension: Dimension, items: WorkItem[]): Figures[] {
    return this.by(dimension, items).map(({ figures }) => figures);
  }

  /** People screen assisted work before they open it, so each role is a population of its own. */
  roles(agents: Side[]): RoleFigures[] {
    return agents.flatMap(({ name: agent, shares }) => {
      const byRole = groupBy(shares, ({ engagements }) => roleOf(engagements));
      return (["author", "assisted"] as const).flatMap((role) => {
        const own = byRole.get(role) ?? [];
        const unshared = this.unshared.filter((entry) => entry.agent === agent && entry.role === role);
        return hasRow(own, unshared) ? [{ ...this.of(`${agent} (${role})`, own, unshared), agent, role }] : [];
      });
    });
  }

  /** For whoever pays. So `items` include pushes, which are paid for too. */
  period(items: WorkItem[]): Summary["period"] {
    return { total: this.total(items), agents: this.figuresBy("agent", items) };
  }

  months(items: WorkItem[], window: Window): Summary["months"] {
    const byMonth = groupBy(items, ({ at }) => monthIn(window, at));
    return monthsIn(window).map((month) => ({
      month,
      ...this.where(({ at }) => monthOf(at) === month).period(byMonth.get(month) ?? []),
    }));
  }
}

function hasRow(shares: Share[], unshared: Entry[]): boolean {
  return dollarsIn(unshared) > 0 || shares.some(({ item }) => item.outcome !== "waiting");
}
