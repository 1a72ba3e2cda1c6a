import type { CommitFacts, PullFacts } from "../../model/facts.js";
import type { Row } from "../../model/ledger.js";
import { isAutomated } from "./automation.js";

export interface Reviewed {
  approves: boolean;
  requestsChanges: boolean;
  effort?: Row["effort"];
}

/** What people made of a pull request. `own` are its commits, less those that belong to another. */
export function readReviews(pull: PullFacts, _own: CommitFacts[]): Reviewed {
  const byPeople = pull.reviews?.filter(({ author }) => !isAutomated(author)) ?? [];
  return {
    approves: byPeople.some((review) => review.approves),
    requestsChanges: byPeople.some((review) => !review.approves),
  };
}
