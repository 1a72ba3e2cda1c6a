import * as z from "zod";
import { ending, type LogEvent, type LogFormat, type Tokens } from "../events.js";
import { contentText, maybe, maybeText, maybeTrue, tally, timeOf } from "./fields.js";

const countersSchema = z.object({
  input_tokens: tally,
  cached_input_tokens: tally,
  cache_write_input_tokens: tally,
  output_tokens: tally,
});
type Counters = z.infer<typeof countersSchema>;

/** A command as a string, or as the arguments of a shell. */
const commandSchema = maybe(z.union([z.string(), z.array(z.string()).transform((words) => words.join(" "))]));
const changesSchema = z
  .union([
    z.array(z.object({ path: z.string() })).transform((list) => list.map(({ path }) => path)),
    z.record(z.string(), z.unknown()).transform(Object.keys),
  ])
  .catch([""]);
const itemSchema = z.object({
  type: z.string(),
  id: maybeText,
  text: maybeText,
  content: contentText,
  command: commandSchema,
  changes: changesSchema,
  status: maybeText,
  exit_code: z.number().nullish().catch(undefined),
});

const rolloutSchema = z.object({
  type: z.enum(["session_meta", "turn_context", "event_msg", "response_item"]),
  timestamp: maybeText,
  payload: z.object({
    type: maybeText,
    id: maybeText,
    forked_from_id: maybeText,
    source: maybe(z.object({ subagent: z.object({ thread_spawn: z.object({ parent_thread_id: z.string() }) }) })),
    model: maybeText,
    turn_id: maybeText,
    message: maybeText,
    last_agent_message: maybeText,
    info: maybe(z.object({ total_token_usage: maybe(countersSchema), last_token_usage: maybe(countersSchema) })),
    name: maybeText,
    call_id: maybeText,
    arguments: maybeText,
    input: maybeText,
    output: maybeText,
    success: maybeTrue,
    changes: changesSchema,
    item: maybe(itemSchema),
  }),
});
type Payload = z.infer<typeof rolloutSchema>["payload"];

/** Codex counts cache inside input. */
function tokensOf({
  input_tokens,
  cached_input_tokens: cacheRead,
  cache_write_input_tokens: cacheWrite,
  output_tokens: output,
}: Counters): Tokens {
  return { input: Math.max(0, input_tokens - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}

/** A patch may come as a tool call of its own, or inside a shell command. */
function callOf(id: string | undefined, command: string): LogEvent {
  const paths = [...command.matchAll(/\*\*\* (?:Update|Add|Delete) File: (.+?)(?=\\n|$)/gm)].map(([, path = ""]) =>
    path.trim(),
  );
  return paths.length > 0 ? { kind: "call", id, paths } : { kind: "call", id, command };
}

function* itemEvents(item: z.infer<typeof itemSchema>, turn?: string): Generator<LogEvent> {
  const type = item.type.replaceAll("_", "").toLowerCase();
  if (type === "usermessage") yield { kind: "prompt", id: turn, text: item.content };
  if (type === "agentmessage") yield { kind: "answer", text: item.text ?? item.content };
  if (type !== "commandexecution" && type !== "filechange") return;
  // `exec` numbers its items afresh in every turn.
  const id = turn && item.id;
  yield type === "filechange" ? { kind: "call", id, paths: item.changes } : callOf(id, item.command ?? "");
  yield { kind: "result", failed: item.status === "failed" || Boolean(item.exit_code) };
}

function shellCommand(json = ""): string {
  try {
    const { cmd, command, input } = z
      .object({ cmd: commandSchema, command: commandSchema, input: maybeText })
      .parse(JSON.parse(json));
    return cmd ?? command ?? input ?? "";
  } catch {
    return "";
  }
}

function* conversation(payload: Payload, turn: string | undefined): Generator<LogEvent> {
  const { type, name = "", call_id: id } = payload;
  if (type === "user_message") yield { kind: "prompt", id: turn, text: payload.message ?? "" };
  if (type === "agent_message") yield { kind: "answer", text: payload.message ?? "" };
  if (type === "item_completed" && payload.item) yield* itemEvents(payload.item, turn);
  if (type === "function_call")
    yield /^(exec_command|shell|shell_command|apply_patch)$/.test(name)
      ? callOf(id, shellCommand(payload.arguments))
      : { kind: "call", id };
  if (type === "custom_tool_call")
    yield name === "apply_patch" ? callOf(id, payload.input ?? "") : { kind: "call", id };
  if (type === "patch_apply_end")
    yield* [
      { kind: "call", id, paths: payload.changes },
      { kind: "result", failed: payload.success === false },
    ] as const;
  if (type?.endsWith("_call_output"))
    yield {
      kind: "result",
      failed: /(exited with code|Exit code:|"exit_code":) ?[1-9]/.test(payload.output?.slice(0, 300) ?? ""),
    };
  if (type === "turn_aborted") yield ending("abandoned");
  if (type === "error") yield ending("errored");
  if (type === "task_complete" && payload.last_agent_message)
    yield { kind: "answer", text: payload.last_agent_message };
}

export const codexRollout: LogFormat = {
  title: "Codex",
  agent: "codex",
  recognises: (row) => rolloutSchema.safeParse(row).success,
  reader() {
    let [model, turn]: (string | undefined)[] = [];
    let total = countersSchema.parse({});
    let hasFailed = false;
    return function* (value) {
      const row = rolloutSchema.safeParse(value).data;
      if (!row) return;
      const { payload } = row;
      const at = timeOf(row.timestamp);
      const spawnedBy = payload.source?.subagent.thread_spawn.parent_thread_id;
      if (row.type === "session_meta")
        yield {
          kind: "session",
          id: payload.id,
          parent: payload.forked_from_id ?? spawnedBy,
          isSubagent: Boolean(spawnedBy),
        };
      if (at) yield { kind: "time", at };
      if (row.type === "turn_context") model = payload.model ?? model;
      turn = payload.turn_id ?? turn;
      yield* conversation(payload, turn);
      // A turn that ends in an error is still marked complete.
      if (payload.type === "error" || payload.type === "agent_message" || payload.type === "task_started")
        hasFailed = payload.type === "error";
      if (payload.type === "task_complete" && !hasFailed) yield ending("completed");

      const { total_token_usage: now, last_token_usage: last } = payload.info ?? {};
      const counters = last ?? (now && difference(now, total));
      if (!counters) return;
      total = now ?? total;
      // The running total identifies a request: it is unchanged on a repeated row, and a fork replays its parent's.
      yield {
        kind: "usage",
        usage: { id: Object.values(now ?? { at, ...counters }).join(), model, at, ...tokensOf(counters) },
      };
    };
  },
};

function difference(now: Counters, before: Counters): Counters {
  return countersSchema.parse(
    Object.fromEntries(countersSchema.keyof().options.map((key) => [key, now[key] - before[key]])),
  );
}

const execSchema = z.object({
  type: z.string().regex(/^(thread|turn|item)\./),
  thread_id: maybeText,
  item: maybe(itemSchema),
  usage: maybe(countersSchema),
});

export const codexExec: LogFormat = {
  title: "Codex",
  agent: "codex",
  recognises: (row) => execSchema.safeParse(row).success,
  reader: () =>
    function* (value) {
      const row = execSchema.safeParse(value).data;
      if (!row) return;
      yield { kind: "session", id: row.thread_id, isHeadless: true };
      if (row.type === "turn.started") yield { kind: "prompt", text: "" };
      if (row.type === "item.completed" && row.item) yield* itemEvents(row.item);
      // This is the thread's total so far, whatever its documentation says.
      if (row.usage) yield { kind: "total", usage: [{ id: "thread", isSum: true, ...tokensOf(row.usage) }] };
      if (row.type === "turn.completed") yield ending("completed");
      if (row.type === "turn.failed") yield ending("errored");
    },
};
