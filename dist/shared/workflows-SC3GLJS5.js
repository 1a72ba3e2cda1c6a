import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-DDHNPPZO.js";
import "./chunk-7QIOEWXM.js";
import {
  terminalTable,
  wrapped
} from "./chunk-B2IGCUFQ.js";
import {
  measure
} from "./chunk-NSX2DUI3.js";
import "./chunk-4XGF4ZEQ.js";
import "./chunk-F7GJOI7W.js";
import {
  loadToRead
} from "./chunk-D252CYNX.js";
import "./chunk-F7KWDKHC.js";
import "./chunk-KYFLA3PL.js";
import "./chunk-ICEG6ETI.js";
import "./chunk-QP3Y5T2N.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-AYFYIOLF.js";
import "./chunk-EYO4JP2W.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-LLUATOMD.js";
import "./chunk-47VURJYO.js";
import "./chunk-HGQ2ZV6A.js";
import "./chunk-WBOINHDU.js";
import "./chunk-GV6ZI5QI.js";
import "./chunk-ZXAUTXS2.js";
import "./chunk-QATHBLFB.js";
import "./chunk-B63SRQLW.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-UZQSO4YF.js";
import "./chunk-U34J7ST5.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OWXUA4TX.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-NHZ4G7NK.js";
import "./chunk-JAI3RQX7.js";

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
