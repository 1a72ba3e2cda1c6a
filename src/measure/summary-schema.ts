import * as z from "zod";
import { comparisonSchema, trialSchema } from "../model/comparison.js";
import { figuresSchema } from "../model/figures.js";
import { KINDS, ledgerSchema } from "../model/ledger.js";
import { alertSchema } from "./alerts/alerts.js";
import { LEFT_OUT } from "./work/work-item.js";

export const SUMMARY_VERSION = 1;

const periodSchema = z.object({ total: figuresSchema, agents: z.array(figuresSchema) });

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
      period: figuresSchema.optional().describe("The same, with pushes."),
    }),
  ),
  total: figuresSchema.describe("All agent work."),
  baseline: figuresSchema.describe("People's pull requests with no agent."),
  baselineByAgentUsers: z
    .object({ pullRequests: z.int(), pushes: z.int() })
    .describe("Decided changes with no agent, by people who have assisted work in the window too."),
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
  period: periodSchema.describe("Agents' pull requests and pushes together: all that was paid for, reviews aside."),
  months: z
    .array(z.object({ month: z.string(), ...periodSchema.shape, baseline: figuresSchema }))
    .describe("The period by calendar month, beside the pull requests and pushes with no agent."),
  models: z.array(figuresSchema),
  harnesses: z.array(figuresSchema),
  workflows: z.array(figuresSchema),
  kinds: z.array(z.object({ kind: z.enum(KINDS), total: figuresSchema, baseline: figuresSchema })),
  areas: z
    .array(
      z.object({
        name: z.string(),
        total: figuresSchema,
        baseline: figuresSchema,
        comparison: comparisonSchema.nullable(),
      }),
    )
    .describe("Parts of the codebase, the busiest first. They count pushes where the report leads with those."),
  reviewers: z.array(z.object({ name: z.string(), runs: z.int(), withCost: z.int(), spend: z.number().nullable() })),
  untrusted: z.array(figuresSchema).describe("Agents that untrusted forks name."),
  leftOut: z.record(z.enum(LEFT_OUT), z.int()),
  countedElsewhere: z
    .object({ releases: z.int(), superseded: z.int() })
    .describe("Pull requests that are in no row, since their work counts in others."),
  alerts: z.array(alertSchema),
  waiting: z.int().describe("Parked runs that may still get a pull request."),
  localSessions: ledgerSchema.shape.localSessions,
  comparisons: z.array(comparisonSchema),
  trials: z.array(trialSchema).describe("Those with a run in the window, each over its whole length."),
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

export type RoleFigures = Summary["roles"][number];
export type Summary = z.infer<typeof summarySchema>;
