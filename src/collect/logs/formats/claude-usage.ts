import type { Total } from "../totals.js";
import { sizeOf, type Usage } from "../usage.js";
import { countOf, dollarsIn, type Fields, fieldsOf } from "./fields.js";

/** The counts of one response, as the API gives them. */
export function usageOf(value: unknown, id: string, model?: string): Usage {
  const counts = fieldsOf(value);
  // The API gives null for an unused cache but never for input or output, so null there means that it was redacted.
  const isMasked =
    (value !== counts && value !== undefined) || counts.input_tokens === null || counts.output_tokens === null;
  return {
    id,
    model,
    at: undefined,
    place: undefined,
    path: undefined,
    input: countOf(counts.input_tokens),
    output: isMasked ? Number.NaN : countOf(counts.output_tokens),
    cacheRead: countOf(counts.cache_read_input_tokens),
    cacheWrite: countOf(counts.cache_creation_input_tokens),
    cacheWrite1h: countOf(fieldsOf(counts.cache_creation).ephemeral_1h_input_tokens),
    webSearches: countOf(fieldsOf(counts.server_tool_use).web_search_requests),
    tier: counts.speed === "fast" ? "fast" : undefined,
    isPartial: false,
  };
}

/** The running total in a `result` or `cost-state` row. Absent where a crash has zeroed it. */
export function totalIn(row: Fields): Total | undefined {
  const models = Object.entries(fieldsOf(row.modelUsage)).map(([model, value]) => ({ model, counts: fieldsOf(value) }));
  // Claude Code guesses the price of a model that it does not know. A guess is not used as a cost.
  const isGuess = ({ costBasis }: Fields): boolean => row.hasUnknownModelCost === true || costBasis === "unknown";
  const usage = models.map(
    ({ model, counts }): Usage => ({
      id: model,
      model,
      isSum: true,
      input: countOf(counts.inputTokens),
      output: countOf(counts.outputTokens),
      cacheRead: countOf(counts.cacheReadInputTokens),
      cacheWrite: countOf(counts.cacheCreationInputTokens),
      cacheWrite1h: countOf(counts.cacheCreationEphemeral1hInputTokens),
      webSearches: countOf(counts.webSearchRequests),
      costUsd: isGuess(counts) ? undefined : dollarsIn(counts.costUSD),
    }),
  );
  const hasGuess = isGuess({}) || models.some(({ counts }) => isGuess(counts));
  const costUsd = hasGuess ? undefined : dollarsIn(row.total_cost_usd ?? row.cost_usd ?? row.totalCostUSD);
  if (costUsd === undefined && usage.every((one) => sizeOf(one) === 0)) return undefined;
  return { costUsd, usage, own: row.usage ? usageOf(row.usage, "") : undefined };
}
