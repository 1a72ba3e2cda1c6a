import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readLocalSessions,
  readSessions
} from "./chunk-V5D7GZDB.js";
import "./chunk-SSHDYQR2.js";
import "./chunk-PUJHKLCR.js";
import "./chunk-ZGIW2HJ3.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-D6ZYFOT2.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-IT5CBDC4.js";

// src/commands/sessions/sessions.ts
async function run(options, context) {
  context.progress("Reading logs");
  const [logs, { listSessions }] = await Promise.all([
    options.log ? readSessions(options.log) : readLocalSessions(context.env),
    import("./list-Q4YUROIC.js")
  ]);
  return listSessions(logs, options, context);
}
export {
  run
};
