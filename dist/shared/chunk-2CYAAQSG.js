import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  terminalTable,
  wrapped
} from "./chunk-ALFISJZN.js";
import {
  describeFailure
} from "./chunk-UFOFCSMO.js";
import {
  decide,
  hasLimit,
  rateOutputs,
  warnOfGaps
} from "./chunk-7O45TGHT.js";
import {
  EXIT
} from "./chunk-B63SRQLW.js";
import {
  BranchStore,
  CLONE_LIMITS,
  LedgerChanged,
  NO_AGENTS,
  NO_COSTS,
  QUALITY,
  RENDERED_FILES,
  REPORT_FILE,
  SPEND,
  coverageSentence,
  formatLedger,
  grid,
  link,
  measure,
  newsIn,
  paragraph,
  renderFiles,
  renderReport,
  repositoryFolder,
  totalRow
} from "./chunk-C6QCDRC4.js";
import {
  dateOf
} from "./chunk-RL7CFISD.js";
import {
  present
} from "./chunk-RYT6FYV3.js";
import {
  configSchema
} from "./chunk-BZHPVJSR.js";
import {
  external_exports
} from "./chunk-323M5II5.js";
import {
  Interrupted,
  SIGNATURE,
  UserError
} from "./chunk-4LKPBSUP.js";

// src/run/changes.ts
import { posix } from "node:path";
var POLICY_FILE = "policy.json";
var policySchema = external_exports.object({ config: configSchema, shared: configSchema.optional() });
function parsePolicy(text, where) {
  try {
    return policySchema.parse(JSON.parse(text ?? ""));
  } catch {
    throw new UserError(`${where} is missing or damaged. Upload the whole folder that report wrote.`);
  }
}
function policyOf({ agents = {}, prices: _prices, branches: _branches, ...policy }) {
  return {
    ...policy,
    agents: Object.fromEntries(Object.entries(agents).map(([name, { aliases }]) => [name, { aliases }]))
  };
}
function changesFor(gathered, measured, store, isFolder) {
  const { books, isRollUp, shared } = gathered;
  const changes = /* @__PURE__ */ new Map();
  const put = (folder, files) => {
    for (const [name, text] of files) changes.set(posix.join(folder, name), text);
  };
  const reports = isRollUp ? measured.each() : [measured.pooled];
  for (const [index, { ledger, config, stored, parkedPaths }] of books.entries()) {
    const folder = isRollUp ? repositoryFolder(ledger.repository) : "";
    const files = formatLedger(ledger);
    const earlier = stored?.store === store ? stored : void 0;
    const hasMoved = earlier !== void 0 && earlier.folder !== folder;
    if (!earlier || hasMoved || earlier.news !== newsIn(files.values())) {
      const obsolete = hasMoved && isFolder ? [] : [...earlier?.files ?? [], ...hasMoved ? RENDERED_FILES : []];
      put(
        earlier?.folder ?? "",
        obsolete.map((name) => [name, null])
      );
      put(folder, files);
    }
    const report = reports[index];
    if (report) put(folder, renderFiles(report, false));
    if (isFolder) {
      const policy = { generator: SIGNATURE, config: policyOf(config), shared: shared && policyOf(shared) };
      put(folder, [[POLICY_FILE, `${JSON.stringify(policy)}
`]]);
    } else
      put(
        "",
        parkedPaths.map((path) => [path, null])
      );
  }
  if (isRollUp) put("", renderFiles(measured.pooled, true));
  return changes;
}

// src/render/terminal.ts
function terminalReport(measured, width, isRollUp) {
  const { summary } = measured;
  const agents = [...summary.agents, ...totalRow(summary)];
  const say = (text) => wrapped(text, width);
  const rotting = summary.workflows.filter((workflow) => workflow.rotting);
  return present([
    !summary.complete && say("Incomplete scan (complete: false). Do not decide anything on these figures yet."),
    say(`${isRollUp ? "" : `${summary.repositories[0]?.name}. `}${coverageSentence(measured)}`),
    isRollUp && agents.length > 0 && terminalTable(grid("agent", SPEND, agents), width),
    terminalTable(grid("agent", QUALITY, [...agents, summary.baseline]), width),
    ...rotting.map(
      ({ name, merged, reverted }) => say(`The workflow ${name} is rotting: ${reverted} of its ${merged} merges were reverted.`)
    ),
    summary.source === "clone" && say(CLONE_LIMITS),
    summary.complete && summary.agents.length === 0 && say(NO_AGENTS),
    summary.agents.length > 0 && summary.total.recorded === null && say(NO_COSTS)
  ]).join("\n\n");
}

// src/run/publish-report.ts
function outFolder({ out }, { surface }) {
  return out ?? (surface === "cli" ? "agent-outcomes-report" : void 0);
}
async function publishReport(gathered, store, options, context, mayStartOver = false) {
  const measured = measure(gathered);
  const { pooled } = measured;
  const { summary } = pooled;
  const isBranch = store instanceof BranchStore;
  let where = options["dry-run"] ? "Dry run: nothing was written." : "Nothing was read, so nothing was written.";
  let url;
  let writeFailure;
  if (store && !options["dry-run"] && (gathered.books.length > 0 || gathered.isRollUp && !isBranch)) {
    try {
      const changed = await store.write(
        changesFor(gathered, measured, store, !isBranch),
        `Update agent outcomes for ${dateOf(gathered.window.today)}`
      );
      url = isBranch ? store.url(REPORT_FILE) : void 0;
      where = `${changed ? "Report" : "Nothing new. Report"}: ${url ?? store.describe(REPORT_FILE)}`;
    } catch (error) {
      if (error instanceof LedgerChanged && mayStartOver || !(error instanceof UserError || error instanceof Interrupted))
        throw error;
      writeFailure = describeFailure(error);
      where = "";
    }
  }
  warnOfGaps(pooled, context);
  const decision = hasLimit(options) ? decide(pooled, options, context) : void 0;
  const preface = present([decision?.block, url !== void 0 && paragraph(link("The full report, with charts", url))]);
  const messages = present([decision?.failure?.message, writeFailure]);
  return {
    text: [terminalReport(pooled, context.width, gathered.isRollUp), decision?.text, where].filter(Boolean).join("\n\n"),
    json: summary,
    outputs: {
      ...rateOutputs(summary.complete ? summary.total : void 0),
      complete: String(summary.complete),
      "report-url": url,
      verdict: decision?.verdict
    },
    jobSummary: context.surface === "action" ? renderReport(pooled, { isRollUp: gathered.isRollUp, preface }) : void 0,
    failure: messages.length > 0 ? { exitCode: decision?.failure?.exitCode ?? EXIT.couldNotRun, message: messages.join("\n") } : void 0
  };
}

export {
  POLICY_FILE,
  parsePolicy,
  outFolder,
  publishReport
};
