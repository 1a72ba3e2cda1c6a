export const id = 373;
export const ids = [373];
export const modules = {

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

/***/ 6739:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kg: () => (/* binding */ gather),
  zU: () => (/* binding */ gatherClone),
  V$: () => (/* binding */ gatherToRead)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/collect/clone/clone.ts
var clone_clone = __webpack_require__(1425);
// EXTERNAL MODULE: ./src/config/local.ts
var local = __webpack_require__(301);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/publish/folder.ts
var publish_folder = __webpack_require__(5603);
// EXTERNAL MODULE: ./src/classify/landings.ts
var landings = __webpack_require__(4104);
// EXTERNAL MODULE: ./src/classify/pull-request.ts
var pull_request = __webpack_require__(6563);
// EXTERNAL MODULE: ./src/classify/revert-claims.ts
var revert_claims = __webpack_require__(6034);
// EXTERNAL MODULE: ./src/classify/revert-targets.ts
var revert_targets = __webpack_require__(3821);
// EXTERNAL MODULE: ./src/classify/rules.ts
var classify_rules = __webpack_require__(6093);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/time.ts
var src_time = __webpack_require__(9834);
// EXTERNAL MODULE: ./src/collect/clone/git.ts
var git = __webpack_require__(5248);
;// CONCATENATED MODULE: ./src/collect/clone/log.ts





/** Comparing trees is the slow part of a long history, and git does it on one core. */
const MOST_PROCESSES = 4;
const LEAST_PER_PROCESS = 500;
/** Git allows no NUL in a message, so it can separate everything. */
const FIELDS = ["%H", "%P", "%ct", "%an", "%ae", "%B"];
async function readCommits({ folder }, tips, since) {
    const format = `--format=${FIELDS.join("%x00")}`;
    const { ok, output, complaint } = await (0,git/* git */.$)(folder, [
        "rev-list",
        `--max-age=${Math.max(0, Date.parse(since) / 1000)}`,
        `${format}%x00`,
        ...tips,
        "--",
    ]);
    if (!ok)
        throw new errors/* UserError */.yo(`git could not read the history of ${folder}: ${complaint}`);
    const commits = new Map();
    for (const [heading = "", parents = "", time, name = "", email = "", message] of (0,collections/* chunks */.VN)(output.split("\0"), FIELDS.length)) {
        if (message === undefined)
            continue;
        const oid = heading.slice(heading.lastIndexOf("\n") + 1);
        commits.set(oid, {
            oid,
            parents: parents.split(" ").filter(Boolean),
            at: (0,src_time/* isoTime */.Ly)(Number(time) * 1000),
            author: { name, email },
            message: message.trim(),
        });
    }
    return commits;
}
/**
 * What each commit changed against its first parent. Paths come from trees alone, which is quick and works in a
 * partial clone; `lines` needs the files' contents. A commit that git cannot compare is left out.
 */
async function readChanges({ folder }, commits, detail) {
    const changes = new Map();
    const pairs = commits.flatMap(({ oid, parents: [parent] }) => (parent ? [`${oid} ${parent}\n`] : []));
    if (pairs.length === 0)
        return changes;
    const asked = new Set(commits.map(({ oid }) => oid));
    const form = detail === "lines" ? "--numstat" : "--name-only";
    const parts = (0,collections/* chunks */.VN)(pairs, Math.max(LEAST_PER_PROCESS, Math.ceil(pairs.length / Math.min(MOST_PROCESSES, (0,external_node_os_.availableParallelism)()))));
    const runs = await Promise.all(parts.map((part) => (0,git/* git */.$)(folder, ["diff-tree", "--stdin", "-r", "-z", "--no-renames", form], part.join(""))));
    let files = [];
    for (const entry of runs.flatMap(({ output }) => output.split("\0"))) {
        if (asked.has(entry)) {
            files = [];
            changes.set(entry, files);
        }
        else if (entry) {
            const [additions, deletions, ...path] = detail === "lines" ? entry.split("\t") : ["0", "0", entry];
            files.push({ path: path.join("\t"), additions: Number(additions) || 0, deletions: Number(deletions) || 0 });
        }
    }
    return changes;
}

;// CONCATENATED MODULE: ./src/collect/clone/pulls.ts
const MERGE_BRANCH = /^(?:Merge pull request #\d+ from [^/\s]+\/|(?:Auto|Rollup) merge of #\d+ - [^:\s]+:)([^\s,]+)/;
const GENERATED_SUBJECT = /^(?:Merge pull request|(?:Auto|Rollup) merge of|Merge) #\d+/;
/** Rebuilds the merged pull requests of one branch from its history. `numberOf` reads which one a commit lands. */
function rebuildPulls(commits, branch, numberOf, into) {
    const seen = new Set([...into.owners.keys(), ...into.pushed.map(({ oid }) => oid)]);
    const unseen = (oid) => oid && !seen.has(oid) ? commits.get(oid) : undefined;
    const broughtInBy = (merge) => {
        const own = [];
        const waiting = merge.parents.slice(1);
        for (const oid of waiting) {
            const commit = unseen(oid);
            if (!commit)
                continue;
            seen.add(oid);
            own.push(commit);
            waiting.push(...commit.parents);
        }
        return own.reverse();
    };
    const walk = (tip) => {
        const line = [];
        for (let commit = unseen(tip); commit; commit = unseen(commit.parents[0]))
            line.push(commit);
        for (const commit of line.reverse()) {
            seen.add(commit.oid);
            const number = numberOf(commit.message);
            // `git pull` and a merge queue's roll-up put whole pull requests on a merge's second parent.
            const isRollUp = commit.parents.length > 1 && /^Rollup merge of #/.test(commits.get(commit.parents[1] ?? "")?.message ?? "");
            if (number === undefined || isRollUp)
                for (const parent of commit.parents.slice(1))
                    walk(parent);
            if (number === undefined) {
                into.pushed.push(commit);
                continue;
            }
            const own = broughtInBy(commit);
            for (const { oid } of [commit, ...own])
                into.owners.set(oid, number);
            if (!into.pulls.has(number))
                into.pulls.set(number, pullOf(number, branch.name, commit, own));
        }
    };
    walk(branch.tip);
}
function pullOf(number, baseBranch, landed, own) {
    const [subject = "", ...rest] = landed.message.split("\n");
    const below = rest.join("\n").trim();
    const [title = "", ...body] = GENERATED_SUBJECT.test(subject) && below ? below.split("\n") : [subject.trim().replace(/ ?\(#\d+\)$/, ""), below];
    const { name, email } = (own[0] ?? landed).author;
    const login = /^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/.exec(email)?.[1] ?? name;
    return {
        number,
        title: title.trim(),
        body: body.join("\n"),
        state: "MERGED",
        author: { login, isBot: login.endsWith("[bot]") || name.endsWith("[bot]") },
        baseBranch,
        headBranch: MERGE_BRANCH.exec(subject)?.[1] ?? "",
        createdAt: (own[0] ?? landed).at,
        updatedAt: landed.at,
        closedAt: landed.at,
        labels: [],
        commits: own.length > 0 ? own : [landed],
        mergeCommit: landed,
        paths: [],
    };
}

;// CONCATENATED MODULE: ./src/collect/clone/source.ts


/** A clone's answers to the rules' look-ups. Only line counts need git again. */
function cloneSource(clone, commits, { pulls, owners }) {
    const answer = (keys, find) => new Map((0,collections/* present */.Eb)(keys.map((key) => {
        const value = find(key);
        return value !== undefined && [key, value];
    })));
    const commitBy = (id) => {
        if (id.length >= 40)
            return commits.get(id);
        const matches = [...commits.keys()].filter((oid) => oid.startsWith(id));
        return matches.length === 1 ? commits.get(matches[0] ?? "") : undefined;
    };
    const filesOf = async (keys, commitOf) => {
        const changes = await readChanges(clone, (0,collections/* present */.Eb)(keys.map(commitOf)), "lines");
        return answer(keys, (key) => changes.get(commitOf(key)?.oid ?? ""));
    };
    return {
        pull: async (numbers) => answer(numbers, (number) => pulls.get(number)),
        commit: async (ids) => answer(ids, (id) => {
            const commit = commitBy(id);
            return commit && { ...commit, owner: owners.get(commit.oid) };
        }),
        pullFiles: (numbers) => filesOf(numbers, (number) => pulls.get(number)?.mergeCommit),
        commitFiles: (oids) => filesOf(oids, commitBy),
    };
}

// EXTERNAL MODULE: ./src/ledger/create.ts
var create = __webpack_require__(2801);
// EXTERNAL MODULE: ./src/ledger/link-reverts.ts
var link_reverts = __webpack_require__(3019);
// EXTERNAL MODULE: ./src/scan/judge-claims.ts + 5 modules
var judge_claims = __webpack_require__(113);
;// CONCATENATED MODULE: ./src/scan/clone-scan.ts














/** A ledger from a clone alone. It is quick enough to start from nothing each time. */
async function scanClone(clone, config, window, name = clone.remote?.repository) {
    const rules = (0,classify_rules/* rulesFor */.N)(config, { names: (0,collections/* present */.Eb)([name]), defaultBranch: clone.defaultBranch });
    const branches = (0,collections/* present */.Eb)(rules.branches.map((branch) => clone.tips.has(branch) && { name: branch, tip: clone.tips.get(branch) ?? "" }));
    if (branches.length === 0)
        throw new errors/* UserError */.yo(`branches: the clone has no branch ${rules.branches.join(" or ")}. Fetch it, or correct the configuration.`);
    const horizon = (0,src_time/* addDays */.fi)(window.start, -revert_targets/* LOOK_BACK_DAYS */.ej);
    const commits = await readCommits(clone, branches.map(({ tip }) => tip), horizon);
    const rebuilt = { pulls: new Map(), owners: new Map(), pushed: [] };
    const numberOf = (message) => {
        const { numbers, sure } = (0,landings/* pullsLandedBy */.yV)(message, rules);
        // Without GitHub to ask, "Closes #12" may well be an issue, and so may the number that ends a pushed revert.
        return sure || /^.*\(#\d+\)\s*(\n|$)/.test(message)
            ? numbers.find((number) => sure || !rebuilt.pulls.has(number))
            : undefined;
    };
    for (const branch of branches)
        rebuildPulls(commits, branch, numberOf, rebuilt);
    const ledger = (0,create/* emptyLedger */.H)({
        repository: name ?? clone.label,
        url: name && `https://${clone.remote?.host ?? "github.com"}/${name}`,
        // A clone cannot tell, and a private repository's data must never be committed to a public one.
        private: true,
        source: "clone",
        scannedOn: window.today,
    });
    const changes = await readChanges(clone, [...rebuilt.pulls.values()].map((pull) => pull.mergeCommit), "paths");
    for (const pull of rebuilt.pulls.values()) {
        const paths = changes.get(pull.mergeCommit.oid)?.map((file) => file.path);
        const row = (0,pull_request/* classifyPull */.S)({ ...pull, paths: paths ?? [], size: paths && { files: paths.length } }, rules);
        for (const engagement of row.engagements ?? [])
            engagement.mergedOnly = true;
        ledger.rows.set(row.number, row);
    }
    ledger.scan.rules = rules.digest;
    ledger.scan.commitsToJudge = rebuilt.pushed
        .filter((commit) => (0,revert_claims/* claimOfCommit */.Z3)(commit, rules))
        .map(({ oid, at }) => ({ commit: oid, at }));
    ledger.commitsWithoutPull = (0,collections/* count */.U9)(rebuilt.pushed, ({ at, parents }) => at >= window.start && parents.length < 2);
    await (0,judge_claims/* judgeClaims */.r)(ledger, {
        rules,
        source: cloneSource(clone, commits, rebuilt),
        since: window.start,
        batchSize: Number.MAX_SAFE_INTEGER,
    });
    (0,link_reverts/* linkReverts */.Y)(ledger);
    const cut = (0,collections/* present */.Eb)([...clone.boundary].map((oid) => commits.get(oid)?.at))
        .sort()
        .at(-1);
    if (cut && cut >= window.start) {
        ledger.scan.stopped = `the clone is shallow and ends on ${(0,src_time/* dateOf */.Q$)(cut)}. Deepen it with "git fetch --unshallow" (in a workflow, fetch-depth: 0)`;
    }
    else
        ledger.scan.knownSince = window.start;
    return ledger;
}

// EXTERNAL MODULE: ./src/run/book-reader.ts
var book_reader = __webpack_require__(3230);
// EXTERNAL MODULE: ./src/run/site.ts + 4 modules
var run_site = __webpack_require__(4071);
;// CONCATENATED MODULE: ./src/run/gather.ts










/** Two at a time overlap their waits, and still finish one after the other when the budget is short. */
const REPOSITORIES_AT_ONCE = 2;
/** Up-to-date ledgers for a command that only reads, from a clone or from GitHub. */
async function gatherToRead(options, context, include) {
    if (options.git)
        return gatherClone(options.git, options, context);
    const folder = options.from?.[0] ? new publish_folder/* FolderStore */.c(options.from[0]) : undefined;
    return gather(await run_site/* Site */._z.open(options, context), options, context, { folder, include });
}
async function gatherClone(folder, options, context) {
    if ((0,run_site/* isSeveral */.lR)(options.repositories))
        throw new errors/* UserError */.yo("--git reads one clone. Leave out --repositories, or give it that clone's owner/name.");
    const clone = await (0,clone_clone/* openClone */.ok)(folder);
    const committed = options.config ? undefined : await (0,clone_clone/* readCommittedFile */.J3)(clone, schema/* CONFIG_PATH */.tF);
    const config = await (options.config
        ? (0,local/* readLocalConfig */.K)(options.config)
        : (0,local/* decodeConfig */.F)(committed ?? new Uint8Array(), schema/* CONFIG_PATH */.tF));
    const window = (0,src_time/* windowEnding */.IS)(context.now, options["window-days"]);
    context.progress(`Reading ${folder}`);
    const ledger = await scanClone(clone, config, window, options.repositories?.[0]);
    return {
        books: [{ ledger, config, parkedPaths: [] }],
        unread: [],
        window,
        evidence: options["revert-evidence"],
        isRollUp: false,
    };
}
/** Reads each repository's ledger and brings it up to date in memory. One that fails stops no other. */
async function gather(site, options, context, purpose) {
    const isRollUp = (0,run_site/* isSeveral */.lR)(options.repositories);
    const gathered = {
        books: [],
        unread: [],
        window: (0,src_time/* windowEnding */.IS)(context.now, options["window-days"]),
        evidence: options["revert-evidence"],
        isRollUp,
    };
    const unread = (name, error) => {
        if (error instanceof errors/* Interrupted */.j$)
            return { name, error: `${error.message}.` };
        if (error instanceof errors/* UserError */.yo && isRollUp)
            return { name, error: error.message };
        throw error;
    };
    let reader;
    let names;
    try {
        gathered.shared = await site.config();
        reader = await book_reader/* BookReader */.L.open(site, options, context, purpose, gathered);
        names = await site.names();
    }
    catch (error) {
        if (!(error instanceof errors/* Interrupted */.j$))
            throw error;
        return { ...gathered, unread: [unread(options.repositories?.join(", ") ?? site.only, error)] };
    }
    const inTurn = (0,p_limit/* default */.A)(REPOSITORIES_AT_ONCE);
    const results = await Promise.all(names.map((name) => inTurn(() => reader.read(name).catch((error) => unread(name, error)))));
    for (const result of results) {
        if ("error" in result)
            gathered.unread.push(result);
        else if (!gathered.books.some(({ ledger }) => ledger.repository === result.ledger.repository))
            gathered.books.push(result);
    }
    return gathered;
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
