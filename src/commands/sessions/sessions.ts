import { readLocalSessions, readSessions } from "../../collect/logs/find.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";

export async function run(options: Options, context: Context): Promise<Result> {
  context.progress("Reading logs");
  // The price list is large, and loads while the threads that read are starting.
  const [logs, { listSessions }] = await Promise.all([
    options.log ? readSessions(options.log) : readLocalSessions(context.env),
    import("./list.js"),
  ]);
  return listSessions(logs, options, context);
}
