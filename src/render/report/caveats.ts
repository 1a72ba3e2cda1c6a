import { decidedIn } from "../../measure/figures.js";
import { selected } from "../../measure/selections.js";
import { acceptRateWithStale } from "../../measure/stated.js";
import { oldCloneEnd } from "../../measure/trends.js";
import { docsUrl } from "../../model/product.js";
import { present } from "../../util/collections.js";
import { integer, percent, plural } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { dateOf } from "../../util/time.js";
import { alert, type Block, bullets, type Inline, link, paragraph, section } from "../document.js";
import { linksTo } from "./change-links.js";
import { localSentences, unknownFigures } from "./coverage.js";
import type { Subject } from "./subject.js";

const CAVEATS = "Limits of these figures";

const CLONE_LIMITS =
  "A clone holds only what was merged, so closed pull requests, accept rate, reviews and checks are unknown, and rebase merges show as pushes. Run the Action, or the CLI with a token, to get them.";

/** Returns the report's warnings: data that the token could not read, and those raised while measuring. */
export function warningsOf(subject: Subject): string[] {
  return [...unknownFigures(subject), ...subject.warnings];
}

/** What a reader must know before relying on the figures. */
export function caveats(subject: Subject, warnings: string[], most: number): Block[] {
  const { isClone, summary } = subject;
  const notes = [
    ...warnings.slice(0, most).map((text) => paragraph(clipped(text, 500))),
    ...present([warnings.length > most && paragraph(`And ${plural(warnings.length - most, "more note")}.`)]),
  ];
  const limits = present<Inline>([
    localSentences(subject),
    baselineTrust(subject),
    stale(subject),
    !isClone &&
      summary.total.mergedOnly > 0 &&
      `Accept rates leave out ${plural(summary.total.mergedOnly, "agent merge")} known only from evidence that a closed pull request cannot have, such as a squash message.`,
    apiRates(subject),
    isClone && CLONE_LIMITS + cloneAge(subject),
  ]);
  return section(CAVEATS, present([limits.length > 0 && bullets(limits), notes.length > 0 && alert("NOTE", ...notes)]));
}

/** Warns that the `no agent` row of the first table may hold unmarked agent work, if agent users contributed to it. */
function baselineTrust({ summary, leadsWithPushes, lead }: Subject): Inline | false {
  const all = decidedIn(lead.baseline.figures);
  const byUsers = summary.baselineByAgentUsers[leadsWithPushes ? "pushes" : "pullRequests"];
  const changes = leadsWithPushes ? plural(all, "push", "pushes") : plural(all, "pull request");
  return (
    byUsers > 0 &&
    `People who also use agents made ${integer(byUsers)} of the ${changes} with no agent (${percent(byUsers / all)}). Any agent work that they left unmarked is in that row, and narrows any gap.`
  );
}

function apiRates({ items }: Subject): Inline | false {
  const entries = items.flatMap((item) => item.entries).filter(({ usd }) => usd > 0);
  const [some, all] = [entries.some((entry) => entry.isAtApiRates), entries.every((entry) => entry.isAtApiRates)];
  return (
    some && [
      `${all ? "Dollars" : "Dollars that agents count themselves"} are at API rates, which a subscription does not pay. For one, set a `,
      link("flat fee", `${docsUrl("recording-cost")}#flat-fees`),
      ".",
    ]
  );
}

export function cloneAge(subject: Subject): string {
  const newest = oldCloneEnd(subject);
  if (!newest) return "";
  return subject.isRollUp
    ? ` No clone has a commit after ${dateOf(newest)}, and a change's age is counted up to its own clone's last one.`
    : ` This clone's newest commit is from ${dateOf(newest)}, and a change's age is counted up to then.`;
}

function stale(subject: Subject): Inline | undefined {
  const { total } = subject.summary;
  if (!total.stale) return undefined;
  const [now, closed] = [percent(total.acceptRate), percent(acceptRateWithStale(total))];
  const effect = now === closed ? `still be ${now}` : `be ${closed}${total.acceptRate === null ? "" : `, not ${now}`}`;
  return [
    `${plural(total.stale, "open agent pull request has", "open agent pull requests have")} had no new commit for 30 days. Counting those as closed, the accept rate would ${effect}.`,
    linksTo(subject, "Stale", selected(subject.groups.total, "stale")),
  ];
}
