export const id = 649;
export const ids = [649];
export const modules = {

/***/ 9238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _classify_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1751);
/* harmony import */ var _classify_pull_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6563);
/* harmony import */ var _classify_revert_claims_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6034);
/* harmony import */ var _collect_github_pull_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4010);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(2122);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(3916);
/* harmony import */ var _interface_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1850);
/* harmony import */ var _ledger_create_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(2801);
/* harmony import */ var _measure_deliveries_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1538);
/* harmony import */ var _measure_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6200);
/* harmony import */ var _measure_verdict_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3221);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(2495);
/* harmony import */ var _render_verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1165);
/* harmony import */ var _run_book_reader_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3230);
/* harmony import */ var _run_gather_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6739);
/* harmony import */ var _run_results_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9507);
/* harmony import */ var _run_site_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4071);
/* harmony import */ var _run_workflow_run_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7480);
/* harmony import */ var _scan_github_scan_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4684);



















async function run(options, context) {
    if (!(0,_measure_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .hasLimit */ .yR)(options))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UserError */ .yo(`check needs a limit. Set at least one of ${_measure_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMIT_NAMES */ .x3.join(", ")}.`);
    let scope;
    try {
        scope = await scopeOf(options, context);
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_15__/* .Interrupted */ .j$))
            throw error;
        return { ...unscanned("incomplete", `${error.message}, so nothing was judged. Run again later.`), text: "" };
    }
    if ("passes" in scope)
        return unscanned("pass", scope.passes);
    const { pooled } = (0,_measure_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .measure */ .xP)(await (0,_run_gather_js__WEBPACK_IMPORTED_MODULE_10__/* .gatherToRead */ .V$)(options, context));
    if (pooled.summary.complete)
        (0,_run_results_js__WEBPACK_IMPORTED_MODULE_11__/* .warnOfGaps */ .Lv)(pooled, context);
    const { verdict, readings, text, block, failure, row } = (0,_run_results_js__WEBPACK_IMPORTED_MODULE_11__/* .decide */ .LD)(pooled, options, context, scope.authors);
    return {
        text,
        json: { verdict, readings },
        outputs: { ...(0,_run_results_js__WEBPACK_IMPORTED_MODULE_11__/* .rateOutputs */ .P8)(row), complete: String(pooled.summary.complete), verdict },
        jobSummary: (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_16__/* .markdown */ .wD)([block]),
        failure,
    };
}
function unscanned(verdict, reason) {
    const headline = `${verdict}: ${reason}`;
    return {
        text: headline,
        json: { verdict, readings: [] },
        outputs: { ...(0,_run_results_js__WEBPACK_IMPORTED_MODULE_11__/* .rateOutputs */ .P8)(undefined), verdict },
        jobSummary: (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_16__/* .markdown */ .wD)([(0,_render_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .rulingBlock */ .jn)({ headline, details: [] }, verdict !== "pass")]),
        failure: verdict === "pass" ? undefined : { exitCode: _interface_command_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.couldNotRun, message: headline },
    };
}
async function scopeOf(options, context) {
    const event = context.env.GITHUB_EVENT_NAME ?? "";
    if (event === "merge_group")
        return { passes: "a merge queue's pull requests were judged before they joined it." };
    const number = event.startsWith("pull_request") && !options.git ? (0,_run_workflow_run_js__WEBPACK_IMPORTED_MODULE_13__/* .eventSubject */ .r5)(context.env).pullRequest : undefined;
    if (number === undefined)
        return {};
    // Read afresh, since the event has no commits, and on a re-run has the labels of the first run.
    const site = await _run_site_js__WEBPACK_IMPORTED_MODULE_12__/* .Site */ ._z.open(options, context);
    const repository = await site.repository(site.home ?? site.only);
    const config = await (0,_run_book_reader_js__WEBPACK_IMPORTED_MODULE_9__/* .configFor */ .m)(site, repository);
    const [pull] = (await new _collect_github_pull_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .PullReader */ .z(site.client, repository.name, false).byNumber([number])).pulls;
    if (!pull)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_15__/* .Interrupted */ .j$(`GitHub could not deliver #${number}`);
    if ((0,_classify_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOutcomeLabel */ .f)(pull.labels, "allow"))
        return { passes: `#${number} is labelled outcome:allow.` };
    if (options.scope === "all")
        return {};
    const rules = (0,_scan_github_scan_js__WEBPACK_IMPORTED_MODULE_14__/* .rulesOf */ .f)(repository, config);
    const claim = (0,_classify_revert_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .claimOfPull */ .DT)(pull, rules);
    if (claim && (0,_classify_revert_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlainRevert */ .Fo)(claim))
        return { passes: `#${number} is a revert.` };
    const ledger = (0,_ledger_create_js__WEBPACK_IMPORTED_MODULE_17__/* .emptyLedger */ .H)({
        repository: repository.name,
        private: repository.private,
        source: "github",
        scannedOn: "",
    });
    const policy = new _measure_deliveries_js__WEBPACK_IMPORTED_MODULE_5__/* .Policy */ .PE({ ledger, config }, options["revert-evidence"]);
    const { makers, leftOut } = policy.ofRow((0,_classify_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyPull */ .S)(pull, rules));
    if (leftOut && leftOut !== "other-bases")
        return { passes: `#${number} is left out of the figures (${leftOut}).` };
    const authors = (0,_collections_js__WEBPACK_IMPORTED_MODULE_18__/* .unique */ .Am)(makers.filter(({ role }) => role === "author").map(({ agent }) => agent));
    if (authors.length === 0)
        return { passes: `#${number} is a person's change.` };
    const isJudged = options.agents?.some((agent) => authors.includes(policy.agentName(agent))) ?? true;
    return isJudged ? { authors } : { passes: `#${number} is by none of the agents to judge.` };
}


/***/ }),

/***/ 7480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ workflowDefaults),
/* harmony export */   RZ: () => (/* binding */ isInWorkflow),
/* harmony export */   r5: () => (/* binding */ eventSubject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7541);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2122);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(351);




/** What the runner says about the workflow that a command is part of. */
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).nullish(),
    issue: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional() }).nullish(),
});
function isInWorkflow(env) {
    return env.GITHUB_ACTIONS === "true";
}
/** The pull request or issue that the event is about. */
function eventSubject({ GITHUB_EVENT_PATH: path }) {
    if (!path || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return {};
    const { pull_request: pull, issue } = eventSchema.safeParse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8") || "{}")).data ?? {};
    if (pull)
        return { pullRequest: pull.number };
    return issue?.pull_request ? { pullRequest: issue.number } : { issue: issue?.number };
}
/** `workflow`, `key` and `run` where the options give none. */
function workflowDefaults(options, env) {
    if (!isInWorkflow(env))
        return { workflow: options.workflow, key: options.key };
    const file = /\/([^/@]+)\.ya?ml@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
    const workflow = options.workflow ?? file?.toLowerCase().slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nameLength);
    const key = options.key ??
        ((0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([workflow, env.GITHUB_JOB]).join("/").toLowerCase().slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nameLength) || undefined);
    const step = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        env.GITHUB_RUN_ID,
        env.GITHUB_RUN_ATTEMPT,
        env.GITHUB_JOB,
        options["matrix-leg"],
        env.GITHUB_ACTION,
    ]);
    return { workflow, key, run: step.join("-").slice(0, 2 * _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nameLength) || undefined };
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
