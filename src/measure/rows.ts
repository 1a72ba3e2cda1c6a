import type { Dimension } from "../model/comparison.js";
import { ascending, groupBy, sum } from "../util/collections.js";
import type { Window } from "../util/time.js";
import { monthOf, monthsIn } from "../util/time.js";
import type { Side } from "./comparisons/cases.js";
import type { UnsharedSpend } from "./costs/cover.js";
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

/** Makes the summary's rows. Each gets the dollars with no work that belong to it. */
export class Rows {
  constructor(
    private readonly fromClone: boolean,
    private readonly unshared: UnsharedSpend[] = [],
  ) {}

  of(name: string, shares: Share[], unshared: UnsharedSpend[] = []): Figures {
    return figuresOf(name, shares, { unshared, fromClone: this.fromClone });
  }

  total(items: WorkItem[]): Figures {
    return this.of(TOTAL, items.map(wholeShare), this.unshared);
  }

  baseline(items: WorkItem[]): Figures {
    return this.of(BASELINE, items.map(wholeShare));
  }

  /** The busiest first. `others` have a row even with no work among `items`. */
  by(dimension: Dimension, items: WorkItem[], others: string[] = []): RankedSide[] {
    const groups = new Map([
      ...others.map((name): [string, Share[]] => [name, []]),
      ...sharesBy(items, (one) => one[dimension]),
    ]);
    const isOwn = (spend: UnsharedSpend, name: string): boolean =>
      (dimension === "agent" || dimension === "workflow") && spend[dimension] === name;
    return [...groups]
      .map(([name, shares]) => ({ name, shares, unshared: this.unshared.filter((spend) => isOwn(spend, name)) }))
      .filter(({ shares, unshared }) => unshared.length > 0 || shares.some(({ item }) => item.outcome !== "waiting"))
      .map(({ name, shares, unshared }) => ({
        name,
        shares,
        idleFees: sum(unshared, ({ usd }) => usd),
        figures: this.of(name, shares, unshared),
      }))
      .sort((a, b) => decidedIn(b.figures) - decidedIn(a.figures) || ascending<Side>(({ name }) => name)(a, b));
  }

  figuresBy(dimension: Dimension, items: WorkItem[], others?: string[]): Figures[] {
    return this.by(dimension, items, others).map(({ figures }) => figures);
  }

  /** People screen assisted work before they open it, so each role is a population of its own. */
  roles(agents: Side[]): RoleFigures[] {
    return agents.flatMap(({ name: agent, shares }) => {
      const byRole = groupBy(shares, ({ engagements }) => roleOf(engagements));
      return (["author", "assisted"] as const).flatMap((role) => {
        const own = byRole.get(role) ?? [];
        // A fee that names no role is one role's only where the agent has no other.
        const unshared = this.unshared.filter(
          (spend) => spend.agent === agent && (spend.role ? spend.role === role : byRole.size === 1),
        );
        const hasWork = own.some(({ item }) => item.outcome !== "waiting");
        return hasWork ? [{ ...this.of(`${agent} (${role})`, own, unshared), agent, role }] : [];
      });
    });
  }

  /** Calendar months, for whoever pays. So pushes are in them, which are paid for too. */
  months(items: WorkItem[], window: Window): Summary["months"] {
    const byMonth = groupBy(items, ({ at }) => monthOf(at));
    const agents = new Set(items.flatMap(({ makers }) => makers.map(({ agent }) => agent)));
    return monthsIn(window).map((month) => {
      const unshared = this.unshared.filter((spend) => spend.month === month);
      const [rows, own] = [new Rows(this.fromClone, unshared), byMonth.get(month) ?? []];
      const paid = unshared.map(({ agent }) => agent).filter((agent) => agents.has(agent));
      return { month, total: rows.total(own), agents: rows.figuresBy("agent", own, paid) };
    });
  }
}

/** An agent that both made a pull request and helped with it is its author, so that it is in one role's row. */
