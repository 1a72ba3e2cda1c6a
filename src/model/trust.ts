import type { Config } from "./config.js";
import type { Row } from "./ledger.js";

export type Trusts = (row: Pick<Row, "fork">) => boolean;

/** From this repository, or from the fork of someone who belongs to it. Anyone at all can open the others. */
export function isByInsider({ fork }: Pick<Row, "fork">): boolean {
  return !fork || ["owner", "member", "collaborator"].includes(fork);
}

export function isTrusted({ trust = [] }: Config, row: Pick<Row, "fork">): boolean {
  return isByInsider(row) || trust.some((level) => level === "all" || level === row.fork);
}

/** GitHub's name for an association, as the ledger and the configuration spell it. */
export function forkOf(association: string | undefined): string | undefined {
  return association?.toLowerCase().replaceAll("_", "-");
}
