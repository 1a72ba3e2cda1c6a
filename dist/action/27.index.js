export const id = 27;
export const ids = [27];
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

/***/ 2122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   V_: () => (/* binding */ ascending),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   hq: () => (/* binding */ nonEmpty),
/* harmony export */   sw: () => (/* binding */ defined)
/* harmony export */ });
function sum(items, amountOf) {
    let total = 0;
    for (const item of items)
        total += amountOf(item) ?? 0;
    return total;
}
function count(items, matches) {
    return sum(items, (item) => (matches(item) ? 1 : 0));
}
function unique(items) {
    return [...new Set(items)];
}
function present(items) {
    return items.filter((item) => item !== null && item !== undefined && item !== false);
}
/** `Map.groupBy`, which Node 20 lacks. Items without a key are dropped. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key === undefined)
            continue;
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Orders by code unit, not by locale, so that every machine writes the same bytes. */
function ascending(keyOf) {
    return (a, b) => {
        const [left, right] = [keyOf(a), keyOf(b)];
        return left < right ? -1 : left > right ? 1 : 0;
    };
}
function chunks(items, size) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
/** The same record without its undefined fields, so that spreading it overrides only what it knows. */
function defined(record) {
    const known = {};
    for (const key in record)
        if (record[key] !== undefined)
            known[key] = record[key];
    return known;
}
/** Files leave empty lists out. */
function nonEmpty(items) {
    return items.length > 0 ? items : undefined;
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
// EXTERNAL MODULE: ./src/logs/find.ts + 12 modules
var find = __webpack_require__(7290);
// EXTERNAL MODULE: ./src/logs/prices.ts
var prices = __webpack_require__(3910);
// EXTERNAL MODULE: ./src/measure/sessions.ts
var sessions = __webpack_require__(9571);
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
        rows: pools.map((pool) => [
            pool.name,
            (0,numbers/* integer */.nd)(pool.sessions),
            (0,numbers/* percent */.KN)(pool.completedRate),
            oneShot(pool.turns),
            (0,numbers/* integer */.nd)(pool.unpriced),
            (0,numbers/* dollars */.E9)(pool.costUsd),
        ]),
    };
}
function sessionsTotal({ sessions, unpriced, costUsd }) {
    if (costUsd === null)
        return `${(0,numbers/* plural */.LS)(sessions, "session")}, none with a known cost.`;
    const rest = unpriced > 0 ? `, not counting ${(0,numbers/* integer */.nd)(unpriced)} unpriced` : "";
    return `${(0,numbers/* plural */.LS)(sessions, "session")} cost ${(0,numbers/* dollars */.E9)(costUsd)}${rest}. Dollars are API-equivalent estimates: a subscription pays its fee instead.`;
}

// EXTERNAL MODULE: ./src/render/terminal-layout.ts
var terminal_layout = __webpack_require__(6089);
// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
;// CONCATENATED MODULE: ./src/commands/sessions.ts









const NONE = "No logs of Claude Code, Codex, Gemini CLI or Copilot CLI are in their usual places. Name a file or folder with --log.";
async function run(options, context) {
    const pricing = {
        prices: new prices/* Prices */.N((await (0,local/* readLocalConfig */.K)(options.config)).prices, context.now),
        model: options.model,
    };
    context.progress("Reading logs");
    const sessions = (options.log ? (0,find/* readSessions */.M)(options.log) : (0,find/* readLocalSessions */.d)(context.env)).sort((0,collections/* ascending */.V_)(({ endedAt = 0 }) => endedAt));
    // A session that was opened and closed without a request is no work.
    const works = sessions
        .filter(({ usage, total, state }) => usage.length > 0 || total || state.messages > 1)
        .map((session) => ({ endedAt: session.endedAt, ...(0,engagement/* workOf */.L)([session], pricing, context.now) }));
    for (const warning of (0,collections/* unique */.Am)(works.flatMap(({ warnings }) => warnings)))
        context.warn(warning);
    const rows = works.map(({ endedAt, fields, activity }) => ({
        ...fields,
        activity,
        costUsd: fields.costUsd ?? null,
        endedAt: endedAt ? (0,time/* isoTime */.Ly)(endedAt) : null,
    }));
    const { by } = options;
    const total = poolOf("total", rows);
    const pools = by &&
        [...(0,collections/* groupBy */.$z)(rows, (row) => row[by] ?? "unknown")]
            .map(([name, own]) => poolOf(name, own))
            .sort((0,collections/* ascending */.V_)(({ costUsd }) => -(costUsd ?? 0)));
    const table = by && pools
        ? (0,terminal_layout/* terminalTable */.R)(poolsGrid(by, pools), context.width)
        : (0,terminal_layout/* terminalTable */.R)(sessionsGrid(rows), context.width, 5);
    return {
        text: rows.length > 0 ? `${table}\n\n${(0,terminal_layout/* wrapped */.k)(sessionsTotal(total), context.width)}` : (0,terminal_layout/* wrapped */.k)(NONE, context.width),
        json: pools ? { total, groups: pools } : { total, sessions: rows },
    };
}
function poolOf(name, rows) {
    const costs = (0,collections/* present */.Eb)(rows.map(({ costUsd }) => costUsd));
    const tokens = (counter) => (0,collections/* sum */.cz)(rows, (row) => row.tokens?.[counter]);
    const { turns, oneShotRate, completedRate } = (0,sessions/* sessionFigures */.A)(rows);
    return {
        name,
        sessions: rows.length,
        unpriced: rows.length - costs.length,
        costUsd: costs.length > 0 ? (0,collections/* sum */.cz)(costs, (dollars) => dollars) : null,
        tokens: {
            input: tokens("input"),
            output: tokens("output"),
            cacheRead: tokens("cacheRead"),
            cacheWrite: tokens("cacheWrite"),
        },
        turns,
        oneShotRate,
        completedRate,
    };
}


/***/ }),

/***/ 301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ decodeConfig),
/* harmony export */   K: () => (/* binding */ readLocalConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);



async function decodeConfig(bytes, where) {
    // Most runs have no configuration, and the YAML parser is a good part of the start-up time.
    const { checkConfigSize, notUtf8, parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(353)]).then(__webpack_require__.bind(__webpack_require__, 8353));
    checkConfigSize(bytes.length, where);
    let text;
    try {
        text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    }
    catch {
        throw notUtf8(where);
    }
    return parseConfig(text, where);
}
/** The configuration on disk: the file named, which must exist, or else the usual one if there is one. */
async function readLocalConfig(named) {
    const path = named ?? _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATH */ .tF;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile())
        return decodeConfig((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path), path);
    if (named)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`config: there is no file ${named}. Check the path, or leave the option out.`);
    return {};
}


/***/ }),

/***/ 131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ inherit),
/* harmony export */   Qn: () => (/* binding */ configSchema),
/* harmony export */   tF: () => (/* binding */ CONFIG_PATH)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7541);
/* harmony import */ var _amount_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5863);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5033);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4344);




const CONFIG_PATH = ".github/agent-outcomes.yml";
/** A list, or its only item by itself. */
function listOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => (Array.isArray(value) ? value : [value]), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(item));
}
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => (typeof value === "number" ? String(value) : value), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().trim().min(1));
const texts = listOf(text).optional();
const month = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "is not a month; write it as 2026-03");
const pullNumber = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => (typeof value === "string" && /^#?\d+$/.test(value) ? Number(value.replace("#", "")) : value), zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(1));
const yesOrNo = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_3__/* .stringbool */ .uEf()], { error: "is not true or false" });
const ownAgentSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    aliases: listOf(_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .nameSchema */ .Jq).optional().describe("Other agent names to count as this one."),
    role: (0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSchema */ .a)(_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .ROLES */ .gg).optional().describe("The role that its marks give. Defaults to author."),
    model: _marker_js__WEBPACK_IMPORTED_MODULE_1__/* .modelSchema */ .hC.optional().describe("The model that its marks give."),
    logins: texts.describe("Accounts that open its pull requests."),
    emails: texts.describe("Addresses of its commits' author or co-author."),
    branches: texts.describe("Prefixes of its branches."),
    titles: texts.describe("Prefixes of its titles."),
    labels: texts.describe("Labels on its pull requests."),
    text: texts.describe("Text in a body or a commit message, outside code and quotes."),
});
const feeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    monthly: _amount_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsSchema */ .hb.describe("US dollars a month."),
    from: month.optional().describe("The first month paid for."),
    until: month.optional().describe("The last month paid for."),
});
const priceSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    input: _amount_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsSchema */ .hb,
    output: _amount_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsSchema */ .hb,
    "cache-read": _amount_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsSchema */ .hb.optional(),
    "cache-write": _amount_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsSchema */ .hb.optional(),
});
const correctionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    "pull-request": pullNumber,
    reason: text,
    agent: _marker_js__WEBPACK_IMPORTED_MODULE_1__/* .nameSchema */ .Jq.optional().describe("Who made it, or none."),
    cost: _amount_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsSchema */ .hb.optional().describe("Its whole cost."),
    outcome: (0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSchema */ .a)(["merged", "closed", "rejected"]).optional(),
    reverted: yesOrNo.optional().describe("true adds a revert, false strikes those found."),
    exclude: yesOrNo.optional().describe("true leaves it out of every figure."),
})
    .refine((correction) => Object.keys(correction).length > 2, "changes nothing; add agent, cost, outcome, reverted or exclude");
const TRUST = ["contributor", "first-time-contributor", "first-timer", "none", "mannequin", "all"];
const INCLUDABLE = ["dependency-bots", "backports", "automation"];
const configSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    agents: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .nameSchema */ .Jq, ownAgentSchema).optional().describe("Your own agents, and aliases."),
    branches: listOf(text.refine((name) => !/[*?[\s]/.test(name), "is not a branch's name; patterns are not read, so list each branch"))
        .optional()
        .describe("The branches that count, in place of the default branch."),
    include: listOf((0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSchema */ .a)(INCLUDABLE))
        .optional()
        .describe("Kinds of pull request to count that are otherwise left out."),
    trust: listOf((0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSchema */ .a)(TRUST)).optional().describe("Author associations whose fork pull requests count."),
    gates: texts.describe("Names of checks that count as quality gates."),
    costs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .nameSchema */ .Jq, listOf(feeSchema)).optional().describe("Flat fees, by agent."),
    prices: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), priceSchema).optional().describe("US dollars per million tokens, by model."),
    margin: _amount_js__WEBPACK_IMPORTED_MODULE_0__/* .percentSchema */ .nJ.optional().describe("Points within which two kept shares count as the same. Defaults to 10."),
    notes: yesOrNo.optional().describe("Write notes.jsonl beside the ledger."),
    corrections: listOf(correctionSchema).optional().describe("Fixes to single pull requests."),
});
/** Another repository's rules, over the running one's. Numbers mean nothing elsewhere, and fees are shared once. */
function inherit(shared, own) {
    const { corrections: _corrections, costs: _costs, ...defaults } = shared;
    return { ...defaults, ...own };
}


/***/ }),

/***/ 2187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   z: () => (/* binding */ blobId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** A short, stable stand-in for text that must be compared but not stored. */
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex").slice(0, 12);
}
/** The id that git gives a file with this content. */
function blobId(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha1")
        .update(`blob ${Buffer.byteLength(content)}\0`)
        .update(content)
        .digest("hex");
}


/***/ }),

/***/ 9571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ sessionFigures)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2122);
/* harmony import */ var _statistics_proportions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1741);


/** A person's tag overrides the inferred outcome, and only `good` counts as completed. */
function sessionOutcomeOf({ session, tag }) {
    if (!tag)
        return session?.outcome;
    if (tag === "good")
        return "completed";
    return session?.outcome === "errored" ? "errored" : "abandoned";
}
function sessionFigures(engagements) {
    const sessions = { completed: 0, abandoned: 0, errored: 0, unknown: 0 };
    for (const outcome of (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(engagements.map(sessionOutcomeOf)))
        sessions[outcome]++;
    const known = sessions.completed + sessions.abandoned + sessions.errored;
    const turns = {
        edit: (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(engagements, (one) => one.turns?.edit),
        oneShot: (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(engagements, (one) => one.turns?.oneShot),
    };
    return {
        sessions,
        turns,
        oneShotRate: (0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_1__/* .ratio */ .CG)(turns.oneShot, turns.edit),
        oneShotInterval: (0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_1__/* .wilson */ .rF)(turns.oneShot, turns.edit),
        completedRate: (0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_1__/* .ratio */ .CG)(sessions.completed, known),
        completedInterval: (0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_1__/* .wilson */ .rF)(sessions.completed, known),
    };
}


/***/ }),

/***/ 1741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ ratio),
/* harmony export */   U$: () => (/* binding */ Z_95),
/* harmony export */   rF: () => (/* binding */ wilson)
/* harmony export */ });
const Z_95 = 1.959963984540054;
function ratio(part, whole) {
    return whole > 0 ? part / whole : null;
}
/** Wilson's 95% score interval, which stays honest at 0 and at small counts. */
function wilson(events, trials) {
    if (trials === 0)
        return null;
    const zz = Z_95 ** 2;
    const centre = (events + zz / 2) / (trials + zz);
    const reach = (Z_95 * Math.sqrt((events * (trials - events)) / trials + zz / 4)) / (trials + zz);
    return { low: events === 0 ? 0 : centre - reach, high: events === trials ? 1 : centre + reach };
}


/***/ }),

/***/ 725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   Wf: () => (/* binding */ rounded),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   y1: () => (/* binding */ range)
/* harmony export */ });
/** How figures are written for people. */
const UNKNOWN = "–";
/** Half up. Twelve digits first, since 0.285 × 100 is 28.499… in binary. */
function rounded(value, decimals) {
    return Math.round(Number((value * 10 ** decimals).toPrecision(12))) / 10 ** decimals;
}
function hundredths(fraction) {
    const fine = rounded(fraction * 100, 1);
    return fine < 10 ? fine.toFixed(1) : String(rounded(fraction * 100, 0));
}
function percent(fraction) {
    return fraction === null ? UNKNOWN : `${hundredths(fraction)}%`;
}
function points(fraction) {
    return `${hundredths(fraction)} points`;
}
function range(interval) {
    return interval ? `${hundredths(interval.low)}–${hundredths(interval.high)}%` : UNKNOWN;
}
function dollars(amount) {
    if (amount === null || amount === undefined)
        return UNKNOWN;
    if (amount > 0 && rounded(amount, 3) === 0)
        return "<$0.001";
    const decimals = rounded(amount, 3) < 1 ? 3 : 2;
    const [whole = "", fraction] = rounded(amount, decimals).toFixed(decimals).split(".");
    return `$${integer(Number(whole))}.${fraction}`;
}
function integer(value) {
    return value === null ? UNKNOWN : String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(amount, noun, nouns = `${noun}s`) {
    return `${integer(amount)} ${amount === 1 ? noun : nouns}`;
}


/***/ }),

/***/ 6089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ terminalTable),
/* harmony export */   k: () => (/* binding */ wrapped)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4668);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(893);


const GAP = "  ";
/** Measuring by grapheme is slow, and plain text needs none of it. */
function widthOf(text) {
    return /^[ -~–]*$/.test(text) ? text.length : (0,string_width__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text);
}
/** Words, or other pieces that must stay whole, filled into lines. */
function fill(pieces, width, separator, indent = "") {
    const lines = [];
    for (const piece of pieces) {
        const last = lines.at(-1);
        if (last !== undefined && widthOf(last + separator + piece) <= width)
            lines[lines.length - 1] = last + separator + piece;
        else
            lines.push(indent + piece);
    }
    return lines.join("\n");
}
function wrapped(text, width) {
    return fill((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text).split(" "), width, " ");
}
/** Aligned columns where they fit, and otherwise a few lines for each row, so that no figure is cut. */
function terminalTable({ header, rows }, width, textColumns = 1) {
    const all = [header, ...rows];
    const widths = header.map((_, column) => all.reduce((widest, cells) => Math.max(widest, widthOf(cells[column] ?? "")), 0));
    const lines = all.map((cells) => cells
        .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
        return column < textColumns ? cell + padding : padding + cell;
    })
        .join(GAP)
        .trimEnd());
    if (lines.every((line) => widthOf(line) <= width))
        return lines.join("\n");
    return rows
        .map(([name, ...cells]) => `${name}\n${fill(cells.map((cell, column) => `${header[column + 1]} ${cell}`), width, ", ", GAP)}`)
        .join("\n");
}


/***/ }),

/***/ 9834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IS: () => (/* binding */ windowEnding),
/* harmony export */   Ly: () => (/* binding */ isoTime),
/* harmony export */   Q$: () => (/* binding */ dateOf),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   fi: () => (/* binding */ addDays),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
const MINUTE = 60_000;
const DAY = 86_400_000;
/** Whole seconds in UTC, as GitHub writes them, so that times compare as text. */
function isoTime(milliseconds) {
    return `${new Date(milliseconds).toISOString().slice(0, 19)}Z`;
}
function addDays(time, days) {
    return isoTime(Date.parse(time) + days * DAY);
}
function dateOf(time) {
    return time.slice(0, 10);
}
function windowEnding(now, days) {
    const today = isoTime(now - (now % DAY));
    return { days, start: addDays(today, -days), today };
}


/***/ })

};
