import * as z from "zod";
import { maybe } from "../../../util/validation.js";
import type { LogFormat } from "../format.js";
import { NO_TOKENS } from "../usage.js";
import { countersSchema, itemSchema, recordItem, tokensOf } from "./codex-items.js";
import { counts, maybeText } from "./fields.js";

const rowSchema = z.object({
  type: z.string().regex(/^(thread|turn|item)\.(started|updated|completed|failed)$/),
  thread_id: maybeText,
  item: maybe(itemSchema),
  usage: counts(countersSchema),
});

/** `codex exec --json`. It names no model, and counts a turn only once it has completed. */
export const codexExec: LogFormat = {
  title: "Codex",
  agent: "codex",
  recognises: (row) => rowSchema.safeParse(row).success,
  reader(log, path) {
    let turns = 0;
    return {
      read(value) {
        const row = rowSchema.safeParse(value).data;
        if (!row) return;
        log.identify({ id: row.thread_id, isHeadless: true, isSummary: true });
        if (row.type === "turn.started") {
          turns++;
          log.prompt("");
        }
        if (row.item && row.item.type !== "error")
          log.request({ id: `${path} ${turns}`, isPartial: true, ...NO_TOKENS });
        if (row.type === "item.completed" && row.item) recordItem(log, row.item);
        // This is the thread's total so far, whatever its documentation says.
        if (row.usage) log.total({ usage: [{ id: "thread", isSum: true, ...tokensOf(row.usage) }] });
        if (row.type === "turn.completed") log.ending("completed");
        if (row.type === "turn.failed") log.ending("errored");
      },
    };
  },
};
