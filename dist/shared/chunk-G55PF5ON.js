import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/model/limits.ts
var LIMITS = {
  configBytes: 256 * 1024,
  configAliases: 100,
  markersOnPullRequest: 100,
  typedRuns: 500,
  nameLength: 100,
  /** GitHub's own limit on a pull request's body. A longer commit message is read at both ends. */
  bodyLength: 65536,
  logLineBytes: 64 * 1024 * 1024,
  logDocumentBytes: 256 * 1024 * 1024,
  jobLogBytes: 256 * 1024 * 1024,
  /** One git-ai note, or one metadata file of an Entire checkpoint. */
  recordBytes: 16 * 1024 * 1024,
  /** All the notes, or all the metadata, that one run reads of a repository. */
  recordsBytes: 512 * 1024 * 1024,
  dollars: 1e6,
  ledgerRows: 5e4
};

// src/model/model-name.ts
var NOT_A_MODEL = /^(auto|unknown|default|none|null|n\/?a|ai|llm|model([-_]version)?|<synthetic>|claude|gpt|gemini)?$/;
var MODEL_NAME_LENGTH = 2 * LIMITS.nameLength;
var ROUNDS = 8;
function modelName(text) {
  let name = text;
  for (let round = 0; round < ROUNDS && name.length <= MODEL_NAME_LENGTH; round++) {
    const simpler = simplified(name);
    if (simpler === name) return NOT_A_MODEL.test(name) ? void 0 : name;
    name = simpler;
  }
  return void 0;
}
function simplified(name) {
  return name.trim().toLowerCase().replace(/^n\/a$/, "").replace(/\s*(\[[^\]]*\]|\([^)]*\))/g, "").replace(/^.*\//, "").replace(/^(?:[a-z]+\.)?(?:anthropic|openai|google|amazon|meta|mistral)[.:]/, "").replace(/(-v\d+:\d+|(?<=\d)-v1)$/, "").replace(/([-@]20\d{6}|-20\d\d-\d\d-\d\d|-latest|[- ]1m(?: context)?)$/, "").replace(/\s+/g, "-").replace(/^(?=(opus|sonnet|haiku|fable)-\d)/, "claude-").replace(/^((?:claude|gpt|gemini)-(?:[a-z]+-)?\d)-(\d)(?=$|-)/, "$1.$2").replace(/^claude-(\d(?:\.\d)?)-([a-z]+)$/, "claude-$2-$1").replace(/^(claude-[a-z]+-\d)\.0$/, "$1");
}

// src/util/collections.ts
function sum(items, amountOf) {
  let total = 0;
  for (const item of items) total += amountOf(item) ?? 0;
  return total;
}
function count(items, matches) {
  return sum(items, (item) => matches(item) ? 1 : 0);
}
function unique(items) {
  return [...new Set(items)];
}
function present(items) {
  return items.filter((item) => item !== null && item !== void 0 && item !== false);
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (key === void 0) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function compareText(left, right) {
  return left < right ? -1 : left > right ? 1 : 0;
}
function ascending(keyOf) {
  return (a, b) => compareText(keyOf(a), keyOf(b));
}
function chunks(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
function defined(record) {
  const known = {};
  for (const key in record) if (record[key] !== void 0) known[key] = record[key];
  return known;
}
function nonEmpty(items) {
  return items.length > 0 ? items : void 0;
}
function firstWhere(items, holds) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (holds(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

export {
  LIMITS,
  MODEL_NAME_LENGTH,
  modelName,
  sum,
  count,
  unique,
  present,
  groupBy,
  compareText,
  ascending,
  chunks,
  defined,
  nonEmpty,
  firstWhere
};
