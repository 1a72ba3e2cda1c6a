import * as z from "zod";
import { shortId } from "../../model/ledger.js";
import type { NotedLines } from "../../model/records.js";
import { sum } from "../../util/collections.js";
import { maybe, parseJson } from "../../util/validation.js";
import type { Objects } from "./objects.js";

/** git-ai's notes: each file's line ranges by session, a line of three dashes, and JSON that describes the sessions. */

const REF = "refs/notes/ai";
const DIVIDER = /^---\r?$/m;
const RANGES = /^ +([\w-]+)(?:::\S+)? ([\d,-]+)\s*$/;

/**
 * Other fields are dropped on purpose, because they hold people's names and, in older versions, whole conversations.
 */
const sessionsSchema = maybe(
  z.record(z.string(), maybe(z.object({ agent_id: z.object({ tool: z.string(), model: maybe(z.string()) }) }))),
);
const noteSchema = z.object({
  schema_version: z.string().startsWith("authorship/3."),
  sessions: sessionsSchema,
  prompts: sessionsSchema,
});

/** Each note's blob, by its commit's short id. */
export async function listNotes(objects: Objects): Promise<Map<string, string>> {
  const tips = (await objects.refs([REF])).get(REF) ?? [];
  const [files = []] = await objects.filesIn(tips.map((tip) => `${tip}^{tree}`));
  // A commit's id is split into folders, at any depth.
  return new Map(files.map(({ path, oid }) => [shortId(path.replaceAll("/", "")), oid]));
}

/** Undefined if the text is not a note of a known version. Lines by people or by undescribed sessions are left out. */
export function parseNote(text: string): NotedLines[] | undefined {
  const divider = DIVIDER.exec(text);
  const note = divider && noteSchema.safeParse(parseJson(text.slice(divider.index + divider[0].length))).data;
  if (!divider || !note) return undefined;
  const sessions = new Map(Object.entries({ ...note.prompts, ...note.sessions }));
  const found: NotedLines[] = [];
  let path = "";
  for (const line of text.slice(0, divider.index).split(/\r?\n/)) {
    if (!line.startsWith(" ")) {
      // Copy the path, because a slice would retain the whole note in memory.
      path = Buffer.from(line.replace(/^"(.*)"$/, "$1")).toString();
      continue;
    }
    const [, key = "", ranges = ""] = RANGES.exec(line) ?? [];
    const agent = sessions.get(key)?.agent_id;
    if (agent) found.push({ path, ...agent, lines: sum(ranges.split(","), linesIn) });
  }
  return found;
}

function linesIn(range: string): number {
  const [first = 0, last = first] = range.split("-").map(Number);
  return first > 0 && last >= first ? last - first + 1 : 0;
}
