import { posix } from "node:path";
import type { Repository } from "../collect/github/repository.js";
import { GitHubClient } from "../github/client.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { mergeSpending } from "../ledger/spending.js";
import type { Ledger } from "../model/ledger.js";
import type { MeasureInput, RepositoryData } from "../model/measure-input.js";
import { noSpending, SPENDING_FILE, type Spending } from "../model/spending.js";
import { SpendingFiles, type StoredSpending } from "../store/spending.js";
import type { Store } from "../store/store.js";
import type { GitHubAccess } from "./github-access.js";

/** What the branch and a folder hold of one repository, together. Only the branch's files are ever moved. */
export function storedSpending(
  { id, name }: Repository,
  branch?: SpendingFiles,
  folder?: SpendingFiles,
): StoredSpending {
  const [onBranch, inFolder] = [branch, folder].map((files) => files?.of({ repository: name, repositoryId: id }));
  return {
    spending: mergeSpending(inFolder?.spending ?? noSpending(), onBranch?.spending ?? noSpending()),
    spendingPaths: onBranch?.spendingPaths ?? [],
  };
}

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
    data.spending = forReport(data.spending ?? noSpending());
    if (ledger.scan.stopped) continue;
    await scanRuns(data.spending, { client, copilot, ledger, window, progress });
    if (data.spending.reading["copilot-task"]?.refused) {
      warn(
        `GitHub refused copilot-token for the tasks of ${ledger.repository}, so their costs were not read. It must be a user's fine-grained token with "Agent tasks: read" there.`,
      );
    }
  }
}

/** For `combine`: what a job left beside its ledger in `folder`. */
export async function spendingIn(store: Store, folder: string, ledger: Ledger): Promise<Spending | undefined> {
  if (ledger.source === "clone") return undefined;
  const files = new SpendingFiles(store);
  files.takeFrom(await store.read([posix.join(folder, SPENDING_FILE)]));
  return forReport(files.of(ledger).spending);
}

/** For `combine`: adds what the branch holds and the jobs never saw, since committing would erase it. */
export function withStoredSpending(
  { ledger, spending: own = noSpending() }: RepositoryData,
  branch: SpendingFiles,
): StoredSpending {
  const { spending, spendingPaths } = branch.of(ledger);
  const bills = spending.bills.length > 0 ? spending.bills : own.bills;
  return { spending: forReport({ ...mergeSpending(spending, own), bills }), spendingPaths };
}

/** A report shares fees out afresh, over the repositories that it has. */
function forReport(spending: Spending): Spending {
  return { ...spending, rollUp: undefined };
}
