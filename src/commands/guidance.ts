import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { drawOf, workflowDefaults } from "../interface/workflow-run.js";
import { loadStored } from "../load/load.js";
import { type RaisedAlert, raiseAlerts } from "../measure/alerts/alerts.js";
import { Cases } from "../measure/comparisons/cases.js";
import { marginOf } from "../measure/comparisons/comparisons.js";
import { groupsOf } from "../measure/groups.js";
import { healthOf } from "../measure/health.js";
import { type Candidate, type Choice, namesOf, rank } from "../measure/ranking.js";
import { sharesWhere } from "../measure/shares.js";
import { type AgentHistory, agentHistory, NO_HISTORY, trackRecord, workOnRecord } from "../measure/track-record.js";
import { draw } from "../measure/trials/runs.js";
import { type Trial, trialsNamed } from "../measure/trials/trials.js";
import { agentName } from "../measure/work/policy.js";
import { isAgentWork, type WorkItem } from "../measure/work/work-item.js";
import { workItems } from "../measure/work/work-items.js";
import type { Health } from "../model/figures.js";
import { type Engagement, recordKeyOf } from "../model/ledger.js";
import { isFromClone, type MeasureInput } from "../model/measure-input.js";
import { modelName } from "../model/model-name.js";
import { guidanceLines, notesOf } from "../render/answers/feedback.js";
import { present, unique } from "../util/collections.js";
import { Interrupted, nearestNameHint, quoted, UserError } from "../util/errors.js";
import { plural } from "../util/numbers.js";
import { oneLine } from "../util/text.js";
import { addDays, dateOf, isoTime, windowEnding } from "../util/time.js";

/** What the stored ledger says. Without one there is no `input`, and the rest is empty. */
interface Knowledge {
  input?: MeasureInput;
  history: AgentHistory;
  /** All the work on record, people's included. */
  all: WorkItem[];
  /** The window's work, and the report's alerts about it. */
  recent: WorkItem[];
  alerts: RaisedAlert[];
}

/** With this many runs for each arm, a fair draw leaves one out in under one trial in 1,000. */
const RUNS_TO_SEE_EVERY_ARM = 8;
const STALE_DAYS = 3;
const IDLE_DAYS = 8;

export async function run(options: Options, context: Context): Promise<Result> {
  const { key = options.workflow } = workflowDefaults(options, context.env);
  if (options.trial && !options.choose) throw new UserError("trial needs choose: the arms to draw from.");
  if (!key && !options.choose)
    throw new UserError("guidance needs key, the track record to read, or choose, the candidates to rank.");
  const known = await knowledgeFor(options, context);

  const keys = key ? withAlias(key, known) : [];
  const isOwn = (engagement: Engagement): boolean => keys.includes(recordKeyOf(engagement));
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
    outputs: { guidance, rotting: String(rotting), health, ranking: ranking && JSON.stringify(ranking), best },
  };
}

/** Guidance comes before every run of an agent, so it never waits for a scan, nor fails because GitHub is busy. */
async function knowledgeFor(options: Options, context: Context): Promise<Knowledge> {
  const input = await loadStored(options, context).catch((error: unknown) => {
    if (!(error instanceof Interrupted)) throw error;
    context.warn(`There is no guidance this time, because ${error.message}.`);
  });
  if (!input) return { history: NO_HISTORY, all: [], recent: [], alerts: [] };
  const scannedOn = input.repositories[0]?.ledger.scannedOn ?? "";
  if (scannedOn < addDays(input.window.today, -STALE_DAYS))
    context.warn(`The last report is from ${dateOf(scannedOn)}, so this knows nothing newer. Run report every night.`);
  const work = workItems(input);
  const groups = groupsOf(work, input.window, isFromClone(input));
  const alerts = raiseAlerts({ ...input, ...work, groups, cases: new Cases() });
  const record = workOnRecord(input);
  return { input, history: agentHistory(input, record), all: record.items, recent: work.items, alerts };
}

function withAlias(name: string, { input }: Knowledge): string[] {
  return [name, agentName(input?.repositories[0]?.config ?? {}, name)];
}

/** The health that the report shows. With no work in the window, it is judged from the whole track record. */
function healthWhere(name: string, matches: (engagement: Engagement) => boolean, known: Knowledge): Health {
  const recent = sharesWhere(known.recent.filter(isAgentWork), matches);
  return healthOf(
    { name, shares: recent.length > 0 ? recent : sharesWhere(known.history.items, matches) },
    known.alerts,
  );
}

/** Ranks the candidates, best first. In a trial the drawn arm comes first or, once there is one, the healthy winner. */
function candidatesFor(names: string[], known: Knowledge, options: Options, context: Context): Candidate[] {
  const choices = names.map((given): Choice => {
    const spellings = present([...withAlias(given.toLowerCase(), known), modelName(given)]);
    const isNamed = (engagement: Engagement): boolean => namesOf(engagement).some((name) => spellings.includes(name));
    return { given, spellings, health: healthWhere(given.toLowerCase(), isNamed, known) };
  });
  const turn = options.turn ?? (Number(context.env.GITHUB_RUN_NUMBER) || undefined);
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
  if (drawnBy === undefined) throw new UserError("trial needs turn: a number that goes up with each run, to draw by.");
  const [trial] = known.input ? trialsNamed([options.trial], known.input, known) : [];
  for (const warning of trialWarnings(options.trial, arms, trial, known)) context.warn(warning);
  const { winner = null, winnerHolds } = trial?.result ?? {};
  if (winner !== null && !(winnerHolds && arms.includes(winner))) return ranked;
  const chosen = winner ?? draw(options.trial, drawnBy, arms);
  context.notice(`${quoted(chosen ?? "")} ${winner ? "has won the trial" : "was drawn"}.`);
  const isChosen = ({ name }: Candidate): number => Number(name.toLowerCase() === chosen);
  return ranked.sort((a, b) => isChosen(b) - isChosen(a));
}

/** A misspelt name would pass for a newcomer for ever, and be chosen on every fifth turn. */
function unmatched(choices: Choice[], { input, history }: Knowledge): string[] {
  if (!input) return ["There is no finished report to choose by, so the candidates keep the order given."];
  const known = unique(history.items.flatMap(({ makers }) => makers.flatMap(namesOf)));
  return choices
    .filter(({ spellings }) => !spellings.some((name) => known.includes(name)))
    .map(({ given }) => {
      const hint = nearestNameHint(given.toLowerCase(), known, quoted);
      return `choose: ${quoted(given)} is not the key, workflow, agent or model of any pull request or run, so it ranks as a newcomer.${hint}`;
    });
}

/** Warns of signs that a trial is set up wrongly, such as stamped arms that differ from those in `choose`. */
function trialWarnings(
  name: string,
  arms: string[],
  trial: Trial | undefined,
  { history, input }: Knowledge,
): string[] {
  if (input && isFromClone(input)) return ["trial: a clone shows only the runs that merged, so it can have no winner."];
  const stamp = "its stamp is missing: give the stamp step the same trial, and best as arm.";
  if (!trial) {
    const others = unique(present(history.items.flatMap(({ makers }) => makers.map((run) => run.trial))));
    return [
      `trial: the last report has no run of ${quoted(name)}. If it ran before that, ${stamp}${nearestNameHint(name, others, quoted)}`,
    ];
  }
  const { result, runs, look } = trial;
  const again = "If the list of arms was changed, begin again under a new trial name.";
  const unseen = arms.filter((arm) => !result.arms.some((one) => one.name === arm));
  const lastRun = isoTime(runs.at(-1)?.start ?? 0);
  const isIdle = lastRun < addDays(input?.repositories[0]?.ledger.scannedOn ?? lastRun, -IDLE_DAYS);
  return [
    ...(isIdle ? [`trial: ${quoted(name)} has no run after ${dateOf(lastRun)}. If it ran since, ${stamp}`] : []),
    ...result.arms
      .filter((arm) => !arms.includes(arm.name))
      .map(
        (arm) =>
          `trial: ${quoted(name)} has ${plural(arm.runs, "run")} of the arm ${quoted(arm.name)}, which choose does not list.${nearestNameHint(arm.name, arms, quoted)} If it is mistyped in choose or in stamp, correct it. ${again}`,
      ),
    ...(runs.length >= RUNS_TO_SEE_EVERY_ARM * arms.length ? unseen : []).map(
      (arm) =>
        `trial: none of the ${runs.length} runs of ${quoted(name)} is of the arm ${quoted(arm)}. If it is mistyped or its stamp is missing, correct that. ${again}`,
    ),
    ...(look.split === "lopsided" || result.winnerHolds === false ? [`trial: ${result.sentence}`] : []),
  ];
}
