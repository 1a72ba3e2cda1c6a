import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { TOKEN } from "./github.js";
import { pullId } from "./resolvers.js";

export const USER_TOKEN = "fake-user-token";
export const CLAUDE_BOT = { name: "claude[bot]", email: "41898282+claude[bot]@users.noreply.github.com" };
export const WORKFLOW = `on: [issues, issue_comment, pull_request, schedule]
jobs:
  claude:
    steps:
      - run: ./prepare
      - { name: Ask, uses: anthropics/claude-code-action@v1 }`;

const STEP_MS = 60_000;
const seconds = (time) => `${new Date(time).toISOString().slice(0, 19)}Z`;
const indented = (value) => JSON.stringify(value, null, 2).split("\n");
export const uuid = (number) => `${String(number).padStart(8, "0")}-0000-4000-8000-000000000000`;

export const STARTS = "Running Claude with prompt from file: /tmp/prompt.txt";
export const result = (usd, more) =>
  indented({ type: "result", subtype: "success", is_error: false, total_cost_usd: usd, ...more });

/** What the action prints. A `usd` of null is a session that was killed. */
export function actionLines({ usd = 1, branch, pull, quoted = [], prompt, error, id = uuid(0) } = {}) {
  const subject = branch
    ? [
        "Successfully fetched issue #900 data",
        `Creating local branch ${branch} for issue #900 from source branch: main...`,
      ]
    : pull && [`Successfully fetched PR #${pull} data`];
  return [
    "##[group]Run anthropics/claude-code-action@v1",
    ...(prompt ? [`  prompt: ${prompt[0]}`, ...prompt.slice(1)] : []),
    "##[endgroup]",
    `Auto-detected mode: ${subject ? "tag" : "agent"} for event: any`,
    ...(subject ? [...subject, "===== FINAL PROMPT =====", "Words of an issue", ...quoted, "=".repeat(23)] : []),
    STARTS,
    ...indented({ type: "system", subtype: "init", model: "claude-sonnet-4-6" }),
    ...(usd === null
      ? []
      : [...result(usd, error && { is_error: true }), "Log saved to /tmp/output.json", `Set session_id: ${id}`]),
  ];
}

/** Lines as the runner stores them, spread over `length`. */
export function stamped(lines, start, length = STEP_MS) {
  const timeOf = (index) => new Date(start + (index * length) / lines.length).toISOString().replace("Z", "0000Z");
  return lines.map((line, index) => `${timeOf(index)} ${line}\r\n`).join("");
}

/** Workflow runs and Copilot's tasks on a fake GitHub. Logs are on a second server, as they are on another host. */
export class FakeActions {
  runs = [];
  tasks = [];
  mayRead = true;
  hasStepLogs = true;
  /** Added to the position of a step whose log is asked for. A job's `download` answers in place of the logs' host. */
  stepOffset = 0;
  /** REST requests that are left in the hour. */
  remaining = 1000;
  /** The paths asked for, and the credentials that the logs' host was sent. */
  asked = [];
  leaked = [];

  /** A run that ends at the repository's clock. Each of `attempts` is the settings of `actionLines`. */
  run(repo, { event = "issues", on, before = [], file = "claude.yml", attempts, ...fields } = {}) {
    const at = repo.clock - 2 * STEP_MS;
    const run = {
      repo,
      id: 9_000_000_000 + this.runs.length,
      event,
      on,
      file,
      at,
      sha: repo.branches.get(repo.defaultBranch),
      jobs: [],
      ...fields,
    };
    this.runs.push(run);
    for (const settings of attempts ?? [fields]) this.rerun(run, settings, before);
    return run;
  }

  rerun(run, settings, before = []) {
    const attempt = run.jobs.length + 1;
    const [id, start] = [(run.id % 1e6) * 10 + attempt, run.repo.clock - 2 * STEP_MS + attempt * 1000];
    const conclusion = settings.usd === null ? "cancelled" : settings.error ? "failure" : "success";
    const steps = [
      { name: "Run ./prepare", conclusion: "success", lines: ["##[group]Run ./prepare", ...before] },
      { name: "Ask", conclusion, lines: actionLines({ id: uuid(id), ...settings }) },
    ].map(({ lines, ...step }, index) => ({
      ...step,
      started_at: seconds(start + index * STEP_MS),
      completed_at: seconds(start + (index + 1) * STEP_MS),
      log: stamped(lines, start + index * STEP_MS),
    }));
    run.jobs.push({ id, name: "claude", run_attempt: attempt, steps, session: uuid(id) });
    run.conclusion = conclusion;
  }

  /** Each of `usages` is a session's. */
  task(repo, pull, usages, fields) {
    const [id, at] = [uuid(7000 + this.tasks.length), seconds(repo.clock)];
    const sessions = usages.map((usage, index) => ({
      ...{ id: `${id.slice(0, -1)}${index}`, state: "completed", created_at: at, prompt: "Words of a prompt" },
      model: "sweagent-capi:claude-sonnet-4.6",
      usage: typeof usage === "number" ? { type: "ai_credits", amount: usage * 1e11 } : usage,
    }));
    const artifacts = [
      { type: "branch", data: { head_ref: pull?.branch ?? "copilot/nothing" } },
      ...(pull ? [{ type: "pull", data: { id: pullId(repo, pull) } }] : []),
    ];
    this.tasks.push({ id, created_at: at, updated_at: at, archived: false, sessions, artifacts, ...fields });
  }

  async serve(github) {
    const storage = createServer((request, response) => {
      if (request.headers.authorization) this.leaked.push(request.headers.authorization);
      const [, id, position] = request.url.split("/");
      const { steps, download } = this.runs.flatMap(({ jobs }) => jobs).find((job) => job.id === Number(id));
      const log = (position ? [steps[Number(position) + this.stepOffset]] : steps).map((step) => step.log).join("");
      if (download) return download(response, log);
      response.writeHead(200, { "content-type": "text/plain" }).end(`\uFEFF${log}`);
    });
    await new Promise((listening) => storage.listen(0, "127.0.0.1", listening));
    onTestFinished(() => {
      storage.close();
      storage.closeAllConnections();
    });
    this.storage = `http://127.0.0.1:${storage.address().port}`;
    github.routes.push((request, url) => this.answer(github, request.headers.authorization, url));
    return this;
  }

  answer(github, authorization, { pathname, searchParams: query }) {
    const [, agents, name, path] = /^(\/agents)?\/repos\/([^/]+\/[^/]+)\/(actions\/.*|tasks.*)/.exec(pathname) ?? [];
    if (!path) return undefined;
    this.asked.push(path);
    if (agents ? authorization !== `token ${USER_TOKEN}` : authorization !== `token ${TOKEN}` || !this.mayRead)
      return { status: 403, body: { message: "Resource not accessible by integration" } };
    if (agents) return this.answerTasks(path, query);
    const limit = { limit: 1000, remaining: --this.remaining, reset: github.reset };
    const headers = Object.fromEntries(Object.entries(limit).map(([key, value]) => [`x-ratelimit-${key}`, value]));
    const reply = this.answerActions(github.find(name), path, query);
    return { ...reply, headers: { ...headers, ...reply.headers } };
  }

  answerTasks(path, query) {
    const listed = this.tasks.filter(({ archived }) => String(archived) === query.get("is_archived"));
    const tasks = pageOf(listed, query).map(({ sessions: _sessions, ...task }) => task);
    return { status: 200, body: path === "tasks" ? { tasks } : this.tasks.find(({ id }) => path.endsWith(id)) };
  }

  answerActions(repo, path, query) {
    const runs = this.runs.filter((run) => run.repo === repo);
    const files = [...new Set(runs.map(({ file }) => file))];
    const workflows = files.map((file, id) => ({ id, name: file, path: `.github/workflows/${file}` }));
    if (path === "actions/workflows") return { status: 200, body: { workflows: pageOf(workflows, query) } };
    const [, kind, key, position] = /^actions\/(\w+)\/([^/]+)\/(?:steps\/(\d+)\/)?/.exec(path);
    if (kind === "workflows") {
      const [from, to = "9"] = query.get("created").replace(">=", "").split("..");
      const isWanted = ({ file, conclusion, at }) =>
        [key, files[key]].includes(file) &&
        conclusion === (query.get("status") ?? conclusion) &&
        from <= seconds(at) &&
        seconds(at) <= to;
      const listed = runs.filter(isWanted).sort((a, b) => b.at - a.at);
      return { status: 200, body: { workflow_runs: pageOf(listed.slice(0, 1000), query).map(runJson) } };
    }
    if (kind === "runs") {
      const { jobs } = runs.find(({ id }) => id === Number(key));
      return { status: 200, body: { jobs: query.get("filter") === "all" ? jobs : jobs.slice(-1) } };
    }
    const { fault } = runs.find(({ jobs }) => jobs.some(({ id }) => id === Number(key)));
    if (position && !this.hasStepLogs) return { status: 404, body: { message: "Not Found" } };
    if (fault) return { status: fault, body: { message: "Server Error" } };
    return { status: 302, headers: { location: `${this.storage}/${key}/${position ?? ""}` }, body: "" };
  }
}

function pageOf(list, query) {
  const [page, size] = ["page", "per_page"].map((name) => Number(query.get(name) ?? 1));
  return list.slice((page - 1) * size, page * size);
}

function runJson({ repo, id, event, on, at, jobs, isFork, sha }) {
  return {
    ...{ id, event, run_attempt: jobs.at(-1).run_attempt, created_at: seconds(at) },
    updated_at: jobs.at(-1).steps.at(-1)?.completed_at ?? seconds(at),
    head_branch: on?.branch ?? repo.defaultBranch,
    head_sha: on?.commits.at(-1).oid ?? sha,
    repository: { id: repo.id },
    head_repository: { id: isFork ? 1 : repo.id },
  };
}
