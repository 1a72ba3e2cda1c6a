import { linesLostBy } from "../../measure/after-merge.js";
import { observedOf, referenceOf, type WorkItem } from "../../measure/work/work-item.js";
import type { Ledger } from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import { digest } from "../../util/digest.js";
import { integer } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { dateOf } from "../../util/time.js";
import { behind, type ChangeList, type Inline, isolated, joined, reference } from "../document.js";
import { referenceTo } from "../links.js";
import type { Subject } from "./subject.js";

const MOST_LINKS = 3;

export function linkTo({ summary }: Subject, ledger: Ledger, change: Change): Inline {
  return reference(referenceTo(ledger, change, summary.repositories.length > 1));
}

/** A pull request or a push, with its title. */
export function titled(subject: Subject, item: WorkItem, longest = 70): Inline {
  const title = observedOf(item)?.title;
  if (title === undefined) return `A run on ${dateOf(item.at)}, with no pull request`;
  return [linkTo(subject, item.ledger, referenceOf(item)), " ", isolated(clipped(title, longest))];
}

/** The figure that a list is ranked by, where the order would make no sense without it. */
export function rankedBy(item: WorkItem, first: ChangeList["first"]): Inline {
  return first === "most lines lost" ? ` (${integer(linesLostBy(item))} lost)` : [];
}

/**
 * Builds a sentence of links, such as “ Closed: #3, #2, #1 and 9 more.” On the page, “9 more” opens the full list. Runs
 * with no change to link to are only counted. In a clone with no remote, a change has no URL, so its title is shown
 * too.
 */
export function linksTo(
  subject: Subject,
  label: string,
  items: WorkItem[],
  { of, first }: { of?: string; first?: ChangeList["first"] } = {},
): Inline {
  const shown = items.filter(observedOf).slice(0, items.length > MOST_LINKS + 1 ? MOST_LINKS : undefined);
  if (shown.length === 0) return [];
  const links = shown.map((item) => [
    item.ledger.url ? linkTo(subject, item.ledger, referenceOf(item)) : titled(subject, item, 40),
    rankedBy(item, first),
  ]);
  const title = of ? `${clipped(of, 60)}: ${label.toLowerCase()}` : label;
  const list = { title, items: () => items, first, anchor: `list-${digest(title + items.length)}` };
  const more = items.length - shown.length;
  const separator = shown.every(({ ledger }) => ledger.url) ? ", " : "; ";
  return [
    ` ${label}: `,
    joined(links, separator),
    more > 0 ? [" and ", behind(`${integer(more)} more`, list)] : [],
    ".",
  ];
}
