import * as z from "zod";
import { maybe } from "../../../util/validation.js";
import { type FileEdit, patchedFiles } from "../edits.js";
import type { TranscriptBuilder } from "../recorder.js";
import type { Call } from "../tool-calls.js";
import type { Tokens } from "../usage.js";
import { contentText, fieldsOf, maybeText, tally, textOf } from "./fields.js";

/** What Codex's rollouts and its `exec` stream share. */

const SCRIPT_STEP =
  /\*\*\* Begin Patch[\s\S]*?(?:\*\*\* End Patch|$)|exec_command\(\s*\{[^}]{0,500}?\bcmd["']?\s*:\s*(["'`])((?:\\.|(?!\1)[^\\]){0,9999})/g;

/** Codex's input count includes the cached tokens. */
export const countersSchema = z.object({
  input_tokens: tally,
  cached_input_tokens: tally,
  cache_write_input_tokens: tally,
  output_tokens: tally,
});

export function tokensOf(counters: z.infer<typeof countersSchema>): Tokens {
  const { cached_input_tokens: cacheRead, cache_write_input_tokens: cacheWrite, output_tokens: output } = counters;
  return { input: Math.max(0, counters.input_tokens - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}

/** A command as a string, or as the arguments of a shell. */
export const commandSchema = maybe(z.union([z.string(), z.array(z.string()).transform((words) => words.join(" "))]));

function changeOf([path, value]: [string, unknown]): FileEdit {
  const { type, content, unified_diff: diff, move_path: movedTo } = fieldsOf(value);
  return { path: textOf(movedTo) ?? path, text: type === "delete" ? undefined : textOf(content), diff: textOf(diff) };
}

export const changesSchema = maybe(
  z.union([
    z.array(z.object({ path: z.string() })),
    z.record(z.string(), z.unknown()).transform((files) => Object.entries(files).map(changeOf)),
  ]),
);
export const itemSchema = z.object({
  type: z.string().transform((type) => type.replaceAll("_", "").toLowerCase()),
  id: maybeText,
  text: maybeText,
  content: maybe(contentText),
  command: commandSchema,
  aggregated_output: maybeText,
  changes: changesSchema,
  status: maybeText,
  exit_code: maybe(z.number()),
  tool: maybeText,
  receiver_thread_ids: maybe(z.array(z.string())),
});
export type Item = z.infer<typeof itemSchema>;

/** A patch may come as a tool call of its own, or inside a shell command. */
export function callOf(id: string | undefined, command: string): Call {
  const files = patchedFiles(command);
  return files.length > 0 ? { id, files } : { id, command };
}

/** Codex logs its branch only at the start, so after that git's own output has to tell it. */
export function recordResult(log: TranscriptBuilder, failed: boolean, id: string | undefined, output?: string): void {
  const { switchedTo, pushedTo } = log.result(failed, id, output) ?? {};
  if (switchedTo) log.moveTo({ ...log.place, branch: switchedTo });
  if (pushedTo) log.pushedTo(pushedTo);
}

/**
 * The Codex app makes the model end its answer with directives such as `::git-push{…}`, which name the branch or URL.
 */
export function recordAnswer(log: TranscriptBuilder, text: string): void {
  log.answer(text);
  for (const [line] of text.matchAll(/^ *::git-(?:create-pr|push)\{.*/gm)) {
    const branch = /\bbranch="([^"]+)"/.exec(line)?.[1];
    const [, repository, number] = /\burl="https?:\/\/[^/"]+\/([\w.-]+\/[\w.-]+)\/pull\/(\d+)/.exec(line) ?? [];
    if (branch) log.pushedTo(branch);
    if (repository) log.link({ repository, number: Number(number), isOpened: true });
  }
}

/** Without `turn`, the item's id is not used: `exec` numbers its items afresh in every turn. */
export function recordItem(log: TranscriptBuilder, item: Item, turn?: string): void {
  if (item.type === "usermessage") log.prompt(item.content ?? "", turn);
  if (item.type === "agentmessage") recordAnswer(log, item.text ?? item.content ?? "");
  if (/^spawn_?agent$/i.test(item.tool ?? "")) for (const child of item.receiver_thread_ids ?? []) log.spawned(child);
  if (item.type !== "commandexecution" && item.type !== "filechange") return;
  const id = turn && item.id;
  log.call(item.type === "filechange" ? { id, files: item.changes ?? [{ path: "" }] } : callOf(id, item.command ?? ""));
  recordResult(
    log,
    item.status === "failed" || item.status === "declined" || Boolean(item.exit_code),
    id,
    item.aggregated_output,
  );
}

/** Extracts the patches and commands, in order, from a script that calls the tools itself. */
export function callsInScript(script: string): Call[] {
  return [...script.matchAll(SCRIPT_STEP)].map(([step, , command]) =>
    callOf(undefined, command?.replaceAll("\\n", "\n").replace(/\\(.)/g, "$1") ?? step),
  );
}
