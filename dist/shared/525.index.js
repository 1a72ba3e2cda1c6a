export const id = 525;
export const ids = [525];
export const modules = {

/***/ 2698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ COMMANDS)
/* harmony export */ });
/* harmony import */ var _interface_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8709);

const RATES = [
    "accept-percent",
    "revert-percent",
    "line-survival-percent",
    "rewrite-percent",
    "fix-percent",
    "cost-per-merged",
    "complete",
    "verdict",
];
/** Commands that share a chunk share one copy of their code. `sessions` has its own, since it must start quickly. */
const COMMANDS = [
    {
        name: "report",
        summary: "Bring the ledger up to date and write the report",
        inAction: true,
        options: [..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .SCAN_OPTIONS */ .Pr, "out", "dry-run", "rebuild", "measure-lines", "copilot-token", ..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMIT_OPTIONS */ .xw],
        outputs: [...RATES, "alerts", "report-url"],
        examples: [
            "report --git .",
            "report --repositories acme/widgets --window-days 30",
            "report --repositories 'acme/*' --out reports --json",
        ],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 8274)),
    },
    {
        name: "check",
        summary: "Judge agents against limits, writing nothing",
        inAction: true,
        options: [..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMIT_OPTIONS */ .xw, "scope", ..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .SCAN_OPTIONS */ .Pr, "from"],
        outputs: RATES,
        examples: ["check --max-revert-percent 5 --confidence 95", "check --agents fixer --max-cost-per-merged 2.50"],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 5946)),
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
                "one-shot-turns",
            ],
            ...["gates-passed", "gates-escalated", "handoff", "tag", "trial", "arm", "turn"],
            ..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .LEDGER_OPTIONS */ .tW,
        ],
        outputs: ["cost", "marker"],
        examples: [
            "stamp --log run.jsonl --dry-run",
            "stamp --pull-request 12 --agent fixer --cost 0.41",
            "stamp --backfill",
        ],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 3937)),
    },
    {
        name: "import",
        summary: "Add bills to the costs: GitHub's usage reports, or date, agent and usd",
        inAction: true,
        argument: "file",
        options: ["file", "dry-run", ..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .LEDGER_OPTIONS */ .tW],
        examples: ["import usage.csv --dry-run", "import october.csv november.csv --repositories 'acme/*'"],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 8540)),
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
                "revert-evidence",
            ],
            ..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .LEDGER_OPTIONS */ .tW,
            "from",
        ],
        outputs: ["guidance", "rotting", "health", "ranking", "best"],
        examples: [
            "guidance --key nightly/fix --notes 5",
            "guidance --choose claude-code,codex --json",
            "guidance --choose large,small --trial cheaper --turn 7",
        ],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 6841)),
    },
    {
        name: "combine",
        summary: "Roll up the ledgers that several jobs wrote",
        inAction: true,
        options: ["from", "out", "dry-run", ..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .WINDOW_OPTIONS */ .sb, "revert-evidence", ..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .LEDGER_OPTIONS */ .tW, ..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMIT_OPTIONS */ .xw],
        outputs: [...RATES, "alerts", "report-url"],
        examples: ["combine --from parts --out roll-up"],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 3468)),
    },
    {
        name: "explain",
        summary: "Show the evidence behind one pull request or commit",
        inAction: false,
        argument: "change",
        options: [..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .SCAN_OPTIONS */ .Pr, "from"],
        examples: ["explain 12", "explain 1a2b3c4 --git ."],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 3638)),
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
            "sessions --log 'runs/*.jsonl' --json",
        ],
        load: () => Promise.all(/* import() */[__webpack_require__.e(339), __webpack_require__.e(382), __webpack_require__.e(572), __webpack_require__.e(625)]).then(__webpack_require__.bind(__webpack_require__, 6625)),
    },
    {
        name: "workflows",
        summary: "List each workflow's health",
        inAction: false,
        options: [..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .SCAN_OPTIONS */ .Pr, "from"],
        examples: ["workflows", "workflows --window-days 30 --json"],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 2464)),
    },
    {
        name: "export",
        summary: "Print an audit row for every resolution",
        inAction: false,
        options: ["format", ..._interface_options_js__WEBPACK_IMPORTED_MODULE_0__/* .SCAN_OPTIONS */ .Pr, "from"],
        examples: ["export > outcomes.jsonl", "export --format csv --window-days 365 > outcomes.csv"],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 3904)),
    },
    {
        name: "init",
        summary: "Write the nightly workflow into this clone",
        inAction: false,
        options: ["check"],
        printsData: false,
        examples: ["init", "init --check"],
        load: () => Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 9868)),
    },
];


/***/ }),

/***/ 1850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   Ou: () => (/* binding */ windowOf),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   zo: () => (/* binding */ warnOfLogs)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var _model_product_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4678);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4225);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17);
/* harmony import */ var _util_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1986);
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6043);





const OUTPUTS = {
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
};
const EXIT = { done: 0, limitBroken: 1, couldNotRun: 2 };
const LOG_WARNINGS_SHOWN = 5;
/**
 * Prints warnings about logs, merging those that differ only in a file path. Otherwise one unpriced model would give a
 * warning for every session that used it.
 */
function warnOfLogs(warnings, { warn }) {
    const kinds = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(warnings, (warning) => warning.replace(/\S+\.\w*json\w*/g, "")).values()];
    for (const [first, ...alike] of kinds.slice(0, LOG_WARNINGS_SHOWN))
        warn(`${first}${alike.length > 0 ? ` The same goes for ${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(alike.length, "more log")}.` : ""}`);
    const hidden = kinds.slice(LOG_WARNINGS_SHOWN).flat().length;
    if (hidden > 0)
        warn(`There are ${hidden} more warnings about logs. Run sessions --log on one to see its own.`);
}
/**
 * Turns a thrown value into a message for the user. `options` are those that the failed command accepts, so that the
 * message suggests only options that the user can pass to it.
 */
function describeFailure(error, options = []) {
    if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
        return [error.message, ...options.flatMap((option) => error.alternatives[option] ?? [])].join(" ");
    if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Interrupted */ .j$)
        return `Stopped because ${error.message}. Run again later.`;
    return `This is a fault in ${_model_product_js__WEBPACK_IMPORTED_MODULE_0__/* .PRODUCT */ .Ax}; please report it.\n${error instanceof Error ? error.stack : String(error)}`;
}
function windowOf({ "window-days": days, since, until }, { now }) {
    const { today } = (0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .windowEnding */ .IS)(now, days);
    if (!since && !until)
        return (0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .windowEnding */ .IS)(now, days);
    const last = until && until < today ? until : today;
    const start = since ?? (0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .addDays */ .fi)(last, 1 - days);
    if (start > last) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`since: ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .dateOf */ .Q$)(start)} is after ${until === last ? "until" : "today"} (${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .dateOf */ .Q$)(last)}). Give an earlier day.`);
    }
    return { days: (Date.parse(last) - Date.parse(start)) / _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_ + 1, start, last, today, isDated: true };
}


/***/ }),

/***/ 8709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tW: () => (/* binding */ LEDGER_OPTIONS),
  xw: () => (/* binding */ LIMIT_OPTIONS),
  TM: () => (/* binding */ OPTION_NAMES),
  Pr: () => (/* binding */ SCAN_OPTIONS),
  sb: () => (/* binding */ WINDOW_OPTIONS),
  b7: () => (/* binding */ optionNamed),
  Ac: () => (/* binding */ parseOptions)
});

// UNUSED EXPORTS: OPTIONS

// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(17);
// EXTERNAL MODULE: ./src/util/validation.ts
var validation = __webpack_require__(5709);
// EXTERNAL MODULE: ./src/model/amount.ts
var amount = __webpack_require__(2669);
// EXTERNAL MODULE: ./src/model/marker.ts
var marker = __webpack_require__(4323);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1164);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(4377);
// EXTERNAL MODULE: ./src/model/repository-name.ts
var repository_name = __webpack_require__(4897);
;// CONCATENATED MODULE: ./src/interface/values.ts




/** These schemas parse the text of an Action input or a CLI flag into a typed value. */
const textValue = schemas/* string */.YjP();
const switchValue = schemas/* stringbool */.uEf({ error: "is not true or false" });
function wholeNumber(least, most = Number.MAX_SAFE_INTEGER) {
    const expected = `is not a whole number ${most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`}`;
    return schemas/* string */.YjP()
        .regex(/^\d+$/, expected)
        .transform(Number)
        .refine((value) => value >= least && value <= most, expected);
}
const numberValue = schemas/* string */.YjP()
    .transform((text) => text.replace(/^#|^https?:.*\/(?:pull|issues)\//, ""))
    .pipe(wholeNumber(1, 2 ** 31 - 1));
const confidenceValue = amount/* percentSchema */.nJ.refine((percent) => percent >= 50 && percent < 100, "is not a level from 50 to under 100; write it as 95");
/**
 * Parses a list whose items are separated by commas or line breaks, unless `separator` says otherwise. The brackets,
 * dashes and quotes of a YAML list are accepted and removed.
 */
function listOf(item, separator = /[,\n]/) {
    const items = (text) => text
        .replace(/^\[(.*)\]$/s, "$1")
        .split(separator)
        .map((part) => part.trim().replace(/^-( |$)|^["']|["']$/g, ""))
        .filter(Boolean);
    return schemas/* string */.YjP()
        .transform(items)
        .pipe(schemas/* array */.YOg(item).min(1));
}
/** Paths may hold commas and spaces, so only a line break separates them. */
const pathsValue = schemas/* string */.YjP().transform((text) => text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean));
function repositoryValue(pattern, expected) {
    return schemas/* string */.YjP()
        .transform((text) => (0,repository_name/* parseRemote */.M8)(text)?.repository ?? text)
        .pipe(schemas/* string */.YjP().regex(pattern, expected));
}
const oneRepository = repositoryValue(/^[\w.-]+\/(?!\.\.?$)[\w.-]+$/, "is not a repository; write it as owner/name");
const someRepositories = listOf(repositoryValue(/^(?!\.)[\w.-]+\/(\*|(?!\.\.?$)[\w.-]+)$/, "is not a repository; write it as owner/name or owner/*"), /[,\s]/);
const branchValue = schemas/* string */.YjP()
    .transform((text) => text.replace(/^refs\/heads\//, ""))
    .refine((name) => !/[\s~^:?*[\\\p{Cc}]|\.\.|\/\/|@\{|^[/.-]|[/.]$|\.lock$/u.test(name), "is not a name that git allows for a branch");
/** A folder or file inside a repository. */
const repositoryPath = schemas/* string */.YjP()
    .transform((text) => external_node_path_.posix
    .normalize(text.replaceAll("\\", "/"))
    .replace(/^\/+|\/+$/g, "")
    .replace(/^\.$/, ""))
    .refine((path) => !/(^|\/)(\.\.|\.git)(\/|$)/i.test(path), "leads out of the repository; write it as docs/agents");
/** Accepts only ISO dates, since a date such as 01/02/2026 can mean January 2 or February 1. */
const dayValue = iso/* date */.p6("is not a day; write it as 2026-03-31").transform((day) => `${day}T00:00:00Z`);
/**
 * Parses a pull request number or a commit id. A number of seven or more digits could be either, so both fields may be
 * set.
 */
const changeValue = schemas/* string */.YjP()
    .transform((text) => ({
    pullRequest: numberValue.safeParse(text.replace(/(?<=\/pull\/\d+)[/#?].*/, "")).data,
    commit: /^(?:https?:.*\/commit\/)?([\da-f]{7,64})$/.exec(text.toLowerCase())?.[1],
}))
    .refine(({ pullRequest, commit }) => pullRequest ?? commit, "is not a pull request's number, or 7 or more digits of a commit's id");

;// CONCATENATED MODULE: ./src/interface/options/gate.ts




/** The options that set limits, and that choose which work the limits apply to. */
const GATE = {
    "max-revert-percent": {
        schema: amount/* percentSchema */.nJ,
        value: "percent",
        description: "Fail where an agent's revert rate is over this.",
    },
    "min-accept-percent": {
        schema: amount/* percentSchema */.nJ,
        value: "percent",
        description: "Fail where an agent's accept rate is under this.",
    },
    "max-rewrite-percent": {
        schema: amount/* percentSchema */.nJ,
        value: "percent",
        description: "Fail where more of an agent's merges than this lost over half of their lines within 30 days.",
    },
    "max-cost-per-merged": {
        schema: amount/* dollarsSchema */.hb,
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
    agents: { schema: listOf(marker/* nameSchema */.Jq), value: "names", repeats: true, description: "Judge only these agents." },
    roles: {
        schema: listOf((0,validation/* wordSchema */.ah)(["author", "assisted"])),
        value: "roles",
        repeats: true,
        description: "Whose figures a limit judges: author, assisted or both. Defaults to author where one pull request is judged, else to both.",
    },
    "judge-by": {
        schema: (0,validation/* wordSchema */.ah)(["agent", "workflow", "model"]),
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
        schema: (0,validation/* wordSchema */.ah)(["fail", "warn"]),
        value: "what",
        default: "fail",
        description: "fail, or warn for the same verdict with a green step, to try a limit out.",
    },
    scope: {
        schema: (0,validation/* wordSchema */.ah)(["pull-request", "all"]),
        value: "which",
        default: "pull-request",
        description: "On a pull-request event, judge its authoring agents (pull-request) or everyone (all).",
    },
};

;// CONCATENATED MODULE: ./src/interface/options/option.ts


const flag = { schema: switchValue, default: "false" };
const option_name = { schema: marker/* nameSchema */.Jq, value: "name" };
const tally = { schema: wholeNumber(0), value: "n" };
const expression = (path) => `\${{ ${path} }}`;

;// CONCATENATED MODULE: ./src/interface/options/other.ts



/** The remaining options, most of which belong to just one of the smaller commands. */
const OTHER = {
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
        description: "Workflows, agents or models to rank, or a trial's arms.",
    },
    turn: {
        ...tally,
        description: "A count of dispatches: it decides a trial's draw, and every fifth goes to a challenger. Defaults to the workflow's run number.",
    },
    by: {
        schema: (0,validation/* wordSchema */.ah)(["model", "agent", "activity"]),
        value: "what",
        only: "cli",
        description: "Pool by model, agent or activity.",
    },
    "price-as": {
        schema: textValue,
        value: "model",
        only: "cli",
        description: "Also price the same tokens at this model's rates.",
    },
    format: {
        schema: (0,validation/* wordSchema */.ah)(["jsonl", "csv"]),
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
};

;// CONCATENATED MODULE: ./src/interface/options/reading.ts



/** What to read, and where the results go. */
const READING = {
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
        description: "The ledger's folder on its branch. Defaults to its top, or to agent-outcomes on the default branch.",
    },
    "ledger-repository": {
        schema: oneRepository,
        value: "name",
        description: "The repository that holds the ledger's branch. Defaults to this one.",
    },
    config: {
        schema: textValue,
        value: "file",
        description: "The configuration on the default branch, or for the CLI a local file. Defaults to .github/agent-outcomes.yml.",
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
        schema: (0,validation/* wordSchema */.ah)(["all", "strict"]),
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
        description: "Fetch the repository with git, to measure which lines stay and to read notes and checkpoints.",
    },
    "local-logs": {
        schema: switchValue,
        value: "true|false",
        default: "true",
        only: "cli",
        description: "With git, also read this machine's agent sessions that ran in that clone.",
    },
    "copilot-token": {
        schema: textValue,
        value: "token",
        only: "action",
        description: "A user's token that may read Copilot's agent tasks, for their costs.",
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
        description: "A folder that report wrote with out, which needs no token. combine takes several, and searches below them.",
    },
    "dry-run": { ...flag, description: "Do everything except write." },
    rebuild: { ...flag, description: "Read GitHub afresh, and replace a damaged ledger." },
};

;// CONCATENATED MODULE: ./src/interface/options/stamp.ts





/** What `stamp` records, and where. */
const STAMP = {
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
        schema: (0,validation/* wordSchema */.ah)(["body", "ledger"]),
        value: "place",
        default: "body",
        description: "body, or ledger to keep the marker out of the pull request.",
    },
    agent: { ...option_name, description: "Who did the work. Defaults to the log's agent." },
    role: {
        schema: (0,validation/* wordSchema */.ah)(marker/* ROLES */.gg),
        value: "role",
        description: "author, assisted or reviewer. A workflow must state it on a person's pull request, unless a log shows it.",
    },
    model: { ...option_name, schema: textValue.max(100), description: "The model, for a log that names none." },
    harness: { ...option_name, description: "The tool that the agent ran in. Defaults to the log's." },
    workflow: { ...option_name, description: "The job's name in the report. Defaults to the workflow file's." },
    key: { ...option_name, description: "The track record to add to, or to read. In a workflow, defaults to workflow/job." },
    trial: {
        ...option_name,
        description: "A trial's name. guidance draws one of choose for it, and stamp records the run in it.",
    },
    arm: { ...option_name, description: "The arm of trial that was drawn: the output best of guidance." },
    run: {
        schema: marker/* runSchema */.Lx,
        value: "id",
        description: "The run's identity. Defaults to the log's session, else to the workflow step.",
    },
    "matrix-leg": {
        schema: textValue,
        value: "n",
        only: "action",
        actionDefault: expression("strategy.job-index"),
        description: "Tells a matrix's jobs apart in the default run, and in a trial's draw.",
    },
    cost: { schema: amount/* dollarsSchema */.hb, value: "usd", description: "The cost in US dollars, in place of the log's." },
    "cost-basis": {
        schema: (0,validation/* wordSchema */.ah)(marker/* COST_BASES */.L1),
        value: "basis",
        description: "Where cost comes from: reported, priced or allocated.",
    },
    "input-tokens": { ...tally, description: "Input tokens, without cache. With model and no cost, tokens are priced." },
    "output-tokens": { ...tally, description: "Output tokens, with reasoning." },
    "cache-read-tokens": { ...tally, description: "Tokens read from cache." },
    "cache-write-tokens": { ...tally, description: "Tokens written to cache." },
    session: {
        schema: (0,validation/* wordSchema */.ah)(marker/* SESSION_OUTCOMES */.xG),
        value: "outcome",
        description: "completed, abandoned, errored or unknown, in place of the log's.",
    },
    "edit-turns": { ...tally, description: "Turns that edited a file." },
    "one-shot-turns": { ...tally, description: "Those of them that needed no retry." },
    "gates-passed": { ...tally, description: "The agent's own quality gates that passed." },
    "gates-escalated": { ...tally, description: "Those that it had to hand to a person." },
    handoff: {
        schema: (0,validation/* wordSchema */.ah)(marker/* HANDOFFS */.s2),
        value: "verdict",
        description: "approved or rejected, where someone screened the work.",
    },
    tag: {
        schema: (0,validation/* wordSchema */.ah)(marker/* TAGS */.gp),
        value: "tag",
        description: "good, meh or bad: a person's judgement, which overrides the session's outcome.",
    },
    hook: { ...flag, only: "cli", description: "Run as a Claude Code hook. Never fails." },
    backfill: {
        ...flag,
        only: "cli",
        description: "Park every local session that worked on a pull request or a push of this repository.",
    },
};

;// CONCATENATED MODULE: ./src/interface/options.ts






/** Defines every option. The Action's inputs, the CLI's flags, `action.yml` and docs/options.md all come from here. */
const OPTIONS = { ...READING, ...GATE, ...STAMP, ...OTHER };
function optionNamed(option) {
    return OPTIONS[option];
}
const OPTION_NAMES = Object.keys(OPTIONS);
/** The options that tell a command where to find the ledger and the configuration. */
const LEDGER_OPTIONS = ["token", "repositories", "branch", "path", "ledger-repository", "config"];
const WINDOW_OPTIONS = ["window-days", "since", "until"];
const SCAN_OPTIONS = [
    ...LEDGER_OPTIONS,
    "git",
    "local-logs",
    ...WINDOW_OPTIONS,
    "revert-evidence",
    "max-minutes",
];
/** The gate options without `scope`, which only `check` takes, since no other command judges a single pull request. */
const LIMIT_OPTIONS = Object.keys(GATE).filter((name) => name !== "scope");
/**
 * Validates the options and applies their defaults. An empty value counts as not given, since a workflow passes an
 * empty string for an output that was not set.
 */
function parseOptions(given) {
    const entries = OPTION_NAMES.map((name) => {
        const option = optionNamed(name);
        const text = given[name]?.trim() || option.default;
        if (text === undefined)
            return [name, undefined];
        const result = (0,validation/* validate */.tf)(option.schema, text, { showValue: false });
        if ("value" in result)
            return [name, result.value];
        const problem = result.problem.split("; ").slice(0, 2).join("; ");
        const inList = /^\d+ /.test(problem) ? "has an item that " : "";
        throw new errors/* UserError */.yo(`${name}: ${(0,errors/* quoted */.TL)(text)} ${inList}${problem.replace(/^\S+ /, "")}.`);
    });
    return Object.fromEntries(entries);
}


/***/ }),

/***/ 4323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jq: () => (/* binding */ nameSchema),
/* harmony export */   L1: () => (/* binding */ COST_BASES),
/* harmony export */   Lx: () => (/* binding */ runSchema),
/* harmony export */   UV: () => (/* binding */ markerSchema),
/* harmony export */   W_: () => (/* binding */ sameRun),
/* harmony export */   aT: () => (/* binding */ UNNAMED_TOOL),
/* harmony export */   gJ: () => (/* binding */ formatMarker),
/* harmony export */   gg: () => (/* binding */ ROLES),
/* harmony export */   gp: () => (/* binding */ TAGS),
/* harmony export */   hC: () => (/* binding */ modelSchema),
/* harmony export */   ko: () => (/* binding */ hasCost),
/* harmony export */   s2: () => (/* binding */ HANDOFFS),
/* harmony export */   xG: () => (/* binding */ SESSION_OUTCOMES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1164);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5709);
/* harmony import */ var _amount_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2669);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(817);
/* harmony import */ var _model_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7530);
/* harmony import */ var _product_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4678);






const ROLES = ["author", "assisted", "reviewer"];
const COST_BASES = ["reported", "priced", "allocated"];
const SESSION_OUTCOMES = ["completed", "abandoned", "errored", "unknown"];
const CONFIDENCES = ["high", "medium", "low"];
const HANDOFFS = ["approved", "rejected"];
const TAGS = ["good", "meh", "bad"];
/** The agent of a mark that names no known tool. A model does not tell, since many tools run the same one. */
const UNNAMED_TOOL = "unnamed-tool";
const nameSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().trim().toLowerCase().min(1).max(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nameLength);
const modelSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().max(_model_name_js__WEBPACK_IMPORTED_MODULE_3__/* .MODEL_NAME_LENGTH */ .h).transform(_model_name_js__WEBPACK_IMPORTED_MODULE_3__/* .modelName */ .f);
const runSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        .trim()
        .min(1)
        .max(2 * _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nameLength),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
], { error: "is not a short text or a number" })
    .transform(String);
const tally = zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(0);
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    agent: nameSchema.describe("Who did the work."),
    harness: nameSchema.optional().describe("The tool it ran in."),
    model: modelSchema.optional().describe("The model it ran on."),
    workflow: nameSchema.optional().describe("The job it ran for."),
    role: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(ROLES).optional().describe("Defaults to author."),
    run: runSchema.optional().describe("Identity: the same agent and run twice is one engagement."),
    key: nameSchema.optional().describe("Pools track records. Defaults to workflow, then agent."),
    trial: nameSchema.optional().describe("The trial that it was drawn for."),
    arm: nameSchema.optional().describe("The arm of that trial that was drawn."),
    draw: runSchema
        .optional()
        .describe("The turn that was drawn by. All sessions and attempts with the same one count as one run."),
    costUsd: _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb.optional().describe("Cost in US dollars."),
    minCostUsd: _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb.optional().describe("In place of costUsd, what is known of a cost that lacks a part."),
    runCostUsd: _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb
        .optional()
        .describe("What its whole session had cost by then. Its parts add up to no more."),
    costBasis: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(COST_BASES).optional().describe("Defaults to reported."),
    tokens: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ input: tally, output: tally, cacheRead: tally, cacheWrite: tally })
        .partial()
        .optional()
        .describe("Input without cache; output with reasoning."),
    session: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ outcome: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(SESSION_OUTCOMES), confidence: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(CONFIDENCES).optional() })
        .optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ edit: tally, oneShot: tally })
        .refine((turns) => turns.oneShot <= turns.edit, "has more one-shot turns than edit turns")
        .optional()
        .describe("Turns that edited a file, and those of them without a retry."),
    gates: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ passed: tally.default(0), escalated: tally.default(0) })
        .optional()
        .describe("The agent's own quality gates before hand-off."),
    handoff: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(HANDOFFS).optional(),
    tag: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(TAGS).optional().describe("A person's judgement, which overrides the session's outcome."),
});
/** Escapes what could end the HTML comment or break its line, and what Markdown or an Actions log would interpret. */
function formatMarker(marker) {
    const json = JSON.stringify(marker).replace(/[<>`\u2028\u2029]|#(?=#\[)/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
    return `<!-- ${_product_js__WEBPACK_IMPORTED_MODULE_4__/* .PRODUCT */ .Ax} ${json} -->`;
}
/** Whether all or part of its cost is known. */
function hasCost({ costUsd, minCostUsd }) {
    return (costUsd ?? minCostUsd) !== undefined;
}
function sameRun(a, b) {
    return a.agent === b.agent && a.run === b.run;
}


/***/ }),

/***/ 9997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ listOfFirst),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   VK: () => (/* binding */ listOfWords),
/* harmony export */   cz: () => (/* binding */ clipped),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   sh: () => (/* binding */ isPlainName),
/* harmony export */   tJ: () => (/* binding */ inert)
/* harmony export */ });
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1986);

/** Puts untrusted text on one line, without control characters or bidirectional overrides. */
function oneLine(text) {
    return text
        .toWellFormed()
        .replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF\s]+/gu, " ")
        .trim();
}
function clipped(text, length) {
    const characters = [...oneLine(text)];
    return characters.length > length
        ? `${characters
            .slice(0, length - 1)
            .join("")
            .trimEnd()}…`
        : characters.join("");
}
/** Defuses workflow commands: an Actions runner executes `::` at the start of a line, and `##[` anywhere. */
function inert(text) {
    return text
        .replace(/(?![\n\t])\p{Cc}/gu, " ")
        .replaceAll("##[", "## [")
        .replace(/^(\s*):(?=:)/gm, "$1: ");
}
/** JSON that is safe in a log, and parses to the same value. */
function inertJson(value, indent) {
    return JSON.stringify(value, null, indent).replaceAll("##[", "#\\u0023[");
}
/** Whether a name is too short and too plain to carry a prompt injection. */
function isPlainName(name) {
    const words = name.match(/[a-z\d]+/gi) ?? [];
    return (/^[\w.@][\w .:/@-]{0,29}$/.test(name) && words.length <= 4 && name.replaceAll(" / ", "/").split(" ").length <= 3);
}
/** As in “a, b, and c”. */
function listOfWords(parts) {
    return new Intl.ListFormat("en").format(parts);
}
/** Names the first `most` and counts the rest, as in “a, b, and 3 other agents”. */
function listOfFirst(parts, most, other) {
    return listOfWords(parts.length > most ? [...parts.slice(0, most), (0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(parts.length - most, other)] : parts);
}


/***/ })

};
