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
/* harmony import */ var _run_publish_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6954);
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2716);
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
    return { ...policy, agents: Object.fromEntries(Object.entries(agents).map(([name, { aliases }]) => [name, { aliases }])) };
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

/***/ 6954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ outFolder),
/* harmony export */   S: () => (/* binding */ publishReport)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2122);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3916);
/* harmony import */ var _interface_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1850);
/* harmony import */ var _interface_failure_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9201);
/* harmony import */ var _measure_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6200);
/* harmony import */ var _measure_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3221);
/* harmony import */ var _publish_branch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9522);
/* harmony import */ var _publish_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1146);
/* harmony import */ var _render_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6822);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2495);
/* harmony import */ var _render_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3564);
/* harmony import */ var _render_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1518);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9834);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9692);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9507);















/** The folder to write to. The Action commits unless it is given one. */
function outFolder({ out }, { surface }) {
    return out ?? (surface === "cli" ? "agent-outcomes-report" : undefined);
}
/**
 * Measures, writes and judges. A failed write never hides the verdict, nor a failed verdict the report. With
 * `mayStartOver`, a ledger that another run changed meanwhile is thrown for the caller to read again.
 */
async function publishReport(gathered, store, options, context, mayStartOver = false) {
    const measured = (0,_measure_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .measure */ .xP)(gathered);
    const { pooled } = measured;
    const { summary } = pooled;
    const isBranch = store instanceof _publish_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .BranchStore */ .k;
    let where = options["dry-run"] ? "Dry run: nothing was written." : "Nothing was read, so nothing was written.";
    let url;
    let writeFailure;
    // A roll-up of nothing would replace a good report. In a folder it is how `combine` learns of the failures.
    if (store && !options["dry-run"] && (gathered.books.length > 0 || (gathered.isRollUp && !isBranch))) {
        try {
            const changed = await store.write((0,_changes_js__WEBPACK_IMPORTED_MODULE_8__/* .changesFor */ .z7)(gathered, measured, store, !isBranch), `Update agent outcomes for ${(0,_time_js__WEBPACK_IMPORTED_MODULE_10__/* .dateOf */ .Q$)(gathered.window.today)}`);
            url = isBranch ? store.url(_render_files_js__WEBPACK_IMPORTED_MODULE_5__/* .REPORT_FILE */ .Uq) : undefined;
            where = `${changed ? "Report" : "Nothing new. Report"}: ${url ?? store.describe(_render_files_js__WEBPACK_IMPORTED_MODULE_5__/* .REPORT_FILE */ .Uq)}`;
        }
        catch (error) {
            if ((error instanceof _publish_store_js__WEBPACK_IMPORTED_MODULE_4__/* .LedgerChanged */ .Gm && mayStartOver) || !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo || error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_11__/* .Interrupted */ .j$))
                throw error;
            writeFailure = (0,_interface_failure_js__WEBPACK_IMPORTED_MODULE_12__/* .describeFailure */ .I)(error);
            where = "";
        }
    }
    (0,_results_js__WEBPACK_IMPORTED_MODULE_9__/* .warnOfGaps */ .Lv)(pooled, context);
    const decision = (0,_measure_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLimit */ .yR)(options) ? (0,_results_js__WEBPACK_IMPORTED_MODULE_9__/* .decide */ .LD)(pooled, options, context) : undefined;
    const preface = (0,_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .present */ .Eb)([decision?.block, url !== undefined && (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_14__/* .paragraph */ .FY)((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_14__/* .link */ .nf)("The full report, with charts", url))]);
    const messages = (0,_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .present */ .Eb)([decision?.failure?.message, writeFailure]);
    return {
        text: [(0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .terminalReport */ .RR)(pooled, context.width, gathered.isRollUp), decision?.text, where].filter(Boolean).join("\n\n"),
        json: summary,
        outputs: { ...(0,_results_js__WEBPACK_IMPORTED_MODULE_9__/* .rateOutputs */ .P8)(summary.complete ? summary.total : undefined), complete: String(summary.complete), "report-url": url, verdict: decision?.verdict },
        jobSummary: context.surface === "action" ? (0,_render_report_js__WEBPACK_IMPORTED_MODULE_6__/* .renderReport */ .B)(pooled, { isRollUp: gathered.isRollUp, preface }) : undefined,
        failure: messages.length > 0 ? { exitCode: decision?.failure?.exitCode ?? _interface_command_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .d.couldNotRun, message: messages.join("\n") } : undefined,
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
