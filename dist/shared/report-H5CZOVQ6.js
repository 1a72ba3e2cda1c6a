import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-RZJG3FC2.js";
import "./chunk-J6Z3TFWE.js";
import "./chunk-7RP4QWYB.js";
import "./chunk-PDBZA7BZ.js";
import "./chunk-V6SX52YB.js";
import {
  Loader,
  allFinished,
  loadClone,
  readGitOfGitHub
} from "./chunk-QCAPZDMC.js";
import "./chunk-K76FJ3UA.js";
import "./chunk-JEPS4OUY.js";
import "./chunk-W2Y7AKKC.js";
import "./chunk-JIE23ZRO.js";
import "./chunk-R6PADGD6.js";
import "./chunk-DQW3K3RT.js";
import "./chunk-ORDKY3QC.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-K77HR3XV.js";
import "./chunk-AHXJG36P.js";
import "./chunk-UDHQOZAS.js";
import "./chunk-XXGV7JF2.js";
import {
  GitHubAccess,
  GitHubClient
} from "./chunk-FM3OQRNA.js";
import "./chunk-MRY3RLOL.js";
import "./chunk-4CIONMSD.js";
import "./chunk-5PS65RHU.js";
import "./chunk-VOES3RCI.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-5O4MWYGJ.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-D7LDMBFD.js";
import "./chunk-XUH6IN2L.js";
import "./chunk-QP3Y5T2N.js";
import {
  keepHeapSmall
} from "./chunk-VOS736IA.js";
import "./chunk-U4S7JA4K.js";
import "./chunk-UMPXG5PE.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-HCZML5QD.js";
import "./chunk-7FV3SOHZ.js";
import "./chunk-6WFESG6M.js";
import "./chunk-53GGTIDC.js";
import "./chunk-G4AHFRAQ.js";
import {
  noSpending
} from "./chunk-XLHS5WWT.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-C6XHCI4W.js";
import "./chunk-4JITS4AO.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-VYCPN7TZ.js";
import "./chunk-RLD7O4ZB.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-MK7ZUY22.js";
import "./chunk-64FP3AZF.js";
import "./chunk-PWATMPGN.js";

// src/load/runs.ts
async function readRuns({ repositories, window }, { client }, options, { env, progress, warn }) {
  const { scanRuns } = await import("./scan-runs-45KH2SVM.js");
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
    const loaded = await loadClone(options.git, options, context, { folder, writesFolder: !options["dry-run"] });
    return publishReport(loaded, folder, options, context);
  }
  keepHeapSmall();
  const commits = !folder && mayCommit(options);
  const startedAt = Date.now();
  return (await GitHubAccess.open(options, context)).update(async (access, isLastAttempt) => {
    const purpose = { commits, folder, writesFolder: !options["dry-run"] };
    const loaded = await new Loader(access, options, context, purpose).load();
    await allFinished([
      readGitOfGitHub(loaded, access, options, context, startedAt),
      readRuns(loaded, access, options, context)
    ]);
    const files = folder ?? (commits && loaded.repositories.length > 0 ? await access.files() : void 0);
    return publishReport(loaded, files, options, context, !isLastAttempt);
  });
}
export {
  run
};
