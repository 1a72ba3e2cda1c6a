import { quoted, UserError } from "../util/errors.js";
import { validate } from "../util/validation.js";
import { OPTION_NAMES, type OptionName, type Options, optionNamed } from "./options.js";

export type Given = Partial<Record<OptionName, string>>;

/** An empty value counts as none, since that is what a workflow passes for an output that was not set. */
export function parseOptions(given: Given): Options {
  const entries = OPTION_NAMES.map((name) => {
    const option = optionNamed(name);
    const text = given[name]?.trim() || option.default;
    if (text === undefined) return [name, undefined];
    const result = validate(option.schema, text, { showValue: false });
    if ("value" in result) return [name, result.value];
    const problem = result.problem.split("; ").slice(0, 2).join("; ");
    const inList = /^\d+ /.test(problem) ? "has an item that " : "";
    throw new UserError(`${name}: ${quoted(text)} ${inList}${problem.replace(/^\S+ /, "")}.`);
  });
  return Object.fromEntries(entries) as Options;
}
