import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-VW76HV74.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-TDXHGWBS.js";
import {
  loadToRead
} from "./chunk-OXILNZVL.js";
import "./chunk-5TYGO2J3.js";
import "./chunk-IQV6W2JB.js";
import {
  measure
} from "./chunk-CXPMFQ4M.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-QZ52K3KD.js";
import "./chunk-WZMKLTSK.js";
import "./chunk-HFEOMERD.js";
import "./chunk-DY74GX64.js";
import "./chunk-VX3NJI6C.js";
import "./chunk-CH7NZCQZ.js";
import {
  terminalTable,
  wrapped
} from "./chunk-ZKWOM35J.js";
import "./chunk-WBOINHDU.js";
import "./chunk-TAJRTHFY.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-B63SRQLW.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-DLRM5NOM.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-ZG3ITKVX.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-YRQOZWMJ.js";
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
