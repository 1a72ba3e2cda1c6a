import type { Correction } from "../model/config.js";
import type { Ledger } from "../model/ledger.js";
import { KINDS } from "../model/ledger.js";
import type { MeasureInput, RepositoryData } from "../model/measure-input.js";
import { isFromClone } from "../model/measure-input.js";
import { SIGNATURE } from "../model/product.js";
import { count, groupBy } from "../util/collections.js";
import { dateOf } from "../util/time.js";
import { baselineByAgentUsers } from "./agent-users.js";
import { alertsIn } from "./alerts/alerts.js";
import { compare } from "./comparisons/comparisons.js";
import { gapsIn, reasonsIncomplete } from "./completeness.js";
import { makersUnshared, reviewersOf } from "./costs/reviewers.js";
import { type Figures, isRotting } from "./figures.js";
import type { RankedSide } from "./rows.js";
import { BASELINE, Rows } from "./rows.js";
import { wholeShare } from "./shares.js";
import { SUMMARY_VERSION, type Summary } from "./summary-schema.js";
import { unreadWarnings } from "./unread.js";
import type { CountedElsewhere, LeftOut, WorkItem } from "./work/work-item.js";
import { isAgentWork, isBaseline, isCountedPush, LEFT_OUT } from "./work/work-item.js";
import type { WorkItems } from "./work/work-items.js";
import { workItems } from "./work/work-items.js";

const DEFAULT_MARGIN_POINTS = 10;

export interface Measured extends MeasureInput, WorkItems {
  summary: Summary;
}

/** The pooled figures, and each repository's own. Fees are shared out first, so that the parts add up to the whole. */
export function measure(input: MeasureInput): { pooled: Measured; each: () => Measured[] } {
  const work = workItems(input);
  const partOf = (data: RepositoryData): Measured => {
    const own = <T extends { ledger?: Ledger }>(list: T[]): T[] => list.filter(({ ledger }) => ledger === data.ledger);
    return summarise(
      { ...input, repositories: [data], unread: [], shared: undefined, organisationBills: undefined },
      {
        items: own(work.items),
        dormant: own(work.dormant),
        unshared: own(work.unshared),
        warnings: unreadWarnings({ repositories: [data] }),
      },
    );
  };
  return { pooled: summarise(input, work), each: () => input.repositories.map(partOf) };
}

function summarise(input: MeasureInput, work: WorkItems): Measured {
  const { repositories, unread, shared, organisationBills, unplacedBills, window, evidence } = input;
  const { items } = work;
  const fromClone = isFromClone(input);
  const withDormant = [...work.dormant, ...items];
  const [agentWork, baseline] = [withDormant.filter(isAgentWork), withDormant.filter(isBaseline)];
  const pushes = items.filter(isCountedPush);
  const agentPushes = pushes.filter(({ makers }) => makers.length > 0);
  const [rows, plain] = [new Rows(fromClone, makersUnshared(work)), new Rows(fromClone)];
  const sides = {
    agent: rows.by("agent", agentWork),
    model: rows.by("model", agentWork),
    harness: rows.by("harness", agentWork),
    workflow: rows.by("workflow", agentWork),
  };
  const figuresIn = (list: RankedSide[]): Figures[] => list.map(({ figures }) => figures);
  const pullRequests = items.filter(({ row }) => row);
  const total = rows.total(agentWork);
  const paidFor = [...agentWork, ...agentPushes];
  const byLedger = groupBy(paidFor, ({ ledger }) => ledger);
  const totalsOf = (ledger: Ledger): { total: Figures; period: Figures } => {
    const [own, work = []] = [rows.where((entry) => entry.ledger === ledger), byLedger.get(ledger)];
    return { total: own.total(work.filter(({ push }) => !push)), period: own.total(work) };
  };
  const incompleteBecause = reasonsIncomplete(input);
  const margin = (repositories.length === 1 ? repositories[0]?.config : shared)?.margin ?? DEFAULT_MARGIN_POINTS;
  const elsewhere = (as: CountedElsewhere): number => count(items, (item) => item.countedElsewhere?.as === as);

  const summary: Summary = {
    version: SUMMARY_VERSION,
    generator: SIGNATURE,
    complete: incompleteBecause.length === 0,
    incompleteBecause,
    source: fromClone ? "clone" : "github",
    window: { days: window.days, from: dateOf(window.start), to: dateOf(window.last) },
    revertEvidence: evidence,
    alerts: alertsIn({ ...input, ...work }),
    total,
    baseline: rows.baseline(baseline),
    baselineByAgentUsers: baselineByAgentUsers(items),
    agents: figuresIn(sides.agent),
    roles: rows.roles(sides.agent),
    models: figuresIn(sides.model),
    harnesses: figuresIn(sides.harness),
    workflows: figuresIn(sides.workflow).map((figures) => ({ ...figures, rotting: isRotting(figures) })),
    kinds: KINDS.map((kind) => {
      const ofKind = (list: WorkItem[]): WorkItem[] => list.filter(({ row }) => row?.kind === kind);
      return { kind, total: plain.total(ofKind(agentWork)), baseline: plain.baseline(ofKind(baseline)) };
    }),
    pushes: {
      total: plain.total(agentPushes),
      baseline: plain.baseline(pushes.filter(({ makers }) => makers.length === 0)),
      agents: plain.figuresBy("agent", agentPushes),
      models: plain.figuresBy("model", agentPushes),
    },
    period: agentPushes.length > 0 ? rows.period(paidFor) : { total, agents: figuresIn(sides.agent) },
    months: rows.months([...items.filter(isAgentWork), ...agentPushes], window),
    reviewers: reviewersOf(work),
    untrusted: plain.figuresBy(
      "agent",
      items.filter(({ leftOut }) => leftOut === "untrusted"),
    ),
    leftOut: Object.fromEntries(
      LEFT_OUT.map((reason) => [reason, count(pullRequests, ({ leftOut }) => leftOut === reason)]),
    ) as Record<LeftOut, number>,
    countedElsewhere: { releases: elsewhere("releases"), superseded: elsewhere("superseded") },
    waiting: count(agentWork, ({ outcome }) => outcome === "waiting"),
    comparisons: compare(sides, { name: BASELINE, shares: baseline.map(wholeShare) }, window, margin / 100, pushes),
    corrections: repositories.flatMap(({ ledger, config }) =>
      (config.corrections ?? []).map((correction) => ({
        repository: ledger.repository,
        pullRequest: correction["pull-request"],
        reason: correction.reason,
        sets: whatItSets(correction),
        applied: ledger.rows.has(correction["pull-request"]),
      })),
    ),
    repositories: [
      ...repositories.map((data) => ({
        name: data.ledger.repository,
        id: data.ledger.repositoryId,
        complete: gapsIn(data, window).length === 0,
        ...(repositories.length + unread.length > 1 && totalsOf(data.ledger)),
      })),
      ...unread.map(({ name, error }) => ({ name, error, complete: false })),
    ],
  };
  return { repositories, unread, shared, organisationBills, unplacedBills, window, evidence, ...work, summary };
}

export function whatItSets({ "pull-request": _number, reason: _reason, ...fields }: Correction): string {
  return Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}`)
    .join(", ");
}
