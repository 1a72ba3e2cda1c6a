import { LIMITS } from "../model/limits.js";
import type { MeasureInput, RepositoryData } from "../model/measure-input.js";
import { isTrusted } from "../model/trust.js";
import { present } from "../util/collections.js";
import { plural } from "../util/numbers.js";
import { addDays, dateOf, type Window } from "../util/time.js";

const MOST_NAMED = 20;
const UNREADABLE_CAUSES = `The cause is a clone made with --filter, or a record that is damaged, of an unknown version or over ${LIMITS.recordBytes / 2 ** 20} MiB`;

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

/** What the last report could not read with git, and what that does to the figures. */
export function unreadWarnings({ repositories }: Pick<MeasureInput, "repositories">): string[] {
  return repositories.flatMap(({ ledger: { unread = {}, repository, source, lineScan } }) => {
    const { notes, checkpoints, absent, diffs } = unread;
    // Most repositories have no notes, so where git failed altogether, the warning about lines is enough.
    const stopped = unread.stopped ?? (lineScan?.stopped === undefined ? unread.unlisted : undefined);
    const elsewhere =
      source === "clone"
        ? 'Get them with: git fetch origin "refs/entire/*:refs/entire/*" "refs/heads/entire/*:refs/remotes/origin/entire/*"'
        : "They must be pushed to this repository.";
    const warnings = present([
      stopped !== undefined &&
        `Agents, workflows, costs and routine changes that only git shows may be missing, since not all of its records were read: ${stopped}.`,
      notes !== undefined &&
        `A git-ai note of ${plural(notes, "change")} could not be read, so some agent work may be counted as people's. ${UNREADABLE_CAUSES}.`,
      checkpoints !== undefined &&
        `An Entire checkpoint of ${plural(checkpoints, "change")} could not be read, so that cost is unknown, or inside a later change of the same session. ${UNREADABLE_CAUSES}.`,
      absent !== undefined &&
        `The Entire checkpoints of ${plural(absent, "change")} were not found, so their agents and costs are unknown. ${elsewhere}`,
      diffs !== undefined &&
        `The clone lacks a file of ${plural(diffs, "commit")} that had to be compared, so a revert there may be missed, or a small mark taken for agent work.`,
    ]);
    return warnings.map((warning) => (repositories.length > 1 ? `${repository}: ${warning}` : warning));
  });
}
