import { closest, distance } from "fastest-levenshtein";

/** A sentence to add to a message, or nothing where no name is near. One that is cut short is nearer than its length says. */
export function nearestNameHint(name: string, names: string[], shown: (name: string) => string = String): string {
  const related = names.filter((other) => other.includes(name) || name.includes(other));
  const near = related.length > 0 ? related : names.filter((other) => distance(name, other) <= name.length / 2);
  return near.length > 0 ? ` The nearest name is ${shown(closest(name, near.toSorted()))}.` : "";
}
