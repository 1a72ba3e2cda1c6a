import { closest, distance } from "fastest-levenshtein";

/** Something the user can put right. The message says how, and is shown without a stack. */
export class UserError extends Error {
  /** Each of `alternatives` is a sentence about an option, and is shown only by a command that takes that option. */
  constructor(
    message: string,
    readonly alternatives: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** A scan cannot go on now, but a later run can. The message completes "The scan stopped because …". */
export class Interrupted extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A user's value as an error shows it: quoted, on one line, and short. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}

/** A "did you mean" sentence, or "" if no name is close. Substring matches are preferred to a small edit distance. */
export function nearestNameHint(name: string, names: string[], shown: (name: string) => string = String): string {
  const related = names.filter((other) => other.includes(name) || name.includes(other));
  const near = related.length > 0 ? related : names.filter((other) => distance(name, other) <= name.length / 2);
  return near.length > 0 ? ` The nearest name is ${shown(closest(name, near.toSorted()))}.` : "";
}
