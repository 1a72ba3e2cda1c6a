import * as z from "zod";
import { maybe, maybeNumber, maybeText, maybeTrue, tally } from "./fields.js";

/** The tools whose input matters. */
export const EDITS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
export const SHELL = "Bash";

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

const usageSchema = countersSchema.extend({
  iterations: maybe(z.array(countersSchema.extend({ type: maybeText, model: maybeText }))),
});

export const contentSchema = z.compile(z.array(blockSchema));

export type Counters = z.infer<typeof countersSchema>;

/** A row of a transcript or of a headless stream. */
export interface Row {
  type: string;
  uuid?: string;
  sessionId?: string;
  isHeadless?: boolean;
  /** Written by a subagent. */
  isSide: boolean;
  /** In the user's name, but not typed by them. */
  isInjected?: boolean;
  isApiError?: boolean;
  timestamp?: string;
  branch?: string;
  /** The response's id, which all of its rows share. */
  id?: string;
  model?: string;
  content: z.infer<typeof contentSchema>;
  usage?: z.infer<typeof usageSchema>;
}

export const rowSchema = z.compile(
  z
    .object({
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
          content: maybe(z.union([z.string(), contentSchema])),
          usage: maybe(usageSchema),
        }),
      ),
    })
    .transform(
      ({ message, ...row }): Row => ({
        type: row.type,
        uuid: row.uuid,
        sessionId: row.sessionId ?? row.session_id,
        isHeadless: !row.sessionId && Boolean(row.session_id),
        isSide: Boolean(row.isSidechain || row.parent_tool_use_id),
        isInjected: row.isMeta || row.isCompactSummary,
        isApiError: row.isApiErrorMessage,
        timestamp: row.timestamp,
        branch: row.gitBranch,
        id: message?.id,
        model: message?.model,
        content:
          typeof message?.content === "string" ? [{ type: "text", text: message.content }] : (message?.content ?? []),
        usage: message?.usage,
      }),
    ),
);

export const totalSchema = z.object({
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
export const linkSchema = z.object({ prNumber: z.int().min(1), prRepository: z.string() });
