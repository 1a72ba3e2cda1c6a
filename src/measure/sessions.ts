import type { Engagement } from "../model/ledger.js";
import type { SessionOutcome } from "../model/marker.js";
import { present, sum } from "../util/collections.js";
import type { Figures } from "./figures.js";
import { ratio, wilson } from "./statistics/proportions.js";

/** A person's tag overrides the inferred outcome, and only `good` counts as completed. */
function sessionOutcomeOf({ session, tag }: Pick<Engagement, "session" | "tag">): SessionOutcome | undefined {
  if (!tag) return session?.outcome;
  if (tag === "good") return "completed";
  return session?.outcome === "errored" ? "errored" : "abandoned";
}

type SessionFigures = Pick<
  Figures,
  "sessions" | "turns" | "oneShotRate" | "oneShotInterval" | "completedRate" | "completedInterval"
>;

export function sessionFigures(engagements: Pick<Engagement, "session" | "tag" | "turns">[]): SessionFigures {
  const sessions = { completed: 0, abandoned: 0, errored: 0, unknown: 0 };
  for (const outcome of present(engagements.map(sessionOutcomeOf))) sessions[outcome]++;
  const known = sessions.completed + sessions.abandoned + sessions.errored;
  const turns = {
    edit: sum(engagements, (one) => one.turns?.edit),
    oneShot: sum(engagements, (one) => one.turns?.oneShot),
  };
  return {
    sessions,
    turns,
    oneShotRate: ratio(turns.oneShot, turns.edit),
    oneShotInterval: wilson(turns.oneShot, turns.edit),
    completedRate: ratio(sessions.completed, known),
    completedInterval: wilson(sessions.completed, known),
  };
}
