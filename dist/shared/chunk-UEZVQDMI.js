import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  SELECTIONS
} from "./chunk-7NWAHWY6.js";
import {
  decidedIn,
  entriesOf
} from "./chunk-35N63Z4Y.js";
import {
  dollarsIn,
  isRecorded
} from "./chunk-47Z4RGQT.js";
import {
  ratio
} from "./chunk-VNPUIHI3.js";
import {
  sum
} from "./chunk-G55PF5ON.js";

// src/measure/stated.ts
function statedPerKept({ stated, costPerKept }) {
  return stated && stated.is !== "least" ? costPerKept : null;
}
function acceptRateWithStale(row) {
  return ratio(row.merged - row.mergedOnly, decidedIn(row) - row.mergedOnly + (row.stale ?? 0));
}
function lostSpend({ shares }) {
  const lost = shares.toReversed().filter(SELECTIONS["not kept"]).map((share) => ({ item: share.item, usd: dollarsIn(entriesOf(share).filter(isRecorded)) })).filter(({ usd }) => usd > 0).sort((a, b) => b.usd - a.usd);
  return { usd: sum(lost, ({ usd }) => usd), items: lost.map(({ item }) => item) };
}

export {
  statedPerKept,
  acceptRateWithStale,
  lostSpend
};
