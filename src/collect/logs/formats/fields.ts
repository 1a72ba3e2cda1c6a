import * as z from "zod";

/** Logs change shape between versions, so an odd field costs that field and not the row. */

/** Reading rows without a schema, where there are too many of them for one to be quick. An odd field is absent. */

export type Fields = Readonly<Record<string, unknown>>;

const NOTHING: Fields = {};

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : NOTHING;
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function dollarsIn(value: unknown): number | undefined {
  return typeof value === "number" && value > 0 ? value : undefined;
}

/** A count that is left out is 0. One that cannot be read is NaN, which no later sum can turn into a cost. */
export function countOf(value: unknown): number {
  if (value === undefined || value === null) return 0;
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : Number.NaN;
}

export const tally = z.unknown().optional().transform(countOf);
export const maybeText = z.string().optional().catch(undefined);
export const maybeNumber = z.number().min(0).optional().catch(undefined);
export const maybeTrue = z.boolean().optional().catch(undefined);

/** A set of counts. Where the whole of it has been masked, none of them can be read. */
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

/** The last moment that a date can hold with four digits for its year. */
const END_OF_TIME = Date.UTC(9999, 11);

export function timeOf(value: string | number | undefined): number | undefined {
  const at = typeof value === "string" ? Date.parse(value) : value;
  return at !== undefined && at > 0 && at < END_OF_TIME ? at : undefined;
}
