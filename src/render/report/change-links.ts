import { observedOf, referenceOf, type WorkItem } from "../../measure/work/work-item.js";
import type { Ledger } from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import { integer } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { behind, type Inline, joined, reference } from "../document.js";
import { referenceTo } from "../links.js";
import type { Subject } from "./subject.js";

const MOST_LINKS = 3;

export function linkTo({ summary }: Subject, ledger: Ledger, change: Change): Inline {
  return reference(referenceTo(ledger, change, summary.repositories.length > 1));
}

/** A pull request or a push, with its title. */
export function titled(subject: Subject, item: WorkItem): Inline {
  return [linkTo(subject, item.ledger, referenceOf(item)), ` ${clipped(observedOf(item)?.title ?? "", 70)}`];
}

/** “ Closed: #3, #2, #1 and 9 more.” On the page the last words list them all. Runs have no address, and are only counted. */
export function linksTo(subject: Subject, label: string, items: WorkItem[], title = label): Inline {
  const first = items.filter(observedOf).slice(0, items.length > MOST_LINKS + 1 ? MOST_LINKS : undefined);
  if (first.length === 0) return [];
  const links = first.map((item) => linkTo(subject, item.ledger, referenceOf(item)));
  const more = items.length - first.length;
  const rest = more > 0 ? [" and ", behind(`${integer(more)} more`, { title, items: () => items })] : [];
  return [` ${label}: `, joined(links, ", "), rest, "."];
}
