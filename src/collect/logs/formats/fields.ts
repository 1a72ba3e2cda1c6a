import * as z from "zod";

/**
 * Lenient readers for log fields. Formats change between versions, so a malformed field is dropped and its row is kept.
 * The plain functions are for formats with so many rows that a Zod schema would be too slow.
 */

export type Fields = Readonly<Record<string, unknown>>;

const NOTHING: Fields = {};

/** The last moment that a date can hold with four digits for its year. */
const END_OF_TIME = Date.UTC(9999, 11);

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : NOTHING;
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function dollarsIn(value: unknown): number | undefined {
  return typeof value === "number" && value > 0 ? value : undefined;
}

/** A missing count is 0. An unreadable one is NaN, which propagates through sums and makes the cost unknown. */
export function countOf(value: unknown): number {
  if (value === undefined || value === null) return 0;
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : Number.NaN;
}

export const tally = z.unknown().optional().transform(countOf);
export const maybeText = z.string().optional().catch(undefined);
export const maybeNumber = z.number().min(0).optional().catch(undefined);
export const maybeTrue = z.boolean().optional().catch(undefined);

/** An object of token counts. If a non-object such as "***" has replaced it, every count is NaN. */
export function counts<Schema extends z.ZodObject>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  const masked = Object.fromEntries(Object.keys(schema.shape).map((key) => [key, ""]));
  const unmasked = (value: unknown): unknown => (typeof value === "object" && !Array.isArray(value) ? value : masked);
  return z
    .preprocess((value) => (value === null || value === undefined ? undefined : unmasked(value)), schema.optional())
    .optional();
}

/** Text as a string, or as a list of parts. */
export const contentText = z
  .union([
    z.string(),
    z.array(z.object({ text: maybeText })).transform((parts) => parts.map((part) => part.text ?? "").join("\n")),
  ])
  .catch("");

export function timeOf(value: string | number | undefined): number | undefined {
  const at = typeof value === "string" ? Date.parse(value) : value;
  return at !== undefined && at > 0 && at < END_OF_TIME ? at : undefined;
}
