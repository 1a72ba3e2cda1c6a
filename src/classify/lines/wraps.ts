import type { Hunk } from "../../model/patch.js";
import { isCountedLine } from "./counted.js";

/** A formatter adds commas, round brackets or a backslash where it breaks code. */
function asCode(line: string): string {
  return line.replace(/[,()]|\\$/g, "");
}

/** Where it breaks a comment or a quotation, it repeats the sign. */
function asComment(line: string): string {
  return line.replace(/^(?:\/\/[/!]?|#+|\*|>)/, "");
}

/**
 * Where a hunk only wraps or joins lines, the place among its added lines at which each removed one lives on: the
 * first that counts and holds a part of it.
 */
export function heirsOf({ removed, added }: Hunk): number[] | undefined {
  const [first, firstAdded] = [removed[0], added[0]];
  if (first === undefined || firstAdded === undefined) return undefined;
  // Nearly every hunk differs at once, which saves joining its lines. So does one that comments code out.
  const [one, other] = [asCode(first), asCode(firstAdded)];
  if (!one.startsWith(other) && !other.startsWith(one)) return undefined;
  return placesIn(removed.map(asCode), added.map(asCode)) ?? placesIn(removed.map(asComment), added.map(asComment));
}

function placesIn(before: string[], after: string[]): number[] | undefined {
  if (before.join("") !== after.join("")) return undefined;
  // With no line broken anew, what changed is a comma, a bracket or a comment's sign.
  if (before.filter(Boolean).join("\n") === after.filter(Boolean).join("\n")) return undefined;
  let [start, place, end] = [0, 0, after[0]?.length ?? 0];
  return before.map(({ length }) => {
    while (place < after.length - 1 && (end <= start || !isCountedLine(after[place] ?? "")))
      end += after[++place]?.length ?? 0;
    start += length;
    return place;
  });
}
