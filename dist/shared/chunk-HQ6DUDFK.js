import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Policy,
  isCounted,
  isLedgerPath,
  isOurs,
  isTrusted,
  notOurs,
  shortId,
  splitIds,
  textOf,
  unjoined
} from "./chunk-MTINTERK.js";
import {
  DAY,
  addDays,
  isInside,
  isoTime
} from "./chunk-M4DJYSQ4.js";
import {
  ascending,
  groupBy,
  sum
} from "./chunk-WAMMNGGD.js";
import {
  UserError,
  messageOf
} from "./chunk-6KE5KV7M.js";

// src/store/folder.ts
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var FolderStore = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  describe(path) {
    return join(this.folder, path);
  }
  async read(paths) {
    const entryAt = (file) => statSync(file).isDirectory() ? { names: readdirSync(file) } : { text: readFileSync(file, "utf8") };
    return new Map(
      paths.filter((path) => existsSync(this.describe(path))).map((path) => [path, entryAt(this.describe(path))])
    );
  }
  async write(changes) {
    const existing = await this.read([...changes.keys()]);
    const due = [...changes].filter(([path, text]) => {
      const entry = existing.get(path);
      if (entry && !isOurs(path, entry) && text !== null) throw notOurs(this.describe(path), "out");
      return text === null ? entry && isOurs(path, entry) : text !== textOf(entry);
    });
    const rank = ([path, text]) => text === null ? 2 : Number(!isLedgerPath(path) || path.endsWith("ledger.json"));
    try {
      for (const [path, text] of due.sort((a, b) => rank(a) - rank(b))) {
        if (text === null) rmSync(this.describe(path));
        else replaceFile(this.describe(path), text);
      }
    } catch (error) {
      throw new UserError(
        `Could not write to ${this.folder}: ${messageOf(error)}. Set out to a folder that you may write to.`
      );
    }
    return due.length > 0;
  }
};
function replaceFile(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.partial`, text);
  renameSync(`${file}.partial`, file);
}

// src/measure/costs/fees.ts
function monthsOf({ start, last }) {
  const end = Date.parse(addDays(last, 1));
  const months = [];
  for (const first = /* @__PURE__ */ new Date(`${start.slice(0, 7)}-01T00:00:00Z`); first.getTime() < end; ) {
    const from = first.getTime();
    const to = first.setUTCMonth(first.getUTCMonth() + 1);
    const daysInside = (Math.min(to, end) - Math.max(from, Date.parse(start))) / DAY;
    months.push({ month: isoTime(from).slice(0, 7), share: daysInside / ((to - from) / DAY) });
  }
  return months;
}
function isDue({ from, until }, month) {
  return (from ?? month) <= month && month <= (until ?? month);
}
function allocateFees(items, costs, window) {
  const idle = [];
  if (!costs) return idle;
  const finished = items.filter(({ outcome }) => outcome !== "open" && outcome !== "waiting");
  const byMonth = groupBy(finished, ({ at }) => at.slice(0, 7));
  for (const [agent, fees] of Object.entries(costs)) {
    for (const { month, share } of monthsOf(window)) {
      const due = fees.filter((fee) => isDue(fee, month));
      if (due.length === 0) continue;
      const amount = share * sum(due, (fee) => fee.monthly);
      const engagements = (byMonth.get(month) ?? []).flatMap(({ leftOut, makers, reviewers }) => leftOut ? reviewers : [...makers, ...reviewers]).filter((engagement) => engagement.agent === agent);
      if (engagements.length === 0) idle.push({ agent, month, usd: amount, origin: "fee" });
      for (const engagement of engagements.filter(({ source }) => source !== "correction")) {
        engagement.costUsd = amount / engagements.length;
        engagement.costBasis = "allocated";
        engagement.origin = "fee";
      }
    }
  }
  return idle;
}

// src/measure/costs/apply-costs.ts
function applyCosts(all, { repositories, shared, window }) {
  const withOrigin = (one) => one.costUsd === void 0 ? { ...one } : { origin: "stamp", ...one };
  const items = all.filter(({ at }) => isInside(window, at)).map((item) => ({ ...item, makers: item.makers.map(withOrigin), reviewers: item.reviewers.map(withOrigin) }));
  const own = repositories.flatMap(
    ({ ledger, config }) => allocateFees(
      items.filter((item) => item.ledger === ledger),
      config.costs,
      window
    ).map((idle) => ({ ...idle, ledger }))
  );
  const common = Object.entries(shared?.costs ?? {}).flatMap(
    ([agent, fees]) => allocateFees(
      items.filter(({ config }) => !config.costs?.[agent]),
      { [agent]: fees },
      window
    )
  );
  return { items, unshared: [...common, ...own], warnings: [] };
}

// src/measure/work/counted-once.ts
var TAKE_OVER_DAYS = 30;
function pullRequestItems(ledger, policy) {
  const rows = [...ledger.rows.values()];
  const items = new Map(rows.map((row) => [row, policy.ofRow(row)]));
  const carried = groupBy(rows, (row) => row.carriedBy);
  for (const [row, item] of items) {
    const inside = carried.get(row.number) ?? [];
    if (isRelease(item, row, inside))
      item.countedElsewhere = { as: "releases", pullRequests: inside.map(({ number }) => number) };
  }
  for (const [taker, closed] of takeOvers(items)) {
    const inherited = closed.flatMap(({ makers, reviewers }) => [...makers, ...reviewers]);
    const supersedes = closed.map(({ row }) => row?.number ?? 0);
    items.set(taker, { ...policy.ofRow(taker, inherited), supersedes });
    for (const item of closed)
      Object.assign(item, {
        makers: [],
        reviewers: [],
        countedElsewhere: { as: "superseded", pullRequests: [taker.number] }
      });
  }
  return [...items.values()];
}
function isRelease({ makers, leftOut, corrections }, row, inside) {
  if (leftOut || makers.length > 0 || corrections.some(({ exclude }) => exclude === false)) return false;
  const carries = row.outcome === "merged" ? inside.length : row.holdsLandings ?? 0;
  const borrowed = row.borrowed ?? 0;
  const own = splitIds(row.commits).length - borrowed;
  return carries > 0 && (own < borrowed || own === borrowed && carries > 1);
}
function takeOvers(items) {
  const counted = [...items].filter(([, item]) => isCounted(item)).sort(ascending(([row]) => row.number));
  const closed = counted.filter(
    ([row, { outcome }]) => (outcome === "closed" || outcome === "rejected") && !row.unlisted
  );
  const wanted = new Set(closed.map(([row]) => splitIds(row.commits)[0]));
  const heldBy = (row) => [...splitIds(row.commits), ...splitIds(row.picks)];
  const holders = groupBy(
    counted.filter(([, { outcome }]) => outcome === "merged").sort(ascending(([row]) => row.at)).flatMap(
      ([row]) => heldBy(row).filter((id) => wanted.has(id)).map((id) => ({ id, row }))
    ),
    ({ id }) => id
  );
  const takerOf = (row) => {
    const commits = splitIds(row.commits);
    const [from, until] = [addDays(row.at, -TAKE_OVER_DAYS), addDays(row.at, TAKE_OVER_DAYS)];
    const holdsAll = (taker) => {
      const held = new Set(heldBy(taker));
      return commits.every((id) => held.has(id));
    };
    return holders.get(commits[0] ?? "")?.find(({ row: taker }) => taker.at >= from && taker.at >= row.createdAt && taker.at <= until && holdsAll(taker))?.row;
  };
  return groupBy(
    closed.map(([, item]) => item),
    ({ row }) => row && takerOf(row)
  );
}
function ownPushes({ ledger, config }) {
  const stated = new Set(ledger.landings.filter(({ title }) => title === void 0).map(({ commit }) => commit));
  const landed = /* @__PURE__ */ new Set();
  for (const row of ledger.rows.values()) {
    if (!row.landedByBot || !(isTrusted(config, row) || stated.has(row.commit ?? ""))) continue;
    for (const id of [shortId(row.commit ?? ""), ...splitIds(row.landedWith)]) landed.add(id);
  }
  return ledger.pushes.filter(({ commit }) => !landed.has(shortId(commit)));
}

// src/measure/work/work-items.ts
function workItems(input) {
  const { window } = input;
  const all = input.repositories.flatMap((data) => itemsOf(data, input));
  const dormant = all.filter(({ outcome, at }) => outcome === "open" && at < window.start).map((item) => ({ ...item, outcome: "dormant" }));
  return { ...applyCosts(all, input), dormant };
}
function itemsOf(data, { evidence, window }) {
  const policy = new Policy(data, evidence, window.today);
  const items = [
    ...pullRequestItems(data.ledger, policy),
    ...ownPushes(data).map((push) => policy.ofPush(push)),
    ...unjoined(data.ledger).map((entry) => policy.ofRun(entry))
  ];
  const [byTime, byName] = [
    ascending(({ at }) => at),
    ascending(({ row, push }) => String(row?.number ?? push?.commit).padStart(10, "0"))
  ];
  return items.sort((a, b) => byTime(a, b) || byName(a, b));
}

export {
  FolderStore,
  workItems
};
