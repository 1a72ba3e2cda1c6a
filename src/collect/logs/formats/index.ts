import type { LogFormat } from "../events.js";
import { claudeCode } from "./claude-code.js";
import { codexExec, codexRollout } from "./codex.js";
import { copilotCli } from "./copilot-cli.js";
import { geminiHeadless, geminiSession } from "./gemini-cli.js";
import { opencode } from "./opencode.js";

/** Every format, tried in this order. Adding one is adding its reader here. */
export const FORMATS: LogFormat[] = [
  geminiHeadless,
  claudeCode,
  codexRollout,
  codexExec,
  geminiSession,
  opencode,
  copilotCli,
];
