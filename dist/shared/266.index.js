export const id = 266;
export const ids = [266];
export const modules = {

/***/ 6266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanRuns: () => (/* binding */ scanRuns)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1164);
// EXTERNAL MODULE: ./src/model/amount.ts
var amount = __webpack_require__(2669);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/model-name.ts
var model_name = __webpack_require__(7530);
// EXTERNAL MODULE: ./src/model/repository-name.ts
var repository_name = __webpack_require__(4897);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(4225);
// EXTERNAL MODULE: ./src/util/numbers.ts
var numbers = __webpack_require__(1986);
// EXTERNAL MODULE: ./src/collect/github/replies.ts
var replies = __webpack_require__(9160);
;// CONCATENATED MODULE: ./src/collect/spend/copilot-tasks.ts








/** The tasks of Copilot's coding agent. Only a user's token may read them. Their prompts and names are not taken. */
const PAGE = 100;
const ROUTE = "GET /agents/repos/{owner}/{repo}/tasks";
const DOLLARS_PER = new Map([
    ["ai_credits", 1 / amount/* NANO_CREDITS_PER_DOLLAR */.Pb],
    ["premium_requests", 0.04],
]);
const OUTCOMES = new Map([
    ["completed", "completed"],
    ["failed", "errored"],
    ["timed_out", "errored"],
    ["cancelled", "abandoned"],
]);
const listedSchema = schemas/* object */.Ikc({ id: schemas/* string */.YjP(), created_at: replies/* timeSchema */.Rl, updated_at: replies/* timeSchema */.Rl.nullish() });
const taskSchema = schemas/* object */.Ikc({
    artifacts: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), data: schemas/* object */.Ikc({ id: schemas/* unknown */.L5J(), head_ref: schemas/* string */.YjP() }).partial().nullish() }))
        .nullish(),
    sessions: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        state: schemas/* string */.YjP(),
        created_at: replies/* timeSchema */.Rl,
        head_ref: schemas/* string */.YjP().nullish(),
        model: schemas/* string */.YjP().nullish(),
        usage: schemas/* object */.Ikc({ type: schemas/* string */.YjP(), amount: schemas/* number */.aig() }).partial().nullish(),
    }))
        .nullish(),
});
/** The tasks that changed since a time. Archived and active tasks have to be listed separately. */
async function listTasks(client, repository, since) {
    const tasks = new Map();
    for (const isArchived of [false, true]) {
        for (let page = 1;; page++) {
            const query = { ...(0,repository_name/* coordinates */.G8)(repository), since, is_archived: isArchived, page, per_page: PAGE };
            const listed = (await client.rest(ROUTE, query, schemas/* object */.Ikc({ tasks: schemas/* array */.YOg(listedSchema) }))).tasks;
            for (const task of listed)
                tasks.set(task.id, { id: task.id, changedAt: task.updated_at ?? task.created_at });
            if (listed.length < PAGE)
                break;
        }
    }
    return [...tasks.values()];
}
async function readTask(client, repository, id) {
    const { artifacts, sessions } = await client.rest(`${ROUTE}/{id}`, { ...(0,repository_name/* coordinates */.G8)(repository), id }, taskSchema);
    const artifact = (type) => artifacts?.find((one) => one.type === type)?.data ?? {};
    return {
        pullId: artifact("pull").id?.toString(),
        branch: artifact("branch").head_ref ?? sessions?.find((session) => session.head_ref)?.head_ref ?? undefined,
        sessions: (sessions ?? []).map(({ id: session, state, created_at: at, model, usage }) => {
            const usd = (usage?.amount ?? Number.NaN) * (DOLLARS_PER.get(usage?.type ?? "") ?? Number.NaN);
            return (0,collections/* defined */.sw)({
                at,
                agent: "copilot",
                id: session,
                // GitHub writes the agent before the model, as in `sweagent-capi:claude-sonnet-4.5`.
                model: (0,model_name/* modelName */.f)(model?.replace(/^(?:sweagent-)?capi:/, "").slice(0, limits/* LIMITS */.b.nameLength) ?? ""),
                costUsd: usd >= 0 ? (0,numbers/* rounded */.Wf)(usd, 8) : undefined,
                outcome: OUTCOMES.get(state),
            });
        }),
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
// EXTERNAL MODULE: ./src/github/batch.ts
var batch = __webpack_require__(1415);
;// CONCATENATED MODULE: ./src/collect/spend/pulls.ts



/** What joining a run needs to know of a pull request, and the ledger does not hold. */
const commitSchema = schemas/* object */.Ikc({
    oid: schemas/* string */.YjP(),
    authoredDate: replies/* timeSchema */.Rl,
    author: schemas/* object */.Ikc({ name: schemas/* string */.YjP().nullable(), email: schemas/* string */.YjP().nullable() }).nullable(),
});
/** By pull request, the commits that Claude's app made. The authored date is the one that survives a rebase. */
async function readClaudeCommits(client, repository, numbers) {
    const answers = await (0,batch/* askAll */.pI)(client, repository, numbers, {
        name: "Pushed",
        field: (number) => `pullRequest(number: ${number}) { commits(last: 100) { nodes { commit { oid authoredDate author { name email } } } } }`,
        schema: schemas/* object */.Ikc({ commits: (0,replies/* connectionOf */.ao)(schemas/* object */.Ikc({ commit: commitSchema })) }),
        connections: 1,
    });
    const isClaudes = ({ author }) => /claude\[bot\]|noreply@anthropic\.com$/i.test(`${author?.name} ${author?.email}`);
    return new Map(answers.map(({ key, node }) => [
        key,
        (0,replies/* nodesOf */.Nh)(node?.commits).flatMap(({ commit }) => isClaudes(commit) ? { oid: commit.oid, at: commit.authoredDate } : []),
    ]));
}
/** Pull requests' numbers, by the id that a task knows them by. */
async function readNumbersById(client, repository, numbers) {
    const answers = await (0,batch/* askAll */.pI)(client, repository, numbers, {
        name: "PullIds",
        field: (number) => `pullRequest(number: ${number}) { fullDatabaseId }`,
        schema: schemas/* object */.Ikc({ fullDatabaseId: coerce/* string */.Yj() }),
    });
    return new Map(answers.flatMap(({ key, node }) => (node ? [[node.fullDatabaseId, key]] : [])));
}

// EXTERNAL MODULE: ./src/github/failures.ts
var github_failures = __webpack_require__(8112);
// EXTERNAL MODULE: ./src/ledger/join.ts
var join = __webpack_require__(9877);
// EXTERNAL MODULE: ./src/ledger/spending.ts
var ledger_spending = __webpack_require__(4301);
// EXTERNAL MODULE: ./src/model/spending.ts
var model_spending = __webpack_require__(8385);
// EXTERNAL MODULE: ./src/util/digest.ts
var digest = __webpack_require__(6178);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(17);
;// CONCATENATED MODULE: ./src/collect/spend/actions.ts





/** GitHub Actions' runs, jobs and logs, which need `actions: read`. */
/** Leave this share of the hourly rate limit unused: logs can wait for the next run, but other workflows cannot. */
const RESERVE = 0.3;
const actions_PAGE = 100;
/** Log lines are cut to this length. Everything that the parser needs comes earlier in a line. */
const LONGEST_LINE = 1000;
/** GitHub returns at most this many pages of a filtered list. */
const MOST_PAGES = 10;
/** Listing by conclusion leaves out skipped runs, of which a mention-triggered workflow has one for every comment. */
const CONCLUSIONS = ["success", "failure", "cancelled", "timed_out"];
const idSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig() });
const runSchema = idSchema.extend({
    event: schemas/* string */.YjP(),
    run_attempt: schemas/* int */.Whr().default(1),
    head_branch: schemas/* string */.YjP().nullable(),
    head_sha: schemas/* string */.YjP(),
    created_at: replies/* timeSchema */.Rl,
    updated_at: replies/* timeSchema */.Rl,
    repository: idSchema,
    head_repository: idSchema.nullish(),
});
const runsSchema = schemas/* object */.Ikc({ workflow_runs: schemas/* array */.YOg(runSchema) });
const workflowSchema = idSchema.extend({ name: schemas/* string */.YjP(), path: schemas/* string */.YjP() });
const jobSchema = idSchema.extend({
    name: schemas/* string */.YjP(),
    run_attempt: schemas/* int */.Whr().default(1),
    steps: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        conclusion: schemas/* string */.YjP().nullable(),
        started_at: replies/* timeSchema */.Rl.nullish(),
        completed_at: replies/* timeSchema */.Rl.nullish(),
    }))
        .default([]),
});
/** On `pull_request_target` the workflow and its secrets are the repository's own, though the head is a fork's. */
function isOwn({ event, head_repository: head, repository }) {
    return head?.id === repository.id || event === "pull_request_target";
}
class Actions {
    client;
    repository;
    constructor(client, repository) {
        this.client = client;
        this.repository = repository;
    }
    /**
     * The finished runs of a workflow (by file or id) since a time. Forks' runs are left out, since a fork controls its
     * logs.
     */
    async runsOf(file, since) {
        const runs = new Map();
        for (const status of CONCLUSIONS) {
            for (let page = 1, created = `>=${since}`;; page++) {
                const query = { file, status, created, page, per_page: actions_PAGE, exclude_pull_requests: true };
                const listed = (await this.get("workflows/{file}/runs", query, runsSchema))?.workflow_runs ?? [];
                for (const run of listed)
                    runs.set(run.id, run);
                if (listed.length < actions_PAGE)
                    break;
                if (page < MOST_PAGES)
                    continue;
                const older = `${since}..${listed.at(-1)?.created_at}`;
                if (older === created)
                    break;
                [page, created] = [0, older];
            }
        }
        return [...runs.values()].filter(isOwn);
    }
    /** All workflows, including deleted ones that still have runs. */
    async workflows() {
        const all = [];
        const schema = schemas/* object */.Ikc({ workflows: schemas/* array */.YOg(workflowSchema) });
        for (let page = 1; all.length === (page - 1) * actions_PAGE; page++)
            all.push(...((await this.get("workflows", { page, per_page: actions_PAGE }, schema))?.workflows ?? []));
        return all;
    }
    /** The commit that a workflow last ran on. Nothing where it has not run since a time. */
    async lastCommitRun(workflow, since) {
        const query = { workflow, created: `>=${since}`, per_page: actions_PAGE, exclude_pull_requests: true };
        return (await this.get("workflows/{workflow}/runs", query, runsSchema))?.workflow_runs.find(isOwn)?.head_sha;
    }
    /** A run's jobs, from all of its attempts. */
    async jobsOf({ id }) {
        const jobs = [];
        const schema = schemas/* object */.Ikc({ jobs: schemas/* array */.YOg(jobSchema) });
        for (let page = 1; jobs.length === (page - 1) * actions_PAGE; page++) {
            const listed = await this.get("runs/{id}/jobs", { id, filter: "all", page, per_page: actions_PAGE }, schema);
            if (!listed)
                throw new github_failures/* Overloaded */.yF("a listed run was not found");
            jobs.push(...listed.jobs);
        }
        return jobs;
    }
    /**
     * Streams the log of the whole job, or of the step at a position, to a new reader, or says why it cannot. GitHub
     * redirects to another host, where fetch sends no token.
     */
    async readLog({ id }, position, newReader) {
        const route = `GET /repos/{owner}/{repo}/actions/jobs/{id}/${position === undefined ? "" : `steps/${position}/`}logs`;
        const consume = async (body) => {
            const reader = newReader();
            const isWhole = await forEachLine(body, (line) => reader.read(line));
            return isWhole ? reader : "too large";
        };
        try {
            return await this.client.download(route, { ...(0,repository_name/* coordinates */.G8)(this.repository), id }, consume, { reserve: RESERVE });
        }
        catch (error) {
            if (error instanceof github_failures/* Refused */.Lw)
                return error.status === 410 ? "expired" : error.status === 404 ? "missing" : "failed";
            if (error instanceof github_failures/* Overloaded */.yF)
                return "failed";
            throw error;
        }
    }
    /** Nothing where it does not exist. */
    async get(path, parameters, schema) {
        const route = `GET /repos/{owner}/{repo}/actions/${path}`;
        try {
            return await this.client.rest(route, { ...(0,repository_name/* coordinates */.G8)(this.repository), ...parameters }, schema, {
                reserve: RESERVE,
            });
        }
        catch (error) {
            if (error instanceof github_failures/* Refused */.Lw && error.status === 404)
                return undefined;
            throw error;
        }
    }
}
/** Long lines are cut, and a last one with no end is dropped. Resolves to false, at once, where the log is over the limit. */
async function forEachLine(body, read) {
    const decoder = new TextDecoder();
    let [bytes, rest] = [0, ""];
    for await (const piece of body) {
        bytes += piece.length;
        if (bytes > limits/* LIMITS */.b.jobLogBytes)
            return false;
        const lines = (rest + decoder.decode(piece, { stream: true })).split("\n");
        rest = (lines.pop() ?? "").slice(0, LONGEST_LINE);
        for (const line of lines)
            read(line.slice(0, LONGEST_LINE).replace(/\r$/, ""));
    }
    return true;
}

;// CONCATENATED MODULE: ./src/collect/spend/job-log.ts



/** A session that says it cost more is not believed. */
const MOST_DOLLARS = 1000;
/** A step's times are in whole seconds. */
const SECOND = 1000;
/** Longer than any echo takes, and shorter than the agent takes to start. */
const ECHO_MS = 250;
/** How far a runner's clock may be set back between two lines. */
const CLOCK_DRIFT_MS = 100;
/** More lines than an issue's text can hold. */
const LINES_REMEMBERED = 10_000;
const STAMPED = /^\uFEFF?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z) /;
const HEADING = "##[group]Run ";
const OPENING = /^##\[group\]Run anthropics\/claude-code(?:-base)?-action[@/]/i;
const SESSION_START = "Running Claude with prompt from file: ";
const NEW_BRANCH = /^(?:Creating local branch (\S+) for |Branch name generated: (\S+) \()/;
const NOTHING_TO_DO = /^(?:No trigger found|Trigger result: false|(?:##\[warning\])?Skipping action)/;
/** The action prints one of these after each of its echoes, and none of them after its session. */
const BEFORE_SESSION = /^(?:Auto-detected mode: |Trigger result: |===== FINAL PROMPT =====$|={23}$)/;
/** One use of the action, from its heading on. */
class ActionOutput {
    openedAt;
    session;
    firstSeen = new Map();
    lines = 0;
    isInHeading = true;
    hasOwnPrompt = false;
    isAgentMode = false;
    hasEchoedIssue = false;
    subject = {};
    /**
     * The time of the last line that set `subject` or began the echoed prompt. An earlier time later on exposes a
     * forgery.
     */
    subjectAt = 0;
    /** Set if the log shows why no session ran. */
    isExplained = false;
    constructor(openedAt) {
        this.openedAt = openedAt;
    }
    get hasEnded() {
        return this.session?.hasEnded === true;
    }
    read(time, text) {
        const first = this.firstPlaceOf(time, text);
        if (first !== undefined && this.session && first < this.session.index)
            return;
        if (first === undefined && time < this.subjectAt - CLOCK_DRIFT_MS)
            [this.subject, this.subjectAt, this.hasEchoedIssue] = [{}, 0, false];
        const isBeforeSession = BEFORE_SESSION.test(text) || NOTHING_TO_DO.test(text);
        if (this.session && (isBeforeSession || time < this.session.until - CLOCK_DRIFT_MS)) {
            this.session = undefined;
            this.isExplained = true;
        }
        this.isExplained ||= NOTHING_TO_DO.test(text);
        if (text.startsWith(HEADING))
            this.isInHeading = true;
        if (text === "##[endgroup]" || isBeforeSession)
            this.isInHeading = false;
        if (this.isInHeading) {
            this.hasOwnPrompt ||= text.startsWith("  prompt: ");
            this.isExplained ||= text.startsWith(SESSION_START);
        }
        else if (text.startsWith(SESSION_START)) {
            const startedAt = Math.max(time, this.openedAt);
            this.session = { index: this.lines, startedAt, until: startedAt, message: new Map() };
        }
        else if (this.session)
            readMessage(this.session, time, text);
        else
            this.readSubject(time, text);
    }
    finish(succeeded) {
        const { session } = this;
        // If a step fails before its session, the echoed issue is the last output, so a result there must have taken
        // longer.
        const isEcho = session && session.until - session.startedAt < (session.result && !succeeded ? SECOND : ECHO_MS);
        if (!session || isEcho)
            return { is: !succeeded || this.isExplained ? "understood" : "unclear", sessions: [] };
        const { init, result, id, hasEnded } = session;
        const model = init?.get("model") ?? "";
        const hasErrored = result && (result.get("subtype") !== "success" || result.get("is_error") === "true");
        // Some versions print a result after each turn, with the total so far.
        const isWhole = hasEnded === true || (hasErrored === true && result?.has("total_cost_usd") === true);
        const cost = Number(result?.get("total_cost_usd") || undefined);
        // A workflow may put an issue's text into a prompt of its own, which is echoed before anything else.
        const hasSubject = this.hasEchoedIssue && !(this.hasOwnPrompt && this.isAgentMode);
        const logged = (0,collections/* defined */.sw)({
            id,
            model: model.length <= limits/* LIMITS */.b.nameLength && /^[\w.:@/[\]-]+$/.test(model) ? (0,model_name/* modelName */.f)(model) : undefined,
            [isWhole ? "costUsd" : "minCostUsd"]: cost >= 0 && cost <= MOST_DOLLARS ? cost : undefined,
            hasErrored: isWhole ? hasErrored : undefined,
            ...(hasSubject && (this.subject.branch ? { branch: this.subject.branch } : this.subject)),
        });
        return { is: succeeded && !(result && isWhole) ? "unclear" : "understood", sessions: [logged] };
    }
    /**
     * The line number at which this line was first seen, if it is a repeat. The runner echoes inputs again for each of
     * the action's inner steps, and forged timestamps repeat with them.
     */
    firstPlaceOf(time, text) {
        const key = `${time} ${text.slice(0, 100)}`;
        const first = this.firstSeen.get(key);
        this.lines++;
        if (this.lines <= LINES_REMEMBERED && first === undefined)
            this.firstSeen.set(key, this.lines);
        return first;
    }
    /**
     * Reads the pull request or branch that the run is about. Only a run for a mention prints it, before the issue's
     * text.
     */
    readSubject(time, text) {
        this.isAgentMode ||= text.startsWith("Auto-detected mode: agent");
        if (this.hasEchoedIssue)
            return;
        this.hasEchoedIssue = text === "===== FINAL PROMPT =====";
        const [, created, generated] = NEW_BRANCH.exec(text) ?? [];
        const [, number] = /^Successfully fetched PR #([1-9]\d{0,8}) data$/.exec(text) ?? [];
        if (this.hasEchoedIssue || created || generated || number)
            this.subjectAt = Math.max(this.subjectAt, time);
        this.subject = {
            ...(0,collections/* defined */.sw)({ branch: created ?? generated, pullRequest: Number(number) || undefined }),
            ...this.subject,
        };
    }
}
function readMessage(session, time, text) {
    if (!text.startsWith(" ")) {
        session.message = new Map();
        session.id ??= /^Set session_id: ([\da-f-]{36})$/.exec(text)?.[1];
        session.hasEnded ||= text.startsWith("Log saved to ") || session.id !== undefined;
        return;
    }
    const [, key, value] = /^ {2}"(\w+)": "?([^",]{0,200})"?,?$/.exec(text) ?? [];
    if (!key || !value || session.hasEnded)
        return;
    session.message.set(key, value);
    if (key === "type" && value === "result")
        session.result = session.message;
    else if (key === "subtype" && value === "init")
        session.init ??= session.message;
    else
        return;
    session.until = Math.max(session.until, time);
}
/** Finds the action's output in the log of its step, or in that of the whole job. */
class StepLog {
    step;
    isWholeJob;
    begun;
    ended;
    earlier = [];
    output;
    hasOtherHeading = false;
    isPastStep = false;
    constructor(step, isWholeJob) {
        this.step = step;
        this.isWholeJob = isWholeJob;
        [this.begun, this.ended] = [Date.parse(step.startedAt), Date.parse(step.completedAt)];
    }
    read(line) {
        const [stamp = "", written = ""] = STAMPED.exec(line) ?? [];
        const [time, text] = [Date.parse(written), line.slice(stamp.length)];
        if (!(time >= this.begun - SECOND && time < this.ended + 2 * SECOND))
            return;
        const isHeading = text.startsWith(HEADING);
        if (isHeading && OPENING.test(text) && this.mayOpen(time)) {
            if (this.step.isWrapper && this.output)
                this.earlier.push(this.output);
            this.output = new ActionOutput(time);
            return;
        }
        this.hasOtherHeading ||= isHeading && time < this.begun + 2 * SECOND;
        // In a whole job's log, the next step can start within this step's last second.
        const isNextStep = this.isWholeJob && (isHeading || text === "Post job cleanup.");
        this.isPastStep = time >= this.ended - SECOND && (this.isPastStep || isNextStep);
        if (!this.isPastStep)
            this.output?.read(time, text);
    }
    finish() {
        const readings = (0,collections/* present */.Eb)([...this.earlier, this.output]).map((output) => output.finish(this.step.succeeded));
        if (readings.length === 0)
            return { is: this.hasOtherHeading ? "another step" : "unclear", sessions: [] };
        return {
            is: readings.every(({ is }) => is === "understood") ? "understood" : "unclear",
            sessions: readings.flatMap(({ sessions }) => sessions),
        };
    }
    /** Whether a heading at `time` can really open the action. A step's first heading is always written by the runner. */
    mayOpen(time) {
        if (this.isPastStep)
            return false;
        if (this.step.isWrapper)
            return this.output?.hasEnded ?? true;
        // In a whole job's log, the previous step may print a forged heading in this step's first second, so a later one
        // wins.
        return time < this.begun + 2 * SECOND && (this.isWholeJob || !(this.output || this.hasOtherHeading));
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/escape-string-regexp/index.js
var escape_string_regexp = __webpack_require__(8764);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/collect/spend/workflows.ts







const WORKFLOW_FOLDER = ".github/workflows";
const ACTION = /^anthropics\/claude-code(?:-base)?-action[@/]/i;
/** A file without any of these neither runs the action nor calls anything that might. */
const WORTH_PARSING = /claude|anthropic|[.$]\/|\.ya?ml@/i;
/** How many files deep calls are followed. */
const MOST_NESTED = 5;
const FILES_AT_ONCE = 50;
/** A cap on the wildcards in a name's pattern, because each one multiplies the worst-case matching time. */
const MOST_NAME_PARTS = 5;
const fileSchema = schemas/* object */.Ikc({ text: schemas/* string */.YjP().nullish() }).nullish();
const folderSchema = schemas/* object */.Ikc({ entries: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), object: fileSchema })).nullish() });
const stepsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    name: coerce/* string */.Yj().optional(),
    uses: schemas/* string */.YjP().optional(),
    parallel: schemas/* lazy */.RZV(() => stepsSchema).optional(),
}))
    .catch([]);
const workflows_jobSchema = schemas/* looseObject */._H3({ uses: schemas/* string */.YjP().optional(), steps: stepsSchema });
/** A workflow has `jobs`, and an action `runs`. */
const documentSchema = schemas/* object */.Ikc({
    name: coerce/* string */.Yj().optional(),
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), workflows_jobSchema).default({}),
    runs: schemas/* object */.Ikc({ steps: stepsSchema }).optional(),
});
/** The agent workflows on the default branch, and the names of all workflow files there. */
async function readAgentWorkflows(client, repository) {
    const [folder] = await (0,batch/* askAll */.pI)(client, repository, [`HEAD:${WORKFLOW_FOLDER}`], {
        name: "Workflows",
        field: (path) => `object(expression: "${path}") { ... on Tree { entries { name object { ... on Blob { text } } } } }`,
        schema: folderSchema,
    });
    const files = (folder?.node?.entries ?? []).filter(({ name }) => /\.ya?ml$/.test(name));
    const at = (name) => ({ repository, ref: "HEAD", path: `${WORKFLOW_FOLDER}/${name}` });
    const known = new Map(files.map(({ name, object }) => [keyOf(at(name)), documentIn(object?.text ?? "")]));
    const workflows = await agentWorkflowsAt(client, files.map(({ name }) => at(name)), known);
    return { workflows, files: files.map(({ name }) => name) };
}
/** Those of `roots` that run the action, themselves or through whatever they call. */
async function agentWorkflowsAt(client, roots, documents = new Map()) {
    for (let depth = 0;; depth++) {
        const unread = new Map();
        const open = (location) => {
            if (!documents.has(keyOf(location)))
                unread.set(keyOf(location), location);
            return documents.get(keyOf(location));
        };
        const found = roots.flatMap((root) => {
            const { steps, mayRunIt } = searchWorkflow(root, root, open, 0);
            return steps.length > 0 || mayRunIt ? { file: external_node_path_.posix.basename(root.path), name: open(root)?.name, steps } : [];
        });
        if (unread.size === 0 || depth > MOST_NESTED)
            return found;
        for (const some of (0,collections/* chunks */.VN)([...unread.values()], FILES_AT_ONCE))
            for (const [location, text] of await readFiles(client, some))
                documents.set(keyOf(location), text === undefined ? undefined : documentIn(text));
    }
}
/** `mayRunIt` is for a call that mentions Claude, to a workflow that the token cannot read. */
function searchWorkflow(at, root, open, depth) {
    const jobs = depth < MOST_NESTED ? Object.entries(open(at)?.jobs ?? {}) : [];
    const found = jobs.map(([job, written]) => {
        const called = written.uses ? locate(written.uses, at, at) : undefined;
        if (called && !open(called))
            return { steps: [], mayRunIt: /claude|anthropic/i.test(JSON.stringify([job, written])) };
        if (called)
            return searchWorkflow(called, root, open, depth + 1);
        const steps = flattened(written.steps).flatMap(({ name, uses = "" }) => {
            const step = { job, name: name ?? `Run ${uses}` };
            return ACTION.test(uses) ? step : wraps(uses, at, root, open, depth) ? { ...step, isWrapper: true } : [];
        });
        return { steps, mayRunIt: false };
    });
    return { steps: found.flatMap(({ steps }) => steps), mayRunIt: found.some(({ mayRunIt }) => mayRunIt) };
}
/** Whether a composite action runs claude-code-action. Remote actions are read only if their name contains "claude". */
function wraps(uses, at, root, open, depth) {
    const action = depth < MOST_NESTED && /^[.$]\/|claude/i.test(uses) ? locate(uses, at, root) : undefined;
    const steps = flattened((action && open(action))?.runs?.steps ?? []);
    return steps.some(({ uses: inner = "" }) => ACTION.test(inner) || (action && wraps(inner, action, root, open, depth + 1)));
}
function flattened(steps) {
    return steps.flatMap((step) => (step.parallel ? flattened(step.parallel) : step));
}
/**
 * Resolves a `uses:` value. `$/` is relative to the repository of the calling file. So is `./` for a workflow, but for
 * an action `./` is relative to the checkout.
 */
function locate(uses, at, checkout) {
    if (/^[.$]\//.test(uses))
        return { ...(uses.startsWith("$") ? at : checkout), path: external_node_path_.posix.join(uses.slice(2), ".") };
    const [, repository, path = ".", ref] = /^([\w.-]+\/[\w.-]+)(?:\/([^@]+))?@(.+)$/.exec(uses) ?? [];
    return repository && ref ? { repository, ref, path } : undefined;
}
function keyOf({ repository, ref, path }) {
    return `${repository.toLowerCase()} ${ref} ${path}`;
}
/** An invalid file is treated as empty, since GitHub would not run it either. */
function documentIn(text) {
    try {
        return documentSchema.parse(WORTH_PARSING.test(text) ? (0,dist/* parse */.qg)(text, { logLevel: "error" }) : {});
    }
    catch {
        return { jobs: {} };
    }
}
/** Reads files from any repositories in one request. A file that the token cannot see has no text. */
async function readFiles(client, locations) {
    const fields = locations.map(({ repository, ref, path }, index) => {
        const { owner, repo } = (0,repository_name/* coordinates */.G8)(repository);
        const paths = /\.ya?ml$/.test(path) ? [path] : ["action.yml", "action.yaml"].map((name) => external_node_path_.posix.join(path, name));
        const files = paths.map((one, place) => `f${place}: object(expression: ${(0,batch/* literal */.eu)(`${ref}:${one}`)}) { ... on Blob { text } }`);
        return `n${index}: repository(owner: ${(0,batch/* literal */.eu)(owner)}, name: ${(0,batch/* literal */.eu)(repo)}) { ${files.join(" ")} }`;
    });
    const schema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ f0: fileSchema, f1: fileSchema }).nullable());
    const { data } = await client.query(`query Called { ${fields.join("\n")} }`, {}, schema);
    return locations.map((location, index) => {
        const { f0, f1 } = data[`n${index}`] ?? {};
        return [location, (0,collections/* present */.Eb)([f0?.text, f1?.text])[0]];
    });
}
/**
 * Whether a step's name in the workflow file matches the name that GitHub shows. Expressions and the action's version
 * match anything, and the slash that GitHub puts before a local action's path is ignored.
 */
function isNamed(written, shown) {
    const fixed = written.split(/\$\{\{.*?\}\}|(?<=^Run \S+@).+/);
    const pattern = fixed.slice(0, MOST_NAME_PARTS).map(escape_string_regexp/* default */.A).join(".*");
    const name = shown.replace(/^Run \/(?=[.$]\/)/, "Run ");
    return new RegExp(`^${pattern}${fixed.length > MOST_NAME_PARTS ? "" : "$"}`).test(name);
}

// EXTERNAL MODULE: ./src/model/pull-checks.ts
var pull_checks = __webpack_require__(2662);
// EXTERNAL MODULE: ./src/util/time.ts
var time = __webpack_require__(6043);
// EXTERNAL MODULE: ./src/model/ledger.ts + 1 modules
var model_ledger = __webpack_require__(1543);
// EXTERNAL MODULE: ./src/model/run.ts
var run = __webpack_require__(6092);
// EXTERNAL MODULE: ./src/model/trust.ts
var trust = __webpack_require__(3059);
;// CONCATENATED MODULE: ./src/scan/spend/agent-commits.ts






/**
 * Adds the agent's commits to stored sessions. A session is an author only if it pushed, and commits outside every
 * session show that a run is missing.
 */
class AgentCommits {
    scan;
    joiner;
    constructor(scan) {
        this.scan = scan;
        this.joiner = new join/* Joiner */.E(scan.ledger.rows.values());
    }
    /** Whether a pull request of the run has been opened or changed since its commits were read. */
    areOutdatedIn({ sessions }) {
        return sessions.some((session) => {
            const row = this.rowOf(session);
            return row && (0,trust/* isByInsider */.Kv)(row) && row.at >= this.scan.window.start && row.at !== session.commitsAsOf;
        });
    }
    /** Stores the runs, each with the commits of its pull request. */
    async keep(runs) {
        const { client, ledger, keep } = this.scan;
        const numbers = (0,collections/* present */.Eb)(runs.flatMap(({ sessions }) => sessions.map((session) => this.numberOf(session))));
        const commits = await readClaudeCommits(client, ledger.repository, (0,collections/* unique */.Am)(numbers));
        const withCommits = (session) => {
            const all = commits.get(this.numberOf(session) ?? 0) ?? [];
            const own = all.filter(({ at }) => session.at <= at && at <= (session.endedAt ?? ""));
            // The run that made a branch made its first commit, whenever that was rebased or pushed.
            const others = all.slice(session.relation === "opened" ? 1 : 0).filter((commit) => !own.includes(commit));
            return (0,collections/* defined */.sw)({
                ...session,
                pushed: session.pushed ?? (0,model_ledger/* joinIds */.VS)(own.map(({ oid }) => oid)),
                otherCommits: (0,collections/* nonEmpty */.hq)(others.map(({ at }) => at)),
                commitsAsOf: this.rowOf(session)?.at,
            });
        };
        for (const run of runs)
            keep({ ...run, sessions: run.sessions.map(withCommits) });
    }
    rowOf(session) {
        return session.relation && this.joiner.pullOf({ ...session, target: (0,run/* targetOf */.$r)(session) });
    }
    /** The pull request whose commits to read. Outsiders' are skipped, since a commit's author can be forged. */
    numberOf(session) {
        const row = this.rowOf(session);
        return row ? ((0,trust/* isByInsider */.Kv)(row) ? row.number : undefined) : session.pullRequest;
    }
}

;// CONCATENATED MODULE: ./src/scan/spend/agent-steps.ts





const RUNNERS_OWN = /^(?:Pre |Post |Set up job$|Complete job$)/;
function agentSteps(jobs, workflow) {
    const isOnlyJob = jobs.every(({ name }) => name === jobs[0]?.name);
    return jobs.flatMap((job) => stepsOf(job, workflow, isOnlyJob));
}
/** A step may have had another name when it ran. Where none matches, those that mention Claude are tried, or the longest. */
function stepsOf(job, workflow, isOnlyJob) {
    const isThisJob = ({ job: key }) => job.name.split(" / ").at(-1)?.startsWith(key) === true;
    const all = job.steps.map(({ name, conclusion, started_at: startedAt, completed_at: completedAt }, position) => {
        // A name that starts with an expression fits nearly any step.
        const named = workflow.steps.filter((step) => isNamed(step.name, name) && (!step.name.startsWith("${{") || (isThisJob(step) && !RUNNERS_OWN.test(name))));
        const { job: jobKey, isWrapper } = named.find(isThisJob) ?? named[0] ?? {};
        const [succeeded, wasCancelled] = [conclusion === "success", conclusion === "cancelled"];
        const hasRun = startedAt && completedAt && conclusion !== "skipped";
        return {
            name,
            jobKey,
            ran: hasRun ? [{ job, position, jobKey, isWrapper, startedAt, completedAt, succeeded, wasCancelled }] : [],
        };
    });
    const named = all.filter(({ jobKey }) => jobKey);
    if (named.length > 0)
        return named.flatMap(({ ran }) => ran);
    const others = all.filter(({ name }) => !RUNNERS_OWN.test(name));
    const likely = others.filter(({ name }) => /claude/i.test(name));
    if (likely.length > 0)
        return likely.flatMap(({ ran }) => ran);
    const mayRunIt = isOnlyJob || workflow.steps.length === 0 || workflow.steps.some(isThisJob);
    return mayRunIt
        ? others
            .flatMap(({ ran }) => ran)
            .sort((0,collections/* ascending */.V_)(lengthOf))
            .slice(-1)
        : [];
}
function lengthOf({ startedAt, completedAt }) {
    return Date.parse(completedAt) - Date.parse(startedAt);
}
/** Guesses whether a step with no readable log ran a session. An action that refuses to start fails within a minute. */
function isLikelyPaid(step) {
    return step.jobKey !== undefined && (step.succeeded || lengthOf(step) >= time/* MINUTE */.pY);
}
function workflowNameOf(file) {
    return file
        .replace(/\.ya?ml$/, "")
        .toLowerCase()
        .slice(0, limits/* LIMITS */.b.nameLength);
}
function sessionOf(run, { file }, step, logged) {
    return {
        at: step.startedAt,
        endedAt: step.completedAt,
        agent: "claude-code",
        id: logged.id,
        attempt: step.job.run_attempt,
        job: step.jobKey,
        workflow: workflowNameOf(file),
        model: logged.model,
        costUsd: logged.costUsd,
        minCostUsd: logged.minCostUsd,
        outcome: outcomeOf(logged, step),
        ...subjectOf(run, logged),
    };
}
function outcomeOf({ hasErrored }, { succeeded, wasCancelled }) {
    if (hasErrored === undefined && wasCancelled)
        return "abandoned";
    return (hasErrored ?? !succeeded) ? "errored" : "completed";
}
/** What a run worked on. A comment's run is on the default branch, so only its log names the pull request. */
function subjectOf(run, { branch, pullRequest }) {
    const { event, head_branch: head, head_sha: commit } = run;
    if (branch)
        return { relation: "opened", head: (0,digest/* digest */.b)(branch) };
    if (pullRequest && event !== "pull_request")
        return { relation: "visited", pullRequest };
    if (!event.startsWith("pull_request") || !head)
        return {};
    return {
        relation: "visited",
        head: (0,digest/* digest */.b)(head),
        commit,
        inFork: run.head_repository?.id !== run.repository.id || undefined,
    };
}

;// CONCATENATED MODULE: ./src/scan/spend/former-workflows.ts



/** How many unlikely workflows to check, the newest only. Each takes a request, and a repository may have hundreds. */
const MOST_LOOKED_AT = 50;
/**
 * The workflows that ran the action and have since been renamed, deleted or changed. Their runs stay under their old
 * file. `workflows` are those that run it now, and `files` all that the default branch has.
 */
async function formerWorkflows({ client, ledger: { repository }, known }, actions, { workflows, files, since }) {
    const hadSessions = new Set([...known.values()].flatMap(({ sessions }) => sessions.map(({ workflow }) => workflow)));
    const others = (await actions.workflows())
        .filter(({ path }) => path.startsWith(`${WORKFLOW_FOLDER}/`))
        .map((listed) => ({ ...listed, file: external_node_path_.posix.basename(listed.path) }))
        .filter(({ file }) => !workflows.some((current) => current.file === file));
    const isLikely = ({ file, name }) => hadSessions.has(workflowNameOf(file)) ||
        (!files.includes(file) && (/claude/i.test(file + name) || workflows.some((current) => current.name === name)));
    const unlikely = workflows.length > 0 ? others.filter((one) => !isLikely(one) && !files.includes(one.file)) : [];
    // Read each workflow's file at the commit of its last run, to get its steps' names.
    const candidates = [];
    for (const one of [...others.filter(isLikely), ...unlikely.slice(-MOST_LOOKED_AT)]) {
        const ref = await actions.lastCommitRun(one.id, since);
        if (ref)
            candidates.push({ ...one, repository, ref });
    }
    const read = await agentWorkflowsAt(client, candidates);
    return candidates.flatMap((one) => {
        const steps = read.find(({ file }) => file === one.file)?.steps;
        return steps || isLikely(one)
            ? { id: one.id, file: one.file, steps: steps ?? workflows.flatMap((current) => current.steps) }
            : [];
    });
}

;// CONCATENATED MODULE: ./src/scan/spend/reader.ts






const BATCH = 24;
/**
 * The earliest time from which runs are needed. A run precedes its pull request, which may have been opened long before
 * the window. A bill needs all the runs of its month.
 */
function firstRunTime({ window, ledger, hasBills }) {
    let first = window.start;
    for (const row of ledger.rows.values())
        if (row.at >= window.start && row.createdAt < first && (0,trust/* isByInsider */.Kv)(row))
            first = row.createdAt;
    const start = (0,time/* addDays */.fi)(`${(0,time/* dateOf */.Q$)(first)}T00:00:00Z`, -run/* WAITING_DAYS */.aT);
    const month = `${(0,time/* monthOf */.GS)(window.start)}-01T00:00:00Z`;
    return hasBills && month < start ? month : start;
}
/**
 * Reads in batches, saving each batch's results before any failure is thrown. A run that GitHub refuses or fails on
 * does not stop the others, but causes an `Interrupted` at the end, so that the next report retries it.
 */
async function readEach(listed, read, save) {
    let hasFailed = false;
    for (const batch of (0,collections/* chunks */.VN)(listed, BATCH)) {
        const results = await Promise.allSettled(batch.map(read));
        await save(results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])));
        const failures = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
        const fatal = failures.find((failure) => !(failure instanceof github_failures/* Overloaded */.yF || failure instanceof github_failures/* Refused */.Lw));
        if (fatal)
            throw fatal;
        hasFailed ||= failures.length > 0;
        if (failures.length === BATCH && failures.every((failure) => failure instanceof github_failures/* Overloaded */.yF))
            break;
    }
    if (hasFailed)
        throw new errors/* Interrupted */.j$("some runs could not be read");
}

;// CONCATENATED MODULE: ./src/scan/spend/job-logs.ts













/** The longest that GitHub can be set to keep a log. */
const RETENTION_DAYS = 400;
const readJobLogs = async (scan) => {
    const { client, ledger, known } = scan;
    const actions = new Actions(client, ledger.repository);
    const { workflows, files } = await readAgentWorkflows(client, ledger.repository);
    const former = (since) => formerWorkflows(scan, actions, { workflows, files, since });
    if (workflows.length > 0 || known.size > 0)
        return () => new JobLogs(scan, actions).read(workflows, former);
    const deleted = await former(firstRunTime(scan));
    return deleted.length > 0 ? () => new JobLogs(scan, actions).read([], async () => deleted) : undefined;
};
class JobLogs {
    scan;
    actions;
    hasStepLogs = true;
    /** How many logs GitHub still has but could not be read. */
    failures = 0;
    constructor(scan, actions) {
        this.scan = scan;
        this.actions = actions;
    }
    async read(current, former) {
        const { window, reading, known, progress } = this.scan;
        const start = (0,time/* laterOf */.eG)(firstRunTime(this.scan), (0,time/* addDays */.fi)(window.today, -RETENTION_DAYS));
        const workflows = (0,digest/* digest */.b)(JSON.stringify(current.map(({ file }) => file)));
        const isResumed = reading.workflows === workflows && (reading.knownSince ?? "9") <= start;
        const unfinished = [...known.values()].filter((run) => !(0,model_spending/* isSettled */.Is)(run) && run.at >= start);
        // A re-run keeps its original date in GitHub's list, so list back as far as a run can still be re-run.
        const earliest = [reading.newest ?? start, ...unfinished.map(({ at }) => at)].sort()[0] ?? start;
        const since = isResumed ? (0,time/* laterOf */.eG)(start, (0,time/* addDays */.fi)(earliest, -pull_checks/* RERUN_DAYS */.HX - 1)) : start;
        const listed = [];
        const gone = isResumed && unfinished.length === 0 ? [] : await former(since);
        for (const workflow of [...current, ...gone]) {
            const runs = await this.actions.runsOf("id" in workflow ? String(workflow.id) : workflow.file, since);
            for (const run of runs)
                listed.push({ run, workflow });
        }
        listed.sort((0,collections/* ascending */.V_)(({ run }) => run.created_at + run.id)).reverse();
        // Newest first, and new runs before those that were tried already, which might take the whole budget each night.
        const isNew = ({ run }) => run.run_attempt > (known.get(String(run.id))?.attempts ?? 0);
        const again = listed.filter((one) => !isNew(one) && !(0,model_spending/* isSettled */.Is)(known.get(String(one.run.id))));
        const due = [...listed.filter(isNew), ...again];
        const commits = new AgentCommits(this.scan);
        await commits.keep([...known.values()].filter((run) => (0,model_spending/* isSettled */.Is)(run) && commits.areOutdatedIn(run)));
        let done = 0;
        await readEach(due, (one) => this.readRun(one), (batch) => {
            done += batch.length;
            progress(`Read the logs of ${(0,numbers/* integer */.nd)(done)} of ${(0,numbers/* integer */.nd)(due.length)} runs`);
            return commits.keep(batch);
        });
        return (0,collections/* defined */.sw)({
            knownSince: isResumed ? reading.knownSince : start,
            newest: (0,collections/* present */.Eb)([listed[0]?.run.created_at, reading.newest]).sort().at(-1),
            workflows,
            failed: this.failures || undefined,
        });
    }
    async readRun({ run, workflow }) {
        const earlier = this.scan.known.get(String(run.id));
        const settled = earlier?.final ? earlier : undefined;
        const jobs = (await this.actions.jobsOf(run)).sort((0,collections/* ascending */.V_)((job) => job.run_attempt));
        const steps = agentSteps(jobs, workflow);
        // Running only the failed jobs again lists the others a second time, with their first times.
        const keyOf = ({ job, position, startedAt }) => JSON.stringify([job.name, position, startedAt]);
        const firsts = new Map(steps.toReversed().map((step) => [keyOf(step), step]));
        // What is stored of a step stays until that step's log has been read again.
        let stored = earlier?.sessions ?? [];
        const read = [];
        // GitHub can stop listing an old job's steps, and then nothing says where its log is.
        const unread = new Set(jobs.some((job) => job.steps.length > 0) ? [] : ["expired"]);
        for (const step of steps) {
            const attempt = step.job.run_attempt;
            if (firsts.get(keyOf(step)) !== step || attempt <= (settled?.attempts ?? 0) || attempt > run.run_attempt)
                continue;
            const { is, sessions } = await this.readStep(step);
            const isUnread = is !== "understood" && is !== "another step";
            const isLacking = isUnread && (sessions.length > 0 || isLikelyPaid(step));
            const logged = isLacking && sessions.length === 0 ? [{}] : sessions;
            const isThisStep = ({ at, endedAt = step.completedAt }) => at === step.startedAt && endedAt === step.completedAt;
            stored = stored.filter((session) => !isThisStep(session));
            read.push(...logged.map((one) => sessionOf(run, workflow, step, one)));
            if (isUnread)
                unread.add(is);
            const wasReadBefore = earlier?.sessions.some(({ at, costUsd }) => at === step.startedAt && costUsd !== undefined);
            if (isLacking && is !== "expired" && !wasReadBefore)
                this.failures++;
        }
        const { id, updated_at: at, run_attempt: attempts } = run;
        const final = unread.size === 0 || undefined;
        const expired = (unread.size === 1 && unread.has("expired")) || undefined;
        return (0,collections/* defined */.sw)({ id: String(id), at, attempts, final, expired, sessions: [...stored, ...read] });
    }
    /** Reads the step's log, or else the job's: Enterprise Server has no step logs, and one may be the wrong step's. */
    async readStep(step) {
        const attempt = async (position) => {
            const log = await this.actions.readLog(step.job, position, () => new StepLog(step, position === undefined));
            return typeof log === "string" ? { is: log, sessions: [] } : log.finish();
        };
        const own = this.hasStepLogs ? await attempt(step.position) : undefined;
        const isDecided = ["understood", "expired", "too large"].includes(own?.is ?? "");
        if (own && (isDecided || (own.is === "another step" && !step.jobKey)))
            return own;
        const whole = await attempt();
        if (own?.is === "missing" && whole.is === "understood")
            this.hasStepLogs = false;
        // In a whole log another step can pass for the action, so that is believed only for a step known to be it.
        if (!step.jobKey && whole.is !== "another step")
            return own ?? { is: "unclear", sessions: [] };
        return own?.sessions.length && whole.is !== "understood" ? own : whole;
    }
}

;// CONCATENATED MODULE: ./src/scan/spend/scan-runs.ts











/** Brings a repository's runs up to date. Whatever stops a source is noted in `spending`, and fails nothing. */
async function scanRuns(spending, given) {
    for (const source of model_spending/* RUN_SOURCES */.fY) {
        const stored = spending.runs.filter((run) => run.source === source);
        const known = new Map(stored.map((run) => [run.id, run]));
        const keep = (run) => void known.set(run.id, (0,ledger_spending/* mergeRun */.CU)(known.get(run.id), { ...run, source }));
        const { refused: _refused, behind: _behind, failed: _failed, ...earlier } = spending.reading[source] ?? {};
        const reading = given.rebuild ? {} : earlier;
        let isInUse = source in spending.reading;
        try {
            const scan = { ...given, hasBills: spending.bills.length > 0, reading, known, keep };
            const read = await READERS[source](scan);
            isInUse = read !== undefined;
            // A rebuild that runs out of budget goes on the next night, with the runs that it has not reached.
            const start = firstRunTime(scan);
            if (read && given.rebuild)
                for (const { final: _final, expired: _expired, ...run } of stored)
                    if (run.at >= start)
                        known.set(run.id, run);
            if (read)
                spending.reading[source] = await read();
            else
                delete spending.reading[source];
        }
        catch (error) {
            if (!(error instanceof errors/* Interrupted */.j$ || error instanceof errors/* UserError */.yo))
                throw error;
            const isDenied = error instanceof github_failures/* Refused */.Lw && [401, 403, 404].includes(error.status);
            if (isInUse)
                spending.reading[source] = { ...reading, ...(isDenied ? { refused: true } : { behind: true }) };
        }
        spending.runs = [...spending.runs.filter((run) => run.source !== source), ...known.values()];
    }
}
const readCopilotTasks = async (scan) => {
    const { client, copilot, ledger, known, keep } = scan;
    if (!copilot)
        return undefined;
    const joiner = new join/* Joiner */.E(ledger.rows.values());
    // A task gives its pull request's id and not its number, so look up the ids of the pull requests from its branch.
    const save = async (batch) => {
        const rows = batch.flatMap(({ pullId, branch }) => pullId && branch ? joiner.fromBranch({ head: (0,digest/* digest */.b)(branch) }) : []);
        const numbers = await readNumbersById(client, ledger.repository, (0,collections/* unique */.Am)(rows.map(({ number }) => number)));
        for (const { id, changedAt, pullId = "", branch, sessions } of batch) {
            const where = { pullRequest: numbers.get(pullId), head: branch ? (0,digest/* digest */.b)(branch) : undefined };
            const joined = sessions.map((session) => (0,collections/* defined */.sw)({ ...session, relation: "worked", ...where }));
            keep({ id, at: changedAt, final: true, sessions: joined });
        }
    };
    return async () => {
        const listed = await listTasks(copilot, ledger.repository, firstRunTime(scan));
        const changed = listed.filter(({ id, changedAt }) => known.get(id)?.at !== changedAt || !known.get(id)?.final);
        await readEach(changed.sort((0,collections/* ascending */.V_)(({ changedAt }) => changedAt)).reverse(), async (task) => ({ ...task, ...(await readTask(copilot, ledger.repository, task.id)) }), save);
        return {};
    };
};
const READERS = { "job-log": readJobLogs, "copilot-task": readCopilotTasks };


/***/ })

};
