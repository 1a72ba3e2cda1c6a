import { parseAmount } from "../amount.js";
import { defined } from "../collections.js";
import { type Marker, markerSchema } from "../marker.js";
import { validate } from "../validation.js";
import { builtInName } from "./agent-names.js";
import type { Text } from "./text.js";

const HINT = /agent(?:[- _]?[a-z]{3,8})?[*_ ]{0,4}[:：]/i;
const LINE = /^[ \t•*_]{0,6}agent(?:[- _]?(model|workflow|run|cost|role))?[*_ ]{0,4}[:：](.{1,300})$/gim;
/** A name is one word. Anything longer is a sentence, such as a line of a transcript. */
const NAME = /^@?([\p{L}\d](?:[\p{L}\d._/-]*[\p{L}\d])?)(?:\[bot\])?$/u;
/** What people answer where a template asks for an agent, and how transcripts begin. */
const NOT_A_NAME = /^(none|no|n\/?a|nil|null|tbd|todo|unknown|human|yes|ok|okay|sure|done|hi|hello|thanks)$/i;

export type Fields = Partial<Marker>;

export interface Typed {
  /** One for each `Agent:` line, or one without an agent where there are only other lines. */
  entries: Fields[];
  problems: string[];
}

export function readTypedLines(text: Text): Typed {
  const typed: Typed = { entries: [], problems: [] };
  if (!HINT.test(text.raw)) return typed;
  let entry: Fields = {};
  for (const [, field = "agent", rest = ""] of text.prose.matchAll(LINE)) {
    const value = rest.replace(/<br ?\/?>/i, "").replace(/^[\s*_"'“]+|[\s*_"'”\\]+$/g, "");
    const fields = value ? readLine(field.toLowerCase(), value) : {};
    if (typeof fields === "string") typed.problems.push(fields);
    else if (fields.agent && entry.agent) {
      typed.entries.push(entry);
      entry = fields;
    } else entry = { ...entry, ...fields };
  }
  if (Object.keys(entry).length > 0) typed.entries.push(entry);
  return typed;
}

/** The fields that one line gives, or why it cannot be read. */
function readLine(field: string, value: string): Fields | string {
  if (field === "cost") {
    const amount = parseAmount(value.replace(/ ?\(.*\)$|\.$/, ""));
    return "dollars" in amount ? { costUsd: amount.dollars } : `Agent-Cost: the value ${amount.problem}`;
  }
  const given = field === "agent" ? agentIn(value) : value;
  const result = validate(markerSchema.partial(), { [field]: given }, { showValue: false });
  return "value" in result ? defined(result.value) : `typed line: ${result.problem}`;
}

function agentIn(value: string): string | undefined {
  const name = NAME.exec(value)?.[1];
  if (name) return NOT_A_NAME.test(name) ? undefined : name;
  return builtInName(value);
}
