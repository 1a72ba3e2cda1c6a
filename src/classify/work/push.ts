import { accountOf } from "../../model/accounts.js";
import { isMergeCommit, type LandedCommit } from "../../model/facts.js";
import { folderOf } from "../../model/folder.js";
import { kindOf } from "../../model/kind.js";
import { joinIds, type Push, pushSchema } from "../../model/ledger.js";
import { isOwnCommit } from "../../model/product.js";
import { defined, nonEmpty } from "../../util/collections.js";
import { clipped } from "../../util/text.js";
import { withoutInvalid } from "../../util/validation.js";
import { landedEngagements } from "../agents/engagements.js";
import { lacksWorkflow } from "../agents/workflow-account.js";
import { blamesOfCommit } from "../lines/blames.js";
import { checkpointIdsOf } from "../records/names.js";
import { picksIn, subjectOf } from "../references.js";
import type { Rules } from "../rules.js";
import { isAutomated, isDependencyBot } from "./automation.js";
import { personOf } from "./people.js";
import { routineOfPush } from "./routine.js";

/** Git sets no limit on a subject. */
const LONGEST_TITLE = 200;

/** A commit on a counted branch as a push. A merge brings other commits in, and is no work itself. */
export function classifyPush(commit: LandedCommit, rules: Rules, paths?: string[]): Push | undefined {
  if (isMergeCommit(commit) || isOwnCommit(commit.message)) return undefined;
  const account = accountOf(commit.author);
  const automation = isDependencyBot(account) ? "dependency-bots" : isAutomated(account) ? "automation" : undefined;
  const title = clipped(subjectOf(commit.message), LONGEST_TITLE);
  const engagements = automation === "dependency-bots" ? [] : landedEngagements(commit, rules);
  const push = defined<Push>({
    commit: commit.oid,
    at: commit.at,
    title,
    automation,
    kind: kindOf({ title, labels: [], paths: paths ?? [] }),
    size: paths && { files: paths.length },
    picks: joinIds(picksIn([commit])),
    blames: blamesOfCommit(commit, rules),
    engagements: nonEmpty(engagements),
    ...routineOfPush(commit, title, paths ?? [], rules),
    person: personOf([commit], rules),
    folder: paths && folderOf(paths),
    byWorkflow: lacksWorkflow({ commits: [commit] }, engagements),
    checkpointIds: engagements.length > 0 ? checkpointIdsOf([commit]) : undefined,
  });
  return withoutInvalid(pushSchema, push);
}
