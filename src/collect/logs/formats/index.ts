import type { LogFormat } from "../format.js";
import { claudeCode } from "./claude-code.js";
import { codexExec } from "./codex-exec.js";
import { codexRollout } from "./codex-rollout.js";
import { copilotCli } from "./copilot-cli.js";
import { cursorCli } from "./cursor-cli.js";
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
