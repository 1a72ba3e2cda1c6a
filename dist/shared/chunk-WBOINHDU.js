import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  present,
  sum
} from "./chunk-RXWPWVC3.js";

// src/measure/statistics/proportions.ts
var Z_95 = 1.959963984540054;
function ratio(part, whole) {
  return whole > 0 ? part / whole : null;
}
function wilson(events, trials) {
  if (trials === 0) return null;
  const zz = Z_95 ** 2;
  const centre = (events + zz / 2) / (trials + zz);
  const reach = Z_95 * Math.sqrt(events * (trials - events) / trials + zz / 4) / (trials + zz);
  return { low: events === 0 ? 0 : centre - reach, high: events === trials ? 1 : centre + reach };
}

// src/measure/sessions.ts
function sessionOutcomeOf({ session, tag }) {
  if (!tag) return session?.outcome;
  if (tag === "good") return "completed";
  return session?.outcome === "errored" ? "errored" : "abandoned";
}
function sessionFigures(engagements) {
  const sessions = { completed: 0, abandoned: 0, errored: 0, unknown: 0 };
  for (const outcome of present(engagements.map(sessionOutcomeOf))) sessions[outcome]++;
  const known = sessions.completed + sessions.abandoned + sessions.errored;
  const turns = {
    edit: sum(engagements, (one) => one.turns?.edit),
    oneShot: sum(engagements, (one) => one.turns?.oneShot)
  };
  return {
    sessions,
    turns,
    oneShotRate: ratio(turns.oneShot, turns.edit),
    oneShotInterval: wilson(turns.oneShot, turns.edit),
    completedRate: ratio(sessions.completed, known),
    completedInterval: wilson(sessions.completed, known)
  };
}

export {
  Z_95,
  ratio,
  wilson,
  sessionFigures
};
