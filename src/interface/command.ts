import { groupBy } from "../util/collections.js";
import type { Environment } from "../util/environment.js";
import { plural } from "../util/numbers.js";
import type { OptionName, Options } from "./options.js";
import type { OutputName } from "./outputs.js";

export const EXIT = { done: 0, limitBroken: 1, couldNotRun: 2 } as const;

/** What an adapter lends a command. Text passed to it may come from anyone; the adapter makes it safe to print. */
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

export type RunCommand = (options: Options, context: Context) => Promise<Result>;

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
  /** Loaded on demand, so that reading logs does not wait for the GitHub client to start. */
  load(): Promise<{ run: RunCommand }>;
}

const LOG_WARNINGS_SHOWN = 5;

/** One unpriced model gives a warning for every session that used it, so those that differ only in a path are said once. */
export function warnOfLogs(warnings: string[], { warn }: Context): void {
  const kinds = [...groupBy(warnings, (warning) => warning.replace(/\S+\.\w*json\w*/g, "")).values()];
  for (const [first, ...alike] of kinds.slice(0, LOG_WARNINGS_SHOWN))
    warn(`${first}${alike.length > 0 ? ` The same goes for ${plural(alike.length, "more log")}.` : ""}`);
  const hidden = kinds.slice(LOG_WARNINGS_SHOWN).flat().length;
  if (hidden > 0) warn(`There are ${hidden} more warnings about logs. Run sessions --log on one to see its own.`);
}
