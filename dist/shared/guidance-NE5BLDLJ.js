import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  drawOf,
  workflowDefaults
} from "./chunk-Y5A2EFCN.js";
import {
  guidanceLines,
  notesOf
} from "./chunk-ABEGL3UU.js";
import {
  loadStored
} from "./chunk-2TTMZTV4.js";
import "./chunk-7RBMD7JJ.js";
import {
  NO_HISTORY,
  agentHistory,
  draw,
  meanSurvival,
  raiseAlerts,
  trackRecord,
  trialsIn
} from "./chunk-2DMAYKBU.js";
import {
  Cases,
  groupsOf,
  marginOf
} from "./chunk-LQFR46OV.js";
import {
  isFromClone
} from "./chunk-DQW3K3RT.js";
import {
  agentName,
  nearestNameHint,
  workItems
} from "./chunk-BEILHBIR.js";
import {
  currentRecord,
  decidedIn,
  figuresOf,
  healthOf,
  isAgentWork,
  isFinished,
  sharesWhere
} from "./chunk-35N63Z4Y.js";
import "./chunk-47Z4RGQT.js";
import "./chunk-FNNZGZKL.js";
import "./chunk-IS2GVX6C.js";
import {
  wilson
} from "./chunk-VNPUIHI3.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-VARMPOWI.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-NP3WRDSS.js";
import {
  oneLine
} from "./chunk-3LZFPCVK.js";
import "./chunk-DKNGYLQC.js";
import "./chunk-WSSTPLDU.js";
import "./chunk-LKONKTPW.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-5SLZ7ZDM.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-WH2T2HV2.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import {
  recordKeyOf
} from "./chunk-7KKQ24RU.js";
import "./chunk-GHJENKY7.js";
import {
  plural
} from "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import {
  addDays,
  dateOf,
  isoTime,
  monthOf,
  windowEnding
} from "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import {
  ascending,
  count,
  modelName,
  present,
  unique
} from "./chunk-G55PF5ON.js";
import {
  Interrupted,
  UserError,
  quoted
} from "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/measure/ranking.ts
var LEAST_RECORD = 5;
var NEWCOMER_SCORE = 0.4;
var CLOSE_SCORE = 0.05;
var CHALLENGE_EVERY = 5;
var RETRY_DAYS = 14;
var CHEAPER = 0.9;
function namesOf({ key, workflow, agent, model, arm }) {
  return present([key, workflow, agent, model, arm]);
}
function rank(choices, history, terms) {
  const usualSurvival = history.baselineSurvival ?? meanSurvival(history.items) ?? 1;
  const standings = choices.map((choice) => standingOf(choice, history, usualSurvival, terms.today));
  const trouble = ({ candidate: { health } }) => health === "ok" ? 0 : health === "rotting" ? 2 : 1;
  const ranked = [0, 1, 2].flatMap((level) => inOrder(standings.filter((one) => trouble(one) === level)));
  const challenger = challengerAmong(ranked, terms);
  return present([challenger, ...ranked.filter((one) => one !== challenger)]).map(({ candidate }) => candidate);
}
function standingOf({ given, spellings, health }, history, usualSurvival, today) {
  const isNamed = (name) => name !== void 0 && spellings.includes(name);
  const shares = sharesWhere(history.items, (engagement) => namesOf(engagement).some(isNamed));
  const { current, earlier } = currentRecord(shares);
  const isCut = current.length < count(shares, ({ item }) => isFinished(item));
  const since = isCut && current[0]?.item.at || "";
  const unjoined = shares.filter(({ item }) => item.outcome === "unjoined" && item.at >= since);
  const row = figuresOf(given, [...current, ...unjoined], {
    unshared: history.unshared.filter(
      ({ agent, workflow, at }) => (isNamed(agent) || isNamed(workflow)) && at >= monthOf(since)
    )
  });
  const deliveries = decidedIn(row) + (row.undelivered ?? 0);
  const newcomer = deliveries < LEAST_RECORD;
  const survival = ((row.lineSurvival ?? 0) * row.settled + usualSurvival * LEAST_RECORD) / (row.settled + LEAST_RECORD);
  const { low, seen, high } = keptShareOf(row, deliveries);
  const hasFallen = count(earlier, ({ item }) => item.kept) > earlier.length * seen;
  const isIdle = shares.every(({ item }) => item.at < addDays(today, -RETRY_DAYS));
  return {
    candidate: {
      name: given,
      deliveries,
      kept: row.kept,
      score: newcomer ? NEWCOMER_SCORE * usualSurvival : low * survival,
      lineSurvival: row.lineSurvival,
      costPerKept: row.costPerKept,
      health,
      rotting: health === "rotting",
      newcomer
    },
    seen: seen * survival,
    hope: high * survival,
    leastCost: row.spend === null ? void 0 : row.spend / deliveries / high,
    isDueRetry: (hasFallen || health !== "ok") && (isIdle || health !== "rotting" && current.at(-1)?.item.kept === true)
  };
}
function keptShareOf({ merged, mergedOnly, kept }, deliveries) {
  const [tries, stays] = [deliveries - mergedOnly, kept / (merged || 1)];
  if (tries < LEAST_RECORD) return { low: NEWCOMER_SCORE * stays, seen: NEWCOMER_SCORE * stays, high: stays };
  const successes = (merged - mergedOnly) * stays;
  return { low: 0, high: 1, ...wilson(successes, tries), seen: successes / tries };
}
function inOrder(standings) {
  const top = Math.max(...standings.map(({ candidate }) => candidate.score));
  const cost = ({ costPerKept, newcomer }) => (newcomer ? null : costPerKept) ?? Number.MAX_VALUE;
  const [first] = standings.filter(({ candidate }) => candidate.score > top - CLOSE_SCORE).sort(
    ({ candidate: a }, { candidate: b }) => cost(a) - cost(b) || Number(a.newcomer) - Number(b.newcomer) || (a.newcomer ? a.deliveries - b.deliveries : b.score - a.score)
  );
  return first ? [first, ...inOrder(standings.filter((one) => one !== first))] : [];
}
function challengerAmong(ranked, { turn, margin }) {
  const [leader, ...others] = ranked;
  if (!leader || turn === void 0 || turn % CHALLENGE_EVERY !== 0) return void 0;
  const newcomer = ranked.find(({ candidate }) => candidate.newcomer && candidate.health === "ok");
  const price = leader.candidate.costPerKept ?? void 0;
  const mayWin = ({ candidate, hope, leastCost, isDueRetry }) => {
    if (candidate.health !== "ok") return isDueRetry;
    const ratio = price && leastCost !== void 0 ? leastCost / price : 1;
    return isDueRetry || hope > leader.seen + (ratio < CHEAPER ? -margin : ratio > 1 ? margin : 0);
  };
  const challengers = others.filter(mayWin).sort(ascending(({ candidate }) => candidate.name));
  return newcomer ?? challengers[turn / CHALLENGE_EVERY % challengers.length];
}

// src/commands/guidance.ts
var RUNS_TO_SEE_EVERY_ARM = 8;
var STALE_DAYS = 3;
var IDLE_DAYS = 8;
async function run(options, context) {
  const { key = options.workflow } = workflowDefaults(options, context.env);
  if (options.trial && !options.choose) throw new UserError("trial needs choose: the arms to draw from.");
  if (!key && !options.choose)
    throw new UserError("guidance needs key, the track record to read, or choose, the candidates to rank.");
  const known = await knowledgeFor(options, context);
  const keys = key ? withAlias(key, known) : [];
  const isOwn = (engagement) => keys.includes(recordKeyOf(engagement));
  const shares = sharesWhere(known.history.items, isOwn);
  const health = healthWhere(key ?? "", isOwn, known);
  const notes = options.notes > 0 ? notesOf(shares).slice(-options.notes) : [];
  const lines = guidanceLines(trackRecord(shares), health, known.history.baselineSurvival);
  const guidance = [...lines, ...notes.map(({ text }) => text)].join("\n");
  const rotting = health === "rotting";
  const others = unique(known.history.items.flatMap(({ makers }) => makers.map(recordKeyOf)));
  const hint = options.key && shares.length === 0 && nearestNameHint(options.key, others, quoted);
  if (hint) context.warn(`key: there is no record of ${quoted(key ?? "")}.${hint}`);
  const candidates = options.choose && candidatesFor(options.choose, known, options, context);
  const ranking = candidates?.map(({ name }) => name);
  const best = ranking?.[0];
  return {
    text: [guidance, ...(ranking ?? []).map(oneLine)].filter(Boolean).join("\n") || "\n",
    json: { guidance, rotting, health, ranking, best, candidates },
    outputs: { guidance, rotting: String(rotting), health, ranking: ranking && JSON.stringify(ranking), best }
  };
}
async function knowledgeFor(options, context) {
  const input = await loadStored(options, context).catch((error) => {
    if (!(error instanceof Interrupted)) throw error;
    context.warn(`There is no guidance this time, because ${error.message}.`);
  });
  if (!input) return { history: NO_HISTORY, recent: [], alerts: [] };
  const scannedOn = input.repositories[0]?.ledger.scannedOn ?? "";
  if (scannedOn < addDays(input.window.today, -STALE_DAYS))
    context.warn(`The last report is from ${dateOf(scannedOn)}, so this knows nothing newer. Run report every night.`);
  const work = workItems(input);
  const groups = groupsOf(work, input.window, isFromClone(input));
  const alerts = raiseAlerts({ ...input, ...work, groups, cases: new Cases() });
  return { input, history: agentHistory(input), recent: work.items, alerts };
}
function withAlias(name, { input }) {
  return [name, agentName(input?.repositories[0]?.config ?? {}, name)];
}
function healthWhere(name, matches, known) {
  const recent = sharesWhere(known.recent.filter(isAgentWork), matches);
  return healthOf(
    { name, shares: recent.length > 0 ? recent : sharesWhere(known.history.items, matches) },
    known.alerts
  );
}
function candidatesFor(names, known, options, context) {
  const choices = names.map((given) => {
    const spellings = present([...withAlias(given.toLowerCase(), known), modelName(given)]);
    const isNamed = (engagement) => namesOf(engagement).some((name) => spellings.includes(name));
    return { given, spellings, health: healthWhere(given.toLowerCase(), isNamed, known) };
  });
  const turn = options.turn ?? (Number(context.env.GITHUB_RUN_NUMBER) || void 0);
  const margin = marginOf(known.input?.repositories[0]?.config);
  const ranked = rank(choices, known.history, { turn, margin, today: windowEnding(context.now, 0).today });
  for (const { given, health } of choices)
    if (health !== "ok") context.notice(`The health of ${quoted(given)} is ${health}, over all of its work.`);
  if (!options.trial) {
    for (const warning of unmatched(choices, known)) context.warn(warning);
    return ranked;
  }
  const arms = unique(names.map((name) => name.toLowerCase()));
  if (arms.length < 2) throw new UserError("choose: a trial needs two different arms at least, as in large, small.");
  const drawnBy = drawOf(options, context.env);
  if (drawnBy === void 0) throw new UserError("trial needs turn: a number that goes up with each run, to draw by.");
  const [trial] = known.input ? trialsIn(known.input, known.recent, known.alerts, options.trial) : [];
  for (const warning of trialWarnings(options.trial, arms, trial, known)) context.warn(warning);
  const { winner = null, winnerHolds } = trial?.result ?? {};
  if (winner !== null && !(winnerHolds && arms.includes(winner))) return ranked;
  const chosen = winner ?? draw(options.trial, drawnBy, arms);
  context.notice(`${quoted(chosen ?? "")} ${winner ? "has won the trial" : "was drawn"}.`);
  const isChosen = ({ name }) => Number(name.toLowerCase() === chosen);
  return ranked.sort((a, b) => isChosen(b) - isChosen(a));
}
function unmatched(choices, { input, history }) {
  if (!input) return ["There is no finished report to choose by, so the candidates keep the order given."];
  const known = unique(history.items.flatMap(({ makers }) => makers.flatMap(namesOf)));
  return choices.filter(({ spellings }) => !spellings.some((name) => known.includes(name))).map(({ given }) => {
    const hint = nearestNameHint(given.toLowerCase(), known, quoted);
    return `choose: ${quoted(given)} is not the key, workflow, agent or model of any pull request or run, so it ranks as a newcomer.${hint}`;
  });
}
function trialWarnings(name, arms, trial, { history, input }) {
  if (input && isFromClone(input)) return ["trial: a clone shows only the runs that merged, so it can have no winner."];
  const stamp = "its stamp is missing: give the stamp step the same trial, and best as arm.";
  if (!trial) {
    const others = unique(present(history.items.flatMap(({ makers }) => makers.map((run2) => run2.trial))));
    return [
      `trial: the last report has no run of ${quoted(name)}. If it ran before that, ${stamp}${nearestNameHint(name, others, quoted)}`
    ];
  }
  const { result, runs, look } = trial;
  const again = "If the list of arms was changed, begin again under a new trial name.";
  const unseen = arms.filter((arm) => !result.arms.some((one) => one.name === arm));
  const lastRun = isoTime(runs.at(-1)?.start ?? 0);
  const isIdle = lastRun < addDays(input?.repositories[0]?.ledger.scannedOn ?? lastRun, -IDLE_DAYS);
  return [
    ...isIdle ? [`trial: ${quoted(name)} has no run after ${dateOf(lastRun)}. If it ran since, ${stamp}`] : [],
    ...result.arms.filter((arm) => !arms.includes(arm.name)).map(
      (arm) => `trial: ${quoted(name)} has ${plural(arm.runs, "run")} of the arm ${quoted(arm.name)}, which choose does not list.${nearestNameHint(arm.name, arms, quoted)} If it is mistyped in choose or in stamp, correct it. ${again}`
    ),
    ...(runs.length >= RUNS_TO_SEE_EVERY_ARM * arms.length ? unseen : []).map(
      (arm) => `trial: none of the ${runs.length} runs of ${quoted(name)} is of the arm ${quoted(arm)}. If it is mistyped or its stamp is missing, correct that. ${again}`
    ),
    ...look.split === "lopsided" || result.winnerHolds === false ? [`trial: ${result.sentence}`] : []
  ];
}
export {
  run
};
