import { wholeShare } from "../measure/shares.js";
import type { Measured } from "../measure/summary.js";
import { agentHistory } from "../measure/track-record.js";
import { NOTES_FILE, PAGE_FILE, RENDERED_FILES, REPORT_FILE, SUMMARY_FILE } from "../model/files.js";
import { notesOf } from "./answers/feedback.js";
import { badges, chartsOf } from "./charts/charts.js";
import { renderPage } from "./page/page.js";
import { renderReport } from "./report/report.js";
import { subjectOf } from "./report/subject.js";

/** Maps each of `RENDERED_FILES` to its text. Null means there is nothing to show, so any old copy must be deleted. */
export function renderFiles(measured: Measured, isRollUp: boolean, withPage = false): Map<string, string | null> {
  const { summary, repositories } = measured;
  const subject = subjectOf(measured, isRollUp);
  const charts = chartsOf(subject);
  const noted = isRollUp ? undefined : repositories.find(({ config }) => config.notes);
  const notes = noted && notesOf(agentHistory(measured).items.map(wholeShare));
  return new Map<string, string | null>([
    ...RENDERED_FILES.map((path) => [path, null] as const),
    [REPORT_FILE, renderReport(subject, { charts })],
    [PAGE_FILE, withPage ? renderPage(subject, charts) : null],
    [SUMMARY_FILE, `${JSON.stringify(summary, null, 1)}\n`],
    [NOTES_FILE, notes ? notes.map((note) => `${JSON.stringify(note)}\n`).join("") : null],
    ...charts.map(({ path, svg }) => [path, svg] as const),
    ...badges(subject),
  ]);
}
