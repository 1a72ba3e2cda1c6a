import { CENT } from "../../model/amount.js";
import { beginningOf, isMaker } from "../../model/ledger.js";
import { identityOf, isSessionId, type Run, SESSION_ID, WAITING_DAYS } from "../../model/run.js";
import { ascending, compareText, defined, groupBy, present, sum, unique } from "../../util/collections.js";
import { DAY, HOUR } from "../../util/time.js";
import { hasRuns, paidEngagements, type WorkItem } from "../work/work-item.js";

/** What one change says that a run cost it. */
interface CostClaim {
  item: WorkItem;
  run: Run;
}

/** A running total with no session id continues that of the previous push, unless this much time has passed. */
const SAME_SITTING = 6 * HOUR;

/** Makes a run that was recorded more than once count once. However it is shared over changes, its parts add up to it. */
export function shareRuns(items: WorkItem[]): void {
  const paid = items.filter(hasRuns);
  for (const item of paid) mergeTwins(item);
  const claims = paid.flatMap((item) =>
    paidEngagements(item).flatMap((run) => (claimOf(run) === undefined ? [] : { item, run })),
  );
  const named = groupBy(claims, ({ item, run }) => identityOf(run, item.ledger.repository));
  for (const own of [...named.values(), ...sittingsIn(claims)]) share(own);
  const runs = paid.flatMap(paidEngagements);
  if (!runs.some(({ origin }) => origin === "checkpoint")) return;
  for (const own of groupBy(runs, ({ run }) => SESSION_ID.exec(run ?? "")?.[0] ?? run).values()) lessCheckpoints(own);
}

/** A stamp of a whole session includes its checkpoints on other changes, so their costs are subtracted from it. */
function lessCheckpoints(runs: Run[]): void {
  const stamps = runs.filter((run) => claimOf(run) !== undefined);
  const stamped = sum(stamps, claimOf);
  if (stamps.some(({ runCostUsd = 0 }) => runCostUsd - stamped > CENT)) return;
  const held = sum(runs, ({ origin, costUsd, minCostUsd, runCostUsd = Infinity }) =>
    origin === "checkpoint" && runCostUsd - stamped <= CENT ? (costUsd ?? minCostUsd) : 0,
  );
  if (held > 0) for (const stamp of stamps) scale(stamp, Math.max(0, stamped - held) / (stamped || 1));
}

function claimOf({ costUsd, minCostUsd, origin }: Run): number | undefined {
  return origin === "stamp" ? (costUsd ?? minCostUsd) : undefined;
}

function scale(run: Run, factor: number): void {
  if (run.costUsd !== undefined) run.costUsd *= factor;
  if (run.minCostUsd !== undefined) run.minCostUsd *= factor;
}

/** Merges the records of one run under two names, as when a stamp calls it `fixer` and a backfill `claude-code`. */
function mergeTwins(item: WorkItem): void {
  if (item.makers.length + item.reviewers.length < 2) return;
  // One step may run two agents, so there the cost must be the same as well.
  const keyOf = (run: Run): string | Run => {
    const identity = identityOf(run, item.ledger.repository);
    return (identity && (isSessionId(run) ? identity : claimOf(run) && `${identity} ${claimOf(run)}`)) || run;
  };
  const merged = [...groupBy([...item.makers, ...item.reviewers], keyOf).values()].flatMap((twins) => {
    const named = twins.find(({ agent, harness }) => agent !== harness) ?? twins[0];
    // A correction has shared its cost over them.
    if (twins.some(({ origin }) => origin === "correction")) return twins;
    const [fullest] = twins.toSorted(fullestFirst);
    if (!named || !fullest || twins.length === 1) return twins;
    const { costUsd, minCostUsd, runCostUsd, costBasis, origin } = fullest;
    return { ...fullest, ...defined(named), costUsd, minCostUsd, runCostUsd, costBasis, origin };
  });
  [item.makers, item.reviewers] = [merged.filter(isMaker), merged.filter((run) => !isMaker(run))];
}

/** The later reading of a run has the higher total. Of two with the same, one that is only this change's part knows more. */
function fullestFirst(a: Run, b: Run): number {
  const costOf = ({ costUsd, minCostUsd }: Run): number => costUsd ?? minCostUsd ?? -1;
  const totalOf = (run: Run): number => run.runCostUsd ?? costOf(run);
  return totalOf(b) - totalOf(a) || costOf(a) - costOf(b);
}

function sittingsIn(claims: CostClaim[]): CostClaim[][] {
  const unnamed = claims.filter(({ item, run }) => item.push && !run.run && run.runCostUsd !== undefined);
  return [...groupBy(unnamed, ({ item, run }) => `${item.ledger.repository} ${run.agent}`).values()].flatMap((own) =>
    splitWhere(
      inTime(own),
      (last, next) =>
        hasFallen(last, next) ||
        (next.run.runTurns ?? 0) < (last.run.runTurns ?? 0) ||
        Date.parse(next.item.at) - Date.parse(last.item.at) > SAME_SITTING,
    ),
  );
}

function inTime(claims: CostClaim[]): CostClaim[] {
  return claims.toSorted((a, b) => compareText(a.item.at, b.item.at) || totalOf(a) - totalOf(b));
}

function totalOf({ run }: CostClaim): number {
  return run.runCostUsd ?? 0;
}

/** Whether a running total dropped. Changes that were open together are exempt, as they may be stamped in any order. */
function hasFallen(last: CostClaim, next: CostClaim): boolean {
  return totalOf(next) < totalOf(last) && last.item.at < (next.item.row?.createdAt ?? next.item.at);
}

/**
 * Whether a trailer's running total may include commits from before the scanned history. An id that is not a session's
 * stands for a folder, whose total runs on for much longer.
 */
function followsUnreadHistory({ item: { ledger, at }, run }: CostClaim): boolean {
  const { knownSince } = ledger.scan;
  if (run.source === "marker" || run.source === "parked" || !knownSince) return false;
  const lasts = run.run && !SESSION_ID.test(run.run) ? WAITING_DAYS * DAY : SAME_SITTING;
  return Date.parse(at) - Date.parse(knownSince) < lasts && (beginningOf(ledger) ?? "") < knownSince;
}

function splitWhere(claims: CostClaim[], isBreak: (last: CostClaim, next: CostClaim) => boolean): CostClaim[][] {
  const parts: CostClaim[][] = [];
  for (const claim of claims) {
    const last = parts.at(-1)?.at(-1);
    if (last && !isBreak(last, claim)) parts.at(-1)?.push(claim);
    else parts.push([claim]);
  }
  return parts;
}

function share(claims: CostClaim[]): void {
  // Without a running total, claims that differ are separate parts of the run, and identical ones are copies of one.
  const plain = claims.filter(({ run }) => run.runCostUsd === undefined).map(({ run }) => run);
  for (const alike of groupBy(plain, (run) => claimOf(run)?.toFixed(4)).values()) {
    const figures = (["tokens", "turns", "session"] as const).map((name) => present(alike.map((run) => run[name])));
    const parts = Math.max(1, ...figures.map((values) => unique(values.map((value) => JSON.stringify(value))).length));
    for (const run of alike) scale(run, parts / alike.length);
  }

  const withTotal = inTime(claims.filter(({ run }) => run.runCostUsd !== undefined));
  for (const [index, rising] of splitWhere(withTotal, hasFallen).entries()) {
    // After unread history, or a drop caused by deleted logs, the first total is only a baseline: its increase is
    // unknown.
    const base = rising[0] && (index > 0 || followsUnreadHistory(rising[0])) ? rising[0] : undefined;
    if (base) rising.shift();
    if (base && claimOf(base.run) === totalOf(base))
      Object.assign(base.run, { costUsd: undefined, minCostUsd: undefined });
    let spent = base ? totalOf(base) : sum(plain, claimOf);
    for (const [total, own] of groupBy(rising.sort(ascending(totalOf)), totalOf)) {
      const claimed = sum(own, ({ run }) => claimOf(run));
      const given = Math.min(claimed, Math.max(0, total - spent));
      if (given < claimed) for (const { run } of own) scale(run, given / claimed);
      spent += given;
    }
  }
}
