import type { Figures, Summary } from "../model/summary.js";
import { present } from "../util/collections.js";
import { decidedIn } from "./figures.js";
import { binomialTail } from "./statistics/significance.js";

export type Verdict = "incomplete" | "fail" | "not-enough-data" | "pass";

export interface Limits {
  "max-revert-percent"?: number;
  "min-accept-percent"?: number;
  "max-cost-per-merged"?: number;
  "min-merged": number;
  confidence?: number;
}

export const LIMIT_NAMES = ["max-revert-percent", "min-accept-percent", "max-cost-per-merged"] as const;

/** One agent's figure against one limit. */
export interface Reading {
  agent: string;
  limit: (typeof LIMIT_NAMES)[number];
  /** As a fraction, or in dollars. */
  allowed: number;
  value: number | null;
  sample: number;
  /** `unproven` is past the limit, but not at the confidence asked for. */
  state: "too-few" | "within" | "unproven" | "broken";
}

export interface Judged {
  verdict: Verdict;
  readings: Reading[];
}

/** A figure exactly at its limit is within it, whatever rounding does to either. */
const ROUNDING = 1e-9;

export function hasLimit(limits: Limits): boolean {
  return LIMIT_NAMES.some((name) => limits[name] !== undefined);
}

/** Judges `agents`, or every agent in the summary. */
export function judge(summary: Summary, limits: Limits, agents = summary.agents.map(({ name }) => name)): Judged {
  if (!summary.complete) return { verdict: "incomplete", readings: [] };
  const readings = agents.flatMap((agent) =>
    readingsOf(
      agent,
      summary.agents.find(({ name }) => name === agent),
      limits,
    ),
  );
  if (readings.some(({ state }) => state === "broken")) return { verdict: "fail", readings };
  const isTooEarly = readings.length > 0 && readings.every(({ state }) => state === "too-few");
  return { verdict: isTooEarly ? "not-enough-data" : "pass", readings };
}

function readingsOf(agent: string, row: Figures | undefined, limits: Limits): Reading[] {
  const isSure = (events: number, trials: number, chance: number): boolean =>
    limits.confidence === undefined || binomialTail(events, trials, chance) <= 1 - limits.confidence / 100;
  const reading = (
    limit: Reading["limit"],
    allowed: number,
    value: number | null,
    sample: number,
    isProven: () => boolean,
  ): Reading => {
    const base = { agent, limit, allowed, value, sample };
    if (value === null || sample < limits["min-merged"]) return { ...base, state: "too-few" };
    const excess = limit === "min-accept-percent" ? allowed - value : value - allowed;
    return { ...base, state: excess <= ROUNDING ? "within" : isProven() ? "broken" : "unproven" };
  };
  const { "max-revert-percent": revert, "min-accept-percent": accept, "max-cost-per-merged": cost } = limits;
  const {
    merged = 0,
    mergedOnly = 0,
    reverted = 0,
    mergedWithCost = 0,
    revertRate = null,
    acceptRate = null,
    costPerMerged = null,
  } = row ?? {};
  const unmerged = row ? decidedIn(row) - merged : 0;
  const offered = merged - mergedOnly + unmerged;
  return present([
    revert !== undefined &&
      reading("max-revert-percent", revert / 100, revertRate, merged, () => isSure(reverted, merged, revert / 100)),
    accept !== undefined &&
      reading("min-accept-percent", accept / 100, acceptRate, offered, () =>
        isSure(unmerged, offered, 1 - accept / 100),
      ),
    cost !== undefined && reading("max-cost-per-merged", cost, costPerMerged, mergedWithCost, () => true),
  ]);
}
