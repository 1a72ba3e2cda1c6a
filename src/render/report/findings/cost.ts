import { decidedIn } from "../../../measure/figures.js";
import { lostSpend, type StatedSpend, statedSpend } from "../../../measure/stated.js";
import { docsUrl } from "../../../model/product.js";
import { present } from "../../../util/collections.js";
import { dollars, integer, percent, plural } from "../../../util/numbers.js";
import { clipped } from "../../../util/text.js";
import { costNextStep } from "../../answers/costs.js";
import { type Inline, link } from "../../document.js";
import { linksTo } from "../change-links.js";
import type { Subject } from "../subject.js";
import type { Finding } from "./finding.js";

/** Some work always fails, and up to this share of spend it is not worth a morning. */
const TOLERABLE_LOSS = 0.1;

export function costFinding(subject: Subject): Finding | undefined {
  const stated = statedSpend(subject.lead.total.figures);
  const step = clipped(costNextStep(subject) ?? "", 600);
  const advice: Inline = step ? [` ${step} See `, link("Recording cost", docsUrl("recording-cost")), "."] : [];
  if (stated && stated.is !== "least" && stated.usd > 0) return spent(subject, stated, advice);
  if (!step) return undefined;
  return { title: "Record what agents cost.", content: [whatIsKnown(subject, stated), advice], stake: 0.1 };
}

/** Names what it counts, since the advice that follows counts pull requests and pushes together. */
function whatIsKnown({ lead, leadsWithPushes }: Subject, stated: StatedSpend | undefined): string {
  const row = lead.total.figures;
  const counted = leadsWithPushes
    ? plural(decidedIn(row), "agent push", "agent pushes")
    : plural(decidedIn(row), "agent pull request");
  if (decidedIn(row) === 0 || row.costCoverage === 1) return "Some runs have no cost recorded.";
  if (!stated) return `No cost is recorded yet for ${counted}.`;
  const known = `${dollars(stated.usd)} is recorded, and cost is known for ${integer(row.withCost)} of ${counted}.`;
  return stated.is === "least" ? `${known} That is not enough to estimate spend.` : known;
}

function spent(subject: Subject, { usd, is, perKept }: StatedSpend, advice: Inline): Finding {
  const { total } = subject.lead;
  const lost = lostSpend(total);
  const about = is === "estimate" ? "about " : "";
  const isWorthCutting = lost.usd > usd * TOLERABLE_LOSS;
  const sentences = present([
    `Agents spent ${about}${dollars(usd)}${perKept === null ? "" : `, or ${dollars(perKept)} for each change that stayed in`}.`,
    lost.usd > 0 &&
      `${is === "estimate" ? "At least " : ""}${dollars(lost.usd)} (${percent(lost.usd / usd)}) went on work that was closed, reverted or never delivered.`,
    is === "known"
      ? "Every cost is known."
      : (total.figures.costCoverage ?? 1) < 1
        ? `Cost is known for ${percent(total.figures.costCoverage)} of agent changes, and the rest is estimated from those.`
        : "The cost of some runs is estimated from the others.",
  ]);
  return {
    title: isWorthCutting ? "Cut the spend on work that fails." : "Check that this is worth its cost.",
    content: [sentences.join(" "), linksTo(subject, "Dearest failures", lost.items), advice],
    // No agent can be made to fail never, so this ranks below any gap that a comparison shows.
    stake: isWorthCutting ? 0.7 : 0.1,
  };
}
