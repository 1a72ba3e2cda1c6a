import { plural } from "../util/numbers.js";
import { dateOf } from "../util/time.js";

/** The product's own commits, which are nobody's work when its files are on a counted branch. */

export function reportMessage(today: string): string {
  return `Update agent outcomes for ${dateOf(today)}`;
}

export function parkingMessage(runs: number): string {
  return `Park ${plural(runs, "agent run")}`;
}

export const IMPORT_MESSAGE = "Import agent bills";

export function isOwnCommit(message: string): boolean {
  return /^(?:Update agent outcomes for \d{4}-\d\d-\d\d|Park [\d,]+ agent runs?|Import agent bills)$/.test(
    message.trim(),
  );
}
