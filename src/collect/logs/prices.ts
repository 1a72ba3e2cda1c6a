import { calcPrice, type ModelPrice, type PriceCalculation } from "@pydantic/genai-prices";
import type { Config } from "../../model/config.js";
import { modelName } from "../../model/model-name.js";
import { unique } from "../../util/collections.js";
import type { Usage } from "./events.js";

const HOUR = 3_600_000;

/** Prices requests from the bundled table and the configuration's overrides. */
export class Prices {
  private readonly overrides = new Map<string | undefined, ModelPrice>();
  /** Finding a model takes far longer than pricing a request. Most prices never change, and none within an hour. */
  private readonly found = new Map<string, { onlyInHour?: number; rates?: ModelPrice }>();

  constructor(
    overrides: Config["prices"],
    private readonly now: number,
  ) {
    for (const [model, price] of Object.entries(overrides ?? {})) {
      const rates = {
        input_mtok: price.input,
        output_mtok: price.output,
        cache_read_mtok: price["cache-read"],
        cache_write_mtok: price["cache-write"],
      };
      this.overrides.set(modelName(model), rates);
    }
  }

  /** Absent for a model without a price or a count that cannot be read, which is never the same as free. */
  of(usage: Usage, model: string | undefined): number | undefined {
    const rates = model === undefined ? undefined : this.ratesFor(model, usage.at ?? this.now);
    if (!rates) return undefined;
    // A long context reprices its whole request. A sum of requests says nothing about the length of each.
    const context = usage.isSum ? 0 : usage.input + usage.cacheRead + usage.cacheWrite;
    const rate = (key: string): number | undefined => {
      const price = rates[key];
      return typeof price === "object"
        ? (price.tiers.findLast(({ start }) => context > start)?.price ?? price.base)
        : price;
    };
    const input = rate("input_mtok");
    if (input === undefined) return undefined;
    const write = rate("cache_write_mtok") ?? input;
    const forAnHour = Math.min(usage.cacheWrite, usage.cacheWrite1h ?? 0);
    const millionths =
      usage.input * input +
      usage.output * (rate("output_mtok") ?? 0) +
      usage.cacheRead * (rate("cache_read_mtok") ?? input) +
      (usage.cacheWrite - forAnHour) * write +
      forAnHour * (rate("cache_write_1h_mtok") ?? write);
    const dollars = millionths / 1e6 + ((usage.webSearches ?? 0) * (rate("web_searches_kcount") ?? 0)) / 1000;
    return Number.isNaN(dollars) ? undefined : dollars;
  }

  private ratesFor(model: string, at: number): ModelPrice | undefined {
    const hour = Math.floor(at / HOUR);
    const known = this.found.get(model);
    if (known && (known.onlyInHour ?? hour) === hour) return known.rates;
    const override = this.overrides.get(modelName(model));
    const listed = override ? undefined : listedPrice(model, new Date(at));
    const rates = override ?? listed?.model_price;
    this.found.set(model, { rates, onlyInHour: Array.isArray(listed?.model.prices) ? hour : undefined });
    return rates;
  }
}

function listedPrice(model: string, timestamp: Date): PriceCalculation | undefined {
  const bare = model.toLowerCase().replace(/\[.*\]$|^.*\//g, "");
  const plain = modelName(model) ?? bare;
  const providerId = /(^|\.)anthropic\./.test(bare) ? "aws" : undefined;
  const older = plain.replace(/^claude-([a-z]+)-(3.*)$/, "claude-$2-$1");
  for (const spelling of unique([bare, plain, older.replaceAll(".", "-")])) {
    const listed = calcPrice({}, spelling, {
      timestamp,
      providerId: spelling === bare ? providerId : undefined,
    });
    if (listed) return listed;
  }
  return undefined;
}
