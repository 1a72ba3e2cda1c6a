import * as z from "zod";
import { wordSchema } from "../util/validation.js";
import { dollarsSchema, percentSchema } from "./amount.js";
import { FOLDER_DEPTH, TOP_FOLDER } from "./folder.js";
import { modelSchema, nameSchema, ROLES } from "./marker.js";

export const CONFIG_PATH = ".github/agent-outcomes.yml";
export const MOST_AREAS = 12;
const TRUST = ["contributor", "first-time-contributor", "first-timer", "none", "mannequin", "all"] as const;
const INCLUDABLE = ["dependency-bots", "backports", "automation"] as const;

/** A list, or its only item by itself. */
function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

const asText = (value: unknown): unknown => (typeof value === "number" ? String(value) : value);
const text = z.preprocess(asText, z.string().trim().min(1));
const texts = listOf(text).optional();
const month = z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "is not a month; write it as 2026-03");
const pullNumber = z.preprocess(
  (value) => (typeof value === "string" && /^#?\d+$/.test(value) ? Number(value.replace("#", "")) : value),
  z.int().min(1),
);
const yesOrNo = z.union([z.boolean(), z.stringbool()], { error: "is not true or false" });

const ownAgentSchema = z.strictObject({
  aliases: listOf(nameSchema).optional().describe("Other agent names to count as this one."),
  role: wordSchema(ROLES).optional().describe("The role that its marks give. Defaults to author."),
  model: modelSchema.optional().describe("The model that its marks give."),
  logins: texts.describe("Accounts that open its pull requests."),
  emails: texts.describe("Addresses of its commits' author or co-author."),
  branches: texts.describe("Prefixes of its branches."),
  titles: texts.describe("Prefixes of its titles."),
  labels: texts.describe("Labels on its pull requests."),
  text: texts.describe("Text in a body or a commit message, outside code and quotes."),
});

const feeSchema = z.strictObject({
  monthly: dollarsSchema.describe("US dollars a month."),
  from: month.optional().describe("The first month paid for."),
  until: month.optional().describe("The last month paid for."),
  role: wordSchema(ROLES).optional().describe("Covers only work in this role."),
  workflow: nameSchema.optional().describe("Covers only this workflow's work."),
});

const priceSchema = z.strictObject({
  input: dollarsSchema,
  output: dollarsSchema,
  "cache-read": dollarsSchema.optional(),
  "cache-write": dollarsSchema.optional(),
  "cache-write-1h": dollarsSchema.optional(),
});

const correctionSchema = z
  .strictObject({
    "pull-request": pullNumber,
    reason: text,
    agent: nameSchema.optional().describe("Who made it, or none."),
    cost: dollarsSchema.optional().describe("Its whole cost."),
    outcome: wordSchema(["merged", "closed", "rejected"]).optional(),
    reverted: yesOrNo.optional().describe("true adds a revert, false strikes those found."),
    exclude: yesOrNo.optional().describe("true leaves it out of every figure."),
  })
  .refine(
    (correction) => Object.keys(correction).length > 2,
    "changes nothing; add agent, cost, outcome, reverted or exclude",
  );

/** `./src/billing/`, `src\billing` and `src/billing/**` are all `src/billing`. */
const folder = text
  .transform((path) => path.replaceAll("\\", "/").replace(/^\.?\/+|(\/\*{0,2})+$/g, "") || TOP_FOLDER)
  .refine((path) => !/[*?,]/.test(path), "is not a folder; patterns are not read, so list each folder by itself")
  .refine(
    (path) => path.split("/").length <= FOLDER_DEPTH,
    `is over the limit of ${FOLDER_DEPTH} folders deep; name a folder above it`,
  );

const namedAreas = z
  .record(z.string().max(60), listOf(folder).optional())
  .refine((areas) => Object.keys(areas).length <= MOST_AREAS, `is over the limit of ${MOST_AREAS} areas`);

export const configSchema = z.strictObject({
  agents: z.record(nameSchema, ownAgentSchema).optional().describe("Your own agents, and aliases."),
  branches: listOf(
    text.refine((name) => !/[*?[\s]/.test(name), "is not a branch's name; patterns are not read, so list each branch"),
  )
    .optional()
    .describe("The branches that count, in place of the default branch."),
  include: listOf(wordSchema(INCLUDABLE))
    .optional()
    .describe("Kinds of pull request to count that are otherwise left out."),
  automation: listOf(
    text.refine((name) => !name.includes("*"), "is a pattern, and those are not read; list each login or address"),
  )
    .optional()
    .describe("Logins, addresses or authors' names whose changes are routine."),
  trust: listOf(wordSchema(TRUST)).optional().describe("Author associations whose fork pull requests count."),
  gates: texts.describe("Names of checks that count as quality gates."),
  costs: z.record(nameSchema, listOf(feeSchema)).optional().describe("Flat fees, by agent."),
  prices: z.record(z.string(), priceSchema).optional().describe("US dollars per million tokens, by model."),
  margin: percentSchema
    .optional()
    .describe("The points by which an output may be worse, and still count as good. Defaults to 10."),
  "ignore-paths": listOf(
    z.preprocess(asText, z.string().trim().min(1, "is empty; put a line that starts with ! in quotes")),
  )
    .optional()
    .describe("Files whose lines are not counted, as lines of a .gitignore."),
  areas: z
    .union([yesOrNo, namedAreas], {
      error: "is not false, nor names with their folders, such as billing: [src/billing]",
    })
    .optional()
    .describe("Parts of the codebase to compare agents in, each with its folders. false stores no folder's name."),
  "local-logs": yesOrNo.optional().describe("false keeps this machine's sessions out of a clone's figures."),
  html: yesOrNo.optional().describe("Commit index.html beside the report."),
  notes: yesOrNo.optional().describe("Write notes.jsonl beside the ledger."),
  corrections: listOf(correctionSchema).optional().describe("Fixes to single pull requests."),
});

export type Config = z.infer<typeof configSchema>;
export type OwnAgent = z.infer<typeof ownAgentSchema>;

export type Correction = z.infer<typeof correctionSchema>;

/**
 * Lays a repository's own configuration over the shared one. Corrections are not inherited, since they name one
 * repository's pull requests. Nor are fees, which would then be charged once for each repository.
 */
export function inherit(shared: Config, own: Config): Config {
  const { corrections: _corrections, costs: _costs, ...defaults } = shared;
  return { ...defaults, ...own };
}
