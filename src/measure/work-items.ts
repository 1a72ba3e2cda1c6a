import { unjoined, WAITING_DAYS } from "../ledger/parked.js";
import type { Correction } from "../model/config.js";
import type { Engagement, Ledger, Outcome, Parked, Revert, Row } from "../model/ledger.js";
import { isMaker } from "../model/ledger.js";
import type { RepositoryData, RevertEvidence } from "../model/measure-input.js";
import type { LeftOut } from "../model/summary.js";
import { groupBy } from "../util/collections.js";
import { addDays } from "../util/time.js";

/** A pull request, or a run that never led to one, after policy. Every figure is counted from these. */
export interface WorkItem {
  ledger: Ledger;
  /** Absent on a run without a pull request. */
  row?: Row;
  outcome: Outcome | "undelivered" | "waiting";
  at: string;
  leftOut?: LeftOut;
  makers: Engagement[];
  reviewers: Engagement[];
  /** The reverts that count. */
  reverts: Revert[];
  /** Merged and still in. */
  kept: boolean;
  corrections: Correction[];
  /** Whether the configuration names checks as gates. */
  hasGateChecks?: boolean;
}

const TRUSTED = ["owner", "member", "collaborator"];
const COUNTED: Record<RevertEvidence, Revert["evidence"][]> = {
  all: ["back-reference", "trailer", "diff", "manual"],
  strict: ["back-reference", "manual"],
};

export class Policy {
  private readonly aliases: Map<string, string>;
  private readonly corrections: Map<number, Correction[]>;

  constructor(
    private readonly data: RepositoryData,
    private readonly evidence: RevertEvidence,
  ) {
    const agents = Object.entries(data.config.agents ?? {});
    this.aliases = new Map(agents.flatMap(([name, { aliases = [] }]) => aliases.map((alias) => [alias, name])));
    this.corrections = groupBy(data.config.corrections ?? [], (correction) => correction["pull-request"]);
  }

  agentName(name: string): string {
    return this.aliases.get(name) ?? name;
  }

  /** Everything from `since` on. */
  items(since: string, today: string): WorkItem[] {
    const { ledger } = this.data;
    return [
      ...[...ledger.rows.values()].filter(({ at }) => at >= since).map((row) => this.ofRow(row)),
      ...unjoined(ledger)
        .filter(({ at }) => at >= since)
        .map((entry) => this.ofRun(entry, today)),
    ];
  }

  ofRow(row: Row): WorkItem {
    const corrections = this.corrections.get(row.number) ?? [];
    const fix: Partial<Correction> = Object.assign({}, ...corrections);
    const outcome = fix.outcome ?? row.outcome;
    const observed = (row.engagements ?? []).map((engagement) => this.renamed(engagement));
    const makers = corrected(observed.filter(isMaker), fix);
    const leftOut = fix.exclude ? "excluded" : this.reasonToLeaveOut(row, makers, fix);
    const manual: Revert[] = fix.reverted ? [{ evidence: "manual", at: row.at }] : [];
    const found = fix.reverted === false || outcome !== "merged" ? [] : [...(row.reverts ?? []), ...manual];
    const reverts = found.filter(({ evidence }) => COUNTED[this.evidence].includes(evidence));
    return {
      ledger: this.data.ledger,
      row,
      outcome,
      at: row.at,
      leftOut,
      makers: leftOut === "untrusted" ? makers.map(withoutCost) : makers,
      // A backport repeats its original's body, markers and all.
      reviewers:
        leftOut === "untrusted" || leftOut === "backports" || leftOut === "excluded"
          ? []
          : observed.filter((one) => !isMaker(one)),
      reverts,
      kept: outcome === "merged" && (reverts.at(-1)?.relanded !== undefined || reverts.length === 0),
      corrections,
      hasGateChecks: Boolean(this.data.config.gates?.length),
    };
  }

  private ofRun({ at, engagement: marker, pullRequest, head, issue }: Parked, today: string): WorkItem {
    const engagement = this.renamed({ ...marker, role: marker.role ?? "author", source: "parked" });
    const mayStillDeliver = (pullRequest ?? head ?? issue) !== undefined && addDays(at, WAITING_DAYS) > today;
    return {
      ledger: this.data.ledger,
      outcome: marker.handoff === "rejected" ? "rejected" : mayStillDeliver ? "waiting" : "undelivered",
      at,
      makers: isMaker(engagement) ? [engagement] : [],
      reviewers: isMaker(engagement) ? [] : [engagement],
      reverts: [],
      kept: false,
      corrections: [],
    };
  }

  /** A copy, since flat fees are written into it. */
  private renamed(engagement: Engagement): Engagement {
    return { ...engagement, agent: this.agentName(engagement.agent) };
  }

  private reasonToLeaveOut(row: Row, makers: Engagement[], fix: Partial<Correction>): LeftOut | undefined {
    const { include = [], trust = [] } = this.data.config;
    if (fix.exclude === false) return undefined;
    const isAgentWork = makers.length > 0 && (row.automation === "automation" || fix.agent !== undefined);
    if (row.automation && !isAgentWork && !include.includes(row.automation)) return row.automation;
    const isTrusted =
      !row.fork || TRUSTED.includes(row.fork) || trust.some((level) => level === "all" || level === row.fork);
    if (row.base === "other" && fix.outcome !== "merged") return "other-bases";
    return isTrusted ? undefined : "untrusted";
  }
}

function withoutCost({ costUsd: _cost, ...engagement }: Engagement): Engagement {
  return engagement;
}

function corrected(makers: Engagement[], { agent, cost }: Partial<Correction>): Engagement[] {
  if (agent === "none" || agent === "no agent") return [];
  let fixed = makers;
  if (agent) {
    const base: Engagement[] = makers.length > 0 ? makers : [{ agent, role: "author", source: "correction" }];
    fixed = base.map((engagement) => ({ ...engagement, agent, source: "correction" }));
  }
  return cost === undefined
    ? fixed
    : fixed.map((one) => ({ ...one, costUsd: cost / fixed.length, costBasis: "reported", source: "correction" }));
}

export function isDecided({ outcome }: WorkItem): boolean {
  return outcome === "merged" || outcome === "closed" || outcome === "rejected";
}

export function isAgentWork({ leftOut, makers }: WorkItem): boolean {
  return !leftOut && makers.length > 0;
}

export function isBaseline({ leftOut, makers, row }: WorkItem): boolean {
  return !leftOut && makers.length === 0 && row !== undefined;
}

/** Claims that a person has not settled with a correction, against a pull request that is not reverted anyway. */
export function unconfirmedOf({ row, reverts, corrections, outcome }: WorkItem): Revert[] {
  if (outcome !== "merged" || reverts.length > 0 || corrections.some(({ reverted }) => reverted === false)) return [];
  return row?.reverts?.filter(({ evidence }) => evidence === "unconfirmed") ?? [];
}
