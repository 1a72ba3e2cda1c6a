import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Joiner,
  Overloaded,
  RUN_SOURCES,
  Refused,
  WAITING_DAYS,
  askAll,
  connectionOf,
  isByInsider,
  isSettled,
  literal,
  mergeRun,
  nodesOf,
  targetOf,
  timeSchema
} from "./chunk-WH2T2HV2.js";
import "./chunk-UMEJXRB2.js";
import {
  require_dist
} from "./chunk-OI2WCBVZ.js";
import {
  escapeStringRegexp
} from "./chunk-NZCF5T3H.js";
import {
  RERUN_DAYS,
  joinIds
} from "./chunk-7KKQ24RU.js";
import "./chunk-GHJENKY7.js";
import {
  integer,
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  coordinates
} from "./chunk-5PSXJDA7.js";
import {
  MINUTE,
  addDays,
  dateOf,
  laterOf,
  monthOf
} from "./chunk-R2RZ24HT.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import "./chunk-4DPCOUAP.js";
import {
  NANO_CREDITS_PER_DOLLAR
} from "./chunk-VP3VZUDB.js";
import {
  LIMITS,
  ascending,
  chunks,
  defined,
  modelName,
  nonEmpty,
  present,
  unique
} from "./chunk-G55PF5ON.js";
import {
  Interrupted,
  UserError,
  array,
  coerce_exports,
  int,
  lazy,
  looseObject,
  number,
  object,
  record,
  string,
  unknown
} from "./chunk-ACDDX23C.js";
import {
  __toESM
} from "./chunk-PWATMPGN.js";

// src/collect/spend/copilot-tasks.ts
var PAGE = 100;
var ROUTE = "GET /agents/repos/{owner}/{repo}/tasks";
var DOLLARS_PER = /* @__PURE__ */ new Map([
  ["ai_credits", 1 / NANO_CREDITS_PER_DOLLAR],
  ["premium_requests", 0.04]
]);
var OUTCOMES = /* @__PURE__ */ new Map([
  ["completed", "completed"],
  ["failed", "errored"],
  ["timed_out", "errored"],
  ["cancelled", "abandoned"]
]);
var listedSchema = object({ id: string(), created_at: timeSchema, updated_at: timeSchema.nullish() });
var taskSchema = object({
  artifacts: array(
    object({ type: string(), data: object({ id: unknown(), head_ref: string() }).partial().nullish() })
  ).nullish(),
  sessions: array(
    object({
      id: string(),
      state: string(),
      created_at: timeSchema,
      head_ref: string().nullish(),
      model: string().nullish(),
      usage: object({ type: string(), amount: number() }).partial().nullish()
    })
  ).nullish()
});
async function listTasks(client, repository, since) {
  const tasks = /* @__PURE__ */ new Map();
  for (const isArchived of [false, true]) {
    for (let page = 1; ; page++) {
      const query = { ...coordinates(repository), since, is_archived: isArchived, page, per_page: PAGE };
      const listed = (await client.rest(ROUTE, query, object({ tasks: array(listedSchema) }))).tasks;
      for (const task of listed) tasks.set(task.id, { id: task.id, changedAt: task.updated_at ?? task.created_at });
      if (listed.length < PAGE) break;
    }
  }
  return [...tasks.values()];
}
async function readTask(client, repository, id) {
  const { artifacts, sessions } = await client.rest(`${ROUTE}/{id}`, { ...coordinates(repository), id }, taskSchema);
  const artifact = (type) => artifacts?.find((one) => one.type === type)?.data ?? {};
  return {
    pullId: artifact("pull").id?.toString(),
    branch: artifact("branch").head_ref ?? sessions?.find((session) => session.head_ref)?.head_ref ?? void 0,
    sessions: (sessions ?? []).map(({ id: session, state, created_at: at, model, usage }) => {
      const usd = (usage?.amount ?? Number.NaN) * (DOLLARS_PER.get(usage?.type ?? "") ?? Number.NaN);
      return defined({
        at,
        agent: "copilot",
        id: session,
        // GitHub writes the agent before the model, as in `sweagent-capi:claude-sonnet-4.5`.
        model: modelName(model?.replace(/^(?:sweagent-)?capi:/, "").slice(0, LIMITS.nameLength) ?? ""),
        costUsd: usd >= 0 ? rounded(usd, 8) : void 0,
        outcome: OUTCOMES.get(state)
      });
    })
  };
}

// src/collect/spend/pulls.ts
var commitSchema = object({
  oid: string(),
  authoredDate: timeSchema,
  author: object({ name: string().nullable(), email: string().nullable() }).nullable()
});
async function readClaudeCommits(client, repository, numbers) {
  const answers = await askAll(client, repository, numbers, {
    name: "Pushed",
    field: (number2) => `pullRequest(number: ${number2}) { commits(last: 100) { nodes { commit { oid authoredDate author { name email } } } } }`,
    schema: object({ commits: connectionOf(object({ commit: commitSchema })) }),
    connections: 1
  });
  const isClaudes = ({ author }) => /claude\[bot\]|noreply@anthropic\.com$/i.test(`${author?.name} ${author?.email}`);
  return new Map(
    answers.map(({ key, node }) => [
      key,
      nodesOf(node?.commits).flatMap(
        ({ commit }) => isClaudes(commit) ? { oid: commit.oid, at: commit.authoredDate } : []
      )
    ])
  );
}
async function readNumbersById(client, repository, numbers) {
  const answers = await askAll(client, repository, numbers, {
    name: "PullIds",
    field: (number2) => `pullRequest(number: ${number2}) { fullDatabaseId }`,
    schema: object({ fullDatabaseId: coerce_exports.string() })
  });
  return new Map(answers.flatMap(({ key, node }) => node ? [[node.fullDatabaseId, key]] : []));
}

// src/scan/spend/reader.ts
var BATCH = 24;
function firstRunTime({ window, ledger, hasBills }) {
  let first = window.start;
  for (const row of ledger.rows.values())
    if (row.at >= window.start && row.createdAt < first && isByInsider(row)) first = row.createdAt;
  const start = addDays(`${dateOf(first)}T00:00:00Z`, -WAITING_DAYS);
  const month = `${monthOf(window.start)}-01T00:00:00Z`;
  return hasBills && month < start ? month : start;
}
async function readEach(listed, read, save) {
  let hasFailed = false;
  for (const batch of chunks(listed, BATCH)) {
    const results = await Promise.allSettled(batch.map(read));
    await save(results.flatMap((result) => result.status === "fulfilled" ? [result.value] : []));
    const failures = results.flatMap((result) => result.status === "rejected" ? [result.reason] : []);
    const fatal = failures.find((failure) => !(failure instanceof Overloaded || failure instanceof Refused));
    if (fatal) throw fatal;
    hasFailed ||= failures.length > 0;
    if (failures.length === BATCH && failures.every((failure) => failure instanceof Overloaded)) break;
  }
  if (hasFailed) throw new Interrupted("some runs could not be read");
}

// src/scan/spend/copilot-tasks.ts
var readCopilotTasks = async (visit) => {
  const { client, copilot, ledger, known, keep } = visit;
  if (!copilot) return void 0;
  const joiner = new Joiner(ledger.rows.values());
  const save = async (batch) => {
    const rows = batch.flatMap(
      ({ pullId, branch }) => pullId && branch ? joiner.fromBranch({ head: digest(branch) }) : []
    );
    const numbers = await readNumbersById(client, ledger.repository, unique(rows.map(({ number: number2 }) => number2)));
    for (const { id, changedAt, pullId = "", branch, sessions } of batch) {
      const where = { pullRequest: numbers.get(pullId), head: branch ? digest(branch) : void 0 };
      const joined = sessions.map((session) => defined({ ...session, relation: "worked", ...where }));
      keep({ id, at: changedAt, final: true, sessions: joined });
    }
  };
  return async () => {
    const listed = await listTasks(copilot, ledger.repository, firstRunTime(visit));
    const changed = listed.filter(({ id, changedAt }) => known.get(id)?.at !== changedAt || !known.get(id)?.final);
    await readEach(
      changed.sort(ascending(({ changedAt }) => changedAt)).reverse(),
      async (task) => ({ ...task, ...await readTask(copilot, ledger.repository, task.id) }),
      save
    );
    return {};
  };
};

// src/collect/spend/actions.ts
var RESERVE = 0.3;
var PAGE2 = 100;
var LONGEST_LINE = 1e3;
var MOST_PAGES = 10;
var CONCLUSIONS = ["success", "failure", "cancelled", "timed_out"];
var idSchema = object({ id: number() });
var runSchema = idSchema.extend({
  event: string(),
  run_attempt: int().default(1),
  head_branch: string().nullable(),
  head_sha: string(),
  created_at: timeSchema,
  updated_at: timeSchema,
  repository: idSchema,
  head_repository: idSchema.nullish()
});
var runsSchema = object({ workflow_runs: array(runSchema) });
var workflowSchema = idSchema.extend({ name: string(), path: string() });
var jobSchema = idSchema.extend({
  name: string(),
  run_attempt: int().default(1),
  steps: array(
    object({
      name: string(),
      conclusion: string().nullable(),
      started_at: timeSchema.nullish(),
      completed_at: timeSchema.nullish()
    })
  ).default([])
});
function isOwn({ event, head_repository: head, repository }) {
  return head?.id === repository.id || event === "pull_request_target";
}
var Actions = class {
  constructor(client, repository) {
    this.client = client;
    this.repository = repository;
  }
  client;
  repository;
  /** The finished runs of a workflow, by file or id, that were created since a time. A fork's own workflow writes its logs, so not those. */
  async runsOf(file, since) {
    const runs = /* @__PURE__ */ new Map();
    for (const status of CONCLUSIONS) {
      for (let page = 1, created = `>=${since}`; ; page++) {
        const query = { file, status, created, page, per_page: PAGE2, exclude_pull_requests: true };
        const listed = (await this.get("workflows/{file}/runs", query, runsSchema))?.workflow_runs ?? [];
        for (const run of listed) runs.set(run.id, run);
        if (listed.length < PAGE2) break;
        if (page < MOST_PAGES) continue;
        const older = `${since}..${listed.at(-1)?.created_at}`;
        if (older === created) break;
        [page, created] = [0, older];
      }
    }
    return [...runs.values()].filter(isOwn);
  }
  /** With those whose file is gone, as long as they have runs. */
  async workflows() {
    const all = [];
    const schema = object({ workflows: array(workflowSchema) });
    for (let page = 1; all.length === (page - 1) * PAGE2; page++)
      all.push(...(await this.get("workflows", { page, per_page: PAGE2 }, schema))?.workflows ?? []);
    return all;
  }
  /** The commit that a workflow last ran on. Nothing where it has not run since a time. */
  async lastCommitRun(workflow, since) {
    const query = { workflow, created: `>=${since}`, per_page: PAGE2, exclude_pull_requests: true };
    return (await this.get("workflows/{workflow}/runs", query, runsSchema))?.workflow_runs.find(isOwn)?.head_sha;
  }
  /** Those of every attempt. */
  async jobsOf({ id }) {
    const jobs = [];
    const schema = object({ jobs: array(jobSchema) });
    for (let page = 1; jobs.length === (page - 1) * PAGE2; page++) {
      const listed = await this.get("runs/{id}/jobs", { id, filter: "all", page, per_page: PAGE2 }, schema);
      if (!listed) throw new Overloaded("a listed run was not found");
      jobs.push(...listed.jobs);
    }
    return jobs;
  }
  /**
   * Streams the log of the whole job, or of the step at a position, to a new reader, or says why it cannot. GitHub
   * redirects to another host, where fetch sends no token.
   */
  async readLog({ id }, position, newReader) {
    const route = `GET /repos/{owner}/{repo}/actions/jobs/{id}/${position === void 0 ? "" : `steps/${position}/`}logs`;
    const consume = async (body) => {
      const reader = newReader();
      return await forEachLine(body, (line) => reader.read(line)) ? reader : "too large";
    };
    try {
      return await this.client.download(route, { ...coordinates(this.repository), id }, consume, { reserve: RESERVE });
    } catch (error) {
      if (error instanceof Refused)
        return error.status === 410 ? "expired" : error.status === 404 ? "missing" : "failed";
      if (error instanceof Overloaded) return "failed";
      throw error;
    }
  }
  /** Nothing where it does not exist. */
  async get(path, parameters, schema) {
    const route = `GET /repos/{owner}/{repo}/actions/${path}`;
    try {
      return await this.client.rest(route, { ...coordinates(this.repository), ...parameters }, schema, {
        reserve: RESERVE
      });
    } catch (error) {
      if (error instanceof Refused && error.status === 404) return void 0;
      throw error;
    }
  }
};
async function forEachLine(body, read) {
  const decoder = new TextDecoder();
  let [bytes, rest] = [0, ""];
  for await (const piece of body) {
    bytes += piece.length;
    if (bytes > LIMITS.jobLogBytes) return false;
    const lines = (rest + decoder.decode(piece, { stream: true })).split("\n");
    rest = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    for (const line of lines) read(line.slice(0, LONGEST_LINE).replace(/\r$/, ""));
  }
  return true;
}

// src/collect/spend/job-log.ts
var MOST_DOLLARS = 1e3;
var SECOND = 1e3;
var ECHO_MS = 250;
var CLOCK_DRIFT_MS = 100;
var LINES_REMEMBERED = 1e4;
var STAMPED = /^\uFEFF?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z) /;
var HEADING = "##[group]Run ";
var OPENING = /^##\[group\]Run anthropics\/claude-code(?:-base)?-action[@/]/i;
var SESSION_START = "Running Claude with prompt from file: ";
var NEW_BRANCH = /^(?:Creating local branch (\S+) for |Branch name generated: (\S+) \()/;
var NOTHING_TO_DO = /^(?:No trigger found|Trigger result: false|(?:##\[warning\])?Skipping action)/;
var BEFORE_SESSION = /^(?:Auto-detected mode: |Trigger result: |===== FINAL PROMPT =====$|={23}$)/;
var ActionOutput = class {
  constructor(openedAt) {
    this.openedAt = openedAt;
  }
  openedAt;
  session;
  firstSeen = /* @__PURE__ */ new Map();
  lines = 0;
  isInHeading = true;
  hasOwnPrompt = false;
  isAgentMode = false;
  hasEchoedIssue = false;
  subject = {};
  /** The time of the last line that was taken for the subject, or for the end of where it may stand. */
  subjectAt = 0;
  /** Something shows why there is no session. */
  isExplained = false;
  get hasEnded() {
    return this.session?.hasEnded === true;
  }
  read(time, text) {
    const first = this.firstPlaceOf(time, text);
    if (first !== void 0 && this.session && first < this.session.index) return;
    if (first === void 0 && time < this.subjectAt - CLOCK_DRIFT_MS)
      [this.subject, this.subjectAt, this.hasEchoedIssue] = [{}, 0, false];
    const isBeforeSession = BEFORE_SESSION.test(text) || NOTHING_TO_DO.test(text);
    if (this.session && (isBeforeSession || time < this.session.until - CLOCK_DRIFT_MS)) {
      this.session = void 0;
      this.isExplained = true;
    }
    this.isExplained ||= NOTHING_TO_DO.test(text);
    if (text.startsWith(HEADING)) this.isInHeading = true;
    if (text === "##[endgroup]" || isBeforeSession) this.isInHeading = false;
    if (this.isInHeading) {
      this.hasOwnPrompt ||= text.startsWith("  prompt: ");
      this.isExplained ||= text.startsWith(SESSION_START);
    } else if (text.startsWith(SESSION_START)) {
      const startedAt = Math.max(time, this.openedAt);
      this.session = { index: this.lines, startedAt, until: startedAt, message: /* @__PURE__ */ new Map() };
    } else if (this.session) readMessage(this.session, time, text);
    else this.readSubject(time, text);
  }
  finish(succeeded) {
    const { session } = this;
    const isEcho = session && session.until - session.startedAt < (session.result && !succeeded ? SECOND : ECHO_MS);
    if (!session || isEcho) return { is: !succeeded || this.isExplained ? "understood" : "unclear", sessions: [] };
    const { init, result, id, hasEnded } = session;
    const model = init?.get("model") ?? "";
    const hasErrored = result && (result.get("subtype") !== "success" || result.get("is_error") === "true");
    const isWhole = hasEnded === true || hasErrored === true && result?.has("total_cost_usd") === true;
    const cost = Number(result?.get("total_cost_usd") || void 0);
    const hasSubject = this.hasEchoedIssue && !(this.hasOwnPrompt && this.isAgentMode);
    const logged = defined({
      id,
      model: model.length <= LIMITS.nameLength && /^[\w.:@/[\]-]+$/.test(model) ? modelName(model) : void 0,
      [isWhole ? "costUsd" : "minCostUsd"]: cost >= 0 && cost <= MOST_DOLLARS ? cost : void 0,
      hasErrored: isWhole ? hasErrored : void 0,
      ...hasSubject && (this.subject.branch ? { branch: this.subject.branch } : this.subject)
    });
    return { is: succeeded && !(result && isWhole) ? "unclear" : "understood", sessions: [logged] };
  }
  /** The runner repeats its echo for each of the action's own steps, with the same times if the text brought them. */
  firstPlaceOf(time, text) {
    const key = `${time} ${text.slice(0, 100)}`;
    const first = this.firstSeen.get(key);
    if (++this.lines <= LINES_REMEMBERED && first === void 0) this.firstSeen.set(key, this.lines);
    return first;
  }
  /** Only a mention has a subject, and prints it before the issue's text. */
  readSubject(time, text) {
    this.isAgentMode ||= text.startsWith("Auto-detected mode: agent");
    if (this.hasEchoedIssue) return;
    this.hasEchoedIssue = text === "===== FINAL PROMPT =====";
    const [, created, generated] = NEW_BRANCH.exec(text) ?? [];
    const [, number2] = /^Successfully fetched PR #([1-9]\d{0,8}) data$/.exec(text) ?? [];
    if (this.hasEchoedIssue || created || generated || number2) this.subjectAt = Math.max(this.subjectAt, time);
    this.subject = {
      ...defined({ branch: created ?? generated, pullRequest: Number(number2) || void 0 }),
      ...this.subject
    };
  }
};
function readMessage(session, time, text) {
  if (!text.startsWith(" ")) {
    session.message = /* @__PURE__ */ new Map();
    session.id ??= /^Set session_id: ([\da-f-]{36})$/.exec(text)?.[1];
    session.hasEnded ||= text.startsWith("Log saved to ") || session.id !== void 0;
    return;
  }
  const [, key, value] = /^ {2}"(\w+)": "?([^",]{0,200})"?,?$/.exec(text) ?? [];
  if (!key || !value || session.hasEnded) return;
  session.message.set(key, value);
  if (key === "type" && value === "result") session.result = session.message;
  else if (key === "subtype" && value === "init") session.init ??= session.message;
  else return;
  session.until = Math.max(session.until, time);
}
var StepLog = class {
  constructor(step, isWholeJob) {
    this.step = step;
    this.isWholeJob = isWholeJob;
    [this.begun, this.ended] = [Date.parse(step.startedAt), Date.parse(step.completedAt)];
  }
  step;
  isWholeJob;
  begun;
  ended;
  earlier = [];
  output;
  hasOtherHeading = false;
  isPastStep = false;
  read(line) {
    const [stamp = "", written = ""] = STAMPED.exec(line) ?? [];
    const [time, text] = [Date.parse(written), line.slice(stamp.length)];
    if (!(time >= this.begun - SECOND && time < this.ended + 2 * SECOND)) return;
    const isHeading = text.startsWith(HEADING);
    if (isHeading && OPENING.test(text) && this.mayOpen(time)) {
      if (this.step.isWrapper && this.output) this.earlier.push(this.output);
      this.output = new ActionOutput(time);
      return;
    }
    this.hasOtherHeading ||= isHeading && time < this.begun + 2 * SECOND;
    const isNextStep = this.isWholeJob && (isHeading || text === "Post job cleanup.");
    this.isPastStep = time >= this.ended - SECOND && (this.isPastStep || isNextStep);
    if (!this.isPastStep) this.output?.read(time, text);
  }
  finish() {
    const readings = present([...this.earlier, this.output]).map((output) => output.finish(this.step.succeeded));
    if (readings.length === 0) return { is: this.hasOtherHeading ? "another step" : "unclear", sessions: [] };
    return {
      is: readings.every(({ is }) => is === "understood") ? "understood" : "unclear",
      sessions: readings.flatMap(({ sessions }) => sessions)
    };
  }
  /** Only the runner can write a step's first heading, though its warnings may come before that. */
  mayOpen(time) {
    if (this.isPastStep) return false;
    if (this.step.isWrapper) return this.output?.hasEnded ?? true;
    return time < this.begun + 2 * SECOND && (this.isWholeJob || !(this.output || this.hasOtherHeading));
  }
};

// src/collect/spend/workflows.ts
import { posix } from "node:path";
var import_yaml = __toESM(require_dist(), 1);
var WORKFLOW_FOLDER = ".github/workflows";
var ACTION = /^anthropics\/claude-code(?:-base)?-action[@/]/i;
var WORTH_PARSING = /claude|anthropic|[.$]\/|\.ya?ml@/i;
var MOST_NESTED = 5;
var FILES_AT_ONCE = 50;
var MOST_NAME_PARTS = 5;
var fileSchema = object({ text: string().nullish() }).nullish();
var folderSchema = object({ entries: array(object({ name: string(), object: fileSchema })).nullish() });
var stepsSchema = array(
  object({
    name: coerce_exports.string().optional(),
    uses: string().optional(),
    parallel: lazy(() => stepsSchema).optional()
  })
).catch([]);
var jobSchema2 = looseObject({ uses: string().optional(), steps: stepsSchema });
var documentSchema = object({
  name: coerce_exports.string().optional(),
  jobs: record(string(), jobSchema2).default({}),
  runs: object({ steps: stepsSchema }).optional()
});
async function readAgentWorkflows(client, repository) {
  const [folder] = await askAll(client, repository, [`HEAD:${WORKFLOW_FOLDER}`], {
    name: "Workflows",
    field: (path) => `object(expression: "${path}") { ... on Tree { entries { name object { ... on Blob { text } } } } }`,
    schema: folderSchema
  });
  const files = (folder?.node?.entries ?? []).filter(({ name }) => /\.ya?ml$/.test(name));
  const at = (name) => ({ repository, ref: "HEAD", path: `${WORKFLOW_FOLDER}/${name}` });
  const known = new Map(files.map(({ name, object: object2 }) => [keyOf(at(name)), documentIn(object2?.text ?? "")]));
  const workflows = await agentWorkflowsAt(
    client,
    files.map(({ name }) => at(name)),
    known
  );
  return { workflows, files: files.map(({ name }) => name) };
}
async function agentWorkflowsAt(client, roots, documents = /* @__PURE__ */ new Map()) {
  for (let depth = 0; ; depth++) {
    const unread = /* @__PURE__ */ new Map();
    const open = (location) => {
      if (!documents.has(keyOf(location))) unread.set(keyOf(location), location);
      return documents.get(keyOf(location));
    };
    const found = roots.flatMap((root) => {
      const { steps, mayRunIt } = searchWorkflow(root, root, open, 0);
      return steps.length > 0 || mayRunIt ? { file: posix.basename(root.path), name: open(root)?.name, steps } : [];
    });
    if (unread.size === 0 || depth > MOST_NESTED) return found;
    for (const some of chunks([...unread.values()], FILES_AT_ONCE))
      for (const [location, text] of await readFiles(client, some))
        documents.set(keyOf(location), text === void 0 ? void 0 : documentIn(text));
  }
}
function searchWorkflow(at, root, open, depth) {
  const jobs = depth < MOST_NESTED ? Object.entries(open(at)?.jobs ?? {}) : [];
  const found = jobs.map(([job, written]) => {
    const called = written.uses ? locate(written.uses, at, at) : void 0;
    if (called && !open(called))
      return { steps: [], mayRunIt: /claude|anthropic/i.test(JSON.stringify([job, written])) };
    if (called) return searchWorkflow(called, root, open, depth + 1);
    const steps = flattened(written.steps).flatMap(({ name, uses = "" }) => {
      const step = { job, name: name ?? `Run ${uses}` };
      return ACTION.test(uses) ? step : wraps(uses, at, root, open, depth) ? { ...step, isWrapper: true } : [];
    });
    return { steps, mayRunIt: false };
  });
  return { steps: found.flatMap(({ steps }) => steps), mayRunIt: found.some(({ mayRunIt }) => mayRunIt) };
}
function wraps(uses, at, root, open, depth) {
  const action = depth < MOST_NESTED && /^[.$]\/|claude/i.test(uses) ? locate(uses, at, root) : void 0;
  const steps = flattened((action && open(action))?.runs?.steps ?? []);
  return steps.some(
    ({ uses: inner = "" }) => ACTION.test(inner) || action && wraps(inner, action, root, open, depth + 1)
  );
}
function flattened(steps) {
  return steps.flatMap((step) => step.parallel ? flattened(step.parallel) : step);
}
function locate(uses, at, checkout) {
  if (/^[.$]\//.test(uses)) return { ...uses.startsWith("$") ? at : checkout, path: posix.join(uses.slice(2), ".") };
  const [, repository, path = ".", ref] = /^([\w.-]+\/[\w.-]+)(?:\/([^@]+))?@(.+)$/.exec(uses) ?? [];
  return repository && ref ? { repository, ref, path } : void 0;
}
function keyOf({ repository, ref, path }) {
  return `${repository.toLowerCase()} ${ref} ${path}`;
}
function documentIn(text) {
  try {
    return documentSchema.parse(WORTH_PARSING.test(text) ? (0, import_yaml.parse)(text, { logLevel: "error" }) : {});
  } catch {
    return { jobs: {} };
  }
}
async function readFiles(client, locations) {
  const fields = locations.map(({ repository, ref, path }, index) => {
    const { owner, repo } = coordinates(repository);
    const paths = /\.ya?ml$/.test(path) ? [path] : ["action.yml", "action.yaml"].map((name) => posix.join(path, name));
    const files = paths.map(
      (one, place) => `f${place}: object(expression: ${literal(`${ref}:${one}`)}) { ... on Blob { text } }`
    );
    return `n${index}: repository(owner: ${literal(owner)}, name: ${literal(repo)}) { ${files.join(" ")} }`;
  });
  const schema = record(string(), object({ f0: fileSchema, f1: fileSchema }).nullable());
  const { data } = await client.query(`query Called { ${fields.join("\n")} }`, {}, schema);
  return locations.map((location, index) => {
    const { f0, f1 } = data[`n${index}`] ?? {};
    return [location, present([f0?.text, f1?.text])[0]];
  });
}
function isNamed(written, shown) {
  const fixed = written.split(/\$\{\{.*?\}\}|(?<=^Run \S+@).+/);
  const pattern = fixed.slice(0, MOST_NAME_PARTS).map(escapeStringRegexp).join(".*");
  const name = shown.replace(/^Run \/(?=[.$]\/)/, "Run ");
  return new RegExp(`^${pattern}${fixed.length > MOST_NAME_PARTS ? "" : "$"}`).test(name);
}

// src/scan/spend/agent-commits.ts
var AgentCommits = class {
  constructor(visit) {
    this.visit = visit;
    this.joiner = new Joiner(visit.ledger.rows.values());
  }
  visit;
  joiner;
  /** Whether a pull request of the run has been opened or changed since its commits were read. */
  areOutdatedIn({ sessions }) {
    return sessions.some((session) => {
      const row = this.rowOf(session);
      return row && isByInsider(row) && row.at >= this.visit.window.start && row.at !== session.commitsAsOf;
    });
  }
  /** Stores the runs, each with the commits of its pull request. */
  async keep(runs) {
    const { client, ledger, keep } = this.visit;
    const numbers = present(runs.flatMap(({ sessions }) => sessions.map((session) => this.numberOf(session))));
    const commits = await readClaudeCommits(client, ledger.repository, unique(numbers));
    const withCommits = (session) => {
      const all = commits.get(this.numberOf(session) ?? 0) ?? [];
      const own = all.filter(({ at }) => session.at <= at && at <= (session.endedAt ?? ""));
      const others = all.slice(session.relation === "opened" ? 1 : 0).filter((commit) => !own.includes(commit));
      return defined({
        ...session,
        pushed: session.pushed ?? joinIds(own.map(({ oid }) => oid)),
        otherCommits: nonEmpty(others.map(({ at }) => at)),
        commitsAsOf: this.rowOf(session)?.at
      });
    };
    for (const run of runs) keep({ ...run, sessions: run.sessions.map(withCommits) });
  }
  rowOf(session) {
    return session.relation && this.joiner.pullOf({ ...session, target: targetOf(session) });
  }
  /** An outsider can put any name and time on a commit. */
  numberOf(session) {
    const row = this.rowOf(session);
    return row ? isByInsider(row) ? row.number : void 0 : session.pullRequest;
  }
};

// src/scan/spend/agent-steps.ts
var RUNNERS_OWN = /^(?:Pre |Post |Set up job$|Complete job$)/;
function agentSteps(jobs, workflow) {
  const isOnlyJob = jobs.every(({ name }) => name === jobs[0]?.name);
  return jobs.flatMap((job) => stepsOf(job, workflow, isOnlyJob));
}
function stepsOf(job, workflow, isOnlyJob) {
  const isThisJob = ({ job: key }) => job.name.split(" / ").at(-1)?.startsWith(key) === true;
  const all = job.steps.map(({ name, conclusion, started_at: startedAt, completed_at: completedAt }, position) => {
    const named2 = workflow.steps.filter(
      (step) => isNamed(step.name, name) && (!step.name.startsWith("${{") || isThisJob(step) && !RUNNERS_OWN.test(name))
    );
    const { job: jobKey, isWrapper } = named2.find(isThisJob) ?? named2[0] ?? {};
    const [succeeded, wasCancelled] = [conclusion === "success", conclusion === "cancelled"];
    const hasRun = startedAt && completedAt && conclusion !== "skipped";
    return {
      name,
      jobKey,
      ran: hasRun ? [{ job, position, jobKey, isWrapper, startedAt, completedAt, succeeded, wasCancelled }] : []
    };
  });
  const named = all.filter(({ jobKey }) => jobKey);
  if (named.length > 0) return named.flatMap(({ ran }) => ran);
  const others = all.filter(({ name }) => !RUNNERS_OWN.test(name));
  const likely = others.filter(({ name }) => /claude/i.test(name));
  if (likely.length > 0) return likely.flatMap(({ ran }) => ran);
  const mayRunIt = isOnlyJob || workflow.steps.length === 0 || workflow.steps.some(isThisJob);
  return mayRunIt ? others.flatMap(({ ran }) => ran).sort(ascending(lengthOf)).slice(-1) : [];
}
function lengthOf({ startedAt, completedAt }) {
  return Date.parse(completedAt) - Date.parse(startedAt);
}
function isLikelyPaid(step) {
  return step.jobKey !== void 0 && (step.succeeded || lengthOf(step) >= MINUTE);
}
function workflowNameOf(file) {
  return file.replace(/\.ya?ml$/, "").toLowerCase().slice(0, LIMITS.nameLength);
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
    ...subjectOf(run, logged)
  };
}
function outcomeOf({ hasErrored }, { succeeded, wasCancelled }) {
  if (hasErrored === void 0 && wasCancelled) return "abandoned";
  return hasErrored ?? !succeeded ? "errored" : "completed";
}
function subjectOf(run, { branch, pullRequest }) {
  const { event, head_branch: head, head_sha: commit } = run;
  if (branch) return { relation: "opened", head: digest(branch) };
  if (pullRequest && event !== "pull_request") return { relation: "visited", pullRequest };
  if (!event.startsWith("pull_request") || !head) return {};
  return {
    relation: "visited",
    head: digest(head),
    commit,
    inFork: run.head_repository?.id !== run.repository.id || void 0
  };
}

// src/scan/spend/former-workflows.ts
import { posix as posix2 } from "node:path";
var MOST_LOOKED_AT = 50;
async function formerWorkflows({ client, ledger: { repository }, known }, actions, { workflows, files, since }) {
  const hadSessions = new Set([...known.values()].flatMap(({ sessions }) => sessions.map(({ workflow }) => workflow)));
  const others = (await actions.workflows()).filter(({ path }) => path.startsWith(`${WORKFLOW_FOLDER}/`)).map((listed) => ({ ...listed, file: posix2.basename(listed.path) })).filter(({ file }) => !workflows.some((current) => current.file === file));
  const isLikely = ({ file, name }) => hadSessions.has(workflowNameOf(file)) || !files.includes(file) && (/claude/i.test(file + name) || workflows.some((current) => current.name === name));
  const unlikely = workflows.length > 0 ? others.filter((one) => !isLikely(one) && !files.includes(one.file)) : [];
  const candidates = [];
  for (const one of [...others.filter(isLikely), ...unlikely.slice(-MOST_LOOKED_AT)]) {
    const ref = await actions.lastCommitRun(one.id, since);
    if (ref) candidates.push({ ...one, repository, ref });
  }
  const read = await agentWorkflowsAt(client, candidates);
  return candidates.flatMap((one) => {
    const steps = read.find(({ file }) => file === one.file)?.steps;
    return steps || isLikely(one) ? { id: one.id, file: one.file, steps: steps ?? workflows.flatMap((current) => current.steps) } : [];
  });
}

// src/scan/spend/job-logs.ts
var RETENTION_DAYS = 400;
var readJobLogs = async (visit) => {
  const { client, ledger, known } = visit;
  const actions = new Actions(client, ledger.repository);
  const { workflows, files } = await readAgentWorkflows(client, ledger.repository);
  const former = (since) => formerWorkflows(visit, actions, { workflows, files, since });
  if (workflows.length > 0 || known.size > 0) return () => new JobLogs(visit, actions).read(workflows, former);
  const deleted = await former(firstRunTime(visit));
  return deleted.length > 0 ? () => new JobLogs(visit, actions).read([], async () => deleted) : void 0;
};
var JobLogs = class {
  constructor(visit, actions) {
    this.visit = visit;
    this.actions = actions;
  }
  visit;
  actions;
  hasStepLogs = true;
  /** Logs that GitHub has, and that could not be read. */
  failures = 0;
  async read(current, former) {
    const { window, reading, known, progress } = this.visit;
    const start = laterOf(firstRunTime(this.visit), addDays(window.today, -RETENTION_DAYS));
    const workflows = digest(JSON.stringify(current.map(({ file }) => file)));
    const isResumed = reading.workflows === workflows && (reading.knownSince ?? "9") <= start;
    const unfinished = [...known.values()].filter((run) => !isSettled(run) && run.at >= start);
    const earliest = [reading.newest ?? start, ...unfinished.map(({ at }) => at)].sort()[0] ?? start;
    const since = isResumed ? laterOf(start, addDays(earliest, -RERUN_DAYS - 1)) : start;
    const listed = [];
    const gone = isResumed && unfinished.length === 0 ? [] : await former(since);
    for (const workflow of [...current, ...gone]) {
      const runs = await this.actions.runsOf("id" in workflow ? String(workflow.id) : workflow.file, since);
      for (const run of runs) listed.push({ run, workflow });
    }
    listed.sort(ascending(({ run }) => run.created_at + run.id)).reverse();
    const isNew = ({ run }) => run.run_attempt > (known.get(String(run.id))?.attempts ?? 0);
    const again = listed.filter((one) => !isNew(one) && !isSettled(known.get(String(one.run.id))));
    const due = [...listed.filter(isNew), ...again];
    const commits = new AgentCommits(this.visit);
    await commits.keep([...known.values()].filter((run) => isSettled(run) && commits.areOutdatedIn(run)));
    let done = 0;
    await readEach(
      due,
      (one) => this.readRun(one),
      (batch) => {
        done += batch.length;
        progress(`Read the logs of ${integer(done)} of ${integer(due.length)} runs`);
        return commits.keep(batch);
      }
    );
    return defined({
      knownSince: isResumed ? reading.knownSince : start,
      newest: present([listed[0]?.run.created_at, reading.newest]).sort().at(-1),
      workflows,
      failed: this.failures || void 0
    });
  }
  async readRun({ run, workflow }) {
    const earlier = this.visit.known.get(String(run.id));
    const settled = earlier?.final ? earlier : void 0;
    const jobs = (await this.actions.jobsOf(run)).sort(ascending((job) => job.run_attempt));
    const steps = agentSteps(jobs, workflow);
    const keyOf2 = ({ job, position, startedAt }) => JSON.stringify([job.name, position, startedAt]);
    const firsts = new Map(steps.toReversed().map((step) => [keyOf2(step), step]));
    let stored = earlier?.sessions ?? [];
    const read = [];
    const unread = new Set(jobs.some((job) => job.steps.length > 0) ? [] : ["expired"]);
    for (const step of steps) {
      const attempt = step.job.run_attempt;
      if (firsts.get(keyOf2(step)) !== step || attempt <= (settled?.attempts ?? 0) || attempt > run.run_attempt)
        continue;
      const { is, sessions } = await this.readStep(step);
      const isUnread = is !== "understood" && is !== "another step";
      const isLacking = isUnread && (sessions.length > 0 || isLikelyPaid(step));
      const logged = isLacking && sessions.length === 0 ? [{}] : sessions;
      const isThisStep = ({ at: at2, endedAt = step.completedAt }) => at2 === step.startedAt && endedAt === step.completedAt;
      stored = stored.filter((session) => !isThisStep(session));
      read.push(...logged.map((one) => sessionOf(run, workflow, step, one)));
      if (isUnread) unread.add(is);
      const wasReadBefore = earlier?.sessions.some(({ at: at2, costUsd }) => at2 === step.startedAt && costUsd !== void 0);
      if (isLacking && is !== "expired" && !wasReadBefore) this.failures++;
    }
    const { id, updated_at: at, run_attempt: attempts } = run;
    const final = unread.size === 0 || void 0;
    const expired = unread.size === 1 && unread.has("expired") || void 0;
    return defined({ id: String(id), at, attempts, final, expired, sessions: [...stored, ...read] });
  }
  /** From the step's own log, or else the whole job's: Enterprise Server has none by step, and one may be a neighbour's. */
  async readStep(step) {
    const attempt = async (position) => {
      const log = await this.actions.readLog(step.job, position, () => new StepLog(step, position === void 0));
      return typeof log === "string" ? { is: log, sessions: [] } : log.finish();
    };
    const own = this.hasStepLogs ? await attempt(step.position) : void 0;
    const isDecided = ["understood", "expired", "too large"].includes(own?.is ?? "");
    if (own && (isDecided || own.is === "another step" && !step.jobKey)) return own;
    const whole = await attempt();
    if (own?.is === "missing" && whole.is === "understood") this.hasStepLogs = false;
    if (!step.jobKey && whole.is !== "another step") return own ?? { is: "unclear", sessions: [] };
    return own?.sessions.length && whole.is !== "understood" ? own : whole;
  }
};

// src/scan/spend/scan-runs.ts
var READERS = { "job-log": readJobLogs, "copilot-task": readCopilotTasks };
async function scanRuns(spending, given) {
  for (const source of RUN_SOURCES) {
    const stored = spending.runs.filter((run) => run.source === source);
    const known = new Map(stored.map((run) => [run.id, run]));
    const keep = (run) => void known.set(run.id, mergeRun(known.get(run.id), { ...run, source }));
    const { refused: _refused, behind: _behind, failed: _failed, ...earlier } = spending.reading[source] ?? {};
    const reading = given.rebuild ? {} : earlier;
    let isInUse = source in spending.reading;
    try {
      const visit = { ...given, hasBills: spending.bills.length > 0, reading, known, keep };
      const read = await READERS[source](visit);
      isInUse = read !== void 0;
      const start = firstRunTime(visit);
      if (read && given.rebuild) {
        for (const { final: _final, expired: _expired, ...run } of stored) if (run.at >= start) known.set(run.id, run);
      }
      if (read) spending.reading[source] = await read();
      else delete spending.reading[source];
    } catch (error) {
      if (!(error instanceof Interrupted || error instanceof UserError)) throw error;
      const isDenied = error instanceof Refused && [401, 403, 404].includes(error.status);
      if (isInUse) spending.reading[source] = { ...reading, ...isDenied ? { refused: true } : { behind: true } };
    }
    spending.runs = [...spending.runs.filter((run) => run.source !== source), ...known.values()];
  }
}
export {
  scanRuns
};
