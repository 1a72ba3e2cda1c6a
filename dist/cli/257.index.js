export const id = 257;
export const ids = [257];
export const modules = {

/***/ 6598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2122);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3916);
/* harmony import */ var _measure_figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2401);
/* harmony import */ var _measure_track_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1541);
/* harmony import */ var _model_name_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2748);
/* harmony import */ var _publish_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5603);
/* harmony import */ var _render_feedback_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8817);
/* harmony import */ var _render_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(893);
/* harmony import */ var _run_book_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3230);
/* harmony import */ var _run_ledger_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5702);
/* harmony import */ var _run_site_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4071);
/* harmony import */ var _run_workflow_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7480);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9834);













async function run(options, context) {
    const { key = options.workflow } = (0,_run_workflow_run_js__WEBPACK_IMPORTED_MODULE_7__/* .workflowDefaults */ .Cx)(options, context.env);
    if (!key && !options.choose)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo("guidance needs key, the track record to read, or choose, the candidates to rank.");
    const book = await storedBook(options, context);
    const history = book ? (0,_measure_track_record_js__WEBPACK_IMPORTED_MODULE_1__/* .agentHistory */ .G3)(book, options["revert-evidence"], (0,_time_js__WEBPACK_IMPORTED_MODULE_9__/* .windowEnding */ .IS)(context.now, 0).today) : [];
    const shares = (0,_measure_track_record_js__WEBPACK_IMPORTED_MODULE_1__/* .sharesWhere */ .iM)(history, (engagement) => (0,_measure_track_record_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(engagement) === key);
    const record = (0,_measure_track_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recentRecord */ .To)(key ?? "", shares);
    const notes = options.notes > 0 ? (0,_render_feedback_js__WEBPACK_IMPORTED_MODULE_3__/* .notesOf */ .h)(shares).slice(-options.notes) : [];
    const guidance = [(0,_render_feedback_js__WEBPACK_IMPORTED_MODULE_3__/* .guidanceLine */ .T)(record), ...notes.map(({ text }) => text)].filter(Boolean).join("\n");
    const rotting = (0,_measure_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .isRotting */ .gq)(record);
    const names = options.choose?.map((given) => ({
        given,
        spellings: (0,_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .present */ .Eb)([given.toLowerCase(), (0,_model_name_js__WEBPACK_IMPORTED_MODULE_11__/* .modelName */ .f)(given)]),
    }));
    const candidates = names && (0,_measure_track_record_js__WEBPACK_IMPORTED_MODULE_1__/* .rank */ .Tm)(names, history, options.turn ?? (Number(context.env.GITHUB_RUN_NUMBER) || undefined));
    const ranking = candidates?.map(({ name }) => name);
    return {
        text: [guidance, ...(ranking ?? []).map(_render_text_js__WEBPACK_IMPORTED_MODULE_12__/* .oneLine */ .TN)].filter(Boolean).join("\n") || "\n",
        json: { guidance, rotting, ranking, best: ranking?.[0], candidates },
        outputs: { guidance, rotting: String(rotting), ranking: ranking && JSON.stringify(ranking), best: ranking?.[0] },
    };
}
/** Last night's ledger as it stands. Guidance comes before every run of an agent, and must not wait for a scan. */
async function storedBook(options, context) {
    try {
        const site = await _run_site_js__WEBPACK_IMPORTED_MODULE_6__/* .Site */ ._z.open(options, context);
        const repository = await site.repository(site.only);
        const store = options.from?.[0] ? new _publish_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .FolderStore */ .c(options.from[0]) : await site.store();
        const ledger = store && (await (await _run_ledger_files_js__WEBPACK_IMPORTED_MODULE_5__/* .Shelf */ .$o.open(store)).find(repository, "")).stored?.ledger;
        if (ledger && ledger.scan.knownSince === undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .Interrupted */ .j$("the ledger's scan has not finished yet");
        return ledger && { ledger, config: await (0,_run_book_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .configFor */ .m)(site, repository) };
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .Interrupted */ .j$))
            throw error;
        context.warn(`There is no guidance this time, because ${error.message}.`);
        return undefined;
    }
}


/***/ }),

/***/ 5603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ FolderStore)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3916);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1146);




class FolderStore {
    folder;
    constructor(folder) {
        this.folder = folder;
    }
    describe(path) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, path);
    }
    async read(paths) {
        const entryAt = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isDirectory() ? { names: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(file) } : { text: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8") };
        return new Map(paths.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.describe(path))).map((path) => [path, entryAt(this.describe(path))]));
    }
    async write(changes) {
        const existing = await this.read([...changes.keys()]);
        const due = [...changes].filter(([path, text]) => {
            const entry = existing.get(path);
            if (entry && !(0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .isOurs */ .MU)(path, entry) && text !== null)
                throw (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .notOurs */ .TR)(this.describe(path), "out");
            return text === null ? entry && (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .isOurs */ .MU)(path, entry) : text !== (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(entry);
        });
        // Archives go before the ledger that names them, so that a run killed in between leaves one that opens.
        const rank = ([path, text]) => text === null ? 2 : Number(!(0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .isLedgerPath */ .hV)(path) || path.endsWith("ledger.json"));
        try {
            for (const [path, text] of due.sort((a, b) => rank(a) - rank(b))) {
                if (text === null)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.describe(path));
                else
                    replaceFile(this.describe(path), text);
            }
        }
        catch (error) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Could not write to ${this.folder}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}. Set out to a folder that you may write to.`);
        }
        return due.length > 0;
    }
}
function replaceFile(file, text) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.partial`, text);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.partial`, file);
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
