import type { PullFacts } from "../../model/facts.js";
import { kindOf } from "../../model/kind.js";
import type { Change } from "../../model/ledger-parts.js";
import { forkOf, isByInsider } from "../../model/trust.js";
import { nonEmpty, present, unique } from "../../util/collections.js";
import { numbersIn, REFERENCE, subjectOf } from "../references.js";
import type { Rules } from "../rules.js";
import { Text } from "../text.js";

const MOST_BLAMES = 10;

const ID = String.raw`[\da-f]{7,64}\b`;
const CHANGE = String.raw`(?:${REFERENCE}|(?:https?://[\w./:-]{1,300}/commits?/|(?<![\w#/]))${ID})`;
const CAUSE =
  "regress(?:ion|ed) (?:from|in|of|by|since|after|with)|introduced (?:in|by|with)|caused by|broken? (?:by|in|since)";
/** What people put between the words and the number: "the change in PR [#12](…)". */
const LEAD_IN = `:? (?:(?:the|this|my|our) )?(?:(?:changes?|refactor|fix) (?:in|from) )?(?:(?:PR|pull request|commit):? ?)?[[(<]?`;
const LIST = `${CHANGE}(?:(?:, and|,| and| &) ${CHANGE}){0,9}`;

const HINT = /regress|introduced|caused\s+by|broken?\s|fixes:/i;
const NAMED = new RegExp(String.raw`\b(${CAUSE})${LEAD_IN}(${LIST})`, "gi");
/** `DENIAL` and `OF_A_FAULT` are tested against the text just before a match of `NAMED`. */
const DENIAL = /(?:\b(?:no|not|never|without)|n't)(?: (?:appear|seem|to|be|been|an?|actually|regression|bug)){0,5} $/i;
const OF_A_FAULT =
  /(?:^|[.:;!?] |\b(?:this|it)(?: \w+ly| was| got){0,2} )$|\b(?:regression(?! test| coverage)|bug|issue|problem|error|fail|crash|panic|leak|race|typo|mistake|oversight|defect|fault|flak|wrong|br[eo]a?k|duplicate|fix)[^.]*$/i;
const LOOK_BEHIND = 80;
/** The Linux kernel's `Fixes: <commit>` trailer. `Fixes: #12` is not matched, because it closes an issue. */
const TRAILER = new RegExp(`^[ *-]{0,6}Fixes: {1,3}(?:commit )?(${ID})`, "gim");
const IDS = new RegExp(`(?:^|[ ,]|/commits?/)(${ID})`, "gi");
const IN_BACKTICKS = new RegExp(`\`(${ID})\``, "gi");

/** Features are "introduced in" a change too, so outside a fix that phrase counts only if its subject is a fault. */
function causesIn(prose: string, isFix: boolean): string[] {
  // Commit messages are wrapped in mid-sentence.
  const text = prose.replace(/\n{2,}/g, ". ").replace(/\s+/g, " ");
  return [...text.matchAll(NAMED)].flatMap(({ 1: words = "", 2: changes = "", index }) => {
    const before = text.slice(Math.max(0, index - LOOK_BEHIND), index);
    const isOfFault = isFix || !/^introduced/i.test(words) || OF_A_FAULT.test(before);
    return isOfFault && !DENIAL.test(before) ? [changes] : [];
  });
}

/** The changes that these texts name as the cause of a fault. `mayFix` later checks each against the changed files. */
function blamesIn(title: string, texts: [string, "body" | "message"][], rules: Rules): Change[] | undefined {
  const named = texts
    .filter(([text]) => HINT.test(text))
    .flatMap(([text, form]) => {
      const { prose } = new Text(text.replace(IN_BACKTICKS, "$1"), form);
      const isFix = kindOf({ title, labels: [], paths: [] }) === "fix";
      return [...[...prose.matchAll(TRAILER)].map((match) => match[1]), ...causesIn(prose, isFix)];
    })
    .join(" ");
  const ids = unique(present([...named.matchAll(IDS)].map(([, id]) => id?.toLowerCase().slice(0, 12))));
  const changes = [
    ...numbersIn(named, rules).map((pullRequest) => ({ pullRequest })),
    ...ids.map((commit) => ({ commit })),
  ];
  return nonEmpty(changes.slice(0, MOST_BLAMES));
}

export function blamesOfPull(pull: PullFacts, rules: Rules): Change[] | undefined {
  if (pull.state === "OPEN") return undefined;
  // An outsider can still edit the title and body after the merge, but not the commits.
  const editable = isByInsider({ fork: forkOf(pull.forkAssociation) }) ? [pull.title, pull.body] : [];
  return blamesIn(
    editable[0] ?? subjectOf(pull.mergeCommit?.message ?? ""),
    [
      ...editable.map((text): [string, "body"] => [text, "body"]),
      ...present([...pull.commits, pull.mergeCommit]).map(({ message }): [string, "message"] => [message, "message"]),
    ],
    rules,
  );
}

export function blamesOfCommit({ message }: { message: string }, rules: Rules): Change[] | undefined {
  return blamesIn(subjectOf(message), [[message, "message"]], rules);
}
