import { builtInName } from "../classify/agents/names.js";
import { type BillRow, readBill, withoutRepeats } from "../collect/spend/bills.js";
import { readBytes } from "../collect/spend/sheet.js";
import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { formatBills } from "../ledger/spending.js";
import { billedDays, withDays } from "../ledger/spending-bills.js";
import { GitHubAccess, homeOf } from "../load/github-access.js";
import { IMPORT_MESSAGE } from "../model/product.js";
import { coordinates, isOwnedBy, isWholeOwner, sameRepository } from "../model/repository-name.js";
import { BILLS_FILE, type BillsFile } from "../model/spending.js";
import { describeImport, type Imported } from "../render/answers/import.js";
import { groupBy, present, sum, unique } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { rounded } from "../util/numbers.js";
import { dateOf, isoTime } from "../util/time.js";

export async function run(options: Options, context: Context): Promise<Result> {
  if (!options.file)
    throw new UserError("import needs file: GitHub's usage report, or a CSV with date, agent and usd.");
  const bills = unique(options.file).map((path) => readBill(readBytes(path), path));
  const rows = withoutRepeats(bills);
  const isDryRun = Boolean(options["dry-run"]);
  const access = await (isDryRun ? GitHubAccess.ifAvailable : GitHubAccess.open)(options, context);
  const asked = options.repositories ?? [await homeOf(options, context)];
  // Without GitHub, the rows themselves say which repositories an owner has.
  const listed = unique(present(rows.map(({ repository }) => repository))).filter((name) => name.includes("/"));
  const names =
    (await access?.names()) ??
    present(asked).flatMap((name) => (isWholeOwner(name) ? listed.filter((one) => isOwnedBy(one, name)) : name));

  const owners = present(asked).filter(isWholeOwner);
  const { owned, leftOut } = sortRows(rows, names, owners);
  const days: BillsFile["days"] = [];
  for (const [name, own] of owned) {
    const found = isWholeOwner(name) ? undefined : await access?.repository(name);
    days.push(
      ...billedDays(own, dateOf(isoTime(context.now))).map((day) => ({
        repository: found?.name ?? name,
        repositoryId: found?.id,
        ...day,
      })),
    );
  }
  const earlier = await access?.update((fresh) => save(fresh, days, { names, owners }, isDryRun));
  if (!access) context.warn("Without a token, this cannot show what was imported before and would be replaced.");
  if (days.length === 0) context.warn("No row is an agent's work in this repository, so nothing was imported.");
  const imported: Imported = {
    days,
    leftOut,
    replacedUsd: dollarsIn(earlier?.replaced ?? []),
    repeatedUsd: rounded(dollarsIn(bills.flatMap((bill) => bill.rows)) - dollarsIn(rows), 6),
    isDryRun,
  };
  return { text: describeImport(imported, earlier), json: imported };
}

function dollarsIn(rows: { usd: number }[]): number {
  return rounded(
    sum(rows, ({ usd }) => usd),
    6,
  );
}

/** Each row goes to the repository that it names, or to the whole of `owners` if it names none, or is left out. */
function sortRows(
  rows: BillRow[],
  names: string[],
  owners: string[],
): { owned: Map<string, (BillRow & { agent: string })[]>; leftOut: Imported["leftOut"] } {
  const agents = rows.flatMap(({ agent, ...row }) => (agent ? { ...row, agent: builtInName(agent) ?? agent } : []));
  const homes = new Map(
    unique(agents.map(({ repository }) => repository)).map((named) => [named, nameFor(named, names, owners)]),
  );
  const homeOfRow = ({ repository, organisation }: BillRow): string | undefined =>
    homes.get(repository) ??
    (repository === "" && organisation ? owners.find((owner) => isOwnedBy(`${organisation}/`, owner)) : undefined);
  const omitted = agents.filter((row) => homeOfRow(row) === undefined);
  return {
    owned: groupBy(agents, homeOfRow),
    leftOut: {
      otherRepositories: dollarsIn(omitted.filter(({ repository }) => repository)),
      noRepository: dollarsIn(omitted.filter(({ repository }) => !repository)),
      notAgentWork: dollarsIn(rows.filter(({ agent }) => !agent)),
    },
  };
}

function nameFor(named: string | undefined, names: string[], owners: string[]): string | undefined {
  const matches = names.filter(
    (name) => named === undefined || sameRepository(name, named) || sameRepository(coordinates(name).repo, named),
  );
  const isUnclear = matches.length > 1 || (named === undefined && matches.length === 0 && owners.length > 0);
  if (!isUnclear) return matches[0];
  throw new UserError(
    `A bill's rows could be for ${matches.length > 1 ? `${matches[0]} or ${matches[1]}` : `any of ${owners[0]}`}. Give it a column repository with owner/name, or give repositories one name. Nothing was imported.`,
  );
}

/** Commits the imported days. Resolves to the earlier days that they replace, and to those that stay. */
async function save(
  access: GitHubAccess,
  added: BillsFile["days"],
  { names, owners }: { names: string[]; owners: string[] },
  isDryRun: boolean,
): Promise<{ replaced: BillsFile["days"]; kept: BillsFile["days"] }> {
  const files = await access.filesToWrite();
  // An organisation's bill covers all of its repositories. Their privacy needs checking only if the ledger is public.
  const billed = unique(added.map(({ repository }) => repository)).flatMap((name) =>
    !isWholeOwner(name) ? name : files.admits({ private: true }) ? [] : names.filter((one) => isOwnedBy(one, name)),
  );
  const about = await Promise.all(billed.map((name) => access.repository(name)));
  files.guard(about);
  const { days, replaced } = withDays(await files.bills(), added, owners);
  if (!isDryRun && added.length > 0)
    await files.commit(new Map([[BILLS_FILE, formatBills({ days })]]), IMPORT_MESSAGE, about);
  return { replaced, kept: days.slice(0, days.length - added.length) };
}
