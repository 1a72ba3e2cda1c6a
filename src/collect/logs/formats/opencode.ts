import * as z from "zod";
import { ending, type LogFormat } from "../events.js";
import { maybe, maybeNumber, maybeText, tally } from "./fields.js";

const rowSchema = z.object({
  type: z.string(),
  sessionID: z.string(),
  timestamp: maybeNumber,
  part: maybe(
    z.object({
      id: maybeText,
      text: maybeText,
      tool: maybeText,
      reason: maybeText,
      cost: maybeNumber,
      tokens: maybe(
        z.object({
          input: tally,
          output: tally,
          reasoning: tally,
          cache: maybe(z.object({ read: tally, write: tally })),
        }),
      ),
      state: maybe(
        z.object({
          status: maybeText,
          input: maybe(z.object({ filePath: maybeText, command: maybeText })),
          metadata: maybe(z.object({ exit: maybeNumber })),
        }),
      ),
    }),
  ),
});

const EDITS = ["edit", "write", "multiedit", "patch", "apply_patch"];

/** `opencode run --format json`. It names no model. */
export const opencode: LogFormat = {
  title: "opencode",
  agent: "opencode",
  recognises: (row) => rowSchema.safeParse(row).success,
  reader() {
    let steps = 0;
    return function* (value) {
      const row = rowSchema.safeParse(value).data;
      if (!row) return;
      const { id, text = "", tool = "", reason, cost, tokens, state } = row.part ?? {};
      const at = row.timestamp;
      yield { kind: "session", id: row.sessionID, isHeadless: true };
      if (at) yield { kind: "time", at };
      if (row.type === "text") yield { kind: "answer", text };
      if (row.type === "error") yield ending("errored");
      if (row.type === "tool_use") {
        const paths = EDITS.includes(tool) ? [state?.input?.filePath ?? ""] : undefined;
        yield { kind: "call", id, paths, command: tool === "bash" ? (state?.input?.command ?? "") : undefined };
        yield { kind: "result", failed: state?.status === "error" || Boolean(state?.metadata?.exit) };
      }
      if (row.type !== "step_finish") return;
      if (tokens) {
        const { input, output, reasoning, cache } = tokens;
        const counts = {
          input,
          output: output + reasoning,
          cacheRead: cache?.read ?? 0,
          cacheWrite: cache?.write ?? 0,
        };
        yield { kind: "usage", usage: { id: id ?? `${row.sessionID} ${steps++}`, at, costUsd: cost, ...counts } };
      }
      if (reason === "stop") yield ending("completed");
    };
  },
};
