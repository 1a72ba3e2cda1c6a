export const id = 439;
export const ids = [439];
export const modules = {

/***/ 1256:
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
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/logs/find.ts + 12 modules
var find = __webpack_require__(7290);
// EXTERNAL MODULE: ./src/marker.ts
var marker = __webpack_require__(5033);
// EXTERNAL MODULE: ./src/run/book-reader.ts
var book_reader = __webpack_require__(3230);
// EXTERNAL MODULE: ./src/run/results.ts
var results = __webpack_require__(9507);
// EXTERNAL MODULE: ./src/run/site.ts + 4 modules
var run_site = __webpack_require__(4071);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(9623);
// EXTERNAL MODULE: ./src/numbers.ts
var numbers = __webpack_require__(725);
// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
// EXTERNAL MODULE: ./src/classify/automation.ts
var automation = __webpack_require__(6423);
// EXTERNAL MODULE: ./src/digest.ts
var digest = __webpack_require__(2187);
// EXTERNAL MODULE: ./src/ledger/parked.ts
var parked = __webpack_require__(7348);
// EXTERNAL MODULE: ./src/ledger/schema.ts
var schema = __webpack_require__(870);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(7541);
// EXTERNAL MODULE: ./src/classify/markers.ts
var classify_markers = __webpack_require__(1073);
// EXTERNAL MODULE: ./src/github/failures.ts
var failures = __webpack_require__(8112);
;// CONCATENATED MODULE: ./src/publish/pull-body.ts






const pullSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    body: schemas/* string */.YjP().nullable(),
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() }).nullable(),
})
    .transform(({ number, body, user }) => ({
    number,
    body: body ?? "",
    author: user ? { login: user.login, isBot: user.type === "Bot" } : undefined,
}));
const WRITES = 6;
/** Long enough for another job that read the old body to have written it back. */
const SETTLE_MS = 1000;
/** A pull request's body, which GitHub only lets a writer replace whole. */
class PullBodies {
    client;
    repository;
    constructor(client, repository) {
        this.client = client;
        this.repository = repository;
    }
    read(number) {
        return this.send("GET", "/{pull_number}", { pull_number: number }, pullSchema).catch((error) => {
            if (!(error instanceof failures/* Refused */.Lw && error.status === 404))
                throw error;
            throw new errors/* UserError */.yo(`pull-request: ${this.repository} has no pull request #${number} that this token can see. Check the number.`);
        });
    }
    async openFrom(branch) {
        const head = `${(0,repository_name/* coordinates */.G8)(this.repository).owner}:${branch}`;
        return (await this.send("GET", "", { head, state: "open" }, schemas/* array */.YOg(pullSchema)))[0];
    }
    /** Writes the markers, reads back, and repairs what another job overwrote. Resolves to those that do not fit. */
    async stamp(number, markers) {
        for (let writes = 0; writes <= WRITES; writes++) {
            const { body: before } = await this.read(number);
            const body = markers.reduce((text, marker) => (0,classify_markers/* withMarker */.Pe)(text, marker) ?? text, before);
            if (body === before)
                return markers.filter((marker) => !(0,classify_markers/* hasMarker */.xY)(body, marker));
            // Sent again after a time-out, the same body could undo another job's marker; the next round reads first.
            await this.send("PATCH", "/{pull_number}", { pull_number: number, body }, schemas/* object */.Ikc({})).catch((error) => {
                if (!(error instanceof failures/* Overloaded */.yF))
                    throw error;
            });
            await (0,promises_.setTimeout)(SETTLE_MS * (1 + Math.random() / 2));
        }
        throw new errors/* UserError */.yo(`The body of #${number} kept changing, so the marker did not stay. Run again, or use to: ledger.`);
    }
    async send(method, path, parameters, schema) {
        try {
            const all = { ...(0,repository_name/* coordinates */.G8)(this.repository), ...parameters };
            return await this.client.rest(`${method} /repos/{owner}/{repo}/pulls${path}`, all, schema, {
                essential: true,
                retry: method === "GET",
            });
        }
        catch (error) {
            throw error instanceof failures/* Refused */.Lw && error.status === 403
                ? (0,failures/* missingPermission */.Up)("pull-requests: write", "edit pull requests")
                : error;
        }
    }
}

// EXTERNAL MODULE: ./src/run/ledger-files.ts
var ledger_files = __webpack_require__(5702);
// EXTERNAL MODULE: ./src/run/workflow-run.ts
var workflow_run = __webpack_require__(7480);
;// CONCATENATED MODULE: ./src/run/stamp-delivery.ts












function defaultRole(pull, { env }) {
    if ((0,automation/* isAutomated */.T)(pull?.author))
        return "author";
    if (!(0,workflow_run/* isInWorkflow */.RZ)(env))
        return "assisted";
    if (!pull)
        return "author";
    throw new errors/* UserError */.yo(`role: #${pull.number} was opened by a person, so say what the agent did: role: author if it made the change, assisted if it helped, or reviewer if it only reviewed.`);
}
/** Puts markers on their pull request, or parks them where there is none or no room. Resolves to them as recorded. */
async function deliver(site, given, destination, options, context) {
    const bodies = new PullBodies(site.client, site.only);
    const { pullRequest, branch, issue } = destination;
    const pull = pullRequest ? await bodies.read(pullRequest) : branch ? await bodies.openFrom(branch) : undefined;
    const markers = given.map((marker) => ({ ...marker, role: marker.role ?? defaultRole(pull, context) }));
    const left = pull && options.to === "body" ? await bodies.stamp(pull.number, markers) : markers;
    if (left.length < markers.length)
        context.notice(`Stamped ${site.only}#${pull?.number}.`);
    if (left.length === 0)
        return markers;
    if (pull && options.to === "body")
        context.warn(`The body of #${pull.number} has no room for a marker, so the run is parked instead.`);
    const at = (0,time/* isoTime */.Ly)(context.now);
    const named = pull ? { pullRequest: pull.number } : (0,collections/* defined */.sw)({ head: branch && (0,digest/* digest */.b)(branch), issue });
    // Two runs that name neither a run nor a pull request are two runs, not one run parked twice.
    const runOf = (marker) => marker.run ?? (pull ? `pull-${pull.number}` : `at-${context.now}`);
    await park(site, left.map((marker) => ({ at, engagement: { ...marker, run: runOf(marker) }, ...named })));
    const fate = Object.keys(named).length > 0
        ? "the next report joins it to its pull request"
        : "it names no pull request, branch or issue, so it counts as undelivered";
    context.notice(`Parked the run beside the ledger; ${fate}.`);
    return markers;
}
/** One commit for all of `entries`, or none if each is there already. */
async function park(site, entries) {
    const [repository, store] = [await site.repository(site.only), await site.store()];
    if (!store || (repository.private && !store.repository.private))
        throw new errors/* UserError */.yo(run_site/* PRIVATE_IN_PUBLIC */.Cl);
    const files = entries.map((entry) => (0,parked/* formatParked */.z8)({ repository: repository.name, repositoryId: repository.id, ...schema/* parkedSchema */.H.parse(entry) }));
    return store.write(new Map(files), `Park ${(0,numbers/* plural */.LS)(files.length, "agent run")}`);
}
/** Those of `entries` that no report has taken into the ledger yet. */
async function notYetInLedger(site, entries) {
    const store = await site.store();
    const found = store && (await (await ledger_files/* Shelf */.$o.open(store)).find(await site.repository(site.only), ""));
    return entries.filter((entry) => !(0,parked/* isAlreadyParked */.MG)(found?.stored?.ledger.parked ?? [], entry));
}

// EXTERNAL MODULE: ./src/limits.ts
var limits = __webpack_require__(351);
// EXTERNAL MODULE: ./src/logs/engagement.ts
var engagement = __webpack_require__(2164);
// EXTERNAL MODULE: ./src/logs/prices.ts
var prices = __webpack_require__(3910);
// EXTERNAL MODULE: ./src/validation.ts
var validation = __webpack_require__(4344);
;// CONCATENATED MODULE: ./src/run/stamp-markers.ts









/** Whether a price table, and so the configuration, has any say in the cost. */
function needsPrices(sessions, options) {
    return (options.cost === undefined &&
        (tokensIn(options) !== undefined || sessions.some(({ total }) => !total?.costUsd || total.isStale)));
}
/** One marker for each session, or one for them all where the options describe a single run. Options win over logs. */
function markersFor(sessions, options, config, context) {
    const pricing = { prices: new prices/* Prices */.N(config.prices, context.now), model: options.model };
    const isOneRun = [
        options.run,
        options.cost,
        tokensIn(options),
        options["edit-turns"],
        options["gates-passed"],
        options["gates-escalated"],
    ].some((given) => given !== undefined);
    const [first, ...others] = sessions;
    const works = !first
        ? [undefined]
        : isOneRun
            ? [(0,engagement/* workOf */.L)([first, ...others], pricing)]
            : sessions.map((session) => (0,engagement/* workOf */.L)([session], pricing));
    if (!options.backfill && works.length > limits/* LIMITS */.b.markersOnPullRequest) {
        throw new errors/* UserError */.yo(`log: there are ${works.length} sessions, and the limit is ${limits/* LIMITS */.b.markersOnPullRequest}. Name this run's log alone, or give run to record them as one.`);
    }
    if (options.cost === undefined)
        for (const warning of (0,collections/* unique */.Am)(works.flatMap((work) => work?.warnings ?? [])))
            context.warn(warning);
    const { workflow, key, run } = (0,workflow_run/* workflowDefaults */.Cx)(options, context.env);
    return works.map((work, index) => {
        const logged = work?.fields;
        const fields = {
            ...logged,
            ...(0,collections/* defined */.sw)({
                agent: options.agent,
                harness: options.harness,
                role: options.role,
                workflow,
                key,
                handoff: options.handoff,
                tag: options.tag,
            }),
            ...(0,collections/* defined */.sw)({
                model: logged?.model ?? options.model,
                run: options.run ?? logged?.run ?? (run && index > 0 ? `${run}-${index}` : run),
            }),
            ...(0,collections/* defined */.sw)(countsIn(options)),
            ...costIn(options, pricing.prices, logged?.model, context),
        };
        const result = (0,validation/* validate */.t)(marker/* markerSchema */.UV, (0,collections/* defined */.sw)(fields));
        if ("problem" in result)
            throw new errors/* UserError */.yo(`The marker is not valid: ${result.problem}. Correct the options.`);
        return (0,collections/* defined */.sw)(result.value);
    });
}
function tokensIn(options) {
    const tokens = (0,collections/* defined */.sw)({
        input: options["input-tokens"],
        output: options["output-tokens"],
        cacheRead: options["cache-read-tokens"],
        cacheWrite: options["cache-write-tokens"],
    });
    return Object.keys(tokens).length > 0 ? tokens : undefined;
}
function countsIn(options) {
    const { session, "edit-turns": edit, "one-shot-turns": oneShot, "gates-passed": passed, "gates-escalated": escalated, } = options;
    if ((edit === undefined) !== (oneShot === undefined))
        throw new errors/* UserError */.yo("edit-turns and one-shot-turns go together. Give both, or neither.");
    return {
        tokens: tokensIn(options),
        session: session && { outcome: session, confidence: "high" },
        turns: edit === undefined || oneShot === undefined ? undefined : { edit, oneShot },
        gates: (0,collections/* present */.Eb)([passed, escalated]).length > 0 ? { passed: passed ?? 0, escalated: escalated ?? 0 } : undefined,
    };
}
function costIn(options, prices, loggedModel, context) {
    if (options.cost !== undefined)
        return { costUsd: options.cost, costBasis: options["cost-basis"] ?? "reported" };
    const tokens = tokensIn(options);
    if (!tokens)
        return {};
    const usage = { id: "", isSum: true, input: 0, output: 0, cacheRead: 0, cacheWrite: 0, ...tokens };
    const dollars = prices.of(usage, options.model ?? loggedModel);
    if (dollars !== undefined)
        return { costUsd: (0,numbers/* rounded */.Wf)(dollars, 8), costBasis: "priced" };
    context.warn("The tokens are unpriced, so the cost is unknown. Give a known model, or add its price to the configuration.");
    return { costUsd: undefined, costBasis: undefined };
}

;// CONCATENATED MODULE: ./src/run/stamp-backfill.ts









/** Parks every past session that names a pull request of this repository. */
async function backfill(options, context) {
    const site = await run_site/* Site */._z.open(options, context);
    const repository = await site.repository(site.only);
    const config = await (0,book_reader/* configFor */.m)(site, repository);
    const sessions = options.log ? (0,find/* readSessions */.M)(options.log) : (0,find/* readLocalSessions */.d)(context.env);
    const entries = sessions.flatMap((session) => {
        const isOurs = (name) => (0,repository_name/* sameRepository */.RB)(name, repository.name) || (0,repository_name/* sameRepository */.RB)(name, repository.askedAs);
        const numbers = (0,collections/* unique */.Am)(session.links.filter((link) => isOurs(link.repository)).map((link) => link.number));
        const [marker] = numbers.length > 0 ? markersFor([session], options, config, context) : [];
        if (!marker)
            return [];
        const parts = (0,collections/* unique */.Am)(session.links.map((link) => `${link.repository.toLowerCase()}#${link.number}`)).length;
        return numbers.map((pullRequest, index) => ({
            at: (0,time/* isoTime */.Ly)(session.endedAt ?? 0),
            engagement: partOf({ role: "assisted", ...marker }, parts, index === 0),
            pullRequest,
            shared: numbers.length > 1 || undefined,
        }));
    });
    const due = await notYetInLedger(site, entries);
    const changed = due.length > 0 && !options["dry-run"] && (await park(site, due));
    const outcome = options["dry-run"]
        ? "Dry run: nothing was parked."
        : changed
            ? "They are parked for the next report."
            : "Nothing new was parked.";
    return {
        text: `Of ${(0,numbers/* plural */.LS)(sessions.length, "local session")}, ${(0,numbers/* plural */.LS)(entries.length, "run names", "runs name")} a pull request of ${repository.name}. ${outcome}`,
        json: {
            sessions: sessions.length,
            runs: entries.map(({ pullRequest, engagement }) => ({ pullRequest, ...engagement })),
            changed,
        },
    };
}
/** A session that names several pull requests has its cost shared evenly. What it did is counted with the first. */
function partOf(marker, parts, isFirst) {
    const counts = isFirst ? {} : { tokens: undefined, turns: undefined, session: undefined };
    return (0,collections/* defined */.sw)({ ...marker, ...counts, costUsd: marker.costUsd === undefined ? undefined : marker.costUsd / parts });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/collect/clone/clone.ts
var clone = __webpack_require__(1425);
// EXTERNAL MODULE: ./src/logs/sessions.ts
var sessions = __webpack_require__(5422);
;// CONCATENATED MODULE: ./src/run/stamp-hook.ts










const inputSchema = schemas/* object */.Ikc({ transcript_path: schemas/* string */.YjP().min(1), cwd: schemas/* string */.YjP().default(".") });
async function readHookInput(context) {
    let input;
    try {
        input = inputSchema.parse(JSON.parse((await context.readInput()).trim()));
    }
    catch {
        throw new errors/* UserError */.yo("--hook expects Claude Code's hook input, JSON with transcript_path, on standard input.");
    }
    // A fork copies its original's history, which only the logs beside it can reveal.
    const log = input.transcript_path;
    const own = (0,find/* readSessions */.M)([log]);
    const all = /[\\/]projects[\\/][^\\/]+[\\/][^\\/]+$/.test((0,external_node_path_.resolve)(log)) ? (0,find/* readSessions */.M)([(0,external_node_path_.dirname)(log)]) : own;
    const session = all.find(({ id }) => id === own[0]?.id) ?? own[0];
    if (!session)
        throw new errors/* UserError */.yo("The hook's transcript holds no session.");
    return { session, folder: input.cwd };
}
/** Stamps the pull request of the branch that the session is on. Nothing goes to stdout, which the agent would read. */
async function stampFromHook(options, context) {
    const { session, folder } = await readHookInput(context);
    const site = await run_site/* Site */._z.open(options, context, folder);
    const repository = await site.repository(site.only);
    const defaultBranch = repository.defaultBranch?.name;
    const current = options["head-branch"] ?? (await (0,clone/* currentBranch */.eR)(folder)) ?? session.usage.at(-1)?.branch;
    const branch = current === defaultBranch
        ? session.usage.findLast((usage) => usage.branch && usage.branch !== defaultBranch)?.branch
        : current;
    const part = branch ? (0,sessions/* partOnBranch */.p)(session, branch, defaultBranch) : session;
    // Back on the default branch, the session's last pull request may have merged, and already has its marker.
    if ((part.usage.length === 0 && !part.total) || (current === defaultBranch && branch))
        return {};
    const markers = markersFor([part], options, await (0,book_reader/* configFor */.m)(site, repository), context);
    await deliver(site, markers, { pullRequest: options["pull-request"], branch, issue: options.issue }, options, context);
    return {};
}

;// CONCATENATED MODULE: ./src/commands/stamp.ts













async function run(options, context) {
    if (options.backfill)
        return backfill(options, context);
    if (options.hook && !options["dry-run"])
        return stampFromHook(options, context);
    const sessions = options.hook
        ? [(await readHookInput(context)).session]
        : options.log
            ? (0,find/* readSessions */.M)(options.log)
            : [];
    if (sessions.length === 0 && !options.agent) {
        throw new errors/* UserError */.yo("stamp needs log or agent. If log comes from another step's output, that step wrote no log.");
    }
    const isOffline = options["dry-run"] && (context.surface === "cli" || !options.token || !context.env.GITHUB_REPOSITORY);
    const site = isOffline ? undefined : await run_site/* Site */._z.open(options, context);
    const readConfig = async () => site ? (0,book_reader/* configFor */.m)(site, await site.repository(site.only)) : (0,local/* readLocalConfig */.K)(options.config);
    const markers = markersFor(sessions, options, needsPrices(sessions, options) ? await readConfig() : {}, context);
    if (site && !options["dry-run"])
        return resultOf(await deliver(site, markers, destinationOf(options, context), options, context));
    return resultOf(markers.map((marker) => ({ ...marker, role: marker.role ?? defaultRole(undefined, context) })));
}
/** The event speaks only where the options name nothing: a run that pushed a branch of its own is not the event's. */
function destinationOf(options, { env }) {
    const { "pull-request": pullRequest, "head-branch": branch, issue } = options;
    const event = (0,workflow_run/* eventSubject */.r5)(env);
    return (pullRequest ?? branch ?? issue) === undefined ? event : { pullRequest, branch, issue: issue ?? event.issue };
}
function resultOf(markers) {
    const text = markers.map(marker/* formatMarker */.gJ).join("\n");
    const cost = markers.every(({ costUsd }) => costUsd !== undefined) ? (0,collections/* sum */.cz)(markers, ({ costUsd }) => costUsd) : null;
    return { text, json: { costUsd: cost, markers }, outputs: { cost: (0,results/* plainNumber */.ku)(cost, 6), marker: text } };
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
