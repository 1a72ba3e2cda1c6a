export const id = 267;
export const ids = [267];
export const modules = {

/***/ 4267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(3382);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2122);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3916);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(9623);
/* harmony import */ var _ledger_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7486);
/* harmony import */ var _ledger_parked_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7348);
/* harmony import */ var _publish_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5603);
/* harmony import */ var _publish_store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1146);
/* harmony import */ var _render_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6822);
/* harmony import */ var _run_changes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9692);
/* harmony import */ var _run_ledger_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5702);
/* harmony import */ var _run_publish_report_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1144);
/* harmony import */ var _run_site_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4071);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9834);
















async function run(options, context) {
    if (!options.from)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo("combine needs from: the folders that the jobs wrote with out.");
    const gathered = {
        books: [],
        unread: [],
        window: (0,_time_js__WEBPACK_IMPORTED_MODULE_12__/* .windowEnding */ .IS)(context.now, options["window-days"]),
        evidence: options["revert-evidence"],
        isRollUp: true,
    };
    for (const folder of options.from)
        await readParts(folder, gathered);
    if (gathered.books.length + gathered.unread.length === 0) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo(`from: there is no ${_ledger_format_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGER_FILE */ .th} under ${options.from.join(", ")}. Download the jobs' artifacts there first.`);
    }
    // A repository that two jobs scanned counts once, by its later ledger.
    const latest = new Map(gathered.books
        .toSorted((0,_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .ascending */ .V_)(({ ledger }) => ledger.scannedOn))
        .map((book) => [book.ledger.repository.toLowerCase(), book]));
    gathered.books = [...latest].sort((0,_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .ascending */ .V_)(([name]) => name)).map(([, book]) => book);
    const out = (0,_run_publish_report_js__WEBPACK_IMPORTED_MODULE_9__/* .outFolder */ .N)(options, context);
    const needsGitHub = out === undefined || options.repositories?.some((name) => name.endsWith("/*"));
    const site = needsGitHub ? await _run_site_js__WEBPACK_IMPORTED_MODULE_10__/* .Site */ ._z.open(options, context) : undefined;
    // A job that died uploaded nothing, so only the list of what was expected can show that it is missing.
    const expected = (options.repositories && (await site?.names())) ?? options.repositories ?? [];
    const missing = [
        ...gathered.unread,
        ...expected.map((name) => ({ name, error: "no job delivered its ledger." })),
    ];
    gathered.unread = missing.filter(({ name }, index) => !latest.has(name.toLowerCase()) && missing.findIndex((other) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_14__/* .sameRepository */ .RB)(other.name, name)) === index);
    if (out !== undefined || !site)
        return (0,_run_publish_report_js__WEBPACK_IMPORTED_MODULE_9__/* .publishReport */ .S)(gathered, new _publish_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .FolderStore */ .c(out ?? ""), options, context);
    await prepareCommit(site, gathered);
    return (0,_run_publish_report_js__WEBPACK_IMPORTED_MODULE_9__/* .publishReport */ .S)(gathered, await site.store(), options, context);
}
async function readParts(folder, gathered) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo(`from: there is no folder ${folder}. Download the jobs' artifacts there first.`);
    const store = new _publish_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .FolderStore */ .c(folder);
    const text = async (path) => (0,_publish_store_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)((await store.read([path])).get(path));
    for (const path of (0,tinyglobby__WEBPACK_IMPORTED_MODULE_15__/* .globSync */ .AZ)(`**/${_render_files_js__WEBPACK_IMPORTED_MODULE_6__/* .SUMMARY_FILE */ .u7}`, { cwd: folder }).sort()) {
        for (const { name, error } of (0,_run_ledger_files_js__WEBPACK_IMPORTED_MODULE_8__/* .listedIn */ .tl)(await text(path)))
            if (error)
                gathered.unread.push({ name, error });
    }
    for (const path of (0,tinyglobby__WEBPACK_IMPORTED_MODULE_15__/* .globSync */ .AZ)(`**/${_ledger_format_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGER_FILE */ .th}`, { cwd: folder }).sort()) {
        const place = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path);
        const { ledger } = await (0,_run_ledger_files_js__WEBPACK_IMPORTED_MODULE_8__/* .readLedger */ .SC)(store, place, (await text(path)) ?? "");
        const policyPath = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(place, _run_changes_js__WEBPACK_IMPORTED_MODULE_7__/* .POLICY_FILE */ .CX);
        const { config, shared } = (0,_run_changes_js__WEBPACK_IMPORTED_MODULE_7__/* .parsePolicy */ .ON)(await text(policyPath), store.describe(policyPath));
        gathered.shared ??= shared;
        gathered.books.push({ ledger, config, parkedPaths: [] });
    }
}
/** Keeps private data out of a public repository, and finds the parked files that the jobs took in. */
async function prepareCommit(site, gathered) {
    const store = await site.store();
    if (!store)
        return;
    const isPublishable = ({ ledger }) => store.repository.private || !ledger.private;
    if (!gathered.books.every(isPublishable))
        gathered.unread.push({ name: "a private repository", error: _run_site_js__WEBPACK_IMPORTED_MODULE_10__/* .PRIVATE_IN_PUBLIC */ .Cl });
    gathered.books = gathered.books.filter(isPublishable);
    const parked = [...(await (await _run_ledger_files_js__WEBPACK_IMPORTED_MODULE_8__/* .Shelf */ .$o.open(store)).parked())];
    for (const book of gathered.books) {
        const { ledger } = book;
        book.parkedPaths = parked.filter(([, file]) => file && (0,_ledger_parked_js__WEBPACK_IMPORTED_MODULE_3__/* .isAlreadyParked */ .MG)(ledger.parked, file)).map(([path]) => path);
    }
}


/***/ }),

/***/ 3221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   x3: () => (/* binding */ LIMIT_NAMES),
/* harmony export */   yR: () => (/* binding */ hasLimit)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2122);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2401);
/* harmony import */ var _statistics_significance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(401);



const LIMIT_NAMES = ["max-revert-percent", "min-accept-percent", "max-cost-per-merged"];
/** A figure exactly at its limit is within it, whatever rounding does to either. */
const ROUNDING = 1e-9;
function hasLimit(limits) {
    return LIMIT_NAMES.some((name) => limits[name] !== undefined);
}
/** Judges `agents`, or every agent in the summary. */
function judge(summary, limits, agents = summary.agents.map(({ name }) => name)) {
    if (!summary.complete)
        return { verdict: "incomplete", readings: [] };
    const readings = agents.flatMap((agent) => readingsOf(agent, summary.agents.find(({ name }) => name === agent), limits));
    if (readings.some(({ state }) => state === "broken"))
        return { verdict: "fail", readings };
    const isTooEarly = readings.length > 0 && readings.every(({ state }) => state === "too-few");
    return { verdict: isTooEarly ? "not-enough-data" : "pass", readings };
}
function readingsOf(agent, row, limits) {
    const isSure = (events, trials, chance) => limits.confidence === undefined || (0,_statistics_significance_js__WEBPACK_IMPORTED_MODULE_1__/* .binomialTail */ .Cv)(events, trials, chance) <= 1 - limits.confidence / 100;
    const reading = (limit, allowed, value, sample, isProven) => {
        const base = { agent, limit, allowed, value, sample };
        if (value === null || sample < limits["min-merged"])
            return { ...base, state: "too-few" };
        const excess = limit === "min-accept-percent" ? allowed - value : value - allowed;
        return { ...base, state: excess <= ROUNDING ? "within" : isProven() ? "broken" : "unproven" };
    };
    const { "max-revert-percent": revert, "min-accept-percent": accept, "max-cost-per-merged": cost } = limits;
    const { merged = 0, mergedOnly = 0, reverted = 0, mergedWithCost = 0, revertRate = null, acceptRate = null, costPerMerged = null, } = row ?? {};
    const unmerged = row ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .decidedIn */ .mi)(row) - merged : 0;
    const offered = merged - mergedOnly + unmerged;
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        revert !== undefined &&
            reading("max-revert-percent", revert / 100, revertRate, merged, () => isSure(reverted, merged, revert / 100)),
        accept !== undefined &&
            reading("min-accept-percent", accept / 100, acceptRate, offered, () => isSure(unmerged, offered, 1 - accept / 100)),
        cost !== undefined && reading("max-cost-per-merged", cost, costPerMerged, mergedWithCost, () => true),
    ]);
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

/***/ 1165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H8: () => (/* binding */ rulingText),
/* harmony export */   Wk: () => (/* binding */ ruling),
/* harmony export */   jn: () => (/* binding */ rulingBlock)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2122);
/* harmony import */ var _measure_deliveries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1538);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(725);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4869);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2495);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(893);






const MOST_LINES = 20;
const FIGURES = {
    "max-revert-percent": { name: "revert rate", unit: "merge" },
    "min-accept-percent": { name: "accept rate", unit: "decided pull request" },
    "max-cost-per-merged": { name: "cost per merge", unit: "costed merge" },
};
function describe({ agent, limit, allowed, value, sample, state }, limits) {
    const isCost = limit === "max-cost-per-merged";
    const { name, unit } = FIGURES[limit];
    const who = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(agent, 60);
    if (state === "too-few")
        return `${who}: ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(sample, unit)}, and min-merged is ${limits["min-merged"]}, so its ${name} is not judged.`;
    // The usual rounding could show a figure as equal to the limit that it breaks.
    const figure = isCost ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .dollars */ .E9)(value) : state === "within" ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(value) : `${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .rounded */ .Wf)((value ?? 0) * 100, 2)}%`;
    const bound = `${limit} of ${isCost ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .dollars */ .E9)(allowed) : `${limits[limit]}%`}`;
    const place = {
        within: `within ${bound}`,
        broken: `past ${bound}`,
        unproven: `past ${bound}, but not with ${limits.confidence}% confidence`,
    }[state];
    return `${who}: ${name} ${figure} over ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(sample, unit)}, ${place}.`;
}
function revertsBehind({ deliveries }, agents) {
    const reverted = deliveries
        .filter((delivery) => (0,_measure_deliveries_js__WEBPACK_IMPORTED_MODULE_0__/* .isAgentWork */ .TM)(delivery) && delivery.makers.some(({ agent }) => agents.includes(agent)))
        .reverse();
    const lines = reverted.flatMap(({ ledger, row, reverts }) => reverts.slice(0, 1).map((revert) => {
        const target = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .referenceTo */ .P)(ledger, { pullRequest: row?.number });
        return `${target.label} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(row?.title ?? "", 70)} was reverted by ${(0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .spelledOut */ .S)((0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .referenceTo */ .P)(ledger, revert))} (${revert.evidence}).`;
    }));
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        ...lines.slice(0, MOST_LINES),
        lines.length > MOST_LINES && `And ${lines.length - MOST_LINES} more reverts.`,
    ]);
}
function ruling({ verdict, readings }, measured, limits) {
    if (verdict === "incomplete") {
        return {
            headline: "incomplete: the scan does not cover the window, so nothing was judged.",
            details: measured.summary.incompleteBecause.slice(0, MOST_LINES),
        };
    }
    const broken = readings.filter(({ state }) => state === "broken");
    const details = (verdict === "fail" ? broken : readings)
        .slice(0, MOST_LINES)
        .map((reading) => describe(reading, limits));
    if (verdict === "not-enough-data")
        return { headline: "not-enough-data: no agent has enough pull requests to be judged yet.", details };
    if (verdict === "pass")
        return {
            headline: readings.length > 0 ? "pass: no limit is broken." : "pass: there is no agent to judge.",
            details,
        };
    const reverters = broken.filter(({ limit }) => limit === "max-revert-percent").map(({ agent }) => agent);
    const override = "To let one pull request through, label it outcome:allow. To strike a wrong revert or cost, add a correction to the configuration.";
    return {
        headline: "fail: a limit is broken.",
        details: [...details, ...revertsBehind(measured, reverters), override],
    };
}
function rulingText({ headline, details }) {
    return [headline, ...details.map((detail) => `  ${detail}`)].join("\n");
}
function rulingBlock({ headline, details }, fails) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .alert */ .xE)(fails ? "CAUTION" : "NOTE", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraph */ .FY)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .strong */ .ko)(headline)), ...(details.length > 0 ? [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(details)] : []));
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

/***/ 9507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Lv: () => (/* binding */ warnOfGaps),
/* harmony export */   P8: () => (/* binding */ rateOutputs),
/* harmony export */   S9: () => (/* binding */ failIfIncomplete),
/* harmony export */   ku: () => (/* binding */ plainNumber)
/* harmony export */ });
/* harmony import */ var _interface_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1850);
/* harmony import */ var _measure_deliveries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1538);
/* harmony import */ var _measure_figures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2401);
/* harmony import */ var _measure_track_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1541);
/* harmony import */ var _measure_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3221);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(725);
/* harmony import */ var _render_coverage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6052);
/* harmony import */ var _render_verdict_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1165);








/** What `report`, `combine` and `check` all tell the caller about a measurement. */
const MOST_WARNINGS = 8;
/** A workflow would compare an empty output as 0, so what is not known says so. */
function plainNumber(value, decimals) {
    return value === null || value === undefined ? "unknown" : String((0,_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .rounded */ .Wf)(value, decimals));
}
function rateOutputs(row) {
    const inPercent = (rate = null) => plainNumber(rate === null ? null : rate * 100, 4);
    return {
        "accept-percent": inPercent(row?.acceptRate),
        "revert-percent": inPercent(row?.revertRate),
        "cost-per-merged": plainNumber(row?.costPerMerged, 6),
    };
}
function warnOfGaps(measured, context) {
    const { incompleteBecause, corrections, complete, source } = measured.summary;
    const missing = complete && source === "github" ? corrections.filter(({ applied }) => !applied) : [];
    const warnings = [
        ...incompleteBecause.map((reason) => `Incomplete. ${reason}`),
        ...(0,_render_coverage_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownFigures */ .Me)(measured),
        ...missing.map(({ repository, pullRequest }) => `A correction names #${pullRequest}, but ${repository} has no such pull request. Correct its number.`),
    ];
    for (const warning of warnings.slice(0, MOST_WARNINGS))
        context.warn(warning);
    if (warnings.length > MOST_WARNINGS)
        context.warn(`And ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(warnings.length - MOST_WARNINGS, "more warning")}, in the report.`);
}
/** A bare list has no place to say that it is partial, so the exit code does. */
function failIfIncomplete({ summary }) {
    return summary.complete
        ? undefined
        : { exitCode: _interface_command_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .d.couldNotRun, message: "The scan is incomplete, so this list is too." };
}
/** Judges `authors`, or everyone, less any agent that the option `agents` does not name. */
function decide(measured, options, context, authors) {
    const [book] = measured.books;
    const policy = book && new _measure_deliveries_js__WEBPACK_IMPORTED_MODULE_1__/* .Policy */ .PE(book, options["revert-evidence"]);
    const named = options.agents?.map((agent) => policy?.agentName(agent) ?? agent);
    const agents = authors ? authors.filter((agent) => named?.includes(agent) ?? true) : named;
    const judged = (0,_measure_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .judge */ .S4)(measured.summary, options, agents);
    const said = (0,_render_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .ruling */ .Wk)(judged, measured, options);
    const exitCode = {
        fail: _interface_command_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .d.limitBroken,
        incomplete: _interface_command_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .d.couldNotRun,
        pass: undefined,
        "not-enough-data": undefined,
    }[judged.verdict];
    const text = (0,_render_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .rulingText */ .H8)(said);
    if (judged.verdict === "not-enough-data" && context.surface === "action")
        context.notice(text);
    const { complete, total, source } = measured.summary;
    const theirs = agents && (0,_measure_track_record_js__WEBPACK_IMPORTED_MODULE_3__/* .sharesWhere */ .iM)(measured.deliveries.filter(_measure_deliveries_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentWork */ .TM), ({ agent }) => agents.includes(agent));
    const row = theirs ? (0,_measure_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .figuresOf */ .h5)("judged", theirs, { fromClone: source === "clone" }) : total;
    return {
        ...judged,
        text: exitCode ? "" : text,
        block: (0,_render_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .rulingBlock */ .jn)(said, exitCode !== undefined),
        failure: exitCode && { exitCode, message: text },
        row: complete ? row : undefined,
    };
}


/***/ })

};
