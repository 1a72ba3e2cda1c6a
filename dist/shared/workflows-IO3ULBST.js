import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  failIfIncomplete,
  grid,
  warnOfGaps
} from "./chunk-7RP4QWYB.js";
import "./chunk-PDBZA7BZ.js";
import {
  loadToRead
} from "./chunk-QCAPZDMC.js";
import "./chunk-K76FJ3UA.js";
import {
  measure
} from "./chunk-W2Y7AKKC.js";
import "./chunk-JIE23ZRO.js";
import "./chunk-DQW3K3RT.js";
import "./chunk-ORDKY3QC.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-K77HR3XV.js";
import "./chunk-AHXJG36P.js";
import "./chunk-UDHQOZAS.js";
import "./chunk-XXGV7JF2.js";
import "./chunk-FM3OQRNA.js";
import {
  terminalTable,
  wrapped
} from "./chunk-MRY3RLOL.js";
import "./chunk-4CIONMSD.js";
import "./chunk-5PS65RHU.js";
import "./chunk-VOES3RCI.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-5O4MWYGJ.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-XUH6IN2L.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-VOS736IA.js";
import "./chunk-U4S7JA4K.js";
import "./chunk-UMPXG5PE.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-HCZML5QD.js";
import "./chunk-7FV3SOHZ.js";
import "./chunk-6WFESG6M.js";
import "./chunk-53GGTIDC.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-XLHS5WWT.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-C6XHCI4W.js";
import "./chunk-4JITS4AO.js";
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
