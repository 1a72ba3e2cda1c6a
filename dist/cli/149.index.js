export const id = 149;
export const ids = [149];
export const modules = {

/***/ 8938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _ledger_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7486);
/* harmony import */ var _publish_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5603);
/* harmony import */ var _publish_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1146);
/* harmony import */ var _run_gather_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6739);
/* harmony import */ var _run_publish_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1144);
/* harmony import */ var _run_site_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4071);






const ATTEMPTS = 3;
async function run(options, context) {
    const out = (0,_run_publish_report_js__WEBPACK_IMPORTED_MODULE_4__/* .outFolder */ .N)(options, context);
    const folder = out === undefined ? undefined : new _publish_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .FolderStore */ .c(out);
    if (options.git) {
        if (folder && !options["dry-run"])
            await checkReplaceable(folder, options);
        return (0,_run_publish_report_js__WEBPACK_IMPORTED_MODULE_4__/* .publishReport */ .S)(await (0,_run_gather_js__WEBPACK_IMPORTED_MODULE_3__/* .gatherClone */ .zU)(options.git, options, context), folder, options, context);
    }
    let site = await _run_site_js__WEBPACK_IMPORTED_MODULE_5__/* .Site */ ._z.open(options, context);
    for (let attempt = 1;; attempt++) {
        const gathered = await (0,_run_gather_js__WEBPACK_IMPORTED_MODULE_3__/* .gather */ .kg)(site, options, context, { commits: !folder, folder });
        try {
            const store = folder ?? (gathered.books.length > 0 ? await site.store() : undefined);
            return await (0,_run_publish_report_js__WEBPACK_IMPORTED_MODULE_4__/* .publishReport */ .S)(gathered, store, options, context, attempt < ATTEMPTS);
        }
        catch (error) {
            // The other run's ledger may hold parked runs that this one never saw, so this one starts again from it.
            if (!(error instanceof _publish_store_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerChanged */ .Gm))
                throw error;
            site = site.refreshed();
        }
    }
}
/** A clone's scan starts from nothing, so it would not otherwise notice what it is about to replace. */
async function checkReplaceable(folder, { rebuild }) {
    const text = (0,_publish_store_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)((await folder.read([_ledger_format_js__WEBPACK_IMPORTED_MODULE_0__/* .LEDGER_FILE */ .th])).get(_ledger_format_js__WEBPACK_IMPORTED_MODULE_0__/* .LEDGER_FILE */ .th));
    try {
        if (text !== undefined)
            (0,_ledger_format_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLedger */ .h8)(text, folder.describe(_ledger_format_js__WEBPACK_IMPORTED_MODULE_0__/* .LEDGER_FILE */ .th));
    }
    catch (error) {
        if (!(rebuild && error instanceof _ledger_format_js__WEBPACK_IMPORTED_MODULE_0__/* .DamagedLedger */ .vN))
            throw error;
    }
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

/***/ 9692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CX: () => (/* binding */ POLICY_FILE),
/* harmony export */   ON: () => (/* binding */ parsePolicy),
/* harmony export */   z7: () => (/* binding */ changesFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7541);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3916);
/* harmony import */ var _ledger_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7486);
/* harmony import */ var _product_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(248);
/* harmony import */ var _render_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6822);
/* harmony import */ var _render_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3564);








/** Beside a ledger in a folder, so that `combine` measures it as its own job would have, and needs no token to. */
const POLICY_FILE = "policy.json";
const policySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ config: _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Qn, shared: _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Qn.optional() });
function parsePolicy(text, where) {
    try {
        return policySchema.parse(JSON.parse(text ?? ""));
    }
    catch {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${where} is missing or damaged. Upload the whole folder that report wrote.`);
    }
}
/** Only what measuring needs. The marks of own agents may hold logins. */
function policyOf({ agents = {}, prices: _prices, branches: _branches, ...policy }) {
    return {
        ...policy,
        agents: Object.fromEntries(Object.entries(agents).map(([name, { aliases }]) => [name, { aliases }])),
    };
}
/** Every file of a run, as changes to `store`. */
function changesFor(gathered, measured, store, isFolder) {
    const { books, isRollUp, shared } = gathered;
    const changes = new Map();
    const put = (folder, files) => {
        for (const [name, text] of files)
            changes.set(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name), text);
    };
    const reports = isRollUp ? measured.each() : [measured.pooled];
    for (const [index, { ledger, config, stored, parkedPaths }] of books.entries()) {
        const folder = isRollUp ? (0,_render_report_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryFolder */ .p)(ledger.repository) : "";
        const files = (0,_ledger_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLedger */ .t5)(ledger);
        const earlier = stored?.store === store ? stored : undefined;
        const hasMoved = earlier !== undefined && earlier.folder !== folder;
        if (!earlier || hasMoved || earlier.news !== (0,_ledger_format_js__WEBPACK_IMPORTED_MODULE_2__/* .newsIn */ .$5)(files.values())) {
            // A folder is shared by runs over different repositories, so a ledger there is copied and not moved.
            const obsolete = hasMoved && isFolder ? [] : [...(earlier?.files ?? []), ...(hasMoved ? _render_files_js__WEBPACK_IMPORTED_MODULE_3__/* .RENDERED_FILES */ .U5 : [])];
            put(earlier?.folder ?? "", obsolete.map((name) => [name, null]));
            put(folder, files);
        }
        const report = reports[index];
        if (report)
            put(folder, (0,_render_files_js__WEBPACK_IMPORTED_MODULE_3__/* .renderFiles */ .gt)(report, false));
        if (isFolder) {
            const policy = { generator: _product_js__WEBPACK_IMPORTED_MODULE_7__/* .SIGNATURE */ .J2, config: policyOf(config), shared: shared && policyOf(shared) };
            put(folder, [[POLICY_FILE, `${JSON.stringify(policy)}\n`]]);
        }
        else
            put("", parkedPaths.map((path) => [path, null]));
    }
    if (isRollUp)
        put("", (0,_render_files_js__WEBPACK_IMPORTED_MODULE_3__/* .renderFiles */ .gt)(measured.pooled, true));
    return changes;
}


/***/ }),

/***/ 1144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ outFolder),
  S: () => (/* binding */ publishReport)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/interface/command.ts
var command = __webpack_require__(1850);
// EXTERNAL MODULE: ./src/interface/failure.ts
var failure = __webpack_require__(9201);
// EXTERNAL MODULE: ./src/measure/summary.ts + 4 modules
var measure_summary = __webpack_require__(6200);
// EXTERNAL MODULE: ./src/measure/verdict.ts
var verdict = __webpack_require__(3221);
// EXTERNAL MODULE: ./src/publish/branch.ts + 1 modules
var branch = __webpack_require__(9522);
// EXTERNAL MODULE: ./src/publish/store.ts
var publish_store = __webpack_require__(1146);
// EXTERNAL MODULE: ./src/render/files.ts + 5 modules
var files = __webpack_require__(6822);
// EXTERNAL MODULE: ./src/render/markdown.ts
var markdown = __webpack_require__(2495);
// EXTERNAL MODULE: ./src/render/report.ts + 1 modules
var report = __webpack_require__(3564);
// EXTERNAL MODULE: ./src/render/columns.ts
var columns = __webpack_require__(431);
// EXTERNAL MODULE: ./src/render/coverage.ts
var coverage = __webpack_require__(6052);
// EXTERNAL MODULE: ./src/render/figure-sections.ts
var figure_sections = __webpack_require__(3971);
// EXTERNAL MODULE: ./src/render/terminal-layout.ts
var terminal_layout = __webpack_require__(6089);
;// CONCATENATED MODULE: ./src/render/terminal.ts





function terminalReport(measured, width, isRollUp) {
    const { summary } = measured;
    const agents = [...summary.agents, ...(0,figure_sections/* totalRow */.V$)(summary)];
    const say = (text) => (0,terminal_layout/* wrapped */.k)(text, width);
    const rotting = summary.workflows.filter((workflow) => workflow.rotting);
    return (0,collections/* present */.Eb)([
        !summary.complete && say("Incomplete scan (complete: false). Do not decide anything on these figures yet."),
        say(`${isRollUp ? "" : `${summary.repositories[0]?.name}. `}${(0,coverage/* coverageSentence */.Qc)(measured)}`),
        isRollUp && agents.length > 0 && (0,terminal_layout/* terminalTable */.R)((0,columns/* grid */.Vg)("agent", columns/* SPEND */.ns, agents), width),
        (0,terminal_layout/* terminalTable */.R)((0,columns/* grid */.Vg)("agent", columns/* QUALITY */.ku, [...agents, summary.baseline]), width),
        ...rotting.map(({ name, merged, reverted }) => say(`The workflow ${name} is rotting: ${reverted} of its ${merged} merges were reverted.`)),
        summary.source === "clone" && say(coverage/* CLONE_LIMITS */.jG),
        summary.complete && summary.agents.length === 0 && say(coverage/* NO_AGENTS */.Xf),
        summary.agents.length > 0 && summary.total.recorded === null && say(coverage/* NO_COSTS */.z_),
    ]).join("\n\n");
}

// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
// EXTERNAL MODULE: ./src/run/changes.ts
var changes = __webpack_require__(9692);
// EXTERNAL MODULE: ./src/run/results.ts
var results = __webpack_require__(9507);
;// CONCATENATED MODULE: ./src/run/publish-report.ts















/** The folder to write to. The Action commits unless it is given one. */
function outFolder({ out }, { surface }) {
    return out ?? (surface === "cli" ? "agent-outcomes-report" : undefined);
}
/**
 * Measures, writes and judges. A failed write never hides the verdict, nor a failed verdict the report. With
 * `mayStartOver`, a ledger that another run changed meanwhile is thrown for the caller to read again.
 */
async function publishReport(gathered, store, options, context, mayStartOver = false) {
    const measured = (0,measure_summary/* measure */.xP)(gathered);
    const { pooled } = measured;
    const { summary } = pooled;
    const isBranch = store instanceof branch/* BranchStore */.k;
    let where = options["dry-run"] ? "Dry run: nothing was written." : "Nothing was read, so nothing was written.";
    let url;
    let writeFailure;
    // A roll-up of nothing would replace a good report. In a folder it is how `combine` learns of the failures.
    if (store && !options["dry-run"] && (gathered.books.length > 0 || (gathered.isRollUp && !isBranch))) {
        try {
            const changed = await store.write((0,changes/* changesFor */.z7)(gathered, measured, store, !isBranch), `Update agent outcomes for ${(0,time/* dateOf */.Q$)(gathered.window.today)}`);
            url = isBranch ? store.url(files/* REPORT_FILE */.Uq) : undefined;
            where = `${changed ? "Report" : "Nothing new. Report"}: ${url ?? store.describe(files/* REPORT_FILE */.Uq)}`;
        }
        catch (error) {
            if ((error instanceof publish_store/* LedgerChanged */.Gm && mayStartOver) ||
                !(error instanceof errors/* UserError */.yo || error instanceof errors/* Interrupted */.j$))
                throw error;
            writeFailure = (0,failure/* describeFailure */.I)(error);
            where = "";
        }
    }
    (0,results/* warnOfGaps */.Lv)(pooled, context);
    const decision = (0,verdict/* hasLimit */.yR)(options) ? (0,results/* decide */.LD)(pooled, options, context) : undefined;
    const preface = (0,collections/* present */.Eb)([decision?.block, url !== undefined && (0,markdown/* paragraph */.FY)((0,markdown/* link */.nf)("The full report, with charts", url))]);
    const messages = (0,collections/* present */.Eb)([decision?.failure?.message, writeFailure]);
    return {
        text: [terminalReport(pooled, context.width, gathered.isRollUp), decision?.text, where]
            .filter(Boolean)
            .join("\n\n"),
        json: summary,
        outputs: {
            ...(0,results/* rateOutputs */.P8)(summary.complete ? summary.total : undefined),
            complete: String(summary.complete),
            "report-url": url,
            verdict: decision?.verdict,
        },
        jobSummary: context.surface === "action" ? (0,report/* renderReport */.B)(pooled, { isRollUp: gathered.isRollUp, preface }) : undefined,
        failure: messages.length > 0
            ? { exitCode: decision?.failure?.exitCode ?? command/* EXIT */.d.couldNotRun, message: messages.join("\n") }
            : undefined,
    };
}


/***/ }),

/***/ 8764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ escapeStringRegexp)
/* harmony export */ });
function escapeStringRegexp(string) {
	if (typeof string !== 'string') {
		throw new TypeError('Expected a string');
	}

	// Escape characters with special meaning either inside or outside character sets.
	// Use a simple backslash escape when it’s always valid, and a `\xnn` escape when the simpler form would be disallowed by Unicode patterns’ stricter grammar.
	return string
		.replace(/[|\\{}()[\]^$+*?.]/g, '\\$&')
		.replace(/-/g, '\\x2d');
}


/***/ })

};
