import type { CommitFacts } from "../../model/facts.js";
import { unique } from "../../util/collections.js";
import { Text } from "../text.js";

export const MOST_CHECKPOINTS = 500;

const HINT = /entire-checkpoint:/i;
const TRAILER = /^Entire-Checkpoint: ([\da-z]{12,26}) *$/gim;

export function checkpointsNamedIn(text: Text): string[] {
  return HINT.test(text.raw) ? [...text.prose.matchAll(TRAILER)].map(([, id = ""]) => id) : [];
}

/** As the ledger stores them. Only commits can name one, since a body can be edited. */
export function checkpointIdsOf(commits: CommitFacts[]): string | undefined {
  const ids = commits
    .filter(({ message }) => HINT.test(message))
    .flatMap(({ message }) => checkpointsNamedIn(new Text(message, "message")));
  return unique(ids).slice(0, MOST_CHECKPOINTS).join(" ") || undefined;
}
