import type { MeasureInput, RepositoryData } from "../model/measure-input.js";
import { isTrusted } from "../model/trust.js";
import { present } from "../util/collections.js";
import { addDays, dateOf, type Window } from "../util/time.js";

const MOST_NAMED = 20;

/** Why a ledger does not cover the window. Empty where it does. */
export function gapsIn({ ledger: { scan, scannedOn, source }, config }: RepositoryData, window: Window): string[] {
  const excluded = new Set(
    config.corrections?.filter(({ exclude }) => exclude).map((correction) => correction["pull-request"]),
  );
  const unreadable = scan.unreadable.filter(
    (entry) => (entry.at ?? window.start) >= window.start && !excluded.has(entry.number) && isTrusted(config, entry),
  );
  const named =
    unreadable
      .slice(0, MOST_NAMED)
      .map(({ number }) => `#${number}`)
      .join(", ") + (unreadable.length > MOST_NAMED ? " and more" : "");
  const isShort = scan.knownSince === undefined || scan.knownSince > window.start;
  return present([
    scan.stopped !== undefined &&
      `The scan stopped because ${scan.stopped}.${source === "github" ? " The next report goes on from there." : ""}`,
    scan.stopped === undefined &&
      isShort &&
      `The ledger does not reach back to ${dateOf(window.start)}. Run report with this window-days.`,
    scannedOn < addDays(window.today, -1) &&
      `The ledger was last brought up to date on ${dateOf(scannedOn)}. Run report again.`,
    unreadable.length > 0 &&
      `GitHub could not deliver ${named}. Each run tries again; a correction with exclude: true settles one for good.`,
  ]);
}

/** The same for every repository of a run. */
export function reasonsIncomplete({ repositories, unread, window }: MeasureInput): string[] {
  const isRollUp = repositories.length + unread.length > 1;
  return [
    ...unread.map(({ name, error }) => `${name} was not read: ${error}`),
    ...repositories.flatMap((data) =>
      gapsIn(data, window).map((gap) => (isRollUp ? `${data.ledger.repository}: ${gap}` : gap)),
    ),
  ];
}
