export const id = 123;
export const ids = [123];
export const modules = {

/***/ 1425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J3: () => (/* binding */ readCommittedFile),
/* harmony export */   e1: () => (/* binding */ remoteOf),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   ok: () => (/* binding */ openClone)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3916);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9623);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5248);





async function remoteOf(folder) {
    const remotes = (await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitLine */ .J)(folder, ["config", "--get-regexp", String.raw `^remote\..*\.url$`]))?.split("\n") ?? [];
    const chosen = remotes.find((line) => line.startsWith("remote.origin.")) ?? remotes[0];
    return (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRemote */ .M8)(chosen?.split(" ")[1] ?? "");
}
function currentBranch(folder) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitLine */ .J)(folder, ["symbolic-ref", "--quiet", "--short", "HEAD"]);
}
async function openClone(folder) {
    const paths = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$)(folder, ["rev-parse", "--absolute-git-dir", "--git-path", "shallow"]);
    if (!paths.ok)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${folder} is not a git clone (${paths.complaint}). Give --git the folder of one.`);
    const [gitFolder = "", shallowFile = ""] = paths.output.split("\n");
    const [refs, remote, branch, head] = await Promise.all([
        (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitLine */ .J)(folder, [
            "for-each-ref",
            "--format=%(refname) %(objectname) %(symref)",
            "refs/heads",
            "refs/remotes/origin",
        ]),
        remoteOf(folder),
        currentBranch(folder),
        (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitLine */ .J)(folder, ["rev-parse", "--quiet", "--verify", "HEAD^{commit}"]),
    ]);
    const shortName = (ref) => ref.replace(/^refs\/(heads|remotes\/origin)\//, "");
    const entries = refs?.split("\n").map((line) => line.split(" ")) ?? [];
    const tips = new Map(entries.map(([ref = "", oid = ""]) => [shortName(ref), oid]));
    const remoteDefault = entries.find(([ref]) => ref === "refs/remotes/origin/HEAD")?.[2];
    // A bare clone's HEAD is its default branch; a work tree's is whatever its owner is working on.
    const guesses = [
        remoteDefault && shortName(remoteDefault),
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(gitFolder) === ".git" ? undefined : branch,
        "main",
        "master",
        branch,
    ];
    const defaultBranch = guesses.find((name) => name && tips.has(name)) ?? "HEAD";
    if (defaultBranch === "HEAD") {
        if (!head)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${folder} has no commits yet. Give --git a clone with history.`);
        tips.set("HEAD", head);
    }
    const shallow = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, shallowFile);
    return {
        folder,
        label: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(gitFolder.replace(/[\\/]?\.git$/, "")),
        remote,
        defaultBranch,
        tips,
        boundary: new Set((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(shallow) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(shallow, "utf8").split("\n").filter(Boolean) : []),
    };
}
/** A file as it is on the default branch. */
async function readCommittedFile({ folder, tips, defaultBranch }, path) {
    const { ok, bytes } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$)(folder, ["cat-file", "blob", `${tips.get(defaultBranch)}:${path}`]);
    return ok ? bytes : undefined;
}


/***/ }),

/***/ 5248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ git),
/* harmony export */   J: () => (/* binding */ gitLine)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);



/** No network even in a partial clone, and nothing in the user's configuration changes the output. */
const SETTINGS = [
    "protocol.allow=never",
    "log.showSignature=false",
    "log.mailmap=false",
    "i18n.logOutputEncoding=UTF-8",
    "diff.relative=false",
];
async function git(folder, args, input = "") {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("git", ["-C", folder, ...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
        env: { ...process.env, GIT_NO_LAZY_FETCH: "1", GIT_TERMINAL_PROMPT: "0", GIT_FLUSH: "0", LC_ALL: "C" },
        windowsHide: true,
    });
    const exit = new Promise((resolve, reject) => {
        child.on("close", resolve);
        child.on("error", () => reject(new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo("git could not be started. Install it, or put it on the PATH.")));
    });
    // Git may exit before it reads its input, and its exit code then says why.
    child.stdin.on("error", () => { }).end(input);
    const [code, bytes, errors] = await Promise.all([exit, (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(child.stdout), (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text)(child.stderr)]);
    return {
        ok: code === 0,
        output: bytes.toString(),
        bytes,
        complaint: errors.split("\n")[0]?.replace(/^fatal: /, "") ?? "",
    };
}
/** One line of output, or nothing where git fails. */
async function gitLine(folder, args) {
    const { ok, output } = await git(folder, args);
    return (ok && output.trim()) || undefined;
}


/***/ }),

/***/ 2122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   V_: () => (/* binding */ ascending),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   hq: () => (/* binding */ nonEmpty),
/* harmony export */   sw: () => (/* binding */ defined)
/* harmony export */ });
function sum(items, amountOf) {
    let total = 0;
    for (const item of items)
        total += amountOf(item) ?? 0;
    return total;
}
function count(items, matches) {
    return sum(items, (item) => (matches(item) ? 1 : 0));
}
function unique(items) {
    return [...new Set(items)];
}
function present(items) {
    return items.filter((item) => item !== null && item !== undefined && item !== false);
}
/** `Map.groupBy`, which Node 20 lacks. Items without a key are dropped. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key === undefined)
            continue;
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Orders by code unit, not by locale, so that every machine writes the same bytes. */
function ascending(keyOf) {
    return (a, b) => {
        const [left, right] = [keyOf(a), keyOf(b)];
        return left < right ? -1 : left > right ? 1 : 0;
    };
}
function chunks(items, size) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
/** The same record without its undefined fields, so that spreading it overrides only what it knows. */
function defined(record) {
    const known = {};
    for (const key in record)
        if (record[key] !== undefined)
            known[key] = record[key];
    return known;
}
/** Files leave empty lists out. */
function nonEmpty(items) {
    return items.length > 0 ? items : undefined;
}


/***/ }),

/***/ 1123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/collect/clone/clone.ts
var clone = __webpack_require__(1425);
// EXTERNAL MODULE: ./src/collect/clone/git.ts
var git = __webpack_require__(5248);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/digest.ts
var digest = __webpack_require__(2187);
// EXTERNAL MODULE: ./src/interface/command.ts
var command = __webpack_require__(1850);
// EXTERNAL MODULE: ./src/product.ts
var product = __webpack_require__(248);
;// CONCATENATED MODULE: ./src/render/workflow-files.ts

/** The workflows that `init` writes and the docs show. */
function nightlyWorkflow(minute) {
    return `name: ${product/* PRODUCT */.Ax}
on: { schedule: [{ cron: "${minute} 3 * * *" }], workflow_dispatch: {} }
permissions: { contents: write, pull-requests: read, checks: read, statuses: read }
concurrency: ${product/* PRODUCT */.Ax}
jobs:
  report:
    runs-on: ubuntu-latest
    steps:
      - uses: ${product/* ACTION_REFERENCE */.Rs}
`;
}
const CHECK_WORKFLOW = `name: ${product/* PRODUCT */.Ax}-check
on:
  pull_request:
    types: [opened, reopened, synchronize, edited, labeled, unlabeled]
  merge_group:
permissions: { contents: read, pull-requests: read, checks: read, statuses: read }
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: ${product/* ACTION_REFERENCE */.Rs}
        with:
          command: check
          max-revert-percent: 5
          confidence: 95
`;

;// CONCATENATED MODULE: ./src/commands/init.ts









async function run(options) {
    const top = (await (0,git/* gitLine */.J)(".", ["rev-parse", "--show-toplevel"])) ?? process.cwd();
    // GitHub delays or drops runs that are scheduled on the hour, so each repository gets a minute of its own.
    const minute = 1 + (Number.parseInt((0,digest/* digest */.b)((await (0,clone/* remoteOf */.e1)(top))?.repository ?? top), 16) % 59);
    const files = (0,collections/* present */.Eb)([
        { name: `${product/* PRODUCT */.Ax}.yml`, text: nightlyWorkflow(minute) },
        options.check && { name: `${product/* PRODUCT */.Ax}-check.yml`, text: CHECK_WORKFLOW },
    ]);
    let wroteAny = false;
    const lines = files.map(({ name, text }) => {
        const path = (0,external_node_path_.join)(".github", "workflows", name);
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, path)))
            return `${path} already exists, and was left as it is.`;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(top, path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(top, path), text, { flag: "wx" });
        wroteAny = true;
        return `Wrote ${path}.`;
    });
    if (!wroteAny)
        return {
            failure: { exitCode: command/* EXIT */.d.couldNotRun, message: [...lines, "To start again, delete the file first."].join("\n") },
        };
    const next = `Commit and push, then run "${product/* PRODUCT */.Ax}" from the Actions tab. The report appears on the branch ${product/* PRODUCT */.Ax}.`;
    return { text: [...lines, next].join("\n") };
}


/***/ }),

/***/ 2187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   z: () => (/* binding */ blobId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** A short, stable stand-in for text that must be compared but not stored. */
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex").slice(0, 12);
}
/** The id that git gives a file with this content. */
function blobId(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha1")
        .update(`blob ${Buffer.byteLength(content)}\0`)
        .update(content)
        .digest("hex");
}


/***/ })

};
