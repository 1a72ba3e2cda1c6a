import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  failIfIncomplete,
  grid,
  warnOfGaps
} from "./chunk-PNV5KVC5.js";
import "./chunk-XU5STBZY.js";
import {
  loadToRead
} from "./chunk-K4WBB44U.js";
import "./chunk-L37NEXIE.js";
import {
  measure
} from "./chunk-TLOK5WEF.js";
import "./chunk-N2OYYZMS.js";
import "./chunk-AKU57XOT.js";
import "./chunk-2QAESLWU.js";
import "./chunk-PR5BS6M3.js";
import "./chunk-DQW3K3RT.js";
import "./chunk-4EBFZ46D.js";
import "./chunk-QRHT7VBI.js";
import "./chunk-LF4PMUEP.js";
import {
  terminalTable,
  wrapped
} from "./chunk-OV7C7SUB.js";
import "./chunk-FNNZGZKL.js";
import "./chunk-IS2GVX6C.js";
import "./chunk-TF7ISVGS.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-TPUYZRVF.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-3LZFPCVK.js";
import "./chunk-DKNGYLQC.js";
import "./chunk-DV24HRTT.js";
import "./chunk-J236FI7G.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-NRRDN72E.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-BBMHZTDI.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-GLWA5JTY.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-LQQIIBIW.js";
import "./chunk-GHJENKY7.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-VZZNJ7OV.js";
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
