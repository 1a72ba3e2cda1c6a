/** How figures are written for people. */

export const UNKNOWN = "–";

/** Rounds half up. It first rounds to twelve significant digits, since 0.285 × 100 is 28.499… in binary. */
export function rounded(value: number, decimals: number): number {
  return Math.round(Number((value * 10 ** decimals).toPrecision(12))) / 10 ** decimals;
}

function hundredths(fraction: number): string {
  const fine = rounded(fraction * 100, 1);
  return fine < 10 ? fine.toFixed(1) : String(rounded(fraction * 100, 0));
}

export function percent(fraction: number | null): string {
  return fraction === null ? UNKNOWN : `${hundredths(fraction)}%`;
}

export function points(fraction: number): string {
  return `${hundredths(fraction)} points`;
}

export function range(interval: { low: number; high: number } | null): string {
  return interval ? `${hundredths(interval.low)}–${hundredths(interval.high)}%` : UNKNOWN;
}

export function dollars(amount: number | null | undefined): string {
  if (amount === null || amount === undefined) return UNKNOWN;
  if (amount > 0 && rounded(amount, 3) === 0) return "<$0.001";
  const decimals = rounded(amount, 3) < 1 ? 3 : 2;
  const [whole = "", fraction] = rounded(amount, decimals).toFixed(decimals).split(".");
  return `$${integer(Number(whole))}.${fraction}`;
}

export function wholeDollars(amount: number): string {
  return `$${integer(rounded(amount, 0))}`;
}

/** For sentences and large type, where the cents of $100 or more only take room. */
export function roughDollars(amount: number): string {
  return amount > 0 && amount < 100 ? dollars(amount) : wholeDollars(amount);
}

export function integer(value: number | null): string {
  return value === null ? UNKNOWN : String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(amount: number, noun: string, nouns = `${noun}s`): string {
  return `${integer(amount)} ${amount === 1 ? noun : nouns}`;
}
