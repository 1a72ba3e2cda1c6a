export const id = 230;
export const ids = [230];
export const modules = {

/***/ 6423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ automationOf),
/* harmony export */   T: () => (/* binding */ isAutomated)
/* harmony export */ });
/* harmony import */ var _agent_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4662);

const DEPENDENCY_BOT = /^(dependabot(-preview)?|(\w+-)?renovate(-bot|bot)?|snyk-bot|depfu|greenkeeper|pyup-bot|scala-steward|pre-commit-ci)$/;
const DEPENDENCY_BRANCH = /^(dependabot|renovate)\//;
/** A backport says where it comes from or goes to. "Backport script fails" is ordinary work. */
const BACKPORT_TITLE = /[[(](?:backport|cherry[- ]?pick)\b[^\])]{0,60}[\])]|^(?:\[[^\]]{1,30}\] ?|\w{1,10}(?:\([^)]{1,30}\))?: )?(?:automated )?(?:backport|cherry[- ]?pick)(?::| ["#]| (?:of|PR|to) | v?\d| [\da-f]{7})/i;
const BACKPORT_BRANCH = /^(?:mergify\/bp\/|(?:auto(?:mated)?-)?(?:backport|cherry-?pick)(?:\/|-of-|-pr-|-#?\d))/i;
const BACKPORT_BODY = /This is an automat(?:ic|ed) (?:backport|cherry-pick) of|^Backport of #\d/im;
/** Apps, and the ordinary accounts that projects run their automation under. */
function isAutomated(account) {
    return account !== undefined && (account.isBot || /[-_](ro)?bot$/i.test(account.login));
}
function automationOf({ author, title, headBranch, body }) {
    const automated = isAutomated(author);
    if (DEPENDENCY_BOT.test((0,_agent_names_js__WEBPACK_IMPORTED_MODULE_0__/* .bareLogin */ .c)(author?.login ?? "")) || DEPENDENCY_BRANCH.test(headBranch))
        return "dependency-bots";
    const isRevert = /^revert\b/i.test(title);
    if (!isRevert && (BACKPORT_TITLE.test(title) || BACKPORT_BRANCH.test(headBranch) || BACKPORT_BODY.test(body)))
        return "backports";
    return automated ? "automation" : undefined;
}


/***/ }),

/***/ 6086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf)
/* harmony export */ });
/** Conventional-commit types and the usual labels. */
const WORDS = [
    ["docs", /^(docs?|documentation)$/],
    ["tests", /^(tests?|testing|e2e)$/],
    ["fix", /^(fix|bug|bug ?fix|hotfix|regression|security|revert)$/],
    ["refactor", /^(refactor|refactoring|perf|performance|style|cleanup)$/],
    ["chore", /^(chore|ci|build|deps|dependencies|release)$/],
    ["feature", /^(feat|feature|enhancement)$/],
];
/** A change is of these kinds when every path is. */
const PATHS = [
    ["docs", /(^|\/)(docs?|documentation)\/|\.(mdx?|rst|adoc)$|(^|\/)(readme|license|changelog)(\.txt)?$/i],
    ["tests", /(^|\/)(tests?|__tests__|spec|e2e|testdata|testsuite)\/|[._-](test|spec)\.\w+$|(^|\/)test_[^/]*$/i],
    ["chore", /^\.|\.lock$|(^|\/)(package(-lock)?\.json|pnpm-lock\.yaml|go\.(mod|sum)|Dockerfile|Makefile)$/],
];
const PLAIN_TITLES = [
    ["docs", /^(document|clarify)\b|\b(typos?|readme)\b/i],
    ["tests", /^(add|write|improve|fix) (\w+ ){0,2}tests?\b/i],
    ["fix", /\b(fix(es|ed|ing)?|bug|crash(es)?)\b|^(revert|correct|prevent|avoid|resolve|handle)\b/i],
    ["refactor", /^(refactor|rename|simplify|clean ?up|extract|move|remove|split|tidy)\b/i],
    ["chore", /^(bump|upgrade|release|pin)\b/i],
];
function byWord(word) {
    return word ? WORDS.find(([, pattern]) => pattern.test(word.trim().toLowerCase()))?.[0] : undefined;
}
/** Paths come first: "fix: typo" in a manual is as easy as any other change to a manual. */
function kindOf({ title, labels, paths }) {
    const bare = title.replace(/^\[[^\]]{1,30}\]:? */, "");
    return (PATHS.find(([, pattern]) => paths.length > 0 && paths.every((path) => pattern.test(path)))?.[0] ??
        byWord(/^(\w+)(?:\([^)]*\))?!?:/.exec(bare)?.[1]) ??
        labels.map((label) => byWord(label.replace(/^(type|kind|[a-z]) ?[-:/]/i, ""))).find(Boolean) ??
        PLAIN_TITLES.find(([, pattern]) => pattern.test(bare))?.[0] ??
        "feature");
}


/***/ }),

/***/ 4104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ps: () => (/* binding */ hintsAtLanding),
/* harmony export */   T$: () => (/* binding */ lands),
/* harmony export */   iV: () => (/* binding */ landingsIn),
/* harmony export */   yV: () => (/* binding */ pullsLandedBy)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2122);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2187);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9834);
/* harmony import */ var _engagements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9934);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2910);





/** Lines that only a landing tool writes: ShipIt and pytorchmergebot, Gerrit, Copybara, and merge scripts. */
const LANDED = new RegExp(String.raw `^(?:Summary: )?(?:Pull[ -]Request[ -]resolved: |GitHub-Pull-Request: |PR-URL: |COPYBARA_INTEGRATE_REVIEW=|PR Close )${_references_js__WEBPACK_IMPORTED_MODULE_2__/* .REFERENCE */ .gu}|^Closes #\d+ from \S`, "gim");
const MERGED = /^(?:Merge pull request|Auto merge of|Rollup merge of|Merge) #\d+(?: #\d+)*/g;
/** bors and Graphite end the subject with the number, but so do people who mention an issue. */
const HINTED = /\(#\d+\)$/g;
const CLOSES = /^(?:closes|merges) #\d+\.?$/gim;
/** The pull requests that a commit says it lands. `sure` is false where a person might have meant something else. */
function pullsLandedBy(message, rules) {
    const subject = (0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(message);
    const hinted = (0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .numbersMatching */ .Aq)(subject, HINTED, rules);
    const lines = (0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .numbersMatching */ .Aq)(message, LANDED, rules);
    // A message may quote another's line. Its own is the one that its subject agrees with, else the last.
    const own = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .nonEmpty */ .hq)(hinted.filter((number) => lines.includes(number))) ?? lines.slice(-1);
    const stated = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .nonEmpty */ .hq)((0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .numbersMatching */ .Aq)(subject, MERGED, rules)) ?? (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .nonEmpty */ .hq)(own);
    if (stated)
        return { numbers: stated, sure: true };
    return { numbers: (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .nonEmpty */ .hq)(hinted) ?? (0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .numbersMatching */ .Aq)(message, CLOSES, rules), sure: false };
}
/** What a commit on a counted branch says about pull requests that GitHub does not know as merged. */
function landingsIn(commit, rules, isMerged) {
    const { numbers, sure } = pullsLandedBy(commit.message, rules);
    return numbers
        .filter((number) => !isMerged(number))
        .map((pullRequest) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .defined */ .sw)({
        pullRequest,
        commit: commit.oid,
        at: commit.at,
        title: sure ? undefined : (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)((0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .titleKey */ .kz)((0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(commit.message))),
        engagements: (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .nonEmpty */ .hq)((0,_engagements_js__WEBPACK_IMPORTED_MODULE_1__/* .landedEngagements */ .ld)(commit, rules)),
    }));
}
function hintsAtLanding({ title, labels }) {
    return title.startsWith("[Merged by Bors]") || labels.some((label) => /^(externally-)?merged$/i.test(label));
}
function lands(landing, row) {
    // History imported from another repository carries that repository's numbers, on older commits.
    if (landing.at < (0,_time_js__WEBPACK_IMPORTED_MODULE_4__/* .addDays */ .fi)(row.createdAt, -1))
        return false;
    return landing.title === undefined || row.landingHint === true || landing.title === (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)((0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .titleKey */ .kz)(row.title));
}


/***/ }),

/***/ 6563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ classifyPull),
/* harmony export */   _: () => (/* binding */ headId)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2122);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2187);
/* harmony import */ var _automation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6423);
/* harmony import */ var _engagements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9934);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6086);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1751);
/* harmony import */ var _landings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4104);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2910);
/* harmony import */ var _revert_claims_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6034);









const CLOSING = new RegExp(String.raw `\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|addresses issue):? ${_references_js__WEBPACK_IMPORTED_MODULE_6__/* .REFERENCE */ .gu}`, "gi");
/** Enough of a commit's id to tell the heads of one pull request apart. */
function headId(oid) {
    return oid.slice(0, 10);
}
/** One pull request's own facts as a row. Landings and reverts, which need other facts, are linked later. */
function classifyPull(pull, rules, parked = []) {
    const automation = (0,_automation_js__WEBPACK_IMPORTED_MODULE_1__/* .automationOf */ .D)(pull);
    const fingerprints = automation === undefined || automation === "automation";
    const { engagements, problems } = (0,_engagements_js__WEBPACK_IMPORTED_MODULE_2__/* .readEngagements */ .ZZ)(pull, { rules, parked, fingerprints });
    const byPeople = pull.reviews?.filter(({ author }) => !(0,_automation_js__WEBPACK_IMPORTED_MODULE_1__/* .isAutomated */ .T)(author)) ?? [];
    const approved = byPeople.some((review) => review.approves) || engagements.some(({ handoff }) => handoff === "approved");
    const gates = pull.namedChecks?.filter(({ name }) => rules.gates.includes(name.toLowerCase())) ?? [];
    const claim = pull.state === "OPEN" ? undefined : (0,_revert_claims_js__WEBPACK_IMPORTED_MODULE_5__/* .claimOfPull */ .DT)(pull, rules);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .defined */ .sw)({
        number: pull.number,
        outcome: outcomeOf(pull, engagements, byPeople.some((review) => !review.approves)),
        title: pull.title,
        createdAt: pull.createdAt,
        at: pull.state === "OPEN" ? pull.updatedAt : (pull.closedAt ?? pull.updatedAt),
        commit: pull.state === "MERGED" ? pull.mergeCommit?.oid : undefined,
        landingHint: (pull.state === "CLOSED" && (0,_landings_js__WEBPACK_IMPORTED_MODULE_4__/* .hintsAtLanding */ .Ps)(pull)) || undefined,
        base: rules.branches.includes(pull.baseBranch) ? undefined : "other",
        automation,
        fork: pull.forkAssociation?.toLowerCase().replaceAll("_", "-"),
        head: pull.headBranch ? (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(pull.headBranch) : undefined,
        closes: (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .nonEmpty */ .hq)(closedIssues(pull, rules)),
        kind: (0,_kind_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(pull),
        size: pull.size,
        approved: approved || undefined,
        failedHeads: (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .nonEmpty */ .hq)((0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(pull.heads
            ?.filter((head) => head.failed)
            .map((head) => headId(head.oid))
            .sort() ?? [])),
        checksPending: pull.heads?.some((head) => head.pending) || undefined,
        gates: gates.length > 0
            ? { passed: (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(gates, (gate) => gate.passed), escalated: (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(gates, (gate) => gate.failed) }
            : undefined,
        unknown: (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .nonEmpty */ .hq)((0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([!pull.heads && "checks", !pull.reviews && "reviews"])),
        engagements: (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .nonEmpty */ .hq)(engagements),
        problems: (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .nonEmpty */ .hq)(problems),
        claim: claim && (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(JSON.stringify(claim)),
    });
}
function outcomeOf({ state, labels }, engagements, changesRequested) {
    if (state !== "CLOSED")
        return state === "OPEN" ? "open" : "merged";
    const rejected = changesRequested ||
        (0,_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOutcomeLabel */ .f)(labels, "rejected") ||
        engagements.some(({ handoff }) => handoff === "rejected");
    return rejected ? "rejected" : "closed";
}
function closedIssues({ body, headBranch }, rules) {
    const inBranch = Number(/(?:^|[/-])issue-([1-9]\d{0,8})(?:-|$)/.exec(headBranch)?.[1]);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)([...(0,_references_js__WEBPACK_IMPORTED_MODULE_6__/* .numbersMatching */ .Aq)(body, CLOSING, rules), ...(inBranch ? [inBranch] : [])]).slice(0, 20);
}


/***/ }),

/***/ 2910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ numbersMatching),
/* harmony export */   MC: () => (/* binding */ numbersIn),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   gu: () => (/* binding */ REFERENCE),
/* harmony export */   kz: () => (/* binding */ titleKey)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2122);

/** `#12`, `owner/repo#12` or a link. As a piece of a larger pattern, it has no groups of its own. */
const REFERENCE = String.raw `(?:https?://[\w.:-]{1,100}/[\w.-]{1,100}/[\w.-]{1,100}/(?:pull|issues)/|(?:[\w.-]{1,100}/[\w.-]{1,100})?#)\d{1,9}\b`;
const PARTS = /(?:([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/(?:pull|issues)\/)|(?<![\w/])#)(\d{1,9})\b/g;
/** The numbers that `text` refers to in this repository. With `qualified`, only where it names the repository. */
function numbersIn(text, { repositoryNames }, form) {
    const numbers = [...text.matchAll(PARTS)].map(([, repository, digits]) => {
        const isOurs = repository
            ? repositoryNames.length === 0 || repositoryNames.includes(repository.toLowerCase())
            : !form;
        return isOurs && Number(digits) > 0 && Number(digits);
    });
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)((0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(numbers));
}
/** The same, in every match of `pattern`. */
function numbersMatching(text, pattern, rules, form) {
    return numbersIn(text.match(pattern)?.join(" ") ?? "", rules, form);
}
function subjectOf(message) {
    return (message.split(/\r?\n/, 1)[0] ?? "").slice(0, 1000).trim();
}
/** A title as it is compared with another: without numbers, a landing bot's prefix, case or punctuation. */
function titleKey(title) {
    return title
        .replace(/^\[Merged by Bors\] - |\(#\d+\)/gi, "")
        .toLowerCase()
        .replace(/[^\p{L}\d]+/gu, " ")
        .trim();
}


/***/ }),

/***/ 6034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ claimOfPull),
/* harmony export */   Fo: () => (/* binding */ isPlainRevert),
/* harmony export */   Z3: () => (/* binding */ claimOfCommit)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2122);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2910);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5739);



/** More targets than this is a sweep through history, and each costs a look-up. */
const MOST_TARGETS = 100;
const HINT = /revert|back(?:ed|ing|s)? ?out|roll(?:ed|ing|s)? ?back|undo|re-?(?:land|apply)/i;
const PREFIX = String.raw `(?:[^\w\s"[]{1,4} ?)?(?:\[[^\]]{1,40}\]:? ?|\(\w{1,20}\):? ?|[\w/ .-]{1,30}(?:\([^)]{1,40}\))?!?: ?|\w{1,10}\([^)]{1,40}\) ){0,3}?`;
const VERB = "(?:revert(?:s|ed|ing)?|back(?:ed)? ?out|roll ?back|undo)";
const REVERT_TITLE = new RegExp(String.raw `^${PREFIX}(?:(?:temporarily|temp|partial|partially|manually) )?(?:${VERB}(?:\([^)]{1,40}\))?|\w{1,10}\(revert\)|\[revert\])(?![\w/-])[!:, ]*(?<about>.*)$`, "i");
const RELAND_TITLE = new RegExp(String.raw `^${PREFIX}\[?(?:re-?(?:land|apply)|revert revert)\b`, "i");
/** "Revert to using tabs" goes back to a way of working, and names no change. */
const FALSE_FRIEND = /^(?:back )?to\b/i;
const ID = String.raw `[\da-f]{7,40}\b`;
const TRAILER = new RegExp(String.raw `\bThis\s{1,3}reverts\s{1,3}commits?:?\s{1,8}${ID}(?:(?:,|,? and|\s)\s{0,3}${ID}){0,20}`, "gi");
const MENTIONED_COMMIT = new RegExp(String.raw `\brevert(?:s|ed|ing)?(?: of)?(?: commit)?:?\s{1,3}(?:https?://\S{1,200}/commit/)?${ID}`, "gi");
const LIST = String.raw `\[?${_references_js__WEBPACK_IMPORTED_MODULE_1__/* .REFERENCE */ .gu}(?:(?:,|,? and| &|\s)\s{0,3}${_references_js__WEBPACK_IMPORTED_MODULE_1__/* .REFERENCE */ .gu}){0,20}`;
const NAMED = new RegExp(String.raw `\b(?:revert(?:s|ed|ing)?|backs? out|rolls? back)(?: of)?(?: the)?(?: (?:PRs?|pull requests?|changes? (?:from|in|of)))?:?\s{1,3}${LIST}`, "gi");
/** Under a revert's title, a sentence about reverting may name its target further on. */
const NAMED_LOOSELY = new RegExp(String.raw `\brevert(?:s|ed|ing)?\b(?:[^.\n]|\.\S){0,100}?\b(?:from|in|of|by)(?: PR)? ${LIST}`, "gi");
const BACK_REFERENCE = new RegExp(`^Reverts ${LIST}`, "gim");
const ISSUE_CLOSED = new RegExp(String.raw `\b(?:fix(?:es)?|closes?|resolves?):? ${LIST}`, "gi");
function claimOfPull(pull, rules, landed = pull.mergeCommit) {
    const commits = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([...pull.commits, landed]);
    const texts = [pull.title, pull.headBranch, pull.body, ...commits.map((commit) => commit.message)];
    if (!texts.some((text) => HINT.test(text)))
        return undefined;
    // The title can be edited after the merge, and the squash's subject before it. Either may be the one that says "revert".
    const titles = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        pull.title,
        landed && (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(landed.message),
        pull.commits.length === 1 && (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(pull.commits[0]?.message ?? ""),
    ]);
    const title = titles.find((text) => formOf(text) !== "other") ?? pull.title;
    const claim = readClaim({ title, body: pull.body, branch: pull.headBranch, commits, own: pull.number }, rules);
    const isButtonTitle = /^Revert "/.test(pull.title);
    return claim && { ...claim, backReferences: isButtonTitle ? claim.backReferences : [] };
}
function claimOfCommit(commit, rules) {
    if (!HINT.test(commit.message))
        return undefined;
    const claim = readClaim({ title: (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(commit.message), body: commit.message, branch: "", commits: [commit] }, rules);
    return claim && { ...claim, backReferences: [] };
}
/** It calls itself a revert and says of what. "Revert the lock file when an install fails" is a feature. */
function isPlainRevert({ form, trailers, mentionedCommits, numbers, about }) {
    return (form === "revert" &&
        (trailers.length + mentionedCommits.length + numbers.length > 0 || about?.startsWith('"') === true));
}
function formOf(title) {
    if (RELAND_TITLE.test(title))
        return "reland";
    const about = REVERT_TITLE.exec(title)?.groups?.about;
    if (about !== undefined && !FALSE_FRIEND.test(about))
        return "revert";
    return title.match(NAMED) ? "revert" : "other";
}
function readClaim({ title, body, branch, commits, own }, rules) {
    const form = formOf(title);
    const { prose } = new _text_js__WEBPACK_IMPORTED_MODULE_0__/* .Text */ .E(body, "body");
    const about = form === "revert" ? REVERT_TITLE.exec(title)?.groups?.about : undefined;
    // Work that was undone again inside its own branch never landed.
    const isForeign = (id) => !commits.some(({ oid }) => oid.startsWith(id));
    const trailers = idsMatching(commits.map(({ message }) => message).join("\n\n"), TRAILER).filter(isForeign);
    const mentioned = [...idsMatching(prose, TRAILER), ...idsMatching(`${title}\n\n${prose}`, MENTIONED_COMMIT)];
    const numbers = [
        ...numbersInTitle(title, about, own, rules),
        ...(0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersMatching */ .Aq)(prose, NAMED, rules),
        ...(form === "revert" ? (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersMatching */ .Aq)(prose, NAMED_LOOSELY, rules) : []),
        ...(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([Number(/(?:^|\/)revert-(\d{1,9})-/.exec(branch)?.[1]) || undefined]),
    ];
    const claim = {
        form,
        trailers: trailers.slice(0, MOST_TARGETS),
        mentionedCommits: (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(mentioned)
            .filter((id) => isForeign(id) && !trailers.includes(id))
            .slice(0, MOST_TARGETS),
        numbers: (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(numbers)
            .filter((number) => number !== own)
            .slice(0, MOST_TARGETS),
        backReferences: (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersMatching */ .Aq)(prose, BACK_REFERENCE, rules, "qualified"),
        // A revert of another repository's change says nothing about ours, however alike the titles are.
        about: prose.match(BACK_REFERENCE) && numbers.length === 0 ? undefined : about,
    };
    const namesSomething = claim.trailers.length + claim.mentionedCommits.length + claim.numbers.length > 0;
    return namesSomething || claim.about !== undefined ? claim : undefined;
}
function idsMatching(text, pattern) {
    const ids = text
        .match(pattern)
        ?.join(" ")
        .match(new RegExp(String.raw `\b${ID}`, "gi")) ?? [];
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(ids.map((id) => id.toLowerCase()));
}
/** In `Revert "Revert "Add x (#1)" (#2)"` the target is #2, and in `Revert "Fix x (#7) (#9)"` it is #9. */
function numbersInTitle(title, about, own, rules) {
    if (about === undefined)
        return (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersMatching */ .Aq)(title, NAMED, rules);
    const quotation = /^"(.*)"/.exec(about)?.[1];
    if (quotation !== undefined) {
        const outside = about.slice(quotation.length + 2).replace(ISSUE_CLOSED, "");
        return [...(0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersMatching */ .Aq)(quotation, /\(#\d+\)$/g, rules), ...(0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersIn */ .MC)(outside, rules)];
    }
    return (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersIn */ .MC)(about.replace(/".*"/, "").replace(ISSUE_CLOSED, ""), rules).filter((number) => number !== own);
}


/***/ }),

/***/ 3821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   Ht: () => (/* binding */ Targets),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   ej: () => (/* binding */ LOOK_BACK_DAYS),
/* harmony export */   id: () => (/* binding */ isOnCountedBranch),
/* harmony export */   yN: () => (/* binding */ precedes)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2122);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9834);
/* harmony import */ var _landings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4104);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2910);




/** How far back a revert that gives no number or id is matched. Nine in ten reverts come sooner. */
const LOOK_BACK_DAYS = 30;
function isOnCountedBranch(row) {
    return row?.outcome === "merged" && row.base !== "other";
}
/** The merged pull requests that a claim might mean. */
class Targets {
    rows;
    /** The earliest time that any claim has needed candidates from. */
    lookedBackTo;
    merged;
    byTitle;
    byCommit = new Map();
    /** `rows` gains any pull request that a look-up reads. */
    constructor(rows, landings) {
        this.rows = rows;
        this.merged = [...rows.values()].filter(isOnCountedBranch).sort((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ascending */ .V_)((row) => row.at));
        this.byTitle = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(this.merged, (row) => (0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .titleKey */ .kz)(row.title));
        // A landing bot reopens a pull request that is reverted, so an open one may have landed too.
        for (const landing of landings) {
            const row = rows.get(landing.pullRequest);
            if (row && (0,_landings_js__WEBPACK_IMPORTED_MODULE_0__/* .lands */ .T$)(landing, row))
                this.byCommit.set(landing.commit, row.number);
        }
        for (const { commit, number } of this.merged)
            if (commit)
                this.byCommit.set(commit, number);
    }
    landedAs(oid) {
        return this.byCommit.get(oid);
    }
    ownerOf(commit) {
        return this.landedAs(commit.oid) ?? commit.owner;
    }
    titled(title, revert) {
        return (this.byTitle.get((0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .titleKey */ .kz)(title)) ?? []).filter((row) => precedes(row, revert));
    }
    recent(revert) {
        const since = (0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .addDays */ .fi)(revert.at, -LOOK_BACK_DAYS);
        if (!this.lookedBackTo || since < this.lookedBackTo)
            this.lookedBackTo = since;
        let [low, high] = [0, this.merged.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((this.merged[middle]?.at ?? "") < since)
                low = middle + 1;
            else
                high = middle;
        }
        const recent = [];
        for (let row = this.merged[low]; row && row.at <= revert.at; row = this.merged[++low]) {
            if (precedes(row, revert))
                recent.push(row);
        }
        return recent;
    }
}
function precedes(row, revert) {
    return row.at <= revert.at && row.number !== revert.pullRequest;
}
/** A bot's commit is what landed; the pull request it closed may show something else. */
function changeOf(row) {
    return row.landedByBot ? { commit: row.commit } : { pullRequest: row.number };
}
function* filesOf(changes) {
    const questions = [
        { kind: "pullFiles", keys: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(changes.map((change) => change.pullRequest)) },
        { kind: "commitFiles", keys: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(changes.map((change) => !change.pullRequest && change.commit)) },
    ];
    const answers = yield questions;
    return changes.map(({ pullRequest, commit }) => (pullRequest ? answers.pullFiles.get(pullRequest) : answers.commitFiles.get(commit ?? "")) ?? []);
}


/***/ }),

/***/ 6093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ rulesFor)
/* harmony export */ });
/* harmony import */ var escape_string_regexp__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8764);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2187);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5033);
/* harmony import */ var _agent_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4662);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(210);





/** Raise this with any change that reads the same pull request differently: ledgers then read their window again. */
const RULES_VERSION = 1;
function rulesFor(config, repository) {
    const own = Object.entries(config.agents ?? {})
        .map(([name, { aliases: _aliases, ...marks }]) => ({ name, marks }))
        .filter(({ marks }) => Object.keys(marks).length > 0);
    const agents = [...own.map(({ name, marks }) => ownAgent(name, marks)), ..._agents_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENTS */ .j];
    const marks = agents.flatMap((agent) => _marker_js__WEBPACK_IMPORTED_MODULE_1__/* .ROLES */ .gg.flatMap((role) => (agent[role] ? [{ agent: agent.name, role, marks: agent[role] }] : [])));
    const patterns = marks
        .flatMap(({ marks: { comments, body, text } }) => [comments, body, text].flat())
        .flatMap((pattern) => pattern?.source.replace(/^\^/, "").replace("?<model>", "?:") ?? []);
    const branches = config.branches?.length ? config.branches : [repository.defaultBranch];
    const gates = (config.gates ?? []).map((name) => name.toLowerCase());
    return {
        repositoryNames: repository.names.map((name) => name.toLowerCase()),
        branches,
        agents,
        marks,
        textHint: new RegExp(patterns.map(withoutLeadIn).join("|"), "im"),
        gates,
        digest: (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(JSON.stringify([RULES_VERSION, own, branches, gates])),
    };
}
/** Footers share a lead-in that could start anywhere, which would make the hint slow. */
function withoutLeadIn(source) {
    return source.includes("(?:generated|made)") ? "(?:generated|made) (?:with|by) " : source;
}
function ownAgent(name, own) {
    const prefix = (text) => new RegExp(`^${(0,escape_string_regexp__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(text.replace(/\*+$/, ""))}`, "i");
    const anywhere = (text) => new RegExp((0,escape_string_regexp__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(text), "i");
    const isComment = (text) => text.startsWith("<!--");
    const marks = {
        accounts: own.logins?.map((login) => (0,_agent_names_js__WEBPACK_IMPORTED_MODULE_2__/* .bareLogin */ .c)(login.replace(/^@/, ""))),
        emails: own.emails?.map((email) => email.toLowerCase()),
        branches: own.branches?.map(prefix),
        titles: own.titles?.map(prefix),
        labels: own.labels?.map((label) => label.toLowerCase()),
        comments: own.text?.filter(isComment).map(anywhere),
        text: own.text?.filter((text) => !isComment(text)).map(anywhere),
    };
    return { name, model: own.model, [own.role ?? "author"]: marks };
}


/***/ }),

/***/ 4010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ PullReader)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(7541);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/github/batch.ts
var batch = __webpack_require__(1415);
// EXTERNAL MODULE: ./src/github/failures.ts
var failures = __webpack_require__(8112);
// EXTERNAL MODULE: ./src/github/page-size.ts
var page_size = __webpack_require__(9116);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(9623);
// EXTERNAL MODULE: ./src/collect/github/replies.ts
var github_replies = __webpack_require__(9160);
;// CONCATENATED MODULE: ./src/collect/github/pull-reply.ts



/** What is asked about a pull request, and how the reply becomes facts. */
/**
 * Counts by state cost no points, where listing each commit's checks would cost a hundred a page. The rollup's own
 * `state` would not do: it says FAILURE for cancelled runs.
 */
const CHECK_COUNTS = "statusCheckRollup { contexts { checkRunCountsByState { state count } statusContextCountsByState { state count } } }";
function commitsField(depth, after = "null") {
    const [first, checks] = depth === "full" ? [100, CHECK_COUNTS] : [20, ""];
    return `commits(first: ${first}, after: ${after}) { ${github_replies/* PAGE_INFO */.nW} nodes { commit { ${github_replies/* COMMIT */.cJ} ${checks} } } }`;
}
function labelsField(after = "null") {
    return `labels(first: 100, after: ${after}) { ${github_replies/* PAGE_INFO */.nW} nodes { name } }`;
}
/** Labels, commits and files. Reviews and force-pushes are only counted here, and read where there are any. */
const CONNECTIONS_PER_PULL = 3;
function pullFragment(depth) {
    const slow = `additions deletions changedFiles files(first: 30) { nodes { path } }
    pushCount: timelineItems(itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) { totalCount }`;
    return `fragment Pull on PullRequest {
    number title body state createdAt updatedAt closedAt baseRefName headRefName headRefOid
    isCrossRepository authorAssociation author ${github_replies/* ACCOUNT */.u4} mergeCommit { ${github_replies/* COMMIT */.cJ} }
    commitCount: commits { totalCount }
    reviewCount: reviews(states: [APPROVED, CHANGES_REQUESTED]) { totalCount }
    ${labelsField()} ${commitsField(depth)} ${depth === "full" ? slow : ""}
  }`;
}
const countsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ state: schemas/* string */.YjP(), count: schemas/* number */.aig() })).nullable();
const checkedSchema = schemas/* object */.Ikc({
    oid: schemas/* string */.YjP(),
    statusCheckRollup: schemas/* object */.Ikc({ contexts: schemas/* object */.Ikc({ checkRunCountsByState: countsSchema, statusContextCountsByState: countsSchema }) })
        .nullish(),
});
const checkedCommitSchema = github_replies/* commitSchema */.lN.extend(checkedSchema.shape);
const totalSchema = schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() }).nullish();
/** The connections that may take more than one request. */
const pagedSchema = schemas/* object */.Ikc({
    labels: (0,github_replies/* connectionOf */.ao)(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })).nullish(),
    commits: (0,github_replies/* connectionOf */.ao)(schemas/* object */.Ikc({ commit: checkedCommitSchema })).nullish(),
    reviews: (0,github_replies/* connectionOf */.ao)(schemas/* object */.Ikc({ state: schemas/* string */.YjP(), author: github_replies/* accountSchema */.rE })).nullish(),
    pushes: (0,github_replies/* connectionOf */.ao)(schemas/* object */.Ikc({ beforeCommit: checkedSchema.nullish() })).nullish(),
    namedChecks: (0,github_replies/* connectionOf */.ao)(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        result: schemas/* string */.YjP().nullish(),
        state: schemas/* string */.YjP().optional(),
        at: schemas/* string */.YjP().nullish(),
    })).nullish(),
});
const pullSchema = pagedSchema.extend({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    state: schemas/* enum */.k5n(["OPEN", "CLOSED", "MERGED"]),
    createdAt: github_replies/* timeSchema */.Rl,
    updatedAt: github_replies/* timeSchema */.Rl,
    closedAt: github_replies/* timeSchema */.Rl.nullable(),
    baseRefName: schemas/* string */.YjP(),
    headRefName: schemas/* string */.YjP(),
    headRefOid: schemas/* string */.YjP(),
    isCrossRepository: schemas/* boolean */.zMY(),
    authorAssociation: schemas/* string */.YjP(),
    author: github_replies/* accountSchema */.rE,
    mergeCommit: github_replies/* commitSchema */.lN.nullable(),
    additions: schemas/* number */.aig().optional(),
    deletions: schemas/* number */.aig().optional(),
    changedFiles: schemas/* number */.aig().optional(),
    files: (0,github_replies/* connectionOf */.ao)(schemas/* object */.Ikc({ path: schemas/* string */.YjP() })).nullish(),
    commitCount: totalSchema,
    reviewCount: totalSchema,
    pushCount: totalSchema,
});
const FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
const PENDING = ["PENDING", "QUEUED", "IN_PROGRESS", "WAITING", "REQUESTED", "EXPECTED"];
function headChecks({ oid, statusCheckRollup }) {
    const { checkRunCountsByState: runs, statusContextCountsByState: statuses } = statusCheckRollup?.contexts ?? {};
    const states = [...(runs ?? []), ...(statuses ?? [])].filter(({ count }) => count > 0).map(({ state }) => state);
    if (states.length === 0)
        return undefined;
    return {
        oid,
        failed: states.some((state) => FAILED.includes(state)),
        pending: states.some((state) => PENDING.includes(state)),
    };
}
function factsOf({ reply, unknown }) {
    const commits = (0,github_replies/* nodesOf */.Nh)(reply.commits).map((node) => node.commit);
    const replaced = (0,collections/* present */.Eb)((0,github_replies/* nodesOf */.Nh)(reply.pushes).map((event) => event.beforeCommit));
    const inOrder = (0,github_replies/* nodesOf */.Nh)(reply.namedChecks).sort((0,collections/* ascending */.V_)((check) => check.at ?? "9"));
    const latest = new Map(inOrder.map(({ name, result, state }) => [name, result ?? state ?? ""]));
    const { changedFiles: files, additions, deletions } = reply;
    return {
        number: reply.number,
        title: reply.title,
        body: reply.body,
        state: reply.state,
        author: reply.author,
        forkAssociation: reply.isCrossRepository ? reply.authorAssociation : undefined,
        baseBranch: reply.baseRefName,
        headBranch: reply.headRefName,
        createdAt: reply.createdAt,
        updatedAt: reply.updatedAt,
        closedAt: reply.closedAt ?? undefined,
        labels: (0,github_replies/* nodesOf */.Nh)(reply.labels).map((label) => label.name),
        commits,
        // On an unmerged pull request this is GitHub's trial merge.
        mergeCommit: (reply.state === "MERGED" && reply.mergeCommit) || undefined,
        size: files === undefined ? undefined : { files, additions, deletions },
        paths: (0,github_replies/* nodesOf */.Nh)(reply.files).map((file) => file.path),
        reviews: unknown.has("reviews")
            ? undefined
            : (0,github_replies/* nodesOf */.Nh)(reply.reviews)
                .filter(({ state }) => state === "APPROVED" || state === "CHANGES_REQUESTED")
                .map(({ state, author }) => ({ approves: state === "APPROVED", author })),
        heads: unknown.has("checks") ? undefined : (0,collections/* present */.Eb)([...commits, ...replaced].map(headChecks)),
        namedChecks: [...latest].map(([name, result]) => ({
            name,
            passed: result === "SUCCESS",
            failed: FAILED.includes(result),
        })),
    };
}

;// CONCATENATED MODULE: ./src/collect/github/later-commits.ts




const ancestorSchema = checkedCommitSchema.extend({ parents: github_replies/* parentsSchema */.TR });
/** GitHub may list only a pull request's first 250 commits. The rest are the first parents down from its head. */
async function readPastCommitCap(client, repository, draft) {
    const { commits, commitCount, headRefOid } = draft.reply;
    const missing = (commitCount?.totalCount ?? 0) - (commits?.nodes.length ?? 0);
    if (!commits || missing <= 0)
        return;
    const ancestors = new Map();
    const readFrom = async (tip) => {
        const [answer] = await (0,batch/* askInBatches */.Ds)(client, repository, [tip], {
            name: "LaterCommits",
            field: (oid) => `object(oid: ${(0,batch/* literal */.eu)(oid)}) { ... on Commit { history(first: 100) {
        nodes { ${github_replies/* COMMIT */.cJ} ${draft.unknown.has("checks") ? "" : CHECK_COUNTS} parents(first: 1) { nodes { oid } } } } } }`,
            schema: schemas/* object */.Ikc({ history: (0,github_replies/* connectionOf */.ao)(ancestorSchema) }),
        });
        for (const commit of (0,github_replies/* nodesOf */.Nh)(answer?.node?.history))
            ancestors.set(commit.oid, commit);
        return ancestors.get(tip);
    };
    const listed = new Set((0,github_replies/* nodesOf */.Nh)(commits).map(({ commit }) => commit.oid));
    const later = [];
    for (let next = headRefOid; next && !listed.has(next) && later.length < missing;) {
        const commit = ancestors.get(next) ?? (await readFrom(next));
        if (commit)
            later.unshift(commit);
        else
            draft.broken = true;
        next = (0,github_replies/* nodesOf */.Nh)(commit?.parents)[0]?.oid;
    }
    commits.nodes.push(...later.map((commit) => ({ commit })));
}

;// CONCATENATED MODULE: ./src/collect/github/pull-details.ts








const NAMED_CHECK = `... on CheckRun { name result: conclusion at: startedAt } ... on StatusContext { name: context state }`;
const detailSchema = pagedSchema.extend({
    head: (0,github_replies/* connectionOf */.ao)(schemas/* object */.Ikc({
        commit: schemas/* object */.Ikc({ statusCheckRollup: schemas/* object */.Ikc({ contexts: pagedSchema.shape.namedChecks }).nullable() }),
    })).nullish(),
});
/** Reads what a page of pull requests left out: later pages, reviews, replaced heads and gate checks. */
class PullDetails {
    client;
    repository;
    wantsNamedChecks;
    size = new page_size/* PageSize */.p();
    /** What the token may not read. */
    refused = new Set();
    constructor(client, repository, wantsNamedChecks) {
        this.client = client;
        this.repository = repository;
        this.wantsNamedChecks = wantsNamedChecks;
    }
    /** A field that failed costs only the figure that it feeds. */
    noteErrors(draft, errors) {
        for (const { type, path } of errors) {
            const place = path?.join(" ") ?? "";
            const figure = /statusCheckRollup|^push|^head/.test(place)
                ? "checks"
                : place.startsWith("review")
                    ? "reviews"
                    : undefined;
            if (figure)
                draft.unknown.add(figure);
            if (figure && type === "FORBIDDEN")
                this.refused.add(figure);
            if (figure || place.startsWith("files"))
                continue;
            if (type !== "FORBIDDEN")
                draft.broken = true;
            else if (/commit/i.test(place))
                throw (0,failures/* missingPermission */.Up)("contents: read", "read commits");
            else
                throw (0,failures/* missingPermission */.Up)("pull-requests: read", "read pull requests");
        }
    }
    async complete(drafts) {
        const unfinished = () => drafts.filter((draft) => this.missingFields(draft).length > 0);
        for (let open = unfinished(); open.length > 0; open = unfinished()) {
            const answers = await (0,batch/* askInBatches */.Ds)(this.client, this.repository, open, {
                name: "PullDetails",
                field: (draft) => `pullRequest(number: ${draft.reply.number}) { ${this.missingFields(draft).join(" ")} }`,
                schema: detailSchema,
                connections: Math.max(...open.map((draft) => this.missingFields(draft).length)) + Number(this.wantsNamedChecks),
                size: this.size,
            });
            for (const { key: draft, node, errors } of answers) {
                this.noteErrors(draft, errors);
                if (node)
                    append(draft, node);
                else if (errors.length === 0 || errors.some(({ path }) => !path?.length))
                    draft.broken = true;
            }
        }
        for (const draft of drafts)
            if (!draft.broken)
                await readPastCommitCap(this.client, this.repository, draft);
    }
    missingFields({ reply, depth, unknown, broken }) {
        if (broken)
            return [];
        const isDue = (connection, exists) => connection === undefined ? Boolean(exists) : connection?.next !== undefined;
        const after = (connection) => `first: 100, after: ${(0,batch/* literal */.eu)(connection?.next)}`;
        const readsChecks = !unknown.has("checks");
        return (0,collections/* present */.Eb)([
            reply.labels?.next !== undefined && labelsField((0,batch/* literal */.eu)(reply.labels.next)),
            reply.commits?.next !== undefined && commitsField(depth, (0,batch/* literal */.eu)(reply.commits.next)),
            !unknown.has("reviews") &&
                isDue(reply.reviews, reply.reviewCount?.totalCount) &&
                `reviews: latestOpinionatedReviews(${after(reply.reviews)}) { ${github_replies/* PAGE_INFO */.nW} nodes { state author ${github_replies/* ACCOUNT */.u4} } }`,
            readsChecks &&
                isDue(reply.pushes, reply.pushCount?.totalCount) &&
                `pushes: timelineItems(${after(reply.pushes)}, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
          ${github_replies/* PAGE_INFO */.nW} nodes { ... on HeadRefForcePushedEvent { beforeCommit { oid ${CHECK_COUNTS} } } } }`,
            readsChecks &&
                isDue(reply.namedChecks, this.wantsNamedChecks && (0,github_replies/* nodesOf */.Nh)(reply.commits).some(({ commit }) => commit.statusCheckRollup)) &&
                `head: commits(last: 1) { nodes { commit { statusCheckRollup {
          contexts(${after(reply.namedChecks)}) { ${github_replies/* PAGE_INFO */.nW} nodes { ${NAMED_CHECK} } } } } } }`,
        ]);
    }
}
function append({ reply }, page) {
    const joined = (before, more) => more === undefined ? before : { nodes: [...(before?.nodes ?? []), ...(more?.nodes ?? [])], next: more?.next };
    const namedChecks = page.head === undefined ? undefined : ((0,github_replies/* nodesOf */.Nh)(page.head)[0]?.commit.statusCheckRollup?.contexts ?? null);
    reply.labels = joined(reply.labels, page.labels);
    reply.commits = joined(reply.commits, page.commits);
    reply.reviews = joined(reply.reviews, page.reviews);
    reply.pushes = joined(reply.pushes, page.pushes);
    reply.namedChecks = joined(reply.namedChecks, namedChecks);
}

;// CONCATENATED MODULE: ./src/collect/github/pull-reader.ts









const indexSchema = schemas/* object */.Ikc({ number: schemas/* number */.aig(), updatedAt: github_replies/* timeSchema */.Rl });
function listQuery(name, selection, fragments = "") {
    return `query ${name}($owner: String!, $repo: String!, $first: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(first: $first, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) { ${github_replies/* PAGE_INFO */.nW} nodes { ${selection} } }
    }
  } ${fragments}`;
}
function listSchema(node) {
    return schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequests: (0,github_replies/* connectionOf */.ao)(node).nullable() }).nullable() });
}
const LISTS = {
    full: { document: listQuery("Pulls", "...Pull", pullFragment("full")), schema: listSchema(pullSchema) },
    index: { document: listQuery("PullIndex", "number updatedAt"), schema: listSchema(indexSchema) },
};
/** Reads whole pull requests, by page or by number. */
class PullReader {
    client;
    repository;
    size = new page_size/* PageSize */.p();
    details;
    constructor(client, repository, wantsNamedChecks) {
        this.client = client;
        this.repository = repository;
        this.details = new PullDetails(client, repository, wantsNamedChecks);
    }
    get refused() {
        return this.details.refused;
    }
    /** One page, most recently changed first. */
    async page(after) {
        let first = 1;
        const listed = await this.size
            .fit((size, retry) => {
            first = size;
            return this.list(LISTS.full, { first, after }, { retry, points: (0,batch/* pointsFor */.vt)(1 + size * CONNECTIONS_PER_PULL) });
        })
            .catch((error) => {
            if (!(error instanceof failures/* Overloaded */.yF))
                throw error;
        });
        if (listed && !listed.data.nodes.includes(null)) {
            const replies = (0,github_replies/* nodesOf */.Nh)(listed.data);
            const drafts = replies.map((reply, index) => this.draft(reply, "full", (0,batch/* errorsBelow */.JD)(listed.errors, "repository", "pullRequests", "nodes", index)));
            const { pulls, failed } = await this.finish(drafts);
            return withTimes(replies, listed.data.next, pulls, await this.byNumber(failed, "light"));
        }
        // A pull request that fails takes its own number with it, so the page is listed again with nothing that can fail.
        const { data } = await this.list(LISTS.index, { first, after }, {});
        if (data.nodes.includes(null))
            throw new failures/* Overloaded */.yF("a pull request could not be listed");
        const entries = (0,github_replies/* nodesOf */.Nh)(data);
        return withTimes(entries, data.next, [], await this.byNumber(entries.map((entry) => entry.number)));
    }
    /** Numbers that are no pull request are in neither list. */
    async byNumber(numbers, depth = "full") {
        const answers = await (0,batch/* askInBatches */.Ds)(this.client, this.repository, numbers, {
            name: "PullsByNumber",
            field: (number) => `pullRequest(number: ${number}) { ...Pull }`,
            fragments: pullFragment(depth),
            schema: pullSchema,
            connections: CONNECTIONS_PER_PULL,
        });
        const isRefused = ({ type, path }) => type === "FORBIDDEN" && !path?.length;
        if (answers.some(({ errors }) => errors.some(isRefused)))
            throw (0,failures/* missingPermission */.Up)("pull-requests: read", "read pull requests");
        const { pulls, failed } = await this.finish((0,collections/* present */.Eb)(answers.map(({ node, errors }) => node && this.draft(node, depth, errors))));
        const lost = answers.filter(({ node, errors }) => !node && !errors.some(({ type }) => type === "NOT_FOUND"));
        failed.push(...lost.map(({ key }) => key));
        if (depth === "light")
            return { pulls, unreadable: failed.map((number) => ({ number })) };
        const lighter = await this.byNumber(failed, "light");
        return { pulls: [...pulls, ...lighter.pulls], unreadable: lighter.unreadable };
    }
    async list({ document, schema }, page, options) {
        const { data, errors } = await this.client.query(document, { ...(0,repository_name/* coordinates */.G8)(this.repository), ...page }, schema, options);
        if (data.repository?.pullRequests)
            return { data: data.repository.pullRequests, errors };
        if (errors.some(({ type }) => type === "FORBIDDEN"))
            throw (0,failures/* missingPermission */.Up)("pull-requests: read", "read pull requests");
        throw new failures/* Overloaded */.yF("the list of pull requests came back empty");
    }
    draft(reply, depth, errors) {
        const draft = {
            reply,
            depth,
            unknown: new Set(depth === "light" ? ["checks"] : []),
            broken: false,
        };
        this.details.noteErrors(draft, errors);
        return draft;
    }
    async finish(drafts) {
        await this.details.complete(drafts);
        return {
            pulls: drafts.filter((draft) => !draft.broken).map(factsOf),
            failed: drafts.filter((draft) => draft.broken).map((draft) => draft.reply.number),
        };
    }
}
function withTimes(entries, next, pulls, more) {
    return {
        pulls: [...pulls, ...more.pulls],
        unreadable: more.unreadable.map(({ number }) => ({
            number,
            at: entries.find((entry) => entry.number === number)?.updatedAt,
        })),
        times: entries.map((entry) => entry.updatedAt),
        next,
    };
}


/***/ }),

/***/ 2801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ emptyLedger),
/* harmony export */   j: () => (/* binding */ restartScan)
/* harmony export */ });
function emptyScan(rules) {
    return { rules, pulls: { gaps: [] }, branches: {}, commitsToJudge: [], pullsToRead: [], unreadable: [] };
}
function emptyLedger(identity) {
    return { ...identity, scan: emptyScan(""), parked: [], landings: [], claims: [], rows: new Map() };
}
/** Has everything from `since` on read again. Rows stay until then, since they hold what GitHub has forgotten. */
function restartScan(ledger, rules, since) {
    ledger.scan = emptyScan(rules);
    ledger.claims = ledger.claims.filter(({ at }) => at < since);
    ledger.landings = ledger.landings.filter(({ at }) => at < since);
    for (const row of ledger.rows.values())
        if (row.base === "reached" && row.at >= since)
            row.base = "other";
}


/***/ }),

/***/ 3019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ linkReverts)
/* harmony export */ });
/* harmony import */ var _classify_revert_targets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3821);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2122);


/** Writes each row's reverts from the claims. They are worked out afresh, so the order of reading cannot matter. */
function linkReverts(ledger) {
    for (const row of ledger.rows.values())
        if (row.reverts)
            row.reverts = undefined;
    ledger.claims = ledger.claims.filter(({ digest, pullRequest }) => !digest || ledger.rows.get(pullRequest ?? 0)?.claim);
    const claims = ledger.claims.toSorted((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ascending */ .V_)(({ at, commit }) => at + commit));
    const chain = new RevertChain(claims);
    const landings = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(ledger.landings, (landing) => landing.pullRequest);
    for (const claim of claims) {
        for (const target of claim.targets) {
            const row = ledger.rows.get(target.pullRequest ?? 0);
            if (!(0,_classify_revert_targets_js__WEBPACK_IMPORTED_MODULE_0__/* .isOnCountedBranch */ .id)(row) || claim.form === "reland" || chain.isRevert(target))
                continue;
            const landedAgain = landings.get(row.number)?.find(({ at, commit }) => at > claim.at && commit === row.commit);
            const relanded = target.evidence === "unconfirmed" ? undefined : (chain.undoneBy(claim) ?? landedAgain);
            row.reverts ??= [];
            row.reverts.push((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .defined */ .sw)({
                ...changeIn(claim),
                evidence: target.evidence,
                at: claim.at,
                relanded: relanded && changeIn(relanded),
            }));
        }
    }
}
function changeIn({ commit, pullRequest }) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .defined */ .sw)({ commit, pullRequest });
}
/** Reverts of reverts. Only a fifth of re-lands say what they are, so a change is judged by what it undoes. */
class RevertChain {
    claimOf = new Map();
    undoers = new Map();
    constructor(claims) {
        for (const claim of claims)
            for (const key of (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([claim.pullRequest, claim.commit]))
                this.claimOf.set(key, claim);
        for (const claim of claims) {
            for (const undone of (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(confirmed(claim).map((target) => this.find(target)))) {
                this.undoers.set(undone, [...(this.undoers.get(undone) ?? []), claim]);
            }
        }
    }
    /** A re-land is a delivery again, and can be reverted like any other. `path` guards against claims in a circle. */
    isRevert(change, path = []) {
        const claim = this.find(change);
        if (!claim || claim.form === "reland" || path.includes(claim))
            return false;
        const targets = confirmed(claim);
        return targets.length === 0
            ? claim.form === "revert"
            : targets.some((target) => !this.isRevert(target, [...path, claim]));
    }
    /** The change that undoes `claim` and has not been undone itself. */
    undoneBy(claim, path = []) {
        return this.undoers
            .get(claim)
            ?.findLast((undoer) => !path.includes(undoer) && !this.undoneBy(undoer, [...path, claim]));
    }
    find({ pullRequest, commit }) {
        return this.claimOf.get(pullRequest ?? commit ?? "");
    }
}
function confirmed({ targets }) {
    return targets.filter(({ evidence }) => evidence !== "unconfirmed");
}


/***/ }),

/***/ 3230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ BookReader),
/* harmony export */   m: () => (/* binding */ configFor)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2122);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(131);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3916);
/* harmony import */ var _ledger_create_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2801);
/* harmony import */ var _ledger_parked_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7348);
/* harmony import */ var _render_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6822);
/* harmony import */ var _render_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3564);
/* harmony import */ var _scan_github_scan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4684);
/* harmony import */ var _ledger_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5702);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4071);










/** The rules for one repository: its own, over the running repository's, whose fees are shared over the whole run instead. */
async function configFor(site, repository) {
    const shared = await site.config();
    if (!site.isHome(repository))
        return (0,_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .inherit */ .IL)(shared, repository.config?.() ?? {});
    return { ...shared, costs: undefined };
}
/** Finds one repository's ledger, adds its parked runs, and brings it up to date. */
class BookReader {
    site;
    options;
    context;
    purpose;
    plan;
    shelves;
    parked;
    constructor(site, options, context, purpose, plan, shelves, parked) {
        this.site = site;
        this.options = options;
        this.context = context;
        this.purpose = purpose;
        this.plan = plan;
        this.shelves = shelves;
        this.parked = parked;
    }
    static async open(site, options, context, purpose, plan) {
        const store = await site.store();
        const branch = store && (await _ledger_files_js__WEBPACK_IMPORTED_MODULE_5__/* .Shelf */ .$o.open(store, purpose.commits ? _render_files_js__WEBPACK_IMPORTED_MODULE_2__/* .RENDERED_FILES */ .U5 : []));
        const folder = purpose.folder && (await _ledger_files_js__WEBPACK_IMPORTED_MODULE_5__/* .Shelf */ .$o.open(purpose.folder));
        const parked = (await branch?.parked()) ?? new Map();
        for (const [path, file] of parked)
            if (!file)
                context.warn(`${store?.describe(path)} is not a parked run, and was skipped. Delete it.`);
        return new BookReader(site, options, context, purpose, plan, { branch, folder }, parked);
    }
    async read(name) {
        const { site, purpose, options } = this;
        const { window, isRollUp } = this.plan;
        const repository = await site.repository(name);
        if (purpose.commits && repository.private && !(await site.store())?.repository.private) {
            if (!isRollUp)
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(_site_js__WEBPACK_IMPORTED_MODULE_6__/* .PRIVATE_IN_PUBLIC */ .Cl);
            // Even its name is private.
            return { name: "a private repository", error: _site_js__WEBPACK_IMPORTED_MODULE_6__/* .PRIVATE_IN_PUBLIC */ .Cl };
        }
        const config = await configFor(site, repository);
        const folder = isRollUp ? (0,_render_report_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryFolder */ .p)(repository.name) : "";
        const onBranch = await this.shelves.branch?.find(repository, folder, { replaceDamaged: options.rebuild });
        const inFolder = await this.shelves.folder?.find(repository, folder, { replaceDamaged: options.rebuild });
        if (purpose.commits && onBranch?.stranger) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`The ledger on the branch ${options.branch} is that of ${onBranch.stranger}, and was left as it is. Set path to a folder for ${repository.name}.`);
        }
        const found = inFolder?.stored ?? onBranch?.stored;
        const ledger = found?.ledger ??
            (0,_ledger_create_js__WEBPACK_IMPORTED_MODULE_8__/* .emptyLedger */ .H)({
                repository: repository.name,
                private: repository.private,
                source: "github",
                scannedOn: window.today,
            });
        const mine = [...this.parked].flatMap(([path, file]) => file && (0,_ledger_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isAbout */ .KH)(file, repository) ? [{ path, file }] : []);
        (0,_ledger_parked_js__WEBPACK_IMPORTED_MODULE_1__/* .takeInParked */ .OE)(ledger, (0,_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .present */ .Eb)([
            ...((found !== onBranch?.stored && onBranch?.stored?.ledger.parked) || []),
            ...mine.map(({ file }) => file),
        ]));
        const { progress } = this.context;
        await (0,_scan_github_scan_js__WEBPACK_IMPORTED_MODULE_4__/* .scanGitHub */ .r)(ledger, {
            client: site.client,
            repository,
            config,
            window,
            rebuild: options.rebuild,
            include: purpose.include,
            progress,
        });
        return { ledger, config, stored: found, parkedPaths: mine.map(({ path }) => path) };
    }
}


/***/ }),

/***/ 2405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ allFinished)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);

/** Like `Promise.all`, but no task is still changing the ledger when it throws. A real error wins over an interruption. */
async function allFinished(tasks) {
    const errors = (await Promise.allSettled(tasks)).flatMap((task) => task.status === "rejected" ? [task.reason] : []);
    if (errors.length > 0)
        throw errors.find((error) => !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Interrupted */ .j$)) ?? errors[0];
}


/***/ }),

/***/ 4684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ rulesOf),
  r: () => (/* binding */ scanGitHub)
});

// EXTERNAL MODULE: ./src/classify/rules.ts
var rules = __webpack_require__(6093);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(7541);
// EXTERNAL MODULE: ./src/github/batch.ts
var batch = __webpack_require__(1415);
// EXTERNAL MODULE: ./src/github/failures.ts
var failures = __webpack_require__(8112);
// EXTERNAL MODULE: ./src/github/page-size.ts
var page_size = __webpack_require__(9116);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(9623);
// EXTERNAL MODULE: ./src/collect/github/replies.ts
var replies = __webpack_require__(9160);
;// CONCATENATED MODULE: ./src/collect/github/history.ts






const HISTORY = `query History($owner: String!, $repo: String!, $tip: GitObjectID!, $first: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    object(oid: $tip) { ... on Commit {
      history(first: $first, after: $after) { ${replies/* PAGE_INFO */.nW} nodes { ${replies/* COMMIT */.cJ} at: committedDate parents(first: 10) { nodes { oid } } } }
    } }
  }
}`;
const historySchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        object: schemas/* object */.Ikc({ history: (0,replies/* connectionOf */.ao)(replies/* commitSchema */.lN.extend({ at: replies/* timeSchema */.Rl, parents: replies/* parentsSchema */.TR })) })
            .nullable(),
    }),
});
/** Reads a branch's commits, newest first. */
class HistoryReader {
    client;
    repository;
    size = new page_size/* PageSize */.p();
    constructor(client, repository) {
        this.client = client;
        this.repository = repository;
    }
    /** The page is empty where a force-push has removed `tip`. */
    page(tip, after) {
        return this.size.fit(async (first, retry) => {
            const variables = { ...(0,repository_name/* coordinates */.G8)(this.repository), tip, first, after };
            const { data, errors } = await this.client.query(HISTORY, variables, historySchema, { retry });
            if (errors.some(({ type }) => type === "FORBIDDEN"))
                throw (0,failures/* missingPermission */.Up)("contents: read", "read commits");
            const history = data.repository.object?.history;
            if (errors.length > 0 || history?.nodes.includes(null))
                throw new failures/* Overloaded */.yF("a commit could not be read");
            const commits = (0,replies/* nodesOf */.Nh)(history).map((commit) => ({
                ...commit,
                parents: (0,replies/* nodesOf */.Nh)(commit.parents).map(({ oid }) => oid),
            }));
            return { commits, next: history?.next };
        });
    }
    /** Those of `commits` that are on `branch`. */
    async onBranch(branch, commits) {
        const answers = await (0,batch/* askAll */.pI)(this.client, this.repository, commits, {
            name: "OnBranch",
            field: (oid) => `ref(qualifiedName: ${(0,batch/* literal */.eu)(`refs/heads/${branch}`)}) { compare(headRef: ${(0,batch/* literal */.eu)(oid)}) { status } }`,
            schema: schemas/* object */.Ikc({ compare: schemas/* object */.Ikc({ status: schemas/* string */.YjP() }).nullable() }),
        });
        return answers
            .filter(({ node }) => ["BEHIND", "IDENTICAL"].includes(node?.compare?.status ?? ""))
            .map(({ key }) => key);
    }
}

// EXTERNAL MODULE: ./src/collect/github/pull-reader.ts + 3 modules
var pull_reader = __webpack_require__(4010);
// EXTERNAL MODULE: ./src/collect/github/repository.ts
var github_repository = __webpack_require__(2438);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
;// CONCATENATED MODULE: ./src/collect/github/source.ts






/** Past this many files, a change's first ones say enough about whether another undoes it. */
const MOST_FILES = 300;
const associatedSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    mergedAt: schemas/* string */.YjP().nullable(),
    mergeCommit: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }).nullable(),
    baseRepository: schemas/* object */.Ikc({ nameWithOwner: schemas/* string */.YjP() }).nullable(),
});
const ownedSchema = schemas/* union */.KCZ([
    replies/* commitSchema */.lN.extend({ at: replies/* timeSchema */.Rl, associatedPullRequests: (0,replies/* connectionOf */.ao)(associatedSchema).nullable() }),
    schemas/* strictObject */.rej({}).transform(() => null),
]);
const filesSchema = schemas/* object */.Ikc({
    files: (0,replies/* connectionOf */.ao)(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), additions: schemas/* number */.aig(), deletions: schemas/* number */.aig() })).nullable(),
});
const restCommitSchema = schemas/* object */.Ikc({
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), additions: schemas/* number */.aig(), deletions: schemas/* number */.aig() })).default([]),
});
/** GitHub's answers to the rules' look-ups. Pull requests come from the scan's own reader. */
function githubSource(client, repository, pull) {
    return {
        pull,
        commit: (ids) => readCommits(client, repository, ids),
        pullFiles: (numbers) => readPullFiles(client, repository, numbers),
        commitFiles: async (oids) => new Map(await Promise.all(oids.map(async (oid) => [oid, await readCommitFiles(client, repository, oid)]))),
    };
}
async function readCommits(client, repository, ids) {
    const answers = await (0,batch/* askAll */.pI)(client, repository, ids, {
        name: "Commits",
        field: (id) => `object(expression: ${(0,batch/* literal */.eu)(id)}) { ... on Commit { ${replies/* COMMIT */.cJ} at: committedDate
      associatedPullRequests(first: 10) { nodes { number mergedAt mergeCommit { oid } baseRepository { nameWithOwner } } } } }`,
        schema: ownedSchema,
        connections: 1,
    });
    const commits = new Map();
    for (const { key, node } of answers) {
        if (!node)
            continue;
        const { associatedPullRequests, ...commit } = node;
        // The list may hold open pull requests, a fork's, and a later one that carried the commit to another branch.
        const merged = (0,replies/* nodesOf */.Nh)(associatedPullRequests)
            .filter(({ mergedAt, baseRepository }) => mergedAt && (0,repository_name/* sameRepository */.RB)(baseRepository?.nameWithOwner ?? "", repository))
            .sort((0,collections/* ascending */.V_)(({ mergedAt }) => mergedAt ?? ""));
        const owner = merged.find(({ mergeCommit }) => mergeCommit?.oid === commit.oid) ?? merged[0];
        commits.set(key, { ...commit, owner: owner?.number });
    }
    return commits;
}
async function readPullFiles(client, repository, numbers) {
    const files = new Map();
    let wanted = numbers.map((number) => ({ number }));
    while (wanted.length > 0) {
        const answers = await (0,batch/* askInBatches */.Ds)(client, repository, wanted, {
            name: "PullFiles",
            field: ({ number, after }) => `pullRequest(number: ${number}) { files(first: 100, after: ${(0,batch/* literal */.eu)(after)}) { ${replies/* PAGE_INFO */.nW} nodes { path additions deletions } } }`,
            schema: filesSchema,
            connections: 1,
        });
        wanted = answers.flatMap(({ key: { number }, node }) => {
            const all = [...(files.get(number) ?? []), ...(0,replies/* nodesOf */.Nh)(node?.files)];
            files.set(number, all);
            return node?.files?.next && all.length < MOST_FILES ? [{ number, after: node.files.next }] : [];
        });
    }
    return files;
}
/** GraphQL does not list a commit's files. */
async function readCommitFiles(client, repository, oid) {
    try {
        const { files } = await client.rest("GET /repos/{owner}/{repo}/commits/{ref}", { ...(0,repository_name/* coordinates */.G8)(repository), ref: oid }, restCommitSchema);
        return files.map(({ filename, additions, deletions }) => ({ path: filename, additions, deletions }));
    }
    catch (error) {
        if (error instanceof failures/* Refused */.Lw && [404, 422].includes(error.status))
            return [];
        throw error;
    }
}

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/ledger/create.ts
var create = __webpack_require__(2801);
// EXTERNAL MODULE: ./src/ledger/link-reverts.ts
var link_reverts = __webpack_require__(3019);
// EXTERNAL MODULE: ./src/ledger/parked.ts
var parked = __webpack_require__(7348);
// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
// EXTERNAL MODULE: ./src/scan/all-finished.ts
var all_finished = __webpack_require__(2405);
// EXTERNAL MODULE: ./src/classify/references.ts
var references = __webpack_require__(2910);
// EXTERNAL MODULE: ./src/digest.ts
var digest = __webpack_require__(2187);
;// CONCATENATED MODULE: ./src/scan/history-walk.ts


/** Later than any commit: nothing of this gap has been read. */
const UNREAD = "9999-12-31T00:00:00Z";
/** A page reaches back as far as the newest of its last few commits, so that one wrong clock cannot end a scan. */
const DATES_TO_TRUST = 10;
/** Reads the counted branches' commits, keeping its place in the ledger as `PullWalk` does. */
class HistoryWalk {
    reader;
    state;
    record;
    constructor(reader, state, record) {
        this.reader = reader;
        this.state = state;
        this.record = record;
    }
    async catchUp(tips, horizon) {
        for (const [name, tip] of tips) {
            const known = this.state[(0,digest/* digest */.b)(name)];
            if (known?.tip === tip)
                continue;
            const gap = known ? { from: UNREAD, tip, until: known.tip, waiting: [tip] } : { from: UNREAD, tip };
            this.state[(0,digest/* digest */.b)(name)] = { tip, gaps: [gap, ...(known?.gaps ?? [])] };
        }
        await this.readGaps(horizon);
    }
    /** Resolves to whether there was anything to read. */
    async readGaps(horizon) {
        let hasWork = false;
        for (const branch of Object.values(this.state)) {
            for (const gap of branch.gaps.filter(({ from }) => from >= horizon)) {
                hasWork = true;
                if (await this.close(gap, horizon))
                    branch.gaps = branch.gaps.filter((other) => other !== gap);
            }
        }
        return hasWork;
    }
    /** Resolves to whether nothing of the gap is left. */
    async close(gap, horizon) {
        const frontier = gap.until ? new Frontier(gap.until, gap.waiting ?? []) : undefined;
        while (gap.from >= horizon) {
            const { commits, next } = await this.reader.page(gap.tip, gap.after);
            this.record(frontier ? frontier.newAmong(commits) : commits);
            gap.waiting = frontier?.waiting;
            if (!next || gap.waiting?.length === 0)
                return true;
            gap.after = next;
            gap.from =
                commits
                    .slice(-DATES_TO_TRUST)
                    .map(({ at }) => at)
                    .sort()
                    .at(-1) ?? gap.from;
        }
        return false;
    }
}
/** Finds where new history ends by ancestry, not by date: a commit pushed today may be dated last week. */
class Frontier {
    waiting;
    seen = new Map();
    old = new Set();
    followed = new Set();
    oldEdge;
    constructor(lastTip, waiting) {
        this.waiting = waiting;
        this.oldEdge = [lastTip];
    }
    newAmong(commits) {
        for (const commit of commits)
            this.seen.set(commit.oid, commit);
        this.oldEdge = this.advance(this.oldEdge, this.old, ({ parents }) => parents);
        // A pull request's own commits are read with it, and may fork from months back.
        const parentsToRead = ({ oid, parents, message }) => this.old.has(oid) ? [] : parents.slice(0, /#\d/.test((0,references/* subjectOf */.et)(message)) ? 1 : undefined);
        this.waiting = this.advance(this.waiting, this.followed, parentsToRead).filter((oid) => !this.oldEdge.includes(oid));
        return commits.filter(({ oid }) => !this.old.has(oid));
    }
    /** Follows `edge` through the commits seen so far, and returns the ones that have yet to be seen. */
    advance(edge, visited, parentsOf) {
        const open = new Set(edge);
        for (const oid of open) {
            const commit = this.seen.get(oid);
            if (!commit)
                continue;
            visited.add(oid);
            for (const parent of parentsOf(commit))
                if (!visited.has(parent))
                    open.add(parent);
        }
        return [...open].filter((oid) => !visited.has(oid));
    }
}

// EXTERNAL MODULE: ./src/scan/judge-claims.ts + 5 modules
var judge_claims = __webpack_require__(113);
;// CONCATENATED MODULE: ./src/scan/pull-walk.ts

/** GitHub's list can lag behind a change, so each scan reads this far past where the last one began. */
const OVERLAP_MS = 10 * time/* MINUTE */.pY;
const MOST_ROUNDS = 3;
/**
 * Reads pull requests from the most recently changed backwards. What is still unread is a list of gaps, each with
 * its cursor, kept in the ledger: a scan that stops anywhere goes on from there, and a wider window from the last.
 */
class PullWalk {
    reader;
    state;
    record;
    constructor(reader, state, record) {
        this.reader = reader;
        this.state = state;
        this.record = record;
    }
    /** A pull request that is edited during a scan jumps to the top, past the reader, so the top is read again. */
    async catchUp(horizon) {
        for (let round = 0; round < MOST_ROUNDS; round++) {
            await this.readTop();
            if (!(await this.readGaps(horizon)))
                return;
        }
    }
    /** Resolves to whether there was anything to read. */
    async readGaps(horizon) {
        const next = () => this.state.gaps.find((gap) => gap.from >= horizon);
        const hasWork = next() !== undefined;
        for (let gap = next(); gap; gap = next())
            this.narrow(gap, await this.reader.page(gap.after));
        return hasWork;
    }
    async readTop() {
        const page = await this.reader.page(undefined);
        const [newest] = page.times;
        if (!newest)
            return;
        const gap = {
            from: newest,
            until: this.state.newest && (0,time/* isoTime */.Ly)(Date.parse(this.state.newest) - OVERLAP_MS),
        };
        this.state.newest = (0,time/* isoTime */.Ly)(Math.min(Date.parse(newest), Date.now()));
        this.state.gaps.unshift(gap);
        this.narrow(gap, page);
    }
    narrow(gap, page) {
        this.record(page);
        gap.from = page.times.at(-1) ?? gap.from;
        gap.after = page.next;
        const index = this.state.gaps.indexOf(gap);
        if (!page.next)
            this.state.gaps.splice(index);
        else if (gap.until && gap.from < gap.until)
            this.state.gaps.splice(index, 1);
    }
}

// EXTERNAL MODULE: ./src/classify/landings.ts
var landings = __webpack_require__(4104);
// EXTERNAL MODULE: ./src/classify/pull-request.ts
var pull_request = __webpack_require__(6563);
// EXTERNAL MODULE: ./src/classify/revert-claims.ts
var revert_claims = __webpack_require__(6034);
// EXTERNAL MODULE: ./src/classify/engagements.ts + 5 modules
var engagements = __webpack_require__(9934);
;// CONCATENATED MODULE: ./src/ledger/link-landings.ts



function isMergedOnGitHub({ rows }, number) {
    const row = rows.get(number);
    return row?.outcome === "merged" && !row.landedByBot;
}
/** Turns closed pull requests whose commit is on a counted branch into merged ones. */
function linkLandings(ledger) {
    const distinct = new Map(ledger.landings.map((landing) => [`${landing.pullRequest} ${landing.commit}`, landing]));
    ledger.landings = [...distinct.values()]
        .filter(({ pullRequest }) => !isMergedOnGitHub(ledger, pullRequest))
        .sort((0,collections/* ascending */.V_)(({ at, commit }) => at + commit));
    for (const landing of ledger.landings) {
        const row = ledger.rows.get(landing.pullRequest);
        if (!row || row.outcome === "open" || !(0,landings/* lands */.T$)(landing, row))
            continue;
        row.outcome = "merged";
        row.landedByBot = true;
        row.commit = landing.commit;
        if (row.base)
            row.base = "reached";
        const takesMarks = (row.automation ?? "automation") === "automation" && !row.engagements?.some(engagements/* isMaker */.L);
        if (takesMarks && landing.engagements)
            row.engagements = [...(row.engagements ?? []), ...landing.engagements];
    }
}

;// CONCATENATED MODULE: ./src/ledger/merge.ts


/** A row read again, with what only the earlier reading still knows. GitHub forgets checks after about 90 days. */
function mergeRow(earlier, fresh, { heads, namedChecks }) {
    if (!earlier)
        return fresh;
    const visible = new Set(heads?.map((head) => (0,pull_request/* headId */._)(head.oid)));
    const forgotten = earlier.failedHeads?.filter((head) => !visible.has(head)) ?? [];
    const isUnchanged = earlier.at === fresh.at;
    const unknown = fresh.unknown?.filter((part) => !isUnchanged || earlier.unknown?.includes(part)) ?? [];
    const remembersReviews = isUnchanged && fresh.unknown?.includes("reviews");
    return (0,collections/* defined */.sw)({
        ...fresh,
        outcome: remembersReviews && earlier.outcome === "rejected" ? earlier.outcome : fresh.outcome,
        approved: fresh.approved ?? (remembersReviews ? earlier.approved : undefined),
        base: fresh.base && earlier.commit === fresh.commit ? (earlier.base ?? fresh.base) : fresh.base,
        failedHeads: (0,collections/* nonEmpty */.hq)((0,collections/* unique */.Am)([...forgotten, ...(fresh.failedHeads ?? [])]).sort()),
        gates: fresh.gates ?? (namedChecks?.length ? undefined : earlier.gates),
        unknown: (0,collections/* nonEmpty */.hq)(unknown),
    });
}

;// CONCATENATED MODULE: ./src/scan/recorder.ts






/** Classifies what a scan reads and enters it in the ledger, so that no page's text outlives the page. */
class Recorder {
    ledger;
    rules;
    read = new Set();
    /** Kept so that judging a revert need not ask for its pull request again. */
    claimants = new Map();
    commits = [];
    constructor(ledger, rules) {
        this.ledger = ledger;
        this.rules = rules;
    }
    pulls({ pulls, unreadable }) {
        const { rows, scan } = this.ledger;
        const parked = (0,collections/* groupBy */.$z)(this.ledger.parked, (entry) => entry.joined);
        for (const pull of pulls) {
            const row = mergeRow(rows.get(pull.number), (0,pull_request/* classifyPull */.S)(pull, this.rules, parked.get(pull.number)), pull);
            rows.set(row.number, row);
            this.read.add(row.number);
            if (row.claim)
                this.claimants.set(row.number, pull);
        }
        const failures = new Map(scan.unreadable.map((entry) => [entry.number, entry.at]));
        for (const { number } of pulls)
            failures.delete(number);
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
            const row = this.ledger.rows.get((0,landings/* pullsLandedBy */.yV)(message, this.rules).numbers[0] ?? 0);
            return row?.commit === oid && !row.landedByBot && !row.base;
        };
        this.commits.push(...commits.filter((commit) => !isAccountedFor(commit)));
    }
    settle() {
        const { ledger, rules } = this;
        const isMerged = (number) => isMergedOnGitHub(ledger, number);
        const known = new Set([...ledger.scan.commitsToJudge, ...ledger.claims].map(({ commit }) => commit));
        for (const row of ledger.rows.values())
            if (isMerged(row.number) && !row.base)
                known.add(row.commit);
        for (const commit of this.commits) {
            ledger.landings.push(...(0,landings/* landingsIn */.iV)(commit, rules, isMerged));
            if (!known.has(commit.oid) && (0,revert_claims/* claimOfCommit */.Z3)(commit, rules))
                ledger.scan.commitsToJudge.push({ commit: commit.oid, at: commit.at });
            known.add(commit.oid);
        }
        this.commits = [];
        linkLandings(ledger);
    }
}

;// CONCATENATED MODULE: ./src/scan/github-scan.ts
















/** Checks that have not finished after this long never will. */
const CHECKS_SETTLE_DAYS = 7;
const BATCH = 100;
function rulesOf(repository, config, formerName) {
    const names = (0,collections/* present */.Eb)([repository.name, repository.askedAs, formerName]);
    return (0,rules/* rulesFor */.N)(config, { names, defaultBranch: repository.defaultBranch?.name ?? "main" });
}
/** Brings a ledger up to date from GitHub. Where it cannot finish, the ledger keeps the progress and says why. */
async function scanGitHub(ledger, request) {
    const { repository, window } = request;
    const rules = rulesOf(repository, request.config, ledger.repository);
    if (request.rebuild || ledger.scan.rules !== rules.digest) {
        const { pullsToRead } = ledger.scan;
        (0,create/* restartScan */.j)(ledger, rules.digest, window.start);
        ledger.scan.pullsToRead = pullsToRead;
    }
    const scan = new GitHubScan(ledger, rules, request);
    try {
        await scan.run();
        ledger.scan.stopped = undefined;
        ledger.scan.knownSince = [window.start, ledger.scan.knownSince ?? window.start].sort()[0];
    }
    catch (error) {
        if (!(error instanceof errors/* Interrupted */.j$))
            throw error;
        ledger.scan.stopped = error.message;
    }
    scan.recorder.settle();
    (0,link_reverts/* linkReverts */.Y)(ledger);
    Object.assign(ledger, {
        repository: repository.name,
        repositoryId: repository.id,
        url: repository.url,
        private: repository.private,
        scannedOn: window.today,
    });
}
class GitHubScan {
    ledger;
    rules;
    request;
    recorder;
    pulls;
    history;
    pullWalk;
    historyWalk;
    constructor(ledger, rules, request) {
        this.ledger = ledger;
        this.rules = rules;
        this.request = request;
        const { client, repository } = request;
        this.recorder = new Recorder(ledger, rules);
        this.pulls = new pull_reader/* PullReader */.z(client, repository.name, rules.gates.length > 0);
        this.history = new HistoryReader(client, repository.name);
        this.pullWalk = new PullWalk(this.pulls, ledger.scan.pulls, (batch) => this.record(batch));
        this.historyWalk = new HistoryWalk(this.history, ledger.scan.branches, (commits) => this.recorder.history(commits));
    }
    async run() {
        const { client, repository, window, config } = this.request;
        const tips = await (0,github_repository/* readTips */.Pm)(client, repository, this.rules.branches);
        if (tips.size === 0 && config.branches?.length) {
            throw new errors/* UserError */.yo(`branches: ${repository.name} has no branch ${config.branches.join(" or ")}. Correct the configuration.`);
        }
        await (0,all_finished/* allFinished */.Q)([this.pullWalk.catchUp(window.start), this.historyWalk.catchUp(tips, window.start)]);
        (0,parked/* joinParked */.ET)(this.ledger);
        await this.readAgain();
        await this.findChangesOnBranches([...tips.keys()]);
        this.recorder.settle();
        await (0,judge_claims/* judgeClaims */.r)(this.ledger, {
            rules: this.rules,
            source: githubSource(client, repository.name, (numbers) => this.lookUpPulls(numbers)),
            since: window.start,
            batchSize: BATCH,
            readBackTo: (time) => this.readBackTo(time),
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
        const recently = (0,time/* addDays */.fi)(window.today, -CHECKS_SETTLE_DAYS);
        const isStale = (row) => Boolean((row.checksPending && row.at >= recently) ||
            (row.outcome === "open" && row.engagements) ||
            row.unknown?.some((part) => !this.pulls.refused.has(part)));
        const wanted = [
            ...[...rows.values()].filter((row) => row.at >= window.start && isStale(row)).map((row) => row.number),
            ...scan.unreadable.filter(({ at }) => !at || at >= window.start).map(({ number }) => number),
            ...[...include, ...(config.corrections ?? []).map((correction) => correction["pull-request"])].filter((number) => !rows.has(number)),
        ];
        for (const numbers of (0,collections/* chunks */.VN)((0,collections/* unique */.Am)([...scan.pullsToRead, ...wanted.filter((number) => !this.recorder.read.has(number))]), BATCH)) {
            this.record(await this.pulls.byNumber(numbers));
            scan.pullsToRead = scan.pullsToRead.filter((number) => !numbers.includes(number));
        }
    }
    /** A stacked pull request counts once its change has reached a counted branch. */
    async findChangesOnBranches(branches) {
        const isElsewhere = (row) => row.base === "other" && row.automation !== "backports" && row.at >= this.request.window.start;
        for (const branch of branches) {
            for (const rows of (0,collections/* chunks */.VN)([...this.ledger.rows.values()].filter((row) => row.commit && isElsewhere(row)), BATCH)) {
                const reached = await this.history.onBranch(branch, (0,collections/* present */.Eb)(rows.map((row) => row.commit)));
                for (const row of rows)
                    if (reached.includes(row.commit ?? ""))
                        row.base = "reached";
            }
        }
    }
    async lookUpPulls(numbers) {
        const { claimants } = this.recorder;
        const batch = await this.pulls.byNumber(numbers.filter((number) => !claimants.has(number)));
        const isNew = ({ number }) => !this.ledger.rows.has(number);
        this.record({ pulls: batch.pulls.filter(isNew), unreadable: batch.unreadable.filter((entry) => !isNew(entry)) });
        return new Map([...(0,collections/* present */.Eb)(numbers.map((number) => claimants.get(number))), ...batch.pulls].map((pull) => [pull.number, pull]));
    }
    async readBackTo(time) {
        const brought = [await this.pullWalk.readGaps(time), await this.historyWalk.readGaps(time)].includes(true);
        if (brought)
            this.recorder.settle();
        return brought;
    }
}


/***/ }),

/***/ 113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ judgeClaims)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/classify/landings.ts
var landings = __webpack_require__(4104);
;// CONCATENATED MODULE: ./src/classify/lookups.ts
function* ask(kind, keys) {
    if (keys.length === 0)
        return [];
    const answers = yield [{ kind, keys }];
    return keys.map((key) => answers[kind].get(key));
}

// EXTERNAL MODULE: ./src/classify/revert-claims.ts
var revert_claims = __webpack_require__(6034);
;// CONCATENATED MODULE: ./src/classify/revert-diffs.ts

const TRIVIAL_LINES = 5;
const NEARLY_ALL = 0.9;
function totals(files) {
    return { added: (0,collections/* sum */.cz)(files, (file) => file.additions), removed: (0,collections/* sum */.cz)(files, (file) => file.deletions) };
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
        covers: mirrored ||
            (touches && reversed >= lines * NEARLY_ALL) ||
            (mostlyUndoes && undone.removed >= done.added && undone.added >= done.removed),
        mostlyUndoes,
        nearlyMirrored: touches && distance * 5 <= lines,
        trivial: done.added === done.removed && done.added <= TRIVIAL_LINES,
    };
}

// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
// EXTERNAL MODULE: ./src/classify/references.ts
var references = __webpack_require__(2910);
// EXTERNAL MODULE: ./src/classify/revert-targets.ts
var revert_targets = __webpack_require__(3821);
;// CONCATENATED MODULE: ./src/classify/revert-inference.ts




/** A trivial diff identifies its target only this soon after it. */
const VERY_RECENT_DAYS = 2;
/** A diff this large is not nearly mirrored by chance, so one word in common is enough. */
const LARGE_LINES = 200;
const FILLER = new Set("a an and the of to in on for from with by is fix feat chore docs revert change changes add use update".split(" "));
function wordsOf(title) {
    const words = (0,references/* titleKey */.kz)(title)
        .split(" ")
        .filter((word) => word.length > 1 && !FILLER.has(word));
    return new Set(words.map((word) => word.replace(/(?<=\w{3})(ing|ed|es|e|s)$/, "")));
}
function sharedWords(words, title) {
    return [...wordsOf(title)].filter((word) => words.has(word)).length;
}
/**
 * The target of a revert that names no number or id: the one with its title, else the one recent pull request
 * that its diff mirrors. `confirmed` is false where only the title points to it.
 */
function* inferTarget(about, revert, files, targets) {
    const recent = targets.recent(revert);
    const titled = targets.titled(/^(?:D\d+: )?"?(.*?)"?(?: \(#\d+\))?$/.exec(about)?.[1] ?? about, revert);
    const recentlyTitled = titled.filter((row) => recent.includes(row));
    // Bots reuse one title and one shape, so a title that several share identifies none of them.
    if (recentlyTitled.length > 1)
        return undefined;
    const named = recentlyTitled[0] ?? titled.at(-1);
    if (named) {
        const [theirs = []] = yield* (0,revert_targets/* filesOf */.R8)([(0,revert_targets/* changeOf */.C2)(named)]);
        const match = matchDiffs(files, theirs);
        return {
            row: named,
            confirmed: recentlyTitled.length > 0 || titled.length === 1 ? match.mostlyUndoes : match.mirrored,
        };
    }
    const words = wordsOf(about);
    const { added, removed } = totals(files);
    const wordsNeeded = (row) => words.size < 2 || (added + removed >= LARGE_LINES && mayMirror(row, files, 0.25)) ? 1 : 2;
    const isDescribed = (row) => sharedWords(words, row.title) >= wordsNeeded(row);
    const candidates = recent.filter((row) => mayMirror(row, files, 0) || isDescribed(row));
    const theirs = yield* (0,revert_targets/* filesOf */.R8)(candidates.map(revert_targets/* changeOf */.C2));
    const veryRecent = (0,time/* addDays */.fi)(revert.at, -VERY_RECENT_DAYS);
    const matches = candidates.map((row, index) => ({ row, ...matchDiffs(files, theirs[index] ?? []) }));
    const telling = matches.filter(({ row, trivial }) => !trivial || row.at >= veryRecent);
    const mirrored = telling.filter((match) => match.mirrored);
    const described = telling.filter((match) => match.nearlyMirrored && isDescribed(match.row));
    const [only] = [mirrored, described].find((found) => found.length === 1) ?? [];
    return only && { row: only.row, confirmed: true };
}
/** By size alone, which saves asking for the files of every recent pull request. A clone knows only the number of files. */
function mayMirror({ size }, files, tolerance) {
    if (!size)
        return false;
    if (size.additions === undefined)
        return Math.abs(size.files - files.length) <= tolerance * files.length;
    const { added, removed } = totals(files);
    return Math.abs(size.additions - removed) + Math.abs((size.deletions ?? 0) - added) <= tolerance * (added + removed);
}

;// CONCATENATED MODULE: ./src/classify/revert-evidence.ts







/** Decides what a merged pull request reverts. */
function* judgePull(number, targets, rules) {
    const row = targets.rows.get(number);
    const [pull] = yield* ask("pull", [number]);
    if (!row || !pull)
        return undefined;
    const [botCommit] = yield* ask("commit", (0,collections/* present */.Eb)([row.landedByBot && row.commit]));
    const claim = (0,revert_claims/* claimOfPull */.DT)(pull, rules, botCommit);
    const reverter = (0,collections/* defined */.sw)({ commit: row.commit, pullRequest: row.number, at: row.at });
    const found = claim ? yield* corroborate(claim, reverter, (0,revert_targets/* changeOf */.C2)(row), targets) : [];
    return { ...reverter, form: formOf(claim, found), targets: found, digest: row.claim };
}
/** Decides what a commit on a counted branch reverts, unless its pull request speaks for it. */
function* judgeCommit(oid, targets, rules) {
    const speaksForIt = (number) => {
        const row = targets.rows.get(number ?? 0);
        if (!row)
            return number !== undefined;
        return (0,revert_targets/* isOnCountedBranch */.id)(row) && (!row.landedByBot || row.claim !== undefined);
    };
    if (speaksForIt(targets.landedAs(oid)))
        return undefined;
    const [commit] = yield* ask("commit", [oid]);
    const claim = commit && (0,revert_claims/* claimOfCommit */.Z3)(commit, rules);
    if (!commit || !claim || speaksForIt(targets.ownerOf(commit)))
        return undefined;
    const reverter = (0,collections/* defined */.sw)({ commit: oid, pullRequest: targets.ownerOf(commit), at: commit.at });
    const own = (0,landings/* pullsLandedBy */.yV)(commit.message, rules);
    const numbers = claim.numbers.filter((number) => !own.sure || !own.numbers.includes(number));
    const found = yield* corroborate({ ...claim, numbers }, reverter, { commit: oid }, targets);
    return { ...reverter, form: formOf(claim, found), targets: found };
}
function formOf(claim, found) {
    return claim && (claim.form === "reland" || found.length > 0 || (0,revert_claims/* isPlainRevert */.Fo)(claim)) ? claim.form : "other";
}
function* corroborate(claim, reverter, change, targets) {
    const named = yield* namedTargets(claim, reverter, targets);
    const declared = claim.form !== "other";
    if (declared && named.length > 0 && named.every(({ byTrailer }) => byTrailer)) {
        return named.map(({ target }) => ({ ...target, evidence: trailerEvidence(claim, target) }));
    }
    if (named.length === 0 && claim.about === undefined)
        return [];
    const [files = [], ...theirs] = yield* (0,revert_targets/* filesOf */.R8)([change, ...named.map((one) => one.files)]);
    const matches = named.map((one, index) => ({ ...one, match: matchDiffs(files, theirs[index] ?? []) }));
    // Where a trailer and the text disagree, the trailer wins: the diff then bears out nothing else.
    const disputed = declared && matches.some(({ byTrailer, match }) => byTrailer && !match.touches);
    const found = matches.map(({ target, byTrailer, match }) => {
        const evidence = byTrailer ? trailerEvidence(claim, target) : "diff";
        const counts = byTrailer ? declared || match.covers : !disputed && bearsOut(match, claim);
        return { ...target, evidence: counts ? evidence : "unconfirmed" };
    });
    if (claim.about === undefined || found.some(({ evidence }) => evidence !== "unconfirmed"))
        return found;
    const inferred = yield* inferTarget(claim.about, reverter, files, targets);
    if (!inferred || found.some(({ pullRequest }) => pullRequest === inferred.row.number))
        return found;
    return [...found, { pullRequest: inferred.row.number, evidence: inferred.confirmed ? "diff" : "unconfirmed" }];
}
function trailerEvidence({ backReferences }, { pullRequest }) {
    return pullRequest && backReferences.includes(pullRequest) ? "back-reference" : "trailer";
}
/** Under another title a revert is a side remark, so the diff must show more. */
function bearsOut(match, { form }) {
    return form === "other" ? match.covers : match.mostlyUndoes;
}
/** The landed changes that a claim names by id or number, each once. */
function* namedTargets(claim, reverter, targets) {
    const ids = [...claim.trailers, ...claim.mentionedCommits];
    const unknownIds = ids.filter((id) => targets.landedAs(id) === undefined);
    const commits = yield* ask("commit", unknownIds);
    const commitOf = (id) => commits[unknownIds.indexOf(id)];
    const ownerOf = (id) => {
        const commit = commitOf(id);
        return commit ? targets.ownerOf(commit) : targets.landedAs(id);
    };
    const numbers = (0,collections/* unique */.Am)((0,collections/* present */.Eb)([...ids.map(ownerOf), ...claim.numbers]));
    yield* ask("pull", numbers.filter((number) => !targets.rows.has(number)));
    const pulls = numbers.map((number) => {
        const row = targets.rows.get(number);
        if (!row || number === reverter.pullRequest)
            return undefined;
        // Whoever names the commit that landed came after it, whatever their clock said.
        const namesLanding = ids.some((id) => targets.landedAs(commitOf(id)?.oid ?? id) === number);
        if (!namesLanding && !((0,revert_targets/* isOnCountedBranch */.id)(row) && (0,revert_targets/* precedes */.yN)(row, reverter)))
            return undefined;
        return {
            target: { pullRequest: number },
            files: (0,revert_targets/* changeOf */.C2)(row),
            byTrailer: claim.trailers.some((id) => ownerOf(id) === number),
        };
    });
    // A commit without a pull request is in no figure, but may be a revert, which makes this change a re-land.
    const pushes = (0,collections/* present */.Eb)(claim.trailers.map((id) => ownerOf(id) === undefined && commitOf(id)))
        .filter(({ message }) => /revert/i.test(message))
        .map(({ oid }) => ({ target: { commit: oid }, files: { commit: oid }, byTrailer: true }));
    return [...(0,collections/* present */.Eb)(pulls), ...pushes];
}

// EXTERNAL MODULE: ./src/scan/all-finished.ts
var all_finished = __webpack_require__(2405);
;// CONCATENATED MODULE: ./src/scan/inquire.ts


/** Runs rules side by side, so that each round of their questions takes one request of each kind. */
async function inquire(inquiries, source) {
    const answers = { pull: new Map(), commit: new Map(), pullFiles: new Map(), commitFiles: new Map() };
    const answer = async (kind, questions) => {
        const asked = questions.filter((question) => question.kind === kind).flatMap((question) => question.keys);
        const keys = (0,collections/* unique */.Am)(asked).filter((key) => !answers[kind].has(key));
        if (keys.length === 0)
            return;
        const found = await source[kind](keys);
        for (const key of keys)
            answers[kind].set(key, found.get(key));
    };
    const results = [];
    for (let open = [...inquiries.entries()]; open.length > 0;) {
        const questions = [];
        open = open.filter(([index, inquiry]) => {
            const step = inquiry.next(answers);
            if (step.done)
                results[index] = step.value;
            else
                questions.push(...step.value);
            return !step.done;
        });
        await (0,all_finished/* allFinished */.Q)(Object.keys(answers).map((kind) => answer(kind, questions)));
    }
    return results;
}

;// CONCATENATED MODULE: ./src/scan/judge-claims.ts




function claimantOf({ digest, pullRequest, commit }) {
    return digest ? pullRequest : commit;
}
/** Claims that are new, were edited, or were judged within a narrower window that may have hidden their target. */
function dueClaimants({ rows, claims, scan }, since) {
    const judged = new Map(claims.filter((claim) => claim.since <= since).map((claim) => [claimantOf(claim), claim]));
    const pulls = [...rows.values()].filter((row) => row.claim && (0,revert_targets/* isOnCountedBranch */.id)(row) && row.at >= since && judged.get(row.number)?.digest !== row.claim);
    const commits = [...scan.commitsToJudge, ...claims.filter((claim) => !claim.digest && claim.since > since)].filter(({ at }) => at >= since);
    return (0,collections/* unique */.Am)((0,collections/* present */.Eb)([...pulls.map((row) => row.number), ...commits.map(({ commit }) => commit)]));
}
async function judgeClaims(ledger, { rules, source, since, batchSize, readBackTo }) {
    const due = dueClaimants(ledger, since);
    if (due.length === 0)
        return;
    let targets = new revert_targets/* Targets */.Ht(ledger.rows, ledger.landings);
    const judge = (claimant) => typeof claimant === "number" ? judgePull(claimant, targets, rules) : judgeCommit(claimant, targets, rules);
    for (const batch of (0,collections/* chunks */.VN)(due, batchSize)) {
        let judgements = await inquire(batch.map(judge), source);
        // A revert early in the window is matched against the same candidates on the first night as on every later one.
        if (targets.lookedBackTo && (await readBackTo?.(targets.lookedBackTo))) {
            targets = new revert_targets/* Targets */.Ht(ledger.rows, ledger.landings);
            judgements = await inquire(batch.map(judge), source);
        }
        const done = new Set(batch);
        ledger.claims = [
            ...ledger.claims.filter((claim) => !done.has(claimantOf(claim))),
            ...(0,collections/* present */.Eb)(judgements).map((claim) => ({ ...claim, since })),
        ];
        ledger.scan.commitsToJudge = ledger.scan.commitsToJudge.filter(({ commit }) => !done.has(commit));
    }
}


/***/ })

};
