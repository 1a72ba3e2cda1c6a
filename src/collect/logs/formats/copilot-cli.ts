import { join } from "node:path";
import * as z from "zod";
import { NANO_CREDITS_PER_DOLLAR } from "../../../model/amount.js";
import { maybe } from "../../../util/validation.js";
import { patchedFiles } from "../edits.js";
import type { LogFormat, RowReader } from "../format.js";
import type { TranscriptBuilder } from "../recorder.js";
import type { Call } from "../tool-calls.js";
import { NO_TOKENS, sizeOf, type Tokens, tokensIn, type Usage } from "../usage.js";
import { counts, fieldsOf, maybeNumber, maybeText, maybeTrue, tally, textOf, timeOf } from "./fields.js";

/** Copilot logs 0 credits for a model that the user supplies, so 0 is read as unknown. */
const creditsSchema = maybeNumber.transform((billionths) =>
  billionths ? billionths / NANO_CREDITS_PER_DOLLAR : undefined,
);
const countersSchema = z.object({
  inputTokens: tally,
  outputTokens: tally,
  cacheReadTokens: tally,
  cacheWriteTokens: tally,
});
const placeSchema = z.object({ cwd: maybeText, branch: maybeText, repository: maybeText });

const dataSchema = placeSchema.extend({
  sessionId: maybeText,
  context: maybe(placeSchema),
  content: maybeText,
  parentToolCallId: maybeText,
  toolCallId: maybeText,
  toolName: maybeText,
  arguments: z.unknown().optional(),
  success: maybeTrue,
  result: maybe(z.object({ content: maybeText })),
  shutdownType: maybeText,
  totalNanoAiu: creditsSchema,
  usage: counts(
    countersSchema.extend({ model: maybeText, copilotUsage: maybe(z.object({ totalNanoAiu: creditsSchema })) }),
  ),
  modelMetrics: maybe(z.record(z.string(), z.object({ usage: counts(countersSchema) }))),
});
type Data = z.infer<typeof dataSchema>;

const rowSchema = z.object({
  type: z.string().regex(/^((session|user|assistant|tool)\.|abort$)/),
  id: maybeText,
  agentId: maybeText,
  timestamp: maybeText,
  data: dataSchema,
});
const streamEndSchema = z.object({ type: z.literal("result"), sessionId: z.string() });

const EDITS = ["edit", "create", "write", "str_replace", "apply_patch"];

export const copilotCli: LogFormat = {
  title: "Copilot CLI",
  agent: "copilot",
  homes: (env, home) => [
    { folder: env.COPILOT_HOME || join(home, ".copilot"), pattern: "session-state/*/events.jsonl" },
  ],
  recognises: (row) => rowSchema.safeParse(row).success,
  reader: (log, path) => new CopilotReader(log, path),
};

/** Copilot's input count includes the cached tokens. */
function tokensOf(counters: z.infer<typeof countersSchema>): Tokens {
  const { inputTokens, outputTokens: output, cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite } = counters;
  return { input: Math.max(0, inputTokens - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}

function callOf({ toolName: name = "", toolCallId: id, arguments: given }: Data): Call {
  const fields = typeof given === "string" ? { input: given } : fieldsOf(given);
  if (name === "bash" || name === "powershell") return { id, name, command: textOf(fields.command) ?? "" };
  if (!EDITS.includes(name)) return { id, name };
  const patched = patchedFiles(textOf(fields.input) ?? "");
  const file = {
    path: textOf(fields.path ?? fields.file_path) ?? "",
    text: textOf(fields.new_str ?? fields.file_text ?? fields.content),
    replaced: textOf(fields.old_str),
  };
  return { id, name, files: patched.length > 0 ? patched : [file] };
}

class CopilotReader implements RowReader {
  private rows = 0;
  private hasRecords = false;
  /** Responses since the last total, in a version that logs no record of each. */
  private uncounted: Usage[] = [];
  private last = { costUsd: 0, usage: [] as Usage[] };
  /** What the totals came to before they started again. */
  private readonly earlier = { costUsd: 0, usage: [] as Usage[] };

  constructor(
    private readonly log: TranscriptBuilder,
    private readonly path: string,
  ) {}

  read(value: unknown): void {
    const { log } = this;
    const row = rowSchema.safeParse(value).data;
    if (!row) {
      const id = streamEndSchema.safeParse(value).data?.sessionId;
      if (id) log.identify({ id, isSummary: true });
      return;
    }
    const { type, data } = row;
    const id = row.id ?? `${this.path} ${this.rows++}`;
    const at = timeOf(row.timestamp);
    log.time(at);
    if (type === "session.usage_record" && data.usage) {
      this.hasRecords = true;
      log.request({
        id,
        model: data.usage.model,
        costUsd: data.usage.copilotUsage?.totalNanoAiu,
        ...tokensOf(data.usage),
      });
    }
    if (data.parentToolCallId || row.agentId) {
      if (type === "tool.execution_start") log.subagent([callOf(data)]);
      if (type === "tool.execution_complete")
        log.settle({ failed: data.success === false, id: data.toolCallId, output: data.result?.content });
      return;
    }
    const place = type === "session.context_changed" ? data : data.context;
    if (place) log.moveTo({ folder: place.cwd, branch: place.branch, repository: place.repository });
    if (type === "session.start") log.identify({ id: data.sessionId });
    if (type === "user.message") log.prompt(data.content ?? "", row.id);
    if (type === "assistant.message") {
      log.answer(data.content ?? "");
      this.uncounted.push({ id, at, place: log.place, isPartial: true, ...NO_TOKENS });
    }
    if (type === "tool.execution_start") log.call(callOf(data));
    if (type === "tool.execution_complete") log.result(data.success === false, data.toolCallId, data.result?.content);
    if (type === "session.error" || data.shutdownType === "error") log.ending("errored");
    if (type === "abort") log.ending("abandoned");
    if (type === "session.shutdown" || type === "session.usage_checkpoint") this.total(data);
  }

  end(): void {
    for (const response of this.uncounted.splice(0)) if (!this.hasRecords) this.log.request(response);
  }

  /** Totals accumulate across resumes. Some versions reset them at a compaction, which shows as a total that falls. */
  private total({ modelMetrics = {}, totalNanoAiu: costUsd }: Data): void {
    const usage = Object.entries(modelMetrics).flatMap(([model, { usage: counters }]): Usage[] =>
      counters ? [{ id: model, model, isSum: true, ...tokensOf(counters) }] : [],
    );
    const size = sizeOf(tokensIn(usage));
    if (costUsd === undefined && size === 0) return;
    const { last, earlier } = this;
    if (size > 0 && size < sizeOf(tokensIn(last.usage))) {
      earlier.usage.push(...last.usage);
      if (costUsd === undefined)
        this.log.caveat("started its counters again at a compaction, so its cost may be too low.");
    }
    if (costUsd !== undefined && costUsd < last.costUsd) earlier.costUsd += last.costUsd;
    this.last = { usage: size === 0 ? last.usage : usage, costUsd: costUsd ?? last.costUsd };
    this.end();
    this.hasRecords = false;
    this.log.total({
      costUsd: costUsd && earlier.costUsd + costUsd,
      usage: size === 0 ? [] : [...earlier.usage, ...usage],
    });
  }
}
