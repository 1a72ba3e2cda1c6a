import type { Answers, NeedsLookups, Question } from "../classify/lookups.js";
import type { LookupKind, Lookups, Source } from "../model/facts.js";
import { allFinished, unique } from "../util/collections.js";

/** Runs rules side by side, so that each round of their questions takes one request of each kind. */
export async function runLookups<Result>(rules: NeedsLookups<Result>[], source: Source): Promise<Result[]> {
  const answers: Answers = {
    pull: new Map(),
    commit: new Map(),
    pullFiles: new Map(),
    commitFiles: new Map(),
    commitLines: new Map(),
    isFormerName: new Map(),
  };

  const answer = async <Kind extends LookupKind>(kind: Kind, questions: Question[]): Promise<void> => {
    const asked = questions.filter((question) => question.kind === kind).flatMap<unknown>((question) => question.keys);
    const keys = unique(asked as Lookups[Kind]["key"][]).filter((key) => !answers[kind].has(key));
    if (keys.length === 0) return;
    const found = await source[kind](keys);
    for (const key of keys) answers[kind].set(key, found.get(key));
  };

  const results: Result[] = [];
  const open = new Map(rules.entries());
  while (open.size > 0) {
    const questions: Question[] = [];
    for (const [index, rule] of open) {
      const step = rule.next(answers);
      if (step.done) {
        results[index] = step.value;
        open.delete(index);
      } else questions.push(...step.value);
    }
    await allFinished((Object.keys(answers) as LookupKind[]).map((kind) => answer(kind, questions)));
  }
  return results;
}
