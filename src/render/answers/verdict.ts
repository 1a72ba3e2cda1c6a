import type { Measured } from "../../measure/summary.js";
import type { Judged, Limits, Reading } from "../../measure/verdict.js";
import { isAgentWork } from "../../measure/work/work-item.js";
import { present } from "../../util/collections.js";
import { dollars, percent, plural, rounded } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { referenceTo, spelledOut } from "../links.js";
import { alert, type Block, bullets, paragraph, strong } from "../markdown.js";

export interface Ruling {
  headline: string;
  details: string[];
}

const MOST_LINES = 20;

const FIGURES: Record<Reading["limit"], { name: string; unit: string }> = {
  "max-revert-percent": { name: "revert rate", unit: "merge" },
  "min-accept-percent": { name: "accept rate", unit: "decided pull request" },
  "max-cost-per-merged": { name: "cost per merge", unit: "costed merge" },
};

function describe({ agent, limit, allowed, value, sample, state }: Reading, limits: Limits): string {
  const isCost = limit === "max-cost-per-merged";
  const { name, unit } = FIGURES[limit];
  const who = clipped(agent, 60);
  if (state === "too-few")
    return `${who}: ${plural(sample, unit)}, and min-merged is ${limits["min-merged"]}, so its ${name} is not judged.`;
  // The usual rounding could show a figure as equal to the limit that it breaks.
  const figure = isCost ? dollars(value) : state === "within" ? percent(value) : `${rounded((value ?? 0) * 100, 2)}%`;
  const bound = `${limit} of ${isCost ? dollars(allowed) : `${limits[limit]}%`}`;
  const place = {
    within: `within ${bound}`,
    broken: `past ${bound}`,
    unproven: `past ${bound}, but not with ${limits.confidence}% confidence`,
  }[state];
  return `${who}: ${name} ${figure} over ${plural(sample, unit)}, ${place}.`;
}

function revertsBehind({ items }: Measured, agents: string[]): string[] {
  const reverted = items
    .filter((item) => isAgentWork(item) && item.makers.some(({ agent }) => agents.includes(agent)))
    .reverse();
  const lines = reverted.flatMap(({ ledger, row, reverts }) =>
    reverts.slice(0, 1).map((revert) => {
      const target = referenceTo(ledger, { pullRequest: row?.number });
      return `${target.label} ${clipped(row?.title ?? "", 70)} was reverted by ${spelledOut(referenceTo(ledger, revert))} (${revert.evidence}).`;
    }),
  );
  return present([
    ...lines.slice(0, MOST_LINES),
    lines.length > MOST_LINES && `And ${lines.length - MOST_LINES} more reverts.`,
  ]);
}

export function ruling({ verdict, readings }: Judged, measured: Measured, limits: Limits): Ruling {
  if (verdict === "incomplete") {
    return {
      headline: "incomplete: the scan does not cover the window, so nothing was judged.",
      details: measured.summary.incompleteBecause.slice(0, MOST_LINES),
    };
  }
  const broken = readings.filter(({ state }) => state === "broken");
  const details = (verdict === "fail" ? broken : readings)
    .slice(0, MOST_LINES)
    .map((reading) => describe(reading, limits));
  if (verdict === "not-enough-data")
    return { headline: "not-enough-data: no agent has enough pull requests to be judged yet.", details };
  if (verdict === "pass")
    return {
      headline: readings.length > 0 ? "pass: no limit is broken." : "pass: there is no agent to judge.",
      details,
    };
  const reverters = broken.filter(({ limit }) => limit === "max-revert-percent").map(({ agent }) => agent);
  const override =
    "To let one pull request through, label it outcome:allow. To strike a wrong revert or cost, add a correction to the configuration.";
  return {
    headline: "fail: a limit is broken.",
    details: [...details, ...revertsBehind(measured, reverters), override],
  };
}

export function rulingText({ headline, details }: Ruling): string {
  return [headline, ...details.map((detail) => `  ${detail}`)].join("\n");
}

export function rulingBlock({ headline, details }: Ruling, fails: boolean): Block {
  return alert(
    fails ? "CAUTION" : "NOTE",
    paragraph(strong(headline)),
    ...(details.length > 0 ? [bullets(details)] : []),
  );
}
