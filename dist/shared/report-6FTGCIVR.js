import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-D52NW6RG.js";
import "./chunk-LUEZGCT7.js";
import "./chunk-K2WMJZ65.js";
import "./chunk-FYFSDRVI.js";
import "./chunk-M3SNV2TE.js";
import "./chunk-QVRVOZYU.js";
import "./chunk-56AWZ6EU.js";
import "./chunk-KE5LPM4I.js";
import "./chunk-FHEFJHJK.js";
import "./chunk-ZLY6OD5W.js";
import "./chunk-CX76UMVU.js";
import "./chunk-R6PADGD6.js";
import "./chunk-F7GJOI7W.js";
import {
  Loader,
  linesFromGitHub,
  loadClone
} from "./chunk-BDAQZF4U.js";
import "./chunk-U3QE3AXC.js";
import "./chunk-34TYZMKF.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-ERQMBUQS.js";
import "./chunk-5GDEBZCP.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-FV73SSJL.js";
import {
  DamagedLedger,
  GitHubAccess,
  GitHubClient,
  inTheWay
} from "./chunk-OVDSAQ5S.js";
import "./chunk-VBI7NWNA.js";
import "./chunk-WBOINHDU.js";
import "./chunk-2ELTRP6K.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import {
  keepHeapSmall
} from "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-CRFOBH7V.js";
import {
  noSpending
} from "./chunk-CJG7RRFS.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OWXUA4TX.js";
import "./chunk-RXWPWVC3.js";
import {
  isSameRepository
} from "./chunk-YZBF5XUL.js";
import "./chunk-OKCVFTDY.js";
import "./chunk-XWM22EZF.js";
import "./chunk-XSDNJ572.js";
import "./chunk-RU7QXEW3.js";

// src/load/runs.ts
async function readRuns({ repositories, window }, { client }, options, { env, progress, warn }) {
  const { scanRuns } = await import("./scan-runs-EZ5I22P4.js");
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
