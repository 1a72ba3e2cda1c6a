import { builtInName } from "../classify/agents/names.js";
import type { Repository } from "../collect/github/repository.js";
import { type Bill, type BillRow, readBill } from "../collect/spend/bills.js";
import { readBytes } from "../collect/spend/sheet.js";
import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { formatBills } from "../ledger/spending.js";
import { billedDays, withDays } from "../ledger/spending-bills.js";
import { GitHubAccess } from "../load/github-access.js";
import { IMPORT_MESSAGE } from "../model/own-commits.js";
import { sameRepository } from "../model/repository-name.js";
import { BILLS_FILE, type BillsFile } from "../model/spending.js";
import { describeImport, type Imported } from "../render/answers/costs.js";
import { groupBy, sum, unique } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { rounded } from "../util/numbers.js";

type Days = BillsFile["days"];
type Omitted = BillRow & { reason: keyof Imported["leftOut"] };

export async function run(options: Options, context: Context): Promise<Result> {
  if (!options.file)
    throw new UserError("import needs file: GitHub's usage report, or a CSV with date, agent and usd.");
  const bills = options.file.map((path) => readBill(readBytes(path), path));
  const access = await GitHubAccess.open(options, context);
  const names = await access.names();
  // Exports overlap in what is left out too.
  const omitted = new Map<string, Omitted[]>();
  let days: Days = [];
  for (const bill of bills) {
    const sorted = await sortRows(bill, names, access);
    for (const [key, rows] of groupBy(sorted.omitted, ({ reason, day }) => reason + day)) omitted.set(key, rows);
    days = withDays(days, sorted.days).days;
  }
  const leftOut = { otherRepositories: 0, noRepository: 0, notAgentWork: 0 };
  for (const { reason, usd } of [...omitted.values()].flat()) leftOut[reason] = rounded(leftOut[reason] + usd, 6);
  const isDryRun = Boolean(options["dry-run"]);
  const imported: Imported = { days, leftOut, replacedUsd: await save(access, days, isDryRun), isDryRun };
  if (days.length === 0) context.warn("No row is an agent's work in this repository, so nothing was imported.");
  return { text: describeImport(imported), json: imported };
}

/** Each row goes to the repository that it names, or is left out. */
async function sortRows(
  { rows, covers }: Bill,
  names: string[],
  access: GitHubAccess,
): Promise<{ days: Days; omitted: Omitted[] }> {
  const dates = rows.map(({ day }) => day).sort();
  const span = { first: dates[0] ?? "", last: dates.at(-1) ?? "" };
  const omitted = rows.flatMap((row): Omitted[] => (row.agent ? [] : [{ ...row, reason: "notAgentWork" }]));
  const owned = new Map<Repository, (BillRow & { agent: string })[]>();
  const agents = rows.flatMap(({ agent, ...row }) => (agent ? { ...row, agent: builtInName(agent) ?? agent } : []));
  for (const [, own] of groupBy(agents, ({ repository }) => repository ?? null)) {
    const named = own[0]?.repository;
    const name = nameFor(named, names);
    for (const row of name ? [] : own) omitted.push({ ...row, reason: named ? "otherRepositories" : "noRepository" });
    const repository = name && (await access.repository(name));
    if (repository) owned.set(repository, [...(owned.get(repository) ?? []), ...own]);
  }
  const days = [...owned].flatMap(([{ name, id }, own]) =>
    billedDays(own, covers, span).map((day) => ({ repository: name, repositoryId: id, ...day })),
  );
  return { days, omitted };
}

function nameFor(named: string | undefined, names: string[]): string | undefined {
  const matches = names.filter(
    (name) => named === undefined || sameRepository(name, named) || sameRepository(name.split("/")[1] ?? "", named),
  );
  if (matches.length < 2) return matches[0];
  throw new UserError(
    `A bill's rows could be for ${matches[0]} or ${matches[1]}. Give it a column repository with owner/name, or give repositories one name. Nothing was imported.`,
  );
}

/** Resolves to the dollars that an earlier import had for the same days. After a lost race, it adds to the winner's file. */
function save(given: GitHubAccess, added: Days, isDryRun: boolean): Promise<number> {
  return given.update(async (access) => {
    const files = await access.filesToWrite();
    const about = await Promise.all(
      unique(added.map(({ repository }) => repository)).map((name) => access.repository(name)),
    );
    files.guard(about);
    const { days, replaced } = withDays(await files.bills(), added);
    if (!isDryRun && added.length > 0)
      await files.commit(new Map([[BILLS_FILE, formatBills({ days })]]), IMPORT_MESSAGE, about);
    return rounded(
      sum(replaced, ({ usd }) => usd),
      6,
    );
  });
}
