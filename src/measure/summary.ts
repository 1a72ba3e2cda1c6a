import type { Config, Correction } from "../model/config.js";
import { KINDS } from "../model/ledger.js";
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
import { gapsIn, type Unread } from "./completeness.js";
import { allocateFees } from "./costs/fees.js";
import { decidedIn, figuresOf, isRotting } from "./figures.js";
import { type Share, sharesBy, wholeShare } from "./shares.js";
import { type Book, type Delivery, isAgentWork, isBaseline, Policy, type RevertEvidence } from "./work-items.js";

export const BASELINE = "no agent";
const TOTAL = "all agents";
const DEFAULT_MARGIN_POINTS = 10;

/** Repositories measured together. `shared` is the running repository's configuration where it is the default for others. */
export interface Portfolio {
  books: Book[];
  unread: Unread[];
  shared?: Config;
  window: Window;
  evidence: RevertEvidence;
}

export interface Measured {
  books: Book[];
  window: Window;
  /** Everything in the window. */
  deliveries: Delivery[];
  summary: Summary;
}

/** The pooled figures, and each repository's own. Fees are shared out first, so that the parts add up to the whole. */
export function measure(portfolio: Portfolio): { pooled: Measured; each: () => Measured[] } {
  const { books, shared, window, evidence } = portfolio;
  const parts = books.map((book) => {
    const deliveries = new Policy(book, evidence).deliveries(window.start, window.today);
    deliveries.sort(ascending(({ at, row }) => `${at} ${String(row?.number).padStart(10, "0")}`));
    return { book, deliveries, idle: allocateFees(deliveries, book.config.costs, window) };
  });
  const sharedIdle = Object.entries(shared?.costs ?? {}).flatMap(([agent, fees]) => {
    const paidFor = parts.filter(({ book }) => !book.config.costs?.[agent]).flatMap((part) => part.deliveries);
    return [...allocateFees(paidFor, { [agent]: fees }, window)];
  });
  const idle = [...sharedIdle, ...parts.flatMap((part) => [...part.idle])];
  return {
    pooled: summarise(
      portfolio,
      parts.flatMap((part) => part.deliveries),
      idle,
    ),
    each: () =>
      parts.map((part) =>
        summarise({ ...portfolio, books: [part.book], unread: [], shared: undefined }, part.deliveries, [...part.idle]),
      ),
  };
}

function summarise(
  { books, unread, shared, window, evidence }: Portfolio,
  deliveries: Delivery[],
  idle: [string, number][],
): Measured {
  const fromClone = books.some(({ ledger }) => ledger.source === "clone");
  const agentWork = deliveries.filter(isAgentWork);
  const baseline: Side = { name: BASELINE, shares: deliveries.filter(isBaseline).map(wholeShare) };
  const reviewing = groupBy(
    deliveries.flatMap((delivery) => delivery.reviewers),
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
      .filter(({ shares, idleFees }) => idleFees > 0 || shares.some(({ delivery }) => delivery.outcome !== "waiting"))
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

  const isRollUp = books.length + unread.length > 1;
  const incompleteBecause = [
    ...unread.map(({ name, error }) => `${name} was not read: ${error}`),
    ...books.flatMap((book) =>
      gapsIn(book, window).map((gap) => (isRollUp ? `${book.ledger.repository}: ${gap}` : gap)),
    ),
  ];
  const byLedger = groupBy(agentWork, ({ ledger }) => ledger);
  const margin = (books.length === 1 ? books[0]?.config : shared)?.margin ?? DEFAULT_MARGIN_POINTS;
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
      const ofKind = (shares: Share[]): Share[] => shares.filter(({ delivery }) => delivery.row?.kind === kind);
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
          deliveries.filter(({ leftOut }) => leftOut === "untrusted"),
          ({ agent }) => agent,
        ),
      ),
    ),
    leftOut: Object.fromEntries(
      LEFT_OUT.map((reason) => [reason, count(deliveries, ({ leftOut }) => leftOut === reason)]),
    ) as Record<LeftOut, number>,
    waiting: count(agentWork, ({ outcome }) => outcome === "waiting"),
    comparisons: compare(sides, baseline, window, margin / 100),
    corrections: books.flatMap(({ ledger, config }) =>
      (config.corrections ?? []).map((correction) => ({
        repository: ledger.repository,
        pullRequest: correction["pull-request"],
        reason: correction.reason,
        sets: whatItSets(correction),
        applied: ledger.rows.has(correction["pull-request"]),
      })),
    ),
    repositories: [
      ...books.map((book) => ({
        name: book.ledger.repository,
        id: book.ledger.repositoryId,
        complete: gapsIn(book, window).length === 0,
        total: isRollUp ? row(TOTAL, (byLedger.get(book.ledger) ?? []).map(wholeShare)) : undefined,
      })),
      ...unread.map((failure) => ({ ...failure, complete: false })),
    ],
  };
  return { books, window, deliveries, summary };
}

export function whatItSets({ "pull-request": _number, reason: _reason, ...fields }: Correction): string {
  return Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}`)
    .join(", ");
}
