import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  gatherToRead
} from "./chunk-47RVMWL2.js";
import "./chunk-WAXUBLDE.js";
import "./chunk-ZWHGONGC.js";
import {
  terminalTable,
  wrapped
} from "./chunk-ALFISJZN.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-7O45TGHT.js";
import "./chunk-B63SRQLW.js";
import "./chunk-BLWAR5BA.js";
import {
  HEALTH,
  grid,
  measure
} from "./chunk-C6QCDRC4.js";
import "./chunk-RL7CFISD.js";
import "./chunk-E5ZSPKOT.js";
import "./chunk-RYT6FYV3.js";
import "./chunk-FRHW5M5D.js";
import "./chunk-RUTCGQDU.js";
import "./chunk-CR7DLNAY.js";
import "./chunk-FO22RIXH.js";
import "./chunk-BZHPVJSR.js";
import "./chunk-323M5II5.js";
import "./chunk-4LKPBSUP.js";

// src/commands/workflows.ts
var NONE = "No pull request in the window names a workflow. A stamp step records it, as does a workflow: label beside an agent.";
async function run(options, context) {
  const { pooled } = measure(await gatherToRead(options, context));
  warnOfGaps(pooled, context);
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
