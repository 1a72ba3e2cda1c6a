import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  drawOf,
  eventSubject,
  isInWorkflow,
  workflowDefaults
} from "./chunk-Y5A2EFCN.js";
import {
  plainNumber
} from "./chunk-SDMBHO56.js";
import "./chunk-UEZVQDMI.js";
import {
  Checkouts,
  fileLookups,
  isAutomated,
  settingFor
} from "./chunk-7RBMD7JJ.js";
import "./chunk-N2OYYZMS.js";
import "./chunk-7NWAHWY6.js";
import {
  LEAST_SHARE,
  tokenCountOf
} from "./chunk-35N63Z4Y.js";
import {
  GitHubAccess,
  configFor,
  formatParked,
  identityOf,
  isAlreadyParked,
  parkingMessage
} from "./chunk-47Z4RGQT.js";
import {
  findSessions,
  readSessions,
  whyUnread
} from "./chunk-FNNZGZKL.js";
import "./chunk-VNPUIHI3.js";
import "./chunk-KFCYHGJK.js";
import {
  readLocalConfig
} from "./chunk-VARMPOWI.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-3LZFPCVK.js";
import "./chunk-DKNGYLQC.js";
import {
  Prices
} from "./chunk-HYAWPC5W.js";
import {
  joinToClone,
  linksAfter,
  partOnBranch,
  partsOf,
  stopsOf,
  targetsByRequest,
  topicsOf
} from "./chunk-7LQO2ENI.js";
import {
  sampleOf,
  withoutRecorded
} from "./chunk-WSSTPLDU.js";
import {
  hasMarker,
  readMarkers,
  withMarker
} from "./chunk-LKONKTPW.js";
import "./chunk-SJXHJXC4.js";
import {
  USUAL_DEFAULTS,
  currentBranch,
  git,
  openClone,
  remoteOf
} from "./chunk-5SLZ7ZDM.js";
import {
  wholeCostOf,
  workOf
} from "./chunk-IWVNWD5J.js";
import {
  hasEdited,
  isWork,
  placesOf
} from "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import {
  Joiner,
  Overloaded,
  Refused,
  WAITING_DAYS,
  askAll,
  literal,
  missingPermission
} from "./chunk-WH2T2HV2.js";
import {
  parseJson
} from "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import {
  joinIds,
  parkedSchema
} from "./chunk-7KKQ24RU.js";
import "./chunk-GHJENKY7.js";
import {
  plural,
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  coordinates,
  sameRepository
} from "./chunk-5PSXJDA7.js";
import {
  DAY,
  isoTime
} from "./chunk-R2RZ24HT.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  formatMarker,
  hasCost,
  markerSchema,
  sameRun
} from "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import {
  LIMITS,
  count,
  defined,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  UserError,
  array,
  boolean,
  int,
  number,
  object,
  string,
  validate
} from "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/commands/stamp/backfill.ts
import { isDeepStrictEqual } from "node:util";

// src/commands/stamp/landed.ts
import { existsSync as existsSync2 } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/commands/stamp/joining.ts
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";

// src/collect/github/branch-pulls.ts
var PULL = "{ number headRefName createdAt closedAt isCrossRepository }";
var pullSchema = object({
  number: int(),
  headRefName: string(),
  createdAt: string(),
  closedAt: string().nullish(),
  isCrossRepository: boolean()
}).transform(
  (pull) => ({
    number: pull.number,
    branch: pull.headRefName,
    head: digest(pull.headRefName),
    outcome: pull.closedAt ? "closed" : "open",
    createdAt: pull.createdAt,
    at: pull.closedAt ?? "",
    isFromFork: pull.isCrossRepository
  })
);
async function readNumberedPulls(client, repository, numbers) {
  const field = (number2) => `pullRequest(number: ${number2}) ${PULL}`;
  const answers = await askAll(client, repository, numbers, {
    name: "LinkedPulls",
    field,
    schema: pullSchema,
    essential: true
  });
  if (answers.some(({ errors }) => errors.some(({ type }) => type === "FORBIDDEN")))
    throw missingPermission("pull-requests: read", "read pull requests");
  return present(answers.map(({ node }) => node));
}
async function readPullsFrom(client, repository, branches) {
  const answers = await askAll(client, repository, branches, {
    name: "BranchPulls",
    field: (branch) => `pullRequests(headRefName: ${literal(branch)}, first: 100, orderBy: { field: UPDATED_AT, direction: DESC }) { nodes ${PULL} }`,
    schema: object({ nodes: array(pullSchema.nullable()) }),
    connections: 1,
    essential: true
  });
  return answers.flatMap(
    ({ key, node }) => present(node?.nodes ?? []).filter(({ branch, isFromFork }) => branch === key && !isFromFork)
  );
}

// src/commands/stamp/joining.ts
async function trunksOf(access) {
  if (!access) return USUAL_DEFAULTS;
  const repository = await access.repository(access.only);
  return present([repository.defaultBranch?.name, ...(await configFor(access, repository)).branches ?? []]);
}
async function ownName(access) {
  const { name, askedAs } = await access.repository(access.only);
  return (other) => sameRepository(other, name) || sameRepository(other, askedAs);
}
async function repositoryAt(folder) {
  if (existsSync(folder)) return (await remoteOf(folder))?.repository;
  return dirname(folder) === folder ? void 0 : repositoryAt(dirname(folder));
}
async function repositoriesOf(sessions) {
  const places = unique(sessions.flatMap(placesOf));
  const folders = present(places.map((place) => place.repository === void 0 && place.branch && place.folder));
  const found = /* @__PURE__ */ new Map();
  for (const folder of unique(folders)) found.set(folder, await repositoryAt(folder));
  return ({ repository, folder }) => repository ?? found.get(folder);
}
function ownersIn(stops, links, byBranch, wanted) {
  const byName = new Joiner(present([...links.map(({ pull }) => pull), wanted]));
  const topics = topicsOf(stops);
  const loose = links.filter(({ pull }) => !pull || !topics.includes(pull.branch));
  const earlier = /* @__PURE__ */ new Map();
  return ({ branch, at, isTrailing }) => {
    const linked = links.filter(({ pull: pull2 }) => pull2 && pull2.branch === branch);
    const named = present([...linked.map(({ pull: pull2 }) => pull2), wanted?.branch === branch && wanted]);
    const run2 = {
      at: isoTime(at),
      target: {
        head: branch && digest(branch),
        until: named.length > 0 ? void 0 : isoTime(at + WAITING_DAYS * DAY)
      }
    };
    const pull = (named.length > 0 ? byName : byBranch).pullOf(run2) ?? earlier.get(branch) ?? named.at(-1);
    if (pull) earlier.set(branch, pull);
    const beats = (link) => link.branch === branch && (named.length === 0 || link.isOpened === true) || isTrailing === true && (link.at ?? 0) >= at;
    const rivals = pull ? loose.filter(beats) : loose;
    if (rivals.length === 0) return present([pull?.number]);
    const next = linksAfter([...rivals, ...linked], stops, at);
    return unique(next.map((link) => link.pull?.number ?? `${link.repository.toLowerCase()}#${link.number}`));
  };
}
async function requestsByPull(access, sessions, { areNamed, wanted }) {
  const [isOurs, trunks] = [await ownName(access), await trunksOf(access)];
  const repositoryOf = await repositoriesOf(sessions);
  const all = sessions.map((session) => {
    const isPresumed = areNamed || session.links.some(({ repository }) => isOurs(repository));
    const isHere = (place) => {
      const name = repositoryOf(place);
      return name === void 0 ? isPresumed || place.folder === resolve() : isOurs(name);
    };
    const stops = stopsOf(session, (place) => !trunks.includes(place.branch ?? "") && isHere(place));
    for (const stop of stops) if (!isHere(stop.place)) stop.branch = void 0;
    return { session, stops };
  });
  const numbers = sessions.flatMap(
    ({ links }) => links.filter((link) => isOurs(link.repository)).map((link) => link.number)
  );
  const numbered = await readNumberedPulls(access.client, access.only, unique(present([...numbers, wanted])));
  const byNumber = new Map(numbered.map((pull) => [pull.number, pull]));
  const branches = unique(all.flatMap(({ stops }) => topicsOf(stops)));
  const byBranch = new Joiner(await readPullsFrom(access.client, access.only, branches));
  return all.map(({ session, stops }) => {
    const links = session.links.flatMap((link) => {
      const pull = byNumber.get(link.number);
      return isOurs(link.repository) ? pull ? [{ ...link, pull }] : [] : [link];
    });
    return { session, stops, ownersOf: ownersIn(stops, links, byBranch, byNumber.get(wanted ?? 0)) };
  });
}
function spansSeveral(session) {
  return topicsOf(stopsOf(session, (place) => !USUAL_DEFAULTS.includes(place.branch ?? ""))).length > 1 || unique(session.links.map(({ repository, number: number2 }) => `${repository.toLowerCase()}#${number2}`)).length > 1;
}
async function partsFor(access, sessions, { pullRequest, branch }) {
  if (!sessions.some(spansSeveral)) return sessions;
  if (access && pullRequest) {
    const named = await requestsByPull(access, sessions, { areNamed: true, wanted: pullRequest });
    return named.map(({ session, stops, ownersOf }) => partsOf(session, stops, ownersOf).get(pullRequest) ?? session);
  }
  const trunks = await trunksOf(access);
  return sessions.map((session) => branch && partOnBranch(session, branch, trunks) || session);
}

// src/commands/stamp/landed.ts
var LINES_TO_BE_SEEN = 3;
async function partsByChange(access, sessions, options, context) {
  const fates = await fatesInClones(access, sessions, options, context);
  const named = (await requestsByPull(access, sessions, { areNamed: options.log !== void 0 })).map(
    ({ session, stops, ownersOf }) => ({
      session,
      stops,
      owners: new Map(stops.map((stop) => [stop, ownersOf(stop)]))
    })
  );
  const inDoubt = (session, owner) => typeof owner === "number" && sum(session.work?.edits ?? [], ({ lines }) => lines.length) >= LINES_TO_BE_SEEN && !session.links.some(({ number: number2, isOpened }) => isOpened && number2 === owner) && !fates.get(session)?.landings.some(({ pullRequest }) => pullRequest === owner);
  const doubted = named.flatMap(
    ({ session, owners }) => unique([...owners.values()].flat()).filter((owner) => inDoubt(session, owner))
  );
  const files = await fileLookups(access.client, (await access.repository(access.only)).name).pullFiles(
    unique(doubted)
  );
  return named.map(({ session, stops, owners }) => {
    const fate = fates.get(session);
    const isOtherWork = (owner) => inDoubt(session, owner) && (fate?.compared.has(owner) && !fate.isUnsure || !mayHaveEdited(session, files.get(owner)));
    const others = unique([...owners.values()].flat()).filter(isOtherWork);
    const landings = fate?.landings ?? [];
    const byRequest = targetsByRequest(stops, landings);
    const parts = partsOf(session, stops, (stop) => {
      const byName = owners.get(stop)?.filter((owner) => !others.includes(owner)) ?? [];
      const { targets = [], isSure } = byRequest.get(stop) ?? {};
      const isNamed = byName.length > 0 && !(isSure && targets.some(({ pullRequest }) => pullRequest));
      return isNamed ? byName : targets.map((landing) => landing.pullRequest ?? landing);
    });
    return [...parts].flatMap(([owner, part]) => {
      if (typeof owner === "string") return [];
      const landing = typeof owner === "number" ? landings.find(({ pullRequest }) => pullRequest === owner) : owner;
      const target = typeof owner === "number" ? { pullRequest: owner } : { commit: owner.commit, share: rounded(owner.share, 2) };
      return { part, target, role: roleOf(session, landing) };
    });
  });
}
function mayHaveEdited({ work }, files) {
  const edited = unique(work?.edits.map(({ path }) => `/${path}`) ?? []);
  return !files?.length || files.some(({ path }) => edited.some((whole) => whole.endsWith(`/${path}`)));
}
function roleOf({ work, state, hasEdited: hasEdited2 }, landing) {
  if (landing) return landing.share < LEAST_SHARE ? "reviewer" : "assisted";
  const showsConversation = state.messages > 1;
  if (!showsConversation || hasEdited2 && work?.edits.length || work?.writesInShell && work.delivers)
    return "assisted";
  return work?.delivers ? "reviewer" : void 0;
}
async function fatesInClones(access, sessions, options, context) {
  const [repository, isOurs] = [await access.repository(access.only), await ownName(access)];
  const clones = /* @__PURE__ */ new Map();
  for (const folder of unique(present([resolve2(), ...sessions.map(({ place }) => place.folder)])).filter(existsSync2)) {
    if (!isOurs((await remoteOf(folder))?.repository ?? "")) continue;
    const clone2 = await openClone(folder).catch((error) => {
      if (!(error instanceof UserError)) throw error;
    });
    if (clone2 && !clones.has(clone2.gitFolder)) clones.set(clone2.gitFolder, clone2);
  }
  const all = [...clones.values()];
  const tip = repository.defaultBranch?.tip ?? "";
  const hasTip = await Promise.all(all.map(async ({ history }) => (await git(history, ["cat-file", "-e", tip])).ok));
  const clone = all[hasTip.indexOf(true)] ?? all[0];
  if (!clone) return /* @__PURE__ */ new Map();
  if (!hasTip.includes(true))
    context.warn(`${clone.folder} lacks the newest commits. Run git fetch there, so that sessions are found in them.`);
  const names = unique([repository.name, repository.askedAs]);
  const found = {
    clone,
    names,
    checkouts: await Checkouts.of(all, names),
    config: await configFor(access, repository)
  };
  return joinToClone(sessions, settingFor(found, options, context));
}

// src/commands/stamp/markers.ts
function needsPrices(sessions, options) {
  return options.cost === void 0 && (tokensIn(options) !== void 0 || sessions.some(({ total, shares }) => !total?.costUsd || total.later.size > 0 || shares));
}
function runsIn(sessions, options) {
  const isOneRun = [
    options.run,
    options.cost,
    tokensIn(options),
    options["edit-turns"],
    options["gates-passed"],
    options["gates-escalated"]
  ].some((given) => given !== void 0);
  return isOneRun || sessions.length === 0 ? [sessions] : sessions.map((session) => [session]);
}
function markersFor(sessions, options, config, context) {
  const pricing = { prices: new Prices(config.prices, context.now), model: options.model };
  const runs = runsIn(sessions, options);
  const works = runs.map(([first, ...others]) => first && workOf([first, ...others], pricing));
  if (!options.backfill && works.length > LIMITS.markersOnPullRequest) {
    throw new UserError(
      `log: there are ${works.length} sessions, and the limit is ${LIMITS.markersOnPullRequest}. Name this run's log alone, or give run to record them as one.`
    );
  }
  const warnings = unique([...works.flatMap((work) => work?.warnings ?? []), ...pricing.prices.warnings]);
  if (options.cost === void 0 && !tokensIn(options)) for (const warning of warnings) context.warn(warning);
  const { workflow, key, run: run2 } = workflowDefaults(options, context.env);
  return works.map((work, index) => {
    const logged = work?.fields;
    const hasTotal = logged?.run && !options.run && hasCost(logged);
    const fields = {
      ...logged,
      runCostUsd: hasTotal ? wholeCostOf(runs[index] ?? [], pricing) : void 0,
      ...defined({
        agent: options.agent,
        harness: options.harness,
        role: options.role ?? (options.trial ? "author" : void 0),
        workflow,
        key,
        trial: options.trial,
        arm: options.arm,
        draw: options.trial && (options.turn === void 0 && options.run ? options.run : drawOf(options, context.env)),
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
  const replaced = { costUsd: void 0, minCostUsd: void 0, runCostUsd: void 0, costBasis: void 0 };
  if (options.cost !== void 0)
    return { ...replaced, costUsd: options.cost, costBasis: options["cost-basis"] ?? "reported" };
  const tokens = tokensIn(options);
  if (!tokens) return {};
  const usage = { id: "", isSum: true, input: 0, output: 0, cacheRead: 0, cacheWrite: 0, ...tokens };
  const quote = prices.of(usage, options.model ?? loggedModel);
  for (const warning of prices.warnings) context.warn(warning);
  if (typeof quote === "number") return { ...replaced, costUsd: rounded(quote, 8), costBasis: "priced" };
  const remedy = quote === "model" ? "Give a known model, or add its price" : `Add ${quote} to the model's price`;
  context.warn(`The tokens are unpriced, so the cost is unknown. ${remedy} under prices: in the configuration.`);
  return replaced;
}

// src/store/pull-body.ts
import { setTimeout as sleep } from "node:timers/promises";
var pullSchema2 = object({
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
    return this.send("GET", "/{pull_number}", { pull_number: number2 }, pullSchema2).catch((error) => {
      if (!(error instanceof Refused && error.status === 404)) throw error;
      throw new UserError(
        `pull-request: ${this.repository} has no pull request #${number2} that this token can see. Check the number.`
      );
    });
  }
  async openFrom(branch) {
    const head = `${coordinates(this.repository).owner}:${branch}`;
    return (await this.send("GET", "", { head, state: "open" }, array(pullSchema2)))[0];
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
async function findPull(access, { pullRequest, branch }) {
  const bodies = new PullBodies(access.client, access.only);
  return pullRequest ? bodies.read(pullRequest) : branch ? bodies.openFrom(branch) : void 0;
}
function namesIn(pull, { branch, issue }) {
  return pull ? { pullRequest: pull.number } : defined({ head: branch && digest(branch), issue });
}
async function record(access, markers, { pull, ...destination }, options, context) {
  const bodies = new PullBodies(access.client, access.only);
  const left = pull && options.to === "body" ? await bodies.stamp(pull.number, markers) : markers;
  if (left.length < markers.length) context.notice(`Stamped ${access.only}#${pull?.number}.`);
  if (left.length === 0) return;
  if (pull && options.to === "body")
    context.warn(`The body of #${pull.number} has no room for a marker, so the run is parked instead.`);
  const at = isoTime(context.now);
  const named = namesIn(pull, destination);
  const runOf = (marker) => marker.run ?? (pull ? `pull-${pull.number}` : `at-${context.now}`);
  await park(
    access,
    left.map((marker) => ({ at, engagement: { ...marker, run: runOf(marker) }, ...named }))
  );
  const fate = Object.keys(named).length > 0 ? "the next report joins it to its pull request" : "it names no pull request, branch or issue, so it counts as undelivered";
  context.notice(`Parked the run beside the ledger; ${fate}.`);
}
async function park(access, entries) {
  const [repository, files] = [await access.repository(access.only), await access.filesToWrite()];
  const changes = entries.map(
    (entry) => formatParked({ repository: repository.name, repositoryId: repository.id, ...parkedSchema.parse(entry) })
  );
  return files.commit(new Map(changes), parkingMessage(changes.length), [repository]);
}
async function parkedRuns(access) {
  const [identity, files] = [identityOf(await access.repository(access.only)), await access.files()];
  if (!files) return [];
  const { stored } = await files.find(identity);
  return [...stored?.ledger.parked ?? [], ...(await files.parkedOf(identity)).values()];
}

// src/commands/stamp/backfill.ts
async function backfill(options, context) {
  const access = await GitHubAccess.open(options, context);
  const repository = await access.repository(access.only);
  const config = await configFor(access, repository);
  const { sessions, unreadable } = await findSessions(options.log, context.env, { keepsWork: true });
  const warnings = new Set(unreadable.map((log) => `Left out: ${whyUnread(log)}`));
  const quiet = { ...context, warn: (text) => void warnings.add(text) };
  const known = await parkedRuns(access);
  const joined = await partsByChange(access, withoutRecorded(sessions.filter(isWork), known), options, quiet);
  const wasBackfilled = (run2, pullRequest) => known.some((entry) => entry.requests && entry.engagement.run === run2 && entry.pullRequest === pullRequest);
  const entries = joined.flatMap(
    (parts) => parts.filter(({ role, part, target }) => role || wasBackfilled(part.id, target.pullRequest)).flatMap(
      ({ role = "reviewer", part, target }, index) => markersFor([part], options, config, quiet).map(
        (marker) => defined({
          at: isoTime(part.endedAt ?? 0),
          // A session ends only once.
          engagement: defined({ role, ...marker, session: index === 0 ? marker.session : void 0 }),
          ...target,
          requests: joinIds(sampleOf(part))
        })
      )
    )
  );
  for (const warning of warnings) context.warn(warning);
  const byChange = groupBy(known, ({ pullRequest, commit }) => pullRequest ?? commit);
  const due = entries.flatMap(
    (entry) => updateTo(byChange.get(entry.pullRequest ?? entry.commit ?? 0) ?? [], entry) ?? []
  );
  const changed = due.length > 0 && !options["dry-run"] && await park(access, due);
  const outcome = options["dry-run"] ? "Dry run: nothing was parked." : changed ? "They are parked for the next report." : "Nothing new was parked.";
  const found = count(joined, (parts) => parts.some(({ role }) => role));
  return {
    text: `${found} of ${plural(sessions.length, "local session")} worked on a change of ${repository.name}. ${outcome}`,
    json: {
      sessions: sessions.length,
      runs: entries.map(({ pullRequest, commit, engagement }) => ({ pullRequest, commit, ...engagement })),
      changed
    }
  };
}
function updateTo(known, fresh) {
  const sizeOf = ({ engagement }) => tokenCountOf(engagement);
  const earlier = known.findLast(({ engagement }) => engagement.run === fresh.engagement.run);
  if (!earlier) {
    const isCopy = (other) => !other.requests && other.at < fresh.at && sizeOf(other) > 0 && isDeepStrictEqual(other.engagement.tokens, fresh.engagement.tokens);
    return known.some(isCopy) ? void 0 : fresh;
  }
  if (isAlreadyParked([earlier], fresh)) return void 0;
  const hasLostLogs = sizeOf(fresh) < sizeOf(earlier);
  const mayHoldCopy = !earlier.requests && sizeOf(fresh) > sizeOf(earlier);
  if (fresh.at <= earlier.at) return hasLostLogs || mayHoldCopy ? void 0 : fresh;
  const least = earlier.engagement.costUsd ?? earlier.engagement.minCostUsd ?? 0;
  const { costUsd, minCostUsd = costUsd ?? 0, runCostUsd = 0 } = fresh.engagement;
  if (minCostUsd >= least || !(hasLostLogs || costUsd === void 0)) return fresh;
  const part = { costUsd: void 0, minCostUsd: least, runCostUsd: runCostUsd + least - minCostUsd };
  return { ...fresh, engagement: defined({ ...fresh.engagement, ...part }) };
}

// src/commands/stamp/hook.ts
import { dirname as dirname2, resolve as resolve3 } from "node:path";

// src/commands/stamp/role.ts
function defaultRole({ pull, foundBy, hasEdited: hasEdited2 }, { env }) {
  const isBots = isAutomated(pull?.author);
  if (!isInWorkflow(env)) return isBots ? "author" : "assisted";
  if (!pull) return "author";
  if (hasEdited2 === false && (foundBy === "event" || !isBots)) return "reviewer";
  if (isBots) return "author";
  if (hasEdited2) return foundBy === "branch" ? "author" : "assisted";
  throw new UserError(
    `role: #${pull.number} was opened by a person, so say what the agent did: role: author if it made the change, assisted if it helped, or reviewer if it only reviewed.`
  );
}

// src/commands/stamp/hook.ts
var inputSchema = object({
  transcript_path: string().min(1),
  cwd: string().default("."),
  hook_event_name: string().optional()
});
async function readHookInput(context) {
  const input = inputSchema.safeParse(parseJson((await context.readInput()).trim())).data;
  if (!input) {
    throw new UserError("--hook expects Claude Code's hook input, JSON with transcript_path, on standard input.");
  }
  const log = input.transcript_path;
  const [own] = (await readSessions([log])).sessions;
  if (!own) throw new UserError("The hook's transcript holds no session.");
  const isInProject = /[\\/]projects[\\/][^\\/]+[\\/][^\\/]+$/.test(resolve3(log));
  const beside = isInProject ? (await readSessions([dirname2(log)])).sessions : [];
  const session = beside.find(({ id }) => id === own.id) ?? own;
  if (input.hook_event_name === "StopFailure") session.state.ending = { outcome: "errored", confidence: "high" };
  return { session, folder: input.cwd };
}
async function stampFromHook(options, context) {
  const { session, folder } = await readHookInput(context);
  if (session.usage.length === 0 && !session.total) return {};
  const access = await GitHubAccess.open(options, context, folder);
  const trunks = await trunksOf(access);
  const current = options["head-branch"] ?? await currentBranch(folder) ?? session.place.branch;
  const branch = current && !trunks.includes(current) ? current : void 0;
  const destination = { pullRequest: options["pull-request"], branch, issue: options.issue };
  const hasLeft = topicsOf(stopsOf(session, (place) => !trunks.includes(place.branch ?? ""))).length > 0;
  const [part] = destination.pullRequest ? await partsFor(access, [session], destination) : [branch ? partOnBranch(session, branch, trunks) : hasLeft ? void 0 : session];
  if (!part) return {};
  const pull = await findPull(access, destination);
  const config = await configFor(access, await access.repository(access.only));
  for (const fresh of markersFor([part], options, config, context)) {
    const marker = { ...fresh, role: fresh.role ?? defaultRole({ pull, foundBy: "branch", hasEdited: true }, context) };
    const known = marker.costUsd === void 0 ? await earlierCost(access, marker, pull, destination) : void 0;
    const isKept = known !== void 0 && (known.costUsd ?? 0) >= (marker.minCostUsd ?? 0);
    if (isKept) context.warn("The run keeps the cost that it was last stamped with.");
    const { costUsd, runCostUsd, costBasis } = known ?? {};
    const kept = isKept ? defined({ ...marker, costUsd, runCostUsd, costBasis, minCostUsd: void 0 }) : marker;
    await record(access, [kept], { ...destination, pull }, options, context);
  }
  return {};
}
async function earlierCost(access, marker, pull, destination) {
  const isKnown = (other) => sameRun(other, marker) && other.costUsd !== void 0;
  const stamped = readMarkers(pull?.body ?? "").markers.findLast(isKnown);
  if (stamped) return stamped;
  const { head } = namesIn(void 0, destination);
  const here = (await parkedRuns(access)).filter(
    (entry) => entry.pullRequest ? entry.pullRequest === pull?.number : entry.head === void 0 || entry.head === head
  );
  return here.map(({ engagement }) => engagement).findLast(isKnown);
}

// src/commands/stamp/stamp.ts
async function run(options, context) {
  checkTrial(options);
  if (options.backfill) return backfill(options, context);
  if (options.hook && !options["dry-run"]) return stampFromHook(options, context);
  const whole = options.hook ? [(await readHookInput(context)).session] : await readRun(options.log);
  if (whole.length === 0 && !options.agent) {
    throw new UserError("stamp needs log or agent. If log comes from another step's output, that step wrote no log.");
  }
  const isOffline = options["dry-run"] && (context.surface === "cli" || !options.token || !context.env.GITHUB_REPOSITORY);
  const needsBranch = options["pull-request"] !== void 0 && whole.some(spansSeveral);
  const access = !isOffline ? await GitHubAccess.open(options, context) : needsBranch ? await GitHubAccess.ifAvailable(options, context) : void 0;
  if (needsBranch && !access) {
    context.warn(
      "This shows the whole session, of which only the pull request's part would be stamped. To see that part, give a token and the repository, or head-branch in place of pull-request."
    );
  }
  const { foundBy, ...destination } = await destinationOf(whole, access, options, context);
  const pull = access && !options["dry-run"] ? await findPull(access, destination) : void 0;
  const sessions = await partsFor(access, whole, {
    ...destination,
    pullRequest: pull?.number ?? destination.pullRequest
  });
  const readConfig = async () => access ? configFor(access, await access.repository(access.only)) : readLocalConfig(options.config);
  const config = needsPrices(sessions, options) ? await readConfig() : {};
  const edits = runsIn(sessions, options).map(hasEdited);
  const markers = markersFor(sessions, options, config, context).map((marker, index) => ({
    ...marker,
    role: marker.role ?? defaultRole({ pull, foundBy, hasEdited: edits[index] }, context)
  }));
  if (access && !options["dry-run"]) await record(access, markers, { ...destination, pull }, options, context);
  return resultOf(markers);
}
function checkTrial({ trial, arm, backfill: backfill2 }) {
  if (trial && !arm)
    throw new UserError(
      "trial needs arm: the output best of the guidance step that drew it. If arm comes from that output, check the step's id."
    );
  if (arm && !trial) throw new UserError("arm needs trial: the name that the guidance step was given.");
  if (arm?.includes(",")) throw new UserError("arm: give the one arm that was drawn, which is the output best.");
  if (trial && backfill2) throw new UserError("Past sessions were not drawn at random. Leave out trial and arm.");
}
async function readRun(logs) {
  if (!logs) return [];
  const { sessions, unreadable } = await readSessions(logs);
  const gaps = unreadable.map((log) => `${whyUnread(log)} Give it as the agent wrote it, or leave it out.`);
  const worked = sessions.some(isWork) ? sessions.filter(isWork) : sessions;
  return worked.map((session) => ({ ...session, gaps: [...session.gaps, ...gaps] }));
}
async function destinationOf(sessions, access, options, { env }) {
  const { "pull-request": pullRequest, "head-branch": branch, issue } = options;
  const event = eventSubject(env);
  if (pullRequest ?? branch)
    return { pullRequest, branch, issue: issue ?? event.issue, foundBy: pullRequest ? "number" : "branch" };
  if (issue) return { issue };
  if (event.pullRequest) return { ...event, foundBy: "event" };
  const opened = sessions.flatMap(({ links }) => links).filter(({ isOpened }) => isOpened);
  const isOurs = access && opened.length > 0 ? await ownName(access) : () => false;
  const [number2, another] = unique(opened.filter(({ repository }) => isOurs(repository)).map((link) => link.number));
  return number2 && !another ? { pullRequest: number2, foundBy: "branch" } : event;
}
function resultOf(markers) {
  const text = markers.map(formatMarker).join("\n");
  const cost = markers.every(({ costUsd }) => costUsd !== void 0) ? sum(markers, ({ costUsd }) => costUsd) : null;
  return { text, json: { costUsd: cost, markers }, outputs: { cost: plainNumber(cost, 6), marker: text } };
}
export {
  run
};
