import * as z from "zod";

export const DIMENSIONS = ["agent", "model", "harness", "workflow"] as const;

const known = z.number().nullable();
const estimate = {
  low: z.number(),
  high: z.number(),
  p: z.number().describe("After Holm's correction, where it is tested."),
};
const difference = { difference: z.number(), ...estimate };
const differenceSchema = z.object(difference).nullable();
const sideSchema = z.object({
  name: z.string(),
  pullRequests: z.int().describe("Decided pull requests in strata that both sides have."),
  completedRate: known,
  oneShotRate: known,
});

const verdictSchema = z.enum(["same-output-less-spend", "better", "worse", "mixed", "as-good-as", "cannot-tell-yet"]);

export const comparisonSchema = z.object({
  dimension: z.enum(DIMENSIONS),
  pushes: z.literal(true).optional().describe("It compares pushes with pushes, and pullRequests counts those."),
  a: sideSchema,
  b: sideSchema,
  strata: z.int(),
  accept: differenceSchema.describe("a's accept rate less b's."),
  revert: differenceSchema,
  kept: differenceSchema.describe("The share that merges and stays in."),
  lineSurvival: z
    .object({ ...difference, settled: z.object({ a: z.int(), b: z.int() }).describe("The changes that it rests on.") })
    .nullable()
    .optional()
    .describe("a's mean share of lines that stayed, less b's."),
  costPerKept: z
    .object({
      ratio: z.number(),
      ...estimate,
      mergedOnly: z.literal(true).optional().describe("Closed work is not in it, since one side's cannot be seen."),
    })
    .nullable()
    .describe("a's cost for each kept change over b's."),
  verdict: verdictSchema.describe("About a."),
  within: known.optional().describe("Where a is as good as b, the most that it may be worse by in any output."),
  savingPer30Days: known,
  morePullRequests: known,
  sentence: z.string(),
});

export const trialSchema = z.object({
  name: z.string(),
  repository: z.string(),
  arms: z.array(
    z.object({
      name: z.string(),
      runs: z.int().describe("All that were recorded, delivered or not."),
      judged: z.int().describe("Those that the verdict rests on: old enough, and from before any winner."),
      kept: z.int().describe("Those of them whose change merged and stayed in."),
      costPerRun: known.describe("Over the judged runs or, while too few of them have a cost, over all."),
      costPerKept: known,
    }),
  ),
  verdict: verdictSchema.describe("About the winner or, with none, the leading arm."),
  winner: z.string().nullable(),
  decidedOn: z.string().nullable(),
  winnerHolds: z.boolean().nullable().describe("false while the winner is broken, and so does not get the work."),
  kept: z
    .object({ a: z.string(), b: z.string(), difference: z.number(), low: z.number(), high: z.number() })
    .nullable()
    .describe("The leading arm's kept share less its closest rival's. The interval holds over all nights together."),
  savingPer30Days: known.describe("What the leading arm saves beside that rival, at the recent number of runs."),
  saved: known.describe("What the winner's runs have saved since the verdict."),
  daysLeft: known,
  sentence: z.string(),
});

export type TrialResult = z.infer<typeof trialSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
export type Dimension = (typeof DIMENSIONS)[number];
