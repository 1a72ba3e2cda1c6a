import type { Engagement } from "../../model/ledger.js";
import { LIMITS } from "../../model/limits.js";
import type { SessionRecord, TokenCounts } from "../../model/records.js";
import { ascending, defined, groupBy, sum } from "../../util/collections.js";
import { rounded } from "../../util/numbers.js";
import { HOUR } from "../../util/time.js";
import { agentOf, modelOf, runOf } from "./names.js";

/** Splits each session's tokens over its checkpoints, so that running totals count once, and prices each part. */

/** One turn may make several commits, and the first one's checkpoint then has all of its tokens. */
const SAME_TURN = HOUR;

export interface Placed<Change> extends SessionRecord {
  checkpoint: string;
  change: Change;
  at: number;
}

export type PriceOfTokens = (tokens: TokenCounts, model: string | undefined, at: number) => number | undefined;

interface CheckpointPart<Change> extends Placed<Change> {
  /** The tokens beyond the session's earlier records. Absent if there are none, or the record has no counts. */
  added?: TokenCounts;
  usd?: number;
}

/** For each change, one engagement for each session in its checkpoints. */
export function checkpointedEngagements<Change>(
  records: Placed<Change>[],
  price: PriceOfTokens,
): Map<Change, Engagement[]> {
  const sessions = [...groupBy(records, ({ session }) => runOf(session))].map(([run, own]) => ({
    run,
    parts: partsOf(own, price),
  }));
  const worked = new Set(
    sessions.flatMap(({ parts }) => parts.flatMap(({ added, checkpoint }) => (added ? checkpoint : []))),
  );
  const engagements = sessions.flatMap(({ run, parts }) => {
    // Entire lists every session that is open in the folder, also one that has done nothing since its last checkpoint.
    const isIdle = ({ added, tokens, checkpoint }: CheckpointPart<Change>): boolean =>
      !added && tokens !== undefined && worked.has(checkpoint);
    const kept = parts.filter((part) => !isIdle(part));
    shareTurns(kept);
    return [...groupBy(kept, ({ change }) => change)].map(([change, own]) => ({
      change,
      one: engagementOf(run, own, totalBy(own.at(-1), kept)),
    }));
  });
  const byChange = groupBy(engagements, ({ change }) => change);
  return new Map(
    [...byChange].map(([change, own]) => [change, own.map(({ one }) => one).sort(ascending(({ run = "" }) => run))]),
  );
}

/**
 * A record's tokens cover the transcript from line `start` on, so earlier records that start there or later are
 * subtracted.
 */
function partsOf<Change>(records: Placed<Change>[], price: PriceOfTokens): CheckpointPart<Change>[] {
  const sizeOf = ({ tokens = [0, 0, 0, 0] }: SessionRecord): number => sum(tokens, (count) => count);
  const parts: CheckpointPart<Change>[] = [];
  for (const record of records.toSorted((a, b) => a.at - b.at || sizeOf(a) - sizeOf(b))) {
    const { tokens, start, model, at, isMiscounted } = record;
    const repeated = start === undefined ? [] : parts.filter((earlier) => (earlier.start ?? start) >= start);
    const rest = tokens?.map((count, index) => Math.max(0, count - sum(repeated, ({ added }) => added?.[index])));
    const added = rest?.some(Boolean) ? (rest as TokenCounts) : undefined;
    const usd = added && !isMiscounted ? price(added, modelOf(model) && model, at) : undefined;
    parts.push({ ...record, added, usd: usd !== undefined && usd <= LIMITS.dollars ? usd : undefined });
  }
  return parts;
}

/** Splits a checkpoint's cost evenly with those that follow it within `SAME_TURN` and add no tokens. */
function shareTurns<Change>(parts: CheckpointPart<Change>[]): void {
  const turns: CheckpointPart<Change>[][] = [];
  for (const part of parts) {
    const last = turns.at(-1)?.at(-1);
    if (!part.added && last && part.at - last.at <= SAME_TURN) turns.at(-1)?.push(part);
    else turns.push([part]);
  }
  for (const turn of turns) {
    const usd = turn[0]?.usd;
    if (usd !== undefined) for (const part of turn) part.usd = usd / turn.length;
  }
}

/** The session's cost up to `last`. Undefined unless the parts reach back to its start and are all priced. */
function totalBy<Change>(
  last: CheckpointPart<Change> | undefined,
  parts: CheckpointPart<Change>[],
): number | undefined {
  const soFar = last ? parts.slice(0, parts.indexOf(last) + 1) : [];
  const isWhole = soFar.some(({ start }) => !start) && soFar.every(({ usd }) => usd !== undefined);
  const total = rounded(
    sum(soFar, ({ usd }) => usd),
    8,
  );
  return isWhole && total <= LIMITS.dollars ? total : undefined;
}

function engagementOf<Change>(
  run: string,
  parts: CheckpointPart<Change>[],
  runCostUsd: number | undefined,
): Engagement {
  const usd = rounded(
    sum(parts, (part) => part.usd),
    8,
  );
  const byModel = [...groupBy(parts, (part) => modelOf(part.model))];
  const [[model] = []] = byModel.sort(ascending(([, own]) => -sum(own, (part) => part.usd)));
  const cost = parts.every((part) => part.usd !== undefined) ? { costUsd: usd } : { minCostUsd: usd };
  return defined<Engagement>({
    agent: agentOf(parts.findLast(({ tool }) => tool)?.tool),
    model,
    role: parts.every(({ isReview }) => isReview) ? "reviewer" : "assisted",
    source: "checkpoint",
    run,
    ...(usd > 0 && usd <= LIMITS.dollars && { ...cost, runCostUsd, costBasis: "priced" }),
  });
}

/** Turns a cost into a lower bound, for a change that has a missing checkpoint. */
export function asPart({ costUsd, ...engagement }: Engagement): Engagement {
  return defined({ ...engagement, minCostUsd: costUsd ?? engagement.minCostUsd });
}
