import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  costOf,
  gatesOf,
  isApproved,
  isDecided,
  isFinished,
  isMerged,
  isRewritten,
  spendEntries,
  survivalOf,
  wasFixed
} from "./chunk-35N63Z4Y.js";
import {
  sessionFigures
} from "./chunk-VNPUIHI3.js";
import {
  compareText
} from "./chunk-G55PF5ON.js";

// src/measure/selections.ts
var isLive = ({ item }) => item.outcome !== "dormant" && item.outcome !== "waiting";
var ended = (how) => (share) => isLive(share) && sessionFigures(share.engagements).sessions[how] > 0;
var SELECTIONS = {
  merged: isMerged,
  closed: ({ item }) => item.outcome === "closed",
  rejected: ({ item }) => item.outcome === "rejected",
  "not merged": ({ item }) => item.outcome === "closed" || item.outcome === "rejected",
  decided: ({ item }) => isDecided(item),
  open: ({ item }) => item.outcome === "open",
  stale: ({ item }) => item.isStale === true,
  undelivered: ({ item }) => item.outcome === "undelivered",
  reverted: (share) => isMerged(share) && share.item.reverts.length > 0,
  kept: ({ item }) => item.kept,
  "not kept": (share) => isFinished(share.item) && !share.item.kept,
  settled: (share) => isMerged(share) && survivalOf(share.item) !== void 0,
  rewritten: (share) => isMerged(share) && isRewritten(share.item),
  fixed: (share) => isMerged(share) && wasFixed(share.item) === true,
  touched: (share) => isMerged(share) && share.item.row?.effort?.touched === true,
  approved: (share) => isLive(share) && isApproved(share),
  "with failed checks": (share) => isLive(share) && (share.item.row?.failedHeads?.length ?? 0) > 0,
  "with gates": (share) => isLive(share) && Boolean(gatesOf(share)),
  "with a known cost": (share) => isDecided(share.item) && costOf(share) !== void 0,
  completed: ended("completed"),
  abandoned: ended("abandoned"),
  errored: ended("errored")
};
function entriesIn({ shares, unshared }) {
  return spendEntries(shares.toReversed(), unshared).filter(({ usd, basis }) => usd > 0 || basis !== "allocated").sort((a, b) => compareText(b.at, a.at));
}
function selected({ shares }, selection) {
  return shares.filter(SELECTIONS[selection]).map(({ item }) => item).reverse();
}

export {
  SELECTIONS,
  entriesIn,
  selected
};
