import type { ModelPrice } from "@pydantic/genai-prices";

/** The day on which this table was last checked against the vendors' price lists. */
export const PRICES_DATE = "2026-12-26";

/** Anthropic's charge for a thousand searches, whatever the model. */
export const WEB_SEARCHES = 10;

function claude(input: number, cacheRead: number, output: number): ModelPrice {
  return {
    input_mtok: input,
    cache_read_mtok: cacheRead,
    cache_write_mtok: input * 1.25,
    cache_write_1h_mtok: input * 2,
    output_mtok: output,
  };
}

function gpt(input: number, cacheRead: number, output: number): ModelPrice {
  const tiered = (base: number, times: number) => ({ base, tiers: [{ start: 272_000, price: base * times }] });
  return {
    input_mtok: tiered(input, 2),
    cache_read_mtok: tiered(cacheRead, 2),
    cache_write_mtok: tiered(input * 1.25, 2),
    output_mtok: tiered(output, 1.5),
  };
}

/** Dollars per million tokens, for models newer than the price library. A test says when a row can go. */
export const NEWER_PRICES = new Map<string, ModelPrice>([
  ["claude-opus-5.6", claude(4, 0.2, 20)],
  ["claude-sonnet-5.6", claude(2, 0.1, 10)],
  ["claude-fable-5.2", claude(8, 0.2, 40)],
  ["gpt-6.2-sol", gpt(2, 0.1, 10)],
  ["gpt-6.1-terra", gpt(1, 0.05, 5)],
  ["gpt-6.2-astra", gpt(8, 0.4, 40)],
  ["gpt-6.3-astra", gpt(8, 0.4, 40)],
]);

/** What Bedrock multiplies those rates by, unless the global profile is used. */
export function regionalFactor(model: string): number {
  return /(?:^|\/)(?:(?!global\.)[a-z]+\.)?anthropic\./i.test(model) ? 1.1 : 1;
}

/** What a tier multiplies every rate by. The first match applies, and a model with none has no price in that tier. */
export const TIERS: Record<"fast" | "flex", [model: RegExp, times: number][]> = {
  fast: [
    [/^claude-opus-4\.[67]$/, 6],
    [/^claude-opus-(4\.8|5|5\.[56])$/, 2],
    [/^gpt-5\.5($|-)/, 2.5],
    [/^(?!claude-)/, 2],
  ],
  flex: [[/^(?!claude-)/, 0.5]],
};
