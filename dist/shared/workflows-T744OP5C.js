import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-3PEA43ZQ.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-B3NCAMNP.js";
import {
  loadToRead
} from "./chunk-V2SZDBFY.js";
import "./chunk-42FITO3A.js";
import "./chunk-6REUBBJS.js";
import {
  measure
} from "./chunk-RGNBJYQN.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-WHKGHH2A.js";
import "./chunk-G54DT4TC.js";
import "./chunk-AZRHVY5W.js";
import "./chunk-IFACGZ45.js";
import "./chunk-CHUGLM5N.js";
import "./chunk-IH5MIIAW.js";
import {
  terminalTable,
  wrapped
} from "./chunk-ZKWOM35J.js";
import "./chunk-WBOINHDU.js";
import "./chunk-VSIQX5N7.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-B63SRQLW.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-QUD5NYO3.js";
import "./chunk-KO5UVIYQ.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-26FNSDNR.js";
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
