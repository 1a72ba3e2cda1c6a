import { isRewritten, wasFixed } from "../../measure/after-merge.js";
import { decidedIn } from "../../measure/figures.js";
import { failedChecksOf, type Lessons } from "../../measure/lessons.js";
import type { Share } from "../../measure/shares.js";
import type { TrackRecord } from "../../measure/track-record.js";
import type { WorkItem } from "../../measure/work/work-item.js";
import type { Health } from "../../model/figures.js";
import { ascending, present, unique } from "../../util/collections.js";
import { integer, percent, plural } from "../../util/numbers.js";

/**
 * This file writes the text that goes back into an agent's prompt or memory. It uses only counts, fixed wording and
 * plain names. Titles are left out, since anyone can write one and could use it for prompt injection.
 */

/** Fewer settled merges than this are too few to tell an agent about. */
const LEAST_SETTLED = 3;
const MOST_CHECKS_IN_NOTE = 3;

const HEALTH_LINES: Record<Health, string | undefined> = {
  ok: undefined,
  rotting: "Most of what merged was undone: prove your change with a test, and hand off to a person when unsure.",
  "recent-drop": "Your last two weeks went clearly worse than the time before.",
  "failing-runs": "Most of your last runs errored or delivered nothing.",
  unmerged: "Hardly any of your last changes merged.",
};

const FOLDER_LESSONS: Record<Lessons["folders"][number]["fate"], [what: string, advice: string]> = {
  closed: ["were closed unmerged", "Before you change it, read why they were closed."],
  reverted: ["were reverted", "Check what else depends on that code."],
  rewritten: ["lost most of their lines within 30 days", "Follow the patterns of the code that is there now."],
};

/** Returns the track record as one line, then any health warning and a line per lesson. Empty with no history. */
export function guidanceLines(record: TrackRecord, health: Health, baselineSurvival: number | null): string[] {
  const { checks, folders, size } = record.lessons;
  return present([
    recordLine(record, baselineSurvival),
    HEALTH_LINES[health],
    ...checks.map(
      ({ name, times, among }) =>
        `The check "${name}" failed on ${times} of your last ${among} changes. Run it before you push.`,
    ),
    ...folders.map(({ name, fate, times, among }) => {
      const [what, advice] = FOLDER_LESSONS[fate];
      return `In "${name}", ${times} of your ${among} ${fate === "closed" ? "changes" : "merges"} ${what}. ${advice}`;
    }),
    size &&
      `Of your ${size.among} changes of over ${integer(size.lines)} lines, ${size.times} were closed unmerged. Keep a change under that size.`,
  ]);
}

function recordLine(record: TrackRecord, baselineSurvival: number | null): string | undefined {
  const items = decidedIn(record.recent);
  if (items === 0) return undefined;
  const { merged, reverted, fixed } = record.recent;
  const { settled, lineSurvival } = record.settled;
  const usual = baselineSurvival === null ? "" : `, against ${percent(baselineSurvival)} for work with no agent`;
  return present([
    `Track record: of your last ${plural(items, "change")}, ${merged} merged and ${reverted} of those ${reverted === 1 ? "was" : "were"} later reverted.`,
    fixed ? `${plural(fixed, "merge")} appear${fixed === 1 ? "s" : ""} to have needed a follow-up fix.` : undefined,
    settled >= LEAST_SETTLED &&
      `In your last ${settled} merges that have had 30 days, ${percent(lineSurvival)} of the lines stayed${usual}.`,
  ]).join(" ");
}

export interface Note {
  text: string;
  tags: string[];
}

/** One note for each terminal outcome, oldest first. */
export function notesOf(shares: Share[]): Note[] {
  const dated = shares.flatMap(({ item, engagements }) => {
    // A marker's author chooses these names, and they reach an agent's prompt. A name therefore becomes "unlisted"
    // unless it is one short word and the pull request is not from a fork.
    const word = (name: string): string => (!item.row?.fork && /^[\w./:-]{1,40}$/.test(name) ? name : "unlisted");
    const names = engagements.flatMap(({ agent, workflow }) =>
      present([`agent ${word(agent)}`, workflow && `workflow ${word(workflow)}`]),
    );
    const subject = `${item.ledger.repository}${item.row ? `#${item.row.number}` : " run"}`;
    return terminalOutcomes(item).map(({ outcome, at, details }) => {
      const text = [`outcome: ${subject} ${outcome} (${unique(names).slice(0, 4).join(", ")})`, ...details].join("; ");
      return { at, note: { text, tags: ["outcome", outcome] } };
    });
  });
  return dated.sort(ascending(({ at }) => at)).map(({ note }) => note);
}

function terminalOutcomes(item: WorkItem): { outcome: string; at: string; details: string[] }[] {
  const { outcome, at, reverts } = item;
  if (outcome === "open" || outcome === "waiting" || outcome === "unjoined") return [];
  const details = present([
    ...failedChecksOf(item)
      .slice(0, MOST_CHECKS_IN_NOTE)
      .map((name) => `the check "${name}" failed${outcome === "merged" ? " on the way" : ""}`),
    isRewritten(item) && "most of its lines were rewritten",
    wasFixed(item) === true && "it needed a follow-up fix",
  ]);
  return present([{ outcome, at, details }, reverts[0] && { outcome: "reverted", at: reverts[0].at, details: [] }]);
}
