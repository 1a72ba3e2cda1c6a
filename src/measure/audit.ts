import { ascending, defined, present } from "../util/collections.js";
import { afterMergeFigures } from "./after-merge.js";
import type { Costs } from "./costs/apply-costs.js";
import { isRecorded } from "./costs/entries.js";
import { gatesOf, isApproved } from "./figures.js";
import { wholeShare } from "./shares.js";
import { type Entry, isCounted, observedOf, unconfirmedOf, type WorkItem } from "./work/work-item.js";

export const AUDIT_COLUMNS = [
  "time",
  "repository",
  "pullRequest",
  "outcome",
  "agent",
  "role",
  "model",
  "workflow",
  "run",
  "costUsd",
  "costBasis",
  "count",
  "detail",
  "commit",
  "costSource",
  "linesAdded",
  "linesKept",
  "rewritten",
  "fixed",
] as const;
const BLANK = Object.fromEntries(AUDIT_COLUMNS.map((column) => [column, null])) as AuditRow;

type AuditRow = Record<(typeof AUDIT_COLUMNS)[number], string | number | boolean | null>;

interface Event {
  outcome: string;
  time?: string;
  count?: number;
  detail?: string;
  /** Only the row that settles a run carries its cost, so that the column adds up. */
  settles?: boolean;
}

function eventsOf(item: WorkItem): Event[] {
  const share = wholeShare(item);
  const gates = gatesOf(share);
  const { outcome, row, reverts } = item;
  return present<Event>([
    ...(row?.failedHeads ?? []).map((head) => ({ outcome: "ci_failed", detail: head })),
    gates?.passed ? { outcome: "gate_passed", count: gates.passed } : undefined,
    gates?.escalated ? { outcome: "gate_escalated", count: gates.escalated } : undefined,
    isApproved(share) && { outcome: "approved" },
    outcome !== "open" && outcome !== "waiting" && { outcome, settles: true },
    ...reverts.slice(0, 1).map(({ at, evidence }) => ({ outcome: "reverted", time: at, detail: evidence })),
    ...unconfirmedOf(item)
      .slice(0, 1)
      .map(({ at }) => ({ outcome: "reverted_unconfirmed", time: at })),
  ]);
}

/** One row for each event of each engagement, and one for each estimate and each unshared fee or bill, oldest first. */
export function auditRows({ items, unshared }: Costs): AuditRow[] {
  const idle = unshared.filter(isRecorded).map((entry) => {
    const { at: time, ledger, origin: outcome, agent, role, workflow } = entry;
    return { time, outcome, repository: ledger?.repository, agent, role, workflow, ...costCells(entry) };
  });
  return [...items.flatMap(rowsOf), ...idle]
    .map((row): AuditRow => ({ ...BLANK, count: 1, ...defined(row) }))
    .sort(ascending(({ time }) => String(time)));
}

function rowsOf(item: WorkItem): Partial<AuditRow>[] {
  const { ledger, row, push, makers, reviewers } = item;
  const events = isCounted(item) && makers.length > 0 ? eventsOf(item) : [];
  const pairs = [
    ...events.flatMap((event) => makers.map((engagement) => ({ event, engagement }))),
    ...reviewers.map((engagement) => ({ event: { outcome: "reviewed", settles: true } as Event, engagement })),
  ];
  return pairs.flatMap(({ event: { outcome, time = item.at, count, detail, settles }, engagement }) => {
    const { agent, role, model, workflow, run } = engagement;
    const change = { repository: ledger.repository, pullRequest: row?.number, commit: push?.commit };
    const common = { time, ...change, agent, role, model, workflow, run };
    const entries = settles ? item.entries.filter(({ work }) => work?.run === engagement) : [];
    const own = entries.find(isRecorded);
    const added = entries.filter((entry) => entry !== own && entry.usd > 0);
    const isPart = own && engagement.costUsd === undefined;
    // Once for each agent, so that its rows add up however many runs it took.
    const hasLines = outcome === "merged" && makers.find((one) => one.agent === agent) === engagement;
    return [
      {
        ...common,
        outcome,
        count,
        detail: isPart ? "part of the cost" : detail,
        ...(own && costCells(own)),
        ...(hasLines && afterMergeCells(item)),
      },
      ...added.map((entry) => ({ ...common, outcome: entry.origin ?? "estimate", ...costCells(entry) })),
    ];
  });
}

function costCells({ usd, basis, origin, work }: Entry): Partial<AuditRow> {
  const costSource = origin === "stamp" && work?.run.isLocal ? "local-log" : (origin ?? "estimate");
  return { costUsd: usd, costBasis: basis, costSource };
}

function afterMergeCells(item: WorkItem): Partial<AuditRow> {
  const lines = item.routine ? undefined : observedOf(item)?.lines;
  const { rewritten, fixed } = afterMergeFigures([wholeShare(item)]);
  return {
    linesAdded: lines?.added,
    linesKept: lines?.kept,
    rewritten: rewritten === null ? null : rewritten > 0,
    fixed: fixed === null ? null : fixed > 0,
  };
}
