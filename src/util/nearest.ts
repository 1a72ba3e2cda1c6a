import { closest } from "fastest-levenshtein";

/** A sentence to add to a message, or nothing where there are no names. One that is cut short is nearer than its length says. */
export function nearestNameHint(name: string, names: string[], shown: (name: string) => string = String): string {
  const related = names.filter((other) => other.includes(name) || name.includes(other));
  return names.length > 0
    ? ` The nearest name is ${shown(closest(name, (related.length > 0 ? related : names).toSorted()))}.`
    : "";
}
