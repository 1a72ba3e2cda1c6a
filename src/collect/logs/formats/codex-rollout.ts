import { join } from "node:path";
import * as z from "zod";
import { parseRemote } from "../../../model/repository-name.js";
import { maybe, parseJson } from "../../../util/validation.js";
import type { LogFormat, RowReader } from "../format.js";
import type { TranscriptBuilder } from "../recorder.js";
import * as codex from "./codex-items.js";
import { CodexRequests } from "./codex-requests.js";
import { contentText, counts, fieldsOf, maybeNumber, maybeText, maybeTrue, timeOf } from "./fields.js";

const countersSchema = counts(codex.countersSchema).transform((counters) => counters && codex.tokensOf(counters));
const payloadSchema = z.object({
  type: maybeText,
  cwd: maybeText,
  model: maybeText,
  turn_id: maybeText,
  thread_id: maybeText,
  response_id: maybeText,
  message: maybeText,
  last_agent_message: maybeText,
  error: z.unknown().optional(),
  thread_settings: maybe(z.object({ service_tier: maybeText })),
  info: maybe(z.object({ total_token_usage: countersSchema, last_token_usage: countersSchema })),
  usage: countersSchema,
  name: maybeText,
  call_id: maybeText,
  arguments: maybeText,
  input: maybeText,
  output: maybe(contentText),
  success: maybeTrue,
  changes: codex.changesSchema,
  item: maybe(codex.itemSchema),
  new_thread_id: maybeText,
});
type Payload = z.infer<typeof payloadSchema>;

const rowSchema = z.object({
  type: z.enum(["session_meta", "turn_context", "event_msg", "response_item", "token_usage_record"]),
  timestamp: maybeText,
  ordinal: maybeNumber,
  payload: payloadSchema,
});
const metaSchema = z.object({
  id: maybeText,
  cwd: maybeText,
  forked_from_id: maybeText,
  parent_thread_id: maybeText,
  source: maybe(z.object({ subagent: z.object({ thread_spawn: z.object({ parent_thread_id: z.string() }) }) })),
  subagent_history_start_ordinal: maybeNumber,
  git: maybe(z.object({ branch: maybeText, repository_url: maybeText })),
});
const argumentsSchema = z.object({ cmd: codex.commandSchema, command: codex.commandSchema, input: maybeText });

/** The Codex app copies other agents' conversations in under such turns. None of that is Codex's work. */
const IMPORTED_TURN = "external-import-turn-";

const TIERS = new Map([
  ["priority", "fast"],
  ["fast", "fast"],
  ["flex", "flex"],
] as [string, "fast" | "flex"][]);

export const codexRollout: LogFormat = {
  title: "Codex",
  agent: "codex",
  homes: (env, home) => [
    { folder: env.CODEX_HOME || join(home, ".codex"), pattern: "{sessions,archived_sessions}/**/*.{jsonl,jsonl.zst}" },
  ],
  recognises: (row) => rowSchema.safeParse(row).success,
  reader: (log, path) => new RolloutReader(log, path),
};

class RolloutReader implements RowReader {
  private readonly requests: CodexRequests;
  private meta?: z.infer<typeof metaSchema>;
  private parent?: string;
  private turn?: string;
  private hasFailed = false;
  private endsInherited = false;
  /** The call id of the running script. Its steps are logged again as separate rows, which are skipped. */
  private script?: string;

  constructor(
    private readonly log: TranscriptBuilder,
    private readonly path: string,
  ) {
    this.requests = new CodexRequests(log);
  }

  read(value: unknown): void {
    const { log, requests } = this;
    const row = rowSchema.safeParse(value).data;
    if (!row) return;
    const { payload } = row;
    // A fork repeats its parent's header after its own.
    if (row.type === "session_meta" && !this.meta) this.begin(metaSchema.parse(fieldsOf(value).payload));
    const at = timeOf(row.timestamp);
    log.time(at);
    if (row.type === "turn_context") requests.model = payload.model ?? requests.model;
    if (row.type === "turn_context" && payload.cwd) log.moveTo({ ...log.place, folder: payload.cwd });
    if (payload.thread_settings) requests.tier = TIERS.get(payload.thread_settings.service_tier ?? "");
    this.turn = payload.turn_id ?? this.turn;

    const isInherited = row.ordinal !== undefined && row.ordinal < (this.meta?.subagent_history_start_ordinal ?? 0);
    // A fork may replay its parent's requests under a new turn id, so turn ids cannot be used to match them.
    const turn = this.meta?.forked_from_id || isInherited ? undefined : this.turn;
    const owner = { thread: this.meta?.id ?? this.path, turn, at, isInherited };
    if (payload.info) requests.count(payload.info.total_token_usage, payload.info.last_token_usage, owner);
    const isOwn = isInherited
      ? payload.thread_id === owner.thread
      : !(this.parent && payload.thread_id === this.parent);
    if (row.type === "token_usage_record" && payload.usage && isOwn)
      requests.record(payload.response_id ?? `${owner.thread} ${at}`, payload.usage, at, payload.model);
    this.endsInherited = isInherited;
    if (isInherited || this.turn?.startsWith(IMPORTED_TURN)) return;
    this.conversation(payload);
    this.tools(payload);
  }

  end(): void {
    this.requests.end();
    // When Codex migrates a rollout, its header ends up marking every row as inherited.
    if (this.endsInherited) this.log.identify({ hasLostItsStart: true });
  }

  private begin(meta: z.infer<typeof metaSchema>): void {
    const spawnedBy = meta.parent_thread_id ?? meta.source?.subagent.thread_spawn.parent_thread_id;
    const parent = meta.forked_from_id ?? spawnedBy;
    [this.meta, this.parent] = [meta, parent === meta.id ? undefined : parent];
    const mayReplay = this.parent !== undefined && meta.subagent_history_start_ordinal === undefined;
    this.log.identify({ id: meta.id, parent: this.parent, isSubagent: Boolean(spawnedBy), mayReplay });
    const remote = meta.git?.repository_url;
    const repository = remote && (parseRemote(remote)?.repository ?? "");
    this.log.moveTo({ folder: meta.cwd, branch: meta.git?.branch, repository });
  }

  private conversation({ type, message = "", error, last_agent_message: answer }: Payload): void {
    const { log } = this;
    if (type === "user_message") log.prompt(message, this.turn);
    if (type === "agent_message") codex.recordAnswer(log, message);
    if (type === "turn_aborted") log.ending("abandoned");
    if (type === "error") log.ending("errored");
    if (type === "error" || type === "agent_message" || type === "task_started") this.hasFailed = type === "error";
    if (type !== "task_complete") return;
    if (answer) codex.recordAnswer(log, answer);
    // A turn that ends in an error is still marked complete.
    log.ending(error || this.hasFailed ? "errored" : "completed");
  }

  private tools(payload: Payload): void {
    const { log } = this;
    const { type, name = "", call_id: id, item, output = "" } = payload;
    const isStep = item?.type === "commandexecution" || item?.type === "filechange" || type === "patch_apply_end";
    if (isStep && this.script) return;
    if (type === "item_completed" && item) codex.recordItem(log, item, this.turn);
    if (type === "function_call") {
      const given =
        /^(exec_command|shell|shell_command|apply_patch)$/.test(name) &&
        argumentsSchema.safeParse(parseJson(payload.arguments ?? ""));
      log.call(
        given ? codex.callOf(id, given.data?.cmd ?? given.data?.command ?? given.data?.input ?? "") : { id, name },
      );
    }
    if (type === "custom_tool_call") this.customCall(id, name, payload.input ?? "");
    if (type === "patch_apply_end") {
      log.call({ id, files: payload.changes ?? [{ path: "" }] });
      log.result(payload.success === false, id);
    }
    if (type === "collab_agent_spawn_end" && payload.new_thread_id) log.spawned(payload.new_thread_id);
    if (!type?.endsWith("_call_output")) return;
    const child = /^\{"agent_id": ?"([\w-]+)"/.exec(output)?.[1];
    if (child) log.spawned(child);
    const failed = /(exited with code|Exit code:|"exit_code":) ?[1-9]/.test(output.slice(0, 300));
    codex.recordResult(log, failed, this.script ? undefined : id, output);
    this.script = undefined;
  }

  private customCall(id: string | undefined, name: string, input: string): void {
    const steps = name === "exec" ? codex.callsInScript(input) : [];
    this.script = steps.length > 0 ? id : undefined;
    for (const step of steps) this.log.call(step);
    if (steps.length === 0) this.log.call(name === "apply_patch" ? codex.callOf(id, input) : { id, name });
  }
}
