import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  workflowDefaults
} from "./chunk-ANJDMC7W.js";
import {
  configFor
} from "./chunk-JDS62YQ7.js";
import "./chunk-G4AHFRAQ.js";
import {
  agentHistory,
  guidanceLine,
  keyOf,
  notesOf,
  rank,
  recentRecord
} from "./chunk-6ZRD4WMG.js";
import {
  FolderStore
} from "./chunk-HQ6DUDFK.js";
import {
  GitHubAccess,
  LedgerFinder,
  isRotting,
  sharesWhere
} from "./chunk-MTINTERK.js";
import {
  windowEnding
} from "./chunk-M4DJYSQ4.js";
import "./chunk-EHMPTA46.js";
import {
  present
} from "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import {
  oneLine
} from "./chunk-QP3Y5T2N.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-R4K46HF4.js";
import "./chunk-ZK6C5H4X.js";
import {
  modelName
} from "./chunk-UQUAVVVJ.js";
import {
  Interrupted,
  UserError
} from "./chunk-6KE5KV7M.js";

// src/commands/guidance.ts
async function run(options, context) {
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
    spellings: present([given.toLowerCase(), modelName(given)])
  }));
  const candidates = names && rank(names, history, options.turn ?? (Number(context.env.GITHUB_RUN_NUMBER) || void 0));
  const ranking = candidates?.map(({ name }) => name);
  return {
    text: [guidance, ...(ranking ?? []).map(oneLine)].filter(Boolean).join("\n") || "\n",
    json: { guidance, rotting, ranking, best: ranking?.[0], candidates },
    outputs: { guidance, rotting: String(rotting), ranking: ranking && JSON.stringify(ranking), best: ranking?.[0] }
  };
}
async function storedRepository(options, context) {
  try {
    const access = await GitHubAccess.open(options, context);
    const repository = await access.repository(access.only);
    const store = options.from?.[0] ? new FolderStore(options.from[0]) : await access.store();
    const ledger = store && (await (await LedgerFinder.open(store)).find(repository, "")).stored?.ledger;
    if (ledger && ledger.scan.knownSince === void 0) throw new Interrupted("the ledger's scan has not finished yet");
    if (!ledger) return void 0;
    return {
      repositories: [{ ledger, config: await configFor(access, repository) }],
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
