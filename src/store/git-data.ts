import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import type { GitHubClient, RequestOptions } from "../github/client.js";
import { missingPermission, Overloaded, Refused } from "../github/failures.js";
import { PageSize } from "../github/page-size.js";
import { coordinates } from "../model/repository-name.js";
import { count } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { asBytes, type Content } from "./store.js";

export interface BranchHead {
  oid: string;
  tree: string;
}

const shaSchema = z.object({ sha: z.string() });
const branchSchema = z.object({ commit: shaSchema.extend({ commit: z.object({ tree: shaSchema }) }) });

/** A request for a tree times out from about 200 entries or 2.5 MB. A larger file is uploaded by itself. */
const TREE_ENTRIES = 100;
const TREE_BYTES = 1_500_000;
const PIECE = 1 << 16;
const LEAST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 20_000;

const PROTECTED = /protect|rule violation|pull request|status check/i;
const LOST_RACE = /fast.forward|already exists|does not exist|cannot lock|cannot be updated/i;

type File = [path: string, text: Content];

/** The branch after an attempt to commit. `committed` is false if another writer won, or GitHub's reply was lost. */
interface CommitAttempt {
  committed: boolean;
  head: BranchHead | undefined;
}

/** Commits through REST, which can start an orphan branch and still works when the GraphQL budget is spent. */
export class GitData {
  private readonly treeSize = new PageSize(TREE_ENTRIES);
  private readonly uploaded = new Map<string, string>();
  private collisions = 0;

  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
    private readonly branch: string,
  ) {}

  async commit(parent: BranchHead | undefined, files: File[], message: string): Promise<CommitAttempt> {
    try {
      const began = Date.now();
      const tree = await this.tree(parent?.tree, files);
      const parents = parent ? [parent.oid] : [];
      const { sha } = await this.send("POST", "git/commits", { message, tree, parents }, shaSchema);
      const failure = await this.move(sha, parent !== undefined);
      if (!failure) return { committed: true, head: { oid: sha, tree } };

      // Exponential backoff with jitter, so that writers that collided do not collide again.
      const turn = Math.max(LEAST_PAUSE_MS, Date.now() - began);
      this.collisions++;
      await sleep(Math.random() * Math.min(LONGEST_PAUSE_MS, turn * 2 ** this.collisions));
      const head = await this.head();
      // A lost race has no message of its own, so a refusal is final only if the branch has not moved either.
      if (failure instanceof Refused && head?.oid === parent?.oid && !LOST_RACE.test(failure.reason)) throw failure;
      return { committed: false, head };
    } catch (error) {
      throw error instanceof Refused ? this.advise(error) : error;
    }
  }

  private async head(): Promise<BranchHead | undefined> {
    try {
      const { commit } = await this.send("GET", "branches/{branch}", { branch: this.branch }, branchSchema);
      return { oid: commit.sha, tree: commit.commit.tree.sha };
    } catch (error) {
      if (error instanceof Refused && error.status === 404) return undefined;
      throw error;
    }
  }

  /** Builds a tree in as few requests as possible, with files inline, because GitHub allows few writes per minute. */
  private async tree(base: string | undefined, files: File[]): Promise<string> {
    const left: { entry: object; bytes: number }[] = [];
    for (const [path, text] of files) {
      const bytes = Buffer.byteLength(text ?? "");
      const isInline = text !== null && bytes <= TREE_BYTES;
      const content = isInline
        ? { content: text.toString() }
        : { sha: text === null ? null : await this.upload(path, text) };
      left.push({ entry: { path, mode: "100644", type: "blob", ...content }, bytes: isInline ? bytes : 0 });
    }
    let sha = base;
    while (left.length > 0) {
      let bytes = 0;
      const fitting = count(left.slice(0, TREE_ENTRIES), (file) => {
        bytes += file.bytes;
        return bytes <= TREE_BYTES;
      });
      await this.treeSize.fit(async (size, retry) => {
        const tree = left.slice(0, size).map(({ entry }) => entry);
        ({ sha } = await this.send("POST", "git/trees", { base_tree: sha, tree }, shaSchema, { retry }));
        left.splice(0, size);
      }, fitting);
    }
    return sha ?? "";
  }

  /**
   * Uploads a blob once, however often the commit is rebuilt. The repository's name is current, so no redirect is
   * expected.
   */
  private async upload(path: string, text: string | Buffer): Promise<string> {
    const known = this.uploaded.get(path);
    if (known) return known;
    const data = new BlobBody(asBytes(text));
    const request = { data, headers: { "content-type": "application/json", "content-length": data.byteLength } };
    const { sha } = await this.send("POST", "git/blobs", request, shaSchema, { followsRedirects: false });
    this.uploaded.set(path, sha);
    return sha;
  }

  /**
   * Moves the branch to `sha`, and returns any failure that may be a lost race. It is not retried, because a write that
   * timed out may have succeeded.
   */
  private async move(sha: string, exists: boolean): Promise<Refused | Overloaded | undefined> {
    const reply = z.object({ ref: z.string() });
    const once = { retry: false };
    try {
      if (exists)
        await this.send("PATCH", "git/refs/{ref}", { ref: `heads/${this.branch}`, sha, force: false }, reply, once);
      else await this.send("POST", "git/refs", { ref: `refs/heads/${this.branch}`, sha }, reply, once);
      return undefined;
    } catch (error) {
      const isConflict = error instanceof Refused && [409, 422].includes(error.status) && !PROTECTED.test(error.reason);
      if (isConflict || error instanceof Overloaded) return error;
      throw error;
    }
  }

  private advise(error: Refused): UserError {
    if (PROTECTED.test(error.reason)) {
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

  private send<T>(
    method: string,
    path: string,
    body: object,
    schema: z.ZodType<T>,
    options: RequestOptions = {},
  ): Promise<T> {
    const parameters = { ...coordinates(this.repository), ...body };
    return this.client.rest(`${method} /repos/{owner}/{repo}/${path}`, parameters, schema, {
      ...options,
      essential: true,
    });
  }
}

/** Serialized a piece at a time as it is sent, since Octokit and fetch would copy a large ledger several times. */
class BlobBody {
  constructor(private readonly content: Buffer) {}

  /** For the Content-Length header, which avoids chunked encoding. */
  get byteLength(): number {
    let length = 0;
    for (const piece of this.pieces()) length += piece.length;
    return length;
  }

  /** Starts afresh for each attempt. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer> {
    for (const piece of this.pieces()) yield Buffer.from(piece, "latin1");
  }

  /** Pieces are Latin-1 strings, so it is safe for one to end in the middle of a UTF-8 character. */
  private *pieces(): Generator<string> {
    yield '{"encoding":"utf-8","content":"';
    for (let start = 0; start < this.content.length; start += PIECE)
      yield JSON.stringify(this.content.toString("latin1", start, start + PIECE)).slice(1, -1);
    yield '"}';
  }
}
