import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/util/numbers.ts
var UNKNOWN = "\u2013";
function rounded(value, decimals) {
  return Math.round(Number((value * 10 ** decimals).toPrecision(12))) / 10 ** decimals;
}
function hundredths(fraction) {
  const fine = rounded(fraction * 100, 1);
  return fine < 10 ? fine.toFixed(1) : String(rounded(fraction * 100, 0));
}
function percent(fraction) {
  return fraction === null ? UNKNOWN : `${hundredths(fraction)}%`;
}
function points(fraction) {
  return `${hundredths(fraction)} points`;
}
function range(interval) {
  return interval ? `${hundredths(interval.low)}\u2013${hundredths(interval.high)}%` : UNKNOWN;
}
function dollars(amount) {
  if (amount === null || amount === void 0) return UNKNOWN;
  if (amount > 0 && rounded(amount, 3) === 0) return "<$0.001";
  const decimals = rounded(amount, 3) < 1 ? 3 : 2;
  const [whole = "", fraction] = rounded(amount, decimals).toFixed(decimals).split(".");
  return `$${integer(Number(whole))}.${fraction}`;
}
function wholeDollars(amount) {
  return `$${integer(rounded(amount, 0))}`;
}
function integer(value) {
  return value === null ? UNKNOWN : String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(amount, noun, nouns = `${noun}s`) {
  return `${integer(amount)} ${amount === 1 ? noun : nouns}`;
}

export {
  UNKNOWN,
  rounded,
  percent,
  points,
  range,
  dollars,
  wholeDollars,
  integer,
  plural
};
