import * as z from "zod";
import { wordSchema } from "../util/validation.js";
import { dollarsSchema } from "./amount.js";
import { LIMITS } from "./limits.js";
import { MODEL_NAME_LENGTH, modelName } from "./model-name.js";
import { PRODUCT } from "./product.js";

export const ROLES = ["author", "assisted", "reviewer"] as const;
export const COST_BASES = ["reported", "priced", "allocated"] as const;
export const SESSION_OUTCOMES = ["completed", "abandoned", "errored", "unknown"] as const;
const CONFIDENCES = ["high", "medium", "low"] as const;
export const HANDOFFS = ["approved", "rejected"] as const;
export const TAGS = ["good", "meh", "bad"] as const;

/** The agent of a mark that names no known tool. A model does not tell, since many tools run the same one. */
export const UNNAMED_TOOL = "unnamed-tool";

export type Role = (typeof ROLES)[number];
export type CostBasis = (typeof COST_BASES)[number];
export type SessionOutcome = (typeof SESSION_OUTCOMES)[number];

export const nameSchema = z.string().trim().toLowerCase().min(1).max(LIMITS.nameLength);
export const modelSchema = z.string().max(MODEL_NAME_LENGTH).transform(modelName);
export const runSchema = z
  .union(
    [
      z
        .string()
        .trim()
        .min(1)
        .max(2 * LIMITS.nameLength),
      z.number(),
    ],
    { error: "is not a short text or a number" },
  )
  .transform(String);
const tally = z.int().min(0);

export const markerSchema = z.object({
  agent: nameSchema.describe("Who did the work."),
  harness: nameSchema.optional().describe("The tool it ran in."),
  model: modelSchema.optional().describe("The model it ran on."),
  workflow: nameSchema.optional().describe("The job it ran for."),
  role: wordSchema(ROLES).optional().describe("Defaults to author."),
  run: runSchema.optional().describe("Identity: the same agent and run twice is one engagement."),
  key: nameSchema.optional().describe("Pools track records. Defaults to workflow, then agent."),
  trial: nameSchema.optional().describe("The trial that it was drawn for."),
  arm: nameSchema.optional().describe("The arm of that trial that was drawn."),
  draw: runSchema
    .optional()
    .describe("The turn that was drawn by. All sessions and attempts with the same one count as one run."),
  costUsd: dollarsSchema.optional().describe("Cost in US dollars."),
  minCostUsd: dollarsSchema.optional().describe("In place of costUsd, what is known of a cost that lacks a part."),
  runCostUsd: dollarsSchema
    .optional()
    .describe("What its whole session had cost by then. Its parts add up to no more."),
  costBasis: wordSchema(COST_BASES).optional().describe("Defaults to reported."),
  tokens: z
    .object({ input: tally, output: tally, cacheRead: tally, cacheWrite: tally })
    .partial()
    .optional()
    .describe("Input without cache; output with reasoning."),
  session: z
    .object({ outcome: wordSchema(SESSION_OUTCOMES), confidence: wordSchema(CONFIDENCES).optional() })
    .optional(),
  turns: z
    .object({ edit: tally, oneShot: tally })
    .refine((turns) => turns.oneShot <= turns.edit, "has more one-shot turns than edit turns")
    .optional()
    .describe("Turns that edited a file, and those of them without a retry."),
  gates: z
    .object({ passed: tally.default(0), escalated: tally.default(0) })
    .optional()
    .describe("The agent's own quality gates before hand-off."),
  handoff: wordSchema(HANDOFFS).optional(),
  tag: wordSchema(TAGS).optional().describe("A person's judgement, which overrides the session's outcome."),
});

export type Marker = z.infer<typeof markerSchema>;

/** Escapes what could end the HTML comment or break its line, and what Markdown or an Actions log would interpret. */
export function formatMarker(marker: Marker): string {
  const json = JSON.stringify(marker).replace(
    /[<>`\u2028\u2029]|#(?=#\[)/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `<!-- ${PRODUCT} ${json} -->`;
}

/** Whether all or part of its cost is known. */
export function hasCost({ costUsd, minCostUsd }: Pick<Marker, "costUsd" | "minCostUsd">): boolean {
  return (costUsd ?? minCostUsd) !== undefined;
}

export function sameRun(a: Marker, b: Marker): boolean {
  return a.agent === b.agent && a.run === b.run;
}
