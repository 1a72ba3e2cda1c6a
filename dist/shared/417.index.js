export const id = 417;
export const ids = [417];
export const modules = {

/***/ 2669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ parseAmount),
/* harmony export */   Pb: () => (/* binding */ NANO_CREDITS_PER_DOLLAR),
/* harmony export */   hb: () => (/* binding */ dollarsSchema),
/* harmony export */   kh: () => (/* binding */ DOLLARS_PER_CREDIT),
/* harmony export */   nJ: () => (/* binding */ percentSchema),
/* harmony export */   pD: () => (/* binding */ CENT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1164);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8532);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);


/** GitHub's AI credit, in which Copilot and agentic workflows count. */
const DOLLARS_PER_CREDIT = 0.01;
/** Logs and tasks count credits in billionths. */
const NANO_CREDITS_PER_DOLLAR = 1e9 / DOLLARS_PER_CREDIT;
const CENT = 0.01;
const CURRENCY = /^(?:US\$|USD|\$)\s?|\s?(?:USD|US\$|\$|dollars?)$/gi;
const NOT_AN_AMOUNT = { problem: "is not an amount in US dollars; write it as 0.41 or $1,234.50" };
const NOT_A_PERCENTAGE = "is not a percentage from 0 to 100; write it as 5, 5% or 2.5";
/** Dollars as people type them: `$0.41`, `0.41 USD`, `0,41`, `$1,234.50`, `1.234,50`. */
function parseAmount(text) {
    const digits = text
        .trim()
        .replace(/^[~≈]\s?/, "")
        .replace(CURRENCY, "")
        .replace(/(?<=\d)[\s'’](?=\d{3})/g, "");
    if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
        return { problem: "is ambiguous, since the comma may mark thousands or decimals; write it as 1234 or 1.234" };
    }
    const plain = withDecimalPoint(digits);
    if (plain === undefined)
        return NOT_AN_AMOUNT;
    const dollars = Number(plain);
    return dollars > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.dollars ? { problem: `is over the limit of $${_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.dollars}` } : { dollars };
}
function withDecimalPoint(digits) {
    if (/^(\d+(\.\d*)?|\.\d+)(e[-+]\d+)?$/i.test(digits))
        return digits;
    if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits))
        return digits.replaceAll(",", "");
    if (/^(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+(e[-+]\d+)?$/i.test(digits))
        return digits.replaceAll(".", "").replace(",", ".");
    return undefined;
}
const dollarsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()], { error: NOT_AN_AMOUNT.problem })
    .transform((value, context) => {
    const amount = parseAmount(String(value));
    if ("dollars" in amount)
        return amount.dollars;
    context.addIssue({ code: "custom", message: amount.problem, input: value });
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
});
/** A percentage as people type it: `5`, `5%`, `2,5`. */
const percentSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()], { error: NOT_A_PERCENTAGE })
    .transform((value, context) => {
    const digits = /^(\d+(?:\.\d+|,\d{1,2})?|\.\d+)\s?%?$/.exec(String(value).trim())?.[1];
    const percent = Number(digits?.replace(",", "."));
    if (percent <= 100)
        return percent;
    context.addIssue({ code: "custom", message: NOT_A_PERCENTAGE, input: value });
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
});


/***/ }),

/***/ 817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/** Limits on input, each set above real use. docs/troubleshooting.md lists them. */
const LIMITS = {
    configBytes: 256 * 1024,
    configAliases: 100,
    markersOnPullRequest: 100,
    typedRuns: 500,
    nameLength: 100,
    /** GitHub's own limit on a pull request's body. A longer commit message is read at both ends. */
    bodyLength: 65_536,
    logLineBytes: 64 * 1024 * 1024,
    logDocumentBytes: 256 * 1024 * 1024,
    jobLogBytes: 256 * 1024 * 1024,
    /** One git-ai note, or one metadata file of an Entire checkpoint. */
    recordBytes: 16 * 1024 * 1024,
    /** All the notes, or all the metadata, that one run reads of a repository. */
    recordsBytes: 512 * 1024 * 1024,
    dollars: 1_000_000,
    ledgerRows: 50_000,
};


/***/ }),

/***/ 7530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ modelName),
/* harmony export */   h: () => (/* binding */ MODEL_NAME_LENGTH)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);

const NOT_A_MODEL = /^(auto|unknown|default|none|null|n\/?a|ai|llm|model([-_]version)?|<synthetic>|claude|gpt|gemini)?$/;
const MODEL_NAME_LENGTH = 2 * _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.nameLength;
/** Real names stop changing after two rounds of `simplified`. Text that needs more than this is not a model's name. */
const ROUNDS = 8;
/**
 * Normalises a model's name: no provider, date or context suffix, and a dot in the version. Stored names are parsed
 * again, so this must be idempotent and its result must fit `modelSchema`.
 */
function modelName(text) {
    let name = text;
    for (let round = 0; round < ROUNDS && name.length <= MODEL_NAME_LENGTH; round++) {
        const simpler = simplified(name);
        if (simpler === name)
            return NOT_A_MODEL.test(name) ? undefined : name;
        name = simpler;
    }
    return undefined;
}
function simplified(name) {
    return name
        .trim()
        .toLowerCase()
        .replace(/^n\/a$/, "")
        .replace(/\s*(\[[^\]]*\]|\([^)]*\))/g, "")
        .replace(/^.*\//, "")
        .replace(/^(?:[a-z]+\.)?(?:anthropic|openai|google|amazon|meta|mistral)[.:]/, "")
        .replace(/(-v\d+:\d+|(?<=\d)-v1)$/, "")
        .replace(/([-@]20\d{6}|-20\d\d-\d\d-\d\d|-latest|[- ]1m(?: context)?)$/, "")
        .replace(/\s+/g, "-")
        .replace(/^(?=(opus|sonnet|haiku|fable)-\d)/, "claude-")
        .replace(/^((?:claude|gpt|gemini)-(?:[a-z]+-)?\d)-(\d)(?=$|-)/, "$1.$2")
        .replace(/^claude-(\d(?:\.\d)?)-([a-z]+)$/, "claude-$2-$1")
        .replace(/^(claude-[a-z]+-\d)\.0$/, "$1");
}


/***/ }),

/***/ 4678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ PRODUCT),
/* harmony export */   Hg: () => (/* binding */ runsFrom),
/* harmony export */   Ig: () => (/* binding */ reportMessage),
/* harmony export */   J2: () => (/* binding */ SIGNATURE),
/* harmony export */   Rs: () => (/* binding */ ACTION_REFERENCE),
/* harmony export */   UN: () => (/* binding */ IMPORT_MESSAGE),
/* harmony export */   fs: () => (/* binding */ docsUrl),
/* harmony export */   sy: () => (/* binding */ parkingMessage),
/* harmony export */   uv: () => (/* binding */ isOwnCommit)
/* harmony export */ });
/* unused harmony exports homeIn, HOME */
/* harmony import */ var _package_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8330);
/* harmony import */ var _util_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1986);
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6043);



const PRODUCT = "agent-outcomes";
/** Opens every file that the product writes, which is how it knows the ones it may replace. */
const SIGNATURE = `generated by ${PRODUCT}`;
/** `owner/name`, from any of the forms that npm allows a `repository` on GitHub. */
function homeIn(field) {
    const address = typeof field === "string" ? field : field.url;
    const [, home] = /(?:^|github:|github\.com[:/])([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(address) ?? [];
    if (!home)
        throw new Error(`repository in package.json is ${address}. Write it as github:owner/name.`);
    return home;
}
/** Where the product is published. `npm run generate` carries a change into the docs, and `npm run bundle` into dist/. */
const HOME = homeIn(_package_json__WEBPACK_IMPORTED_MODULE_0__/* .repository */ .Jk);
const ACTION_REFERENCE = `${HOME}@v1`;
let manual = { home: HOME, ref: "v1" };
/** Points links to the manual at the repository and ref that the Action runs from. A local action has neither. */
function runsFrom(home, ref) {
    if (home)
        manual = { home, ref: ref || manual.ref };
}
function docsUrl(page) {
    return `https://github.com/${manual.home}/blob/${manual.ref}/docs/${page}.md`;
}
// The messages of the product's own commits. `isOwnCommit` keeps them out of the figures, and must match all three.
function reportMessage(today) {
    return `Update agent outcomes for ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .dateOf */ .Q$)(today)}`;
}
function parkingMessage(runs) {
    return `Park ${(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(runs, "agent run")}`;
}
const IMPORT_MESSAGE = "Import agent bills";
function isOwnCommit(message) {
    return /^(?:Update agent outcomes for \d{4}-\d\d-\d\d|Park [\d,]+ agent runs?|Import agent bills)$/.test(message.trim());
}


/***/ }),

/***/ 4897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D0: () => (/* binding */ isOwnedBy),
/* harmony export */   G8: () => (/* binding */ coordinates),
/* harmony export */   M8: () => (/* binding */ parseRemote),
/* harmony export */   RB: () => (/* binding */ sameRepository),
/* harmony export */   ve: () => (/* binding */ isSameRepository),
/* harmony export */   zi: () => (/* binding */ isWholeOwner)
/* harmony export */ });
/** Splits `owner/name` into the parameters that REST calls and GraphQL queries take. */
function coordinates(repository) {
    const [owner = "", repo = ""] = repository.split("/");
    return { owner, repo };
}
function sameRepository(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}
/** Whether `name` is `owner/*`, which stands for all of that owner's repositories. */
function isWholeOwner(name) {
    return name.endsWith("/*");
}
function isOwnedBy(repository, wholeOwner) {
    return sameRepository(`${coordinates(repository).owner}/*`, wholeOwner);
}
/** Compares by id where both have one, since an id survives a rename and a name may pass to another repository. */
function isSameRepository(stored, other) {
    if (stored.repositoryId !== undefined && other.repositoryId !== undefined)
        return stored.repositoryId === other.repositoryId;
    return [other.repository, other.askedAs ?? ""].some((name) => sameRepository(stored.repository, name));
}
/** `owner/name` and the host, from a remote in any of git's spellings or a link. Credentials in it are dropped. */
function parseRemote(remote) {
    const [, host, repository] = /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?|[\w.-]+@)([\w.-]+)(?::\d+(?=\/))?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote.trim()) ?? [];
    return host && repository ? { host, repository } : undefined;
}


/***/ }),

/***/ 4225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   Qk: () => (/* binding */ allFinished),
/* harmony export */   U1: () => (/* binding */ firstWhere),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   V_: () => (/* binding */ ascending),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   hq: () => (/* binding */ nonEmpty),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   sw: () => (/* binding */ defined)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17);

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
/** By code unit, not by locale, so that every machine writes the same bytes. */
function compareText(left, right) {
    return left < right ? -1 : left > right ? 1 : 0;
}
function ascending(keyOf) {
    return (a, b) => compareText(keyOf(a), keyOf(b));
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
/** Undefined for an empty list, so that stored JSON omits the field. */
function nonEmpty(items) {
    return items.length > 0 ? items : undefined;
}
/** Binary search for the first index at which `holds` is true, or the length if none. It must be true from there on. */
function firstWhere(items, holds) {
    let [low, high] = [0, items.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (holds(items[middle]))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
/**
 * Like `Promise.all`, but lets every task settle before it throws, so that none is still changing the ledger. It throws
 * an `Interrupted` only if there is no other error.
 */
async function allFinished(tasks) {
    const errors = (await Promise.allSettled(tasks)).flatMap((task) => task.status === "rejected" ? [task.reason] : []);
    if (errors.length > 0)
        throw errors.find((error) => !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Interrupted */ .j$)) ?? errors[0];
}


/***/ }),

/***/ 17:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RR: () => (/* binding */ nearestNameHint),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   j$: () => (/* binding */ Interrupted),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** Something the user can put right. The message says how, and is shown without a stack. */
class UserError extends Error {
    alternatives;
    /** Each of `alternatives` is a sentence about an option, and is shown only by a command that takes that option. */
    constructor(message, alternatives = {}) {
        super(message);
        this.alternatives = alternatives;
    }
}
/** A scan cannot go on now, but a later run can. The message completes "The scan stopped because …". */
class Interrupted extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** A user's value as an error shows it: quoted, on one line, and short. */
function quoted(value) {
    const text = JSON.stringify(value) ?? "nothing";
    return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}
/** A "did you mean" sentence, or "" if no name is close. Substring matches are preferred to a small edit distance. */
function nearestNameHint(name, names, shown = String) {
    const related = names.filter((other) => other.includes(name) || name.includes(other));
    const near = related.length > 0 ? related : names.filter((other) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name, other) <= name.length / 2);
    return near.length > 0 ? ` The nearest name is ${shown((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name, near.toSorted()))}.` : "";
}


/***/ }),

/***/ 1986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   Wf: () => (/* binding */ rounded),
/* harmony export */   hZ: () => (/* binding */ wholeDollars),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   vZ: () => (/* binding */ roughDollars),
/* harmony export */   y1: () => (/* binding */ range)
/* harmony export */ });
/** How figures are written for people. */
const UNKNOWN = "–";
/** Rounds half up. It first rounds to twelve significant digits, since 0.285 × 100 is 28.499… in binary. */
function rounded(value, decimals) {
    return Math.round(Number((value * 10 ** decimals).toPrecision(12))) / 10 ** decimals;
}
function hundredths(fraction) {
    const fine = rounded(fraction * 100, 1);
    return fine < 10 ? fine.toFixed(1) : String(rounded(fraction * 100, 0));
}
function percent(fraction) {
    return fraction === null ? UNKNOWN : `${hundredths(fraction)}%`;
}
function points(fraction) {
    return `${hundredths(fraction)} points`;
}
function range(interval) {
    return interval ? `${hundredths(interval.low)}–${hundredths(interval.high)}%` : UNKNOWN;
}
function dollars(amount) {
    if (amount === null || amount === undefined)
        return UNKNOWN;
    if (amount > 0 && rounded(amount, 3) === 0)
        return "<$0.001";
    const decimals = rounded(amount, 3) < 1 ? 3 : 2;
    const [whole = "", fraction] = rounded(amount, decimals).toFixed(decimals).split(".");
    return `$${integer(Number(whole))}.${fraction}`;
}
function wholeDollars(amount) {
    return `$${integer(rounded(amount, 0))}`;
}
/** For sentences and large type, where the cents of $100 or more only take room. */
function roughDollars(amount) {
    return amount > 0 && amount < 100 ? dollars(amount) : wholeDollars(amount);
}
function integer(value) {
    return value === null ? UNKNOWN : String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(amount, noun, nouns = `${noun}s`) {
    return `${integer(amount)} ${amount === 1 ? noun : nouns}`;
}


/***/ }),

/***/ 6043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   GS: () => (/* binding */ monthOf),
/* harmony export */   IS: () => (/* binding */ windowEnding),
/* harmony export */   Ly: () => (/* binding */ isoTime),
/* harmony export */   Q$: () => (/* binding */ dateOf),
/* harmony export */   RA: () => (/* binding */ monthsIn),
/* harmony export */   YK: () => (/* binding */ monthIn),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   eG: () => (/* binding */ laterOf),
/* harmony export */   ey: () => (/* binding */ widenedTo),
/* harmony export */   fi: () => (/* binding */ addDays),
/* harmony export */   fx: () => (/* binding */ daysIn),
/* harmony export */   pY: () => (/* binding */ MINUTE),
/* harmony export */   rs: () => (/* binding */ datesOf)
/* harmony export */ });
const MINUTE = 60_000;
const HOUR = 3_600_000;
const DAY = 86_400_000;
const LATEST = Date.parse("9999-12-31T00:00:00Z");
/** Whole seconds in UTC, as GitHub writes them, so that times compare as text. */
function isoTime(milliseconds) {
    // A commit's date can be any number, so clamp it to what this format can hold.
    const time = Math.min(Math.max(milliseconds, 0), LATEST);
    return `${new Date(time).toISOString().slice(0, 19)}Z`;
}
function addDays(time, days) {
    return isoTime(Date.parse(time) + days * DAY);
}
function laterOf(a, b) {
    return [a, b].sort()[1] ?? a;
}
function dateOf(time) {
    return time.slice(0, 10);
}
/** As `2026-03`. */
function monthOf(time) {
    return time.slice(0, 7);
}
function windowEnding(now, days) {
    const today = isoTime(now - (now % DAY));
    return { days, start: addDays(today, -days), last: today, today };
}
function isInside({ start, last, today }, time) {
    // A window that ends today has no upper bound, since a fast clock may date things tomorrow.
    return time >= start && (last >= today || dateOf(time) <= dateOf(last));
}
/** The same window, reaching back to `time` if that is earlier. */
function widenedTo(window, time) {
    const start = `${dateOf(time)}T00:00:00Z`;
    return start < window.start
        ? { ...window, start, days: (Date.parse(window.last) - Date.parse(start)) / DAY }
        : window;
}
/** The month that something inside the window counts in. A clock that runs fast may date it in the next. */
function monthIn({ last }, time) {
    return monthOf(time > last ? last : time);
}
/** Each month that the window touches. */
function monthsIn({ start, last }) {
    const months = [];
    for (let day = `${monthOf(start)}-01T00:00:00Z`; day <= last; day = `${monthOf(addDays(day, 31))}-01T00:00:00Z`)
        months.push(monthOf(day));
    return months;
}
function datesOf({ start, last }) {
    return { first: dateOf(start), last: dateOf(last) };
}
function daysIn({ first, last }) {
    const days = [];
    for (let day = first; day <= last; day = dateOf(addDays(day, 1)))
        days.push(day);
    return days;
}


/***/ }),

/***/ 5709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ah: () => (/* binding */ wordSchema),
/* harmony export */   eJ: () => (/* binding */ withoutInvalid),
/* harmony export */   lM: () => (/* binding */ sparse),
/* harmony export */   no: () => (/* binding */ maybe),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1164);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4196);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7478);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17);


const EXPECTED = {
    string: "text",
    int: "a whole number",
    number: "a number",
    boolean: "true or false",
    array: "a list",
    object: "a set of keys and values",
    record: "a set of keys and values",
};
/** One of `words`, in any letter case. */
function wordSchema(words) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(words, { error: `is not one of ${words.join(", ")}` }));
}
/** Zod messages that continue a sentence begun by the bad value: `window-days: "x" is not a number`. */
const explain = (issue) => {
    if (issue.code === "invalid_type")
        return `is not ${EXPECTED[issue.expected] ?? issue.expected}`;
    if (issue.code === "too_small")
        return issue.origin === "number" ? `is under ${issue.minimum}` : "is empty";
    if (issue.code === "too_big")
        return `is over the limit of ${issue.maximum}`;
    if (issue.code === "unrecognized_keys" && issue.inst instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodObject */ .bvH) {
        return `unknown key ${issue.keys.map(_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL).join(", ")}; the keys are ${Object.keys(issue.inst.shape).join(", ")}`;
    }
    return undefined;
};
/** Parses `input`, or says which field is wrong. With `showValue: false`, the problem repeats nothing of the input. */
function validate(schema, input, { showValue = true } = {}) {
    const result = schema.safeParse(input, { error: explain, reportInput: true });
    if (result.success)
        return { value: result.data };
    const problems = result.error.issues.slice(0, 3).map((issue) => {
        const place = issue.path.join(".");
        const lead = place && `${place}: `;
        if (issue.code === "unrecognized_keys")
            return lead + issue.message;
        if (issue.input === undefined && issue.code === "invalid_type")
            return `${place} is missing`;
        return showValue ? `${lead}${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(issue.input)} ${issue.message}` : `${place || "it"} ${issue.message}`;
    });
    return { problem: problems.join("; ") };
}
/**
 * Makes a schema three times as fast for objects that have few of its many optional fields. It checks only the fields
 * that are present, and keeps their order. Invalid input falls back to the original schema, for its error message.
 */
function sparse(schema) {
    const required = Object.keys(schema.shape).filter((key) => !zod__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .tf(schema.shape[key], undefined));
    const compiled = new Map();
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .withParser */ .e1(schema, (input) => {
        const fields = { ...Object(input) };
        for (const key in fields) {
            if (!compiled.has(key) && Object.hasOwn(schema.shape, key))
                compiled.set(key, zod__WEBPACK_IMPORTED_MODULE_3__/* .compile */ .wE(schema.shape[key]));
            const result = compiled.get(key)?.safeParse(fields[key]);
            if (!result?.success)
                return zod__WEBPACK_IMPORTED_MODULE_3__/* .INVALID */ .uY;
            fields[key] = result.data;
        }
        return required.every((key) => key in fields) ? fields : zod__WEBPACK_IMPORTED_MODULE_3__/* .INVALID */ .uY;
    });
}
/** Removes from `entry` each value that `schema` rejects. If that value is required, its parent is removed too. */
function withoutInvalid(schema, entry) {
    for (let value = entry;;) {
        const result = schema.safeParse(value);
        if (result.success)
            return result.data;
        value = structuredClone(value);
        const path = [...(result.error.issues[0]?.path ?? [])];
        const at = (steps) => steps.reduce((part, step) => Reflect.get(Object(part), step), value);
        while (path.length > 0 && at(path) === undefined)
            path.pop();
        const [last, holder] = [path.pop(), at(path)];
        if (last === undefined)
            throw result.error;
        if (Array.isArray(holder))
            holder.splice(Number(last), 1);
        else
            Reflect.deleteProperty(Object(holder), last);
    }
}
/** A field that is null, missing or of another shape is simply not known. */
function maybe(schema) {
    return schema.optional().catch(undefined);
}
/** Returns undefined for invalid JSON. The error is dropped, since it quotes the text, which may be private. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 8330:
/***/ ((module) => {

module.exports = /*#__PURE__*/JSON.parse('{"rE":"1.0.0","Jk":"github:OWNER/agent-outcomes"}');

/***/ })

};
