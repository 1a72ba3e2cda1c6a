import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-WDBHAAIO.js";
import "./chunk-OWXYKFV3.js";
import "./chunk-NM4HN4TK.js";
import "./chunk-DDHNPPZO.js";
import "./chunk-7QIOEWXM.js";
import "./chunk-B2IGCUFQ.js";
import "./chunk-NSX2DUI3.js";
import "./chunk-4XGF4ZEQ.js";
import "./chunk-ZXLVQMTD.js";
import "./chunk-JBC3MWSG.js";
import "./chunk-R6PADGD6.js";
import "./chunk-F7GJOI7W.js";
import {
  Loader,
  linesFromGitHub,
  loadClone
} from "./chunk-D252CYNX.js";
import "./chunk-F7KWDKHC.js";
import "./chunk-KYFLA3PL.js";
import "./chunk-ICEG6ETI.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-AYFYIOLF.js";
import "./chunk-EYO4JP2W.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-LLUATOMD.js";
import {
  DamagedLedger,
  GitHubAccess,
  GitHubClient,
  inTheWay
} from "./chunk-47VURJYO.js";
import "./chunk-HGQ2ZV6A.js";
import "./chunk-WBOINHDU.js";
import "./chunk-GV6ZI5QI.js";
import "./chunk-ZXAUTXS2.js";
import "./chunk-QATHBLFB.js";
import "./chunk-B63SRQLW.js";
import {
  keepHeapSmall
} from "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-UZQSO4YF.js";
import {
  noSpending
} from "./chunk-U34J7ST5.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OWXUA4TX.js";
import "./chunk-RXWPWVC3.js";
import {
  isSameRepository
} from "./chunk-5PSXJDA7.js";
import "./chunk-NHZ4G7NK.js";
import "./chunk-JAI3RQX7.js";

// src/load/runs.ts
async function readRuns({ repositories, window }, { client }, options, { env, progress, warn }) {
  const { scanRuns } = await import("./scan-runs-NVI4ZNKK.js");
  const token = options["copilot-token"] ?? env.COPILOT_TASKS_TOKEN?.trim();
  const copilot = token ? new GitHubClient(token, client.hosts, client.deadline) : void 0;
  for (const data of repositories) {
    const { ledger } = data;
    data.spending = { ...data.spending ?? noSpending(), rollUp: void 0 };
    if (ledger.scan.stopped) continue;
    await scanRuns(data.spending, { client, copilot, ledger, window, progress });
    if (data.spending.reading["copilot-task"]?.refused) {
      warn(
        `GitHub refused copilot-token for the tasks of ${ledger.repository}, so their costs were not read. It must be a user's fine-grained token with "Agent tasks: read" there.`
      );
    }
  }
}

// src/commands/report/report.ts
async function run(options, context) {
  const folder = outFolder(options, context);
  if (options.git) {
    const loaded = await loadClone(options.git, options, context);
    if (folder && !options["dry-run"]) await checkReplaceable(folder, loaded.repositories[0]?.ledger, options);
    return publishReport(loaded, folder, options, context);
  }
  keepHeapSmall();
  const commits = !folder && mayCommit(options);
  const startedAt = Date.now();
  return (await GitHubAccess.open(options, context)).update(async (access, isLastAttempt) => {
    const purpose = { commits, folder, writesFolder: !options["dry-run"] };
    const loaded = await new Loader(access, options, context, purpose).load();
    await linesFromGitHub(loaded, options, context, startedAt);
    await readRuns(loaded, access, options, context);
    const files = folder ?? (commits && loaded.repositories.length > 0 ? await access.files() : void 0);
    return publishReport(loaded, files, options, context, !isLastAttempt);
  });
}
async function checkReplaceable(folder, ledger, { rebuild }) {
  const stored = await folder.ledgerIn("").catch((error) => {
    if (!(rebuild && error instanceof DamagedLedger)) throw error;
  });
  if (!stored || !ledger || rebuild) return;
  const { repository, source } = stored.ledger;
  if (source === "github") throw inTheWay(folder.store, `${repository}, read from GitHub`);
  if (!isSameRepository(stored.ledger, ledger)) throw inTheWay(folder.store, repository);
}
export {
  run
};
