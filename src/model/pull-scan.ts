import * as z from "zod";
import { storedEntry, storedTime } from "./ledger-parts.js";

const pullGapSchema = storedEntry({ from: storedTime, after: z.string().optional(), until: storedTime.optional() });

/** How far the list of pull requests has been read. */
export const pullScanSchema = storedEntry({ newest: storedTime.optional(), gaps: z.array(pullGapSchema) });

export type PullGap = z.infer<typeof pullGapSchema>;
