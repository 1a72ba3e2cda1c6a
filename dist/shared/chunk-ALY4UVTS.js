import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  makersUnshared
} from "./chunk-VSFKXGF3.js";
import {
  workItems
} from "./chunk-U6JJCYDA.js";
import {
  decidedIn,
  figuresOf,
  having,
  isAgentWork,
  isBaseline,
  isDecided,
  isRotting,
  survivalOf
} from "./chunk-HVVOCZIL.js";
import {
  ratio
} from "./chunk-LVZDREQS.js";
import {
  percent,
  plural
} from "./chunk-2JOGQLJW.js";
import {
  widenedTo
} from "./chunk-R2RZ24HT.js";
import {
  ascending,
  present,
  sum
} from "./chunk-G55PF5ON.js";

// src/measure/track-record.ts
var RECENT_ITEMS = 20;
var NO_HISTORY = { items: [], unshared: [], baselineSurvival: null };
function agentHistory(input) {
  const starts = present(input.repositories.flatMap(({ ledger: { scan } }) => [scan.knownSince, scan.recordSince]));
  const work = workItems({ ...input, window: widenedTo(input.window, starts.sort()[0] ?? input.window.start) });
  return {
    items: work.items.filter(isAgentWork),
    unshared: makersUnshared(work),
    baselineSurvival: meanSurvival(work.items.filter(isBaseline))
  };
}
function meanSurvival(items) {
  const survivals = present(items.filter(({ outcome }) => outcome === "merged").map(survivalOf));
  return ratio(
    sum(survivals, (share) => share),
    survivals.length
  );
}
function trackRecord(name, shares) {
  const last = (some) => figuresOf(name, some.slice(-RECENT_ITEMS));
  return {
    recent: last(shares.filter(({ item }) => isDecided(item))),
    settled: last(having(shares, "merged").filter(({ item }) => survivalOf(item) !== void 0))
  };
}

// src/render/answers/feedback.ts
var LEAST_SETTLED = 3;
function guidanceLine(record, baselineSurvival) {
  const items = decidedIn(record.recent);
  if (items === 0) return "";
  const { merged, reverted, fixed } = record.recent;
  const { settled, lineSurvival } = record.settled;
  const usual = baselineSurvival === null ? "" : `, against ${percent(baselineSurvival)} for work with no agent`;
  return present([
    `Track record: of your last ${plural(items, "change")}, ${merged} merged and ${reverted} of those ${reverted === 1 ? "was" : "were"} later reverted.`,
    fixed ? `${plural(fixed, "merge")} appear${fixed === 1 ? "s" : ""} to have needed a follow-up fix.` : void 0,
    settled >= LEAST_SETTLED && `In your last ${settled} merges that have had 30 days, ${percent(lineSurvival)} of the lines stayed${usual}.`,
    advice(record, baselineSurvival)
  ]).join(" ");
}
function isMuchRewritten({ settled, lineSurvivalInterval }, baselineSurvival) {
  return settled >= LEAST_SETTLED && (lineSurvivalInterval?.high ?? 1) < (baselineSurvival ?? 0.5);
}
function advice({ recent: record, settled }, baselineSurvival) {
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
function word(name) {
  return /^[\w./:-]{1,40}$/.test(name) ? name : "unlisted";
}
function notesOf(shares) {
  const dated = shares.flatMap(
    ({ item, engagements }) => terminalOutcomes(item).map(({ outcome, at }) => {
      const names = engagements.flatMap(
        ({ agent, workflow }) => present([`agent ${word(agent)}`, workflow && `workflow ${word(workflow)}`])
      );
      const subject = `${item.ledger.repository}${item.row ? `#${item.row.number}` : " run"}`;
      return {
        at,
        note: {
          text: `outcome: ${subject} ${outcome} (${[...new Set(names)].slice(0, 4).join(", ")})`,
          tags: ["outcome", outcome]
        }
      };
    })
  );
  return dated.sort(ascending(({ at }) => at)).map(({ note }) => note);
}
function terminalOutcomes({ outcome, at, reverts: [revert] }) {
  if (outcome === "open" || outcome === "waiting" || outcome === "unjoined") return [];
  return present([{ outcome, at }, revert && { outcome: "reverted", at: revert.at }]);
}

export {
  NO_HISTORY,
  agentHistory,
  meanSurvival,
  trackRecord,
  guidanceLine,
  notesOf
};
