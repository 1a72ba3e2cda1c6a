import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { workflowDefaults } from "../interface/workflow-run.js";
import { configFor, GitHubAccess } from "../load/github-access.js";
import { isRotting } from "../measure/figures.js";
import { sharesWhere } from "../measure/shares.js";
import { agentHistory, keyOf, rank, recentRecord } from "../measure/track-record.js";
import type { MeasureInput } from "../model/measure-input.js";
import { modelName } from "../model/model-name.js";
import { guidanceLine, notesOf } from "../render/answers/feedback.js";
import { FolderStore } from "../store/folder.js";
import { LedgerFinder } from "../store/ledger-finder.js";
import { present } from "../util/collections.js";
import { Interrupted, UserError } from "../util/errors.js";
import { oneLine } from "../util/text.js";
import { windowEnding } from "../util/time.js";

export async function run(options: Options, context: Context): Promise<Result> {
  const { key = options.workflow } = workflowDefaults(options, context.env);
  if (!key && !options.choose)
    throw new UserError("guidance needs key, the track record to read, or choose, the candidates to rank.");
  const input = await storedRepository(options, context);
  const history = input ? agentHistory(input).items : [];

  const shares = sharesWhere(history, (engagement) => keyOf(engagement) === key);
  const record = recentRecord(key ?? "", shares);
  const notes = options.notes > 0 ? notesOf(shares).slice(-options.notes) : [];
  const guidance = [guidanceLine(record), ...notes.map(({ text }) => text)].filter(Boolean).join("\n");
  const rotting = isRotting(record);

  const names = options.choose?.map((given) => ({
    given,
    spellings: present([given.toLowerCase(), modelName(given)]),
  }));
  const candidates =
    names && rank(names, history, options.turn ?? (Number(context.env.GITHUB_RUN_NUMBER) || undefined));
  const ranking = candidates?.map(({ name }) => name);
  return {
    text: [guidance, ...(ranking ?? []).map(oneLine)].filter(Boolean).join("\n") || "\n",
    json: { guidance, rotting, ranking, best: ranking?.[0], candidates },
    outputs: { guidance, rotting: String(rotting), ranking: ranking && JSON.stringify(ranking), best: ranking?.[0] },
  };
}

/** Last night's ledger as it stands. Guidance comes before every run of an agent, and must not wait for a scan. */
async function storedRepository(options: Options, context: Context): Promise<MeasureInput | undefined> {
  try {
    const access = await GitHubAccess.open(options, context);
    const repository = await access.repository(access.only);
    const store = options.from?.[0] ? new FolderStore(options.from[0]) : await access.store();
    const ledger = store && (await (await LedgerFinder.open(store)).find(repository, "")).stored?.ledger;
    if (ledger && ledger.scan.knownSince === undefined) throw new Interrupted("the ledger's scan has not finished yet");
    if (!ledger) return undefined;
    return {
      repositories: [{ ledger, config: await configFor(access, repository) }],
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
