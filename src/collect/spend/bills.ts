import { parseAmount } from "../../model/amount.js";
import { nameSchema, ROLES, type Role } from "../../model/marker.js";
import { parseRemote } from "../../model/repository-name.js";
import type { BilledDay } from "../../model/spending.js";
import { groupBy, sum } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { quoted, UserError } from "../../util/errors.js";
import { validate, wordSchema } from "../../util/validation.js";
import { badLine, readSheet, type SheetRow } from "./sheet.js";

/** Parses bills into rows, and keeps no personal data. */

export interface BillRow {
  day: string;
  usd: number;
  /** Absent where it is no agent's work, such as seats and Actions minutes. */
  agent?: string;
  role?: Role;
  /** `owner/name` or `name`. Empty if the row is for no repository, and absent if the bill has no such column. */
  repository?: string;
  organisation?: string;
  covers: BilledDay["covers"];
  /** Its file's first and last day. */
  span: { first: string; last: string };
  /** A hash that identifies the same row in another file. */
  key: string;
}

interface Bill {
  /** Which kind of GitHub report this is. Different kinds break the same spend down into different rows. */
  detail: string;
  rows: BillRow[];
}

type Cells = SheetRow["cells"];
type CellError = (column: string, problem: string) => UserError;

type Day = { day: string } | { problem: string };
type DateOrder = "day first" | "month first";

interface Form {
  needs: string[];
  may: string[];
  amount: string;
  covers: BilledDay["covers"];
  whose(cells: Cells, bad: CellError): Pick<BillRow, "agent" | "role" | "repository" | "organisation">;
  /** The values that distinguish a row from others with the same day, agent and repository. */
  identity(row: SheetRow, usd: number): unknown[];
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const NOT_A_DAY = { problem: "is not a day; write it as 2026-03-31" };
const TIME = /(?:T|,? )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[AP]M)?(?: ?(?:Z|UTC|[+-]\d\d:?\d\d))?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})(?:[-/.](\d{1,2}))?$/;
const YEAR_LAST = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)$/;
const DAY_AND_NAME = /^(?:(?<day>\d{1,2})\.?[- ])?(?<name>[a-z]{3,9})\.?,?[- ](?<year>\d{4}|\d\d)$/i;
const NAME_AND_DAY = /^(?<name>[a-z]{3,9})\.? (?<day>\d{1,2}),? (?<year>\d{4})$/i;

/** GitHub sums usage by these, besides the day and the repository. */
const SUMMED_BY = ["sku", "model", "username", "cost_center_name", "workflow_path"];
/** The columns that GitHub's summarized report lacks. */
const DETAILS = ["username", "model"];

const FORMS: Form[] = [
  {
    needs: ["date", "sku", "gross_amount"],
    may: ["organization", "repository", ...SUMMED_BY],
    // The net amount is 0 within the allowance, which would make the first work of each month look free.
    amount: "gross_amount",
    covers: "day",
    whose({ sku = "", model = "", organization, repository: name = "" }) {
      const repository = organization && name && !name.includes("/") ? `${organization}/${name}` : name;
      const place = { repository, organisation: organization };
      if (/^code review/i.test(model)) return { agent: "copilot", role: "reviewer", ...place };
      const isAgents = /^coding_agent_/i.test(sku) || /^coding agent/i.test(model);
      return isAgents ? { agent: "copilot", role: "author", ...place } : place;
    },
    // The amount is left out of the identity: a row is a day's sum, so it can grow between two exports.
    identity: ({ cells }) => SUMMED_BY.map((column) => cells[column]),
  },
  {
    needs: ["date", "agent", "usd"],
    may: ["role", "repository"],
    amount: "usd",
    covers: "month",
    whose({ agent = "", role, repository }, bad) {
      const name = nameSchema.safeParse(agent).data;
      if (!name) throw bad("agent", "is not an agent's name");
      if (name.includes("\uFFFD")) throw bad("agent", "is not UTF-8; save the file as CSV UTF-8");
      const word = role ? validate(wordSchema(ROLES), role) : { value: undefined };
      if ("problem" in word) throw bad("role", `is not one of ${ROLES.join(", ")}`);
      return { agent: name, role: word.value, repository: parseRemote(repository ?? "")?.repository ?? repository };
    },
    identity: ({ others }, usd) => [usd, ...others.toSorted()],
  },
];

export function readBill(bytes: Buffer, path: string): Bill {
  const sheet = readSheet(bytes, path, FORMS);
  if (!sheet) {
    throw new UserError(
      `${path} has no header with the columns date, agent and usd. Add them and save it as CSV, or give one of GitHub's usage reports.`,
    );
  }
  const { form, delimiter } = sheet;
  const readDay = dayReader(new Set(sheet.rows.map(({ cells }) => cells.date ?? "")));
  const hasDecimalCommas =
    delimiter !== "," && sheet.rows.some(({ cells }) => /,\d{1,2}\D*$/.test(cells[form.amount] ?? ""));
  const span = { first: "9", last: "" };
  const rows = sheet.rows.map((row): BillRow => {
    const { line, cells } = row;
    const bad: CellError = (column, problem) => badLine(path, line, `${column} ${quoted(cells[column])} ${problem}`);
    const [date, text] = [readDay(cells.date ?? ""), cells[form.amount] ?? ""];
    if ("problem" in date) throw bad("date", date.problem);
    if ((hasDecimalCommas || delimiter === ";") && /^\D*[1-9]\d{0,2}\.\d{3}\D*$/.test(text))
      throw bad(form.amount, "is ambiguous, since the point may mark thousands or decimals; write it as 1234 or 1.23");
    if (/^\D*[-−(]\D*\d/.test(text)) throw bad(form.amount, "is negative; take a refund off the row that it refunds");
    const amount = parseAmount(text);
    if ("problem" in amount) throw bad(form.amount, amount.problem);
    const [{ day }, usd, whose] = [date, amount.dollars, form.whose(cells, bad)];
    if (day < span.first) span.first = day;
    if (day > span.last) span.last = day;
    return {
      day,
      usd,
      ...whose,
      covers: form.covers,
      span,
      key: digest(JSON.stringify([day, whose, form.identity(row, usd)])),
    };
  });
  return { detail: form.covers === "day" ? DETAILS.filter((name) => sheet.columns.includes(name)).join() : "", rows };
}

/** Merges several files' rows. Spend that appears in two files counts once: the duplicate's amount is set to 0. */
export function withoutRepeats(bills: Bill[]): BillRow[] {
  const reports = [...groupBy(bills, ({ detail }) => detail).values()].map((files) =>
    largestOf(
      files.map(({ rows }) => rows),
      ({ key }) => key,
    ),
  );
  return largestOf(reports, commonKeys(reports.flat()));
}

/**
 * Keys for comparing different kinds of GitHub report: day, agent and role, plus the organisation and repository if
 * every row of that group names them.
 */
function commonKeys(rows: BillRow[]): (row: BillRow) => string {
  const dayOf = ({ day, agent, role }: BillRow): string => JSON.stringify([day, agent, role]);
  const noOwner = new Set(rows.filter(({ organisation }) => !organisation).map(dayOf));
  const ownerOf = (row: BillRow): string => `${dayOf(row)} ${noOwner.has(dayOf(row)) ? "" : row.organisation}`;
  const noRepository = new Set(rows.filter(({ repository }) => !repository).map(ownerOf));
  const nameOf = (row: BillRow): string | undefined => row.repository?.split("/").at(-1);
  return (row) =>
    row.covers === "month" ? row.key : `${ownerOf(row)} ${noRepository.has(ownerOf(row)) ? "" : nameOf(row)}`;
}

/** For each key, the list with the highest total keeps its amounts, and the other lists' rows are set to 0. */
function largestOf(lists: BillRow[][], keyOf: (row: BillRow) => string): BillRow[] {
  const largest = new Map<string, { list: BillRow[]; usd: number }>();
  for (const list of lists) {
    for (const [key, rows] of groupBy(list, keyOf)) {
      const usd = sum(rows, (row) => row.usd);
      if (usd > (largest.get(key)?.usd ?? -1)) largest.set(key, { list, usd });
    }
  }
  return lists.flatMap((list) =>
    list.map((row) => (largest.get(keyOf(row))?.list === list ? row : { ...row, usd: 0 })),
  );
}

/** A date parser for one column. `01/02/2026` is ambiguous unless another of `cells` shows the day and month order. */
function dayReader(cells: Iterable<string>): (cell: string) => Day {
  const orders = new Set<DateOrder>();
  for (const cell of cells) {
    const [, first, mark, second] = YEAR_LAST.exec(cell.replace(TIME, "")) ?? [];
    if (Number(first) > 12 || mark === ".") orders.add("day first");
    else if (Number(second) > 12) orders.add("month first");
  }
  const [order] = orders.size === 1 ? orders : [];
  return (cell) => readDay(cell.replace(TIME, ""), order);
}

function readDay(text: string, order: DateOrder | undefined): Day {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return dayOf(iso[1], iso[2], iso[3]);
  const [, first, , second, year] = YEAR_LAST.exec(text) ?? [];
  if (year && !order && Number(first) !== Number(second))
    return { problem: "is ambiguous, since the day or the month may come first; write it as 2026-03-31" };
  if (year) return order === "month first" ? dayOf(year, first, second) : dayOf(year, second, first);
  const named = (DAY_AND_NAME.exec(text) ?? NAME_AND_DAY.exec(text))?.groups;
  // `Oct-26` may be a day of October, or the October of a year.
  if (!named?.name || (!named.day && named.year?.length === 2)) return NOT_A_DAY;
  const name = named.name.toLowerCase();
  return dayOf(named.year, String(MONTHS.findIndex((month) => month.startsWith(name)) + 1), named.day);
}

function dayOf(year = "", month = "", date = "1"): Day {
  const day = `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${date.padStart(2, "0")}`;
  return day.startsWith("20") && new Date(day).toJSON()?.startsWith(day) ? { day } : NOT_A_DAY;
}
