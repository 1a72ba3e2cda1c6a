import type { CommitFacts } from "../../model/facts.js";
import { LIMITS } from "../../model/limits.js";
import { unique } from "../../util/collections.js";
import { Text } from "../text.js";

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
  return unique(ids).slice(0, LIMITS.typedRuns).join(" ") || undefined;
}
