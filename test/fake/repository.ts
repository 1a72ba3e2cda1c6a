import { createHash } from "node:crypto";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
const stamp = (time) => `${new Date(time).toISOString().slice(0, 19)}Z`;
const hash = (content) => createHash("sha1").update(content).digest("hex");

export const PERSON = { login: "some-person" };
export const bot = (login) => ({ login, bot: true });
export const marker = (fields) => `<!-- agent-outcomes ${JSON.stringify(fields)} -->`;
export const inverse = (files) =>
  files.map(({ path, additions, deletions }) => ({ path, additions: deletions, deletions: additions }));
export const trailer = (oid) => `This reverts commit ${oid}.`;

let nextId = 100;

/** A repository that tests build by doing things to it, oldest first. */
export class FakeRepository {
  id = nextId++;
  defaultBranch = "main";
  formerNames = [];
  isPrivate = false;
  protectedBranches = [];
  branches = new Map();
  commits = new Map();
  pulls = new Map();
  lastNumber = 0;
  owners = new Map();
  blobs = new Map();
  trees = new Map();
  /** Raised by every change, so that sorted lists can be reused between requests. */
  revision = 0;

  constructor(name = "acme/widgets", { daysAgo = 50, step = HOUR, ...settings } = {}) {
    Object.assign(this, { name, step, clock: Date.now() - daysAgo * DAY }, settings);
    this.push("First commit");
  }

  /** Lets time pass, though never into the future. */
  wait(milliseconds = this.step) {
    this.clock = Math.min(Date.now(), this.clock + milliseconds);
    this.revision++;
    return stamp(this.clock);
  }

  now() {
    this.wait(Number.POSITIVE_INFINITY);
    return this;
  }

  addCommit(fields) {
    const oid = hash(`${this.id}/${this.commits.size}`);
    const parent = this.commits.get(fields.parents[0]);
    const commit = {
      oid,
      at: stamp(this.clock),
      author: { name: "Some Person", email: "person@example.com" },
      files: [],
      tree: parent?.tree ?? this.addTree(new Map()),
      ...fields,
    };
    this.commits.set(oid, commit);
    return commit;
  }

  push(message, files = [], { branch = this.defaultBranch, merges, ...fields } = {}) {
    this.wait();
    const parents = [this.branches.get(branch) ?? this.branches.get(this.defaultBranch), merges].filter(Boolean);
    const commit = this.addCommit({ message, files, parents, ...fields });
    this.branches.set(branch, commit.oid);
    return commit;
  }

  /** Opens a pull request and, unless `state` says otherwise, merges it. It `holds` existing commits ahead of its own. */
  pull({ state = "MERGED", method, message, holds = [], commits = [{}], replaced = [], ...fields } = {}) {
    const number = ++this.lastNumber;
    const files = [{ path: `src/part-${number}.ts`, additions: 20 + (number % 170), deletions: 1 + (number % 9) }];
    const pull = {
      number,
      title: `Change number ${number}`,
      body: "",
      author: PERSON,
      base: this.defaultBranch,
      branch: `work-${number}`,
      labels: [],
      reviews: [],
      files,
      ...fields,
    };
    const now = this.wait(0);
    Object.assign(pull, { state: "OPEN", createdAt: now, updatedAt: now, commits: [...holds], replaced: [] });
    const start = this.branches.get(pull.base) ?? this.branches.get(this.defaultBranch);
    const add = (spec, parent) =>
      this.addCommit({
        message: pull.title,
        files: pull.files,
        parents: [parent],
        ...(typeof spec === "string" ? { message: spec } : spec),
      });
    for (const spec of replaced) pull.replaced.push(add(spec, start));
    for (const spec of commits) pull.commits.push(add(spec, pull.commits.at(-1)?.oid ?? start));
    this.pulls.set(number, pull);
    if (state === "MERGED") this.merge(pull, { method, message });
    else if (state === "CLOSED") this.close(pull);
    else this.wait();
    return pull;
  }

  merge(pull, { method = "squash", message } = {}) {
    const branch = pull.base;
    const ways = {
      squash: () => [this.push(message ?? `${pull.title} (#${pull.number})`, pull.files, { branch })],
      merge: () => [
        this.push(`Merge pull request #${pull.number} from acme/${pull.branch}\n\n${pull.title}`, pull.files, {
          branch,
          merges: pull.commits.at(-1).oid,
        }),
      ],
      rebase: () => pull.commits.map((commit) => this.push(commit.message, commit.files, { branch })),
    };
    pull.landed = ways[method]();
    for (const { oid } of [...pull.commits, ...pull.landed]) if (!this.owners.has(oid)) this.owners.set(oid, pull);
    return Object.assign(pull, {
      state: "MERGED",
      oid: pull.landed.at(-1).oid,
      closedAt: this.wait(0),
      updatedAt: this.wait(0),
    });
  }

  close(pull) {
    return Object.assign(this.edit(pull, { state: "CLOSED" }), { closedAt: this.wait(0) });
  }

  /** As GitHub's staff do with spam. Its number is not used again, and what it landed stays. */
  delete(pull) {
    this.pulls.delete(pull.number);
    for (const [oid, owner] of this.owners) if (owner === pull) this.owners.delete(oid);
    this.revision++;
  }

  edit(pull, changes = {}) {
    return Object.assign(pull, changes, { updatedAt: this.wait() });
  }

  /** As GitHub's Revert button does it. */
  revert(target, fields = {}) {
    const title = `Revert "${target.title}"`;
    const body = `Reverts ${this.name}#${target.number}`;
    return this.pull({
      title,
      body,
      branch: `revert-${target.number}-${target.branch}`,
      files: inverse(target.files),
      commits: [`${title}\n\n${trailer(target.oid)}`],
      ...fields,
    });
  }

  /** Newest first, and no commit before its children, as git lists them. */
  log(tip) {
    const reached = new Set([tip]);
    for (const oid of reached) for (const parent of this.commits.get(oid).parents) reached.add(parent);
    return [...this.commits.values()].filter(({ oid }) => reached.has(oid)).reverse();
  }

  resolve(name) {
    const oid = this.branches.get(name === "HEAD" ? this.defaultBranch : name.replace("refs/heads/", "")) ?? name;
    return (
      this.commits.get(oid) ??
      (oid.length >= 7 ? [...this.commits.values()].find((commit) => commit.oid.startsWith(oid)) : undefined)
    );
  }

  addBlob(content) {
    const bytes = Buffer.from(content);
    const oid = hash(Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes]));
    this.blobs.set(oid, bytes);
    return oid;
  }

  addTree(entries) {
    const oid = hash(`${this.id}/tree/${this.trees.size}`);
    this.trees.set(oid, entries);
    return oid;
  }

  /** Commits files by path, or deletes those that are null, as a person or another job would. A branch that does not exist starts as an orphan. */
  write(files, branch = this.defaultBranch) {
    const parent = this.commits.get(this.branches.get(branch));
    const entries = new Map(this.trees.get(parent?.tree));
    for (const [path, content] of Object.entries(files))
      if (content === null) entries.delete(path);
      else entries.set(path, this.addBlob(content));
    const commit = this.addCommit({
      message: "Edit files",
      parents: parent ? [parent.oid] : [],
      tree: this.addTree(entries),
    });
    this.branches.set(branch, commit.oid);
    return this;
  }

  configure(yaml) {
    return this.write({ ".github/agent-outcomes.yml": yaml });
  }

  files(branch = "agent-outcomes") {
    const entries = this.trees.get(this.commits.get(this.branches.get(branch))?.tree) ?? [];
    return Object.fromEntries([...entries].map(([path, oid]) => [path, this.blobs.get(oid).toString()]));
  }
}
