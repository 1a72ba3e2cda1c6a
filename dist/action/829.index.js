export const id = 829;
export const ids = [829];
export const modules = {

/***/ 2164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ workOf)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2122);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3916);
/* harmony import */ var _model_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2748);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(725);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2007);





const COUNTERS = ["input", "output", "cacheRead", "cacheWrite"];
function spendOn(usage, { prices, model: fallback }) {
    const used = usage.filter((one) => COUNTERS.some((counter) => one[counter] !== 0));
    // A tool that has no price for a model logs its cost as 0.
    const trustsLog = used.some(({ costUsd }) => costUsd);
    const lines = used.map((one) => {
        const model = one.model ?? fallback;
        return { usage: one, model, dollars: (trustsLog ? one.costUsd : undefined) ?? prices.of(one, model) };
    });
    const isKnown = lines.length > 0 && lines.every(({ dollars }) => dollars !== undefined);
    return {
        lines,
        costUsd: isKnown ? (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, ({ dollars }) => dollars) : undefined,
        isReported: trustsLog && used.every(({ costUsd }) => costUsd !== undefined),
    };
}
/** The log's own total where it has one, since its rows miss some requests. Both are floors once responses follow it. */
function spendOf({ usage, total }, pricing) {
    if (!total)
        return spendOn(usage, pricing);
    const summed = spendOn(total.usage.length > 0 ? total.usage : usage, pricing);
    const reported = total.costUsd === undefined ? summed : { ...summed, costUsd: total.costUsd, isReported: true };
    if (!total.isStale)
        return reported;
    const rows = spendOn(usage, pricing);
    return rows.costUsd !== undefined && rows.costUsd < (reported.costUsd ?? 0) ? reported : rows;
}
/** One engagement from one or more sessions, under the model that cost most. `now` is given where they may be running. */
function workOf(sessions, pricing, now) {
    const spends = sessions.map((session) => spendOf(session, pricing));
    const lines = spends.flatMap((spend) => spend.lines);
    const isKnown = spends.every(({ costUsd }) => costUsd !== undefined);
    const isPriced = lines.every(({ dollars }) => dollars !== undefined);
    const weight = (own) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(own, ({ dollars, usage }) => (isPriced ? dollars : usage.input + usage.output));
    const [dearest] = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(lines, ({ model }) => model)].sort(([, a], [, b]) => weight(b) - weight(a));
    const turns = sessions.flatMap((session) => session.turns);
    const [commonest] = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(turns, ({ activity }) => activity)].sort(([, a], [, b]) => b.length - a.length);
    const last = sessions.reduce((latest, session) => (session.endedAt ?? 0) >= (latest.endedAt ?? 0) ? session : latest);
    const tokens = Object.fromEntries(COUNTERS.map((counter) => [counter, Math.round((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, ({ usage }) => usage[counter]))]));
    const fields = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .defined */ .sw)({
        agent: last.agent,
        harness: last.agent,
        model: plausibleModel(dearest?.[0] ?? pricing.model),
        run: sessions[0].id,
        costUsd: isKnown
            ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .rounded */ .Wf)((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(spends, ({ costUsd }) => costUsd), 8)
            : undefined,
        costBasis: isKnown ? (spends.every(({ isReported }) => isReported) ? "reported" : "priced") : undefined,
        tokens: lines.length > 0 && !isUnreadable(tokens) ? tokens : undefined,
        session: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .s)(last.state, now === undefined ? undefined : now - (last.endedAt ?? 0)),
        turns: { edit: turns.length, oneShot: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(turns, ({ retried }) => !retried) },
    });
    const warnings = [
        ...sessions.flatMap(({ caveats }) => caveats),
        ...spends.filter(({ costUsd }) => costUsd === undefined).flatMap(whyUnpriced),
    ];
    return { fields, activity: commonest?.[0] ?? "exploring", warnings: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(warnings) };
}
/** A log's field is only taken for a model's name if it looks like one, so that no other text can travel in it. */
function plausibleModel(model) {
    const name = model && (0,_model_name_js__WEBPACK_IMPORTED_MODULE_3__/* .modelName */ .f)(model);
    return name && /^[\w.:@-]{1,60}$/.test(name) ? name : undefined;
}
function isUnreadable(tokens) {
    return Object.values(tokens).some(Number.isNaN);
}
function whyUnpriced({ lines }) {
    if (lines.length === 0)
        return ["The log holds no token counts, so its cost is unknown."];
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(lines.map(({ usage, dollars, model }) => {
        if (dollars !== undefined)
            return undefined;
        if (isUnreadable(usage))
            return "A token count in the log is not a number, so its cost is unknown. Give the log as the agent wrote it.";
        if (model === undefined)
            return "The log names no model, so it is unpriced and its cost is unknown. Give the option model.";
        return `The model ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(plausibleModel(model) ?? "?")} is unpriced, so the cost is unknown. Add it under prices: in the configuration.`;
    }));
}


/***/ }),

/***/ 7290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ readLocalSessions),
  M: () => (/* binding */ readSessions)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/logs/events.ts
function ending(outcome) {
    return { kind: "ending", ending: { outcome, confidence: "high" } };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(7541);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/compile.js
var compile = __webpack_require__(7478);
;// CONCATENATED MODULE: ./src/logs/formats/fields.ts

/** Logs change shape between versions, so an odd field costs that field and not the row. */
/** A count that is left out is 0. One that cannot be read is NaN, which no later sum can turn into a cost. */
const tally = schemas/* number */.aig()
    .nullish()
    .transform((count) => Math.max(0, count ?? 0))
    .catch(Number.NaN);
const maybeText = schemas/* string */.YjP().optional().catch(undefined);
const maybeNumber = schemas/* number */.aig().min(0).optional().catch(undefined);
const maybeTrue = schemas/* boolean */.zMY().optional().catch(undefined);
function maybe(schema) {
    return schema.optional().catch(undefined);
}
/** Text as a string, or as a list of parts. */
const contentText = schemas/* union */.KCZ([
    schemas/* string */.YjP(),
    schemas/* array */.YOg(schemas/* object */.Ikc({ text: maybeText })).transform((parts) => parts.map((part) => part.text ?? "").join("\n")),
])
    .catch("");
function timeOf(value) {
    return (typeof value === "string" ? Date.parse(value) : value) || undefined;
}
/** An error from JSON.parse quotes the text, so none is ever passed on. */
function parseJson(text) {
    try {
        return JSON.parse(text.trim());
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/logs/formats/claude-rows.ts


/** The tools whose input matters. */
const EDITS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
const SHELL = "Bash";
const countersSchema = schemas/* object */.Ikc({
    input_tokens: tally,
    output_tokens: tally,
    cache_read_input_tokens: tally,
    cache_creation_input_tokens: tally,
    cache_creation: maybe(schemas/* object */.Ikc({ ephemeral_1h_input_tokens: tally })),
    server_tool_use: maybe(schemas/* object */.Ikc({ web_search_requests: tally })),
});
const blockSchema = schemas/* object */.Ikc({
    type: maybeText,
    text: maybeText,
    id: maybeText,
    name: maybeText,
    is_error: maybeTrue,
    input: maybe(schemas/* object */.Ikc({ file_path: maybeText, notebook_path: maybeText, command: maybeText })),
});
const usageSchema = countersSchema.extend({
    iterations: maybe(schemas/* array */.YOg(countersSchema.extend({ type: maybeText, model: maybeText }))),
});
const contentSchema = compile/* compile */.wE(schemas/* array */.YOg(blockSchema));
const rowSchema = compile/* compile */.wE(schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    uuid: maybeText,
    sessionId: maybeText,
    session_id: maybeText,
    timestamp: maybeText,
    gitBranch: maybeText,
    isSidechain: maybeTrue,
    parent_tool_use_id: schemas/* string */.YjP().nullish().catch(undefined),
    isMeta: maybeTrue,
    isCompactSummary: maybeTrue,
    isApiErrorMessage: maybeTrue,
    message: maybe(schemas/* object */.Ikc({
        id: maybeText,
        model: maybeText,
        content: maybe(schemas/* union */.KCZ([schemas/* string */.YjP(), contentSchema])),
        usage: maybe(usageSchema),
    })),
})
    .transform(({ message, ...row }) => ({
    type: row.type,
    uuid: row.uuid,
    sessionId: row.sessionId ?? row.session_id,
    isHeadless: !row.sessionId && Boolean(row.session_id),
    isSide: Boolean(row.isSidechain || row.parent_tool_use_id),
    isInjected: row.isMeta || row.isCompactSummary,
    isApiError: row.isApiErrorMessage,
    timestamp: row.timestamp,
    branch: row.gitBranch,
    id: message?.id,
    model: message?.model,
    content: typeof message?.content === "string" ? [{ type: "text", text: message.content }] : (message?.content ?? []),
    usage: message?.usage,
})));
const totalSchema = schemas/* object */.Ikc({
    subtype: maybeText,
    is_error: maybeTrue,
    terminal_reason: maybeText,
    result: maybeText,
    total_cost_usd: maybeNumber,
    cost_usd: maybeNumber,
    totalCostUSD: maybeNumber,
    hasUnknownModelCost: maybeTrue,
    modelUsage: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
        inputTokens: tally,
        outputTokens: tally,
        cacheReadInputTokens: tally,
        cacheCreationInputTokens: tally,
        webSearchRequests: tally,
        costUSD: maybeNumber,
        costBasis: maybeText,
    }))
        .catch({}),
});
const linkSchema = schemas/* object */.Ikc({ prNumber: schemas/* int */.Whr().min(1), prRepository: schemas/* string */.YjP() });

;// CONCATENATED MODULE: ./src/logs/formats/claude-skim.ts


/**
 * Reads the commonest rows of a transcript from their two ends, since nearly all of the bytes between are text that
 * counts for nothing. Quotes inside a JSON string are escaped, so these patterns can only match a row's structure.
 * A row that is laid out in any other way is left to the parser.
 */
const OPENING_BYTES = 900;
const CLOSING_BYTES = 900;
const OTHERS = String.raw `(?:"\w+":(?:"[^"]*"|\w+),)*?`;
/** Printable ASCII without escapes, which reads the same whether or not it is decoded. */
const PLAIN = String.raw `"([ !#-[\]-~]*)"`;
const TOOL_CALL = String.raw `,"id":${PLAIN},"name":${PLAIN},"input":\{(?:(?:"replace_all":\w+,)?"(?:file_path|command)":${PLAIN})?`;
const TOOL_RESULT = new RegExp(String.raw `^\{${OTHERS}"isSidechain":(true|false),${OTHERS}"message":\{"role":"user","content":\[\{${OTHERS}"type":"tool_result"`);
const OPENING = new RegExp(String.raw `^\{${OTHERS}"isSidechain":(true|false),${OTHERS}"sessionId":${PLAIN},${OTHERS}"gitBranch":${PLAIN},${OTHERS}"message":\{` +
    String.raw `"model":"([\w.:@/-]+)","id":${PLAIN},"type":"message","role":"assistant","content":\[\{"type":"(\w+)"(?:${TOOL_CALL})?`);
const BY_LIFETIME = String.raw `(?:,"cache_creation":\{"ephemeral_5m_input_tokens":\d+,"ephemeral_1h_input_tokens":(\d+)\})?`;
const CLOSING = new RegExp(String.raw `\}\],"stop_reason":("\w+"|null),${OTHERS}"usage":\{"input_tokens":(\d+),"cache_creation_input_tokens":(\d+),` +
    String.raw `"cache_read_input_tokens":(\d+)${BY_LIFETIME},"output_tokens":(\d+)(?:,"\w+":"\w*")*\}(?:,"\w+":null)*\},` +
    String.raw `(?:"(?:requestId|type|uuid)":"[^"]*",)*"timestamp":"([^"]+)"\}\r?$`);
// A search skips ahead to its first byte, so each starts with one that is rare in text.
const MAY_HAVE_FAILED = Buffer.from('_error":true');
const INTERRUPTED = Buffer.from("[Request interrupted");
const ANOTHER_BLOCK = Buffer.from('},{"type":"');
function skimRow(line) {
    const head = line.toString("latin1", 0, OPENING_BYTES);
    return /tool_result/.test(head) ? skimToolResult(line, head) : skimResponse(line, head);
}
/** Most of a transcript is tool output, of which only failure matters. */
function skimToolResult(line, head) {
    const sidechain = TOOL_RESULT.exec(head)?.[1];
    if (sidechain === "true")
        return { type: "user", isSide: true, content: [] };
    if (!sidechain || line.includes(INTERRUPTED))
        return undefined;
    const failed = line.includes(MAY_HAVE_FAILED) && line.includes('"is_error":true');
    return { type: "user", isSide: false, content: [{ type: "tool_result", is_error: failed }] };
}
function skimResponse(line, head) {
    const opening = OPENING.exec(head);
    if (!opening)
        return undefined;
    const [, sidechain, sessionId, branch, model, id, type, callId, name, subject] = opening;
    const isSide = sidechain === "true";
    if (!isSide && line.includes(ANOTHER_BLOCK))
        return undefined;
    const tailStart = Math.max(0, line.length - CLOSING_BYTES);
    const tail = tailStart === 0 ? head : line.toString("latin1", tailStart);
    const closing = CLOSING.exec(tail);
    if (!closing)
        return undefined;
    const [, stopReason, input, cacheWrite, cacheRead, forAnHour = 0, output, timestamp] = closing;
    let content;
    if (isSide || type === "thinking")
        content = [];
    else if (subject !== undefined || (name !== undefined && name !== SHELL && !EDITS.includes(name)))
        content = [{ type, id: callId, name, input: { file_path: subject, command: subject } }];
    // Only a session's last words matter, and these are followed by a call.
    else if (type === "text" && stopReason === '"tool_use"')
        content = [{ type }];
    else
        content = contentSchema.safeParse(parseJson(line.toString("utf8", head.indexOf('"content":[') + '"content":'.length, tailStart + closing.index + 2))).data;
    const usage = {
        input_tokens: Number(input),
        output_tokens: Number(output),
        cache_read_input_tokens: Number(cacheRead),
        cache_creation_input_tokens: Number(cacheWrite),
        cache_creation: { ephemeral_1h_input_tokens: Number(forAnHour) },
    };
    return content && { type: "assistant", isSide, sessionId, timestamp, branch, id, model, content, usage };
}

;// CONCATENATED MODULE: ./src/logs/formats/claude-code.ts




const NOT_A_PROMPT = /^\s*(<local-command-|<task-notification>|Stop hook feedback:|<(system-reminder|ide_\w+)>[\s\S]*<\/\2>\s*$)/;
const TYPES = ["user", "assistant", "system", "result"];
/** Transcripts, `stream-json`, the action's `execution_file`, and a lone `json` result. */
const claudeCode = {
    title: "Claude Code",
    agent: "claude-code",
    recognises(value) {
        const row = rowSchema.safeParse(value).data;
        if (!row || !TYPES.includes(row.type))
            return false;
        return Boolean(row.sessionId ?? row.usage) || totalSchema.parse(value).total_cost_usd !== undefined;
    },
    reader: () => (value) => {
        const row = rowSchema.safeParse(value).data;
        const events = row ? eventsOf(row) : [];
        if (row?.type === "result" || row?.type === "cost-state")
            events.push(...totals(totalSchema.parse(value), row.type === "result"));
        const link = row?.type === "pr-link" && linkSchema.safeParse(value).data;
        if (link)
            events.push({ kind: "link", repository: link.prRepository, number: link.prNumber });
        return events;
    },
    skim(line) {
        const row = skimRow(line);
        return row && eventsOf(row);
    },
};
function eventsOf(row) {
    const at = timeOf(row.timestamp);
    const events = [{ kind: "session", id: row.sessionId, isHeadless: row.isHeadless }];
    if (at)
        events.push({ kind: "time", at });
    if (row.type === "assistant")
        addUsage(events, row, at);
    if (row.type === "assistant" && !row.isSide)
        addResponse(events, row);
    if (row.type === "user" && !row.isSide)
        addUserTurn(events, row);
    return events;
}
function addUsage(events, { id: responseId, uuid, model, usage, branch }, at) {
    if (!usage || model === "<synthetic>")
        return;
    const id = responseId ?? uuid ?? String(at);
    events.push({ kind: "usage", usage: usageOf(usage, id, model, at, branch) });
    for (const [index, advice] of usage.iterations?.entries() ?? []) {
        if (advice.type === "advisor_message")
            events.push({ kind: "usage", usage: usageOf(advice, `${id} ${index}`, advice.model, at, branch) });
    }
}
function usageOf(counters, id, model, at, branch) {
    return {
        id,
        model,
        at,
        branch,
        input: counters.input_tokens,
        output: counters.output_tokens,
        cacheRead: counters.cache_read_input_tokens,
        cacheWrite: counters.cache_creation_input_tokens,
        cacheWrite1h: counters.cache_creation?.ephemeral_1h_input_tokens ?? 0,
        webSearches: counters.server_tool_use?.web_search_requests,
    };
}
function addResponse(events, { content, model, isApiError }) {
    const hasFailed = isApiError || content[0]?.text?.startsWith("API Error:");
    if (hasFailed)
        events.push(ending("errored"));
    if (hasFailed || model === "<synthetic>")
        return;
    for (const { type, text = "", id, name = "", input } of content) {
        if (type === "text")
            events.push({ kind: "answer", text });
        if (type !== "tool_use")
            continue;
        const paths = EDITS.includes(name) ? [input?.file_path ?? input?.notebook_path ?? ""] : undefined;
        events.push({ kind: "call", id, paths, command: name === SHELL ? (input?.command ?? "") : undefined });
    }
}
function addUserTurn(events, { content, uuid, isInjected }) {
    const texts = [];
    for (const { type, text = "", is_error } of content) {
        if (type === "tool_result")
            events.push({ kind: "result", failed: is_error === true });
        else if ((type === "text" || type === "image") && !NOT_A_PROMPT.test(text))
            texts.push(text);
    }
    if (texts.some((text) => text.startsWith("[Request interrupted")))
        events.push(ending("abandoned"));
    else if (texts.length > 0 && !isInjected) {
        events.push({
            kind: "prompt",
            id: uuid,
            text: texts.join("\n"),
            isCommand: texts.some((text) => /^\s*<(command|bash)-/.test(text)),
        });
    }
}
function* totals(row, isResult) {
    const models = Object.entries(row.modelUsage);
    const isGuess = row.hasUnknownModelCost || models.some(([, { costBasis }]) => costBasis === "unknown");
    const usage = models.map(([model, counters]) => ({
        id: model,
        model,
        isSum: true,
        input: counters.inputTokens,
        output: counters.outputTokens,
        cacheRead: counters.cacheReadInputTokens,
        cacheWrite: counters.cacheCreationInputTokens,
        webSearches: counters.webSearchRequests,
        costUsd: counters.costBasis === "unknown" || row.hasUnknownModelCost ? undefined : counters.costUSD || undefined,
    }));
    // A crash zeroes the total, and a model that the CLI does not know gets a guessed price. Neither is a cost.
    const costUsd = isGuess ? undefined : (row.total_cost_usd ?? row.cost_usd ?? row.totalCostUSD) || undefined;
    if (costUsd || usage.some(({ input, output }) => input + output > 0))
        yield { kind: "total", costUsd, usage };
    if (!isResult)
        return;
    if (row.result)
        yield { kind: "answer", text: row.result };
    if (row.terminal_reason?.startsWith("aborted"))
        yield ending("abandoned");
    else
        yield ending(row.subtype === "success" && !row.is_error ? "completed" : "errored");
}

;// CONCATENATED MODULE: ./src/logs/formats/codex.ts



const codex_countersSchema = schemas/* object */.Ikc({
    input_tokens: tally,
    cached_input_tokens: tally,
    cache_write_input_tokens: tally,
    output_tokens: tally,
});
/** A command as a string, or as the arguments of a shell. */
const commandSchema = maybe(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP()).transform((words) => words.join(" "))]));
const changesSchema = schemas/* union */.KCZ([
    schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP() })).transform((list) => list.map(({ path }) => path)),
    schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).transform(Object.keys),
])
    .catch([""]);
const itemSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    id: maybeText,
    text: maybeText,
    content: contentText,
    command: commandSchema,
    changes: changesSchema,
    status: maybeText,
    exit_code: schemas/* number */.aig().nullish().catch(undefined),
});
const rolloutSchema = schemas/* object */.Ikc({
    type: schemas/* enum */.k5n(["session_meta", "turn_context", "event_msg", "response_item"]),
    timestamp: maybeText,
    payload: schemas/* object */.Ikc({
        type: maybeText,
        id: maybeText,
        forked_from_id: maybeText,
        source: maybe(schemas/* object */.Ikc({ subagent: schemas/* object */.Ikc({ thread_spawn: schemas/* object */.Ikc({ parent_thread_id: schemas/* string */.YjP() }) }) })),
        model: maybeText,
        turn_id: maybeText,
        message: maybeText,
        last_agent_message: maybeText,
        info: maybe(schemas/* object */.Ikc({ total_token_usage: maybe(codex_countersSchema), last_token_usage: maybe(codex_countersSchema) })),
        name: maybeText,
        call_id: maybeText,
        arguments: maybeText,
        input: maybeText,
        output: maybeText,
        success: maybeTrue,
        changes: changesSchema,
        item: maybe(itemSchema),
    }),
});
/** Codex counts cache inside input. */
function tokensOf({ input_tokens, cached_input_tokens: cacheRead, cache_write_input_tokens: cacheWrite, output_tokens: output, }) {
    return { input: Math.max(0, input_tokens - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}
/** A patch may come as a tool call of its own, or inside a shell command. */
function callOf(id, command) {
    const paths = [...command.matchAll(/\*\*\* (?:Update|Add|Delete) File: (.+?)(?=\\n|$)/gm)].map(([, path = ""]) => path.trim());
    return paths.length > 0 ? { kind: "call", id, paths } : { kind: "call", id, command };
}
function* itemEvents(item, turn) {
    const type = item.type.replaceAll("_", "").toLowerCase();
    if (type === "usermessage")
        yield { kind: "prompt", id: turn, text: item.content };
    if (type === "agentmessage")
        yield { kind: "answer", text: item.text ?? item.content };
    if (type !== "commandexecution" && type !== "filechange")
        return;
    // `exec` numbers its items afresh in every turn.
    const id = turn && item.id;
    yield type === "filechange" ? { kind: "call", id, paths: item.changes } : callOf(id, item.command ?? "");
    yield { kind: "result", failed: item.status === "failed" || Boolean(item.exit_code) };
}
function shellCommand(json = "") {
    try {
        const { cmd, command, input } = schemas/* object */.Ikc({ cmd: commandSchema, command: commandSchema, input: maybeText })
            .parse(JSON.parse(json));
        return cmd ?? command ?? input ?? "";
    }
    catch {
        return "";
    }
}
function* conversation(payload, turn) {
    const { type, name = "", call_id: id } = payload;
    if (type === "user_message")
        yield { kind: "prompt", id: turn, text: payload.message ?? "" };
    if (type === "agent_message")
        yield { kind: "answer", text: payload.message ?? "" };
    if (type === "item_completed" && payload.item)
        yield* itemEvents(payload.item, turn);
    if (type === "function_call")
        yield /^(exec_command|shell|shell_command|apply_patch)$/.test(name)
            ? callOf(id, shellCommand(payload.arguments))
            : { kind: "call", id };
    if (type === "custom_tool_call")
        yield name === "apply_patch" ? callOf(id, payload.input ?? "") : { kind: "call", id };
    if (type === "patch_apply_end")
        yield* [
            { kind: "call", id, paths: payload.changes },
            { kind: "result", failed: payload.success === false },
        ];
    if (type?.endsWith("_call_output"))
        yield {
            kind: "result",
            failed: /(exited with code|Exit code:|"exit_code":) ?[1-9]/.test(payload.output?.slice(0, 300) ?? ""),
        };
    if (type === "turn_aborted")
        yield ending("abandoned");
    if (type === "error")
        yield ending("errored");
    if (type === "task_complete" && payload.last_agent_message)
        yield { kind: "answer", text: payload.last_agent_message };
}
const codexRollout = {
    title: "Codex",
    agent: "codex",
    recognises: (row) => rolloutSchema.safeParse(row).success,
    reader() {
        let [model, turn] = [];
        let total = codex_countersSchema.parse({});
        let hasFailed = false;
        return function* (value) {
            const row = rolloutSchema.safeParse(value).data;
            if (!row)
                return;
            const { payload } = row;
            const at = timeOf(row.timestamp);
            const spawnedBy = payload.source?.subagent.thread_spawn.parent_thread_id;
            if (row.type === "session_meta")
                yield {
                    kind: "session",
                    id: payload.id,
                    parent: payload.forked_from_id ?? spawnedBy,
                    isSubagent: Boolean(spawnedBy),
                };
            if (at)
                yield { kind: "time", at };
            if (row.type === "turn_context")
                model = payload.model ?? model;
            turn = payload.turn_id ?? turn;
            yield* conversation(payload, turn);
            // A turn that ends in an error is still marked complete.
            if (payload.type === "error" || payload.type === "agent_message" || payload.type === "task_started")
                hasFailed = payload.type === "error";
            if (payload.type === "task_complete" && !hasFailed)
                yield ending("completed");
            const { total_token_usage: now, last_token_usage: last } = payload.info ?? {};
            const counters = last ?? (now && difference(now, total));
            if (!counters)
                return;
            total = now ?? total;
            // The running total identifies a request: it is unchanged on a repeated row, and a fork replays its parent's.
            yield {
                kind: "usage",
                usage: { id: Object.values(now ?? { at, ...counters }).join(), model, at, ...tokensOf(counters) },
            };
        };
    },
};
function difference(now, before) {
    return codex_countersSchema.parse(Object.fromEntries(codex_countersSchema.keyof().options.map((key) => [key, now[key] - before[key]])));
}
const execSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().regex(/^(thread|turn|item)\./),
    thread_id: maybeText,
    item: maybe(itemSchema),
    usage: maybe(codex_countersSchema),
});
const codexExec = {
    title: "Codex",
    agent: "codex",
    recognises: (row) => execSchema.safeParse(row).success,
    reader: () => function* (value) {
        const row = execSchema.safeParse(value).data;
        if (!row)
            return;
        yield { kind: "session", id: row.thread_id, isHeadless: true };
        if (row.type === "turn.started")
            yield { kind: "prompt", text: "" };
        if (row.type === "item.completed" && row.item)
            yield* itemEvents(row.item);
        // This is the thread's total so far, whatever its documentation says.
        if (row.usage)
            yield { kind: "total", usage: [{ id: "thread", isSum: true, ...tokensOf(row.usage) }] };
        if (row.type === "turn.completed")
            yield ending("completed");
        if (row.type === "turn.failed")
            yield ending("errored");
    },
};

;// CONCATENATED MODULE: ./src/logs/formats/copilot-cli.ts



const copilot_cli_usageSchema = schemas/* object */.Ikc({
    inputTokens: tally,
    outputTokens: tally,
    cacheReadTokens: tally,
    cacheWriteTokens: tally,
});
const copilot_cli_rowSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().regex(/^((session|user|assistant|tool)\.|abort$)/),
    id: maybeText,
    timestamp: maybeText,
    data: schemas/* object */.Ikc({
        sessionId: maybeText,
        content: maybeText,
        parentToolCallId: maybeText,
        toolCallId: maybeText,
        toolName: maybeText,
        arguments: maybe(schemas/* object */.Ikc({ path: maybeText, file_path: maybeText, command: maybeText })),
        success: maybeTrue,
        shutdownType: maybeText,
        modelMetrics: maybe(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ usage: copilot_cli_usageSchema }))),
    }),
});
const copilot_cli_EDITS = ["edit", "create", "write", "str_replace", "apply_patch"];
/** Tokens are only written at shutdown. They add up over resumes, and start again after a compaction. */
const copilotCli = {
    title: "Copilot CLI",
    agent: "copilot",
    recognises: (row) => copilot_cli_rowSchema.safeParse(row).success,
    reader() {
        const sums = new Map();
        let compactions = 0;
        return function* (value) {
            const row = copilot_cli_rowSchema.safeParse(value).data;
            if (!row || row.data.parentToolCallId)
                return;
            const { type, data } = row;
            const at = timeOf(row.timestamp);
            if (at)
                yield { kind: "time", at };
            if (type === "session.start")
                yield { kind: "session", id: data.sessionId };
            if (type === "user.message")
                yield { kind: "prompt", id: row.id, text: data.content ?? "" };
            if (type === "assistant.message")
                yield { kind: "answer", text: data.content ?? "" };
            if (type === "tool.execution_complete")
                yield { kind: "result", failed: data.success === false };
            if (type === "session.error" || data.shutdownType === "error")
                yield ending("errored");
            if (type === "abort")
                yield ending("abandoned");
            if (type === "tool.execution_start") {
                const { toolName = "", toolCallId: id, arguments: given } = data;
                const paths = copilot_cli_EDITS.includes(toolName) ? [given?.path ?? given?.file_path ?? ""] : undefined;
                yield {
                    kind: "call",
                    id,
                    paths,
                    command: ["bash", "powershell"].includes(toolName) ? (given?.command ?? "") : undefined,
                };
            }
            if (type === "session.compaction_complete") {
                compactions++;
                yield { kind: "caveat", text: "Copilot CLI resets its counters when it compacts, so the cost may be too low." };
            }
            if (type !== "session.shutdown")
                return;
            for (const [model, { usage }] of Object.entries(data.modelMetrics ?? {})) {
                const { inputTokens, outputTokens: output, cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite } = usage;
                if (output < (sums.get(`${compactions} ${model}`)?.output ?? 0))
                    compactions++;
                const id = `${compactions} ${model}`;
                sums.set(id, {
                    id,
                    model,
                    at,
                    isSum: true,
                    input: Math.max(0, inputTokens - cacheRead - cacheWrite),
                    output,
                    cacheRead,
                    cacheWrite,
                });
            }
            yield { kind: "total", usage: [...sums.values()] };
        };
    },
};

;// CONCATENATED MODULE: ./src/logs/formats/gemini-cli.ts




const argumentsSchema = maybe(schemas/* object */.Ikc({ file_path: maybeText, command: maybeText }));
const messageSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    type: schemas/* enum */.k5n(["user", "gemini", "error"]),
    timestamp: maybeText,
    content: contentText,
    model: maybeText,
    tokens: maybe(schemas/* object */.Ikc({ input: tally, output: tally, cached: tally, thoughts: tally, tool: tally })),
    toolCalls: schemas/* array */.YOg(schemas/* object */.Ikc({ id: maybeText, name: maybeText, args: argumentsSchema, status: maybeText })).catch([]),
});
const messagesSchema = schemas/* array */.YOg(maybe(messageSchema)).catch([]);
const headerSchema = schemas/* object */.Ikc({
    sessionId: schemas/* string */.YjP(),
    projectHash: schemas/* string */.YjP(),
    kind: maybeText,
    messages: messagesSchema,
});
const restatedSchema = schemas/* object */.Ikc({ $set: schemas/* object */.Ikc({ messages: messagesSchema }) });
function gemini_cli_callOf(id, name, args) {
    const paths = name === "replace" || name === "write_file" ? [args?.file_path ?? ""] : undefined;
    return { kind: "call", id, paths, command: name === "run_shell_command" ? (args?.command ?? "") : undefined };
}
const geminiSession = {
    title: "Gemini CLI",
    agent: "gemini-cli",
    recognises: (row) => headerSchema.safeParse(row).success || messageSchema.safeParse(row).data?.type === "gemini",
    reader(path) {
        // A message is written again as it grows, and again when the whole session is restated.
        const seen = new Set();
        const isNew = (key) => !seen.has(key) && Boolean(seen.add(key));
        function* read({ id, type, timestamp, content, model, tokens, toolCalls, }) {
            const at = timeOf(timestamp);
            if (at)
                yield { kind: "time", at };
            if (tokens) {
                const input = Math.max(0, tokens.input - tokens.cached) + tokens.tool;
                yield {
                    kind: "usage",
                    usage: {
                        id,
                        model,
                        at,
                        input,
                        output: tokens.output + tokens.thoughts,
                        cacheRead: tokens.cached,
                        cacheWrite: 0,
                    },
                };
            }
            if ((content || type !== "gemini") && isNew(id)) {
                if (type === "error")
                    yield ending("errored");
                else
                    yield type === "user"
                        ? { kind: "prompt", id, text: content, isCommand: content.startsWith("/") }
                        : { kind: "answer", text: content };
            }
            for (const [index, call] of toolCalls.entries()) {
                if (isNew(`${id} ${index}`))
                    yield* [gemini_cli_callOf(call.id, call.name, call.args), { kind: "result", failed: call.status === "error" }];
            }
        }
        return function* (value) {
            const header = headerSchema.safeParse(value).data;
            const isSubagent = header?.kind === "subagent" || (0,external_node_path_.basename)((0,external_node_path_.dirname)((0,external_node_path_.dirname)(path))) === "chats";
            if (header)
                yield {
                    kind: "session",
                    id: header.sessionId,
                    isSubagent,
                    parent: isSubagent ? (0,external_node_path_.basename)((0,external_node_path_.dirname)(path)) : undefined,
                };
            for (const message of header?.messages ??
                restatedSchema.safeParse(value).data?.$set.messages ?? [messageSchema.safeParse(value).data]) {
                if (message)
                    yield* read(message);
            }
        };
    },
};
const modelStatsSchema = schemas/* object */.Ikc({
    tokens: maybe(schemas/* object */.Ikc({ prompt: tally, cached: tally, candidates: tally, thoughts: tally, tool: tally })),
    total_tokens: tally,
    input_tokens: tally,
    output_tokens: tally,
    cached: tally,
});
const headlessSchema = schemas/* object */.Ikc({
    type: maybeText,
    session_id: maybeText,
    model: maybeText,
    role: maybeText,
    content: maybeText,
    response: maybeText,
    status: maybeText,
    error: schemas/* unknown */.L5J().optional(),
    tool_id: maybeText,
    tool_name: maybeText,
    parameters: argumentsSchema,
    stats: maybe(modelStatsSchema.extend({ models: maybe(schemas/* record */.g1P(schemas/* string */.YjP(), modelStatsSchema)) })),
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
/** `--output-format json` and `stream-json`. */
const geminiHeadless = {
    title: "Gemini CLI",
    agent: "gemini-cli",
    recognises(value) {
        const row = headlessSchema.safeParse(value).data;
        return Boolean(row?.stats?.models || (row?.type === "init" && row.session_id));
    },
    reader() {
        let model;
        return function* (value) {
            const row = headlessSchema.safeParse(value).data;
            if (!row)
                return;
            model ??= row.model;
            yield { kind: "session", id: row.session_id, isHeadless: true };
            if (row.type === "message")
                yield { kind: row.role === "user" ? "prompt" : "answer", text: row.content ?? "" };
            if (row.type === "tool_use")
                yield gemini_cli_callOf(row.tool_id, row.tool_name, row.parameters);
            if (row.type === "tool_result")
                yield { kind: "result", failed: row.status === "error" };
            if (row.response)
                yield { kind: "answer", text: row.response };
            if (row.stats) {
                const { models } = row.stats;
                yield {
                    kind: "total",
                    usage: models ? Object.entries(models).map(([name, stats]) => sumOf(name, stats)) : [sumOf(model, row.stats)],
                };
            }
            if (row.stats || row.type === "result")
                yield ending(row.error || row.status === "error" ? "errored" : "completed");
        };
    },
};

;// CONCATENATED MODULE: ./src/logs/formats/opencode.ts



const opencode_rowSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    sessionID: schemas/* string */.YjP(),
    timestamp: maybeNumber,
    part: maybe(schemas/* object */.Ikc({
        id: maybeText,
        text: maybeText,
        tool: maybeText,
        reason: maybeText,
        cost: maybeNumber,
        tokens: maybe(schemas/* object */.Ikc({
            input: tally,
            output: tally,
            reasoning: tally,
            cache: maybe(schemas/* object */.Ikc({ read: tally, write: tally })),
        })),
        state: maybe(schemas/* object */.Ikc({
            status: maybeText,
            input: maybe(schemas/* object */.Ikc({ filePath: maybeText, command: maybeText })),
            metadata: maybe(schemas/* object */.Ikc({ exit: maybeNumber })),
        })),
    })),
});
const opencode_EDITS = ["edit", "write", "multiedit", "patch", "apply_patch"];
/** `opencode run --format json`. It names no model. */
const opencode = {
    title: "opencode",
    agent: "opencode",
    recognises: (row) => opencode_rowSchema.safeParse(row).success,
    reader() {
        let steps = 0;
        return function* (value) {
            const row = opencode_rowSchema.safeParse(value).data;
            if (!row)
                return;
            const { id, text = "", tool = "", reason, cost, tokens, state } = row.part ?? {};
            const at = row.timestamp;
            yield { kind: "session", id: row.sessionID, isHeadless: true };
            if (at)
                yield { kind: "time", at };
            if (row.type === "text")
                yield { kind: "answer", text };
            if (row.type === "error")
                yield ending("errored");
            if (row.type === "tool_use") {
                const paths = opencode_EDITS.includes(tool) ? [state?.input?.filePath ?? ""] : undefined;
                yield { kind: "call", id, paths, command: tool === "bash" ? (state?.input?.command ?? "") : undefined };
                yield { kind: "result", failed: state?.status === "error" || Boolean(state?.metadata?.exit) };
            }
            if (row.type !== "step_finish")
                return;
            if (tokens) {
                const { input, output, reasoning, cache } = tokens;
                const counts = {
                    input,
                    output: output + reasoning,
                    cacheRead: cache?.read ?? 0,
                    cacheWrite: cache?.write ?? 0,
                };
                yield { kind: "usage", usage: { id: id ?? `${row.sessionID} ${steps++}`, at, costUsd: cost, ...counts } };
            }
            if (reason === "stop")
                yield ending("completed");
        };
    },
};

;// CONCATENATED MODULE: ./src/logs/formats/index.ts





/** Every format, tried in this order. Adding one is adding its reader here. */
const FORMATS = [
    geminiHeadless,
    claudeCode,
    codexRollout,
    codexExec,
    geminiSession,
    opencode,
    copilotCli,
];

// EXTERNAL MODULE: ./src/limits.ts
var limits = __webpack_require__(351);
;// CONCATENATED MODULE: ./src/logs/lines.ts



const CHUNK_BYTES = 1 << 20;
const NEWLINE = 10;
/** One buffer serves every file, which keeps memory flat however much is read. */
const shared = Buffer.allocUnsafe(CHUNK_BYTES);
/**
 * A file's lines as bytes, each valid only until the next is asked for. `readline` would decode all of them, though
 * most are never parsed, and cannot refuse a line that is too long.
 */
function* linesOf(path) {
    const file = (0,external_node_fs_.openSync)(path, "r");
    try {
        let buffer = shared;
        let filled = 0;
        for (let read = -1; read !== 0;) {
            if (filled === buffer.length) {
                if (filled >= limits/* LIMITS */.b.logLineBytes) {
                    throw new errors/* UserError */.yo(`${path} has a line over the limit of ${limits/* LIMITS */.b.logLineBytes >> 20} MiB. Give the log that the agent wrote, one JSON object a line.`);
                }
                buffer = Buffer.concat([buffer], filled * 2);
            }
            read = (0,external_node_fs_.readSync)(file, buffer, filled, buffer.length - filled, null);
            const data = buffer.subarray(0, filled + read);
            let start = 0;
            for (let end = data.indexOf(NEWLINE, filled); end >= 0; end = data.indexOf(NEWLINE, start)) {
                yield data.subarray(start, end);
                start = end + 1;
            }
            filled = data.copy(buffer, 0, start);
        }
        if (filled > 0)
            yield buffer.subarray(0, filled);
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
}

// EXTERNAL MODULE: ./src/logs/transcript.ts + 1 modules
var transcript = __webpack_require__(5230);
;// CONCATENATED MODULE: ./src/logs/read.ts







const OPENS_DOCUMENT = /^(\[\s*(\{|$)|\{\s*("|$))/;
/** Reads one file, whatever its name. Absent where its content is no known format. */
function readTranscript(path) {
    let open;
    const take = (value) => {
        for (const row of Array.isArray(value) ? value : [value]) {
            const format = open ? undefined : FORMATS.find((candidate) => candidate.recognises(row));
            if (format)
                open = { format, read: format.reader(path), builder: new transcript/* TranscriptBuilder */.c(format.agent, path) };
            open?.builder.take(open.read(row));
        }
    };
    let isFirst = true;
    let lineNumber = 0;
    let damagedLine;
    for (const line of linesOf(path)) {
        lineNumber++;
        const skimmed = open?.format.skim?.(line);
        if (skimmed)
            open?.builder.take(skimmed);
        const text = skimmed ? "" : line.toString().trim();
        if (damagedLine && (skimmed || text)) {
            open?.builder.take([damageAt(path, damagedLine)]);
            damagedLine = undefined;
        }
        if (text === "")
            continue;
        const value = parseJson(text);
        // Other programs' output may be mixed in, and the last line may be cut off. Neither is damage.
        if (value === undefined && text.startsWith('{"'))
            damagedLine = lineNumber;
        const document = isFirst && value === undefined && OPENS_DOCUMENT.test(text) ? readDocument(path) : undefined;
        isFirst = false;
        take(document ?? value);
        if (document !== undefined)
            break;
    }
    return open?.builder.finish();
}
function damageAt(path, line) {
    return {
        kind: "caveat",
        text: `Line ${line} of ${path} is not valid JSON and was skipped, so the cost may be too low.`,
    };
}
/** An indented array or object, which spans many lines. */
function readDocument(path) {
    if ((0,external_node_fs_.statSync)(path).size > limits/* LIMITS */.b.logDocumentBytes) {
        throw new errors/* UserError */.yo(`${path} is one JSON document over the limit of ${limits/* LIMITS */.b.logDocumentBytes >> 20} MiB. Give the session's line-by-line log instead.`);
    }
    return parseJson((0,external_node_fs_.readFileSync)(path, "utf8"));
}

// EXTERNAL MODULE: ./src/logs/sessions.ts
var sessions = __webpack_require__(5422);
;// CONCATENATED MODULE: ./src/logs/find.ts









const FORMATS_READ = `The formats read are those of ${(0,collections/* unique */.Am)(FORMATS.map(({ title }) => title)).join(", ")}, as JSON or JSON Lines in UTF-8.`;
function logsUnder(folder, pattern = "**/*.{jsonl,json,ndjson}") {
    return (0,dist/* globSync */.AZ)(pattern, {
        cwd: folder,
        absolute: true,
        dot: true,
        ignore: ["**/node_modules/**", "**/.git/**"],
    }).sort();
}
/** Claude Code keeps a session's subagents in a folder of the session's name. */
function withSubagents(file) {
    const folder = (0,external_node_path_.join)(file.replace(/\.jsonl$/, ""), "subagents");
    return file.endsWith(".jsonl") && (0,external_node_fs_.existsSync)(folder) ? [file, ...logsUnder(folder)] : [file];
}
function filesMatching(given) {
    // A workflow's input is not expanded by a shell.
    const path = given.replace(/^~(?=$|[\\/])/, (0,external_node_os_.homedir)());
    const pattern = path.replaceAll(external_node_path_.sep, "/");
    const matches = (0,external_node_fs_.existsSync)(path)
        ? [path]
        : (0,dist/* isDynamicPattern */.ey)(pattern)
            ? (0,dist/* globSync */.AZ)(pattern, { absolute: true, dot: true, onlyFiles: false, expandDirectories: false })
            : [];
    return matches.sort().flatMap((match) => ((0,external_node_fs_.statSync)(match).isDirectory() ? logsUnder(match) : withSubagents(match)));
}
/** Reads each file once, however often it is named. */
function reader() {
    const known = new Map();
    return (path) => {
        try {
            const real = path.startsWith("/dev/") ? path : external_node_fs_.realpathSync.native(path);
            if (!known.has(real))
                known.set(real, readTranscript(path));
            return known.get(real);
        }
        catch (error) {
            if (!(error instanceof Error && "syscall" in error))
                throw error;
            throw new errors/* UserError */.yo(`log: ${path} could not be read (${(0,errors/* messageOf */.bD)(error)}). Check its permissions.`);
        }
    };
}
/** The sessions in files, folders and globs. Each must hold at least one log; other files in a folder are passed over. */
function readSessions(logs) {
    const read = reader();
    const transcripts = logs.flatMap((given) => {
        const files = filesMatching(given);
        const [first] = files;
        if (!first)
            throw new errors/* UserError */.yo(`log: there is no log at ${given}. Check the path, and that the agent ran. ${FORMATS_READ}`);
        const found = files.flatMap((file) => read(file) ?? []);
        if (found.length > 0)
            return found;
        const what = files.length > 1
            ? `none of the ${files.length} files at ${given} is a recognised log`
            : `${first} is ${(0,external_node_fs_.statSync)(first).size < 3 ? "empty" : "not a recognised log"}`;
        throw new errors/* UserError */.yo(`log: ${what}. ${FORMATS_READ}`);
    });
    return (0,sessions/* joinSessions */.m)((0,collections/* unique */.Am)(transcripts));
}
/** The sessions where agents keep them on this machine. */
function readLocalSessions(env) {
    const home = (0,external_node_os_.homedir)();
    const claude = env.CLAUDE_CONFIG_DIR?.split(",") ?? [(0,external_node_path_.join)(home, ".claude"), (0,external_node_path_.join)(home, ".config", "claude")];
    const files = [
        ...claude.flatMap((folder) => logsUnder((0,external_node_path_.join)(folder.trim(), "projects"), "**/*.jsonl")),
        ...logsUnder(env.CODEX_HOME ?? (0,external_node_path_.join)(home, ".codex"), "{sessions,archived_sessions}/**/*.jsonl"),
        ...logsUnder((0,external_node_path_.join)(home, ".gemini", "tmp"), "*/chats/**/*.{json,jsonl}"),
        ...logsUnder((0,external_node_path_.join)(home, ".copilot", "session-state"), "*/events.jsonl"),
    ];
    const read = reader();
    return (0,sessions/* joinSessions */.m)((0,collections/* unique */.Am)(files.flatMap((file) => read(file) ?? [])));
}


/***/ }),

/***/ 2007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ givesUp),
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9834);

const GIVE_UP = /i(['’]m| am) unable to|i (can['’]t|cannot) proceed|i don['’]t have access|i cannot access|unable to verify|doesn['’]t appear to exist/i;
const STILL_ACTIVE_MS = 10 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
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
    // An agent that stamps its own session is waiting for that very call.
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

/***/ 3910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ Prices)
/* harmony export */ });
/* harmony import */ var _pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2294);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2122);
/* harmony import */ var _model_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2748);



const HOUR = 3_600_000;
/** Prices requests from the bundled table and the configuration's overrides. */
class Prices {
    now;
    overrides = new Map();
    /** Finding a model takes far longer than pricing a request. Most prices never change, and none within an hour. */
    found = new Map();
    constructor(overrides, now) {
        this.now = now;
        for (const [model, price] of Object.entries(overrides ?? {})) {
            const rates = {
                input_mtok: price.input,
                output_mtok: price.output,
                cache_read_mtok: price["cache-read"],
                cache_write_mtok: price["cache-write"],
            };
            this.overrides.set((0,_model_name_js__WEBPACK_IMPORTED_MODULE_1__/* .modelName */ .f)(model), rates);
        }
    }
    /** Absent for a model without a price or a count that cannot be read, which is never the same as free. */
    of(usage, model) {
        const rates = model === undefined ? undefined : this.ratesFor(model, usage.at ?? this.now);
        if (!rates)
            return undefined;
        // A long context reprices its whole request. A sum of requests says nothing about the length of each.
        const context = usage.isSum ? 0 : usage.input + usage.cacheRead + usage.cacheWrite;
        const rate = (key) => {
            const price = rates[key];
            return typeof price === "object"
                ? (price.tiers.findLast(({ start }) => context > start)?.price ?? price.base)
                : price;
        };
        const input = rate("input_mtok");
        if (input === undefined)
            return undefined;
        const write = rate("cache_write_mtok") ?? input;
        const forAnHour = Math.min(usage.cacheWrite, usage.cacheWrite1h ?? 0);
        const millionths = usage.input * input +
            usage.output * (rate("output_mtok") ?? 0) +
            usage.cacheRead * (rate("cache_read_mtok") ?? input) +
            (usage.cacheWrite - forAnHour) * write +
            forAnHour * (rate("cache_write_1h_mtok") ?? write);
        const dollars = millionths / 1e6 + ((usage.webSearches ?? 0) * (rate("web_searches_kcount") ?? 0)) / 1000;
        return Number.isNaN(dollars) ? undefined : dollars;
    }
    ratesFor(model, at) {
        const hour = Math.floor(at / HOUR);
        const known = this.found.get(model);
        if (known && (known.onlyInHour ?? hour) === hour)
            return known.rates;
        const override = this.overrides.get((0,_model_name_js__WEBPACK_IMPORTED_MODULE_1__/* .modelName */ .f)(model));
        const listed = override ? undefined : listedPrice(model, new Date(at));
        const rates = override ?? listed?.model_price;
        this.found.set(model, { rates, onlyInHour: Array.isArray(listed?.model.prices) ? hour : undefined });
        return rates;
    }
}
function listedPrice(model, timestamp) {
    const bare = model.toLowerCase().replace(/\[.*\]$|^.*\//g, "");
    const plain = (0,_model_name_js__WEBPACK_IMPORTED_MODULE_1__/* .modelName */ .f)(model) ?? bare;
    const providerId = /(^|\.)anthropic\./.test(bare) ? "aws" : undefined;
    const older = plain.replace(/^claude-([a-z]+)-(3.*)$/, "claude-$2-$1");
    for (const spelling of (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([bare, plain, older.replaceAll(".", "-")])) {
        const listed = (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .calcPrice */ .jh)({}, spelling, {
            timestamp,
            providerId: spelling === bare ? providerId : undefined,
        });
        if (listed)
            return listed;
    }
    return undefined;
}


/***/ }),

/***/ 5422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ joinSessions),
/* harmony export */   p: () => (/* binding */ partOnBranch)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2122);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2187);
/* harmony import */ var _transcript_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5230);



const NO_PARENT = "A Codex session was forked from one whose log was not given, so its cost may include the parent's. Give both logs.";
/** Joins files into sessions, counting each request and turn once, for the earliest session that has it. */
function joinSessions(transcripts) {
    const byId = new Map(transcripts.map((transcript) => [transcript.id, transcript]));
    const rootOf = (transcript) => {
        const line = new Set([transcript]);
        for (const member of line)
            if (member.parent)
                line.add(byId.get(member.parent) ?? member);
        return [...line].at(-1) ?? transcript;
    };
    // A fork starts when its original does, and ends later.
    const inOrder = transcripts
        .toSorted((0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ascending */ .V_)(({ endedAt = 0 }) => endedAt))
        .sort((a, b) => Number(Boolean(a.parent)) - Number(Boolean(b.parent)) || (a.startedAt ?? 0) - (b.startedAt ?? 0));
    const families = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(inOrder, (transcript) => {
        const root = rootOf(transcript);
        return `${root.agent} ${root.id ?? root.path}`;
    });
    const requests = new Map();
    const turnsSeen = new Set();
    return [...families.values()].map((family) => {
        const [first] = family;
        const root = rootOf(first);
        // Codex has no request ids, and its running totals tell requests apart within one family only.
        const known = root.agent === "codex" ? new Map() : requests;
        const own = new Map();
        let hasCopies = false;
        for (const usage of family.flatMap((member) => member.usage)) {
            if (!known.has(usage.id))
                own.set(usage.id, usage);
            hasCopies ||= !own.has(usage.id);
            (0,_transcript_js__WEBPACK_IMPORTED_MODULE_1__/* .keepFinal */ .Q)(known, usage);
        }
        const main = family
            .filter((member) => member.state.messages > 0 || member.state.ending)
            .filter((member) => !member.isSubagent);
        const isNew = ({ id }) => id === undefined || (!turnsSeen.has(id) && Boolean(turnsSeen.add(id)));
        // A headless stream and a transcript of the same run hold the same turns under other ids.
        const logged = main.filter(({ state }) => !state.isHeadless);
        const total = family.findLast((member) => member.total)?.total;
        return {
            agent: root.agent,
            id: root.id && (/^[\w.:-]{1,100}$/.test(root.id) ? root.id : (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(root.id)),
            paths: family.map(({ path }) => path),
            endedAt: (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(family.map(({ endedAt }) => endedAt))
                .sort((a, b) => a - b)
                .at(-1),
            usage: [...own.values()],
            // A fork's running total includes what its original spent, and `codex exec`'s leaves out its subagents.
            total: hasCopies || (root.agent === "codex" && own.size > 0) ? undefined : total,
            turns: (logged.length > 0 ? logged : main).flatMap(({ turns }) => turns).filter(isNew),
            state: (main.find(({ state }) => state.isHeadless && state.ending) ?? main.at(-1) ?? root).state,
            links: family.flatMap(({ links }) => links),
            caveats: (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([
                ...family.flatMap(({ caveats }) => caveats),
                ...(root.agent === "codex" && root.parent ? [NO_PARENT] : []),
            ]),
        };
    });
}
/**
 * The part of a session that belongs to `branch`, where it worked on several. Work on the default branch goes with
 * the branch that came next, since people plan there and then branch off.
 */
function partOnBranch(session, branch, defaultBranch) {
    const isTopic = ({ branch: name }) => Boolean(name) && name !== defaultBranch && name !== "HEAD";
    const inOrder = session.usage.toSorted((0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ascending */ .V_)(({ at = 0 }) => at));
    if (inOrder.filter(isTopic).every((usage) => usage.branch === branch))
        return session;
    let owner = inOrder.findLast(isTopic)?.branch;
    const usage = inOrder.reverse().filter((request) => {
        if (isTopic(request))
            owner = request.branch;
        return owner === branch;
    });
    // Turns cannot be told apart by branch, so they stay with the first.
    return { ...session, usage, total: undefined, turns: owner === branch ? session.turns : [] };
}


/***/ }),

/***/ 5230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ TranscriptBuilder),
  Q: () => (/* binding */ keepFinal)
});

// EXTERNAL MODULE: ./src/logs/outcome.ts
var outcome = __webpack_require__(2007);
// EXTERNAL MODULE: ./src/classify/kind.ts
var classify_kind = __webpack_require__(6086);
;// CONCATENATED MODULE: ./src/logs/turns.ts

const ACTIVITIES = (/* unused pure expression or super */ null && (["feature", "fix", "refactor", "tests", "docs", "exploring"]));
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
/** Follows one turn. Its prompt and paths are dropped when it ends; only the activity's name is kept. */
class OpenTurn {
    id;
    prompt;
    edited = new Set();
    tested = new Set();
    retried = false;
    constructor(id, prompt) {
        this.id = id;
        this.prompt = prompt;
    }
    edit(paths) {
        for (const path of paths) {
            this.retried ||= this.tested.has(path);
            this.edited.add(path);
        }
    }
    run(command) {
        if (this.tested.size < this.edited.size && !onlyInspects(command))
            this.tested = new Set(this.edited);
    }
    end() {
        return { id: this.id, edited: this.edited.size > 0, retried: this.retried, activity: this.activity() };
    }
    activity() {
        if (this.edited.size === 0)
            return "exploring";
        const title = this.prompt
            .slice(0, 200)
            .trim()
            .replace(/^(please|can you|could you|now),? /i, "");
        const kind = (0,classify_kind/* kindOf */.I)({ title, labels: [], paths: [...this.edited].map((path) => path.replaceAll("\\", "/")) });
        return kind === "chore" ? "refactor" : kind;
    }
}

;// CONCATENATED MODULE: ./src/logs/transcript.ts


/** A response is logged once for each of its blocks, and only the largest count of its output is final. */
function keepFinal(known, usage) {
    const earlier = known.get(usage.id);
    if (!earlier)
        known.set(usage.id, usage);
    else if (usage.output > earlier.output)
        Object.assign(earlier, usage);
}
function copyOf(text) {
    return JSON.parse(JSON.stringify(text));
}
/** A piece of a string keeps the whole alive, so the names that a reader cut from lines are copied. */
function withOwnNames(requests) {
    const copies = new Map();
    const shared = (name) => {
        if (name === undefined)
            return undefined;
        if (!copies.has(name))
            copies.set(name, copyOf(name));
        return copies.get(name);
    };
    const ids = copyOf(requests.map(({ id }) => id));
    requests.forEach((request, index) => {
        request.id = ids[index] ?? request.id;
        request.model = shared(request.model);
        request.branch = shared(request.branch);
    });
    return requests;
}
/** Folds a file's events into a `Transcript`. */
class TranscriptBuilder {
    transcript;
    usage = new Map();
    seen = new Set();
    lastAnswer = "";
    turn = new OpenTurn(undefined, "");
    command;
    constructor(agent, path) {
        const state = { messages: 0, failuresInARow: 0, gaveUp: false, isHeadless: false };
        this.transcript = { agent, path, isSubagent: false, usage: [], turns: [], state, links: [], caveats: [] };
    }
    take(events) {
        for (const event of events)
            this.takeOne(event);
    }
    finish() {
        this.endTurn();
        this.transcript.usage = withOwnNames([...this.usage.values()]);
        this.transcript.state.gaveUp = (0,outcome/* givesUp */.C)(this.lastAnswer);
        return this.transcript;
    }
    takeOne(event) {
        const { transcript } = this;
        const { state } = transcript;
        switch (event.kind) {
            case "session":
                // A Codex fork repeats its parent's header after its own; a Claude fork copies its parent's rows before its own.
                if (transcript.id === undefined || event.isSubagent === undefined)
                    transcript.id = event.id ?? transcript.id;
                transcript.parent ??= event.parent === transcript.id ? undefined : event.parent;
                transcript.isSubagent ||= event.isSubagent === true;
                state.isHeadless ||= event.isHeadless === true;
                break;
            case "time":
                transcript.startedAt = Math.min(transcript.startedAt ?? event.at, event.at);
                transcript.endedAt = Math.max(transcript.endedAt ?? event.at, event.at);
                break;
            case "prompt":
                if (event.isCommand)
                    this.command = event;
                else
                    this.startTurn(event);
                break;
            case "answer":
                this.respond("answer");
                this.lastAnswer = event.text;
                break;
            case "call":
                if (this.isRepeat(event.id))
                    break;
                this.respond("call");
                if (event.paths)
                    this.turn.edit(event.paths);
                if (event.command !== undefined)
                    this.turn.run(event.command);
                break;
            case "result":
                state.last = "result";
                state.failuresInARow = event.failed ? state.failuresInARow + 1 : 0;
                break;
            case "usage":
                if (transcript.total && !this.usage.has(event.usage.id))
                    transcript.total.isStale = true;
                keepFinal(this.usage, event.usage);
                break;
            case "total":
                transcript.total = { costUsd: event.costUsd, usage: event.usage, isStale: false };
                break;
            case "ending":
                state.ending = event.ending;
                break;
            case "link":
                transcript.links.push({ repository: event.repository, number: event.number });
                break;
            case "caveat":
                transcript.caveats.push(event.text);
        }
    }
    isRepeat(id) {
        return id !== undefined && (this.seen.has(id) || !this.seen.add(id));
    }
    startTurn({ id, text }) {
        this.command = undefined;
        if (this.isRepeat(id))
            return;
        this.endTurn();
        this.turn = new OpenTurn(id, text);
        const { state } = this.transcript;
        Object.assign(state, { last: "prompt", ending: undefined, failuresInARow: 0, messages: state.messages + 1 });
    }
    respond(last) {
        if (this.command)
            this.startTurn(this.command);
        const { state } = this.transcript;
        if (state.last !== "answer" && state.last !== "call")
            state.messages++;
        state.last = last;
        state.ending = undefined;
    }
    endTurn() {
        const turn = this.turn.end();
        if (turn.edited)
            this.transcript.turns.push(turn);
    }
}


/***/ })

};
