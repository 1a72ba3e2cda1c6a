import { basename, dirname } from "node:path";
import * as z from "zod";
import { ending, type LogEvent, type LogFormat, type Usage } from "../events.js";
import { contentText, maybe, maybeText, tally, timeOf } from "./fields.js";

const argumentsSchema = maybe(z.object({ file_path: maybeText, command: maybeText }));

const messageSchema = z.object({
  id: z.string(),
  type: z.enum(["user", "gemini", "error"]),
  timestamp: maybeText,
  content: contentText,
  model: maybeText,
  tokens: maybe(z.object({ input: tally, output: tally, cached: tally, thoughts: tally, tool: tally })),
  toolCalls: z.array(z.object({ id: maybeText, name: maybeText, args: argumentsSchema, status: maybeText })).catch([]),
});
const messagesSchema = z.array(maybe(messageSchema)).catch([]);
const headerSchema = z.object({
  sessionId: z.string(),
  projectHash: z.string(),
  kind: maybeText,
  messages: messagesSchema,
});
const restatedSchema = z.object({ $set: z.object({ messages: messagesSchema }) });

function callOf(id: string | undefined, name: string | undefined, args: z.infer<typeof argumentsSchema>): LogEvent {
  const paths = name === "replace" || name === "write_file" ? [args?.file_path ?? ""] : undefined;
  return { kind: "call", id, paths, command: name === "run_shell_command" ? (args?.command ?? "") : undefined };
}

export const geminiSession: LogFormat = {
  title: "Gemini CLI",
  agent: "gemini-cli",
  recognises: (row) => headerSchema.safeParse(row).success || messageSchema.safeParse(row).data?.type === "gemini",
  reader(path) {
    // A message is written again as it grows, and again when the whole session is restated.
    const seen = new Set<string>();
    const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));

    function* read({
      id,
      type,
      timestamp,
      content,
      model,
      tokens,
      toolCalls,
    }: z.infer<typeof messageSchema>): Generator<LogEvent> {
      const at = timeOf(timestamp);
      if (at) yield { kind: "time", at };
      if (tokens) {
        const input = Math.max(0, tokens.input - tokens.cached) + tokens.tool;
        yield {
          kind: "usage",
          usage: {
            id,
            model,
            at,
            input,
            output: tokens.output + tokens.thoughts,
            cacheRead: tokens.cached,
            cacheWrite: 0,
          },
        };
      }
      if ((content || type !== "gemini") && isNew(id)) {
        if (type === "error") yield ending("errored");
        else
          yield type === "user"
            ? { kind: "prompt", id, text: content, isCommand: content.startsWith("/") }
            : { kind: "answer", text: content };
      }
      for (const [index, call] of toolCalls.entries()) {
        if (isNew(`${id} ${index}`))
          yield* [callOf(call.id, call.name, call.args), { kind: "result", failed: call.status === "error" }] as const;
      }
    }

    return function* (value) {
      const header = headerSchema.safeParse(value).data;
      const isSubagent = header?.kind === "subagent" || basename(dirname(dirname(path))) === "chats";
      if (header)
        yield {
          kind: "session",
          id: header.sessionId,
          isSubagent,
          parent: isSubagent ? basename(dirname(path)) : undefined,
        };
      for (const message of header?.messages ??
        restatedSchema.safeParse(value).data?.$set.messages ?? [messageSchema.safeParse(value).data]) {
        if (message) yield* read(message);
      }
    };
  },
};

const modelStatsSchema = z.object({
  tokens: maybe(z.object({ prompt: tally, cached: tally, candidates: tally, thoughts: tally, tool: tally })),
  total_tokens: tally,
  input_tokens: tally,
  output_tokens: tally,
  cached: tally,
});
const headlessSchema = z.object({
  type: maybeText,
  session_id: maybeText,
  model: maybeText,
  role: maybeText,
  content: maybeText,
  response: maybeText,
  status: maybeText,
  error: z.unknown().optional(),
  tool_id: maybeText,
  tool_name: maybeText,
  parameters: argumentsSchema,
  stats: maybe(modelStatsSchema.extend({ models: maybe(z.record(z.string(), modelStatsSchema)) })),
});

function sumOf(model: string | undefined, stats: z.infer<typeof modelStatsSchema>): Usage {
  const { tokens } = stats;
  const [prompt, cacheRead] = tokens
    ? [tokens.prompt + tokens.tool, tokens.cached]
    : [stats.input_tokens, stats.cached];
  // The stream has no count of thoughts, but its total includes them.
  const output = tokens
    ? tokens.candidates + tokens.thoughts
    : Math.max(stats.output_tokens, stats.total_tokens - prompt);
  return {
    id: model ?? "",
    model,
    isSum: true,
    input: Math.max(0, prompt - cacheRead),
    output,
    cacheRead,
    cacheWrite: 0,
  };
}

/** `--output-format json` and `stream-json`. */
export const geminiHeadless: LogFormat = {
  title: "Gemini CLI",
  agent: "gemini-cli",
  recognises(value) {
    const row = headlessSchema.safeParse(value).data;
    return Boolean(row?.stats?.models || (row?.type === "init" && row.session_id));
  },
  reader() {
    let model: string | undefined;
    return function* (value) {
      const row = headlessSchema.safeParse(value).data;
      if (!row) return;
      model ??= row.model;
      yield { kind: "session", id: row.session_id, isHeadless: true };
      if (row.type === "message") yield { kind: row.role === "user" ? "prompt" : "answer", text: row.content ?? "" };
      if (row.type === "tool_use") yield callOf(row.tool_id, row.tool_name, row.parameters);
      if (row.type === "tool_result") yield { kind: "result", failed: row.status === "error" };
      if (row.response) yield { kind: "answer", text: row.response };
      if (row.stats) {
        const { models } = row.stats;
        yield {
          kind: "total",
          usage: models ? Object.entries(models).map(([name, stats]) => sumOf(name, stats)) : [sumOf(model, row.stats)],
        };
      }
      if (row.stats || row.type === "result")
        yield ending(row.error || row.status === "error" ? "errored" : "completed");
    };
  },
};
