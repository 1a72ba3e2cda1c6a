import type { Push, Row } from "../../model/ledger.js";
import { present } from "../../util/collections.js";
import { survivalOf } from "../after-merge.js";
import { costOf, isMergedOnly, roleOf, type Share } from "../shares.js";
import { isDecided, observedOf, type WorkItem } from "../work/work-item.js";

export interface Side {
  name: string;
  shares: Share[];
  idleFees?: number;
}

/** What two changes must have in common to be like work. */
export const FACETS = ["repository", "role", "quarter", "kind", "size"] as const;
export type Facet = (typeof FACETS)[number];

interface Stratum {
  facets: Record<Facet, string>;
  /** The facets as one text, and the same without the role, which work with no agent lacks. */
  key: string;
  keyOfAnyRole: string;
}

/** A decided pull request or a push, with what a comparison needs of it worked out once. */
export interface Case {
  item: WorkItem;
  stratum: Stratum;
  mergedOnly: boolean;
  cost?: number;
  lines?: { survival: number; added: number };
}

function sizeOf({ size }: Row | Push): string {
  if (!size) return "unknown";
  // A clone gives paths quickly, but not line counts.
  const [amount, small, medium] =
    size.additions === undefined ? [size.files, 2, 8] : [size.additions + (size.deletions ?? 0), 50, 300];
  return amount <= small ? "small" : amount <= medium ? "medium" : "large";
}

export function casesOf({ shares }: Side): Case[] {
  // Tens of thousands of cases share a few dozen strata.
  const strata = new Map<string, Stratum>();
  return present(shares.map((share) => caseOf(share, strata)));
}

function caseOf(share: Share, strata: Map<string, Stratum>): Case | undefined {
  const { item, engagements } = share;
  const observed = observedOf(item);
  if (!observed || !isDecided(item)) return undefined;
  const facets = {
    repository: item.ledger.repository,
    role: roleOf(engagements),
    quarter: `${item.at.slice(0, 4)}-${Math.ceil(Number(item.at.slice(5, 7)) / 3)}`,
    kind: observed.kind,
    size: sizeOf(observed),
  };
  const keyOfAnyRole = `${facets.repository} ${facets.quarter} ${facets.kind} ${facets.size}`;
  const key = `${keyOfAnyRole} ${facets.role}`;
  const stratum = strata.get(key) ?? { facets, key, keyOfAnyRole };
  strata.set(key, stratum);
  const survival = item.outcome === "merged" ? survivalOf(item) : undefined;
  return {
    item,
    stratum,
    mergedOnly: isMergedOnly(share),
    cost: costOf(share),
    lines: observed.lines && survival !== undefined ? { survival, added: observed.lines.added } : undefined,
  };
}
