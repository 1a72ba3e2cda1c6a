export const id = 479;
export const ids = [479];
export const modules = {

/***/ 2464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _measure_summary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6200);
/* harmony import */ var _render_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(431);
/* harmony import */ var _render_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1518);
/* harmony import */ var _run_gather_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6739);
/* harmony import */ var _run_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9507);





const NONE = "No pull request in the window names a workflow. A stamp step records it, as does a workflow: label beside an agent.";
async function run(options, context) {
    const { pooled } = (0,_measure_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .measure */ .xP)(await (0,_run_gather_js__WEBPACK_IMPORTED_MODULE_3__/* .gatherToRead */ .V$)(options, context));
    (0,_run_results_js__WEBPACK_IMPORTED_MODULE_4__/* .warnOfGaps */ .Lv)(pooled, context);
    const { workflows } = pooled.summary;
    return {
        text: workflows.length > 0 ? (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalTable */ .RX)((0,_render_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .grid */ .Vg)("workflow", _render_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .HEALTH */ .Pg, workflows), context.width, 3) : (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(NONE, context.width),
        json: workflows,
        failure: (0,_run_results_js__WEBPACK_IMPORTED_MODULE_4__/* .failIfIncomplete */ .S9)(pooled),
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
