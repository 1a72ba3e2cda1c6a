import { parseAmount } from "../../model/amount.js";
import { LIMITS } from "../../model/limits.js";
import { type Marker, markerSchema } from "../../model/marker.js";
import { defined, groupBy, sum } from "../../util/collections.js";
import { validate } from "../../util/validation.js";
import type { Text } from "../text.js";
import { builtInName } from "./names.js";

const HINT = /agent(?:[- _]?[a-z]{3,8})?[*_ ]{0,4}[:：]/i;
const LINE = /^[ \t•*_]{0,6}agent(?:[- _]?(model|workflow|run|cost|role))?[*_ ]{0,4}[:：](.{1,300})$/gim;
/** A name is one word. Anything longer is a sentence, such as a line of a transcript. */
const NAME = /^@?([\p{L}\d](?:[\p{L}\d._/-]*[\p{L}\d])?)(?:\[bot\])?$/u;
/** Words that follow `Agent:` without being a name: answers to a template, and the openings of chat transcripts. */
const NOT_A_NAME = /^(none|no|n\/?a|nil|null|tbd|todo|unknown|human|yes|ok|okay|sure|done|hi|hello|thanks)$/i;

const fieldsSchema = markerSchema.partial();

export type MarkerFields = Partial<Marker>;

interface Typed {
  /** One for each `Agent:` line, or one without an agent where there are only other lines. */
  entries: MarkerFields[];
  problems: string[];
}

/** The typed lines of a pull request's body and commits, with one entry for each agent and run. */
export function readTypedLines(body: Text, messages: Text[]): Typed {
  const inBody = linesIn(body);
  const inCommits = messages.map(linesIn);
  const fromBody = byRun(inBody.entries);
  const fromCommits = byRun(inCommits.flatMap(({ entries }) => entries));
  if (Math.max(fromBody.size, fromCommits.size) > LIMITS.typedRuns) {
    return {
      entries: [],
      problems: [`typed lines: they name more than ${LIMITS.typedRuns} agents or runs, so none was read`],
    };
  }
  return {
    entries: withBody(fromCommits, fromBody)
      .map(({ minCostUsd, ...entry }) =>
        Number.isNaN(entry.costUsd) ? defined({ ...entry, costUsd: undefined, minCostUsd }) : entry,
      )
      .filter((entry) => Object.keys(entry).length > 0),
    problems: [inBody, ...inCommits].flatMap(({ problems }) => problems),
  };
}

/** Entries that name no run are one engagement, with their costs added up. */
function byRun(entries: MarkerFields[]): Map<string, MarkerFields> {
  const runs = groupBy(entries, ({ agent, run }) => JSON.stringify([agent, run]));
  return new Map(
    [...runs].map(([key, same]) => {
      const merged: MarkerFields = {};
      for (const entry of same) Object.assign(merged, entry);
      if (!merged.run && merged.costUsd !== undefined) {
        merged.costUsd = sum(same, (entry) => entry.costUsd);
        merged.minCostUsd = sum(same, (entry) => entry.costUsd || 0) || undefined;
      }
      return [key, merged];
    }),
  );
}

/**
 * Merges the body's entries into the commits'. For the same agent and run, the body's fields win. A body entry that
 * names no run only fills gaps in that agent's runs.
 */
function withBody(fromCommits: Map<string, MarkerFields>, fromBody: Map<string, MarkerFields>): MarkerFields[] {
  const merged = new Map(fromCommits);
  for (const [key, entry] of fromBody) {
    const runs = [...merged].filter(([other, { agent }]) => other !== key && agent === entry.agent);
    if (entry.run || runs.length === 0) merged.set(key, { ...merged.get(key), ...entry });
    else
      for (const [other, run] of runs)
        merged.set(other, {
          ...entry,
          costUsd: runs.length > 1 ? undefined : entry.costUsd,
          minCostUsd: undefined,
          ...run,
        });
  }
  return [...merged.values()];
}

function linesIn(text: Text): Typed {
  const typed: Typed = { entries: [], problems: [] };
  if (!HINT.test(text.raw)) return typed;
  let entry: MarkerFields = {};
  for (const [, field = "agent", rest = ""] of text.prose.matchAll(LINE)) {
    const value = rest.replace(/<br ?\/?>/i, "").replace(/^[\s*_"'“]+|[\s*_"'”\\]+$/g, "");
    const fields = value ? readLine(field.toLowerCase(), value) : {};
    if (typeof fields === "string") {
      typed.problems.push(fields);
      // NaN makes any sum that it is part of unknown.
      if (field.toLowerCase() === "cost") entry.costUsd = Number.NaN;
    } else if (fields.agent && entry.agent) {
      typed.entries.push(entry);
      entry = fields;
    } else entry = { ...entry, ...fields, ...(Number.isNaN(entry.costUsd) && { costUsd: Number.NaN }) };
  }
  if (Object.keys(entry).length > 0) typed.entries.push(entry);
  return typed;
}

/** The fields that one line gives, or why it cannot be read. */
function readLine(field: string, value: string): MarkerFields | string {
  if (field === "cost") {
    const amount = parseAmount(value.replace(/ ?\(.*\)$|\.$/, ""));
    return "dollars" in amount ? { costUsd: amount.dollars } : `Agent-Cost: the value ${amount.problem}`;
  }
  const given = field === "agent" ? agentIn(value) : value;
  const result = validate(fieldsSchema, { [field]: given }, { showValue: false });
  return "value" in result ? defined(result.value) : `typed line: ${result.problem}`;
}

function agentIn(value: string): string | undefined {
  const name = NAME.exec(value)?.[1];
  if (name) return NOT_A_NAME.test(name) ? undefined : name;
  return builtInName(value);
}
