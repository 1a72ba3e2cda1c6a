import { DIMENSIONS, type Dimension } from "../model/comparison.js";
import type { Figures } from "../model/figures.js";
import { KINDS, type Kind } from "../model/ledger.js";
import { compareText, count, groupBy } from "../util/collections.js";
import { monthIn, monthOf, monthsIn, type Window } from "../util/time.js";
import { makersUnshared } from "./costs/apply-costs.js";
import { dollarsIn } from "./costs/entries.js";
import { figuresOf } from "./figures.js";
import { roleOf, type Share, sharesBy, wholeShare } from "./shares.js";
import {
  type Entry,
  isAgentWork,
  isBaseline,
  isCountedPush,
  isDecided,
  observedOf,
  type WorkItem,
} from "./work/work-item.js";
import type { WorkItems } from "./work/work-items.js";

export const BASELINE = "no agent";
export const TOTAL = "all agents";

/** Some work and its figures. The summary, the report's lists, comparisons and alerts are all views of these. */
export interface Group {
  name: string;
  /** Oldest first. */
  shares: Share[];
  /** Its fees and bills that had no work to be shared over. */
  unshared: Entry[];
  /** Where the same name has pull requests and pushes, the shares of both. */
  withOtherStream?: Share[];
  readonly figures: Figures;
}

interface RoleGroup extends Group {
  agent: string;
  role: "author" | "assisted";
}

/** Agents' work beside work with no agent. */
export interface Sides {
  total: Group;
  baseline: Group;
}

/** Pull requests, or pushes. Each list has the busiest first. */
export interface Stream extends Sides {
  by: Record<Dimension, Group[]>;
}

/** Pull requests and pushes together, for whoever pays. */
export interface AgentTotals {
  total: Group;
  agents: Group[];
}

export interface Groups extends Stream {
  /** People screen assisted work before they open it, so each role is a group of its own. */
  roles: RoleGroup[];
  pushes: Stream;
  untrusted: Group[];
  kinds: (Sides & { kind: Kind })[];
  period: AgentTotals;
  months: (AgentTotals & Sides & { month: string })[];
}

/** The field by which unshared fees and bills are grouped in each dimension. Models and harnesses get none. */
const UNSHARED_BY: Partial<Record<Dimension, "agent" | "workflow">> = { agent: "agent", workflow: "workflow" };

/** Its figures are counted when they are first asked for, since many groups are only compared or never shown. */
export function groupOf(name: string, shares: Share[], fromClone: boolean, unshared: Entry[] = []): Group {
  let figures: Figures | undefined;
  return {
    name,
    shares,
    unshared,
    get figures(): Figures {
      figures ??= figuresOf(name, shares, { unshared, fromClone });
      return figures;
    },
  };
}

/** How many decided pull requests and pushes a group has. */
export function volumeOf({ shares }: Pick<Group, "shares">): number {
  return count(shares, ({ item }) => observedOf(item) && isDecided(item));
}

/** The parts of agents' work and of the baseline that `matches`. */
export function sidesWhere(
  { total, baseline }: Sides,
  fromClone: boolean,
  matches: (item: WorkItem) => boolean,
): Sides {
  const part = ({ name, shares }: Group): Group =>
    groupOf(
      name,
      shares.filter(({ item }) => matches(item)),
      fromClone,
    );
  return { total: part(total), baseline: part(baseline) };
}

/** Each group gets the dollars with no work that belong to it, so that groups add up to their total. */
export function groupsOf(work: WorkItems, window: Window, fromClone: boolean): Groups {
  const { items, dormant } = work;
  const idle = makersUnshared(work);
  const whole = (name: string, own: WorkItem[], unshared?: Entry[]): Group =>
    groupOf(name, own.map(wholeShare), fromClone, unshared);
  const along = (dimension: Dimension, own: WorkItem[], unshared: Entry[] = []): Group[] =>
    groupsAlong(dimension, own, unshared, fromClone);
  const streamOf = (agents: WorkItem[], people: WorkItem[], unshared?: Entry[]): Stream => ({
    total: whole(TOTAL, agents, unshared),
    baseline: whole(BASELINE, people),
    by: Object.fromEntries(DIMENSIONS.map((name) => [name, along(name, agents, unshared)])) as Stream["by"],
  });
  const periodOf = (own: WorkItem[], unshared: Entry[]): AgentTotals => ({
    total: whole(TOTAL, own, unshared),
    agents: along("agent", own, unshared),
  });
  const hasAgent = ({ makers }: WorkItem): boolean => makers.length > 0;

  const [all, pushed] = [[...dormant, ...items], items.filter(isCountedPush)];
  const pulls = streamOf(all.filter(isAgentWork), all.filter(isBaseline), idle);
  const pushes = streamOf(
    pushed.filter(hasAgent),
    pushed.filter((item) => !hasAgent(item)),
  );
  for (const dimension of DIMENSIONS) {
    for (const own of pushes.by[dimension]) {
      const twin = pulls.by[dimension].find(({ name }) => name === own.name);
      if (twin) own.withOtherStream = twin.withOtherStream = [...twin.shares, ...own.shares];
    }
  }
  const counts = (item: WorkItem): boolean => isAgentWork(item) || isBaseline(item) || isCountedPush(item);
  const byMonth = groupBy(items.filter(counts), ({ at }) => monthIn(window, at));
  return {
    ...pulls,
    roles: pulls.by.agent.flatMap((agent) => rolesOf(agent, fromClone)),
    pushes,
    untrusted: along(
      "agent",
      items.filter(({ leftOut }) => leftOut === "untrusted"),
    ),
    kinds: KINDS.map((kind) => ({ kind, ...sidesWhere(pulls, fromClone, ({ row }) => row?.kind === kind) })),
    period:
      pushes.total.shares.length > 0
        ? periodOf(
            all.filter((item) => counts(item) && hasAgent(item)),
            idle,
          )
        : { total: pulls.total, agents: pulls.by.agent },
    months: monthsIn(window).map((month) => {
      const own = byMonth.get(month) ?? [];
      return {
        month,
        ...periodOf(
          own.filter(hasAgent),
          idle.filter(({ at }) => monthOf(at) === month),
        ),
        baseline: whole(
          BASELINE,
          own.filter((item) => !hasAgent(item)),
        ),
      };
    }),
  };
}

/** An agent that was paid for has a group even with no work. */
function groupsAlong(dimension: Dimension, items: WorkItem[], unshared: Entry[], fromClone: boolean): Group[] {
  const field = UNSHARED_BY[dimension];
  const paid = dimension === "agent" ? unshared.filter(({ usd }) => usd > 0) : [];
  const named = new Map([
    ...paid.map(({ agent }): [string, Share[]] => [agent, []]),
    ...sharesBy(items, (one) => one[dimension]),
  ]);
  return [...named]
    .map(([name, shares]) =>
      groupOf(
        name,
        shares,
        fromClone,
        unshared.filter((entry) => field && entry[field] === name),
      ),
    )
    .filter(hasRow)
    .map((group) => ({ group, decided: count(group.shares, ({ item }) => isDecided(item)) }))
    .sort((a, b) => b.decided - a.decided || compareText(a.group.name, b.group.name))
    .map(({ group }) => group);
}

function rolesOf({ name: agent, shares, unshared }: Group, fromClone: boolean): RoleGroup[] {
  const byRole = groupBy(shares, ({ engagements }) => roleOf(engagements));
  return (["author", "assisted"] as const)
    .map((role) => {
      const own = unshared.filter((entry) => entry.role === role);
      return Object.assign(groupOf(`${agent} (${role})`, byRole.get(role) ?? [], fromClone, own), { agent, role });
    })
    .filter(hasRow);
}

function hasRow({ shares, unshared }: Group): boolean {
  return dollarsIn(unshared) > 0 || shares.some(({ item }) => item.outcome !== "waiting");
}

/** Each agent that has work or, where it has both roles, each of those. */
export function agentsByRole({ by, roles }: Groups): Group[] {
  return by.agent.flatMap((pooled) => {
    const own = roles.filter(({ agent, shares }) => agent === pooled.name && shares.length > 0);
    return own.length === 1 ? [pooled] : own;
  });
}

/** Whether agents' work is mainly pushes. In a clone, rebase-merged pull requests look like pushes too. */
export function leadsWithPushes({ total, pushes }: Groups, fromClone: boolean): boolean {
  const decided = count(total.shares, ({ item }) => isDecided(item));
  return volumeOf(pushes.total) > decided && (fromClone || decided === 0);
}
