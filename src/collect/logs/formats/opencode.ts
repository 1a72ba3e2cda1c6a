import * as z from "zod";
import { maybe } from "../../../util/validation.js";
import { patchedFiles } from "../edits.js";
import type { LogFormat } from "../format.js";
import { sizeOf, type Usage } from "../usage.js";
import { counts, maybeNumber, maybeText, tally, timeOf } from "./fields.js";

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
    const steps: Usage[] = [];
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
          const files = EDITS.includes(tool) ? (patchText ? patchedFiles(patchText) : [{ path: filePath }]) : undefined;
          log.call({ id, name: tool, files, command: tool === "bash" ? command : undefined });
          log.result(state?.status === "error" || Boolean(state?.metadata?.exit), id, state?.output);
          if (tool === "task" && (state?.status !== "error" || state.metadata?.sessionId))
            log.gap("started a subagent, whose cost opencode leaves out of its stream. Give cost.");
        }
        if (row.type !== "step_finish") return;
        const { input = 0, output = 0, reasoning = 0, cache } = tokens ?? {};
        const used = { input, output: output + reasoning, cacheRead: cache?.read ?? 0, cacheWrite: cache?.write ?? 0 };
        steps.push({ id: id ?? `${path} ${steps.length}`, at: timeOf(row.timestamp), costUsd: cost, ...used });
        if (reason === "stop") log.ending("completed");
      },
      end() {
        // opencode logs a cost of 0 if it has no price for the model or got no counts for the step. That cost is
        // unknown.
        const hasPrices = steps.some(({ costUsd }) => costUsd);
        for (const step of steps)
          log.request(step.costUsd || (hasPrices && sizeOf(step) > 0) ? step : { ...step, costUsd: undefined });
      },
    };
  },
};
