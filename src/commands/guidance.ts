import { identityOf } from "../collect/github/repository.js";
import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { workflowDefaults } from "../interface/workflow-run.js";
import { configFor, GitHubAccess } from "../load/github-access.js";
import { folderToRead } from "../load/load.js";
import { isRotting } from "../measure/figures.js";
import { type Name, namesOf, rank } from "../measure/ranking.js";
import { sharesWhere } from "../measure/shares.js";
import { agentHistory, type History, NO_HISTORY, trackRecord } from "../measure/track-record.js";
import { agentName } from "../measure/work/policy.js";
import { recordKeyOf } from "../model/ledger.js";
import type { MeasureInput } from "../model/measure-input.js";
import { modelName } from "../model/model-name.js";
import { guidanceLine, notesOf } from "../render/answers/feedback.js";
import { present, unique } from "../util/collections.js";
import { Interrupted, quoted, UserError } from "../util/errors.js";
import { nearestNameHint } from "../util/nearest.js";
import { oneLine } from "../util/text.js";
import { windowEnding } from "../util/time.js";

export async function run(options: Options, context: Context): Promise<Result> {
  const { key = options.workflow } = workflowDefaults(options, context.env);
  if (!key && !options.choose)
    throw new UserError("guidance needs key, the track record to read, or choose, the candidates to rank.");
  const input = await storedRepository(options, context);
  const history = input ? agentHistory(input) : NO_HISTORY;
  const withAlias = (name: string): string[] => [name, agentName(input?.repositories[0]?.config ?? {}, name)];

  const keys = key ? withAlias(key) : [];
  const shares = sharesWhere(history.items, (engagement) => keys.includes(recordKeyOf(engagement)));
  const record = trackRecord(key ?? "", shares);
  const notes = options.notes > 0 ? notesOf(shares).slice(-options.notes) : [];
  const lines = [guidanceLine(record, history.baselineSurvival), ...notes.map(({ text }) => text)];
  const guidance = lines.filter(Boolean).join("\n");
  const rotting = isRotting(record.recent);

  const names = options.choose?.map((given) => ({
    given,
    spellings: present([...withAlias(given.toLowerCase()), modelName(given)]),
  }));
  if (names) for (const warning of unmatched(names, input && history)) context.warn(warning);
  const candidates =
    names && rank(names, history, options.turn ?? (Number(context.env.GITHUB_RUN_NUMBER) || undefined));
  const ranking = candidates?.map(({ name }) => name);
  return {
    text: [guidance, ...(ranking ?? []).map(oneLine)].filter(Boolean).join("\n") || "\n",
    json: { guidance, rotting, ranking, best: ranking?.[0], candidates },
    outputs: { guidance, rotting: String(rotting), ranking: ranking && JSON.stringify(ranking), best: ranking?.[0] },
  };
}

/** A misspelt name would pass for a newcomer for ever, and be chosen on every trial turn. */
function unmatched(names: Name[], history: History | undefined): string[] {
  if (!history) return ["There is no finished report to choose by, so the candidates keep the order given."];
  const known = unique(history.items.flatMap(({ makers }) => makers.flatMap(namesOf)));
  return names
    .filter(({ spellings }) => !spellings.some((name) => known.includes(name)))
    .map(({ given }) => {
      const hint = nearestNameHint(given.toLowerCase(), known, quoted);
      return `choose: ${quoted(given)} is not the key, workflow, agent or model of any pull request or run, so it ranks as a newcomer.${hint}`;
    });
}

/** Last night's ledger as it stands. Guidance comes before every run of an agent, and must not wait for a scan. */
async function storedRepository(options: Options, context: Context): Promise<MeasureInput | undefined> {
  try {
    const access = await GitHubAccess.open(options, context);
    const repository = await access.repository(access.only);
    const files = folderToRead(options, context) ?? (await access.files());
    const { stored, spending } = (await files?.find(identityOf(repository))) ?? {};
    const ledger = stored?.ledger;
    if (ledger && ledger.scan.knownSince === undefined) throw new Interrupted("the ledger's scan has not finished yet");
    if (!ledger) return undefined;
    return {
      repositories: [{ ledger, config: await configFor(access, repository), spending }],
      unread: [],
      shared: await access.config(),
      window: windowEnding(context.now, 0),
      evidence: options["revert-evidence"],
    };
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    context.warn(`There is no guidance this time, because ${error.message}.`);
    return undefined;
  }
}
