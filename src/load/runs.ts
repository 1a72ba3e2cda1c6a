import { GitHubClient } from "../github/client.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import type { MeasureInput } from "../model/measure-input.js";
import { noSpending } from "../model/spending.js";
import type { GitHubAccess } from "./github-access.js";

/** Reads job logs and tasks. It comes after every repository's scan, so that it takes only the budget that they left. */
export async function readRuns(
  { repositories, window }: MeasureInput,
  { client }: GitHubAccess,
  options: Options,
  { env, progress, warn }: Context,
): Promise<void> {
  const { scanRuns } = await import("../scan/spend/scan-runs.js");
  const token = options["copilot-token"] ?? env.COPILOT_TASKS_TOKEN?.trim();
  const copilot = token ? new GitHubClient(token, client.hosts, client.deadline) : undefined;
  for (const data of repositories) {
    const { ledger } = data;
    // Drop the last roll-up's fee shares, since this report works them out again.
    data.spending = { ...(data.spending ?? noSpending()), rollUp: undefined };
    if (ledger.scan.stopped) continue;
    await scanRuns(data.spending, { client, copilot, ledger, window, progress, rebuild: options.rebuild });
    if (data.spending.reading["copilot-task"]?.refused) {
      warn(
        `GitHub refused copilot-token for the tasks of ${ledger.repository}, so their costs were not read. It must be a user's fine-grained token with "Agent tasks: read" there.`,
      );
    }
  }
}
