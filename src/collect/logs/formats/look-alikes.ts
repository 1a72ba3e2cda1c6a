import { type Fields, fieldsOf, textOf } from "./loose.js";

/** Agents whose logs would pass for another's, and be given its name and its way of counting. */
const LOOK_ALIKES: Record<string, (row: Fields) => unknown> = {
  "Qwen Code": (row) => row.qwen_code_version ?? (row.sessionId && (row.usageMetadata ?? fieldsOf(row.message).parts)),
  "Factory Droid": (row) =>
    row.session_id && (row.type === "completion" || (row.type === "message" && row.role && "text" in row)),
  "Kimi Code": (row) =>
    (row.type === "metadata" && row.protocol_version) || row.type === "turn.prompt" || row.type === "usage.record",
  Amp: (row) => textOf(row.session_id)?.startsWith("T-"),
};

export function lookAlike(row: unknown): string | undefined {
  return Object.keys(LOOK_ALIKES).find((title) => LOOK_ALIKES[title]?.(fieldsOf(row)));
}
