/** Reading rows without a schema, where there are too many of them for one to be quick. An odd field is absent. */

export type Fields = Readonly<Record<string, unknown>>;

const NOTHING: Fields = {};

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : NOTHING;
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function dollarsIn(value: unknown): number | undefined {
  return typeof value === "number" && value > 0 ? value : undefined;
}
