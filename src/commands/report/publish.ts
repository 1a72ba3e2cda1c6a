import { type Context, describeFailure, EXIT, type Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import type { Loaded } from "../../load/loaded.js";
import { hasLimit } from "../../measure/gate/limits.js";
import { measure } from "../../measure/summary.js";
import { DEFAULT_OUT, PAGE_FILE, REPORT_FILE } from "../../model/files.js";
import { reportMessage } from "../../model/product.js";
import { link, paragraph } from "../../render/document.js";
import { renderReport } from "../../render/report/report.js";
import { subjectOf } from "../../render/report/subject.js";
import { terminalReport } from "../../render/terminal.js";
import { BranchStore } from "../../store/branch.js";
import { FolderStore } from "../../store/folder.js";
import { RepositoryFiles } from "../../store/repository-files.js";
import { isOurs, LedgerChanged, type Store } from "../../store/store.js";
import { present } from "../../util/collections.js";
import { Interrupted, UserError } from "../../util/errors.js";
import { decide } from "../decision.js";
import { rateOutputs, warnOfGaps } from "../results.js";
import { addCloneFiles, changesFor, keepForCombine } from "./files.js";

/** GitHub shows only ten warnings for a step, so alerts come after the warnings about the scan. */
const MOST_ALERTS = 10;

/** The folder to write to. The Action commits unless it is given one. */
export function outFolder({ out }: Options, { surface }: Context): RepositoryFiles | undefined {
  const folder = out ?? (surface === "cli" ? DEFAULT_OUT : undefined);
  return folder === undefined ? undefined : new RepositoryFiles(new FolderStore(folder));
}

/** A report on a past window must never replace the nightly one. */
export function mayCommit({ until }: Options): boolean {
  return until === undefined;
}

/**
 * Measures, writes and judges. A failed write still gives a verdict, and a failing verdict still writes the report.
 * With `mayStartOver`, `LedgerChanged` is rethrown so that the caller can read the ledger again.
 */
export async function publishReport(
  loaded: Loaded,
  files: RepositoryFiles | undefined,
  options: Options,
  context: Context,
  mayStartOver = false,
): Promise<Result> {
  const measured = measure(loaded);
  const { pooled } = measured;
  const { summary } = pooled;
  const store = files?.store;
  const isBranch = store instanceof BranchStore;

  let where = options["dry-run"] ? "Dry run: nothing was written." : "Nothing was read, so nothing was written.";
  if (!store && !mayCommit(options)) where = "A report with until is not committed. Set out to keep its files.";
  let url: string | undefined;
  let writeFailure: string | undefined;
  // An empty roll-up must not replace a good report on the branch. In a folder, it tells `combine` what failed.
  if (files && store && !options["dry-run"] && (loaded.repositories.length > 0 || (loaded.isRollUp && !isBranch))) {
    try {
      const withPage = await wantsPage(loaded, store, context);
      const changes = changesFor(loaded, measured, store, !isBranch, withPage);
      if (!isBranch) await keepForCombine(loaded, files, changes);
      if (options.git) await addCloneFiles(loaded, files, changes);
      const changed = await files.commit(
        changes,
        reportMessage(loaded.window.today),
        loaded.repositories.map(({ ledger }) => ledger),
      );
      url = isBranch ? store.url(REPORT_FILE) : undefined;
      where = `${changed ? "Report" : "Nothing new. Report"}: ${url ?? store.describe(REPORT_FILE)}`;
      if (withPage && !isBranch) where += `\nAs a page: ${store.describe(PAGE_FILE)}`;
    } catch (error) {
      if (error instanceof LedgerChanged && mayStartOver) throw error;
      if (!(error instanceof UserError || error instanceof Interrupted)) throw error;
      writeFailure = describeFailure(error);
      where = "";
    }
  }

  warnOfGaps(pooled, context);
  if (context.surface === "action")
    for (const { sentence } of summary.alerts.slice(0, MOST_ALERTS)) context.warn(sentence);
  const decision = hasLimit(options) ? decide(pooled, options, context) : undefined;
  const preface = present([decision?.block, url !== undefined && paragraph(link("The full report, with charts", url))]);
  const messages = present([decision?.failure?.message, writeFailure]);
  return {
    text: [terminalReport(pooled, context.width, loaded.isRollUp), decision?.text, where].filter(Boolean).join("\n\n"),
    json: summary,
    outputs: {
      ...rateOutputs(summary.complete ? summary.total : undefined),
      complete: String(summary.complete),
      alerts: String(summary.alerts.length),
      "report-url": url,
      verdict: decision?.verdict,
    },
    jobSummary:
      context.surface === "action" ? renderReport(subjectOf(pooled, loaded.isRollUp), { preface }) : undefined,
    failure:
      messages.length > 0
        ? { exitCode: decision?.failure?.exitCode ?? EXIT.couldNotRun, message: messages.join("\n") }
        : undefined,
  };
}

/**
 * Whether this run writes the page. A branch gets it where the configuration asks. A folder gets it unasked, so
 * someone else's page there is left alone and fails nothing.
 */
async function wantsPage(loaded: Loaded, store: Store, context: Context): Promise<boolean> {
  if (!(store instanceof FolderStore))
    return (loaded.isRollUp ? loaded.shared : loaded.repositories[0]?.config)?.html === true;
  const existing = (await store.read([PAGE_FILE])).get(PAGE_FILE);
  if (!existing || isOurs(PAGE_FILE, existing)) return true;
  context.warn(
    `${store.describe(PAGE_FILE)} was not written by this product, so it is left alone. To get the report as a page, set out to a folder of its own.`,
  );
  return false;
}
