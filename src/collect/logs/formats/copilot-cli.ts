import * as z from "zod";
import { ending, type LogFormat, type Usage } from "../events.js";
import { maybe, maybeText, maybeTrue, tally, timeOf } from "./fields.js";

const usageSchema = z.object({
  inputTokens: tally,
  outputTokens: tally,
  cacheReadTokens: tally,
  cacheWriteTokens: tally,
});

const rowSchema = z.object({
  type: z.string().regex(/^((session|user|assistant|tool)\.|abort$)/),
  id: maybeText,
  timestamp: maybeText,
  data: z.object({
    sessionId: maybeText,
    content: maybeText,
    parentToolCallId: maybeText,
    toolCallId: maybeText,
    toolName: maybeText,
    arguments: maybe(z.object({ path: maybeText, file_path: maybeText, command: maybeText })),
    success: maybeTrue,
    shutdownType: maybeText,
    modelMetrics: maybe(z.record(z.string(), z.object({ usage: usageSchema }))),
  }),
});

const EDITS = ["edit", "create", "write", "str_replace", "apply_patch"];

/** Tokens are only written at shutdown. They add up over resumes, and start again after a compaction. */
export const copilotCli: LogFormat = {
  title: "Copilot CLI",
  agent: "copilot",
  recognises: (row) => rowSchema.safeParse(row).success,
  reader() {
    const sums = new Map<string, Usage>();
    let compactions = 0;
    return function* (value) {
      const row = rowSchema.safeParse(value).data;
      if (!row || row.data.parentToolCallId) return;
      const { type, data } = row;
      const at = timeOf(row.timestamp);
      if (at) yield { kind: "time", at };
      if (type === "session.start") yield { kind: "session", id: data.sessionId };
      if (type === "user.message") yield { kind: "prompt", id: row.id, text: data.content ?? "" };
      if (type === "assistant.message") yield { kind: "answer", text: data.content ?? "" };
      if (type === "tool.execution_complete") yield { kind: "result", failed: data.success === false };
      if (type === "session.error" || data.shutdownType === "error") yield ending("errored");
      if (type === "abort") yield ending("abandoned");
      if (type === "tool.execution_start") {
        const { toolName = "", toolCallId: id, arguments: given } = data;
        const paths = EDITS.includes(toolName) ? [given?.path ?? given?.file_path ?? ""] : undefined;
        yield {
          kind: "call",
          id,
          paths,
          command: ["bash", "powershell"].includes(toolName) ? (given?.command ?? "") : undefined,
        };
      }
      if (type === "session.compaction_complete") {
        compactions++;
        yield { kind: "caveat", text: "Copilot CLI resets its counters when it compacts, so the cost may be too low." };
      }
      if (type !== "session.shutdown") return;
      for (const [model, { usage }] of Object.entries(data.modelMetrics ?? {})) {
        const { inputTokens, outputTokens: output, cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite } = usage;
        if (output < (sums.get(`${compactions} ${model}`)?.output ?? 0)) compactions++;
        const id = `${compactions} ${model}`;
        sums.set(id, {
          id,
          model,
          at,
          isSum: true,
          input: Math.max(0, inputTokens - cacheRead - cacheWrite),
          output,
          cacheRead,
          cacheWrite,
        });
      }
      yield { kind: "total", usage: [...sums.values()] };
    };
  },
};
