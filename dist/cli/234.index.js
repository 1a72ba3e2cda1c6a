export const id = 234;
export const ids = [234];
export const modules = {

/***/ 7515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/measure/deliveries.ts
var deliveries = __webpack_require__(1538);
// EXTERNAL MODULE: ./src/measure/summary.ts + 4 modules
var summary = __webpack_require__(6200);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/measure/shares.ts
var shares = __webpack_require__(9762);
// EXTERNAL MODULE: ./src/numbers.ts
var numbers = __webpack_require__(725);
// EXTERNAL MODULE: ./src/time.ts
var time = __webpack_require__(9834);
// EXTERNAL MODULE: ./src/render/evidence-sections.ts
var evidence_sections = __webpack_require__(8064);
// EXTERNAL MODULE: ./src/render/links.ts
var links = __webpack_require__(4869);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(893);
;// CONCATENATED MODULE: ./src/render/explanation.ts








const SOURCES = {
    marker: "a marker in the body",
    parked: "a run parked beside the ledger",
    lines: "a typed Agent: line",
    label: "an agent: label",
    fingerprint: "a fingerprint",
    correction: "a correction",
};
const EVIDENCE = {
    "back-reference": "it names this pull request, and a commit's trailer names one of its commits",
    trailer: "a commit's trailer names one of this pull request's commits",
    diff: "it says that it reverts, and its changed files undo this pull request's",
    manual: "the configuration says so",
    unconfirmed: "neither a trailer nor the changed files bear the claim out",
};
function describeEngagement(engagement) {
    const { agent, role, model, workflow, run, costUsd, costBasis = "reported", source, mark, mergedOnly } = engagement;
    const details = (0,collections/* present */.Eb)([
        role,
        model && `model ${model}`,
        workflow && `workflow ${workflow}`,
        run && `run ${run}`,
        costUsd !== undefined && `${(0,numbers/* dollars */.E9)(costUsd)} ${costBasis}`,
    ]);
    return `${agent} (${details.join(", ")}), from ${SOURCES[source]}${mark ? `: ${mark}` : ""}${mergedOnly ? ", seen only once merged" : ""}`;
}
function describeOutcome({ outcome, ledger, at }, row) {
    const commit = row.commit && (0,links/* spelledOut */.S)((0,links/* referenceTo */.P)(ledger, { commit: row.commit }));
    if (outcome !== row.outcome)
        return `${outcome}, by a correction; it was found ${row.outcome}`;
    if (outcome === "open")
        return "open, and so in no rate";
    if (outcome === "merged")
        return `merged on ${(0,time/* dateOf */.Q$)(at)}${row.landedByBot ? ": closed, but landed by a bot" : ""}${commit ? ` as ${commit}` : ""}`;
    return `${outcome} on ${(0,time/* dateOf */.Q$)(at)}: not merged${outcome === "rejected" ? ", and a review, hand-off or label turned it down" : ""}`;
}
function describeCounting(delivery, window) {
    if (delivery.leftOut)
        return `left out ${evidence_sections/* LEFT_OUT_AS */.o[delivery.leftOut].what} (setting: ${evidence_sections/* LEFT_OUT_AS */.o[delivery.leftOut].setting})`;
    if (delivery.at < window.start)
        return `before the window, which starts on ${(0,time/* dateOf */.Q$)(window.start)}; widen window-days to count it and look for its reverts`;
    const row = delivery.makers.length > 0 ? "as agent work" : "in the no agent row";
    return (0,shares/* isMergedOnly */.Xe)((0,shares/* wholeShare */.T)(delivery))
        ? `${row}, but not in accept rate, since it would not be seen had it not merged`
        : row;
}
/** Why one pull request has its agent, outcome, cost and revert. */
function explanation(delivery, row, window) {
    const { ledger, makers, reviewers, reverts, corrections } = delivery;
    const describeRevert = (revert) => {
        const standing = reverts.includes(revert) ? "counted" : "not counted";
        const relanded = revert.relanded ? `; re-landed by ${(0,links/* spelledOut */.S)((0,links/* referenceTo */.P)(ledger, revert.relanded))}` : "";
        return `by ${(0,links/* spelledOut */.S)((0,links/* referenceTo */.P)(ledger, revert))} on ${(0,time/* dateOf */.Q$)(revert.at)}, ${standing} (${revert.evidence}: ${EVIDENCE[revert.evidence]})${relanded}`;
    };
    const cost = (0,shares/* costOf */.ho)((0,shares/* wholeShare */.T)(delivery));
    const allReverts = [...new Set([...(row.reverts ?? []), ...reverts])];
    const undoes = ledger.claims
        .filter(({ pullRequest }) => pullRequest === row.number)
        .flatMap(({ targets }) => targets);
    const facts = [
        [
            "agent",
            makers.length > 0
                ? makers.map(describeEngagement)
                : ["none: no marker, typed line, label or fingerprint counts for one"],
        ],
        ["reviewer", reviewers.map(describeEngagement)],
        ["outcome", [describeOutcome(delivery, row)]],
        [
            "cost",
            [
                cost === undefined
                    ? `unknown${makers.length > 0 ? ": not every engagement has one" : ""}`
                    : `${(0,numbers/* dollars */.E9)(cost)} over ${(0,numbers/* plural */.LS)(makers.length, "engagement")}`,
            ],
        ],
        [
            "reverted",
            allReverts.length > 0 ? allReverts.map(describeRevert) : row.outcome === "merged" ? ["no revert found"] : [],
        ],
        ["undoes", undoes.map((target) => `${(0,links/* spelledOut */.S)((0,links/* referenceTo */.P)(ledger, target))} (${target.evidence})`)],
        [
            "checks",
            [row.unknown?.includes("checks") ? "unknown" : `${(0,numbers/* plural */.LS)(row.failedHeads?.length ?? 0, "head")} failed`],
        ],
        ["kind", [row.kind]],
        ["counted", [describeCounting(delivery, window)]],
        ["corrected", corrections.map((correction) => `${(0,summary/* whatItSets */.Zb)(correction)} (${correction.reason})`)],
        ["unread", row.problems ?? []],
    ];
    const { label, url } = (0,links/* referenceTo */.P)(ledger, { pullRequest: row.number }, true);
    const lines = facts.flatMap(([name, values]) => values.map((value) => `${name.padEnd(10)}${(0,render_text/* oneLine */.TN)(value)}`));
    return (0,collections/* present */.Eb)([`${label} ${(0,render_text/* oneLine */.TN)(row.title)}`, url, "", ...lines]).join("\n");
}

// EXTERNAL MODULE: ./src/run/gather.ts + 4 modules
var gather = __webpack_require__(6739);
// EXTERNAL MODULE: ./src/run/results.ts
var results = __webpack_require__(9507);
;// CONCATENATED MODULE: ./src/commands/explain.ts






async function run(options, context) {
    const { number = 0 } = options;
    const gathered = await (0,gather/* gatherToRead */.V$)(options, context, [number]);
    if (gathered.isRollUp)
        throw new errors/* UserError */.yo("repositories: explain takes one repository. Give it as owner/name.");
    const { pooled } = (0,summary/* measure */.xP)(gathered);
    (0,results/* warnOfGaps */.Lv)(pooled, context);
    const [book] = gathered.books;
    const row = book?.ledger.rows.get(number);
    if (!book || !row) {
        if (options.git)
            throw new errors/* UserError */.yo(`No commit in the clone's last ${options["window-days"]} days lands #${number}. Widen --window-days, or leave out --git to ask GitHub.`);
        throw new errors/* UserError */.yo(pooled.summary.complete
            ? `There is no pull request #${number}. Check the number.`
            : `#${number} could not be read. Run again later.`);
    }
    const delivery = pooled.deliveries.find((one) => one.row === row) ?? new deliveries/* Policy */.PE(book, gathered.evidence).ofRow(row);
    const { outcome, leftOut, makers, reviewers, reverts, kept, corrections } = delivery;
    return {
        text: explanation(delivery, row, gathered.window),
        json: {
            repository: book.ledger.repository,
            number,
            outcome,
            leftOut,
            engagements: [...makers, ...reviewers],
            reverts,
            kept,
            corrections,
            observed: row,
        },
    };
}


/***/ }),

/***/ 8764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ escapeStringRegexp)
/* harmony export */ });
function escapeStringRegexp(string) {
	if (typeof string !== 'string') {
		throw new TypeError('Expected a string');
	}

	// Escape characters with special meaning either inside or outside character sets.
	// Use a simple backslash escape when it’s always valid, and a `\xnn` escape when the simpler form would be disallowed by Unicode patterns’ stricter grammar.
	return string
		.replace(/[|\\{}()[\]^$+*?.]/g, '\\$&')
		.replace(/-/g, '\\x2d');
}


/***/ })

};
