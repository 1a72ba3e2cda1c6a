import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  require_dist
} from "./chunk-SLCP5LNY.js";
import {
  Joiner,
  Overloaded,
  RERUN_DAYS,
  RUN_SOURCES,
  Refused,
  WAITING_DAYS,
  askAll,
  connectionOf,
  joinIds,
  nodesOf,
  timeSchema
} from "./chunk-U34J7ST5.js";
import {
  integer,
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  addDays
} from "./chunk-OWXUA4TX.js";
import {
  ascending,
  chunks,
  defined,
  present,
  unique
} from "./chunk-RXWPWVC3.js";
import {
  coordinates
} from "./chunk-5PSXJDA7.js";
import "./chunk-NHZ4G7NK.js";
import {
  Interrupted,
  LIMITS,
  NANO_CREDITS_PER_DOLLAR,
  UserError,
  __toESM,
  array,
  coerce_exports,
  int,
  modelName,
  number,
  object,
  record,
  string,
  unknown
} from "./chunk-JAI3RQX7.js";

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
function firstRunTime({ start }) {
  return addDays(start, -WAITING_DAYS);
}
async function readEach(listed, read, save) {
  const failures = [];
  for (const batch of chunks(listed, BATCH)) {
    const results = await Promise.allSettled(batch.map(read));
    const got = results.flatMap((result) => result.status === "fulfilled" ? [result.value] : []);
    await save(got);
    failures.push(...results.flatMap((result) => result.status === "rejected" ? [result.reason] : []));
    const fatal = failures.find((failure) => !(failure instanceof Overloaded));
    if (fatal) throw fatal;
    if (got.length === 0) break;
  }
  if (failures.length > 0) throw failures[0];
}

// src/scan/spend/copilot-tasks.ts
var readCopilotTasks = async ({ client, copilot, ledger, window, known, keep }) => {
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
      keep({ id, at: changedAt, sessions: joined });
    }
  };
  return async () => {
    const listed = await listTasks(copilot, ledger.repository, firstRunTime(window));
    const changed = listed.filter(({ id, changedAt }) => known.get(id)?.at !== changedAt);
    await readEach(
      changed.sort(ascending(({ changedAt }) => changedAt)).reverse(),
      async (task) => ({ ...task, ...await readTask(copilot, ledger.repository, task.id) }),
      save
    );
    return {};
  };
};

// src/collect/spend/actions.ts
var EXPIRED = /* @__PURE__ */ Symbol("expired");
var RESERVE = 0.3;
var PAGE2 = 100;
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
var Actions = class {
  constructor(client, repository) {
    this.client = client;
    this.repository = repository;
  }
  client;
  repository;
  /** The finished runs of a workflow file that were created since a time. A fork writes its own logs, so not its runs. */
  async runsOf(file, since) {
    const runs = /* @__PURE__ */ new Map();
    const schema = object({ workflow_runs: array(runSchema) });
    for (const status of CONCLUSIONS) {
      for (let page = 1, created = `>=${since}`; ; page++) {
        const query = { file, status, created, page, per_page: PAGE2, exclude_pull_requests: true };
        const listed = (await this.get("workflows/{file}/runs", query, schema))?.workflow_runs ?? [];
        for (const run of listed) runs.set(run.id, run);
        if (listed.length < PAGE2) break;
        if (page < MOST_PAGES) continue;
        const older = `${since}..${listed.at(-1)?.created_at}`;
        if (older === created) break;
        [page, created] = [0, older];
      }
    }
    return [...runs.values()].filter((run) => run.head_repository?.id === run.repository.id);
  }
  /** Those of every attempt. */
  async jobsOf({ id }) {
    const jobs = [];
    const schema = object({ jobs: array(jobSchema) });
    for (let page = 1; jobs.length === (page - 1) * PAGE2; page++)
      jobs.push(
        ...(await this.get("runs/{id}/jobs", { id, filter: "all", page, per_page: PAGE2 }, schema))?.jobs ?? []
      );
    return jobs;
  }
  /** Of the whole job, or of the step at a position. GitHub redirects to another host, where fetch sends no token. */
  logOf({ id }, position) {
    const route = position === void 0 ? "jobs/{id}/logs" : `jobs/{id}/steps/${position}/logs`;
    return this.get(route, { id }, string().min(1)).catch((error) => {
      if (error instanceof Refused && error.status === 410) return EXPIRED;
      throw error;
    });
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

// src/collect/spend/job-log.ts
var MOST_DOLLARS = 1e3;
var SECOND = 1e3;
var STAMPED = /^\uFEFF?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z) (.*)$/s;
var OPENING = /^##\[group\]Run anthropics\/claude-code(?:-base)?-action[@/]/i;
var ANY_OPENING = /^(?:##\[group\]Run |Post job cleanup\.$)/;
var NEW_BRANCH = /^(?:Creating local branch (\S+) for |Branch name generated: (\S+) \()/;
function linesDuring({ startedAt, completedAt }, log) {
  const [from, until] = [Date.parse(startedAt) - SECOND, Date.parse(completedAt) + 2 * SECOND];
  const whole = log.split(/\r?\n/).slice(0, -1);
  return whole.flatMap((line) => {
    const [, stamp = "", text = ""] = STAMPED.exec(line) ?? [];
    const time = Date.parse(stamp);
    return from <= time && time < until ? { time, text } : [];
  });
}
function cutToStep(step, log) {
  const lines = linesDuring(step, log);
  const [begun, ending] = [Date.parse(step.startedAt) + 2 * SECOND, Date.parse(step.completedAt) - SECOND];
  const first = lines.findLastIndex(({ time, text }) => time < begun && OPENING.test(text));
  const next = lines.findIndex(({ time, text }, index) => index > first && time >= ending && ANY_OPENING.test(text));
  return first < 0 ? [] : lines.slice(first, next < 0 ? void 0 : next);
}
function readSession(step, lines) {
  if (!OPENING.test(lines[0]?.text ?? "")) return void 0;
  const start = lines.findLastIndex(({ text }) => text.startsWith("Running Claude with prompt from file: "));
  if (start < 0) return void 0;
  const session = lines.slice(start);
  const messages = messagesIn(session);
  const result = messages.find(({ fields }) => fields.get("type") === "result");
  if (result && !step.succeeded && result.time - (session[0]?.time ?? 0) < SECOND) return void 0;
  const model = messages.find(({ fields }) => fields.get("subtype") === "init")?.fields.get("model") ?? "";
  const cost = Number(result?.fields.get("total_cost_usd") || void 0);
  return defined({
    id: firstMatch(session, /^Set session_id: ([\da-f-]{36})$/),
    model: model.length <= LIMITS.nameLength && /^[\w.:@/[\]-]+$/.test(model) ? modelName(model) : void 0,
    costUsd: cost >= 0 && cost <= MOST_DOLLARS ? cost : void 0,
    hasErrored: result && (result.fields.get("subtype") !== "success" || result.fields.get("is_error") === "true"),
    ...subjectIn(lines.slice(0, start))
  });
}
function subjectIn(lines) {
  const at = (wanted) => lines.findIndex(({ text }) => text.startsWith(wanted));
  const hasOwnPrompt = lines.slice(0, at("##[endgroup]")).some(({ text }) => text.startsWith("  prompt: "));
  if (hasOwnPrompt && at("Auto-detected mode: agent") >= 0) return {};
  const before = lines.slice(0, Math.max(0, at("===== FINAL PROMPT =====")));
  const branch = firstMatch(before, NEW_BRANCH);
  const number2 = firstMatch(before, /^Successfully fetched PR #([1-9]\d{0,8}) data$/);
  return branch || !number2 ? { branch } : { pullRequest: Number(number2) };
}
function firstMatch(lines, pattern) {
  const match = pattern.exec(lines.find(({ text }) => pattern.test(text))?.text ?? "");
  return match?.[1] ?? match?.[2];
}
function messagesIn(lines) {
  const messages = [];
  for (const { time, text } of lines) {
    if (!text.startsWith(" ")) messages.push({ time, fields: /* @__PURE__ */ new Map() });
    const [, key, value] = /^ {2}"(\w+)": "?([^",]{0,200})"?,?$/.exec(text) ?? [];
    if (key && value) messages.at(-1)?.fields.set(key, value);
  }
  return messages;
}

// src/collect/spend/workflows.ts
var import_yaml = __toESM(require_dist(), 1);
var ACTION = /^anthropics\/claude-code(?:-base)?-action[@/]/i;
var folderSchema = object({
  entries: array(object({ name: string(), object: object({ text: string().nullish() }).nullish() })).nullish()
});
var stepSchema = object({ name: coerce_exports.string().optional(), uses: string().optional() });
var workflowSchema = object({
  jobs: record(string(), object({ uses: string().optional(), steps: array(stepSchema).default([]) }))
});
async function readAgentWorkflows(client, repository) {
  const [folder] = await askAll(client, repository, ["HEAD:.github/workflows"], {
    name: "Workflows",
    field: (path) => `object(expression: "${path}") { ... on Tree { entries { name object { ... on Blob { text } } } } }`,
    schema: folderSchema
  });
  const files = (folder?.node?.entries ?? []).filter(({ name }) => /\.ya?ml$/.test(name));
  return agentWorkflowsIn(new Map(files.map(({ name, object: object2 }) => [name, object2?.text ?? ""])));
}
function agentWorkflowsIn(files) {
  if (![...files.values()].some((text) => /claude/i.test(text))) return [];
  const parsed = new Map([...files].map(([file, text]) => [file, jobsIn(text)]));
  return [...parsed].flatMap(([file, jobs]) => {
    const called = Object.values(jobs).flatMap(({ uses }) => uses ?? []);
    const local = called.map((uses) => parsed.get(uses.replace("./.github/workflows/", "")) ?? {});
    const steps = [jobs, ...local].flatMap(stepsIn);
    const callsOne = called.some((uses) => !uses.startsWith("./") && /claude/i.test(uses));
    return steps.length > 0 || callsOne ? { file, steps } : [];
  });
}
function jobsIn(text) {
  try {
    return workflowSchema.parse((0, import_yaml.parse)(text, { logLevel: "error" })).jobs;
  } catch {
    return {};
  }
}
function stepsIn(jobs) {
  return Object.entries(jobs).flatMap(
    ([job, { steps }]) => steps.flatMap(({ name, uses = "" }) => ACTION.test(uses) ? { job, name: name ?? `Run ${uses}` } : [])
  );
}
function isNamed(written, shown) {
  const [fixed = "", ...varying] = written.split(/\$\{\{|(?<=^Run \S+@)/);
  return varying.length > 0 ? fixed !== "" && shown.startsWith(fixed) : shown === written;
}

// src/scan/spend/agent-steps.ts
function agentSteps(job, workflow) {
  const ran = job.steps.flatMap(({ name, conclusion, started_at: startedAt, completed_at: completedAt }, position) => {
    if (!startedAt || !completedAt || conclusion === "skipped" || /^(?:Pre|Post) /.test(name)) return [];
    const named = workflow.steps.filter((step) => isNamed(step.name, name));
    const jobKey = (named.find((step) => job.name.startsWith(step.job)) ?? named[0])?.job;
    const [succeeded, wasCancelled] = [conclusion === "success", conclusion === "cancelled"];
    return jobKey || /claude/i.test(name) ? { job, position, jobKey, startedAt, completedAt, succeeded, wasCancelled } : [];
  });
  return ran.some(({ jobKey }) => jobKey) ? ran.filter(({ jobKey }) => jobKey) : ran;
}
function sessionOf(run, { file }, step, lines) {
  const isReview = run.event === "pull_request" && step.succeeded;
  const logged = lines ? readSession(step, lines) : isReview ? {} : void 0;
  if (!logged) return void 0;
  const workflow = file.replace(/\.ya?ml$/, "").toLowerCase();
  return {
    at: step.startedAt,
    agent: "claude-code",
    id: logged.id,
    attempt: step.job.run_attempt,
    job: step.jobKey,
    workflow: workflow.slice(0, LIMITS.nameLength),
    model: logged.model,
    costUsd: logged.costUsd,
    outcome: outcomeOf(logged, step),
    ...subjectOf(run, logged)
  };
}
function outcomeOf({ hasErrored }, { succeeded, wasCancelled }) {
  if (hasErrored === void 0 && wasCancelled) return "abandoned";
  return hasErrored ?? !succeeded ? "errored" : "completed";
}
function subjectOf({ event, head_branch: head, head_sha: commit }, { branch, pullRequest }) {
  if (branch) return { relation: "opened", head: digest(branch) };
  if (pullRequest && event !== "pull_request") return { relation: "visited", pullRequest };
  return event.startsWith("pull_request") && head ? { relation: "visited", head: digest(head), commit } : {};
}

// src/scan/spend/job-logs.ts
var RETENTION_DAYS = 400;
var readJobLogs = async (visit) => {
  const workflows = await readAgentWorkflows(visit.client, visit.ledger.repository);
  return workflows.length > 0 ? () => new JobLogs(visit).read(workflows) : void 0;
};
var JobLogs = class {
  constructor(visit) {
    this.visit = visit;
    this.actions = new Actions(visit.client, visit.ledger.repository);
    this.joiner = new Joiner(visit.ledger.rows.values());
  }
  visit;
  actions;
  joiner;
  hasStepLogs = true;
  /** Newest first, so that a pull request whose first run is read has all of its runs read. */
  async read(workflows) {
    const { window, reading, known, progress } = this.visit;
    const start = firstRunTime(window);
    const knownSince = reading.knownSince && reading.knownSince <= start ? reading.knownSince : void 0;
    const resumed = knownSince && reading.newest && addDays(reading.newest, -RERUN_DAYS - 1);
    const since = present([start, resumed, addDays(window.today, -RETENTION_DAYS)]).sort().at(-1) ?? start;
    const listed = [];
    for (const workflow of workflows)
      for (const run of await this.actions.runsOf(workflow.file, since)) listed.push({ run, workflow });
    listed.sort(ascending(({ run }) => run.created_at + run.id)).reverse();
    const unread = listed.filter(({ run }) => run.run_attempt > (known.get(String(run.id))?.attempts ?? 0));
    let done = 0;
    await readEach(
      unread,
      (one) => this.readRun(one),
      (batch) => {
        done += batch.length;
        progress(`Read the logs of ${integer(done)} of ${integer(unread.length)} runs`);
        return this.save(batch);
      }
    );
    return { knownSince: knownSince ?? start, newest: listed[0]?.run.created_at ?? reading.newest };
  }
  async readRun({ run, workflow }) {
    const attemptsRead = this.visit.known.get(String(run.id))?.attempts ?? 0;
    const jobs = (await this.actions.jobsOf(run)).sort(ascending((job) => job.run_attempt));
    const steps = jobs.flatMap((job) => agentSteps(job, workflow));
    const keyOf = ({ job, position, startedAt }) => JSON.stringify([job.name, position, startedAt]);
    const firsts = new Map(steps.toReversed().map((step) => [keyOf(step), step]));
    const found = [];
    for (const step of steps) {
      const attempt = step.job.run_attempt;
      if (firsts.get(keyOf(step)) !== step || attempt <= attemptsRead || attempt > run.run_attempt) continue;
      const session = sessionOf(run, workflow, step, await this.linesOf(step));
      if (session) found.push({ session, step });
    }
    return { run, found };
  }
  /** Nothing where the log has expired. */
  async linesOf(step) {
    const own = this.hasStepLogs ? await this.actions.logOf(step.job, step.position) : void 0;
    if (own === EXPIRED) return step.jobKey ? void 0 : [];
    const lines = linesDuring(step, own ?? "");
    if (lines.length > 0 || !step.jobKey) return lines;
    const whole = await this.actions.logOf(step.job);
    if (whole === void 0 || whole === EXPIRED) return void 0;
    this.hasStepLogs &&= own !== void 0;
    return cutToStep(step, whole);
  }
  /** A session on a pull request made it only if it pushed. */
  async save(batch) {
    const { client, ledger, known, keep } = this.visit;
    const numberOf = (session) => session.relation === "visited" ? session.pullRequest ?? this.joiner.pullOf({ ...session, target: session })?.number : void 0;
    const numbers = present(batch.flatMap(({ found }) => found.map(({ session }) => numberOf(session))));
    const commits = await readClaudeCommits(client, ledger.repository, unique(numbers));
    for (const { run, found } of batch) {
      const sessions = found.map(({ session, step }) => {
        const during = commits.get(numberOf(session) ?? 0)?.filter(({ at }) => step.startedAt <= at && at <= step.completedAt);
        return defined({ ...session, pushed: joinIds(during?.map(({ oid }) => oid) ?? []) });
      });
      const id = String(run.id);
      const earlier = known.get(id)?.sessions ?? [];
      keep({ id, at: run.updated_at, attempts: run.run_attempt, sessions: [...earlier, ...sessions] });
    }
  }
};

// src/scan/spend/scan-runs.ts
var READERS = { "job-log": readJobLogs, "copilot-task": readCopilotTasks };
async function scanRuns(spending, given) {
  for (const source of RUN_SOURCES) {
    const known = new Map(spending.runs.filter((run) => run.source === source).map((run) => [run.id, run]));
    const keep = (run) => void known.set(run.id, { ...run, source });
    const { refused: _refused, behind: _behind, ...reading } = spending.reading[source] ?? {};
    let isInUse = source in spending.reading;
    try {
      const read = await READERS[source]({ ...given, reading, known, keep });
      isInUse = read !== void 0;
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
