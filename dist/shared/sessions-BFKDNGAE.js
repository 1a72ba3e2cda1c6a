import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readLocalSessions,
  readSessions
} from "./chunk-OIV4CK2G.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-27R62WBS.js";
import "./chunk-N2CKFPJZ.js";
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
  if (options.git) return (await import("./in-clone-HQH5SL7B.js")).listInClone(options.git, options, context);
  if (options.from)
    throw new UserError("from: a folder remembers the sessions of one clone. Add --git and that clone.");
  context.progress("Reading logs");
  const [logs, { listLogs }] = await Promise.all([
    options.log ? readSessions(options.log) : readLocalSessions(context.env),
    import("./list-U5SYD574.js")
  ]);
  return listLogs(logs, options, context);
}
export {
  run
};
