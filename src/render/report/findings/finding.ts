import type { Inline } from "../../document.js";

export interface Finding {
  /** What to do. */
  title: string;
  /** What happened, how sure that is, and the changes. */
  content: Inline;
  /** How many changes, or the cost of how many, acting on it could win. Below 1 it is only worth knowing. */
  stake: number;
}

/** With fewer changes than this, a rate is mostly chance. */
export const FEW = 20;
