import * as z from "zod";
import { maybe } from "../../../util/validation.js";
import type { Call } from "../deeds.js";
import type { Recorder } from "../recorder.js";
import type { Tokens } from "../usage.js";
import { contentText, maybeText, patchedPaths, tally } from "./fields.js";

/** What Codex's rollouts and its `exec` stream share. */

/** Codex counts cache inside input. */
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
export const changesSchema = maybe(
  z.union([
    z.array(z.object({ path: z.string() })).transform((list) => list.map(({ path }) => path)),
    z.record(z.string(), z.unknown()).transform(Object.keys),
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
  const paths = patchedPaths(command);
  return paths.length > 0 ? { id, paths } : { id, command };
}

/** The Codex app has the model end its answer with a line for what it did in git. */
export function recordAnswer(log: Recorder, text: string): void {
  log.answer(text);
  for (const [line] of text.matchAll(/^ *::git-(?:create-pr|push)\{.*/gm)) {
    const branch = /\bbranch="([^"]+)"/.exec(line)?.[1];
    const [, repository, number] = /\burl="https?:\/\/[^/"]+\/([\w.-]+\/[\w.-]+)\/pull\/(\d+)/.exec(line) ?? [];
    if (branch) log.pushedTo(branch);
    if (repository) log.link({ repository, number: Number(number), isOpened: true });
  }
}

/** Without `turn`, the item's id is not used: `exec` numbers its items afresh in every turn. */
export function recordItem(log: Recorder, item: Item, turn?: string): void {
  if (item.type === "usermessage") log.prompt(item.content ?? "", turn);
  if (item.type === "agentmessage") recordAnswer(log, item.text ?? item.content ?? "");
  if (/^spawn_?agent$/i.test(item.tool ?? "")) for (const child of item.receiver_thread_ids ?? []) log.spawned(child);
  if (item.type !== "commandexecution" && item.type !== "filechange") return;
  const id = turn && item.id;
  log.call(item.type === "filechange" ? { id, paths: item.changes ?? [""] } : callOf(id, item.command ?? ""));
  log.result(
    item.status === "failed" || item.status === "declined" || Boolean(item.exit_code),
    id,
    item.aggregated_output,
  );
}

const SCRIPT_STEP =
  /\*\*\* Begin Patch[\s\S]*?(?:\*\*\* End Patch|$)|exec_command\(\s*\{[^}]{0,500}?\bcmd["']?\s*:\s*(["'`])((?:\\.|(?!\1)[^\\]){0,9999})/g;

/** The patches and commands of a script that calls the tools itself, in the order in which it has them. */
export function callsInScript(script: string): Call[] {
  return [...script.matchAll(SCRIPT_STEP)].map(([step, , command]) =>
    callOf(undefined, command?.replaceAll("\\n", "\n").replace(/\\(.)/g, "$1") ?? step),
  );
}
