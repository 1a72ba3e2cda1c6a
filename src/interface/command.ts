import { PRODUCT } from "../model/product.js";
import { groupBy } from "../util/collections.js";
import type { Environment } from "../util/environment.js";
import { Interrupted, UserError } from "../util/errors.js";
import { plural } from "../util/numbers.js";
import { addDays, DAY, dateOf, type Window, windowEnding } from "../util/time.js";
import type { OptionName, Options } from "./options.js";

export const OUTPUTS = {
  "accept-percent": "The accept rate of agent work as a plain number, or unknown.",
  "revert-percent": "The revert rate of agent work as a plain number, or unknown.",
  "line-survival-percent": "The share of agents' merged lines that stayed 30 days, or unknown.",
  "rewrite-percent": "The share of agent merges that lost over half of their lines, or unknown.",
  "fix-percent": "The share of agent merges with a follow-up fix, or unknown.",
  alerts: "The number of alerts in the report.",
  "cost-per-merged": "US dollars for each merged agent pull request, or unknown.",
  complete: "true where the scan covers the whole window. Otherwise the figures are unknown.",
  "report-url": "Where the committed report is.",
  verdict: "pass, fail, not-enough-data or incomplete, where a limit is set.",
  cost: "The stamped cost in US dollars, or unknown.",
  marker: "The marker that was stamped.",
  guidance: "The key's track record, for a prompt. Empty with no history.",
  rotting: "true where health is rotting.",
  health: "The key's health: ok, rotting, recent-drop, failing-runs or unmerged.",
  ranking: "The candidates of choose as a JSON list, best first.",
  best: "The first of them. In a trial, the arm that was drawn, or the winner.",
} as const;

export type OutputName = keyof typeof OUTPUTS;

export const EXIT = { done: 0, limitBroken: 1, couldNotRun: 2 } as const;

/**
 * The services that the Action or the CLI provides to a command. Text passed to these methods may be untrusted, so each
 * adapter makes it safe to print.
 */
export interface Context {
  surface: "action" | "cli";
  env: Environment;
  now: number;
  /** Columns available for `Result.text`. */
  width: number;
  progress(text: string): void;
  notice(text: string): void;
  warn(text: string): void;
  readInput(): Promise<string>;
}

export interface Result {
  text?: string;
  /** What `--json` prints in place of `text`. */
  json?: unknown;
  outputs?: Partial<Record<OutputName, string>>;
  jobSummary?: string;
  failure?: { exitCode: typeof EXIT.limitBroken | typeof EXIT.couldNotRun; message: string };
}

type RunCommand = (options: Options, context: Context) => Promise<Result>;

export interface Command {
  name: string;
  summary: string;
  inAction: boolean;
  options: readonly OptionName[];
  /** The option that the CLI takes as an argument. */
  argument?: OptionName;
  outputs?: readonly OutputName[];
  /** False where there is no data for `--json` to print. */
  printsData?: false;
  examples: string[];
  /** Imports the command's code on demand, so that a command that only reads logs does not load the GitHub client. */
  load(): Promise<{ run: RunCommand }>;
}

const LOG_WARNINGS_SHOWN = 5;

/**
 * Prints warnings about logs, merging those that differ only in a file path. Otherwise one unpriced model would give a
 * warning for every session that used it.
 */
export function warnOfLogs(warnings: string[], { warn }: Context): void {
  const kinds = [...groupBy(warnings, (warning) => warning.replace(/\S+\.\w*json\w*/g, "")).values()];
  for (const [first, ...alike] of kinds.slice(0, LOG_WARNINGS_SHOWN))
    warn(`${first}${alike.length > 0 ? ` The same goes for ${plural(alike.length, "more log")}.` : ""}`);
  const hidden = kinds.slice(LOG_WARNINGS_SHOWN).flat().length;
  if (hidden > 0) warn(`There are ${hidden} more warnings about logs. Run sessions --log on one to see its own.`);
}

/**
 * Turns a thrown value into a message for the user. `options` are those that the failed command accepts, so that the
 * message suggests only options that the user can pass to it.
 */
export function describeFailure(error: unknown, options: readonly string[] = []): string {
  if (error instanceof UserError)
    return [error.message, ...options.flatMap((option) => error.alternatives[option] ?? [])].join(" ");
  if (error instanceof Interrupted) return `Stopped because ${error.message}. Run again later.`;
  return `This is a fault in ${PRODUCT}; please report it.\n${error instanceof Error ? error.stack : String(error)}`;
}

export function windowOf({ "window-days": days, since, until }: Options, { now }: Context): Window {
  const { today } = windowEnding(now, days);
  if (!since && !until) return windowEnding(now, days);
  const last = until && until < today ? until : today;
  const start = since ?? addDays(last, 1 - days);
  if (start > last) {
    throw new UserError(
      `since: ${dateOf(start)} is after ${until === last ? "until" : "today"} (${dateOf(last)}). Give an earlier day.`,
    );
  }
  return { days: (Date.parse(last) - Date.parse(start)) / DAY + 1, start, last, today, isDated: true };
}
