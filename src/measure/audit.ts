import { ascending, present } from "../util/collections.js";
import { gatesOf, isApproved } from "./figures.js";
import { wholeShare } from "./shares.js";
import type { WorkItem } from "./work/work-item.js";
import { unconfirmedOf } from "./work/work-item.js";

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
] as const;

export type AuditRow = Record<(typeof AUDIT_COLUMNS)[number], string | number | null>;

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

/** One row for each thing that happened to each engagement, oldest first. */
export function auditRows(items: WorkItem[]): AuditRow[] {
  const rows = items.flatMap((item) => {
    const events = item.leftOut ? [] : eventsOf(item);
    const pairs = [
      ...events.flatMap((event) => item.makers.map((engagement) => ({ event, engagement }))),
      ...item.reviewers.map((engagement) => ({
        event: { outcome: "reviewed", settles: true } as Event,
        engagement,
      })),
    ];
    return pairs.map(({ event, engagement }): AuditRow => {
      const costUsd = (event.settles ? engagement.costUsd : null) ?? null;
      return {
        time: event.time ?? item.at,
        repository: item.ledger.repository,
        pullRequest: item.row?.number ?? null,
        outcome: event.outcome,
        agent: engagement.agent,
        role: engagement.role,
        model: engagement.model ?? null,
        workflow: engagement.workflow ?? null,
        run: engagement.run ?? null,
        costUsd,
        costBasis: costUsd === null ? null : (engagement.costBasis ?? "reported"),
        count: event.count ?? 1,
        detail: event.detail ?? null,
      };
    });
  });
  return rows.sort(ascending(({ time }) => time ?? ""));
}
