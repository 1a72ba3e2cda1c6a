import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  gatesOf,
  isApproved,
  isRewritten,
  survivalOf,
  wasFixed
} from "./chunk-3Z5JQ7A5.js";
import {
  costOf,
  isAgentWork,
  isBaseline,
  isCountedPush,
  isDecided,
  isMerged,
  roleOf,
  sharesBy,
  wholeShare
} from "./chunk-Q4YM4CHO.js";
import {
  sessionFigures
} from "./chunk-WBOINHDU.js";
import {
  ascending
} from "./chunk-RXWPWVC3.js";

// src/measure/populations.ts
function populationsOf({ summary, items, dormant }) {
  const all = [...dormant, ...items].sort(ascending(({ at }) => at)).reverse();
  const whole = (figures, test) => {
    let shares;
    return { figures, shares: () => shares ??= all.filter(test).map(wholeShare) };
  };
  const by = (dimension, rows, test) => {
    let groups;
    const sharesOf = (name) => {
      groups ??= sharesBy(all.filter(test), (one) => one[dimension]);
      return groups.get(name) ?? [];
    };
    return rows.map((figures) => ({ figures, shares: () => sharesOf(figures.name) }));
  };
  const isAgentPush = (item) => isCountedPush(item) && item.makers.length > 0;
  const agents = by("agent", summary.agents, isAgentWork);
  return {
    total: whole(summary.total, isAgentWork),
    baseline: whole(summary.baseline, isBaseline),
    agents,
    byRole: agents.flatMap((pooled) => {
      const roles = summary.roles.filter(({ agent }) => agent === pooled.figures.name);
      if (roles.length < 2) return [pooled];
      return roles.map((figures) => ({
        figures,
        shares: () => pooled.shares().filter(({ engagements }) => roleOf(engagements) === figures.role)
      }));
    }),
    models: by("model", summary.models, isAgentWork),
    harnesses: by("harness", summary.harnesses, isAgentWork),
    workflows: by("workflow", summary.workflows, isAgentWork),
    untrusted: by("agent", summary.untrusted, (item) => item.leftOut === "untrusted" && item.outcome !== "dormant"),
    pushes: {
      total: whole(summary.pushes.total, isAgentPush),
      baseline: whole(summary.pushes.baseline, (item) => isCountedPush(item) && item.makers.length === 0),
      agents: by("agent", summary.pushes.agents, isAgentPush),
      models: by("model", summary.pushes.models, isAgentPush)
    },
    kinds: summary.kinds.map(({ kind, total, baseline }) => ({
      kind,
      total: whole(total, (item) => item.row?.kind === kind && isAgentWork(item)),
      baseline: whole(baseline, (item) => item.row?.kind === kind && isBaseline(item))
    })),
    months: summary.months.map(({ month, total, agents: rows }) => {
      const isInMonth = (item) => item.at.startsWith(month) && item.outcome !== "dormant" && (isAgentWork(item) || isAgentPush(item));
      return { month, total: whole(total, isInMonth), agents: by("agent", rows, isInMonth) };
    })
  };
}
var isFinished = ({ item }) => isDecided(item) || item.outcome === "undelivered";
var isLive = ({ item }) => item.outcome !== "dormant" && item.outcome !== "waiting";
var ended = (how) => (share) => isLive(share) && sessionFigures(share.engagements).sessions[how] > 0;
var SELECTIONS = {
  merged: isMerged,
  closed: ({ item }) => item.outcome === "closed",
  rejected: ({ item }) => item.outcome === "rejected",
  "not merged": ({ item }) => item.outcome === "closed" || item.outcome === "rejected",
  decided: ({ item }) => isDecided(item),
  "in spend": (share) => isFinished(share) || share.item.outcome === "unjoined",
  open: ({ item }) => item.outcome === "open",
  stale: ({ item }) => item.isStale === true,
  undelivered: ({ item }) => item.outcome === "undelivered",
  reverted: (share) => isMerged(share) && share.item.reverts.length > 0,
  kept: ({ item }) => item.kept,
  "not kept": (share) => isFinished(share) && !share.item.kept,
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
function selected({ shares }, selection) {
  return shares().filter(SELECTIONS[selection]).map(({ item }) => item);
}

export {
  populationsOf,
  SELECTIONS,
  selected
};
