import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-6PVX6MQH.js";
import "./chunk-SPRB3RGU.js";
import "./chunk-VJ7KDEFX.js";
import "./chunk-S7XYBZ3O.js";
import "./chunk-MRBIB6Q6.js";
import "./chunk-ZDVRJJVX.js";
import "./chunk-56AWZ6EU.js";
import "./chunk-OT65ZVDW.js";
import "./chunk-3KKMRAET.js";
import "./chunk-ZLY6OD5W.js";
import "./chunk-ZELIETFP.js";
import "./chunk-R6PADGD6.js";
import "./chunk-F7GJOI7W.js";
import {
  Loader,
  linesFromGitHub,
  loadClone
} from "./chunk-STLUTTN6.js";
import "./chunk-GK4TOIX5.js";
import "./chunk-T6CO5O4T.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-CZWWAUVE.js";
import "./chunk-QWQYO53J.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-3Z5JQ7A5.js";
import {
  DamagedLedger,
  GitHubAccess,
  GitHubClient,
  inTheWay
} from "./chunk-Q4YM4CHO.js";
import "./chunk-CGZBJOKX.js";
import "./chunk-WBOINHDU.js";
import "./chunk-YF3FAVNC.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import {
  keepHeapSmall
} from "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-AZNIRG2T.js";
import {
  noSpending
} from "./chunk-VZDZZVT5.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-PJDOABHS.js";
import "./chunk-RXWPWVC3.js";
import {
  isSameRepository
} from "./chunk-DGGRIFYC.js";
import "./chunk-LOSRAS34.js";
import "./chunk-XWM22EZF.js";
import "./chunk-XSDNJ572.js";
import "./chunk-RU7QXEW3.js";

// src/load/runs.ts
async function readRuns({ repositories, window }, { client }, options, { env, progress, warn }) {
  const { scanRuns } = await import("./scan-runs-S3HELE7A.js");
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
