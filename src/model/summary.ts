import * as z from "zod";
import { afterMergeFigureFields } from "./after-merge.js";
import { alertSchema } from "./alert.js";
import { comparisonSchema } from "./comparison.js";
import { KINDS } from "./ledger.js";
import { COST_BASES, SESSION_OUTCOMES } from "./marker.js";

export const SUMMARY_VERSION = 1;
export const LEFT_OUT = ["other-bases", "dependency-bots", "backports", "automation", "untrusted", "excluded"] as const;

const known = z.number().nullable();
const interval = z.object({ low: z.number(), high: z.number() }).nullable().describe("95% Wilson interval.");

const figuresSchema = z.object({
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
  spend: known.describe("All spend, with unknown costs estimated from their group's mean."),
  spendOpen: known.describe("The dollars recorded on work that is not decided yet."),
  recorded: z.record(z.enum(COST_BASES), z.number()).nullable().describe("The dollars actually recorded, by basis."),
  rotting: z.boolean().optional().describe("On a workflow: at least 3 merges, and more than half reverted."),
});

export const summarySchema = z.object({
  version: z.literal(SUMMARY_VERSION),
  generator: z.string(),
  complete: z.boolean(),
  incompleteBecause: z.array(z.string()),
  source: z.enum(["github", "clone"]),
  window: z.object({ days: z.int(), from: z.string(), to: z.string() }),
  revertEvidence: z.enum(["all", "strict"]),
  repositories: z.array(
    z.object({
      name: z.string(),
      id: z.int().optional(),
      complete: z.boolean(),
      error: z.string().optional(),
      total: figuresSchema.optional(),
    }),
  ),
  total: figuresSchema.describe("All agent work."),
  baseline: figuresSchema.describe("People's pull requests with no agent."),
  agents: z.array(figuresSchema),
  roles: z.array(figuresSchema.extend({ agent: z.string(), role: z.enum(["author", "assisted"]) })),
  pushes: z
    .object({
      total: figuresSchema,
      baseline: figuresSchema,
      agents: z.array(figuresSchema),
      models: z.array(figuresSchema),
    })
    .describe("Commits that no pull request landed. They are in no other row."),
  months: z.array(z.object({ month: z.string(), total: figuresSchema, agents: z.array(figuresSchema) })),
  models: z.array(figuresSchema),
  harnesses: z.array(figuresSchema),
  workflows: z.array(figuresSchema),
  kinds: z.array(z.object({ kind: z.enum(KINDS), total: figuresSchema, baseline: figuresSchema })),
  reviewers: z.array(z.object({ name: z.string(), runs: z.int(), withCost: z.int(), spend: known })),
  untrusted: z.array(figuresSchema).describe("Agents that untrusted forks name."),
  leftOut: z.record(z.enum(LEFT_OUT), z.int()),
  countedElsewhere: z
    .object({ releases: z.int(), superseded: z.int() })
    .describe("Pull requests that are in no row, since their work counts in others."),
  alerts: z.array(alertSchema),
  waiting: z.int().describe("Parked runs that may still get a pull request."),
  comparisons: z.array(comparisonSchema),
  corrections: z.array(
    z.object({
      repository: z.string(),
      pullRequest: z.int(),
      reason: z.string(),
      sets: z.string(),
      applied: z.boolean(),
    }),
  ),
});

export type Figures = z.infer<typeof figuresSchema>;
export type RoleFigures = Summary["roles"][number];
export type Summary = z.infer<typeof summarySchema>;
export type CountedElsewhere = keyof Summary["countedElsewhere"];
export type LeftOut = (typeof LEFT_OUT)[number];

/** Fields that the first release did not write. */
export const ADDED_FIELDS = [
  ...["roles", "pushes", "months", "countedElsewhere", "alerts"],
  ...["stale", "untouchedRate", "reviewRounds", "hoursToMerge", "spendOpen", ...Object.keys(afterMergeFigureFields)],
];
