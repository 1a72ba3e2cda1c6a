import type * as z from "zod";
import { dollarsSchema, percentSchema } from "../model/amount.js";
import { COST_BASES, HANDOFFS, nameSchema, ROLES, runSchema, SESSION_OUTCOMES, TAGS } from "../model/marker.js";
import { wordSchema } from "../util/validation.js";
import {
  branchValue,
  changeValue,
  confidenceValue,
  dayValue,
  listOf,
  numberValue,
  oneRepository,
  pathsValue,
  repositoryPath,
  someRepositories,
  switchValue,
  textValue,
  wholeNumber,
} from "./values.js";

export interface Option {
  schema: z.ZodType;
  description: string;
  /** What `--help` calls the value. A switch has none. */
  value?: string;
  /** Applies where nothing is given, on both surfaces. */
  default?: string;
  /** An expression that the runner fills in. */
  actionDefault?: string;
  only?: "cli" | "action";
  /** The flag may be given more than once. */
  repeats?: boolean;
}

const flag = { schema: switchValue, default: "false" };
const name = { schema: nameSchema, value: "name" };
const tally = { schema: wholeNumber(0), value: "n" };
const expression = (path: string): string => `\${{ ${path} }}`;

/** Every option, once. The Action's inputs, the CLI's flags, `action.yml` and docs/options.md all come from here. */
export const OPTIONS = {
  token: {
    schema: textValue,
    value: "token",
    only: "action",
    actionDefault: expression("github.token"),
    description: "The GitHub token.",
  },
  repositories: {
    schema: someRepositories,
    value: "names",
    repeats: true,
    description: "owner/name, a list of them, or owner/*. Defaults to this repository.",
  },
  git: {
    schema: textValue,
    value: "dir",
    only: "cli",
    description: "Read this clone instead of GitHub. Needs no token or network.",
  },
  branch: {
    schema: branchValue,
    value: "name",
    default: "agent-outcomes",
    description: "The branch that holds the ledger and the report.",
  },
  path: {
    schema: repositoryPath,
    value: "dir",
    description: "Their folder on that branch. Defaults to its top, or to agent-outcomes on the default branch.",
  },
  "ledger-repository": {
    schema: oneRepository,
    value: "name",
    description: "The repository that holds that branch. Defaults to this one.",
  },
  config: {
    schema: textValue,
    value: "file",
    description:
      "The configuration on the default branch, or for the CLI a local file. Defaults to .github/agent-outcomes.yml.",
  },
  "window-days": {
    schema: wholeNumber(1, 18_000),
    value: "days",
    default: "90",
    description: "Count pull requests closed in this many days.",
  },
  since: {
    schema: dayValue,
    value: "day",
    description: "The first day to count, as 2026-03-01, in place of window-days.",
  },
  until: {
    schema: dayValue,
    value: "day",
    description: "The last day to count. A report with until is written to out only.",
  },
  "revert-evidence": {
    schema: wordSchema(["all", "strict"]),
    value: "which",
    default: "all",
    description: "all, or strict to count back-references and corrections only.",
  },
  "max-minutes": {
    schema: wholeNumber(1, 1440),
    value: "n",
    default: "30",
    description: "Stop scanning after this long, and keep the progress.",
  },
  "measure-lines": {
    schema: switchValue,
    value: "true|false",
    default: "true",
    description: "Fetch the repository with git, to measure which lines stay.",
  },
  "copilot-token": {
    schema: textValue,
    value: "token",
    only: "action",
    description:
      "A user's token that may read Copilot's agent tasks, for their costs. The CLI reads COPILOT_TASKS_TOKEN.",
  },
  out: {
    schema: textValue,
    value: "dir",
    description: "Write the files to this folder, and commit nothing. The CLI's default is agent-outcomes-report.",
  },
  from: {
    schema: pathsValue,
    value: "dir",
    repeats: true,
    description: "A folder that report wrote with out. combine takes several, and searches below them.",
  },
  "dry-run": { ...flag, description: "Do everything except write." },
  rebuild: { ...flag, description: "Read GitHub afresh, and replace a damaged ledger." },

  "max-revert-percent": {
    schema: percentSchema,
    value: "percent",
    description: "Fail where an agent's revert rate is over this.",
  },
  "min-accept-percent": {
    schema: percentSchema,
    value: "percent",
    description: "Fail where an agent's accept rate is under this.",
  },
  "max-rewrite-percent": {
    schema: percentSchema,
    value: "percent",
    description: "Fail where more of an agent's merges than this lost over half of their lines within 30 days.",
  },
  "max-cost-per-merged": {
    schema: dollarsSchema,
    value: "usd",
    description: "Fail where an agent's cost per merge is over this.",
  },
  "min-merged": {
    schema: wholeNumber(0),
    value: "n",
    default: "20",
    description: "Judge a figure only with this many pull requests behind it.",
  },
  confidence: {
    schema: confidenceValue,
    value: "percent",
    description: "Fail on a rate only when an exact test is this sure. 95 is advised.",
  },
  agents: { schema: listOf(nameSchema), value: "names", repeats: true, description: "Judge only these agents." },
  roles: {
    schema: listOf(wordSchema(["author", "assisted"])),
    value: "roles",
    repeats: true,
    description:
      "Whose figures a limit judges: author, assisted or both. Defaults to author where one pull request is judged, else to both.",
  },
  "judge-by": {
    schema: wordSchema(["agent", "workflow", "model"]),
    value: "what",
    default: "agent",
    description: "agent, workflow or model. One with too little record is judged as its agent.",
  },
  last: {
    schema: wholeNumber(1),
    value: "n",
    description: "Judge only the last n decided pull requests of each. Caps min-merged.",
  },
  "on-fail": {
    schema: wordSchema(["fail", "warn"]),
    value: "what",
    default: "fail",
    description: "fail, or warn for the same verdict with a green step, to try a limit out.",
  },
  scope: {
    schema: wordSchema(["pull-request", "all"]),
    value: "which",
    default: "pull-request",
    description: "On a pull-request event, judge its authoring agents (pull-request) or everyone (all).",
  },

  log: {
    schema: pathsValue,
    value: "path",
    repeats: true,
    description: "An agent's log: files, folders or globs, one a line.",
  },
  "pull-request": {
    schema: numberValue,
    value: "number",
    description: "The pull request to stamp. In a workflow, defaults to the event's.",
  },
  "head-branch": {
    schema: branchValue,
    value: "name",
    description: "The branch that the run pushed, where its pull request may not exist yet.",
  },
  issue: { schema: numberValue, value: "number", description: "The issue that the run's pull request will close." },
  to: {
    schema: wordSchema(["body", "ledger"]),
    value: "place",
    default: "body",
    description: "body, or ledger to keep the marker out of the pull request.",
  },
  agent: { ...name, description: "Who did the work. Defaults to the log's agent." },
  role: {
    schema: wordSchema(ROLES),
    value: "role",
    description: "author, assisted or reviewer. A workflow must state it on a person's pull request.",
  },
  model: { ...name, schema: textValue.max(100), description: "The model, for a log that names none." },
  harness: { ...name, description: "The tool that the agent ran in. Defaults to the log's." },
  workflow: { ...name, description: "The job's name in the report. Defaults to the workflow file's." },
  key: { ...name, description: "The track record to add to, or to read. In a workflow, defaults to workflow/job." },
  run: {
    schema: runSchema,
    value: "id",
    description: "The run's identity. Defaults to the log's session, else to the workflow step.",
  },
  "matrix-leg": {
    schema: textValue,
    value: "n",
    only: "action",
    actionDefault: expression("strategy.job-index"),
    description: "Tells a matrix's jobs apart in the default run.",
  },
  cost: { schema: dollarsSchema, value: "usd", description: "The cost in US dollars, in place of the log's." },
  "cost-basis": {
    schema: wordSchema(COST_BASES),
    value: "basis",
    description: "Where cost comes from: reported, priced or allocated.",
  },
  "input-tokens": { ...tally, description: "Input tokens, without cache. With model and no cost, tokens are priced." },
  "output-tokens": { ...tally, description: "Output tokens, with reasoning." },
  "cache-read-tokens": { ...tally, description: "Tokens read from cache." },
  "cache-write-tokens": { ...tally, description: "Tokens written to cache." },
  session: {
    schema: wordSchema(SESSION_OUTCOMES),
    value: "outcome",
    description: "completed, abandoned, errored or unknown, in place of the log's.",
  },
  "edit-turns": { ...tally, description: "Turns that edited a file." },
  "one-shot-turns": { ...tally, description: "Those of them that needed no retry." },
  "gates-passed": { ...tally, description: "The agent's own quality gates that passed." },
  "gates-escalated": { ...tally, description: "Those that it had to hand to a person." },
  handoff: {
    schema: wordSchema(HANDOFFS),
    value: "verdict",
    description: "approved or rejected, where someone screened the work.",
  },
  tag: {
    schema: wordSchema(TAGS),
    value: "tag",
    description: "good, meh or bad: a person's judgement, which overrides the session's outcome.",
  },
  hook: { ...flag, only: "cli", description: "Run as a Claude Code hook. Never fails." },
  backfill: {
    ...flag,
    only: "cli",
    description: "Park every local session that worked on a pull request of this repository, by link or by branch.",
  },

  file: {
    schema: pathsValue,
    value: "path",
    repeats: true,
    description: "Bills to import, one a line: GitHub's usage reports, or a CSV with date, agent and usd.",
  },

  notes: { schema: wholeNumber(0, 200), value: "n", default: "0", description: "Append the key's last n outcomes." },
  choose: {
    schema: listOf(textValue),
    value: "names",
    repeats: true,
    description: "Workflows, agents or models to rank.",
  },
  turn: {
    ...tally,
    description: "A count of dispatches; every fifth goes to a newcomer. Defaults to the workflow's run number.",
  },

  by: {
    schema: wordSchema(["model", "agent", "activity"]),
    value: "what",
    only: "cli",
    description: "Pool by model, agent or activity.",
  },
  format: {
    schema: wordSchema(["jsonl", "csv"]),
    value: "format",
    default: "jsonl",
    only: "cli",
    description: "jsonl or csv.",
  },
  check: { ...flag, only: "cli", description: "Also write the workflow that gates pull requests." },
  change: {
    schema: changeValue,
    value: "change",
    only: "cli",
    description: "A pull request's number, or a commit's id.",
  },
} as const satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

export type Options = {
  [Name in OptionName]:
    | z.output<(typeof OPTIONS)[Name]["schema"]>
    | ((typeof OPTIONS)[Name] extends { default: string } ? never : undefined);
};

export function optionNamed(option: OptionName): Option {
  return OPTIONS[option];
}

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** How every command finds the ledger and the rules. */
export const LEDGER_OPTIONS = ["token", "repositories", "branch", "path", "ledger-repository", "config"] as const;
export const WINDOW_OPTIONS = ["window-days", "since", "until"] as const;
export const SCAN_OPTIONS = [...LEDGER_OPTIONS, "git", ...WINDOW_OPTIONS, "revert-evidence", "max-minutes"] as const;
export const LIMIT_OPTIONS = [
  "max-revert-percent",
  "min-accept-percent",
  "max-rewrite-percent",
  "max-cost-per-merged",
  "min-merged",
  "confidence",
  "agents",
  "roles",
  "judge-by",
  "last",
  "on-fail",
] as const;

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
  rotting: "true where the key has at least 3 recent merges and more than half were reverted.",
  ranking: "The candidates of choose as a JSON list, best first.",
  best: "The first of them.",
} as const;

export type OutputName = keyof typeof OUTPUTS;
