import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-OLH3SXGV.js";
import "./chunk-67PJ7PRQ.js";
import "./chunk-LPNQL6XD.js";
import "./chunk-E473PWE6.js";
import "./chunk-ALY4UVTS.js";
import {
  Loader,
  allFinished,
  loadClone,
  readGitOfGitHub
} from "./chunk-DN2PIPZJ.js";
import "./chunk-XYHLJTT7.js";
import "./chunk-6FF4TZWU.js";
import "./chunk-E5Q6WA6Y.js";
import "./chunk-FYI24IFM.js";
import "./chunk-R6PADGD6.js";
import "./chunk-DQW3K3RT.js";
import "./chunk-2AUVSAE2.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-S4YT4QDK.js";
import "./chunk-VSFKXGF3.js";
import "./chunk-U6JJCYDA.js";
import "./chunk-HVVOCZIL.js";
import {
  GitHubAccess,
  GitHubClient
} from "./chunk-DBMUEZTA.js";
import "./chunk-MRY3RLOL.js";
import "./chunk-K65K3GF5.js";
import "./chunk-5PS65RHU.js";
import "./chunk-LVZDREQS.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-YQ3FLGQE.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-MW4UINLG.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-QP3Y5T2N.js";
import {
  keepHeapSmall
} from "./chunk-TXU3RZMX.js";
import "./chunk-H4OCKUB3.js";
import "./chunk-PXIKFWI6.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-QFKGTTYL.js";
import "./chunk-BCLX4BWJ.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-WXDX7KJC.js";
import "./chunk-G4AHFRAQ.js";
import {
  noSpending
} from "./chunk-APO2M4UV.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-JAQ3C23H.js";
import "./chunk-BJ2U34HS.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-QRIUBOET.js";
import "./chunk-AVMLCNGB.js";
import "./chunk-G55PF5ON.js";
import "./chunk-64FP3AZF.js";
import "./chunk-PWATMPGN.js";

// src/load/runs.ts
async function readRuns({ repositories, window }, { client }, options, { env, progress, warn }) {
  const { scanRuns } = await import("./scan-runs-W6SXPDV3.js");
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
