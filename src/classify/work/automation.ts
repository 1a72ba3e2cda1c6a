import type { Account, PullFacts } from "../../model/facts.js";
import type { Row } from "../../model/ledger.js";
import { bareLogin } from "../agents/names.js";

const DEPENDENCY_BOT =
  /^(dependabot(-preview)?|(\w+-)?renovate(-bot|bot)?|snyk-bot|depfu|greenkeeper|pyup-bot|scala-steward|pre-commit-ci)$/;
const DEPENDENCY_BRANCH = /^(dependabot|renovate)\//;

/** A backport says where it comes from or goes to. "Backport script fails" is ordinary work. */
const BACKPORT_TITLE =
  /[[(](?:backport|cherry[- ]?pick)\b[^\])]{0,60}[\])]|^(?:\[[^\]]{1,30}\] ?|\w{1,10}(?:\([^)]{1,30}\))?: )?(?:automated )?(?:backport|cherry[- ]?pick)(?::| ["#]| (?:of|PR|to) | v?\d| [\da-f]{7})/i;
const BACKPORT_BRANCH = /^(?:mergify\/bp\/|(?:auto(?:mated)?-)?(?:backport|cherry-?pick)(?:\/|-of-|-pr-|-#?\d))/i;
const BACKPORT_BODY = /This is an automat(?:ic|ed) (?:backport|cherry-pick) of|^Backport of #\d/im;

/** Apps, and the ordinary accounts that projects run their automation under. */
export function isAutomated(account: Account | undefined): boolean {
  return account !== undefined && (account.isBot || /[-_](ro)?bot$/i.test(account.login));
}

export function automationOf({ author, title, headBranch, body }: PullFacts): Row["automation"] {
  const automated = isAutomated(author);
  if (DEPENDENCY_BOT.test(bareLogin(author?.login ?? "")) || DEPENDENCY_BRANCH.test(headBranch))
    return "dependency-bots";
  const isRevert = /^revert\b/i.test(title);
  if (!isRevert && (BACKPORT_TITLE.test(title) || BACKPORT_BRANCH.test(headBranch) || BACKPORT_BODY.test(body)))
    return "backports";
  return automated ? "automation" : undefined;
}
