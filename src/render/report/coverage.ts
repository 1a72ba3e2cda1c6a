import { statedSpend } from "../../measure/costs/spend.js";
import { decidedIn } from "../../measure/figures.js";
import type { Measured } from "../../measure/summary.js";
import { isAgentWork, isCounted, isDecided, type WorkItem } from "../../measure/work/work-item.js";
import { count, present } from "../../util/collections.js";
import { dollars, integer, plural } from "../../util/numbers.js";
import { listOfWords } from "../../util/text.js";
import { spendOf } from "../columns.js";
import type { Subject } from "./subject.js";

export function periodOf({ summary: { window }, window: { isDated } }: Measured): string {
  const dates = `${window.from} to ${window.to}`;
  return isDated ? `from ${dates}` : `in the last ${plural(window.days, "day")} (${dates})`;
}

/** The sentences that say what the figures cover. */
export function coverageSentence(subject: Subject): string {
  const { total, baseline, pushes, repositories, complete } = subject.summary;
  const byAgents = count(subject.items, (item) => item.row && isAgentWork(item) && isDecided(item));
  const share = (size: number, agents: number, withCost: number): string => {
    if (size === 1) return agents === 1 ? ", by an agent" : ", not by a recognised agent";
    if (agents === 0) return ", none of them by a recognised agent";
    return `: ${integer(agents)} by agents${withCost > 0 ? `, ${integer(withCost)} of those with a known cost` : ""}`;
  };
  const [pulls, pushed] = [byAgents + decidedIn(baseline), pushes.total.merged + pushes.baseline.merged];
  const parts = [
    {
      size: pulls,
      what: `${plural(pulls, "pull request")} ${subject.isClone ? "merged" : "merged or closed"}`,
      whose: share(pulls, byAgents, total.withCost),
    },
    {
      size: pushed,
      what: plural(pushed, "push", "pushes"),
      whose: share(pushed, pushes.total.merged, pushes.total.withCost),
    },
  ].filter(({ size }) => size > 0);
  const [first, second] = subject.leadsWithPushes ? parts.toReversed() : parts;
  const read = count(repositories, ({ error }) => !error);
  const of = read < repositories.length ? `${integer(read)} of ` : "";
  const place = repositories.length > 1 ? ` in ${of}${plural(repositories.length, "repository", "repositories")}` : "";
  const where = `${place} ${periodOf(subject)}`;
  if (!first) return complete ? `No change that counts was merged or closed${where}.` : `Nothing was read yet${where}.`;
  const also = second ? ` Also ${second.what}${second.whose}.` : "";
  return `${complete ? "Covers" : "Read so far:"} ${first.what}${where}${first.whose}.${also}`;
}

/**
 * Says that the figures include one machine's local sessions, how their cost splits by outcome, and what spend leaves
 * out.
 */
export function localSentences({ summary, items }: Measured): string | undefined {
  if (!summary.localSessions) return undefined;
  const { read, withoutEdits, withoutEditsUsd, unreadable } = summary.localSessions;
  const costOf = (outcome: WorkItem["outcome"]): string | false => {
    const entries = items
      .filter((item) => item.outcome === outcome)
      .flatMap((item) => item.entries.filter(({ work }) => work?.run.isLocal));
    const stated = statedSpend(entries);
    return stated !== null && spendOf({ stated });
  };
  const [landed, lost, waiting, untold] = (["merged", "undelivered", "waiting", "unjoined"] as const).map(costOf);
  const spent = present([
    landed && `${landed} went on work that landed`,
    lost && `${lost} on work that never landed`,
    untold && `${untold} on work whose fate is unknown, since the clone or the log does not show it`,
  ]);
  const aside = present([
    waiting && `${waiting} on work that may yet land`,
    withoutEdits > 0 &&
      `${plural(withoutEdits, "session")} that edited nothing${withoutEditsUsd ? ` (${dollars(withoutEditsUsd)})` : ""}`,
    unreadable > 0 && plural(unreadable, "unreadable log"),
  ]);
  return present([
    `The figures include ${plural(read, "session")} from one machine's logs, which are not the whole team's${spent.length > 0 ? `: ${listOfWords(spent)}` : ""}.`,
    aside.length > 0 && `Spend leaves out ${listOfWords(aside)}.`,
  ]).join(" ");
}

/** What the token could not read, and the permission that would let it. */
export function unknownFigures({ items, summary }: Measured): string[] {
  if (summary.source === "clone") return [];
  const lacking = (part: "checks" | "reviews"): number =>
    count(items, (item) => isCounted(item) && item.row?.unknown?.includes(part));
  const [checks, reviews] = [lacking("checks"), lacking("reviews")];
  return [
    ...(checks
      ? [
          `Checks could not be read on ${plural(checks, "pull request")}, so CI failures are unknown. The token needs checks: read and statuses: read.`,
        ]
      : []),
    ...(reviews
      ? [
          `Reviews could not be read on ${plural(reviews, "pull request")}, so approvals are unknown and rejections may show as closed. The token needs pull-requests: read.`,
        ]
      : []),
  ];
}
