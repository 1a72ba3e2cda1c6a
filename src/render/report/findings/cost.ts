import { decidedIn } from "../../../measure/figures.js";
import { lostSpend, statedPerKept } from "../../../measure/stated.js";
import type { Figures } from "../../../model/figures.js";
import { docsUrl } from "../../../model/product.js";
import { present } from "../../../util/collections.js";
import { dollars, integer, percent, plural } from "../../../util/numbers.js";
import { clipped } from "../../../util/text.js";
import { atApiRates, costNextStep } from "../../answers/costs.js";
import { type Inline, link } from "../../document.js";
import { linksTo } from "../change-links.js";
import type { Finding, Subject } from "../subject.js";

type StatedSpend = NonNullable<Figures["stated"]>;

/** Some work always fails, so the report advises cutting spend on failed work only above this share of all spend. */
const TOLERABLE_LOSS = 0.1;

export function costFinding(subject: Subject): Finding | undefined {
  const stated = subject.summary.period.total.stated ?? undefined;
  const step = clipped(costNextStep(subject) ?? "", 600);
  const advice: Inline = step ? [` ${step} See `, link("Recording cost", docsUrl("recording-cost")), "."] : [];
  if (stated && stated.is !== "least" && stated.usd > 0) return spent(subject, stated, advice);
  if (!step) return undefined;
  return { title: "Record what agents cost.", content: [whatIsKnown(subject, stated), advice], stake: 0.1 };
}

function whatIsKnown({ summary: { period, pushes } }: Subject, stated: StatedSpend | undefined): string {
  const row = period.total;
  const counted = plural(decidedIn(row), pushes.total.merged > 0 ? "agent change" : "agent pull request");
  if (decidedIn(row) === 0 || row.costCoverage === 1) return "Some runs have no cost recorded.";
  if (!stated) return `No cost is recorded yet for ${counted}.`;
  const amount = `${stated.is === "least" ? "at least " : ""}${dollars(stated.usd)}${atApiRates(stated)}`;
  const known = `Agents' work cost ${amount}, and cost is known for ${integer(row.withCost)} of ${counted}.`;
  return stated.is === "least" ? `${known} That is not enough to estimate all of it.` : known;
}

function spent(subject: Subject, stated: StatedSpend, advice: Inline): Finding {
  const { isClone } = subject;
  const { total } = subject.groups.period;
  const { usd, is } = stated;
  const hasSessions = subject.summary.localSessions !== undefined;
  const [lost, perKept] = [lostSpend(total), statedPerKept(total.figures)];
  const isWorthCutting = lost.usd > usd * TOLERABLE_LOSS;
  const sentences = present([
    `Agents' work cost ${is === "estimate" ? "about " : ""}${dollars(usd)}${atApiRates(stated)}${perKept === null ? "" : `, or ${dollars(perKept)} for each change that stayed in`}.`,
    lost.usd > 0 &&
      `${is === "estimate" ? "At least " : ""}${dollars(lost.usd)} (${percent(lost.usd / usd)}) went on work that was ${isClone ? "" : "closed, "}reverted${isClone && !hasSessions ? "" : " or never delivered"}.`,
    isClone && !hasSessions && "Closed work is not in it, since a clone has none.",
    is === "known"
      ? !isClone && "Every cost is known."
      : (total.figures.costCoverage ?? 1) < 1
        ? `Cost is known for ${percent(total.figures.costCoverage)} of agent changes, and the rest is estimated from those.`
        : "The cost of some runs is estimated from the others.",
  ]);
  return {
    title: isWorthCutting ? "Cut the spend on work that fails." : "Check that this is worth its cost.",
    content: [sentences.join(" "), linksTo(subject, "Dearest failures", lost.items, { first: "dearest" }), advice],
    // Some failures are unavoidable, so this ranks below a comparison that shows one side to be worse.
    stake: isWorthCutting ? 0.7 : 0.1,
  };
}
