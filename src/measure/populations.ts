import type { Dimension } from "../model/comparison.js";
import { ascending, compareText } from "../util/collections.js";
import { monthIn } from "../util/time.js";
import { isRewritten, survivalOf, wasFixed } from "./after-merge.js";
import type { Entry } from "./costs/entries.js";
import { makersUnshared } from "./costs/reviewers.js";
import { spendEntries } from "./costs/spend.js";
import { type Figures, gatesOf, isApproved } from "./figures.js";
import { unsharedIn } from "./rows.js";
import { sessionFigures } from "./sessions.js";
import { costOf, isMerged, roleOf, type Share, sharesBy, wholeShare } from "./shares.js";
import type { Measured } from "./summary.js";
import type { Summary } from "./summary-schema.js";
import type { WorkItem } from "./work/work-item.js";
import { isAgentWork, isBaseline, isCountedPush, isDecided } from "./work/work-item.js";

/** A row of the summary, with the way back to the work that it counts. */
export interface Population {
  figures: Figures;
  /** Newest first. */
  shares: () => Share[];
  /** Its dollars that have no work. */
  unshared?: Entry[];
}

/** Pull requests, or pushes. */
export interface Stream {
  total: Population;
  baseline: Population;
  agents: Population[];
  models: Population[];
}

export interface Populations extends Stream {
  /** Each agent that has work or, where it has both roles, each of those. */
  byRole: Population[];
  harnesses: Population[];
  workflows: Population[];
  untrusted: Population[];
  pushes: Stream;
  kinds: { kind: string; total: Population; baseline: Population }[];
  period: Period;
  months: (Period & { month: string })[];
}

/** Pull requests and pushes together. */
export type Period = Pick<Stream, "total" | "agents">;

type Test = (item: WorkItem) => boolean;

export function populationsOf(measured: Measured): Populations {
  const { summary, items, dormant, window } = measured;
  const idle = makersUnshared(measured);
  const all = [...dormant, ...items].sort(ascending(({ at }) => at)).reverse();
  const whole = (figures: Figures, test: Test, unshared?: Entry[]): Population => {
    let shares: Share[] | undefined;
    return { figures, unshared, shares: () => (shares ??= all.filter(test).map(wholeShare)) };
  };
  const by = (dimension: Dimension, rows: Figures[], test: Test, unshared: Entry[] = []): Population[] => {
    let groups: Map<string, Share[]> | undefined;
    const sharesOf = (name: string): Share[] => {
      groups ??= sharesBy(all.filter(test), (one) => one[dimension]);
      return groups.get(name) ?? [];
    };
    return rows.map((figures) => ({
      figures,
      shares: () => sharesOf(figures.name),
      unshared: unsharedIn(unshared, dimension, figures.name),
    }));
  };
  const isAgentPush: Test = (item) => isCountedPush(item) && item.makers.length > 0;
  const agents = by("agent", summary.agents, isAgentWork, idle);
  const periodOf = (rows: Summary["period"], isInside: (at: string) => boolean): Period => {
    const test: Test = (item) =>
      item.outcome !== "dormant" && (isAgentWork(item) || isAgentPush(item)) && isInside(item.at);
    const unshared = idle.filter(({ at }) => isInside(at));
    return { total: whole(rows.total, test, unshared), agents: by("agent", rows.agents, test, unshared) };
  };

  return {
    total: whole(summary.total, isAgentWork, idle),
    baseline: whole(summary.baseline, isBaseline),
    agents,
    byRole: agents.flatMap((pooled) => {
      const roles = summary.roles
        .filter(({ agent }) => agent === pooled.figures.name)
        .map((figures) => ({
          figures,
          shares: () => pooled.shares().filter(({ engagements }) => roleOf(engagements) === figures.role),
          unshared: pooled.unshared?.filter(({ role }) => role === figures.role),
        }))
        .filter(({ shares }) => shares().length > 0);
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
      models: by("model", summary.pushes.models, isAgentPush),
    },
    kinds: summary.kinds.map(({ kind, total, baseline }) => ({
      kind,
      total: whole(total, (item) => item.row?.kind === kind && isAgentWork(item)),
      baseline: whole(baseline, (item) => item.row?.kind === kind && isBaseline(item)),
    })),
    period: periodOf(summary.period, () => true),
    months: summary.months.map(({ month, ...rows }) => ({
      month,
      ...periodOf(rows, (at) => monthIn(window, at) === month),
    })),
  };
}

const isFinished = ({ item }: Share): boolean => isDecided(item) || item.outcome === "undelivered";
const isLive = ({ item }: Share): boolean => item.outcome !== "dormant" && item.outcome !== "waiting";
const ended =
  (how: keyof Figures["sessions"]) =>
  (share: Share): boolean =>
    isLive(share) && sessionFigures(share.engagements).sessions[how] > 0;

/** Which of a row's work is behind each of its figures. */
export const SELECTIONS = {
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
  settled: (share) => isMerged(share) && survivalOf(share.item) !== undefined,
  rewritten: (share) => isMerged(share) && isRewritten(share.item),
  fixed: (share) => isMerged(share) && wasFixed(share.item) === true,
  touched: (share) => isMerged(share) && share.item.row?.effort?.touched === true,
  approved: (share) => isLive(share) && isApproved(share),
  "with failed checks": (share) => isLive(share) && (share.item.row?.failedHeads?.length ?? 0) > 0,
  "with gates": (share) => isLive(share) && Boolean(gatesOf(share)),
  "with a known cost": (share) => isDecided(share.item) && costOf(share) !== undefined,
  completed: ended("completed"),
  abandoned: ended("abandoned"),
  errored: ended("errored"),
} satisfies Record<string, (share: Share) => boolean>;

export type Selection = keyof typeof SELECTIONS;

/** What a row's spend is the sum of, newest first. Work that cost nothing under a fee or a bill is left out. */
export function entriesIn({ shares, unshared }: Population): Entry[] {
  return spendEntries(shares(), unshared)
    .filter(({ usd, basis }) => usd > 0 || basis !== "allocated")
    .sort((a, b) => compareText(b.at, a.at));
}

export function selected({ shares }: Population, selection: Selection): WorkItem[] {
  return shares()
    .filter(SELECTIONS[selection])
    .map(({ item }) => item);
}
