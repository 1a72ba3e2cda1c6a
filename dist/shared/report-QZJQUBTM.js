import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-RVIDFCYJ.js";
import "./chunk-3PEA43ZQ.js";
import "./chunk-EUPYN6MU.js";
import "./chunk-B3NCAMNP.js";
import "./chunk-7JMQEUGU.js";
import {
  Loader,
  allFinished,
  loadClone,
  readGitOfGitHub
} from "./chunk-V2SZDBFY.js";
import "./chunk-42FITO3A.js";
import "./chunk-ISXOJNUW.js";
import "./chunk-6REUBBJS.js";
import "./chunk-RGNBJYQN.js";
import "./chunk-R6PADGD6.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-WHKGHH2A.js";
import "./chunk-G54DT4TC.js";
import "./chunk-AZRHVY5W.js";
import "./chunk-IFACGZ45.js";
import {
  GitHubAccess,
  GitHubClient
} from "./chunk-CHUGLM5N.js";
import "./chunk-IH5MIIAW.js";
import "./chunk-ZKWOM35J.js";
import "./chunk-WBOINHDU.js";
import "./chunk-VSIQX5N7.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-D7LDMBFD.js";
import "./chunk-B63SRQLW.js";
import "./chunk-QP3Y5T2N.js";
import {
  keepHeapSmall
} from "./chunk-QUD5NYO3.js";
import "./chunk-KO5UVIYQ.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-NZCF5T3H.js";
import {
  noSpending
} from "./chunk-26FNSDNR.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-UMEJXRB2.js";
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
  const { scanRuns } = await import("./scan-runs-NS4TBYXY.js");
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
