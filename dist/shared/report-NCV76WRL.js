import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-NHRS4772.js";
import "./chunk-5QSVWJBD.js";
import "./chunk-LO2J4BHE.js";
import "./chunk-TYBKHACS.js";
import "./chunk-FY7J2B2N.js";
import "./chunk-LZZEII5X.js";
import "./chunk-SBLAGB25.js";
import "./chunk-QOZGMHAR.js";
import "./chunk-INZUBCMV.js";
import "./chunk-S5NF6Q3M.js";
import "./chunk-R6PADGD6.js";
import "./chunk-F7GJOI7W.js";
import {
  Loader,
  allFinished,
  linesFromGitHub,
  loadClone
} from "./chunk-HAUY2SVE.js";
import "./chunk-HNP5NCVD.js";
import "./chunk-7VLP63FZ.js";
import "./chunk-2IIPYA2V.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-WCFOL3DT.js";
import "./chunk-PSFLGNLH.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-DOKCT2A5.js";
import {
  DamagedLedger,
  GitHubAccess,
  GitHubClient,
  inTheWay
} from "./chunk-SME7ROOY.js";
import "./chunk-2EDPYIER.js";
import "./chunk-WBOINHDU.js";
import "./chunk-R4RDJDIF.js";
import "./chunk-ZGIW2HJ3.js";
import "./chunk-NSC7K5C5.js";
import "./chunk-B63SRQLW.js";
import {
  keepHeapSmall
} from "./chunk-FIZX2B7G.js";
import "./chunk-RXLXTLRN.js";
import {
  noSpending
} from "./chunk-WAKKRA7O.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-D6ZYFOT2.js";
import "./chunk-RXWPWVC3.js";
import {
  isSameRepository
} from "./chunk-5PSXJDA7.js";
import "./chunk-W5FGROEX.js";
import "./chunk-IT5CBDC4.js";

// src/load/runs.ts
async function readRuns({ repositories, window }, { client }, options, { env, progress, warn }) {
  const { scanRuns } = await import("./scan-runs-6KFWADYV.js");
  const token = options["copilot-token"] ?? env.COPILOT_TASKS_TOKEN?.trim();
  const copilot = token ? new GitHubClient(token, client.hosts, client.deadline) : void 0;
  for (const data of repositories) {
    const { ledger } = data;
    data.spending = { ...data.spending ?? noSpending(), rollUp: void 0 };
    if (ledger.scan.stopped) continue;
    await scanRuns(data.spending, { client, copilot, ledger, window, progress, rebuild: options.rebuild });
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
    await allFinished([
      linesFromGitHub(loaded, options, context, startedAt),
      readRuns(loaded, access, options, context)
    ]);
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
