import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  kindOf
} from "./chunk-G4AHFRAQ.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  ROLES,
  modelSchema,
  nameSchema
} from "./chunk-4DPCOUAP.js";
import {
  dollarsSchema,
  percentSchema
} from "./chunk-VP3VZUDB.js";
import {
  ascending,
  count,
  groupBy
} from "./chunk-G55PF5ON.js";
import {
  array,
  boolean,
  int,
  preprocess,
  record,
  strictObject,
  string,
  stringbool,
  union,
  wordSchema
} from "./chunk-ACDDX23C.js";

// src/model/folder.ts
var FOLDER_DEPTH = 4;
var TOP_FOLDER = ".";
var LONGEST_PART = 100;
var HIDDEN_DIGITS = 4;
function folderOf(paths) {
  const folders = paths.map((path) => path.split("/").slice(0, -1).slice(0, FOLDER_DEPTH));
  const codeIn = (top2) => count(paths, (path) => (path.includes("/") ? path.split("/")[0] : "") === top2 && isCode(path));
  const tops = [...groupBy(folders, ([top2 = ""]) => top2)].sort(ascending(([top2]) => top2));
  const most = Math.max(...tops.map(([, own]) => own.length));
  const largest = tops.filter(([, own]) => own.length === most);
  const [top, held = []] = (largest.length > 1 ? largest.sort(ascending(([name]) => -codeIn(name))) : largest)[0] ?? [];
  if (top === void 0) return void 0;
  const parts = top ? [top] : [];
  for (let inside = held; parts.length > 0; ) {
    const next = [...groupBy(inside, (folder2) => folder2[parts.length])].find(([, own]) => own.length * 2 > most);
    if (!next) break;
    parts.push(next[0]);
    inside = next[1];
  }
  return parts.map((part) => part.slice(0, LONGEST_PART)).join("/") || TOP_FOLDER;
}
function isCode(path) {
  return !["docs", "tests", "chore"].includes(kindOf({ title: "", labels: [], paths: [path] }));
}
function isHiddenFolder(folder2) {
  return folder2.startsWith("/");
}
function hiddenFolder(folder2) {
  if (isHiddenFolder(folder2)) return folder2;
  const parts = folder2.split("/");
  return parts.map((_, depth) => `/${digest(parts.slice(0, depth + 1).join("/")).slice(0, HIDDEN_DIGITS)}`).join("");
}

// src/model/config.ts
var CONFIG_PATH = ".github/agent-outcomes.yml";
var MOST_AREAS = 12;
function listOf(item) {
  return preprocess((value) => Array.isArray(value) ? value : [value], array(item));
}
var asText = (value) => typeof value === "number" ? String(value) : value;
var text = preprocess(asText, string().trim().min(1));
var texts = listOf(text).optional();
var month = string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "is not a month; write it as 2026-03");
var pullNumber = preprocess(
  (value) => typeof value === "string" && /^#?\d+$/.test(value) ? Number(value.replace("#", "")) : value,
  int().min(1)
);
var yesOrNo = union([boolean(), stringbool()], { error: "is not true or false" });
var ownAgentSchema = strictObject({
  aliases: listOf(nameSchema).optional().describe("Other agent names to count as this one."),
  role: wordSchema(ROLES).optional().describe("The role that its marks give. Defaults to author."),
  model: modelSchema.optional().describe("The model that its marks give."),
  logins: texts.describe("Accounts that open its pull requests."),
  emails: texts.describe("Addresses of its commits' author or co-author."),
  branches: texts.describe("Prefixes of its branches."),
  titles: texts.describe("Prefixes of its titles."),
  labels: texts.describe("Labels on its pull requests."),
  text: texts.describe("Text in a body or a commit message, outside code and quotes.")
});
var feeSchema = strictObject({
  monthly: dollarsSchema.describe("US dollars a month."),
  from: month.optional().describe("The first month paid for."),
  until: month.optional().describe("The last month paid for."),
  role: wordSchema(ROLES).optional().describe("Covers only work in this role."),
  workflow: nameSchema.optional().describe("Covers only this workflow's work.")
});
var priceSchema = strictObject({
  input: dollarsSchema,
  output: dollarsSchema,
  "cache-read": dollarsSchema.optional(),
  "cache-write": dollarsSchema.optional(),
  "cache-write-1h": dollarsSchema.optional()
});
var correctionSchema = strictObject({
  "pull-request": pullNumber,
  reason: text,
  agent: nameSchema.optional().describe("Who made it, or none."),
  cost: dollarsSchema.optional().describe("Its whole cost."),
  outcome: wordSchema(["merged", "closed", "rejected"]).optional(),
  reverted: yesOrNo.optional().describe("true adds a revert, false strikes those found."),
  exclude: yesOrNo.optional().describe("true leaves it out of every figure.")
}).refine(
  (correction) => Object.keys(correction).length > 2,
  "changes nothing; add agent, cost, outcome, reverted or exclude"
);
var folder = text.transform((path) => path.replaceAll("\\", "/").replace(/^\.?\/+|(\/\*{0,2})+$/g, "") || TOP_FOLDER).refine((path) => !/[*?,]/.test(path), "is not a folder; patterns are not read, so list each folder by itself").refine(
  (path) => path.split("/").length <= FOLDER_DEPTH,
  `is over the limit of ${FOLDER_DEPTH} folders deep; name a folder above it`
);
var namedAreas = record(string().max(60), listOf(folder).optional()).refine((areas) => Object.keys(areas).length <= MOST_AREAS, `is over the limit of ${MOST_AREAS} areas`);
var TRUST = ["contributor", "first-time-contributor", "first-timer", "none", "mannequin", "all"];
var INCLUDABLE = ["dependency-bots", "backports", "automation"];
var configSchema = strictObject({
  agents: record(nameSchema, ownAgentSchema).optional().describe("Your own agents, and aliases."),
  branches: listOf(
    text.refine((name) => !/[*?[\s]/.test(name), "is not a branch's name; patterns are not read, so list each branch")
  ).optional().describe("The branches that count, in place of the default branch."),
  include: listOf(wordSchema(INCLUDABLE)).optional().describe("Kinds of pull request to count that are otherwise left out."),
  automation: listOf(
    text.refine((name) => !name.includes("*"), "is a pattern, and those are not read; list each login or address")
  ).optional().describe("Logins, addresses or authors' names whose changes are routine."),
  trust: listOf(wordSchema(TRUST)).optional().describe("Author associations whose fork pull requests count."),
  gates: texts.describe("Names of checks that count as quality gates."),
  costs: record(nameSchema, listOf(feeSchema)).optional().describe("Flat fees, by agent."),
  prices: record(string(), priceSchema).optional().describe("US dollars per million tokens, by model."),
  margin: percentSchema.optional().describe("The points by which an output may be worse, and still count as good. Defaults to 10."),
  "ignore-paths": listOf(
    preprocess(asText, string().trim().min(1, "is empty; put a line that starts with ! in quotes"))
  ).optional().describe("Files whose lines are not counted, as lines of a .gitignore."),
  areas: union([yesOrNo, namedAreas], {
    error: "is not false, nor names with their folders, such as billing: [src/billing]"
  }).optional().describe("Parts of the codebase to compare agents in, each with its folders. false stores no folder's name."),
  "local-logs": yesOrNo.optional().describe("false keeps this machine's sessions out of a clone's figures."),
  html: yesOrNo.optional().describe("Commit index.html beside the report."),
  notes: yesOrNo.optional().describe("Write notes.jsonl beside the ledger."),
  corrections: listOf(correctionSchema).optional().describe("Fixes to single pull requests.")
});
function inherit(shared, own) {
  const { corrections: _corrections, costs: _costs, ...defaults } = shared;
  return { ...defaults, ...own };
}

export {
  TOP_FOLDER,
  folderOf,
  isHiddenFolder,
  hiddenFolder,
  CONFIG_PATH,
  MOST_AREAS,
  configSchema,
  inherit
};
