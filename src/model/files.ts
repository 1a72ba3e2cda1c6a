/** The names of the files on the ledger's branch, or in an `out` folder. */

export const LEDGER_FILE = "ledger.json";
export const REPORT_FILE = "README.md";
export const SUMMARY_FILE = "summary.json";
export const PAGE_FILE = "index.html";
export const NOTES_FILE = "notes.jsonl";
export const PARKED_FOLDER = "parked";

/** Everything that may stand beside a ledger. */
export const RENDERED_FILES = [
  REPORT_FILE,
  SUMMARY_FILE,
  NOTES_FILE,
  ...["weekly", "rates", "cost"].map((name) => `charts/${name}.svg`),
  ...["accept", "revert", "cost"].map((name) => `badges/${name}.svg`),
];

/** Where one repository's files are in a roll-up. */
export function repositoryFolder(repository: string): string {
  return `repos/${repository}`;
}
