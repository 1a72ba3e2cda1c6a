export const OUTPUTS = {
  "accept-percent": "The accept rate of agent work as a plain number, or unknown.",
  "revert-percent": "The revert rate of agent work as a plain number, or unknown.",
  "line-survival-percent": "The share of agents' merged lines that stayed 30 days, or unknown.",
  "rewrite-percent": "The share of agent merges that lost over half of their lines, or unknown.",
  "fix-percent": "The share of agent merges with a follow-up fix, or unknown.",
  alerts: "The number of alerts in the report.",
  "cost-per-merged": "US dollars for each merged agent pull request, or unknown.",
  complete: "true where the scan covers the whole window. Otherwise the figures are unknown.",
  "report-url": "Where the committed report is.",
  verdict: "pass, fail, not-enough-data or incomplete, where a limit is set.",
  cost: "The stamped cost in US dollars, or unknown.",
  marker: "The marker that was stamped.",
  guidance: "The key's track record, for a prompt. Empty with no history.",
  rotting: "true where health is rotting.",
  health: "The key's health: ok, rotting, recent-drop, failing-runs or unmerged.",
  ranking: "The candidates of choose as a JSON list, best first.",
  best: "The first of them. In a trial, the arm that was drawn, or the winner.",
} as const;

export type OutputName = keyof typeof OUTPUTS;
