import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-LN4L6ROF.js";
import "./chunk-AEEUBGBL.js";
import {
  terminalTable,
  wrapped
} from "./chunk-56AWZ6EU.js";
import {
  measure
} from "./chunk-M64JRGPT.js";
import "./chunk-RRETGRGC.js";
import "./chunk-F7GJOI7W.js";
import {
  loadToRead
} from "./chunk-IV7GSBGP.js";
import "./chunk-OBEMPISO.js";
import "./chunk-RE5NNFWH.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-SMJJQV4R.js";
import "./chunk-FBJLANFW.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-UJBBYX3B.js";
import "./chunk-NNBSKZNP.js";
import "./chunk-VBI7NWNA.js";
import "./chunk-WBOINHDU.js";
import "./chunk-P4JIMYZB.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-3F4WOZH5.js";
import "./chunk-RES5HS4B.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OWXUA4TX.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-YZBF5XUL.js";
import "./chunk-TOSYRSYT.js";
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
