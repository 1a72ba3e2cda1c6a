import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  loadToRead
} from "./chunk-SORXGCHT.js";
import "./chunk-3NA6WTPT.js";
import "./chunk-G4AHFRAQ.js";
import {
  HEALTH,
  grid
} from "./chunk-5WXYXAAR.js";
import {
  terminalTable,
  wrapped
} from "./chunk-SYXU5KZI.js";
import {
  measure
} from "./chunk-3LAI6K3U.js";
import {
  failIfIncomplete,
  warnOfGaps
} from "./chunk-4X7QJRJM.js";
import "./chunk-B63SRQLW.js";
import "./chunk-NDB657QY.js";
import "./chunk-YR3Y6OIN.js";
import "./chunk-VYV4C7N3.js";
import "./chunk-EHMPTA46.js";
import "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-LWZAADW5.js";
import "./chunk-2AH7A6HV.js";
import "./chunk-GGEJIBX4.js";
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
