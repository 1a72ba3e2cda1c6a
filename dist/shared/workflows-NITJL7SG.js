import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-M3SNV2TE.js";
import "./chunk-QVRVOZYU.js";
import {
  terminalTable,
  wrapped
} from "./chunk-56AWZ6EU.js";
import {
  measure
} from "./chunk-KE5LPM4I.js";
import "./chunk-FHEFJHJK.js";
import "./chunk-F7GJOI7W.js";
import {
  loadToRead
} from "./chunk-BDAQZF4U.js";
import "./chunk-U3QE3AXC.js";
import "./chunk-34TYZMKF.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-ERQMBUQS.js";
import "./chunk-5GDEBZCP.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-FV73SSJL.js";
import "./chunk-OVDSAQ5S.js";
import "./chunk-VBI7NWNA.js";
import "./chunk-WBOINHDU.js";
import "./chunk-2ELTRP6K.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-CRFOBH7V.js";
import "./chunk-CJG7RRFS.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OWXUA4TX.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-YZBF5XUL.js";
import "./chunk-OKCVFTDY.js";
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
