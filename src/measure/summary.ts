import type { Correction } from "../model/config.js";
import type { Figures } from "../model/figures.js";
import type { Ledger } from "../model/ledger.js";
import { isFromClone, type MeasureInput, type RepositoryData } from "../model/measure-input.js";
import { SIGNATURE } from "../model/product.js";
import { count, groupBy, present, sum } from "../util/collections.js";
import { dateOf } from "../util/time.js";
import { type RaisedAlert, raiseAlerts } from "./alerts/alerts.js";
import { type Area, areasIn, emptyAreas } from "./areas.js";
import { Cases } from "./comparisons/cases.js";
import { type Compared, compare, compareOverall, pairsIn, settingOf } from "./comparisons/comparisons.js";
import { gapsIn, reasonsIncomplete, unreadWarnings } from "./completeness.js";
import { reviewersOf } from "./costs/apply-costs.js";
import { type AgentTotals, type Group, type Groups, groupOf, groupsOf, leadsWithPushes, type Sides } from "./groups.js";
import { healthOf } from "./health.js";
import { SUMMARY_VERSION, type Summary } from "./summary-schema.js";
import { acceptTrend, type Trend } from "./trends.js";
import { type Trial, trialsIn } from "./trials/trials.js";
import {
  type CountedElsewhere,
  isCounted,
  isDecided,
  LEFT_OUT,
  type LeftOut,
  observedOf,
  type WorkItem,
} from "./work/work-item.js";
import { type WorkItems, workItems } from "./work/work-items.js";

/** All that is worked out for a report, each with the work behind it. */
interface Analysis extends MeasureInput, WorkItems {
  groups: Groups;
  comparisons: Compared[];
  overall?: Compared;
  areas: Area[];
  alerts: RaisedAlert[];
  /** Each with its health among its figures. */
  workflows: Group[];
  trials: Trial[];
  trend?: Trend;
}

export interface Measured extends Analysis {
  summary: Summary;
}

/** The pooled figures, and each repository's own. Fees are shared out first, so that the parts add up to the whole. */
export function measure(input: MeasureInput): { pooled: Measured; each: () => Measured[] } {
  const work = workItems(input);
  const pooled = analyse(input, work);
  const partOf = (data: RepositoryData): Measured => {
    const own = <T extends { ledger?: Ledger }>(list: T[]): T[] => list.filter(({ ledger }) => ledger === data.ledger);
    return analyse(
      { ...input, repositories: [data], unread: [], shared: undefined, organisationBills: undefined },
      {
        items: own(work.items),
        dormant: own(work.dormant),
        unshared: own(work.unshared),
        warnings: unreadWarnings({ repositories: [data] }),
      },
    );
  };
  return { pooled, each: () => input.repositories.map(partOf) };
}

function analyse(input: MeasureInput, work: WorkItems): Measured {
  const { repositories, unread, shared, organisationBills, unplacedBills, window, evidence } = input;
  const fromClone = isFromClone(input);
  const groups = groupsOf(work, window, fromClone);
  const situation = {
    repositories,
    unread,
    shared,
    organisationBills,
    unplacedBills,
    window,
    evidence,
    ...work,
    groups,
  };
  const cases = new Cases();
  const setting = settingOf(input, cases);
  const alerts = raiseAlerts({ ...situation, cases });
  const comparisons = compare(pairsIn(groups), setting);
  const analysis: Analysis = {
    ...situation,
    warnings: [...work.warnings, ...emptyAreas(work.items)],
    comparisons,
    overall: compareOverall(leadsWithPushes(groups, fromClone) ? groups.pushes : groups, comparisons, setting),
    areas: areasIn(groups, setting, fromClone, repositories.length > 1),
    alerts,
    workflows: groups.by.workflow.map((group) => {
      const health = healthOf(group, alerts);
      return { ...group, figures: { ...group.figures, rotting: health === "rotting", health } };
    }),
    trials: trialsIn(input, work.items, alerts),
    trend: acceptTrend(groups, window, cases),
  };
  return { ...analysis, summary: summaryOf(analysis) };
}

function summaryOf(analysis: Analysis): Summary {
  const { repositories, window, evidence, items, groups } = analysis;
  const { by, pushes } = groups;
  const rowsOf = (list: Group[]): Figures[] => list.map(({ figures }) => figures);
  const sidesOf = ({ total, baseline }: Sides): Record<keyof Sides, Figures> => ({
    total: total.figures,
    baseline: baseline.figures,
  });
  const periodOf = ({ total, agents }: AgentTotals): Summary["period"] => ({
    total: total.figures,
    agents: rowsOf(agents),
  });
  const incompleteBecause = reasonsIncomplete(analysis);
  const elsewhere = (as: CountedElsewhere): number => count(items, (item) => item.countedElsewhere?.as === as);

  return {
    version: SUMMARY_VERSION,
    generator: SIGNATURE,
    complete: incompleteBecause.length === 0,
    incompleteBecause,
    source: isFromClone(analysis) ? "clone" : "github",
    window: { days: window.days, from: dateOf(window.start), to: dateOf(window.last) },
    revertEvidence: evidence,
    alerts: analysis.alerts.map(({ kind, dimension, name, sentence }) => ({ kind, dimension, name, sentence })),
    ...sidesOf(groups),
    baselineByAgentUsers: baselineByAgentUsers(items),
    agents: rowsOf(by.agent),
    roles: groups.roles.map(({ figures, agent, role }) => ({ ...figures, agent, role })),
    models: rowsOf(by.model),
    harnesses: rowsOf(by.harness),
    workflows: rowsOf(analysis.workflows),
    kinds: groups.kinds.map((own) => ({ kind: own.kind, ...sidesOf(own) })),
    areas: analysis.areas.map((area) => ({
      name: area.name,
      ...sidesOf(area),
      comparison: area.compared?.comparison ?? null,
    })),
    pushes: { ...sidesOf(pushes), agents: rowsOf(pushes.by.agent), models: rowsOf(pushes.by.model) },
    period: periodOf(groups.period),
    months: groups.months.map((own) => ({ month: own.month, ...periodOf(own), baseline: own.baseline.figures })),
    reviewers: reviewersOf(analysis),
    untrusted: rowsOf(groups.untrusted),
    leftOut: Object.fromEntries(
      LEFT_OUT.map((reason) => [reason, count(items, ({ row, leftOut }) => row && leftOut === reason)]),
    ) as Record<LeftOut, number>,
    countedElsewhere: { releases: elsewhere("releases"), superseded: elsewhere("superseded") },
    waiting: count(groups.total.shares, ({ item }) => item.outcome === "waiting"),
    localSessions: localSessionsIn(analysis),
    comparisons: analysis.comparisons.map(({ comparison }) => comparison),
    trials: analysis.trials.map(({ result }) => result),
    corrections: repositories.flatMap(({ ledger, config }) =>
      (config.corrections ?? []).map((correction) => ({
        repository: ledger.repository,
        pullRequest: correction["pull-request"],
        reason: correction.reason,
        sets: whatItSets(correction),
        applied: ledger.rows.has(correction["pull-request"]),
      })),
    ),
    repositories: repositoriesIn(analysis),
  };
}

function localSessionsIn({ repositories }: Analysis): Summary["localSessions"] {
  const all = present(repositories.map(({ ledger }) => ledger.localSessions));
  const total = (field: keyof (typeof all)[number]): number => sum(all, (own) => own[field] ?? 0);
  return (
    all[0] && {
      read: total("read"),
      withoutEdits: total("withoutEdits"),
      withoutEditsUsd: all.some((own) => own.withoutEditsUsd === null) ? null : total("withoutEditsUsd"),
      unreadable: total("unreadable"),
    }
  );
}

function repositoriesIn(analysis: Analysis): Summary["repositories"] {
  const { repositories, unread, window, groups } = analysis;
  const { name: all, shares, unshared } = groups.period.total;
  const byLedger = groupBy(shares, ({ item }) => item.ledger);
  const totalsOf = (ledger: Ledger): { total: Figures; period: Figures } => {
    const [own = [], idle] = [byLedger.get(ledger), unshared.filter((entry) => entry.ledger === ledger)];
    const rowOf = (some: Group["shares"]): Figures => groupOf(all, some, isFromClone(analysis), idle).figures;
    return { total: rowOf(own.filter(({ item }) => !item.push)), period: rowOf(own) };
  };
  return [
    ...repositories.map((data) => ({
      name: data.ledger.repository,
      id: data.ledger.repositoryId,
      complete: gapsIn(data, window).length === 0,
      ...(repositories.length + unread.length > 1 && totalsOf(data.ledger)),
    })),
    ...unread.map(({ name, error }) => ({ name, error, complete: false })),
  ];
}

export function whatItSets({ "pull-request": _number, reason: _reason, ...fields }: Correction): string {
  return Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}`)
    .join(", ");
}

/** Counts baseline changes by people who also have assisted work, where unmarked agent work is likeliest. */
export function baselineByAgentUsers(items: WorkItem[]): Summary["baselineByAgentUsers"] {
  const personOf = (item: WorkItem): string | undefined => observedOf(item)?.person;
  const keyOf = (item: WorkItem): string => `${item.ledger.repository} ${personOf(item)}`;
  const counted = items.filter((item) => isCounted(item) && personOf(item));
  // Only assisted work counts, since someone who looks after an agent's own pull request may not use an agent.
  const users = new Set(counted.filter(({ makers }) => makers.some(({ role }) => role === "assisted")).map(keyOf));
  const byUsers = counted.filter((item) => item.makers.length === 0 && isDecided(item) && users.has(keyOf(item)));
  return { pullRequests: count(byUsers, ({ row }) => row), pushes: count(byUsers, ({ push }) => push) };
}
