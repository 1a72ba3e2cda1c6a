import type * as z from "zod";
import { ending, type LogEvent, type LogFormat, type Usage } from "../events.js";
import { type Counters, EDITS, linkSchema, type Row, rowSchema, SHELL, totalSchema } from "./claude-rows.js";
import { skimRow } from "./claude-skim.js";
import { timeOf } from "./fields.js";

const NOT_A_PROMPT =
  /^\s*(<local-command-|<task-notification>|Stop hook feedback:|<(system-reminder|ide_\w+)>[\s\S]*<\/\2>\s*$)/;
const TYPES = ["user", "assistant", "system", "result"];

/** Transcripts, `stream-json`, the action's `execution_file`, and a lone `json` result. */
export const claudeCode: LogFormat = {
  title: "Claude Code",
  agent: "claude-code",
  recognises(value) {
    const row = rowSchema.safeParse(value).data;
    if (!row || !TYPES.includes(row.type)) return false;
    return Boolean(row.sessionId ?? row.usage) || totalSchema.parse(value).total_cost_usd !== undefined;
  },
  reader: () => (value) => {
    const row = rowSchema.safeParse(value).data;
    const events = row ? eventsOf(row) : [];
    if (row?.type === "result" || row?.type === "cost-state")
      events.push(...totals(totalSchema.parse(value), row.type === "result"));
    const link = row?.type === "pr-link" && linkSchema.safeParse(value).data;
    if (link) events.push({ kind: "link", repository: link.prRepository, number: link.prNumber });
    return events;
  },
  skim(line) {
    const row = skimRow(line);
    return row && eventsOf(row);
  },
};

function eventsOf(row: Row): LogEvent[] {
  const at = timeOf(row.timestamp);
  const events: LogEvent[] = [{ kind: "session", id: row.sessionId, isHeadless: row.isHeadless }];
  if (at) events.push({ kind: "time", at });
  if (row.type === "assistant") addUsage(events, row, at);
  if (row.type === "assistant" && !row.isSide) addResponse(events, row);
  if (row.type === "user" && !row.isSide) addUserTurn(events, row);
  return events;
}

function addUsage(
  events: LogEvent[],
  { id: responseId, uuid, model, usage, branch }: Row,
  at: number | undefined,
): void {
  if (!usage || model === "<synthetic>") return;
  const id = responseId ?? uuid ?? String(at);
  events.push({ kind: "usage", usage: usageOf(usage, id, model, at, branch) });
  for (const [index, advice] of usage.iterations?.entries() ?? []) {
    if (advice.type === "advisor_message")
      events.push({ kind: "usage", usage: usageOf(advice, `${id} ${index}`, advice.model, at, branch) });
  }
}

function usageOf(counters: Counters, id: string, model?: string, at?: number, branch?: string): Usage {
  return {
    id,
    model,
    at,
    branch,
    input: counters.input_tokens,
    output: counters.output_tokens,
    cacheRead: counters.cache_read_input_tokens,
    cacheWrite: counters.cache_creation_input_tokens,
    cacheWrite1h: counters.cache_creation?.ephemeral_1h_input_tokens ?? 0,
    webSearches: counters.server_tool_use?.web_search_requests,
  };
}

function addResponse(events: LogEvent[], { content, model, isApiError }: Row): void {
  const hasFailed = isApiError || content[0]?.text?.startsWith("API Error:");
  if (hasFailed) events.push(ending("errored"));
  if (hasFailed || model === "<synthetic>") return;
  for (const { type, text = "", id, name = "", input } of content) {
    if (type === "text") events.push({ kind: "answer", text });
    if (type !== "tool_use") continue;
    const paths = EDITS.includes(name) ? [input?.file_path ?? input?.notebook_path ?? ""] : undefined;
    events.push({ kind: "call", id, paths, command: name === SHELL ? (input?.command ?? "") : undefined });
  }
}

function addUserTurn(events: LogEvent[], { content, uuid, isInjected }: Row): void {
  const texts: string[] = [];
  for (const { type, text = "", is_error } of content) {
    if (type === "tool_result") events.push({ kind: "result", failed: is_error === true });
    else if ((type === "text" || type === "image") && !NOT_A_PROMPT.test(text)) texts.push(text);
  }
  if (texts.some((text) => text.startsWith("[Request interrupted"))) events.push(ending("abandoned"));
  else if (texts.length > 0 && !isInjected) {
    events.push({
      kind: "prompt",
      id: uuid,
      text: texts.join("\n"),
      isCommand: texts.some((text) => /^\s*<(command|bash)-/.test(text)),
    });
  }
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
