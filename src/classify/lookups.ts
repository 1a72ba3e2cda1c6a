import type { LookupKind, Lookups } from "../model/facts.js";

export type Question = { [Kind in LookupKind]: { kind: Kind; keys: Lookups[Kind]["key"][] } }[LookupKind];

export type Answers = { [Kind in LookupKind]: Map<Lookups[Kind]["key"], Lookups[Kind]["answer"] | undefined> };

/**
 * A rule that needs more facts. It yields its questions and is resumed with the answers, so that it stays pure
 * while its caller batches the questions of many rules into one request.
 */
export type NeedsLookups<Result> = Generator<Question[], Result, Answers>;

export function* ask<Kind extends LookupKind>(
  kind: Kind,
  keys: Lookups[Kind]["key"][],
): NeedsLookups<(Lookups[Kind]["answer"] | undefined)[]> {
  if (keys.length === 0) return [];
  const answers = yield [{ kind, keys } as Question];
  return keys.map((key) => answers[kind].get(key));
}
