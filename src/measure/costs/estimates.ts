import { type Run, WAITING_DAYS } from "../../model/run.js";
import { count, firstWhere, groupBy, present, sum } from "../../util/collections.js";
import { addDays } from "../../util/time.js";
import { roleOf } from "../shares.js";
import {
  type Entry,
  isCounted,
  isDecided,
  isInSpend,
  isUnmerged,
  observedOf,
  type WorkItem,
} from "../work/work-item.js";
import { dollarsIn, entryFor } from "./entries.js";

/** One agent's runs on one item. */
interface AgentRuns {
  item: WorkItem;
  runs: Run[];
  recorded: Entry[];
  /** Those of its runs whose cost is unknown, or lacks a part. */
  lacking: Run[];
}

/** Sums of the same costs in another order differ by about this much. */
const ROUNDING = 1e-6;

/** One entry for each run that lacks a cost, estimated once so that every row has the same amount for it. */
export function estimatesFor(items: WorkItem[]): Entry[] {
  const works = items
    .filter((item) => item.makers.length > 0 && isCounted(item) && isInSpend(item))
    .flatMap((item) =>
      [...groupBy(item.makers, ({ agent }) => agent).values()].map(
        (runs): AgentRuns => ({
          item,
          runs,
          recorded: item.entries.filter(({ work }) => work && runs.includes(work.run)),
          lacking: runs.filter(({ costUsd }) => costUsd === undefined),
        }),
      ),
    );
  const byAgent = groupBy(works, ({ item, runs }) => `${item.ledger.repository} ${runs[0]?.agent}`);
  return [...byAgent.values()].flatMap(estimatesAmong);
}

/** For one agent in one repository, oldest first. */
function estimatesAmong(works: AgentRuns[]): Entry[] {
  const guesses = guessesAmong(works);
  const estimates = lessUnjoined(guesses, works);

  return [...groupBy(works, ({ runs }) => roleOf(runs)).values()].flatMap((own) => {
    const recorded = own.flatMap((work) => work.recorded);
    const changes = own.filter(({ item }) => isDecided(item));
    // Estimates are rough if most changes lack a cost, or if they add up to more than the recorded dollars.
    const isRough =
      count(changes, ({ lacking }) => lacking.length > 0) * 2 > changes.length ||
      sum(own, (work) => estimates.get(work)) > dollarsIn(recorded) + ROUNDING;
    const isAtApiRates = dollarsIn(recorded.filter((entry) => entry.isAtApiRates)) * 2 > dollarsIn(recorded);
    return own.flatMap((work) => {
      const usd = estimates.get(work);
      return work.lacking.map((run, _, { length }) =>
        usd === undefined
          ? entryFor(work.item, run, { usd: 0, basis: "unknown" })
          : entryFor(work.item, run, {
              usd: usd / length,
              basis: "estimated",
              isRough: isRough && guesses.get(work) !== 0,
              isAtApiRates,
            }),
      );
    });
  });
}

/** Subtracts unjoined runs' costs from the estimates of changes of about their time, which those runs may have made. */
function lessUnjoined(guesses: Map<AgentRuns, number>, works: AgentRuns[]): Map<AgentRuns, number> {
  const unjoined = works
    .filter(({ item }) => item.outcome === "unjoined")
    .map((work) => ({
      at: work.item.at,
      workflow: work.runs[0]?.workflow,
      usd: dollarsIn(work.recorded) + (guesses.get(work) ?? 0),
    }));
  if (unjoined.length === 0) return guesses;
  const estimates = new Map(guesses);
  const indexOf = (time: string): number => firstWhere(unjoined, ({ at }) => at >= time);
  for (const [work, guess] of guesses) {
    const { row, at } = work.item;
    if (!observedOf(work.item)) continue;
    const [from, until] = [addDays(row?.createdAt ?? at, -WAITING_DAYS), addDays(at, WAITING_DAYS)];
    let wanted = guess;
    for (const run of unjoined.slice(indexOf(from), indexOf(until))) {
      if (wanted === 0) break;
      if (!work.lacking.some(({ workflow }) => !workflow || !run.workflow || workflow === run.workflow)) continue;
      const taken = Math.min(wanted, run.usd);
      run.usd -= taken;
      wanted -= taken;
    }
    estimates.set(work, wanted);
  }
  return estimates;
}

/** Estimates each missing cost from the most similar work with a known cost, if there is any. */
function guessesAmong(works: AgentRuns[]): Map<AgentRuns, number> {
  const wanting = works.filter(({ lacking }) => lacking.length > 0);
  if (wanting.length === 0) return new Map();
  // A share of a flat fee says nothing of what work costs in a month without that fee.
  const isMetered = ({ costUsd, origin }: Run): boolean => costUsd !== undefined && origin !== "fee";
  const metered = works.filter(({ runs }) => runs.every(isMetered));
  const [byJob, byKind] = [jobOf, kindOf].map((keyOf) =>
    costsBy(metered, keyOf, ({ recorded }) => dollarsIn(recorded)),
  );
  const byWorkflow = costsBy(
    works.flatMap(({ runs }) => runs.filter(isMetered)),
    ({ workflow }) => workflow,
    ({ costUsd = 0 }) => costUsd,
  );
  const guessFor = (work: AgentRuns): number | undefined => {
    if (work.lacking.every(({ isBilled }) => isBilled)) return 0;
    const ofWorkflow = work.item.outcome === "unjoined" ? byWorkflow.get(work.runs[0]?.workflow ?? "") : undefined;
    const likestFirst = [byJob?.get(jobOf(work)), byKind?.get(kindOf(work)), ofWorkflow];
    return present(likestFirst.map((costs) => costs?.meanExcessOver(dollarsIn(work.recorded))))[0];
  };
  const guesses = new Map<AgentRuns, number>();
  for (const work of wanting) {
    const guess = guessFor(work);
    if (guess !== undefined) guesses.set(work, guess);
  }
  return guesses;
}

/** Failed work may cost more or less than merged work, and a person's session more or less than an unattended run. */
function kindOf({ item, runs }: AgentRuns): string {
  const fate = item.push ? "pushed" : isUnmerged(item) ? "unmerged" : item.outcome === "merged" ? "merged" : "run";
  return `${roleOf(runs)} ${fate}`;
}

function jobOf(work: AgentRuns): string {
  return JSON.stringify([kindOf(work), work.runs[0]?.workflow, work.runs[0]?.model]);
}

function costsBy<T>(
  all: T[],
  keyOf: (one: T) => string | undefined,
  costOf: (one: T) => number,
): Map<string, KnownCosts> {
  return new Map([...groupBy(all, keyOf)].map(([key, own]) => [key, new KnownCosts(own.map(costOf))]));
}

class KnownCosts {
  /** Suffix sums of the sorted costs. */
  private readonly sums: number[];

  constructor(private readonly costs: number[]) {
    let total = 0;
    this.sums = costs
      .sort((a, b) => a - b)
      .toReversed()
      .map((cost) => (total += cost))
      .reverse();
  }

  /** What is likely to be missing where a part is known: the mean of the higher costs, less that part. */
  meanExcessOver(part: number): number | undefined {
    const first = part > 0 ? firstWhere(this.costs, (cost) => cost > part) : 0;
    const total = this.sums[first];
    return total === undefined ? undefined : total / (this.costs.length - first) - part;
  }
}
