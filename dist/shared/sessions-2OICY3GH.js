import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  findSessions
} from "./chunk-FNNZGZKL.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-DKNGYLQC.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-VP3VZUDB.js";
import "./chunk-G55PF5ON.js";
import "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/commands/sessions/sessions.ts
async function run(options, context) {
  if (options.git ?? options.from) return (await import("./in-clone-XI5QXNTM.js")).listInClone(options, context);
  context.progress("Reading logs");
  const [logs, { listLogs }] = await Promise.all([findSessions(options.log, context.env), import("./list-NW7NTT57.js")]);
  return listLogs(logs, options, context);
}
export {
  run
};
