import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  workflowDefaults
} from "./chunk-KQ4ER2F2.js";
import {
  NO_HISTORY,
  agentHistory,
  guidanceLine,
  meanSurvival,
  notesOf,
  trackRecord
} from "./chunk-ALY4UVTS.js";
import {
  folderToRead
} from "./chunk-DN2PIPZJ.js";
import "./chunk-XYHLJTT7.js";
import "./chunk-VSFKXGF3.js";
import {
  agentName,
  nearestNameHint
} from "./chunk-U6JJCYDA.js";
import {
  decidedIn,
  figuresOf,
  isRotting,
  sharesWhere
} from "./chunk-HVVOCZIL.js";
import {
  GitHubAccess,
  configFor,
  identityOf
} from "./chunk-DBMUEZTA.js";
import "./chunk-K65K3GF5.js";
import "./chunk-5PS65RHU.js";
import {
  wilson
} from "./chunk-LVZDREQS.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-YQ3FLGQE.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-NP3WRDSS.js";
import {
  oneLine
} from "./chunk-QP3Y5T2N.js";
import "./chunk-TXU3RZMX.js";
import "./chunk-H4OCKUB3.js";
import "./chunk-PXIKFWI6.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-QFKGTTYL.js";
import "./chunk-BCLX4BWJ.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-WXDX7KJC.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-APO2M4UV.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import {
  recordKeyOf
} from "./chunk-JAQ3C23H.js";
import "./chunk-BJ2U34HS.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import {
  windowEnding
} from "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-QRIUBOET.js";
import "./chunk-AVMLCNGB.js";
import {
  modelName,
  present,
  unique
} from "./chunk-G55PF5ON.js";
import {
  Interrupted,
  UserError,
  quoted
} from "./chunk-64FP3AZF.js";
import "./chunk-PWATMPGN.js";

// src/measure/ranking.ts
var LEAST_RECORD = 5;
var NEWCOMER_SCORE = 0.4;
var SCORE_STEP = 0.05;
var TRIAL_EVERY = 5;
function namesOf({ key, workflow, agent, model }) {
  return present([key, workflow, agent, model]);
}
function rank(names, history, turn) {
  const usualSurvival = history.baselineSurvival ?? meanSurvival(history.items) ?? 1;
  const candidates = names.map(({ given, spellings }) => {
    const isNamed = (name) => name !== void 0 && spellings.includes(name);
    const row = figuresOf(
      given,
      sharesWhere(history.items, (engagement) => namesOf(engagement).some(isNamed)),
      { unshared: history.unshared.filter(({ agent, workflow }) => isNamed(agent) || isNamed(workflow)) }
    );
    const deliveries = decidedIn(row) + (row.undelivered ?? 0);
    const newcomer = deliveries < LEAST_RECORD;
    const survival = ((row.lineSurvival ?? 0) * row.settled + usualSurvival * LEAST_RECORD) / (row.settled + LEAST_RECORD);
    return {
      name: given,
      deliveries,
      kept: row.kept,
      score: newcomer ? NEWCOMER_SCORE * usualSurvival : keptShareOf(row, deliveries) * survival,
      lineSurvival: row.lineSurvival,
      costPerKept: row.costPerKept,
      rotting: isRotting(row),
      newcomer
    };
  });
  const step = ({ score }) => Math.round(score / SCORE_STEP);
  const cost = ({ costPerKept, newcomer }) => (newcomer ? null : costPerKept) ?? Number.MAX_VALUE;
  candidates.sort(
    (a, b) => Number(a.rotting) - Number(b.rotting) || step(b) - step(a) || cost(a) - cost(b) || Number(a.newcomer) - Number(b.newcomer) || (a.newcomer ? a.deliveries - b.deliveries : b.score - a.score)
  );
  const onTrial = turn !== void 0 && turn % TRIAL_EVERY === 0 && candidates.find(({ newcomer, rotting }) => newcomer && !rotting);
  return onTrial ? [onTrial, ...candidates.filter((candidate) => candidate !== onTrial)] : candidates;
}
function keptShareOf({ merged, mergedOnly, kept }, deliveries) {
  const tries = deliveries - mergedOnly;
  if (merged === 0) return 0;
  if (tries < LEAST_RECORD) return NEWCOMER_SCORE * kept / merged;
  return wilson((merged - mergedOnly) * kept / merged, tries)?.low ?? 0;
}

// src/commands/guidance.ts
async function run(options, context) {
  const { key = options.workflow } = workflowDefaults(options, context.env);
  if (!key && !options.choose)
    throw new UserError("guidance needs key, the track record to read, or choose, the candidates to rank.");
  const input = await storedRepository(options, context);
  const history = input ? agentHistory(input) : NO_HISTORY;
  const withAlias = (name) => [name, agentName(input?.repositories[0]?.config ?? {}, name)];
  const keys = key ? withAlias(key) : [];
  const shares = sharesWhere(history.items, (engagement) => keys.includes(recordKeyOf(engagement)));
  const record = trackRecord(key ?? "", shares);
  const notes = options.notes > 0 ? notesOf(shares).slice(-options.notes) : [];
  const lines = [guidanceLine(record, history.baselineSurvival), ...notes.map(({ text }) => text)];
  const guidance = lines.filter(Boolean).join("\n");
  const rotting = isRotting(record.recent);
  const names = options.choose?.map((given) => ({
    given,
    spellings: present([...withAlias(given.toLowerCase()), modelName(given)])
  }));
  if (names) for (const warning of unmatched(names, input && history)) context.warn(warning);
  const candidates = names && rank(names, history, options.turn ?? (Number(context.env.GITHUB_RUN_NUMBER) || void 0));
  const ranking = candidates?.map(({ name }) => name);
  return {
    text: [guidance, ...(ranking ?? []).map(oneLine)].filter(Boolean).join("\n") || "\n",
    json: { guidance, rotting, ranking, best: ranking?.[0], candidates },
    outputs: { guidance, rotting: String(rotting), ranking: ranking && JSON.stringify(ranking), best: ranking?.[0] }
  };
}
function unmatched(names, history) {
  if (!history) return ["There is no finished report to choose by, so the candidates keep the order given."];
  const known = unique(history.items.flatMap(({ makers }) => makers.flatMap(namesOf)));
  return names.filter(({ spellings }) => !spellings.some((name) => known.includes(name))).map(({ given }) => {
    const hint = nearestNameHint(given.toLowerCase(), known, quoted);
    return `choose: ${quoted(given)} is not the key, workflow, agent or model of any pull request or run, so it ranks as a newcomer.${hint}`;
  });
}
async function storedRepository(options, context) {
  try {
    const access = await GitHubAccess.open(options, context);
    const repository = await access.repository(access.only);
    const files = folderToRead(options, context) ?? await access.files();
    const { stored, spending } = await files?.find(identityOf(repository)) ?? {};
    const ledger = stored?.ledger;
    if (ledger && ledger.scan.knownSince === void 0) throw new Interrupted("the ledger's scan has not finished yet");
    if (!ledger) return void 0;
    return {
      repositories: [{ ledger, config: await configFor(access, repository), spending }],
      unread: [],
      shared: await access.config(),
      window: windowEnding(context.now, 0),
      evidence: options["revert-evidence"]
    };
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    context.warn(`There is no guidance this time, because ${error.message}.`);
    return void 0;
  }
}
export {
  run
};
