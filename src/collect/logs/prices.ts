import { calcPrice, type ModelPrice, type PriceCalculation } from "@pydantic/genai-prices";
import type { Config } from "../../model/config.js";
import { modelName } from "../../model/model-name.js";
import { unique } from "../../util/collections.js";
import { DAY, HOUR } from "../../util/time.js";
import { NEWER_PRICES, PRICES_DATE, regionalFactor, TIERS, WEB_SEARCHES } from "./price-table.js";
import { isUnreadable, type Usage } from "./usage.js";

const FRESH_DAYS = 180;

interface ModelRates {
  rates?: ModelPrice;
  /** Set for rates from the configuration. There a missing cache rate is unknown, while other sources default it. */
  isOwn: boolean;
  onlyInHour?: number;
  /** The regional multiplier for every rate. It is 1 for the library's rates, which already include it. */
  factor: number;
}

/**
 * A price in dollars, or what is missing: a readable count, the model's price, its tier's, or a configured cache rate.
 */
export type Quote = number | "count" | "model" | "tier" | "cache-read" | "cache-write" | "cache-write-1h";

/** Prices requests from the configuration, then the table of newer models, then the library. */
export class Prices {
  private readonly own = new Map<string | undefined, ModelPrice>();
  /** Caches model look-ups, which are slow. A price that varies with time is cached for one hour (`onlyInHour`). */
  private readonly found = new Map<string, ModelRates>();
  private newestListed = 0;

  constructor(
    own: Config["prices"],
    private readonly now: number,
  ) {
    for (const [model, price] of Object.entries(own ?? {})) {
      this.own.set(modelName(model) ?? model, {
        input_mtok: price.input,
        output_mtok: price.output,
        cache_read_mtok: price["cache-read"],
        cache_write_mtok: price["cache-write"],
        cache_write_1h_mtok: price["cache-write-1h"],
      });
    }
  }

  /** Warns if bundled prices were used for a request made long after they were last checked. */
  get warnings(): string[] {
    return this.newestListed > Date.parse(PRICES_DATE) + FRESH_DAYS * DAY
      ? [
          `The bundled prices are from ${PRICES_DATE} and may be out of date. Update, or set prices: in the configuration.`,
        ]
      : [];
  }

  of(usage: Usage, model: string | undefined): Quote {
    if (isUnreadable(usage)) return "count";
    if (model === undefined) return "model";
    const at = usage.at ?? this.now;
    const { rates, isOwn, factor } = this.ratesFor(model, at);
    // A long context raises the rates of its whole request. A sum hides each request's length, so it gets base rates.
    const context = usage.isSum ? 0 : usage.input + usage.cacheRead + usage.cacheWrite;
    const input = rateIn(rates?.input_mtok, context);
    if (!rates || input === undefined) return "model";
    const times = usage.tier ? TIERS[usage.tier].find(([name]) => name.test(modelName(model) ?? ""))?.[1] : 1;
    if (times === undefined) return "tier";

    const forAnHour = Math.min(usage.cacheWrite, usage.cacheWrite1h ?? 0);
    const briefly = usage.cacheWrite - forAnHour;
    const read = rateIn(rates.cache_read_mtok, context);
    const write = rateIn(rates.cache_write_mtok, context);
    const hourly = rateIn(rates.cache_write_1h_mtok, context);
    if (isOwn && read === undefined && usage.cacheRead > 0) return "cache-read";
    if (isOwn && write === undefined && briefly > 0) return "cache-write";
    if (isOwn && hourly === undefined && forAnHour > 0) return "cache-write-1h";
    const millionths =
      usage.input * input +
      usage.output * (rateIn(rates.output_mtok, context) ?? 0) +
      usage.cacheRead * (read ?? input) +
      briefly * (write ?? input) +
      forAnHour * (hourly ?? write ?? input);
    const searches = (usage.webSearches ?? 0) * (rateIn(rates.web_searches_kcount, context) ?? WEB_SEARCHES);
    const dollars = (times * factor * millionths) / 1e6 + searches / 1000;
    if (!isOwn && at > this.newestListed) this.newestListed = at;
    return Number.isNaN(dollars) ? "count" : dollars;
  }

  private ratesFor(model: string, at: number): ModelRates {
    const hour = Math.floor(at / HOUR);
    const known = this.found.get(model);
    if (known && (known.onlyInHour ?? hour) === hour) return known;
    const name = modelName(model) ?? model;
    const fixed = this.own.get(name) ?? NEWER_PRICES.get(name);
    const listed = fixed ? undefined : listedPrice(model, new Date(at));
    const onlyInHour = Array.isArray(listed?.model.prices) ? hour : undefined;
    const isOwn = this.own.has(name);
    const found = {
      rates: fixed ?? listed?.model_price,
      isOwn,
      onlyInHour,
      factor: fixed && !isOwn ? regionalFactor(model) : 1,
    };
    this.found.set(model, found);
    return found;
  }
}

function rateIn(price: ModelPrice[string], context: number): number | undefined {
  return typeof price === "object"
    ? (price.tiers.findLast(({ start }) => context > start)?.price ?? price.base)
    : price;
}

export function listedPrice(model: string, timestamp: Date): PriceCalculation | undefined {
  const bare = model.toLowerCase().replace(/\[.*\]$|^.*\//g, "");
  const plain = modelName(model) ?? bare;
  const providerId = /(^|\.)anthropic\./.test(bare) ? "aws" : undefined;
  const older = plain.replace(/^claude-([a-z]+)-(3.*)$/, "claude-$2-$1");
  // The library matches some names by their start, which would give 4.10 the price of 4.1.
  const longMinor = /^claude-[a-z]+-\d[.-](\d\d)$/.exec(plain)?.[1];
  for (const spelling of unique([bare, plain, older.replaceAll(".", "-")])) {
    const listed = calcPrice({}, spelling, { timestamp, providerId: spelling === bare ? providerId : undefined });
    if (listed) return longMinor && !listed.model.id.includes(longMinor) ? undefined : listed;
  }
  return undefined;
}
