import { Interrupted } from "./errors.js";

export function sum<T>(items: Iterable<T>, amountOf: (item: T) => number | undefined): number {
  let total = 0;
  for (const item of items) total += amountOf(item) ?? 0;
  return total;
}

export function count<T>(items: Iterable<T>, matches: (item: T) => unknown): number {
  return sum(items, (item) => (matches(item) ? 1 : 0));
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function present<T>(items: readonly (T | null | undefined | false)[]): T[] {
  return items.filter((item): item is T => item !== null && item !== undefined && item !== false);
}

/** `Map.groupBy`, which Node 20 lacks. Items without a key are dropped. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key | undefined): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** By code unit, not by locale, so that every machine writes the same bytes. */
export function compareText(left: string | number, right: string | number): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

export function ascending<T>(keyOf: (item: T) => string | number): (a: T, b: T) => number {
  return (a, b) => compareText(keyOf(a), keyOf(b));
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/** The same record without its undefined fields, so that spreading it overrides only what it knows. */
export function defined<T extends object>(record: T): T {
  const known: Partial<T> = {};
  for (const key in record) if (record[key] !== undefined) known[key] = record[key];
  return known as T;
}

/** Undefined for an empty list, so that stored JSON omits the field. */
export function nonEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Binary search for the first index at which `holds` is true, or the length if none. It must be true from there on. */
export function firstWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Like `Promise.all`, but lets every task settle before it throws, so that none is still changing the ledger. It throws
 * an `Interrupted` only if there is no other error.
 */
export async function allFinished(tasks: Promise<unknown>[]): Promise<void> {
  const errors = (await Promise.allSettled(tasks)).flatMap((task): unknown[] =>
    task.status === "rejected" ? [task.reason] : [],
  );
  if (errors.length > 0) throw errors.find((error) => !(error instanceof Interrupted)) ?? errors[0];
}
