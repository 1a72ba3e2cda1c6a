import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  unsharedIn
} from "./chunk-AUT2EETC.js";
import {
  makersUnshared
} from "./chunk-QNDOHIGA.js";
import {
  costOf,
  gatesOf,
  isAgentWork,
  isApproved,
  isBaseline,
  isCountedPush,
  isDecided,
  isMerged,
  isRewritten,
  roleOf,
  sharesBy,
  spendEntries,
  survivalOf,
  wasFixed,
  wholeShare
} from "./chunk-T2BBBCTX.js";
import {
  sessionFigures
} from "./chunk-WBOINHDU.js";
import {
  monthIn
} from "./chunk-R2RZ24HT.js";
import {
  ascending,
  compareText
} from "./chunk-RXWPWVC3.js";

// src/measure/populations.ts
function populationsOf(measured) {
  const { summary, items, dormant, window } = measured;
  const idle = makersUnshared(measured);
  const all = [...dormant, ...items].sort(ascending(({ at }) => at)).reverse();
  const whole = (figures, test, unshared) => {
    let shares;
    return { figures, unshared, shares: () => shares ??= all.filter(test).map(wholeShare) };
  };
  const by = (dimension, rows, test, unshared = []) => {
    let groups;
    const sharesOf = (name) => {
      groups ??= sharesBy(all.filter(test), (one) => one[dimension]);
      return groups.get(name) ?? [];
    };
    return rows.map((figures) => ({
      figures,
      shares: () => sharesOf(figures.name),
      unshared: unsharedIn(unshared, dimension, figures.name)
    }));
  };
  const isAgentPush = (item) => isCountedPush(item) && item.makers.length > 0;
  const agents = by("agent", summary.agents, isAgentWork, idle);
  const periodOf = (rows, isInside) => {
    const test = (item) => item.outcome !== "dormant" && (isAgentWork(item) || isAgentPush(item)) && isInside(item.at);
    const unshared = idle.filter(({ at }) => isInside(at));
    return { total: whole(rows.total, test, unshared), agents: by("agent", rows.agents, test, unshared) };
  };
  return {
    total: whole(summary.total, isAgentWork, idle),
    baseline: whole(summary.baseline, isBaseline),
    agents,
    byRole: agents.flatMap((pooled) => {
      const roles = summary.roles.filter(({ agent }) => agent === pooled.figures.name).map((figures) => ({
        figures,
        shares: () => pooled.shares().filter(({ engagements }) => roleOf(engagements) === figures.role),
        unshared: pooled.unshared?.filter(({ role }) => role === figures.role)
      })).filter(({ shares }) => shares().length > 0);
      return roles.length === 1 ? [pooled] : roles;
    }),
    models: by("model", summary.models, isAgentWork),
    harnesses: by("harness", summary.harnesses, isAgentWork),
    workflows: by("workflow", summary.workflows, isAgentWork, idle),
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
    period: periodOf(summary.period, () => true),
    months: summary.months.map(({ month, ...rows }) => ({
      month,
      ...periodOf(rows, (at) => monthIn(window, at) === month)
    }))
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
function entriesIn({ shares, unshared }) {
  return spendEntries(shares(), unshared).filter(({ usd, basis }) => usd > 0 || basis !== "allocated").sort((a, b) => compareText(b.at, a.at));
}
function selected({ shares }, selection) {
  return shares().filter(SELECTIONS[selection]).map(({ item }) => item);
}

export {
  populationsOf,
  SELECTIONS,
  entriesIn,
  selected
};
