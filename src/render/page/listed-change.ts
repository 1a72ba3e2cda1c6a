import { linesLostBy, survivalOf } from "../../measure/after-merge.js";
import { isRecorded, isStated } from "../../measure/costs/entries.js";
import { gatesOf } from "../../measure/figures.js";
import { BASELINE } from "../../measure/groups.js";
import { costOf, wholeShare } from "../../measure/shares.js";
import { type Entry, observedOf, referenceOf, type WorkItem } from "../../measure/work/work-item.js";
import { shortId } from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import type { Run } from "../../model/run.js";
import { present, sum, unique } from "../../util/collections.js";
import { dollars, integer, plural, rounded } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { dateOf, monthOf } from "../../util/time.js";
import { describeEntry } from "../answers/costs.js";
import { changeThatLanded, REVERT_EVIDENCE, referenceTo } from "../links.js";
import { isSafeAddress } from "./html.js";
import type { ListedChange, Piece } from "./page-data.js";

const MOST_FIXES = 3;

const SOURCES: Record<Exclude<Run["source"], "fingerprint">, string> = {
  marker: "a comment in the body",
  parked: "a recorded run",
  lines: "an Agent: line",
  label: "a label",
  note: "a git-ai note",
  checkpoint: "an Entire checkpoint",
  correction: "a correction",
};

function outcomeOf({ outcome, reverts, kept, push, isStale }: WorkItem): string {
  if (reverts.length > 0) return kept ? "re-landed" : "reverted";
  if (push) return "pushed";
  if (outcome === "unjoined") return "run";
  return isStale ? "stale" : outcome;
}

/** Builds the list row for a pull request, a push or a run, with the evidence for how it is counted. */
export function listedChange(item: WorkItem, isRollUp: boolean): ListedChange {
  const { ledger, makers, reverts, at } = item;
  const observed = observedOf(item);
  const linkTo = (change: Change): Piece => {
    const { label, url } = referenceTo(ledger, change, isRollUp);
    return url && isSafeAddress(url) ? [label, url] : label;
  };
  const engagements = observed ? makers : [...makers, ...item.reviewers];
  const names = unique(engagements.flatMap(({ agent, model, workflow }) => present([agent, model, workflow])));
  const cost = costOf(wholeShare(item));
  const lines = survivalOf(item) === undefined ? undefined : observed?.lines;
  const takers = (lines && observed?.takenBy) ?? [];
  const lost = linesLostBy(item);
  const unnamed = lost - sum(takers, (taker) => taker.lines);
  const facts = present<Piece[]>([
    ...reverts.slice(-1).map((revert) => ["reverted by ", linkTo(revert), ` (${REVERT_EVIDENCE[revert.evidence]})`]),
    lines && [
      `${integer(lines.kept)} of ${plural(lines.added, "line")} stayed${lost > 0 ? `, ${integer(lost)} lost` : ""}`,
    ],
    ...takers.map((taker) => [`${integer(taker.lines)} taken by `, linkTo(changeThatLanded(ledger, taker.commit))]),
    takers.length > 0 && unnamed > 0 && [`${integer(unnamed)} by other changes`],
    ...(observed?.fixes ?? [])
      .slice(0, MOST_FIXES)
      .map((fix) => [`${fix.evidence === "named" ? "" : "probably "}fixed by `, linkTo(fix)]),
    ...reviewAndChecks(item).map((fact) => [fact]),
    engagements.some(({ session }) => session?.outcome === "errored") && ["session errored"],
    cost !== undefined && [dollars(cost)],
    engagements.length > 0 && [clipped(unique(engagements.map(knownBy)).join(", "), 80)],
    !ledger.url && item.row?.commit !== undefined && [`commit ${shortId(item.row.commit)}`],
  ]);
  const run = engagements[0]?.run;
  return [
    observed ? linkTo(referenceOf(item)) : "",
    clipped(observed?.title ?? `${run ? `Run ${run}` : "A run"}, with no known pull request`, 100),
    dateOf(at),
    outcomeOf(item),
    clipped(names.join(" · "), 100) || BASELINE,
    merged(facts.flatMap((fact, index) => (index > 0 ? [" · ", ...fact] : fact))),
    lost,
    cost === undefined ? null : rounded(cost, 3),
  ];
}

function knownBy({ role, source, mark, isLocal }: Run): string {
  const sign = isLocal ? "a session's log" : source === "fingerprint" ? `its ${mark}` : SOURCES[source];
  return `${role}, known from ${sign}`;
}

function reviewAndChecks(item: WorkItem): string[] {
  const { failedHeads = [], failedChecks = [], effort } = item.row ?? {};
  const { passed = 0, escalated = 0 } = gatesOf(wholeShare(item)) ?? {};
  const names = failedChecks.length > 0 ? ` (${failedChecks.join(", ")})` : "";
  return present([
    escalated > 0 && `${plural(escalated, "gate")} escalated`,
    passed > 0 && `${plural(passed, "gate")} passed`,
    failedHeads.length > 0 && `CI failed on ${plural(failedHeads.length, "push", "pushes")}${names}`,
    effort?.touched === false && "untouched",
  ]);
}

/**
 * Builds the list row for a spend entry. It shows only the entry's own amount, and not the whole change's cost, so that
 * the rows add up to the figure.
 */
export function listedEntry(entry: Entry, isRollUp: boolean): ListedChange {
  const { work, agent, at, origin, ledger } = entry;
  const usd = isStated(entry) ? rounded(entry.usd, 3) : null;
  const amount = [describeEntry(entry)];
  if (work) {
    const [reference, title, day, outcome] = listedChange(work.item, isRollUp);
    const names = unique(present([agent, work.run.model, work.run.workflow]));
    return [
      reference,
      title,
      day,
      isRecorded(entry) ? outcome : entry.basis,
      clipped(names.join(" · "), 100),
      amount,
      0,
      usd,
    ];
  }
  const what = isRecorded(entry)
    ? `The ${origin} for ${monthOf(at)}, with no work to be shared over`
    : "Runs that are not read yet";
  const where = isRollUp && ledger ? ` in ${ledger.repository}` : "";
  return [
    "",
    what + where,
    dateOf(at),
    isRecorded(entry) ? (origin ?? "") : entry.basis,
    clipped(agent, 100),
    amount,
    0,
    usd,
  ];
}

function merged(pieces: Piece[]): Piece[] {
  const all: Piece[] = [];
  for (const piece of pieces) {
    const last = all.at(-1);
    if (typeof piece === "string" && typeof last === "string") all[all.length - 1] = last + piece;
    else all.push(piece);
  }
  return all;
}
