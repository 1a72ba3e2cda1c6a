import { PRODUCT } from "./product.js";

/** The names of the files on the ledger's branch, or in an `out` folder. */

export const LEDGER_FILE = "ledger.json";
export const REPORT_FILE = "README.md";
/** Beside a ledger in a folder, so that it is measured as its own job would have, with no token. */
export const POLICY_FILE = "policy.json";
export const SUMMARY_FILE = "summary.json";
export const PAGE_FILE = "index.html";
export const NOTES_FILE = "notes.jsonl";
export const PARKED_FOLDER = "parked";
/** Where the CLI writes, unless it is given `out`. */
export const DEFAULT_OUT = "agent-outcomes-report";

export const CHARTS = ["agents", "survival", "rates", "months", "cost", "weekly"] as const;
export const BADGES = ["accept", "revert", "survival", "cost"] as const;

/** Everything that may stand beside a ledger. */
export const RENDERED_FILES = [
  REPORT_FILE,
  SUMMARY_FILE,
  PAGE_FILE,
  NOTES_FILE,
  ...CHARTS.map((name) => `charts/${name}.svg`),
  ...BADGES.map((name) => `badges/${name}.svg`),
];

/** Where one repository's files are in a roll-up. */
export function repositoryFolder(repository: string): string {
  return `repos/${repository}`;
}

/** The folder of these files on their branch: `path`, else the top, or a folder of their own on the default branch. */
export function folderOnBranch({ branch, path }: { branch: string; path?: string }, defaultBranch?: string): string {
  return path ?? (branch === defaultBranch ? PRODUCT : "");
}
