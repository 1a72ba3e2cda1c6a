import type { Kind } from "./ledger.js";

/** Conventional-commit types and the usual labels. */
const WORDS: [Kind, RegExp][] = [
  ["docs", /^(docs?|documentation)$/],
  ["tests", /^(tests?|testing|e2e)$/],
  ["fix", /^(fix|bug|bug ?fix|hotfix|regression|security|revert)$/],
  ["refactor", /^(refactor|refactoring|perf|performance|style|cleanup)$/],
  ["chore", /^(chore|ci|build|deps|dependencies|release)$/],
  ["feature", /^(feat|feature|enhancement)$/],
];

/** A change is of these kinds when every path is. */
const PATHS: [Kind, RegExp][] = [
  ["docs", /(^|\/)(docs?|documentation)\/|\.(mdx?|rst|adoc)$|(^|\/)(readme|license|changelog)(\.txt)?$/i],
  ["tests", /(^|\/)(tests?|__tests__|spec|e2e|testdata|testsuite)\/|[._-](test|spec)\.\w+$|(^|\/)test_[^/]*$/i],
  ["chore", /^\.|\.lock$|(^|\/)(package(-lock)?\.json|pnpm-lock\.yaml|go\.(mod|sum)|Dockerfile|Makefile)$/],
];

const PLAIN_TITLES: [Kind, RegExp][] = [
  ["docs", /^(document|clarify)\b|\b(typos?|readme)\b/i],
  ["tests", /^(add|write|improve|fix) (\w+ ){0,2}tests?\b/i],
  ["fix", /\b(fix(es|ed|ing)?|bug|crash(es)?)\b|^(revert|correct|prevent|avoid|resolve|handle)\b/i],
  ["refactor", /^(refactor|rename|simplify|clean ?up|extract|move|remove|split|tidy)\b/i],
  ["chore", /^(bump|upgrade|release|pin)\b/i],
];

function byWord(word: string | undefined): Kind | undefined {
  return word ? WORDS.find(([, pattern]) => pattern.test(word.trim().toLowerCase()))?.[0] : undefined;
}

/** Paths come first: "fix: typo" in a manual is as easy as any other change to a manual. */
export function kindOf({ title, labels, paths }: { title: string; labels: string[]; paths: string[] }): Kind {
  const bare = title.replace(/^\[[^\]]{1,30}\]:? */, "");
  return (
    PATHS.find(([, pattern]) => paths.length > 0 && paths.every((path) => pattern.test(path)))?.[0] ??
    byWord(/^(\w+)(?:\([^)]*\))?!?:/.exec(bare)?.[1]) ??
    labels.map((label) => byWord(label.replace(/^(type|kind|[a-z]) ?[-:/]/i, ""))).find(Boolean) ??
    PLAIN_TITLES.find(([, pattern]) => pattern.test(bare))?.[0] ??
    "feature"
  );
}
