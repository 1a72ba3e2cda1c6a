import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-JBYS3Z4U.js";
import "./chunk-AZEQ2PXI.js";
import {
  terminalTable,
  wrapped
} from "./chunk-JB2W7HCV.js";
import {
  measure
} from "./chunk-PXBNP5T6.js";
import "./chunk-AQYRPD2R.js";
import "./chunk-F7GJOI7W.js";
import {
  loadToRead
} from "./chunk-XZOPV7T2.js";
import "./chunk-4N4MIFSB.js";
import "./chunk-RFBBT6KS.js";
import "./chunk-VQACKVVQ.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-NZCF5T3H.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-TW54ZZLK.js";
import "./chunk-3JKD4P5J.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-QHA6XEVN.js";
import "./chunk-HJ2UFVFY.js";
import "./chunk-O5QI3GOB.js";
import "./chunk-WBOINHDU.js";
import "./chunk-C2C2JISS.js";
import "./chunk-YZ4WZIU5.js";
import "./chunk-X2QKI2BS.js";
import "./chunk-B63SRQLW.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UDY552AK.js";
import "./chunk-OMV5SOUD.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-TFHQYAYH.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-TPJBDEXI.js";
import "./chunk-TBH5L37D.js";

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
