import type { Figures } from "../../model/figures.js";
import { isRewritten } from "../after-merge.js";
import { decidedIn } from "../figures.js";
import { costOf, type Share } from "../shares.js";

interface Limit {
  figure: string;
  /** What its sample is made of. */
  unit: string;
  isCost?: true;
  isFloor?: true;
  /** `against` is the number of cases that count towards breaking the limit, for the exact binomial test. */
  read(row: Figures): { value: number | null; sample: number; against?: number; mergedOnly?: number };
  /** Whether a pull request is one of those cases. */
  isAgainst(share: Share): boolean;
}

/** Every limit. Each is an option of the same name. */
const GATE_LIMITS = {
  "max-revert-percent": {
    figure: "revert rate",
    unit: "merge",
    read: (row) => ({ value: row.revertRate, sample: row.merged, against: row.reverted }),
    isAgainst: ({ item }) => item.reverts.length > 0,
  },
  "min-accept-percent": {
    figure: "accept rate",
    unit: "decided pull request",
    isFloor: true,
    read: (row) => ({
      value: row.acceptRate,
      sample: decidedIn(row) - row.mergedOnly,
      against: decidedIn(row) - row.merged,
      mergedOnly: row.mergedOnly,
    }),
    isAgainst: ({ item }) => item.outcome === "closed" || item.outcome === "rejected",
  },
  "max-rewrite-percent": {
    figure: "rewrite rate",
    unit: "settled merge",
    read: (row) => ({ value: row.rewriteRate, sample: row.settled, against: row.rewritten ?? 0 }),
    isAgainst: ({ item }) => isRewritten(item),
  },
  "max-cost-per-merged": {
    figure: "cost per merge",
    unit: "costed merge",
    isCost: true,
    read: (row) => ({ value: row.costPerMerged, sample: row.mergedWithCost }),
    isAgainst: (share) => share.item.outcome === "merged" && costOf(share) !== undefined,
  },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof GATE_LIMITS;

export const LIMIT_NAMES = Object.keys(GATE_LIMITS) as LimitName[];

export function limitNamed(name: LimitName): Limit {
  return GATE_LIMITS[name];
}

export function hasLimit(limits: Partial<Record<LimitName, number>>): boolean {
  return LIMIT_NAMES.some((name) => limits[name] !== undefined);
}
