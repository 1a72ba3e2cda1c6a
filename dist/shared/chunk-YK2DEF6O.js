import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/collect/logs/price-table.ts
var PRICES_DATE = "2026-12-26";
var WEB_SEARCHES = 10;
function claude(input, cacheRead, output) {
  return {
    input_mtok: input,
    cache_read_mtok: cacheRead,
    cache_write_mtok: input * 1.25,
    cache_write_1h_mtok: input * 2,
    output_mtok: output
  };
}
function gpt(input, cacheRead, output) {
  const tiered = (base, times) => ({ base, tiers: [{ start: 272e3, price: base * times }] });
  return {
    input_mtok: tiered(input, 2),
    cache_read_mtok: tiered(cacheRead, 2),
    cache_write_mtok: tiered(input * 1.25, 2),
    output_mtok: tiered(output, 1.5)
  };
}
var NEWER_PRICES = /* @__PURE__ */ new Map([
  ["claude-opus-5.6", claude(4, 0.2, 20)],
  ["claude-sonnet-5.6", claude(2, 0.1, 10)],
  ["claude-fable-5.2", claude(8, 0.2, 40)],
  ["gpt-6.2-sol", gpt(2, 0.1, 10)],
  ["gpt-6.1-terra", gpt(1, 0.05, 5)],
  ["gpt-6.2-astra", gpt(8, 0.4, 40)],
  ["gpt-6.3-astra", gpt(8, 0.4, 40)]
]);
function regionalFactor(model) {
  return /(?:^|\/)(?:(?!global\.)[a-z]+\.)?anthropic\./i.test(model) ? 1.1 : 1;
}
var TIERS = {
  fast: [
    [/^claude-opus-4\.[67]$/, 6],
    [/^claude-opus-(4\.8|5|5\.[56])$/, 2],
    [/^gpt-5\.5($|-)/, 2.5],
    [/^(?!claude-)/, 2]
  ],
  flex: [[/^(?!claude-)/, 0.5]]
};

export {
  PRICES_DATE,
  WEB_SEARCHES,
  NEWER_PRICES,
  regionalFactor,
  TIERS
};
