import type * as z from "zod";
import { PRODUCT, SIGNATURE } from "../model/product.js";
import {
  type BillsFile,
  billsSchema,
  type PaidRun,
  SPENDING_VERSION,
  type Spending,
  type SpendingFile,
  spendingSchema,
} from "../model/spending.js";
import { ascending, count } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { validate } from "../util/validation.js";

/** The format of the files that hold runs and bills, and merging two copies. */

function parse<T>(schema: z.ZodType<T>, text: string, where: string): T {
  const damaged = (cause: string): UserError =>
    new UserError(
      `${where} is damaged or is not this product's (${cause}), and was left as it is. Restore it from git history, or delete it to do without its dollars.`,
    );
  let document: { version?: unknown } | null;
  try {
    document = JSON.parse(text.trim());
  } catch {
    throw damaged("it is not valid JSON");
  }
  if (Number(document?.version) > SPENDING_VERSION)
    throw new UserError(`${where} has a newer format than this program's. Upgrade ${PRODUCT} to its latest release.`);
  const result = validate(schema, document, { showValue: false });
  if ("problem" in result) throw damaged(result.problem);
  return result.value;
}

/** Keys in the schema's order and one entry a line, so that the same facts have the same bytes, and diffs read well. */
function format(schema: z.ZodType<object>, content: object): string {
  const fields = Object.entries(schema.parse({ ...content, version: SPENDING_VERSION, generator: SIGNATURE })).flatMap(
    ([key, value]: [string, unknown]) => {
      if (!Array.isArray(value)) return value === undefined ? [] : [`"${key}":${JSON.stringify(value)}`];
      return value.length > 0 ? [`"${key}":[\n${value.map((entry) => JSON.stringify(entry)).join(",\n")}\n]`] : [];
    },
  );
  return `{${fields.join(",\n")}}\n`;
}

export function parseSpending(text: string, where: string): SpendingFile {
  return parse(spendingSchema, text, where);
}

/** Nothing where there is nothing to keep, so that most repositories have no such file. */
export function formatSpending(file: Omit<SpendingFile, "version">): string | undefined {
  const { reading, rollUp, runs, bills } = file;
  if (!rollUp && Object.keys(reading).length + runs.length + bills.length === 0) return undefined;
  return format(spendingSchema, {
    ...file,
    reading: Object.fromEntries(Object.entries(reading).sort(ascending(([source]) => source))),
    runs: runs.toSorted(ascending((run) => run.at + keyOf(run))),
  });
}

export function parseBills(text: string, where: string): BillsFile {
  return parse(billsSchema, text, where);
}

export function formatBills(file: Omit<BillsFile, "version">): string {
  const days = file.days.toSorted(
    ascending(({ repository, day, agent, role }) => [repository, day, agent, role].join()),
  );
  return format(billsSchema, { ...file, days });
}

function keyOf({ source, id }: PaidRun): string {
  return `${source} ${id}`;
}

/** Each run once. A later reading never knows fewer costs, unless it came after the logs expired. */
export function latestRuns(runs: PaidRun[]): PaidRun[] {
  const priced = ({ sessions }: PaidRun): number => count(sessions, ({ costUsd }) => costUsd !== undefined);
  const ranked = runs.toSorted((a, b) => priced(a) - priced(b) || ascending<PaidRun>(({ at }) => at)(a, b));
  return [...new Map(ranked.map((run) => [keyOf(run), run])).values()];
}

/** `newer`, with what only `older` remembers. */
export function mergeSpending(older: Spending, newer: Spending): Spending {
  return {
    ...older,
    ...newer,
    reading: { ...older.reading, ...newer.reading },
    runs: older.runs.length > 0 ? latestRuns([...older.runs, ...newer.runs]) : newer.runs,
    bills: newer.bills.length > 0 ? newer.bills : older.bills,
  };
}
