import type { Run } from "../../model/run.js";
import { ascending, count, groupBy, present, unique } from "../../util/collections.js";
import { plural } from "../../util/numbers.js";
import { dateOf } from "../../util/time.js";
import { sessionFigures } from "../sessions.js";
import { paidEngagements, type WorkItem } from "../work/work-item.js";
import type { AlertDetails, Rule, Situation } from "./rule.js";

const LAST_RUNS = 10;
const LEAST_FAILURES = 3;

interface RunOnItem {
  item: WorkItem;
  engagement: Run;
  at: string;
}

export const failingRuns: Rule = { kind: "failing-runs", title: "Failing runs", changes: "Failed", find };

function find({ items }: Situation): AlertDetails[] {
  const runs = items.flatMap((item) =>
    paidEngagements(item)
      .filter(({ workflow }) => workflow)
      // Date a run by its pull request's creation, since that closes much later and any comment moves its `at`.
      .map((engagement): RunOnItem => ({ item, engagement, at: item.row?.createdAt ?? item.at })),
  );
  const byWorkflow = groupBy(runs.sort(ascending(({ at }) => at)), ({ engagement }) => engagement.workflow);
  return [...byWorkflow]
    .flatMap(([name, all]): AlertDetails[] => {
      const last = onceEach(all).slice(-LAST_RUNS);
      const failed = last.filter((run) => hasErrored(run) || deliveredNothing(run));
      if (failed.length < LEAST_FAILURES || failed.length * 2 <= last.length) return [];
      const errored = count(failed, hasErrored);
      const how = present([
        errored > 0 && `${errored} errored`,
        errored < failed.length && `${failed.length - errored} delivered nothing`,
      ]);
      const advice =
        errored > 0 ? "Read the log of a failed run" : "If it should open a pull request each time, read a run's log";
      const sentence = `The workflow ${name} is failing: of its last ${plural(last.length, "recorded run")}, up to ${dateOf(last.at(-1)?.at ?? "")}, ${how.join(" and ")}. ${advice}, and repair it or switch it off.`;
      return [{ dimension: "workflow", name, sentence, items: unique(failed.map(({ item }) => item)).reverse() }];
    })
    .sort(ascending(({ items }) => -items.length));
}

/** Counts a run once, though it is recorded on each pull request that it worked on. */
function onceEach(runs: RunOnItem[]): RunOnItem[] {
  const identityOf = ({ engagement: { agent, run } }: RunOnItem, index: number): string | number =>
    run === undefined ? index : `${agent}\n${run}`;
  return [...new Map(runs.map((run, index) => [identityOf(run, index), run])).values()];
}

function hasErrored({ engagement }: RunOnItem): boolean {
  return sessionFigures([engagement]).sessions.errored > 0;
}

/** Reviews have nothing to deliver, and an `unjoined` run may have delivered, so neither counts as a failure. */
function deliveredNothing({ item, engagement }: RunOnItem): boolean {
  return item.outcome === "undelivered" && engagement.role !== "reviewer";
}
