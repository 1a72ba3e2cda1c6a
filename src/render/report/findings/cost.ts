import { decidedIn } from "../../../measure/figures.js";
import { lostSpend, type StatedSpend, statedSpend } from "../../../measure/stated.js";
import { docsUrl } from "../../../model/product.js";
import type { Figures } from "../../../model/summary.js";
import { present } from "../../../util/collections.js";
import { dollars, integer, percent } from "../../../util/numbers.js";
import { link } from "../../document.js";
import { linksTo } from "../change-links.js";
import type { Subject } from "../subject.js";
import type { Finding } from "./finding.js";

/** Some work always fails, and up to this share of spend it is not worth a morning. */
const TOLERABLE_LOSS = 0.1;

export function costFinding(subject: Subject): Finding | undefined {
  const row = subject.lead.total.figures;
  const stated = statedSpend(row);
  if (stated && stated.is !== "least") return stated.usd > 0 ? spent(subject, stated) : undefined;
  // A clone cannot know all that was spent, however well its merges are stamped.
  if (subject.isClone && (row.costCoverage ?? 0) >= 0.5) return undefined;
  return {
    title: "Record what agents cost.",
    content: [
      `${whatIsKnown(row, stated)} ${costNextStep(subject)} See `,
      link("Recording cost", docsUrl("recording-cost")),
      ".",
    ],
    stake: 0.1,
  };
}

function costNextStep(_subject: Subject): string {
  return "Add a stamp step after the agent runs, a hook on a laptop, or a flat monthly fee in the configuration.";
}

function whatIsKnown(row: Figures, stated: StatedSpend | undefined): string {
  if (!stated) return row.spendOpen ? "No cost is recorded yet for decided work." : "No cost is recorded yet.";
  const lack =
    (row.costCoverage ?? 1) < 0.5
      ? `cost is known for only ${integer(row.withCost)} of ${integer(decidedIn(row))} agent changes`
      : "too few costs are known for some of the work, such as what was closed or never delivered";
  return `${dollars(stated.usd)} is recorded, but ${lack}, so spend is not estimated.`;
}

function spent(subject: Subject, { usd, is, perKept }: StatedSpend): Finding {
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
        : "The cost of some undelivered runs is estimated from the others.",
  ]);
  return {
    title: isWorthCutting ? "Cut the spend on work that fails." : "Check that this is worth its cost.",
    content: [sentences.join(" "), linksTo(subject, "Dearest failures", lost.items)],
    // No agent can be made to fail never, so this ranks below any gap that a comparison shows.
    stake: isWorthCutting ? 0.7 : 0.1,
  };
}
