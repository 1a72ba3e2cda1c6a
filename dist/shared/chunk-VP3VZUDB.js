import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  LIMITS
} from "./chunk-G55PF5ON.js";
import {
  NEVER,
  number,
  string,
  union
} from "./chunk-ACDDX23C.js";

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
var DOLLARS_PER_CREDIT = 0.01;
var NANO_CREDITS_PER_DOLLAR = 1e9 / DOLLARS_PER_CREDIT;
var CENT = 0.01;

export {
  parseAmount,
  dollarsSchema,
  percentSchema,
  DOLLARS_PER_CREDIT,
  NANO_CREDITS_PER_DOLLAR,
  CENT
};
