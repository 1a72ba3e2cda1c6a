import type { CommitFacts } from "../../model/facts.js";
import { subjectOf, titleKey } from "../references.js";

interface BranchCommit {
  oid?: string;
  subject: string;
  trailers: string[];
}

/**
 * The ids in trailers that a later commit of the same branch takes back. A rebase changes the ids that such a commit
 * names, and a squash keeps only the messages, so the subjects that git writes for it are matched too.
 */
export function takenBack(commits: CommitFacts[], trailersIn: (text: string) => string[]): string[] {
  const stepOf = (text: string, oid?: string): BranchCommit => ({
    oid,
    subject: subjectOf(text),
    trailers: trailersIn(text),
  });
  const branch = commits.map(({ oid, message }) => stepOf(message, oid));
  const squashes = commits.map(({ message }) =>
    message
      .split(/^\* /m)
      .slice(1)
      .map((part) => stepOf(part)),
  );
  return [branch, ...squashes].flatMap((steps) => undone(steps.filter(({ trailers }) => trailers.length > 0)));
}

function undone(steps: BranchCommit[]): string[] {
  const cancelled = new Set<BranchCommit>();
  for (let index = steps.length - 1; index > 0; index--) {
    const later = steps[index];
    if (!later || cancelled.has(later)) continue;
    const earlier = steps.findLast((step, place) => place < index && !cancelled.has(step) && undoes(later, step));
    if (earlier) cancelled.add(earlier).add(later);
  }
  const standing = new Set(steps.filter((step) => !cancelled.has(step)).flatMap(({ trailers }) => trailers));
  return [...cancelled].flatMap(({ trailers }) => trailers).filter((id) => !standing.has(id));
}

function undoes(later: BranchCommit, earlier: BranchCommit): boolean {
  if (later.trailers.some((id) => earlier.oid?.startsWith(id))) return true;
  const [said, before] = [titleKey(later.subject), titleKey(earlier.subject)];
  return said === `revert ${before}` || (before.startsWith("revert ") && said === before.replace("revert", "reapply"));
}
