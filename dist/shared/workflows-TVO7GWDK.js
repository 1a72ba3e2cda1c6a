import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-MRBIB6Q6.js";
import "./chunk-ZDVRJJVX.js";
import {
  terminalTable,
  wrapped
} from "./chunk-56AWZ6EU.js";
import {
  measure
} from "./chunk-OT65ZVDW.js";
import "./chunk-3KKMRAET.js";
import "./chunk-F7GJOI7W.js";
import {
  loadToRead
} from "./chunk-STLUTTN6.js";
import "./chunk-GK4TOIX5.js";
import "./chunk-T6CO5O4T.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-CZWWAUVE.js";
import "./chunk-QWQYO53J.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-3Z5JQ7A5.js";
import "./chunk-Q4YM4CHO.js";
import "./chunk-CGZBJOKX.js";
import "./chunk-WBOINHDU.js";
import "./chunk-YF3FAVNC.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-AZNIRG2T.js";
import "./chunk-VZDZZVT5.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-PJDOABHS.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-DGGRIFYC.js";
import "./chunk-LOSRAS34.js";
import "./chunk-XWM22EZF.js";
import "./chunk-XSDNJ572.js";
import "./chunk-RU7QXEW3.js";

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
