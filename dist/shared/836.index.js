export const id = 836;
export const ids = [836];
export const modules = {

/***/ 7686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ decodeConfig),
/* harmony export */   K: () => (/* binding */ readLocalConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4663);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17);



async function decodeConfig(bytes, where) {
    // Most runs have no configuration, and the YAML parser is a good part of the start-up time.
    return (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(946)]).then(__webpack_require__.bind(__webpack_require__, 9946))).parseBytes(bytes, where);
}
/** The configuration on disk: the file named, which must exist, or else the usual one if there is one. */
async function readLocalConfig(named) {
    const path = named ?? _model_config_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATH */ .tF;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile())
        return decodeConfig((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path), path);
    if (named)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`config: there is no file ${named}. Check the path, or leave the option out.`);
    return {};
}


/***/ }),

/***/ 4305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ summaryOfSessions),
/* harmony export */   c: () => (/* binding */ wholeCostOf)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _model_model_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7530);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4225);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17);
/* harmony import */ var _util_numbers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1986);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5452);
/* harmony import */ var _price_table_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3896);
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(808);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7639);









/** Sums sessions into one engagement, named after the costliest model. Pass `now` if they may still be running. */
function summaryOfSessions(sessions, pricing, now) {
    const spends = sessions.map((session) => ({ session, ...(0,_spend_js__WEBPACK_IMPORTED_MODULE_6__/* .spendOf */ .I)(session, pricing) }));
    const lines = spends.flatMap((spend) => spend.lines);
    const dollars = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(spends, ({ costUsd = Number.NaN }) => costUsd);
    const isKnown = dollars <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.dollars;
    const known = (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .rounded */ .Wf)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(spends, ({ knownUsd }) => knownUsd), 8);
    const isPart = !isKnown && known > 0 && known <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.dollars;
    const turns = sessions.flatMap((session) => session.turns);
    const [commonest] = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(turns, ({ activity }) => activity)].sort(([, a], [, b]) => b.length - a.length);
    const last = sessions.reduce((latest, session) => (session.endedAt ?? 0) >= (latest.endedAt ?? 0) ? session : latest);
    const tokens = (0,_usage_js__WEBPACK_IMPORTED_MODULE_7__/* .tokensIn */ .gF)(lines.map(({ usage }) => usage));
    const hasTokens = (0,_usage_js__WEBPACK_IMPORTED_MODULE_7__/* .sizeOf */ .$d)(tokens) > 0 && (0,_usage_js__WEBPACK_IMPORTED_MODULE_7__/* .sizeOf */ .$d)(tokens) <= Number.MAX_SAFE_INTEGER;
    const fields = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .defined */ .sw)({
        agent: last.agent,
        harness: last.agent,
        model: plausibleModel(dearestModel(lines) ?? pricing.model),
        run: sessions[0].id,
        costUsd: isKnown ? (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .rounded */ .Wf)(dollars, 8) : undefined,
        minCostUsd: isPart ? known : undefined,
        costBasis: isKnown || isPart ? (spends.every(({ isReported }) => isReported) ? "reported" : "priced") : undefined,
        tokens: hasTokens ? (0,_usage_js__WEBPACK_IMPORTED_MODULE_7__/* .tokensBy */ .ce)((counter) => Math.round(tokens[counter])) : undefined,
        session: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .outcomeOf */ .s)(last.state, now === undefined ? undefined : now - (last.endedAt ?? 0)),
        turns: { edit: turns.length, oneShot: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(turns, ({ retried }) => !retried) },
    });
    const reasons = [
        ...spends.filter(({ costUsd }) => costUsd === undefined).flatMap((spend) => whyUnknown(spend.session, spend)),
        ...(dollars > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.dollars ? [`${last.paths[0]} comes to over the limit of $${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.dollars}.`] : []),
    ];
    const warnings = [
        ...sessions.flatMap(({ caveats }) => caveats),
        ...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(reasons).map((reason) => `A session's whole cost is unknown: ${reason}`),
    ];
    return { fields, activity: commonest?.[0] ?? "exploring", warnings };
}
/** The known cost of the whole sessions, ignoring any split into parts. */
function wholeCostOf(sessions, pricing) {
    const usd = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(sessions, (session) => (0,_spend_js__WEBPACK_IMPORTED_MODULE_6__/* .spendOf */ .I)({ ...session, shares: undefined }, pricing).knownUsd);
    return Math.min((0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .rounded */ .Wf)(usd, 8), _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.dollars);
}
function dearestModel(lines) {
    const isPriced = lines.every((line) => (0,_spend_js__WEBPACK_IMPORTED_MODULE_6__/* .dollarsOf */ .B)(line) !== undefined);
    const weights = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(lines, ({ model }) => model)].map(([model, own]) => ({
        model,
        weight: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(own, (line) => (isPriced ? (0,_spend_js__WEBPACK_IMPORTED_MODULE_6__/* .dollarsOf */ .B)(line) : line.usage.input + line.usage.output)),
    }));
    return weights.sort((a, b) => b.weight - a.weight)[0]?.model;
}
/**
 * Accepts only a value that looks like a model's name, so that no other text from a log can leak through this field.
 */
function plausibleModel(model) {
    const name = model && (0,_model_model_name_js__WEBPACK_IMPORTED_MODULE_1__/* .modelName */ .f)(model);
    return name && /^[\w.:@-]{1,60}$/.test(name) ? name : undefined;
}
function whyUnknown({ gaps, paths }, { lines }) {
    if (gaps.length > 0)
        return gaps;
    if (lines.length === 0)
        return [`${paths[0]} holds no token counts.`];
    const faults = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(lines, ({ quote, model }) => (typeof quote === "number" ? undefined : `${quote} ${model}`));
    return [...faults.values()].flatMap(([line]) => (line ? faultIn(line, line.usage.path ?? paths[0]) : []));
}
function faultIn({ quote, model, usage }, path) {
    const name = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(plausibleModel(model) ?? "?");
    switch (quote) {
        case "count":
            return `a token count in ${path} is not a number. Give the log as the agent wrote it.`;
        case "zeros":
            return `a response in ${path} counts no tokens at all. If a gateway removed the counts, give cost.`;
        case "partial":
            return `${path} ends before the total that holds its final counts. Give the session's own log too, or cost.`;
        case "tier":
            return `${path} uses ${name} in the ${usage.tier} tier, which has no known price. Give cost.`;
        case "model":
            return model === undefined
                ? `${path} names no model, so it is unpriced. Give the option model.`
                : `in ${path}, the model ${name} is unpriced as of ${_price_table_js__WEBPACK_IMPORTED_MODULE_5__/* .PRICES_DATE */ .Iz}. Add it under prices: in the configuration.`;
        default:
            return `${path} needs the rate ${quote} for ${name}. Add it under prices: in the configuration.`;
    }
}


/***/ }),

/***/ 3896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iz: () => (/* binding */ PRICES_DATE),
/* harmony export */   Um: () => (/* binding */ WEB_SEARCHES),
/* harmony export */   d1: () => (/* binding */ regionalFactor),
/* harmony export */   dW: () => (/* binding */ NEWER_PRICES),
/* harmony export */   iB: () => (/* binding */ TIERS)
/* harmony export */ });
/** The day on which this table was last checked against the vendors' price lists. */
const PRICES_DATE = "2026-12-26";
/** Anthropic's charge for a thousand searches, whatever the model. */
const WEB_SEARCHES = 10;
function claude(input, cacheRead, output) {
    return {
        input_mtok: input,
        cache_read_mtok: cacheRead,
        cache_write_mtok: input * 1.25,
        cache_write_1h_mtok: input * 2,
        output_mtok: output,
    };
}
function gpt(input, cacheRead, output) {
    const tiered = (base, times) => ({ base, tiers: [{ start: 272_000, price: base * times }] });
    return {
        input_mtok: tiered(input, 2),
        cache_read_mtok: tiered(cacheRead, 2),
        cache_write_mtok: tiered(input * 1.25, 2),
        output_mtok: tiered(output, 1.5),
    };
}
/** Dollars per million tokens, for models newer than the price library. A test says when a row can go. */
const NEWER_PRICES = new Map([
    ["claude-opus-5.6", claude(4, 0.2, 20)],
    ["claude-sonnet-5.6", claude(2, 0.1, 10)],
    ["claude-fable-5.2", claude(8, 0.2, 40)],
    ["gpt-6.2-sol", gpt(2, 0.1, 10)],
    ["gpt-6.1-terra", gpt(1, 0.05, 5)],
    ["gpt-6.2-astra", gpt(8, 0.4, 40)],
    ["gpt-6.3-astra", gpt(8, 0.4, 40)],
]);
/** What Bedrock multiplies those rates by, unless the global profile is used. */
function regionalFactor(model) {
    return /(?:^|\/)(?:(?!global\.)[a-z]+\.)?anthropic\./i.test(model) ? 1.1 : 1;
}
/** What a tier multiplies every rate by. The first match applies, and a model with none has no price in that tier. */
const TIERS = {
    fast: [
        [/^claude-opus-4\.[67]$/, 6],
        [/^claude-opus-(4\.8|5|5\.[56])$/, 2],
        [/^gpt-5\.5($|-)/, 2.5],
        [/^(?!claude-)/, 2],
    ],
    flex: [[/^(?!claude-)/, 0.5]],
};


/***/ }),

/***/ 7976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Prices: () => (/* binding */ Prices),
/* harmony export */   listedPrice: () => (/* binding */ listedPrice)
/* harmony export */ });
/* harmony import */ var _pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2294);
/* harmony import */ var _model_model_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7530);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4225);
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6043);
/* harmony import */ var _price_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3896);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7639);






const FRESH_DAYS = 180;
/** Prices requests from the configuration, then the table of newer models, then the library. */
class Prices {
    now;
    own = new Map();
    /** Caches model look-ups, which are slow. A price that varies with time is cached for one hour (`onlyInHour`). */
    found = new Map();
    newestListed = 0;
    constructor(own, now) {
        this.now = now;
        for (const [model, price] of Object.entries(own ?? {})) {
            this.own.set((0,_model_model_name_js__WEBPACK_IMPORTED_MODULE_1__/* .modelName */ .f)(model) ?? model, {
                input_mtok: price.input,
                output_mtok: price.output,
                cache_read_mtok: price["cache-read"],
                cache_write_mtok: price["cache-write"],
                cache_write_1h_mtok: price["cache-write-1h"],
            });
        }
    }
    /** Warns if bundled prices were used for a request made long after they were last checked. */
    get warnings() {
        return this.newestListed > Date.parse(_price_table_js__WEBPACK_IMPORTED_MODULE_4__/* .PRICES_DATE */ .Iz) + FRESH_DAYS * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_
            ? [
                `The bundled prices are from ${_price_table_js__WEBPACK_IMPORTED_MODULE_4__/* .PRICES_DATE */ .Iz} and may be out of date. Update, or set prices: in the configuration.`,
            ]
            : [];
    }
    of(usage, model) {
        if ((0,_usage_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnreadable */ .GZ)(usage))
            return "count";
        if (model === undefined)
            return "model";
        const at = usage.at ?? this.now;
        const { rates, isOwn, factor } = this.ratesFor(model, at);
        // A long context raises the rates of its whole request. A sum hides each request's length, so it gets base rates.
        const context = usage.isSum ? 0 : usage.input + usage.cacheRead + usage.cacheWrite;
        const input = rateIn(rates?.input_mtok, context);
        if (!rates || input === undefined)
            return "model";
        const times = usage.tier ? _price_table_js__WEBPACK_IMPORTED_MODULE_4__/* .TIERS */ .iB[usage.tier].find(([name]) => name.test((0,_model_model_name_js__WEBPACK_IMPORTED_MODULE_1__/* .modelName */ .f)(model) ?? ""))?.[1] : 1;
        if (times === undefined)
            return "tier";
        const forAnHour = Math.min(usage.cacheWrite, usage.cacheWrite1h ?? 0);
        const briefly = usage.cacheWrite - forAnHour;
        const read = rateIn(rates.cache_read_mtok, context);
        const write = rateIn(rates.cache_write_mtok, context);
        const hourly = rateIn(rates.cache_write_1h_mtok, context);
        if (isOwn && read === undefined && usage.cacheRead > 0)
            return "cache-read";
        if (isOwn && write === undefined && briefly > 0)
            return "cache-write";
        if (isOwn && hourly === undefined && forAnHour > 0)
            return "cache-write-1h";
        const millionths = usage.input * input +
            usage.output * (rateIn(rates.output_mtok, context) ?? 0) +
            usage.cacheRead * (read ?? input) +
            briefly * (write ?? input) +
            forAnHour * (hourly ?? write ?? input);
        const searches = (usage.webSearches ?? 0) * (rateIn(rates.web_searches_kcount, context) ?? _price_table_js__WEBPACK_IMPORTED_MODULE_4__/* .WEB_SEARCHES */ .Um);
        const dollars = (times * factor * millionths) / 1e6 + searches / 1000;
        if (!isOwn && at > this.newestListed)
            this.newestListed = at;
        return Number.isNaN(dollars) ? "count" : dollars;
    }
    ratesFor(model, at) {
        const hour = Math.floor(at / _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .HOUR */ .dp);
        const known = this.found.get(model);
        if (known && (known.onlyInHour ?? hour) === hour)
            return known;
        const name = (0,_model_model_name_js__WEBPACK_IMPORTED_MODULE_1__/* .modelName */ .f)(model) ?? model;
        const fixed = this.own.get(name) ?? _price_table_js__WEBPACK_IMPORTED_MODULE_4__/* .NEWER_PRICES */ .dW.get(name);
        const listed = fixed ? undefined : listedPrice(model, new Date(at));
        const onlyInHour = Array.isArray(listed?.model.prices) ? hour : undefined;
        const isOwn = this.own.has(name);
        const found = {
            rates: fixed ?? listed?.model_price,
            isOwn,
            onlyInHour,
            factor: fixed && !isOwn ? (0,_price_table_js__WEBPACK_IMPORTED_MODULE_4__/* .regionalFactor */ .d1)(model) : 1,
        };
        this.found.set(model, found);
        return found;
    }
}
function rateIn(price, context) {
    return typeof price === "object"
        ? (price.tiers.findLast(({ start }) => context > start)?.price ?? price.base)
        : price;
}
function listedPrice(model, timestamp) {
    const bare = model.toLowerCase().replace(/\[.*\]$|^.*\//g, "");
    const plain = (0,_model_model_name_js__WEBPACK_IMPORTED_MODULE_1__/* .modelName */ .f)(model) ?? bare;
    const providerId = /(^|\.)anthropic\./.test(bare) ? "aws" : undefined;
    const older = plain.replace(/^claude-([a-z]+)-(3.*)$/, "claude-$2-$1");
    // The library matches some names by their start, which would give 4.10 the price of 4.1.
    const longMinor = /^claude-[a-z]+-\d[.-](\d\d)$/.exec(plain)?.[1];
    for (const spelling of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([bare, plain, older.replaceAll(".", "-")])) {
        const listed = (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .calcPrice */ .jh)({}, spelling, { timestamp, providerId: spelling === bare ? providerId : undefined });
        if (listed)
            return longMinor && !listed.model.id.includes(longMinor) ? undefined : listed;
    }
    return undefined;
}


/***/ }),

/***/ 808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ dollarsOf),
/* harmony export */   I: () => (/* binding */ spendOf)
/* harmony export */ });
/* harmony import */ var _model_model_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7530);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4225);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7639);



function dollarsOf({ quote }) {
    return typeof quote === "number" ? quote : undefined;
}
function lineOf(usage, { prices, model: fallback }) {
    const model = usage.model ?? fallback;
    if (usage.isPartial)
        return { usage, model, quote: "partial" };
    // No real response is free of tokens, so a gateway or a filter has removed them.
    return { usage, model, quote: usage.costUsd ?? ((0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(usage) === 0 ? "zeros" : prices.of(usage, model)) };
}
function spendOn(lines) {
    const isKnown = lines.length > 0 && lines.every(({ quote }) => typeof quote === "number");
    return {
        lines,
        costUsd: isKnown ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, dollarsOf) : undefined,
        knownUsd: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, dollarsOf),
        isReported: lines.every(({ usage }) => usage.costUsd !== undefined),
    };
}
/**
 * Splits each unpriced sum into its logged requests and a remainder, because only requests show context length and
 * tier.
 */
function itemised(sums, rows) {
    const nameOf = ({ model }) => (model && (0,_model_model_name_js__WEBPACK_IMPORTED_MODULE_0__/* .modelName */ .f)(model)) ?? "";
    const readable = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(rows.filter((row) => !(0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnreadable */ .GZ)(row)), nameOf);
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(sums, nameOf)].flatMap(([name, [first, ...others]]) => {
        if (!first)
            return [];
        const all = [first, ...others];
        if (all.some(({ costUsd }) => costUsd !== undefined))
            return all;
        const own = (readable.get(name) ?? []).map((row) => ({ ...row, isPartial: false }));
        const [tier, otherTier] = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(own.map((row) => row.tier));
        const add = (counter) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(all, (one) => one[counter]);
        const whole = { ...first, ...(0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .tokensBy */ .ce)((counter) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(all, (one) => one[counter])) };
        const rest = (0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .less */ .M7)({ ...whole, cacheWrite1h: add("cacheWrite1h"), webSearches: add("webSearches") }, own);
        const isOneTier = otherTier === undefined && own.every((row) => row.tier === tier);
        return [...own, { ...rest, tier: isOneTier ? tier : undefined }];
    });
}
/** Prefers the log's own total, because its rows miss some requests, and adds the requests made after that total. */
function wholeSpend({ usage, total }, pricing) {
    const priced = (some) => some.map((one) => lineOf(one, pricing));
    if (!total)
        return spendOn(priced(usage));
    const covered = usage.filter((one) => !total.later.has(one));
    const sums = total.usage.length === 0 ? covered : total.costUsd === undefined ? itemised(total.usage, covered) : total.usage;
    const before = priced(sums.filter((one) => (0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(one) !== 0 || one.costUsd));
    const after = spendOn(priced([...total.later]));
    const lines = [...before, ...after.lines];
    if (total.costUsd === undefined)
        return spendOn(lines);
    const knownUsd = total.costUsd + after.knownUsd;
    if (total.later.size === 0)
        return { lines, costUsd: knownUsd, knownUsd, isReported: true };
    if (after.costUsd === undefined)
        return { lines, knownUsd, isReported: false };
    const rows = spendOn(priced(usage));
    // A total that started again at a resume covers less than the rows before it.
    return (rows.costUsd ?? 0) > knownUsd * 1.001 && !rows.isReported
        ? rows
        : { lines, costUsd: knownUsd, knownUsd, isReported: after.isReported };
}
function scaled(lines, shareOf) {
    return lines.flatMap((line, index) => {
        const share = shareOf(index);
        const usage = { ...line.usage, ...(0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .tokensBy */ .ce)((counter) => line.usage[counter] * share) };
        return share > 0 ? { ...line, usage, quote: typeof line.quote === "number" ? line.quote * share : line.quote } : [];
    });
}
/**
 * The cost of one part of a session. A total is split in proportion to the requests' price, or else tokens or number.
 */
function partSpend(session, shares, pricing) {
    const rows = spendOn(session.usage.map((one) => lineOf(one, pricing)));
    const own = spendOn(scaled(rows.lines, (index) => shares[index] ?? 0));
    const whole = session.total && wholeSpend(session, pricing);
    if (!whole || (whole.costUsd === undefined && own.costUsd !== undefined))
        return own;
    const size = (lines) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, ({ usage }) => (0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(usage));
    const fraction = rows.costUsd
        ? (own.costUsd ?? 0) / rows.costUsd
        : size(rows.lines) > 0
            ? size(own.lines) / size(rows.lines)
            : (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(shares, (share) => share) / shares.length;
    return {
        lines: rows.costUsd ? own.lines : scaled(whole.lines, () => fraction),
        costUsd: whole.costUsd === undefined ? undefined : whole.costUsd * fraction,
        knownUsd: whole.knownUsd * fraction,
        isReported: whole.isReported,
    };
}
function spendOf(session, pricing) {
    const spend = session.shares ? partSpend(session, session.shares, pricing) : wholeSpend(session, pricing);
    return session.gaps.length > 0 ? { ...spend, costUsd: undefined } : spend;
}


/***/ }),

/***/ 8836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listLogs: () => (/* binding */ listLogs),
/* harmony export */   periodAsked: () => (/* binding */ periodAsked),
/* harmony export */   repricing: () => (/* binding */ repricing)
/* harmony export */ });
/* harmony import */ var _collect_config_local_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7686);
/* harmony import */ var _collect_logs_engagement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4305);
/* harmony import */ var _collect_logs_find_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1429);
/* harmony import */ var _collect_logs_prices_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7976);
/* harmony import */ var _collect_logs_sessions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7991);
/* harmony import */ var _collect_logs_spend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(808);
/* harmony import */ var _collect_logs_usage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7639);
/* harmony import */ var _interface_command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1850);
/* harmony import */ var _measure_sessions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9571);
/* harmony import */ var _model_model_name_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7530);
/* harmony import */ var _render_answers_sessions_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9479);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4225);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(17);
/* harmony import */ var _util_numbers_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(1986);
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6043);















async function listLogs({ sessions, unreadable }, options, context) {
    const prices = new _collect_logs_prices_js__WEBPACK_IMPORTED_MODULE_3__.Prices((await (0,_collect_config_local_js__WEBPACK_IMPORTED_MODULE_0__/* .readLocalConfig */ .K)(options.config)).prices, context.now);
    const [isAsked, priceAs] = [periodAsked(options, context), repricing(options, prices)];
    const works = sessions
        .sort((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .ascending */ .V_)(({ endedAt = 0 }) => endedAt))
        .filter((session) => (0,_collect_logs_sessions_js__WEBPACK_IMPORTED_MODULE_4__/* .isWork */ .cD)(session) && isAsked((0,_util_time_js__WEBPACK_IMPORTED_MODULE_13__/* .isoTime */ .Ly)(session.endedAt ?? 0)))
        .map((session) => ({ session, ...(0,_collect_logs_engagement_js__WEBPACK_IMPORTED_MODULE_1__/* .summaryOfSessions */ .H)([session], { prices, model: options.model }, context.now) }));
    const rows = works.map(({ session, fields, activity }) => ({
        ...fields,
        activity,
        costUsd: fields.costUsd ?? null,
        endedAt: session.endedAt ? (0,_util_time_js__WEBPACK_IMPORTED_MODULE_13__/* .isoTime */ .Ly)(session.endedAt) : null,
        pricedAs: priceAs?.(fields, session),
    }));
    const leftOut = unreadable.map((log) => `Left out: ${(0,_collect_logs_find_js__WEBPACK_IMPORTED_MODULE_2__/* .whyUnread */ .Ms)(log)}`);
    (0,_interface_command_js__WEBPACK_IMPORTED_MODULE_7__/* .warnOfLogs */ .zo)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)([...prices.warnings, ...leftOut, ...works.flatMap((work) => work.warnings).toReversed()]), context);
    const total = { ...(0,_measure_sessions_js__WEBPACK_IMPORTED_MODULE_8__/* .poolOf */ .e9)("total", rows), unreadable: unreadable.length };
    const groups = options.by && (0,_measure_sessions_js__WEBPACK_IMPORTED_MODULE_8__/* .poolsBy */ .D3)(options.by, rows);
    const models = priceAs ? (0,_measure_sessions_js__WEBPACK_IMPORTED_MODULE_8__/* .poolsBy */ .D3)("model", rows) : [];
    const none = sessions.length > 0 && (options.since ?? options.until)
        ? "No session ended in that period."
        : `No logs are in the usual places of ${_collect_logs_find_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_AGENTS */ .dN}. Name a file or folder with --log.`;
    return {
        text: (0,_render_answers_sessions_js__WEBPACK_IMPORTED_MODULE_10__/* .sessionsAnswer */ .E)({ rows, total, by: options.by, groups, models, none }, context.width),
        json: groups ? { total, groups } : { total, sessions: rows },
    };
}
/** Whether a session that ended then is wanted. With neither `since` nor `until`, all are. */
function periodAsked(options, context) {
    const { since, until } = options;
    if (!since)
        return (at) => !until || (0,_util_time_js__WEBPACK_IMPORTED_MODULE_13__/* .dateOf */ .Q$)(at) <= (0,_util_time_js__WEBPACK_IMPORTED_MODULE_13__/* .dateOf */ .Q$)(until);
    const window = (0,_interface_command_js__WEBPACK_IMPORTED_MODULE_7__/* .windowOf */ .Ou)(options, context);
    return (at) => (0,_util_time_js__WEBPACK_IMPORTED_MODULE_13__/* .isInside */ .FK)(window, at);
}
/**
 * Prices a session's tokens as `price-as` asks, at today's standard rates. Where its log is gone, only their sums are
 * known. For a session that lacks some of its tokens, the price is only a lower bound.
 */
function repricing({ "price-as": asked }, prices) {
    if (asked === undefined)
        return undefined;
    if (prices.of({ id: "", ..._collect_logs_usage_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_TOKENS */ .jz, input: 1 }, asked) === "model") {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UserError */ .yo(`price-as: the model ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .quoted */ .TL)(asked)} has no known price. Check its name, or add it under prices: in the configuration.`);
    }
    const model = (0,_model_model_name_js__WEBPACK_IMPORTED_MODULE_9__/* .modelName */ .f)(asked) ?? asked;
    return ({ tokens, costUsd }, log) => {
        const lines = log && (0,_collect_logs_spend_js__WEBPACK_IMPORTED_MODULE_5__/* .spendOf */ .I)(log, { prices }).lines;
        const usage = lines?.map((line) => line.usage) ?? [{ id: "", isSum: true, ..._collect_logs_usage_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_TOKENS */ .jz, ...tokens }];
        const isWhole = log
            ? log.gaps.length === 0 && !lines?.some(({ quote }) => quote === "partial" || quote === "zeros")
            : costUsd !== undefined;
        const quotes = usage.map((one) => prices.of({ ...one, at: undefined, tier: undefined }, asked));
        const lacking = quotes.find((quote) => typeof quote === "string" && quote.startsWith("cache"));
        if (lacking)
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UserError */ .yo(`price-as: these sessions need the rate ${lacking}. Add it to ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .quoted */ .TL)(asked)} under prices: in the configuration.`);
        const known = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .present */ .Eb)(quotes.map((quote) => typeof quote === "number" && quote));
        const usd = (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_14__/* .rounded */ .Wf)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .sum */ .cz)(known, Number), 8) || null;
        return isWhole && known.length === quotes.length
            ? { model, costUsd: usd }
            : { model, costUsd: null, minCostUsd: usd ?? undefined };
    };
}


/***/ }),

/***/ 9571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ah: () => (/* binding */ sessionFigures),
/* harmony export */   D3: () => (/* binding */ poolsBy),
/* harmony export */   e9: () => (/* binding */ poolOf)
/* harmony export */ });
/* harmony import */ var _model_local_session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3039);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4225);
/* harmony import */ var _statistics_proportions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1741);



/** A person's tag overrides the inferred outcome, and only `good` counts as completed. */
function sessionOutcomeOf({ session, tag }) {
    if (!tag)
        return session?.outcome;
    if (tag === "good")
        return "completed";
    return session?.outcome === "errored" ? "errored" : "abandoned";
}
function sessionFigures(engagements) {
    const sessions = { completed: 0, abandoned: 0, errored: 0, unknown: 0 };
    for (const outcome of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(engagements.map(sessionOutcomeOf)))
        sessions[outcome]++;
    const known = sessions.completed + sessions.abandoned + sessions.errored;
    const turns = {
        edit: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(engagements, (one) => one.turns?.edit),
        oneShot: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(engagements, (one) => one.turns?.oneShot),
    };
    return {
        sessions,
        turns,
        oneShotRate: (0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_2__/* .ratio */ .CG)(turns.oneShot, turns.edit),
        oneShotInterval: (0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_2__/* .wilson */ .rF)(turns.oneShot, turns.edit),
        completedRate: (0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_2__/* .ratio */ .CG)(sessions.completed, known),
        completedInterval: (0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_2__/* .wilson */ .rF)(sessions.completed, known),
    };
}
function pooledCost(rows) {
    const costs = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(rows.map(({ costUsd }) => costUsd));
    return {
        sessions: rows.length,
        unpriced: rows.length - costs.length,
        costUsd: costs.length > 0 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(costs, (dollars) => dollars) : null,
        minCostUsd: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(rows, ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd) || null,
    };
}
function poolOf(name, rows) {
    const tokens = (counter) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(rows, (row) => row.tokens?.[counter]);
    const { turns, oneShotRate, completedRate } = sessionFigures(rows);
    const repriced = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(rows.map(({ pricedAs }) => pricedAs));
    const byFate = _model_local_session_js__WEBPACK_IMPORTED_MODULE_0__/* .FATES */ .QH.map((fate) => [fate, pooledCost(rows.filter((row) => row.fate === fate))]);
    const fates = rows[0]?.fate && Object.fromEntries(byFate);
    return {
        name,
        ...pooledCost(rows),
        tokens: {
            input: tokens("input"),
            output: tokens("output"),
            cacheRead: tokens("cacheRead"),
            cacheWrite: tokens("cacheWrite"),
        },
        turns,
        oneShotRate,
        completedRate,
        pricedAs: repriced[0] && { model: repriced[0].model, ...pooledCost(repriced) },
        fates,
        landedRate: fates && (0,_statistics_proportions_js__WEBPACK_IMPORTED_MODULE_2__/* .ratio */ .CG)(fates.landed.sessions, rows.length - fates["no edits"].sessions),
        restUsd: fates && (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(rows, ({ restUsd }) => restUsd),
    };
}
/** The dearest first. */
function poolsBy(by, rows) {
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(rows, (row) => row[by] ?? "unknown")]
        .map(([name, own]) => poolOf(name, own))
        .sort((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ascending */ .V_)(({ minCostUsd }) => -(minCostUsd ?? 0)));
}


/***/ }),

/***/ 1741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ ratio),
/* harmony export */   U$: () => (/* binding */ Z_95),
/* harmony export */   rF: () => (/* binding */ wilson)
/* harmony export */ });
const Z_95 = 1.959963984540054;
function ratio(part, whole) {
    return whole > 0 ? part / whole : null;
}
/** Wilson's 95% score interval, which stays honest at 0 and at small counts. */
function wilson(events, trials) {
    if (trials === 0)
        return null;
    const zz = Z_95 ** 2;
    const centre = (events + zz / 2) / (trials + zz);
    const reach = (Z_95 * Math.sqrt((events * (trials - events)) / trials + zz / 4)) / (trials + zz);
    return { low: events === 0 ? 0 : centre - reach, high: events === trials ? 1 : centre + reach };
}


/***/ }),

/***/ 4663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H4: () => (/* binding */ MOST_AREAS),
/* harmony export */   IL: () => (/* binding */ inherit),
/* harmony export */   Qn: () => (/* binding */ configSchema),
/* harmony export */   tF: () => (/* binding */ CONFIG_PATH)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1164);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5709);
/* harmony import */ var _amount_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2669);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7013);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4323);





const CONFIG_PATH = ".github/agent-outcomes.yml";
const MOST_AREAS = 12;
const TRUST = ["contributor", "first-time-contributor", "first-timer", "none", "mannequin", "all"];
const INCLUDABLE = ["dependency-bots", "backports", "automation"];
/** A list, or its only item by itself. */
function listOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (Array.isArray(value) ? value : [value]), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item));
}
const asText = (value) => (typeof value === "number" ? String(value) : value);
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY(asText, zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1));
const texts = listOf(text).optional();
const month = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "is not a month; write it as 2026-03");
const pullNumber = zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (typeof value === "string" && /^#?\d+$/.test(value) ? Number(value.replace("#", "")) : value), zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1));
const yesOrNo = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_4__/* .stringbool */ .uEf()], { error: "is not true or false" });
const ownAgentSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    aliases: listOf(_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .nameSchema */ .Jq).optional().describe("Other agent names to count as this one."),
    role: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .ROLES */ .gg).optional().describe("The role that its marks give. Defaults to author."),
    model: _marker_js__WEBPACK_IMPORTED_MODULE_3__/* .modelSchema */ .hC.optional().describe("The model that its marks give."),
    logins: texts.describe("Accounts that open its pull requests."),
    emails: texts.describe("Addresses of its commits' author or co-author."),
    branches: texts.describe("Prefixes of its branches."),
    titles: texts.describe("Prefixes of its titles."),
    labels: texts.describe("Labels on its pull requests."),
    text: texts.describe("Text in a body or a commit message, outside code and quotes."),
});
const feeSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    monthly: _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb.describe("US dollars a month."),
    from: month.optional().describe("The first month paid for."),
    until: month.optional().describe("The last month paid for."),
    role: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .ROLES */ .gg).optional().describe("Covers only work in this role."),
    workflow: _marker_js__WEBPACK_IMPORTED_MODULE_3__/* .nameSchema */ .Jq.optional().describe("Covers only this workflow's work."),
});
const priceSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    input: _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb,
    output: _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb,
    "cache-read": _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb.optional(),
    "cache-write": _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb.optional(),
    "cache-write-1h": _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb.optional(),
});
const correctionSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    "pull-request": pullNumber,
    reason: text,
    agent: _marker_js__WEBPACK_IMPORTED_MODULE_3__/* .nameSchema */ .Jq.optional().describe("Who made it, or none."),
    cost: _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsSchema */ .hb.optional().describe("Its whole cost."),
    outcome: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(["merged", "closed", "rejected"]).optional(),
    reverted: yesOrNo.optional().describe("true adds a revert, false strikes those found."),
    exclude: yesOrNo.optional().describe("true leaves it out of every figure."),
})
    .refine((correction) => Object.keys(correction).length > 2, "changes nothing; add agent, cost, outcome, reverted or exclude");
/** `./src/billing/`, `src\billing` and `src/billing/**` are all `src/billing`. */
const folder = text
    .transform((path) => path.replaceAll("\\", "/").replace(/^\.?\/+|(\/\*{0,2})+$/g, "") || _folder_js__WEBPACK_IMPORTED_MODULE_2__/* .TOP_FOLDER */ .lW)
    .refine((path) => !/[*?,]/.test(path), "is not a folder; patterns are not read, so list each folder by itself")
    .refine((path) => path.split("/").length <= _folder_js__WEBPACK_IMPORTED_MODULE_2__/* .FOLDER_DEPTH */ .jU, `is over the limit of ${_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .FOLDER_DEPTH */ .jU} folders deep; name a folder above it`);
const namedAreas = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().max(60), listOf(folder).optional())
    .refine((areas) => Object.keys(areas).length <= MOST_AREAS, `is over the limit of ${MOST_AREAS} areas`);
const configSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    agents: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .nameSchema */ .Jq, ownAgentSchema).optional().describe("Your own agents, and aliases."),
    branches: listOf(text.refine((name) => !/[*?[\s]/.test(name), "is not a branch's name; patterns are not read, so list each branch"))
        .optional()
        .describe("The branches that count, in place of the default branch."),
    include: listOf((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(INCLUDABLE))
        .optional()
        .describe("Kinds of pull request to count that are otherwise left out."),
    automation: listOf(text.refine((name) => !name.includes("*"), "is a pattern, and those are not read; list each login or address"))
        .optional()
        .describe("Logins, addresses or authors' names whose changes are routine."),
    trust: listOf((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSchema */ .ah)(TRUST)).optional().describe("Author associations whose fork pull requests count."),
    gates: texts.describe("Names of checks that count as quality gates."),
    costs: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .nameSchema */ .Jq, listOf(feeSchema)).optional().describe("Flat fees, by agent."),
    prices: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), priceSchema).optional().describe("US dollars per million tokens, by model."),
    margin: _amount_js__WEBPACK_IMPORTED_MODULE_1__/* .percentSchema */ .nJ
        .optional()
        .describe("The points by which an output may be worse, and still count as good. Defaults to 10."),
    "ignore-paths": listOf(zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY(asText, zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1, "is empty; put a line that starts with ! in quotes")))
        .optional()
        .describe("Files whose lines are not counted, as lines of a .gitignore."),
    areas: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([yesOrNo, namedAreas], {
        error: "is not false, nor names with their folders, such as billing: [src/billing]",
    })
        .optional()
        .describe("Parts of the codebase to compare agents in, each with its folders. false stores no folder's name."),
    "local-logs": yesOrNo.optional().describe("false keeps this machine's sessions out of a clone's figures."),
    html: yesOrNo.optional().describe("Commit index.html beside the report."),
    notes: yesOrNo.optional().describe("Write notes.jsonl beside the ledger."),
    corrections: listOf(correctionSchema).optional().describe("Fixes to single pull requests."),
});
/**
 * Lays a repository's own configuration over the shared one. Corrections are not inherited, since they name one
 * repository's pull requests. Nor are fees, which would then be charged once for each repository.
 */
function inherit(shared, own) {
    const { corrections: _corrections, costs: _costs, ...defaults } = shared;
    return { ...defaults, ...own };
}


/***/ }),

/***/ 7013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jU: () => (/* binding */ FOLDER_DEPTH),
/* harmony export */   jt: () => (/* binding */ hiddenFolder),
/* harmony export */   lW: () => (/* binding */ TOP_FOLDER),
/* harmony export */   nL: () => (/* binding */ isHiddenFolder),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4225);
/* harmony import */ var _util_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6178);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43);



const FOLDER_DEPTH = 4;
/** The folder name used for files at the top of the repository. */
const TOP_FOLDER = ".";
/** Git allows far longer names, which are no use in a table. */
const LONGEST_PART = 100;
/** Short enough that a name cannot be recovered from its hash, yet two folders of one repository seldom collide. */
const HIDDEN_DIGITS = 4;
/**
 * The folder that holds most of a change's files. The top-level one with the most files is taken, and then each
 * subfolder that holds over half of those.
 */
function folderOf(paths) {
    const folders = paths.map((path) => path.split("/").slice(0, -1).slice(0, FOLDER_DEPTH));
    // Break a tie in favour of source code, since a change often has one source file and one test file.
    const codeIn = (top) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(paths, (path) => (path.includes("/") ? path.split("/")[0] : "") === top && isCode(path));
    const tops = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(folders, ([top = ""]) => top)].sort((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ascending */ .V_)(([top]) => top));
    const most = Math.max(...tops.map(([, own]) => own.length));
    const largest = tops.filter(([, own]) => own.length === most);
    const [top, held = []] = (largest.length > 1 ? largest.sort((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ascending */ .V_)(([name]) => -codeIn(name))) : largest)[0] ?? [];
    if (top === undefined)
        return undefined;
    const parts = top ? [top] : [];
    for (let inside = held; parts.length > 0;) {
        const next = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(inside, (folder) => folder[parts.length])].find(([, own]) => own.length * 2 > most);
        if (!next)
            break;
        parts.push(next[0]);
        inside = next[1];
    }
    return parts.map((part) => part.slice(0, LONGEST_PART)).join("/") || TOP_FOLDER;
}
function isCode(path) {
    return !["docs", "tests", "chore"].includes((0,_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)({ title: "", labels: [], paths: [path] }));
}
/** No real folder starts with a slash. */
function isHiddenFolder(folder) {
    return folder.startsWith("/");
}
/** A short hash for each part, which still says whether two changes were in the same folder, or under the same one. */
function hiddenFolder(folder) {
    if (isHiddenFolder(folder))
        return folder;
    const parts = folder.split("/");
    return parts.map((_, depth) => `/${(0,_util_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(parts.slice(0, depth + 1).join("/")).slice(0, HIDDEN_DIGITS)}`).join("");
}


/***/ }),

/***/ 1583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ LEAST_REPEATS),
/* harmony export */   BU: () => (/* binding */ FEW_FILES),
/* harmony export */   HW: () => (/* binding */ storedNumber),
/* harmony export */   Ie: () => (/* binding */ storedOid),
/* harmony export */   Kr: () => (/* binding */ changeSchema),
/* harmony export */   t7: () => (/* binding */ storedTime),
/* harmony export */   ym: () => (/* binding */ storedFlag)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1164);

/** Pieces that several of the ledger's entries share. */
const storedTime = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/, "is not a time");
const storedNumber = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1);
const storedOid = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{7,64}$/, "is not a commit id");
const storedFlag = zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional();
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ commit: storedOid.optional(), pullRequest: storedNumber.optional() });
/** How many changes with the same subject, on the same few files, make a routine. */
const LEAST_REPEATS = 10;
const FEW_FILES = 10;


/***/ }),

/***/ 3039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QH: () => (/* binding */ FATES),
/* harmony export */   c4: () => (/* binding */ localSessionsSchema),
/* harmony export */   f_: () => (/* binding */ SESSIONS_VERSION),
/* harmony export */   hz: () => (/* binding */ SESSIONS_FILE),
/* harmony export */   y$: () => (/* binding */ LANDING_DAYS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1164);
/* harmony import */ var _ledger_parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1583);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4323);



/** This machine's sessions, as an `out` folder remembers them. Agents delete their logs, so they cannot be read again. */
const SESSIONS_FILE = "sessions.json";
const SESSIONS_VERSION = 1;
/** How long a session's work may take to land before it is undelivered. */
const LANDING_DAYS = 30;
const FATES = ["landed", "undelivered", "waiting", "no edits", "unknown"];
const landingSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    commit: _ledger_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .storedOid */ .Ie.describe("The commit that put the change on a counted branch."),
    pullRequest: _ledger_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .storedNumber */ .HW.optional(),
    lines: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().describe("How many of the change's lines the session wrote."),
    share: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0).max(1).describe("How much of the change this machine's sessions account for."),
    engagement: _marker_js__WEBPACK_IMPORTED_MODULE_1__/* .markerSchema */ .UV.describe("The part of the session that was for this change."),
});
const sessionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    at: _ledger_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .storedTime */ .t7.describe("When it ended."),
    engagement: _marker_js__WEBPACK_IMPORTED_MODULE_1__/* .markerSchema */ .UV,
    activity: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    edited: _ledger_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .storedFlag */ .ym.describe("It changed files of this repository."),
    linesWritten: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    landings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(landingSchema),
    rest: _marker_js__WEBPACK_IMPORTED_MODULE_1__/* .markerSchema */ .UV
        .optional()
        .describe("The part for edits that came after its last landing, and that have not landed."),
    comparedUntil: _ledger_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .storedTime */ .t7.optional().describe("How far the history went in which its work was last looked for."),
    requests: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe("Hashes of a few of its requests' ids, by which a fork's copy is known."),
});
const localSessionsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(SESSIONS_VERSION),
    generator: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    firstCommit: _ledger_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .storedOid */ .Ie.optional().describe("Tells apart two projects of one name that have no remote."),
    sessions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(sessionSchema).default([]),
});


/***/ }),

/***/ 9479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ sessionsAnswer)
/* harmony export */ });
/* harmony import */ var _model_local_session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3039);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4225);
/* harmony import */ var _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1986);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9997);
/* harmony import */ var _terminal_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6089);





const MOST_LANDINGS_NAMED = 2;
function sessionsAnswer(list, width) {
    const { rows, total, by, groups, comparisons = [], none } = list;
    if (rows.length === 0)
        return (0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .k)(none, width);
    const table = by && groups
        ? (0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalTable */ .R)(gridOf(poolColumns(by, total), groups), width)
        : (0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalTable */ .R)(gridOf(sessionColumns(total), rows), width, total.fates ? 6 : 5);
    const paragraphs = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([
        totalSentence(total),
        total.fates && fateSentences(total, total.fates),
        total.pricedAs && repricedSentences(list, total.pricedAs),
        ...comparisons.map(({ sentence }) => sentence),
        total.fates &&
            by &&
            by !== "activity" &&
            comparisons.length === 0 &&
            `There is no verdict, since that takes two ${by}s with three landed changes each.`,
    ]);
    return [table, ...paragraphs.map((text) => (0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .k)(text, Math.min(width, 120)))].join("\n\n");
}
function gridOf(columns, rows) {
    return { header: columns.map(([header]) => header), rows: rows.map((row) => columns.map(([, cell]) => cell(row))) };
}
function sessionColumns({ fates, pricedAs }) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([
        ["ended (UTC)", ({ endedAt }) => endedAt?.slice(0, 16).replace("T", " ") ?? _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV],
        ["agent", ({ agent }) => agent],
        ["model", ({ model }) => model ?? _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV],
        ["activity", ({ activity }) => activity],
        ["outcome", ({ session }) => session?.outcome ?? "unknown"],
        fates && ["landed in", landedIn],
        fates && ["lines landed", linesLanded],
        fates && ["stayed", stayed],
        ["one-shot", ({ turns }) => oneShot(turns)],
        ["cost", costOf],
        pricedAs && [`as ${pricedAs.model}`, (row) => costOf(row.pricedAs)],
    ]);
}
function poolColumns(by, { fates, pricedAs }) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([
        [by, ({ name }) => name],
        ["sessions", ({ sessions }) => (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(sessions)],
        ["completed", ({ completedRate }) => (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(completedRate)],
        ["one-shot", ({ turns }) => oneShot(turns)],
        ["unpriced", ({ unpriced }) => (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(unpriced)],
        ["cost", costOf],
        pricedAs && [`as ${pricedAs.model}`, (pool) => costOf(pool.pricedAs)],
        fates && ["landed", landedShare],
        fates && ["stayed", ({ lineSurvival }) => (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(lineSurvival ?? null)],
        fates && ["kept", ({ kept }) => (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(kept ?? null)],
        fates && ["$/kept", perKept],
    ]);
}
function landedShare({ landedRate = null, fates, sessions }) {
    if (landedRate === null || !fates)
        return _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const bound = fates.waiting.sessions + fates.unknown.sessions > 0 ? "≥" : "";
    return `${bound}${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(landedRate)} (${fates.landed.sessions}/${sessions - fates["no edits"].sessions})`;
}
function perKept({ costPerKept, minCostPerKept }) {
    return costOf({ costUsd: costPerKept, minCostUsd: minCostPerKept });
}
function oneShot(turns) {
    return turns?.edit ? `${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(turns.oneShot / turns.edit)} (${turns.oneShot}/${turns.edit})` : _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
/** Formats a cost. `≥` marks a lower bound, where part of the cost is unknown. */
function costOf({ costUsd = null, minCostUsd, unpriced, } = {}) {
    if (costUsd !== null && !unpriced)
        return (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E9)(costUsd);
    return minCostUsd ? `≥${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E9)(minCostUsd)}` : _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
function landedIn({ fate, landings = [] }) {
    if (landings.length === 0)
        return fate ?? _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const named = landings
        .slice(0, MOST_LANDINGS_NAMED)
        .map(({ pullRequest, commit, kept }) => (pullRequest ? `#${pullRequest}` : commit.slice(0, 7)) + (kept === false ? " (reverted)" : ""));
    return named.join(" ") + (landings.length > named.length ? ` +${landings.length - named.length}` : "");
}
function linesLanded({ linesWritten, landings = [] }) {
    return linesWritten ? `${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(landings, ({ lines }) => lines))}/${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(linesWritten)}` : _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
/** Formats the mean line survival of a session's settled changes, weighted by the session's lines in each. */
function stayed({ landings = [] }) {
    const settled = landings.filter(({ lineSurvival }) => lineSurvival !== null);
    const weight = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(settled, ({ lines }) => lines || 1);
    return (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(weight > 0 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(settled, ({ lines, lineSurvival }) => (lines || 1) * (lineSurvival ?? 0)) / weight : null);
}
function totalSentence({ sessions, unpriced, unreadable, costUsd, minCostUsd, fates }) {
    const usd = minCostUsd ?? costUsd;
    const which = `${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(sessions, "session")}${fates ? " of this machine in this clone" : ""}`;
    if (usd === null)
        return `${which}, none with a known cost.`;
    const lacking = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([
        unpriced > 0 && `${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(unpriced)} unpriced in whole or in part`,
        unreadable > 0 && (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(unreadable, "unreadable log"),
    ]);
    const amount = lacking.length > 0 ? `at least ${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E9)(usd)}, with ${lacking.join(" and ")}` : (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E9)(usd);
    return `${which} cost ${amount}. Dollars are at API rates: a subscription pays its fee instead.`;
}
function fateSentences(total, fates) {
    const { kept = 0, lineSurvival, restUsd } = total;
    const words = {
        landed: "landed",
        undelivered: `edited and landed nothing in ${_model_local_session_js__WEBPACK_IMPORTED_MODULE_0__/* .LANDING_DAYS */ .y$} days`,
        waiting: "waiting to be pushed and merged",
        "no edits": "edited nothing",
        unknown: "cannot be judged, since the clone or the log does not show enough",
    };
    const parts = Object.entries(words).flatMap(([fate, text]) => {
        const own = fates[fate];
        return own.sessions > 0 ? `${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(own.sessions)} ${text} (${costOf(own)})` : [];
    });
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([
        `Of these, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listOfWords */ .VK)(parts)}.`,
        restUsd ? `Those that landed spent ${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E9)(restUsd)} of that on later edits that have not.` : undefined,
        kept > 0 &&
            `${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(kept, "change is", "changes are")} still in${perKept(total) === _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV ? "" : `, at ${perKept(total)} each, counting any work that did not land`}.`,
        typeof lineSurvival === "number" && `On average, ${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(lineSurvival)} of a change's lines stayed 30 days.`,
    ]).join(" ");
}
/**
 * Says what the same tokens would cost on the `price-as` model. A price says nothing about quality, so the text also
 * gives that model's results in these sessions, or says that there are none.
 */
function repricedSentences({ models, total }, { model, minCostUsd: costUsd, unpriced }) {
    const amount = costUsd === null ? "an unknown amount" : `${unpriced > 0 ? "at least " : ""}${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E9)(costUsd)}`;
    const price = `At the prices of ${model}, the same tokens would cost ${amount}. Another model may use more of them.`;
    const own = models.find(({ name }) => name === model);
    if (!own)
        return `${price} No session here ran on ${model}, so nothing shows how its work would fare.`;
    const facts = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([
        own.completedRate !== null && `${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(own.completedRate)} completed`,
        own.oneShotRate !== null && `${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(own.oneShotRate)} of turns one-shot`,
        typeof own.landedRate === "number" && `${landedShare(own)} landed`,
        typeof own.lineSurvival === "number" && `${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(own.lineSurvival)} of lines stayed`,
        perKept(own) !== _util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV && `${perKept(own)} for each kept change`,
    ]);
    const more = total.fates ? "" : " Add --git to see whether their work stayed.";
    return `${price} It has ${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(own.sessions, "session")} here${facts.length > 0 ? `: ${facts.join(", ")}` : ""}.${more}`;
}


/***/ }),

/***/ 6089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ terminalTable),
/* harmony export */   k: () => (/* binding */ wrapped)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4668);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9997);


const GAP = "  ";
/**
 * Returns the display width of `text`. `stringWidth` is slow, so it is skipped if every character is known to be one
 * column wide.
 */
function widthOf(text) {
    return /^[ -~–≥≈]*$/.test(text) ? text.length : (0,string_width__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text);
}
/** Joins `pieces` into lines of up to `width` columns, breaking only between pieces. */
function fill(pieces, width, separator, indent = "") {
    const lines = [];
    for (const piece of pieces) {
        const last = lines.at(-1);
        if (last !== undefined && widthOf(last + separator + piece) <= width)
            lines[lines.length - 1] = last + separator + piece;
        else
            lines.push(indent + piece);
    }
    return lines.join("\n");
}
function wrapped(text, width) {
    return fill((0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text).split(" "), width, " ");
}
function aligned(all, columns, textColumns) {
    const widths = columns.map((column) => all.reduce((widest, cells) => Math.max(widest, widthOf(cells[column] ?? "")), 0));
    return all.map((cells) => columns
        .map((column, index) => {
        const cell = cells[column] ?? "";
        const padding = " ".repeat((widths[index] ?? 0) - widthOf(cell));
        return column < textColumns ? cell + padding : padding + cell;
    })
        .join(GAP)
        .trimEnd());
}
/**
 * Lays out a table in aligned columns, split into two tables if it is too wide. If that does not fit either, each row
 * is written as wrapped text, so that no figure is cut off.
 */
function terminalTable({ header, rows }, width, textColumns = 1) {
    const figures = header.map((_, column) => column).slice(1);
    const middle = Math.floor(figures.length / 2);
    const halves = [middle, middle + 1].map((cut) => [figures.slice(0, cut), figures.slice(cut)]);
    for (const parts of [[figures], ...halves]) {
        const tables = parts.map((columns) => aligned([header, ...rows], [0, ...columns], textColumns));
        if (tables.every((lines) => lines.every((line) => widthOf(line) <= width)))
            return tables.map((lines) => lines.join("\n")).join("\n\n");
    }
    return rows
        .map(([name, ...cells]) => `${name}\n${fill(cells.map((cell, column) => `${header[column + 1]} ${cell}`), width, ", ", GAP)}`)
        .join("\n");
}


/***/ })

};
