import { REVERT_DAYS, survivalOf } from "../../measure/after-merge.js";
import type { LimitName } from "../../measure/gate/limits.js";
import { limitNamed } from "../../measure/gate/limits.js";
import type { Gate, Judged, LimitResult } from "../../measure/gate/verdict.js";
import type { Share } from "../../measure/shares.js";
import { costOf } from "../../measure/shares.js";
import { ascending, count, present } from "../../util/collections.js";
import { dollars, percent, plural, rounded } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import type { Window } from "../../util/time.js";
import { addDays, dateOf } from "../../util/time.js";
import type { Block } from "../document.js";
import { alert, bullets, paragraph, strong } from "../document.js";
import { referenceTo, spelledOut } from "../links.js";

export interface Ruling {
  headline: string;
  details: string[];
}

const MOST_LINES = 20;
const MOST_CHANGES = 10;

function whose({ agent, dimension, name }: LimitResult, { roles }: Gate): string {
  const [role] = roles?.length === 1 ? roles : [];
  return `${dimension === "agent" ? "" : `${dimension} `}${clipped(name, 60)}${dimension === "agent" ? "" : ` of ${clipped(agent, 60)}`}${role ? ` (${role})` : ""}`;
}

function describe(reading: LimitResult, gate: Gate, window: Window): string {
  const { limit, allowed, value, sample, needed, state, tooYoung } = reading;
  const { figure: name, unit, isCost } = limitNamed(limit);
  const who = whose(reading, gate);
  if (state === "unmeasured")
    return `${who}: not every merge that is due has had its lines measured, so its ${name} is unknown. Run report, which measures them or says why it cannot.`;
  const young = tooYoung
    ? ` ${plural(tooYoung, "more is", "more are")} under ${REVERT_DAYS} days old, and too young to count.`
    : "";
  if (state === "too-few") {
    const widen = tooYoung && window.days <= REVERT_DAYS ? ` Use a window of over ${REVERT_DAYS} days.` : "";
    const unseen = reading.mergedOnly
      ? ` ${plural(reading.mergedOnly, "merge does", "merges do")} not count, since closed work of that kind cannot be seen, as in a clone.`
      : "";
    return `${who}: ${plural(sample, unit)}, and min-merged is ${needed}, so its ${name} is not judged.${young}${widen}${unseen}`;
  }
  // The usual rounding could show a figure as equal to the limit that it breaks.
  const figure = isCost ? dollars(value) : state === "within" ? percent(value) : `${rounded((value ?? 0) * 100, 2)}%`;
  const bound = `${limit} of ${isCost ? dollars(allowed) : `${gate[limit]}%`}`;
  const place = {
    within: `within ${bound}`,
    broken: `past ${bound}`,
    unproven: `past ${bound}, but not with ${gate.confidence}% confidence`,
  }[state];
  return `${who}: ${name} ${figure} over ${plural(sample, unit)}${gate.last ? ` (last: ${gate.last})` : ""}, ${place}.${young}`;
}

function whatHappened(share: Share, limit: LimitName): string {
  const { item } = share;
  const [revert] = item.reverts;
  if (limit === "max-cost-per-merged") return `cost ${dollars(costOf(share))}`;
  if (limit === "max-rewrite-percent") return `kept ${percent(survivalOf(item) ?? null)} of its lines`;
  if (limit === "max-revert-percent" && revert)
    return `was reverted by ${spelledOut(referenceTo(item.ledger, revert))} (${revert.evidence})`;
  return `was ${item.outcome} on ${dateOf(item.at)}`;
}

/** Lists the changes that count against a limit: newest first, or most expensive first for a cost limit. */
function changesBehind({ limit }: LimitResult, shares: Share[]): string[] {
  const { isAgainst, isCost } = limitNamed(limit);
  const against = shares.filter(isAgainst).reverse();
  if (isCost) against.sort(ascending((share) => -(costOf(share) ?? 0)));
  const lines = against.slice(0, MOST_CHANGES).map((share) => {
    const { ledger, row } = share.item;
    const subject = row
      ? `${spelledOut(referenceTo(ledger, { pullRequest: row.number }))} ${clipped(row.title, 70)}`
      : "A run";
    return `${subject} ${whatHappened(share, limit)}.`;
  });
  return present([...lines, against.length > MOST_CHANGES && `And ${against.length - MOST_CHANGES} more.`]);
}

function howItClears({ limit, allowed, sample }: LimitResult, gate: Gate, shares: Share[], window: Window): string {
  const { isCost, isFloor, isAgainst } = limitNamed(limit);
  const tolerated = isFloor ? 1 - allowed : allowed;
  const against = count(shares, isAgainst);
  if (gate.last && limit === "max-revert-percent")
    return `It clears once the last ${gate.last} merges, and the last ${gate.last} that are ${REVERT_DAYS} days old, are within the limit.`;
  if (gate.last)
    return `It clears once the last ${gate.last} are within the limit, so a repair shows as soon as its pull requests are let through.`;
  const oldest = shares.find(isAgainst)?.item.at;
  const ages =
    oldest && !window.isDated
      ? `as these leave the window, from ${dateOf(addDays(oldest, window.days + 1))}`
      : "as these leave the window";
  if (isCost || tolerated === 0) return `It clears ${ages}${isCost ? ", or with cheaper merges" : ""}.`;
  const more = Math.ceil(against / tolerated - sample - 1e-9);
  return `It clears ${ages}, or after at most ${plural(more, "more good merge")}.`;
}

export function ruling({ verdict, readings, incompleteBecause, behind }: Judged, gate: Gate, window: Window): Ruling {
  const described = (state?: LimitResult["state"]): string[] =>
    readings
      .filter((reading) => !state || reading.state === state)
      .slice(0, MOST_LINES)
      .map((reading) => describe(reading, gate, window));
  if (incompleteBecause.length > 0)
    return {
      headline: "incomplete: the scan does not cover the window, so nothing was judged.",
      details: incompleteBecause.slice(0, MOST_LINES),
    };
  if (verdict === "incomplete")
    return { headline: "incomplete: a figure to judge is unknown.", details: described("unmeasured") };
  if (verdict === "not-enough-data")
    return { headline: "not-enough-data: no agent has enough pull requests to be judged yet.", details: described() };
  if (verdict === "pass")
    return {
      headline: readings.length > 0 ? "pass: no limit is broken." : "pass: there is no agent to judge.",
      details: described(),
    };

  const broken = readings.filter(({ state }) => state === "broken").slice(0, MOST_LINES);
  const details = broken.flatMap((reading) => {
    const shares = behind.get(reading) ?? [];
    return [
      describe(reading, gate, window),
      ...changesBehind(reading, shares),
      howItClears(reading, gate, shares, window),
    ];
  });
  const override =
    "To let one pull request through, label it outcome:allow. To strike a wrong revert or cost, add a correction to the configuration.";
  return { headline: "fail: a limit is broken.", details: [...details, override] };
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
