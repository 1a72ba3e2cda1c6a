import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-DQLSO65A.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-F2DV5JFG.js";
import {
  loadToRead
} from "./chunk-NSPR56F7.js";
import "./chunk-JE4TAZR2.js";
import "./chunk-6BLKREDU.js";
import {
  measure
} from "./chunk-PB2ELYLY.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-Z7ECOF6E.js";
import "./chunk-YZUIXNMC.js";
import "./chunk-2HBUZ33M.js";
import "./chunk-FMKQVBE6.js";
import "./chunk-XHL4ZAS3.js";
import "./chunk-Q6JW3CWP.js";
import {
  terminalTable,
  wrapped
} from "./chunk-ZKWOM35J.js";
import "./chunk-WBOINHDU.js";
import "./chunk-O3EP3XMF.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-B63SRQLW.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-M3PL26K4.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-GMW647Q7.js";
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
