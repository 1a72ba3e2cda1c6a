import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  decidedIn,
  isRotting
} from "./chunk-PBU7YJDI.js";
import {
  plural
} from "./chunk-VYV4C7N3.js";
import {
  ascending,
  present
} from "./chunk-WAMMNGGD.js";

// src/render/answers/feedback.ts
function guidanceLine(record) {
  const deliveries = decidedIn(record);
  if (deliveries === 0) return "";
  const { merged, reverted } = record;
  const counts = `of your last ${plural(deliveries, "delivery", "deliveries")}, ${merged} merged and ${reverted} of those ${reverted === 1 ? "was" : "were"} later reverted`;
  return `Track record: ${counts}. ${advice(record, deliveries)}`;
}
function advice(record, deliveries) {
  if (isRotting(record))
    return "Most of what merged was undone: make the smallest change that works, prove it with a test, and hand off to a person when unsure.";
  if (record.reverted > 0)
    return "Before you finish, run the tests and check what else depends on the code you changed.";
  if (record.merged * 2 < deliveries)
    return "Most were not merged: confirm that the change is wanted, and keep it small and to the point.";
  if ((record.ciFailed ?? 0) * 2 > deliveries)
    return "CI often failed on the way: run the project's checks before you push.";
  return "Keep to the same scope and level of testing.";
}
function word(name) {
  return /^[\w./:-]{1,40}$/.test(name) ? name : "unlisted";
}
function notesOf(shares) {
  const dated = shares.flatMap(
    ({ delivery, engagements }) => terminalOutcomes(delivery).map(({ outcome, at }) => {
      const names = engagements.flatMap(
        ({ agent, workflow }) => present([`agent ${word(agent)}`, workflow && `workflow ${word(workflow)}`])
      );
      const subject = `${delivery.ledger.repository}${delivery.row ? `#${delivery.row.number}` : " run"}`;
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
