import { wholeShare } from "../measure/shares.js";
import type { Measured } from "../measure/summary.js";
import { agentHistory } from "../measure/track-record.js";
import { weeks } from "../measure/trends.js";
import { NOTES_FILE, RENDERED_FILES, REPORT_FILE, SUMMARY_FILE } from "../model/files.js";
import { present } from "../util/collections.js";
import { notesOf } from "./answers/feedback.js";
import { badges } from "./charts/badges.js";
import { costChart } from "./charts/cost.js";
import { intervalChart } from "./charts/intervals.js";
import { weeklyChart } from "./charts/weekly.js";
import { renderReport } from "./report/report.js";

/** The text of each of `RENDERED_FILES`, or null where there is nothing to show and an older file must go. */
export function renderFiles(measured: Measured, isRollUp: boolean): Map<string, string | null> {
  const { summary, repositories } = measured;
  // Half a scan would draw a trend that is only the order of reading.
  const charts = summary.complete
    ? present([weeklyChart(weeks(measured)), intervalChart(summary), costChart(summary)])
    : [];
  const noted = isRollUp ? undefined : repositories.find(({ config }) => config.notes);
  const notes = noted && notesOf(agentHistory(measured).items.map(wholeShare));
  return new Map<string, string | null>([
    ...RENDERED_FILES.map((path) => [path, null] as const),
    [REPORT_FILE, renderReport(measured, { isRollUp, charts })],
    [SUMMARY_FILE, `${JSON.stringify(summary, null, 1)}\n`],
    [NOTES_FILE, notes ? notes.map((note) => `${JSON.stringify(note)}\n`).join("") : null],
    ...charts.map(({ path, svg }) => [path, svg] as const),
    ...badges(summary),
  ]);
}
