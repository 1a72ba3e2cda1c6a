/** The data that the page embeds for its script. Rows are tuples to save space, as there may be ten thousand. */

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
  /** The cost in US dollars, or null if it is unknown. */
  usd: number | null,
];

export interface PageData {
  changes: ListedChange[];
  /** Each set is a list of indexes into `changes`. Figures with the same changes behind them share one set. */
  sets: number[][];
  /** `total` is the list's full length, which is greater than the size of its set if the list was truncated. */
  lists: [title: string, total: number, set: number, noun: "change" | "cost", first: string][];
  ledgerFile: string;
}
