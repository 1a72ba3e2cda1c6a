import type * as z from "zod";
import { GATE } from "./options/gate.js";
import type { Option } from "./options/option.js";
import { OTHER } from "./options/other.js";
import { READING } from "./options/reading.js";
import { STAMP } from "./options/stamp.js";

/** Every option, once. The Action's inputs, the CLI's flags, `action.yml` and docs/options.md all come from here. */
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

/** How every command finds the ledger and the rules. */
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
/** Only `check` has one pull request to keep to. */
export const LIMIT_OPTIONS = (Object.keys(GATE) as OptionName[]).filter((name) => name !== "scope");
