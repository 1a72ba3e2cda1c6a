import { BareCopy } from "../../collect/clone/bare-copy.js";
import { Objects } from "../../collect/records/objects.js";
import { isRow, type Landed, landedBy, shortId, type UnreadRecords } from "../../model/ledger.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { isTrusted, vouchedForIn } from "../../model/trust.js";
import { ascending, defined, present } from "../../util/collections.js";
import { type GitPlan, whyStopped } from "../git-plan.js";
import { checkpointsReader } from "./checkpoints.js";
import { notesReader } from "./notes.js";
import { pushPathsReader } from "./push-paths.js";
import type { RecordScan } from "./reading.js";
import { workflowsReader } from "./workflows.js";

/** Notes come last, since they alone can take long. */
const READERS = [pushPathsReader, workflowsReader, checkpointsReader, notesReader];

/** Adds to a ledger's changes what git holds beside them. Where that cannot be read, earlier readings stay. */
export async function scanRecords(data: RepositoryData, plan: GitPlan, source: RecordScan["source"]): Promise<void> {
  const { ledger, config } = data;
  const { from, tips, window, deadline, temporary } = plan;
  const changes = eligibleIn(data);
  if (plan.rebuild && !plan.skip) {
    // What they found stays until they have been read again.
    for (const { noted, declared } of changes.filter(({ at }) => at >= window.start))
      for (const reading of present([noted, declared])) reading.of = "";
  }
  const unread: UnreadRecords = { diffs: ledger.unread?.diffs };
  const [sampleId] = tips;
  for (const readerOf of READERS) {
    const reader = readerOf({ ledger, config, window, changes, source, unread });
    const { read } = reader;
    if (!read || !sampleId) continue;
    const copyPlan = { temporary, deadline, sampleId, skipped: [], borrows: from.clone };
    const stopped = await whyStopped(plan, () => BareCopy.use(copyPlan, (copy) => read(new Objects(copy, from))));
    if (reader.isExpected) unread.stopped ??= stopped;
    else if (!plan.skip) unread.unlisted ??= stopped;
  }
  ledger.unread = Object.values(unread).some(Boolean) ? defined(unread) : undefined;
}

function eligibleIn({ ledger, config }: RepositoryData): Landed[] {
  const vouchedFor = vouchedForIn(config);
  const rows = [...ledger.rows.values()].filter((row) => isTrusted(config, row) || vouchedFor.has(row.number));
  // A commit that landed a closed pull request is listed as a push too.
  const landings = new Set(rows.filter(({ landedByBot }) => landedByBot).flatMap(landedBy));
  const pushes = ledger.pushes.filter(({ unchecked, commit }) => !unchecked && !landings.has(shortId(commit)));
  return [...rows, ...pushes]
    .filter(({ automation }) => (automation ?? "automation") === "automation")
    .sort(ascending((change) => change.at + (isRow(change) ? String(change.number).padStart(10, "0") : change.commit)));
}
