import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { maybe } from "../../../util/validation.js";
import type { LogFormat } from "../format.js";
import type { Call } from "../tool-calls.js";
import { contentText, counts, maybeText, tally, timeOf } from "./fields.js";

export const argumentsSchema = maybe(
  z.object({
    file_path: maybeText,
    command: maybeText,
    content: maybeText,
    new_string: maybeText,
    old_string: maybeText,
  }),
);

const toolSchema = z.object({
  id: maybeText,
  name: maybeText,
  args: argumentsSchema,
  status: maybeText,
  result: z.unknown().optional(),
});
/** A tool's result is logged again as a message of the user's. */
const toolResultSchema = z
  .array(z.unknown())
  .refine((parts) => parts.some((part) => "functionResponse" in Object(part)));
const messageSchema = z.object({
  id: z.string(),
  type: z.enum(["user", "gemini", "error"]),
  timestamp: maybeText,
  content: maybe(z.union([toolResultSchema.transform(() => undefined), contentText])),
  model: maybeText,
  tokens: counts(z.object({ input: tally, output: tally, cached: tally, thoughts: tally, tool: tally })),
  toolCalls: maybe(z.array(toolSchema)),
});
const messagesSchema = maybe(z.array(maybe(messageSchema)));
const headerSchema = z.object({
  sessionId: z.string(),
  projectHash: z.string(),
  kind: maybeText,
  messages: messagesSchema,
});
const restatedSchema = z.object({ $set: z.object({ messages: messagesSchema }) });

const INJECTED = /^\s*<(session|hook)_context>/;
const UNFINISHED = /^(validating|scheduled|executing|awaiting_approval)$/;

export function callOf(id: string | undefined, name: string | undefined, args: z.infer<typeof argumentsSchema>): Call {
  const file = { path: args?.file_path ?? "", text: args?.new_string ?? args?.content, replaced: args?.old_string };
  const files = name === "replace" || name === "write_file" ? [file] : undefined;
  return { id, name, files, command: name === "run_shell_command" ? (args?.command ?? "") : undefined };
}

/** The session's working folder. The log does not name it, but `.project_root` beside the `chats` folder does. */
export function folderOf(path: string): string | undefined {
  const file = join(path.replace(/[\\/]chats[\\/].*$/, ""), ".project_root");
  return existsSync(file) ? readFileSync(file, "utf8").trim() : undefined;
}

export const geminiSession: LogFormat = {
  title: "Gemini CLI",
  agent: "gemini-cli",
  homes: (env, home) => [
    { folder: join(env.GEMINI_CLI_HOME || home, ".gemini", "tmp"), pattern: "*/chats/**/*.{json,jsonl}" },
  ],
  recognises: (row) => headerSchema.safeParse(row).success || messageSchema.safeParse(row).data?.type === "gemini",
  reader(log, path) {
    // A message is written again as it grows, and again when the whole session is restated.
    const seen = new Set<string>();
    log.moveTo({ folder: folderOf(path) });

    function take({
      id,
      type,
      timestamp,
      content,
      model,
      tokens,
      toolCalls = [],
    }: z.infer<typeof messageSchema>): void {
      log.time(timeOf(timestamp));
      // Gemini CLI writes zeros itself, for a response that was cancelled.
      if (tokens && Object.values(tokens).some((count) => count !== 0)) {
        const input = Math.max(0, tokens.input - tokens.cached) + tokens.tool;
        log.request({
          id,
          model,
          input,
          output: tokens.output + tokens.thoughts,
          cacheRead: tokens.cached,
          cacheWrite: 0,
        });
      }
      // A response may be logged before it has any text, and is not marked as seen until it does.
      const isNew = !seen.has(id) && (type !== "gemini" || Boolean(content));
      if (isNew) seen.add(id);
      if (type === "error" && isNew) log.ending("errored");
      if (type === "gemini" && content && isNew) log.answer(content);
      if (type === "user" && isNew && content !== undefined && !INJECTED.test(content)) {
        if (content.startsWith("/")) log.slashCommand(content, id);
        else log.prompt(content, id);
      }
      for (const [index, { name, args, status = "", result }] of toolCalls.entries()) {
        const call = `${id} ${index}`;
        log.call(callOf(call, name, args));
        if (UNFINISHED.test(status) || seen.has(call)) continue;
        seen.add(call);
        log.result(
          status === "error" || status === "cancelled",
          call,
          log.awaitsOutput ? JSON.stringify(result) : undefined,
        );
      }
    }

    return {
      read(value) {
        const header = headerSchema.safeParse(value).data;
        const isSubagent = header?.kind === "subagent" || basename(dirname(dirname(path))) === "chats";
        if (header)
          log.identify({ id: header.sessionId, isSubagent, parent: isSubagent ? basename(dirname(path)) : undefined });
        const messages = header?.messages ?? restatedSchema.safeParse(value).data?.$set.messages;
        for (const message of messages ?? [messageSchema.safeParse(value).data]) if (message) take(message);
      },
    };
  },
};
