/** What the page holds for its script. Tuples, since there may be ten thousand of them. */

export const DATA_ID = "changes";

export type Piece = string | [label: string, url: string];

export type ListedChange = [
  reference: Piece,
  title: string,
  day: string,
  outcome: string,
  madeBy: string,
  evidence: Piece[],
  linesLost: number,
  /** Null where it is unknown. */
  usd: number | null,
];

export interface PageData {
  changes: ListedChange[];
  /** Places in `changes`. Many figures have the same changes behind them, and share one of these. */
  sets: number[][];
  /** `total` is more than its set holds where the list was cut. */
  lists: [title: string, total: number, set: number, noun: "change" | "line", first: string][];
  ledgerFile: string;
}
