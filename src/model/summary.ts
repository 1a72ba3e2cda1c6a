import * as z from "zod";
import { KINDS } from "./ledger.js";
import { COST_BASES, SESSION_OUTCOMES } from "./marker.js";

export const SUMMARY_VERSION = 1;
export const DIMENSIONS = ["agent", "model", "harness", "workflow"] as const;
export const LEFT_OUT = ["other-bases", "dependency-bots", "backports", "automation", "untrusted", "excluded"] as const;

const known = z.number().nullable();
const interval = z.object({ low: z.number(), high: z.number() }).nullable().describe("95% Wilson interval.");

const figuresSchema = z.object({
  name: z.string(),
  open: known,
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
  costPerMerged: known,
  costPerKept: known,
  costCoverage: known,
  withCost: z.int().describe("Decided pull requests with a known cost."),
  mergedWithCost: z.int(),
  spend: known.describe("All spend, with unknown costs estimated from their group's mean."),
  recorded: z.record(z.enum(COST_BASES), z.number()).nullable().describe("The dollars actually recorded, by basis."),
  rotting: z.boolean().optional().describe("On a workflow: at least 3 merges, and more than half reverted."),
});

const estimate = {
  low: z.number(),
  high: z.number(),
  p: z.number().describe("After Holm's correction, where it is tested."),
};
const differenceSchema = z.object({ difference: z.number(), ...estimate }).nullable();
const sideSchema = z.object({
  name: z.string(),
  pullRequests: z.int().describe("Decided pull requests in strata that both sides have."),
  completedRate: known,
  oneShotRate: known,
});

const comparisonSchema = z.object({
  dimension: z.enum(DIMENSIONS),
  a: sideSchema,
  b: sideSchema,
  strata: z.int(),
  accept: differenceSchema.describe("a's accept rate less b's."),
  revert: differenceSchema,
  kept: differenceSchema.describe("The share that merges and stays in."),
  costPerKept: z
    .object({ ratio: z.number(), ...estimate })
    .nullable()
    .describe("a's cost for each kept change over b's."),
  verdict: z.enum(["same-output-less-spend", "better", "worse", "mixed", "cannot-tell-yet"]).describe("About a."),
  savingPer30Days: known,
  morePullRequests: known,
  sentence: z.string(),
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
  models: z.array(figuresSchema),
  harnesses: z.array(figuresSchema),
  workflows: z.array(figuresSchema),
  kinds: z.array(z.object({ kind: z.enum(KINDS), total: figuresSchema, baseline: figuresSchema })),
  reviewers: z.array(z.object({ name: z.string(), runs: z.int(), withCost: z.int(), spend: known })),
  untrusted: z.array(figuresSchema).describe("Agents that untrusted forks name."),
  leftOut: z.record(z.enum(LEFT_OUT), z.int()),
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
export type Comparison = z.infer<typeof comparisonSchema>;
export type Summary = z.infer<typeof summarySchema>;
export type Dimension = (typeof DIMENSIONS)[number];
export type LeftOut = (typeof LEFT_OUT)[number];
