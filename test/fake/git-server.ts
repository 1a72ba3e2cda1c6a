import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { deflateSync } from "node:zlib";
import { scratch } from "../support/programs.js";
import { TOKEN } from "./github.js";
import { FakeRepository } from "./repository.js";

const linesOf = (text) => (text ? String(text).replace(/\n$/, "").split("\n") : []);
const missingFrom = (text, other) => {
  const known = new Set(linesOf(other));
  return linesOf(text).filter((line) => !known.has(line)).length;
};

/**
 * A fake repository whose commits are real ones too. An entry of `files` that has `text` writes that file, or deletes it
 * if null: `repo.pull({ files: repo.edits({ "a.ts": "…" }) })`.
 */
export class GitRepository extends FakeRepository {
  /** Entries for `files`, with their line counts against the branch as it is. */
  edits(texts, branch = this.defaultBranch) {
    const { content } = this.resolve(branch) ?? this.resolve("HEAD");
    return Object.entries(texts).map(([path, text]) => {
      const before = content.get(path)?.text ?? null;
      return { path, text, before, additions: missingFrom(text, before), deletions: missingFrom(before, text) };
    });
  }

  /** Puts back what the target's files held before it. */
  revert(target, fields = {}) {
    const written = target.files.filter(({ text }) => text !== undefined);
    const files = this.edits(Object.fromEntries(written.map(({ path, before }) => [path, before])));
    return super.revert(target, { ...(files.length > 0 && { files }), ...fields });
  }

  /** The bare repository, with its branches as they are now. */
  get folder() {
    for (const [name, oid] of this.branches) this.save(`refs/heads/${name}`, `${oid}\n`);
    this.save("HEAD", `ref: refs/heads/${this.defaultBranch}\n`);
    return this.gitFolder;
  }

  addCommit(fields) {
    const commit = super.addCommit(fields);
    this.commits.delete(commit.oid);
    const content = new Map(this.commits.get(commit.parents[0])?.content);
    for (const { path, text } of commit.files) {
      if (text === null) content.delete(path);
      else if (text !== undefined) content.set(path, { text, oid: this.store("blob", Buffer.from(text)) });
    }
    const person = `${commit.author.name} <${commit.author.email}> ${Date.parse(commit.at) / 1000} +0000`;
    const headers = [
      `tree ${this.storeTree([...content])}`,
      ...commit.parents.map((oid) => `parent ${oid}`),
      `author ${person}`,
      `committer ${person}`,
      // Two commits that are alike in all else are still two.
      `sequence ${this.commits.size}`,
    ];
    const oid = this.store("commit", Buffer.from(`${headers.join("\n")}\n\n${commit.message}\n`));
    this.commits.set(oid, Object.assign(commit, { oid, content }));
    return commit;
  }

  /** Points a ref at a commit of its own that holds only these files. Returns each one's blob. */
  writeRef(ref, texts) {
    const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
    const { oid, content } = this.addCommit({ message: "Records", files, parents: [] });
    this.save(ref, `${oid}\n`);
    return content;
  }

  storeTree(files) {
    const entries = new Map();
    for (const [path, file] of files) {
      const [, folder, rest] = /^([^/]+\/)?(.*)$/s.exec(path);
      if (folder)
        entries
          .set(folder, entries.get(folder) ?? [])
          .get(folder)
          .push([rest, file]);
      else entries.set(path, file);
    }
    const rows = [...entries.keys()].sort().flatMap((name) => {
      const entry = entries.get(name);
      const [label, oid] = entry.oid
        ? [`100644 ${name}`, entry.oid]
        : [`40000 ${name.slice(0, -1)}`, this.storeTree(entry)];
      return [Buffer.from(`${label}\0`), Buffer.from(oid, "hex")];
    });
    return this.store("tree", Buffer.concat(rows));
  }

  /** Written as loose objects, since a process for each commit would be most of a test's time. */
  store(type, bytes) {
    const object = Buffer.concat([Buffer.from(`${type} ${bytes.length}\0`), bytes]);
    const oid = createHash("sha1").update(object).digest("hex");
    this.stored ??= new Set();
    if (!this.stored.has(oid)) this.save(`objects/${oid.slice(0, 2)}/${oid.slice(2)}`, deflateSync(object));
    this.stored.add(oid);
    return oid;
  }

  save(path, bytes) {
    if (!this.gitFolder) {
      this.gitFolder = scratch();
      execFileSync("git", ["init", "--quiet", "--bare", "--template=", this.gitFolder], { env: GIT_ENV });
    }
    mkdirSync(dirname(join(this.gitFolder, path)), { recursive: true });
    writeFileSync(join(this.gitFolder, path), bytes);
  }
}

const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
const CREDENTIAL = `basic ${Buffer.from(`x-access-token:${TOKEN}`).toString("base64")}`;

/**
 * Lets git fetch each `GitRepository` from the fake. The result counts `requests` and the `bytes` sent, and its
 * `intercept` may return a reply to send instead.
 */
export function serveGit(github) {
  const server = { requests: 0, bytes: 0, intercept: () => undefined };
  github.routes.push(async (request, url, body) => {
    const [, name, route] = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack)$/.exec(url.pathname) ?? [];
    const folder = route && github.find(name)?.folder;
    if (!folder) return undefined;
    server.requests++;
    if (request.headers.authorization !== CREDENTIAL) return { status: 401, body: "Bad credentials" };
    const planted = await server.intercept(request);
    if (planted) return planted;
    const backend = spawn(
      "git",
      ["-c", "uploadpack.allowAnySHA1InWant=true", "-c", "uploadpack.allowFilter=true", "http-backend"],
      {
        stdio: ["pipe", "pipe", "ignore"],
        env: {
          ...GIT_ENV,
          GIT_PROJECT_ROOT: folder,
          GIT_HTTP_EXPORT_ALL: "1",
          GIT_PROTOCOL: request.headers["git-protocol"],
          PATH_INFO: `/${route}`,
          QUERY_STRING: url.search.slice(1),
          REQUEST_METHOD: request.method,
          CONTENT_TYPE: request.headers["content-type"],
          HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
        },
      },
    );
    backend.stdin.on("error", () => {}).end(body);
    const answer = await buffer(backend.stdout);
    const end = answer.indexOf("\r\n\r\n");
    const header = (key) => new RegExp(`^${key}: ([^\r]*)`, "m").exec(answer.subarray(0, end).toString())?.[1];
    server.bytes += answer.length;
    return {
      status: Number.parseInt(header("Status") ?? "200", 10),
      headers: { "content-type": header("Content-Type") ?? "text/plain" },
      body: answer.subarray(end + 4),
    };
  });
  return server;
}
