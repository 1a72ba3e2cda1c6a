import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  BILLS_FILE,
  SPENDING_FILE,
  SPENDING_FILES,
  bytesOf,
  costOf,
  formatSpending,
  formatStored,
  having,
  isCounted,
  isMergedOnly,
  mergeSpending,
  namesOf,
  noSpending,
  observedOf,
  parseBills,
  parseSpending,
  parseStored,
  partsOf,
  textOf,
  unconfirmedOf
} from "./chunk-6W5TCWTU.js";
import {
  Z_95,
  ratio,
  sessionFigures,
  wilson
} from "./chunk-WBOINHDU.js";
import {
  LEDGER_FILE,
  LEDGER_VERSION,
  PARKED_FOLDER,
  SUMMARY_FILE,
  archiveSchema,
  gatesDigest,
  isDue,
  isRelanded,
  ledgerSchema,
  parseParked,
  repositoryFolder,
  rowSchema
} from "./chunk-T23VJVZF.js";
import {
  plural
} from "./chunk-2JOGQLJW.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  HOUR,
  parseJson
} from "./chunk-O3POLL5P.js";
import {
  ascending,
  chunks,
  count,
  groupBy,
  nonEmpty,
  present,
  sum,
  unique
} from "./chunk-RXWPWVC3.js";
import {
  sameRepository
} from "./chunk-KPEDXU6C.js";
import {
  COST_BASES,
  SESSION_OUTCOMES
} from "./chunk-LOSRAS34.js";
import {
  LIMITS,
  _enum,
  array,
  boolean,
  int,
  number,
  object,
  record,
  sparse,
  string
} from "./chunk-XSDNJ572.js";
import {
  UserError
} from "./chunk-RU7QXEW3.js";

// src/ledger/format.ts
var SHAPE = ledgerSchema.shape;
var IDENTITY = ledgerSchema.omit({
  version: true,
  pullRequests: true,
  scan: true,
  parked: true,
  landings: true,
  claims: true,
  pushes: true
});
var DamagedLedger = class extends UserError {
  constructor(where, cause) {
    super(
      `${where} is damaged or is not a ledger (${cause}), and was left as it is. Restore it from git history, or run report once with rebuild to read GitHub afresh.`
    );
  }
};
var LEDGER = { version: LEDGER_VERSION, damaged: (where, cause) => new DamagedLedger(where, cause) };
var ROWS = { pullRequests: array(sparse(rowSchema)) };
function parseLedger(text, where) {
  const {
    version: _version,
    generator: _generator,
    pullRequests,
    archives = [],
    ...rest
  } = parseStored(LEDGER, ledgerSchema.extend(ROWS), text, where);
  return { ledger: { ...rest, rows: new Map(pullRequests.map((row) => [row.number, row])) }, archives };
}
function parseArchive(text, where) {
  return parseStored(LEDGER, archiveSchema.extend(ROWS), text, where).pullRequests;
}
function formatLedger(ledger, mostRows = LIMITS.ledgerRows) {
  const { current, archives } = splitRows([...ledger.rows.values()], mostRows);
  const { rows: _rows, scan, parked, landings, claims, pushes, ...identity } = ledger;
  const header = { ...IDENTITY.parse(identity), scan: SHAPE.scan.parse(scan) };
  const inTime = (schema, list) => list.length > 0 ? { schema, entries: list.toSorted(ascending(({ at }) => at)) } : void 0;
  const lists = {
    parked: inTime(SHAPE.parked.unwrap().element, parked),
    landings: inTime(SHAPE.landings.unwrap().element, landings),
    claims: inTime(SHAPE.claims.unwrap().element, claims),
    pushes: inTime(SHAPE.pushes.unwrap().element, pushes.toSorted(ascending(({ commit }) => commit))),
    pullRequests: { schema: rowSchema, entries: current }
  };
  return new Map([
    [LEDGER_FILE, formatStored(LEDGER, { ...header, archives: nonEmpty([...archives.keys()]) }, lists)],
    ...[...archives].map(
      ([name, rows]) => [name, formatStored(LEDGER, {}, { pullRequests: { schema: rowSchema, entries: rows } })]
    )
  ]);
}
function splitRows(rows, mostRows) {
  rows.sort(ascending((row) => row.number));
  const years = [...groupBy(rows, (row) => row.createdAt.slice(0, 4))].sort(ascending(([year]) => year));
  const archives = /* @__PURE__ */ new Map();
  let left = rows.length;
  for (const [year, inYear] of years) {
    for (const [index, part] of chunks(inYear, mostRows).entries()) {
      if (left <= mostRows) break;
      archives.set(`ledger-${year}${index ? `-${index + 1}` : ""}.json`, part);
      left -= part.length;
    }
  }
  const archived = new Set([...archives.values()].flat());
  return { current: rows.filter((row) => !archived.has(row)), archives };
}
var SCAN_KEY = '\n"scan":';
function newsIn(files) {
  const parts = [...files].flatMap((file) => {
    const start = file.indexOf(SCAN_KEY) + SCAN_KEY.length;
    const end = file.indexOf(",\n", start);
    const scan = start < SCAN_KEY.length ? void 0 : SHAPE.scan.safeParse(parseJson(file.toString("utf8", start, end))).data;
    if (!scan || scan.stopped) return [file];
    return [file.subarray(0, start), JSON.stringify({ ...scan, pulls: null, branches: null }), file.subarray(end)];
  });
  return parts.map(digest).join();
}

// src/store/ledger-finder.ts
import { posix as posix2 } from "node:path";

// src/store/spending.ts
import { posix } from "node:path";
function isSameRepository(a, b) {
  const haveIds = a.repositoryId !== void 0 && b.repositoryId !== void 0;
  return haveIds ? a.repositoryId === b.repositoryId : sameRepository(a.repository, b.repository);
}
var SpendingFiles = class {
  constructor(store) {
    this.store = store;
  }
  store;
  files = /* @__PURE__ */ new Map();
  bills = [];
  takeFrom(entries) {
    for (const [path, entry] of entries) {
      const where = this.store.describe(path);
      if (posix.basename(path) === SPENDING_FILE) this.files.set(path, parseSpending(textOf(entry) ?? "", where));
      if (path === BILLS_FILE) this.bills = parseBills(textOf(entry) ?? "", where).days;
    }
    return entries;
  }
  of(identity) {
    const own = [...this.files].filter(([, file]) => isSameRepository(file, identity));
    const bills = this.bills.filter((day) => isSameRepository(day, identity)).map(({ repository: _name, repositoryId: _id, ...day }) => day);
    return {
      spending: [...own.map(([, file]) => file), { ...noSpending(), bills }].reduce(mergeSpending),
      spendingPaths: own.map(([path]) => path)
    };
  }
};
function spendingChanges({
  ledger: { repository, repositoryId },
  spending = noSpending(),
  spendingPaths = []
}, rollUp, folder, isFolder) {
  const bills = isFolder ? spending.bills : [];
  const text = formatSpending({
    ...spending,
    repository,
    repositoryId,
    bills,
    rollUp: rollUp?.fees.length ? rollUp : void 0
  });
  const changes = new Map(isFolder ? [] : spendingPaths.map((path) => [path, null]));
  if (text !== void 0) changes.set(posix.join(folder, SPENDING_FILE), text);
  return changes;
}

// src/store/ledger-finder.ts
async function readLedger(store, folder, bytes) {
  const pathOf = (name) => posix2.join(folder, name);
  const { ledger, archives } = parseLedger(bytes.toString(), store.describe(pathOf(LEDGER_FILE)));
  const entries = await store.read(archives.map(pathOf));
  const older = archives.map((name) => {
    const archive = bytesOf(entries.get(pathOf(name)));
    if (archive === void 0)
      throw new DamagedLedger(store.describe(pathOf(LEDGER_FILE)), `its archive ${name} is missing`);
    for (const row of parseArchive(archive.toString(), store.describe(pathOf(name))))
      if (!ledger.rows.has(row.number)) ledger.rows.set(row.number, row);
    return archive;
  });
  return {
    ledger,
    store,
    folder,
    files: [LEDGER_FILE, ...archives],
    news: newsIn([bytes, ...older])
  };
}
function inTheWay(store, whose) {
  return new UserError(
    `${store.describe(LEDGER_FILE)} is the ledger of ${whose}, and was left as it is. Set out to another folder, or replace it with rebuild.`
  );
}
function isAbout({ repository, repositoryId }, { id, name, askedAs }) {
  return id !== void 0 && repositoryId === id || sameRepository(repository, name) || sameRepository(repository, askedAs);
}
var listedSchema = object({
  repositories: array(object({ name: string(), id: number().optional(), error: string().optional() }))
});
function listedIn(summary) {
  return listedSchema.safeParse(parseJson(summary ?? "")).data?.repositories ?? [];
}
var LedgerFinder = class _LedgerFinder {
  constructor(store, top, alongside, spending = new SpendingFiles(store)) {
    this.store = store;
    this.top = top;
    this.alongside = alongside;
    this.spending = spending;
    spending.takeFrom(top);
  }
  store;
  top;
  alongside;
  spending;
  static async open(store, alongside = []) {
    return new _LedgerFinder(
      store,
      await store.read(unique([LEDGER_FILE, SUMMARY_FILE, PARKED_FOLDER, "repos", ...SPENDING_FILES, ...alongside])),
      alongside
    );
  }
  /**
   * A repository's ledger is at the top where it is alone, and under `repos/` in a roll-up, perhaps by an earlier
   * name. `stranger` is another repository whose ledger is where this one's belongs.
   */
  async find(repository, folder, { replaceDamaged = false } = {}) {
    const formerly = listedIn(textOf(this.top.get(SUMMARY_FILE))).filter(
      ({ id }) => id !== void 0 && id === repository.id
    );
    const nested = this.top.has("repos") ? [repository.name, repository.askedAs, ...formerly.map(({ name }) => name)].map(repositoryFolder) : [];
    let stranger;
    for (const candidate of unique([folder, ...nested, ""])) {
      const bytes = await this.ledgerIn(candidate, candidate === folder);
      if (!bytes) continue;
      try {
        const stored = await readLedger(this.store, candidate, bytes);
        if (stored.ledger.source === "clone") continue;
        if (isAbout(stored.ledger, repository)) return { stored };
        if (candidate === folder) stranger = stored.ledger.repository;
      } catch (error) {
        if (!(replaceDamaged && error instanceof DamagedLedger)) throw error;
      }
    }
    return { stranger };
  }
  /** By path. A file that cannot be understood is left where it is, and maps to nothing. */
  async parked() {
    const paths = namesOf(this.top.get(PARKED_FOLDER)).filter((name) => name.endsWith(".json")).map((name) => `${PARKED_FOLDER}/${name}`);
    const entries = await this.store.read(paths);
    return new Map(
      present(
        paths.map((path) => entries.has(path) && [path, parseParked(textOf(entries.get(path)) ?? "")])
      )
    );
  }
  async ledgerIn(folder, isDestination) {
    if (folder === "") return bytesOf(this.top.get(LEDGER_FILE));
    const paths = [LEDGER_FILE, SPENDING_FILE, ...isDestination ? this.alongside : []].map(
      (name) => posix2.join(folder, name)
    );
    return bytesOf(this.spending.takeFrom(await this.store.read(paths)).get(posix2.join(folder, LEDGER_FILE)));
  }
};

// node_modules/simple-statistics/dist/simple-statistics.mjs
function sum2(x) {
  if (x.length === 0) {
    return 0;
  }
  let sum3 = x[0];
  let correction = 0;
  let transition;
  if (typeof sum3 !== "number") {
    return Number.NaN;
  }
  for (let i = 1; i < x.length; i++) {
    if (typeof x[i] !== "number") {
      return Number.NaN;
    }
    transition = sum3 + x[i];
    if (Math.abs(sum3) >= Math.abs(x[i])) {
      correction += sum3 - transition + x[i];
    } else {
      correction += x[i] - transition + sum3;
    }
    sum3 = transition;
  }
  return sum3 + correction;
}
function mean(x) {
  if (x.length === 0) {
    throw new Error("mean requires at least one data point");
  }
  return sum2(x) / x.length;
}
function sumNthPowerDeviations(x, n) {
  const meanValue = mean(x);
  let sum3 = 0;
  let tempValue;
  let i;
  if (n === 2) {
    for (i = 0; i < x.length; i++) {
      tempValue = x[i] - meanValue;
      sum3 += tempValue * tempValue;
    }
  } else {
    for (i = 0; i < x.length; i++) {
      sum3 += Math.pow(x[i] - meanValue, n);
    }
  }
  return sum3;
}
function quantileSorted(x, p) {
  const idx = (x.length - 1) * p;
  if (x.length === 0) {
    throw new Error("quantile requires at least one data point.");
  } else if (p < 0 || p > 1) {
    throw new Error("quantiles must be between 0 and 1");
  } else if (p === 1) {
    return x[x.length - 1];
  } else if (p === 0) {
    return x[0];
  } else if (idx % 1 !== 0) {
    const lower = Math.floor(idx);
    const upper = Math.ceil(idx);
    const fraction = idx - lower;
    return x[lower] + fraction * (x[upper] - x[lower]);
  } else {
    return x[idx];
  }
}
function quickselect(arr, k, left, right) {
  left = left || 0;
  if (right === void 0 || right === null) {
    right = arr.length - 1;
  }
  while (right > left) {
    if (right - left > 600) {
      const n = right - left + 1;
      const m = k - left + 1;
      const z = Math.log(n);
      const s = 0.5 * Math.exp(2 * z / 3);
      let sd = 0.5 * Math.sqrt(z * s * (n - s) / n);
      if (m - n / 2 < 0) sd *= -1;
      const newLeft = Math.max(left, Math.floor(k - m * s / n + sd));
      const newRight = Math.min(
        right,
        Math.floor(k + (n - m) * s / n + sd)
      );
      quickselect(arr, k, newLeft, newRight);
    }
    const t = arr[k];
    let i = left;
    let j = right;
    swap(arr, left, k);
    if (arr[right] > t) swap(arr, left, right);
    while (i < j) {
      swap(arr, i, j);
      i++;
      j--;
      while (arr[i] < t) i++;
      while (arr[j] > t) j--;
    }
    if (arr[left] === t) swap(arr, left, j);
    else {
      j++;
      swap(arr, j, right);
    }
    if (j <= k) left = j + 1;
    if (k <= j) right = j - 1;
  }
}
function swap(arr, i, j) {
  const tmp = arr[i];
  arr[i] = arr[j];
  arr[j] = tmp;
}
function quantile(x, p) {
  const copy = x.slice();
  if (Array.isArray(p)) {
    multiQuantileSelect(copy, p);
    const results = [];
    for (let i = 0; i < p.length; i++) {
      results[i] = quantileSorted(copy, p[i]);
    }
    return results;
  } else {
    const idx = quantileIndex(copy.length, p);
    quantileSelect(copy, idx, 0, copy.length - 1);
    return quantileSorted(copy, p);
  }
}
function quantileSelect(arr, k, left, right) {
  if (k % 1 === 0) {
    quickselect(arr, k, left, right);
  } else {
    k = Math.floor(k);
    quickselect(arr, k, left, right);
    quickselect(arr, k + 1, k + 1, right);
  }
}
function multiQuantileSelect(arr, p) {
  const positions = /* @__PURE__ */ new Set();
  for (let i = 0; i < p.length; i++) {
    const idx = quantileIndex(arr.length, p[i]);
    positions.add(Math.floor(idx));
    positions.add(Math.ceil(idx));
  }
  const indices = Array.from(positions).sort(compare);
  multiselect(arr, indices, 0, indices.length - 1, 0, arr.length - 1);
}
function multiselect(arr, indices, lo, hi, left, right) {
  if (lo > hi) return;
  const mid = lo + hi >> 1;
  quickselect(arr, indices[mid], left, right);
  multiselect(arr, indices, lo, mid - 1, left, indices[mid] - 1);
  multiselect(arr, indices, mid + 1, hi, indices[mid] + 1, right);
}
function compare(a, b) {
  return a - b;
}
function quantileIndex(len, p) {
  const idx = (len - 1) * p;
  if (p === 1) {
    return len - 1;
  } else if (p === 0) {
    return 0;
  } else if (idx % 1 !== 0) {
    return idx;
  } else {
    return idx;
  }
}
function median(x) {
  return +quantile(x, 0.5);
}
function variance(x) {
  if (x.length === 0) {
    throw new Error("variance requires at least one data point");
  }
  return sumNthPowerDeviations(x, 2) / x.length;
}
function standardDeviation(x) {
  if (x.length === 1) {
    return 0;
  }
  const v = variance(x);
  return Math.sqrt(v);
}
var COEFFICIENTS = [
  0.9999999999999971,
  57.15623566586292,
  -59.59796035547549,
  14.136097974741746,
  -0.4919138160976202,
  3399464998481189e-20,
  4652362892704858e-20,
  -9837447530487956e-20,
  1580887032249125e-19,
  -21026444172410488e-20,
  21743961811521265e-20,
  -1643181065367639e-19,
  8441822398385275e-20,
  -26190838401581408e-21,
  36899182659531625e-22
];
var g = 607 / 128;
var LOGSQRT2PI = Math.log(Math.sqrt(2 * Math.PI));
function gammaln(n) {
  if (n <= 0) {
    return Number.POSITIVE_INFINITY;
  }
  n--;
  let a = COEFFICIENTS[0];
  for (let i = 1; i < 15; i++) {
    a += COEFFICIENTS[i] / (n + i);
  }
  const tmp = g + 0.5 + n;
  return LOGSQRT2PI + Math.log(a) - tmp + (n + 0.5) * Math.log(tmp);
}
var SQRT_2PI$1 = Math.sqrt(2 * Math.PI);
function cumulativeDistribution(z) {
  let sum3 = z;
  let tmp = z;
  for (let i = 1; i < 30; i++) {
    tmp *= z * z / (2 * i + 1);
    sum3 += tmp;
  }
  return Math.round((0.5 + sum3 / SQRT_2PI$1 * Math.exp(-z * z / 2)) * 1e4) / 1e4;
}
var standardNormalTable = [];
for (let z = 0; z <= 3.09; z += 0.01) {
  standardNormalTable.push(cumulativeDistribution(z));
}
function errorFunction(x) {
  const t = 1 / (1 + 0.5 * Math.abs(x));
  const tau = t * Math.exp(
    -x * x + ((((((((0.17087277 * t - 0.82215223) * t + 1.48851587) * t - 1.13520398) * t + 0.27886807) * t - 0.18628806) * t + 0.09678418) * t + 0.37409196) * t + 1.00002368) * t - 1.26551223
  );
  if (x >= 0) {
    return 1 - tau;
  } else {
    return tau - 1;
  }
}
var TWO_OVER_SQRT_PI = 2 / Math.sqrt(Math.PI);
var SQRT_2PI = Math.sqrt(2 * Math.PI);

// src/measure/after-merge.ts
function survivalOf(item) {
  const observed = observedOf(item);
  if (!observed?.lines?.added || item.row?.base || isRelanded(observed)) return void 0;
  return observed.lines.kept / observed.lines.added;
}
function isRewritten(item) {
  return (survivalOf(item) ?? 1) < 0.5;
}
function wasFixed(item) {
  const { fixes, traced } = observedOf(item) ?? {};
  if (fixes?.length) return true;
  return traced && (traced.gap ?? "relanded") === "relanded" ? false : void 0;
}
function hasOwnLanding({ row, push }) {
  return push !== void 0 || row?.outcome === "merged" && !row.base;
}
function linesAsOf({ ledger }, window) {
  return ledger.lineScan?.asOf ?? window.today;
}
function isUnmeasured(item, window) {
  const observed = observedOf(item);
  if (!observed || !hasOwnLanding(item) || observed.lines || observed.traced?.settled) return false;
  if (observed.traced && !observed.traced.gap && item.ledger.lineScan?.stopped === void 0) return false;
  return !isRelanded(observed) && isDue(observed, linesAsOf(item, window));
}
function lineNotes({ items, window }) {
  const merged = items.filter((item) => item.outcome === "merged" && isCounted(item));
  const byLedger = groupBy(merged, ({ ledger }) => ledger);
  return [...byLedger].flatMap(
    ([{ repository }, own]) => notesOn(own, window).map((note) => byLedger.size > 1 ? `${repository}: ${note}` : note)
  );
}
function notesOn(merged, window) {
  const gapOf = (item) => observedOf(item)?.traced?.gap;
  const unknown = (matches, why) => {
    const amount = count(merged, matches);
    return amount > 0 && `Lines or follow-up fixes are unknown for ${plural(amount, "change")}: ${why}.`;
  };
  const isUntried = (item) => hasOwnLanding(item) && !gapOf(item) && (isUnmeasured(item, window) || wasFixed(item) === void 0);
  const scan = merged[0]?.ledger.lineScan;
  const carried = count(merged, ({ row }) => row?.base);
  return present([
    scan?.stopped !== void 0 && unknown(isUntried, scan.stopped),
    scan?.stopped === void 0 && unknown(
      (item) => !gapOf(item) && isUnmeasured(item, window),
      "no report has measured that far back. Run report with this window"
    ),
    unknown(
      (item) => gapOf(item) === "missing",
      "the clone lacks files or commits that they need. Use a clone made without --filter or --depth"
    ),
    unknown(
      (item) => gapOf(item) === "too-large",
      "their diffs, or later ones in the same files, are too large to read. List such files under ignore-paths"
    ),
    unknown((item) => gapOf(item) === "off-branch", "their commits are not on a counted branch, as after a force-push"),
    carried > 0 && `Lines are not measured for ${plural(carried, "change")} that came in through a release or a stack. To measure a release's, name the branch that they were merged into under branches.`
  ]);
}
function intervalOfMean(shares) {
  const padded = [...shares, 0, 0, 1, 1];
  const [observed, centre] = [mean(shares), mean(padded)];
  const reach = Z_95 * standardDeviation(padded) / Math.sqrt(padded.length);
  return {
    low: Math.max(0, Math.min(observed, centre - reach)),
    high: Math.min(1, Math.max(observed, centre + reach))
  };
}
var afterMergeFigureFields = {
  settled: int().describe("Merges whose lines are measured."),
  lineSurvival: number().nullable().describe("The mean share of a merge's lines that stayed 30 days."),
  lineSurvivalInterval: object({ low: number(), high: number() }).nullable(),
  rewritten: int().nullable().describe("Settled merges that lost over half of their lines."),
  rewriteRate: number().nullable(),
  rewriteInterval: object({ low: number(), high: number() }).nullable(),
  fixed: int().nullable().describe("Merges with a follow-up fix."),
  fixRate: number().nullable(),
  fixInterval: object({ low: number(), high: number() }).nullable()
};
function afterMergeFigures(merged) {
  const survivals = present(merged.map(({ item }) => survivalOf(item)));
  const settled = survivals.length;
  const rewritten = count(merged, ({ item }) => isRewritten(item));
  const lookedFor = merged.map(({ item }) => wasFixed(item)).filter((found) => found !== void 0);
  const fixed = count(lookedFor, Boolean);
  return {
    settled,
    lineSurvival: settled > 0 ? mean(survivals) : null,
    lineSurvivalInterval: settled > 0 ? intervalOfMean(survivals) : null,
    rewritten: settled > 0 ? rewritten : null,
    rewriteRate: ratio(rewritten, settled),
    rewriteInterval: wilson(rewritten, settled),
    fixed: lookedFor.length > 0 ? fixed : null,
    fixRate: ratio(fixed, lookedFor.length),
    fixInterval: wilson(fixed, lookedFor.length)
  };
}

// src/measure/costs/spend.ts
function spendFigures(shares, unshared, fromClone) {
  const [merged, unmerged, undelivered] = [
    having(shares, "merged"),
    having(shares, "closed", "rejected"),
    having(shares, "undelivered", "unjoined")
  ];
  const idleFees = sum(unshared, ({ usd }) => usd);
  const mergedCosts = present(merged.map(costOf));
  const withCost = mergedCosts.length + present(unmerged.map(costOf)).length;
  const spend = fromClone ? null : estimatedSpend([merged, unmerged, undelivered], idleFees);
  return {
    costPerMerged: ratio(
      sum(mergedCosts, (dollars) => dollars),
      mergedCosts.length
    ),
    costPerKept: spend === null ? null : ratio(
      spend,
      count(merged, ({ item }) => item.kept)
    ),
    costCoverage: ratio(withCost, merged.length + unmerged.length),
    withCost,
    mergedWithCost: mergedCosts.length,
    spend,
    spendOpen: fromClone ? null : openSpend(having(shares, "open", "waiting")),
    recorded: recordedDollars([...merged, ...unmerged, ...undelivered], idleFees)
  };
}
function estimatedSpend(groups, idleFees = 0) {
  const inhabited = groups.filter((group) => group.length > 0).map((group) => ({ size: group.length, costs: present(group.map(costOf)) }));
  if (inhabited.some(({ costs }) => costs.length === 0) || inhabited.length === 0 && idleFees === 0) return null;
  return idleFees + sum(inhabited, ({ size, costs }) => size * sum(costs, (dollars) => dollars) / costs.length);
}
function openSpend(open) {
  const costs = present(open.flatMap(({ engagements }) => engagements.map(({ costUsd }) => costUsd)));
  return open.length > 0 && costs.length === 0 ? null : sum(costs, (dollars) => dollars);
}
function recordedDollars(shares, idleFees) {
  const priced = shares.flatMap((share) => share.engagements).flatMap(partsOf);
  if (priced.length === 0 && idleFees === 0) return null;
  const on = (basis) => sum(priced, (part) => part.basis === basis ? part.usd : 0);
  return { reported: on("reported"), priced: on("priced"), allocated: on("allocated") + idleFees };
}

// src/measure/effort.ts
function effortFigures(merged) {
  const rows = present(merged.map(({ item }) => item.row?.effort && item.row));
  const touched = rows.flatMap(({ effort }) => effort?.touched ?? []);
  const rounds = rows.flatMap(({ effort }) => effort?.rounds || []);
  const hours = rows.map(
    ({ at, createdAt, effort }) => Math.max(0, Date.parse(at) - Date.parse(effort?.readyAt ?? createdAt)) / HOUR
  );
  return {
    untouchedRate: ratio(
      count(touched, (was) => !was),
      touched.length
    ),
    reviewRounds: rounds.length > 0 ? mean(rounds) : null,
    hoursToMerge: hours.length > 0 ? median(hours) : null
  };
}

// src/measure/figures.ts
var known = number().nullable();
var interval = object({ low: number(), high: number() }).nullable().describe("95% Wilson interval.");
var figuresSchema = object({
  name: string(),
  open: known,
  stale: known.describe("Open with no new commit for 30 days, however old. In no rate."),
  merged: int(),
  mergedOnly: int().describe("Merges known from evidence that an unmerged pull request cannot have. Not in acceptRate."),
  closed: known,
  rejected: known,
  reverted: int(),
  revertedUnconfirmed: int(),
  kept: int().describe("Merged and still in."),
  undelivered: known,
  approved: known,
  ciFailed: known.describe("Heads whose checks failed."),
  gatesPassed: known,
  gatesEscalated: known,
  sessions: record(_enum(SESSION_OUTCOMES), int()),
  turns: object({ edit: int(), oneShot: int() }),
  acceptRate: known,
  acceptInterval: interval,
  revertRate: known,
  revertInterval: interval,
  oneShotRate: known,
  oneShotInterval: interval,
  completedRate: known,
  completedInterval: interval,
  ...afterMergeFigureFields,
  untouchedRate: known.describe("The share of merges with no request for changes, and no commit by a second author."),
  reviewRounds: known.describe("The mean number of different commits that others reviewed, over reviewed merges."),
  hoursToMerge: known.describe("The median, from ready for review."),
  costPerMerged: known,
  costPerKept: known,
  costCoverage: known,
  withCost: int().describe("Decided pull requests with a known cost."),
  mergedWithCost: int(),
  spend: known.describe("All spend, with unknown costs estimated from their group's mean."),
  spendOpen: known.describe("The dollars recorded on work that is not decided yet."),
  recorded: record(_enum(COST_BASES), number()).nullable().describe("The dollars actually recorded, by basis."),
  rotting: boolean().optional().describe("On a workflow: at least 3 merges, and more than half reverted.")
});
function figuresOf(name, all, { unshared = [], fromClone = false } = {}) {
  const shares = all.filter(({ item }) => item.outcome !== "waiting" && item.outcome !== "dormant");
  const [merged, unmerged] = [having(shares, "merged"), having(shares, "closed", "rejected")];
  const mergedOnly = count(merged, isMergedOnly);
  const accepted = merged.length - mergedOnly;
  const reverted = count(merged, ({ item }) => item.reverts.length > 0);
  const unlessClone = (value) => fromClone ? null : value;
  const unlessUnread = (part, value) => shares.some(({ item }) => item.push || item.row?.unknown?.includes(part)) ? null : unlessClone(value);
  const gates = shares.map(gatesOf);
  return {
    name,
    open: unlessClone(having(shares, "open").length),
    stale: unlessClone(count(all, ({ item }) => item.isStale)),
    merged: merged.length,
    mergedOnly,
    closed: unlessClone(having(shares, "closed").length),
    rejected: unlessClone(having(shares, "rejected").length),
    reverted,
    revertedUnconfirmed: count(merged, ({ item }) => unconfirmedOf(item).length > 0),
    kept: count(merged, ({ item }) => item.kept),
    undelivered: unlessClone(having(shares, "undelivered").length),
    approved: unlessUnread("reviews", count(shares, isApproved)),
    ciFailed: unlessUnread(
      "checks",
      sum(shares, ({ item }) => item.row?.failedHeads?.length)
    ),
    gatesPassed: gates.includes(null) ? null : sum(gates, (one) => one?.passed),
    gatesEscalated: gates.includes(null) ? null : sum(gates, (one) => one?.escalated),
    acceptRate: ratio(accepted, accepted + unmerged.length),
    acceptInterval: wilson(accepted, accepted + unmerged.length),
    revertRate: ratio(reverted, merged.length),
    revertInterval: wilson(reverted, merged.length),
    ...sessionFigures(shares.flatMap((share) => share.engagements)),
    ...afterMergeFigures(merged),
    ...effortFigures(merged),
    ...spendFigures(all, unshared, fromClone)
  };
}
function isApproved({ item, engagements }) {
  return item.row?.approved === true || engagements.some(({ handoff }) => handoff === "approved");
}
function gatesOf({ item: { row, config }, engagements }) {
  const own = present(engagements.map(({ gates }) => gates));
  if (own.length > 0)
    return { passed: sum(own, ({ passed }) => passed), escalated: sum(own, ({ escalated }) => escalated) };
  if (!config.gates?.length) return void 0;
  if (row?.gates && (!row.gatesOf || row.gatesOf === gatesDigest(config.gates))) return row.gates;
  return row?.unknown?.includes("checks") ? null : void 0;
}
function decidedIn({ merged, closed, rejected }) {
  return merged + (closed ?? 0) + (rejected ?? 0);
}
var LEAST_MERGES_TO_ROT = 3;
function isRotting({ merged, reverted }) {
  return merged >= LEAST_MERGES_TO_ROT && reverted * 2 > merged;
}

export {
  DamagedLedger,
  parseLedger,
  formatLedger,
  newsIn,
  SpendingFiles,
  spendingChanges,
  readLedger,
  inTheWay,
  isAbout,
  listedIn,
  LedgerFinder,
  gammaln,
  errorFunction,
  survivalOf,
  isRewritten,
  wasFixed,
  isUnmeasured,
  lineNotes,
  afterMergeFigures,
  estimatedSpend,
  figuresSchema,
  figuresOf,
  isApproved,
  gatesOf,
  decidedIn,
  isRotting
};
