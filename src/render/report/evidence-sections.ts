import { BASELINE } from "../../measure/rows.js";
import type { Measured } from "../../measure/summary.js";
import type { WorkItem } from "../../measure/work/work-item.js";
import { isAgentWork, unconfirmedOf } from "../../measure/work/work-item.js";
import { CONFIG_PATH } from "../../model/config.js";
import type { Ledger, Revert } from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import { LEFT_OUT, type LeftOut } from "../../model/summary.js";
import { count, present, sum, unique } from "../../util/collections.js";
import { integer, plural } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { dateOf } from "../../util/time.js";
import { type Block, bullets, code, folded, type Inline, link, paragraph, table } from "../document.js";
import { referenceTo } from "../links.js";
import { moreIn } from "./figure-sections.js";

export const LEFT_OUT_AS: Record<LeftOut, { what: string; setting: string }> = {
  "other-bases": { what: "into other branches", setting: "branches" },
  "dependency-bots": { what: "by dependency bots", setting: "include: [dependency-bots]" },
  backports: { what: "as backports", setting: "include: [backports]" },
  automation: { what: "by other bots, with no agent", setting: "include: [automation]" },
  untrusted: { what: "from untrusted forks", setting: "trust: [all]" },
  excluded: { what: "by a correction", setting: "corrections" },
};

/** The lists that let a reader check a figure: reverts, corrections, and what was not counted or not understood. */
export function evidenceSections(measured: Measured, most: number): Block[] {
  const { items, summary, repositories } = measured;
  const linkTo = (ledger: Ledger, change: Change): Inline => {
    const { label, url } = referenceTo(ledger, change, summary.repositories.length > 1);
    return link(label, url);
  };
  const pull = ({ ledger, row }: WorkItem): Inline => [
    linkTo(ledger, { pullRequest: row?.number }),
    ` ${clipped(row?.title ?? "", 70)}`,
  ];
  // Agent work first, and within that the newest.
  const counted = items
    .filter(({ leftOut }) => !leftOut)
    .reverse()
    .sort((a, b) => Number(isAgentWork(b)) - Number(isAgentWork(a)));

  const revertTable = (title: string, revertsOf: (item: WorkItem) => Revert[], ...note: Inline[]): Block[] => {
    const found = counted.flatMap((item) =>
      revertsOf(item)
        .slice(-1)
        .map((revert) => ({ item, revert })),
    );
    const rows = found
      .slice(0, most)
      .map(({ item, revert }) => [
        pull(item),
        clipped(unique(item.makers.map(({ agent }) => agent)).join(", "), 60) || BASELINE,
        [linkTo(item.ledger, revert), revert.relanded ? [", re-landed by ", linkTo(item.ledger, revert.relanded)] : []],
        dateOf(revert.at),
        revert.evidence,
      ]);
    const blocks = [
      table(["pull request", "made by", "reverted by", "on", "evidence"], rows, 5),
      ...moreIn(found.length - most, "ledger.json"),
      paragraph(note),
    ];
    return found.length > 0 ? folded(`${title} (${integer(found.length)})`, blocks) : [];
  };

  const problems = items
    .flatMap((item) => item.row?.problems?.map((problem): Inline => [pull(item), `: ${problem}`]) ?? [])
    .reverse();
  const corrections = summary.corrections.map(({ repository, pullRequest, sets, reason, applied }): Inline[] => {
    const ledger = repositories.find((data) => data.ledger.repository === repository)?.ledger;
    const missing =
      summary.source === "clone" || !summary.complete ? "not found in what was read" : "no such pull request exists";
    return [
      ledger && applied ? linkTo(ledger, { pullRequest }) : `#${pullRequest}`,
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
      "Neither a commit trailer nor the changed files bear these out, so they change no figure. A correction can confirm or strike one.",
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
      problems.length > 0 ? [bullets(problems.slice(0, most)), ...moreIn(problems.length - most, "ledger.json")] : [],
    ),
    ...notCounted(measured),
  ];
}

function notCounted({ summary, repositories, items }: Measured): Block[] {
  const pushed = sum(repositories, ({ ledger }) => ledger.commitsWithoutPull);
  const weaker = count(
    items,
    ({ leftOut, row, reverts }) =>
      !leftOut && reverts.length === 0 && row?.reverts?.some(({ evidence }) => evidence !== "unconfirmed"),
  );
  const lines = present<Inline>([
    ...LEFT_OUT.map((reason) => {
      const { what, setting } = LEFT_OUT_AS[reason];
      return (
        summary.leftOut[reason] > 0 && [
          `${plural(summary.leftOut[reason], "pull request")} ${what}. Setting: `,
          code(setting),
        ]
      );
    }),
    pushed > 0 &&
      `${plural(pushed, "commit")} naming no pull request: direct pushes, and rebase merges, which a clone cannot tell from them.`,
    summary.waiting > 0 && `${plural(summary.waiting, "run")} still waiting for a pull request.`,
    summary.revertEvidence === "strict" &&
      weaker > 0 && [`${plural(weaker, "revert")} with weaker evidence. Setting: `, code("revert-evidence: all")],
  ]);
  const total = sum(LEFT_OUT, (reason) => summary.leftOut[reason]);
  return folded(
    `Left out${total ? ` (${plural(total, "pull request")})` : ""}`,
    lines.length > 0 ? [bullets(lines)] : [],
  );
}
