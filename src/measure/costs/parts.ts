import type { CostBasis } from "../../model/marker.js";
import type { CostSource, Run } from "../../model/run.js";
import { present } from "../../util/collections.js";

export interface CostPart {
  usd: number;
  basis: CostBasis;
  origin: CostSource;
}

/** Where each of an engagement's dollars is from. Empty where its cost is unknown. */
export function partsOf({ costUsd, billedUsd = 0, costBasis, origin = "stamp" }: Run): CostPart[] {
  return present<CostPart>([
    costUsd !== undefined && { usd: costUsd - billedUsd, basis: costBasis ?? "reported", origin },
    billedUsd > 0 && { usd: billedUsd, basis: "allocated", origin: "bill" },
  ]);
}
