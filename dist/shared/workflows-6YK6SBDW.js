import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-HZAZLFDE.js";
import "./chunk-LRQYXXBE.js";
import {
  terminalTable,
  wrapped
} from "./chunk-56AWZ6EU.js";
import {
  measure
} from "./chunk-IL5V7IEF.js";
import "./chunk-3KKMRAET.js";
import "./chunk-F7GJOI7W.js";
import {
  loadToRead
} from "./chunk-3KF7BYLI.js";
import "./chunk-B6BDDKHE.js";
import "./chunk-SYS6JG2I.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-52E5COGL.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-5A443WFD.js";
import "./chunk-QWQYO53J.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-HTZS3WDB.js";
import "./chunk-D6QMO25C.js";
import "./chunk-6W5TCWTU.js";
import "./chunk-J5EHSHNB.js";
import "./chunk-WBOINHDU.js";
import "./chunk-YF3FAVNC.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-AZNIRG2T.js";
import "./chunk-T23VJVZF.js";
import "./chunk-TPV6XLMF.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-O3POLL5P.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-KPEDXU6C.js";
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
