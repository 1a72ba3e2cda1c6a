export const id = 904;
export const ids = [904];
export const modules = {

/***/ 3904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(6789);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/measure/deliveries.ts
var deliveries = __webpack_require__(1538);
// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(2401);
// EXTERNAL MODULE: ./src/measure/shares.ts
var shares = __webpack_require__(9762);
;// CONCATENATED MODULE: ./src/measure/audit.ts




const AUDIT_COLUMNS = [
    "time",
    "repository",
    "pullRequest",
    "outcome",
    "agent",
    "role",
    "model",
    "workflow",
    "run",
    "costUsd",
    "costBasis",
    "count",
    "detail",
];
function eventsOf(delivery) {
    const share = (0,shares/* wholeShare */.T)(delivery);
    const gates = (0,figures/* gatesOf */.og)(share);
    const { outcome, row, reverts } = delivery;
    return (0,collections/* present */.Eb)([
        ...(row?.failedHeads ?? []).map((head) => ({ outcome: "ci_failed", detail: head })),
        gates?.passed ? { outcome: "gate_passed", count: gates.passed } : undefined,
        gates?.escalated ? { outcome: "gate_escalated", count: gates.escalated } : undefined,
        (0,figures/* isApproved */.SZ)(share) && { outcome: "approved" },
        outcome !== "open" && outcome !== "waiting" && { outcome, settles: true },
        ...reverts.slice(0, 1).map(({ at, evidence }) => ({ outcome: "reverted", time: at, detail: evidence })),
        ...(0,deliveries/* unconfirmedOf */.aJ)(delivery)
            .slice(0, 1)
            .map(({ at }) => ({ outcome: "reverted_unconfirmed", time: at })),
    ]);
}
/** One row for each thing that happened to each engagement, oldest first. */
function auditRows(deliveries) {
    const rows = deliveries.flatMap((delivery) => {
        const events = delivery.leftOut ? [] : eventsOf(delivery);
        const pairs = [
            ...events.flatMap((event) => delivery.makers.map((engagement) => ({ event, engagement }))),
            ...delivery.reviewers.map((engagement) => ({
                event: { outcome: "reviewed", settles: true },
                engagement,
            })),
        ];
        return pairs.map(({ event, engagement }) => {
            const costUsd = (event.settles ? engagement.costUsd : null) ?? null;
            return {
                time: event.time ?? delivery.at,
                repository: delivery.ledger.repository,
                pullRequest: delivery.row?.number ?? null,
                outcome: event.outcome,
                agent: engagement.agent,
                role: engagement.role,
                model: engagement.model ?? null,
                workflow: engagement.workflow ?? null,
                run: engagement.run ?? null,
                costUsd,
                costBasis: costUsd === null ? null : (engagement.costBasis ?? "reported"),
                count: event.count ?? 1,
                detail: event.detail ?? null,
            };
        });
    });
    return rows.sort((0,collections/* ascending */.V_)(({ time }) => time ?? ""));
}

// EXTERNAL MODULE: ./src/measure/summary.ts + 4 modules
var summary = __webpack_require__(6200);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(893);
// EXTERNAL MODULE: ./src/run/gather.ts + 4 modules
var gather = __webpack_require__(6739);
// EXTERNAL MODULE: ./src/run/results.ts
var results = __webpack_require__(9507);
;// CONCATENATED MODULE: ./src/commands/export.ts






async function run(options, context) {
    const { pooled } = (0,summary/* measure */.xP)(await (0,gather/* gatherToRead */.V$)(options, context));
    (0,results/* warnOfGaps */.Lv)(pooled, context);
    const rows = auditRows(pooled.deliveries);
    const text = options.format === "csv"
        ? (0,sync/* stringify */.A)(rows, { header: true, columns: [...AUDIT_COLUMNS], escape_formulas: true, eof: false })
        : rows.map((row) => (0,render_text/* inertJson */.nl)(row)).join("\n");
    return { text, json: rows, failure: (0,results/* failIfIncomplete */.S9)(pooled) };
}


/***/ })

};
