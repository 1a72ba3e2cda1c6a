import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  acceptTrend,
  alertSchema,
  raiseAlerts,
  trialsIn
} from "./chunk-2DMAYKBU.js";
import {
  Cases,
  LEAST_CHANGES,
  compare,
  comparisonSchema,
  groupOf,
  groupsOf,
  lackFolders,
  leadsWithPushes,
  pairsIn,
  reviewersOf,
  settingOf,
  sidesWhere,
  trialSchema,
  volumeOf
} from "./chunk-LQFR46OV.js";
import {
  isFromClone
} from "./chunk-DQW3K3RT.js";
import {
  gapsIn,
  reasonsIncomplete,
  unreadWarnings,
  workItems
} from "./chunk-BEILHBIR.js";
import {
  LEFT_OUT,
  figuresSchema,
  healthOf,
  isCounted,
  isDecided,
  observedOf
} from "./chunk-35N63Z4Y.js";
import {
  MOST_AREAS,
  TOP_FOLDER,
  isHiddenFolder
} from "./chunk-CJT7ERQ3.js";
import {
  KINDS,
  ledgerSchema
} from "./chunk-7KKQ24RU.js";
import {
  dateOf
} from "./chunk-R2RZ24HT.js";
import {
  SIGNATURE
} from "./chunk-4DPCOUAP.js";
import {
  compareText,
  count,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-ACDDX23C.js";

// src/measure/agent-users.ts
function baselineByAgentUsers(items) {
  const personOf = (item) => observedOf(item)?.person;
  const keyOf = (item) => `${item.ledger.repository} ${personOf(item)}`;
  const counted = items.filter((item) => isCounted(item) && personOf(item));
  const users = new Set(counted.filter(({ makers }) => makers.some(({ role }) => role === "assisted")).map(keyOf));
  const byUsers = counted.filter((item) => item.makers.length === 0 && isDecided(item) && users.has(keyOf(item)));
  return { pullRequests: count(byUsers, ({ row }) => row), pushes: count(byUsers, ({ push }) => push) };
}

// src/measure/areas.ts
var LEAST_IN_AREA = 10;
var MOST_IN_AREA = 0.4;
var NEARLY_ALL = 0.9;
function areasIn(groups, setting, fromClone, isRollUp) {
  const pushes = leadsWithPushes(groups, fromClone) || void 0;
  const stream = pushes ? groups.pushes : groups;
  const isPartial = [stream.total, stream.baseline].some(({ shares }) => lackFolders(setting.cases.of(shares)));
  if (volumeOf(stream.total) === 0 || isPartial) return [];
  const placed = [...stream.total.shares, ...stream.baseline.shares].map(({ item }) => item).filter(
    (item) => isDecided(item) && item.config.areas !== false && !isHiddenFolder(observedOf(item)?.folder ?? "/")
  );
  const isNamed = ({ config }) => Object.keys(config.areas ?? {}).length > 0;
  const named = [...groupBy(placed.filter(isNamed), (item) => areaOf(item, item.config))];
  const found = splitFolders(
    placed.filter((item) => !isNamed(item)),
    isRollUp,
    MOST_AREAS - named.length
  );
  const areas = [...named, ...found].sort(([one, first], [other, second]) => second.length - first.length || compareText(one, other)).slice(0, MOST_AREAS).map(([name, items]) => {
    const inside = new Set(items);
    return { name, ...sidesWhere(stream, fromClone, (item) => inside.has(item)) };
  });
  const comparable = areas.filter(
    ({ total, baseline }) => Math.min(volumeOf(total), volumeOf(baseline)) >= LEAST_CHANGES
  );
  const pairs = comparable.map(
    ({ name, total, baseline }) => ({
      dimension: "agent",
      pushes,
      a: total,
      b: baseline,
      isAgainstBaseline: true,
      // An area has no controls, since work elsewhere in the codebase says little of what its weeks were like.
      others: [],
      words: [`agent work in ${name}`, "people's work there"]
    })
  );
  for (const [index, compared] of compare(pairs, setting).entries()) comparable[index].compared = compared;
  return areas;
}
function emptyAreas(items) {
  const placed = items.filter((item) => item.config.areas && observedOf(item)?.folder !== void 0);
  const used = new Set(placed.map((item) => areaOf(item, item.config)));
  return unique(unique(placed.map(({ config }) => config.areas)).flatMap((areas) => Object.keys(areas ?? {}))).filter((name) => !used.has(name)).map(
    (name) => `No change in the window has most of its files in the area ${name}. Check its folders, which start at the top of the repository.`
  );
}
function shareHeldBy(areas, all) {
  const changesIn = ({ total, baseline }) => volumeOf(total) + volumeOf(baseline);
  return sum(areas, changesIn) / changesIn(all);
}
function addsToWhole(areas, all) {
  return areas.length > 1 || shareHeldBy(areas, all) < NEARLY_ALL;
}
function areaOf(item, { areas }) {
  const own = observedOf(item)?.folder ?? "";
  const holders = Object.entries(typeof areas === "object" ? areas : {}).flatMap(
    ([name, folders = []]) => folders.filter((folder) => `${own}/`.startsWith(`${folder}/`)).map(({ length }) => ({ name, length }))
  );
  return holders.sort((a, b) => b.length - a.length)[0]?.name;
}
function splitFolders(items, isRollUp, most) {
  const partsOf = new Map(
    items.map((item) => [
      item,
      present([isRollUp && item.ledger.repository, ...(observedOf(item)?.folder ?? "").split("/")])
    ])
  );
  const limit = items.length * MOST_IN_AREA;
  const subfolders = ({ parts, items: inside }) => [...groupBy(inside, (item) => partsOf.get(item)?.[parts.length])].map(([part, own]) => ({ parts: [...parts, part], items: own })).filter((folder) => folder.items.length >= LEAST_IN_AREA);
  const offeredBy = (parent) => subfolders(parent).map((folder) => ({ folder, parent }));
  const areasAmong = (folders) => folders.filter((folder) => folder.items.length >= LEAST_IN_AREA);
  const taken = [];
  const offered = offeredBy({ parts: [], items });
  while (offered.length > 0 && areasAmong(taken).length < most) {
    offered.sort(
      ({ folder: a }, { folder: b }) => a.items.length - b.items.length || compareText(b.parts.join("/"), a.parts.join("/"))
    );
    const { folder, parent } = offered.pop();
    const inside = new Set(folder.items);
    Object.assign(parent, { items: parent.items.filter((item) => !inside.has(item)), isRest: true });
    taken.push(folder);
    if (folder.items.length > limit) offered.push(...offeredBy(folder));
  }
  return areasAmong(taken).map((folder) => [nameOf(folder, isRollUp), folder.items]);
}
function nameOf({ parts, isRest }, isRollUp) {
  const path = parts.slice(Number(isRollUp)).join("/");
  const name = present([isRollUp && parts[0], path === TOP_FOLDER ? "top-level files" : path || void 0]).join(": ");
  return isRest ? `the rest of ${name}` : name;
}

// src/measure/summary-schema.ts
var SUMMARY_VERSION = 1;
var periodSchema = object({ total: figuresSchema, agents: array(figuresSchema) });
var summarySchema = object({
  version: literal(SUMMARY_VERSION),
  generator: string(),
  complete: boolean(),
  incompleteBecause: array(string()),
  source: _enum(["github", "clone"]),
  window: object({ days: int(), from: string(), to: string() }),
  revertEvidence: _enum(["all", "strict"]),
  repositories: array(
    object({
      name: string(),
      id: int().optional(),
      complete: boolean(),
      error: string().optional(),
      total: figuresSchema.optional(),
      period: figuresSchema.optional().describe("The same, with pushes.")
    })
  ),
  total: figuresSchema.describe("All agent work."),
  baseline: figuresSchema.describe("People's pull requests with no agent."),
  baselineByAgentUsers: object({ pullRequests: int(), pushes: int() }).describe("Decided changes with no agent, by people who have assisted work in the window too."),
  agents: array(figuresSchema),
  roles: array(figuresSchema.extend({ agent: string(), role: _enum(["author", "assisted"]) })),
  pushes: object({
    total: figuresSchema,
    baseline: figuresSchema,
    agents: array(figuresSchema),
    models: array(figuresSchema)
  }).describe("Commits that no pull request landed. They are in no other row."),
  period: periodSchema.describe("Agents' pull requests and pushes together: all that was paid for, reviews aside."),
  months: array(object({ month: string(), ...periodSchema.shape, baseline: figuresSchema })).describe("The period by calendar month, beside the pull requests and pushes with no agent."),
  models: array(figuresSchema),
  harnesses: array(figuresSchema),
  workflows: array(figuresSchema),
  kinds: array(object({ kind: _enum(KINDS), total: figuresSchema, baseline: figuresSchema })),
  areas: array(
    object({
      name: string(),
      total: figuresSchema,
      baseline: figuresSchema,
      comparison: comparisonSchema.nullable()
    })
  ).describe("Parts of the codebase, the busiest first. They count pushes where the report leads with those."),
  reviewers: array(object({ name: string(), runs: int(), withCost: int(), spend: number().nullable() })),
  untrusted: array(figuresSchema).describe("Agents that untrusted forks name."),
  leftOut: record(_enum(LEFT_OUT), int()),
  countedElsewhere: object({ releases: int(), superseded: int() }).describe("Pull requests that are in no row, since their work counts in others."),
  alerts: array(alertSchema),
  waiting: int().describe("Parked runs that may still get a pull request."),
  localSessions: ledgerSchema.shape.localSessions,
  comparisons: array(comparisonSchema),
  trials: array(trialSchema).describe("Those with a run in the window, each over its whole length."),
  corrections: array(
    object({
      repository: string(),
      pullRequest: int(),
      reason: string(),
      sets: string(),
      applied: boolean()
    })
  )
});

// src/measure/summary.ts
function measure(input) {
  const work = workItems(input);
  const pooled = analyse(input, work);
  const partOf = (data) => {
    const own = (list) => list.filter(({ ledger }) => ledger === data.ledger);
    return analyse(
      { ...input, repositories: [data], unread: [], shared: void 0, organisationBills: void 0 },
      {
        items: own(work.items),
        dormant: own(work.dormant),
        unshared: own(work.unshared),
        warnings: unreadWarnings({ repositories: [data] })
      }
    );
  };
  return { pooled, each: () => input.repositories.map(partOf) };
}
function analyse(input, work) {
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
    groups
  };
  const cases = new Cases();
  const setting = settingOf(input, cases);
  const alerts = raiseAlerts({ ...situation, cases });
  const analysis = {
    ...situation,
    warnings: [...work.warnings, ...emptyAreas(work.items)],
    comparisons: compare(pairsIn(groups), setting),
    areas: areasIn(groups, setting, fromClone, repositories.length > 1),
    alerts,
    workflows: groups.by.workflow.map((group) => {
      const health = healthOf(group, alerts);
      return { ...group, figures: { ...group.figures, rotting: health === "rotting", health } };
    }),
    trials: trialsIn(input, work.items, alerts),
    trend: acceptTrend(groups, window, cases)
  };
  return { ...analysis, summary: summaryOf(analysis) };
}
function summaryOf(analysis) {
  const { repositories, window, evidence, items, groups } = analysis;
  const { by, pushes } = groups;
  const rowsOf = (list) => list.map(({ figures }) => figures);
  const sidesOf = ({ total, baseline }) => ({
    total: total.figures,
    baseline: baseline.figures
  });
  const periodOf = ({ total, agents }) => ({ total: total.figures, agents: rowsOf(agents) });
  const incompleteBecause = reasonsIncomplete(analysis);
  const elsewhere = (as) => count(items, (item) => item.countedElsewhere?.as === as);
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
      comparison: area.compared?.comparison ?? null
    })),
    pushes: { ...sidesOf(pushes), agents: rowsOf(pushes.by.agent), models: rowsOf(pushes.by.model) },
    period: periodOf(groups.period),
    months: groups.months.map((own) => ({ month: own.month, ...periodOf(own), baseline: own.baseline.figures })),
    reviewers: reviewersOf(analysis),
    untrusted: rowsOf(groups.untrusted),
    leftOut: Object.fromEntries(
      LEFT_OUT.map((reason) => [reason, count(items, ({ row, leftOut }) => row && leftOut === reason)])
    ),
    countedElsewhere: { releases: elsewhere("releases"), superseded: elsewhere("superseded") },
    waiting: count(groups.total.shares, ({ item }) => item.outcome === "waiting"),
    localSessions: localSessionsIn(analysis),
    comparisons: analysis.comparisons.map(({ comparison }) => comparison),
    trials: analysis.trials.map(({ result }) => result),
    corrections: repositories.flatMap(
      ({ ledger, config }) => (config.corrections ?? []).map((correction) => ({
        repository: ledger.repository,
        pullRequest: correction["pull-request"],
        reason: correction.reason,
        sets: whatItSets(correction),
        applied: ledger.rows.has(correction["pull-request"])
      }))
    ),
    repositories: repositoriesIn(analysis)
  };
}
function localSessionsIn({ repositories }) {
  const all = present(repositories.map(({ ledger }) => ledger.localSessions));
  const total = (field) => sum(all, (own) => own[field] ?? 0);
  return all[0] && {
    read: total("read"),
    withoutEdits: total("withoutEdits"),
    withoutEditsUsd: all.some((own) => own.withoutEditsUsd === null) ? null : total("withoutEditsUsd"),
    unreadable: total("unreadable")
  };
}
function repositoriesIn(analysis) {
  const { repositories, unread, window, groups } = analysis;
  const { name: all, shares, unshared } = groups.period.total;
  const byLedger = groupBy(shares, ({ item }) => item.ledger);
  const totalsOf = (ledger) => {
    const [own = [], idle] = [byLedger.get(ledger), unshared.filter((entry) => entry.ledger === ledger)];
    const rowOf = (some) => groupOf(all, some, isFromClone(analysis), idle).figures;
    return { total: rowOf(own.filter(({ item }) => !item.push)), period: rowOf(own) };
  };
  return [
    ...repositories.map((data) => ({
      name: data.ledger.repository,
      id: data.ledger.repositoryId,
      complete: gapsIn(data, window).length === 0,
      ...repositories.length + unread.length > 1 && totalsOf(data.ledger)
    })),
    ...unread.map(({ name, error }) => ({ name, error, complete: false }))
  ];
}
function whatItSets({ "pull-request": _number, reason: _reason, ...fields }) {
  return Object.entries(fields).map(([key, value]) => `${key}: ${value}`).join(", ");
}

export {
  shareHeldBy,
  addsToWhole,
  measure,
  whatItSets
};
