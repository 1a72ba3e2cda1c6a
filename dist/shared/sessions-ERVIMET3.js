import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readLocalSessions,
  readSessions
} from "./chunk-3M2XMVKD.js";
import "./chunk-CT5CPLAR.js";
import "./chunk-FR7BWY5A.js";
import "./chunk-YZ4WZIU5.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-GYWG7UXK.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-TBH5L37D.js";

// src/commands/sessions/sessions.ts
async function run(options, context) {
  context.progress("Reading logs");
  const [logs, { listSessions }] = await Promise.all([
    options.log ? readSessions(options.log) : readLocalSessions(context.env),
    import("./list-3MD7WVKP.js")
  ]);
  return listSessions(logs, options, context);
}
export {
  run
};
