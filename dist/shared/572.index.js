export const id = 572;
export const ids = [572];
export const modules = {

/***/ 8017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ patchedFiles),
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   nA: () => (/* binding */ wholePath),
/* harmony export */   sq: () => (/* binding */ withSlashes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_line_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9016);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1299);



const ESCAPES = { n: "\n", t: "\t", r: "" };
function withSlashes(path) {
    return path.replaceAll("\\", "/").replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}
function wholePath(path, folder = "") {
    const own = withSlashes((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .decoded */ .DH)(path));
    return /^([A-Z]:)?\//.test(own) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(own) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(withSlashes(folder), own);
}
function hashesOf(lines) {
    // A log may store a character as UTF-8 bytes or as a JSON escape. Commits are hashed as bytes, so convert to those.
    const asBytes = (line) => /[\x80-\uffff]/.test(line) ? Buffer.from((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .decoded */ .DH)(line).replace(/^\ufeff/, "")).toString("latin1") : line;
    return lines.map((line) => (0,_model_line_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .lineHash */ .Hw)(asBytes(line))).filter(Boolean);
}
/** Hashes the lines that an edit adds and removes. Unchanged and moved lines are in neither list. */
function changedLines({ text = "", replaced = "", diff, }) {
    const all = diff?.split("\n");
    const marked = (sign) => all?.filter((line) => line[0] === sign).map((line) => line.slice(1));
    const [now, before] = [marked("+") ?? text.split("\n"), marked("-") ?? replaced.split("\n")];
    const [added, removed] = [hashesOf(now), hashesOf(before)];
    const isLong = (line) => line.replace(/\s/g, "").length >= _model_line_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .TELLING_LENGTH */ .RP;
    return {
        lines: (0,_model_line_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLines */ .Y8)(added, removed, Number),
        removed: (0,_model_line_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLines */ .Y8)(removed, added, Number),
        isTelling: now.some(isLong) || before.some(isLong),
    };
}
/** The files in a patch of Codex's format. Inside a script or a quoted command, its line ends are escaped. */
function patchedFiles(given) {
    const text = given.includes("*** Begin Patch\\n")
        ? given.replace(/\\(.)/g, (_, sign) => ESCAPES[sign] ?? sign)
        : given;
    const [, ...parts] = text.split(/\*\*\* (?:Update|Add|Delete) File: (?=.)/);
    return parts.map((part) => {
        const [, path = "", movedTo] = /^(.+)(?:\r?\n\*\*\* Move to: (.+))?/.exec(part) ?? [];
        return { path: (movedTo ?? path).trim(), diff: part.split("*** End Patch", 1)[0] };
    });
}


/***/ }),

/***/ 4094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   T2: () => (/* binding */ dollarsIn),
/* harmony export */   Tf: () => (/* binding */ contentText),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cc: () => (/* binding */ maybeNumber),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   oX: () => (/* binding */ maybeText),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   tQ: () => (/* binding */ counts),
/* harmony export */   vO: () => (/* binding */ maybeTrue)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1164);

const NOTHING = {};
/** The last moment that a date can hold with four digits for its year. */
const END_OF_TIME = Date.UTC(9999, 11);
function fieldsOf(value) {
    return typeof value === "object" && value !== null ? value : NOTHING;
}
function textOf(value) {
    return typeof value === "string" ? value : undefined;
}
function dollarsIn(value) {
    return typeof value === "number" && value > 0 ? value : undefined;
}
/** A missing count is 0. An unreadable one is NaN, which propagates through sums and makes the cost unknown. */
function countOf(value) {
    if (value === undefined || value === null)
        return 0;
    return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : Number.NaN;
}
const tally = zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional().transform(countOf);
const maybeText = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().catch(undefined);
const maybeNumber = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).optional().catch(undefined);
const maybeTrue = zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().catch(undefined);
/** An object of token counts. If a non-object such as "***" has replaced it, every count is NaN. */
function counts(schema) {
    const masked = Object.fromEntries(Object.keys(schema.shape).map((key) => [key, ""]));
    const unmasked = (value) => (typeof value === "object" && !Array.isArray(value) ? value : masked);
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => (value === null || value === undefined ? undefined : unmasked(value)), schema.optional())
        .optional();
}
/** Text as a string, or as a list of parts. */
const contentText = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ text: maybeText })).transform((parts) => parts.map((part) => part.text ?? "").join("\n")),
])
    .catch("");
function timeOf(value) {
    const at = typeof value === "string" ? Date.parse(value) : value;
    return at !== undefined && at > 0 && at < END_OF_TIME ? at : undefined;
}


/***/ }),

/***/ 7889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   CE: () => (/* binding */ argumentsSchema),
/* harmony export */   My: () => (/* binding */ geminiSession),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1164);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5709);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4094);





const argumentsSchema = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    file_path: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    command: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    content: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    new_string: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    old_string: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
}));
const toolSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    name: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    args: argumentsSchema,
    status: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    result: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
});
/** A tool's result is logged again as a message of the user's. */
const toolResultSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J())
    .refine((parts) => parts.some((part) => "functionResponse" in Object(part)));
const messageSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["user", "gemini", "error"]),
    timestamp: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    content: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([toolResultSchema.transform(() => undefined), _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .contentText */ .Tf])),
    model: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    tokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .counts */ .tQ)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ input: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4, output: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4, cached: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4, thoughts: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4, tool: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4 })),
    toolCalls: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(toolSchema)),
});
const messagesSchema = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(messageSchema)));
const headerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    sessionId: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    projectHash: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    kind: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .maybeText */ .oX,
    messages: messagesSchema,
});
const restatedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ $set: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ messages: messagesSchema }) });
const INJECTED = /^\s*<(session|hook)_context>/;
const UNFINISHED = /^(validating|scheduled|executing|awaiting_approval)$/;
function callOf(id, name, args) {
    const file = { path: args?.file_path ?? "", text: args?.new_string ?? args?.content, replaced: args?.old_string };
    const files = name === "replace" || name === "write_file" ? [file] : undefined;
    return { id, name, files, command: name === "run_shell_command" ? (args?.command ?? "") : undefined };
}
/** The session's working folder. The log does not name it, but `.project_root` beside the `chats` folder does. */
function folderOf(path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path.replace(/[\\/]chats[\\/].*$/, ""), ".project_root");
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8").trim() : undefined;
}
const geminiSession = {
    title: "Gemini CLI",
    agent: "gemini-cli",
    homes: (env, home) => [
        { folder: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.GEMINI_CLI_HOME || home, ".gemini", "tmp"), pattern: "*/chats/**/*.{json,jsonl}" },
    ],
    recognises: (row) => headerSchema.safeParse(row).success || messageSchema.safeParse(row).data?.type === "gemini",
    reader(log, path) {
        // A message is written again as it grows, and again when the whole session is restated.
        const seen = new Set();
        log.moveTo({ folder: folderOf(path) });
        function take({ id, type, timestamp, content, model, tokens, toolCalls = [], }) {
            log.time((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .timeOf */ .nR)(timestamp));
            // Gemini CLI writes zeros itself, for a response that was cancelled.
            if (tokens && Object.values(tokens).some((count) => count !== 0)) {
                const input = Math.max(0, tokens.input - tokens.cached) + tokens.tool;
                log.request({
                    id,
                    model,
                    input,
                    output: tokens.output + tokens.thoughts,
                    cacheRead: tokens.cached,
                    cacheWrite: 0,
                });
            }
            // A response may be logged before it has any text, and is not marked as seen until it does.
            const isNew = !seen.has(id) && (type !== "gemini" || Boolean(content));
            if (isNew)
                seen.add(id);
            if (type === "error" && isNew)
                log.ending("errored");
            if (type === "gemini" && content && isNew)
                log.answer(content);
            if (type === "user" && isNew && content !== undefined && !INJECTED.test(content)) {
                if (content.startsWith("/"))
                    log.slashCommand(content, id);
                else
                    log.prompt(content, id);
            }
            for (const [index, { name, args, status = "", result }] of toolCalls.entries()) {
                const call = `${id} ${index}`;
                log.call(callOf(call, name, args));
                if (UNFINISHED.test(status) || seen.has(call))
                    continue;
                seen.add(call);
                log.result(status === "error" || status === "cancelled", call, log.awaitsOutput ? JSON.stringify(result) : undefined);
            }
        }
        return {
            read(value) {
                const header = headerSchema.safeParse(value).data;
                const isSubagent = header?.kind === "subagent" || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))) === "chats";
                if (header)
                    log.identify({ id: header.sessionId, isSubagent, parent: isSubagent ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)) : undefined });
                const messages = header?.messages ?? restatedSchema.safeParse(value).data?.$set.messages;
                for (const message of messages ?? [messageSchema.safeParse(value).data])
                    if (message)
                        take(message);
            },
        };
    },
};


/***/ }),

/***/ 342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ FORMATS),
  W: () => (/* binding */ lookAlike)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/util/validation.ts
var validation = __webpack_require__(5709);
;// CONCATENATED MODULE: ./src/collect/logs/formats/claude-skips.ts
/**
 * Recognises the transcript rows that need no JSON parsing, which hold most of its bytes. Quotes inside a JSON string
 * are escaped, so these patterns can only match a row's structure. Rows with any other layout are parsed as usual.
 */
const TOOL_OUTPUT = /"message":\{"role":"user","content":\[\{(?:"tool_use_id"|"type":"tool_result")/y;
const RESPONSE = /"message":\{(?:"model":"[^"]*",)?"id":"([^"]+)",(?:"\w+":"[^"]*",)*"content":\[\{"type":"(\w+)"/y;
const CHATTER = /"type":"(?:progress","data":|file-history-snapshot",)/;
const OUTPUT = /"output_tokens":(\d+)[,}]/;
const MASKED = /tokens":(?!\d+[,}])/;
/** Matches at the row's `message`, if that is its first object. */
function atMessage(pattern, line) {
    pattern.lastIndex = Math.max(0, line.indexOf("{", 1) - '"message":'.length);
    return pattern.exec(line);
}
/** Whether the row is a progress report or a file-history snapshot. Neither holds a request or a turn. */
function isChatter(line) {
    return CHATTER.test(line.slice(0, line.indexOf("{", 1)));
}
/** If the row is a tool result that can be skipped, whether it belongs to the main session or to a subagent. */
function plainToolOutput(line) {
    const match = atMessage(TOOL_OUTPUT, line);
    if (!match)
        return undefined;
    const opening = line.slice(0, match.index);
    if (opening.includes('"isSidechain":true'))
        return "subagent";
    // Each search string starts with a rare character, because `includes` scans for the first character.
    const isPlain = !line.includes('_error":true') && !line.includes("[Request interrupted");
    return isPlain && opening.includes('"isSidechain":false') ? "main" : undefined;
}
function outputIn(line) {
    const usage = line.slice(line.lastIndexOf('"usage":{'));
    return MASKED.test(usage) ? Number.NaN : Number(OUTPUT.exec(usage)?.[1]);
}
function responseRow(line) {
    const match = atMessage(RESPONSE, line);
    if (!match?.[1] || !line.endsWith("}\n"))
        return undefined;
    const output = outputIn(line);
    const isLeadIn = (match[2] === "thinking" || match[2] === "text") && output >= 0 && !line.includes('},{"type":"');
    return { line, id: match[1], output, isLeadIn };
}
function supersedes(next, { id, output }) {
    return next?.id === id && next.output >= output;
}

// EXTERNAL MODULE: ./src/collect/logs/usage.ts
var logs_usage = __webpack_require__(7639);
// EXTERNAL MODULE: ./src/collect/logs/formats/fields.ts
var formats_fields = __webpack_require__(4094);
;// CONCATENATED MODULE: ./src/collect/logs/formats/claude-usage.ts


/** The counts of one response, as the API gives them. */
function usageOf(value, id, model) {
    const counts = (0,formats_fields/* fieldsOf */.Pf)(value);
    // The API gives null for an unused cache but never for input or output, so null there means that it was redacted.
    const isMasked = (value !== counts && value !== undefined) || counts.input_tokens === null || counts.output_tokens === null;
    return {
        id,
        model,
        at: undefined,
        place: undefined,
        path: undefined,
        input: (0,formats_fields/* countOf */.pq)(counts.input_tokens),
        output: isMasked ? Number.NaN : (0,formats_fields/* countOf */.pq)(counts.output_tokens),
        cacheRead: (0,formats_fields/* countOf */.pq)(counts.cache_read_input_tokens),
        cacheWrite: (0,formats_fields/* countOf */.pq)(counts.cache_creation_input_tokens),
        cacheWrite1h: (0,formats_fields/* countOf */.pq)((0,formats_fields/* fieldsOf */.Pf)(counts.cache_creation).ephemeral_1h_input_tokens),
        webSearches: (0,formats_fields/* countOf */.pq)((0,formats_fields/* fieldsOf */.Pf)(counts.server_tool_use).web_search_requests),
        tier: counts.speed === "fast" ? "fast" : undefined,
        isPartial: false,
    };
}
/** The running total in a `result` or `cost-state` row. Absent where a crash has zeroed it. */
function totalIn(row) {
    const models = Object.entries((0,formats_fields/* fieldsOf */.Pf)(row.modelUsage)).map(([model, value]) => ({ model, counts: (0,formats_fields/* fieldsOf */.Pf)(value) }));
    // Claude Code guesses the price of a model that it does not know. A guess is not used as a cost.
    const isGuess = ({ costBasis }) => row.hasUnknownModelCost === true || costBasis === "unknown";
    const usage = models.map(({ model, counts }) => ({
        id: model,
        model,
        isSum: true,
        input: (0,formats_fields/* countOf */.pq)(counts.inputTokens),
        output: (0,formats_fields/* countOf */.pq)(counts.outputTokens),
        cacheRead: (0,formats_fields/* countOf */.pq)(counts.cacheReadInputTokens),
        cacheWrite: (0,formats_fields/* countOf */.pq)(counts.cacheCreationInputTokens),
        cacheWrite1h: (0,formats_fields/* countOf */.pq)(counts.cacheCreationEphemeral1hInputTokens),
        webSearches: (0,formats_fields/* countOf */.pq)(counts.webSearchRequests),
        costUsd: isGuess(counts) ? undefined : (0,formats_fields/* dollarsIn */.T2)(counts.costUSD),
    }));
    const hasGuess = isGuess({}) || models.some(({ counts }) => isGuess(counts));
    const costUsd = hasGuess ? undefined : (0,formats_fields/* dollarsIn */.T2)(row.total_cost_usd ?? row.cost_usd ?? row.totalCostUSD);
    if (costUsd === undefined && usage.every((one) => (0,logs_usage/* sizeOf */.$d)(one) === 0))
        return undefined;
    return { costUsd, usage, own: row.usage ? usageOf(row.usage, "") : undefined };
}

;// CONCATENATED MODULE: ./src/collect/logs/formats/claude-code.ts





const EDITS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
const NOT_A_PROMPT = /^\s*(<local-command-|<task-notification>|Stop hook feedback:|<(system-reminder|ide_\w+)>[\s\S]*<\/\2>\s*$)/;
/** Transcripts, `stream-json`, the action's `execution_file`, and a lone `json` result. */
const claudeCode = {
    title: "Claude Code",
    agent: "claude-code",
    homes: (env, home) => (env.CLAUDE_CONFIG_DIR
        ? env.CLAUDE_CONFIG_DIR.split(",")
        : [(0,external_node_path_.join)(home, ".claude"), (0,external_node_path_.join)(home, ".config", "claude")]).map((folder) => ({ folder: (0,external_node_path_.join)(folder.trim(), "projects"), pattern: "**/*.jsonl" })),
    recognises(value) {
        const row = (0,formats_fields/* fieldsOf */.Pf)(value);
        const { content, usage } = (0,formats_fields/* fieldsOf */.Pf)(row.message);
        if (row.type === "system")
            return row.subtype === "init" && Boolean(row.claude_code_version ?? row.mcp_servers);
        if (row.type === "result")
            return (row.total_cost_usd ?? row.cost_usd ?? row.modelUsage) !== undefined;
        if (row.type === "file-history-snapshot")
            return true;
        if (row.type === "cost-state")
            return row.totalCostUSD !== undefined;
        return (row.type === "user" || row.type === "assistant") && Boolean(usage ?? (row.sessionId && content));
    },
    reader: (log, path) => new ClaudeReader(log, path),
};
class ClaudeReader {
    log;
    path;
    session;
    place = {};
    held;
    rows = 0;
    isHeadless = false;
    constructor(log, path) {
        this.log = log;
        this.path = path;
    }
    skip(line) {
        const { held } = this;
        const response = responseRow(line);
        if (!response && isChatter(line))
            return true;
        if (held && !supersedes(response, held))
            this.readHeld(held);
        this.held = response?.isLeadIn ? response : undefined;
        const output = response || this.log.awaitsOutput ? undefined : plainToolOutput(line);
        if (output === "main")
            this.log.result(false);
        return Boolean(output ?? this.held);
    }
    end() {
        if (this.held)
            this.readHeld(this.held);
    }
    readHeld({ line }) {
        const row = (0,validation/* parseJson */.qF)(line);
        if (row === undefined)
            this.log.gap("has a response that is not valid JSON. Repair or remove that line.");
        else
            this.read(row);
    }
    read(value) {
        const { log } = this;
        const row = (0,formats_fields/* fieldsOf */.Pf)(value);
        const isSide = Boolean(row.isSidechain || row.parent_tool_use_id);
        this.rows++;
        this.locate(row);
        if (row.type === "assistant")
            this.response(row, isSide);
        if (row.type === "user")
            this.userTurn(row, isSide);
        const total = (row.type === "result" || row.type === "cost-state") && totalIn(row);
        if (total)
            log.total(total);
        if (row.type === "result")
            this.result(row);
        const { prRepository: repository, prNumber: number } = row;
        if (row.type === "pr-link" && typeof repository === "string" && typeof number === "number")
            log.link({ repository, number });
    }
    locate(row) {
        const { log } = this;
        // A forked session starts with its original's rows, so the last session id in the file is its own.
        const session = (0,formats_fields/* textOf */.b6)(row.sessionId ?? row.session_id);
        if (session && session !== this.session) {
            this.session = session;
            this.isHeadless = row.sessionId === undefined;
            log.identify({ id: session, isHeadless: this.isHeadless });
        }
        log.time((0,formats_fields/* timeOf */.nR)((0,formats_fields/* textOf */.b6)(row.timestamp)));
        const branch = (0,formats_fields/* textOf */.b6)(row.gitBranch) ?? this.place.branch;
        const folder = (0,formats_fields/* textOf */.b6)(row.cwd) ?? this.place.folder;
        if (branch === this.place.branch && folder === this.place.folder)
            return;
        this.place = { branch, folder };
        log.moveTo(this.place);
    }
    response(row, isSide) {
        const { log } = this;
        const message = (0,formats_fields/* fieldsOf */.Pf)(row.message);
        const blocks = blocksOf(message.content);
        const isSynthetic = message.model === "<synthetic>" || row.isApiErrorMessage === true;
        if (!isSynthetic)
            this.count(message, (0,formats_fields/* textOf */.b6)(message.id ?? row.uuid) ?? `${this.path} ${this.rows}`);
        if (isSide)
            log.subagent(blocks.filter(({ type }) => type === "tool_use").map(callOf));
        else if (row.isApiErrorMessage || (0,formats_fields/* textOf */.b6)(blocks[0]?.text)?.startsWith("API Error:"))
            log.ending("errored");
        else if (!isSynthetic) {
            for (const block of blocks) {
                if (block.type === "text")
                    log.answer((0,formats_fields/* textOf */.b6)(block.text) ?? "");
                if (block.type === "tool_use")
                    log.call(callOf(block));
            }
        }
    }
    count(message, id) {
        const usage = usageOf(message.usage, id, (0,formats_fields/* textOf */.b6)(message.model));
        // A headless stream logs a response's token counts as they were when the response began.
        usage.isPartial = this.isHeadless && !message.stop_reason;
        this.log.request(usage);
        const { iterations } = (0,formats_fields/* fieldsOf */.Pf)(message.usage);
        if (!Array.isArray(iterations))
            return;
        for (const [index, advice] of iterations.map(formats_fields/* fieldsOf */.Pf).entries())
            if (advice.type === "advisor_message")
                this.log.request(usageOf(advice, `${id} ${index}`, (0,formats_fields/* textOf */.b6)(advice.model)));
    }
    userTurn(row, isSide) {
        const { log } = this;
        const texts = [];
        for (const block of blocksOf((0,formats_fields/* fieldsOf */.Pf)(row.message).content)) {
            const text = (0,formats_fields/* textOf */.b6)(block.text) ?? "";
            if (block.type === "tool_result") {
                const [failed, id] = [block.is_error === true, (0,formats_fields/* textOf */.b6)(block.tool_use_id)];
                const { output, diff } = log.awaitsOutput ? outputOf(block, row) : {};
                if (isSide)
                    log.settle({ failed, id, output, diff });
                else
                    log.result(failed, id, output, diff);
            }
            else if ((block.type === "text" || block.type === "image") && !NOT_A_PROMPT.test(text))
                texts.push(text);
        }
        if (isSide)
            return;
        if (texts.some((text) => text.startsWith("[Request interrupted")))
            log.ending("abandoned");
        else if (texts.length === 0 || row.isMeta || row.isCompactSummary)
            return;
        else if (texts.some((text) => /^\s*<(command|bash)-/.test(text)))
            log.slashCommand(texts.join("\n"), (0,formats_fields/* textOf */.b6)(row.uuid));
        else
            log.prompt(texts.join("\n"), (0,formats_fields/* textOf */.b6)(row.uuid));
    }
    result(row) {
        const answer = (0,formats_fields/* textOf */.b6)(row.result);
        if (answer)
            this.log.answer(answer);
        if ((0,formats_fields/* textOf */.b6)(row.terminal_reason)?.startsWith("aborted"))
            this.log.ending("abandoned");
        else
            this.log.ending(row.subtype === "success" && !row.is_error ? "completed" : "errored");
    }
}
function blocksOf(content) {
    if (Array.isArray(content))
        return content.map(formats_fields/* fieldsOf */.Pf);
    return typeof content === "string" ? [{ type: "text", text: content }] : [];
}
/**
 * A tool's output and patch. The patch is more exact than the call's input: it has whole lines, and only changed ones.
 */
function outputOf(block, row) {
    const { structuredPatch: hunks, gitOperation } = (0,formats_fields/* fieldsOf */.Pf)(row.toolUseResult);
    const commit = (0,formats_fields/* textOf */.b6)((0,formats_fields/* fieldsOf */.Pf)((0,formats_fields/* fieldsOf */.Pf)(gitOperation).commit).sha);
    return {
        // A quiet commit prints nothing, so its id is added as git would have printed it.
        output: JSON.stringify(block.content) + (commit ? `[HEAD ${commit}] ` : ""),
        diff: Array.isArray(hunks) ? hunks.flatMap((hunk) => (0,formats_fields/* fieldsOf */.Pf)(hunk).lines).join("\n") : undefined,
    };
}
function fileIn(input) {
    const edits = Array.isArray(input.edits) ? input.edits.map(formats_fields/* fieldsOf */.Pf) : [input];
    return {
        path: (0,formats_fields/* textOf */.b6)(input.file_path ?? input.notebook_path) ?? "",
        text: edits.map((edit) => (0,formats_fields/* textOf */.b6)(edit.new_string ?? edit.content)).join("\n"),
        replaced: edits.map((edit) => (0,formats_fields/* textOf */.b6)(edit.old_string)).join("\n"),
    };
}
function callOf(block) {
    const name = (0,formats_fields/* textOf */.b6)(block.name) ?? "";
    const input = (0,formats_fields/* fieldsOf */.Pf)(block.input);
    return {
        id: (0,formats_fields/* textOf */.b6)(block.id),
        name,
        files: EDITS.includes(name) ? [fileIn(input)] : undefined,
        command: name === "Bash" || name === "PowerShell" ? ((0,formats_fields/* textOf */.b6)(input.command) ?? "") : undefined,
        delegates: name === "Task" || name === "Agent",
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1164);
// EXTERNAL MODULE: ./src/collect/logs/edits.ts
var edits = __webpack_require__(8017);
;// CONCATENATED MODULE: ./src/collect/logs/formats/codex-items.ts




/** What Codex's rollouts and its `exec` stream share. */
const SCRIPT_STEP = /\*\*\* Begin Patch[\s\S]*?(?:\*\*\* End Patch|$)|exec_command\(\s*\{[^}]{0,500}?\bcmd["']?\s*:\s*(["'`])((?:\\.|(?!\1)[^\\]){0,9999})/g;
/** Codex's input count includes the cached tokens. */
const countersSchema = schemas/* object */.Ikc({
    input_tokens: formats_fields/* tally */.N4,
    cached_input_tokens: formats_fields/* tally */.N4,
    cache_write_input_tokens: formats_fields/* tally */.N4,
    output_tokens: formats_fields/* tally */.N4,
});
function tokensOf(counters) {
    const { cached_input_tokens: cacheRead, cache_write_input_tokens: cacheWrite, output_tokens: output } = counters;
    return { input: Math.max(0, counters.input_tokens - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}
/** A command as a string, or as the arguments of a shell. */
const commandSchema = (0,validation/* maybe */.no)(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP()).transform((words) => words.join(" "))]));
function changeOf([path, value]) {
    const { type, content, unified_diff: diff, move_path: movedTo } = (0,formats_fields/* fieldsOf */.Pf)(value);
    return { path: (0,formats_fields/* textOf */.b6)(movedTo) ?? path, text: type === "delete" ? undefined : (0,formats_fields/* textOf */.b6)(content), diff: (0,formats_fields/* textOf */.b6)(diff) };
}
const changesSchema = (0,validation/* maybe */.no)(schemas/* union */.KCZ([
    schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP() })),
    schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).transform((files) => Object.entries(files).map(changeOf)),
]));
const itemSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().transform((type) => type.replaceAll("_", "").toLowerCase()),
    id: formats_fields/* maybeText */.oX,
    text: formats_fields/* maybeText */.oX,
    content: (0,validation/* maybe */.no)(formats_fields/* contentText */.Tf),
    command: commandSchema,
    aggregated_output: formats_fields/* maybeText */.oX,
    changes: changesSchema,
    status: formats_fields/* maybeText */.oX,
    exit_code: (0,validation/* maybe */.no)(schemas/* number */.aig()),
    tool: formats_fields/* maybeText */.oX,
    receiver_thread_ids: (0,validation/* maybe */.no)(schemas/* array */.YOg(schemas/* string */.YjP())),
});
/** A patch may come as a tool call of its own, or inside a shell command. */
function codex_items_callOf(id, command) {
    const files = (0,edits/* patchedFiles */.Bd)(command);
    return files.length > 0 ? { id, files } : { id, command };
}
/** Codex logs its branch only at the start, so after that git's own output has to tell it. */
function recordResult(log, failed, id, output) {
    const { switchedTo, pushedTo } = log.result(failed, id, output) ?? {};
    if (switchedTo)
        log.moveTo({ ...log.place, branch: switchedTo });
    if (pushedTo)
        log.pushedTo(pushedTo);
}
/**
 * The Codex app makes the model end its answer with directives such as `::git-push{…}`, which name the branch or URL.
 */
function recordAnswer(log, text) {
    log.answer(text);
    for (const [line] of text.matchAll(/^ *::git-(?:create-pr|push)\{.*/gm)) {
        const branch = /\bbranch="([^"]+)"/.exec(line)?.[1];
        const [, repository, number] = /\burl="https?:\/\/[^/"]+\/([\w.-]+\/[\w.-]+)\/pull\/(\d+)/.exec(line) ?? [];
        if (branch)
            log.pushedTo(branch);
        if (repository)
            log.link({ repository, number: Number(number), isOpened: true });
    }
}
/** Without `turn`, the item's id is not used: `exec` numbers its items afresh in every turn. */
function recordItem(log, item, turn) {
    if (item.type === "usermessage")
        log.prompt(item.content ?? "", turn);
    if (item.type === "agentmessage")
        recordAnswer(log, item.text ?? item.content ?? "");
    if (/^spawn_?agent$/i.test(item.tool ?? ""))
        for (const child of item.receiver_thread_ids ?? [])
            log.spawned(child);
    if (item.type !== "commandexecution" && item.type !== "filechange")
        return;
    const id = turn && item.id;
    log.call(item.type === "filechange" ? { id, files: item.changes ?? [{ path: "" }] } : codex_items_callOf(id, item.command ?? ""));
    recordResult(log, item.status === "failed" || item.status === "declined" || Boolean(item.exit_code), id, item.aggregated_output);
}
/** Extracts the patches and commands, in order, from a script that calls the tools itself. */
function callsInScript(script) {
    return [...script.matchAll(SCRIPT_STEP)].map(([step, , command]) => codex_items_callOf(undefined, command?.replaceAll("\\n", "\n").replace(/\\(.)/g, "$1") ?? step));
}

;// CONCATENATED MODULE: ./src/collect/logs/formats/codex-exec.ts





const rowSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().regex(/^(thread|turn|item)\.(started|updated|completed|failed)$/),
    thread_id: formats_fields/* maybeText */.oX,
    item: (0,validation/* maybe */.no)(itemSchema),
    usage: (0,formats_fields/* counts */.tQ)(countersSchema),
});
/** `codex exec --json`. It names no model, and counts a turn only once it has completed. */
const codexExec = {
    title: "Codex",
    agent: "codex",
    recognises: (row) => rowSchema.safeParse(row).success,
    reader(log, path) {
        let turns = 0;
        return {
            read(value) {
                const row = rowSchema.safeParse(value).data;
                if (!row)
                    return;
                log.identify({ id: row.thread_id, isHeadless: true, isSummary: true });
                if (row.type === "turn.started") {
                    turns++;
                    log.prompt("");
                }
                if (row.item && row.item.type !== "error")
                    log.request({ id: `${path} ${turns}`, isPartial: true, ...logs_usage/* NO_TOKENS */.jz });
                if (row.type === "item.completed" && row.item)
                    recordItem(log, row.item);
                // This is the thread's total so far, whatever its documentation says.
                if (row.usage)
                    log.total({ usage: [{ id: "thread", isSum: true, ...tokensOf(row.usage) }] });
                if (row.type === "turn.completed")
                    log.ending("completed");
                if (row.type === "turn.failed")
                    log.ending("errored");
            },
        };
    },
};

// EXTERNAL MODULE: ./src/model/repository-name.ts
var repository_name = __webpack_require__(4897);
;// CONCATENATED MODULE: ./src/collect/logs/formats/codex-requests.ts

const keyOf = (tokens) => logs_usage/* COUNTERS */.cT.map((counter) => tokens[counter]).join();
/**
 * Counts each request of a rollout once. All versions log running totals; newer ones also log a record of each
 * request, and a compaction's request has only that.
 */
class CodexRequests {
    log;
    model;
    tier;
    total;
    records = new Map();
    /** How many requests of each size the running total has shown. */
    counted = new Map();
    constructor(log) {
        this.log = log;
    }
    /** Records a request from a new running total. `isInherited` means that the header marks the row as the parent's. */
    count(total, last, owner) {
        const before = this.total;
        this.total = total ?? before;
        if (total && before && keyOf(total) === keyOf(before) && (0,logs_usage/* sizeOf */.$d)(total) >= 0)
            return;
        const hasRestarted = !total || !before || (0,logs_usage/* sizeOf */.$d)(total) < (0,logs_usage/* sizeOf */.$d)(before);
        const tokens = last ?? (hasRestarted ? total : (0,logs_usage/* tokensBy */.ce)((counter) => Math.max(0, total[counter] - before[counter])));
        // Codex writes zeros itself when it estimates the size of its context.
        if (!tokens || (0,logs_usage/* sizeOf */.$d)(tokens) === 0)
            return;
        this.counted.set(keyOf(tokens), (this.counted.get(keyOf(tokens)) ?? 0) + 1);
        const counts = total ? keyOf(total) : `${owner.at} ${keyOf(tokens)}`;
        const { model, tier } = this;
        this.log.request({
            id: `${owner.thread} ${counts}`,
            model,
            tier,
            echo: { counts, turn: owner.turn, isInherited: owner.isInherited },
            ...tokens,
        });
    }
    record(id, tokens, at, model = this.model) {
        this.records.set(id, { id, model, tier: this.tier, at, place: this.log.place, ...tokens });
    }
    end() {
        for (const record of this.records.values()) {
            const times = this.counted.get(keyOf(record)) ?? 0;
            if (times > 0)
                this.counted.set(keyOf(record), times - 1);
            else if ((0,logs_usage/* sizeOf */.$d)(record) !== 0)
                this.log.request(record);
        }
    }
}

;// CONCATENATED MODULE: ./src/collect/logs/formats/codex-rollout.ts







const codex_rollout_countersSchema = (0,formats_fields/* counts */.tQ)(countersSchema).transform((counters) => counters && tokensOf(counters));
const payloadSchema = schemas/* object */.Ikc({
    type: formats_fields/* maybeText */.oX,
    cwd: formats_fields/* maybeText */.oX,
    model: formats_fields/* maybeText */.oX,
    turn_id: formats_fields/* maybeText */.oX,
    thread_id: formats_fields/* maybeText */.oX,
    response_id: formats_fields/* maybeText */.oX,
    message: formats_fields/* maybeText */.oX,
    last_agent_message: formats_fields/* maybeText */.oX,
    error: schemas/* unknown */.L5J().optional(),
    thread_settings: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ service_tier: formats_fields/* maybeText */.oX })),
    info: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ total_token_usage: codex_rollout_countersSchema, last_token_usage: codex_rollout_countersSchema })),
    usage: codex_rollout_countersSchema,
    name: formats_fields/* maybeText */.oX,
    call_id: formats_fields/* maybeText */.oX,
    arguments: formats_fields/* maybeText */.oX,
    input: formats_fields/* maybeText */.oX,
    output: (0,validation/* maybe */.no)(formats_fields/* contentText */.Tf),
    success: formats_fields/* maybeTrue */.vO,
    changes: changesSchema,
    item: (0,validation/* maybe */.no)(itemSchema),
    new_thread_id: formats_fields/* maybeText */.oX,
});
const codex_rollout_rowSchema = schemas/* object */.Ikc({
    type: schemas/* enum */.k5n(["session_meta", "turn_context", "event_msg", "response_item", "token_usage_record"]),
    timestamp: formats_fields/* maybeText */.oX,
    ordinal: formats_fields/* maybeNumber */.cc,
    payload: payloadSchema,
});
const metaSchema = schemas/* object */.Ikc({
    id: formats_fields/* maybeText */.oX,
    cwd: formats_fields/* maybeText */.oX,
    forked_from_id: formats_fields/* maybeText */.oX,
    parent_thread_id: formats_fields/* maybeText */.oX,
    source: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ subagent: schemas/* object */.Ikc({ thread_spawn: schemas/* object */.Ikc({ parent_thread_id: schemas/* string */.YjP() }) }) })),
    subagent_history_start_ordinal: formats_fields/* maybeNumber */.cc,
    git: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ branch: formats_fields/* maybeText */.oX, repository_url: formats_fields/* maybeText */.oX })),
});
const argumentsSchema = schemas/* object */.Ikc({ cmd: commandSchema, command: commandSchema, input: formats_fields/* maybeText */.oX });
/** The Codex app copies other agents' conversations in under such turns. None of that is Codex's work. */
const IMPORTED_TURN = "external-import-turn-";
const TIERS = new Map([
    ["priority", "fast"],
    ["fast", "fast"],
    ["flex", "flex"],
]);
const codexRollout = {
    title: "Codex",
    agent: "codex",
    homes: (env, home) => [
        { folder: env.CODEX_HOME || (0,external_node_path_.join)(home, ".codex"), pattern: "{sessions,archived_sessions}/**/*.{jsonl,jsonl.zst}" },
    ],
    recognises: (row) => codex_rollout_rowSchema.safeParse(row).success,
    reader: (log, path) => new RolloutReader(log, path),
};
class RolloutReader {
    log;
    path;
    requests;
    meta;
    parent;
    turn;
    hasFailed = false;
    endsInherited = false;
    /** The call id of the running script. Its steps are logged again as separate rows, which are skipped. */
    script;
    constructor(log, path) {
        this.log = log;
        this.path = path;
        this.requests = new CodexRequests(log);
    }
    read(value) {
        const { log, requests } = this;
        const row = codex_rollout_rowSchema.safeParse(value).data;
        if (!row)
            return;
        const { payload } = row;
        // A fork repeats its parent's header after its own.
        if (row.type === "session_meta" && !this.meta)
            this.begin(metaSchema.parse((0,formats_fields/* fieldsOf */.Pf)(value).payload));
        const at = (0,formats_fields/* timeOf */.nR)(row.timestamp);
        log.time(at);
        if (row.type === "turn_context")
            requests.model = payload.model ?? requests.model;
        if (row.type === "turn_context" && payload.cwd)
            log.moveTo({ ...log.place, folder: payload.cwd });
        if (payload.thread_settings)
            requests.tier = TIERS.get(payload.thread_settings.service_tier ?? "");
        this.turn = payload.turn_id ?? this.turn;
        const isInherited = row.ordinal !== undefined && row.ordinal < (this.meta?.subagent_history_start_ordinal ?? 0);
        // A fork may replay its parent's requests under a new turn id, so turn ids cannot be used to match them.
        const turn = this.meta?.forked_from_id || isInherited ? undefined : this.turn;
        const owner = { thread: this.meta?.id ?? this.path, turn, at, isInherited };
        if (payload.info)
            requests.count(payload.info.total_token_usage, payload.info.last_token_usage, owner);
        const isOwn = isInherited
            ? payload.thread_id === owner.thread
            : !(this.parent && payload.thread_id === this.parent);
        if (row.type === "token_usage_record" && payload.usage && isOwn)
            requests.record(payload.response_id ?? `${owner.thread} ${at}`, payload.usage, at, payload.model);
        this.endsInherited = isInherited;
        if (isInherited || this.turn?.startsWith(IMPORTED_TURN))
            return;
        this.conversation(payload);
        this.tools(payload);
    }
    end() {
        this.requests.end();
        // When Codex migrates a rollout, its header ends up marking every row as inherited.
        if (this.endsInherited)
            this.log.identify({ hasLostItsStart: true });
    }
    begin(meta) {
        const spawnedBy = meta.parent_thread_id ?? meta.source?.subagent.thread_spawn.parent_thread_id;
        const parent = meta.forked_from_id ?? spawnedBy;
        [this.meta, this.parent] = [meta, parent === meta.id ? undefined : parent];
        const mayReplay = this.parent !== undefined && meta.subagent_history_start_ordinal === undefined;
        this.log.identify({ id: meta.id, parent: this.parent, isSubagent: Boolean(spawnedBy), mayReplay });
        const remote = meta.git?.repository_url;
        const repository = remote && ((0,repository_name/* parseRemote */.M8)(remote)?.repository ?? "");
        this.log.moveTo({ folder: meta.cwd, branch: meta.git?.branch, repository });
    }
    conversation({ type, message = "", error, last_agent_message: answer }) {
        const { log } = this;
        if (type === "user_message")
            log.prompt(message, this.turn);
        if (type === "agent_message")
            recordAnswer(log, message);
        if (type === "turn_aborted")
            log.ending("abandoned");
        if (type === "error")
            log.ending("errored");
        if (type === "error" || type === "agent_message" || type === "task_started")
            this.hasFailed = type === "error";
        if (type !== "task_complete")
            return;
        if (answer)
            recordAnswer(log, answer);
        // A turn that ends in an error is still marked complete.
        log.ending(error || this.hasFailed ? "errored" : "completed");
    }
    tools(payload) {
        const { log } = this;
        const { type, name = "", call_id: id, item, output = "" } = payload;
        const isStep = item?.type === "commandexecution" || item?.type === "filechange" || type === "patch_apply_end";
        if (isStep && this.script)
            return;
        if (type === "item_completed" && item)
            recordItem(log, item, this.turn);
        if (type === "function_call") {
            const given = /^(exec_command|shell|shell_command|apply_patch)$/.test(name) &&
                argumentsSchema.safeParse((0,validation/* parseJson */.qF)(payload.arguments ?? ""));
            log.call(given ? codex_items_callOf(id, given.data?.cmd ?? given.data?.command ?? given.data?.input ?? "") : { id, name });
        }
        if (type === "custom_tool_call")
            this.customCall(id, name, payload.input ?? "");
        if (type === "patch_apply_end") {
            log.call({ id, files: payload.changes ?? [{ path: "" }] });
            log.result(payload.success === false, id);
        }
        if (type === "collab_agent_spawn_end" && payload.new_thread_id)
            log.spawned(payload.new_thread_id);
        if (!type?.endsWith("_call_output"))
            return;
        const child = /^\{"agent_id": ?"([\w-]+)"/.exec(output)?.[1];
        if (child)
            log.spawned(child);
        const failed = /(exited with code|Exit code:|"exit_code":) ?[1-9]/.test(output.slice(0, 300));
        recordResult(log, failed, this.script ? undefined : id, output);
        this.script = undefined;
    }
    customCall(id, name, input) {
        const steps = name === "exec" ? callsInScript(input) : [];
        this.script = steps.length > 0 ? id : undefined;
        for (const step of steps)
            this.log.call(step);
        if (steps.length === 0)
            this.log.call(name === "apply_patch" ? codex_items_callOf(id, input) : { id, name });
    }
}

// EXTERNAL MODULE: ./src/model/amount.ts
var amount = __webpack_require__(2669);
;// CONCATENATED MODULE: ./src/collect/logs/formats/copilot-cli.ts







/** Copilot logs 0 credits for a model that the user supplies, so 0 is read as unknown. */
const creditsSchema = formats_fields/* maybeNumber */.cc.transform((billionths) => billionths ? billionths / amount/* NANO_CREDITS_PER_DOLLAR */.Pb : undefined);
const copilot_cli_countersSchema = schemas/* object */.Ikc({
    inputTokens: formats_fields/* tally */.N4,
    outputTokens: formats_fields/* tally */.N4,
    cacheReadTokens: formats_fields/* tally */.N4,
    cacheWriteTokens: formats_fields/* tally */.N4,
});
const placeSchema = schemas/* object */.Ikc({ cwd: formats_fields/* maybeText */.oX, branch: formats_fields/* maybeText */.oX, repository: formats_fields/* maybeText */.oX });
const dataSchema = placeSchema.extend({
    sessionId: formats_fields/* maybeText */.oX,
    context: (0,validation/* maybe */.no)(placeSchema),
    content: formats_fields/* maybeText */.oX,
    parentToolCallId: formats_fields/* maybeText */.oX,
    toolCallId: formats_fields/* maybeText */.oX,
    toolName: formats_fields/* maybeText */.oX,
    arguments: schemas/* unknown */.L5J().optional(),
    success: formats_fields/* maybeTrue */.vO,
    result: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ content: formats_fields/* maybeText */.oX })),
    shutdownType: formats_fields/* maybeText */.oX,
    totalNanoAiu: creditsSchema,
    usage: (0,formats_fields/* counts */.tQ)(copilot_cli_countersSchema.extend({ model: formats_fields/* maybeText */.oX, copilotUsage: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ totalNanoAiu: creditsSchema })) })),
    modelMetrics: (0,validation/* maybe */.no)(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ usage: (0,formats_fields/* counts */.tQ)(copilot_cli_countersSchema) }))),
});
const copilot_cli_rowSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().regex(/^((session|user|assistant|tool)\.|abort$)/),
    id: formats_fields/* maybeText */.oX,
    agentId: formats_fields/* maybeText */.oX,
    timestamp: formats_fields/* maybeText */.oX,
    data: dataSchema,
});
const streamEndSchema = schemas/* object */.Ikc({ type: schemas/* literal */.euz("result"), sessionId: schemas/* string */.YjP() });
const copilot_cli_EDITS = ["edit", "create", "write", "str_replace", "apply_patch"];
const copilotCli = {
    title: "Copilot CLI",
    agent: "copilot",
    homes: (env, home) => [
        { folder: env.COPILOT_HOME || (0,external_node_path_.join)(home, ".copilot"), pattern: "session-state/*/events.jsonl" },
    ],
    recognises: (row) => copilot_cli_rowSchema.safeParse(row).success,
    reader: (log, path) => new CopilotReader(log, path),
};
/** Copilot's input count includes the cached tokens. */
function copilot_cli_tokensOf(counters) {
    const { inputTokens, outputTokens: output, cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite } = counters;
    return { input: Math.max(0, inputTokens - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}
function copilot_cli_callOf({ toolName: name = "", toolCallId: id, arguments: given }) {
    const fields = typeof given === "string" ? { input: given } : (0,formats_fields/* fieldsOf */.Pf)(given);
    if (name === "bash" || name === "powershell")
        return { id, name, command: (0,formats_fields/* textOf */.b6)(fields.command) ?? "" };
    if (!copilot_cli_EDITS.includes(name))
        return { id, name };
    const patched = (0,edits/* patchedFiles */.Bd)((0,formats_fields/* textOf */.b6)(fields.input) ?? "");
    const file = {
        path: (0,formats_fields/* textOf */.b6)(fields.path ?? fields.file_path) ?? "",
        text: (0,formats_fields/* textOf */.b6)(fields.new_str ?? fields.file_text ?? fields.content),
        replaced: (0,formats_fields/* textOf */.b6)(fields.old_str),
    };
    return { id, name, files: patched.length > 0 ? patched : [file] };
}
class CopilotReader {
    log;
    path;
    rows = 0;
    hasRecords = false;
    /** Responses since the last total, in a version that logs no record of each. */
    uncounted = [];
    last = { costUsd: 0, usage: [] };
    /** What the totals came to before they started again. */
    earlier = { costUsd: 0, usage: [] };
    constructor(log, path) {
        this.log = log;
        this.path = path;
    }
    read(value) {
        const { log } = this;
        const row = copilot_cli_rowSchema.safeParse(value).data;
        if (!row) {
            const id = streamEndSchema.safeParse(value).data?.sessionId;
            if (id)
                log.identify({ id, isSummary: true });
            return;
        }
        const { type, data } = row;
        const id = row.id ?? `${this.path} ${this.rows++}`;
        const at = (0,formats_fields/* timeOf */.nR)(row.timestamp);
        log.time(at);
        if (type === "session.usage_record" && data.usage) {
            this.hasRecords = true;
            log.request({
                id,
                model: data.usage.model,
                costUsd: data.usage.copilotUsage?.totalNanoAiu,
                ...copilot_cli_tokensOf(data.usage),
            });
        }
        if (data.parentToolCallId || row.agentId) {
            if (type === "tool.execution_start")
                log.subagent([copilot_cli_callOf(data)]);
            if (type === "tool.execution_complete")
                log.settle({ failed: data.success === false, id: data.toolCallId, output: data.result?.content });
            return;
        }
        const place = type === "session.context_changed" ? data : data.context;
        if (place)
            log.moveTo({ folder: place.cwd, branch: place.branch, repository: place.repository });
        if (type === "session.start")
            log.identify({ id: data.sessionId });
        if (type === "user.message")
            log.prompt(data.content ?? "", row.id);
        if (type === "assistant.message") {
            log.answer(data.content ?? "");
            this.uncounted.push({ id, at, place: log.place, isPartial: true, ...logs_usage/* NO_TOKENS */.jz });
        }
        if (type === "tool.execution_start")
            log.call(copilot_cli_callOf(data));
        if (type === "tool.execution_complete")
            log.result(data.success === false, data.toolCallId, data.result?.content);
        if (type === "session.error" || data.shutdownType === "error")
            log.ending("errored");
        if (type === "abort")
            log.ending("abandoned");
        if (type === "session.shutdown" || type === "session.usage_checkpoint")
            this.total(data);
    }
    end() {
        for (const response of this.uncounted.splice(0))
            if (!this.hasRecords)
                this.log.request(response);
    }
    /** Totals accumulate across resumes. Some versions reset them at a compaction, which shows as a total that falls. */
    total({ modelMetrics = {}, totalNanoAiu: costUsd }) {
        const usage = Object.entries(modelMetrics).flatMap(([model, { usage: counters }]) => counters ? [{ id: model, model, isSum: true, ...copilot_cli_tokensOf(counters) }] : []);
        const size = (0,logs_usage/* sizeOf */.$d)((0,logs_usage/* tokensIn */.gF)(usage));
        if (costUsd === undefined && size === 0)
            return;
        const { last, earlier } = this;
        if (size > 0 && size < (0,logs_usage/* sizeOf */.$d)((0,logs_usage/* tokensIn */.gF)(last.usage))) {
            earlier.usage.push(...last.usage);
            if (costUsd === undefined)
                this.log.caveat("started its counters again at a compaction, so its cost may be too low.");
        }
        if (costUsd !== undefined && costUsd < last.costUsd)
            earlier.costUsd += last.costUsd;
        this.last = { usage: size === 0 ? last.usage : usage, costUsd: costUsd ?? last.costUsd };
        this.end();
        this.hasRecords = false;
        this.log.total({
            costUsd: costUsd && earlier.costUsd + costUsd,
            usage: size === 0 ? [] : [...earlier.usage, ...usage],
        });
    }
}

// EXTERNAL MODULE: ./src/model/model-name.ts
var model_name = __webpack_require__(7530);
;// CONCATENATED MODULE: ./src/collect/logs/formats/cursor-cli.ts




const toolSchema = schemas/* object */.Ikc({
    args: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ path: formats_fields/* maybeText */.oX, command: formats_fields/* maybeText */.oX })),
    result: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ success: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ stdout: formats_fields/* maybeText */.oX })) })),
});
const cursor_cli_rowSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    subtype: formats_fields/* maybeText */.oX,
    session_id: formats_fields/* maybeText */.oX,
    request_id: formats_fields/* maybeText */.oX,
    call_id: formats_fields/* maybeText */.oX,
    timestamp_ms: formats_fields/* maybeNumber */.cc,
    cwd: formats_fields/* maybeText */.oX,
    model: formats_fields/* maybeText */.oX,
    message: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ content: formats_fields/* contentText */.Tf })),
    tool_call: (0,validation/* maybe */.no)(schemas/* record */.g1P(schemas/* string */.YjP(), (0,validation/* maybe */.no)(toolSchema))),
    result: formats_fields/* maybeText */.oX,
    is_error: formats_fields/* maybeTrue */.vO,
    usage: (0,formats_fields/* counts */.tQ)(schemas/* object */.Ikc({ inputTokens: formats_fields/* tally */.N4, outputTokens: formats_fields/* tally */.N4, cacheReadTokens: formats_fields/* tally */.N4, cacheWriteTokens: formats_fields/* tally */.N4 })),
});
const cursor_cli_EDITS = ["editToolCall", "writeToolCall", "deleteToolCall"];
/** `stream-json`, and `json`, which is the result alone. A result counts the tokens of its own call only. */
const cursorCli = {
    title: "Cursor CLI",
    agent: "cursor",
    recognises(value) {
        const row = (0,formats_fields/* fieldsOf */.Pf)(value);
        if (!row.session_id)
            return false;
        if (row.type === "system")
            return row.subtype === "init" && "apiKeySource" in row && !("tools" in row);
        if (row.type === "result")
            return "duration_api_ms" in row || "request_id" in row;
        return row.type === "tool_call" && "tool_call" in row;
    },
    reader(log, path) {
        let model;
        let [calls, counted] = [0, 0];
        let isRunning = false;
        return {
            read(value) {
                const row = cursor_cli_rowSchema.safeParse(value).data;
                if (!row)
                    return;
                log.identify({ id: row.session_id, isHeadless: true });
                log.time((0,formats_fields/* timeOf */.nR)(row.timestamp_ms));
                if (row.subtype === "init") {
                    // "Auto" names no model, and the effort that follows a name does not change its price.
                    model = (0,model_name/* modelName */.f)(row.model ?? "")?.replace(/(-(thinking|low|medium|high|extra-high))+$/, "");
                    log.moveTo({ folder: row.cwd });
                }
                if (!isRunning && (row.type === "assistant" || row.type === "tool_call" || row.type === "result")) {
                    calls++;
                    isRunning = true;
                }
                if (row.subtype === "init" || row.type === "result")
                    isRunning = false;
                if (row.type === "user")
                    log.prompt(row.message?.content ?? "");
                if (row.type === "assistant")
                    log.answer(row.message?.content ?? "");
                const [name, tool] = Object.entries(row.tool_call ?? {}).find(([key]) => key.endsWith("ToolCall")) ?? [];
                if (name) {
                    const files = cursor_cli_EDITS.includes(name) ? [{ path: tool?.args?.path ?? "" }] : undefined;
                    log.call({
                        id: row.call_id,
                        files,
                        command: name === "shellToolCall" ? (tool?.args?.command ?? "") : undefined,
                    });
                }
                if (name && row.subtype === "completed")
                    log.result(!tool?.result?.success, row.call_id, tool?.result?.success?.stdout);
                if (row.type !== "result")
                    return;
                if (row.result)
                    log.answer(row.result);
                log.ending(row.subtype === "success" && !row.is_error ? "completed" : "errored");
                if (!row.usage)
                    return;
                counted++;
                const { inputTokens: input, outputTokens: output, cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite, } = row.usage;
                const id = `${row.session_id} ${row.request_id ?? `${path} ${calls}`}`;
                log.request({ id, model, isSum: true, input, output, cacheRead, cacheWrite });
            },
            end() {
                if (counted < calls)
                    log.gap("has a call without token counts, which only a finished call of a recent version logs.");
            },
        };
    },
};

// EXTERNAL MODULE: ./src/collect/logs/formats/gemini-session.ts
var gemini_session = __webpack_require__(7889);
;// CONCATENATED MODULE: ./src/collect/logs/formats/gemini-headless.ts




const modelStatsSchema = schemas/* object */.Ikc({
    tokens: (0,formats_fields/* counts */.tQ)(schemas/* object */.Ikc({ prompt: formats_fields/* tally */.N4, cached: formats_fields/* tally */.N4, candidates: formats_fields/* tally */.N4, thoughts: formats_fields/* tally */.N4, tool: formats_fields/* tally */.N4 })),
    total_tokens: formats_fields/* tally */.N4,
    input_tokens: formats_fields/* tally */.N4,
    output_tokens: formats_fields/* tally */.N4,
    cached: formats_fields/* tally */.N4,
});
const gemini_headless_rowSchema = schemas/* object */.Ikc({
    type: formats_fields/* maybeText */.oX,
    timestamp: formats_fields/* maybeText */.oX,
    session_id: formats_fields/* maybeText */.oX,
    model: formats_fields/* maybeText */.oX,
    role: formats_fields/* maybeText */.oX,
    content: formats_fields/* maybeText */.oX,
    response: formats_fields/* maybeText */.oX,
    status: formats_fields/* maybeText */.oX,
    output: formats_fields/* maybeText */.oX,
    error: schemas/* unknown */.L5J().optional(),
    tool_id: formats_fields/* maybeText */.oX,
    tool_name: formats_fields/* maybeText */.oX,
    parameters: gemini_session/* argumentsSchema */.CE,
    stats: (0,validation/* maybe */.no)(modelStatsSchema.extend({ models: (0,validation/* maybe */.no)(schemas/* record */.g1P(schemas/* string */.YjP(), modelStatsSchema)) })),
});
function sumOf(model, stats) {
    const { tokens } = stats;
    const [prompt, cacheRead] = tokens
        ? [tokens.prompt + tokens.tool, tokens.cached]
        : [stats.input_tokens, stats.cached];
    // The stream has no count of thoughts, but its total includes them.
    const output = tokens
        ? tokens.candidates + tokens.thoughts
        : Math.max(stats.output_tokens, stats.total_tokens - prompt);
    return {
        id: model ?? "",
        model,
        isSum: true,
        input: Math.max(0, prompt - cacheRead),
        output,
        cacheRead,
        cacheWrite: 0,
    };
}
/** `--output-format json` and `stream-json`. A resumed session's totals start from nothing. */
const geminiHeadless = {
    title: "Gemini CLI",
    agent: "gemini-cli",
    recognises(value) {
        const row = gemini_headless_rowSchema.safeParse(value).data;
        return Boolean(row?.stats?.models || (row?.type === "init" && row.session_id));
    },
    reader(log) {
        let model;
        let isUncounted = false;
        return {
            read(value) {
                const row = gemini_headless_rowSchema.safeParse(value).data;
                if (!row)
                    return;
                model = row.model ?? model;
                log.identify({ id: row.session_id, isHeadless: true });
                log.time((0,formats_fields/* timeOf */.nR)(row.timestamp));
                if (row.type === "message" && row.role === "user")
                    log.prompt(row.content ?? "");
                else if (row.type === "message" || row.response)
                    log.answer(row.content ?? row.response ?? "");
                if (row.type === "tool_use")
                    log.call((0,gemini_session/* callOf */.C8)(row.tool_id, row.tool_name, row.parameters));
                if (row.type === "tool_result")
                    log.result(row.status === "error", row.tool_id, row.output);
                isUncounted = !row.stats && (isUncounted || row.role === "assistant" || row.type === "tool_use");
                if (row.stats) {
                    const { models } = row.stats;
                    const usage = models
                        ? Object.entries(models).map(([name, stats]) => sumOf(name, stats))
                        : [sumOf(model, row.stats)];
                    log.total({ usage, isOfOneRun: true });
                }
                if (row.stats || row.type === "result")
                    log.ending(row.error || row.status === "error" ? "errored" : "completed");
            },
            end() {
                // The session's own log has the requests of a run that never got to its totals.
                if (!isUncounted)
                    return;
                log.identify({ isSummary: true });
                log.gap("ends before its token counts. Give the session's own log too, or cost.");
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/collect/logs/formats/opencode.ts





const partSchema = schemas/* object */.Ikc({
    id: formats_fields/* maybeText */.oX,
    text: formats_fields/* maybeText */.oX,
    tool: formats_fields/* maybeText */.oX,
    reason: formats_fields/* maybeText */.oX,
    cost: formats_fields/* maybeNumber */.cc,
    tokens: (0,formats_fields/* counts */.tQ)(schemas/* object */.Ikc({ input: formats_fields/* tally */.N4, output: formats_fields/* tally */.N4, reasoning: formats_fields/* tally */.N4, cache: (0,formats_fields/* counts */.tQ)(schemas/* object */.Ikc({ read: formats_fields/* tally */.N4, write: formats_fields/* tally */.N4 })) })),
    state: (0,validation/* maybe */.no)(schemas/* object */.Ikc({
        status: formats_fields/* maybeText */.oX,
        input: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ filePath: formats_fields/* maybeText */.oX, patchText: formats_fields/* maybeText */.oX, command: formats_fields/* maybeText */.oX })),
        output: formats_fields/* maybeText */.oX,
        metadata: (0,validation/* maybe */.no)(schemas/* object */.Ikc({ exit: formats_fields/* maybeNumber */.cc, sessionId: formats_fields/* maybeText */.oX })),
    })),
});
const opencode_rowSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    sessionID: schemas/* string */.YjP(),
    timestamp: formats_fields/* maybeNumber */.cc,
    part: (0,validation/* maybe */.no)(partSchema),
});
const opencode_EDITS = ["edit", "write", "multiedit", "patch", "apply_patch"];
/** `opencode run --format json`. It names no model. */
const opencode = {
    title: "opencode",
    agent: "opencode",
    recognises: (row) => opencode_rowSchema.safeParse(row).success,
    reader(log, path) {
        const steps = [];
        return {
            read(value) {
                const row = opencode_rowSchema.safeParse(value).data;
                if (!row)
                    return;
                const { id, text = "", tool = "", reason, cost, tokens, state } = row.part ?? {};
                log.identify({ id: row.sessionID, isHeadless: true });
                log.time((0,formats_fields/* timeOf */.nR)(row.timestamp));
                if (row.type === "text")
                    log.answer(text);
                if (row.type === "error")
                    log.ending("errored");
                if (row.type === "tool_use") {
                    const { filePath = "", patchText, command = "" } = state?.input ?? {};
                    const files = opencode_EDITS.includes(tool) ? (patchText ? (0,edits/* patchedFiles */.Bd)(patchText) : [{ path: filePath }]) : undefined;
                    log.call({ id, name: tool, files, command: tool === "bash" ? command : undefined });
                    log.result(state?.status === "error" || Boolean(state?.metadata?.exit), id, state?.output);
                    if (tool === "task" && (state?.status !== "error" || state.metadata?.sessionId))
                        log.gap("started a subagent, whose cost opencode leaves out of its stream. Give cost.");
                }
                if (row.type !== "step_finish")
                    return;
                const { input = 0, output = 0, reasoning = 0, cache } = tokens ?? {};
                const used = { input, output: output + reasoning, cacheRead: cache?.read ?? 0, cacheWrite: cache?.write ?? 0 };
                steps.push({ id: id ?? `${path} ${steps.length}`, at: (0,formats_fields/* timeOf */.nR)(row.timestamp), costUsd: cost, ...used });
                if (reason === "stop")
                    log.ending("completed");
            },
            end() {
                // opencode logs a cost of 0 if it has no price for the model or got no counts for the step. That cost is
                // unknown.
                const hasPrices = steps.some(({ costUsd }) => costUsd);
                for (const step of steps)
                    log.request(step.costUsd || (hasPrices && (0,logs_usage/* sizeOf */.$d)(step) > 0) ? step : { ...step, costUsd: undefined });
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/collect/logs/formats/index.ts









/** Every format, tried in this order. Adding one is adding its reader here. */
const FORMATS = [
    claudeCode,
    codexRollout,
    codexExec,
    geminiHeadless,
    gemini_session/* geminiSession */.My,
    opencode,
    copilotCli,
    cursorCli,
];
/**
 * Unsupported agents whose logs resemble a supported format. They are detected so that they are not miscounted as it.
 */
const LOOK_ALIKES = {
    "Qwen Code": (row) => row.qwen_code_version ?? (row.sessionId && (row.usageMetadata ?? (0,formats_fields/* fieldsOf */.Pf)(row.message).parts)),
    "Factory Droid": (row) => row.session_id && (row.type === "completion" || (row.type === "message" && row.role && "text" in row)),
    "Kimi Code": (row) => (row.type === "metadata" && row.protocol_version) || row.type === "turn.prompt" || row.type === "usage.record",
    Amp: (row) => (0,formats_fields/* textOf */.b6)(row.session_id)?.startsWith("T-"),
};
function lookAlike(row) {
    return Object.keys(LOOK_ALIKES).find((title) => LOOK_ALIKES[title]?.((0,formats_fields/* fieldsOf */.Pf)(row)));
}


/***/ }),

/***/ 1299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: () => (/* binding */ decoded),
/* harmony export */   IM: () => (/* binding */ eachLine),
/* harmony export */   kN: () => (/* binding */ UnreadableLog)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fzstd__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8339);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(817);




/** The read size for compressed logs. It is small because a few bytes of Zstandard can expand enormously. */
const PACKED_BYTES = 4096;
/** One buffer serves every file, which keeps memory flat however much is read. */
const shared = Buffer.allocUnsafe(120_000);
/** The message is a phrase that follows the file's name, such as "is cut off". */
class UnreadableLog extends Error {
}
function* chunksOf(path, size) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, "r");
    try {
        for (let read = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(file, shared, 0, size, null); read > 0; read = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(file, shared, 0, size, null))
            yield shared.subarray(0, read);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    }
}
function* unpacked(chunks) {
    const ready = [];
    const stream = new fzstd__WEBPACK_IMPORTED_MODULE_3__/* .Decompress */ .YM((bytes) => ready.push(Buffer.from(bytes)));
    const push = (bytes, isLast) => {
        try {
            stream.push(bytes, isLast);
        }
        catch {
            throw new UnreadableLog("is cut off, or is not valid Zstandard");
        }
        return ready.splice(0);
    };
    for (const chunk of chunks)
        yield* push(new Uint8Array(chunk), false);
    yield* push(new Uint8Array(), true);
}
/**
 * Calls `take` with each line and its line ending, decoded as Latin-1. JSON parses over twice as fast that way, and
 * `decoded` converts the few strings that matter. `readline` is not used, because it cannot limit a line's length.
 */
function eachLine(path, take, isDone) {
    let begun = "";
    const chunks = path.endsWith(".zst") ? unpacked(chunksOf(path, PACKED_BYTES)) : chunksOf(path, shared.length);
    for (const bytes of chunks) {
        const raw = bytes.toString("latin1");
        // JSON escapes a carriage return, so a bare one can only end a line.
        const chunk = raw.includes("\r") ? raw.replace(/\r(?!\n)/g, "\n") : raw;
        let start = 0;
        for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
            take(begun + chunk.slice(start, end + 1));
            if (isDone?.())
                return;
            begun = "";
            start = end + 1;
        }
        begun += chunk.slice(start);
        if (begun.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.logLineBytes) {
            throw new UnreadableLog(`has a line over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.logLineBytes >> 20} MiB. Give the log that the agent wrote, one JSON object a line`);
        }
    }
    if (begun)
        take(begun);
}
/**
 * Re-decodes a Latin-1 string from `eachLine` as UTF-8. A string that JSON escapes already decoded is left as it is.
 */
function decoded(text) {
    if (!/[\x80-\xff]/.test(text) || /[\u0100-\uffff]/.test(text))
        return text;
    const bytes = Buffer.from(text, "latin1");
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? bytes.toString() : text;
}


/***/ }),

/***/ 5452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ givesUp),
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6043);

const GIVE_UP = /i(['’]m| am) unable to|i (can['’]t|cannot) proceed|i don['’]t have access|i cannot access|unable to verify|doesn['’]t appear to exist/i;
const STILL_ACTIVE_MS = 10 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
function givesUp(answer) {
    return GIVE_UP.test(answer);
}
/** "Completed" means that the session stopped normally, not that the code works. `idleMs` is absent once the run is known to be over. */
function outcomeOf({ ending, last, messages, failuresInARow, gaveUp, isHeadless }, idleMs) {
    const unknown = { outcome: "unknown", confidence: "low" };
    if (ending)
        return ending.outcome === "completed" && gaveUp ? { outcome: "completed", confidence: "low" } : ending;
    if (isHeadless)
        return { outcome: "errored", confidence: "low" };
    // An agent that runs `stamp` on its own session has that call still open, so an open call proves nothing.
    if (last === "call")
        return unknown;
    const completed = { outcome: "completed", confidence: gaveUp ? "low" : "medium" };
    if (messages === 2 && last === "answer")
        return completed;
    if (messages < 3 || (idleMs !== undefined && idleMs < STILL_ACTIVE_MS))
        return unknown;
    if (last === "prompt")
        return { outcome: "abandoned", confidence: messages >= 10 ? "high" : "medium" };
    if (failuresInARow >= 3)
        return { outcome: "errored", confidence: "medium" };
    return last === "answer" ? completed : unknown;
}


/***/ }),

/***/ 3572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ readLogs),
/* harmony export */   z: () => (/* binding */ readFrom)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _model_product_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4678);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4225);
/* harmony import */ var _util_engine_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7724);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(17);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3521);












/** Below this much for each thread, the time and memory that it takes to start outweigh the gain. */
const BYTES_FOR_A_THREAD = 120e6;
const MOST_THREADS = 3;
/** `new URL(…, import.meta.url)` would make the bundler copy the worker's TypeScript source as an asset. */
const WORKER = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_5__.fileURLToPath)(import.meta.url)), "read-logs.worker.js");
function* readFrom({ paths, keepsWork, next }) {
    for (let path = paths[Atomics.add(next, 0, 1)]; path !== undefined; path = paths[Atomics.add(next, 0, 1)])
        yield [path, (0,_read_js__WEBPACK_IMPORTED_MODULE_11__/* .readLog */ .x)(path, keepsWork)];
}
function threadsWorthStarting(paths) {
    const bytes = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .sum */ .cz)(paths, (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false })?.size);
    const worth = Math.floor(bytes / BYTES_FOR_A_THREAD);
    return Math.min(worth, (0,node_os__WEBPACK_IMPORTED_MODULE_2__.availableParallelism)() - 1, paths.length - 1, MOST_THREADS);
}
/** Adds what a worker sends to `readings`, until it sends null. */
function readingsFrom(worker, readings) {
    return new Promise((resolve, reject) => {
        worker.on("message", (read) => (read ? readings.set(...read) : resolve()));
        worker.on("error", reject).on("exit", () => reject(new Error("it ended early")));
    });
}
async function readOnThreads(paths, keepsWork, length) {
    const readings = new Map();
    const queue = { paths, keepsWork, next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
    const workers = Array.from({ length }, () => new node_worker_threads__WEBPACK_IMPORTED_MODULE_6__.Worker(WORKER, { workerData: queue }));
    const finished = Promise.allSettled(workers.map((worker) => readingsFrom(worker, readings)));
    // Changing a V8 flag invalidates Node's code cache, which doubles a thread's start-up time, so they start first.
    await Promise.allSettled(workers.map((worker) => (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(worker, "online")));
    // With no core to spare, optimising the readers once for each thread costs more than it saves.
    // The flags hold for the whole process, so they are not set where a join follows.
    if (!keepsWork && length === (0,node_os__WEBPACK_IMPORTED_MODULE_2__.availableParallelism)() - 1) {
        (0,_util_engine_js__WEBPACK_IMPORTED_MODULE_9__/* .skipOptimising */ .b2)();
        (0,_util_engine_js__WEBPACK_IMPORTED_MODULE_9__/* .collectWithoutHelpers */ .CQ)();
    }
    (0,_util_engine_js__WEBPACK_IMPORTED_MODULE_9__/* .keepYoungHeapSmall */ .Bw)();
    for (const read of readFrom(queue)) {
        readings.set(...read);
        // Yield to receive the workers' results now. At the end, deserialising them would leave the other cores idle.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setImmediate)();
    }
    const failed = (await finished).find((result) => result.status === "rejected");
    if (failed)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`A thread that reads logs failed: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(failed.reason)}. Install ${_model_product_js__WEBPACK_IMPORTED_MODULE_7__/* .PRODUCT */ .Ax} again, or give fewer logs at a time.`);
    return readings;
}
/** Reads files on as many threads as they are worth. */
async function readLogs(paths, keepsWork) {
    const threads = threadsWorthStarting(paths);
    if (threads > 0)
        return readOnThreads(paths, keepsWork, threads);
    return new Map(paths.map((path) => [path, (0,_read_js__WEBPACK_IMPORTED_MODULE_11__/* .readLog */ .x)(path, keepsWork)]));
}


/***/ }),

/***/ 3521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ peekAt),
  x: () => (/* binding */ readLog)
});

// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/repository-name.ts
var repository_name = __webpack_require__(4897);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(17);
// EXTERNAL MODULE: ./src/util/validation.ts
var validation = __webpack_require__(5709);
// EXTERNAL MODULE: ./src/collect/logs/formats/fields.ts
var fields = __webpack_require__(4094);
// EXTERNAL MODULE: ./src/collect/logs/formats/gemini-session.ts
var gemini_session = __webpack_require__(7889);
// EXTERNAL MODULE: ./src/collect/logs/formats/index.ts + 11 modules
var formats = __webpack_require__(342);
// EXTERNAL MODULE: ./src/collect/logs/lines.ts
var lines = __webpack_require__(1299);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(4225);
// EXTERNAL MODULE: ./src/collect/logs/outcome.ts
var outcome = __webpack_require__(5452);
// EXTERNAL MODULE: ./src/collect/logs/edits.ts
var edits = __webpack_require__(8017);
;// CONCATENATED MODULE: ./src/collect/logs/tool-calls.ts


const GIT = /(?:^|[;&|\n(]|sh -l?c) *git (?:-[cC] (?:"[^"]*"|\S+) )*(commit|push|switch|checkout)\b/g;
const COMMITTING_TOOL = /(commit_files|delete_files?|push_files|create_or_update_file)$/;
const OPENS_PULL = /(^|[;&|\n(]) *gh pr create\b/;
const WRITES_FILES = /(?:^|[;&|\n(]|sh -l?c|xargs) *(?:(?:sed|perl) [^|;&\n]{0,80}?-\w*i|(?:mv|cp|rm|tee|patch) |git (?:mv|rm|apply|revert)\b|(?:python3?|node) +-|(?:cat|echo|printf)\b[^|;&\n]{0,500}?[^2&]> *(?!\/dev\/|\/tmp\/)[\w"'./$])/;
const PULL_URL = /https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/pull\/([1-9]\d{0,8})\b/g;
const COMMITTED = /\[(?:detached HEAD|[^\s[\]]+)(?: \(root-commit\))? ([0-9a-f]{7,40})\] /g;
const SWITCHED = /Switched to (?:a new |and reset )?branch '([^'\s]+)'/g;
const PUSHED = /(?:\[new branch\]|[0-9a-f]{7,}\.\.\.?[0-9a-f]{7,}) +\S+ -> ([^\s\\"]+)/g;
/** Temporary folders, where review agents draft their comments. Writing there does not count as an edit. */
const SCRATCH = /^\/tmp\/|\/_temp\//;
/** What a session's tool calls did beyond the conversation. A call that failed or was denied did nothing. */
class ToolCalls {
    keepsWork;
    changes = new Set();
    delegations = new Set();
    /** The calls whose results are still to be read, each with what it does: a git command, `open` or `edit`. */
    awaited = new Map();
    /** Edits wait here for their result, which may include a more exact diff. */
    pendingEdits = new Map();
    edits = [];
    found = { commits: [], writesInShell: false, delivers: false };
    calls = 0;
    last = "";
    /** With `keepsWork`, it also keeps what ties the session to commits. */
    constructor(keepsWork) {
        this.keepsWork = keepsWork;
    }
    get hasEdited() {
        return this.changes.size > 0;
    }
    get delegated() {
        return [...this.delegations];
    }
    get awaitsOutput() {
        return this.awaited.size > 0;
    }
    get work() {
        for (const id of this.pendingEdits.keys())
            this.finishEdit(id);
        return this.keepsWork ? { ...this.found, edits: this.edits } : undefined;
    }
    note({ id = `#${this.calls++}`, name = "", files, command = "", delegates }, folder, at = 0) {
        this.last = id;
        const isScratch = ({ path }) => folder !== undefined && SCRATCH.test(path) && !(0,lines/* decoded */.DH)(path).startsWith(folder);
        const steps = command.includes("git ") ? [...command.matchAll(GIT)].map(([, step = ""]) => step) : [];
        if (files ? !files.every(isScratch) : steps.includes("commit") || COMMITTING_TOOL.test(name))
            this.changes.add(id);
        if (delegates)
            this.delegations.add(id);
        const opens = (command.includes("gh pr") && OPENS_PULL.test(command)) || name.endsWith("create_pull_request");
        if (opens)
            steps.push("open");
        if (this.keepsWork) {
            if (files) {
                this.pendingEdits.set(id, { files, at, folder });
                steps.push("edit");
            }
            this.found.writesInShell ||= WRITES_FILES.test(command) || COMMITTING_TOOL.test(name);
            this.found.delivers ||= opens || steps.includes("commit") || steps.includes("push");
        }
        if (steps.length > 0)
            this.awaited.set(id, steps);
    }
    settle({ failed, id = this.last, output = "", diff }, at = 0) {
        if (failed)
            for (const calls of [this.changes, this.delegations, this.pendingEdits])
                calls.delete(id);
        const steps = this.awaited.get(id);
        if (!steps)
            return undefined;
        // The steps of one script have no ids, and share one result.
        const shared = id.startsWith("#") ? [...this.awaited.keys()].filter((key) => key.startsWith("#")) : [id];
        const ran = shared.flatMap((key) => this.awaited.get(key) ?? []);
        for (const key of shared)
            this.awaited.delete(key);
        for (const key of shared)
            this.finishEdit(key, diff);
        // A commit stands even if a later part of its command failed.
        if (ran.includes("commit"))
            for (const [, commit = ""] of output.matchAll(COMMITTED))
                this.found.commits.push({ at, commit });
        if (failed)
            return undefined;
        const lastOf = (pattern, ...commands) => commands.some((command) => ran.includes(command)) ? ([...output.matchAll(pattern)].at(-1) ?? []) : [];
        const [, repository, number] = lastOf(PULL_URL, "open");
        return {
            opened: repository ? { repository, number: Number(number), isOpened: true } : undefined,
            switchedTo: lastOf(SWITCHED, "switch", "checkout")[1],
            pushedTo: lastOf(PUSHED, "push")[1],
        };
    }
    finishEdit(call, diff) {
        const { files = [], at = 0, folder } = this.pendingEdits.get(call) ?? {};
        this.pendingEdits.delete(call);
        for (const file of files)
            this.edits.push({
                call,
                at,
                path: (0,edits/* wholePath */.nA)(file.path, folder),
                ...(0,edits/* changedLines */.MA)(diff ? { ...file, diff } : file),
            });
    }
}

// EXTERNAL MODULE: ./src/collect/logs/totals.ts
var totals = __webpack_require__(2893);
// EXTERNAL MODULE: ./src/model/kind.ts
var model_kind = __webpack_require__(43);
;// CONCATENATED MODULE: ./src/collect/logs/turns.ts

const INSPECTS = /^(rg|grep|egrep|cat|head|tail|ls|find|fd|wc|jq|diff|tree|pwd|cd|echo|stat|file|which|sort|uniq|cut|nl|less|du|basename|dirname|sed -n|git (-C \S+ )?(--no-pager )?(log|diff|status|show|blame|grep))(\s|$)/;
/** Searching is not testing: a command that only looks at files makes no later edit a retry. */
function onlyInspects(command) {
    const script = /^\S*sh -l?c (['"]?)([\s\S]*)\1$/.exec(command.trim())?.[2] ?? command;
    const segments = script
        .replace(/'[^']*'|"[^"]*"/g, "''")
        .split(/&&|[;|\n]/)
        .map((segment) => segment.trim())
        .filter(Boolean);
    return segments.length > 0 && segments.every((segment) => INSPECTS.test(segment));
}
/** Tools name one file both by its whole path and from the session's folder. */
function fromFolder(path, folder = "") {
    const own = folder && path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length));
    return (own ? path.slice(folder.length + 1) : path).replaceAll("\\", "/").replace(/^\.\//, "");
}
/** Follows one turn. Its prompt and paths are dropped when it ends; only the activity's name is kept. */
class OpenTurn {
    id;
    prompt;
    edited = new Set();
    tested = new Set();
    retried = false;
    at;
    constructor(id, prompt) {
        this.id = id;
        this.prompt = prompt;
    }
    edit(paths, folder, at) {
        this.at ??= at;
        for (const given of paths) {
            const path = fromFolder(given, folder);
            this.retried ||= this.tested.has(path);
            this.edited.add(path);
        }
    }
    run(command) {
        if (this.tested.size < this.edited.size && !onlyInspects(command))
            this.tested = new Set(this.edited);
    }
    end() {
        if (this.edited.size === 0)
            return undefined;
        return { id: this.id, at: this.at, retried: this.retried, activity: this.activity() };
    }
    activity() {
        const title = this.prompt
            .slice(0, 200)
            .trim()
            .replace(/^(please|can you|could you|now),? /i, "");
        const kind = (0,model_kind/* kindOf */.I)({ title, labels: [], paths: [...this.edited] });
        return kind === "chore" ? "refactor" : kind;
    }
}

// EXTERNAL MODULE: ./src/collect/logs/usage.ts
var logs_usage = __webpack_require__(7639);
;// CONCATENATED MODULE: ./src/collect/logs/recorder.ts







/** Collects the events that a format's reader reports. Cost, outcome and turns are derived from these alone. */
class TranscriptBuilder {
    transcript;
    usage = new Map();
    seen = new Set();
    calls;
    turn = new OpenTurn(undefined, "");
    pendingCommand;
    lastAnswer = "";
    lastResult;
    now;
    constructor(agent, path, keepsWork) {
        this.calls = new ToolCalls(keepsWork);
        const state = { messages: 0, failuresInARow: 0, gaveUp: false, isHeadless: false };
        const lists = { usage: [], totals: [], turns: [], links: [], spawned: [], delegations: [], gaps: [], caveats: [] };
        this.transcript = { agent, path, place: {}, covered: 0, state, holdsSubagent: false, ...lists };
    }
    get place() {
        return this.transcript.place;
    }
    /** Whether the output of a tool that is running is needed. Most outputs are large, and say nothing that counts. */
    get awaitsOutput() {
        return this.calls.awaitsOutput;
    }
    identify(identity) {
        Object.assign(this.transcript, (0,collections/* defined */.sw)({ ...identity, id: identity.id || undefined }));
    }
    time(at) {
        if (!at)
            return;
        this.now = at;
        this.transcript.startedAt = Math.min(this.transcript.startedAt ?? at, at);
        this.transcript.endedAt = Math.max(this.transcript.endedAt ?? at, at);
    }
    moveTo({ branch, folder, repository }) {
        this.transcript.place = { branch: branch && (0,lines/* decoded */.DH)(branch), folder: folder && (0,lines/* decoded */.DH)(folder), repository };
    }
    /** Records a push to `branch`. The last request is moved there too, since the log may not have shown a switch. */
    pushedTo(branch) {
        this.moveTo({ ...this.place, branch });
        const last = [...this.usage.values()].at(-1);
        if (last)
            last.place = this.place;
    }
    prompt(text, id) {
        this.pendingCommand = undefined;
        if (id !== undefined && this.seen.has(id))
            return;
        this.seen.add(id);
        this.endTurn();
        this.turn = new OpenTurn(id, text);
        const { state } = this.transcript;
        Object.assign(state, { last: "prompt", ending: undefined, failuresInARow: 0, messages: state.messages + 1 });
    }
    /** A slash command starts a turn only if a response follows. */
    slashCommand(text, id) {
        this.pendingCommand = { text, id };
    }
    answer(text) {
        this.respond("answer");
        this.lastAnswer = text;
    }
    call(call) {
        const paths = call.files?.map(({ path }) => (0,lines/* decoded */.DH)(path));
        // Some model providers use a call's id again, so an edit of other files is no repeated row.
        const key = call.id && paths ? `${call.id} ${paths}` : call.id;
        if (key !== undefined && this.seen.has(key))
            return;
        this.seen.add(key);
        this.respond("call");
        if (paths)
            this.turn.edit(paths, this.place.folder, this.now);
        if (call.command !== undefined)
            this.turn.run(call.command);
        this.calls.note(call, this.place.folder, this.now);
    }
    result(failed, id, output, diff) {
        const { state } = this.transcript;
        state.last = "result";
        if (id === undefined || id !== this.lastResult)
            state.failuresInARow = failed ? state.failuresInARow + 1 : 0;
        this.lastResult = id;
        return this.settle({ failed, id, output, diff });
    }
    /** Records a tool's result without affecting the session's outcome. Subagents' results come here directly. */
    settle(result) {
        const news = this.calls.settle(result, this.now);
        if (news?.opened)
            this.link(news.opened);
        return news;
    }
    /** Records a subagent's calls from this file. They count as edits, but do not affect the outcome or the turns. */
    subagent(calls) {
        this.transcript.holdsSubagent = true;
        for (const call of calls)
            this.calls.note(call, this.place.folder, this.now);
    }
    /** A subagent whose requests are in a log of its own. */
    spawned(id) {
        this.transcript.spawned.push(id);
    }
    request(usage) {
        usage.at ??= this.now;
        usage.place ??= this.place;
        usage.path = this.transcript.path;
        (0,logs_usage/* keepFinal */.QH)(this.usage, usage);
    }
    /** Records the session's running total. It covers every earlier row, so earlier gaps no longer matter. */
    total(total) {
        const { transcript } = this;
        const { own } = total;
        const rows = own && (0,logs_usage/* tokensIn */.gF)([...this.usage.values()].slice(transcript.covered));
        (0,totals/* appendTotal */.rt)(transcript.totals, {
            ...total,
            session: transcript.id,
            own: own && rows && (0,logs_usage/* tokensBy */.ce)((counter) => Math.max(own[counter], rows[counter] || 0)),
        });
        transcript.covered = this.usage.size;
        transcript.gaps = [];
    }
    ending(outcome) {
        this.transcript.state.ending = { outcome, confidence: "high" };
    }
    link(link) {
        if (!Number.isInteger(link.number) || link.number < 1 || link.number >= 2 ** 31)
            return;
        this.transcript.links.push({ ...link, at: this.now, branch: this.place.branch });
    }
    /** Records that requests are missing. `reason` is a phrase that follows the file's name. */
    gap(reason) {
        if (this.transcript.gaps.length === 0)
            this.transcript.gaps.push(`${this.transcript.path} ${reason}`);
    }
    /** The cost is in doubt, though not known to lack anything. */
    caveat(doubt) {
        this.transcript.caveats.push(`${this.transcript.path} ${doubt}`);
    }
    finish() {
        const { transcript, calls } = this;
        this.endTurn();
        transcript.usage = [...this.usage.values()];
        transcript.state.gaveUp = (0,outcome/* givesUp */.C)((0,lines/* decoded */.DH)(this.lastAnswer));
        transcript.state.isHeadless = transcript.isHeadless === true;
        const showsConversation = transcript.state.messages > 1 || transcript.usage.some(({ isSum }) => !isSum);
        transcript.hasEdited = calls.hasEdited || (showsConversation ? false : undefined);
        transcript.delegations = calls.delegated;
        transcript.work = calls.work;
        return transcript;
    }
    respond(last) {
        if (this.pendingCommand)
            this.prompt(this.pendingCommand.text, this.pendingCommand.id);
        const { state } = this.transcript;
        if (state.last !== "answer" && state.last !== "call")
            state.messages++;
        state.last = last;
        state.ending = undefined;
    }
    endTurn() {
        const turn = this.turn.end();
        if (turn)
            this.transcript.turns.push(turn);
    }
}

;// CONCATENATED MODULE: ./src/collect/logs/read.ts









/** Rows that are kept until one of them tells the format. */
const UNDECIDED_ROWS = 100;
const BYTE_ORDER_MARK = "\xEF\xBB\xBF";
const OPENS_DOCUMENT = /^(\[|\{|\[ ?\{)$/;
const OPENS_ROW = /^\[?\{ ?"/;
const MARK_OF_A_LOG = /"(session_?id|thread_id|session_meta|parentUuid|subtype)"/i;
/** Quotes inside a JSON string are escaped, so these match only a row's own fields. */
const FOLDER = /"cwd": ?("(?:[^"\\]|\\.){1,4096}")/;
const REPOSITORY = /"repository(_url)?": ?"([^"]{1,500})"/;
/** Sorts a file's lines into rows, indented documents, other programs' output and damage. */
class FileReader {
    path;
    keepsWork;
    open;
    stranger;
    undecided = [];
    document;
    lineNumber = 0;
    /** A line that looks truncated. That is normal for the last line, so it counts as damage only if another follows. */
    cutLine;
    damagedLine;
    unparsed = "";
    constructor(path, keepsWork) {
        this.path = path;
        this.keepsWork = keepsWork;
    }
    line(line) {
        this.lineNumber++;
        if (this.stranger)
            return;
        if (this.document) {
            this.continueDocument(this.document, line);
            return;
        }
        if (this.cutLine === undefined) {
            const wasHandled = this.open?.rows.skip?.(line);
            if (wasHandled)
                return;
        }
        const text = (line.startsWith(BYTE_ORDER_MARK) ? line.slice(BYTE_ORDER_MARK.length) : line).trim();
        if (text === "")
            return;
        if (this.cutLine)
            this.damage(this.cutLine);
        this.cutLine = undefined;
        const value = (0,validation/* parseJson */.qF)(text);
        if (value !== undefined)
            this.take(value);
        else if (OPENS_DOCUMENT.test(text)) {
            this.document = { text, start: this.lineNumber, closer: text.startsWith("[") ? "]" : "}" };
        }
        else {
            this.noteUnparsed(text);
            if (!OPENS_ROW.test(text))
                return;
            if (text.endsWith("}") && line.endsWith("\n"))
                this.damage(this.lineNumber);
            else
                this.cutLine = this.lineNumber;
        }
    }
    finish() {
        const { path } = this;
        if (this.document)
            this.endDocument(this.document);
        this.open?.rows.end?.();
        if (this.open)
            return this.open.log.finish();
        if (this.stranger)
            return { path, problem: `is a log of ${this.stranger}, whose format is not read` };
        if (!MARK_OF_A_LOG.test(this.unparsed.replaceAll("\0", "")))
            return undefined;
        return { path, problem: this.unparsed.includes("\0") ? "is not in UTF-8" : "is cut off, or is not valid JSON" };
    }
    take(value) {
        for (const row of Array.isArray(value) ? value : [value]) {
            if (this.open)
                this.open.rows.read(row);
            else if (!this.stranger)
                this.recognise(row);
        }
    }
    recognise(row) {
        this.stranger = (0,formats/* lookAlike */.W)(row);
        const format = this.stranger ? undefined : formats/* FORMATS */.h.find((candidate) => candidate.recognises(row));
        if (format || this.undecided.length < UNDECIDED_ROWS)
            this.undecided.push(row);
        if (!format)
            return;
        const log = new TranscriptBuilder(format.agent, this.path, this.keepsWork);
        this.open = { log, rows: format.reader(log, this.path) };
        if (this.damagedLine)
            this.damage(this.damagedLine);
        for (const earlier of this.undecided.splice(0))
            this.open.rows.read(earlier);
    }
    continueDocument(document, line) {
        document.text += line;
        if (document.text.length > limits/* LIMITS */.b.logDocumentBytes) {
            throw new lines/* UnreadableLog */.kN(`is one JSON document over the limit of ${limits/* LIMITS */.b.logDocumentBytes >> 20} MiB. Give the session's line-by-line log instead`);
        }
        if (line[0] === document.closer && line[1] !== ",")
            this.endDocument(document);
    }
    endDocument({ text, start }) {
        this.document = undefined;
        const value = (0,validation/* parseJson */.qF)(text);
        if (value !== undefined)
            this.take(value);
        else if (MARK_OF_A_LOG.test(text)) {
            this.noteUnparsed(MARK_OF_A_LOG.exec(text)?.[0] ?? "");
            this.damage(start);
        }
    }
    noteUnparsed(text) {
        if (!this.open && this.unparsed.length < 1 << 16)
            this.unparsed += text.slice(0, 1 << 16);
    }
    damage(line) {
        this.damagedLine = line;
        this.open?.log.gap(`is not valid JSON at line ${line}, so a request may be missing. Repair or remove that line.`);
    }
}
/** Reads one file, whatever its name. */
function readLog(path, keepsWork = false) {
    const reader = new FileReader(path, keepsWork);
    try {
        (0,lines/* eachLine */.IM)(path, (line) => reader.line(line));
    }
    catch (error) {
        if (error instanceof lines/* UnreadableLog */.kN)
            return { path, problem: error.message };
        if (error instanceof Error && "syscall" in error)
            return { path, problem: `could not be read (${(0,errors/* messageOf */.bD)(error)})` };
        throw error;
    }
    return reader.finish();
}
/** Where a log says that its session began, found without parsing it. */
function peekAt(path) {
    const place = { folder: (0,gemini_session/* folderOf */.yS)(path) };
    const look = (line) => {
        const folder = (0,fields/* textOf */.b6)((0,validation/* parseJson */.qF)(FOLDER.exec(line)?.[1] ?? ""));
        if (folder === undefined)
            return;
        const [, isUrl, name] = REPOSITORY.exec(line) ?? [];
        Object.assign(place, { folder: (0,lines/* decoded */.DH)(folder), repository: isUrl && name ? (0,repository_name/* parseRemote */.M8)(name)?.repository : name });
    };
    try {
        if (!place.folder)
            (0,lines/* eachLine */.IM)(path, look, () => place.folder !== undefined);
    }
    catch (error) {
        // An unreadable file is ignored here. `readLog` reports the problem if the file is read in full.
        if (!(error instanceof lines/* UnreadableLog */.kN || "syscall" in Object(error)))
            throw error;
    }
    return place;
}


/***/ }),

/***/ 2893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H2: () => (/* binding */ increments),
/* harmony export */   _r: () => (/* binding */ sumOfTotals),
/* harmony export */   rt: () => (/* binding */ appendTotal)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4225);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7639);


function isBelow(a, b) {
    if (a.costUsd !== undefined && b.costUsd !== undefined)
        return a.costUsd < b.costUsd;
    return a.usage.length > 0 && (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)((0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)(a.usage)) < (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)((0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)(b.usage));
}
/** Within a file a total replaces the one before it, unless the count has started again. */
function appendTotal(totals, total) {
    const last = totals.at(-1);
    if (!last || last.session !== total.session || total.isOfOneRun || isBelow(total, last))
        totals.push(total);
    else
        totals[totals.length - 1] = { ...total, own: last.own && total.own && (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)([last.own, total.own]) };
}
function carriesOn(later, earlier) {
    const { own, session, isOfOneRun } = later.total;
    const isSameSession = session !== undefined && session === earlier.total.session;
    if (isOfOneRun || (isSameSession && later.file === earlier.file))
        return false;
    if (!own || (isSameSession && !earlier.total.own))
        return isSameSession;
    const before = (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensBy */ .ce)((counter) => later.tokens[counter] - own[counter]);
    const equals = (counter) => before[counter] === earlier.tokens[counter];
    if (!_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .COUNTERS */ .cT.every((counter) => before[counter] >= earlier.tokens[counter]))
        return false;
    if (isSameSession)
        return true;
    // Logs omit small requests, such as the one for the title. Those use no cache, so compare only the cache counts.
    const usesCache = before.cacheRead + before.cacheWrite > 0;
    return ((0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(earlier.tokens) > 0 && (usesCache ? equals("cacheRead") && equals("cacheWrite") : _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .COUNTERS */ .cT.every(equals)));
}
function isCopy(a, b) {
    const isEqual = a.total.costUsd === b.total.costUsd && _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .COUNTERS */ .cT.every((key) => a.tokens[key] === b.tokens[key]);
    return isEqual && a.file !== b.file && a.total.session !== undefined && a.total.session === b.total.session;
}
function difference(later, earlier) {
    const minus = (a, b) => a === undefined || b === undefined ? undefined : Math.max(0, a - b);
    return {
        costUsd: minus(later.costUsd, earlier.costUsd),
        usage: later.usage.map((usage) => {
            const before = earlier.usage.find(({ model }) => model === usage.model);
            return before ? { ...(0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .less */ .M7)(usage, [before]), costUsd: minus(usage.costUsd, before.costUsd) } : usage;
        }),
    };
}
/** Maps each total in `files` to what it adds to the earlier total that it continues. */
function increments(files) {
    const entries = files
        .flatMap((totals, file) => totals.map((total) => ({ total, file, tokens: (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)(total.usage) })))
        .sort((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ascending */ .V_)(({ tokens }) => (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(tokens) || 0))
        .sort((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ascending */ .V_)(({ total }) => total.costUsd ?? Number.POSITIVE_INFINITY));
    const all = [];
    const bySession = new Map();
    return new Map(entries.map((entry) => {
        const { total } = entry;
        const same = bySession.get(total.session) ?? [];
        // A total can be matched to another session's only if `own` is known, since that gives its starting point.
        const earlier = (total.own ? all : same).findLast((other) => isCopy(entry, other) || carriesOn(entry, other));
        all.push(entry);
        bySession.set(total.session, [...same, entry]);
        return [total, earlier ? difference(total, earlier.total) : total];
    }));
}
function sumOfTotals(totals) {
    if (totals.length === 0)
        return undefined;
    const isReported = totals.every(({ costUsd }) => costUsd !== undefined);
    const usage = totals.flatMap((total) => total.usage);
    // If the sum will be priced from tokens, a total that has only dollars is kept as a usage entry so that it is not
    // lost.
    const bare = totals.filter((total) => total.usage.length === 0 && !isReported);
    return {
        costUsd: isReported ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(totals, ({ costUsd }) => costUsd) : undefined,
        usage: [...usage, ...bare.map(({ costUsd }) => ({ id: "", ...(0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensBy */ .ce)(() => 0), costUsd }))],
    };
}


/***/ }),

/***/ 7639:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   GZ: () => (/* binding */ isUnreadable),
/* harmony export */   M7: () => (/* binding */ less),
/* harmony export */   QH: () => (/* binding */ keepFinal),
/* harmony export */   cT: () => (/* binding */ COUNTERS),
/* harmony export */   ce: () => (/* binding */ tokensBy),
/* harmony export */   gF: () => (/* binding */ tokensIn),
/* harmony export */   jz: () => (/* binding */ NO_TOKENS)
/* harmony export */ });
const COUNTERS = ["input", "output", "cacheRead", "cacheWrite"];
const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
function tokensBy(countOf) {
    return {
        input: countOf("input"),
        output: countOf("output"),
        cacheRead: countOf("cacheRead"),
        cacheWrite: countOf("cacheWrite"),
    };
}
function tokensIn(all) {
    const total = { ...NO_TOKENS };
    for (const { input, output, cacheRead, cacheWrite } of all) {
        total.input += input;
        total.output += output;
        total.cacheRead += cacheRead;
        total.cacheWrite += cacheWrite;
    }
    return total;
}
function sizeOf({ input, output, cacheRead, cacheWrite }) {
    return input + output + cacheRead + cacheWrite;
}
function isUnreadable(tokens) {
    return Number.isNaN(sizeOf(tokens));
}
/** What is left of a sum without `parts`. */
function less(whole, parts) {
    const rest = (counter) => Math.max(0, parts.reduce((left, part) => left - (part[counter] ?? 0), whole[counter] ?? 0));
    return { ...whole, ...tokensBy(rest), cacheWrite1h: rest("cacheWrite1h"), webSearches: rest("webSearches") };
}
/**
 * Adds `usage` to `known`, merging it with any earlier copy. A response is logged once per content block, and the copy
 * with the most output is final. An unreadable copy might be the final one, so it makes the counts unreadable.
 */
function keepFinal(known, usage) {
    const earlier = known.get(usage.id);
    if (!earlier) {
        known.set(usage.id, usage);
        return;
    }
    const isPartial = earlier.isPartial && usage.isPartial;
    const isLarger = usage.output === earlier.output ? sizeOf(usage) > sizeOf(earlier) : usage.output > earlier.output;
    if (isUnreadable(usage) || (isLarger && !isUnreadable(earlier))) {
        for (const counter of COUNTERS)
            earlier[counter] = usage[counter];
        earlier.cacheWrite1h = usage.cacheWrite1h;
        earlier.webSearches = usage.webSearches;
        earlier.tier = usage.tier;
    }
    earlier.isPartial = isPartial;
}


/***/ }),

/***/ 43:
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

/***/ 9016:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hw: () => (/* binding */ lineHash),
/* harmony export */   RP: () => (/* binding */ TELLING_LENGTH),
/* harmony export */   Y8: () => (/* binding */ withoutLines)
/* harmony export */ });
/** Sessions' edits are compared with commits by hash, so that their text need not be retained. No hash is stored. */
/** The fewest characters, whitespace aside, that show who wrote a line. Everyone writes `return nil`. */
const TELLING_LENGTH = 16;
/** A 52-bit hash of a line without its whitespace, or 0 if it has no letter or digit. `line` has one character for each byte. */
function lineHash(line) {
    let [low, high, hasWord] = [0x811c9dc5, 0x9747b28c, false];
    for (let index = 0; index < line.length; index++) {
        const byte = line.charCodeAt(index);
        if (byte <= 0x20)
            continue;
        hasWord ||= byte >= 0x80 || (byte >= 0x30 && byte <= 0x39) || ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a);
        low = Math.imul(low ^ byte, 0x01000193);
        high = Math.imul(high ^ byte, 0x5bd1e995) ^ (high >>> 15);
    }
    return hasWord ? (high >>> 12) * 2 ** 32 + (low >>> 0) + 1 : 0;
}
/** Multiset difference: each hash in `others` removes one matching line from `lines`. */
function withoutLines(lines, others, hashOf) {
    if (others.length === 0)
        return lines;
    const copies = new Map();
    for (const hash of others)
        copies.set(hash, (copies.get(hash) ?? 0) + 1);
    const kept = [];
    for (const line of lines) {
        const left = copies.get(hashOf(line));
        if (left)
            copies.set(hashOf(line), left - 1);
        else
            kept.push(line);
    }
    return kept;
}


/***/ }),

/***/ 7724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ keepYoungHeapSmall),
/* harmony export */   CQ: () => (/* binding */ collectWithoutHelpers),
/* harmony export */   b2: () => (/* binding */ skipOptimising),
/* harmony export */   p8: () => (/* binding */ keepHeapSmall)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);

/** Left alone, V8 lets garbage grow to several times what a large ledger or a long history needs before it collects any. */
function keepHeapSmall() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--heap-growing-percent=20");
    keepYoungHeapSmall();
}
/** Node 24 grows the young generation to about 150 MiB a thread. Preventing that saves memory, but costs CPU time. */
function keepYoungHeapSmall() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--semi-space-growth-factor=1");
}
/** Turns off parallel garbage collection, which only adds waiting when every core is already busy. */
function collectWithoutHelpers() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--no-parallel-scavenge");
}
/** Turns off V8's optimising compilers, which cost more CPU time than they save in a run of a second or two. */
function skipOptimising() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--no-opt");
    // The HTTP parser is WebAssembly.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--liftoff-only");
}


/***/ })

};
