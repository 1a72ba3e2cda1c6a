import * as z from "zod";
import type { LogFormat } from "../format.js";
import { counts, maybe, maybeNumber, maybeText, patchedPaths, tally, timeOf } from "./fields.js";

const partSchema = z.object({
  id: maybeText,
  text: maybeText,
  tool: maybeText,
  reason: maybeText,
  cost: maybeNumber,
  tokens: counts(
    z.object({ input: tally, output: tally, reasoning: tally, cache: counts(z.object({ read: tally, write: tally })) }),
  ),
  state: maybe(
    z.object({
      status: maybeText,
      input: maybe(z.object({ filePath: maybeText, patchText: maybeText, command: maybeText })),
      output: maybeText,
      metadata: maybe(z.object({ exit: maybeNumber, sessionId: maybeText })),
    }),
  ),
});
const rowSchema = z.object({
  type: z.string(),
  sessionID: z.string(),
  timestamp: maybeNumber,
  part: maybe(partSchema),
});

const EDITS = ["edit", "write", "multiedit", "patch", "apply_patch"];

/** `opencode run --format json`. It names no model. */
export const opencode: LogFormat = {
  title: "opencode",
  agent: "opencode",
  recognises: (row) => rowSchema.safeParse(row).success,
  reader(log, path) {
    let steps = 0;
    return {
      read(value) {
        const row = rowSchema.safeParse(value).data;
        if (!row) return;
        const { id, text = "", tool = "", reason, cost, tokens, state } = row.part ?? {};
        log.identify({ id: row.sessionID, isHeadless: true });
        log.time(timeOf(row.timestamp));
        if (row.type === "text") log.answer(text);
        if (row.type === "error") log.ending("errored");
        if (row.type === "tool_use") {
          const { filePath = "", patchText, command = "" } = state?.input ?? {};
          const paths = EDITS.includes(tool) ? (patchText ? patchedPaths(patchText) : [filePath]) : undefined;
          log.call({ id, name: tool, paths, command: tool === "bash" ? command : undefined });
          log.result(state?.status === "error" || Boolean(state?.metadata?.exit), id, state?.output);
          if (tool === "task" && (state?.status !== "error" || state.metadata?.sessionId))
            log.gap("started a subagent, whose cost opencode leaves out of its stream. Give cost.");
        }
        if (row.type !== "step_finish") return;
        const { input = 0, output = 0, reasoning = 0, cache } = tokens ?? {};
        const used = { input, output: output + reasoning, cacheRead: cache?.read ?? 0, cacheWrite: cache?.write ?? 0 };
        // It logs a cost of 0 for a model that it has no price for.
        log.request({ id: id ?? `${path} ${steps++}`, costUsd: cost || undefined, ...used });
        if (reason === "stop") log.ending("completed");
      },
    };
  },
};
