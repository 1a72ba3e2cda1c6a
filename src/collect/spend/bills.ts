import { parseAmount } from "../../model/amount.js";
import { nameSchema, ROLES, type Role } from "../../model/marker.js";
import { parseRemote } from "../../model/repository-name.js";
import type { BilledDay } from "../../model/spending.js";
import { quoted, UserError } from "../../util/errors.js";
import { validate, wordSchema } from "../../util/validation.js";
import { dayReader } from "./days.js";
import { badLine, readSheet, type SheetRow } from "./sheet.js";

/** Bills, to plain rows. Nothing of any person is taken from them. */

export interface BillRow {
  day: string;
  usd: number;
  /** Absent where it is no agent's work, such as seats and Actions minutes. */
  agent?: string;
  role?: Role;
  /** `owner/name` or `name`. Empty where it is for none, and absent where the bill has no such column. */
  repository?: string;
}

export interface Bill {
  covers: BilledDay["covers"];
  rows: BillRow[];
}

type Cells = SheetRow["cells"];
type Bad = (column: string, problem: string) => UserError;

interface Form {
  needs: string[];
  may: string[];
  amount: string;
  covers: Bill["covers"];
  whose(cells: Cells, bad: Bad): Omit<BillRow, "day" | "usd">;
}

const FORMS: Form[] = [
  {
    needs: ["date", "sku", "gross_amount"],
    may: ["model", "organization", "repository"],
    // The net amount is 0 within the allowance, which would make the first work of each month look free.
    amount: "gross_amount",
    covers: "day",
    whose({ sku = "", model = "", organization, repository: name = "" }) {
      const repository = organization && name && !name.includes("/") ? `${organization}/${name}` : name;
      if (/^code review/i.test(model)) return { agent: "copilot", role: "reviewer", repository };
      const isAgents = /^coding_agent_/i.test(sku) || /^coding agent/i.test(model);
      return isAgents ? { agent: "copilot", role: "author", repository } : { repository };
    },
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
  const rows = sheet.rows.map(({ line, cells }): BillRow => {
    const bad: Bad = (column, problem) => badLine(path, line, `${column} ${quoted(cells[column])} ${problem}`);
    const [date, text] = [readDay(cells.date ?? ""), cells[form.amount] ?? ""];
    if ("problem" in date) throw bad("date", date.problem);
    if ((hasDecimalCommas || delimiter === ";") && /^\D*[1-9]\d{0,2}\.\d{3}\D*$/.test(text))
      throw bad(form.amount, "is ambiguous, since the point may mark thousands or decimals; write it as 1234 or 1.23");
    if (/^\D*[-−(]\D*\d/.test(text)) throw bad(form.amount, "is negative; take a refund off the row that it refunds");
    const amount = parseAmount(text);
    if ("problem" in amount) throw bad(form.amount, amount.problem);
    return { day: date.day, usd: amount.dollars, ...form.whose(cells, bad) };
  });
  return { covers: form.covers, rows };
}
