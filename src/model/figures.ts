import * as z from "zod";
import { COST_BASES, SESSION_OUTCOMES } from "./marker.js";

export const HEALTHS = ["ok", "rotting", "recent-drop", "failing-runs", "unmerged"] as const;

export type Health = (typeof HEALTHS)[number];

export const afterMergeFigureFields = {
  linesAdded: z
    .int()
    .nullable()
    .describe("The lines that its merges added. Null where that is unknown for any of them."),
  settled: z.int().describe("Merges whose lines are measured."),
  lineSurvival: z.number().nullable().describe("The mean share of a merge's lines that stayed 30 days."),
  lineSurvivalInterval: z.object({ low: z.number(), high: z.number() }).nullable(),
  rewritten: z.int().nullable().describe("Settled merges that lost over half of their lines."),
  rewriteRate: z.number().nullable(),
  rewriteInterval: z.object({ low: z.number(), high: z.number() }).nullable(),
  fixed: z.int().nullable().describe("Merges with a follow-up fix."),
  fixRate: z.number().nullable(),
  fixInterval: z.object({ low: z.number(), high: z.number() }).nullable(),
};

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
