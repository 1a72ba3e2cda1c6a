import { isAutomated } from "../../classify/work/automation.js";
import type { Context } from "../../interface/command.js";
import { isInWorkflow } from "../../interface/workflow-run.js";
import type { Role } from "../../model/marker.js";
import type { Stampable } from "../../store/pull-body.js";
import { UserError } from "../../util/errors.js";

export interface RoleEvidence {
  pull?: Stampable;
  /** How the pull request was found: by its number, as the event's, or as the one from the run's own branch. */
  foundBy?: "number" | "event" | "branch";
  /** Absent where no log shows it. */
  hasEdited?: boolean;
}

/** What the agent was to a pull request, where the options do not say. */
export function defaultRole({ pull, foundBy, hasEdited }: RoleEvidence, { env }: Context): Role {
  const isBots = isAutomated(pull?.author);
  if (!isInWorkflow(env)) return isBots ? "author" : "assisted";
  // A workflow's run with no pull request is taken to have tried to write a change.
  if (!pull) return "author";
  // The event's pull request was there before the run, whoever opened it.
  if (hasEdited === false && (foundBy === "event" || !isBots)) return "reviewer";
  if (isBots) return "author";
  if (hasEdited) return foundBy === "branch" ? "author" : "assisted";
  throw new UserError(
    `role: #${pull.number} was opened by a person, so say what the agent did: role: author if it made the change, assisted if it helped, or reviewer if it only reviewed.`,
  );
}
