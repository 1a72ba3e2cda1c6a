import { type CommitFacts, isMergeCommit, type PullFacts, type Review } from "../../model/facts.js";
import type { Row } from "../../model/ledger.js";
import { defined, unique } from "../../util/collections.js";
import type { Rules } from "../rules.js";
import { isAutomated } from "./automation.js";
import { isByPerson } from "./people.js";

interface Reviewed {
  approves: boolean;
  requestsChanges: boolean;
  effort?: Row["effort"];
}

/** Summarises the reviews by people inside the project. Bots' and outsiders' reviews are ignored. */
export function readReviews(pull: PullFacts, rules: Rules): Reviewed {
  const reviews = pull.reviews?.filter(({ author, isByInsider }) => isByInsider && !isAutomated(author));
  const verdicts = standingVerdicts(reviews ?? []);
  return {
    approves: verdicts.includes("approves"),
    requestsChanges: verdicts.includes("requests-changes"),
    effort: pull.state === "OPEN" ? undefined : effortOf(pull, reviews, rules),
  };
}

/** Each reviewer's latest verdict. Each review by a deleted account counts as a separate reviewer's. */
function standingVerdicts(reviews: Review[]): Review["verdict"][] {
  const opinions = reviews.filter(({ verdict, isDismissed }) => verdict || isDismissed);
  const latest = new Map(opinions.map((review) => [review.author?.login ?? review, review]));
  return [...latest.values()].map(({ verdict, isDismissed }) => (isDismissed ? undefined : verdict));
}

function effortOf(pull: PullFacts, reviews: Review[] | undefined, rules: Rules): Row["effort"] {
  if (!pull.readyAt) return undefined;
  const readyAt = pull.readyAt === pull.createdAt ? undefined : pull.readyAt;
  if (!reviews) return defined({ readyAt });
  const inTime = reviews.filter(({ at }) => !at || !pull.closedAt || at <= pull.closedAt);
  const touched = inTime.some(({ verdict }) => verdict === "requests-changes") || hasSecondAuthor(pull.commits, rules);
  const isKnown = touched || (pull.commits.length > 0 && !pull.unlistedCommits);
  const byOthers = inTime.filter(({ author }) => !author || author.login !== pull.author?.login);
  // A round is one reviewed commit. Reviews of commits that GitHub no longer has count as one round together.
  const rounds = unique(byOthers.map(({ commit }) => commit)).length;
  return defined({ touched: isKnown ? touched : undefined, rounds: rounds || undefined, readyAt });
}

/** A second author must differ in both name and address: one person's local and web commits often share only one. */
function hasSecondAuthor(commits: CommitFacts[], rules: Rules): boolean {
  const [first, ...later] = commits.filter((commit) => !isMergeCommit(commit));
  const differs = (a = "", b = ""): boolean => !a || a.toLowerCase() !== b.toLowerCase();
  const { name, email } = first?.author ?? {};
  return (
    Boolean(name || email) &&
    later.some((one) => differs(one.author.name, name) && differs(one.author.email, email) && isByPerson(one, rules))
  );
}
