import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  failIfIncomplete,
  grid,
  warnOfGaps
} from "./chunk-SDMBHO56.js";
import "./chunk-UEZVQDMI.js";
import {
  loadToRead
} from "./chunk-2TTMZTV4.js";
import "./chunk-7RBMD7JJ.js";
import {
  measure
} from "./chunk-IIGJO3ZG.js";
import "./chunk-N2OYYZMS.js";
import "./chunk-7NWAHWY6.js";
import "./chunk-2DMAYKBU.js";
import "./chunk-LQFR46OV.js";
import "./chunk-DQW3K3RT.js";
import "./chunk-BEILHBIR.js";
import "./chunk-35N63Z4Y.js";
import "./chunk-47Z4RGQT.js";
import {
  terminalTable,
  wrapped
} from "./chunk-OV7C7SUB.js";
import "./chunk-FNNZGZKL.js";
import "./chunk-IS2GVX6C.js";
import "./chunk-VNPUIHI3.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-VARMPOWI.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-3LZFPCVK.js";
import "./chunk-DKNGYLQC.js";
import "./chunk-WSSTPLDU.js";
import "./chunk-LKONKTPW.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-5SLZ7ZDM.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-WH2T2HV2.js";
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

// src/commands/workflows.ts
var NONE = "No pull request in the window names a workflow. A stamp step records it, as does a workflow: label beside an agent.";
async function run(options, context) {
  const { pooled } = measure(await loadToRead(options, context));
  warnOfGaps(pooled, context, { showsLines: false });
  const { workflows } = pooled.summary;
  return {
    text: workflows.length > 0 ? terminalTable(grid("workflow", HEALTH, workflows), context.width, 3) : wrapped(NONE, context.width),
    json: workflows,
    failure: failIfIncomplete(pooled)
  };
}
export {
  run
};
