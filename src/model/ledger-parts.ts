import * as z from "zod";

/** Pieces that several of the ledger's entries share. */

export const storedTime = z.string().regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/, "is not a time");
export const storedNumber = z.int().min(1);
export const storedOid = z.string().regex(/^[0-9a-f]{7,64}$/, "is not a commit id");
export const storedFlag = z.literal(true).optional();

/** An entry that carries along the fields that a later release adds, though no code here can name them. */
export function storedEntry<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as unknown as z.ZodObject<Shape>;
}

export const changeSchema = storedEntry({ commit: storedOid.optional(), pullRequest: storedNumber.optional() });

export type Change = z.infer<typeof changeSchema>;
