import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { buildSchema, defaultFieldResolver, executeSync, parse, validate } from "graphql";
import { charge, githubError } from "./charge.js";
import { PASSING_FAULTS, PRIMARY_LIMITS } from "./faults.js";
import { resolvers } from "./resolvers.js";
import { rest } from "./rest.js";

const schemaFile = new URL("../../node_modules/@octokit/graphql-schema/schema.graphql", import.meta.url);
const schema = buildSchema(readFileSync(schemaFile, "utf8"), { assumeValidSDL: true, assumeValid: true });

const GIT_PATH = /\/(?:info\/refs|git-upload-pack|git-receive-pack)$/;

export const TOKEN = "fake-token";

/** GitHub on loopback. Every query is validated against the published schema and charged by the published formula. */
export class FakeGitHub {
  budget = 1000;
  /** Permissions that the token lacks: contents, pull-requests, checks, statuses, actions, reviews, or write. */
  denied = [];
  /** An answer with more whole pull requests than this times out. */
  mostPulls = Number.POSITIVE_INFINITY;
  /** What GitHub charges, as a multiple of what its formula says. */
  surcharge = 1;
  /** A request for a tree with more entries than this times out. */
  mostTreeEntries = 200;
  /** What a lost race for a branch is called, if not by its usual messages. */
  lostRace = undefined;
  /** Whether a pull request's commits are listed past the first 250. Reports of GitHub differ. */
  listsAllCommits = false;
  enterprise = false;
  /** Each `Type.field` that an older Enterprise Server lacks. */
  missingFields = [];
  /** Sees each request. May change a repository, and may return a reply to send instead, or `{ after: reply }` to send once the request has taken effect. */
  intercept = () => undefined;
  /** Each `async (request, url, rawBody) => reply | undefined`, tried first: before counting, JSON and the token. */
  routes = [];
  /** Raise it, and every cursor given out so far is refused. */
  cursorVersion = 0;
  /** What the fake itself could not make sense of, such as a query that is not valid. */
  mistakes = [];
  memory = new Map();

  constructor(repositories, settings = {}) {
    Object.assign(this, { repositories: [repositories].flat() }, settings);
    this.newHour();
  }

  newHour() {
    this.counts = { requests: 0, points: 0, commits: 0, pulls: 0, timeouts: 0, operations: [] };
    this.reset = Math.floor(Date.now() / 1000) + 3600;
  }

  find(name) {
    return this.repositories.find((repo) =>
      [repo.name, ...repo.formerNames].some((known) => known.toLowerCase() === name.toLowerCase()),
    );
  }

  remember(key, compute) {
    if (!this.memory.has(key)) this.memory.set(key, compute());
    return this.memory.get(key);
  }

  async start() {
    this.server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
      const reply = await this.answer(request).catch((error) => {
        if (error.code !== "ECONNRESET") this.mistakes.push(error.stack);
        return { status: 400, body: { message: error.message } };
      });
      if (reply.drop) return response.destroy();
      const isRaw = Buffer.isBuffer(reply.body);
      response.writeHead(reply.status, {
        "content-type": isRaw ? "application/vnd.github.raw" : "application/json",
        ...reply.headers,
      });
      response.end(isRaw || typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
    });
    await new Promise((listening) => this.server.listen(0, "127.0.0.1", listening));
    const origin = `http://127.0.0.1:${this.server.address().port}`;
    this.origin = origin;
    this.env = {
      GITHUB_API_URL: this.enterprise ? `${origin}/api/v3` : origin,
      GITHUB_GRAPHQL_URL: `${origin}${this.enterprise ? "/api" : ""}/graphql`,
      GITHUB_SERVER_URL: origin,
      GITHUB_REPOSITORY: this.repositories[0].name,
    };
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async answer(request) {
    const content = await buffer(request);
    const url = new URL(request.url, this.origin);
    for (const route of this.routes) {
      const reply = await route(request, url, content);
      if (reply) return reply;
    }
    if (GIT_PATH.test(url.pathname)) return { status: 404, body: "Repository not found." };
    const body = content.length > 0 ? JSON.parse(content.toString()) : undefined;
    const isQuery = url.pathname === new URL(this.env.GITHUB_GRAPHQL_URL).pathname;
    const [, name, path] =
      new RegExp(`^${this.enterprise ? "/api/v3" : ""}/repos/([^/]+/[^/]+)/(.*)`).exec(
        decodeURIComponent(url.pathname),
      ) ?? [];
    const operation = isQuery ? /query (\w+)/.exec(body.query)[1] : `${request.method} ${path}`;
    this.counts.requests++;
    this.counts.operations.push(operation);
    if (request.headers.authorization !== `token ${TOKEN}`)
      return { status: 401, body: { message: "Bad credentials" } };

    const planted = await this.intercept({ operation, isQuery, body });
    if (planted && !planted.after) return planted;
    if (!isQuery && request.method !== "GET" && this.denied.includes("write"))
      return { status: 403, body: { message: "Resource not accessible by integration" } };
    const reply = isQuery
      ? this.query(body)
      : rest(this, this.find(name), request.method, path, url.searchParams, body);
    if (planted) return planted.after;
    const remaining = Math.max(0, this.budget - this.counts.points);
    const headers = {
      "x-ratelimit-limit": this.budget,
      "x-ratelimit-remaining": remaining,
      "x-ratelimit-reset": this.reset,
    };
    return isQuery && !this.enterprise ? { ...reply, headers } : reply;
  }

  /** Cursors carry `cursorVersion` on their way out, and must still have it when they come back. */
  resolve(source, args, context, info) {
    const prefix = `${this.cursorVersion}/`;
    for (const side of ["after", "before"].filter((name) => args[name])) {
      if (!args[side].startsWith(prefix))
        throw githubError("INVALID_CURSOR_ARGUMENTS", `\`${args[side]}\` does not appear to be a valid cursor.`);
      args[side] = args[side].slice(prefix.length);
    }
    const value = defaultFieldResolver(source, args, context, info);
    return value && /^(endC|c)ursor$/.test(info.fieldName) ? prefix + value : value;
  }

  query({ query, variables }) {
    const document = parse(query);
    const [invalid] = validate(schema, document);
    if (invalid) throw invalid;
    if (!this.enterprise && this.counts.points >= this.budget) return PRIMARY_LIMITS.RATE_LIMITED;
    const missing = this.missingFields.map((name) => name.split(".")).find(([, field]) => query.includes(field));
    if (missing)
      return {
        status: 200,
        body: { errors: [{ message: `Field '${missing[1]}' doesn't exist on type '${missing[0]}'` }] },
      };
    const cost = charge(document, variables) * this.surcharge;
    this.counts.points += cost;

    const served = [];
    const { data, errors } = executeSync({
      schema,
      document,
      variableValues: variables,
      rootValue: { ...resolvers(this, served), rateLimit: this.enterprise ? null : { cost } },
      fieldResolver: (source, args, context, info) => this.resolve(source, args, context, info),
    });
    if (served.length > this.mostPulls || served.some(({ fault }) => fault === "time-out")) {
      this.counts.timeouts++;
      return PASSING_FAULTS["502 with errors"];
    }
    this.counts.pulls += served.length;
    const unexpected = errors?.find(({ originalError }) => !originalError?.githubType);
    if (unexpected) throw unexpected;
    return {
      status: 200,
      body: {
        data,
        errors: errors?.map(({ originalError, path, message }) => ({ type: originalError.githubType, path, message })),
      },
    };
  }
}
