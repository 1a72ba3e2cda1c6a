import { decidedIn, type Figures, isRotting } from "../../measure/figures.js";
import type { Share } from "../../measure/shares.js";
import type { TrackRecord } from "../../measure/track-record.js";
import type { WorkItem } from "../../measure/work/work-item.js";
import { ascending, present } from "../../util/collections.js";
import { percent, plural } from "../../util/numbers.js";

/** What goes back into an agent's prompt or memory: counts and fixed words, never a title. */

/** Fewer settled merges than this are too few to tell an agent about. */
const LEAST_SETTLED = 3;

export function guidanceLine(record: TrackRecord, baselineSurvival: number | null): string {
  const items = decidedIn(record.recent);
  if (items === 0) return "";
  const { merged, reverted, fixed } = record.recent;
  const { settled, lineSurvival } = record.settled;
  const usual = baselineSurvival === null ? "" : `, against ${percent(baselineSurvival)} for work with no agent`;
  return present([
    `Track record: of your last ${plural(items, "change")}, ${merged} merged and ${reverted} of those ${reverted === 1 ? "was" : "were"} later reverted.`,
    fixed ? `${plural(fixed, "merge")} appear${fixed === 1 ? "s" : ""} to have needed a follow-up fix.` : undefined,
    settled >= LEAST_SETTLED &&
      `In your last ${settled} merges that have had 30 days, ${percent(lineSurvival)} of the lines stayed${usual}.`,
    advice(record, baselineSurvival),
  ]).join(" ");
}

/** Rewritten is not bad in itself, so where people's figure is known it is the yardstick. */
function isMuchRewritten({ settled, lineSurvivalInterval }: Figures, baselineSurvival: number | null): boolean {
  return settled >= LEAST_SETTLED && (lineSurvivalInterval?.high ?? 1) < (baselineSurvival ?? 0.5);
}

function advice({ recent: record, settled }: TrackRecord, baselineSurvival: number | null): string {
  const items = decidedIn(record);
  if (isRotting(record))
    return "Most of what merged was undone: make the smallest change that works, prove it with a test, and hand off to a person when unsure.";
  if (record.reverted > 0)
    return "Before you finish, run the tests and check what else depends on the code you changed.";
  if (record.merged * 2 < items)
    return "Most were not merged: confirm that the change is wanted, and keep it small and to the point.";
  if (isMuchRewritten(settled, baselineSurvival))
    return "Much of your code was rewritten: read the code around your change, follow its patterns, and add no more than the task needs.";
  if ((record.fixed ?? 0) > Math.max(1, record.merged / 4))
    return "Fixes often followed: test the edge cases of your change before you finish.";
  if ((record.ciFailed ?? 0) * 2 > items)
    return "CI often failed on the way: run the project's checks before you push.";
  return "Keep to the same scope and level of testing.";
}

export interface Note {
  text: string;
  tags: string[];
}

/** Whoever wrote the marker chose the name, so it is cut down to one short word that cannot carry a sentence. */
function word(name: string): string {
  return /^[\w./:-]{1,40}$/.test(name) ? name : "unlisted";
}

/** One note for each terminal outcome, oldest first. */
export function notesOf(shares: Share[]): Note[] {
  const dated = shares.flatMap(({ item, engagements }) =>
    terminalOutcomes(item).map(({ outcome, at }) => {
      const names = engagements.flatMap(({ agent, workflow }) =>
        present([`agent ${word(agent)}`, workflow && `workflow ${word(workflow)}`]),
      );
      const subject = `${item.ledger.repository}${item.row ? `#${item.row.number}` : " run"}`;
      return {
        at,
        note: {
          text: `outcome: ${subject} ${outcome} (${[...new Set(names)].slice(0, 4).join(", ")})`,
          tags: ["outcome", outcome],
        },
      };
    }),
  );
  return dated.sort(ascending(({ at }) => at)).map(({ note }) => note);
}

function terminalOutcomes({ outcome, at, reverts: [revert] }: WorkItem): { outcome: string; at: string }[] {
  if (outcome === "open" || outcome === "waiting" || outcome === "unjoined") return [];
  return present([{ outcome, at }, revert && { outcome: "reverted", at: revert.at }]);
}
