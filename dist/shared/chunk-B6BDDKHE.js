import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  SpendingFiles,
  errorFunction,
  gammaln
} from "./chunk-D6QMO25C.js";
import {
  GitHubClient,
  SPENDING_FILE,
  mergeSpending,
  noSpending
} from "./chunk-6W5TCWTU.js";
import {
  Z_95
} from "./chunk-WBOINHDU.js";
import {
  isTrusted
} from "./chunk-T23VJVZF.js";
import {
  DAY,
  addDays,
  dateOf,
  windowEnding
} from "./chunk-O3POLL5P.js";
import {
  ascending,
  present,
  sum
} from "./chunk-RXWPWVC3.js";
import {
  UserError
} from "./chunk-RU7QXEW3.js";

// src/interface/window.ts
function windowOf({ "window-days": days, since, until }, { now }) {
  const { today } = windowEnding(now, days);
  if (!since && !until) return windowEnding(now, days);
  const last = until && until < today ? until : today;
  const start = since ?? addDays(last, 1 - days);
  if (start > last) {
    throw new UserError(
      `since: ${dateOf(start)} is after ${until === last ? "until" : "today"} (${dateOf(last)}). Give an earlier day.`
    );
  }
  return { days: (Date.parse(last) - Date.parse(start)) / DAY + 1, start, last, today, isDated: true };
}

// src/load/spending.ts
import { posix } from "node:path";
function storedSpending({ id, name }, branch, folder) {
  const [onBranch, inFolder] = [branch, folder].map((files) => files?.of({ repository: name, repositoryId: id }));
  return {
    spending: mergeSpending(inFolder?.spending ?? noSpending(), onBranch?.spending ?? noSpending()),
    spendingPaths: onBranch?.spendingPaths ?? []
  };
}
async function readRuns({ repositories, window }, { client }, options, { env, progress, warn }) {
  const { scanRuns } = await import("./scan-runs-DMQ5SLCJ.js");
  const token = options["copilot-token"] ?? env.COPILOT_TASKS_TOKEN?.trim();
  const copilot = token ? new GitHubClient(token, client.hosts, client.deadline) : void 0;
  for (const data of repositories) {
    const { ledger } = data;
    data.spending = forReport(data.spending ?? noSpending());
    if (ledger.scan.stopped) continue;
    await scanRuns(data.spending, { client, copilot, ledger, window, progress });
    if (data.spending.reading["copilot-task"]?.refused) {
      warn(
        `GitHub refused copilot-token for the tasks of ${ledger.repository}, so their costs were not read. It must be a user's fine-grained token with "Agent tasks: read" there.`
      );
    }
  }
}
async function spendingIn(store, folder, ledger) {
  if (ledger.source === "clone") return void 0;
  const files = new SpendingFiles(store);
  files.takeFrom(await store.read([posix.join(folder, SPENDING_FILE)]));
  return forReport(files.of(ledger).spending);
}
function withStoredSpending({ ledger, spending: own = noSpending() }, branch) {
  const { spending, spendingPaths } = branch.of(ledger);
  const bills = spending.bills.length > 0 ? spending.bills : own.bills;
  return { spending: forReport({ ...mergeSpending(spending, own), bills }), spendingPaths };
}
function forReport(spending) {
  return { ...spending, rollUp: void 0 };
}

// src/measure/completeness.ts
var MOST_NAMED = 20;
function gapsIn({ ledger: { scan, scannedOn, source }, config }, window) {
  const excluded = new Set(
    config.corrections?.filter(({ exclude }) => exclude).map((correction) => correction["pull-request"])
  );
  const unreadable = scan.unreadable.filter(
    (entry) => (entry.at ?? window.start) >= window.start && !excluded.has(entry.number) && isTrusted(config, entry)
  );
  const named = unreadable.slice(0, MOST_NAMED).map(({ number }) => `#${number}`).join(", ") + (unreadable.length > MOST_NAMED ? " and more" : "");
  const isShort = scan.knownSince === void 0 || scan.knownSince > window.start;
  return present([
    scan.stopped !== void 0 && `The scan stopped because ${scan.stopped}.${source === "github" ? " The next report goes on from there." : ""}`,
    scan.stopped === void 0 && isShort && `The ledger does not reach back to ${dateOf(window.start)}. Run report with this window-days.`,
    scannedOn < addDays(window.today, -1) && `The ledger was last brought up to date on ${dateOf(scannedOn)}. Run report again.`,
    unreadable.length > 0 && `GitHub could not deliver ${named}. Each run tries again; a correction with exclude: true settles one for good.`
  ]);
}
function reasonsIncomplete({ repositories, unread, window }) {
  const isRollUp = repositories.length + unread.length > 1;
  return [
    ...unread.map(({ name, error }) => `${name} was not read: ${error}`),
    ...repositories.flatMap(
      (data) => gapsIn(data, window).map((gap) => isRollUp ? `${data.ledger.repository}: ${gap}` : gap)
    )
  ];
}

// src/model/measure-input.ts
function isFromClone({ repositories }) {
  return repositories.some(({ ledger }) => ledger.source === "clone");
}

// src/measure/statistics/significance.ts
function logChoose(n, k) {
  return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
}
function binomialTail(events, trials, chance) {
  if (events <= 0 || chance >= 1) return 1;
  if (chance <= 0) return 0;
  let tail = 0;
  for (let k = events; k <= trials; k++) {
    tail += Math.exp(logChoose(trials, k) + k * Math.log(chance) + (trials - k) * Math.log1p(-chance));
  }
  return Math.min(1, tail);
}
function twoSidedP(z) {
  return Math.min(1, 1 - errorFunction(Math.abs(z) / Math.SQRT2));
}
function holm(pValues, weights = []) {
  const tests = pValues.map((p, index) => ({ index, p, weight: weights[index] ?? 1 })).filter(({ weight }) => weight > 0);
  const adjusted = pValues.map(() => 1);
  let [floor, remaining] = [0, sum(tests, ({ weight }) => weight)];
  for (const { index, p, weight } of tests.sort(ascending(({ p: p2, weight: weight2 }) => p2 / weight2))) {
    floor = Math.max(floor, Math.min(1, p * remaining / weight));
    adjusted[index] = floor;
    remaining -= weight;
  }
  return adjusted;
}
var Z_POWER_80 = 0.8416212335729143;
function samplesNeeded(one, other) {
  const mean = (one + other) / 2;
  const spread = Z_95 * Math.sqrt(2 * mean * (1 - mean)) + Z_POWER_80 * Math.sqrt(one * (1 - one) + other * (1 - other));
  return Math.ceil((spread / (one - other)) ** 2);
}

export {
  windowOf,
  storedSpending,
  readRuns,
  spendingIn,
  withStoredSpending,
  isFromClone,
  gapsIn,
  reasonsIncomplete,
  logChoose,
  binomialTail,
  twoSidedP,
  holm,
  Z_POWER_80,
  samplesNeeded
};
