import { pathRule, UNCOUNTED_FILES } from "../../classify/lines/counted.js";
import { linkFixes } from "../../classify/lines/fixes.js";
import { lastBy } from "../../classify/lines/plan.js";
import { LineRecords } from "../../classify/lines/records.js";
import { BareCopy } from "../../collect/clone/bare-copy.js";
import { linkReverts } from "../../ledger/link-reverts.js";
import { routineIn } from "../../ledger/routine.js";
import { isDue, type LineScan } from "../../model/after-merge.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { present } from "../../util/collections.js";
import { isoTime } from "../../util/time.js";
import { type GitPlan, whyStopped } from "../git-plan.js";
import { answerQuestions, openQuestions } from "./corroborate.js";
import { followChanges } from "./follow.js";
import { type BranchHistory, readHistory } from "./history.js";

/** Brings a ledger's lines, fixes and `diff` reverts up to date. What git cannot do is noted in it, and is no error. */
export async function scanLines(data: RepositoryData, plan: GitPlan): Promise<void> {
  const { ledger, config } = data;
  const routineOf = routineIn(data, plan.window);
  const records = new LineRecords(ledger, config, plan.window, (change) => routineOf(change) !== undefined);
  const earlier = ledger.lineScan;
  const scan: LineScan = { asOf: plan.window.today, anchors: earlier?.anchors ?? [] };
  ledger.lineScan = scan;
  if (plan.rebuild && !plan.skip) records.forgetAll();
  records.forgetStale();
  const isQuiet = isUpToDate(earlier, records, plan);
  const stopped = await whyStopped(plan, () => readGit(data, records, scan, plan, isQuiet));
  if (stopped) scan.stopped = stopped;
  records.withhold();
  linkFixes(ledger, records);
}

/** Whether tracing can be skipped: nothing has landed or become due since the last report, or there is no work. */
function isUpToDate(earlier: LineScan | undefined, records: LineRecords, { from, tips, window }: GitPlan): boolean {
  // Even with nothing to measure, a report has to say where an old clone ends.
  if (from.clone) return false;
  const unsettled = records.unsettled();
  if (unsettled.length === 0 && !earlier?.anchors.length) return true;
  return (
    earlier !== undefined &&
    earlier.stopped === undefined &&
    tips.every((tip) => earlier.anchors.some(({ commit }) => commit === tip)) &&
    unsettled.every((change) => change.traced && !isDue(change, window.today))
  );
}

async function readGit(
  { ledger, config }: RepositoryData,
  records: LineRecords,
  scan: LineScan,
  plan: GitPlan,
  isQuiet: boolean,
): Promise<void> {
  const { from, tips, deadline, temporary, progress } = plan;
  const questions = openQuestions(ledger, records);
  if (!tips[0] || (isQuiet && questions.length === 0)) return;
  const copyPlan = { temporary, deadline, sampleId: tips[0], skipped: UNCOUNTED_FILES, borrows: from.clone };
  await BareCopy.use(copyPlan, async (copy) => {
    if (from.remote) progress(`Fetching ${ledger.repository}`);
    let history = isQuiet ? undefined : await readVerifiedHistory(copy, records, scan, plan);
    const failure = await answerQuestions(copy, from.remote, questions).finally(() => linkReverts(ledger));
    const hasChanged = records.relink();
    if (hasChanged) history = await readVerifiedHistory(copy, records, scan, plan);
    if (history) {
      const counts = pathRule(config["ignore-paths"]);
      await followChanges({ copy, records, counts, asOf: scan.asOf, progress }, history, records.unsettled());
    }
    if (failure) throw failure;
  });
}

/** Reads the history that unsettled changes need. If a force-push removed an anchor, all changes are traced again. */
async function readVerifiedHistory(
  copy: BareCopy,
  records: LineRecords,
  scan: LineScan,
  { from, tips, window }: GitPlan,
): Promise<BranchHistory> {
  const read = (): Promise<BranchHistory> =>
    readHistory({
      copy,
      remote: from.remote,
      tips,
      changes: records.changes,
      needed: [...records.unsettled(), ...scan.anchors],
      today: window.today,
    });
  let history = await read();
  const onLines = new Set(history.lines.flat().map(({ oid }) => oid));
  if (scan.anchors.some(({ commit }) => !onLines.has(commit))) {
    records.forgetAll();
    scan.anchors = [];
    history = await read();
  }
  const newest = Math.max(...history.lines.map((line) => line.at(-1)?.time ?? 0));
  if (from.clone && newest < Date.parse(scan.asOf)) scan.asOf = isoTime(newest);
  scan.anchors = present(history.lines.map((line) => line[lastBy(line, Date.parse(scan.asOf))])).map(
    ({ oid, time }) => ({ commit: oid, at: isoTime(time) }),
  );
  return history;
}
