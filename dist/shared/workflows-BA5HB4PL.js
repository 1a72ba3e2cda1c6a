import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-DYH6PNJR.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-HFHRFLCW.js";
import {
  loadToRead
} from "./chunk-C2P3QX7E.js";
import "./chunk-DYE3RISN.js";
import "./chunk-5UYJFDTO.js";
import {
  measure
} from "./chunk-AUT2EETC.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-JWWOE4LL.js";
import "./chunk-QNDOHIGA.js";
import "./chunk-WO4HIPPS.js";
import "./chunk-T2BBBCTX.js";
import "./chunk-7YZJYS5X.js";
import "./chunk-HV767O2S.js";
import {
  terminalTable,
  wrapped
} from "./chunk-ZKWOM35J.js";
import "./chunk-WBOINHDU.js";
import "./chunk-7JFJUYOP.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-B63SRQLW.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UHJGOARL.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-APNIG6ZS.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-VYCPN7TZ.js";
import "./chunk-RLD7O4ZB.js";
import "./chunk-MK7ZUY22.js";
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
