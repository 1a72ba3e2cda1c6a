import * as z from "zod";

/** Pieces that several of the ledger's entries share. */

export const storedTime = z.string().regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/, "is not a time");
export const storedNumber = z.int().min(1);
export const storedOid = z.string().regex(/^[0-9a-f]{7,64}$/, "is not a commit id");
export const storedFlag = z.literal(true).optional();

export const changeSchema = z.object({ commit: storedOid.optional(), pullRequest: storedNumber.optional() });

export type Change = z.infer<typeof changeSchema>;

/** Why a change is routine: it bumps a version or makes a release, its account is listed, or it repeats others. */
export type RoutineRule = "release" | "account" | "repeated";

/** How many changes with the same subject, on the same few files, make a routine. */
export const LEAST_REPEATS = 10;
export const FEW_FILES = 10;
