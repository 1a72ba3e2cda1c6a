export const id = 476;
export const ids = [476];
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
    return { ok: code === 0, output: bytes.toString(), bytes, complaint: errors.split("\n")[0]?.replace(/^fatal: /, "") ?? "" };
}
/** One line of output, or nothing where git fails. */
async function gitLine(folder, args) {
    const { ok, output } = await git(folder, args);
    return (ok && output.trim()) || undefined;
}


/***/ }),

/***/ 9160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nh: () => (/* binding */ nodesOf),
/* harmony export */   Rl: () => (/* binding */ timeSchema),
/* harmony export */   TR: () => (/* binding */ parentsSchema),
/* harmony export */   ao: () => (/* binding */ connectionOf),
/* harmony export */   cJ: () => (/* binding */ COMMIT),
/* harmony export */   lN: () => (/* binding */ commitSchema),
/* harmony export */   nW: () => (/* binding */ PAGE_INFO),
/* harmony export */   rE: () => (/* binding */ accountSchema),
/* harmony export */   u4: () => (/* binding */ ACCOUNT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2716);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2122);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9834);



/** Pieces that several of GitHub's replies share. */
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
function connectionOf(node) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        nodes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(node.nullable()).nullable(),
        pageInfo: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable() }).optional(),
    })
        .transform(({ nodes, pageInfo }) => ({
        nodes: nodes ?? [],
        next: (pageInfo?.hasNextPage && pageInfo.endCursor) || undefined,
    }));
}
function nodesOf(connection) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(connection?.nodes ?? []);
}
const timeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .refine((text) => !Number.isNaN(Date.parse(text)))
    .transform((text) => (0,_time_js__WEBPACK_IMPORTED_MODULE_2__/* .isoTime */ .Ly)(Date.parse(text)));
/** `... on User` alone would lose bots. */
const ACCOUNT = "{ __typename login }";
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })
    .nullable()
    .transform((who) => who ? { login: who.login, isBot: who.__typename === "Bot" || who.login.endsWith("[bot]") } : undefined);
/** `message`, since `messageHeadline` and `messageBody` cut a long subject in two. */
const COMMIT = "oid message author { name email }";
const commitSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    oid: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    author: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(), email: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable() })
        .nullable()
        .transform((who) => ({ name: who?.name ?? "", email: who?.email ?? "" })),
});
const parentsSchema = connectionOf(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }));


/***/ }),

/***/ 2438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nu: () => (/* binding */ readRepository),
/* harmony export */   Pm: () => (/* binding */ readTips),
/* harmony export */   xW: () => (/* binding */ listRepositories)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2716);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8353);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3916);
/* harmony import */ var _github_batch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1415);
/* harmony import */ var _github_failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8112);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9623);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9160);








const FILE = "{ ... on Blob { text byteSize } }";
const REPOSITORY = `query Repository($owner: String!, $repo: String!, $config: String!, $otherSpelling: String!, $branch: String!) {
  repository(owner: $owner, name: $repo) {
    databaseId nameWithOwner isPrivate
    defaultBranchRef { name target { oid } }
    config: object(expression: $config) ${FILE}
    otherSpelling: object(expression: $otherSpelling) ${FILE}
    ledger: ref(qualifiedName: $branch) { target { oid ... on Commit { tree { oid } } } }
  }
}`;
const oidSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() });
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(), byteSize: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional() }).nullable();
const repositorySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        databaseId: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable(),
        nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        isPrivate: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
        defaultBranchRef: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), target: oidSchema }).nullable(),
        config: fileSchema,
        otherSpelling: fileSchema,
        ledger: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ target: oidSchema.extend({ tree: oidSchema }) }).nullable(),
    })
        .nullable(),
});
async function readRepository(client, name, { branch, config: path = _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATH */ .tF }) {
    const variables = {
        ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .coordinates */ .G8)(name),
        config: `HEAD:${path}`,
        otherSpelling: `HEAD:${path.replace(/\.yml$/, ".yaml")}`,
        branch: `refs/heads/${branch}`,
    };
    const { data, errors } = await client.query(REPOSITORY, variables, repositorySchema);
    if (errors.some(({ type }) => type === "FORBIDDEN"))
        throw (0,_github_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .missingPermission */ .Up)("contents: read", `read ${name}`);
    const found = data.repository;
    if (!found) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`There is no repository ${name} that this token can see. Check the name; a workflow's own token sees no other private repository.`);
    }
    if (errors[0])
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`GitHub could not read ${name}: ${errors[0].message} Run again later.`);
    const file = found.config ?? found.otherSpelling;
    const where = `${path} in ${found.nameWithOwner}`;
    const config = () => {
        (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .checkConfigSize */ .cJ)(file?.byteSize ?? 0, where);
        if (typeof file?.text !== "string" || file.text.includes("\0"))
            throw (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .notUtf8 */ .T3)(where);
        return (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o4)(file.text, where);
    };
    return {
        id: found.databaseId ?? undefined,
        name: found.nameWithOwner,
        askedAs: name,
        url: `${client.hosts.server}/${found.nameWithOwner}`,
        private: found.isPrivate,
        defaultBranch: found.defaultBranchRef
            ? { name: found.defaultBranchRef.name, tip: found.defaultBranchRef.target.oid }
            : undefined,
        ledgerHead: found.ledger ? { oid: found.ledger.target.oid, tree: found.ledger.target.tree.oid } : undefined,
        config: file ? config : undefined,
    };
}
/** The newest commit of each of `branches` that exists. */
async function readTips(client, repository, branches) {
    const { defaultBranch } = repository;
    const others = await (0,_github_batch_js__WEBPACK_IMPORTED_MODULE_2__/* .askAll */ .pI)(client, repository.name, branches.filter((branch) => branch !== defaultBranch?.name), {
        name: "Tips",
        field: (branch) => `ref(qualifiedName: ${(0,_github_batch_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(`refs/heads/${branch}`)}) { target { oid } }`,
        schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ target: oidSchema }),
    });
    const tips = new Map(others.flatMap(({ key, node }) => (node ? [[key, node.target.oid]] : [])));
    if (defaultBranch && branches.includes(defaultBranch.name))
        tips.set(defaultBranch.name, defaultBranch.tip);
    return tips;
}
const OWNED = `query Owned($owner: String!, $after: String) {
  repositoryOwner(login: $owner) {
    repositories(first: 100, after: $after, isFork: false, ownerAffiliations: [OWNER]) { ${_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .PAGE_INFO */ .nW} nodes { nameWithOwner isArchived } }
  }
}`;
const ownedSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    repositoryOwner: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ repositories: (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .connectionOf */ .ao)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), isArchived: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY() })) })
        .nullable(),
});
/** An owner's repositories that the token can see, without forks and archived ones. */
async function listRepositories(client, owner) {
    const names = [];
    let after;
    do {
        const { data } = await client.query(OWNED, { owner, after }, ownedSchema);
        if (!data.repositoryOwner)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`repositories: there is no user or organisation ${owner}. Check the name.`);
        const page = data.repositoryOwner.repositories;
        names.push(...(0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .nodesOf */ .Nh)(page).flatMap((node) => (node.isArchived ? [] : [node.nameWithOwner])));
        after = page.next;
    } while (after);
    return names;
}


/***/ }),

/***/ 1415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ds: () => (/* binding */ askInBatches),
/* harmony export */   JD: () => (/* binding */ errorsBelow),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   pI: () => (/* binding */ askAll),
/* harmony export */   vt: () => (/* binding */ pointsFor)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8112);
/* harmony import */ var _page_size_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9116);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9623);




/** JSON's strings are valid GraphQL strings. */
function literal(text) {
    return JSON.stringify(text ?? null);
}
function pointsFor(connections) {
    return Math.max(1, Math.round(connections / 100));
}
function errorsBelow(errors, ...path) {
    return errors
        .filter((error) => path.every((step, index) => error.path?.[index] === step))
        .map((error) => ({ ...error, path: error.path?.slice(path.length) }));
}
/** Asks one question for each key, as many to a request as GitHub will answer. One that always fails holds up no other. */
async function askInBatches(client, repository, keys, batch) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), batch.schema.nullable()) });
    const size = batch.size ?? new _page_size_js__WEBPACK_IMPORTED_MODULE_1__/* .PageSize */ .p();
    const answers = [];
    const request = async (count, retry) => {
        const part = keys.slice(answers.length, answers.length + count);
        const fields = part.map((key, index) => `n${index}: ${batch.field(key)}`).join("\n");
        const document = `query ${batch.name}($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } } ${batch.fragments ?? ""}`;
        const options = {
            points: pointsFor(part.length * (batch.connections ?? 0)),
            retry,
            essential: batch.essential,
        };
        const { data, errors } = await client.query(document, (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .coordinates */ .G8)(repository), schema, options);
        return part.map((key, index) => ({
            key,
            node: data.repository[`n${index}`],
            errors: errorsBelow(errors, "repository", `n${index}`),
        }));
    };
    for (let key = keys[0]; key !== undefined; key = keys[answers.length]) {
        try {
            answers.push(...(await size.fit(request, keys.length - answers.length)));
        }
        catch (error) {
            if (!(error instanceof _failures_js__WEBPACK_IMPORTED_MODULE_0__/* .Overloaded */ .yF))
                throw error;
            await confirmGitHubIsUp(client, repository, batch.essential);
            answers.push({ key, errors: [] });
        }
    }
    return answers;
}
/** The same, where an answer that never comes must stop the scan rather than pass for "no such thing". */
async function askAll(client, repository, keys, batch) {
    const answers = await askInBatches(client, repository, keys, batch);
    if (answers.some(({ node }) => node === undefined))
        throw new _failures_js__WEBPACK_IMPORTED_MODULE_0__/* .Overloaded */ .yF("a look-up timed out");
    return answers;
}
async function confirmGitHubIsUp(client, repository, essential) {
    const document = "query Probe($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { id } }";
    await client.query(document, (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .coordinates */ .G8)(repository), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }), {
        retry: false,
        essential,
    });
}


/***/ }),

/***/ 8112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lw: () => (/* binding */ Refused),
/* harmony export */   Up: () => (/* binding */ missingPermission),
/* harmony export */   h4: () => (/* binding */ diagnose),
/* harmony export */   s6: () => (/* binding */ headersSchema),
/* harmony export */   yF: () => (/* binding */ Overloaded)
/* harmony export */ });
/* harmony import */ var _octokit_graphql__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9964);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2716);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9567);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);



/** A time-out or a broken reply. Asking again, or for less, may work. */
class Overloaded extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Interrupted */ .j$ {
    constructor(detail) {
        super(`GitHub kept failing (${detail})`);
    }
}
/** GitHub understood the request and declined it. */
class Refused extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    status;
    reason;
    constructor(status, reason) {
        super(status === 401
            ? "GitHub rejected the token. Check that it is valid and has not expired."
            : `GitHub refused a request (${status}): ${reason}`);
        this.status = status;
        this.reason = reason;
    }
}
function missingPermission(line, toDo) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The token may not ${toDo}. Add "${line}" under permissions: in the workflow, or grant it to the token.`);
}
const fieldErrorSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()])).nullish(),
});
const headersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj()).catch({});
const httpErrorSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    response: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ headers: headersSchema }).optional(),
});
const TOO_HEAVY = /RESOURCE_LIMITS_EXCEEDED|MAX_NODE_LIMIT_EXCEEDED|Something went wrong|timed? ?out/i;
/** Sorts whatever Octokit threw. GitHub reports most failures in several shapes, some of them with status 200. */
function diagnose(error) {
    if (error instanceof _octokit_graphql__WEBPACK_IMPORTED_MODULE_3__/* .GraphqlResponseError */ .rp) {
        const headers = headersSchema.parse(error.headers);
        const errors = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(fieldErrorSchema).catch([]).parse(error.errors);
        const said = errors.map(({ type, message }) => `${type} ${message}`).join("\n");
        const limit = limitIn(said);
        if (limit)
            return { kind: limit, headers };
        if (TOO_HEAVY.test(said))
            return { kind: "overloaded", detail: "the query timed out", headers };
        if (error.data)
            return { kind: "partial", data: error.data, errors, headers };
        return { kind: "refused", status: 200, reason: errors[0]?.message ?? "no reason given", headers };
    }
    const http = httpErrorSchema.safeParse(error).data;
    const headers = http?.response?.headers ?? {};
    const reason = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/\s+/g, " ").slice(0, 300);
    if (!http?.response)
        return { kind: "overloaded", detail: `no reply: ${reason}`, headers };
    if (http.status >= 500 || http.status === 408)
        return { kind: "overloaded", detail: `status ${http.status}`, headers };
    const limit = limitIn(reason) ?? (http.status === 429 ? "secondary-limit" : undefined);
    return limit ? { kind: limit, headers } : { kind: "refused", status: http.status, reason, headers };
}
function limitIn(message) {
    if (/secondary rate limit|abuse detection/i.test(message))
        return "secondary-limit";
    return /RATE_LIMIT|API rate limit/.test(message) ? "primary-limit" : undefined;
}


/***/ }),

/***/ 9116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ PageSize)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8112);


const PAUSE_MS = 200;
const LEAST_PATIENCE = 2;
const MOST_PATIENCE = 32;
/** How much to ask for at once. It halves when GitHub times out, and doubles again after a run of successes. */
class PageSize {
    largest;
    size;
    successes = 0;
    patience = LEAST_PATIENCE;
    onTrial = false;
    constructor(largest = 100) {
        this.largest = largest;
        this.size = largest;
    }
    /** `request` is told how many items to ask for, and whether it is down to one and should be retried as it is. */
    async fit(request, wanted = this.largest) {
        for (;;) {
            const size = Math.min(this.size, wanted);
            try {
                const result = await request(size, size === 1);
                this.succeeded();
                return result;
            }
            catch (error) {
                if (!(error instanceof _failures_js__WEBPACK_IMPORTED_MODULE_1__/* .Overloaded */ .yF) || size === 1)
                    throw error;
                // Time-outs cost extra points, so a size that failed straight away is tried less and less often.
                this.patience = this.onTrial ? Math.min(MOST_PATIENCE, this.patience * 2) : LEAST_PATIENCE;
                this.size = Math.ceil(size / 2);
                this.successes = 0;
                this.onTrial = false;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PAUSE_MS);
            }
        }
    }
    succeeded() {
        if (this.onTrial)
            this.patience = LEAST_PATIENCE;
        this.onTrial = this.size < this.largest && ++this.successes >= this.patience;
        if (!this.onTrial)
            return;
        this.size = Math.min(this.largest, this.size * 2);
        this.successes = 0;
    }
}


/***/ }),

/***/ 7486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ newsIn),
/* harmony export */   cM: () => (/* binding */ parseArchive),
/* harmony export */   h8: () => (/* binding */ parseLedger),
/* harmony export */   t5: () => (/* binding */ formatLedger),
/* harmony export */   th: () => (/* binding */ LEDGER_FILE),
/* harmony export */   vN: () => (/* binding */ DamagedLedger)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2716);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2122);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2187);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3916);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(351);
/* harmony import */ var _product_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(248);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4344);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(870);








const LEDGER_FILE = "ledger.json";
class DamagedLedger extends _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
    constructor(where, cause) {
        super(`${where} is damaged or is not a ledger (${cause}), and was left as it is. Restore it from git history, or run report once with rebuild to read GitHub afresh.`);
    }
}
function parseFile(schema, text, where) {
    let document;
    try {
        document = JSON.parse(text.trim());
    }
    catch {
        throw new DamagedLedger(where, "it is not valid JSON");
    }
    const version = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).safeParse(document).data?.version ?? 0;
    if (version > _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .LEDGER_VERSION */ .Bn) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where} has format version ${version}, which is newer than this program's (${_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .LEDGER_VERSION */ .Bn}), and was left as it is. Upgrade ${_product_js__WEBPACK_IMPORTED_MODULE_6__/* .PRODUCT */ .Ax} to its latest release.`);
    }
    const result = (0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .t)(schema, document, { showValue: false });
    if ("problem" in result)
        throw new DamagedLedger(where, result.problem);
    return result.value;
}
/** The ledger without its archives' rows, and those files' names. */
function parseLedger(text, where) {
    const { version: _version, generator: _generator, pullRequests, archives = [], ...rest } = parseFile(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .ledgerSchema */ .Bx, text, where);
    return { ledger: { ...rest, rows: new Map(pullRequests.map((row) => [row.number, row])) }, archives };
}
function parseArchive(text, where) {
    return parseFile(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .archiveSchema */ .QC, text, where).pullRequests;
}
/** Keys in one order at every depth, so that a row has the same bytes whether it was just read or loaded. */
const KEY_ORDER = ["number", "outcome", "title", "agent", "commit", "pullRequest", "evidence"];
function line(value) {
    return JSON.stringify(value, (_key, field) => {
        if (typeof field !== "object" || field === null || Array.isArray(field))
            return field;
        const rank = (key) => (KEY_ORDER.includes(key) ? String(KEY_ORDER.indexOf(key)) : key);
        return Object.fromEntries(Object.entries(field).sort((0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ascending */ .V_)(([key]) => rank(key))));
    });
}
/** One entry a line, so that diffs read well. */
function formatFile(header, lists) {
    const fields = Object.entries((0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .defined */ .sw)({ version: _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .LEDGER_VERSION */ .Bn, generator: _product_js__WEBPACK_IMPORTED_MODULE_6__/* .SIGNATURE */ .J2, ...header })).map(([key, value]) => `"${key}":${line(value)}`);
    const entries = Object.entries(lists).flatMap(([key, list]) => list ? [`"${key}":[\n${list.map(line).join(",\n")}\n]`] : []);
    return `{${[...fields, ...entries].join(",\n")}}\n`;
}
/** The ledger's files by name: `ledger.json`, and the archives that its oldest rows move to. */
function formatLedger(ledger, mostRows = _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.ledgerRows) {
    const { current, archives } = splitRows([...ledger.rows.values()], mostRows);
    const { repository, repositoryId, url, source, scannedOn, commitsWithoutPull, scan } = ledger;
    const header = {
        repository,
        repositoryId,
        url,
        private: ledger.private,
        source,
        scannedOn,
        commitsWithoutPull,
        scan,
    };
    const inTime = (list) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .nonEmpty */ .hq)(list.toSorted((0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ascending */ .V_)((entry) => entry.at + line(entry))));
    const lists = {
        parked: inTime(ledger.parked),
        landings: inTime(ledger.landings),
        claims: inTime(ledger.claims),
        pullRequests: current,
    };
    return new Map([
        [LEDGER_FILE, formatFile({ ...header, archives: (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .nonEmpty */ .hq)([...archives.keys()]) }, lists)],
        ...[...archives].map(([name, rows]) => [name, formatFile({}, { pullRequests: rows })]),
    ]);
}
/** Whole years move, oldest first, so that an archive rarely changes once it is written. */
function splitRows(rows, mostRows) {
    rows.sort((0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ascending */ .V_)((row) => row.number));
    const years = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(rows, (row) => row.createdAt.slice(0, 4))].sort((0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ascending */ .V_)(([year]) => year));
    const archives = new Map();
    let left = rows.length;
    for (const [year, inYear] of years) {
        for (const [index, part] of (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .chunks */ .VN)(inYear, mostRows).entries()) {
            if (left <= mostRows)
                break;
            archives.set(`ledger-${year}${index ? `-${index + 1}` : ""}.json`, part);
            left -= part.length;
        }
    }
    const archived = new Set([...archives.values()].flat());
    return { current: rows.filter((row) => !archived.has(row)), archives };
}
/** Changes with everything but the place that a finished scan has reached, which alone is no reason to commit. */
function newsIn(files) {
    const withoutPlace = (text) => text.replace(/^"scan":(.*),$/m, (whole, json) => {
        const { pulls: _pulls, branches: _branches, ...rest } = _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .ledgerSchema */ .Bx.shape.scan.safeParse(JSON.parse(json)).data ?? {};
        return "stopped" in rest ? whole : line(rest);
    });
    return [...files].map((text) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(withoutPlace(text))).join();
}


/***/ }),

/***/ 9922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pk: () => (/* binding */ LEFT_OUT),
/* harmony export */   Ss: () => (/* binding */ SUMMARY_VERSION),
/* harmony export */   Yf: () => (/* binding */ DIMENSIONS)
/* harmony export */ });
/* unused harmony export summarySchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _ledger_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(870);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5033);



const SUMMARY_VERSION = 1;
const DIMENSIONS = ["agent", "model", "harness", "workflow"];
const LEFT_OUT = ["other-bases", "dependency-bots", "backports", "automation", "untrusted", "excluded"];
const known = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable();
const interval = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ low: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), high: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }).nullable().describe("95% Wilson interval.");
const figuresSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    open: known,
    merged: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    mergedOnly: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
        .describe("Merges known from evidence that an unmerged pull request cannot have. Not in acceptRate."),
    closed: known,
    rejected: known,
    reverted: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    revertedUnconfirmed: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    kept: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().describe("Merged and still in."),
    undelivered: known,
    approved: known,
    ciFailed: known.describe("Heads whose checks failed."),
    gatesPassed: known,
    gatesEscalated: known,
    sessions: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .SESSION_OUTCOMES */ .xG), zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()),
    turns: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ edit: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), oneShot: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }),
    acceptRate: known,
    acceptInterval: interval,
    revertRate: known,
    revertInterval: interval,
    oneShotRate: known,
    oneShotInterval: interval,
    completedRate: known,
    completedInterval: interval,
    costPerMerged: known,
    costPerKept: known,
    costCoverage: known,
    withCost: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().describe("Decided pull requests with a known cost."),
    mergedWithCost: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    spend: known.describe("All spend, with unknown costs estimated from their group's mean."),
    recorded: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .COST_BASES */ .L1), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()).nullable().describe("The dollars actually recorded, by basis."),
    rotting: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe("On a workflow: at least 3 merges, and more than half reverted."),
});
const estimate = {
    low: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    high: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    p: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().describe("After Holm's correction, where it is tested."),
};
const differenceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ difference: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), ...estimate }).nullable();
const sideSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    pullRequests: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().describe("Decided pull requests in strata that both sides have."),
    completedRate: known,
    oneShotRate: known,
});
const comparisonSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    dimension: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(DIMENSIONS),
    a: sideSchema,
    b: sideSchema,
    strata: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    accept: differenceSchema.describe("a's accept rate less b's."),
    revert: differenceSchema,
    kept: differenceSchema.describe("The share that merges and stays in."),
    costPerKept: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ratio: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), ...estimate })
        .nullable()
        .describe("a's cost for each kept change over b's."),
    verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["same-output-less-spend", "better", "worse", "mixed", "cannot-tell-yet"]).describe("About a."),
    savingPer30Days: known,
    morePullRequests: known,
    sentence: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(SUMMARY_VERSION),
    generator: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    complete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    incompleteBecause: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["github", "clone"]),
    window: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ days: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), from: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), to: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    revertEvidence: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["all", "strict"]),
    repositories: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
        complete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        total: figuresSchema.optional(),
    })),
    total: figuresSchema.describe("All agent work."),
    baseline: figuresSchema.describe("People's pull requests with no agent."),
    agents: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(figuresSchema),
    models: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(figuresSchema),
    harnesses: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(figuresSchema),
    workflows: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(figuresSchema),
    kinds: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_ledger_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW), total: figuresSchema, baseline: figuresSchema })),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), withCost: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), spend: known })),
    untrusted: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(figuresSchema).describe("Agents that untrusted forks name."),
    leftOut: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(LEFT_OUT), zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()),
    waiting: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().describe("Parked runs that may still get a pull request."),
    comparisons: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(comparisonSchema),
    corrections: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        sets: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        applied: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    })),
});


/***/ }),

/***/ 6200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Um: () => (/* binding */ BASELINE),
  xP: () => (/* binding */ measure),
  Zb: () => (/* binding */ whatItSets)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/ledger/schema.ts
var schema = __webpack_require__(870);
// EXTERNAL MODULE: ./src/product.ts
var product = __webpack_require__(248);
// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
// EXTERNAL MODULE: ./src/numbers.ts
var numbers = __webpack_require__(725);
// EXTERNAL MODULE: ./src/measure/statistics/proportions.ts
var proportions = __webpack_require__(1741);
;// CONCATENATED MODULE: ./src/measure/conclusions.ts



const SIGNIFICANCE = 0.05;
/** A gap smaller than this is not worth planning a sample for. */
const LEAST_GAP = 0.02;
/** One plain sentence about `a`. */
function conclude(a, b, found, { margin, recentSpend }) {
    const nothing = { savingPer30Days: null, morePullRequests: null };
    const { accept, revert, kept, costPerKept: cost } = found;
    if (found.strata === 0)
        return {
            ...nothing,
            verdict: "cannot-tell-yet",
            sentence: `Cannot tell yet: ${a} and ${b} never do the same kind of work.`,
        };
    const gaps = (0,collections/* present */.Eb)([
        accept && accept.p < SIGNIFICANCE && { isGood: accept.difference > 0, text: gapText("accept rate", accept) },
        revert && revert.p < SIGNIFICANCE && { isGood: revert.difference < 0, text: gapText("revert rate", revert) },
    ]);
    const saves = cost && cost.p < SIGNIFICANCE && cost.ratio < 1 ? 1 - cost.ratio : undefined;
    const saving = saves ? `each kept change costs ${(0,numbers/* percent */.KN)(saves)} less` : undefined;
    if (saves && kept && kept.low > -margin && gaps.length === 0) {
        const savingPer30Days = recentSpend * saves;
        const bound = kept.low < 0 ? `at most ${(0,numbers/* points */.WR)(-kept.low)} lower than for ${b}` : `no lower than for ${b}`;
        const volume = savingPer30Days > 0 ? `, which would save about ${(0,numbers/* dollars */.E9)(savingPer30Days)} a month at today's volume` : "";
        const sentence = `Same output, less spend: with ${a} the share that merges and stays in is ${bound}, and ${saving}${volume}.`;
        return { ...nothing, verdict: "same-output-less-spend", sentence, savingPer30Days };
    }
    if (gaps.length > 0) {
        const verdict = gaps.every((gap) => gap.isGood) ? "better" : gaps.some((gap) => gap.isGood) ? "mixed" : "worse";
        const lead = verdict === "mixed"
            ? `${a} is better than ${b} on one rate and worse on the other`
            : `${a} is ${verdict} than ${b}`;
        const aside = saving ? `, ${verdict === "better" ? "and" : "though"} ${saving}` : "";
        return {
            ...nothing,
            verdict,
            sentence: `${lead} on like work: ${gaps.map((gap) => gap.text).join(" and ")}${aside}.`,
        };
    }
    if (!accept) {
        return {
            ...nothing,
            verdict: "cannot-tell-yet",
            sentence: `Cannot tell yet: only merged work of ${a} and ${b} can be compared, and it shows no difference in reverts.`,
        };
    }
    const { gap, more } = stillNeeded(found, Math.abs(accept.difference), margin);
    const lead = saving ? `with ${a} ${saving} than with ${b}, but` : `between ${a} and ${b},`;
    const sentence = `Cannot tell yet: ${lead} it would take about ${(0,numbers/* plural */.LS)(more, "more pull request")} of like work to show a gap of ${(0,numbers/* points */.WR)(gap)} in accept rate.`;
    return { ...nothing, verdict: "cannot-tell-yet", sentence, morePullRequests: more };
}
function gapText(what, { difference, low, high }) {
    const [least, most] = difference > 0 ? [low, high] : [-high, -low];
    const range = `${(0,numbers/* points */.WR)(Math.max(0, least)).split(" ")[0]} to ${(0,numbers/* points */.WR)(most).split(" ")[0]}`;
    return `its ${what} is ${(0,numbers/* points */.WR)(Math.abs(difference))} ${difference > 0 ? "higher" : "lower"} (${range})`;
}
/** The largest gap that the data cannot yet show: the one seen if it is past the margin, else the margin, else a smaller one. */
function stillNeeded({ pullRequests, pooledAccept }, seen, margin) {
    const moreFor = (gap) => {
        // A rate near 0 or 1 from a few pull requests would promise too small a sample.
        const middle = Math.min(Math.max(pooledAccept, 0.1, gap / 2), 0.9, 1 - gap / 2);
        const needed = (0,proportions/* samplesNeeded */.Ht)(middle - gap / 2, middle + gap / 2);
        return Math.max(0, needed - pullRequests[0]) + Math.max(0, needed - pullRequests[1]);
    };
    let gap = Math.max(Math.min(seen, 2 * margin), margin, LEAST_GAP);
    while (moreFor(gap) === 0)
        gap /= 2;
    return { gap, more: Math.max(10, Number(moreFor(gap).toPrecision(2))) };
}

// EXTERNAL MODULE: ./src/measure/deliveries.ts
var measure_deliveries = __webpack_require__(1538);
// EXTERNAL MODULE: ./src/measure/figures.ts
var measure_figures = __webpack_require__(2401);
// EXTERNAL MODULE: ./src/measure/strata.ts + 1 modules
var strata = __webpack_require__(3490);
// EXTERNAL MODULE: ./src/measure/summary-schema.ts
var summary_schema = __webpack_require__(9922);
;// CONCATENATED MODULE: ./src/measure/comparisons.ts








/** Every further comparison makes each of the others harder to decide, so only the busiest are made. */
const MOST_SIDES = 4;
const MOST_AGENTS_AGAINST_BASELINE = 8;
const LEAST_PULL_REQUESTS = 3;
function volumeOf({ shares }) {
    return (0,collections/* count */.U9)(shares, ({ delivery }) => delivery.row && (0,measure_deliveries/* isDecided */.d$)(delivery));
}
function pairsToCompare(sides, baseline) {
    const isBusy = (side) => volumeOf(side) >= LEAST_PULL_REQUESTS;
    const busiest = (dimension, most) => sides[dimension].filter(isBusy).slice(0, most);
    const between = summary_schema/* DIMENSIONS */.Yf.flatMap((dimension) => busiest(dimension, MOST_SIDES).flatMap((a, index, all) => all.slice(index + 1).map((b) => ({ dimension, a, b }))));
    const agents = isBusy(baseline) ? busiest("agent", MOST_AGENTS_AGAINST_BASELINE) : [];
    return [...between, ...agents.map((a) => ({ dimension: "agent", a, b: baseline }))];
}
/** An agent with one model and one workflow is the same work three times, and only one test. */
function isSameWork(one, other) {
    const matches = ({ delivery, engagements }, index) => other.shares[index]?.delivery === delivery && other.shares[index]?.engagements.length === engagements.length;
    return one.idleFees === other.idleFees && one.shares.length === other.shares.length && one.shares.every(matches);
}
/** `sides` are in order of volume. `margin` is a fraction. */
function compare(sides, baseline, window, margin) {
    const measured = [];
    for (const pair of pairsToCompare(sides, baseline)) {
        const twin = measured.find(({ a, b }) => b !== baseline && pair.b !== baseline && isSameWork(a, pair.a) && isSameWork(b, pair.b));
        measured.push({ ...pair, result: twin?.result ?? (0,strata/* contrast */.v)(pair.a, pair.b, pair.b !== baseline, window) });
    }
    const distinct = [...new Set(measured.map(({ result }) => result))];
    const tests = (0,collections/* present */.Eb)(distinct.flatMap(({ accept, revert, costPerKept }) => [accept, revert, costPerKept]));
    for (const [index, p] of (0,proportions/* holm */.fU)(tests.map((test) => test.p)).entries())
        Object.assign(tests[index] ?? {}, { p });
    return measured.map(({ dimension, result, ...pair }) => {
        // The side that costs less goes first, so that the sentence is about what to switch to.
        const swap = (result.costPerKept?.ratio ?? 0) > 1;
        const [a, b, found] = swap ? [pair.b, pair.a, reversed(result)] : [pair.a, pair.b, result];
        const { strata, pullRequests, accept, revert, kept, costPerKept } = found;
        const conclusion = conclude(a.name, b.name, found, { margin, recentSpend: recentSpendOf(b, window) });
        return {
            dimension,
            a: describe(a, pullRequests[0]),
            b: describe(b, pullRequests[1]),
            strata,
            accept,
            revert,
            kept,
            costPerKept,
            ...conclusion,
        };
    });
}
function describe({ name, shares }, pullRequests) {
    const { completedRate, oneShotRate } = (0,measure_figures/* sessionFigures */.Ah)(shares.flatMap((share) => share.engagements));
    return { name, pullRequests, completedRate, oneShotRate };
}
/** What a side costs in 30 days, at the volume of the last 30. */
function recentSpendOf({ shares }, window) {
    const days = Math.min(30, window.days);
    const finished = shares.filter(({ delivery }) => (0,measure_deliveries/* isDecided */.d$)(delivery) || delivery.outcome === "undelivered");
    const recent = (0,collections/* count */.U9)(finished, ({ delivery }) => delivery.at >= (0,time/* addDays */.fi)(window.today, -days));
    return (((0,measure_figures/* estimatedSpend */.RF)([finished]) ?? 0) / Math.max(1, finished.length)) * recent * (30 / days);
}
function reversed(result) {
    const negated = (found) => found && { difference: -found.difference, low: -found.high, high: -found.low, p: found.p };
    const { pullRequests, accept, revert, kept, costPerKept: cost } = result;
    return {
        ...result,
        pullRequests: [pullRequests[1], pullRequests[0]],
        accept: negated(accept),
        revert: negated(revert),
        kept: negated(kept),
        costPerKept: cost && { ratio: 1 / cost.ratio, low: 1 / cost.high, high: 1 / cost.low, p: cost.p },
    };
}

;// CONCATENATED MODULE: ./src/measure/completeness.ts


const MOST_NAMED = 20;
/** Why a ledger does not cover the window. Empty where it does. */
function gapsIn({ ledger: { scan, scannedOn, source }, config }, window) {
    const excluded = new Set(config.corrections?.filter(({ exclude }) => exclude).map((correction) => correction["pull-request"]));
    const unreadable = scan.unreadable.filter(({ number, at }) => (at ?? window.start) >= window.start && !excluded.has(number));
    const named = unreadable
        .slice(0, MOST_NAMED)
        .map(({ number }) => `#${number}`)
        .join(", ") + (unreadable.length > MOST_NAMED ? " and more" : "");
    const isShort = scan.knownSince === undefined || scan.knownSince > window.start;
    return (0,collections/* present */.Eb)([
        scan.stopped !== undefined &&
            `The scan stopped because ${scan.stopped}.${source === "github" ? " The next report goes on from there." : ""}`,
        scan.stopped === undefined &&
            isShort &&
            `The ledger does not reach back to ${(0,time/* dateOf */.Q$)(window.start)}. Run report with this window-days.`,
        scannedOn < (0,time/* addDays */.fi)(window.today, -1) &&
            `The ledger was last brought up to date on ${(0,time/* dateOf */.Q$)(scannedOn)}. Run report again.`,
        unreadable.length > 0 &&
            `GitHub could not deliver ${named}. Each run tries again; a correction with exclude: true settles one for good.`,
    ]);
}

;// CONCATENATED MODULE: ./src/measure/fees.ts


/** Each month that the window touches, with the share of its days that are inside. */
function monthsOf({ start, today }) {
    const end = Date.parse((0,time/* addDays */.fi)(today, 1));
    const months = [];
    for (const first = new Date(`${start.slice(0, 7)}-01T00:00:00Z`); first.getTime() < end;) {
        const from = first.getTime();
        const to = first.setUTCMonth(first.getUTCMonth() + 1);
        const daysInside = (Math.min(to, end) - Math.max(from, Date.parse(start))) / time/* DAY */.d_;
        months.push({ month: (0,time/* isoTime */.Ly)(from).slice(0, 7), share: daysInside / ((to - from) / time/* DAY */.d_) });
    }
    return months;
}
function isDue({ from, until }, month) {
    return (from ?? month) <= month && month <= (until ?? month);
}
/**
 * Shares each month's flat fees over that month's finished engagements, in place of their own costs. Returns, by
 * agent, the fees of months without any.
 */
function allocateFees(deliveries, costs, window) {
    const idle = new Map();
    if (!costs)
        return idle;
    const finished = deliveries.filter(({ outcome }) => outcome !== "open" && outcome !== "waiting");
    const byMonth = (0,collections/* groupBy */.$z)(finished, ({ at }) => at.slice(0, 7));
    for (const [agent, fees] of Object.entries(costs)) {
        for (const { month, share } of monthsOf(window)) {
            const due = fees.filter((fee) => isDue(fee, month));
            if (due.length === 0)
                continue;
            const amount = share * (0,collections/* sum */.cz)(due, (fee) => fee.monthly);
            const engagements = (byMonth.get(month) ?? [])
                .flatMap(({ leftOut, makers, reviewers }) => (leftOut ? reviewers : [...makers, ...reviewers]))
                .filter((engagement) => engagement.agent === agent);
            if (engagements.length === 0)
                idle.set(agent, (idle.get(agent) ?? 0) + amount);
            for (const engagement of engagements.filter(({ source }) => source !== "correction")) {
                engagement.costUsd = amount / engagements.length;
                engagement.costBasis = "allocated";
            }
        }
    }
    return idle;
}

// EXTERNAL MODULE: ./src/measure/shares.ts
var shares = __webpack_require__(9762);
;// CONCATENATED MODULE: ./src/measure/summary.ts











const BASELINE = "no agent";
const TOTAL = "all agents";
const DEFAULT_MARGIN_POINTS = 10;
/** The pooled figures, and each repository's own. Fees are shared out first, so that the parts add up to the whole. */
function measure(portfolio) {
    const { books, shared, window, evidence } = portfolio;
    const parts = books.map((book) => {
        const deliveries = new measure_deliveries/* Policy */.PE(book, evidence).deliveries(window.start, window.today);
        deliveries.sort((0,collections/* ascending */.V_)(({ at, row }) => `${at} ${String(row?.number).padStart(10, "0")}`));
        return { book, deliveries, idle: allocateFees(deliveries, book.config.costs, window) };
    });
    const sharedIdle = Object.entries(shared?.costs ?? {}).flatMap(([agent, fees]) => {
        const paidFor = parts.filter(({ book }) => !book.config.costs?.[agent]).flatMap((part) => part.deliveries);
        return [...allocateFees(paidFor, { [agent]: fees }, window)];
    });
    const idle = [...sharedIdle, ...parts.flatMap((part) => [...part.idle])];
    return {
        pooled: summarise(portfolio, parts.flatMap((part) => part.deliveries), idle),
        each: () => parts.map((part) => summarise({ ...portfolio, books: [part.book], unread: [], shared: undefined }, part.deliveries, [...part.idle])),
    };
}
function summarise({ books, unread, shared, window, evidence }, deliveries, idle) {
    const fromClone = books.some(({ ledger }) => ledger.source === "clone");
    const agentWork = deliveries.filter(measure_deliveries/* isAgentWork */.TM);
    const baseline = { name: BASELINE, shares: deliveries.filter(measure_deliveries/* isBaseline */.Ue).map(shares/* wholeShare */.T) };
    const reviewing = (0,collections/* groupBy */.$z)(deliveries.flatMap((delivery) => delivery.reviewers), ({ agent }) => agent);
    const makes = new Set(agentWork.flatMap(({ makers }) => makers.map(({ agent }) => agent)));
    const idleOf = (agent) => (0,collections/* sum */.cz)(idle, ([name, dollars]) => (name === agent ? dollars : 0));
    const idleMakers = idle.filter(([agent]) => makes.has(agent) || !reviewing.has(agent));
    const row = (name, shares, idleFees) => (0,measure_figures/* figuresOf */.h5)(name, shares, { idleFees, fromClone });
    const ranked = (groups, areAgents = false) => [...groups]
        .map(([name, shares]) => ({ name, shares, idleFees: areAgents ? idleOf(name) : 0 }))
        .filter(({ shares, idleFees }) => idleFees > 0 || shares.some(({ delivery }) => delivery.outcome !== "waiting"))
        .map((side) => ({ ...side, figures: row(side.name, side.shares, side.idleFees) }))
        .sort((a, b) => (0,measure_figures/* decidedIn */.mi)(b.figures) - (0,measure_figures/* decidedIn */.mi)(a.figures) || (0,collections/* ascending */.V_)(({ name }) => name)(a, b));
    const by = (dimension) => (0,shares/* sharesBy */.qi)(agentWork, (engagement) => engagement[dimension]);
    const sides = {
        agent: ranked(new Map([...idleMakers.map(([agent]) => [agent, []]), ...by("agent")]), true),
        model: ranked(by("model")),
        harness: ranked(by("harness")),
        workflow: ranked(by("workflow")),
    };
    const figuresIn = (list) => list.map(({ figures }) => figures);
    const isRollUp = books.length + unread.length > 1;
    const incompleteBecause = [
        ...unread.map(({ name, error }) => `${name} was not read: ${error}`),
        ...books.flatMap((book) => gapsIn(book, window).map((gap) => (isRollUp ? `${book.ledger.repository}: ${gap}` : gap))),
    ];
    const byLedger = (0,collections/* groupBy */.$z)(agentWork, ({ ledger }) => ledger);
    const margin = (books.length === 1 ? books[0]?.config : shared)?.margin ?? DEFAULT_MARGIN_POINTS;
    const summary = {
        version: summary_schema/* SUMMARY_VERSION */.Ss,
        generator: product/* SIGNATURE */.J2,
        complete: incompleteBecause.length === 0,
        incompleteBecause,
        source: fromClone ? "clone" : "github",
        window: { days: window.days, from: (0,time/* dateOf */.Q$)(window.start), to: (0,time/* dateOf */.Q$)(window.today) },
        revertEvidence: evidence,
        total: row(TOTAL, agentWork.map(shares/* wholeShare */.T), (0,collections/* sum */.cz)(idleMakers, ([, dollars]) => dollars)),
        baseline: row(BASELINE, baseline.shares),
        agents: figuresIn(sides.agent),
        models: figuresIn(sides.model),
        harnesses: figuresIn(sides.harness),
        workflows: figuresIn(sides.workflow).map((figures) => ({ ...figures, rotting: (0,measure_figures/* isRotting */.gq)(figures) })),
        kinds: schema/* KINDS */.GW.map((kind) => {
            const ofKind = (shares) => shares.filter(({ delivery }) => delivery.row?.kind === kind);
            return {
                kind,
                total: row(TOTAL, ofKind(agentWork.map(shares/* wholeShare */.T))),
                baseline: row(BASELINE, ofKind(baseline.shares)),
            };
        }),
        reviewers: [...reviewing].sort((0,collections/* ascending */.V_)(([name]) => name)).map(([name, runs]) => {
            const costs = (0,collections/* present */.Eb)(runs.map(({ costUsd }) => costUsd));
            const spend = (0,collections/* sum */.cz)(costs, (dollars) => dollars) + (makes.has(name) ? 0 : idleOf(name));
            return { name, runs: runs.length, withCost: costs.length, spend: costs.length > 0 ? spend : null };
        }),
        untrusted: figuresIn(ranked((0,shares/* sharesBy */.qi)(deliveries.filter(({ leftOut }) => leftOut === "untrusted"), ({ agent }) => agent))),
        leftOut: Object.fromEntries(summary_schema/* LEFT_OUT */.Pk.map((reason) => [reason, (0,collections/* count */.U9)(deliveries, ({ leftOut }) => leftOut === reason)])),
        waiting: (0,collections/* count */.U9)(agentWork, ({ outcome }) => outcome === "waiting"),
        comparisons: compare(sides, baseline, window, margin / 100),
        corrections: books.flatMap(({ ledger, config }) => (config.corrections ?? []).map((correction) => ({
            repository: ledger.repository,
            pullRequest: correction["pull-request"],
            reason: correction.reason,
            sets: whatItSets(correction),
            applied: ledger.rows.has(correction["pull-request"]),
        }))),
        repositories: [
            ...books.map((book) => ({
                name: book.ledger.repository,
                id: book.ledger.repositoryId,
                complete: gapsIn(book, window).length === 0,
                total: isRollUp ? row(TOTAL, (byLedger.get(book.ledger) ?? []).map(shares/* wholeShare */.T)) : undefined,
            })),
            ...unread.map((failure) => ({ ...failure, complete: false })),
        ],
    };
    return { books, window, deliveries, summary };
}
function whatItSets({ "pull-request": _number, reason: _reason, ...fields }) {
    return Object.entries(fields)
        .map(([key, value]) => `${key}: ${value}`)
        .join(", ");
}


/***/ }),

/***/ 1541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G3: () => (/* binding */ agentHistory),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Tm: () => (/* binding */ rank),
/* harmony export */   To: () => (/* binding */ recentRecord),
/* harmony export */   iM: () => (/* binding */ sharesWhere)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2122);
/* harmony import */ var _deliveries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1538);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2401);
/* harmony import */ var _statistics_proportions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1741);




const RECENT_DELIVERIES = 20;
/** All the agent work whose reverts have been looked for, oldest first. It outlives the window. */
function agentHistory(book, evidence, today) {
    const deliveries = new _deliveries_js__WEBPACK_IMPORTED_MODULE_0__/* .Policy */ .PE(book, evidence).deliveries(book.ledger.scan.knownSince ?? "", today);
    return deliveries.filter(_deliveries_js__WEBPACK_IMPORTED_MODULE_0__/* .isAgentWork */ .TM).sort((0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ascending */ .V_)(({ at }) => at));
}
function keyOf({ key, workflow, agent }) {
    return key ?? workflow ?? agent;
}
function sharesWhere(deliveries, matches) {
    return deliveries
        .map((delivery) => ({ delivery, engagements: delivery.makers.filter(matches) }))
        .filter(({ engagements }) => engagements.length > 0);
}
function recentRecord(name, shares) {
    return (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figuresOf */ .h5)(name, shares.filter(({ delivery }) => (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_0__/* .isDecided */ .d$)(delivery)).slice(-RECENT_DELIVERIES));
}
/** With fewer deliveries than this a record says nothing, good or bad. */
const LEAST_RECORD = 5;
/** A newcomer ranks below a record that is surely better than even, and above one that is not. */
const NEWCOMER_SCORE = 0.4;
/** Scores in the same step are as good as each other, and cost decides. */
const SCORE_STEP = 0.05;
/** One turn in this many goes to a newcomer, or it could never earn a record. */
const TRIAL_EVERY = 5;
/** Best first. A name may be a key, workflow, agent or model. */
function rank(names, deliveries, turn) {
    const candidates = names.map(({ given, spellings }) => {
        const shares = sharesWhere(deliveries, ({ key, workflow, agent, model }) => [key, workflow, agent, model].some((name) => name && spellings.includes(name)));
        const row = (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figuresOf */ .h5)(given, shares);
        const tries = (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .decidedIn */ .mi)(row) + (row.undelivered ?? 0);
        const newcomer = tries < LEAST_RECORD;
        const score = newcomer ? NEWCOMER_SCORE : ((0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_2__/* .wilson */ .rF)(row.kept, tries)?.low ?? 0);
        return {
            name: given,
            deliveries: tries,
            kept: row.kept,
            score,
            costPerKept: row.costPerKept,
            rotting: (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .isRotting */ .gq)(row),
            newcomer,
        };
    });
    const step = ({ score }) => Math.round(score / SCORE_STEP);
    const cost = ({ costPerKept, newcomer }) => (newcomer ? null : costPerKept) ?? Number.MAX_VALUE;
    candidates.sort((a, b) => Number(a.rotting) - Number(b.rotting) ||
        step(b) - step(a) ||
        cost(a) - cost(b) ||
        Number(a.newcomer) - Number(b.newcomer) ||
        (a.newcomer ? a.deliveries - b.deliveries : b.score - a.score));
    const onTrial = turn !== undefined && turn % TRIAL_EVERY === 0 && candidates.find(({ newcomer, rotting }) => newcomer && !rotting);
    return onTrial ? [onTrial, ...candidates.filter((candidate) => candidate !== onTrial)] : candidates;
}


/***/ }),

/***/ 8530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: () => (/* binding */ TREND_DAYS),
/* harmony export */   MC: () => (/* binding */ recentChange),
/* harmony export */   QM: () => (/* binding */ weeks)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2122);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9834);
/* harmony import */ var _deliveries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1538);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2401);
/* harmony import */ var _shares_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9762);





const TREND_DAYS = 30;
const MOST_WEEKS = 52;
function figures(name, deliveries, { summary }) {
    return (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figuresOf */ .h5)(name, deliveries.map(_shares_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeShare */ .T), { fromClone: summary.source === "clone" });
}
/** All agent work in the last 30 days and in the 30 before, where the window holds both. */
function recentChange(measured) {
    const { window, deliveries } = measured;
    if (window.days < 2 * TREND_DAYS)
        return undefined;
    const [start, middle] = [(0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .addDays */ .fi)(window.today, 1 - 2 * TREND_DAYS), (0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .addDays */ .fi)(window.today, 1 - TREND_DAYS)];
    const work = deliveries.filter((delivery) => (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_0__/* .isAgentWork */ .TM)(delivery) && delivery.at >= start);
    return {
        recent: figures("recent", work.filter(({ at }) => at >= middle), measured),
        before: figures("before", work.filter(({ at }) => at < middle), measured),
    };
}
/** Agent work by week, oldest first, each named by its first day. Weeks end today, so that the last is a whole one. */
function weeks(measured) {
    const { window, deliveries } = measured;
    const end = Date.parse((0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .addDays */ .fi)(window.today, 1));
    const work = deliveries.filter((delivery) => (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_0__/* .isAgentWork */ .TM)(delivery) && (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_0__/* .isDecided */ .d$)(delivery));
    const byAge = (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(work, ({ at }) => Math.max(0, Math.floor((end - 1 - Date.parse(at)) / (7 * _time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_))));
    const length = Math.min(MOST_WEEKS, Math.floor((window.days + 1) / 7));
    return Array.from({ length }, (_, age) => figures((0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .dateOf */ .Q$)((0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .addDays */ .fi)(window.today, -6 - 7 * age)), byAge.get(age) ?? [], measured)).reverse();
}


/***/ }),

/***/ 9522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ BranchStore)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(2716);
// EXTERNAL MODULE: ./src/digest.ts
var digest = __webpack_require__(2187);
// EXTERNAL MODULE: ./src/errors.ts
var src_errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/github/batch.ts
var batch = __webpack_require__(1415);
// EXTERNAL MODULE: ./src/github/failures.ts
var failures = __webpack_require__(8112);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(9623);
// EXTERNAL MODULE: ./src/product.ts
var product = __webpack_require__(248);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/publish/git-data.ts





const shaSchema = schemas/* object */.Ikc({ sha: schemas/* string */.YjP() });
const branchSchema = schemas/* object */.Ikc({ commit: shaSchema.extend({ commit: schemas/* object */.Ikc({ tree: shaSchema }) }) });
/** Files go inside the request that makes the tree, up to this many characters in all; the rest are uploaded first. */
const INLINE_CHARACTERS = 5_000_000;
/** Commits through REST, which can start an orphan branch and still works when the GraphQL budget is spent. */
class GitData {
    client;
    repository;
    branch;
    constructor(client, repository, branch) {
        this.client = client;
        this.repository = repository;
        this.branch = branch;
    }
    /** The new head, or nothing if the branch moved first or GitHub's answer was lost. */
    async commit(parent, files, message) {
        try {
            const tree = await this.send("POST", "git/trees", { base_tree: parent?.tree, tree: await this.entries(files) }, shaSchema);
            const commit = await this.send("POST", "git/commits", { message, tree: tree.sha, parents: parent ? [parent.oid] : [] }, shaSchema);
            return (await this.move(commit.sha, parent !== undefined)) ? { oid: commit.sha, tree: tree.sha } : undefined;
        }
        catch (error) {
            throw error instanceof failures/* Refused */.Lw ? this.advise(error) : error;
        }
    }
    /** Writers that collided wait for different times, so that they do not collide again. */
    async headAfterPause(attempt) {
        await (0,promises_.setTimeout)(Math.random() * 300 * (attempt + 1));
        try {
            const { commit } = await this.send("GET", "branches/{branch}", { branch: this.branch }, branchSchema);
            return { oid: commit.sha, tree: commit.commit.tree.sha };
        }
        catch (error) {
            if (error instanceof failures/* Refused */.Lw && error.status === 404)
                return undefined;
            throw error;
        }
    }
    async entries(files) {
        const entries = [];
        let room = INLINE_CHARACTERS;
        for (const [path, text] of files) {
            const entry = { path, mode: "100644", type: "blob" };
            if (text === null)
                entries.push({ ...entry, sha: null });
            else if (text.length > room)
                entries.push({
                    ...entry,
                    ...(await this.send("POST", "git/blobs", { content: text, encoding: "utf-8" }, shaSchema)),
                });
            else {
                room -= text.length;
                entries.push({ ...entry, content: text });
            }
        }
        return entries;
    }
    /** Not retried: a write that timed out may have succeeded, so the caller looks first. */
    async move(sha, exists) {
        const reply = schemas/* object */.Ikc({ ref: schemas/* string */.YjP() });
        try {
            if (exists)
                await this.send("PATCH", "git/refs/{ref}", { ref: `heads/${this.branch}`, sha, force: false }, reply, false);
            else
                await this.send("POST", "git/refs", { ref: `refs/heads/${this.branch}`, sha }, reply, false);
            return true;
        }
        catch (error) {
            const lostRace = error instanceof failures/* Refused */.Lw &&
                /fast.forward|already exists|does not exist|cannot lock|cannot be updated/i.test(error.reason);
            if (lostRace || error instanceof failures/* Overloaded */.yF)
                return false;
            throw error;
        }
    }
    advise(error) {
        if (/protect|rule violation|pull request|status check/i.test(error.reason)) {
            return new src_errors/* UserError */.yo(`The branch ${this.branch} is protected, so nothing was committed. Set branch to one that no rule covers (the default is agent-outcomes), or exempt it in the repository's rules.`);
        }
        if (/is empty/i.test(error.reason))
            return new src_errors/* UserError */.yo(`${this.repository} is empty. Push a first commit to it, then run again.`);
        return [403, 404].includes(error.status)
            ? (0,failures/* missingPermission */.Up)("contents: write", `commit to ${this.repository}`)
            : error;
    }
    send(method, path, body, schema, retry = true) {
        const parameters = { ...(0,repository_name/* coordinates */.G8)(this.repository), ...body };
        return this.client.rest(`${method} /repos/{owner}/{repo}/${path}`, parameters, schema, { essential: true, retry });
    }
}

// EXTERNAL MODULE: ./src/publish/store.ts
var store = __webpack_require__(1146);
;// CONCATENATED MODULE: ./src/publish/branch.ts










const objectSchema = schemas/* object */.Ikc({
    oid: schemas/* string */.YjP(),
    text: schemas/* string */.YjP().nullish(),
    isTruncated: schemas/* boolean */.zMY().optional(),
    entries: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })).nullish(),
});
const COMMIT_ATTEMPTS = 8;
class BranchStore {
    client;
    repository;
    head;
    seen = new Map();
    folder;
    branch;
    constructor(client, repository, { branch, path }) {
        this.client = client;
        this.repository = repository;
        this.branch = branch;
        this.head = repository.ledgerHead;
        this.folder = path ?? (branch === repository.defaultBranch?.name ? product/* PRODUCT */.Ax : "");
    }
    describe(path) {
        return `${this.fullPath(path)} on the branch ${this.branch} of ${this.repository.name}`;
    }
    url(path) {
        const parts = `${this.branch}/${this.fullPath(path)}`.split("/").map(encodeURIComponent);
        return `${this.repository.url}/blob/${parts.join("/")}`;
    }
    async read(paths, essential = false) {
        const entries = new Map();
        const { head } = this;
        for (const path of paths)
            this.seen.set(path, undefined);
        if (!head)
            return entries;
        const answers = await (0,batch/* askAll */.pI)(this.client, this.repository.name, paths, {
            name: "Files",
            field: (path) => `object(expression: ${(0,batch/* literal */.eu)(`${head.oid}:${this.fullPath(path)}`)}) {
        oid ... on Blob { text isTruncated } ... on Tree { entries { name } } }`,
            schema: objectSchema,
            essential,
        });
        for (const { key: path, node, errors } of answers) {
            // A file that could not be read must not pass for one that is not there, or it would be replaced.
            if (errors[0]?.type === "FORBIDDEN")
                throw (0,failures/* missingPermission */.Up)("contents: read", `read ${this.describe(path)}`);
            if (errors[0])
                throw new src_errors/* UserError */.yo(`GitHub could not read ${this.describe(path)}: ${errors[0].message} Run again later.`);
            if (!node)
                continue;
            const whole = node.isTruncated
                ? await this.client.blob((0,repository_name/* coordinates */.G8)(this.repository.name), node.oid, { essential })
                : node.text;
            const entry = node.entries
                ? { names: node.entries.map(({ name }) => name) }
                : { text: whole?.toString() ?? "\0" };
            entries.set(path, entry);
            this.seen.set(path, { oid: node.oid, ours: (0,store/* isOurs */.MU)(path, entry) });
        }
        return entries;
    }
    /** One commit, never forced. After a lost race or a time-out, it is built again on whatever the branch holds by then. */
    async write(changes, message) {
        const git = new GitData(this.client, this.repository.name, this.branch);
        await this.read([...changes.keys()].filter((path) => !this.seen.has(path)), true);
        const basis = new Map(this.seen);
        for (let attempt = 0; attempt < COMMIT_ATTEMPTS; attempt++) {
            const due = [...changes].filter(([path, text]) => this.isDue(path, text, basis.get(path)));
            if (due.length === 0)
                return attempt > 0;
            const head = await git.commit(this.head, due.map(([path, text]) => [this.fullPath(path), text]), message);
            this.head = head ?? (await git.headAfterPause(attempt));
            this.seen = new Map();
            if (head)
                return true;
            await this.read([...changes.keys()], true);
        }
        throw new src_errors/* UserError */.yo(`The branch ${this.branch} kept moving, or GitHub kept failing, so nothing was committed. Run again.`);
    }
    isDue(path, text, basis) {
        const now = this.seen.get(path);
        if (text !== null && now?.oid === (0,digest/* blobId */.z)(text))
            return false;
        if ((0,store/* isLedgerPath */.hV)(path) && now?.oid !== basis?.oid && (now || text !== null))
            throw new store/* LedgerChanged */.Gm();
        // A run that was parked again since it was read waits for the next report.
        if (text === null)
            return now?.ours === true && now.oid === basis?.oid;
        if (now && !now.ours)
            throw (0,store/* notOurs */.TR)(this.describe(path), "path");
        return true;
    }
    fullPath(path) {
        return external_node_path_.posix.join(this.folder, path);
    }
}


/***/ }),

/***/ 1146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: () => (/* binding */ LedgerChanged),
/* harmony export */   MU: () => (/* binding */ isOurs),
/* harmony export */   TR: () => (/* binding */ notOurs),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   hV: () => (/* binding */ isLedgerPath)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var _product_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(248);


/** Another run wrote the ledger while this one was scanning. */
class LedgerChanged extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    constructor() {
        super("Another run keeps writing the ledger. Give the workflows that run report the same concurrency: group.");
    }
}
function textOf(entry) {
    return entry && "text" in entry ? entry.text : undefined;
}
function namesOf(entry) {
    return entry && "names" in entry ? entry.names : [];
}
function isLedgerPath(path) {
    return /(^|\/)ledger(-[\d-]+)?\.json$/.test(path);
}
/** A ledger has been parsed before it is replaced, and notes have no room for a signature. */
function isOurs(path, entry) {
    const opening = textOf(entry)?.slice(0, 300);
    if (opening === undefined)
        return false;
    return (isLedgerPath(path) ||
        opening.includes(_product_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNATURE */ .J2) ||
        (path.endsWith(".jsonl") && /^(\{"text":"outcome: |$)/.test(opening)));
}
function notOurs(where, option) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${where} exists and was not written by this product, so nothing was written. Set ${option} to a folder of its own.`);
}


/***/ }),

/***/ 8064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ evidenceSections),
/* harmony export */   o: () => (/* binding */ LEFT_OUT_AS)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2122);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(131);
/* harmony import */ var _measure_deliveries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1538);
/* harmony import */ var _measure_summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6200);
/* harmony import */ var _measure_summary_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9922);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(725);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9834);
/* harmony import */ var _figure_sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3971);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4869);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2495);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(893);











const LEFT_OUT_AS = {
    "other-bases": { what: "into other branches", setting: "branches" },
    "dependency-bots": { what: "by dependency bots", setting: "include: [dependency-bots]" },
    backports: { what: "as backports", setting: "include: [backports]" },
    automation: { what: "by other bots, with no agent", setting: "include: [automation]" },
    untrusted: { what: "from untrusted forks", setting: "trust: [all]" },
    excluded: { what: "by a correction", setting: "corrections" },
};
/** The lists that let a reader check a figure: reverts, corrections, and what was not counted or not understood. */
function evidenceSections(measured, most) {
    const { deliveries, summary, books } = measured;
    const linkTo = (ledger, change) => {
        const { label, url } = (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .referenceTo */ .P)(ledger, change, summary.repositories.length > 1);
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .link */ .nf)(label, url);
    };
    const pull = ({ ledger, row }) => [
        linkTo(ledger, { pullRequest: row?.number }),
        ` ${(0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .clipped */ .cz)(row?.title ?? "", 70)}`,
    ];
    // Agent work first, and within that the newest.
    const counted = deliveries
        .filter(({ leftOut }) => !leftOut)
        .reverse()
        .sort((a, b) => Number((0,_measure_deliveries_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentWork */ .TM)(b)) - Number((0,_measure_deliveries_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentWork */ .TM)(a)));
    const revertTable = (title, revertsOf, ...note) => {
        const found = counted.flatMap((delivery) => revertsOf(delivery)
            .slice(-1)
            .map((revert) => ({ delivery, revert })));
        const rows = found
            .slice(0, most)
            .map(({ delivery, revert }) => [
            pull(delivery),
            (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .clipped */ .cz)((0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(delivery.makers.map(({ agent }) => agent)).join(", "), 60) || _measure_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .BASELINE */ .Um,
            [
                linkTo(delivery.ledger, revert),
                revert.relanded ? [", re-landed by ", linkTo(delivery.ledger, revert.relanded)] : [],
            ],
            (0,_time_js__WEBPACK_IMPORTED_MODULE_9__/* .dateOf */ .Q$)(revert.at),
            revert.evidence,
        ]);
        const blocks = [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)(["pull request", "made by", "reverted by", "on", "evidence"], rows, 5),
            ...(0,_figure_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .moreIn */ .xz)(found.length - most, "ledger.json"),
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)(note),
        ];
        return found.length > 0 ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)(`${title} (${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .integer */ .nd)(found.length)})`, blocks) : [];
    };
    const problems = deliveries
        .flatMap((delivery) => delivery.row?.problems?.map((problem) => [pull(delivery), `: ${problem}`]) ?? [])
        .reverse();
    const corrections = summary.corrections.map(({ repository, pullRequest, sets, reason, applied }) => {
        const ledger = books.find((book) => book.ledger.repository === repository)?.ledger;
        const missing = summary.source === "clone" || !summary.complete ? "not found in what was read" : "no such pull request exists";
        return [
            ledger && applied ? linkTo(ledger, { pullRequest }) : `#${pullRequest}`,
            applied ? (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .clipped */ .cz)(sets, 120) : `not applied: ${missing}`,
            (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .clipped */ .cz)(reason, 120),
        ];
    });
    const unapplied = (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(summary.corrections, ({ applied }) => !applied);
    const mostCorrections = most * 8;
    return [
        ...revertTable("Reverts", ({ reverts }) => reverts, "If one is wrong, strike it with a correction in ", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_PATH */ .tF), "."),
        ...revertTable("Unconfirmed revert claims", _measure_deliveries_js__WEBPACK_IMPORTED_MODULE_1__/* .unconfirmedOf */ .aJ, "Neither a commit trailer nor the changed files bear these out, so they change no figure. A correction can confirm or strike one."),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)(`Corrections (${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .integer */ .nd)(corrections.length)}${unapplied ? `, ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .integer */ .nd)(unapplied)} not applied` : ""})`, corrections.length > 0
            ? [
                (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)(["pull request", "sets", "reason"], corrections.slice(0, mostCorrections), 3),
                ...(0,_figure_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .moreIn */ .xz)(corrections.length - mostCorrections, "summary.json"),
            ]
            : []),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)(`Markers and lines that could not be read (${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .integer */ .nd)(problems.length)})`, problems.length > 0 ? [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .bullets */ .e5)(problems.slice(0, most)), ...(0,_figure_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .moreIn */ .xz)(problems.length - most, "ledger.json")] : []),
        ...notCounted(measured),
    ];
}
function notCounted({ summary, books, deliveries }) {
    const pushed = (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .sum */ .cz)(books, ({ ledger }) => ledger.commitsWithoutPull);
    const weaker = (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(deliveries, ({ leftOut, row, reverts }) => !leftOut && reverts.length === 0 && row?.reverts?.some(({ evidence }) => evidence !== "unconfirmed"));
    const items = (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([
        ..._measure_summary_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .LEFT_OUT */ .Pk.map((reason) => {
            const { what, setting } = LEFT_OUT_AS[reason];
            return (summary.leftOut[reason] > 0 && [
                `${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(summary.leftOut[reason], "pull request")} ${what}. Setting: `,
                (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(setting),
            ]);
        }),
        pushed > 0 &&
            `${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(pushed, "commit")} naming no pull request: direct pushes, and rebase merges, which a clone cannot tell from them.`,
        summary.waiting > 0 && `${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(summary.waiting, "run")} still waiting for a pull request.`,
        summary.revertEvidence === "strict" &&
            weaker > 0 && [`${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(weaker, "revert")} with weaker evidence. Setting: `, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)("revert-evidence: all")],
    ]);
    const total = (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .sum */ .cz)(_measure_summary_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .LEFT_OUT */ .Pk, (reason) => summary.leftOut[reason]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)(`Left out${total ? ` (${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(total, "pull request")})` : ""}`, items.length > 0 ? [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .bullets */ .e5)(items)] : []);
}


/***/ }),

/***/ 8817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ guidanceLine),
/* harmony export */   h: () => (/* binding */ notesOf)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2122);
/* harmony import */ var _measure_figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2401);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(725);



/** What goes back into an agent's prompt or memory: counts and fixed words, never a title. */
function guidanceLine(record) {
    const deliveries = (0,_measure_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .decidedIn */ .mi)(record);
    if (deliveries === 0)
        return "";
    const { merged, reverted } = record;
    const counts = `of your last ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(deliveries, "delivery", "deliveries")}, ${merged} merged and ${reverted} of those ${reverted === 1 ? "was" : "were"} later reverted`;
    return `Track record: ${counts}. ${advice(record, deliveries)}`;
}
function advice(record, deliveries) {
    if ((0,_measure_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .isRotting */ .gq)(record))
        return "Most of what merged was undone: make the smallest change that works, prove it with a test, and hand off to a person when unsure.";
    if (record.reverted > 0)
        return "Before you finish, run the tests and check what else depends on the code you changed.";
    if (record.merged * 2 < deliveries)
        return "Most were not merged: confirm that the change is wanted, and keep it small and to the point.";
    if ((record.ciFailed ?? 0) * 2 > deliveries)
        return "CI often failed on the way: run the project's checks before you push.";
    return "Keep to the same scope and level of testing.";
}
/** Whoever wrote the marker chose the name, so it is cut down to one short word that cannot carry a sentence. */
function word(name) {
    return /^[\w./:-]{1,40}$/.test(name) ? name : "unlisted";
}
/** One note for each terminal outcome, oldest first. */
function notesOf(shares) {
    const dated = shares.flatMap(({ delivery, engagements }) => terminalOutcomes(delivery).map(({ outcome, at }) => {
        const names = engagements.flatMap(({ agent, workflow }) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([`agent ${word(agent)}`, workflow && `workflow ${word(workflow)}`]));
        const subject = `${delivery.ledger.repository}${delivery.row ? `#${delivery.row.number}` : " run"}`;
        return {
            at,
            note: {
                text: `outcome: ${subject} ${outcome} (${[...new Set(names)].slice(0, 4).join(", ")})`,
                tags: ["outcome", outcome],
            },
        };
    }));
    return dated.sort((0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ascending */ .V_)(({ at }) => at)).map(({ note }) => note);
}
function terminalOutcomes({ outcome, at, reverts: [revert] }) {
    if (outcome === "open" || outcome === "waiting")
        return [];
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([{ outcome, at }, revert && { outcome: "reverted", at: revert.at }]);
}


/***/ }),

/***/ 6822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U5: () => (/* binding */ RENDERED_FILES),
  Uq: () => (/* binding */ REPORT_FILE),
  u7: () => (/* binding */ SUMMARY_FILE),
  gt: () => (/* binding */ renderFiles)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/measure/shares.ts
var shares = __webpack_require__(9762);
// EXTERNAL MODULE: ./src/measure/track-record.ts
var track_record = __webpack_require__(1541);
// EXTERNAL MODULE: ./src/measure/trends.ts
var trends = __webpack_require__(8530);
// EXTERNAL MODULE: ./src/numbers.ts
var numbers = __webpack_require__(725);
// EXTERNAL MODULE: ./node_modules/entities/dist/esm/escape.js
var esm_escape = __webpack_require__(9994);
// EXTERNAL MODULE: ./src/product.ts
var product = __webpack_require__(248);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(893);
;// CONCATENATED MODULE: ./src/render/charts/svg.ts



/** Narrow enough to stay legible on a phone. */
const WIDTH = 440;
/** Mid-tones on no background, which hold their contrast on GitHub's white and on its near-black alike. */
const COLOURS = { ink: "#737d88", grid: "#737d8840", agent: "#2f81f7", quiet: "#8b949e", revert: "#db6d28" };
/** `children` is markup from these functions; values are escaped. */
function svg_element(name, attributes, children = "") {
    const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(value * 10) / 10 : (0,esm_escape/* escapeUTF8 */.Nc)((0,render_text/* oneLine */.TN)(value))}"`);
    return `<${name}${written.join("")}${children ? `>${children}</${name}>` : "/>"}`;
}
function svg_text(x, y, content, attributes = {}) {
    return svg_element("text", { x, y, ...attributes }, (0,esm_escape/* escapeUTF8 */.Nc)((0,render_text/* oneLine */.TN)(content)));
}
function title(y, content) {
    return svg_text(0, y, content, { "font-size": 14, "font-weight": 600 });
}
function line(x1, y1, x2, y2, stroke, attributes = {}) {
    return svg_element("line", { x1, y1, x2, y2, stroke, ...attributes });
}
function dot(cx, cy, fill, r = 4) {
    return svg_element("circle", { cx, cy, r, fill });
}
const END = { "text-anchor": "end" };
const MIDDLE = { "text-anchor": "middle" };
function svg(width, height, description, parts) {
    const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
    const type = { "font-family": "system-ui, Helvetica, Arial, sans-serif", "font-size": 12, fill: COLOURS.ink };
    const content = [svg_element("title", {}, (0,esm_escape/* escapeUTF8 */.Nc)((0,render_text/* oneLine */.TN)(description))), ...parts].join("\n");
    return `<!-- ${product/* SIGNATURE */.J2} -->\n${svg_element("svg", { ...frame, ...type }, `\n${content}\n`)}\n`;
}
/** The next round number that is also round when halved, as the top of an axis. */
function roundTop(value) {
    const unit = 10 ** Math.floor(Math.log10(value));
    return Number((([1, 2, 4, 6, 8, 10].find((step) => step * unit >= value) ?? 10) * unit).toPrecision(2));
}
function axisPercent(fraction) {
    return `${Number((fraction * 100).toPrecision(3))}%`;
}
/** Grid lines at nothing, half and all of `top`. Returns them with the scale from a value to its height. */
function verticalAxis(area, top, label) {
    const y = (value) => area.top + area.height * (1 - value / top);
    const parts = [0, top / 2, top].flatMap((value) => [
        line(area.left, y(value), WIDTH, y(value), COLOURS.grid),
        svg_text(area.left - 6, y(value) + 4, label(value), END),
    ]);
    return { parts, y };
}

;// CONCATENATED MODULE: ./src/render/charts/badges.ts


const CHARACTER_WIDTH = 6.6;
/** Committed files, since a badge service cannot read a private repository. */
function badges({ total, complete }) {
    const figures = [
        ["accept", "agent accept rate", (0,numbers/* percent */.KN)(total.acceptRate)],
        ["revert", "agent revert rate", (0,numbers/* percent */.KN)(total.revertRate)],
        ["cost", "agent cost per merge", (0,numbers/* dollars */.E9)(total.costPerMerged)],
    ];
    return figures.map(([name, label, figure]) => {
        const value = complete ? figure.replace(numbers/* UNKNOWN */.HV, "unknown") : "incomplete";
        const [left = 0, right = 0] = [label, value].map((part) => Math.round(part.length * CHARACTER_WIDTH) + 12);
        const type = { ...MIDDLE, fill: "#fff", "font-size": 11 };
        const parts = [
            svg_element("rect", { width: left + right, height: 20, rx: 3, fill: "#555" }),
            svg_element("rect", { x: left, width: right, height: 20, rx: 3, fill: value === figure ? "#0969da" : "#6e7781" }),
            svg_text(left / 2, 14, label, type),
            svg_text(left + right / 2, 14, value, type),
        ];
        return [`badges/${name}.svg`, svg(left + right, 20, `${label}: ${value}`, parts)];
    });
}

// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(2401);
;// CONCATENATED MODULE: ./src/render/charts/cost.ts




const [LEFT, RIGHT, BOTTOM] = [42, WIDTH - 24, 196];
const MOST_MODELS = 8;
/** Points are numbered and named below, since names beside them would run into each other. */
function costChart({ models }) {
    const points = models
        .flatMap((row) => row.costPerKept ? [{ name: row.name, cost: row.costPerKept, kept: row.kept / (0,figures/* decidedIn */.mi)(row) }] : [])
        .slice(0, MOST_MODELS);
    if (points.length === 0)
        return undefined;
    const dearest = roundTop(Math.max(...points.map(({ cost }) => cost)));
    const x = (cost) => LEFT + ((RIGHT - LEFT) * cost) / dearest;
    const axis = verticalAxis({ left: LEFT, top: 46, height: BOTTOM - 46 }, 1, axisPercent);
    const badge = (cx, cy, index) => svg_element("g", {}, dot(cx, cy, COLOURS.agent, 8) +
        svg_text(cx, cy + 4, String(index + 1), { ...MIDDLE, fill: "#fff", "font-weight": 600, "font-size": 11 }));
    const describe = ({ cost, kept }) => `${(0,numbers/* percent */.KN)(kept)} kept, ${(0,numbers/* dollars */.E9)(cost)} each`;
    const parts = [
        title(14, "Share kept against cost, by model"),
        svg_text(0, 32, "Higher and further left is better."),
        ...axis.parts,
        ...[0, dearest / 2, dearest].map((tick) => svg_text(x(tick), BOTTOM + 16, `$${tick}`, MIDDLE)),
        svg_text((LEFT + RIGHT) / 2, BOTTOM + 32, "cost of each change that merged and stayed in", MIDDLE),
        ...points.flatMap((point, index) => {
            const level = BOTTOM + 52 + index * 20;
            return [
                badge(x(point.cost), axis.y(point.kept), index),
                badge(9, level, index),
                svg_text(24, level + 4, (0,render_text/* clipped */.cz)(point.name, 32)),
                svg_text(WIDTH, level + 4, describe(point), END),
            ];
        }),
    ];
    const alt = `Share kept against cost, by model. ${points.map((point) => `${(0,render_text/* clipped */.cz)(point.name, 40)}: ${describe(point)}.`).join(" ")}`;
    return { path: "charts/cost.svg", alt, svg: svg(WIDTH, BOTTOM + 46 + points.length * 20, alt, parts) };
}

;// CONCATENATED MODULE: ./src/render/charts/intervals.ts



const [intervals_LEFT, intervals_RIGHT, ROW] = [112, WIDTH - 48, 20];
const MOST_AGENTS = 8;
/** An agent with a handful of merges has a range so wide that it would squash the others, so it runs off the edge. */
const MERGES_TO_SET_SCALE = 20;
function intervalChart({ agents, baseline }) {
    const entries = (figure) => [...agents.slice(0, MOST_AGENTS), baseline].flatMap((row) => {
        const [rate, interval] = [row[`${figure}Rate`], row[`${figure}Interval`]];
        return rate === null || interval === null ? [] : [{ row, rate, interval }];
    });
    const [accept, revert] = [entries("accept"), entries("revert")];
    const reach = revert.map(({ row, rate, interval }) => (row.merged >= MERGES_TO_SET_SCALE ? interval.high : rate));
    const isSparse = revert.every(({ row }) => row.merged < MERGES_TO_SET_SCALE);
    const panels = [
        { name: "Accept rate", entries: accept, top: 1, colour: COLOURS.agent },
        {
            name: "Revert rate",
            entries: revert,
            top: isSparse ? 1 : roundTop(Math.max(0.1, ...reach)),
            colour: COLOURS.revert,
        },
    ].filter((panel) => panel.entries.some(({ row }) => row !== baseline));
    if (panels.length === 0)
        return undefined;
    const parts = [];
    let y = 0;
    for (const { name, entries: rows, top, colour } of panels) {
        const x = (value) => intervals_LEFT + ((intervals_RIGHT - intervals_LEFT) * Math.min(value, top)) / top;
        const [first, last] = [y + 24, y + 24 + rows.length * ROW];
        parts.push(title(y + 14, `${name}, and where the true rate probably lies`));
        for (const tick of [0, top / 2, top])
            parts.push(line(x(tick), first, x(tick), last, COLOURS.grid), svg_text(x(tick), last + 14, axisPercent(tick), MIDDLE));
        for (const [index, { row, rate, interval }] of rows.entries()) {
            const level = first + ROW * (index + 0.5);
            const ink = row === baseline ? COLOURS.quiet : colour;
            if (row === baseline)
                parts.push(line(x(rate), first, x(rate), last, ink, { "stroke-dasharray": "3 3" }));
            if (interval.high > top)
                parts.push(svg_text(intervals_RIGHT - 2, level + 4.5, "›", { fill: ink, "font-size": 16 }));
            parts.push(svg_text(intervals_LEFT - 10, level + 4, (0,render_text/* clipped */.cz)(row.name, 15), END), line(x(interval.low), level, x(interval.high), level, ink, { "stroke-width": 2 }), dot(x(rate), level, ink), svg_text(WIDTH, level + 4, (0,numbers/* percent */.KN)(rate), END));
        }
        y = last + 32;
    }
    const described = panels.map(({ name, entries: rows }) => `${name}: ${rows.map(({ row, rate, interval }) => `${(0,render_text/* clipped */.cz)(row.name, 30)} ${(0,numbers/* percent */.KN)(rate)} (${(0,numbers/* range */.y1)(interval)})`).join(", ")}.`);
    const alt = `Rates with 95% intervals. ${described.join(" ")}`;
    return { path: "charts/rates.svg", alt, svg: svg(WIDTH, y - 10, alt, parts) };
}

;// CONCATENATED MODULE: ./src/render/charts/weekly.ts




const weekly_LEFT = 42;
/** Fewer weeks with any work than this make no trend. */
const LEAST_WEEKS = 3;
function weeklyChart(weeks) {
    if (weeks.filter((week) => (0,figures/* decidedIn */.mi)(week) > 0).length < LEAST_WEEKS)
        return undefined;
    const slot = (WIDTH - weekly_LEFT) / weeks.length;
    const middle = (index) => weekly_LEFT + slot * (index + 0.5);
    const hasAccept = weeks.some((week) => week.acceptRate !== null);
    const legend = (y, entries) => entries.flatMap(([label, colour], index) => [
        dot(weekly_LEFT + 4 + index * 90, y - 4, colour),
        svg_text(weekly_LEFT + 13 + index * 90, y, label),
    ]);
    const volume = verticalAxis({ left: weekly_LEFT, top: 46, height: 100 }, roundTop(Math.max(2, ...weeks.map(figures/* decidedIn */.mi))), numbers/* integer */.nd);
    const bars = weeks.flatMap((week, index) => {
        const bar = (from, to, fill) => to > from
            ? [
                svg_element("rect", {
                    x: middle(index) - slot * 0.38,
                    y: volume.y(to),
                    width: slot * 0.76,
                    height: volume.y(from) - volume.y(to),
                    fill,
                }),
            ]
            : [];
        const stayed = week.merged - week.reverted;
        return [
            ...bar(0, stayed, COLOURS.agent),
            ...bar(stayed, week.merged, COLOURS.revert),
            ...bar(week.merged, (0,figures/* decidedIn */.mi)(week), COLOURS.quiet),
        ];
    });
    const highest = hasAccept ? 1 : roundTop(Math.max(0.02, ...weeks.map((week) => week.revertRate ?? 0)));
    const rates = verticalAxis({ left: weekly_LEFT, top: 220, height: 90 }, highest, axisPercent);
    // A week without a rate breaks the line, since it is not a week at zero.
    const series = (values, colour) => values.flatMap((value, index) => {
        if (value === null)
            return [];
        const before = values[index - 1] ?? null;
        const joint = before !== null &&
            line(middle(index - 1), rates.y(before), middle(index), rates.y(value), colour, { "stroke-width": 2 });
        return (0,collections/* present */.Eb)([joint, dot(middle(index), rates.y(value), colour, 2.5)]);
    });
    const alt = `Agent pull requests by week from ${weeks[0]?.name}: ${(0,numbers/* integer */.nd)((0,collections/* sum */.cz)(weeks, (week) => week.merged))} merged in ${weeks.length} weeks, ${(0,numbers/* integer */.nd)(weeks.at(-1)?.merged ?? 0)} of them in the latest, with each week's rates.`;
    const parts = [
        title(14, "Agent pull requests each week"),
        ...legend(33, (0,collections/* present */.Eb)([
            ["merged", COLOURS.agent],
            ["reverted", COLOURS.revert],
            hasAccept && ["not merged", COLOURS.quiet],
        ])),
        ...volume.parts,
        ...bars,
        title(188, "Their rates"),
        ...legend(207, (0,collections/* present */.Eb)([hasAccept && ["accept", COLOURS.agent], ["revert", COLOURS.revert]])),
        ...rates.parts,
        ...series(weeks.map((week) => week.acceptRate), COLOURS.agent),
        ...series(weeks.map((week) => week.revertRate), COLOURS.revert),
        ...[162, 328].flatMap((y) => [svg_text(weekly_LEFT, y, weeks[0]?.name ?? ""), svg_text(WIDTH, y, "last 7 days", END)]),
    ];
    return { path: "charts/weekly.svg", alt, svg: svg(WIDTH, 336, alt, parts) };
}

// EXTERNAL MODULE: ./src/render/feedback.ts
var feedback = __webpack_require__(8817);
// EXTERNAL MODULE: ./src/render/report.ts + 1 modules
var report = __webpack_require__(3564);
;// CONCATENATED MODULE: ./src/render/files.ts










const REPORT_FILE = "README.md";
const SUMMARY_FILE = "summary.json";
const NOTES_FILE = "notes.jsonl";
/** Everything that may stand beside a ledger. */
const RENDERED_FILES = [
    REPORT_FILE,
    SUMMARY_FILE,
    NOTES_FILE,
    ...["weekly", "rates", "cost"].map((name) => `charts/${name}.svg`),
    ...["accept", "revert", "cost"].map((name) => `badges/${name}.svg`),
];
/** The text of each of `RENDERED_FILES`, or null where there is nothing to show and an older file must go. */
function renderFiles(measured, isRollUp) {
    const { summary, books, window } = measured;
    // Half a scan would draw a trend that is only the order of reading.
    const charts = summary.complete
        ? (0,collections/* present */.Eb)([weeklyChart((0,trends/* weeks */.QM)(measured)), intervalChart(summary), costChart(summary)])
        : [];
    const noted = isRollUp ? undefined : books.find(({ config }) => config.notes);
    const notes = noted && (0,feedback/* notesOf */.h)((0,track_record/* agentHistory */.G3)(noted, summary.revertEvidence, window.today).map(shares/* wholeShare */.T));
    return new Map([
        ...RENDERED_FILES.map((path) => [path, null]),
        [REPORT_FILE, (0,report/* renderReport */.B)(measured, { isRollUp, charts })],
        [SUMMARY_FILE, `${JSON.stringify(summary, null, 1)}\n`],
        [NOTES_FILE, notes ? notes.map((note) => `${JSON.stringify(note)}\n`).join("") : null],
        ...charts.map(({ path, svg }) => [path, svg]),
        ...badges(summary),
    ]);
}


/***/ }),

/***/ 4869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ referenceTo),
/* harmony export */   S: () => (/* binding */ spelledOut)
/* harmony export */ });
/** A pull request where there is one, else a commit. Files do not link `#12` by themselves. */
function referenceTo({ repository, url }, { pullRequest, commit }, qualified = false) {
    const prefix = qualified ? repository : "";
    if (pullRequest)
        return { label: `${prefix}#${pullRequest}`, url: url && `${url}/pull/${pullRequest}` };
    if (commit)
        return { label: `${prefix && `${prefix}@`}${commit.slice(0, 7)}`, url: url && `${url}/commit/${commit}` };
    return { label: "a correction" };
}
function spelledOut({ label, url }) {
    return url ?? label;
}


/***/ }),

/***/ 3564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderReport),
  p: () => (/* binding */ repositoryFolder)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/numbers.ts
var numbers = __webpack_require__(725);
// EXTERNAL MODULE: ./src/product.ts
var product = __webpack_require__(248);
// EXTERNAL MODULE: ./src/render/columns.ts
var columns = __webpack_require__(431);
// EXTERNAL MODULE: ./src/render/coverage.ts
var coverage = __webpack_require__(6052);
// EXTERNAL MODULE: ./src/render/evidence-sections.ts
var evidence_sections = __webpack_require__(8064);
// EXTERNAL MODULE: ./src/render/figure-sections.ts
var figure_sections = __webpack_require__(3971);
// EXTERNAL MODULE: ./src/measure/deliveries.ts
var measure_deliveries = __webpack_require__(1538);
// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(2401);
// EXTERNAL MODULE: ./src/measure/statistics/mantel-haenszel.ts
var mantel_haenszel = __webpack_require__(3298);
// EXTERNAL MODULE: ./src/measure/strata.ts + 1 modules
var strata = __webpack_require__(3490);
// EXTERNAL MODULE: ./src/measure/trends.ts
var trends = __webpack_require__(8530);
// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
// EXTERNAL MODULE: ./src/render/markdown.ts
var markdown = __webpack_require__(2495);
;// CONCATENATED MODULE: ./src/render/findings.ts











const MOST_FINDINGS = 5;
/** What a maintainer should take away, most useful first. Half a scan supports none. */
function findings(measured) {
    const { summary } = measured;
    if (!summary.complete || (0,figures/* decidedIn */.mi)(summary.total) === 0)
        return [];
    const always = (0,collections/* present */.Eb)([trend(measured), reverts(measured), cost(summary)]);
    return [...conclusions(summary).slice(0, MOST_FINDINGS - always.length), ...always];
}
function conclusions({ comparisons }) {
    const decided = comparisons.filter(({ verdict }) => verdict !== "cannot-tell-yet");
    // An agent with one model and one workflow would say the same thing three times.
    const distinct = decided.filter((one, index) => decided.findIndex((other) => JSON.stringify(other.accept ?? other.revert) === JSON.stringify(one.accept ?? one.revert)) === index);
    if (distinct.length > 0) {
        return distinct
            .sort((a, b) => (b.savingPer30Days ?? 0) - (a.savingPer30Days ?? 0))
            .map(({ sentence }) => [(0,markdown/* strong */.ko)("Comparison."), ` ${sentence}`]);
    }
    if (comparisons.length === 0)
        return [];
    return [
        [
            (0,markdown/* strong */.ko)("No difference is shown yet."),
            " On like work, the gaps in the table could be chance or the mix of tasks.",
        ],
    ];
}
function trend(measured) {
    const change = (0,trends/* recentChange */.MC)(measured);
    if (!change)
        return undefined;
    const { recent, before } = change;
    const parts = [
        `Agents merged ${(0,numbers/* integer */.nd)(recent.merged)}, against ${(0,numbers/* integer */.nd)(before.merged)} in the ${trends/* TREND_DAYS */.CF} days before.`,
    ];
    if (recent.acceptRate !== null && before.acceptRate !== null) {
        const counts = (row) => [row.merged - row.mergedOnly, (0,figures/* decidedIn */.mi)(row) - row.mergedOnly];
        const [[a, n], [c, m]] = [counts(recent), counts(before)];
        const isChance = (0,mantel_haenszel/* riskDifference */.j)([{ a, n, c, m }]).p >= 0.05;
        parts.push(movement("Accept rate", (0,numbers/* percent */.KN)(before.acceptRate), (0,numbers/* percent */.KN)(recent.acceptRate), isChance ? ", which could be chance" : ", more than chance explains"));
    }
    if (recent.costPerMerged !== null && before.costPerMerged !== null) {
        parts.push(movement("The cost of a merge", (0,numbers/* dollars */.E9)(before.costPerMerged), (0,numbers/* dollars */.E9)(recent.costPerMerged)));
    }
    return [(0,markdown/* strong */.ko)(`Last ${trends/* TREND_DAYS */.CF} days.`), ` ${parts.join(" ")}`];
}
function movement(what, from, to, remark = "") {
    return from === to ? `${what} stayed at ${to}.` : `${what} went from ${from} to ${to}${remark}.`;
}
function reverts({ summary: { total, baseline }, deliveries, window }) {
    if (total.merged === 0)
        return undefined;
    const settled = (0,time/* addDays */.fi)(window.today, -strata/* SETTLING_DAYS */.j);
    const young = (0,collections/* count */.U9)(deliveries, (delivery) => (0,measure_deliveries/* isAgentWork */.TM)(delivery) && delivery.outcome === "merged" && delivery.at >= settled);
    const beside = baseline.merged > 0 ? `, against ${(0,numbers/* integer */.nd)(baseline.reverted)} of ${(0,numbers/* integer */.nd)(baseline.merged)} with no agent` : "";
    const settling = young > 0
        ? ` Of the agent merges, ${(0,numbers/* plural */.LS)(young, "is", "are")} under ${strata/* SETTLING_DAYS */.j} days old and still settling.`
        : "";
    return [
        (0,markdown/* strong */.ko)("Reverts."),
        ` ${(0,numbers/* integer */.nd)(total.reverted)} of ${(0,numbers/* plural */.LS)(total.merged, "agent merge")} ${total.reverted === 1 ? "was" : "were"} reverted${beside}.${settling}`,
    ];
}
function cost({ total }) {
    const guide = (0,markdown/* link */.nf)("Recording cost", (0,product/* docsUrl */.fs)("recording-cost"));
    if (total.recorded === null)
        return [(0,markdown/* strong */.ko)("Cost."), ` ${coverage/* NO_COSTS */.z_} See `, guide, "."];
    const known = `Cost is known for ${(0,numbers/* percent */.KN)(total.costCoverage)} of agent pull requests`;
    if (total.costPerKept === null || (total.costCoverage ?? 0) < 0.5)
        return [(0,markdown/* strong */.ko)("Cost."), ` ${known}, too few to say what a kept change costs. See `, guide, "."];
    const estimate = total.costCoverage === 1 ? "" : ` ${known}; the rest is estimated from those.`;
    return [
        (0,markdown/* strong */.ko)("Cost."),
        ` Agents spent ${(0,numbers/* dollars */.E9)(total.spend)}. Counting work that was closed, reverted or never delivered, each change that stayed in cost ${(0,numbers/* dollars */.E9)(total.costPerKept)}.${estimate}`,
    ];
}

// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(893);
;// CONCATENATED MODULE: ./src/render/report.ts










const MOST_BYTES = 95_000;
const MOST_ROWS = 50;
const MOST_AGENTS_ON_TOP = 15;
function repositoryFolder(repository) {
    return `repos/${repository}`;
}
/** Lists get shorter until the report fits, so that GitHub shows it whole however large the repository. */
function renderReport(measured, page) {
    for (let most = MOST_ROWS;; most = Math.floor(most / 2)) {
        const text = (0,markdown/* markdown */.wD)(blocks(measured, page, most));
        if (Buffer.byteLength(text) <= MOST_BYTES || most === 0)
            return text;
    }
}
function blocks(measured, { isRollUp, charts, preface = [] }, most) {
    const { summary } = measured;
    const onTop = Math.min(most, MOST_AGENTS_ON_TOP);
    const found = findings(measured);
    return [
        (0,markdown/* html */.qy)(`<!-- ${product/* SIGNATURE */.J2}; edits are overwritten -->`),
        ...preface,
        (0,markdown/* heading */.R_)(1, isRollUp ? "Agent outcomes across repositories" : `Agent outcomes: ${summary.repositories[0]?.name}`),
        ...warnings(measured, onTop),
        (0,markdown/* paragraph */.FY)((0,coverage/* coverageSentence */.Qc)(measured)),
        ...(isRollUp ? (0,figure_sections/* figureTable */.jq)("agent", columns/* SPEND */.ns, summary.agents, onTop, (0,figure_sections/* totalRow */.V$)(summary)) : []),
        ...(0,figure_sections/* figureTable */.jq)("agent", columns/* QUALITY */.ku, summary.agents, onTop, [...(0,figure_sections/* totalRow */.V$)(summary), summary.baseline]),
        (0,markdown/* html */.qy)("<sub>accept: merged, of all decided · reject: closed with changes requested · revert%: merges undone later · gate: quality gates passed/escalated · –: unknown or none recorded</sub>"),
        ...notes(summary),
        found.length > 0 && (0,markdown/* heading */.R_)(2, "Findings"),
        found.length > 0 && (0,markdown/* bullets */.e5)(found),
        ...(isRollUp ? repositories(summary, most * 4, charts !== undefined) : []),
        ...(charts?.length ? [(0,markdown/* heading */.R_)(2, "Charts"), ...charts.map(({ alt, path }) => (0,markdown/* image */.Sl)(alt, path))] : []),
        (0,markdown/* heading */.R_)(2, "Detail"),
        ...(0,evidence_sections/* evidenceSections */.g)(measured, most),
        ...(0,figure_sections/* figureSections */.rB)(summary, most),
        (0,markdown/* paragraph */.FY)((0,markdown/* link */.nf)("How this is counted", (0,product/* docsUrl */.fs)("counting")), " · ", (0,markdown/* code */.aY)(`${product/* PRODUCT */.Ax} explain N`), " shows the evidence for one pull request."),
    ];
}
function warnings(measured, most) {
    const { complete, incompleteBecause, workflows } = measured.summary;
    const rotting = workflows.filter((workflow) => workflow.rotting);
    const unknown = (0,coverage/* unknownFigures */.Me)(measured);
    return (0,collections/* present */.Eb)([
        !complete &&
            (0,markdown/* alert */.xE)("CAUTION", (0,markdown/* paragraph */.FY)((0,markdown/* strong */.ko)("Incomplete scan"), " (", (0,markdown/* code */.aY)("complete: false"), "). Do not decide anything on these figures yet."), (0,markdown/* bullets */.e5)(incompleteBecause.slice(0, most).map((reason) => (0,render_text/* clipped */.cz)(reason, 400))), ...(0,figure_sections/* moreIn */.xz)(incompleteBecause.length - most, "summary.json")),
        rotting.length > 0 &&
            (0,markdown/* alert */.xE)("WARNING", ...rotting
                .slice(0, most)
                .map(({ name, merged, reverted }) => (0,markdown/* paragraph */.FY)("The workflow ", (0,markdown/* strong */.ko)((0,render_text/* clipped */.cz)(name, 60)), ` is rotting: ${reverted} of its ${merged} merges were reverted.`)), ...(0,figure_sections/* moreIn */.xz)(rotting.length - most, "summary.json")),
        unknown.length > 0 && (0,markdown/* alert */.xE)("NOTE", ...unknown.map((text) => (0,markdown/* paragraph */.FY)(text))),
    ]);
}
function notes({ source, total, agents, complete }) {
    return (0,collections/* present */.Eb)([
        source === "clone" && (0,markdown/* paragraph */.FY)(coverage/* CLONE_LIMITS */.jG),
        source === "github" &&
            total.mergedOnly > 0 &&
            (0,markdown/* paragraph */.FY)(`Accept rates leave out ${(0,numbers/* plural */.LS)(total.mergedOnly, "agent merge")} known only from evidence that a closed pull request cannot have, such as a squash message.`),
        complete &&
            agents.length === 0 &&
            (0,markdown/* paragraph */.FY)((0,markdown/* strong */.ko)("No agent work was found."), ` ${coverage/* NO_AGENTS */.Xf} See `, (0,markdown/* link */.nf)("Attribution", (0,product/* docsUrl */.fs)("attribution")), "."),
    ]);
}
function repositories(summary, most, linked) {
    const busiest = summary.repositories.toSorted((a, b) => (b.total?.merged ?? -1) - (a.total?.merged ?? -1));
    const rows = busiest
        .slice(0, most)
        .map(({ name, complete, error, total = summary.repositories.length === 1 && !error ? summary.total : undefined }) => [
        (0,markdown/* link */.nf)(name, linked && !error ? `${repositoryFolder(name)}/README.md` : undefined),
        error ? "not read" : complete ? "complete" : "incomplete",
        (0,numbers/* integer */.nd)(total?.merged ?? null),
        (0,numbers/* percent */.KN)(total?.acceptRate ?? null),
        (0,numbers/* percent */.KN)(total?.revertRate ?? null),
        (0,numbers/* dollars */.E9)(total?.spend),
        (0,numbers/* dollars */.E9)(total?.costPerKept),
    ]);
    const header = ["repository", "scan", "agent merges", "accept", "revert%", "spend", "$/kept"];
    return (0,markdown/* folded */.TM)(`Repositories (${(0,numbers/* integer */.nd)(busiest.length)})`, [
        (0,markdown/* table */.tp)(header, rows, 2),
        ...(0,figure_sections/* moreIn */.xz)(busiest.length - most, "summary.json"),
    ]);
}


/***/ }),

/***/ 5702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ Shelf),
/* harmony export */   KH: () => (/* binding */ isAbout),
/* harmony export */   SC: () => (/* binding */ readLedger),
/* harmony export */   tl: () => (/* binding */ listedIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2716);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2122);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9623);
/* harmony import */ var _ledger_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7486);
/* harmony import */ var _ledger_parked_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7348);
/* harmony import */ var _publish_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1146);
/* harmony import */ var _render_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6822);
/* harmony import */ var _render_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3564);









async function readLedger(store, folder, text) {
    const pathOf = (name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name);
    const { ledger, archives } = (0,_ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .parseLedger */ .h8)(text, store.describe(pathOf(_ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGER_FILE */ .th)));
    const entries = await store.read(archives.map(pathOf));
    const older = archives.map((name) => {
        const archive = (0,_publish_store_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(entries.get(pathOf(name)));
        if (archive === undefined)
            throw new _ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .DamagedLedger */ .vN(store.describe(pathOf(_ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGER_FILE */ .th)), `its archive ${name} is missing`);
        for (const row of (0,_ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArchive */ .cM)(archive, store.describe(pathOf(name))))
            if (!ledger.rows.has(row.number))
                ledger.rows.set(row.number, row);
        return archive;
    });
    return { ledger, store, folder, files: [_ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGER_FILE */ .th, ...archives], news: (0,_ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .newsIn */ .$5)([text, ...older]) };
}
/** By id, which survives a rename. */
function isAbout({ repository, repositoryId }, { id, name, askedAs }) {
    return (id !== undefined && repositoryId === id) || (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameRepository */ .RB)(repository, name) || (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameRepository */ .RB)(repository, askedAs);
}
const listedSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    repositories: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), id: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional(), error: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional() })),
});
/** The repositories that a summary lists. */
function listedIn(summary) {
    try {
        return listedSchema.parse(JSON.parse(summary ?? "")).repositories;
    }
    catch {
        return [];
    }
}
/** A store with its top read, which every repository of a run needs. */
class Shelf {
    store;
    top;
    alongside;
    constructor(store, top, 
    /** Read along with a ledger, to save the request that a commit would make for them. */
    alongside) {
        this.store = store;
        this.top = top;
        this.alongside = alongside;
    }
    static async open(store, alongside = []) {
        return new Shelf(store, await store.read((0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([_ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGER_FILE */ .th, _render_files_js__WEBPACK_IMPORTED_MODULE_4__/* .SUMMARY_FILE */ .u7, _ledger_parked_js__WEBPACK_IMPORTED_MODULE_2__/* .PARKED_FOLDER */ .Ro, "repos", ...alongside])), alongside);
    }
    /**
     * A repository's ledger is at the top where it is alone, and under `repos/` in a roll-up, perhaps by an earlier
     * name. `stranger` is another repository whose ledger is where this one's belongs.
     */
    async find(repository, folder, { replaceDamaged = false } = {}) {
        const formerly = listedIn((0,_publish_store_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(this.top.get(_render_files_js__WEBPACK_IMPORTED_MODULE_4__/* .SUMMARY_FILE */ .u7))).filter(({ id }) => id !== undefined && id === repository.id);
        const nested = this.top.has("repos") ? [repository.name, repository.askedAs, ...formerly.map(({ name }) => name)].map(_render_report_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryFolder */ .p) : [];
        let stranger;
        for (const candidate of (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([folder, ...nested, ""])) {
            const text = await this.ledgerText(candidate, candidate === folder);
            if (text === undefined)
                continue;
            try {
                const stored = await readLedger(this.store, candidate, text);
                if (stored.ledger.source === "clone")
                    continue;
                if (isAbout(stored.ledger, repository))
                    return { stored };
                if (candidate === folder)
                    stranger = stored.ledger.repository;
            }
            catch (error) {
                if (!(replaceDamaged && error instanceof _ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .DamagedLedger */ .vN))
                    throw error;
            }
        }
        return { stranger };
    }
    /** By path. A file that cannot be understood is left where it is, and maps to nothing. */
    async parked() {
        const paths = (0,_publish_store_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(this.top.get(_ledger_parked_js__WEBPACK_IMPORTED_MODULE_2__/* .PARKED_FOLDER */ .Ro)).filter((name) => name.endsWith(".json")).map((name) => `${_ledger_parked_js__WEBPACK_IMPORTED_MODULE_2__/* .PARKED_FOLDER */ .Ro}/${name}`);
        const entries = await this.store.read(paths);
        return new Map((0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)(paths.map((path) => entries.has(path) && [path, (0,_ledger_parked_js__WEBPACK_IMPORTED_MODULE_2__/* .parseParked */ .FG)((0,_publish_store_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(entries.get(path)) ?? "")])));
    }
    async ledgerText(folder, isDestination) {
        if (folder === "")
            return (0,_publish_store_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(this.top.get(_ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGER_FILE */ .th));
        const paths = [_ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGER_FILE */ .th, ...(isDestination ? this.alongside : [])].map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name));
        return (0,_publish_store_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((await this.store.read(paths)).get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, _ledger_format_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGER_FILE */ .th)));
    }
}


/***/ }),

/***/ 4071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Cl: () => (/* binding */ PRIVATE_IN_PUBLIC),
  _z: () => (/* binding */ Site),
  lR: () => (/* binding */ isSeveral)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/collect/clone/clone.ts
var clone = __webpack_require__(1425);
// EXTERNAL MODULE: ./src/collect/github/repository.ts
var repository = __webpack_require__(2438);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/config/local.ts
var local = __webpack_require__(301);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 15 modules
var github = __webpack_require__(5071);
// EXTERNAL MODULE: ./node_modules/@octokit/graphql/dist-bundle/index.js
var dist_bundle = __webpack_require__(9964);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/digest.ts
var digest = __webpack_require__(2187);
// EXTERNAL MODULE: ./src/product.ts
var product = __webpack_require__(248);
// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
;// CONCATENATED MODULE: ./src/github/budget.ts

/** The share of the token's hourly limit that is left for the repository's other workflows. */
const RESERVE = 0.1;
const OUT_OF_BUDGET = "the token's hourly budget ran out";
/** One of GitHub's hourly limits, as its replies report it. Enterprise Server reports none, and then nothing is held back. */
class Budget {
    latest;
    underWay = 0;
    observe(headers) {
        const [limit, remaining, reset] = ["limit", "remaining", "reset"].map((name) => Number(headers[`x-ratelimit-${name}`]));
        if (!limit || remaining === undefined || Number.isNaN(remaining))
            return;
        const resetAt = (reset || 0) * 1000;
        // Replies overtake each other, so within an hour the lowest figure is the newest.
        const isStale = this.latest?.resetAt === resetAt && this.latest.remaining < remaining;
        if (!isStale)
            this.latest = { limit, remaining, resetAt };
    }
    /** Runs `request` unless its points would eat into the reserve. Saving a run's progress may. */
    async spend(points, essential, request) {
        if (this.latest && !essential && Date.now() < this.latest.resetAt) {
            const left = this.latest.remaining - this.underWay - points;
            if (left < this.latest.limit * RESERVE)
                throw new errors/* Interrupted */.j$(OUT_OF_BUDGET);
        }
        this.underWay += points;
        try {
            return await request();
        }
        finally {
            this.underWay -= points;
        }
    }
}

// EXTERNAL MODULE: ./src/github/failures.ts
var failures = __webpack_require__(8112);
;// CONCATENATED MODULE: ./src/github/client.ts











/** GitHub allows a minute of its own time each minute, which a few slow queries at once already use. */
const CONCURRENCY = 4;
const ATTEMPTS = 4;
const FIRST_BACKOFF_MS = 300;
const QUERY_TIMEOUT_MS = 30_000;
const REST_TIMEOUT_MS = 2 * time/* MINUTE */.pY;
const MOST_LIMIT_WAITS = 6;
/** Every request to GitHub goes through here: retries, rate limits, the budget and the time limit. */
class GitHubClient {
    hosts;
    deadline;
    octokit;
    graphql;
    budgets = { graphql: new Budget(), rest: new Budget() };
    queue = (0,p_limit/* default */.A)(CONCURRENCY);
    pausedUntil = 0;
    constructor(token, hosts, deadline) {
        this.hosts = hosts;
        this.deadline = deadline;
        this.octokit = (0,github/* getOctokit */.Q)(token, { baseUrl: hosts.api, userAgent: product/* PRODUCT */.Ax });
        this.graphql = (0,dist_bundle/* withCustomRequest */.n)(this.octokit.request).defaults({
            baseUrl: new URL(hosts.graphql).origin,
            url: hosts.graphql,
        });
        this.octokit.hook.after("request", ({ headers }, { url }) => {
            this.budgets[url === hosts.graphql ? "graphql" : "rest"].observe(failures/* headersSchema */.s6.parse(headers));
        });
    }
    query(document, variables, schema, options = {}) {
        return this.send(this.budgets.graphql, options, async () => {
            const request = { signal: AbortSignal.timeout(QUERY_TIMEOUT_MS) };
            const reply = await this.graphql(document, { ...variables, request }).then((data) => ({ data, errors: [] }), (error) => {
                const failure = (0,failures/* diagnose */.h4)(error);
                if (failure.kind !== "partial")
                    throw error;
                return failure;
            });
            return { data: parseReply(schema, reply.data), errors: reply.errors };
        });
    }
    rest(route, parameters, schema, options = {}) {
        return this.send(this.budgets.rest, options, async () => {
            const request = { signal: AbortSignal.timeout(REST_TIMEOUT_MS) };
            return parseReply(schema, (await this.octokit.request(route, { ...parameters, request })).data);
        });
    }
    /** A file of any size. Its id is its checksum, so a cut download cannot pass for the whole. */
    blob(repository, oid, options = {}) {
        return this.send(this.budgets.rest, options, async () => {
            const { data } = await this.octokit.request("GET /repos/{owner}/{repo}/git/blobs/{file_sha}", {
                ...repository,
                file_sha: oid,
                headers: { accept: "application/vnd.github.raw+json" },
                request: { signal: AbortSignal.timeout(REST_TIMEOUT_MS), parseSuccessResponseBody: false },
            });
            const bytes = await (0,consumers_.buffer)(data);
            if ((0,digest/* blobId */.z)(bytes) !== oid)
                throw new failures/* Overloaded */.yF("a download was cut short");
            return bytes;
        });
    }
    async send(budget, options, request) {
        const { points = 1, essential = false, retry = true } = options;
        for (let attempts = 0, waits = 0;;) {
            try {
                return await this.queue(async () => {
                    if (!essential && Math.max(Date.now(), this.pausedUntil) > this.deadline)
                        throw new errors/* Interrupted */.j$("the run's time was up");
                    if (this.pausedUntil > Date.now())
                        await (0,promises_.setTimeout)(this.pausedUntil - Date.now());
                    return budget.spend(points, essential, request);
                });
            }
            catch (error) {
                if (error instanceof errors/* Interrupted */.j$ && !(error instanceof failures/* Overloaded */.yF))
                    throw error;
                const failure = (0,failures/* diagnose */.h4)(error);
                budget.observe(failure.headers);
                if (failure.kind === "refused")
                    throw new failures/* Refused */.Lw(failure.status, failure.reason);
                if (failure.kind !== "overloaded")
                    this.pause(failure, waits++);
                else if (retry && ++attempts < ATTEMPTS)
                    await (0,promises_.setTimeout)(FIRST_BACKOFF_MS * 3 ** (attempts - 1));
                else
                    throw error instanceof failures/* Overloaded */.yF ? error : new failures/* Overloaded */.yF(failure.detail);
            }
        }
    }
    /** Holds back every request for as long as GitHub asks. An hourly limit is not worth a runner's minutes. */
    pause({ kind, headers }, waits) {
        const asked = Number(headers["retry-after"]) * 1000;
        const untilReset = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) * 1000 - Date.now() : Number.NaN;
        const wait = [asked, untilReset].find((milliseconds) => !Number.isNaN(milliseconds));
        if (kind === "primary-limit" && (wait === undefined || wait > time/* MINUTE */.pY))
            throw new errors/* Interrupted */.j$(OUT_OF_BUDGET);
        if (waits >= MOST_LIMIT_WAITS || (wait ?? 0) > 10 * time/* MINUTE */.pY)
            throw new errors/* Interrupted */.j$("GitHub kept asking it to slow down");
        this.pausedUntil = Math.max(this.pausedUntil, Date.now() + Math.max(1000, wait ?? time/* MINUTE */.pY * 2 ** waits));
        this.queue.concurrency = 1;
    }
}
/** Octokit resolves an empty or cut body as if it were an answer. */
function parseReply(schema, data) {
    const result = schema.safeParse(data);
    if (!result.success)
        throw new failures/* Overloaded */.yF("a reply was empty or cut short");
    return result.data;
}

;// CONCATENATED MODULE: ./src/github/hosts.ts
/** A runner sets all three variables. On a laptop, one is enough to find the others. */
function hostsFrom(env) {
    const read = (name) => env[name]?.trim().replace(/\/+$/, "") || undefined;
    const server = read("GITHUB_SERVER_URL") ?? "https://github.com";
    const isHosted = /^https:\/\/(github\.com|[\w-]+\.ghe\.com)$/.test(server);
    const api = read("GITHUB_API_URL") ?? (isHosted ? server.replace("://", "://api.") : `${server}/api/v3`);
    return { api, graphql: read("GITHUB_GRAPHQL_URL") ?? `${api.replace(/\/v3$/, "")}/graphql`, server };
}

// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(9623);
// EXTERNAL MODULE: ./src/publish/branch.ts + 1 modules
var branch = __webpack_require__(9522);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/run/token.ts



async function findToken(input, { surface, env }, hosts) {
    if (surface === "action") {
        if (!input)
            throw new errors/* UserError */.yo("token is empty. Check the secret's name, or leave the input out to use the workflow's own token.");
        return input;
    }
    const token = env.GH_TOKEN?.trim() || env.GITHUB_TOKEN?.trim() || (await tokenOfGh(hosts));
    if (!token)
        throw new errors/* UserError */.yo('There is no GitHub token. Set GH_TOKEN or run "gh auth login". To read a clone without one, add --git DIR.');
    return token;
}
/** Asked for the API's own host, so that one server's token is never sent to another. */
function tokenOfGh({ api }) {
    const host = new URL(api).hostname.replace(/^api\./, "");
    return (0,external_node_util_.promisify)(external_node_child_process_.execFile)("gh", ["auth", "token", "--hostname", host], { timeout: 10_000, windowsHide: true }).then(({ stdout }) => stdout.trim(), () => undefined);
}

;// CONCATENATED MODULE: ./src/run/site.ts












function isSeveral(names) {
    return names !== undefined && (names.length > 1 || names.some((name) => name.endsWith("/*")));
}
/** GitHub as one run sees it: the client, the running repository, its rules, and the ledger's branch. */
class Site {
    client;
    home;
    options;
    localConfig;
    repositories = new Map();
    branchStore;
    constructor(client, 
    /** The repository that the run belongs to. The CLI may have none. */
    home, options, localConfig) {
        this.client = client;
        this.home = home;
        this.options = options;
        this.localConfig = localConfig;
    }
    static async open(options, context, folder = ".") {
        const isLocal = context.surface === "cli" && options.config !== undefined && (0,external_node_fs_.existsSync)(options.config);
        const localConfig = isLocal ? (0,local/* readLocalConfig */.K)(options.config) : undefined;
        const hosts = hostsFrom(context.env);
        const named = isSeveral(options.repositories) ? undefined : options.repositories?.[0];
        const home = context.env.GITHUB_REPOSITORY || named || (await (0,clone/* remoteOf */.e1)(folder))?.repository;
        if (!home && !options.repositories) {
            throw new errors/* UserError */.yo("There is no repository to read. Give --repositories owner/name, or run in a clone that has a GitHub remote.");
        }
        const client = new GitHubClient(await findToken(options.token, context, hosts), hosts, context.now + options["max-minutes"] * time/* MINUTE */.pY);
        return new Site(client, home, options, localConfig);
    }
    /** The same site, to be read again after another run has written to it. */
    refreshed() {
        return new Site(this.client, this.home, this.options, this.localConfig);
    }
    repository(name) {
        const { branch, config } = this.options;
        const path = this.localConfig ? undefined : config?.replaceAll("\\", "/").replace(/^\.?\//, "");
        const known = this.repositories.get(name.toLowerCase()) ?? (0,repository/* readRepository */.Nu)(this.client, name, { branch, config: path });
        this.repositories.set(name.toLowerCase(), known);
        return known;
    }
    /** For a command that works on one repository. */
    get only() {
        const name = this.options.repositories?.[0] ?? this.home;
        if (!name || isSeveral(this.options.repositories))
            throw new errors/* UserError */.yo("repositories: this command takes one repository. Give it as owner/name.");
        return name;
    }
    /** Every repository asked for, once each and in order. */
    async names() {
        const names = [];
        for (const name of this.options.repositories ?? [this.only]) {
            names.push(...(name.endsWith("/*") ? await (0,repository/* listRepositories */.xW)(this.client, name.slice(0, -2)) : [name]));
        }
        if (names.length === 0)
            throw new errors/* UserError */.yo("repositories: the token sees no repository there. Use a token that can read them.");
        return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()].sort((0,collections/* ascending */.V_)((name) => name.toLowerCase()));
    }
    isHome(repository) {
        return [repository.name, repository.askedAs].some((name) => (0,repository_name/* sameRepository */.RB)(name, this.home ?? ""));
    }
    /** The running repository's configuration. */
    async config() {
        if (this.localConfig)
            return this.localConfig;
        const config = this.home === undefined ? undefined : (await this.repository(this.home)).config?.();
        if (!config && this.options.config) {
            throw new errors/* UserError */.yo(`config: there is no file ${this.options.config} on the default branch. Check the path, or leave the option out.`);
        }
        return config ?? {};
    }
    store() {
        const name = this.options["ledger-repository"] ?? this.home;
        this.branchStore ??= name ? this.repository(name).then((found) => new branch/* BranchStore */.k(this.client, found, this.options)) : Promise.resolve(undefined);
        return this.branchStore;
    }
}
const PRIVATE_IN_PUBLIC = "A private repository's data is never committed to a public one. Set ledger-repository to a private repository.";


/***/ })

};
