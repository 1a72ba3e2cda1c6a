import { type LandedCommit, MERGE_SUBJECT, type PullFacts } from "../../model/facts.js";
import { type Landing, landingSchema, type Row } from "../../model/ledger.js";
import { nonEmpty } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { addDays } from "../../util/time.js";
import { withoutInvalid } from "../../util/validation.js";
import { landedEngagements } from "../agents/engagements.js";
import { numbersMatching, REFERENCE, subjectOf, titleKey } from "../references.js";
import type { Rules } from "../rules.js";

/** Lines that only a landing tool writes: ShipIt and pytorchmergebot, Gerrit, Copybara, and merge scripts. */
const LANDED = new RegExp(
  String.raw`^(?:Summary: )?(?:Pull[ -]Request[ -]resolved: |GitHub-Pull-Request: |PR-URL: |COPYBARA_INTEGRATE_REVIEW=|PR Close )${REFERENCE}|^Closes #\d+ from \S`,
  "gim",
);
const MERGED = new RegExp(MERGE_SUBJECT, "g");
/** bors and Graphite end the subject with the number, but so do people who mention an issue. */
const HINTED = /\(#\d+\)$/g;
const CLOSES = /^(?:closes|merges) #\d+\.?$/gim;

/** The pull requests that a commit says it lands. `sure` is false if the number might be an issue's. */
export function pullsLandedBy(message: string, rules: Rules): { numbers: number[]; sure: boolean } {
  const subject = subjectOf(message);
  const hinted = numbersMatching(subject, HINTED, rules);
  const lines = numbersMatching(message, LANDED, rules);
  // A message may quote another commit's landing line. Prefer the line that agrees with the subject, or else the last.
  const own = nonEmpty(hinted.filter((number) => lines.includes(number))) ?? lines.slice(-1);
  const stated = nonEmpty(numbersMatching(subject, MERGED, rules)) ?? nonEmpty(own);
  if (stated) return { numbers: stated, sure: true };
  return { numbers: nonEmpty(hinted) ?? numbersMatching(message, CLOSES, rules), sure: false };
}

/** What a commit on a counted branch says about pull requests that GitHub does not know as merged. */
export function landingsIn(commit: LandedCommit, rules: Rules, isMerged: (number: number) => boolean): Landing[] {
  const { numbers, sure } = pullsLandedBy(commit.message, rules);
  return numbers
    .filter((number) => !isMerged(number))
    .map((pullRequest) =>
      withoutInvalid<Landing>(landingSchema, {
        pullRequest,
        commit: commit.oid,
        at: commit.at,
        title: sure ? undefined : digest(titleKey(subjectOf(commit.message))),
        engagements: nonEmpty(landedEngagements(commit, rules)),
      }),
    );
}

export function hintsAtLanding({ title, labels }: PullFacts): boolean {
  return title.startsWith("[Merged by Bors]") || labels.some((label) => /^(externally-)?merged$/i.test(label));
}

export function lands(landing: Landing, row: Row): boolean {
  // History imported from another repository carries that repository's numbers, on older commits.
  if (landing.at < addDays(row.createdAt, -1)) return false;
  return landing.title === undefined || row.landingHint === true || landing.title === digest(titleKey(row.title));
}
