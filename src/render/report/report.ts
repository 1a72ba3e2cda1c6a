import { makersUnshared } from "../../measure/costs/apply-costs.js";
import { dollarsIn } from "../../measure/costs/entries.js";
import { PAGE_FILE, REPORT_FILE, repositoryFolder } from "../../model/files.js";
import { docsUrl, PRODUCT, SIGNATURE } from "../../model/product.js";
import { dollars, integer, percent, plural, UNKNOWN } from "../../util/numbers.js";
import type { Chart } from "../charts/svg.js";
import { perKeptOf, spendOf } from "../columns.js";
import { type Block, code, folded, heading, html, link, section, smallPrint, table } from "../document.js";
import { markdown } from "../markdown.js";
import { afterMerge } from "./after-merge.js";
import { answer } from "./answer.js";
import { areas } from "./areas.js";
import { attention, incompleteScan } from "./attention.js";
import { caveats, warningsOf } from "./caveats.js";
import { coverageSentence } from "./coverage.js";
import { evidenceSections } from "./evidence-sections.js";
import { figureSections } from "./figure-sections.js";
import { findings } from "./findings/findings.js";
import { firstTable, otherTables, wholeTables } from "./headline.js";
import { spendByMonth, volumeByMonth } from "./months.js";
import { definitions, namedLists } from "./reference.js";
import type { Subject } from "./subject.js";
import { moreIn } from "./tables.js";
import { tiles } from "./tiles.js";
import { trials } from "./trials.js";

const MOST_BYTES = 95_000;
const MOST_ROWS = 50;
const MOST_ROWS_ON_TOP = 15;
/** The first table is limited to this many rows, so that a finding still fits on the first screen. */
const MOST_FIRST_ROWS = 6;

interface Layout {
  /** The charts to include. A job summary has none, since relative links to their files would not work there. */
  charts?: Chart[];
  isPage?: boolean;
  /** Goes before everything else. */
  preface?: Block[];
}

export function titleOf({ summary, isRollUp }: Subject): string {
  return isRollUp ? "Agent outcomes across repositories" : `Agent outcomes: ${summary.repositories[0]?.name}`;
}

/** Builds the top part of the report, with what a reader needs for a decision. The terminal shows only this part. */
export function overview(subject: Subject, mostRows = MOST_ROWS_ON_TOP): Block[] {
  const most = Math.min(mostRows, MOST_ROWS_ON_TOP);
  const found = findings(subject);
  const warnings = warningsOf(subject);
  const unread = warnings.length > 0 ? ` ${plural(warnings.length, "warning")} may limit these figures.` : "";
  return [
    heading(1, titleOf(subject)),
    ...incompleteScan(subject, most),
    ...answer(subject, found),
    ...tiles(subject),
    ...firstTable(subject, Math.min(most, MOST_FIRST_ROWS)),
    smallPrint(coverageSentence(subject), unread),
    ...attention(subject, most),
    ...section("Findings", found.length > 0 ? [{ type: "findings", items: found }] : []),
    ...trials(subject, most),
    ...caveats(subject, warnings, most),
    ...otherTables(subject, most),
    ...afterMerge(subject, most),
    ...areas(subject, most),
    ...volumeByMonth(subject, most),
    ...spendByMonth(subject, most),
  ];
}

/** The whole report, with at most `most` rows in a table. */
export function reportDocument(subject: Subject, { charts, isPage, preface = [] }: Layout, most: number): Block[] {
  const top = overview(subject, most);
  const detail = [
    ...(subject.isRollUp ? repositories(subject, most * 4, charts && (isPage ? PAGE_FILE : REPORT_FILE)) : []),
    ...folded("Every agent", wholeTables(subject, most, Math.min(most, MOST_FIRST_ROWS))),
    ...evidenceSections(subject, most),
    ...figureSections(subject, most),
  ];
  return [
    html(`<!-- ${SIGNATURE}; edits are overwritten -->`),
    ...preface,
    ...top,
    ...section("Charts", charts?.length ? [{ type: "charts", charts }] : []),
    ...section("Detail", [
      ...definitions([...top, ...detail]),
      ...detail,
      ...(isPage ? namedLists(subject, top, most) : []),
    ]),
    smallPrint(
      link("How this is counted", docsUrl("counting")),
      " · ",
      code(`${PRODUCT} explain N`),
      " shows the evidence for one change",
      isPage
        ? "."
        : [", and ", link("the page", `${docsUrl("report")}#the-page`), " lists the changes behind each figure."],
    ),
  ];
}

/** Renders the report as Markdown, halving the row limit until it is small enough for GitHub to show in full. */
export function renderReport(subject: Subject, layout: Layout): string {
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
