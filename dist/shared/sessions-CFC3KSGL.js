import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readLocalSessions,
  readSessions
} from "./chunk-CEM5Z24R.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-6CG34PUP.js";
import "./chunk-6WFESG6M.js";
import "./chunk-QUD5NYO3.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-RLD7O4ZB.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-MK7ZUY22.js";
import "./chunk-64FP3AZF.js";
import "./chunk-PWATMPGN.js";

// src/commands/sessions/sessions.ts
async function run(options, context) {
  context.progress("Reading logs");
  const [logs, { listSessions }] = await Promise.all([
    options.log ? readSessions(options.log) : readLocalSessions(context.env),
    import("./list-4S67XLCF.js")
  ]);
  return listSessions(logs, options, context);
}
export {
  run
};
