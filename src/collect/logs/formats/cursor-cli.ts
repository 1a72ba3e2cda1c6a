import * as z from "zod";
import { modelName } from "../../../model/model-name.js";
import { maybe } from "../../../util/validation.js";
import type { LogFormat } from "../format.js";
import { contentText, counts, fieldsOf, maybeNumber, maybeText, maybeTrue, tally, timeOf } from "./fields.js";

const toolSchema = z.object({
  args: maybe(z.object({ path: maybeText, command: maybeText })),
  result: maybe(z.object({ success: maybe(z.object({ stdout: maybeText })) })),
});
const rowSchema = z.object({
  type: z.string(),
  subtype: maybeText,
  session_id: maybeText,
  request_id: maybeText,
  call_id: maybeText,
  timestamp_ms: maybeNumber,
  cwd: maybeText,
  model: maybeText,
  message: maybe(z.object({ content: contentText })),
  tool_call: maybe(z.record(z.string(), maybe(toolSchema))),
  result: maybeText,
  is_error: maybeTrue,
  usage: counts(z.object({ inputTokens: tally, outputTokens: tally, cacheReadTokens: tally, cacheWriteTokens: tally })),
});

const EDITS = ["editToolCall", "writeToolCall", "deleteToolCall"];

/** `stream-json`, and `json`, which is the result alone. A result counts the tokens of its own call only. */
export const cursorCli: LogFormat = {
  title: "Cursor CLI",
  agent: "cursor",
  recognises(value) {
    const row = fieldsOf(value);
    if (!row.session_id) return false;
    if (row.type === "system") return row.subtype === "init" && "apiKeySource" in row && !("tools" in row);
    if (row.type === "result") return "duration_api_ms" in row || "request_id" in row;
    return row.type === "tool_call" && "tool_call" in row;
  },
  reader(log, path) {
    let model: string | undefined;
    let [calls, counted] = [0, 0];
    let isRunning = false;
    return {
      read(value) {
        const row = rowSchema.safeParse(value).data;
        if (!row) return;
        log.identify({ id: row.session_id, isHeadless: true });
        log.time(timeOf(row.timestamp_ms));
        if (row.subtype === "init") {
          // "Auto" names no model, and the effort that follows a name does not change its price.
          model = modelName(row.model ?? "")?.replace(/(-(thinking|low|medium|high|extra-high))+$/, "");
          log.moveTo({ folder: row.cwd });
        }
        if (!isRunning && (row.type === "assistant" || row.type === "tool_call" || row.type === "result")) {
          calls++;
          isRunning = true;
        }
        if (row.subtype === "init" || row.type === "result") isRunning = false;
        if (row.type === "user") log.prompt(row.message?.content ?? "");
        if (row.type === "assistant") log.answer(row.message?.content ?? "");
        const [name, tool] = Object.entries(row.tool_call ?? {}).find(([key]) => key.endsWith("ToolCall")) ?? [];
        if (name) {
          const files = EDITS.includes(name) ? [{ path: tool?.args?.path ?? "" }] : undefined;
          log.call({
            id: row.call_id,
            files,
            command: name === "shellToolCall" ? (tool?.args?.command ?? "") : undefined,
          });
        }
        if (name && row.subtype === "completed")
          log.result(!tool?.result?.success, row.call_id, tool?.result?.success?.stdout);
        if (row.type !== "result") return;
        if (row.result) log.answer(row.result);
        log.ending(row.subtype === "success" && !row.is_error ? "completed" : "errored");
        if (!row.usage) return;
        counted++;
        const {
          inputTokens: input,
          outputTokens: output,
          cacheReadTokens: cacheRead,
          cacheWriteTokens: cacheWrite,
        } = row.usage;
        const id = `${row.session_id} ${row.request_id ?? `${path} ${calls}`}`;
        log.request({ id, model, isSum: true, input, output, cacheRead, cacheWrite });
      },
      end() {
        if (counted < calls)
          log.gap("has a call without token counts, which only a finished call of a recent version logs.");
      },
    };
  },
};
