import * as z from "zod";
import { coordinates } from "../model/repository-name.js";
import type { GitHubClient, RequestOptions } from "./client.js";
import { type FieldError, Overloaded } from "./failures.js";
import { PageSize } from "./page-size.js";

interface Batch<Key, Node> extends Pick<RequestOptions, "essential" | "reserve" | "spare"> {
  /** The operation's name. */
  name: string;
  /** One field of a repository, with its selection. Text goes in through `literal`. */
  field: (key: Key) => string;
  fragments?: string;
  schema: z.ZodType<Node>;
  /** The connections that one field asks for, which is what GitHub charges by. */
  connections?: number;
  size?: PageSize;
}

export interface Answer<Key, Node> {
  key: Key;
  /** Null if the object does not exist or access was refused. Absent if it timed out even when requested alone. */
  node?: Node | null;
  /** The errors' paths are relative to this key's field. */
  errors: FieldError[];
}

/** JSON's strings are valid GraphQL strings. */
export function literal(text: string | null | undefined): string {
  return JSON.stringify(text ?? null);
}

export function pointsFor(connections: number): number {
  return Math.max(1, Math.round(connections / 100));
}

export function errorsBelow(errors: FieldError[], ...path: (string | number)[]): FieldError[] {
  return errors
    .filter((error) => path.every((step, index) => error.path?.[index] === step))
    .map((error) => ({ ...error, path: error.path?.slice(path.length) }));
}

/**
 * Queries one field per key, in batches as large as GitHub will answer. A key that always fails does not block the
 * rest.
 */
export async function askInBatches<Key, Node>(
  client: GitHubClient,
  repository: string,
  keys: readonly Key[],
  batch: Batch<Key, Node>,
): Promise<Answer<Key, Node>[]> {
  const schema = z.object({ repository: z.record(z.string(), batch.schema.nullable()) });
  const size = batch.size ?? new PageSize();
  const answers: Answer<Key, Node>[] = [];
  const request = async (count: number, retry: boolean): Promise<Answer<Key, Node>[]> => {
    const part = keys.slice(answers.length, answers.length + count);
    const fields = part.map((key, index) => `n${index}: ${batch.field(key)}`).join("\n");
    const document = `query ${batch.name}($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } } ${batch.fragments ?? ""}`;
    const options: RequestOptions = {
      points: pointsFor(part.length * (batch.connections ?? 0)),
      retry,
      essential: batch.essential,
      reserve: batch.reserve,
      spare: batch.spare,
    };
    const { data, errors } = await client.query(document, coordinates(repository), schema, options);
    return part.map((key, index) => ({
      key,
      node: data.repository[`n${index}`],
      errors: errorsBelow(errors, "repository", `n${index}`),
    }));
  };
  for (let key = keys[0]; key !== undefined; key = keys[answers.length]) {
    try {
      answers.push(...(await size.fit(request, keys.length - answers.length)));
    } catch (error) {
      if (!(error instanceof Overloaded)) throw error;
      await confirmGitHubIsUp(client, repository, batch.essential);
      answers.push({ key, errors: [] });
    }
  }
  return answers;
}

/** Like `askInBatches`, but throws if a key timed out, for callers that must not mistake that for "not found". */
export async function askAll<Key, Node>(
  client: GitHubClient,
  repository: string,
  keys: readonly Key[],
  batch: Batch<Key, Node>,
): Promise<Answer<Key, Node>[]> {
  const answers = await askInBatches(client, repository, keys, batch);
  if (answers.some(({ node }) => node === undefined)) throw new Overloaded("a look-up timed out");
  return answers;
}

async function confirmGitHubIsUp(client: GitHubClient, repository: string, essential?: boolean): Promise<void> {
  const document = "query Probe($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { id } }";
  await client.query(document, coordinates(repository), z.object({ repository: z.object({}) }), {
    retry: false,
    essential,
  });
}
