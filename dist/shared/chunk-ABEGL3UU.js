import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  failedChecksOf
} from "./chunk-2DMAYKBU.js";
import {
  decidedIn,
  isRewritten,
  wasFixed
} from "./chunk-35N63Z4Y.js";
import {
  integer,
  percent,
  plural
} from "./chunk-2JOGQLJW.js";
import {
  ascending,
  present,
  unique
} from "./chunk-G55PF5ON.js";

// src/render/answers/feedback.ts
var LEAST_SETTLED = 3;
var MOST_CHECKS_IN_NOTE = 3;
var HEALTH_LINES = {
  ok: void 0,
  rotting: "Most of what merged was undone: prove your change with a test, and hand off to a person when unsure.",
  "recent-drop": "Your last two weeks went clearly worse than the time before.",
  "failing-runs": "Most of your last runs errored or delivered nothing.",
  unmerged: "Hardly any of your last changes merged."
};
var FOLDER_LESSONS = {
  closed: ["were closed unmerged", "Before you change it, read why they were closed."],
  reverted: ["were reverted", "Check what else depends on that code."],
  rewritten: ["lost most of their lines within 30 days", "Follow the patterns of the code that is there now."]
};
function guidanceLines(record, health, baselineSurvival) {
  const { checks, folders, size } = record.lessons;
  return present([
    recordLine(record, baselineSurvival),
    HEALTH_LINES[health],
    ...checks.map(
      ({ name, times, among }) => `The check "${name}" failed on ${times} of your last ${among} changes. Run it before you push.`
    ),
    ...folders.map(({ name, fate, times, among }) => {
      const [what, advice] = FOLDER_LESSONS[fate];
      return `In "${name}", ${times} of your ${among} ${fate === "closed" ? "changes" : "merges"} ${what}. ${advice}`;
    }),
    size && `Of your ${size.among} changes of over ${integer(size.lines)} lines, ${size.times} were closed unmerged. Keep a change under that size.`
  ]);
}
function recordLine(record, baselineSurvival) {
  const items = decidedIn(record.recent);
  if (items === 0) return void 0;
  const { merged, reverted, fixed } = record.recent;
  const { settled, lineSurvival } = record.settled;
  const usual = baselineSurvival === null ? "" : `, against ${percent(baselineSurvival)} for work with no agent`;
  return present([
    `Track record: of your last ${plural(items, "change")}, ${merged} merged and ${reverted} of those ${reverted === 1 ? "was" : "were"} later reverted.`,
    fixed ? `${plural(fixed, "merge")} appear${fixed === 1 ? "s" : ""} to have needed a follow-up fix.` : void 0,
    settled >= LEAST_SETTLED && `In your last ${settled} merges that have had 30 days, ${percent(lineSurvival)} of the lines stayed${usual}.`
  ]).join(" ");
}
function notesOf(shares) {
  const dated = shares.flatMap(({ item, engagements }) => {
    const word = (name) => !item.row?.fork && /^[\w./:-]{1,40}$/.test(name) ? name : "unlisted";
    const names = engagements.flatMap(
      ({ agent, workflow }) => present([`agent ${word(agent)}`, workflow && `workflow ${word(workflow)}`])
    );
    const subject = `${item.ledger.repository}${item.row ? `#${item.row.number}` : " run"}`;
    return terminalOutcomes(item).map(({ outcome, at, details }) => {
      const text = [`outcome: ${subject} ${outcome} (${unique(names).slice(0, 4).join(", ")})`, ...details].join("; ");
      return { at, note: { text, tags: ["outcome", outcome] } };
    });
  });
  return dated.sort(ascending(({ at }) => at)).map(({ note }) => note);
}
function terminalOutcomes(item) {
  const { outcome, at, reverts } = item;
  if (outcome === "open" || outcome === "waiting" || outcome === "unjoined") return [];
  const details = present([
    ...failedChecksOf(item).slice(0, MOST_CHECKS_IN_NOTE).map((name) => `the check "${name}" failed${outcome === "merged" ? " on the way" : ""}`),
    isRewritten(item) && "most of its lines were rewritten",
    wasFixed(item) === true && "it needed a follow-up fix"
  ]);
  return present([{ outcome, at, details }, reverts[0] && { outcome: "reverted", at: reverts[0].at, details: [] }]);
}

export {
  guidanceLines,
  notesOf
};
