import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-5CYL3RQD.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-QOQYH7QG.js";
import {
  loadToRead
} from "./chunk-76JJAS7I.js";
import "./chunk-UGUXOYJP.js";
import "./chunk-VPTMXP73.js";
import {
  measure
} from "./chunk-YTOO3H47.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-3IWXBDME.js";
import "./chunk-SKLS3IL4.js";
import "./chunk-NJC4V6KT.js";
import "./chunk-HKI5OIUX.js";
import "./chunk-LDKWTANP.js";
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
import "./chunk-S7POQE7Y.js";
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
