import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import { withCustomRequest } from "@octokit/graphql";
import pLimit from "p-limit";
import * as z from "zod";
import { PRODUCT } from "../model/product.js";
import { blobId } from "../util/digest.js";
import { Interrupted } from "../util/errors.js";
import { MINUTE } from "../util/time.js";
import { Budget, type Expense, OUT_OF_BUDGET } from "./budget.js";
import {
  BROKEN_REPLY,
  diagnose,
  type Failure,
  type FieldError,
  headersSchema,
  Overloaded,
  refusalOf,
  rejectBadCursor,
} from "./failures.js";
import type { Hosts } from "./hosts.js";

export interface RequestOptions extends Expense {
  /** False if the caller handles a time-out itself, for example by asking for less. */
  retry?: boolean;
  /** False for a large body, because fetch keeps a second copy of it in case of a redirect. */
  followsRedirects?: boolean;
}

export interface Reply<T> {
  data: T;
  /** Fields that came back null, and why. */
  errors: FieldError[];
}

/**
 * GitHub's secondary limit allows about a minute of server time per minute, which a few slow queries at once can use.
 */
const CONCURRENCY = 4;
const ATTEMPTS = 4;
const FIRST_BACKOFF_MS = 300;
const QUERY_TIMEOUT_MS = 30_000;
const REST_TIMEOUT_MS = 2 * MINUTE;
const MOST_LIMIT_WAITS = 6;
/** How long past the time limit a run will wait to save its progress. */
const GRACE_MS = 10 * MINUTE;
const SLOWED_DOWN = "GitHub kept asking it to slow down (a secondary rate limit)";

const costSchema = z.object({ rateLimit: z.object({ cost: z.number() }) });

/** Every request to GitHub goes through here: retries, rate limits, the budget and the time limit. */
export class GitHubClient {
  private readonly octokit: ReturnType<typeof getOctokit>;
  private readonly graphql: ReturnType<typeof withCustomRequest>;
  private readonly budgets = { graphql: new Budget(), rest: new Budget() };
  private readonly queue = pLimit(CONCURRENCY);
  private pausedUntil = 0;

  constructor(
    token: string,
    readonly hosts: Hosts,
    readonly deadline: number,
  ) {
    this.octokit = getOctokit(token, { baseUrl: hosts.api, userAgent: PRODUCT });
    this.graphql = withCustomRequest(this.octokit.request).defaults({
      baseUrl: new URL(hosts.graphql).origin,
      url: hosts.graphql,
    });
    this.octokit.hook.after("request", async (response, { url }) => {
      this.budgets[url === hosts.graphql ? "graphql" : "rest"].observe(headersSchema.parse(response.headers));
      // Octokit's own parser looks for big integers, which takes longer than all of the rules together.
      if (url === hosts.graphql) response.data = await json(response.data);
    });
  }

  query<T>(document: string, variables: object, schema: z.ZodType<T>, options: RequestOptions = {}): Promise<Reply<T>> {
    const operation = /query (\w+)/.exec(document)?.[1] ?? "";
    const withCost = document.replace(/\bquery\b[^{]*\{/, "$& rateLimit { cost }");
    return this.send(this.budgets.graphql, { ...options, operation }, async () => {
      const request = { signal: AbortSignal.timeout(QUERY_TIMEOUT_MS), parseSuccessResponseBody: false };
      const reply = await this.graphql(withCost, { ...variables, request }).then(
        (data) => ({ data, errors: [] }),
        (error: unknown) => {
          const failure = diagnose(error);
          if (failure.kind !== "partial") throw error;
          return failure;
        },
      );
      const cost = costSchema.safeParse(reply.data).data?.rateLimit.cost;
      if (cost) this.budgets.graphql.charged(operation, options.points ?? 1, cost);
      rejectBadCursor(reply.errors);
      return { data: parseReply(schema, reply.data), errors: reply.errors };
    });
  }

  rest<T>(route: string, parameters: object, schema: z.ZodType<T>, options: RequestOptions = {}): Promise<T> {
    return this.send(this.budgets.rest, options, async () => {
      const redirect = options.followsRedirects === false ? "error" : "follow";
      const request = { signal: AbortSignal.timeout(REST_TIMEOUT_MS), redirect } as const;
      return parseReply(schema, (await this.octokit.request(route, { ...parameters, request })).data);
    });
  }

  /** Streams a response that is too large to buffer. `consume` is called again for each retry. */
  download<T>(
    route: string,
    parameters: object,
    consume: (body: AsyncIterable<Uint8Array>) => Promise<T>,
    options: RequestOptions = {},
  ): Promise<T> {
    return this.send(this.budgets.rest, options, async () => {
      const request = { signal: AbortSignal.timeout(REST_TIMEOUT_MS), parseSuccessResponseBody: false };
      return consume((await this.octokit.request(route, { ...parameters, request })).data);
    });
  }

  /** Downloads a blob of any size, and checks it against its id to detect truncation. */
  blob(
    repository: { owner: string; repo: string },
    { oid, byteSize }: { oid: string; byteSize: number },
    options: RequestOptions = {},
  ): Promise<Buffer> {
    const parameters = { ...repository, file_sha: oid, headers: { accept: "application/vnd.github.raw+json" } };
    const consume = async (body: AsyncIterable<Uint8Array>): Promise<Buffer> => {
      // Collecting the pieces first would hold a large ledger three times over.
      const bytes = Buffer.alloc(byteSize);
      let length = 0;
      for await (const piece of body) length += Buffer.from(piece).copy(bytes, length);
      if (blobId(bytes) !== oid) throw new Overloaded("a download was cut short");
      return bytes;
    };
    return this.download("GET /repos/{owner}/{repo}/git/blobs/{file_sha}", parameters, consume, options);
  }

  private async send<T>(budget: Budget, options: RequestOptions, request: () => Promise<T>): Promise<T> {
    const { essential = false, retry = true } = options;
    for (let attempts = 0, waits = 0; ; ) {
      try {
        return await this.queue(async () => {
          if (!essential && Math.max(Date.now(), this.pausedUntil) > this.deadline)
            throw new Interrupted("the run's time was up");
          if (this.pausedUntil > Math.max(Date.now(), this.deadline + GRACE_MS)) throw new Interrupted(SLOWED_DOWN);
          if (this.pausedUntil > Date.now()) await sleep(this.pausedUntil - Date.now());
          return budget.spend(options, request);
        });
      } catch (error) {
        if (error instanceof Interrupted && !(error instanceof Overloaded)) throw error;
        const failure = diagnose(error);
        budget.observe(failure.headers);
        if (failure.kind === "refused") throw refusalOf(failure.status, failure.reason);
        if (failure.kind !== "overloaded") {
          this.pause(failure, waits++);
          continue;
        }
        attempts++;
        if (!retry || attempts >= ATTEMPTS) throw error instanceof Overloaded ? error : new Overloaded(failure.detail);
        await sleep(FIRST_BACKOFF_MS * 3 ** (attempts - 1));
      }
    }
  }

  /** Pauses all requests for as long as GitHub asks. A long wait interrupts the run instead, to save runner minutes. */
  private pause({ kind, headers }: Failure, waits: number): void {
    const asked = Number(headers["retry-after"]) * 1000;
    const untilReset =
      headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) * 1000 - Date.now() : Number.NaN;
    const wait = [asked, untilReset].find((milliseconds) => !Number.isNaN(milliseconds));
    if (kind === "primary-limit" && (wait === undefined || wait > MINUTE)) throw new Interrupted(OUT_OF_BUDGET);
    if (waits >= MOST_LIMIT_WAITS || (wait ?? 0) > 10 * MINUTE) throw new Interrupted(SLOWED_DOWN);
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + Math.max(1000, wait ?? MINUTE * 2 ** waits));
    this.queue.concurrency = 1;
  }
}

/** Validates a reply, because Octokit treats an empty or truncated body as a success. */
function parseReply<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (!result.success) throw new Overloaded(BROKEN_REPLY);
  return result.data;
}
