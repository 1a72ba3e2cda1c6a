import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-TYBKHACS.js";
import "./chunk-FY7J2B2N.js";
import {
  terminalTable,
  wrapped
} from "./chunk-LZZEII5X.js";
import {
  measure
} from "./chunk-SBLAGB25.js";
import "./chunk-QOZGMHAR.js";
import "./chunk-F7GJOI7W.js";
import {
  loadToRead
} from "./chunk-HAUY2SVE.js";
import "./chunk-HNP5NCVD.js";
import "./chunk-7VLP63FZ.js";
import "./chunk-2IIPYA2V.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-NZCF5T3H.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-WCFOL3DT.js";
import "./chunk-PSFLGNLH.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-DOKCT2A5.js";
import "./chunk-SME7ROOY.js";
import "./chunk-2EDPYIER.js";
import "./chunk-WBOINHDU.js";
import "./chunk-R4RDJDIF.js";
import "./chunk-ZGIW2HJ3.js";
import "./chunk-NSC7K5C5.js";
import "./chunk-B63SRQLW.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-RXLXTLRN.js";
import "./chunk-WAKKRA7O.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-D6ZYFOT2.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-W5FGROEX.js";
import "./chunk-IT5CBDC4.js";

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
