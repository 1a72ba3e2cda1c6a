import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import type { GitHubClient } from "../github/client.js";
import { missingPermission, Overloaded, Refused } from "../github/failures.js";
import { coordinates } from "../model/repository-name.js";
import { UserError } from "../util/errors.js";

export interface Head {
  oid: string;
  tree: string;
}

const shaSchema = z.object({ sha: z.string() });
const branchSchema = z.object({ commit: shaSchema.extend({ commit: z.object({ tree: shaSchema }) }) });

/** The most that one request for a tree carries. A larger file is uploaded by itself. */
const INLINE_CHARACTERS = 5_000_000;

/** Commits through REST, which can start an orphan branch and still works when the GraphQL budget is spent. */
export class GitData {
  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
    private readonly branch: string,
  ) {}

  /** The new head, or nothing if the branch moved first or GitHub's answer was lost. */
  async commit(
    parent: Head | undefined,
    files: [path: string, text: string | null][],
    message: string,
  ): Promise<Head | undefined> {
    try {
      const tree = await this.tree(parent?.tree, files);
      const commit = await this.send(
        "POST",
        "git/commits",
        { message, tree, parents: parent ? [parent.oid] : [] },
        shaSchema,
      );
      return (await this.move(commit.sha, parent !== undefined)) ? { oid: commit.sha, tree } : undefined;
    } catch (error) {
      throw error instanceof Refused ? this.advise(error) : error;
    }
  }

  /** Writers that collided wait for different times, so that they do not collide again. */
  async headAfterPause(attempt: number): Promise<Head | undefined> {
    await sleep(Math.random() * 300 * (attempt + 1));
    try {
      const { commit } = await this.send("GET", "branches/{branch}", { branch: this.branch }, branchSchema);
      return { oid: commit.sha, tree: commit.commit.tree.sha };
    } catch (error) {
      if (error instanceof Refused && error.status === 404) return undefined;
      throw error;
    }
  }

  /** GitHub allows few writes a minute, so files travel inside the requests for trees, each built on the last. */
  private async tree(base: string | undefined, files: [string, string | null][]): Promise<string> {
    const batches: object[][] = [];
    let room = 0;
    for (const [path, text] of files) {
      const isInline = text !== null && text.length <= INLINE_CHARACTERS;
      const size = path.length + (isInline ? text.length : 0);
      if (size > room) {
        batches.push([]);
        room = INLINE_CHARACTERS;
      }
      room -= size;
      const content = isInline
        ? { content: text }
        : text === null
          ? { sha: null }
          : await this.send("POST", "git/blobs", blobRequest(text), shaSchema);
      batches.at(-1)?.push({ path, mode: "100644", type: "blob", ...content });
    }
    let sha = base;
    for (const tree of batches) ({ sha } = await this.send("POST", "git/trees", { base_tree: sha, tree }, shaSchema));
    return sha ?? "";
  }

  /** Not retried: a write that timed out may have succeeded, so the caller looks first. */
  private async move(sha: string, exists: boolean): Promise<boolean> {
    const reply = z.object({ ref: z.string() });
    try {
      if (exists)
        await this.send("PATCH", "git/refs/{ref}", { ref: `heads/${this.branch}`, sha, force: false }, reply, false);
      else await this.send("POST", "git/refs", { ref: `refs/heads/${this.branch}`, sha }, reply, false);
      return true;
    } catch (error) {
      const lostRace =
        error instanceof Refused &&
        /fast.forward|already exists|does not exist|cannot lock|cannot be updated/i.test(error.reason);
      if (lostRace || error instanceof Overloaded) return false;
      throw error;
    }
  }

  private advise(error: Refused): UserError {
    if (/protect|rule violation|pull request|status check/i.test(error.reason)) {
      return new UserError(
        `The branch ${this.branch} is protected, so nothing was committed. Set branch to one that no rule covers (the default is agent-outcomes), or exempt it in the repository's rules.`,
      );
    }
    if (/is empty/i.test(error.reason))
      return new UserError(`${this.repository} is empty. Push a first commit to it, then run again.`);
    return [403, 404].includes(error.status)
      ? missingPermission("contents: write", `commit to ${this.repository}`)
      : error;
  }

  private send<T>(method: string, path: string, body: object, schema: z.ZodType<T>, retry = true): Promise<T> {
    const parameters = { ...coordinates(this.repository), ...body };
    return this.client.rest(`${method} /repos/{owner}/{repo}/${path}`, parameters, schema, { essential: true, retry });
  }
}

/** Already as bytes, since Octokit would copy a large ledger several times to serialize it. */
function blobRequest(content: string): object {
  return {
    data: Buffer.from(JSON.stringify({ content, encoding: "utf-8" })),
    headers: { "content-type": "application/json" },
  };
}
