import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  workItems
} from "./chunk-HQ6DUDFK.js";
import {
  decidedIn,
  figuresOf,
  isAgentWork,
  isDecided,
  isRotting,
  sharesWhere
} from "./chunk-MTINTERK.js";
import {
  plural,
  widenedTo,
  wilson
} from "./chunk-M4DJYSQ4.js";
import {
  ascending,
  present
} from "./chunk-WAMMNGGD.js";

// src/measure/track-record.ts
var RECENT_ITEMS = 20;
function agentHistory(input) {
  const starts = present(input.repositories.flatMap(({ ledger: { scan } }) => [scan.knownSince, scan.recordSince]));
  const work = workItems({ ...input, window: widenedTo(input.window, starts.sort()[0] ?? input.window.start) });
  return { ...work, items: work.items.filter(isAgentWork) };
}
function keyOf({ key, workflow, agent }) {
  return key ?? workflow ?? agent;
}
function recentRecord(name, shares) {
  return figuresOf(name, shares.filter(({ item }) => isDecided(item)).slice(-RECENT_ITEMS));
}
var LEAST_RECORD = 5;
var NEWCOMER_SCORE = 0.4;
var SCORE_STEP = 0.05;
var TRIAL_EVERY = 5;
function rank(names, items, turn) {
  const candidates = names.map(({ given, spellings }) => {
    const shares = sharesWhere(
      items,
      ({ key, workflow, agent, model }) => [key, workflow, agent, model].some((name) => name && spellings.includes(name))
    );
    const row = figuresOf(given, shares);
    const tries = decidedIn(row) + (row.undelivered ?? 0);
    const newcomer = tries < LEAST_RECORD;
    const score = newcomer ? NEWCOMER_SCORE : wilson(row.kept, tries)?.low ?? 0;
    return {
      name: given,
      deliveries: tries,
      kept: row.kept,
      score,
      costPerKept: row.costPerKept,
      rotting: isRotting(row),
      newcomer
    };
  });
  const step = ({ score }) => Math.round(score / SCORE_STEP);
  const cost = ({ costPerKept, newcomer }) => (newcomer ? null : costPerKept) ?? Number.MAX_VALUE;
  candidates.sort(
    (a, b) => Number(a.rotting) - Number(b.rotting) || step(b) - step(a) || cost(a) - cost(b) || Number(a.newcomer) - Number(b.newcomer) || (a.newcomer ? a.deliveries - b.deliveries : b.score - a.score)
  );
  const onTrial = turn !== void 0 && turn % TRIAL_EVERY === 0 && candidates.find(({ newcomer, rotting }) => newcomer && !rotting);
  return onTrial ? [onTrial, ...candidates.filter((candidate) => candidate !== onTrial)] : candidates;
}

// src/render/answers/feedback.ts
function guidanceLine(record) {
  const items = decidedIn(record);
  if (items === 0) return "";
  const { merged, reverted } = record;
  const counts = `of your last ${plural(items, "change")}, ${merged} merged and ${reverted} of those ${reverted === 1 ? "was" : "were"} later reverted`;
  return `Track record: ${counts}. ${advice(record, items)}`;
}
function advice(record, items) {
  if (isRotting(record))
    return "Most of what merged was undone: make the smallest change that works, prove it with a test, and hand off to a person when unsure.";
  if (record.reverted > 0)
    return "Before you finish, run the tests and check what else depends on the code you changed.";
  if (record.merged * 2 < items)
    return "Most were not merged: confirm that the change is wanted, and keep it small and to the point.";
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
  if (outcome === "open" || outcome === "waiting") return [];
  return present([{ outcome, at }, revert && { outcome: "reverted", at: revert.at }]);
}

export {
  agentHistory,
  keyOf,
  recentRecord,
  rank,
  guidanceLine,
  notesOf
};
