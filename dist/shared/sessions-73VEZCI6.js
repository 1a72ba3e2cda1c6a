import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readLocalSessions,
  readSessions
} from "./chunk-E6B3N4I5.js";
import "./chunk-WZWQMYNA.js";
import "./chunk-SBNZP6EQ.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OWXUA4TX.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-YZBF5XUL.js";
import "./chunk-XSDNJ572.js";
import "./chunk-RU7QXEW3.js";

// src/commands/sessions/sessions.ts
async function run(options, context) {
  context.progress("Reading logs");
  const [logs, { listSessions }] = await Promise.all([
    options.log ? readSessions(options.log) : readLocalSessions(context.env),
    import("./list-6E4LADAR.js")
  ]);
  return listSessions(logs, options, context);
}
export {
  run
};
