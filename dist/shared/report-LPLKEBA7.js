import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-HISCWNI4.js";
import "./chunk-QAMEXMP5.js";
import "./chunk-SDMBHO56.js";
import "./chunk-UEZVQDMI.js";
import "./chunk-ABEGL3UU.js";
import {
  Loader,
  allFinished,
  loadClone,
  readGitOfGitHub
} from "./chunk-2TTMZTV4.js";
import "./chunk-7RBMD7JJ.js";
import "./chunk-GBWJWLN7.js";
import "./chunk-IIGJO3ZG.js";
import "./chunk-R6PADGD6.js";
import "./chunk-N2OYYZMS.js";
import "./chunk-7NWAHWY6.js";
import "./chunk-2DMAYKBU.js";
import "./chunk-LQFR46OV.js";
import "./chunk-DQW3K3RT.js";
import "./chunk-BEILHBIR.js";
import "./chunk-35N63Z4Y.js";
import {
  GitHubAccess,
  GitHubClient
} from "./chunk-47Z4RGQT.js";
import "./chunk-OV7C7SUB.js";
import "./chunk-FNNZGZKL.js";
import "./chunk-IS2GVX6C.js";
import "./chunk-VNPUIHI3.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-VARMPOWI.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-D7MCBCRZ.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-3LZFPCVK.js";
import {
  keepHeapSmall
} from "./chunk-DKNGYLQC.js";
import "./chunk-WSSTPLDU.js";
import "./chunk-LKONKTPW.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-5SLZ7ZDM.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import {
  noSpending
} from "./chunk-WH2T2HV2.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-7KKQ24RU.js";
import "./chunk-GHJENKY7.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import "./chunk-G55PF5ON.js";
import "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/load/runs.ts
async function readRuns({ repositories, window }, { client }, options, { env, progress, warn }) {
  const { scanRuns } = await import("./scan-runs-ADTDQ6KY.js");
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
