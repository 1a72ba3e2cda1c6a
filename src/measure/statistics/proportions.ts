export const Z_95 = 1.959963984540054;

export interface Interval {
  low: number;
  high: number;
}

export function ratio(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

/** Wilson's 95% score interval, which stays honest at 0 and at small counts. */
export function wilson(events: number, trials: number): Interval | null {
  if (trials === 0) return null;
  const zz = Z_95 ** 2;
  const centre = (events + zz / 2) / (trials + zz);
  const reach = (Z_95 * Math.sqrt((events * (trials - events)) / trials + zz / 4)) / (trials + zz);
  return { low: events === 0 ? 0 : centre - reach, high: events === trials ? 1 : centre + reach };
}
