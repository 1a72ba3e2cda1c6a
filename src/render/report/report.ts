import type { Measured } from "../../measure/summary.js";
import { repositoryFolder } from "../../model/files.js";
import { docsUrl, PRODUCT, SIGNATURE } from "../../model/product.js";
import type { Summary } from "../../model/summary.js";
import { present } from "../../util/collections.js";
import { dollars, integer, percent, plural } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import type { Chart } from "../charts/svg.js";
import { QUALITY, SPEND } from "../columns.js";
import {
  alert,
  type Block,
  bullets,
  code,
  folded,
  heading,
  html,
  link,
  paragraph,
  section,
  strong,
  table,
} from "../document.js";
import { markdown } from "../markdown.js";
import { CLONE_LIMITS, coverageSentence, NO_AGENTS, unknownFigures } from "./coverage.js";
import { evidenceSections } from "./evidence-sections.js";
import { figureSections, figureTable, moreIn, totalRow } from "./figure-sections.js";
import { findings } from "./findings.js";

const MOST_BYTES = 95_000;
const MOST_ROWS = 50;
const MOST_AGENTS_ON_TOP = 15;

export interface Page {
  isRollUp: boolean;
  /** Absent in a job summary, where relative links lead nowhere. */
  charts?: Chart[];
  /** Goes before everything else. */
  preface?: Block[];
}

/** Lists get shorter until the report fits, so that GitHub shows it whole however large the repository. */
export function renderReport(measured: Measured, page: Page): string {
  for (let most = MOST_ROWS; ; most = Math.floor(most / 2)) {
    const text = markdown(blocks(measured, page, most));
    if (Buffer.byteLength(text) <= MOST_BYTES || most === 0) return text;
  }
}

function blocks(measured: Measured, { isRollUp, charts, preface = [] }: Page, most: number): (Block | false)[] {
  const { summary } = measured;
  const onTop = Math.min(most, MOST_AGENTS_ON_TOP);
  const found = findings(measured);
  return [
    html(`<!-- ${SIGNATURE}; edits are overwritten -->`),
    ...preface,
    heading(1, isRollUp ? "Agent outcomes across repositories" : `Agent outcomes: ${summary.repositories[0]?.name}`),
    ...warnings(measured, onTop),
    paragraph(coverageSentence(measured)),
    ...(isRollUp ? figureTable("agent", SPEND, summary.agents, onTop, totalRow(summary)) : []),
    ...figureTable("agent", QUALITY, summary.agents, onTop, [...totalRow(summary), summary.baseline]),
    paragraph(
      "Accept is the share of decided pull requests that merged; reject, those closed with changes requested; gate, quality gates passed and escalated. A dash means unknown or none recorded.",
    ),
    ...notes(summary),
    found.length > 0 && heading(2, "Findings"),
    found.length > 0 && bullets(found),
    ...(isRollUp ? repositories(summary, most * 4, charts !== undefined) : []),
    ...(charts?.length ? section("Charts", [{ type: "charts", charts }]) : []),
    heading(2, "Detail"),
    ...evidenceSections(measured, most),
    ...figureSections(summary, most),
    paragraph(
      link("How this is counted", docsUrl("counting")),
      " · ",
      code(`${PRODUCT} explain N`),
      " shows the evidence for one pull request.",
    ),
  ];
}

function warnings(measured: Measured, most: number): Block[] {
  const { complete, incompleteBecause, workflows } = measured.summary;
  const rotting = workflows.filter((workflow) => workflow.rotting);
  const unknown = unknownFigures(measured);
  return present([
    !complete &&
      alert(
        "CAUTION",
        paragraph(
          strong("Incomplete scan"),
          " (",
          code("complete: false"),
          "). Do not decide anything on these figures yet.",
        ),
        bullets(incompleteBecause.slice(0, most).map((reason) => clipped(reason, 400))),
        ...moreIn(incompleteBecause.length - most, "summary.json"),
      ),
    rotting.length > 0 &&
      alert(
        "WARNING",
        ...rotting
          .slice(0, most)
          .map(({ name, merged, reverted }) =>
            paragraph(
              "The workflow ",
              strong(clipped(name, 60)),
              ` is rotting: ${reverted} of its ${merged} merges were reverted.`,
            ),
          ),
        ...moreIn(rotting.length - most, "summary.json"),
      ),
    unknown.length > 0 && alert("NOTE", ...unknown.map((text) => paragraph(text))),
  ]);
}

function notes({ source, total, agents, complete }: Summary): Block[] {
  return present([
    source === "clone" && paragraph(CLONE_LIMITS),
    source === "github" &&
      total.mergedOnly > 0 &&
      paragraph(
        `Accept rates leave out ${plural(total.mergedOnly, "agent merge")} known only from evidence that a closed pull request cannot have, such as a squash message.`,
      ),
    complete &&
      agents.length === 0 &&
      paragraph(
        strong("No agent work was found."),
        ` ${NO_AGENTS} See `,
        link("Attribution", docsUrl("attribution")),
        ".",
      ),
  ]);
}

function repositories(summary: Summary, most: number, linked: boolean): Block[] {
  const busiest = summary.repositories.toSorted((a, b) => (b.total?.merged ?? -1) - (a.total?.merged ?? -1));
  const rows = busiest
    .slice(0, most)
    .map(
      ({ name, complete, error, total = summary.repositories.length === 1 && !error ? summary.total : undefined }) => [
        link(name, linked && !error ? `${repositoryFolder(name)}/README.md` : undefined),
        error ? "not read" : complete ? "complete" : "incomplete",
        integer(total?.merged ?? null),
        percent(total?.acceptRate ?? null),
        percent(total?.revertRate ?? null),
        dollars(total?.spend),
        dollars(total?.costPerKept),
      ],
    );
  const header = ["repository", "scan", "agent merges", "accept", "revert%", "spend", "$/kept"];
  return folded(`Repositories (${integer(busiest.length)})`, [
    table(header, rows, 2),
    ...moreIn(busiest.length - most, "summary.json"),
  ]);
}
