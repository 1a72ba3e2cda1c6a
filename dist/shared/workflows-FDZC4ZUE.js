import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-7UXLZYKG.js";
import "./chunk-AFLSWIOA.js";
import {
  terminalTable,
  wrapped
} from "./chunk-56AWZ6EU.js";
import {
  measure
} from "./chunk-IGIORUYS.js";
import "./chunk-NGXDQ5ZY.js";
import "./chunk-F7GJOI7W.js";
import {
  loadToRead
} from "./chunk-2OWKW2TP.js";
import "./chunk-PPRUUIX5.js";
import "./chunk-LXA6GKT4.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-4M4DNYVC.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-3T26KQBE.js";
import "./chunk-D5WAJWRC.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-BNOT5SNW.js";
import "./chunk-62X4YJ2B.js";
import "./chunk-H27EDH2Y.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-4EV22GZX.js";
import "./chunk-VWVXL6ZF.js";
import "./chunk-LCGK4BUA.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-POIUGYR5.js";
import "./chunk-BSIH5UDB.js";
import "./chunk-E7ZNVQNP.js";
import "./chunk-QYR4Q7NN.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OGMUUB5L.js";
import "./chunk-V6X5V5W3.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-FTUCGHQZ.js";
import "./chunk-W6XXYCBX.js";
import "./chunk-XWM22EZF.js";
import "./chunk-NL3WW5U7.js";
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
