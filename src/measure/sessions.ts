import type { Figures } from "../model/figures.js";
import type { Engagement } from "../model/ledger.js";
import { FATES, type SessionFate } from "../model/local-session.js";
import type { Marker, SessionOutcome } from "../model/marker.js";
import { ascending, groupBy, present, sum } from "../util/collections.js";
import { ratio, wilson } from "./statistics/proportions.js";

/** A person's tag overrides the inferred outcome, and only `good` counts as completed. */
function sessionOutcomeOf({ session, tag }: Pick<Engagement, "session" | "tag">): SessionOutcome | undefined {
  if (!tag) return session?.outcome;
  if (tag === "good") return "completed";
  return session?.outcome === "errored" ? "errored" : "abandoned";
}

type SessionFigures = Pick<
  Figures,
  "sessions" | "turns" | "oneShotRate" | "oneShotInterval" | "completedRate" | "completedInterval"
>;

export function sessionFigures(engagements: Pick<Engagement, "session" | "tag" | "turns">[]): SessionFigures {
  const sessions = { completed: 0, abandoned: 0, errored: 0, unknown: 0 };
  for (const outcome of present(engagements.map(sessionOutcomeOf))) sessions[outcome]++;
  const known = sessions.completed + sessions.abandoned + sessions.errored;
  const turns = {
    edit: sum(engagements, (one) => one.turns?.edit),
    oneShot: sum(engagements, (one) => one.turns?.oneShot),
  };
  return {
    sessions,
    turns,
    oneShotRate: ratio(turns.oneShot, turns.edit),
    oneShotInterval: wilson(turns.oneShot, turns.edit),
    completedRate: ratio(sessions.completed, known),
    completedInterval: wilson(sessions.completed, known),
  };
}

/** One line of `sessions`. */
export interface SessionRow extends Omit<Marker, "costUsd"> {
  costUsd: number | null;
  activity: string;
  endedAt: string | null;
  pricedAs?: { model: string; costUsd: number | null; minCostUsd?: number };
  /** This field and those below are set only for the sessions of a clone. */
  fate?: SessionFate;
  linesWritten?: number;
  restUsd?: number;
  landings?: {
    commit: string;
    pullRequest: number | null;
    lines: number;
    kept: boolean | null;
    lineSurvival: number | null;
  }[];
}

interface PooledCost {
  sessions: number;
  /** Sessions whose cost is unknown, and so not in `costUsd`. */
  unpriced: number;
  costUsd: number | null;
  /** `costUsd` plus the known parts of the unpriced sessions' costs. */
  minCostUsd: number | null;
}

export interface SessionPool
  extends PooledCost,
    Pick<Figures, "turns" | "oneShotRate" | "completedRate">,
    Partial<Pick<Figures, "kept" | "settled" | "lineSurvival" | "costPerKept">> {
  name: string;
  tokens: Required<NonNullable<Marker["tokens"]>>;
  pricedAs?: PooledCost & { model: string };
  fates?: Record<SessionFate, PooledCost>;
  /** The share of the sessions with edits that landed. It is a lower bound while any is waiting or unknown. */
  landedRate?: number | null;
  /** Where `costPerKept` is unknown, what the known costs come to. */
  minCostPerKept?: number;
  /** What the sessions that landed went on to spend on edits that did not. */
  restUsd?: number;
}

function pooledCost(rows: Pick<SessionRow, "costUsd" | "minCostUsd">[]): PooledCost {
  const costs = present(rows.map(({ costUsd }) => costUsd));
  return {
    sessions: rows.length,
    unpriced: rows.length - costs.length,
    costUsd: costs.length > 0 ? sum(costs, (dollars) => dollars) : null,
    minCostUsd: sum(rows, ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd) || null,
  };
}

export function poolOf(name: string, rows: SessionRow[]): SessionPool {
  const tokens = (counter: keyof SessionPool["tokens"]): number => sum(rows, (row) => row.tokens?.[counter]);
  const { turns, oneShotRate, completedRate } = sessionFigures(rows);
  const repriced = present(rows.map(({ pricedAs }) => pricedAs));
  const byFate = FATES.map((fate) => [fate, pooledCost(rows.filter((row) => row.fate === fate))]);
  const fates = rows[0]?.fate && (Object.fromEntries(byFate) as Record<SessionFate, PooledCost>);
  return {
    name,
    ...pooledCost(rows),
    tokens: {
      input: tokens("input"),
      output: tokens("output"),
      cacheRead: tokens("cacheRead"),
      cacheWrite: tokens("cacheWrite"),
    },
    turns,
    oneShotRate,
    completedRate,
    pricedAs: repriced[0] && { model: repriced[0].model, ...pooledCost(repriced) },
    fates,
    landedRate: fates && ratio(fates.landed.sessions, rows.length - fates["no edits"].sessions),
    restUsd: fates && sum(rows, ({ restUsd }) => restUsd),
  };
}

/** The dearest first. */
export function poolsBy(by: "model" | "agent" | "activity", rows: SessionRow[]): SessionPool[] {
  return [...groupBy(rows, (row) => row[by] ?? "unknown")]
    .map(([name, own]) => poolOf(name, own))
    .sort(ascending(({ minCostUsd }) => -(minCostUsd ?? 0)));
}
