import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  decidedIn,
  isRotting
} from "./chunk-YR3Y6OIN.js";
import {
  plural
} from "./chunk-VYV4C7N3.js";
import {
  ascending,
  present
} from "./chunk-WAMMNGGD.js";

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
  guidanceLine,
  notesOf
};
