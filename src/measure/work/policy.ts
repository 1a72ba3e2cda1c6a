import { WAITING_DAYS } from "../../ledger/parked.js";
import type { Config, Correction } from "../../model/config.js";
import { type Engagement, isMaker, type Parked, type Push, type Revert, type Row } from "../../model/ledger.js";
import type { RepositoryData, RevertEvidence } from "../../model/measure-input.js";
import type { LeftOut } from "../../model/summary.js";
import { isTrusted } from "../../model/trust.js";
import { groupBy } from "../../util/collections.js";
import { addDays } from "../../util/time.js";
import type { WorkItem } from "./work-item.js";

const STALE_DAYS = 30;
const COUNTED: Record<RevertEvidence, Revert["evidence"][]> = {
  all: ["back-reference", "trailer", "diff", "manual"],
  strict: ["back-reference", "manual"],
};

/** The name that an agent counts under. */
export function agentName({ agents = {} }: Config, name: string): string {
  return Object.entries(agents).findLast(([, { aliases }]) => aliases?.includes(name))?.[0] ?? name;
}

/** Applies a repository's configuration to one entry of its ledger at a time. */
export class Policy {
  private readonly corrections: Map<number, Correction[]>;
  private readonly staleBefore: string;

  constructor(
    private readonly data: RepositoryData,
    private readonly evidence: RevertEvidence,
    private readonly today: string,
  ) {
    this.corrections = groupBy(data.config.corrections ?? [], (correction) => correction["pull-request"]);
    this.staleBefore = addDays(today, -STALE_DAYS);
  }

  /** `inherited` are the engagements of pull requests that it took over. */
  ofRow(row: Row, inherited: Engagement[] = []): WorkItem {
    const corrections = this.corrections.get(row.number) ?? [];
    const fix: Partial<Correction> = Object.assign({}, ...corrections);
    const outcome = fix.outcome ?? row.outcome;
    const observed = joined(inherited, this.renamed(row.engagements));
    const makers = corrected(observed.filter(isMaker), fix);
    const leftOut = fix.exclude ? "excluded" : this.reasonToLeaveOut(row, makers, fix);
    const manual: Revert[] = fix.reverted ? [{ evidence: "manual", at: row.at }] : [];
    const found = fix.reverted === false || outcome !== "merged" ? [] : [...(row.reverts ?? []), ...manual];
    const isVouchedFor = fix.exclude === false || isTrusted(this.data.config, row);
    // A backport repeats its original's body, markers and all.
    const hasReviewers = isVouchedFor && leftOut !== "backports" && leftOut !== "excluded";
    const active = row.lastCommitAt && row.lastCommitAt < row.at ? row.lastCommitAt : row.at;
    return {
      row,
      at: row.at,
      leftOut,
      makers: isVouchedFor ? makers : makers.map(withoutCost),
      reviewers: hasReviewers ? observed.filter((one) => !isMaker(one)) : [],
      isStale: outcome === "open" && active < this.staleBefore && row.createdAt < this.staleBefore,
      corrections,
      ...this.fate(outcome, found),
    };
  }

  ofPush(push: Push): WorkItem {
    const observed = this.renamed(push.engagements);
    const makers = observed.filter(isMaker);
    return {
      push,
      at: push.at,
      leftOut: this.automationLeftOut(push, makers, {}),
      makers,
      reviewers: observed.filter((one) => !isMaker(one)),
      corrections: [],
      ...this.fate("merged", push.reverts ?? []),
    };
  }

  ofRun({ at, engagement: marker, pullRequest, head, issue }: Parked): WorkItem {
    const engagements = this.renamed([{ ...marker, role: marker.role ?? "author", source: "parked" }]);
    const mayStillDeliver = (pullRequest ?? head ?? issue) !== undefined && addDays(at, WAITING_DAYS) > this.today;
    return {
      ...this.fate(marker.handoff === "rejected" ? "rejected" : mayStillDeliver ? "waiting" : "undelivered", []),
      at,
      makers: engagements.filter(isMaker),
      reviewers: engagements.filter((one) => !isMaker(one)),
      corrections: [],
    };
  }

  private fate(
    outcome: WorkItem["outcome"],
    found: Revert[],
  ): Pick<WorkItem, "ledger" | "config" | "outcome" | "reverts" | "kept"> {
    const { ledger, config } = this.data;
    const reverts = found.filter(({ evidence }) => COUNTED[this.evidence].includes(evidence));
    const kept = outcome === "merged" && (reverts.length === 0 || reverts.at(-1)?.relanded !== undefined);
    return { ledger, config, outcome, reverts, kept };
  }

  private renamed(engagements: Engagement[] = []): Engagement[] {
    return engagements.map((engagement) => ({ ...engagement, agent: agentName(this.data.config, engagement.agent) }));
  }

  private automationLeftOut(
    { automation }: Row | Push,
    makers: Engagement[],
    fix: Partial<Correction>,
  ): LeftOut | undefined {
    const isAgentWork = makers.length > 0 && (automation === "automation" || fix.agent !== undefined);
    return automation && !isAgentWork && !this.data.config.include?.includes(automation) ? automation : undefined;
  }

  private reasonToLeaveOut(row: Row, makers: Engagement[], fix: Partial<Correction>): LeftOut | undefined {
    if (fix.exclude === false) return undefined;
    const automation = this.automationLeftOut(row, makers, fix);
    if (automation) return automation;
    if (row.base === "other" && fix.outcome !== "merged") return "other-bases";
    return isTrusted(this.data.config, row) ? undefined : "untrusted";
  }
}

/** A pull request that takes another over often repeats its body, and always its commits. Neither is a second run. */
function joined(inherited: Engagement[], own: Engagement[]): Engagement[] {
  const isAlike = (a: Engagement, b: Engagement): boolean => a.agent === b.agent && isMaker(a) === isMaker(b);
  const isBare = ({ run, costUsd }: Engagement): boolean => run === undefined && costUsd === undefined;
  const isRepeat = (a: Engagement, b: Engagement): boolean =>
    isAlike(a, b) && (isBare(a) || isBare(b) || (a.run === b.run && (a.run !== undefined || a.costUsd === b.costUsd)));
  if (inherited.length === 0) return own;
  const all: Engagement[] = [];
  for (const one of [...inherited, ...own]) {
    const twin = all.slice(0, inherited.length).find((other) => isRepeat(one, other));
    if (twin) Object.assign(twin, one, { role: twin.role, mergedOnly: undefined });
    else all.push({ ...one });
  }
  return all;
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
    : fixed.map((one) => ({
        ...one,
        costUsd: cost / fixed.length,
        costBasis: "reported",
        source: "correction",
        origin: "correction",
      }));
}
