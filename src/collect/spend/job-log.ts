import { LIMITS } from "../../model/limits.js";
import { modelName } from "../../model/model-name.js";
import { defined } from "../../util/collections.js";

/**
 * Reads what claude-code-action printed. Other steps can print anything, and the action itself echoes the issue and
 * its comments, so a line counts only by where it stands. No text is kept.
 */

export interface Step {
  startedAt: string;
  completedAt: string;
  succeeded: boolean;
}

export interface LoggedSession {
  id?: string;
  model?: string;
  costUsd?: number;
  /** Absent where the session was killed before its result. */
  hasErrored?: boolean;
  pullRequest?: number;
  /** The branch that the action made for it. */
  branch?: string;
}

export interface Line {
  time: number;
  text: string;
}

/** A session that says it cost more is not believed. */
export const MOST_DOLLARS = 1000;
/** A step's times are in whole seconds. */
const SECOND = 1000;

const STAMPED = /^\uFEFF?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z) (.*)$/s;
const OPENING = /^##\[group\]Run anthropics\/claude-code(?:-base)?-action[@/]/i;
const ANY_OPENING = /^(?:##\[group\]Run |Post job cleanup\.$)/;
const NEW_BRANCH = /^(?:Creating local branch (\S+) for |Branch name generated: (\S+) \()/;

/** The lines that were written while the step ran. The later lines of an input have no time, and are dropped. */
export function linesDuring({ startedAt, completedAt }: Step, log: string): Line[] {
  const [from, until] = [Date.parse(startedAt) - SECOND, Date.parse(completedAt) + 2 * SECOND];
  // A last line with no end was cut, perhaps inside a number.
  const whole = log.split(/\r?\n/).slice(0, -1);
  return whole.flatMap((line) => {
    const [, stamp = "", text = ""] = STAMPED.exec(line) ?? [];
    const time = Date.parse(stamp);
    return from <= time && time < until ? { time, text } : [];
  });
}

/** The step's own part of a whole job's log. Its neighbours share its first and its last second. */
export function cutToStep(step: Step, log: string): Line[] {
  const lines = linesDuring(step, log);
  const [begun, ending] = [Date.parse(step.startedAt) + 2 * SECOND, Date.parse(step.completedAt) - SECOND];
  const first = lines.findLastIndex(({ time, text }) => time < begun && OPENING.test(text));
  const next = lines.findIndex(({ time, text }, index) => index > first && time >= ending && ANY_OPENING.test(text));
  return first < 0 ? [] : lines.slice(first, next < 0 ? undefined : next);
}

/** Nothing where the step is not the action's, or ended before a session began. */
export function readSession(step: Step, lines: Line[]): LoggedSession | undefined {
  // Only the runner can write a step's first line.
  if (!OPENING.test(lines[0]?.text ?? "")) return undefined;
  const start = lines.findLastIndex(({ text }) => text.startsWith("Running Claude with prompt from file: "));
  if (start < 0) return undefined;
  const session = lines.slice(start);
  const messages = messagesIn(session);
  const result = messages.find(({ fields }) => fields.get("type") === "result");
  // A step that fails before its session leaves the echoed prompt last, and that is printed all at once.
  if (result && !step.succeeded && result.time - (session[0]?.time ?? 0) < SECOND) return undefined;
  const model = messages.find(({ fields }) => fields.get("subtype") === "init")?.fields.get("model") ?? "";
  const cost = Number(result?.fields.get("total_cost_usd") || undefined);
  return defined({
    id: firstMatch(session, /^Set session_id: ([\da-f-]{36})$/),
    model: model.length <= LIMITS.nameLength && /^[\w.:@/[\]-]+$/.test(model) ? modelName(model) : undefined,
    costUsd: cost >= 0 && cost <= MOST_DOLLARS ? cost : undefined,
    hasErrored: result && (result.fields.get("subtype") !== "success" || result.fields.get("is_error") === "true"),
    ...subjectIn(lines.slice(0, start)),
  });
}

/** Only a mention has a subject, and prints it before the text. */
function subjectIn(lines: Line[]): Pick<LoggedSession, "pullRequest" | "branch"> {
  const at = (wanted: string): number => lines.findIndex(({ text }) => text.startsWith(wanted));
  // A workflow may put an issue's text into a prompt of its own, which is echoed before anything else.
  const hasOwnPrompt = lines.slice(0, at("##[endgroup]")).some(({ text }) => text.startsWith("  prompt: "));
  if (hasOwnPrompt && at("Auto-detected mode: agent") >= 0) return {};
  const before = lines.slice(0, Math.max(0, at("===== FINAL PROMPT =====")));
  const branch = firstMatch(before, NEW_BRANCH);
  const number = firstMatch(before, /^Successfully fetched PR #([1-9]\d{0,8}) data$/);
  return branch || !number ? { branch } : { pullRequest: Number(number) };
}

function firstMatch(lines: Line[], pattern: RegExp): string | undefined {
  const match = pattern.exec(lines.find(({ text }) => pattern.test(text))?.text ?? "");
  return match?.[1] ?? match?.[2];
}

/** The top-level fields of each indented JSON object. Not parsed as JSON, since masking a secret may take its braces. */
function messagesIn(lines: Line[]): { time: number; fields: Map<string, string> }[] {
  const messages: ReturnType<typeof messagesIn> = [];
  for (const { time, text } of lines) {
    if (!text.startsWith(" ")) messages.push({ time, fields: new Map() });
    const [, key, value] = /^ {2}"(\w+)": "?([^",]{0,200})"?,?$/.exec(text) ?? [];
    if (key && value) messages.at(-1)?.fields.set(key, value);
  }
  return messages;
}
