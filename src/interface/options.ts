import type * as z from "zod";
import { quoted, UserError } from "../util/errors.js";
import { validate } from "../util/validation.js";
import { GATE } from "./options/gate.js";
import type { Option } from "./options/option.js";
import { OTHER } from "./options/other.js";
import { READING } from "./options/reading.js";
import { STAMP } from "./options/stamp.js";

/** Defines every option. The Action's inputs, the CLI's flags, `action.yml` and docs/options.md all come from here. */
export const OPTIONS = { ...READING, ...GATE, ...STAMP, ...OTHER };

export type OptionName = keyof typeof OPTIONS;

export type Options = {
  [Name in OptionName]:
    | z.output<(typeof OPTIONS)[Name]["schema"]>
    | ((typeof OPTIONS)[Name] extends { default: string } ? never : undefined);
};

export function optionNamed(option: OptionName): Option {
  return OPTIONS[option];
}

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** The options that tell a command where to find the ledger and the configuration. */
export const LEDGER_OPTIONS = ["token", "repositories", "branch", "path", "ledger-repository", "config"] as const;
export const WINDOW_OPTIONS = ["window-days", "since", "until"] as const;
export const SCAN_OPTIONS = [
  ...LEDGER_OPTIONS,
  "git",
  "local-logs",
  ...WINDOW_OPTIONS,
  "revert-evidence",
  "max-minutes",
] as const;
/** The gate options without `scope`, which only `check` takes, since no other command judges a single pull request. */
export const LIMIT_OPTIONS = (Object.keys(GATE) as OptionName[]).filter((name) => name !== "scope");

export type Given = Partial<Record<OptionName, string>>;

/**
 * Validates the options and applies their defaults. An empty value counts as not given, since a workflow passes an
 * empty string for an output that was not set.
 */
export function parseOptions(given: Given): Options {
  const entries = OPTION_NAMES.map((name) => {
    const option = optionNamed(name);
    const text = given[name]?.trim() || option.default;
    if (text === undefined) return [name, undefined];
    const result = validate(option.schema, text, { showValue: false });
    if ("value" in result) return [name, result.value];
    const problem = result.problem.split("; ").slice(0, 2).join("; ");
    const inList = /^\d+ /.test(problem) ? "has an item that " : "";
    throw new UserError(`${name}: ${quoted(text)} ${inList}${problem.replace(/^\S+ /, "")}.`);
  });
  return Object.fromEntries(entries) as Options;
}
