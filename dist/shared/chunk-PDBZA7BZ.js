import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  SELECTIONS
} from "./chunk-K77HR3XV.js";
import {
  decidedIn,
  entriesOf
} from "./chunk-XXGV7JF2.js";
import {
  dollarsIn,
  isRecorded
} from "./chunk-FM3OQRNA.js";
import {
  ratio
} from "./chunk-VOES3RCI.js";
import {
  sum
} from "./chunk-RXWPWVC3.js";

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
