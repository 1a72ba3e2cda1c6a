import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  PRODUCT
} from "./chunk-XWM22EZF.js";
import {
  LIMITS,
  MODEL_NAME_LENGTH,
  dollarsSchema,
  int,
  modelName,
  number,
  object,
  string,
  union,
  wordSchema
} from "./chunk-XSDNJ572.js";

// src/model/marker.ts
var ROLES = ["author", "assisted", "reviewer"];
var COST_BASES = ["reported", "priced", "allocated"];
var SESSION_OUTCOMES = ["completed", "abandoned", "errored", "unknown"];
var CONFIDENCES = ["high", "medium", "low"];
var HANDOFFS = ["approved", "rejected"];
var TAGS = ["good", "meh", "bad"];
var nameSchema = string().trim().toLowerCase().min(1).max(LIMITS.nameLength);
var modelSchema = string().max(MODEL_NAME_LENGTH).transform(modelName);
var runSchema = union(
  [
    string().trim().min(1).max(2 * LIMITS.nameLength),
    number()
  ],
  { error: "is not a short text or a number" }
).transform(String);
var tally = int().min(0);
var markerSchema = object({
  agent: nameSchema.describe("Who did the work."),
  harness: nameSchema.optional().describe("The tool it ran in."),
  model: modelSchema.optional().describe("The model it ran on."),
  workflow: nameSchema.optional().describe("The job it ran for."),
  role: wordSchema(ROLES).optional().describe("Defaults to author."),
  run: runSchema.optional().describe("Identity: the same agent and run twice is one engagement."),
  key: nameSchema.optional().describe("Pools track records. Defaults to workflow, then agent."),
  costUsd: dollarsSchema.optional().describe("Cost in US dollars."),
  minCostUsd: dollarsSchema.optional().describe("In place of costUsd, what is known of a cost that lacks a part."),
  runCostUsd: dollarsSchema.optional().describe("What its whole session had cost by then. Its parts add up to no more."),
  costBasis: wordSchema(COST_BASES).optional().describe("Defaults to reported."),
  tokens: object({ input: tally, output: tally, cacheRead: tally, cacheWrite: tally }).partial().optional().describe("Input without cache; output with reasoning."),
  session: object({ outcome: wordSchema(SESSION_OUTCOMES), confidence: wordSchema(CONFIDENCES).optional() }).optional(),
  turns: object({ edit: tally, oneShot: tally }).refine((turns) => turns.oneShot <= turns.edit, "has more one-shot turns than edit turns").optional().describe("Turns that edited a file, and those of them without a retry."),
  gates: object({ passed: tally.default(0), escalated: tally.default(0) }).optional().describe("The agent's own quality gates before hand-off."),
  handoff: wordSchema(HANDOFFS).optional(),
  tag: wordSchema(TAGS).optional().describe("A person's judgement, which overrides the session's outcome.")
});
function formatMarker(marker) {
  const json = JSON.stringify(marker).replace(
    /[<>`\u2028\u2029]|#(?=#\[)/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
  return `<!-- ${PRODUCT} ${json} -->`;
}
function sameRun(a, b) {
  return a.agent === b.agent && a.run === b.run;
}

export {
  ROLES,
  COST_BASES,
  SESSION_OUTCOMES,
  HANDOFFS,
  TAGS,
  nameSchema,
  modelSchema,
  runSchema,
  markerSchema,
  formatMarker,
  sameRun
};
