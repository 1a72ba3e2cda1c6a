import { z } from "zod";
import { ending, type LogEvent, type LogFormat, type Usage } from "../events.js";
import { maybe, maybeNumber, maybeText, maybeTrue, tally, timeOf } from "./fields.js";

/** Transcripts, `stream-json`, the action's `execution_file`, and a lone `json` result. */

const countersSchema = z.object({
  input_tokens: tally,
  output_tokens: tally,
  cache_read_input_tokens: tally,
  cache_creation_input_tokens: tally,
  cache_creation: maybe(z.object({ ephemeral_1h_input_tokens: tally })),
  server_tool_use: maybe(z.object({ web_search_requests: tally })),
});

const blockSchema = z.object({
  type: maybeText,
  text: maybeText,
  id: maybeText,
  name: maybeText,
  is_error: maybeTrue,
  input: maybe(z.object({ file_path: maybeText, notebook_path: maybeText, command: maybeText })),
});

const rowSchema = z.object({
  type: z.string(),
  uuid: maybeText,
  sessionId: maybeText,
  session_id: maybeText,
  timestamp: maybeText,
  gitBranch: maybeText,
  isSidechain: maybeTrue,
  parent_tool_use_id: z.string().nullish().catch(undefined),
  isMeta: maybeTrue,
  isCompactSummary: maybeTrue,
  isApiErrorMessage: maybeTrue,
  message: maybe(
    z.object({
      id: maybeText,
      model: maybeText,
      content: z
        .union([
          z.array(blockSchema),
          z.string().transform((text): z.infer<typeof blockSchema>[] => [{ type: "text", text }]),
        ])
        .catch([]),
      usage: maybe(
        countersSchema.extend({
          iterations: maybe(z.array(countersSchema.extend({ type: maybeText, model: maybeText }))),
        }),
      ),
    }),
  ),
});
type Row = z.infer<typeof rowSchema>;

const totalSchema = z.object({
  subtype: maybeText,
  is_error: maybeTrue,
  terminal_reason: maybeText,
  result: maybeText,
  total_cost_usd: maybeNumber,
  cost_usd: maybeNumber,
  totalCostUSD: maybeNumber,
  hasUnknownModelCost: maybeTrue,
  modelUsage: z
    .record(
      z.string(),
      z.object({
        inputTokens: tally,
        outputTokens: tally,
        cacheReadInputTokens: tally,
        cacheCreationInputTokens: tally,
        webSearchRequests: tally,
        costUSD: maybeNumber,
        costBasis: maybeText,
      }),
    )
    .catch({}),
});
const linkSchema = z.object({ prNumber: z.int().min(1), prRepository: z.string() });

const EDITS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
const NOT_A_PROMPT =
  /^\s*(<local-command-|<task-notification>|Stop hook feedback:|<(system-reminder|ide_\w+)>[\s\S]*<\/\2>\s*$)/;
const TYPES = ["user", "assistant", "system", "result"];

export const claudeCode: LogFormat = {
  title: "Claude Code",
  agent: "claude-code",
  recognises(value) {
    const row = rowSchema.safeParse(value).data;
    if (!row || !TYPES.includes(row.type)) return false;
    return (
      Boolean(row.sessionId ?? row.session_id) ||
      row.message?.usage !== undefined ||
      totalSchema.parse(value).total_cost_usd !== undefined
    );
  },
  reader: () => readRow,
  skim: skimToolResult,
};

function readRow(value: unknown): LogEvent[] {
  const row = rowSchema.safeParse(value).data;
  if (!row) return [];
  const at = timeOf(row.timestamp);
  const isSide = Boolean(row.isSidechain || row.parent_tool_use_id);
  const events: LogEvent[] = [
    { kind: "session", id: row.sessionId ?? row.session_id, isHeadless: !row.sessionId && Boolean(row.session_id) },
  ];
  if (at) events.push({ kind: "time", at });
  if (row.type === "assistant") events.push(...usageOf(row, at), ...(isSide ? [] : response(row)));
  if (row.type === "user" && !isSide) events.push(...userTurn(row));
  if (row.type === "result" || row.type === "cost-state")
    events.push(...totals(totalSchema.parse(value), row.type === "result"));
  const link = row.type === "pr-link" && linkSchema.safeParse(value).data;
  if (link) events.push({ kind: "link", repository: link.prRepository, number: link.prNumber });
  return events;
}

function usageOf({ message, uuid, gitBranch }: Row, at: number | undefined): LogEvent[] {
  if (!message?.usage || message.model === "<synthetic>") return [];
  const event = (id: string, model: string | undefined, counters: z.infer<typeof countersSchema>): LogEvent => ({
    kind: "usage",
    usage: {
      id,
      model,
      at,
      branch: gitBranch,
      input: counters.input_tokens,
      output: counters.output_tokens,
      cacheRead: counters.cache_read_input_tokens,
      cacheWrite: counters.cache_creation_input_tokens,
      cacheWrite1h: counters.cache_creation?.ephemeral_1h_input_tokens,
      webSearches: counters.server_tool_use?.web_search_requests,
    },
  });
  const id = message.id ?? uuid ?? String(at);
  const advice = message.usage.iterations?.filter(({ type }) => type === "advisor_message") ?? [];
  return [
    event(id, message.model, message.usage),
    ...advice.map((one, index) => event(`${id} ${index}`, one.model, one)),
  ];
}

function* response({ message, isApiErrorMessage }: Row): Generator<LogEvent> {
  if (isApiErrorMessage || message?.content[0]?.text?.startsWith("API Error:")) return yield ending("errored");
  if (message?.model === "<synthetic>") return;
  for (const { type, text = "", id, name = "", input } of message?.content ?? []) {
    if (type === "text") yield { kind: "answer", text };
    if (type !== "tool_use") continue;
    const paths = EDITS.includes(name) ? [input?.file_path ?? input?.notebook_path ?? ""] : undefined;
    yield { kind: "call", id, paths, command: name === "Bash" ? (input?.command ?? "") : undefined };
  }
}

function* userTurn({ message, uuid, isMeta, isCompactSummary }: Row): Generator<LogEvent> {
  const blocks = message?.content ?? [];
  const results = blocks.filter(({ type }) => type === "tool_result");
  for (const { is_error } of results) yield { kind: "result", failed: is_error === true };
  const texts = blocks.flatMap(({ type, text = "" }) =>
    (type === "text" || type === "image") && !NOT_A_PROMPT.test(text) ? [text] : [],
  );
  if (texts.some((text) => text.startsWith("[Request interrupted"))) return yield ending("abandoned");
  if (isMeta || isCompactSummary || texts.length === 0) return;
  yield {
    kind: "prompt",
    id: uuid,
    text: texts.join("\n"),
    isCommand: texts.some((text) => /^\s*<(command|bash)-/.test(text)),
  };
}

function* totals(row: z.infer<typeof totalSchema>, isResult: boolean): Generator<LogEvent> {
  const models = Object.entries(row.modelUsage);
  const isGuess = row.hasUnknownModelCost || models.some(([, { costBasis }]) => costBasis === "unknown");
  const usage = models.map(
    ([model, counters]): Usage => ({
      id: model,
      model,
      isSum: true,
      input: counters.inputTokens,
      output: counters.outputTokens,
      cacheRead: counters.cacheReadInputTokens,
      cacheWrite: counters.cacheCreationInputTokens,
      webSearches: counters.webSearchRequests,
      costUsd: counters.costBasis === "unknown" || row.hasUnknownModelCost ? undefined : counters.costUSD || undefined,
    }),
  );
  // A crash zeroes the total, and a model that the CLI does not know gets a guessed price. Neither is a cost.
  const costUsd = isGuess ? undefined : (row.total_cost_usd ?? row.cost_usd ?? row.totalCostUSD) || undefined;
  if (costUsd || usage.some(({ input, output }) => input + output > 0)) yield { kind: "total", costUsd, usage };
  if (!isResult) return;
  if (row.result) yield { kind: "answer", text: row.result };
  if (row.terminal_reason?.startsWith("aborted")) yield ending("abandoned");
  else yield ending(row.subtype === "success" && !row.is_error ? "completed" : "errored");
}

/** Where a row's own fields end and its content begins. */
const OPENING_BYTES = 700;

/**
 * Most of a transcript is tool output, of which only failure matters. Quotes inside a JSON string are escaped, so
 * these patterns can only match the row's structure.
 */
function skimToolResult(line: Buffer): LogEvent[] | undefined {
  const opening = line.toString("latin1", 0, OPENING_BYTES);
  if (
    !opening.includes('"type":"tool_result"') ||
    !opening.includes('"type":"user"') ||
    !opening.includes('"isSidechain":')
  )
    return undefined;
  if (opening.includes('"isSidechain":true')) return [];
  return line.includes("[Request interrupted")
    ? undefined
    : [{ kind: "result", failed: line.includes('"is_error":true') }];
}
