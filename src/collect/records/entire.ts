import * as z from "zod";
import type { SessionRecord, TokenCounts } from "../../model/records.js";
import { present } from "../../util/collections.js";
import { maybe, parseJson } from "../../util/validation.js";
import type { Objects, TreeFile } from "./objects.js";

/** Entire's checkpoints: a folder with metadata for the whole, and a numbered folder for each session. */

const BRANCH = "refs/heads/entire/checkpoints/v1";
const METADATA = /^(?:\d+\/)?metadata\.json$/;
/** Below this many requests, more uncached than cached input is plausible, and is no sign of a miscount. */
const MANY_REQUESTS = 10;

const tally = z.int().min(0).default(0);
const tokensSchema = z.object({
  input_tokens: tally,
  output_tokens: tally,
  cache_read_tokens: tally,
  cache_creation_tokens: tally,
  api_call_count: tally,
});
const text = maybe(z.string());

/** Other fields are dropped on purpose, because they hold summaries, prompts, paths and branch names. */
const metadataSchema = z.object({
  session_id: text,
  agent: text,
  model: text,
  kind: text,
  created_at: text,
  checkpoint_transcript_start: tally,
  transcript_lines_at_start: tally,
  token_usage: tokensSchema.extend({ subagent_tokens: tokensSchema.nullish() }).nullish(),
  token_usage_version: maybe(z.int()),
});

export type Metadata = z.infer<typeof metadataSchema>;

/** The metadata files of each of these checkpoints that the repository holds. No transcript is among them. */
export async function listCheckpoints(objects: Objects, ids: string[]): Promise<Map<string, TreeFile[]>> {
  const found = new Map<string, TreeFile[]>();
  const look = async (placeOf: (id: string) => string | undefined): Promise<void> => {
    const wanted = ids.filter((id) => !found.has(id) && placeOf(id));
    const listed = await objects.filesIn(present(wanted.map(placeOf)), ["*metadata.json"]);
    for (const [index, id] of wanted.entries()) {
      const files = listed[index]?.filter(({ path }) => METADATA.test(path));
      if (files?.length) found.set(id, files);
    }
  };
  for (const tip of (await objects.refs([BRANCH])).get(BRANCH) ?? [])
    await look((id) => `${tip}:${id.slice(0, 2)}/${id.slice(2)}`);

  const refOf = (id: string): string => `refs/entire/checkpoints/${id.slice(-2)}/${id}`;
  const left = ids.filter((id) => !found.has(id));
  const refs = left.length > 0 ? await objects.refs(left.map(refOf)) : undefined;
  await look((id) => refs?.get(refOf(id))?.map((tip) => `${tip}^{tree}`)[0]);
  return found;
}

export function parseMetadata(json: string): Metadata | undefined {
  return metadataSchema.safeParse(parseJson(json)).data;
}

/** The sessions in one checkpoint's files. In early versions of Entire, the top-level file describes a session too. */
export function sessionsIn(files: Metadata[]): SessionRecord[] {
  const countsOwnPart = files.some(({ token_usage_version: version = 1 }) => version > 1);
  const bySession = new Map(files.map((file) => [file.session_id, file]));
  return [...bySession].flatMap(([session, file]) => {
    const { agent: tool, model, kind = "", created_at: at = "", token_usage: usage } = file;
    if (!session) return [];
    return {
      session,
      tool,
      model,
      at: Date.parse(at) || undefined,
      isReview: /review|investigat/.test(kind),
      tokens: usage ? countsIn(present([usage, usage.subagent_tokens])) : undefined,
      isMiscounted: !countsOwnPart && isMiscounted(file),
      start: countsOwnPart ? undefined : file.checkpoint_transcript_start || file.transcript_lines_at_start,
    };
  });
}

function countsIn(usages: z.infer<typeof tokensSchema>[]): TokenCounts {
  return usages.reduce<TokenCounts>(
    ([input, output, read, written], usage) => [
      input + usage.input_tokens,
      output + usage.output_tokens,
      read + usage.cache_read_tokens,
      written + usage.cache_creation_tokens,
    ],
    [0, 0, 0, 0],
  );
}

/** Entire has counted Gemini's tokens far too high, and in some of Codex's records the cache is inside the input too. */
function isMiscounted({ agent = "", token_usage: usage }: Metadata): boolean {
  if (!usage) return false;
  const { input_tokens: input, cache_read_tokens: cached, api_call_count: requests } = usage;
  return (
    /gemini/i.test(agent) || (/codex/i.test(agent) && requests >= MANY_REQUESTS && input > cached && cached * 2 > input)
  );
}
