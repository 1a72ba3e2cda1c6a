import * as z from "zod";
import type { Engagement } from "../model/ledger.js";
import { COST_BASES, SESSION_OUTCOMES } from "../model/marker.js";
import { gatesDigest } from "../model/pull-checks.js";
import { count, groupBy, present, sum } from "../util/collections.js";
import { afterMergeFigureFields, afterMergeFigures } from "./after-merge.js";
import type { Entry } from "./costs/entries.js";
import { spendFigures } from "./costs/spend.js";
import { effortFigures } from "./effort.js";
import { HEALTHS } from "./health.js";
import { sessionFigures } from "./sessions.js";
import { isMergedOnly, type Share } from "./shares.js";
import { ratio, wilson } from "./statistics/proportions.js";
import { unconfirmedOf, type WorkItem } from "./work/work-item.js";

const known = z.number().nullable();
const interval = z.object({ low: z.number(), high: z.number() }).nullable().describe("95% Wilson interval.");

export const figuresSchema = z.object({
  name: z.string(),
  open: known,
  stale: known.describe("Open with no new commit for 30 days, however old. In no rate."),
  merged: z.int(),
  mergedOnly: z
    .int()
    .describe("Merges known from evidence that an unmerged pull request cannot have. Not in acceptRate."),
  closed: known,
  rejected: known,
  reverted: z.int(),
  revertedUnconfirmed: z.int(),
  kept: z.int().describe("Merged and still in."),
  undelivered: known,
  approved: known,
  ciFailed: known.describe("Heads whose checks failed."),
  gatesPassed: known,
  gatesEscalated: known,
  sessions: z.record(z.enum(SESSION_OUTCOMES), z.int()),
  turns: z.object({ edit: z.int(), oneShot: z.int() }),
  acceptRate: known,
  acceptInterval: interval,
  revertRate: known,
  revertInterval: interval,
  oneShotRate: known,
  oneShotInterval: interval,
  completedRate: known,
  completedInterval: interval,
  ...afterMergeFigureFields,
  untouchedRate: known.describe("The share of merges with no request for changes, and no commit by a second author."),
  reviewRounds: known.describe("The mean number of different commits that others reviewed, over reviewed merges."),
  hoursToMerge: known.describe("The median, from ready for review."),
  costPerMerged: known,
  costPerKept: known,
  costCoverage: known,
  withCost: z.int().describe("Decided pull requests with a known cost."),
  mergedWithCost: z.int(),
  spend: known.describe("All spend, with unknown costs estimated from their agent's like work. Null if one cannot be."),
  stated: z
    .object({
      usd: z.number(),
      is: z.enum(["known", "estimate", "least"]).describe("least lacks costs that too little is known to estimate."),
      atApiRates: z.number().describe("The part that is priced at API rates, which a subscription does not pay."),
    })
    .nullable()
    .describe("Spend as the report states it."),
  spendOpen: known.describe("The dollars recorded on work that is not decided yet."),
  recorded: z.record(z.enum(COST_BASES), z.number()).nullable().describe("The dollars actually recorded, by basis."),
  rotting: z
    .boolean()
    .optional()
    .describe("On a workflow: its last 20 changes hold at least 3 merges, over half of them reverted."),
  health: z.enum(HEALTHS).optional().describe("On a workflow: how its recent work is doing."),
});

export type Figures = z.infer<typeof figuresSchema>;

export interface Extras {
  unshared?: Entry[];
  /** A clone holds merged work only, so every other count is unknown. */
  fromClone?: boolean;
}

/** One row of the report. */
export function figuresOf(name: string, all: Share[], { unshared = [], fromClone = false }: Extras = {}): Figures {
  const shares = all.filter(({ item }) => item.outcome !== "waiting" && item.outcome !== "dormant");
  const byOutcome = groupBy(shares, ({ item }) => item.outcome);
  const amountOf = (outcome: WorkItem["outcome"]): number => byOutcome.get(outcome)?.length ?? 0;
  const [merged = [], unmerged] = [byOutcome.get("merged"), amountOf("closed") + amountOf("rejected")];
  const mergedOnly = count(merged, isMergedOnly);
  const accepted = merged.length - mergedOnly;
  const reverted = count(merged, ({ item }) => item.reverts.length > 0);

  const unlessClone = (value: number): number | null => (fromClone ? null : value);
  const unlessUnread = (part: "checks" | "reviews", value: number): number | null =>
    shares.some(({ item }) => item.push || item.row?.unknown?.includes(part)) ? null : unlessClone(value);
  const gates = shares.map(gatesOf);

  return {
    name,
    open: unlessClone(amountOf("open")),
    stale: unlessClone(count(all, ({ item }) => item.isStale)),
    merged: merged.length,
    mergedOnly,
    closed: unlessClone(amountOf("closed")),
    rejected: unlessClone(amountOf("rejected")),
    reverted,
    revertedUnconfirmed: count(merged, ({ item }) => unconfirmedOf(item).length > 0),
    kept: count(merged, ({ item }) => item.kept),
    undelivered: fromClone && !all.some(isLocal) ? null : amountOf("undelivered"),
    approved: unlessUnread("reviews", count(shares, isApproved)),
    ciFailed: unlessUnread(
      "checks",
      sum(shares, ({ item }) => item.row?.failedHeads?.length),
    ),
    gatesPassed: gates.includes(null) ? null : sum(gates, (one) => one?.passed),
    gatesEscalated: gates.includes(null) ? null : sum(gates, (one) => one?.escalated),
    acceptRate: ratio(accepted, accepted + unmerged),
    acceptInterval: wilson(accepted, accepted + unmerged),
    revertRate: ratio(reverted, merged.length),
    revertInterval: wilson(reverted, merged.length),
    ...sessionFigures(shares.filter(({ engagements }) => engagements.length > 0).flatMap((share) => share.engagements)),
    ...afterMergeFigures(merged),
    ...effortFigures(merged),
    ...spendFigures(all, unshared, fromClone),
  };
}

function isLocal({ engagements }: Share): boolean {
  return engagements.some((run) => run.isLocal);
}

export function isApproved({ item, engagements }: Share): boolean {
  return item.row?.approved === true || engagements.some(({ handoff }) => handoff === "approved");
}

/** The agent's own account wins, since the named checks may be those same gates. Null where they could not be read. */
export function gatesOf({ item: { row, config }, engagements }: Share): Engagement["gates"] | null {
  const own = present(engagements.map(({ gates }) => gates));
  if (own.length > 0)
    return { passed: sum(own, ({ passed }) => passed), escalated: sum(own, ({ escalated }) => escalated) };
  if (!config.gates?.length) return undefined;
  // A result for other gates stays in the ledger, since GitHub forgets checks, and counts again if they are named again.
  if (row?.gates && (!row.gatesOf || row.gatesOf === gatesDigest(config.gates))) return row.gates;
  return row?.unknown?.includes("checks") ? null : undefined;
}

export function decidedIn({ merged, closed, rejected }: Figures): number {
  return merged + (closed ?? 0) + (rejected ?? 0);
}
