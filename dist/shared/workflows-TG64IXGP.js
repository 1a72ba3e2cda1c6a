import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  loadToRead
} from "./chunk-NPI73FYK.js";
import "./chunk-JDS62YQ7.js";
import "./chunk-G4AHFRAQ.js";
import {
  HEALTH,
  grid
} from "./chunk-3MZG2AWX.js";
import {
  terminalTable,
  wrapped
} from "./chunk-SYXU5KZI.js";
import {
  measure
} from "./chunk-H5RXAXXX.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-CBSDFCR4.js";
import "./chunk-B63SRQLW.js";
import "./chunk-HQ6DUDFK.js";
import "./chunk-MTINTERK.js";
import "./chunk-M4DJYSQ4.js";
import "./chunk-EHMPTA46.js";
import "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-R4K46HF4.js";
import "./chunk-ZK6C5H4X.js";
import "./chunk-UQUAVVVJ.js";
import "./chunk-6KE5KV7M.js";

// src/commands/workflows.ts
var NONE = "No pull request in the window names a workflow. A stamp step records it, as does a workflow: label beside an agent.";
async function run(options, context) {
  const { pooled } = measure(await loadToRead(options, context));
  warnOfGaps(pooled, context);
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
