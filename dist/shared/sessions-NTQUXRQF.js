import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readLocalSessions,
  readSessions
} from "./chunk-Z2UUHPG5.js";
import "./chunk-CT5CPLAR.js";
import "./chunk-4WWULECQ.js";
import "./chunk-YZ4WZIU5.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-TFHQYAYH.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-TBH5L37D.js";

// src/commands/sessions/sessions.ts
async function run(options, context) {
  context.progress("Reading logs");
  const [logs, { listSessions }] = await Promise.all([
    options.log ? readSessions(options.log) : readLocalSessions(context.env),
    import("./list-4CNWU5WM.js")
  ]);
  return listSessions(logs, options, context);
}
export {
  run
};
