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
/* harmony import */ var _render_terminal_layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6089);
/* harmony import */ var _run_gather_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6739);
/* harmony import */ var _run_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9507);





const NONE = "No pull request in the window names a workflow. A stamp step records it, as does a workflow: label beside an agent.";
async function run(options, context) {
    const { pooled } = (0,_measure_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .measure */ .xP)(await (0,_run_gather_js__WEBPACK_IMPORTED_MODULE_2__/* .gatherToRead */ .V$)(options, context));
    (0,_run_results_js__WEBPACK_IMPORTED_MODULE_3__/* .warnOfGaps */ .Lv)(pooled, context);
    const { workflows } = pooled.summary;
    return {
        text: workflows.length > 0
            ? (0,_render_terminal_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .terminalTable */ .R)((0,_render_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .grid */ .Vg)("workflow", _render_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .HEALTH */ .Pg, workflows), context.width, 3)
            : (0,_render_terminal_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .wrapped */ .k)(NONE, context.width),
        json: workflows,
        failure: (0,_run_results_js__WEBPACK_IMPORTED_MODULE_3__/* .failIfIncomplete */ .S9)(pooled),
    };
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
