import { posix } from "node:path";
import * as z from "zod";
import { percentSchema } from "../model/amount.js";
import { parseRemote } from "../model/repository-name.js";

/** These schemas parse the text of an Action input or a CLI flag into a typed value. */

export const textValue = z.string();

export const switchValue = z.stringbool({ error: "is not true or false" });

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): z.ZodType<number, string> {
  const expected = `is not a whole number ${most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`}`;
  return z
    .string()
    .regex(/^\d+$/, expected)
    .transform(Number)
    .refine((value) => value >= least && value <= most, expected);
}

export const numberValue = z
  .string()
  .transform((text) => text.replace(/^#|^https?:.*\/(?:pull|issues)\//, ""))
  .pipe(wholeNumber(1, 2 ** 31 - 1));

export const confidenceValue = percentSchema.refine(
  (percent) => percent >= 50 && percent < 100,
  "is not a level from 50 to under 100; write it as 95",
);

/**
 * Parses a list whose items are separated by commas or line breaks, unless `separator` says otherwise. The brackets,
 * dashes and quotes of a YAML list are accepted and removed.
 */
export function listOf<T>(item: z.ZodType<T>, separator = /[,\n]/): z.ZodType<T[], string> {
  const items = (text: string): string[] =>
    text
      .replace(/^\[(.*)\]$/s, "$1")
      .split(separator)
      .map((part) => part.trim().replace(/^-( |$)|^["']|["']$/g, ""))
      .filter(Boolean);
  return z
    .string()
    .transform(items)
    .pipe(z.array(item as z.ZodType<T, string>).min(1));
}

/** Paths may hold commas and spaces, so only a line break separates them. */
export const pathsValue = z.string().transform((text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean),
);

function repositoryValue(pattern: RegExp, expected: string): z.ZodType<string, string> {
  return z
    .string()
    .transform((text) => parseRemote(text)?.repository ?? text)
    .pipe(z.string().regex(pattern, expected));
}

export const oneRepository = repositoryValue(
  /^[\w.-]+\/(?!\.\.?$)[\w.-]+$/,
  "is not a repository; write it as owner/name",
);
export const someRepositories = listOf(
  repositoryValue(/^(?!\.)[\w.-]+\/(\*|(?!\.\.?$)[\w.-]+)$/, "is not a repository; write it as owner/name or owner/*"),
  /[,\s]/,
);

export const branchValue = z
  .string()
  .transform((text) => text.replace(/^refs\/heads\//, ""))
  .refine(
    (name) => !/[\s~^:?*[\\\p{Cc}]|\.\.|\/\/|@\{|^[/.-]|[/.]$|\.lock$/u.test(name),
    "is not a name that git allows for a branch",
  );

/** A folder or file inside a repository. */
export const repositoryPath = z
  .string()
  .transform((text) =>
    posix
      .normalize(text.replaceAll("\\", "/"))
      .replace(/^\/+|\/+$/g, "")
      .replace(/^\.$/, ""),
  )
  .refine((path) => !/(^|\/)(\.\.|\.git)(\/|$)/i.test(path), "leads out of the repository; write it as docs/agents");

/** Accepts only ISO dates, since a date such as 01/02/2026 can mean January 2 or February 1. */
export const dayValue = z.iso.date("is not a day; write it as 2026-03-31").transform((day) => `${day}T00:00:00Z`);

/**
 * Parses a pull request number or a commit id. A number of seven or more digits could be either, so both fields may be
 * set.
 */
export const changeValue = z
  .string()
  .transform((text) => ({
    pullRequest: numberValue.safeParse(text.replace(/(?<=\/pull\/\d+)[/#?].*/, "")).data,
    commit: /^(?:https?:.*\/commit\/)?([\da-f]{7,64})$/.exec(text.toLowerCase())?.[1],
  }))
  .refine(
    ({ pullRequest, commit }) => pullRequest ?? commit,
    "is not a pull request's number, or 7 or more digits of a commit's id",
  );
