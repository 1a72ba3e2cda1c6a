import * as z from "zod";

export const DIMENSIONS = ["agent", "model", "harness", "workflow"] as const;

const known = z.number().nullable();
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

export const comparisonSchema = z.object({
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

export type Comparison = z.infer<typeof comparisonSchema>;
export type Dimension = (typeof DIMENSIONS)[number];
