import { sum } from "../../util/collections.js";
import { logChoose } from "./significance.js";

/** One stratum: `a` events in `n` on the first side, `c` in `m` on the second. Both sides have members. */
export interface Table {
  a: number;
  n: number;
  c: number;
  m: number;
}

/** The chance of each number of events on the first side, from the fewest up, if the sides do not differ. */
export interface ExactTest {
  chances: number[];
  /** Where in `chances` the observed number is. */
  observed: number;
}

/** Fisher's test, over strata. */
export function exactTest(tables: Table[]): ExactTest {
  let [observed, chances] = [0, [1]];
  for (const { a, n, c, m } of tables) {
    const events = a + c;
    const fewest = Math.max(0, events - m);
    const own = Array.from({ length: Math.min(n, events) - fewest + 1 }, (_, step) =>
      Math.exp(logChoose(n, fewest + step) + logChoose(m, events - fewest - step) - logChoose(n + m, events)),
    );
    observed += a - fewest;
    chances = convolve(chances, own);
  }
  return { chances, observed };
}

/** The chance of as many events as were seen, or more. */
export function upperTail({ chances, observed }: ExactTest): number {
  return chances.slice(observed).reduceRight((tail, chance) => tail + chance, 0);
}

export function lowerTail({ chances, observed }: ExactTest): number {
  return sum(chances.slice(0, observed + 1), (chance) => chance);
}

/**
 * At most the chance that any of `tests` gives an upper tail as small as `p` by luck. This is Bonferroni's bound over
 * the tails that each can really give, so a test with too little data to reach `p` costs the others nothing.
 */
export function chanceOfAny(tests: ExactTest[], p: number): number {
  const largestTailWithin = ({ chances }: ExactTest): number => {
    let tail = 0;
    for (const chance of chances.toReversed()) {
      // Tables that are alike give tails that differ only by rounding.
      if (tail + chance > p * (1 + 1e-9)) break;
      tail += chance;
    }
    return tail;
  };
  return Math.min(1, sum(tests, largestTailWithin));
}

function convolve(left: number[], right: number[]): number[] {
  const result = new Array<number>(left.length + right.length - 1).fill(0);
  for (const [i, x] of left.entries()) {
    // In a large table, most chances are too small for a double.
    if (x > 0) for (let j = 0; j < right.length; j++) result[i + j] = (result[i + j] ?? 0) + x * (right[j] ?? 0);
  }
  return result;
}
