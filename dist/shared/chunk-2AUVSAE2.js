import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  errorFunction,
  gammaln
} from "./chunk-HVVOCZIL.js";
import {
  isTrusted
} from "./chunk-APO2M4UV.js";
import {
  addDays,
  dateOf
} from "./chunk-R2RZ24HT.js";
import {
  ascending,
  present,
  sum
} from "./chunk-G55PF5ON.js";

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

export {
  gapsIn,
  reasonsIncomplete,
  binomialTail,
  twoSidedP,
  holm,
  Z_POWER_80
};
