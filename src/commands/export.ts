import { stringify } from "csv-stringify/sync";
import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { loadToRead } from "../load/load.js";
import { AUDIT_COLUMNS, auditRows } from "../measure/audit.js";
import { measure } from "../measure/summary.js";
import { inertJson } from "../util/text.js";
import { failIfIncomplete, warnOfGaps } from "./results.js";

export async function run(options: Options, context: Context): Promise<Result> {
  const { pooled } = measure(await loadToRead(options, context));
  warnOfGaps(pooled, context);
  const rows = auditRows(pooled);
  const text =
    options.format === "csv"
      ? stringify(rows, {
          header: true,
          columns: [...AUDIT_COLUMNS],
          escape_formulas: true,
          eof: false,
          cast: { boolean: String },
        })
      : rows.map((row) => inertJson(row)).join("\n");
  return { text, json: rows, failure: failIfIncomplete(pooled) };
}
