import * as z from "zod";
import { maybe } from "../../../util/validation.js";
import type { LogFormat } from "../format.js";
import type { Usage } from "../usage.js";
import { counts, maybeText, tally, timeOf } from "./fields.js";
import { argumentsSchema, callOf } from "./gemini-session.js";

const modelStatsSchema = z.object({
  tokens: counts(z.object({ prompt: tally, cached: tally, candidates: tally, thoughts: tally, tool: tally })),
  total_tokens: tally,
  input_tokens: tally,
  output_tokens: tally,
  cached: tally,
});
const rowSchema = z.object({
  type: maybeText,
  timestamp: maybeText,
  session_id: maybeText,
  model: maybeText,
  role: maybeText,
  content: maybeText,
  response: maybeText,
  status: maybeText,
  output: maybeText,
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

/** `--output-format json` and `stream-json`. A resumed session's totals start from nothing. */
export const geminiHeadless: LogFormat = {
  title: "Gemini CLI",
  agent: "gemini-cli",
  recognises(value) {
    const row = rowSchema.safeParse(value).data;
    return Boolean(row?.stats?.models || (row?.type === "init" && row.session_id));
  },
  reader(log) {
    let model: string | undefined;
    let isUncounted = false;
    return {
      read(value) {
        const row = rowSchema.safeParse(value).data;
        if (!row) return;
        model = row.model ?? model;
        log.identify({ id: row.session_id, isHeadless: true });
        log.time(timeOf(row.timestamp));
        if (row.type === "message" && row.role === "user") log.prompt(row.content ?? "");
        else if (row.type === "message" || row.response) log.answer(row.content ?? row.response ?? "");
        if (row.type === "tool_use") log.call(callOf(row.tool_id, row.tool_name, row.parameters));
        if (row.type === "tool_result") log.result(row.status === "error", row.tool_id, row.output);
        isUncounted = !row.stats && (isUncounted || row.role === "assistant" || row.type === "tool_use");
        if (row.stats) {
          const { models } = row.stats;
          const usage = models
            ? Object.entries(models).map(([name, stats]) => sumOf(name, stats))
            : [sumOf(model, row.stats)];
          log.total({ usage, isOfOneRun: true });
        }
        if (row.stats || row.type === "result")
          log.ending(row.error || row.status === "error" ? "errored" : "completed");
      },
      end() {
        // The session's own log has the requests of a run that never got to its totals.
        if (!isUncounted) return;
        log.identify({ isSummary: true });
        log.gap("ends before its token counts. Give the session's own log too, or cost.");
      },
    };
  },
};
