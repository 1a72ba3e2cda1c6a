import type { Config } from "./config.js";
import type { Row } from "./ledger.js";

export type Trusts = (row: Pick<Row, "fork">) => boolean;

/** Takes GitHub's name for an association in either case. */
export function isInsider(association: string): boolean {
  return ["owner", "member", "collaborator"].includes(association.toLowerCase());
}

/** From this repository, or from the fork of someone who belongs to it. Anyone at all can open the others. */
export function isByInsider({ fork }: Pick<Row, "fork">): boolean {
  return !fork || isInsider(fork);
}

export function isTrusted({ trust = [] }: Config, row: Pick<Row, "fork">): boolean {
  return isByInsider(row) || trust.some((level) => level === "all" || level === row.fork);
}

/** GitHub's name for an association, as the ledger and the configuration spell it. */
export function forkOf(association: string | undefined): string | undefined {
  return association?.toLowerCase().replaceAll("_", "-");
}
