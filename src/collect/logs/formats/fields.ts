import * as z from "zod";

/** Logs change shape between versions, so an odd field costs that field and not the row. */

/** A count that is left out is 0. One that cannot be read is NaN, which no later sum can turn into a cost. */
export const tally = z
  .number()
  .nullish()
  .transform((count) => Math.max(0, count ?? 0))
  .catch(Number.NaN);
export const maybeText = z.string().optional().catch(undefined);
export const maybeNumber = z.number().min(0).optional().catch(undefined);
export const maybeTrue = z.boolean().optional().catch(undefined);

export function maybe<T>(schema: z.ZodType<T>): z.ZodCatch<z.ZodOptional<z.ZodType<T>>> {
  return schema.optional().catch(undefined);
}

/** Text as a string, or as a list of parts. */
export const contentText = z
  .union([
    z.string(),
    z.array(z.object({ text: maybeText })).transform((parts) => parts.map((part) => part.text ?? "").join("\n")),
  ])
  .catch("");

export function timeOf(value: string | number | undefined): number | undefined {
  return (typeof value === "string" ? Date.parse(value) : value) || undefined;
}

/** An error from JSON.parse quotes the text, so none is ever passed on. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
