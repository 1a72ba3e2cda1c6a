import type { CommitFacts } from "../../model/facts.js";
import { UNNAMED_TOOL } from "../../model/marker.js";
import { modelName } from "../../model/model-name.js";
import { SESSION_ID } from "../../model/run.js";
import { unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { builtInName } from "../agents/names.js";
import { Text } from "../text.js";

export const MOST_CHECKPOINTS = 500;

const HINT = /entire-checkpoint:/i;
const TRAILER = /^Entire-Checkpoint: ([\da-z]{12,26}) *$/gim;

/** A record's fields are free text, so this and the next two functions keep only values that look like names. */
export function agentOf(tool = ""): string {
  return builtInName(tool) ?? UNNAMED_TOOL;
}

/** Drops the reasoning-effort suffix that Cursor appends to a model's name. */
export function modelOf(text = ""): string | undefined {
  const model =
    /^[\w./:@[\]-]+$/.test(text) && modelName(text.replace(/(?:-(?:x?high|medium|low|max))?-thinking.*$/, ""));
  return model || undefined;
}

export function runOf(session: string): string {
  return SESSION_ID.exec(session)?.[0] ?? (/^[\w-]{8,64}$/.test(session) ? session : digest(session));
}

export function checkpointsNamedIn(text: Text): string[] {
  return HINT.test(text.raw) ? [...text.prose.matchAll(TRAILER)].map(([, id = ""]) => id) : [];
}

/** The checkpoint ids in these commits, separated by spaces. The body is not read, because it can be edited. */
export function checkpointIdsOf(commits: CommitFacts[]): string | undefined {
  const ids = commits
    .filter(({ message }) => HINT.test(message))
    .flatMap(({ message }) => checkpointsNamedIn(new Text(message, "message")));
  return unique(ids).slice(0, MOST_CHECKPOINTS).join(" ") || undefined;
}
