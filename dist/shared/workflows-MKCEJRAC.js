import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HEALTH,
  grid
} from "./chunk-KD3PKH6C.js";
import "./chunk-VLAXDQQX.js";
import {
  terminalTable,
  wrapped
} from "./chunk-56AWZ6EU.js";
import {
  measure
} from "./chunk-J5J3VE5W.js";
import "./chunk-NGXDQ5ZY.js";
import "./chunk-F7GJOI7W.js";
import {
  loadToRead
} from "./chunk-TWMHIMM6.js";
import "./chunk-PC3PHZ4H.js";
import "./chunk-PBSKFPZL.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-VFJJHPSO.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-774WB2IZ.js";
import "./chunk-WBILLDM2.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-BNOT5SNW.js";
import "./chunk-FZP76QN2.js";
import "./chunk-EQRZXMXC.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-4EV22GZX.js";
import "./chunk-JTXNP2FG.js";
import "./chunk-LCGK4BUA.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-6XHJGC2U.js";
import "./chunk-FK42BPDS.js";
import "./chunk-SLQORUPF.js";
import "./chunk-UGRHYXLH.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OGMUUB5L.js";
import "./chunk-V6X5V5W3.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-FTUCGHQZ.js";
import "./chunk-FE4QW6ED.js";
import "./chunk-EHMUC42A.js";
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
