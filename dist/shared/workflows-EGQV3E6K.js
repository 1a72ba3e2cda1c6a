import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  failIfIncomplete,
  grid,
  warnOfGaps
} from "./chunk-LPNQL6XD.js";
import "./chunk-E473PWE6.js";
import {
  loadToRead
} from "./chunk-DN2PIPZJ.js";
import "./chunk-XYHLJTT7.js";
import {
  measure
} from "./chunk-E5Q6WA6Y.js";
import "./chunk-FYI24IFM.js";
import "./chunk-DQW3K3RT.js";
import "./chunk-2AUVSAE2.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-S4YT4QDK.js";
import "./chunk-VSFKXGF3.js";
import "./chunk-U6JJCYDA.js";
import "./chunk-HVVOCZIL.js";
import "./chunk-DBMUEZTA.js";
import {
  terminalTable,
  wrapped
} from "./chunk-MRY3RLOL.js";
import "./chunk-K65K3GF5.js";
import "./chunk-5PS65RHU.js";
import "./chunk-LVZDREQS.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-YQ3FLGQE.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-TXU3RZMX.js";
import "./chunk-H4OCKUB3.js";
import "./chunk-PXIKFWI6.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-QFKGTTYL.js";
import "./chunk-BCLX4BWJ.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-WXDX7KJC.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-APO2M4UV.js";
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
