import { findSessions } from "../../collect/logs/find.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { UserError } from "../../util/errors.js";

export async function run(options: Options, context: Context): Promise<Result> {
  if (options.git) return (await import("./in-clone.js")).listInClone(options.git, options, context);
  if (options.from)
    throw new UserError("from: a folder remembers the sessions of one clone. Add --git and that clone.");
  context.progress("Reading logs");
  // The price list is large, and loads while the threads that read are starting.
  const [logs, { listLogs }] = await Promise.all([findSessions(options.log, context.env), import("./list.js")]);
  return listLogs(logs, options, context);
}
