import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  parseRemote
} from "./chunk-5PSXJDA7.js";
import {
  COST_BASES,
  HANDOFFS,
  ROLES,
  SESSION_OUTCOMES,
  TAGS,
  nameSchema,
  runSchema
} from "./chunk-4DPCOUAP.js";
import {
  dollarsSchema,
  percentSchema
} from "./chunk-VP3VZUDB.js";
import {
  UserError,
  array,
  iso_exports,
  quoted,
  string,
  stringbool,
  validate,
  wordSchema
} from "./chunk-ACDDX23C.js";

// src/interface/values.ts
import { posix } from "node:path";
var textValue = string();
var switchValue = stringbool({ error: "is not true or false" });
function wholeNumber(least, most = Number.MAX_SAFE_INTEGER) {
  const expected = `is not a whole number ${most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`}`;
  return string().regex(/^\d+$/, expected).transform(Number).refine((value) => value >= least && value <= most, expected);
}
var numberValue = string().transform((text) => text.replace(/^#|^https?:.*\/(?:pull|issues)\//, "")).pipe(wholeNumber(1, 2 ** 31 - 1));
var confidenceValue = percentSchema.refine(
  (percent) => percent >= 50 && percent < 100,
  "is not a level from 50 to under 100; write it as 95"
);
function listOf(item, separator = /[,\n]/) {
  const items = (text) => text.replace(/^\[(.*)\]$/s, "$1").split(separator).map((part) => part.trim().replace(/^-( |$)|^["']|["']$/g, "")).filter(Boolean);
  return string().transform(items).pipe(array(item).min(1));
}
var pathsValue = string().transform(
  (text) => text.split("\n").map((line) => line.trim()).filter(Boolean)
);
function repositoryValue(pattern, expected) {
  return string().transform((text) => parseRemote(text)?.repository ?? text).pipe(string().regex(pattern, expected));
}
var oneRepository = repositoryValue(
  /^[\w.-]+\/(?!\.\.?$)[\w.-]+$/,
  "is not a repository; write it as owner/name"
);
var someRepositories = listOf(
  repositoryValue(/^(?!\.)[\w.-]+\/(\*|(?!\.\.?$)[\w.-]+)$/, "is not a repository; write it as owner/name or owner/*"),
  /[,\s]/
);
var branchValue = string().transform((text) => text.replace(/^refs\/heads\//, "")).refine(
  (name2) => !/[\s~^:?*[\\\p{Cc}]|\.\.|\/\/|@\{|^[/.-]|[/.]$|\.lock$/u.test(name2),
  "is not a name that git allows for a branch"
);
var repositoryPath = string().transform(
  (text) => posix.normalize(text.replaceAll("\\", "/")).replace(/^\/+|\/+$/g, "").replace(/^\.$/, "")
).refine((path) => !/(^|\/)(\.\.|\.git)(\/|$)/i.test(path), "leads out of the repository; write it as docs/agents");
var dayValue = iso_exports.date("is not a day; write it as 2026-03-31").transform((day) => `${day}T00:00:00Z`);
var changeValue = string().transform((text) => ({
  pullRequest: numberValue.safeParse(text.replace(/(?<=\/pull\/\d+)[/#?].*/, "")).data,
  commit: /^(?:https?:.*\/commit\/)?([\da-f]{7,64})$/.exec(text.toLowerCase())?.[1]
})).refine(
  ({ pullRequest, commit }) => pullRequest ?? commit,
  "is not a pull request's number, or 7 or more digits of a commit's id"
);

// src/interface/options/gate.ts
var GATE = {
  "max-revert-percent": {
    schema: percentSchema,
    value: "percent",
    description: "Fail where an agent's revert rate is over this."
  },
  "min-accept-percent": {
    schema: percentSchema,
    value: "percent",
    description: "Fail where an agent's accept rate is under this."
  },
  "max-rewrite-percent": {
    schema: percentSchema,
    value: "percent",
    description: "Fail where more of an agent's merges than this lost over half of their lines within 30 days."
  },
  "max-cost-per-merged": {
    schema: dollarsSchema,
    value: "usd",
    description: "Fail where an agent's cost per merge is over this."
  },
  "min-merged": {
    schema: wholeNumber(0),
    value: "n",
    default: "20",
    description: "Judge a figure only with this many pull requests behind it."
  },
  confidence: {
    schema: confidenceValue,
    value: "percent",
    description: "Fail on a rate only when an exact test is this sure. 95 is advised."
  },
  agents: { schema: listOf(nameSchema), value: "names", repeats: true, description: "Judge only these agents." },
  roles: {
    schema: listOf(wordSchema(["author", "assisted"])),
    value: "roles",
    repeats: true,
    description: "Whose figures a limit judges: author, assisted or both. Defaults to author where one pull request is judged, else to both."
  },
  "judge-by": {
    schema: wordSchema(["agent", "workflow", "model"]),
    value: "what",
    default: "agent",
    description: "agent, workflow or model. One with too little record is judged as its agent."
  },
  last: {
    schema: wholeNumber(1),
    value: "n",
    description: "Judge only the last n decided pull requests of each. Caps min-merged."
  },
  "on-fail": {
    schema: wordSchema(["fail", "warn"]),
    value: "what",
    default: "fail",
    description: "fail, or warn for the same verdict with a green step, to try a limit out."
  },
  scope: {
    schema: wordSchema(["pull-request", "all"]),
    value: "which",
    default: "pull-request",
    description: "On a pull-request event, judge its authoring agents (pull-request) or everyone (all)."
  }
};

// src/interface/options/option.ts
var flag = { schema: switchValue, default: "false" };
var name = { schema: nameSchema, value: "name" };
var tally = { schema: wholeNumber(0), value: "n" };
var expression = (path) => `\${{ ${path} }}`;

// src/interface/options/other.ts
var OTHER = {
  file: {
    schema: pathsValue,
    value: "path",
    repeats: true,
    description: "Bills to import, one a line: GitHub's usage reports, or a CSV with date, agent and usd."
  },
  notes: { schema: wholeNumber(0, 200), value: "n", default: "0", description: "Append the key's last n outcomes." },
  choose: {
    schema: listOf(textValue),
    value: "names",
    repeats: true,
    description: "Workflows, agents or models to rank, or a trial's arms."
  },
  turn: {
    ...tally,
    description: "A count of dispatches: it decides a trial's draw, and every fifth goes to a challenger. Defaults to the workflow's run number."
  },
  by: {
    schema: wordSchema(["model", "agent", "activity"]),
    value: "what",
    only: "cli",
    description: "Pool by model, agent or activity."
  },
  "price-as": {
    schema: textValue,
    value: "model",
    only: "cli",
    description: "Also price the same tokens at this model's rates."
  },
  format: {
    schema: wordSchema(["jsonl", "csv"]),
    value: "format",
    default: "jsonl",
    only: "cli",
    description: "jsonl or csv."
  },
  check: { ...flag, only: "cli", description: "Also write the workflow that gates pull requests." },
  change: {
    schema: changeValue,
    value: "change",
    only: "cli",
    description: "A pull request's number, or a commit's id."
  }
};

// src/interface/options/reading.ts
var READING = {
  token: {
    schema: textValue,
    value: "token",
    only: "action",
    actionDefault: expression("github.token"),
    description: "The GitHub token."
  },
  repositories: {
    schema: someRepositories,
    value: "names",
    repeats: true,
    description: "owner/name, a list of them, or owner/*. Defaults to this repository."
  },
  git: {
    schema: textValue,
    value: "dir",
    only: "cli",
    description: "Read this clone instead of GitHub. Needs no token or network."
  },
  branch: {
    schema: branchValue,
    value: "name",
    default: "agent-outcomes",
    description: "The branch that holds the ledger and the report."
  },
  path: {
    schema: repositoryPath,
    value: "dir",
    description: "Their folder on that branch. Defaults to its top, or to agent-outcomes on the default branch."
  },
  "ledger-repository": {
    schema: oneRepository,
    value: "name",
    description: "The repository that holds that branch. Defaults to this one."
  },
  config: {
    schema: textValue,
    value: "file",
    description: "The configuration on the default branch, or for the CLI a local file. Defaults to .github/agent-outcomes.yml."
  },
  "window-days": {
    schema: wholeNumber(1, 18e3),
    value: "days",
    default: "90",
    description: "Count pull requests closed in this many days."
  },
  since: {
    schema: dayValue,
    value: "day",
    description: "The first day to count, as 2026-03-01, in place of window-days."
  },
  until: {
    schema: dayValue,
    value: "day",
    description: "The last day to count. A report with until is written to out only."
  },
  "revert-evidence": {
    schema: wordSchema(["all", "strict"]),
    value: "which",
    default: "all",
    description: "all, or strict to count back-references and corrections only."
  },
  "max-minutes": {
    schema: wholeNumber(1, 1440),
    value: "n",
    default: "30",
    description: "Stop scanning after this long, and keep the progress."
  },
  "measure-lines": {
    schema: switchValue,
    value: "true|false",
    default: "true",
    description: "Fetch the repository with git, to measure which lines stay and to read notes and checkpoints."
  },
  "local-logs": {
    schema: switchValue,
    value: "true|false",
    default: "true",
    only: "cli",
    description: "With git, also read this machine's agent sessions that ran in that clone."
  },
  "copilot-token": {
    schema: textValue,
    value: "token",
    only: "action",
    description: "A user's token that may read Copilot's agent tasks, for their costs. The CLI reads COPILOT_TASKS_TOKEN."
  },
  out: {
    schema: textValue,
    value: "dir",
    description: "Write the files to this folder, and commit nothing. The CLI's default is agent-outcomes-report."
  },
  from: {
    schema: pathsValue,
    value: "dir",
    repeats: true,
    description: "A folder that report wrote with out, which needs no token. combine takes several, and searches below them."
  },
  "dry-run": { ...flag, description: "Do everything except write." },
  rebuild: { ...flag, description: "Read GitHub afresh, and replace a damaged ledger." }
};

// src/interface/options/stamp.ts
var STAMP = {
  log: {
    schema: pathsValue,
    value: "path",
    repeats: true,
    description: "An agent's log: files, folders or globs, one a line."
  },
  "pull-request": {
    schema: numberValue,
    value: "number",
    description: "The pull request to stamp. In a workflow, defaults to the event's."
  },
  "head-branch": {
    schema: branchValue,
    value: "name",
    description: "The branch that the run pushed, where its pull request may not exist yet."
  },
  issue: { schema: numberValue, value: "number", description: "The issue that the run's pull request will close." },
  to: {
    schema: wordSchema(["body", "ledger"]),
    value: "place",
    default: "body",
    description: "body, or ledger to keep the marker out of the pull request."
  },
  agent: { ...name, description: "Who did the work. Defaults to the log's agent." },
  role: {
    schema: wordSchema(ROLES),
    value: "role",
    description: "author, assisted or reviewer. A workflow must state it on a person's pull request."
  },
  model: { ...name, schema: textValue.max(100), description: "The model, for a log that names none." },
  harness: { ...name, description: "The tool that the agent ran in. Defaults to the log's." },
  workflow: { ...name, description: "The job's name in the report. Defaults to the workflow file's." },
  key: { ...name, description: "The track record to add to, or to read. In a workflow, defaults to workflow/job." },
  trial: {
    ...name,
    description: "A trial's name. guidance draws one of choose for it, and stamp records the run in it."
  },
  arm: { ...name, description: "The arm of trial that was drawn: the output best of guidance." },
  run: {
    schema: runSchema,
    value: "id",
    description: "The run's identity. Defaults to the log's session, else to the workflow step."
  },
  "matrix-leg": {
    schema: textValue,
    value: "n",
    only: "action",
    actionDefault: expression("strategy.job-index"),
    description: "Tells a matrix's jobs apart in the default run, and in a trial's draw."
  },
  cost: { schema: dollarsSchema, value: "usd", description: "The cost in US dollars, in place of the log's." },
  "cost-basis": {
    schema: wordSchema(COST_BASES),
    value: "basis",
    description: "Where cost comes from: reported, priced or allocated."
  },
  "input-tokens": { ...tally, description: "Input tokens, without cache. With model and no cost, tokens are priced." },
  "output-tokens": { ...tally, description: "Output tokens, with reasoning." },
  "cache-read-tokens": { ...tally, description: "Tokens read from cache." },
  "cache-write-tokens": { ...tally, description: "Tokens written to cache." },
  session: {
    schema: wordSchema(SESSION_OUTCOMES),
    value: "outcome",
    description: "completed, abandoned, errored or unknown, in place of the log's."
  },
  "edit-turns": { ...tally, description: "Turns that edited a file." },
  "one-shot-turns": { ...tally, description: "Those of them that needed no retry." },
  "gates-passed": { ...tally, description: "The agent's own quality gates that passed." },
  "gates-escalated": { ...tally, description: "Those that it had to hand to a person." },
  handoff: {
    schema: wordSchema(HANDOFFS),
    value: "verdict",
    description: "approved or rejected, where someone screened the work."
  },
  tag: {
    schema: wordSchema(TAGS),
    value: "tag",
    description: "good, meh or bad: a person's judgement, which overrides the session's outcome."
  },
  hook: { ...flag, only: "cli", description: "Run as a Claude Code hook. Never fails." },
  backfill: {
    ...flag,
    only: "cli",
    description: "Park every local session that worked on a pull request of this repository, by link or by branch."
  }
};

// src/interface/options.ts
var OPTIONS = { ...READING, ...GATE, ...STAMP, ...OTHER };
function optionNamed(option) {
  return OPTIONS[option];
}
var OPTION_NAMES = Object.keys(OPTIONS);
var LEDGER_OPTIONS = ["token", "repositories", "branch", "path", "ledger-repository", "config"];
var WINDOW_OPTIONS = ["window-days", "since", "until"];
var SCAN_OPTIONS = [
  ...LEDGER_OPTIONS,
  "git",
  "local-logs",
  ...WINDOW_OPTIONS,
  "revert-evidence",
  "max-minutes"
];
var LIMIT_OPTIONS = Object.keys(GATE).filter((name2) => name2 !== "scope");

// src/commands/index.ts
var RATES = [
  "accept-percent",
  "revert-percent",
  "line-survival-percent",
  "rewrite-percent",
  "fix-percent",
  "cost-per-merged",
  "complete",
  "verdict"
];
var COMMANDS = [
  {
    name: "report",
    summary: "Bring the ledger up to date and write the report",
    inAction: true,
    options: [...SCAN_OPTIONS, "out", "dry-run", "rebuild", "measure-lines", "copilot-token", ...LIMIT_OPTIONS],
    outputs: [...RATES, "alerts", "report-url"],
    examples: [
      "report --git .",
      "report --repositories acme/widgets --window-days 30",
      "report --repositories 'acme/*' --out reports --json"
    ],
    load: () => import("./report-LPLKEBA7.js")
  },
  {
    name: "check",
    summary: "Judge agents against limits, writing nothing",
    inAction: true,
    options: [...LIMIT_OPTIONS, "scope", ...SCAN_OPTIONS, "from"],
    outputs: RATES,
    examples: ["check --max-revert-percent 5 --confidence 95", "check --agents fixer --max-cost-per-merged 2.50"],
    load: () => import("./check-FNUGQUXW.js")
  },
  {
    name: "stamp",
    summary: "Record an agent's run on its pull request",
    inAction: true,
    options: [
      ...["log", "pull-request", "head-branch", "issue", "to", "dry-run", "hook", "backfill"],
      ...["agent", "role", "model", "harness", "workflow", "key", "run", "matrix-leg", "cost", "cost-basis"],
      ...[
        "input-tokens",
        "output-tokens",
        "cache-read-tokens",
        "cache-write-tokens",
        "session",
        "edit-turns",
        "one-shot-turns"
      ],
      ...["gates-passed", "gates-escalated", "handoff", "tag", "trial", "arm", "turn"],
      ...LEDGER_OPTIONS
    ],
    outputs: ["cost", "marker"],
    examples: [
      "stamp --log run.jsonl --dry-run",
      "stamp --pull-request 12 --agent fixer --cost 0.41",
      "stamp --backfill"
    ],
    load: () => import("./stamp-Y2WY24HD.js")
  },
  {
    name: "import",
    summary: "Add bills to the costs: GitHub's usage reports, or date, agent and usd",
    inAction: true,
    argument: "file",
    options: ["file", "dry-run", ...LEDGER_OPTIONS],
    examples: ["import usage.csv --dry-run", "import october.csv november.csv --repositories 'acme/*'"],
    load: () => import("./import-MW6XJINQ.js")
  },
  {
    name: "guidance",
    summary: "Give a step its track record, rank candidates, or draw for a trial",
    inAction: true,
    options: [
      ...[
        "key",
        "workflow",
        "notes",
        "choose",
        "trial",
        "turn",
        "matrix-leg",
        "window-days",
        "revert-evidence"
      ],
      ...LEDGER_OPTIONS,
      "from"
    ],
    outputs: ["guidance", "rotting", "health", "ranking", "best"],
    examples: [
      "guidance --key nightly/fix --notes 5",
      "guidance --choose claude-code,codex --json",
      "guidance --choose large,small --trial cheaper --turn 7"
    ],
    load: () => import("./guidance-NE5BLDLJ.js")
  },
  {
    name: "combine",
    summary: "Roll up the ledgers that several jobs wrote",
    inAction: true,
    options: ["from", "out", "dry-run", ...WINDOW_OPTIONS, "revert-evidence", ...LEDGER_OPTIONS, ...LIMIT_OPTIONS],
    outputs: [...RATES, "alerts", "report-url"],
    examples: ["combine --from parts --out roll-up"],
    load: () => import("./combine-53Y46PFI.js")
  },
  {
    name: "explain",
    summary: "Show the evidence behind one pull request or commit",
    inAction: false,
    argument: "change",
    options: [...SCAN_OPTIONS, "from"],
    examples: ["explain 12", "explain 1a2b3c4 --git ."],
    load: () => import("./explain-BAF57FRG.js")
  },
  {
    name: "sessions",
    summary: "List this machine's sessions: their cost, and what became of their work",
    inAction: false,
    options: ["git", "by", "price-as", "since", "until", "log", "model", "config", "from"],
    examples: [
      "sessions",
      "sessions --git . --by model",
      "sessions --price-as claude-haiku-4.5",
      "sessions --log 'runs/*.jsonl' --json"
    ],
    load: () => import("./sessions-2OICY3GH.js")
  },
  {
    name: "workflows",
    summary: "List each workflow's health",
    inAction: false,
    options: [...SCAN_OPTIONS, "from"],
    examples: ["workflows", "workflows --window-days 30 --json"],
    load: () => import("./workflows-KNZENKKB.js")
  },
  {
    name: "export",
    summary: "Print an audit row for every resolution",
    inAction: false,
    options: ["format", ...SCAN_OPTIONS, "from"],
    examples: ["export > outcomes.jsonl", "export --format csv --window-days 365 > outcomes.csv"],
    load: () => import("./export-JLXEDENH.js")
  },
  {
    name: "init",
    summary: "Write the nightly workflow into this clone",
    inAction: false,
    options: ["check"],
    printsData: false,
    examples: ["init", "init --check"],
    load: () => import("./init-PGHDAZG6.js")
  }
];

// src/interface/parse.ts
function parseOptions(given) {
  const entries = OPTION_NAMES.map((name2) => {
    const option = optionNamed(name2);
    const text = given[name2]?.trim() || option.default;
    if (text === void 0) return [name2, void 0];
    const result = validate(option.schema, text, { showValue: false });
    if ("value" in result) return [name2, result.value];
    const problem = result.problem.split("; ").slice(0, 2).join("; ");
    const inList = /^\d+ /.test(problem) ? "has an item that " : "";
    throw new UserError(`${name2}: ${quoted(text)} ${inList}${problem.replace(/^\S+ /, "")}.`);
  });
  return Object.fromEntries(entries);
}

export {
  optionNamed,
  OPTION_NAMES,
  COMMANDS,
  parseOptions
};
