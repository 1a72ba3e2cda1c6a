import * as z from "zod";
import { LIMITS } from "./limits.js";

/** GitHub's AI credit, in which Copilot and agentic workflows count. */
export const DOLLARS_PER_CREDIT = 0.01;
/** Logs and tasks count credits in billionths. */
export const NANO_CREDITS_PER_DOLLAR = 1e9 / DOLLARS_PER_CREDIT;
export const CENT = 0.01;

type Amount = { dollars: number } | { problem: string };

const CURRENCY = /^(?:US\$|USD|\$)\s?|\s?(?:USD|US\$|\$|dollars?)$/gi;
const NOT_AN_AMOUNT = { problem: "is not an amount in US dollars; write it as 0.41 or $1,234.50" };
const NOT_A_PERCENTAGE = "is not a percentage from 0 to 100; write it as 5, 5% or 2.5";

/** Dollars as people type them: `$0.41`, `0.41 USD`, `0,41`, `$1,234.50`, `1.234,50`. */
export function parseAmount(text: string): Amount {
  const digits = text
    .trim()
    .replace(/^[~≈]\s?/, "")
    .replace(CURRENCY, "")
    .replace(/(?<=\d)[\s'’](?=\d{3})/g, "");
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    return { problem: "is ambiguous, since the comma may mark thousands or decimals; write it as 1234 or 1.234" };
  }
  const plain = withDecimalPoint(digits);
  if (plain === undefined) return NOT_AN_AMOUNT;
  const dollars = Number(plain);
  return dollars > LIMITS.dollars ? { problem: `is over the limit of $${LIMITS.dollars}` } : { dollars };
}

function withDecimalPoint(digits: string): string | undefined {
  if (/^(\d+(\.\d*)?|\.\d+)(e[-+]\d+)?$/i.test(digits)) return digits;
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits)) return digits.replaceAll(",", "");
  if (/^(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+(e[-+]\d+)?$/i.test(digits))
    return digits.replaceAll(".", "").replace(",", ".");
  return undefined;
}

export const dollarsSchema = z
  .union([z.number(), z.string()], { error: NOT_AN_AMOUNT.problem })
  .transform((value, context) => {
    const amount = parseAmount(String(value));
    if ("dollars" in amount) return amount.dollars;
    context.addIssue({ code: "custom", message: amount.problem, input: value });
    return z.NEVER;
  });

/** A percentage as people type it: `5`, `5%`, `2,5`. */
export const percentSchema = z
  .union([z.number(), z.string()], { error: NOT_A_PERCENTAGE })
  .transform((value, context) => {
    const digits = /^(\d+(?:\.\d+|,\d{1,2})?|\.\d+)\s?%?$/.exec(String(value).trim())?.[1];
    const percent = Number(digits?.replace(",", "."));
    if (percent <= 100) return percent;
    context.addIssue({ code: "custom", message: NOT_A_PERCENTAGE, input: value });
    return z.NEVER;
  });
