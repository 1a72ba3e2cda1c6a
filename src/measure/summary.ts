import type { Correction } from "../model/config.js";
import { KINDS } from "../model/ledger.js";
import type { MeasureInput, RepositoryData } from "../model/measure-input.js";
import { SIGNATURE } from "../model/product.js";
import {
  type Dimension,
  type Figures,
  LEFT_OUT,
  type LeftOut,
  SUMMARY_VERSION,
  type Summary,
} from "../model/summary.js";
import { ascending, count, groupBy, present, sum } from "../util/collections.js";
import { dateOf, type Window } from "../util/time.js";
import { compare } from "./comparisons/comparisons.js";
import type { Side } from "./comparisons/strata.js";
import { gapsIn } from "./completeness.js";
import { allocateFees } from "./costs/fees.js";
import { decidedIn, figuresOf, isRotting } from "./figures.js";
import { type Share, sharesBy, wholeShare } from "./shares.js";
import { isAgentWork, isBaseline, Policy, type WorkItem } from "./work-items.js";

export const BASELINE = "no agent";
const TOTAL = "all agents";
const DEFAULT_MARGIN_POINTS = 10;

export interface Measured {
  repositories: RepositoryData[];
  window: Window;
  /** Everything in the window. */
  items: WorkItem[];
  summary: Summary;
}

/** The pooled figures, and each repository's own. Fees are shared out first, so that the parts add up to the whole. */
export function measure(input: MeasureInput): { pooled: Measured; each: () => Measured[] } {
  const { repositories, shared, window, evidence } = input;
  const parts = repositories.map((data) => {
    const items = new Policy(data, evidence).items(window.start, window.today);
    items.sort(ascending(({ at, row }) => `${at} ${String(row?.number).padStart(10, "0")}`));
    return { data, items, idle: allocateFees(items, data.config.costs, window) };
  });
  const sharedIdle = Object.entries(shared?.costs ?? {}).flatMap(([agent, fees]) => {
    const paidFor = parts.filter(({ data }) => !data.config.costs?.[agent]).flatMap((part) => part.items);
    return [...allocateFees(paidFor, { [agent]: fees }, window)];
  });
  const idle = [...sharedIdle, ...parts.flatMap((part) => [...part.idle])];
  return {
    pooled: summarise(
      input,
      parts.flatMap((part) => part.items),
      idle,
    ),
    each: () =>
      parts.map((part) =>
        summarise({ ...input, repositories: [part.data], unread: [], shared: undefined }, part.items, [...part.idle]),
      ),
  };
}

function summarise(
  { repositories, unread, shared, window, evidence }: MeasureInput,
  items: WorkItem[],
  idle: [string, number][],
): Measured {
  const fromClone = repositories.some(({ ledger }) => ledger.source === "clone");
  const agentWork = items.filter(isAgentWork);
  const baseline: Side = { name: BASELINE, shares: items.filter(isBaseline).map(wholeShare) };
  const reviewing = groupBy(
    items.flatMap((item) => item.reviewers),
    ({ agent }) => agent,
  );
  const makes = new Set(agentWork.flatMap(({ makers }) => makers.map(({ agent }) => agent)));
  const idleOf = (agent: string): number => sum(idle, ([name, dollars]) => (name === agent ? dollars : 0));
  const idleMakers = idle.filter(([agent]) => makes.has(agent) || !reviewing.has(agent));

  const row = (name: string, shares: Share[], idleFees?: number): Figures =>
    figuresOf(name, shares, { idleFees, fromClone });
  const ranked = (groups: Map<string, Share[]>, areAgents = false): (Side & { figures: Figures })[] =>
    [...groups]
      .map(([name, shares]) => ({ name, shares, idleFees: areAgents ? idleOf(name) : 0 }))
      .filter(({ shares, idleFees }) => idleFees > 0 || shares.some(({ item }) => item.outcome !== "waiting"))
      .map((side) => ({ ...side, figures: row(side.name, side.shares, side.idleFees) }))
      .sort((a, b) => decidedIn(b.figures) - decidedIn(a.figures) || ascending<Side>(({ name }) => name)(a, b));
  const by = (dimension: Dimension): Map<string, Share[]> => sharesBy(agentWork, (engagement) => engagement[dimension]);
  const sides = {
    agent: ranked(new Map([...idleMakers.map(([agent]): [string, Share[]] => [agent, []]), ...by("agent")]), true),
    model: ranked(by("model")),
    harness: ranked(by("harness")),
    workflow: ranked(by("workflow")),
  };
  const figuresIn = (list: { figures: Figures }[]): Figures[] => list.map(({ figures }) => figures);

  const isRollUp = repositories.length + unread.length > 1;
  const incompleteBecause = [
    ...unread.map(({ name, error }) => `${name} was not read: ${error}`),
    ...repositories.flatMap((data) =>
      gapsIn(data, window).map((gap) => (isRollUp ? `${data.ledger.repository}: ${gap}` : gap)),
    ),
  ];
  const byLedger = groupBy(agentWork, ({ ledger }) => ledger);
  const margin = (repositories.length === 1 ? repositories[0]?.config : shared)?.margin ?? DEFAULT_MARGIN_POINTS;
  const summary: Summary = {
    version: SUMMARY_VERSION,
    generator: SIGNATURE,
    complete: incompleteBecause.length === 0,
    incompleteBecause,
    source: fromClone ? "clone" : "github",
    window: { days: window.days, from: dateOf(window.start), to: dateOf(window.today) },
    revertEvidence: evidence,
    total: row(
      TOTAL,
      agentWork.map(wholeShare),
      sum(idleMakers, ([, dollars]) => dollars),
    ),
    baseline: row(BASELINE, baseline.shares),
    agents: figuresIn(sides.agent),
    models: figuresIn(sides.model),
    harnesses: figuresIn(sides.harness),
    workflows: figuresIn(sides.workflow).map((figures) => ({ ...figures, rotting: isRotting(figures) })),
    kinds: KINDS.map((kind) => {
      const ofKind = (shares: Share[]): Share[] => shares.filter(({ item }) => item.row?.kind === kind);
      return {
        kind,
        total: row(TOTAL, ofKind(agentWork.map(wholeShare))),
        baseline: row(BASELINE, ofKind(baseline.shares)),
      };
    }),
    reviewers: [...reviewing].sort(ascending(([name]) => name)).map(([name, runs]) => {
      const costs = present(runs.map(({ costUsd }) => costUsd));
      const spend = sum(costs, (dollars) => dollars) + (makes.has(name) ? 0 : idleOf(name));
      return { name, runs: runs.length, withCost: costs.length, spend: costs.length > 0 ? spend : null };
    }),
    untrusted: figuresIn(
      ranked(
        sharesBy(
          items.filter(({ leftOut }) => leftOut === "untrusted"),
          ({ agent }) => agent,
        ),
      ),
    ),
    leftOut: Object.fromEntries(
      LEFT_OUT.map((reason) => [reason, count(items, ({ leftOut }) => leftOut === reason)]),
    ) as Record<LeftOut, number>,
    waiting: count(agentWork, ({ outcome }) => outcome === "waiting"),
    comparisons: compare(sides, baseline, window, margin / 100),
    corrections: repositories.flatMap(({ ledger, config }) =>
      (config.corrections ?? []).map((correction) => ({
        repository: ledger.repository,
        pullRequest: correction["pull-request"],
        reason: correction.reason,
        sets: whatItSets(correction),
        applied: ledger.rows.has(correction["pull-request"]),
      })),
    ),
    repositories: [
      ...repositories.map((data) => ({
        name: data.ledger.repository,
        id: data.ledger.repositoryId,
        complete: gapsIn(data, window).length === 0,
        total: isRollUp ? row(TOTAL, (byLedger.get(data.ledger) ?? []).map(wholeShare)) : undefined,
      })),
      ...unread.map((failure) => ({ ...failure, complete: false })),
    ],
  };
  return { repositories, window, items, summary };
}

export function whatItSets({ "pull-request": _number, reason: _reason, ...fields }: Correction): string {
  return Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}`)
    .join(", ");
}
