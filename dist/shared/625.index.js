export const id = 625;
export const ids = [625];
export const modules = {

/***/ 1429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M1: () => (/* binding */ readSessions),
/* harmony export */   Ms: () => (/* binding */ whyUnread),
/* harmony export */   Pk: () => (/* binding */ findSessions),
/* harmony export */   dN: () => (/* binding */ LOCAL_AGENTS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3382);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4225);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17);
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(342);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3521);
/* harmony import */ var _read_many_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3572);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7991);










const titlesOf = (formats) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(formats.map(({ title }) => title)).join(", ");
const FORMATS_READ = `The formats read are those of ${titlesOf(_formats_index_js__WEBPACK_IMPORTED_MODULE_5__/* .FORMATS */ .h)}, as JSON or JSON Lines in UTF-8.`;
const LOCAL_AGENTS = titlesOf(_formats_index_js__WEBPACK_IMPORTED_MODULE_5__/* .FORMATS */ .h.filter(({ homes }) => homes));
function logsUnder(folder, pattern = "**/*.{jsonl,json,ndjson,jsonl.zst}") {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        return [];
    const ignore = ["**/node_modules/**", "**/.git/**"];
    const files = new Set((0,tinyglobby__WEBPACK_IMPORTED_MODULE_9__/* .globSync */ .AZ)(pattern, { cwd: folder, absolute: true, dot: true, ignore }).sort());
    // While a log is being compressed there are two of it, and only the plain one is whole.
    return [...files].filter((file) => !file.endsWith(".zst") || !files.has(file.slice(0, -".zst".length)));
}
/** Claude Code keeps a session's subagents in a folder of the session's name. */
function subagentFolder(file) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(file.replace(/\.jsonl$/, ""), "subagents");
}
function filesMatching(given) {
    // A workflow's input is not expanded by a shell.
    const path = given.replace(/^~(?=$|[\\/])/, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)());
    const pattern = path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_2__.sep, "/");
    const matches = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)
        ? [path]
        : (0,tinyglobby__WEBPACK_IMPORTED_MODULE_9__/* .isDynamicPattern */ .ey)(pattern)
            ? (0,tinyglobby__WEBPACK_IMPORTED_MODULE_9__/* .globSync */ .AZ)(pattern, { absolute: true, dot: true, onlyFiles: false, expandDirectories: false })
            : [];
    return matches
        .sort()
        .flatMap((match) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(match).isDirectory() ? logsUnder(match) : [match, ...logsUnder(subagentFolder(match))]);
}
function realPath(path) {
    return path.startsWith("/dev/") || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? path : node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
}
/** Reads each file once, however often and by whatever path it is named. */
async function readOnce(files, keepsWork) {
    const real = new Map(files.map((file) => [file, realPath(file)]));
    const byRealPath = new Map([...real].map(([file, path]) => [path, file]));
    const readings = await (0,_read_many_js__WEBPACK_IMPORTED_MODULE_7__/* .readLogs */ .o)([...byRealPath.values()], keepsWork);
    return new Map([...real].map(([file, path]) => [file, readings.get(byRealPath.get(path) ?? file)]));
}
function whyUnread({ path, problem }) {
    return `${path} ${problem}.`;
}
function logsIn(readings) {
    const found = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([...readings.values()]));
    const sessions = (0,_sessions_js__WEBPACK_IMPORTED_MODULE_8__/* .joinSessions */ .mY)(found.filter((one) => "agent" in one));
    const unreadable = [];
    for (const one of found) {
        if ("agent" in one)
            continue;
        const holds = (file) => realPath(one.path).startsWith(realPath(subagentFolder(file)) + node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
        const owner = one.path.includes("subagents") ? sessions.find(({ paths }) => paths.some(holds)) : undefined;
        if (owner)
            owner.gaps.push(whyUnread(one));
        else
            unreadable.push(one);
    }
    return { sessions, unreadable };
}
/** The sessions in files, folders and globs. Each must hold at least one log; other files in a folder are passed over. */
async function readSessions(logs, { keepsWork = false } = {}) {
    const named = logs.map((given) => ({ given, files: filesMatching(given) }));
    const readings = await readOnce(named.flatMap(({ files }) => files), keepsWork);
    const found = logsIn(readings);
    for (const { given, files } of named) {
        const [first] = files;
        if (!first)
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`log: there is no log at ${given}. Check the path, and that the agent ran. ${FORMATS_READ}`);
        if (files.some((file) => readings.get(file)))
            continue;
        const what = files.length > 1
            ? `none of the ${files.length} files at ${given} is a recognised log`
            : `${first} is ${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(first).size < 3 ? "empty" : "not a recognised log"}`;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`log: ${what}. ${FORMATS_READ}`);
    }
    const [unreadable] = found.unreadable;
    if (unreadable && found.sessions.length === 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`log: ${whyUnread(unreadable)} ${FORMATS_READ}`);
    return found;
}
/**
 * The parent session's log, which decides whether a subagent's log is wanted, since a subagent may run in any folder.
 */
function mainLogOf(file) {
    const main = file.replace(/[\\/]subagents[\\/].*$/, ".jsonl");
    return main !== file && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(main) ? main : file;
}
/** The sessions where agents keep them on this machine. */
async function readLocalSessions(env, { keepsWork = false, began }) {
    const homes = _formats_index_js__WEBPACK_IMPORTED_MODULE_5__/* .FORMATS */ .h.flatMap((format) => format.homes?.(env, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()) ?? []);
    const files = homes.flatMap(({ folder, pattern }) => logsUnder(folder, pattern));
    const wanted = began && [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(files, mainLogOf)].flatMap(([main, own]) => (began((0,_read_js__WEBPACK_IMPORTED_MODULE_6__/* .peekAt */ .p)(main)) ? own : []));
    return logsIn(await readOnce(wanted ?? files, keepsWork));
}
/** The sessions in `logs` or, where none is given, this machine's. */
function findSessions(logs, env, wanted = {}) {
    return logs ? readSessions(logs, wanted) : readLocalSessions(env, wanted);
}


/***/ }),

/***/ 7991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OZ: () => (/* binding */ hasEdited),
/* harmony export */   cD: () => (/* binding */ isWork),
/* harmony export */   ek: () => (/* binding */ placesOf),
/* harmony export */   mY: () => (/* binding */ joinSessions)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4225);
/* harmony import */ var _util_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6178);
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2893);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7639);




/** Joins files into sessions, counting each request and turn once, for the earliest session that has it. */
function joinSessions(transcripts) {
    const byId = new Map(transcripts.toSorted(summariesFirst).map((transcript) => [transcript.id, transcript]));
    const lineOf = (transcript) => {
        const line = new Set([transcript]);
        for (const member of line)
            if (member.parent)
                line.add(byId.get(member.parent) ?? member);
        return [...line];
    };
    const rootOf = (transcript) => lineOf(transcript).at(-1) ?? transcript;
    // Sort originals before their forks. A fork has the same start time as its original, and a later end time.
    const inOrder = transcripts
        .toSorted((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ascending */ .V_)(({ endedAt = 0 }) => endedAt))
        .sort((a, b) => Number(Boolean(a.parent)) - Number(Boolean(b.parent)) || (a.startedAt ?? 0) - (b.startedAt ?? 0));
    const families = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(inOrder, (transcript) => {
        const root = rootOf(transcript);
        return `${root.agent} ${root.id ?? root.path}`;
    });
    const added = (0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .increments */ .H2)(transcripts.map(({ totals }) => totals));
    const requests = new Map();
    const seen = new Set();
    /** Claims a turn, call or commit for the current session. False if it was claimed before. */
    const claim = (id) => {
        if (id === undefined)
            return true;
        if (seen.has(id))
            return false;
        seen.add(id);
        return true;
    };
    return [...families.values()].map((family) => {
        const root = rootOf(family[0]);
        const hasOwnLog = family.some(({ isSummary, isSubagent }) => !isSummary && !isSubagent);
        const counted = family.filter(({ isSummary }) => !(isSummary && hasOwnLog));
        const own = new Map();
        let hasCopies = false;
        for (const usage of counted.flatMap((member) => withoutReplay(lineOf(member)))) {
            if (!requests.has(usage.id))
                own.set(usage.id, usage);
            hasCopies ||= !own.has(usage.id);
            (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .keepFinal */ .QH)(requests, usage);
        }
        // A fork's running total includes its original's spend, so a session with copied requests is priced from its rows.
        const sum = hasCopies
            ? undefined
            : (0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOfTotals */ ._r)(counted.flatMap(({ totals }) => totals.map((one) => added.get(one) ?? one)));
        const total = sum && { ...sum, later: uncovered(counted, own) };
        const main = family.filter(({ state, isSubagent }) => (state.messages > 0 || state.ending) && !isSubagent);
        // A headless stream and a transcript of the same run hold the same turns under other ids.
        const logged = main.filter(({ isHeadless }) => !isHeadless);
        return {
            agent: root.agent,
            id: root.id && (/^[\w.:-]{1,100}$/.test(root.id) ? root.id : (0,_util_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(root.id)),
            paths: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([...main, ...family].map(({ path }) => path)),
            endedAt: Math.max(...family.map(({ endedAt = 0 }) => endedAt)) || undefined,
            startedAt: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(family.map(({ startedAt }) => startedAt)).sort((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ascending */ .V_)((at) => at))[0],
            place: (logged.at(-1) ?? root).place,
            usage: [...own.values()],
            total,
            turns: (logged.length > 0 ? logged : main).flatMap(({ turns }) => turns).filter(({ id }) => claim(id)),
            state: (main.findLast(({ isHeadless, state }) => isHeadless && state.ending) ?? main.at(-1) ?? root).state,
            hasEdited: hasEdited(family),
            work: workIn(counted, claim),
            links: family.flatMap(({ links }) => links),
            gaps: [...gapsIn(counted, total, claim), ...(root.hasLostItsStart ? [withoutStart(root)] : [])],
            caveats: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([...counted.flatMap(({ caveats }) => caveats), ...(root.mayReplay ? [withoutParent(root)] : [])]),
        };
    });
}
/** A session that was opened and closed without a response is no work. */
function isWork({ usage, total, state, gaps }) {
    return usage.length > 0 || total !== undefined || state.messages > 1 || gaps.length > 0;
}
/** The place where the session ended, and every place where it made a request. */
function placesOf({ place, usage }) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)([place, ...usage.map((request) => request.place)]));
}
/** Absent where none of the logs shows a conversation. */
function hasEdited(logs) {
    const shown = logs.filter((log) => log.hasEdited !== undefined);
    return shown.length > 0 ? shown.some((log) => log.hasEdited) : undefined;
}
/** The edits and commits of a session's logs, except those copied from an earlier session. */
function workIn(family, claim) {
    const all = family.flatMap(({ work, parent }) => {
        const isOwn = (call, at, what) => {
            const [isNewCall, isNewRow] = [claim(`${call} ${what}`), claim(`${call} ${what} ${at}`)];
            // A fork that names its parent replays the parent's calls under new times.
            return parent && !call.startsWith("#") ? isNewCall : isNewRow;
        };
        if (!work)
            return [];
        const edits = work.edits.filter(({ call, at, path, lines }) => isOwn(call, at, `${path} ${lines[0]}`));
        return { ...work, edits, commits: work.commits.filter(({ commit }) => claim(`commit ${commit}`)) };
    });
    if (all.length === 0)
        return undefined;
    return {
        edits: all.flatMap(({ edits }) => edits),
        commits: all.flatMap(({ commits }) => commits),
        writesInShell: all.some(({ writesInShell }) => writesInShell),
        delivers: all.some(({ delivers }) => delivers),
    };
}
function summariesFirst(a, b) {
    return Number(Boolean(b.isSummary)) - Number(Boolean(a.isSummary));
}
function withoutParent({ path }) {
    return `${path} was forked from a session whose log was not given, so its cost may include the parent's. Give both logs.`;
}
function withoutStart({ path }) {
    return `${path} does not show where its parent's requests end, and that log was not given. Give both logs.`;
}
/** A log's requests without those replayed from its parent, going by the parent's log or else by its own header. */
function withoutReplay([member, ...ancestors]) {
    const mayBeCopy = ({ echo }) => Boolean(echo && (member.mayReplay || echo.isInherited));
    if (!member.usage.some(mayBeCopy))
        return member.usage;
    if (!ancestors.some(({ isSummary }) => !isSummary))
        return member.usage.filter(({ echo }) => !echo?.isInherited);
    const turns = new Map(ancestors.flatMap(({ usage }) => usage.map(({ echo }) => [echo?.counts, echo?.turn])));
    const isReplay = ({ counts, turn }) => turns.has(counts) && (turn === undefined || turn === turns.get(counts));
    return member.usage.filter((usage) => !(usage.echo && mayBeCopy(usage) && isReplay(usage.echo)));
}
/**
 * The requests that no total covers: those after a file's last total, those of subagents started since, and those of a
 * run that wrote no total.
 */
function uncovered(family, own) {
    const covered = new Set(family.flatMap(({ usage, covered }) => usage.slice(0, covered).map(({ id }) => id)));
    const isRun = ({ totals, isHeadless }) => totals.length > 0 || isHeadless === true;
    const direct = family.filter(isRun).flatMap(({ usage }) => usage.filter(({ id }) => !covered.has(id)));
    const since = direct.reduce((first, { at = first }) => Math.min(first, at), Number.POSITIVE_INFINITY);
    const others = [...own.values()].filter(({ id, at = 0 }) => at >= since && !covered.has(id));
    return new Set([...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(direct.map(({ id }) => own.get(id))), ...others]);
}
function gapsIn(family, total, claim) {
    const isWhole = total?.later.size === 0;
    const hasSubagents = total !== undefined || family.some(({ holdsSubagent }) => holdsSubagent);
    return family.flatMap(({ path, gaps, spawned, delegations, totals, isHeadless }) => {
        const ownDelegations = delegations.filter(claim);
        const lacksSubagent = (ownDelegations.length > 0 && !hasSubagents) || spawned.some((id) => !family.some((member) => member.id === id));
        const missing = `${path} started a subagent whose requests are in none of the logs. If that log still exists, put it beside this one, or give the folder that holds both.`;
        return [...(isWhole && totals.length === 0 && !isHeadless ? [] : gaps), ...(lacksSubagent ? [missing] : [])];
    });
}


/***/ }),

/***/ 6625:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _collect_logs_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1429);

async function run(options, context) {
    if (options.git ?? options.from)
        return (await Promise.all(/* import() | commands */[__webpack_require__.e(339), __webpack_require__.e(899), __webpack_require__.e(119), __webpack_require__.e(382), __webpack_require__.e(978), __webpack_require__.e(572), __webpack_require__.e(836), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 3198))).listInClone(options, context);
    context.progress("Reading logs");
    // The price list is large, and loads while the threads that read are starting.
    const [logs, { listLogs }] = await Promise.all([(0,_collect_logs_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findSessions */ .Pk)(options.log, context.env), Promise.all(/* import() */[__webpack_require__.e(899), __webpack_require__.e(836)]).then(__webpack_require__.bind(__webpack_require__, 8836))]);
    return listLogs(logs, options, context);
}


/***/ }),

/***/ 6178:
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


/***/ })

};
