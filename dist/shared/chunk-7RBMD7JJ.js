import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  FolderStore,
  mergeLocalSessions,
  parseLocalSessions
} from "./chunk-35N63Z4Y.js";
import {
  DEFAULT_OUT,
  RepositoryFiles
} from "./chunk-47Z4RGQT.js";
import {
  findSessions,
  whyUnread
} from "./chunk-FNNZGZKL.js";
import {
  SESSIONS_FILE
} from "./chunk-VNPUIHI3.js";
import {
  withSlashes
} from "./chunk-DKNGYLQC.js";
import {
  withoutRecorded
} from "./chunk-WSSTPLDU.js";
import {
  picksIn
} from "./chunk-LKONKTPW.js";
import {
  bareLogin
} from "./chunk-SJXHJXC4.js";
import {
  git,
  gitLine
} from "./chunk-5SLZ7ZDM.js";
import {
  isWork
} from "./chunk-K7SZON4U.js";
import {
  COMMIT,
  PAGE_INFO,
  Refused,
  askAll,
  askInBatches,
  commitSchema,
  connectionOf,
  literal,
  nodesOf,
  timeSchema
} from "./chunk-WH2T2HV2.js";
import {
  coordinates,
  sameRepository
} from "./chunk-5PSXJDA7.js";
import {
  MINUTE
} from "./chunk-R2RZ24HT.js";
import {
  ascending,
  present,
  unique
} from "./chunk-G55PF5ON.js";
import {
  Interrupted,
  UserError,
  array,
  number,
  object,
  strictObject,
  string,
  union
} from "./chunk-ACDDX23C.js";

// src/collect/github/source.ts
var MOST_FILES = 300;
var associatedSchema = object({
  number: number(),
  mergedAt: string().nullable(),
  mergeCommit: object({ oid: string() }).nullable(),
  baseRepository: object({ nameWithOwner: string() }).nullable()
});
var ownedSchema = union([
  commitSchema.extend({ at: timeSchema, associatedPullRequests: connectionOf(associatedSchema).nullable() }),
  strictObject({}).transform(() => null)
]);
var filesSchema = object({
  files: connectionOf(object({ path: string(), additions: number(), deletions: number() })).nullable()
});
var restCommitSchema = object({
  files: array(object({ filename: string(), additions: number(), deletions: number() })).default([])
});
function githubSource(client, { name: repository, id }, pull) {
  return {
    pull,
    isFormerName: async (names) => new Map(
      await Promise.all(
        names.map(async (name) => [name, id !== void 0 && await idOf(client, name) === id])
      )
    ),
    commit: (ids) => readCommits(client, repository, ids),
    commitLines: (oids) => readCommitLines(client, repository, oids),
    ...fileLookups(client, repository)
  };
}
function fileLookups(client, repository) {
  return {
    pullFiles: (numbers) => readPullFiles(client, repository, numbers),
    commitFiles: async (oids) => new Map(
      await Promise.all(oids.map(async (oid) => [oid, await readCommitFiles(client, repository, oid)]))
    )
  };
}
async function idOf(client, name) {
  const document = "query RepositoryId($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { databaseId } }";
  const schema = object({ repository: object({ databaseId: number().nullable() }).nullable() });
  return (await client.query(document, coordinates(name), schema)).data.repository?.databaseId ?? void 0;
}
async function readCommits(client, repository, ids) {
  const answers = await askAll(client, repository, ids, {
    name: "Commits",
    field: (id) => `object(expression: ${literal(id)}) { ... on Commit { ${COMMIT} at: committedDate
      associatedPullRequests(first: 10) { nodes { number mergedAt mergeCommit { oid } baseRepository { nameWithOwner } } } } }`,
    schema: ownedSchema,
    connections: 1
  });
  const commits = /* @__PURE__ */ new Map();
  for (const { key, node } of answers) {
    if (!node) continue;
    const { associatedPullRequests, ...commit } = node;
    const merged = nodesOf(associatedPullRequests).filter(
      ({ mergedAt, baseRepository }) => mergedAt && sameRepository(baseRepository?.nameWithOwner ?? "", repository)
    ).sort(ascending(({ mergedAt }) => mergedAt ?? ""));
    const owner = merged.find(({ mergeCommit }) => mergeCommit?.oid === commit.oid) ?? merged[0];
    commits.set(key, { ...commit, owner: owner?.number });
  }
  return commits;
}
async function readCommitLines(client, repository, oids) {
  const answers = await askInBatches(client, repository, oids, {
    name: "CommitLines",
    field: (oid) => `object(oid: ${literal(oid)}) { ... on Commit { additions deletions } }`,
    schema: object({ additions: number(), deletions: number() })
  });
  return new Map(answers.flatMap(({ key, node }) => node ? [[key, node.additions + node.deletions]] : []));
}
async function readPullFiles(client, repository, numbers) {
  const files = /* @__PURE__ */ new Map();
  let wanted = numbers.map((number2) => ({ number: number2 }));
  while (wanted.length > 0) {
    const answers = await askInBatches(client, repository, wanted, {
      name: "PullFiles",
      field: ({ number: number2, after }) => `pullRequest(number: ${number2}) { files(first: 100, after: ${literal(after)}) { ${PAGE_INFO} nodes { path additions deletions } } }`,
      schema: filesSchema,
      connections: 1
    });
    wanted = answers.flatMap(({ key: { number: number2 }, node }) => {
      const all = [...files.get(number2) ?? [], ...nodesOf(node?.files)];
      files.set(number2, all);
      return node?.files?.next && all.length < MOST_FILES ? [{ number: number2, after: node.files.next }] : [];
    });
  }
  return files;
}
async function readCommitFiles(client, repository, oid) {
  try {
    const { files } = await client.rest(
      "GET /repos/{owner}/{repo}/commits/{ref}",
      { ...coordinates(repository), ref: oid },
      restCommitSchema
    );
    return files.map(({ filename, additions, deletions }) => ({ path: filename, additions, deletions }));
  } catch (error) {
    if (error instanceof Refused && [404, 422].includes(error.status)) return [];
    throw error;
  }
}

// src/classify/work/automation.ts
var DEPENDENCY_BOT = /^(dependabot(-preview)?|(\w+-)?renovate(-bot|bot)?|snyk-bot|depfu|greenkeeper|pyup-bot|scala-steward|pre-commit-ci)$/;
var DEPENDENCY_BRANCH = /^(dependabot|renovate)\//;
var BACKPORT_TITLE = /[[(](?:backport|cherry[- ]?pick)\b[^\])]{0,60}[\])]|^(?:\[[^\]]{1,30}\] ?|\w{1,10}(?:\([^)]{1,30}\))?: )?(?:automated )?(?:backport|cherry[- ]?pick)(?::| ["#]| (?:of|PR|to) | v?\d| [\da-f]{7})/i;
var BACKPORT_BRANCH = /^(?:mergify\/bp\/|(?:auto(?:mated)?-)?(?:backport|cherry-?pick)(?:\/|-of-|-pr-|-#?\d))/i;
var BACKPORT_BOT = /mergify|backport|cherry|meeseeks|islington|trop\b|patchback/i;
var BACKPORT_BODY = /This is an automat(?:ic|ed) (?:backport|cherry-pick) of|^Backport of #\d/im;
function isAutomated(account) {
  return account !== void 0 && (account.isBot || /[-_](ro)?bot$/i.test(account.login));
}
function isDependencyBot(account) {
  return DEPENDENCY_BOT.test(bareLogin(account?.login ?? ""));
}
function automationOf(pull, rules, hasAuthor) {
  const { author, title, headBranch, baseBranch, body, commits } = pull;
  if (isDependencyBot(author) || DEPENDENCY_BRANCH.test(headBranch) && !hasAuthor()) return "dependency-bots";
  const claimsBackport = !/^revert\b/i.test(title) && (BACKPORT_TITLE.test(title) || BACKPORT_BRANCH.test(headBranch) || BACKPORT_BODY.test(body));
  const isBackportBot = isAutomated(author) && BACKPORT_BOT.test(author?.login ?? "");
  const isAllPicked = commits.length > 0 && commits.every((commit) => picksIn([commit]).length > 0);
  if (claimsBackport && (baseBranch !== rules.trunk || !hasAuthor() || isAllPicked || isBackportBot))
    return "backports";
  return isAutomated(author) ? "automation" : void 0;
}

// src/load/local-sessions.ts
import { tmpdir } from "node:os";
import { resolve } from "node:path";

// src/collect/clone/checkouts.ts
import { existsSync, realpathSync } from "node:fs";
import { posix } from "node:path";
var Checkouts = class _Checkouts {
  constructor(roots, label, names) {
    this.roots = roots;
    this.label = label;
    this.names = names;
  }
  roots;
  label;
  names;
  realPaths = /* @__PURE__ */ new Map();
  owners = /* @__PURE__ */ new Map();
  /** `names` are the repository's, as `owner/name`. */
  static async of(clones, names) {
    const lists = await Promise.all(clones.map(({ folder }) => git(folder, ["worktree", "list", "--porcelain"])));
    const listed = lists.flatMap(({ output }) => [...output.matchAll(/^worktree (.+)/gm)].map(([, path = ""]) => path));
    const checkouts = new _Checkouts([], clones[0]?.label.toLowerCase() ?? "", names);
    const tops = await Promise.all(clones.map(({ folder }) => gitLine(folder, ["rev-parse", "--show-toplevel"])));
    checkouts.roots.push(...unique([...listed, ...present(tops)].map((root) => checkouts.real(withSlashes(root)))));
    checkouts.roots.sort(ascending(({ length }) => -length));
    return checkouts;
  }
  whose({ folder, repository }) {
    const key = `${repository} ${folder}`;
    const whose = this.owners.get(key) ?? this.findOwner(folder && this.real(withSlashes(folder)), repository);
    this.owners.set(key, whose);
    return whose;
  }
  /**
   * What a file may be called in the repository, the likeliest first. The top of a removed worktree is not known, but
   * it is one of the session's `folders` or lies above one.
   */
  namesOf(path, folders) {
    const file = posix.join(this.real(posix.dirname(path)), posix.basename(path));
    const root = this.whose({ folder: posix.dirname(file) }) === "ours" && this.rootOf(file);
    const removed = folders.map((folder) => this.real(withSlashes(folder))).filter((folder) => !existsSync(folder));
    const tops = unique(removed.flatMap(upwardsFrom)).filter((top) => isBelow(file, top) && !existsSync(top));
    return [...root ? [root] : [], ...tops.sort(ascending(({ length }) => length))].map((top) => ({
      name: file.slice(top.length + 1),
      isInside: top === root || removed.includes(top)
    }));
  }
  findOwner(folder, repository) {
    const isNamed = this.names.some((name) => sameRepository(name, repository ?? ""));
    if (!folder) return isNamed ? "ours" : "nobody's";
    const [root, around] = [this.rootOf(folder), this.repositoryAround(folder)];
    if (root) return around && around.length > root.length ? "other" : "ours";
    if (existsSync(folder)) return around ? "other" : "nobody's";
    if (repository) return isNamed ? "ours" : "other";
    return folder.toLowerCase().includes(this.label) ? "maybe" : "nobody's";
  }
  rootOf(path) {
    return this.roots.find((root) => path === root || isBelow(path, root));
  }
  repositoryAround(folder) {
    return upwardsFrom(folder).find((one) => existsSync(posix.join(one, ".git")));
  }
  /** With links resolved, as far as the path still exists. */
  real(path) {
    const parent = posix.dirname(path);
    const real = this.realPaths.get(path) ?? (parent === path || parent === "." ? path : existsSync(path) ? withSlashes(realpathSync.native(path)) : posix.join(this.real(parent), posix.basename(path)));
    this.realPaths.set(path, real);
    return real;
  }
};
function isBelow(path, folder) {
  return path.startsWith(`${folder}/`);
}
function upwardsFrom(folder) {
  const parent = posix.dirname(folder);
  return parent === folder ? [folder] : [folder, ...upwardsFrom(parent)];
}

// src/load/local-sessions.ts
function settingFor(found, options, { env, now }) {
  return {
    ...found,
    now,
    temporary: env.RUNNER_TEMP || tmpdir(),
    deadline: Date.now() + options["max-minutes"] * MINUTE
  };
}
async function loadLocalSessions({ clone, config, name }, options, context, purpose) {
  const names = unique(present([name, clone.remote?.repository]));
  const checkouts = await Checkouts.of([clone], names);
  const firstCommit = name ? void 0 : await firstCommitOf(clone);
  const identity = { repository: name ?? clone.label, firstCommit };
  const remembered = await rememberedIn(purpose, checkouts, identity);
  const began = (place) => !place.folder || ["ours", "maybe"].includes(checkouts.whose(place));
  const { sessions, unreadable } = await findSessions(options.log, context.env, { keepsWork: true, began });
  const loaded = {
    ...identity,
    sessions: remembered,
    logs: /* @__PURE__ */ new Map(),
    unreadable: unreadable.length,
    warnings: unreadable.map((log) => `Left out: ${whyUnread(log)}`)
  };
  if (sessions.length === 0) return loaded;
  const [{ Prices }, { joinToClone, knownUntil, localSessionOf }] = await Promise.all([
    import("./prices-S2TFKUBZ.js"),
    import("./local-sessions-46QROP6I.js")
  ]);
  const setting = settingFor({ clone, checkouts, config, names }, options, context);
  const pricing = { prices: new Prices(config.prices, context.now), model: options.model };
  const fates = await joinToClone(withoutRecorded(sessions.filter(isWork), remembered), setting).catch(
    (error) => {
      if (!(error instanceof Interrupted)) throw error;
      throw new UserError(
        `This machine's sessions could not be compared with the clone: ${error.message}. To do without them, set local-logs to false.`
      );
    }
  );
  const comparedUntil = await knownUntil(setting);
  const fresh = [...fates].map(([session, fate]) => {
    const { stored, warnings: warnings2 } = localSessionOf(session, fate, pricing, { ...setting, comparedUntil });
    loaded.logs.set(stored.engagement.run, session);
    loaded.warnings.push(...warnings2);
    return stored;
  });
  const warnings = unique([...pricing.prices.warnings, ...loaded.warnings]);
  return { ...loaded, sessions: mergeLocalSessions(remembered, fresh), warnings };
}
async function firstCommitOf({ history, tips, defaultBranch, boundary }) {
  if (boundary.size > 0) return void 0;
  return gitLine(history, ["rev-list", "--first-parent", "--max-parents=0", tips.get(defaultBranch) ?? "HEAD"]);
}
async function rememberedIn({ folder, writesFolder }, checkouts, { repository, firstCommit }) {
  const usual = unique([".", ...checkouts.roots].map((root) => resolve(root, DEFAULT_OUT)));
  let sessions = [];
  for (const files of present([...usual.map((path) => new RepositoryFiles(new FolderStore(path))), folder])) {
    const [text, where] = [await files.text(SESSIONS_FILE), files.store.describe(SESSIONS_FILE)];
    if (text === void 0) continue;
    const file = parseLocalSessions(text, where);
    const isNamesake = firstCommit !== void 0 && (file.firstCommit ?? firstCommit) !== firstCommit;
    if (sameRepository(file.repository, repository) && !isNamesake)
      sessions = mergeLocalSessions(sessions, file.sessions);
    else if (files === folder && writesFolder)
      throw new UserError(
        `${where} holds the sessions of another project, ${file.repository}, and was left as it is. Set out to another folder. If it is this project, correct repository and firstCommit in that file, and give rebuild.`
      );
  }
  return sessions;
}

export {
  githubSource,
  fileLookups,
  isAutomated,
  isDependencyBot,
  automationOf,
  Checkouts,
  settingFor,
  loadLocalSessions
};
