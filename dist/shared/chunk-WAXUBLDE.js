import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  kindOf
} from "./chunk-ZWHGONGC.js";
import {
  ACCOUNT,
  AGENTS,
  COMMIT,
  Overloaded,
  PAGE_INFO,
  PRIVATE_IN_PUBLIC,
  PageSize,
  RENDERED_FILES,
  Refused,
  Shelf,
  Text,
  accountSchema,
  askAll,
  askInBatches,
  bareLogin,
  commitSchema,
  connectionOf,
  errorsBelow,
  hasOutcomeLabel,
  isAbout,
  isMaker,
  joinParked,
  landedEngagements,
  literal,
  missingPermission,
  nodesOf,
  parentsSchema,
  pointsFor,
  readEngagements,
  readTips,
  repositoryFolder,
  takeInParked,
  timeSchema
} from "./chunk-C6QCDRC4.js";
import {
  MINUTE,
  addDays,
  isoTime
} from "./chunk-RL7CFISD.js";
import {
  ascending,
  chunks,
  count,
  defined,
  digest,
  groupBy,
  nonEmpty,
  present,
  sum,
  unique
} from "./chunk-RYT6FYV3.js";
import {
  coordinates,
  sameRepository
} from "./chunk-CR7DLNAY.js";
import {
  inherit
} from "./chunk-BZHPVJSR.js";
import {
  ROLES,
  external_exports
} from "./chunk-323M5II5.js";
import {
  Interrupted,
  UserError
} from "./chunk-4LKPBSUP.js";

// src/classify/references.ts
var REFERENCE = String.raw`(?:https?://[\w.:-]{1,100}/[\w.-]{1,100}/[\w.-]{1,100}/(?:pull|issues)/|(?:[\w.-]{1,100}/[\w.-]{1,100})?#)\d{1,9}\b`;
var PARTS = /(?:([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/(?:pull|issues)\/)|(?<![\w/])#)(\d{1,9})\b/g;
function numbersIn(text, { repositoryNames }, form) {
  const numbers = [...text.matchAll(PARTS)].map(([, repository, digits]) => {
    const isOurs = repository ? repositoryNames.length === 0 || repositoryNames.includes(repository.toLowerCase()) : !form;
    return isOurs && Number(digits) > 0 && Number(digits);
  });
  return unique(present(numbers));
}
function numbersMatching(text, pattern, rules, form) {
  return numbersIn(text.match(pattern)?.join(" ") ?? "", rules, form);
}
function subjectOf(message) {
  return (message.split(/\r?\n/, 1)[0] ?? "").slice(0, 1e3).trim();
}
function titleKey(title) {
  return title.replace(/^\[Merged by Bors\] - |\(#\d+\)/gi, "").toLowerCase().replace(/[^\p{L}\d]+/gu, " ").trim();
}

// src/classify/revert-claims.ts
var MOST_TARGETS = 100;
var HINT = /revert|back(?:ed|ing|s)? ?out|roll(?:ed|ing|s)? ?back|undo|re-?(?:land|apply)/i;
var PREFIX = String.raw`(?:[^\w\s"[]{1,4} ?)?(?:\[[^\]]{1,40}\]:? ?|\(\w{1,20}\):? ?|[\w/ .-]{1,30}(?:\([^)]{1,40}\))?!?: ?|\w{1,10}\([^)]{1,40}\) ){0,3}?`;
var VERB = "(?:revert(?:s|ed|ing)?|back(?:ed)? ?out|roll ?back|undo)";
var REVERT_TITLE = new RegExp(
  String.raw`^${PREFIX}(?:(?:temporarily|temp|partial|partially|manually) )?(?:${VERB}(?:\([^)]{1,40}\))?|\w{1,10}\(revert\)|\[revert\])(?![\w/-])[!:, ]*(?<about>.*)$`,
  "i"
);
var RELAND_TITLE = new RegExp(String.raw`^${PREFIX}\[?(?:re-?(?:land|apply)|revert revert)\b`, "i");
var FALSE_FRIEND = /^(?:back )?to\b/i;
var ID = String.raw`[\da-f]{7,40}\b`;
var TRAILER = new RegExp(
  String.raw`\bThis\s{1,3}reverts\s{1,3}commits?:?\s{1,8}${ID}(?:(?:,|,? and|\s)\s{0,3}${ID}){0,20}`,
  "gi"
);
var MENTIONED_COMMIT = new RegExp(
  String.raw`\brevert(?:s|ed|ing)?(?: of)?(?: commit)?:?\s{1,3}(?:https?://\S{1,200}/commit/)?${ID}`,
  "gi"
);
var LIST = String.raw`\[?${REFERENCE}(?:(?:,|,? and| &|\s)\s{0,3}${REFERENCE}){0,20}`;
var NAMED = new RegExp(
  String.raw`\b(?:revert(?:s|ed|ing)?|backs? out|rolls? back)(?: of)?(?: the)?(?: (?:PRs?|pull requests?|changes? (?:from|in|of)))?:?\s{1,3}${LIST}`,
  "gi"
);
var NAMED_LOOSELY = new RegExp(
  String.raw`\brevert(?:s|ed|ing)?\b(?:[^.\n]|\.\S){0,100}?\b(?:from|in|of|by)(?: PR)? ${LIST}`,
  "gi"
);
var BACK_REFERENCE = new RegExp(`^Reverts ${LIST}`, "gim");
var ISSUE_CLOSED = new RegExp(String.raw`\b(?:fix(?:es)?|closes?|resolves?):? ${LIST}`, "gi");
function claimOfPull(pull, rules, landed = pull.mergeCommit) {
  const commits = present([...pull.commits, landed]);
  const texts = [pull.title, pull.headBranch, pull.body, ...commits.map((commit) => commit.message)];
  if (!texts.some((text) => HINT.test(text))) return void 0;
  const titles = present([
    pull.title,
    landed && subjectOf(landed.message),
    pull.commits.length === 1 && subjectOf(pull.commits[0]?.message ?? "")
  ]);
  const title = titles.find((text) => formOf(text) !== "other") ?? pull.title;
  const claim = readClaim({ title, body: pull.body, branch: pull.headBranch, commits, own: pull.number }, rules);
  const isButtonTitle = /^Revert "/.test(pull.title);
  return claim && { ...claim, backReferences: isButtonTitle ? claim.backReferences : [] };
}
function claimOfCommit(commit, rules) {
  if (!HINT.test(commit.message)) return void 0;
  const claim = readClaim(
    { title: subjectOf(commit.message), body: commit.message, branch: "", commits: [commit] },
    rules
  );
  return claim && { ...claim, backReferences: [] };
}
function isPlainRevert({ form, trailers, mentionedCommits, numbers, about }) {
  return form === "revert" && (trailers.length + mentionedCommits.length + numbers.length > 0 || about?.startsWith('"') === true);
}
function formOf(title) {
  if (RELAND_TITLE.test(title)) return "reland";
  const about = REVERT_TITLE.exec(title)?.groups?.about;
  if (about !== void 0 && !FALSE_FRIEND.test(about)) return "revert";
  return title.match(NAMED) ? "revert" : "other";
}
function readClaim({ title, body, branch, commits, own }, rules) {
  const form = formOf(title);
  const { prose } = new Text(body, "body");
  const about = form === "revert" ? REVERT_TITLE.exec(title)?.groups?.about : void 0;
  const isForeign = (id) => !commits.some(({ oid }) => oid.startsWith(id));
  const trailers = idsMatching(commits.map(({ message }) => message).join("\n\n"), TRAILER).filter(isForeign);
  const mentioned = [...idsMatching(prose, TRAILER), ...idsMatching(`${title}

${prose}`, MENTIONED_COMMIT)];
  const numbers = [
    ...numbersInTitle(title, about, own, rules),
    ...numbersMatching(prose, NAMED, rules),
    ...form === "revert" ? numbersMatching(prose, NAMED_LOOSELY, rules) : [],
    ...present([Number(/(?:^|\/)revert-(\d{1,9})-/.exec(branch)?.[1]) || void 0])
  ];
  const claim = {
    form,
    trailers: trailers.slice(0, MOST_TARGETS),
    mentionedCommits: unique(mentioned).filter((id) => isForeign(id) && !trailers.includes(id)).slice(0, MOST_TARGETS),
    numbers: unique(numbers).filter((number) => number !== own).slice(0, MOST_TARGETS),
    backReferences: numbersMatching(prose, BACK_REFERENCE, rules, "qualified"),
    // A revert of another repository's change says nothing about ours, however alike the titles are.
    about: prose.match(BACK_REFERENCE) && numbers.length === 0 ? void 0 : about
  };
  const namesSomething = claim.trailers.length + claim.mentionedCommits.length + claim.numbers.length > 0;
  return namesSomething || claim.about !== void 0 ? claim : void 0;
}
function idsMatching(text, pattern) {
  const ids = text.match(pattern)?.join(" ").match(new RegExp(String.raw`\b${ID}`, "gi")) ?? [];
  return unique(ids.map((id) => id.toLowerCase()));
}
function numbersInTitle(title, about, own, rules) {
  if (about === void 0) return numbersMatching(title, NAMED, rules);
  const quotation = /^"(.*)"/.exec(about)?.[1];
  if (quotation !== void 0) {
    const outside = about.slice(quotation.length + 2).replace(ISSUE_CLOSED, "");
    return [...numbersMatching(quotation, /\(#\d+\)$/g, rules), ...numbersIn(outside, rules)];
  }
  return numbersIn(about.replace(/".*"/, "").replace(ISSUE_CLOSED, ""), rules).filter((number) => number !== own);
}

// src/classify/automation.ts
var DEPENDENCY_BOT = /^(dependabot(-preview)?|(\w+-)?renovate(-bot|bot)?|snyk-bot|depfu|greenkeeper|pyup-bot|scala-steward|pre-commit-ci)$/;
var DEPENDENCY_BRANCH = /^(dependabot|renovate)\//;
var BACKPORT_TITLE = /[[(](?:backport|cherry[- ]?pick)\b[^\])]{0,60}[\])]|^(?:\[[^\]]{1,30}\] ?|\w{1,10}(?:\([^)]{1,30}\))?: )?(?:automated )?(?:backport|cherry[- ]?pick)(?::| ["#]| (?:of|PR|to) | v?\d| [\da-f]{7})/i;
var BACKPORT_BRANCH = /^(?:mergify\/bp\/|(?:auto(?:mated)?-)?(?:backport|cherry-?pick)(?:\/|-of-|-pr-|-#?\d))/i;
var BACKPORT_BODY = /This is an automat(?:ic|ed) (?:backport|cherry-pick) of|^Backport of #\d/im;
function isAutomated(account) {
  return account !== void 0 && (account.isBot || /[-_](ro)?bot$/i.test(account.login));
}
function automationOf({ author, title, headBranch, body }) {
  const automated = isAutomated(author);
  if (DEPENDENCY_BOT.test(bareLogin(author?.login ?? "")) || DEPENDENCY_BRANCH.test(headBranch))
    return "dependency-bots";
  const isRevert = /^revert\b/i.test(title);
  if (!isRevert && (BACKPORT_TITLE.test(title) || BACKPORT_BRANCH.test(headBranch) || BACKPORT_BODY.test(body)))
    return "backports";
  return automated ? "automation" : void 0;
}

// src/classify/landings.ts
var LANDED = new RegExp(
  String.raw`^(?:Summary: )?(?:Pull[ -]Request[ -]resolved: |GitHub-Pull-Request: |PR-URL: |COPYBARA_INTEGRATE_REVIEW=|PR Close )${REFERENCE}|^Closes #\d+ from \S`,
  "gim"
);
var MERGED = /^(?:Merge pull request|Auto merge of|Rollup merge of|Merge) #\d+(?: #\d+)*/g;
var HINTED = /\(#\d+\)$/g;
var CLOSES = /^(?:closes|merges) #\d+\.?$/gim;
function pullsLandedBy(message, rules) {
  const subject = subjectOf(message);
  const hinted = numbersMatching(subject, HINTED, rules);
  const lines = numbersMatching(message, LANDED, rules);
  const own = nonEmpty(hinted.filter((number) => lines.includes(number))) ?? lines.slice(-1);
  const stated = nonEmpty(numbersMatching(subject, MERGED, rules)) ?? nonEmpty(own);
  if (stated) return { numbers: stated, sure: true };
  return { numbers: nonEmpty(hinted) ?? numbersMatching(message, CLOSES, rules), sure: false };
}
function landingsIn(commit, rules, isMerged) {
  const { numbers, sure } = pullsLandedBy(commit.message, rules);
  return numbers.filter((number) => !isMerged(number)).map(
    (pullRequest) => defined({
      pullRequest,
      commit: commit.oid,
      at: commit.at,
      title: sure ? void 0 : digest(titleKey(subjectOf(commit.message))),
      engagements: nonEmpty(landedEngagements(commit, rules))
    })
  );
}
function hintsAtLanding({ title, labels }) {
  return title.startsWith("[Merged by Bors]") || labels.some((label) => /^(externally-)?merged$/i.test(label));
}
function lands(landing, row) {
  if (landing.at < addDays(row.createdAt, -1)) return false;
  return landing.title === void 0 || row.landingHint === true || landing.title === digest(titleKey(row.title));
}

// src/classify/pull-request.ts
var CLOSING = new RegExp(
  String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|addresses issue):? ${REFERENCE}`,
  "gi"
);
function headId(oid) {
  return oid.slice(0, 10);
}
function classifyPull(pull, rules, parked = []) {
  const automation = automationOf(pull);
  const fingerprints = automation === void 0 || automation === "automation";
  const { engagements, problems } = readEngagements(pull, { rules, parked, fingerprints });
  const byPeople = pull.reviews?.filter(({ author }) => !isAutomated(author)) ?? [];
  const approved = byPeople.some((review) => review.approves) || engagements.some(({ handoff }) => handoff === "approved");
  const gates = pull.namedChecks?.filter(({ name }) => rules.gates.includes(name.toLowerCase())) ?? [];
  const claim = pull.state === "OPEN" ? void 0 : claimOfPull(pull, rules);
  return defined({
    number: pull.number,
    outcome: outcomeOf(
      pull,
      engagements,
      byPeople.some((review) => !review.approves)
    ),
    title: pull.title,
    createdAt: pull.createdAt,
    at: pull.state === "OPEN" ? pull.updatedAt : pull.closedAt ?? pull.updatedAt,
    commit: pull.state === "MERGED" ? pull.mergeCommit?.oid : void 0,
    landingHint: pull.state === "CLOSED" && hintsAtLanding(pull) || void 0,
    base: rules.branches.includes(pull.baseBranch) ? void 0 : "other",
    automation,
    fork: pull.forkAssociation?.toLowerCase().replaceAll("_", "-"),
    head: pull.headBranch ? digest(pull.headBranch) : void 0,
    closes: nonEmpty(closedIssues(pull, rules)),
    kind: kindOf(pull),
    size: pull.size,
    approved: approved || void 0,
    failedHeads: nonEmpty(
      unique(
        pull.heads?.filter((head) => head.failed).map((head) => headId(head.oid)).sort() ?? []
      )
    ),
    checksPending: pull.heads?.some((head) => head.pending) || void 0,
    gates: gates.length > 0 ? { passed: count(gates, (gate) => gate.passed), escalated: count(gates, (gate) => gate.failed) } : void 0,
    unknown: nonEmpty(present([!pull.heads && "checks", !pull.reviews && "reviews"])),
    engagements: nonEmpty(engagements),
    problems: nonEmpty(problems),
    claim: claim && digest(JSON.stringify(claim))
  });
}
function outcomeOf({ state, labels }, engagements, changesRequested) {
  if (state !== "CLOSED") return state === "OPEN" ? "open" : "merged";
  const rejected = changesRequested || hasOutcomeLabel(labels, "rejected") || engagements.some(({ handoff }) => handoff === "rejected");
  return rejected ? "rejected" : "closed";
}
function closedIssues({ body, headBranch }, rules) {
  const inBranch = Number(/(?:^|[/-])issue-([1-9]\d{0,8})(?:-|$)/.exec(headBranch)?.[1]);
  return unique([...numbersMatching(body, CLOSING, rules), ...inBranch ? [inBranch] : []]).slice(0, 20);
}

// src/ledger/create.ts
function emptyScan(rules) {
  return { rules, pulls: { gaps: [] }, branches: {}, commitsToJudge: [], pullsToRead: [], unreadable: [] };
}
function emptyLedger(identity) {
  return { ...identity, scan: emptyScan(""), parked: [], landings: [], claims: [], rows: /* @__PURE__ */ new Map() };
}
function restartScan(ledger, rules, since) {
  ledger.scan = emptyScan(rules);
  ledger.claims = ledger.claims.filter(({ at }) => at < since);
  ledger.landings = ledger.landings.filter(({ at }) => at < since);
  for (const row of ledger.rows.values()) if (row.base === "reached" && row.at >= since) row.base = "other";
}

// src/collect/github/pull-reply.ts
var CHECK_COUNTS = "statusCheckRollup { contexts { checkRunCountsByState { state count } statusContextCountsByState { state count } } }";
function commitsField(depth, after = "null") {
  const [first, checks] = depth === "full" ? [100, CHECK_COUNTS] : [20, ""];
  return `commits(first: ${first}, after: ${after}) { ${PAGE_INFO} nodes { commit { ${COMMIT} ${checks} } } }`;
}
function labelsField(after = "null") {
  return `labels(first: 100, after: ${after}) { ${PAGE_INFO} nodes { name } }`;
}
var CONNECTIONS_PER_PULL = 3;
function pullFragment(depth) {
  const slow = `additions deletions changedFiles files(first: 30) { nodes { path } }
    pushCount: timelineItems(itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) { totalCount }`;
  return `fragment Pull on PullRequest {
    number title body state createdAt updatedAt closedAt baseRefName headRefName headRefOid
    isCrossRepository authorAssociation author ${ACCOUNT} mergeCommit { ${COMMIT} }
    commitCount: commits { totalCount }
    reviewCount: reviews(states: [APPROVED, CHANGES_REQUESTED]) { totalCount }
    ${labelsField()} ${commitsField(depth)} ${depth === "full" ? slow : ""}
  }`;
}
var countsSchema = external_exports.array(external_exports.object({ state: external_exports.string(), count: external_exports.number() })).nullable();
var checkedSchema = external_exports.object({
  oid: external_exports.string(),
  statusCheckRollup: external_exports.object({ contexts: external_exports.object({ checkRunCountsByState: countsSchema, statusContextCountsByState: countsSchema }) }).nullish()
});
var checkedCommitSchema = commitSchema.extend(checkedSchema.shape);
var totalSchema = external_exports.object({ totalCount: external_exports.number() }).nullish();
var pagedSchema = external_exports.object({
  labels: connectionOf(external_exports.object({ name: external_exports.string() })).nullish(),
  commits: connectionOf(external_exports.object({ commit: checkedCommitSchema })).nullish(),
  reviews: connectionOf(external_exports.object({ state: external_exports.string(), author: accountSchema })).nullish(),
  pushes: connectionOf(external_exports.object({ beforeCommit: checkedSchema.nullish() })).nullish(),
  namedChecks: connectionOf(
    external_exports.object({
      name: external_exports.string(),
      result: external_exports.string().nullish(),
      state: external_exports.string().optional(),
      at: external_exports.string().nullish()
    })
  ).nullish()
});
var pullSchema = pagedSchema.extend({
  number: external_exports.number(),
  title: external_exports.string(),
  body: external_exports.string(),
  state: external_exports.enum(["OPEN", "CLOSED", "MERGED"]),
  createdAt: timeSchema,
  updatedAt: timeSchema,
  closedAt: timeSchema.nullable(),
  baseRefName: external_exports.string(),
  headRefName: external_exports.string(),
  headRefOid: external_exports.string(),
  isCrossRepository: external_exports.boolean(),
  authorAssociation: external_exports.string(),
  author: accountSchema,
  mergeCommit: commitSchema.nullable(),
  additions: external_exports.number().optional(),
  deletions: external_exports.number().optional(),
  changedFiles: external_exports.number().optional(),
  files: connectionOf(external_exports.object({ path: external_exports.string() })).nullish(),
  commitCount: totalSchema,
  reviewCount: totalSchema,
  pushCount: totalSchema
});
var FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
var PENDING = ["PENDING", "QUEUED", "IN_PROGRESS", "WAITING", "REQUESTED", "EXPECTED"];
function headChecks({ oid, statusCheckRollup }) {
  const { checkRunCountsByState: runs, statusContextCountsByState: statuses } = statusCheckRollup?.contexts ?? {};
  const states = [...runs ?? [], ...statuses ?? []].filter(({ count: count2 }) => count2 > 0).map(({ state }) => state);
  if (states.length === 0) return void 0;
  return {
    oid,
    failed: states.some((state) => FAILED.includes(state)),
    pending: states.some((state) => PENDING.includes(state))
  };
}
function factsOf({ reply, unknown }) {
  const commits = nodesOf(reply.commits).map((node) => node.commit);
  const replaced = present(nodesOf(reply.pushes).map((event) => event.beforeCommit));
  const inOrder = nodesOf(reply.namedChecks).sort(ascending((check) => check.at ?? "9"));
  const latest = new Map(inOrder.map(({ name, result, state }) => [name, result ?? state ?? ""]));
  const { changedFiles: files, additions, deletions } = reply;
  return {
    number: reply.number,
    title: reply.title,
    body: reply.body,
    state: reply.state,
    author: reply.author,
    forkAssociation: reply.isCrossRepository ? reply.authorAssociation : void 0,
    baseBranch: reply.baseRefName,
    headBranch: reply.headRefName,
    createdAt: reply.createdAt,
    updatedAt: reply.updatedAt,
    closedAt: reply.closedAt ?? void 0,
    labels: nodesOf(reply.labels).map((label) => label.name),
    commits,
    // On an unmerged pull request this is GitHub's trial merge.
    mergeCommit: reply.state === "MERGED" && reply.mergeCommit || void 0,
    size: files === void 0 ? void 0 : { files, additions, deletions },
    paths: nodesOf(reply.files).map((file) => file.path),
    reviews: unknown.has("reviews") ? void 0 : nodesOf(reply.reviews).filter(({ state }) => state === "APPROVED" || state === "CHANGES_REQUESTED").map(({ state, author }) => ({ approves: state === "APPROVED", author })),
    heads: unknown.has("checks") ? void 0 : present([...commits, ...replaced].map(headChecks)),
    namedChecks: [...latest].map(([name, result]) => ({
      name,
      passed: result === "SUCCESS",
      failed: FAILED.includes(result)
    }))
  };
}

// src/collect/github/later-commits.ts
var ancestorSchema = checkedCommitSchema.extend({ parents: parentsSchema });
async function readPastCommitCap(client, repository, draft) {
  const { commits, commitCount, headRefOid } = draft.reply;
  const missing = (commitCount?.totalCount ?? 0) - (commits?.nodes.length ?? 0);
  if (!commits || missing <= 0) return;
  const ancestors = /* @__PURE__ */ new Map();
  const readFrom = async (tip) => {
    const [answer] = await askInBatches(client, repository, [tip], {
      name: "LaterCommits",
      field: (oid) => `object(oid: ${literal(oid)}) { ... on Commit { history(first: 100) {
        nodes { ${COMMIT} ${draft.unknown.has("checks") ? "" : CHECK_COUNTS} parents(first: 1) { nodes { oid } } } } } }`,
      schema: external_exports.object({ history: connectionOf(ancestorSchema) })
    });
    for (const commit of nodesOf(answer?.node?.history)) ancestors.set(commit.oid, commit);
    return ancestors.get(tip);
  };
  const listed = new Set(nodesOf(commits).map(({ commit }) => commit.oid));
  const later = [];
  for (let next = headRefOid; next && !listed.has(next) && later.length < missing; ) {
    const commit = ancestors.get(next) ?? await readFrom(next);
    if (commit) later.unshift(commit);
    else draft.broken = true;
    next = nodesOf(commit?.parents)[0]?.oid;
  }
  commits.nodes.push(...later.map((commit) => ({ commit })));
}

// src/collect/github/pull-details.ts
var NAMED_CHECK = `... on CheckRun { name result: conclusion at: startedAt } ... on StatusContext { name: context state }`;
var detailSchema = pagedSchema.extend({
  head: connectionOf(
    external_exports.object({
      commit: external_exports.object({ statusCheckRollup: external_exports.object({ contexts: pagedSchema.shape.namedChecks }).nullable() })
    })
  ).nullish()
});
var PullDetails = class {
  constructor(client, repository, wantsNamedChecks) {
    this.client = client;
    this.repository = repository;
    this.wantsNamedChecks = wantsNamedChecks;
  }
  client;
  repository;
  wantsNamedChecks;
  size = new PageSize();
  /** What the token may not read. */
  refused = /* @__PURE__ */ new Set();
  /** A field that failed costs only the figure that it feeds. */
  noteErrors(draft, errors) {
    for (const { type, path } of errors) {
      const place = path?.join(" ") ?? "";
      const figure = /statusCheckRollup|^push|^head/.test(place) ? "checks" : place.startsWith("review") ? "reviews" : void 0;
      if (figure) draft.unknown.add(figure);
      if (figure && type === "FORBIDDEN") this.refused.add(figure);
      if (figure || place.startsWith("files")) continue;
      if (type !== "FORBIDDEN") draft.broken = true;
      else if (/commit/i.test(place)) throw missingPermission("contents: read", "read commits");
      else throw missingPermission("pull-requests: read", "read pull requests");
    }
  }
  async complete(drafts) {
    const unfinished = () => drafts.filter((draft) => this.missingFields(draft).length > 0);
    for (let open = unfinished(); open.length > 0; open = unfinished()) {
      const answers = await askInBatches(this.client, this.repository, open, {
        name: "PullDetails",
        field: (draft) => `pullRequest(number: ${draft.reply.number}) { ${this.missingFields(draft).join(" ")} }`,
        schema: detailSchema,
        connections: Math.max(...open.map((draft) => this.missingFields(draft).length)) + Number(this.wantsNamedChecks),
        size: this.size
      });
      for (const { key: draft, node, errors } of answers) {
        this.noteErrors(draft, errors);
        if (node) append(draft, node);
        else if (errors.length === 0 || errors.some(({ path }) => !path?.length)) draft.broken = true;
      }
    }
    for (const draft of drafts) if (!draft.broken) await readPastCommitCap(this.client, this.repository, draft);
  }
  missingFields({ reply, depth, unknown, broken }) {
    if (broken) return [];
    const isDue = (connection, exists) => connection === void 0 ? Boolean(exists) : connection?.next !== void 0;
    const after = (connection) => `first: 100, after: ${literal(connection?.next)}`;
    const readsChecks = !unknown.has("checks");
    return present([
      reply.labels?.next !== void 0 && labelsField(literal(reply.labels.next)),
      reply.commits?.next !== void 0 && commitsField(depth, literal(reply.commits.next)),
      !unknown.has("reviews") && isDue(reply.reviews, reply.reviewCount?.totalCount) && `reviews: latestOpinionatedReviews(${after(reply.reviews)}) { ${PAGE_INFO} nodes { state author ${ACCOUNT} } }`,
      readsChecks && isDue(reply.pushes, reply.pushCount?.totalCount) && `pushes: timelineItems(${after(reply.pushes)}, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
          ${PAGE_INFO} nodes { ... on HeadRefForcePushedEvent { beforeCommit { oid ${CHECK_COUNTS} } } } }`,
      readsChecks && isDue(
        reply.namedChecks,
        this.wantsNamedChecks && nodesOf(reply.commits).some(({ commit }) => commit.statusCheckRollup)
      ) && `head: commits(last: 1) { nodes { commit { statusCheckRollup {
          contexts(${after(reply.namedChecks)}) { ${PAGE_INFO} nodes { ${NAMED_CHECK} } } } } } }`
    ]);
  }
};
function append({ reply }, page) {
  const joined = (before, more) => more === void 0 ? before : { nodes: [...before?.nodes ?? [], ...more?.nodes ?? []], next: more?.next };
  const namedChecks = page.head === void 0 ? void 0 : nodesOf(page.head)[0]?.commit.statusCheckRollup?.contexts ?? null;
  reply.labels = joined(reply.labels, page.labels);
  reply.commits = joined(reply.commits, page.commits);
  reply.reviews = joined(reply.reviews, page.reviews);
  reply.pushes = joined(reply.pushes, page.pushes);
  reply.namedChecks = joined(reply.namedChecks, namedChecks);
}

// src/collect/github/pull-reader.ts
var indexSchema = external_exports.object({ number: external_exports.number(), updatedAt: timeSchema });
function listQuery(name, selection, fragments = "") {
  return `query ${name}($owner: String!, $repo: String!, $first: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(first: $first, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) { ${PAGE_INFO} nodes { ${selection} } }
    }
  } ${fragments}`;
}
function listSchema(node) {
  return external_exports.object({ repository: external_exports.object({ pullRequests: connectionOf(node).nullable() }).nullable() });
}
var LISTS = {
  full: { document: listQuery("Pulls", "...Pull", pullFragment("full")), schema: listSchema(pullSchema) },
  index: { document: listQuery("PullIndex", "number updatedAt"), schema: listSchema(indexSchema) }
};
var PullReader = class {
  constructor(client, repository, wantsNamedChecks) {
    this.client = client;
    this.repository = repository;
    this.details = new PullDetails(client, repository, wantsNamedChecks);
  }
  client;
  repository;
  size = new PageSize();
  details;
  get refused() {
    return this.details.refused;
  }
  /** One page, most recently changed first. */
  async page(after) {
    let first = 1;
    const listed = await this.size.fit((size, retry) => {
      first = size;
      return this.list(LISTS.full, { first, after }, { retry, points: pointsFor(1 + size * CONNECTIONS_PER_PULL) });
    }).catch((error) => {
      if (!(error instanceof Overloaded)) throw error;
    });
    if (listed && !listed.data.nodes.includes(null)) {
      const replies = nodesOf(listed.data);
      const drafts = replies.map(
        (reply, index) => this.draft(reply, "full", errorsBelow(listed.errors, "repository", "pullRequests", "nodes", index))
      );
      const { pulls, failed } = await this.finish(drafts);
      return withTimes(replies, listed.data.next, pulls, await this.byNumber(failed, "light"));
    }
    const { data } = await this.list(LISTS.index, { first, after }, {});
    if (data.nodes.includes(null)) throw new Overloaded("a pull request could not be listed");
    const entries = nodesOf(data);
    return withTimes(entries, data.next, [], await this.byNumber(entries.map((entry) => entry.number)));
  }
  /** Numbers that are no pull request are in neither list. */
  async byNumber(numbers, depth = "full") {
    const answers = await askInBatches(this.client, this.repository, numbers, {
      name: "PullsByNumber",
      field: (number) => `pullRequest(number: ${number}) { ...Pull }`,
      fragments: pullFragment(depth),
      schema: pullSchema,
      connections: CONNECTIONS_PER_PULL
    });
    const isRefused = ({ type, path }) => type === "FORBIDDEN" && !path?.length;
    if (answers.some(({ errors }) => errors.some(isRefused)))
      throw missingPermission("pull-requests: read", "read pull requests");
    const { pulls, failed } = await this.finish(
      present(answers.map(({ node, errors }) => node && this.draft(node, depth, errors)))
    );
    const lost = answers.filter(({ node, errors }) => !node && !errors.some(({ type }) => type === "NOT_FOUND"));
    failed.push(...lost.map(({ key }) => key));
    if (depth === "light") return { pulls, unreadable: failed.map((number) => ({ number })) };
    const lighter = await this.byNumber(failed, "light");
    return { pulls: [...pulls, ...lighter.pulls], unreadable: lighter.unreadable };
  }
  async list({ document, schema }, page, options) {
    const { data, errors } = await this.client.query(
      document,
      { ...coordinates(this.repository), ...page },
      schema,
      options
    );
    if (data.repository?.pullRequests) return { data: data.repository.pullRequests, errors };
    if (errors.some(({ type }) => type === "FORBIDDEN"))
      throw missingPermission("pull-requests: read", "read pull requests");
    throw new Overloaded("the list of pull requests came back empty");
  }
  draft(reply, depth, errors) {
    const draft = {
      reply,
      depth,
      unknown: new Set(depth === "light" ? ["checks"] : []),
      broken: false
    };
    this.details.noteErrors(draft, errors);
    return draft;
  }
  async finish(drafts) {
    await this.details.complete(drafts);
    return {
      pulls: drafts.filter((draft) => !draft.broken).map(factsOf),
      failed: drafts.filter((draft) => draft.broken).map((draft) => draft.reply.number)
    };
  }
};
function withTimes(entries, next, pulls, more) {
  return {
    pulls: [...pulls, ...more.pulls],
    unreadable: more.unreadable.map(({ number }) => ({
      number,
      at: entries.find((entry) => entry.number === number)?.updatedAt
    })),
    times: entries.map((entry) => entry.updatedAt),
    next
  };
}

// node_modules/escape-string-regexp/index.js
function escapeStringRegexp(string) {
  if (typeof string !== "string") {
    throw new TypeError("Expected a string");
  }
  return string.replace(/[|\\{}()[\]^$+*?.]/g, "\\$&").replace(/-/g, "\\x2d");
}

// src/classify/rules.ts
var RULES_VERSION = 1;
function rulesFor(config, repository) {
  const own = Object.entries(config.agents ?? {}).map(([name, { aliases: _aliases, ...marks2 }]) => ({ name, marks: marks2 })).filter(({ marks: marks2 }) => Object.keys(marks2).length > 0);
  const agents = [...own.map(({ name, marks: marks2 }) => ownAgent(name, marks2)), ...AGENTS];
  const marks = agents.flatMap(
    (agent) => ROLES.flatMap((role) => agent[role] ? [{ agent: agent.name, role, marks: agent[role] }] : [])
  );
  const patterns = marks.flatMap(({ marks: { comments, body, text } }) => [comments, body, text].flat()).flatMap((pattern) => pattern?.source.replace(/^\^/, "").replace("?<model>", "?:") ?? []);
  const branches = config.branches?.length ? config.branches : [repository.defaultBranch];
  const gates = (config.gates ?? []).map((name) => name.toLowerCase());
  return {
    repositoryNames: repository.names.map((name) => name.toLowerCase()),
    branches,
    agents,
    marks,
    textHint: new RegExp(patterns.map(withoutLeadIn).join("|"), "im"),
    gates,
    digest: digest(JSON.stringify([RULES_VERSION, own, branches, gates]))
  };
}
function withoutLeadIn(source) {
  return source.includes("(?:generated|made)") ? "(?:generated|made) (?:with|by) " : source;
}
function ownAgent(name, own) {
  const prefix = (text) => new RegExp(`^${escapeStringRegexp(text.replace(/\*+$/, ""))}`, "i");
  const anywhere = (text) => new RegExp(escapeStringRegexp(text), "i");
  const isComment = (text) => text.startsWith("<!--");
  const marks = {
    accounts: own.logins?.map((login) => bareLogin(login.replace(/^@/, ""))),
    emails: own.emails?.map((email) => email.toLowerCase()),
    branches: own.branches?.map(prefix),
    titles: own.titles?.map(prefix),
    labels: own.labels?.map((label) => label.toLowerCase()),
    comments: own.text?.filter(isComment).map(anywhere),
    text: own.text?.filter((text) => !isComment(text)).map(anywhere)
  };
  return { name, model: own.model, [own.role ?? "author"]: marks };
}

// src/collect/github/history.ts
var HISTORY = `query History($owner: String!, $repo: String!, $tip: GitObjectID!, $first: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    object(oid: $tip) { ... on Commit {
      history(first: $first, after: $after) { ${PAGE_INFO} nodes { ${COMMIT} at: committedDate parents(first: 10) { nodes { oid } } } }
    } }
  }
}`;
var historySchema = external_exports.object({
  repository: external_exports.object({
    object: external_exports.object({ history: connectionOf(commitSchema.extend({ at: timeSchema, parents: parentsSchema })) }).nullable()
  })
});
var HistoryReader = class {
  constructor(client, repository) {
    this.client = client;
    this.repository = repository;
  }
  client;
  repository;
  size = new PageSize();
  /** The page is empty where a force-push has removed `tip`. */
  page(tip, after) {
    return this.size.fit(async (first, retry) => {
      const variables = { ...coordinates(this.repository), tip, first, after };
      const { data, errors } = await this.client.query(HISTORY, variables, historySchema, { retry });
      if (errors.some(({ type }) => type === "FORBIDDEN")) throw missingPermission("contents: read", "read commits");
      const history = data.repository.object?.history;
      if (errors.length > 0 || history?.nodes.includes(null)) throw new Overloaded("a commit could not be read");
      const commits = nodesOf(history).map((commit) => ({
        ...commit,
        parents: nodesOf(commit.parents).map(({ oid }) => oid)
      }));
      return { commits, next: history?.next };
    });
  }
  /** Those of `commits` that are on `branch`. */
  async onBranch(branch, commits) {
    const answers = await askAll(this.client, this.repository, commits, {
      name: "OnBranch",
      field: (oid) => `ref(qualifiedName: ${literal(`refs/heads/${branch}`)}) { compare(headRef: ${literal(oid)}) { status } }`,
      schema: external_exports.object({ compare: external_exports.object({ status: external_exports.string() }).nullable() })
    });
    return answers.filter(({ node }) => ["BEHIND", "IDENTICAL"].includes(node?.compare?.status ?? "")).map(({ key }) => key);
  }
};

// src/collect/github/source.ts
var MOST_FILES = 300;
var associatedSchema = external_exports.object({
  number: external_exports.number(),
  mergedAt: external_exports.string().nullable(),
  mergeCommit: external_exports.object({ oid: external_exports.string() }).nullable(),
  baseRepository: external_exports.object({ nameWithOwner: external_exports.string() }).nullable()
});
var ownedSchema = external_exports.union([
  commitSchema.extend({ at: timeSchema, associatedPullRequests: connectionOf(associatedSchema).nullable() }),
  external_exports.strictObject({}).transform(() => null)
]);
var filesSchema = external_exports.object({
  files: connectionOf(external_exports.object({ path: external_exports.string(), additions: external_exports.number(), deletions: external_exports.number() })).nullable()
});
var restCommitSchema = external_exports.object({
  files: external_exports.array(external_exports.object({ filename: external_exports.string(), additions: external_exports.number(), deletions: external_exports.number() })).default([])
});
function githubSource(client, repository, pull) {
  return {
    pull,
    commit: (ids) => readCommits(client, repository, ids),
    pullFiles: (numbers) => readPullFiles(client, repository, numbers),
    commitFiles: async (oids) => new Map(
      await Promise.all(oids.map(async (oid) => [oid, await readCommitFiles(client, repository, oid)]))
    )
  };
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
async function readPullFiles(client, repository, numbers) {
  const files = /* @__PURE__ */ new Map();
  let wanted = numbers.map((number) => ({ number }));
  while (wanted.length > 0) {
    const answers = await askInBatches(client, repository, wanted, {
      name: "PullFiles",
      field: ({ number, after }) => `pullRequest(number: ${number}) { files(first: 100, after: ${literal(after)}) { ${PAGE_INFO} nodes { path additions deletions } } }`,
      schema: filesSchema,
      connections: 1
    });
    wanted = answers.flatMap(({ key: { number }, node }) => {
      const all = [...files.get(number) ?? [], ...nodesOf(node?.files)];
      files.set(number, all);
      return node?.files?.next && all.length < MOST_FILES ? [{ number, after: node.files.next }] : [];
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

// src/classify/revert-targets.ts
var LOOK_BACK_DAYS = 30;
function isOnCountedBranch(row) {
  return row?.outcome === "merged" && row.base !== "other";
}
var Targets = class {
  /** `rows` gains any pull request that a look-up reads. */
  constructor(rows, landings) {
    this.rows = rows;
    this.merged = [...rows.values()].filter(isOnCountedBranch).sort(ascending((row) => row.at));
    this.byTitle = groupBy(this.merged, (row) => titleKey(row.title));
    for (const landing of landings) {
      const row = rows.get(landing.pullRequest);
      if (row && lands(landing, row)) this.byCommit.set(landing.commit, row.number);
    }
    for (const { commit, number } of this.merged) if (commit) this.byCommit.set(commit, number);
  }
  rows;
  /** The earliest time that any claim has needed candidates from. */
  lookedBackTo;
  merged;
  byTitle;
  byCommit = /* @__PURE__ */ new Map();
  landedAs(oid) {
    return this.byCommit.get(oid);
  }
  ownerOf(commit) {
    return this.landedAs(commit.oid) ?? commit.owner;
  }
  titled(title, revert) {
    return (this.byTitle.get(titleKey(title)) ?? []).filter((row) => precedes(row, revert));
  }
  recent(revert) {
    const since = addDays(revert.at, -LOOK_BACK_DAYS);
    if (!this.lookedBackTo || since < this.lookedBackTo) this.lookedBackTo = since;
    let [low, high] = [0, this.merged.length];
    while (low < high) {
      const middle = low + high >> 1;
      if ((this.merged[middle]?.at ?? "") < since) low = middle + 1;
      else high = middle;
    }
    const recent = [];
    for (let row = this.merged[low]; row && row.at <= revert.at; row = this.merged[++low]) {
      if (precedes(row, revert)) recent.push(row);
    }
    return recent;
  }
};
function precedes(row, revert) {
  return row.at <= revert.at && row.number !== revert.pullRequest;
}
function changeOf(row) {
  return row.landedByBot ? { commit: row.commit } : { pullRequest: row.number };
}
function* filesOf(changes) {
  const questions = [
    { kind: "pullFiles", keys: present(changes.map((change) => change.pullRequest)) },
    { kind: "commitFiles", keys: present(changes.map((change) => !change.pullRequest && change.commit)) }
  ];
  const answers = yield questions;
  return changes.map(
    ({ pullRequest, commit }) => (pullRequest ? answers.pullFiles.get(pullRequest) : answers.commitFiles.get(commit ?? "")) ?? []
  );
}

// src/ledger/link-reverts.ts
function linkReverts(ledger) {
  for (const row of ledger.rows.values()) if (row.reverts) row.reverts = void 0;
  ledger.claims = ledger.claims.filter(
    ({ digest: digest2, pullRequest }) => !digest2 || ledger.rows.get(pullRequest ?? 0)?.claim
  );
  const claims = ledger.claims.toSorted(ascending(({ at, commit }) => at + commit));
  const chain = new RevertChain(claims);
  const landings = groupBy(ledger.landings, (landing) => landing.pullRequest);
  for (const claim of claims) {
    for (const target of claim.targets) {
      const row = ledger.rows.get(target.pullRequest ?? 0);
      if (!isOnCountedBranch(row) || claim.form === "reland" || chain.isRevert(target)) continue;
      const landedAgain = landings.get(row.number)?.find(({ at, commit }) => at > claim.at && commit === row.commit);
      const relanded = target.evidence === "unconfirmed" ? void 0 : chain.undoneBy(claim) ?? landedAgain;
      row.reverts ??= [];
      row.reverts.push(
        defined({
          ...changeIn(claim),
          evidence: target.evidence,
          at: claim.at,
          relanded: relanded && changeIn(relanded)
        })
      );
    }
  }
}
function changeIn({ commit, pullRequest }) {
  return defined({ commit, pullRequest });
}
var RevertChain = class {
  claimOf = /* @__PURE__ */ new Map();
  undoers = /* @__PURE__ */ new Map();
  constructor(claims) {
    for (const claim of claims)
      for (const key of present([claim.pullRequest, claim.commit])) this.claimOf.set(key, claim);
    for (const claim of claims) {
      for (const undone of present(confirmed(claim).map((target) => this.find(target)))) {
        this.undoers.set(undone, [...this.undoers.get(undone) ?? [], claim]);
      }
    }
  }
  /** A re-land is a delivery again, and can be reverted like any other. `path` guards against claims in a circle. */
  isRevert(change, path = []) {
    const claim = this.find(change);
    if (!claim || claim.form === "reland" || path.includes(claim)) return false;
    const targets = confirmed(claim);
    return targets.length === 0 ? claim.form === "revert" : targets.some((target) => !this.isRevert(target, [...path, claim]));
  }
  /** The change that undoes `claim` and has not been undone itself. */
  undoneBy(claim, path = []) {
    return this.undoers.get(claim)?.findLast((undoer) => !path.includes(undoer) && !this.undoneBy(undoer, [...path, claim]));
  }
  find({ pullRequest, commit }) {
    return this.claimOf.get(pullRequest ?? commit ?? "");
  }
};
function confirmed({ targets }) {
  return targets.filter(({ evidence }) => evidence !== "unconfirmed");
}

// src/scan/all-finished.ts
async function allFinished(tasks) {
  const errors = (await Promise.allSettled(tasks)).flatMap(
    (task) => task.status === "rejected" ? [task.reason] : []
  );
  if (errors.length > 0) throw errors.find((error) => !(error instanceof Interrupted)) ?? errors[0];
}

// src/scan/history-walk.ts
var UNREAD = "9999-12-31T00:00:00Z";
var DATES_TO_TRUST = 10;
var HistoryWalk = class {
  constructor(reader, state, record) {
    this.reader = reader;
    this.state = state;
    this.record = record;
  }
  reader;
  state;
  record;
  async catchUp(tips, horizon) {
    for (const [name, tip] of tips) {
      const known = this.state[digest(name)];
      if (known?.tip === tip) continue;
      const gap = known ? { from: UNREAD, tip, until: known.tip, waiting: [tip] } : { from: UNREAD, tip };
      this.state[digest(name)] = { tip, gaps: [gap, ...known?.gaps ?? []] };
    }
    await this.readGaps(horizon);
  }
  /** Resolves to whether there was anything to read. */
  async readGaps(horizon) {
    let hasWork = false;
    for (const branch of Object.values(this.state)) {
      for (const gap of branch.gaps.filter(({ from }) => from >= horizon)) {
        hasWork = true;
        if (await this.close(gap, horizon)) branch.gaps = branch.gaps.filter((other) => other !== gap);
      }
    }
    return hasWork;
  }
  /** Resolves to whether nothing of the gap is left. */
  async close(gap, horizon) {
    const frontier = gap.until ? new Frontier(gap.until, gap.waiting ?? []) : void 0;
    while (gap.from >= horizon) {
      const { commits, next } = await this.reader.page(gap.tip, gap.after);
      this.record(frontier ? frontier.newAmong(commits) : commits);
      gap.waiting = frontier?.waiting;
      if (!next || gap.waiting?.length === 0) return true;
      gap.after = next;
      gap.from = commits.slice(-DATES_TO_TRUST).map(({ at }) => at).sort().at(-1) ?? gap.from;
    }
    return false;
  }
};
var Frontier = class {
  constructor(lastTip, waiting) {
    this.waiting = waiting;
    this.oldEdge = [lastTip];
  }
  waiting;
  seen = /* @__PURE__ */ new Map();
  old = /* @__PURE__ */ new Set();
  followed = /* @__PURE__ */ new Set();
  oldEdge;
  newAmong(commits) {
    for (const commit of commits) this.seen.set(commit.oid, commit);
    this.oldEdge = this.advance(this.oldEdge, this.old, ({ parents }) => parents);
    const parentsToRead = ({ oid, parents, message }) => this.old.has(oid) ? [] : parents.slice(0, /#\d/.test(subjectOf(message)) ? 1 : void 0);
    this.waiting = this.advance(this.waiting, this.followed, parentsToRead).filter(
      (oid) => !this.oldEdge.includes(oid)
    );
    return commits.filter(({ oid }) => !this.old.has(oid));
  }
  /** Follows `edge` through the commits seen so far, and returns the ones that have yet to be seen. */
  advance(edge, visited, parentsOf) {
    const open = new Set(edge);
    for (const oid of open) {
      const commit = this.seen.get(oid);
      if (!commit) continue;
      visited.add(oid);
      for (const parent of parentsOf(commit)) if (!visited.has(parent)) open.add(parent);
    }
    return [...open].filter((oid) => !visited.has(oid));
  }
};

// src/classify/lookups.ts
function* ask(kind, keys) {
  if (keys.length === 0) return [];
  const answers = yield [{ kind, keys }];
  return keys.map((key) => answers[kind].get(key));
}

// src/classify/revert-diffs.ts
var TRIVIAL_LINES = 5;
var NEARLY_ALL = 0.9;
function totals(files) {
  return { added: sum(files, (file) => file.additions), removed: sum(files, (file) => file.deletions) };
}
function matchDiffs(revert, target) {
  const targetPaths = new Set(target.map((file) => file.path));
  const shared = revert.filter((file) => targetPaths.has(file.path));
  const [done, undone, undoneThere] = [totals(target), totals(revert), totals(shared)];
  const lines = done.added + done.removed;
  const touches = target.length > 0 && shared.length * 2 >= target.length;
  const distance = Math.abs(undone.removed - done.added) + Math.abs(undone.added - done.removed);
  const reversed = Math.min(undoneThere.removed, done.added) + Math.min(undoneThere.added, done.removed);
  const mirrored = touches && distance === 0 && revert.length === target.length;
  const mostlyUndoes = touches && reversed * 2 >= lines;
  return {
    mirrored,
    touches,
    covers: mirrored || touches && reversed >= lines * NEARLY_ALL || mostlyUndoes && undone.removed >= done.added && undone.added >= done.removed,
    mostlyUndoes,
    nearlyMirrored: touches && distance * 5 <= lines,
    trivial: done.added === done.removed && done.added <= TRIVIAL_LINES
  };
}

// src/classify/revert-inference.ts
var VERY_RECENT_DAYS = 2;
var LARGE_LINES = 200;
var FILLER = new Set(
  "a an and the of to in on for from with by is fix feat chore docs revert change changes add use update".split(" ")
);
function wordsOf(title) {
  const words = titleKey(title).split(" ").filter((word) => word.length > 1 && !FILLER.has(word));
  return new Set(words.map((word) => word.replace(/(?<=\w{3})(ing|ed|es|e|s)$/, "")));
}
function sharedWords(words, title) {
  return [...wordsOf(title)].filter((word) => words.has(word)).length;
}
function* inferTarget(about, revert, files, targets) {
  const recent = targets.recent(revert);
  const titled = targets.titled(/^(?:D\d+: )?"?(.*?)"?(?: \(#\d+\))?$/.exec(about)?.[1] ?? about, revert);
  const recentlyTitled = titled.filter((row) => recent.includes(row));
  if (recentlyTitled.length > 1) return void 0;
  const named = recentlyTitled[0] ?? titled.at(-1);
  if (named) {
    const [theirs2 = []] = yield* filesOf([changeOf(named)]);
    const match = matchDiffs(files, theirs2);
    return {
      row: named,
      confirmed: recentlyTitled.length > 0 || titled.length === 1 ? match.mostlyUndoes : match.mirrored
    };
  }
  const words = wordsOf(about);
  const { added, removed } = totals(files);
  const wordsNeeded = (row) => words.size < 2 || added + removed >= LARGE_LINES && mayMirror(row, files, 0.25) ? 1 : 2;
  const isDescribed = (row) => sharedWords(words, row.title) >= wordsNeeded(row);
  const candidates = recent.filter((row) => mayMirror(row, files, 0) || isDescribed(row));
  const theirs = yield* filesOf(candidates.map(changeOf));
  const veryRecent = addDays(revert.at, -VERY_RECENT_DAYS);
  const matches = candidates.map((row, index) => ({ row, ...matchDiffs(files, theirs[index] ?? []) }));
  const telling = matches.filter(({ row, trivial }) => !trivial || row.at >= veryRecent);
  const mirrored = telling.filter((match) => match.mirrored);
  const described = telling.filter((match) => match.nearlyMirrored && isDescribed(match.row));
  const [only] = [mirrored, described].find((found) => found.length === 1) ?? [];
  return only && { row: only.row, confirmed: true };
}
function mayMirror({ size }, files, tolerance) {
  if (!size) return false;
  if (size.additions === void 0) return Math.abs(size.files - files.length) <= tolerance * files.length;
  const { added, removed } = totals(files);
  return Math.abs(size.additions - removed) + Math.abs((size.deletions ?? 0) - added) <= tolerance * (added + removed);
}

// src/classify/revert-evidence.ts
function* judgePull(number, targets, rules) {
  const row = targets.rows.get(number);
  const [pull] = yield* ask("pull", [number]);
  if (!row || !pull) return void 0;
  const [botCommit] = yield* ask("commit", present([row.landedByBot && row.commit]));
  const claim = claimOfPull(pull, rules, botCommit);
  const reverter = defined({ commit: row.commit, pullRequest: row.number, at: row.at });
  const found = claim ? yield* corroborate(claim, reverter, changeOf(row), targets) : [];
  return { ...reverter, form: formOf2(claim, found), targets: found, digest: row.claim };
}
function* judgeCommit(oid, targets, rules) {
  const speaksForIt = (number) => {
    const row = targets.rows.get(number ?? 0);
    if (!row) return number !== void 0;
    return isOnCountedBranch(row) && (!row.landedByBot || row.claim !== void 0);
  };
  if (speaksForIt(targets.landedAs(oid))) return void 0;
  const [commit] = yield* ask("commit", [oid]);
  const claim = commit && claimOfCommit(commit, rules);
  if (!commit || !claim || speaksForIt(targets.ownerOf(commit))) return void 0;
  const reverter = defined({ commit: oid, pullRequest: targets.ownerOf(commit), at: commit.at });
  const own = pullsLandedBy(commit.message, rules);
  const numbers = claim.numbers.filter((number) => !own.sure || !own.numbers.includes(number));
  const found = yield* corroborate({ ...claim, numbers }, reverter, { commit: oid }, targets);
  return { ...reverter, form: formOf2(claim, found), targets: found };
}
function formOf2(claim, found) {
  return claim && (claim.form === "reland" || found.length > 0 || isPlainRevert(claim)) ? claim.form : "other";
}
function* corroborate(claim, reverter, change, targets) {
  const named = yield* namedTargets(claim, reverter, targets);
  const declared = claim.form !== "other";
  if (declared && named.length > 0 && named.every(({ byTrailer }) => byTrailer)) {
    return named.map(({ target }) => ({ ...target, evidence: trailerEvidence(claim, target) }));
  }
  if (named.length === 0 && claim.about === void 0) return [];
  const [files = [], ...theirs] = yield* filesOf([change, ...named.map((one) => one.files)]);
  const matches = named.map((one, index) => ({ ...one, match: matchDiffs(files, theirs[index] ?? []) }));
  const disputed = declared && matches.some(({ byTrailer, match }) => byTrailer && !match.touches);
  const found = matches.map(({ target, byTrailer, match }) => {
    const evidence = byTrailer ? trailerEvidence(claim, target) : "diff";
    const counts = byTrailer ? declared || match.covers : !disputed && bearsOut(match, claim);
    return { ...target, evidence: counts ? evidence : "unconfirmed" };
  });
  if (claim.about === void 0 || found.some(({ evidence }) => evidence !== "unconfirmed")) return found;
  const inferred = yield* inferTarget(claim.about, reverter, files, targets);
  if (!inferred || found.some(({ pullRequest }) => pullRequest === inferred.row.number)) return found;
  return [...found, { pullRequest: inferred.row.number, evidence: inferred.confirmed ? "diff" : "unconfirmed" }];
}
function trailerEvidence({ backReferences }, { pullRequest }) {
  return pullRequest && backReferences.includes(pullRequest) ? "back-reference" : "trailer";
}
function bearsOut(match, { form }) {
  return form === "other" ? match.covers : match.mostlyUndoes;
}
function* namedTargets(claim, reverter, targets) {
  const ids = [...claim.trailers, ...claim.mentionedCommits];
  const unknownIds = ids.filter((id) => targets.landedAs(id) === void 0);
  const commits = yield* ask("commit", unknownIds);
  const commitOf = (id) => commits[unknownIds.indexOf(id)];
  const ownerOf = (id) => {
    const commit = commitOf(id);
    return commit ? targets.ownerOf(commit) : targets.landedAs(id);
  };
  const numbers = unique(present([...ids.map(ownerOf), ...claim.numbers]));
  yield* ask(
    "pull",
    numbers.filter((number) => !targets.rows.has(number))
  );
  const pulls = numbers.map((number) => {
    const row = targets.rows.get(number);
    if (!row || number === reverter.pullRequest) return void 0;
    const namesLanding = ids.some((id) => targets.landedAs(commitOf(id)?.oid ?? id) === number);
    if (!namesLanding && !(isOnCountedBranch(row) && precedes(row, reverter))) return void 0;
    return {
      target: { pullRequest: number },
      files: changeOf(row),
      byTrailer: claim.trailers.some((id) => ownerOf(id) === number)
    };
  });
  const pushes = present(claim.trailers.map((id) => ownerOf(id) === void 0 && commitOf(id))).filter(({ message }) => /revert/i.test(message)).map(({ oid }) => ({ target: { commit: oid }, files: { commit: oid }, byTrailer: true }));
  return [...present(pulls), ...pushes];
}

// src/scan/inquire.ts
async function inquire(inquiries, source) {
  const answers = { pull: /* @__PURE__ */ new Map(), commit: /* @__PURE__ */ new Map(), pullFiles: /* @__PURE__ */ new Map(), commitFiles: /* @__PURE__ */ new Map() };
  const answer = async (kind, questions) => {
    const asked = questions.filter((question) => question.kind === kind).flatMap((question) => question.keys);
    const keys = unique(asked).filter((key) => !answers[kind].has(key));
    if (keys.length === 0) return;
    const found = await source[kind](keys);
    for (const key of keys) answers[kind].set(key, found.get(key));
  };
  const results = [];
  for (let open = [...inquiries.entries()]; open.length > 0; ) {
    const questions = [];
    open = open.filter(([index, inquiry]) => {
      const step = inquiry.next(answers);
      if (step.done) results[index] = step.value;
      else questions.push(...step.value);
      return !step.done;
    });
    await allFinished(Object.keys(answers).map((kind) => answer(kind, questions)));
  }
  return results;
}

// src/scan/judge-claims.ts
function claimantOf({ digest: digest2, pullRequest, commit }) {
  return digest2 ? pullRequest : commit;
}
function dueClaimants({ rows, claims, scan }, since) {
  const judged = new Map(claims.filter((claim) => claim.since <= since).map((claim) => [claimantOf(claim), claim]));
  const pulls = [...rows.values()].filter(
    (row) => row.claim && isOnCountedBranch(row) && row.at >= since && judged.get(row.number)?.digest !== row.claim
  );
  const commits = [...scan.commitsToJudge, ...claims.filter((claim) => !claim.digest && claim.since > since)].filter(
    ({ at }) => at >= since
  );
  return unique(present([...pulls.map((row) => row.number), ...commits.map(({ commit }) => commit)]));
}
async function judgeClaims(ledger, { rules, source, since, batchSize, readBackTo }) {
  const due = dueClaimants(ledger, since);
  if (due.length === 0) return;
  let targets = new Targets(ledger.rows, ledger.landings);
  const judge = (claimant) => typeof claimant === "number" ? judgePull(claimant, targets, rules) : judgeCommit(claimant, targets, rules);
  for (const batch of chunks(due, batchSize)) {
    let judgements = await inquire(batch.map(judge), source);
    if (targets.lookedBackTo && await readBackTo?.(targets.lookedBackTo)) {
      targets = new Targets(ledger.rows, ledger.landings);
      judgements = await inquire(batch.map(judge), source);
    }
    const done = new Set(batch);
    ledger.claims = [
      ...ledger.claims.filter((claim) => !done.has(claimantOf(claim))),
      ...present(judgements).map((claim) => ({ ...claim, since }))
    ];
    ledger.scan.commitsToJudge = ledger.scan.commitsToJudge.filter(({ commit }) => !done.has(commit));
  }
}

// src/scan/pull-walk.ts
var OVERLAP_MS = 10 * MINUTE;
var MOST_ROUNDS = 3;
var PullWalk = class {
  constructor(reader, state, record) {
    this.reader = reader;
    this.state = state;
    this.record = record;
  }
  reader;
  state;
  record;
  /** A pull request that is edited during a scan jumps to the top, past the reader, so the top is read again. */
  async catchUp(horizon) {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      await this.readTop();
      if (!await this.readGaps(horizon)) return;
    }
  }
  /** Resolves to whether there was anything to read. */
  async readGaps(horizon) {
    const next = () => this.state.gaps.find((gap) => gap.from >= horizon);
    const hasWork = next() !== void 0;
    for (let gap = next(); gap; gap = next()) this.narrow(gap, await this.reader.page(gap.after));
    return hasWork;
  }
  async readTop() {
    const page = await this.reader.page(void 0);
    const [newest] = page.times;
    if (!newest) return;
    const gap = {
      from: newest,
      until: this.state.newest && isoTime(Date.parse(this.state.newest) - OVERLAP_MS)
    };
    this.state.newest = isoTime(Math.min(Date.parse(newest), Date.now()));
    this.state.gaps.unshift(gap);
    this.narrow(gap, page);
  }
  narrow(gap, page) {
    this.record(page);
    gap.from = page.times.at(-1) ?? gap.from;
    gap.after = page.next;
    const index = this.state.gaps.indexOf(gap);
    if (!page.next) this.state.gaps.splice(index);
    else if (gap.until && gap.from < gap.until) this.state.gaps.splice(index, 1);
  }
};

// src/ledger/link-landings.ts
function isMergedOnGitHub({ rows }, number) {
  const row = rows.get(number);
  return row?.outcome === "merged" && !row.landedByBot;
}
function linkLandings(ledger) {
  const distinct = new Map(ledger.landings.map((landing) => [`${landing.pullRequest} ${landing.commit}`, landing]));
  ledger.landings = [...distinct.values()].filter(({ pullRequest }) => !isMergedOnGitHub(ledger, pullRequest)).sort(ascending(({ at, commit }) => at + commit));
  for (const landing of ledger.landings) {
    const row = ledger.rows.get(landing.pullRequest);
    if (!row || row.outcome === "open" || !lands(landing, row)) continue;
    row.outcome = "merged";
    row.landedByBot = true;
    row.commit = landing.commit;
    if (row.base) row.base = "reached";
    const takesMarks = (row.automation ?? "automation") === "automation" && !row.engagements?.some(isMaker);
    if (takesMarks && landing.engagements) row.engagements = [...row.engagements ?? [], ...landing.engagements];
  }
}

// src/ledger/merge.ts
function mergeRow(earlier, fresh, { heads, namedChecks }) {
  if (!earlier) return fresh;
  const visible = new Set(heads?.map((head) => headId(head.oid)));
  const forgotten = earlier.failedHeads?.filter((head) => !visible.has(head)) ?? [];
  const isUnchanged = earlier.at === fresh.at;
  const unknown = fresh.unknown?.filter((part) => !isUnchanged || earlier.unknown?.includes(part)) ?? [];
  const remembersReviews = isUnchanged && fresh.unknown?.includes("reviews");
  return defined({
    ...fresh,
    outcome: remembersReviews && earlier.outcome === "rejected" ? earlier.outcome : fresh.outcome,
    approved: fresh.approved ?? (remembersReviews ? earlier.approved : void 0),
    base: fresh.base && earlier.commit === fresh.commit ? earlier.base ?? fresh.base : fresh.base,
    failedHeads: nonEmpty(unique([...forgotten, ...fresh.failedHeads ?? []]).sort()),
    gates: fresh.gates ?? (namedChecks?.length ? void 0 : earlier.gates),
    unknown: nonEmpty(unknown)
  });
}

// src/scan/recorder.ts
var Recorder = class {
  constructor(ledger, rules) {
    this.ledger = ledger;
    this.rules = rules;
  }
  ledger;
  rules;
  read = /* @__PURE__ */ new Set();
  /** Kept so that judging a revert need not ask for its pull request again. */
  claimants = /* @__PURE__ */ new Map();
  commits = [];
  pulls({ pulls, unreadable }) {
    const { rows, scan } = this.ledger;
    const parked = groupBy(this.ledger.parked, (entry) => entry.joined);
    for (const pull of pulls) {
      const row = mergeRow(rows.get(pull.number), classifyPull(pull, this.rules, parked.get(pull.number)), pull);
      rows.set(row.number, row);
      this.read.add(row.number);
      if (row.claim) this.claimants.set(row.number, pull);
    }
    const failures = new Map(scan.unreadable.map((entry) => [entry.number, entry.at]));
    for (const { number } of pulls) failures.delete(number);
    for (const { number, at } of unreadable) {
      failures.set(number, at ?? failures.get(number) ?? rows.get(number)?.at);
      this.read.add(number);
    }
    scan.unreadable = [...failures].map(([number, at]) => ({ number, at }));
    const tried = new Set([...pulls, ...unreadable].map(({ number }) => number));
    scan.pullsToRead = scan.pullsToRead.filter((number) => !tried.has(number));
  }
  /** Held until `settle`, by when most are known to be ordinary merges that need no closer look. */
  history(commits) {
    const isAccountedFor = ({ oid, message }) => {
      const row = this.ledger.rows.get(pullsLandedBy(message, this.rules).numbers[0] ?? 0);
      return row?.commit === oid && !row.landedByBot && !row.base;
    };
    this.commits.push(...commits.filter((commit) => !isAccountedFor(commit)));
  }
  settle() {
    const { ledger, rules } = this;
    const isMerged = (number) => isMergedOnGitHub(ledger, number);
    const known = new Set([...ledger.scan.commitsToJudge, ...ledger.claims].map(({ commit }) => commit));
    for (const row of ledger.rows.values()) if (isMerged(row.number) && !row.base) known.add(row.commit);
    for (const commit of this.commits) {
      ledger.landings.push(...landingsIn(commit, rules, isMerged));
      if (!known.has(commit.oid) && claimOfCommit(commit, rules))
        ledger.scan.commitsToJudge.push({ commit: commit.oid, at: commit.at });
      known.add(commit.oid);
    }
    this.commits = [];
    linkLandings(ledger);
  }
};

// src/scan/github-scan.ts
var CHECKS_SETTLE_DAYS = 7;
var BATCH = 100;
function rulesOf(repository, config, formerName) {
  const names = present([repository.name, repository.askedAs, formerName]);
  return rulesFor(config, { names, defaultBranch: repository.defaultBranch?.name ?? "main" });
}
async function scanGitHub(ledger, request) {
  const { repository, window } = request;
  const rules = rulesOf(repository, request.config, ledger.repository);
  if (request.rebuild || ledger.scan.rules !== rules.digest) {
    const { pullsToRead } = ledger.scan;
    restartScan(ledger, rules.digest, window.start);
    ledger.scan.pullsToRead = pullsToRead;
  }
  const scan = new GitHubScan(ledger, rules, request);
  try {
    await scan.run();
    ledger.scan.stopped = void 0;
    ledger.scan.knownSince = [window.start, ledger.scan.knownSince ?? window.start].sort()[0];
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    ledger.scan.stopped = error.message;
  }
  scan.recorder.settle();
  linkReverts(ledger);
  Object.assign(ledger, {
    repository: repository.name,
    repositoryId: repository.id,
    url: repository.url,
    private: repository.private,
    scannedOn: window.today
  });
}
var GitHubScan = class {
  constructor(ledger, rules, request) {
    this.ledger = ledger;
    this.rules = rules;
    this.request = request;
    const { client, repository } = request;
    this.recorder = new Recorder(ledger, rules);
    this.pulls = new PullReader(client, repository.name, rules.gates.length > 0);
    this.history = new HistoryReader(client, repository.name);
    this.pullWalk = new PullWalk(this.pulls, ledger.scan.pulls, (batch) => this.record(batch));
    this.historyWalk = new HistoryWalk(this.history, ledger.scan.branches, (commits) => this.recorder.history(commits));
  }
  ledger;
  rules;
  request;
  recorder;
  pulls;
  history;
  pullWalk;
  historyWalk;
  async run() {
    const { client, repository, window, config } = this.request;
    const tips = await readTips(client, repository, this.rules.branches);
    if (tips.size === 0 && config.branches?.length) {
      throw new UserError(
        `branches: ${repository.name} has no branch ${config.branches.join(" or ")}. Correct the configuration.`
      );
    }
    await allFinished([this.pullWalk.catchUp(window.start), this.historyWalk.catchUp(tips, window.start)]);
    joinParked(this.ledger);
    await this.readAgain();
    await this.findChangesOnBranches([...tips.keys()]);
    this.recorder.settle();
    await judgeClaims(this.ledger, {
      rules: this.rules,
      source: githubSource(client, repository.name, (numbers) => this.lookUpPulls(numbers)),
      since: window.start,
      batchSize: BATCH,
      readBackTo: (time) => this.readBackTo(time)
    });
  }
  record(batch) {
    this.recorder.pulls(batch);
    this.request.progress(`${this.request.repository.name}: ${this.recorder.read.size} pull requests read`);
  }
  /** Checks finish without changing a pull request's place in the list, so some are read again by number. */
  async readAgain() {
    const { window, config, include = [] } = this.request;
    const { rows, scan } = this.ledger;
    const recently = addDays(window.today, -CHECKS_SETTLE_DAYS);
    const isStale = (row) => Boolean(
      row.checksPending && row.at >= recently || row.outcome === "open" && row.engagements || row.unknown?.some((part) => !this.pulls.refused.has(part))
    );
    const wanted = [
      ...[...rows.values()].filter((row) => row.at >= window.start && isStale(row)).map((row) => row.number),
      ...scan.unreadable.filter(({ at }) => !at || at >= window.start).map(({ number }) => number),
      ...[...include, ...(config.corrections ?? []).map((correction) => correction["pull-request"])].filter(
        (number) => !rows.has(number)
      )
    ];
    for (const numbers of chunks(
      unique([...scan.pullsToRead, ...wanted.filter((number) => !this.recorder.read.has(number))]),
      BATCH
    )) {
      this.record(await this.pulls.byNumber(numbers));
      scan.pullsToRead = scan.pullsToRead.filter((number) => !numbers.includes(number));
    }
  }
  /** A stacked pull request counts once its change has reached a counted branch. */
  async findChangesOnBranches(branches) {
    const isElsewhere = (row) => row.base === "other" && row.automation !== "backports" && row.at >= this.request.window.start;
    for (const branch of branches) {
      for (const rows of chunks(
        [...this.ledger.rows.values()].filter((row) => row.commit && isElsewhere(row)),
        BATCH
      )) {
        const reached = await this.history.onBranch(branch, present(rows.map((row) => row.commit)));
        for (const row of rows) if (reached.includes(row.commit ?? "")) row.base = "reached";
      }
    }
  }
  async lookUpPulls(numbers) {
    const { claimants } = this.recorder;
    const batch = await this.pulls.byNumber(numbers.filter((number) => !claimants.has(number)));
    const isNew = ({ number }) => !this.ledger.rows.has(number);
    this.record({ pulls: batch.pulls.filter(isNew), unreadable: batch.unreadable.filter((entry) => !isNew(entry)) });
    return new Map(
      [...present(numbers.map((number) => claimants.get(number))), ...batch.pulls].map((pull) => [pull.number, pull])
    );
  }
  async readBackTo(time) {
    const brought = [await this.pullWalk.readGaps(time), await this.historyWalk.readGaps(time)].includes(true);
    if (brought) this.recorder.settle();
    return brought;
  }
};

// src/run/book-reader.ts
async function configFor(site, repository) {
  const shared = await site.config();
  if (!site.isHome(repository)) return inherit(shared, repository.config?.() ?? {});
  return { ...shared, costs: void 0 };
}
var BookReader = class _BookReader {
  constructor(site, options, context, purpose, plan, shelves, parked) {
    this.site = site;
    this.options = options;
    this.context = context;
    this.purpose = purpose;
    this.plan = plan;
    this.shelves = shelves;
    this.parked = parked;
  }
  site;
  options;
  context;
  purpose;
  plan;
  shelves;
  parked;
  static async open(site, options, context, purpose, plan) {
    const store = await site.store();
    const branch = store && await Shelf.open(store, purpose.commits ? RENDERED_FILES : []);
    const folder = purpose.folder && await Shelf.open(purpose.folder);
    const parked = await branch?.parked() ?? /* @__PURE__ */ new Map();
    for (const [path, file] of parked)
      if (!file) context.warn(`${store?.describe(path)} is not a parked run, and was skipped. Delete it.`);
    return new _BookReader(site, options, context, purpose, plan, { branch, folder }, parked);
  }
  async read(name) {
    const { site, purpose, options } = this;
    const { window, isRollUp } = this.plan;
    const repository = await site.repository(name);
    if (purpose.commits && repository.private && !(await site.store())?.repository.private) {
      if (!isRollUp) throw new UserError(PRIVATE_IN_PUBLIC);
      return { name: "a private repository", error: PRIVATE_IN_PUBLIC };
    }
    const config = await configFor(site, repository);
    const folder = isRollUp ? repositoryFolder(repository.name) : "";
    const onBranch = await this.shelves.branch?.find(repository, folder, { replaceDamaged: options.rebuild });
    const inFolder = await this.shelves.folder?.find(repository, folder, { replaceDamaged: options.rebuild });
    if (purpose.commits && onBranch?.stranger) {
      throw new UserError(
        `The ledger on the branch ${options.branch} is that of ${onBranch.stranger}, and was left as it is. Set path to a folder for ${repository.name}.`
      );
    }
    const found = inFolder?.stored ?? onBranch?.stored;
    const ledger = found?.ledger ?? emptyLedger({
      repository: repository.name,
      private: repository.private,
      source: "github",
      scannedOn: window.today
    });
    const mine = [...this.parked].flatMap(
      ([path, file]) => file && isAbout(file, repository) ? [{ path, file }] : []
    );
    takeInParked(
      ledger,
      present([
        ...found !== onBranch?.stored && onBranch?.stored?.ledger.parked || [],
        ...mine.map(({ file }) => file)
      ])
    );
    const { progress } = this.context;
    await scanGitHub(ledger, {
      client: site.client,
      repository,
      config,
      window,
      rebuild: options.rebuild,
      include: purpose.include,
      progress
    });
    return { ledger, config, stored: found, parkedPaths: mine.map(({ path }) => path) };
  }
};

export {
  pullsLandedBy,
  isAutomated,
  claimOfPull,
  claimOfCommit,
  isPlainRevert,
  classifyPull,
  LOOK_BACK_DAYS,
  rulesFor,
  emptyLedger,
  linkReverts,
  judgeClaims,
  PullReader,
  rulesOf,
  configFor,
  BookReader
};
