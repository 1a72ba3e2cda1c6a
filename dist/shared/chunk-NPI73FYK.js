import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  LOOK_BACK_DAYS,
  RepositoryLoader,
  claimOfCommit,
  classifyPull,
  emptyLedger,
  judgeClaims,
  linkReverts,
  pullsLandedBy,
  rulesFor
} from "./chunk-JDS62YQ7.js";
import {
  windowOf
} from "./chunk-H5RXAXXX.js";
import {
  FolderStore
} from "./chunk-HQ6DUDFK.js";
import {
  GitHubAccess,
  isSeveral,
  pLimit
} from "./chunk-MTINTERK.js";
import {
  addDays,
  dateOf,
  decodeConfig,
  isoTime,
  readLocalConfig
} from "./chunk-M4DJYSQ4.js";
import {
  git,
  openClone,
  readCommittedFile
} from "./chunk-EHMPTA46.js";
import {
  chunks,
  count,
  present,
  sum
} from "./chunk-WAMMNGGD.js";
import {
  CONFIG_PATH
} from "./chunk-ZK6C5H4X.js";
import {
  Interrupted,
  UserError
} from "./chunk-6KE5KV7M.js";

// src/collect/clone/log.ts
import { availableParallelism } from "node:os";
var MOST_PROCESSES = 4;
var LEAST_PER_PROCESS = 500;
var FIELDS = ["%H", "%P", "%ct", "%an", "%ae", "%B"];
async function readCommits({ folder }, tips, since) {
  const format = `--format=${FIELDS.join("%x00")}`;
  const { ok, output, complaint } = await git(folder, [
    "rev-list",
    `--max-age=${Math.max(0, Date.parse(since) / 1e3)}`,
    `${format}%x00`,
    ...tips,
    "--"
  ]);
  if (!ok) throw new UserError(`git could not read the history of ${folder}: ${complaint}`);
  const commits = /* @__PURE__ */ new Map();
  for (const [heading = "", parents = "", time, name = "", email = "", message] of chunks(
    output.split("\0"),
    FIELDS.length
  )) {
    if (message === void 0) continue;
    const oid = heading.slice(heading.lastIndexOf("\n") + 1);
    commits.set(oid, {
      oid,
      parents: parents.split(" ").filter(Boolean),
      at: isoTime(Number(time) * 1e3),
      author: { name, email },
      message: message.trim()
    });
  }
  return commits;
}
async function readChanges({ folder }, commits, detail) {
  const changes = /* @__PURE__ */ new Map();
  const pairs = commits.flatMap(({ oid, parents: [parent] }) => parent ? [`${oid} ${parent}
`] : []);
  if (pairs.length === 0) return changes;
  const asked = new Set(commits.map(({ oid }) => oid));
  const form = detail === "lines" ? "--numstat" : "--name-only";
  const parts = chunks(
    pairs,
    Math.max(LEAST_PER_PROCESS, Math.ceil(pairs.length / Math.min(MOST_PROCESSES, availableParallelism())))
  );
  const runs = await Promise.all(
    parts.map((part) => git(folder, ["diff-tree", "--stdin", "-r", "-z", "--no-renames", form], part.join("")))
  );
  let files = [];
  for (const entry of runs.flatMap(({ output }) => output.split("\0"))) {
    if (asked.has(entry)) {
      files = [];
      changes.set(entry, files);
    } else if (entry) {
      const [additions, deletions, ...path] = detail === "lines" ? entry.split("	") : ["0", "0", entry];
      files.push({ path: path.join("	"), additions: Number(additions) || 0, deletions: Number(deletions) || 0 });
    }
  }
  return changes;
}

// src/collect/clone/pulls.ts
var MERGE_BRANCH = /^(?:Merge pull request #\d+ from [^/\s]+\/|(?:Auto|Rollup) merge of #\d+ - [^:\s]+:)([^\s,]+)/;
var GENERATED_SUBJECT = /^(?:Merge pull request|(?:Auto|Rollup) merge of|Merge) #\d+/;
function rebuildPulls(commits, branch, numberOf, into) {
  const seen = /* @__PURE__ */ new Set([...into.owners.keys(), ...into.pushed.map(({ oid }) => oid)]);
  const unseen = (oid) => oid && !seen.has(oid) ? commits.get(oid) : void 0;
  const broughtInBy = (merge) => {
    const own = [];
    const waiting = merge.parents.slice(1);
    for (const oid of waiting) {
      const commit = unseen(oid);
      if (!commit) continue;
      seen.add(oid);
      own.push(commit);
      waiting.push(...commit.parents);
    }
    return own.reverse();
  };
  const walk = (tip) => {
    const line = [];
    for (let commit = unseen(tip); commit; commit = unseen(commit.parents[0])) line.push(commit);
    for (const commit of line.reverse()) {
      seen.add(commit.oid);
      const number = numberOf(commit.message);
      const isRollUp = commit.parents.length > 1 && /^Rollup merge of #/.test(commits.get(commit.parents[1] ?? "")?.message ?? "");
      if (number === void 0 || isRollUp) for (const parent of commit.parents.slice(1)) walk(parent);
      if (number === void 0) {
        into.pushed.push(commit);
        continue;
      }
      const own = broughtInBy(commit);
      for (const { oid } of [commit, ...own]) into.owners.set(oid, number);
      if (!into.pulls.has(number)) into.pulls.set(number, pullOf(number, branch.name, commit, own));
    }
  };
  walk(branch.tip);
}
function pullOf(number, baseBranch, landed, own) {
  const [subject = "", ...rest] = landed.message.split("\n");
  const below = rest.join("\n").trim();
  const [title = "", ...body] = GENERATED_SUBJECT.test(subject) && below ? below.split("\n") : [subject.trim().replace(/ ?\(#\d+\)$/, ""), below];
  const { name, email } = (own[0] ?? landed).author;
  const login = /^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/.exec(email)?.[1] ?? name;
  return {
    number,
    title: title.trim(),
    body: body.join("\n"),
    state: "MERGED",
    author: { login, isBot: login.endsWith("[bot]") || name.endsWith("[bot]") },
    baseBranch,
    headBranch: MERGE_BRANCH.exec(subject)?.[1] ?? "",
    createdAt: (own[0] ?? landed).at,
    updatedAt: landed.at,
    closedAt: landed.at,
    labels: [],
    commits: own.length > 0 ? own : [landed],
    mergeCommit: landed,
    paths: []
  };
}

// src/collect/clone/source.ts
function cloneSource(clone, commits, { pulls, owners }) {
  const answer = (keys, find) => new Map(
    present(
      keys.map((key) => {
        const value = find(key);
        return value !== void 0 && [key, value];
      })
    )
  );
  const commitBy = (id) => {
    if (id.length >= 40) return commits.get(id);
    const matches = [...commits.keys()].filter((oid) => oid.startsWith(id));
    return matches.length === 1 ? commits.get(matches[0] ?? "") : void 0;
  };
  const filesOf = async (keys, commitOf) => {
    const changes = await readChanges(clone, present(keys.map(commitOf)), "lines");
    return answer(keys, (key) => changes.get(commitOf(key)?.oid ?? ""));
  };
  return {
    pull: async (numbers) => answer(numbers, (number) => pulls.get(number)),
    commit: async (ids) => answer(ids, (id) => {
      const commit = commitBy(id);
      return commit && { ...commit, owner: owners.get(commit.oid) };
    }),
    pullFiles: (numbers) => filesOf(numbers, (number) => pulls.get(number)?.mergeCommit),
    commitFiles: (oids) => filesOf(oids, commitBy),
    commitLines: async (oids) => new Map(
      [...await filesOf(oids, commitBy)].map(([oid, files]) => [
        oid,
        sum(files, ({ additions, deletions }) => additions + deletions)
      ])
    )
  };
}

// src/scan/clone-scan.ts
async function scanClone(clone, config, window, name = clone.remote?.repository) {
  const rules = rulesFor(config, { names: present([name]), defaultBranch: clone.defaultBranch });
  const branches = present(
    rules.branches.map((branch) => clone.tips.has(branch) && { name: branch, tip: clone.tips.get(branch) ?? "" })
  );
  if (branches.length === 0)
    throw new UserError(
      `branches: the clone has no branch ${rules.branches.join(" or ")}. Fetch it, or correct the configuration.`
    );
  const horizon = addDays(window.start, -LOOK_BACK_DAYS);
  const commits = await readCommits(
    clone,
    branches.map(({ tip }) => tip),
    horizon
  );
  const rebuilt = { pulls: /* @__PURE__ */ new Map(), owners: /* @__PURE__ */ new Map(), pushed: [] };
  const numberOf = (message) => {
    const { numbers, sure } = pullsLandedBy(message, rules);
    return sure || /^.*\(#\d+\)\s*(\n|$)/.test(message) ? numbers.find((number) => sure || !rebuilt.pulls.has(number)) : void 0;
  };
  for (const branch of branches) rebuildPulls(commits, branch, numberOf, rebuilt);
  const ledger = emptyLedger({
    repository: name ?? clone.label,
    url: name && `https://${clone.remote?.host ?? "github.com"}/${name}`,
    // A clone cannot tell, and a private repository's data must never be committed to a public one.
    private: true,
    source: "clone",
    scannedOn: window.today
  });
  const changes = await readChanges(
    clone,
    [...rebuilt.pulls.values()].map((pull) => pull.mergeCommit),
    "paths"
  );
  for (const pull of rebuilt.pulls.values()) {
    const paths = changes.get(pull.mergeCommit.oid)?.map((file) => file.path);
    const row = classifyPull({ ...pull, paths: paths ?? [], size: paths && { files: paths.length } }, rules);
    for (const engagement of row.engagements ?? []) engagement.mergedOnly = true;
    ledger.rows.set(row.number, row);
  }
  ledger.scan.rules = rules.digest;
  ledger.scan.commitsToJudge = rebuilt.pushed.filter((commit) => claimOfCommit(commit, rules)).map(({ oid, at }) => ({ commit: oid, at }));
  ledger.commitsWithoutPull = count(rebuilt.pushed, ({ at, parents }) => at >= window.start && parents.length < 2);
  await judgeClaims(ledger, {
    rules,
    source: cloneSource(clone, commits, rebuilt),
    since: window.start,
    batchSize: Number.MAX_SAFE_INTEGER
  });
  linkReverts(ledger);
  const cut = present([...clone.boundary].map((oid) => commits.get(oid)?.at)).sort().at(-1);
  if (cut && cut >= window.start) {
    ledger.scan.stopped = `the clone is shallow and ends on ${dateOf(cut)}. Deepen it with "git fetch --unshallow" (in a workflow, fetch-depth: 0)`;
  } else ledger.scan.knownSince = window.start;
  return ledger;
}

// src/load/load.ts
var REPOSITORIES_AT_ONCE = 2;
async function loadToRead(options, context, include) {
  if (options.git) return loadClone(options.git, options, context);
  const folder = options.from?.[0] ? new FolderStore(options.from[0]) : void 0;
  return loadFromGitHub(await GitHubAccess.open(options, context), options, context, { folder, include });
}
async function loadClone(folder, options, context) {
  if (isSeveral(options.repositories))
    throw new UserError("--git reads one clone. Leave out --repositories, or give it that clone's owner/name.");
  const clone = await openClone(folder);
  const committed = options.config ? void 0 : await readCommittedFile(clone, CONFIG_PATH);
  const config = await (options.config ? readLocalConfig(options.config) : decodeConfig(committed ?? new Uint8Array(), CONFIG_PATH));
  const window = windowOf(options, context);
  context.progress(`Reading ${folder}`);
  const ledger = await scanClone(clone, config, window, options.repositories?.[0]);
  return {
    repositories: [{ ledger, config, parkedPaths: [] }],
    unread: [],
    window,
    evidence: options["revert-evidence"],
    isRollUp: false
  };
}
async function loadFromGitHub(access, options, context, purpose) {
  const isRollUp = isSeveral(options.repositories);
  const loaded = {
    repositories: [],
    unread: [],
    window: windowOf(options, context),
    evidence: options["revert-evidence"],
    isRollUp
  };
  const unread = (name, error) => {
    if (error instanceof Interrupted) return { name, error: `${error.message}.` };
    if (error instanceof UserError && isRollUp) return { name, error: error.message };
    throw error;
  };
  let reader;
  let names;
  try {
    loaded.shared = await access.config();
    reader = await RepositoryLoader.open(access, options, context, purpose, loaded);
    names = await access.names();
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    return { ...loaded, unread: [unread(options.repositories?.join(", ") ?? access.only, error)] };
  }
  const inTurn = pLimit(REPOSITORIES_AT_ONCE);
  const results = await Promise.all(
    names.map((name) => inTurn(() => reader.read(name).catch((error) => unread(name, error))))
  );
  for (const result of results) {
    if ("error" in result) loaded.unread.push(result);
    else if (!loaded.repositories.some(({ ledger }) => ledger.repository === result.ledger.repository))
      loaded.repositories.push(result);
  }
  return loaded;
}

export {
  loadToRead,
  loadClone,
  loadFromGitHub
};
