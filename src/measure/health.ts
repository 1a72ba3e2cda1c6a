import { HEALTHS, type Health } from "../model/figures.js";
import { count } from "../util/collections.js";
import type { RaisedAlert } from "./alerts/alerts.js";
import type { Group } from "./groups.js";
import { isMerged, type Share } from "./shares.js";
import { lastChange } from "./statistics/significance.js";
import { isDecided, isFinished } from "./work/work-item.js";

/** How some work is doing now. The report, `workflows`, `guidance` and trials all ask here, so that they agree. */

const RECENT_CHANGES = 20;
const LEAST_MERGES_TO_ROT = 3;
/** Work is `unmerged` if it has at least this many recent changes and at most one merged, whatever its past was. */
const LEAST_UNMERGED = 10;
/** An alert applies to a group that holds more than this share of the changes behind the alert. */
const MOSTLY = 0.75;
/** A record is no longer than this, so that a slow decline shows too. */
const LONGEST_RECORD = 300;

/** Its last 20 decided changes, oldest first. */
export function recentChanges(shares: Share[]): Share[] {
  return shares.filter(({ item }) => isDecided(item)).slice(-RECENT_CHANGES);
}

function isRotting(shares: Share[]): boolean {
  const merges = recentChanges(shares).filter(isMerged);
  return (
    merges.length >= LEAST_MERGES_TO_ROT && count(merges, ({ item }) => item.reverts.length > 0) * 2 > merges.length
  );
}

/** `shares` and `alerts` must be of the same measurement. */
export function healthOf({ name, shares }: Pick<Group, "name" | "shares">, alerts: RaisedAlert[]): Health {
  if (isRotting(shares)) return "rotting";
  const own = new Set(shares.map(({ item }) => item));
  const isAboutIt = (alert: RaisedAlert): boolean =>
    alert.name === name || count(alert.items, (item) => own.has(item)) > alert.items.length * MOSTLY;
  const raised = HEALTHS.find((health) => alerts.some((alert) => alert.kind === health && isAboutIt(alert)));
  const recent = recentChanges(shares);
  return raised ?? (recent.length >= LEAST_UNMERGED && count(recent, isMerged) <= 1 ? "unmerged" : "ok");
}

interface CurrentRecord {
  /** The finished work since the last change point in the kept share, oldest first. */
  current: Share[];
  /** The work before that change point. */
  earlier: Share[];
}

/** Splits a record at its last change point. Unlike an alert, this still shows a break after the agent's work stops. */
export function currentRecord(shares: Share[]): CurrentRecord {
  const finished = shares.filter(({ item }) => isFinished(item)).slice(-LONGEST_RECORD);
  const start = lastChange(finished.map(({ item }) => ({ at: item.at, isSuccess: item.kept })));
  return { current: finished.slice(start), earlier: finished.slice(0, start) };
}
