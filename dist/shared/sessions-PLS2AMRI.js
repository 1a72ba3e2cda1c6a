import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  findSessions
} from "./chunk-K65K3GF5.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-TXU3RZMX.js";
import "./chunk-BCLX4BWJ.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-AVMLCNGB.js";
import "./chunk-G55PF5ON.js";
import {
  UserError
} from "./chunk-64FP3AZF.js";
import "./chunk-PWATMPGN.js";

// src/commands/sessions/sessions.ts
async function run(options, context) {
  if (options.git) return (await import("./in-clone-OGPGTF6X.js")).listInClone(options.git, options, context);
  if (options.from)
    throw new UserError("from: a folder remembers the sessions of one clone. Add --git and that clone.");
  context.progress("Reading logs");
  const [logs, { listLogs }] = await Promise.all([findSessions(options.log, context.env), import("./list-GPVA3WFE.js")]);
  return listLogs(logs, options, context);
}
export {
  run
};
