import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Prices,
  partOnBranch,
  readLocalSessions,
  readSessions,
  workOf
} from "./chunk-6HEQAMDW.js";
import {
  eventSubject,
  isInWorkflow,
  workflowDefaults
} from "./chunk-ANJDMC7W.js";
import {
  configFor,
  hasMarker,
  isAutomated,
  withMarker
} from "./chunk-JDS62YQ7.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-UF4DVCKY.js";
import {
  plainNumber
} from "./chunk-CBSDFCR4.js";
import "./chunk-B63SRQLW.js";
import {
  GitHubAccess,
  LedgerFinder,
  Overloaded,
  PRIVATE_IN_PUBLIC,
  Refused,
  formatParked,
  isAlreadyParked,
  missingPermission,
  parkedSchema
} from "./chunk-MTINTERK.js";
import {
  isoTime,
  plural,
  readLocalConfig,
  rounded
} from "./chunk-M4DJYSQ4.js";
import {
  currentBranch
} from "./chunk-EHMPTA46.js";
import {
  defined,
  digest,
  present,
  sum,
  unique
} from "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import "./chunk-QP3Y5T2N.js";
import {
  coordinates,
  sameRepository
} from "./chunk-KPEDXU6C.js";
import "./chunk-R4K46HF4.js";
import "./chunk-ZK6C5H4X.js";
import {
  LIMITS,
  array,
  formatMarker,
  markerSchema,
  number,
  object,
  string,
  validate
} from "./chunk-UQUAVVVJ.js";
import {
  UserError
} from "./chunk-6KE5KV7M.js";

// src/commands/stamp/markers.ts
function needsPrices(sessions, options) {
  return options.cost === void 0 && (tokensIn(options) !== void 0 || sessions.some(({ total }) => !total?.costUsd || total.isStale));
}
function markersFor(sessions, options, config, context) {
  const pricing = { prices: new Prices(config.prices, context.now), model: options.model };
  const isOneRun = [
    options.run,
    options.cost,
    tokensIn(options),
    options["edit-turns"],
    options["gates-passed"],
    options["gates-escalated"]
  ].some((given) => given !== void 0);
  const [first, ...others] = sessions;
  const works = !first ? [void 0] : isOneRun ? [workOf([first, ...others], pricing)] : sessions.map((session) => workOf([session], pricing));
  if (!options.backfill && works.length > LIMITS.markersOnPullRequest) {
    throw new UserError(
      `log: there are ${works.length} sessions, and the limit is ${LIMITS.markersOnPullRequest}. Name this run's log alone, or give run to record them as one.`
    );
  }
  if (options.cost === void 0)
    for (const warning of unique(works.flatMap((work) => work?.warnings ?? []))) context.warn(warning);
  const { workflow, key, run: run2 } = workflowDefaults(options, context.env);
  return works.map((work, index) => {
    const logged = work?.fields;
    const fields = {
      ...logged,
      ...defined({
        agent: options.agent,
        harness: options.harness,
        role: options.role,
        workflow,
        key,
        handoff: options.handoff,
        tag: options.tag
      }),
      ...defined({
        model: logged?.model ?? options.model,
        run: options.run ?? logged?.run ?? (run2 && index > 0 ? `${run2}-${index}` : run2)
      }),
      ...defined(countsIn(options)),
      ...costIn(options, pricing.prices, logged?.model, context)
    };
    const result = validate(markerSchema, defined(fields));
    if ("problem" in result) throw new UserError(`The marker is not valid: ${result.problem}. Correct the options.`);
    return defined(result.value);
  });
}
function tokensIn(options) {
  const tokens = defined({
    input: options["input-tokens"],
    output: options["output-tokens"],
    cacheRead: options["cache-read-tokens"],
    cacheWrite: options["cache-write-tokens"]
  });
  return Object.keys(tokens).length > 0 ? tokens : void 0;
}
function countsIn(options) {
  const {
    session,
    "edit-turns": edit,
    "one-shot-turns": oneShot,
    "gates-passed": passed,
    "gates-escalated": escalated
  } = options;
  if (edit === void 0 !== (oneShot === void 0))
    throw new UserError("edit-turns and one-shot-turns go together. Give both, or neither.");
  return {
    tokens: tokensIn(options),
    session: session && { outcome: session, confidence: "high" },
    turns: edit === void 0 || oneShot === void 0 ? void 0 : { edit, oneShot },
    gates: present([passed, escalated]).length > 0 ? { passed: passed ?? 0, escalated: escalated ?? 0 } : void 0
  };
}
function costIn(options, prices, loggedModel, context) {
  if (options.cost !== void 0) return { costUsd: options.cost, costBasis: options["cost-basis"] ?? "reported" };
  const tokens = tokensIn(options);
  if (!tokens) return {};
  const usage = { id: "", isSum: true, input: 0, output: 0, cacheRead: 0, cacheWrite: 0, ...tokens };
  const dollars = prices.of(usage, options.model ?? loggedModel);
  if (dollars !== void 0) return { costUsd: rounded(dollars, 8), costBasis: "priced" };
  context.warn(
    "The tokens are unpriced, so the cost is unknown. Give a known model, or add its price to the configuration."
  );
  return { costUsd: void 0, costBasis: void 0 };
}

// src/store/pull-body.ts
import { setTimeout as sleep } from "node:timers/promises";
var pullSchema = object({
  number: number(),
  body: string().nullable(),
  user: object({ login: string(), type: string() }).nullable()
}).transform(
  ({ number: number2, body, user }) => ({
    number: number2,
    body: body ?? "",
    author: user ? { login: user.login, isBot: user.type === "Bot" } : void 0
  })
);
var WRITES = 6;
var SETTLE_MS = 1e3;
var PullBodies = class {
  constructor(client, repository) {
    this.client = client;
    this.repository = repository;
  }
  client;
  repository;
  read(number2) {
    return this.send("GET", "/{pull_number}", { pull_number: number2 }, pullSchema).catch((error) => {
      if (!(error instanceof Refused && error.status === 404)) throw error;
      throw new UserError(
        `pull-request: ${this.repository} has no pull request #${number2} that this token can see. Check the number.`
      );
    });
  }
  async openFrom(branch) {
    const head = `${coordinates(this.repository).owner}:${branch}`;
    return (await this.send("GET", "", { head, state: "open" }, array(pullSchema)))[0];
  }
  /** Writes the markers, reads back, and repairs what another job overwrote. Resolves to those that do not fit. */
  async stamp(number2, markers) {
    for (let writes = 0; writes <= WRITES; writes++) {
      const { body: before } = await this.read(number2);
      const body = markers.reduce((text, marker) => withMarker(text, marker) ?? text, before);
      if (body === before) return markers.filter((marker) => !hasMarker(body, marker));
      await this.send("PATCH", "/{pull_number}", { pull_number: number2, body }, object({})).catch(
        (error) => {
          if (!(error instanceof Overloaded)) throw error;
        }
      );
      await sleep(SETTLE_MS * (1 + Math.random() / 2));
    }
    throw new UserError(
      `The body of #${number2} kept changing, so the marker did not stay. Run again, or use to: ledger.`
    );
  }
  async send(method, path, parameters, schema) {
    try {
      const all = { ...coordinates(this.repository), ...parameters };
      return await this.client.rest(`${method} /repos/{owner}/{repo}/pulls${path}`, all, schema, {
        essential: true,
        retry: method === "GET"
      });
    } catch (error) {
      throw error instanceof Refused && error.status === 403 ? missingPermission("pull-requests: write", "edit pull requests") : error;
    }
  }
};

// src/commands/stamp/record.ts
function defaultRole(pull, { env }) {
  if (isAutomated(pull?.author)) return "author";
  if (!isInWorkflow(env)) return "assisted";
  if (!pull) return "author";
  throw new UserError(
    `role: #${pull.number} was opened by a person, so say what the agent did: role: author if it made the change, assisted if it helped, or reviewer if it only reviewed.`
  );
}
async function record(access, given, destination, options, context) {
  const bodies = new PullBodies(access.client, access.only);
  const { pullRequest, branch, issue } = destination;
  const pull = pullRequest ? await bodies.read(pullRequest) : branch ? await bodies.openFrom(branch) : void 0;
  const markers = given.map((marker) => ({ ...marker, role: marker.role ?? defaultRole(pull, context) }));
  const left = pull && options.to === "body" ? await bodies.stamp(pull.number, markers) : markers;
  if (left.length < markers.length) context.notice(`Stamped ${access.only}#${pull?.number}.`);
  if (left.length === 0) return markers;
  if (pull && options.to === "body")
    context.warn(`The body of #${pull.number} has no room for a marker, so the run is parked instead.`);
  const at = isoTime(context.now);
  const named = pull ? { pullRequest: pull.number } : defined({ head: branch && digest(branch), issue });
  const runOf = (marker) => marker.run ?? (pull ? `pull-${pull.number}` : `at-${context.now}`);
  await park(
    access,
    left.map((marker) => ({ at, engagement: { ...marker, run: runOf(marker) }, ...named }))
  );
  const fate = Object.keys(named).length > 0 ? "the next report joins it to its pull request" : "it names no pull request, branch or issue, so it counts as undelivered";
  context.notice(`Parked the run beside the ledger; ${fate}.`);
  return markers;
}
async function park(access, entries) {
  const [repository, store] = [await access.repository(access.only), await access.store()];
  if (!store || repository.private && !store.repository.private) throw new UserError(PRIVATE_IN_PUBLIC);
  const files = entries.map(
    (entry) => formatParked({ repository: repository.name, repositoryId: repository.id, ...parkedSchema.parse(entry) })
  );
  return store.write(new Map(files), `Park ${plural(files.length, "agent run")}`);
}
async function notYetInLedger(access, entries) {
  const store = await access.store();
  const found = store && await (await LedgerFinder.open(store)).find(await access.repository(access.only), "");
  return entries.filter((entry) => !isAlreadyParked(found?.stored?.ledger.parked ?? [], entry));
}

// src/commands/stamp/backfill.ts
async function backfill(options, context) {
  const access = await GitHubAccess.open(options, context);
  const repository = await access.repository(access.only);
  const config = await configFor(access, repository);
  const sessions = options.log ? readSessions(options.log) : readLocalSessions(context.env);
  const entries = sessions.flatMap((session) => {
    const isOurs = (name) => sameRepository(name, repository.name) || sameRepository(name, repository.askedAs);
    const numbers = unique(session.links.filter((link) => isOurs(link.repository)).map((link) => link.number));
    const [marker] = numbers.length > 0 ? markersFor([session], options, config, context) : [];
    if (!marker) return [];
    const parts = unique(session.links.map((link) => `${link.repository.toLowerCase()}#${link.number}`)).length;
    return numbers.map((pullRequest, index) => ({
      at: isoTime(session.endedAt ?? 0),
      engagement: partOf({ role: "assisted", ...marker }, parts, index === 0),
      pullRequest,
      shared: numbers.length > 1 || void 0
    }));
  });
  const due = await notYetInLedger(access, entries);
  const changed = due.length > 0 && !options["dry-run"] && await park(access, due);
  const outcome = options["dry-run"] ? "Dry run: nothing was parked." : changed ? "They are parked for the next report." : "Nothing new was parked.";
  return {
    text: `Of ${plural(sessions.length, "local session")}, ${plural(entries.length, "run names", "runs name")} a pull request of ${repository.name}. ${outcome}`,
    json: {
      sessions: sessions.length,
      runs: entries.map(({ pullRequest, engagement }) => ({ pullRequest, ...engagement })),
      changed
    }
  };
}
function partOf(marker, parts, isFirst) {
  const counts = isFirst ? {} : { tokens: void 0, turns: void 0, session: void 0 };
  return defined({ ...marker, ...counts, costUsd: marker.costUsd === void 0 ? void 0 : marker.costUsd / parts });
}

// src/commands/stamp/hook.ts
import { dirname, resolve } from "node:path";
var inputSchema = object({ transcript_path: string().min(1), cwd: string().default(".") });
async function readHookInput(context) {
  let input;
  try {
    input = inputSchema.parse(JSON.parse((await context.readInput()).trim()));
  } catch {
    throw new UserError("--hook expects Claude Code's hook input, JSON with transcript_path, on standard input.");
  }
  const log = input.transcript_path;
  const own = readSessions([log]);
  const all = /[\\/]projects[\\/][^\\/]+[\\/][^\\/]+$/.test(resolve(log)) ? readSessions([dirname(log)]) : own;
  const session = all.find(({ id }) => id === own[0]?.id) ?? own[0];
  if (!session) throw new UserError("The hook's transcript holds no session.");
  return { session, folder: input.cwd };
}
async function stampFromHook(options, context) {
  const { session, folder } = await readHookInput(context);
  const access = await GitHubAccess.open(options, context, folder);
  const repository = await access.repository(access.only);
  const defaultBranch = repository.defaultBranch?.name;
  const current = options["head-branch"] ?? await currentBranch(folder) ?? session.usage.at(-1)?.branch;
  const branch = current === defaultBranch ? session.usage.findLast((usage) => usage.branch && usage.branch !== defaultBranch)?.branch : current;
  const part = branch ? partOnBranch(session, branch, defaultBranch) : session;
  if (part.usage.length === 0 && !part.total || current === defaultBranch && branch) return {};
  const markers = markersFor([part], options, await configFor(access, repository), context);
  await record(
    access,
    markers,
    { pullRequest: options["pull-request"], branch, issue: options.issue },
    options,
    context
  );
  return {};
}

// src/commands/stamp/stamp.ts
async function run(options, context) {
  if (options.backfill) return backfill(options, context);
  if (options.hook && !options["dry-run"]) return stampFromHook(options, context);
  const sessions = options.hook ? [(await readHookInput(context)).session] : options.log ? readSessions(options.log) : [];
  if (sessions.length === 0 && !options.agent) {
    throw new UserError("stamp needs log or agent. If log comes from another step's output, that step wrote no log.");
  }
  const isOffline = options["dry-run"] && (context.surface === "cli" || !options.token || !context.env.GITHUB_REPOSITORY);
  const access = isOffline ? void 0 : await GitHubAccess.open(options, context);
  const readConfig = async () => access ? configFor(access, await access.repository(access.only)) : readLocalConfig(options.config);
  const markers = markersFor(sessions, options, needsPrices(sessions, options) ? await readConfig() : {}, context);
  if (access && !options["dry-run"])
    return resultOf(await record(access, markers, destinationOf(options, context), options, context));
  return resultOf(markers.map((marker) => ({ ...marker, role: marker.role ?? defaultRole(void 0, context) })));
}
function destinationOf(options, { env }) {
  const { "pull-request": pullRequest, "head-branch": branch, issue } = options;
  const event = eventSubject(env);
  return (pullRequest ?? branch ?? issue) === void 0 ? event : { pullRequest, branch, issue: issue ?? event.issue };
}
function resultOf(markers) {
  const text = markers.map(formatMarker).join("\n");
  const cost = markers.every(({ costUsd }) => costUsd !== void 0) ? sum(markers, ({ costUsd }) => costUsd) : null;
  return { text, json: { costUsd: cost, markers }, outputs: { cost: plainNumber(cost, 6), marker: text } };
}
export {
  run
};
