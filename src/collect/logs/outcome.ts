import type { SessionOutcome } from "../../model/marker.js";
import { MINUTE } from "../../util/time.js";

interface Ending {
  outcome: SessionOutcome;
  confidence: "high" | "medium" | "low";
}

/** How a conversation stood when its log ended. */
export interface LastState {
  ending?: Ending;
  last?: "prompt" | "answer" | "call" | "result";
  messages: number;
  failuresInARow: number;
  gaveUp: boolean;
  isHeadless: boolean;
}

const GIVE_UP =
  /i(['’]m| am) unable to|i (can['’]t|cannot) proceed|i don['’]t have access|i cannot access|unable to verify|doesn['’]t appear to exist/i;
const STILL_ACTIVE_MS = 10 * MINUTE;

export function givesUp(answer: string): boolean {
  return GIVE_UP.test(answer);
}

/** "Completed" means that the session stopped normally, not that the code works. `idleMs` is absent once the run is known to be over. */
export function outcomeOf(
  { ending, last, messages, failuresInARow, gaveUp, isHeadless }: LastState,
  idleMs?: number,
): Ending {
  const unknown: Ending = { outcome: "unknown", confidence: "low" };
  if (ending) return ending.outcome === "completed" && gaveUp ? { outcome: "completed", confidence: "low" } : ending;
  if (isHeadless) return { outcome: "errored", confidence: "low" };
  // An agent that runs `stamp` on its own session has that call still open, so an open call proves nothing.
  if (last === "call") return unknown;
  const completed: Ending = { outcome: "completed", confidence: gaveUp ? "low" : "medium" };
  if (messages === 2 && last === "answer") return completed;
  if (messages < 3 || (idleMs !== undefined && idleMs < STILL_ACTIVE_MS)) return unknown;
  if (last === "prompt") return { outcome: "abandoned", confidence: messages >= 10 ? "high" : "medium" };
  if (failuresInARow >= 3) return { outcome: "errored", confidence: "medium" };
  return last === "answer" ? completed : unknown;
}
