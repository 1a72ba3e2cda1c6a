import * as z from "zod";
import { quoted } from "./errors.js";

const EXPECTED: Record<string, string> = {
  string: "text",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values",
};

/** One of `words`, in any letter case. */
export function wordSchema<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.preprocess(
    (value) => (typeof value === "string" ? value.trim().toLowerCase() : value),
    z.enum(words, { error: `is not one of ${words.join(", ")}` }),
  );
}

/** Zod messages that continue a sentence begun by the bad value: `window-days: "x" is not a number`. */
const explain: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "invalid_type") return `is not ${EXPECTED[issue.expected] ?? issue.expected}`;
  if (issue.code === "too_small") return issue.origin === "number" ? `is under ${issue.minimum}` : "is empty";
  if (issue.code === "too_big") return `is over the limit of ${issue.maximum}`;
  if (issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject) {
    return `unknown key ${issue.keys.map(quoted).join(", ")}; the keys are ${Object.keys(issue.inst.shape).join(", ")}`;
  }
  return undefined;
};

export type Validated<T> = { value: T } | { problem: string };

/** Parses `input`, or says which field is wrong. With `showValue: false`, the problem repeats nothing of the input. */
export function validate<T>(schema: z.ZodType<T>, input: unknown, { showValue = true } = {}): Validated<T> {
  const result = schema.safeParse(input, { error: explain, reportInput: true });
  if (result.success) return { value: result.data };
  const problems = result.error.issues.slice(0, 3).map((issue) => {
    const place = issue.path.join(".");
    const lead = place && `${place}: `;
    if (issue.code === "unrecognized_keys") return lead + issue.message;
    if (issue.input === undefined && issue.code === "invalid_type") return `${place} is missing`;
    return showValue ? `${lead}${quoted(issue.input)} ${issue.message}` : `${place || "it"} ${issue.message}`;
  });
  return { problem: problems.join("; ") };
}

/**
 * Makes a schema three times as fast for objects that have few of its many optional fields. It checks only the fields
 * that are present, and keeps their order. Invalid input falls back to the original schema, for its error message.
 */
export function sparse<Schema extends z.ZodObject>(schema: Schema): Schema {
  const required = Object.keys(schema.shape).filter((key) => !z.validate(schema.shape[key], undefined));
  const compiled = new Map<string, z.ZodType>();
  return z.withParser(schema, (input) => {
    const fields: Record<string, unknown> = { ...Object(input) };
    for (const key in fields) {
      if (!compiled.has(key) && Object.hasOwn(schema.shape, key)) compiled.set(key, z.compile(schema.shape[key]));
      const result = compiled.get(key)?.safeParse(fields[key]);
      if (!result?.success) return z.INVALID;
      fields[key] = result.data;
    }
    return required.every((key) => key in fields) ? (fields as z.output<Schema>) : z.INVALID;
  });
}

/** Removes from `entry` each value that `schema` rejects. If that value is required, its parent is removed too. */
export function withoutInvalid<T>(schema: z.ZodType<T>, entry: T): T {
  for (let value = entry; ; ) {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    value = structuredClone(value);
    const path = [...(result.error.issues[0]?.path ?? [])];
    const at = (steps: PropertyKey[]): unknown =>
      steps.reduce<unknown>((part, step) => Reflect.get(Object(part), step), value);
    while (path.length > 0 && at(path) === undefined) path.pop();
    const [last, holder] = [path.pop(), at(path)];
    if (last === undefined) throw result.error;
    if (Array.isArray(holder)) holder.splice(Number(last), 1);
    else Reflect.deleteProperty(Object(holder), last);
  }
}

/** A field that is null, missing or of another shape is simply not known. */
export function maybe<T>(schema: z.ZodType<T>): z.ZodCatch<z.ZodOptional<z.ZodType<T>>> {
  return schema.optional().catch(undefined);
}

/** Returns undefined for invalid JSON. The error is dropped, since it quotes the text, which may be private. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
