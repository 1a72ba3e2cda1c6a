import { Joiner } from "../../ledger/join.js";
import { CENT } from "../../model/amount.js";
import { recordKeyOf, splitIds } from "../../model/ledger.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { outranks, type Run, runsIn } from "../../model/run.js";
import { ascending, defined, groupBy, present, sum } from "../../util/collections.js";
import { agentName } from "../work/policy.js";
import { isCounted, isOnlyRoutine, UNCORRECTED, type WorkItem } from "../work/work-item.js";
import { areComparable, hasTellingId, Stamps } from "./identity.js";

/** The agents besides Copilot that GitHub runs as tasks. */
const RUN_AS_TASKS = ["claude-code", "codex"];

type DatedRun = Run & { at: string };

/** Where a run goes: merged into existing records of the `same` run, or added `beside` a change's other runs. */
type Placement = { same: Run[] } | { beside: Run[]; like?: Run };

/** Gives each run of a job log or a task to its pull request among `items`. Returns an item for each that has none. */
export function joinRuns(items: WorkItem[], data: RepositoryData): WorkItem[] {
  const runs = recordedRuns(data);
  if (runs.length === 0) return [];
  const { ledger, config, spending } = data;
  const joiner = new Joiner(ledger.rows.values());
  // Anyone can write a run's id on a fork's pull request, and a backport repeats its original's.
  const stamps = new Stamps(
    items
      .filter(({ leftOut }) => leftOut !== "untrusted" && leftOut !== "backports")
      .flatMap(({ makers, reviewers }) => [...makers, ...reviewers]),
  );
  const byNumber = new Map(items.map((item) => [item.row?.number ?? 0, item]));
  const itemOf = (run: DatedRun): WorkItem | undefined => {
    const item = byNumber.get(joiner.pullOf(run)?.number ?? -1);
    const { as, pullRequests: [taker = -1] = [] } = item?.countedElsewhere ?? {};
    return as === "superseded" ? byNumber.get(taker) : item;
  };

  const lackingRuns = new Set([...groupBy(runs, itemOf)].flatMap(([item, own]) => (lacksRun(item, own) ? item : [])));

  const unjoined: WorkItem[] = [];
  for (const run of runs) {
    const item = itemOf(run);
    if (item?.leftOut === "excluded") continue;
    const twins = stamps.of(run);
    const stamped = twins.filter((stamp) => displaces(stamp, run));
    const isAllRead = !spending?.reading[run.origin ?? ""]?.behind;
    const placement =
      asSame(...(stamped.length > 0 ? stamped : twins.filter(isVacant))) ??
      (item && placeOn(item, run, { isAllRead, lacksRun: lackingRuns.has(item) })) ??
      asSame(stamps.lookingLike(run));
    if (placement) place(run, placement);
    if (item?.makers.length && isOnlyRoutine(item)) item.leftOut = undefined;
    const loose = placement ? restOf(run, stamped) : run;
    if (!loose) continue;
    const [makers, reviewers] = loose.role === "reviewer" ? [[], [loose]] : [[loose], []];
    const nothing = { entries: [], reverts: [], kept: false, ...UNCORRECTED };
    unjoined.push({ ...nothing, ledger, config, outcome: "unjoined", at: run.at, makers, reviewers });
  }
  for (const item of lackingRuns) addLostRun(item);
  return unjoined;
}

/** Adds a run of unknown cost for one that GitHub deleted, unless one of the makers may already be that run. */
function addLostRun({ makers }: WorkItem): void {
  const [first] = makers;
  if (!first || !makers.every((run) => run.recordedAs && run.origin !== "correction" && hasTellingId(run))) return;
  const { agent, harness, role, workflow } = first;
  makers.push(defined({ agent, harness, role, workflow, key: recordKeyOf(first), source: "fingerprint" as const }));
}

/** Oldest first, each with its role. */
function recordedRuns({ spending, config }: RepositoryData): DatedRun[] {
  const runs = spending ? runsIn(spending) : [];
  // A push can trigger a review while the authoring run goes on, so commits that both saw belong to the authoring run.
  const askedFor = new Set(runs.flatMap(({ target, pushed }) => (target?.commit ? [] : splitIds(pushed))));
  const isAuthor = ({ relation, target, pushed }: Run): boolean =>
    relation !== "visited" || splitIds(pushed).some((id) => !target?.commit || !askedFor.has(id));
  return runs
    .map((run): DatedRun => {
      const agent = agentName(config, run.agent);
      return { ...run, agent, key: agent, recordedAs: agent, role: isAuthor(run) ? "author" : "reviewer" };
    })
    .sort(ascending(({ at, run }) => at + run));
}

/** GitHub deletes old runs, and then only a commit of the agent's that no known run made shows that there was one. */
function lacksRun({ row }: WorkItem, runs: DatedRun[]): boolean {
  const madeIt = (time: string, { at, endedAt = at, relation }: DatedRun): boolean =>
    (at <= time && time <= endedAt) || (relation === "opened" && time <= (row?.createdAt ?? ""));
  return runs.some(({ otherCommits = [] }) => otherCommits.some((time) => !runs.some((run) => madeIt(time, run))));
}

function asSame(...runs: (Run | undefined)[]): Placement | undefined {
  const same = present(runs);
  return same.length > 0 ? { same } : undefined;
}

/** Where only parts of a session were stamped, what remains of it. */
function restOf(run: Run, stamped: Run[]): Run | undefined {
  const parts = sum(stamped, ({ costUsd }) => costUsd);
  const areParts = stamped.some(({ runCostUsd = 0, origin }) => origin === "stamp" && runCostUsd - parts > CENT);
  const rest = (run.costUsd ?? 0) - parts;
  return areParts && rest > CENT ? { ...run, costUsd: rest, session: undefined } : undefined;
}

function displaces({ costUsd, origin }: Run, run: Run): boolean {
  return costUsd !== undefined && origin !== run.origin && outranks(origin, run.origin ?? "bill");
}

/** Whether a run can take a job log's or task's cost: it is unmatched, and has no cost or only a checkpoint's. */
function isVacant({ costUsd, origin, recordedAs }: Run): boolean {
  return (costUsd === undefined || origin === "checkpoint") && recordedAs === undefined;
}

/** Returns undefined if the run has no place on the pull request, as when it wrote too little to be a maker. */
function placeOn(item: WorkItem, run: Run, known: { isAllRead: boolean; lacksRun: boolean }): Placement | undefined {
  const isReview = run.role === "reviewer";
  if (!isReview && !isCounted(item) && !isOnlyRoutine(item)) return undefined;
  const side = isReview ? item.reviewers : item.makers;
  const hasOpened = run.relation === "opened";
  const peers = peersIn(side, run);
  const stamped = peers.find(
    (peer) =>
      displaces(peer, run) && (peer.origin === "correction" || (peer.role === run.role && !areComparable(peer, run))),
  );
  if (stamped) return asSame(stamped);
  const [like] = peers;
  const isPersons = item.correction.agent !== undefined;
  if (!like && !isReview && (!hasOpened || isPersons)) return undefined;

  // A follow-up is not the whole cost of a pull request that something else began.
  const isAllOf = ({ role, mark }: Run): boolean =>
    isReview ||
    (!known.lacksRun &&
      (run.relation !== "visited" || (known.isAllRead && role === "assisted" && mark === "commit author")));
  return (
    asSame(peers.find((peer) => isVacant(peer) && !areComparable(peer, run) && isAllOf(peer))) ?? { beside: side, like }
  );
}

/**
 * The change's runs that may be the same as `run`. Failing a match by name, the run that opened the branch is the
 * author. A task does not name its agent, so it matches any author that GitHub can run as a task.
 */
function peersIn(side: Run[], run: Run): Run[] {
  const alike = side.filter(
    ({ agent, harness, workflow, source }) =>
      [agent, harness].includes(run.agent) || (workflow && workflow === run.workflow) || source === "correction",
  );
  const isItsAuthor = ({ role, agent, harness = agent }: Run): boolean =>
    role === "author" && (run.relation === "opened" || (run.relation === "worked" && RUN_AS_TASKS.includes(harness)));
  return alike.length > 0 ? alike : side.filter(isItsAuthor);
}

function place(run: Run, placement: Placement): void {
  const hasOpened = run.relation === "opened";
  if ("beside" in placement) {
    const { beside, like } = placement;
    beside.push(
      like ? { ...run, agent: like.agent, role: hasOpened ? run.role : like.role, key: recordKeyOf(like) } : run,
    );
    return;
  }
  // One that was stamped on several pull requests, with no cost, is shared evenly.
  const partOf = (usd: number | undefined): number | undefined => usd && usd / placement.same.length;
  for (const same of placement.same) {
    if (displaces(same, run)) Object.assign(same, { recordedAs: run.recordedAs, at: run.at });
    else fill(same, defined({ ...run, costUsd: partOf(run.costUsd), minCostUsd: partOf(run.minCostUsd) }));
  }
}

/** Fills a run's gaps from its job log or task. `key` is pinned, or a new workflow would change its track record. */
function fill(same: Run, { mark: _mark, ...run }: Run): void {
  Object.assign(same, { ...run, ...defined(same), key: recordKeyOf(same) });
  if (run.costUsd !== undefined)
    Object.assign(same, { costUsd: run.costUsd, origin: run.origin, minCostUsd: undefined, costBasis: undefined });
  if (same.source === "fingerprint" && run.relation === "opened")
    Object.assign(same, { role: "author", mergedOnly: undefined });
}
