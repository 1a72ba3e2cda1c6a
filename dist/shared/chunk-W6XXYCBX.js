import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  PRODUCT
} from "./chunk-XWM22EZF.js";
import {
  LIMITS,
  MODEL_NAME_LENGTH,
  NEVER,
  ZodBigInt,
  ZodBoolean,
  ZodDate,
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  ZodNumber,
  ZodObject,
  ZodString,
  _coercedBigint,
  _coercedBoolean,
  _coercedDate,
  _coercedNumber,
  _coercedString,
  _enum,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  int,
  modelName,
  number,
  object,
  preprocess,
  string,
  union
} from "./chunk-NL3WW5U7.js";
import {
  __export,
  quoted
} from "./chunk-RU7QXEW3.js";

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint,
  boolean: () => boolean,
  date: () => date2,
  number: () => number2,
  string: () => string2
});
function string2(params) {
  return _coercedString(ZodString, params);
}
function number2(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/util/validation.ts
function wordSchema(words) {
  return preprocess(
    (value) => typeof value === "string" ? value.trim().toLowerCase() : value,
    _enum(words, { error: `is not one of ${words.join(", ")}` })
  );
}
var EXPECTED = {
  string: "text",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values"
};
var explain = (issue) => {
  if (issue.code === "invalid_type") return `is not ${EXPECTED[issue.expected] ?? issue.expected}`;
  if (issue.code === "too_small") return issue.origin === "number" ? `is under ${issue.minimum}` : "is empty";
  if (issue.code === "too_big") return `is over the limit of ${issue.maximum}`;
  if (issue.code === "unrecognized_keys" && issue.inst instanceof ZodObject) {
    return `unknown key ${issue.keys.map(quoted).join(", ")}; the keys are ${Object.keys(issue.inst.shape).join(", ")}`;
  }
  return void 0;
};
function validate(schema, input, { showValue = true } = {}) {
  const result = schema.safeParse(input, { error: explain, reportInput: true });
  if (result.success) return { value: result.data };
  const problems = result.error.issues.slice(0, 3).map((issue) => {
    const place = issue.path.join(".");
    const lead = place && `${place}: `;
    if (issue.code === "unrecognized_keys") return lead + issue.message;
    if (issue.input === void 0 && issue.code === "invalid_type") return `${place} is missing`;
    return showValue ? `${lead}${quoted(issue.input)} ${issue.message}` : `${place || "it"} ${issue.message}`;
  });
  return { problem: problems.join("; ") };
}
function withoutInvalid(schema, entry) {
  for (let value = entry; ; ) {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    value = structuredClone(value);
    const path = [...result.error.issues[0]?.path ?? []];
    const at = (steps) => steps.reduce((part, step) => Reflect.get(Object(part), step), value);
    while (path.length > 0 && at(path) === void 0) path.pop();
    const [last, holder] = [path.pop(), at(path)];
    if (last === void 0) throw result.error;
    if (Array.isArray(holder)) holder.splice(Number(last), 1);
    else Reflect.deleteProperty(Object(holder), last);
  }
}

// src/model/amount.ts
var CURRENCY = /^(?:US\$|USD|\$)\s?|\s?(?:USD|US\$|\$|dollars?)$/gi;
var NOT_AN_AMOUNT = { problem: "is not an amount in US dollars; write it as 0.41 or $1,234.50" };
function parseAmount(text) {
  const digits = text.trim().replace(/^[~≈]\s?/, "").replace(CURRENCY, "").replace(/(?<=\d)[\s'’](?=\d{3})/g, "");
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    return { problem: "is ambiguous, since the comma may mark thousands or decimals; write it as 1234 or 1.234" };
  }
  const plain = withDecimalPoint(digits);
  if (plain === void 0) return NOT_AN_AMOUNT;
  const dollars = Number(plain);
  return dollars > LIMITS.dollars ? { problem: `is over the limit of $${LIMITS.dollars}` } : { dollars };
}
function withDecimalPoint(digits) {
  if (/^(\d+(\.\d*)?|\.\d+)(e[-+]\d+)?$/i.test(digits)) return digits;
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits)) return digits.replaceAll(",", "");
  if (/^(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+(e[-+]\d+)?$/i.test(digits))
    return digits.replaceAll(".", "").replace(",", ".");
  return void 0;
}
var dollarsSchema = union([number(), string()], { error: NOT_AN_AMOUNT.problem }).transform((value, context) => {
  const amount = parseAmount(String(value));
  if ("dollars" in amount) return amount.dollars;
  context.addIssue({ code: "custom", message: amount.problem, input: value });
  return NEVER;
});
var NOT_A_PERCENTAGE = "is not a percentage from 0 to 100; write it as 5, 5% or 2.5";
var percentSchema = union([number(), string()], { error: NOT_A_PERCENTAGE }).transform((value, context) => {
  const digits = /^(\d+(?:\.\d+|,\d{1,2})?|\.\d+)\s?%?$/.exec(String(value).trim())?.[1];
  const percent = Number(digits?.replace(",", "."));
  if (percent <= 100) return percent;
  context.addIssue({ code: "custom", message: NOT_A_PERCENTAGE, input: value });
  return NEVER;
});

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
  iso_exports,
  coerce_exports,
  parseAmount,
  dollarsSchema,
  percentSchema,
  wordSchema,
  validate,
  withoutInvalid,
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
