import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/model/kind.ts
var WORDS = [
  ["docs", /^(docs?|documentation)$/],
  ["tests", /^(tests?|testing|e2e)$/],
  ["fix", /^(fix|bug|bug ?fix|hotfix|regression|security|revert)$/],
  ["refactor", /^(refactor|refactoring|perf|performance|style|cleanup)$/],
  ["chore", /^(chore|ci|build|deps|dependencies|release)$/],
  ["feature", /^(feat|feature|enhancement)$/]
];
var PATHS = [
  ["docs", /(^|\/)(docs?|documentation)\/|\.(mdx?|rst|adoc)$|(^|\/)(readme|license|changelog)(\.txt)?$/i],
  ["tests", /(^|\/)(tests?|__tests__|spec|e2e|testdata|testsuite)\/|[._-](test|spec)\.\w+$|(^|\/)test_[^/]*$/i],
  ["chore", /^\.|\.lock$|(^|\/)(package(-lock)?\.json|pnpm-lock\.yaml|go\.(mod|sum)|Dockerfile|Makefile)$/]
];
var PLAIN_TITLES = [
  ["docs", /^(document|clarify)\b|\b(typos?|readme)\b/i],
  ["tests", /^(add|write|improve|fix) (\w+ ){0,2}tests?\b/i],
  ["fix", /\b(fix(es|ed|ing)?|bug|crash(es)?)\b|^(revert|correct|prevent|avoid|resolve|handle)\b/i],
  ["refactor", /^(refactor|rename|simplify|clean ?up|extract|move|remove|split|tidy)\b/i],
  ["chore", /^(bump|upgrade|release|pin)\b/i]
];
function byWord(word) {
  return word ? WORDS.find(([, pattern]) => pattern.test(word.trim().toLowerCase()))?.[0] : void 0;
}
function kindOf({ title, labels, paths }) {
  const bare = title.replace(/^\[[^\]]{1,30}\]:? */, "");
  return PATHS.find(([, pattern]) => paths.length > 0 && paths.every((path) => pattern.test(path)))?.[0] ?? byWord(/^(\w+)(?:\([^)]*\))?!?:/.exec(bare)?.[1]) ?? labels.map((label) => byWord(label.replace(/^(type|kind|[a-z]) ?[-:/]/i, ""))).find(Boolean) ?? PLAIN_TITLES.find(([, pattern]) => pattern.test(bare))?.[0] ?? "feature";
}

export {
  kindOf
};
