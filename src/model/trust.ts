import type { Config } from "./config.js";
import type { Row } from "./ledger.js";

export type Trusts = (row: Pick<Row, "fork">) => boolean;

/** Takes GitHub's name for an association in either case. */
export function isInsider(association: string): boolean {
  return ["owner", "member", "collaborator"].includes(association.toLowerCase());
}

/** Whether a pull request is from this repository or an insider's fork. Anyone at all can open the others. */
export function isByInsider({ fork }: Pick<Row, "fork">): boolean {
  return !fork || isInsider(fork);
}

export function isTrusted({ trust = [] }: Config, row: Pick<Row, "fork">): boolean {
  return isByInsider(row) || trust.some((level) => level === "all" || level === row.fork);
}

/** The pull requests whose last correction says `exclude: false`, which overrides every rule for leaving them out. */
export function vouchedForIn({ corrections = [] }: Config): Set<number> {
  const settled = corrections.filter(({ exclude }) => exclude !== undefined);
  const last = new Map(settled.map((correction) => [correction["pull-request"], correction.exclude]));
  return new Set([...last].flatMap(([number, exclude]) => (exclude ? [] : number)));
}

/** GitHub's name for an association, as the ledger and the configuration spell it. */
export function forkOf(association: string | undefined): string | undefined {
  return association?.toLowerCase().replaceAll("_", "-");
}
