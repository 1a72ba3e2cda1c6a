import type { LogFormat } from "../format.js";
import { claudeCode } from "./claude-code.js";
import { codexExec } from "./codex-exec.js";
import { codexRollout } from "./codex-rollout.js";
import { copilotCli } from "./copilot-cli.js";
import { cursorCli } from "./cursor-cli.js";
import { type Fields, fieldsOf, textOf } from "./fields.js";
import { geminiHeadless } from "./gemini-headless.js";
import { geminiSession } from "./gemini-session.js";
import { opencode } from "./opencode.js";

/** Every format, tried in this order. Adding one is adding its reader here. */
export const FORMATS: LogFormat[] = [
  claudeCode,
  codexRollout,
  codexExec,
  geminiHeadless,
  geminiSession,
  opencode,
  copilotCli,
  cursorCli,
];

/**
 * Unsupported agents whose logs resemble a supported format. They are detected so that they are not miscounted as it.
 */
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
