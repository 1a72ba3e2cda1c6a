import { BASELINE } from "../../measure/groups.js";
import type { CountedElsewhere, LeftOut, WorkItem } from "../../measure/work/work-item.js";
import { isCounted, LEFT_OUT, observedOf, unconfirmedOf } from "../../measure/work/work-item.js";
import { CONFIG_PATH } from "../../model/config.js";
import type { Revert } from "../../model/ledger.js";
import { count, present, sum, unique } from "../../util/collections.js";
import { integer, plural } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { dateOf } from "../../util/time.js";
import { type Block, behind, bullets, code, folded, type Inline, smallPrint, table } from "../document.js";
import { REVERT_EVIDENCE } from "../links.js";
import { linkTo, titled } from "./change-links.js";
import type { Subject } from "./subject.js";
import { moreIn } from "./tables.js";

export const LEFT_OUT_AS: Record<LeftOut, { what: string; setting: string }> = {
  "other-bases": { what: "into other branches", setting: "branches" },
  "dependency-bots": { what: "by dependency bots", setting: "include: [dependency-bots]" },
  backports: { what: "as backports", setting: "include: [backports]" },
  automation: { what: "as routine work, or by bots that are not agents", setting: "include: [automation]" },
  untrusted: { what: "from untrusted forks", setting: "trust: [all]" },
  excluded: { what: "by a correction", setting: "corrections" },
};

/** The lists that let a reader check a figure: reverts, corrections, and what was not counted or not understood. */
export function evidenceSections(subject: Subject, most: number): Block[] {
  const { items, summary, repositories } = subject;
  // Agent work is listed before other work, and each part is newest first.
  const counted = items
    .filter(isCounted)
    .reverse()
    .sort((a, b) => Number(b.makers.length > 0) - Number(a.makers.length > 0));

  const revertTable = (title: string, revertsOf: (item: WorkItem) => Revert[], ...note: Inline[]): Block[] => {
    const found = counted.flatMap((item) =>
      revertsOf(item)
        .slice(-1)
        .map((revert) => ({ item, revert })),
    );
    const rows = found
      .slice(0, most)
      .map(({ item, revert }) => [
        titled(subject, item),
        clipped(unique(item.makers.map(({ agent }) => agent)).join(", "), 60) || BASELINE,
        [
          linkTo(subject, item.ledger, revert),
          revert.relanded ? [", re-landed by ", linkTo(subject, item.ledger, revert.relanded)] : [],
        ],
        dateOf(revert.at),
        REVERT_EVIDENCE[revert.evidence],
      ]);
    const blocks = [
      table(["change", "made by", "reverted by", "on", "evidence"], rows, 5),
      ...moreIn(found.length - most, subject.ledgerFile),
      smallPrint(note),
    ];
    return found.length > 0 ? folded(`${title} (${integer(found.length)})`, blocks) : [];
  };

  const problems = items
    .flatMap((item) => item.row?.problems?.map((problem): Inline => [titled(subject, item), `: ${problem}`]) ?? [])
    .reverse();
  const corrections = summary.corrections.map(({ repository, pullRequest, sets, reason, applied }): Inline[] => {
    const ledger = repositories.find((data) => data.ledger.repository === repository)?.ledger;
    const missing =
      summary.source === "clone" || !summary.complete ? "not found in what was read" : "no such pull request exists";
    return [
      ledger && applied ? linkTo(subject, ledger, { pullRequest }) : `#${pullRequest}`,
      applied ? clipped(sets, 120) : `not applied: ${missing}`,
      clipped(reason, 120),
    ];
  });
  const unapplied = count(summary.corrections, ({ applied }) => !applied);
  const mostCorrections = most * 8;

  return [
    ...revertTable(
      "Reverts",
      ({ reverts }) => reverts,
      "If one is wrong, strike it with a correction in ",
      code(CONFIG_PATH),
      ".",
    ),
    ...revertTable(
      "Unconfirmed revert claims",
      unconfirmedOf,
      "What landed is not shown to undo these, so they change no figure. A correction can confirm or strike one.",
    ),
    ...folded(
      `Corrections (${integer(corrections.length)}${unapplied ? `, ${integer(unapplied)} not applied` : ""})`,
      corrections.length > 0
        ? [
            table(["pull request", "sets", "reason"], corrections.slice(0, mostCorrections), 3),
            ...moreIn(corrections.length - mostCorrections, "summary.json"),
          ]
        : [],
    ),
    ...folded(
      `Markers and lines that could not be read (${integer(problems.length)})`,
      problems.length > 0
        ? [bullets(problems.slice(0, most)), ...moreIn(problems.length - most, subject.ledgerFile)]
        : [],
    ),
    ...notCounted(subject),
  ];
}

const ELSEWHERE: Record<CountedElsewhere, string> = {
  releases: "that released others, whose work counts where it was first merged",
  superseded: "closed and taken over by a later one, which counts for both",
};

function notCounted({ summary, items }: Subject): Block[] {
  const listed = (amount: number, title: string, matches: (item: WorkItem) => boolean): Inline =>
    behind(plural(amount, "pull request"), {
      title,
      items: () => items.filter((item) => item.row && matches(item)).reverse(),
    });
  const weaker = count(
    items,
    (item) =>
      isCounted(item) &&
      item.reverts.length === 0 &&
      observedOf(item)?.reverts?.some(({ evidence }) => evidence !== "unconfirmed"),
  );
  const pushed = count(items, ({ push, leftOut }) => push && leftOut);
  const lines = present<Inline>([
    ...LEFT_OUT.map((reason) => {
      const { what, setting } = LEFT_OUT_AS[reason];
      const amount = summary.leftOut[reason];
      return (
        amount > 0 && [
          listed(amount, `Left out: ${what}`, ({ leftOut }) => leftOut === reason),
          ` ${what}. Setting: `,
          code(setting),
        ]
      );
    }),
    ...(["releases", "superseded"] as const).map((as) => {
      const amount = summary.countedElsewhere[as];
      const list = listed(amount, `Counted elsewhere: ${as}`, (item) => item.countedElsewhere?.as === as);
      return amount > 0 && [list, ` ${ELSEWHERE[as]}.`];
    }),
    pushed > 0 && `${plural(pushed, "push", "pushes")} by bots, as routine or as backports.`,
    summary.waiting > 0 && `${plural(summary.waiting, "run")} still waiting for a pull request.`,
    summary.revertEvidence === "strict" &&
      weaker > 0 && [`${plural(weaker, "revert")} with weaker evidence. Setting: `, code("revert-evidence: all")],
  ]);
  const total = sum([...Object.values(summary.leftOut), ...Object.values(summary.countedElsewhere)], (part) => part);
  return folded(
    `Left out${total ? ` (${plural(total, "pull request")})` : ""}`,
    lines.length > 0 ? [bullets(lines)] : [],
  );
}
