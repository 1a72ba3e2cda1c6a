import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { loadToRead } from "../load/load.js";
import { measure } from "../measure/summary.js";
import { grid, HEALTH } from "../render/columns.js";
import { terminalTable, wrapped } from "../render/terminal-layout.js";
import { failIfIncomplete, warnOfGaps } from "./results.js";

const NONE =
  "No pull request in the window names a workflow. A stamp step records it, as does a workflow: label beside an agent.";

export async function run(options: Options, context: Context): Promise<Result> {
  const { pooled } = measure(await loadToRead(options, context));
  warnOfGaps(pooled, context, { showsLines: false });
  const { workflows } = pooled.summary;
  return {
    text:
      workflows.length > 0
        ? terminalTable(grid("workflow", HEALTH, workflows), context.width, 3)
        : wrapped(NONE, context.width),
    json: workflows,
    failure: failIfIncomplete(pooled),
  };
}
