export const id = 297;
export const ids = [297];
export const modules = {

/***/ 6086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf)
/* harmony export */ });
/** Conventional-commit types and the usual labels. */
const WORDS = [
    ["docs", /^(docs?|documentation)$/],
    ["tests", /^(tests?|testing|e2e)$/],
    ["fix", /^(fix|bug|bug ?fix|hotfix|regression|security|revert)$/],
    ["refactor", /^(refactor|refactoring|perf|performance|style|cleanup)$/],
    ["chore", /^(chore|ci|build|deps|dependencies|release)$/],
    ["feature", /^(feat|feature|enhancement)$/],
];
/** A change is of these kinds when every path is. */
const PATHS = [
    ["docs", /(^|\/)(docs?|documentation)\/|\.(mdx?|rst|adoc)$|(^|\/)(readme|license|changelog)(\.txt)?$/i],
    ["tests", /(^|\/)(tests?|__tests__|spec|e2e|testdata|testsuite)\/|[._-](test|spec)\.\w+$|(^|\/)test_[^/]*$/i],
    ["chore", /^\.|\.lock$|(^|\/)(package(-lock)?\.json|pnpm-lock\.yaml|go\.(mod|sum)|Dockerfile|Makefile)$/],
];
const PLAIN_TITLES = [
    ["docs", /^(document|clarify)\b|\b(typos?|readme)\b/i],
    ["tests", /^(add|write|improve|fix) (\w+ ){0,2}tests?\b/i],
    ["fix", /\b(fix(es|ed|ing)?|bug|crash(es)?)\b|^(revert|correct|prevent|avoid|resolve|handle)\b/i],
    ["refactor", /^(refactor|rename|simplify|clean ?up|extract|move|remove|split|tidy)\b/i],
    ["chore", /^(bump|upgrade|release|pin)\b/i],
];
function byWord(word) {
    return word ? WORDS.find(([, pattern]) => pattern.test(word.trim().toLowerCase()))?.[0] : undefined;
}
/** Paths come first: "fix: typo" in a manual is as easy as any other change to a manual. */
function kindOf({ title, labels, paths }) {
    const bare = title.replace(/^\[[^\]]{1,30}\]:? */, "");
    return (PATHS.find(([, pattern]) => paths.length > 0 && paths.every((path) => pattern.test(path)))?.[0] ??
        byWord(/^(\w+)(?:\([^)]*\))?!?:/.exec(bare)?.[1]) ??
        labels.map((label) => byWord(label.replace(/^(type|kind|[a-z]) ?[-:/]/i, ""))).find(Boolean) ??
        PLAIN_TITLES.find(([, pattern]) => pattern.test(bare))?.[0] ??
        "feature");
}


/***/ }),

/***/ 1560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/config/local.ts
var local = __webpack_require__(301);
// EXTERNAL MODULE: ./src/logs/engagement.ts
var engagement = __webpack_require__(2164);
// EXTERNAL MODULE: ./src/logs/find.ts + 10 modules
var find = __webpack_require__(8951);
// EXTERNAL MODULE: ./src/logs/prices.ts
var prices = __webpack_require__(3910);
// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(2401);
// EXTERNAL MODULE: ./src/numbers.ts
var numbers = __webpack_require__(725);
;// CONCATENATED MODULE: ./src/render/sessions.ts

function oneShot(turns) {
    return turns?.edit ? `${(0,numbers/* percent */.KN)(turns.oneShot / turns.edit)} (${turns.oneShot}/${turns.edit})` : numbers/* UNKNOWN */.HV;
}
function sessionsGrid(rows) {
    return {
        header: ["ended (UTC)", "agent", "model", "activity", "outcome", "one-shot", "cost"],
        rows: rows.map(({ endedAt, agent, model, activity, session, turns, costUsd }) => [
            endedAt?.slice(0, 16).replace("T", " ") ?? numbers/* UNKNOWN */.HV,
            agent,
            model ?? numbers/* UNKNOWN */.HV,
            activity,
            session?.outcome ?? "unknown",
            oneShot(turns),
            (0,numbers/* dollars */.E9)(costUsd),
        ]),
    };
}
function poolsGrid(by, pools) {
    return {
        header: [by, "sessions", "completed", "one-shot", "unpriced", "cost"],
        rows: pools.map((pool) => [pool.name, (0,numbers/* integer */.nd)(pool.sessions), (0,numbers/* percent */.KN)(pool.completedRate), oneShot(pool.turns), (0,numbers/* integer */.nd)(pool.unpriced), (0,numbers/* dollars */.E9)(pool.costUsd)]),
    };
}
function sessionsTotal({ sessions, unpriced, costUsd }) {
    if (costUsd === null)
        return `${(0,numbers/* plural */.LS)(sessions, "session")}, none with a known cost.`;
    const rest = unpriced > 0 ? `, not counting ${(0,numbers/* integer */.nd)(unpriced)} unpriced` : "";
    return `${(0,numbers/* plural */.LS)(sessions, "session")} cost ${(0,numbers/* dollars */.E9)(costUsd)}${rest}. Dollars are API-equivalent estimates: a subscription pays its fee instead.`;
}

// EXTERNAL MODULE: ./src/render/terminal.ts
var terminal = __webpack_require__(1518);
// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
;// CONCATENATED MODULE: ./src/commands/sessions.ts









const NONE = "No logs of Claude Code, Codex, Gemini CLI or Copilot CLI are in their usual places. Name a file or folder with --log.";
async function run(options, context) {
    const pricing = { prices: new prices/* Prices */.N((0,local/* readLocalConfig */.K)(options.config).prices, context.now), model: options.model };
    context.progress("Reading logs");
    const sessions = (options.log ? (0,find/* readSessions */.M)(options.log) : (0,find/* readLocalSessions */.d)(context.env)).sort((0,collections/* ascending */.V_)(({ endedAt = 0 }) => endedAt));
    // A session that was opened and closed without a request is no work.
    const works = sessions
        .filter(({ usage, total, state }) => usage.length > 0 || total || state.messages > 1)
        .map((session) => ({ endedAt: session.endedAt, ...(0,engagement/* workOf */.L)([session], pricing, context.now) }));
    for (const warning of (0,collections/* unique */.Am)(works.flatMap(({ warnings }) => warnings)))
        context.warn(warning);
    const rows = works.map(({ endedAt, fields, activity }) => ({ ...fields, activity, costUsd: fields.costUsd ?? null, endedAt: endedAt ? (0,time/* isoTime */.Ly)(endedAt) : null }));
    const { by } = options;
    const total = poolOf("total", rows);
    const pools = by && [...(0,collections/* groupBy */.$z)(rows, (row) => row[by] ?? "unknown")].map(([name, own]) => poolOf(name, own)).sort((0,collections/* ascending */.V_)(({ costUsd }) => -(costUsd ?? 0)));
    const table = by && pools ? (0,terminal/* terminalTable */.RX)(poolsGrid(by, pools), context.width) : (0,terminal/* terminalTable */.RX)(sessionsGrid(rows), context.width, 5);
    return {
        text: rows.length > 0 ? `${table}\n\n${(0,terminal/* wrapped */.ky)(sessionsTotal(total), context.width)}` : (0,terminal/* wrapped */.ky)(NONE, context.width),
        json: pools ? { total, groups: pools } : { total, sessions: rows },
    };
}
function poolOf(name, rows) {
    const costs = (0,collections/* present */.Eb)(rows.map(({ costUsd }) => costUsd));
    const tokens = (counter) => (0,collections/* sum */.cz)(rows, (row) => row.tokens?.[counter]);
    const { turns, oneShotRate, completedRate } = (0,figures/* sessionFigures */.Ah)(rows);
    return {
        name,
        sessions: rows.length,
        unpriced: rows.length - costs.length,
        costUsd: costs.length > 0 ? (0,collections/* sum */.cz)(costs, (dollars) => dollars) : null,
        tokens: { input: tokens("input"), output: tokens("output"), cacheRead: tokens("cacheRead"), cacheWrite: tokens("cacheWrite") },
        turns,
        oneShotRate,
        completedRate,
    };
}


/***/ }),

/***/ 1518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RR: () => (/* binding */ terminalReport),
/* harmony export */   RX: () => (/* binding */ terminalTable),
/* harmony export */   ky: () => (/* binding */ wrapped)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4668);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2122);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(431);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6052);
/* harmony import */ var _figure_sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3971);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(893);






const GAP = "  ";
/** Words, or other pieces that must stay whole, filled into lines. */
function fill(pieces, width, separator, indent = "") {
    const lines = [];
    for (const piece of pieces) {
        const last = lines.at(-1);
        if (last !== undefined && (0,string_width__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(last + separator + piece) <= width)
            lines[lines.length - 1] = last + separator + piece;
        else
            lines.push(indent + piece);
    }
    return lines.join("\n");
}
function wrapped(text, width) {
    return fill((0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(text).split(" "), width, " ");
}
/** Aligned columns where they fit, and otherwise a few lines for each row, so that no figure is cut. */
function terminalTable({ header, rows }, width, textColumns = 1) {
    const all = [header, ...rows];
    const widths = header.map((_, column) => all.reduce((widest, cells) => Math.max(widest, (0,string_width__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(cells[column] ?? "")), 0));
    const lines = all.map((cells) => cells
        .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - (0,string_width__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(cell));
        return column < textColumns ? cell + padding : padding + cell;
    })
        .join(GAP)
        .trimEnd());
    if (lines.every((line) => (0,string_width__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(line) <= width))
        return lines.join("\n");
    return rows
        .map(([name, ...cells]) => `${name}\n${fill(cells.map((cell, column) => `${header[column + 1]} ${cell}`), width, ", ", GAP)}`)
        .join("\n");
}
function terminalReport(measured, width, isRollUp) {
    const { summary } = measured;
    const agents = [...summary.agents, ...(0,_figure_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .totalRow */ .V$)(summary)];
    const say = (text) => wrapped(text, width);
    const rotting = summary.workflows.filter((workflow) => workflow.rotting);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        !summary.complete && say("Incomplete scan (complete: false). Do not decide anything on these figures yet."),
        say(`${isRollUp ? "" : `${summary.repositories[0]?.name}. `}${(0,_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .coverageSentence */ .Qc)(measured)}`),
        isRollUp && agents.length > 0 && terminalTable((0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .grid */ .Vg)("agent", _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .SPEND */ .ns, agents), width),
        terminalTable((0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .grid */ .Vg)("agent", _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .QUALITY */ .ku, [...agents, summary.baseline]), width),
        ...rotting.map(({ name, merged, reverted }) => say(`The workflow ${name} is rotting: ${reverted} of its ${merged} merges were reverted.`)),
        summary.source === "clone" && say(_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .CLONE_LIMITS */ .jG),
        summary.complete && summary.agents.length === 0 && say(_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_AGENTS */ .Xf),
        summary.agents.length > 0 && summary.total.recorded === null && say(_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_COSTS */ .z_),
    ]).join("\n\n");
}


/***/ })

};
