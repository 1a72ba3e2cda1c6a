import { posix } from "node:path";
import * as z from "zod";
import type { Repository } from "../collect/github/repository.js";
import { askAll, literal } from "../github/batch.js";
import type { GitHubClient } from "../github/client.js";
import { missingPermission } from "../github/failures.js";
import { folderOnBranch } from "../model/files.js";
import { coordinates } from "../model/repository-name.js";
import { SPENDING_FILES } from "../model/spending.js";
import { blobId } from "../util/digest.js";
import { UserError } from "../util/errors.js";
import { type BranchHead, GitData } from "./git-data.js";
import {
  type Changes,
  type Content,
  isLedgerPath,
  isOurs,
  LedgerChanged,
  notOurs,
  type Store,
  type StoreEntry,
} from "./store.js";

const objectSchema = z.object({
  oid: z.string(),
  text: z.string().nullish(),
  isTruncated: z.boolean().optional(),
  byteSize: z.number().default(0),
  entries: z.array(z.object({ name: z.string() })).nullish(),
});

/** Each lost race means that another writer succeeded, so allow as many attempts as there could be writers. */
const MOST_ATTEMPTS = 100;
const MOST_FAILURES = 5;

/** What was at a path when it was read. */
type Seen = { oid: string; ours: boolean } | undefined;

export class BranchStore implements Store {
  private head: BranchHead | undefined;
  private seen = new Map<string, Seen>();
  private readonly folder: string;
  readonly branch: string;
  readonly isPublic: boolean;

  constructor(
    private readonly client: GitHubClient,
    private readonly repository: Repository,
    { branch, path }: { branch: string; path?: string },
  ) {
    this.branch = branch;
    this.isPublic = !repository.private;
    this.head = repository.ledgerHead;
    this.folder = folderOnBranch({ branch, path }, repository.defaultBranch?.name);
  }

  describe(path: string): string {
    return `${this.fullPath(path)} on the branch ${this.branch} of ${this.repository.name}`;
  }

  url(path: string): string {
    const parts = `${this.branch}/${this.fullPath(path)}`.split("/").map(encodeURIComponent);
    return `${this.repository.url}/blob/${parts.join("/")}`;
  }

  async read(paths: string[], essential = false): Promise<Map<string, StoreEntry>> {
    const entries = new Map<string, StoreEntry>();
    const { head } = this;
    for (const path of paths) this.seen.set(path, undefined);
    if (!head) return entries;
    const answers = await askAll(this.client, this.repository.name, paths, {
      name: "Files",
      field: (path) => `object(expression: ${literal(`${head.oid}:${this.fullPath(path)}`)}) {
        oid ... on Blob { text isTruncated byteSize } ... on Tree { entries { name } } }`,
      schema: objectSchema,
      essential,
    });
    for (const { key: path, node, errors } of answers) {
      // Throw on a read error. If the file were treated as missing, it would be overwritten.
      if (errors[0]?.type === "FORBIDDEN") throw missingPermission("contents: read", `read ${this.describe(path)}`);
      if (errors[0])
        throw new UserError(`GitHub could not read ${this.describe(path)}: ${errors[0].message} Run again later.`);
      if (!node) continue;
      const bytes = node.isTruncated
        ? await this.client.blob(coordinates(this.repository.name), node, { essential })
        : Buffer.from(node.text ?? "\0");
      const entry = node.entries ? { names: node.entries.map(({ name }) => name) } : { bytes };
      entries.set(path, entry);
      this.seen.set(path, { oid: node.oid, ours: isOurs(path, entry) });
    }
    return entries;
  }

  /** One commit, never forced. After a lost race or a time-out, it is built again on whatever the branch holds by then. */
  async write(changes: Changes, message: string): Promise<boolean> {
    const git = new GitData(this.client, this.repository.name, this.branch);
    await this.read(
      [...changes.keys()].filter((path) => !this.seen.has(path)),
      true,
    );
    const basis = new Map(this.seen);
    for (let attempt = 0, failures = 0; attempt < MOST_ATTEMPTS && failures < MOST_FAILURES; attempt++) {
      const due = [...changes].filter(([path, text]) => this.isDue(path, text, basis.get(path)));
      if (due.length === 0) return attempt > 0;
      const { committed, head } = await git.commit(
        this.head,
        due.map(([path, text]) => [this.fullPath(path), text]),
        message,
      );
      if (head?.oid === this.head?.oid) failures++;
      this.head = head;
      this.seen = new Map();
      if (committed) return true;
      await this.read([...changes.keys()], true);
    }
    throw new UserError(
      `The branch ${this.branch} kept moving, or GitHub kept failing, so nothing was committed. Run again.`,
    );
  }

  private isDue(path: string, text: Content, basis: Seen): boolean {
    const now = this.seen.get(path);
    if (text !== null && now?.oid === blobId(text)) return false;
    const isRecord = isLedgerPath(path) || SPENDING_FILES.includes(posix.basename(path));
    if (isRecord && now?.oid !== basis?.oid && (now || text !== null)) throw new LedgerChanged();
    // Delete a file only if it is unchanged since it was read. A run that was parked again waits for the next report.
    if (text === null) return now?.ours === true && now.oid === basis?.oid;
    if (now && !now.ours) throw notOurs(this.describe(path), "path");
    return true;
  }

  private fullPath(path: string): string {
    return posix.join(this.folder, path);
  }
}
