import { pooledRuns, withRecords } from "../../ledger/records.js";
import { type RoutineOf, routineIn } from "../../ledger/routine.js";
import type { Config, Correction } from "../../model/config.js";
import {
  type Engagement,
  isMaker,
  landedBy,
  type Parked,
  type Push,
  type Revert,
  type Row,
  shortId,
} from "../../model/ledger.js";
import { hasCost } from "../../model/marker.js";
import type { RepositoryData, RevertEvidence } from "../../model/measure-input.js";
import { type Run, runOfParked } from "../../model/run.js";
import { isTrusted } from "../../model/trust.js";
import { groupBy } from "../../util/collections.js";
import { addDays, type Window } from "../../util/time.js";
import { type CorrectedFields, type LeftOut, UNCORRECTED, type WorkItem } from "./work-item.js";

const STALE_DAYS = 30;
const COUNTED: Record<RevertEvidence, Revert["evidence"][]> = {
  all: ["back-reference", "trailer", "diff", "manual"],
  strict: ["back-reference", "manual"],
};

function aliasesIn({ agents = {} }: Config): Map<string, string> {
  return new Map(Object.entries(agents).flatMap(([name, { aliases = [] }]) => aliases.map((alias) => [alias, name])));
}

/** The name that an agent counts under. */
export function agentName(config: Config, name: string): string {
  return aliasesIn(config).get(name) ?? name;
}

/** Applies a repository's configuration to one entry of its ledger at a time. Items get copies of its engagements. */
export class Policy {
  private readonly corrections: Map<number, Correction[]>;
  private readonly aliases: Map<string, string>;
  private readonly staleBefore: string;
  private readonly parked: Map<number, Parked[]>;
  private readonly parkedByCommit: Map<string, Parked[]>;
  private readonly routineOf: RoutineOf;

  constructor(
    private readonly data: RepositoryData,
    private readonly evidence: RevertEvidence,
    private readonly window: Window,
  ) {
    this.corrections = groupBy(data.config.corrections ?? [], (correction) => correction["pull-request"]);
    this.aliases = aliasesIn(data.config);
    this.parked = groupBy(data.ledger.parked, ({ joined }) => joined);
    this.parkedByCommit = groupBy(data.ledger.parked, ({ commit, joined }) =>
      commit && !joined ? shortId(commit) : undefined,
    );
    this.staleBefore = addDays(window.today, -STALE_DAYS);
    this.routineOf = routineIn(data, window);
  }

  /** `inherited` are the engagements of pull requests that it took over. */
  ofRow(row: Row, inherited: Run[] = []): WorkItem {
    const corrections = this.corrections.get(row.number);
    const correction: CorrectedFields = corrections ? Object.assign({}, ...corrections) : UNCORRECTED.correction;
    const outcome = correction.outcome ?? row.outcome;
    const runs = this.copiesOf(row.engagements);
    for (const { at, engagement } of this.parked.get(row.number) ?? [])
      for (const run of runs) if (run.source === "parked" && run.run === engagement.run) run.at = at;
    const isUntrusted = correction.exclude !== false && !isTrusted(this.data.config, row);
    const marked = joined(inherited, runs);
    const item = this.itemOf(
      outcome,
      row.at,
      isUntrusted ? marked : this.recorded(marked, row),
      revertsOf(row, correction),
    );
    item.row = row;
    item.routine = this.routineOf(row);
    item.correction = correction;
    item.corrections = corrections ?? UNCORRECTED.corrections;
    item.makers = corrected(item.makers, correction);
    item.isUntrusted = isUntrusted;
    item.leftOut = this.reasonToLeaveOut(item, row);
    if (item.isUntrusted) item.makers = item.makers.map(withoutCost);
    // A backport repeats its original's body, markers and all.
    if (item.isUntrusted || item.leftOut === "backports" || item.leftOut === "excluded") item.reviewers = [];
    const active = row.lastCommitAt && row.lastCommitAt < row.at ? row.lastCommitAt : row.at;
    item.isStale = outcome === "open" && active < this.staleBefore && row.createdAt < this.staleBefore;
    return item;
  }

  ofPush(push: Push): WorkItem {
    const item = this.itemOf("merged", push.at, this.recorded(this.copiesOf(push.engagements), push), push.reverts);
    item.push = push;
    item.routine = this.routineOf(push);
    item.leftOut = this.automationLeftOut(item, push);
    return item;
  }

  ofParked(entry: Parked): WorkItem {
    const run = runOfParked(entry);
    const { pullRequest, head, issue, until = "" } = run.target ?? {};
    const mayStillDeliver = (pullRequest ?? head ?? issue) !== undefined && until > this.window.today;
    const outcome = run.handoff === "rejected" ? "rejected" : mayStillDeliver ? "waiting" : "undelivered";
    // A run with a commit was delivered, even if the ledger lacks that commit.
    const isUntold = entry.commit !== undefined || entry.local === "unknown";
    return this.itemOf(
      isUntold ? "unjoined" : entry.local === "waiting" ? "waiting" : outcome,
      run.at,
      this.copiesOf([run]),
    );
  }

  /** Sets the optional fields too, so that V8 gives tens of thousands of items one hidden class. */
  private itemOf(outcome: WorkItem["outcome"], at: string, engagements: Run[], found: Revert[] = []): WorkItem {
    const reverts = found.filter(({ evidence }) => COUNTED[this.evidence].includes(evidence));
    return {
      ledger: this.data.ledger,
      config: this.data.config,
      row: undefined,
      push: undefined,
      outcome,
      at,
      leftOut: undefined,
      routine: undefined,
      makers: engagements.filter(isMaker),
      reviewers: engagements.filter((one) => !isMaker(one)),
      entries: [],
      reverts,
      kept: outcome === "merged" && (reverts.length === 0 || reverts.at(-1)?.relanded !== undefined),
      isStale: undefined,
      isUntrusted: undefined,
      correction: UNCORRECTED.correction,
      corrections: UNCORRECTED.corrections,
    };
  }

  private copiesOf(engagements: Engagement[] = []): Run[] {
    return engagements.map((one) => {
      const copy: Run = { ...one, agent: this.aliases.get(one.agent) ?? one.agent };
      if (hasCost(one)) copy.origin = one.source === "checkpoint" ? "checkpoint" : "stamp";
      return copy;
    });
  }

  private recorded(runs: Run[], change: Row | Push): Run[] {
    const { checkpointed = [], noted, declared } = change;
    const { parkedByCommit } = this;
    const found = parkedByCommit.size > 0 ? landedBy(change).flatMap((id) => parkedByCommit.get(id) ?? []) : [];
    if (found.length + checkpointed.length === 0 && !noted && !declared) return runs;
    return withRecords(
      runs,
      this.copiesOf([...pooledRuns(found), ...checkpointed, ...(noted?.engagements ?? [])]),
      change,
    );
  }

  private automationLeftOut({ makers, correction, routine }: WorkItem, observed: Row | Push): LeftOut | undefined {
    const automation = observed.automation ?? (routine && "automation");
    const isAgentWork = makers.length > 0 && (automation === "automation" || correction.agent !== undefined);
    return automation && !isAgentWork && !this.data.config.include?.includes(automation) ? automation : undefined;
  }

  private reasonToLeaveOut(item: WorkItem, row: Row): LeftOut | undefined {
    const { correction, isUntrusted } = item;
    if (correction.exclude !== undefined) return correction.exclude ? "excluded" : undefined;
    const automation = this.automationLeftOut(item, row);
    if (automation) return automation;
    if (row.base === "other" && correction.outcome !== "merged") return "other-bases";
    return isUntrusted ? "untrusted" : undefined;
  }
}

function revertsOf({ outcome, reverts = [], at }: Row, correction: CorrectedFields): Revert[] {
  if (correction.reverted === false || (correction.outcome ?? outcome) !== "merged") return [];
  return correction.reverted ? [...reverts, { evidence: "manual", at }] : reverts;
}

/** A pull request that takes another over often repeats its body, and always its commits. Neither is a second run. */
function joined(inherited: Run[], own: Run[]): Run[] {
  if (inherited.length === 0) return own;
  const isAlike = (a: Engagement, b: Engagement): boolean => a.agent === b.agent && isMaker(a) === isMaker(b);
  const isBare = ({ run, costUsd, minCostUsd }: Engagement): boolean => (run ?? costUsd ?? minCostUsd) === undefined;
  const isRepeat = (a: Engagement, b: Engagement): boolean =>
    isAlike(a, b) && (isBare(a) || isBare(b) || (a.run === b.run && (a.run !== undefined || a.costUsd === b.costUsd)));
  const all: Run[] = [];
  for (const one of [...inherited, ...own]) {
    const twin = all.slice(0, inherited.length).find((other) => isRepeat(one, other));
    if (twin) Object.assign(twin, one, { role: twin.role, mergedOnly: undefined });
    else all.push({ ...one });
  }
  return all;
}

function withoutCost({ costUsd: _cost, minCostUsd: _least, origin: _origin, ...engagement }: Run): Engagement {
  return engagement;
}

function corrected(makers: Run[], { agent, cost }: CorrectedFields): Run[] {
  if (agent === "none" || agent === "no agent") return [];
  let fixed = makers;
  if (agent) {
    const base: Run[] = makers.length > 0 ? makers : [{ agent, role: "author", source: "correction" }];
    fixed = base.map((engagement) => ({ ...engagement, agent, source: "correction" }));
  }
  return cost === undefined
    ? fixed
    : fixed.map((one) => ({
        ...one,
        minCostUsd: undefined,
        costUsd: cost / fixed.length,
        costBasis: "reported",
        source: "correction",
        origin: "correction",
      }));
}
