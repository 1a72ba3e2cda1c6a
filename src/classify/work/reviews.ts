import { type CommitFacts, isMergeCommit, type PullFacts, type Review } from "../../model/facts.js";
import type { Row } from "../../model/ledger.js";
import { defined, unique } from "../../util/collections.js";
import { isAutomated } from "./automation.js";

export interface Reviewed {
  approves: boolean;
  requestsChanges: boolean;
  effort?: Row["effort"];
}

/** What people made of a pull request. `own` are its commits, less those that belong to another. */
export function readReviews(pull: PullFacts, own: CommitFacts[]): Reviewed {
  const reviews = pull.reviews?.filter(({ author, isByInsider }) => isByInsider && !isAutomated(author));
  const verdicts = standingVerdicts(reviews ?? []);
  return {
    approves: verdicts.includes("approves"),
    requestsChanges: verdicts.includes("requests-changes"),
    effort: pull.state === "OPEN" ? undefined : effortOf(pull, own, reviews),
  };
}

/** Each reviewer's latest. Nothing says that two deleted accounts were one person. */
function standingVerdicts(reviews: Review[]): Review["verdict"][] {
  const opinions = reviews.filter(({ verdict, isDismissed }) => verdict || isDismissed);
  const latest = new Map(opinions.map((review) => [review.author?.login ?? review, review]));
  return [...latest.values()].map(({ verdict, isDismissed }) => (isDismissed ? undefined : verdict));
}

function effortOf(pull: PullFacts, own: CommitFacts[], reviews: Review[] | undefined): Row["effort"] {
  if (!pull.readyAt) return undefined;
  const readyAt = pull.readyAt === pull.createdAt ? undefined : pull.readyAt;
  if (!reviews) return defined({ readyAt });
  const inTime = reviews.filter(({ at }) => !at || !pull.closedAt || at <= pull.closedAt);
  const touched = inTime.some(({ verdict }) => verdict === "requests-changes") || hasSecondAuthor(own);
  const isKnown = touched || (pull.commits.length > 0 && !pull.unlistedCommits);
  const byOthers = inTime.filter(({ author }) => !author || author.login !== pull.author?.login);
  // Commits that GitHub can no longer name count as one.
  const rounds = unique(byOthers.map(({ commit }) => commit)).length;
  return defined({ touched: isKnown ? touched : undefined, rounds: rounds || undefined, readyAt });
}

/** One person's commits from a laptop and from the browser share a name or an address, but seldom both. */
function hasSecondAuthor(commits: CommitFacts[]): boolean {
  const [first, ...later] = commits.filter((commit) => !isMergeCommit(commit)).map(({ author }) => author);
  const differs = (a = "", b = ""): boolean => !a || a.toLowerCase() !== b.toLowerCase();
  const isNamed = (who?: CommitFacts["author"]): boolean => Boolean(who?.name || who?.email);
  return (
    isNamed(first) &&
    later.some((who) => isNamed(who) && differs(who.name, first?.name) && differs(who.email, first?.email))
  );
}
