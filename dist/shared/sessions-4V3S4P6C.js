import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readLocalSessions,
  readSessions
} from "./chunk-2NB7TZ6T.js";
import "./chunk-BPRJ7GHL.js";
import "./chunk-MKQ4GPP2.js";
import "./chunk-ZXAUTXS2.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OWXUA4TX.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-JAI3RQX7.js";

// src/commands/sessions/sessions.ts
async function run(options, context) {
  context.progress("Reading logs");
  const [logs, { listSessions }] = await Promise.all([
    options.log ? readSessions(options.log) : readLocalSessions(context.env),
    import("./list-WEXRDNL5.js")
  ]);
  return listSessions(logs, options, context);
}
export {
  run
};
