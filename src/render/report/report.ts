import { dollarsIn } from "../../measure/costs/entries.js";
import { makersUnshared } from "../../measure/costs/reviewers.js";
import type { Measured } from "../../measure/summary.js";
import { REPORT_FILE, repositoryFolder } from "../../model/files.js";
import { docsUrl, PRODUCT, SIGNATURE } from "../../model/product.js";
import { present } from "../../util/collections.js";
import { dollars, integer, percent, UNKNOWN } from "../../util/numbers.js";
import type { Chart } from "../charts/svg.js";
import { perKeptOf, spendOf } from "../columns.js";
import { type Block, code, folded, heading, html, link, paragraph, section, smallPrint, table } from "../document.js";
import { markdown } from "../markdown.js";
import { afterMerge } from "./after-merge.js";
import { areas } from "./areas.js";
import { attention, caveats } from "./attention.js";
import { coverageSentence, localSentences } from "./coverage.js";
import { evidenceSections } from "./evidence-sections.js";
import { figureSections } from "./figure-sections.js";
import { findings } from "./findings/findings.js";
import { headline } from "./headline.js";
import { spendByMonth, volumeByMonth } from "./months.js";
import { type Subject, subjectOf } from "./subject.js";
import { moreIn } from "./tables.js";
import { tiles } from "./tiles.js";

const MOST_BYTES = 95_000;
const MOST_ROWS = 50;
const MOST_ROWS_ON_TOP = 15;

export interface Layout {
  isRollUp: boolean;
  /** Absent in a job summary, where relative links lead nowhere. */
  charts?: Chart[];
  /** The file that a roll-up links to in each repository's folder. */
  file?: string;
  /** Goes before everything else. */
  preface?: Block[];
}

export function titleOf({ summary }: Measured, isRollUp: boolean): string {
  return isRollUp ? "Agent outcomes across repositories" : `Agent outcomes: ${summary.repositories[0]?.name}`;
}

/** What a reader needs in order to decide, which is all that a terminal shows. */
export function overview(subject: Subject, isRollUp: boolean, mostRows = MOST_ROWS_ON_TOP): Block[] {
  const most = Math.min(mostRows, MOST_ROWS_ON_TOP);
  return [
    heading(1, titleOf(subject, isRollUp)),
    ...attention(subject, most),
    ...tiles(subject),
    paragraph(present([coverageSentence(subject), localSentences(subject)]).join(" ")),
    ...headline(subject, isRollUp, most),
    ...caveats(subject, most),
    ...findings(subject),
    ...afterMerge(subject, most),
    ...areas(subject, most),
    ...volumeByMonth(subject, most),
    ...spendByMonth(subject, most),
  ];
}

/** The whole report, with at most `most` rows in a table. */
export function reportDocument(subject: Subject, layout: Layout, most: number): Block[] {
  const { isRollUp, charts, file = REPORT_FILE, preface = [] } = layout;
  return [
    html(`<!-- ${SIGNATURE}; edits are overwritten -->`),
    ...preface,
    ...overview(subject, isRollUp, most),
    ...section("Charts", charts?.length ? [{ type: "charts", charts }] : []),
    ...section("Detail", [
      ...(isRollUp ? repositories(subject, most * 4, charts && file) : []),
      ...evidenceSections(subject, most),
      ...figureSections(subject, most),
    ]),
    smallPrint(
      link("How this is counted", docsUrl("counting")),
      " · ",
      code(`${PRODUCT} explain N`),
      " shows the evidence for one change.",
    ),
  ];
}

/** Lists get shorter until the report fits, so that GitHub shows it whole however large the repository. */
export function renderReport(measured: Measured, layout: Layout): string {
  const subject = subjectOf(measured);
  for (let most = MOST_ROWS; ; most = Math.floor(most / 2)) {
    const text = markdown(reportDocument(subject, layout, most));
    if (Buffer.byteLength(text) <= MOST_BYTES || most === 0) return text;
  }
}

function repositories(subject: Subject, most: number, file: string | undefined): Block[] {
  const { summary } = subject;
  const busiest = summary.repositories.toSorted((a, b) => (b.total?.merged ?? -1) - (a.total?.merged ?? -1));
  const rows = busiest.slice(0, most).map(({ name, complete, error, ...own }) => {
    const isOnly = summary.repositories.length === 1 && !error;
    const { total, period } = isOnly ? { total: summary.total, period: summary.period.total } : own;
    return [
      link(name, file && !error ? `${repositoryFolder(name)}/${file}` : undefined),
      error ? "not read" : complete ? "complete" : "incomplete",
      integer(total?.merged ?? null),
      percent(total?.acceptRate ?? null),
      percent(total?.revertRate ?? null),
      percent(total?.lineSurvival ?? null),
      period ? spendOf(period) : UNKNOWN,
      period ? perKeptOf(period) : UNKNOWN,
    ];
  });
  const header = ["repository", "scan", "agent merges", "accept", "revert%", "lines stayed", "spend", "$/kept"];
  const common = busiest.length > 1 ? dollarsIn(makersUnshared(subject).filter(({ ledger }) => !ledger)) : 0;
  return folded(`Repositories (${integer(busiest.length)})`, [
    table(header, rows, 2),
    ...moreIn(busiest.length - most, "summary.json"),
    ...(common > 0 ? [smallPrint(`Another ${dollars(common)} of fees and bills had no work in any of them.`)] : []),
  ]);
}
