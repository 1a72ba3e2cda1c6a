import type { Account, PullFacts } from "../../model/facts.js";
import type { Row } from "../../model/ledger.js";
import { bareLogin } from "../agents/names.js";
import { picksIn } from "../references.js";
import type { Rules } from "../rules.js";

const DEPENDENCY_BOT =
  /^(dependabot(-preview)?|(\w+-)?renovate(-bot|bot)?|snyk-bot|depfu|greenkeeper|pyup-bot|scala-steward|pre-commit-ci)$/;
const DEPENDENCY_BRANCH = /^(dependabot|renovate)\//;

/** A backport says where it comes from or goes to. "Backport script fails" is ordinary work. */
const BACKPORT_TITLE =
  /[[(](?:backport|cherry[- ]?pick)\b[^\])]{0,60}[\])]|^(?:\[[^\]]{1,30}\] ?|\w{1,10}(?:\([^)]{1,30}\))?: )?(?:automated )?(?:backport|cherry[- ]?pick)(?::| ["#]| (?:of|PR|to) | v?\d| [\da-f]{7})/i;
const BACKPORT_BRANCH = /^(?:mergify\/bp\/|(?:auto(?:mated)?-)?(?:backport|cherry-?pick)(?:\/|-of-|-pr-|-#?\d))/i;
const BACKPORT_BOT = /mergify|backport|cherry|meeseeks|islington|trop\b|patchback/i;
const BACKPORT_BODY = /This is an automat(?:ic|ed) (?:backport|cherry-pick) of|^Backport of #\d/im;

/** Apps, and the ordinary accounts that projects run their automation under. */
export function isAutomated(account: Account | undefined): boolean {
  return account !== undefined && (account.isBot || /[-_](ro)?bot$/i.test(account.login));
}

export function isDependencyBot(account: Account | undefined): boolean {
  return DEPENDENCY_BOT.test(bareLogin(account?.login ?? ""));
}

/**
 * The kind of automation, judged by account or by text. An agent picks its own title and branch name, so text alone is
 * not enough if an agent is the author (`hasAuthor`).
 */
export function automationOf(pull: PullFacts, rules: Rules, hasAuthor: () => boolean): Row["automation"] {
  const { author, title, headBranch, baseBranch, body, commits } = pull;
  if (isDependencyBot(author) || (DEPENDENCY_BRANCH.test(headBranch) && !hasAuthor())) return "dependency-bots";
  const claimsBackport =
    !/^revert\b/i.test(title) &&
    (BACKPORT_TITLE.test(title) || BACKPORT_BRANCH.test(headBranch) || BACKPORT_BODY.test(body));
  const isBackportBot = isAutomated(author) && BACKPORT_BOT.test(author?.login ?? "");
  const isAllPicked = commits.length > 0 && commits.every((commit) => picksIn([commit]).length > 0);
  if (claimsBackport && (baseBranch !== rules.trunk || !hasAuthor() || isAllPicked || isBackportBot))
    return "backports";
  return isAutomated(author) ? "automation" : undefined;
}
