import { findSessions } from "../../collect/logs/find.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";

export async function run(options: Options, context: Context): Promise<Result> {
  if (options.git ?? options.from)
    return (await import(/* webpackChunkName: "commands" */ "./in-clone.js")).listInClone(options, context);
  context.progress("Reading logs");
  // The price list is large, and loads while the threads that read are starting.
  const [logs, { listLogs }] = await Promise.all([findSessions(options.log, context.env), import("./list.js")]);
  return listLogs(logs, options, context);
}
