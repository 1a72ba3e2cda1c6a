import { posix } from "node:path";
import { formatLedger, newsIn } from "../../ledger/format.js";
import { formatLocalSessions } from "../../ledger/local-sessions.js";
import { formatBills, formatSpending, parseSpending } from "../../ledger/spending.js";
import { withDays } from "../../ledger/spending-bills.js";
import type { Loaded } from "../../load/loaded.js";
import type { Measured } from "../../measure/summary.js";
import type { Config } from "../../model/config.js";
import { POLICY_FILE, RENDERED_FILES, repositoryFolder } from "../../model/files.js";
import { SESSIONS_FILE } from "../../model/local-session.js";
import { SIGNATURE } from "../../model/product.js";
import { isSameRepository } from "../../model/repository-name.js";
import { BILLS_FILE, noSpending, SPENDING_FILE, SPENDING_FILES } from "../../model/spending.js";
import { renderFiles } from "../../render/files.js";
import type { RepositoryFiles } from "../../store/repository-files.js";
import type { Changes, Content, Store } from "../../store/store.js";

const IGNORE_FILE = ".gitignore";

/** The part of the configuration that measuring needs. The rest is left out, since it may hold logins and paths. */
function policyOf({
  agents = {},
  prices: _prices,
  branches: _branches,
  automation: _logins,
  "ignore-paths": _paths,
  ...policy
}: Config): Config {
  return {
    ...policy,
    agents: Object.fromEntries(Object.entries(agents).map(([name, { aliases }]) => [name, { aliases }])),
  };
}

/** Every file of a run, as changes to `store`. */
export function changesFor(
  loaded: Loaded,
  measured: { pooled: Measured; each: () => Measured[] },
  store: Store,
  isFolder: boolean,
  withPage: boolean,
): Changes {
  const { repositories, isRollUp, shared } = loaded;
  const changes: Changes = new Map();
  const put = (folder: string, files: Iterable<readonly [string, Content]>): void => {
    for (const [name, text] of files) changes.set(posix.join(folder, name), text);
  };
  const reports = isRollUp ? measured.each() : [measured.pooled];
  const fees = measured.pooled.feeShares ?? [];
  const rollUp = isRollUp && fees.length > 0 ? { repositories: repositories.length, fees } : undefined;

  for (const [index, data] of repositories.entries()) {
    const { ledger, config, stored, parkedPaths, spending = noSpending(), spendingPaths = [] } = data;
    const folder = isRollUp ? repositoryFolder(ledger.repository) : "";
    const files = formatLedger(ledger);
    const earlier = stored?.store === store ? stored : undefined;
    const hasMoved = earlier !== undefined && earlier.folder !== folder;
    if (!earlier || hasMoved || earlier.news !== newsIn(files.values())) {
      // A folder is shared by runs over different repositories, so a ledger there is copied and not moved.
      const obsolete = hasMoved && isFolder ? [] : [...(earlier?.files ?? []), ...(hasMoved ? RENDERED_FILES : [])];
      for (const name of obsolete) changes.set(posix.join(earlier?.folder ?? "", name), null);
      put(folder, files);
    }
    // On a branch bills stay in their own file. A folder holds a copy of them, since `combine` needs no token.
    const { repository, repositoryId } = ledger;
    const runs = formatSpending({
      ...spending,
      repository,
      repositoryId,
      rollUp,
      bills: isFolder ? spending.bills : [],
    });
    if (!isFolder) for (const path of spendingPaths) changes.set(path, null);
    if (runs) put(folder, [[SPENDING_FILE, runs]]);
    const report = reports[index];
    if (report) put(folder, renderFiles(report, false, withPage));
    if (isFolder) {
      const policy = { generator: SIGNATURE, config: policyOf(config), shared: shared && policyOf(shared) };
      put(folder, [[POLICY_FILE, `${JSON.stringify(policy)}\n`]]);
    } else for (const path of parkedPaths) changes.set(posix.normalize(path), null);
  }
  if (isRollUp) put("", renderFiles(measured.pooled, true, withPage));
  return changes;
}

/** Adds an organisation's bills to a folder's `changes`. A clone has no runs, so those that the folder holds stay. */
export async function keepForCombine(loaded: Loaded, folder: RepositoryFiles, changes: Changes): Promise<void> {
  const { organisationBills = [], repositories } = loaded;
  if (organisationBills.length > 0)
    changes.set(BILLS_FILE, formatBills(withDays(await folder.bills(), organisationBills)));
  const [{ ledger, spending = noSpending() } = {}] = repositories;
  if (ledger?.source !== "clone" || !changes.has(SPENDING_FILE)) return;
  const text = await folder.text(SPENDING_FILE);
  const earlier = text === undefined ? undefined : parseSpending(text, folder.store.describe(SPENDING_FILE));
  if (earlier && isSameRepository(earlier, ledger))
    changes.set(SPENDING_FILE, formatSpending({ ...earlier, bills: spending.bills }) ?? null);
}

/**
 * Adds this machine's sessions to a clone's folder, and has git ignore the folder. Only our own files are listed,
 * since the folder may hold others, and a .gitignore that somebody else wrote is left alone.
 */
export async function addCloneFiles({ local }: Loaded, folder: RepositoryFiles, changes: Changes): Promise<void> {
  if (local?.sessions.length) changes.set(SESSIONS_FILE, formatLocalSessions(local));
  const names = [IGNORE_FILE, "ledger*.json", POLICY_FILE, SESSIONS_FILE, ...SPENDING_FILES, ...RENDERED_FILES];
  const text = [`# ${SIGNATURE}; empty this file to commit the folder`, ...names.map((name) => `/${name}`), ""].join(
    "\n",
  );
  const earlier = await folder.text(IGNORE_FILE);
  if (earlier === undefined || earlier.startsWith(`# ${SIGNATURE}`)) changes.set(IGNORE_FILE, text);
}
