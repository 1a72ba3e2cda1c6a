/** Days as a spreadsheet saves them. */

export type Day = { day: string } | { problem: string };
type DateOrder = "day first" | "month first";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const NOT_A_DAY = { problem: "is not a day; write it as 2026-03-31" };
const TIME = /(?:T|,? )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[AP]M)?(?: ?(?:Z|UTC|[+-]\d\d:?\d\d))?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})(?:[-/.](\d{1,2}))?$/;
const YEAR_LAST = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)$/;
const DAY_AND_NAME = /^(?:(?<day>\d{1,2})\.?[- ])?(?<name>[a-z]{3,9})\.?,?[- ](?<year>\d{4}|\d\d)$/i;
const NAME_AND_DAY = /^(?<name>[a-z]{3,9})\.? (?<day>\d{1,2}),? (?<year>\d{4})$/i;

/** Reads the days of one column. `01/02/2026` is two different days, unless another of `cells` shows which. */
export function dayReader(cells: Iterable<string>): (cell: string) => Day {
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
