import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  decide,
  escapeUTF8,
  hasLimit,
  markdown
} from "./chunk-QAMEXMP5.js";
import {
  ACCEPT,
  ACTIVITY,
  AFTER_MERGE,
  BASES,
  EFFORT,
  HEALTH,
  INTERVALS,
  LANDED,
  MERGED,
  PER_KEPT,
  PUSHED,
  QUALITY,
  SESSIONS,
  SPEND,
  STAYED,
  TOTAL_SPEND,
  columns_exports,
  coverageSentence,
  localSentences,
  perKeptOf,
  rateOutputs,
  spendOf,
  unknownFigures,
  warnOfGaps
} from "./chunk-SDMBHO56.js";
import {
  acceptRateWithStale,
  lostSpend,
  statedPerKept
} from "./chunk-UEZVQDMI.js";
import {
  notesOf
} from "./chunk-ABEGL3UU.js";
import {
  atApiRates,
  cellOf,
  costNextStep,
  describeEntry,
  evidenceSections,
  explained,
  figureTable,
  linksTo,
  listOf,
  moreIn,
  renamed,
  totalRow
} from "./chunk-GBWJWLN7.js";
import {
  addsToWhole,
  measure,
  shareHeldBy
} from "./chunk-IIGJO3ZG.js";
import {
  referenceTo
} from "./chunk-R6PADGD6.js";
import {
  alert,
  aside,
  behind,
  bullets,
  code,
  folded,
  heading,
  html,
  link,
  paragraph,
  piecesOf,
  plainText,
  section,
  smallPrint,
  spaced,
  strong,
  table
} from "./chunk-N2OYYZMS.js";
import {
  entriesIn,
  selected
} from "./chunk-7NWAHWY6.js";
import {
  TREND_DAYS,
  agentHistory,
  chartedWindow,
  isKeptAt,
  oldCloneEnd,
  overTime,
  periodDays
} from "./chunk-2DMAYKBU.js";
import {
  BASELINE,
  agentsByRole,
  leadsWithPushes,
  makersUnshared,
  reviewEntries
} from "./chunk-LQFR46OV.js";
import {
  FolderStore,
  REVERT_DAYS,
  costOf,
  decidedIn,
  formatLocalSessions,
  having,
  healthOf,
  lineNotes,
  linesAddedBy,
  observedOf,
  recentChanges,
  referenceOf,
  statedSpend,
  survivalOf,
  wholeShare
} from "./chunk-35N63Z4Y.js";
import {
  BADGES,
  BranchStore,
  CHARTS,
  DEFAULT_OUT,
  LedgerChanged,
  NOTES_FILE,
  PAGE_FILE,
  POLICY_FILE,
  RENDERED_FILES,
  REPORT_FILE,
  RepositoryFiles,
  SUMMARY_FILE,
  dollarsIn,
  formatLedger,
  isOurs,
  isRecorded,
  newsIn,
  reportMessage,
  repositoryFolder,
  withDays
} from "./chunk-47Z4RGQT.js";
import {
  terminalTable,
  wrapped
} from "./chunk-OV7C7SUB.js";
import {
  SESSIONS_FILE,
  ratio
} from "./chunk-VNPUIHI3.js";
import {
  describeFailure
} from "./chunk-D7MCBCRZ.js";
import {
  EXIT
} from "./chunk-NP3WRDSS.js";
import {
  clipped,
  oneLine
} from "./chunk-3LZFPCVK.js";
import {
  BILLS_FILE,
  SPENDING_FILE,
  SPENDING_FILES,
  formatBills,
  formatSpending,
  noSpending,
  parseSpending
} from "./chunk-WH2T2HV2.js";
import {
  UNKNOWN,
  dollars,
  integer,
  percent,
  plural,
  points,
  range,
  wholeDollars
} from "./chunk-2JOGQLJW.js";
import {
  isSameRepository
} from "./chunk-5PSXJDA7.js";
import {
  addDays,
  dateOf,
  monthOf
} from "./chunk-R2RZ24HT.js";
import {
  PRODUCT,
  SIGNATURE,
  UNNAMED_TOOL,
  docsUrl
} from "./chunk-4DPCOUAP.js";
import {
  ascending,
  count,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  Interrupted,
  UserError
} from "./chunk-ACDDX23C.js";

// src/render/report/after-merge.ts
var MOST_MODELS = 8;
var MEANINGS = "Settled changes are 30 days old. Lines stayed is the mean share of their lines that were still there by then, and rewritten ones lost over half. In brackets is where the true figure probably lies (95%). Rewritten does not mean bad, since prototypes are meant to be replaced: read each figure against no agent.";
var FIXES = "Fixed changes were named as the cause by a later one, or lost lines to a fix within 14 days. The second is probable, not certain, and grows with a change's size.";
function isMeasured({ figures }) {
  return figures.settled > 0 || Boolean(figures.fixed);
}
function afterMergeLegend({ groups }) {
  const shown = [groups, groups.pushes].flatMap(
    ({ by, total, baseline }) => by.agent.length > 0 ? [total, baseline] : []
  );
  const legend2 = present([
    shown.some(({ figures }) => figures.settled > 0) && MEANINGS,
    shown.some(({ figures }) => figures.fixed) && FIXES
  ]);
  return legend2.length > 0 ? [smallPrint(legend2.join(" "))] : [];
}
function afterMerge(subject, most) {
  const { groups, byRole, lead, isClone, leadsWithPushes: leadsWithPushes2 } = subject;
  if (byRole.length + groups.pushes.by.agent.length === 0) return [];
  const table3 = (first, own, footer, limit) => own.some(isMeasured) ? figureTable({ first, columns: AFTER_MERGE, rows: own, footer }, limit) : [];
  const isOnTop = isClone || leadsWithPushes2;
  const tables = [
    ...isOnTop ? [] : table3("agent", lead.agents, [...totalRow(lead), lead.baseline], most),
    ...table3(
      leadsWithPushes2 ? "pushes by model" : "model",
      lead.models.filter(isMeasured),
      [lead.baseline],
      Math.min(most, MOST_MODELS)
    )
  ];
  const gaps = lineNotes(subject);
  return section("After the merge", [
    ...tables,
    ...!isOnTop && (tables.length > 0 || isMeasured(groups.pushes.total)) ? afterMergeLegend(subject) : [],
    ...gaps.slice(0, most).map((gap) => paragraph(clipped(gap, 500))),
    ...moreIn(gaps.length - most, "repos/")
  ]);
}

// src/render/report/areas.ts
var WIDEST = 0.6;
var OUTPUT_LABELS = { accept: "accept", revert: "reverts", kept: "kept", lineSurvival: "lines" };
function areas({ areas: all, lead, leadsWithPushes: leadsWithPushes2 }, most) {
  if (!addsToWhole(all, lead) || !all.some(({ compared }) => compared?.comparison.strata)) return [];
  const isKnown = (of) => all.some(({ total }) => of(total.figures) !== null);
  const columns = present([
    leadsWithPushes2 ? { ...MERGED, header: "pushed" } : MERGED,
    isKnown((row) => row.acceptRate) && ACCEPT,
    isKnown((row) => row.lineSurvival) && { ...STAYED, cell: (row) => percent(row.lineSurvival) }
  ]);
  const rows = all.slice(0, most).map((area2) => {
    const { name, total, baseline } = area2;
    return [
      clipped(name, 60),
      verdictIn(area2),
      ...columns.map((column) => [
        cellOf(column, total, `${name}, agents`),
        " / ",
        cellOf(column, baseline, `${name}, ${baseline.name}`)
      ])
    ];
  });
  const hasRange = all.slice(0, most).some((area2) => Array.isArray(verdictIn(area2)));
  return section("Areas", [
    {
      type: "table",
      header: ["area", "agents' work is", ...columns.map(({ header: header2 }) => header2)],
      meanings: [
        "",
        "Beside like work there with no agent",
        ...columns.map(({ meaning }) => `${meaning}: agents, then no agent`)
      ],
      rows,
      textColumns: 2
    },
    ...moreIn(all.length - most, "summary.json"),
    smallPrint(
      `Each figure is agents' / no agent's, as counted. The verdict is on like work, and allows for the number of areas.${hasRange ? " In brackets is the range of the gap that is still open, in points." : ""} A change counts in the folder that holds most of its files, and these areas hold ${percent(shareHeldBy(all, lead))} of all changes.`
    )
  ]);
}
function verdictIn({ compared }) {
  if (!compared) return "one side has too few changes";
  if (compared.comparison.strata === 0) return "no like work";
  const { verdict, within } = compared.comparison;
  if (typeof within === "number") return within > 0 ? `as good, within ${points(within)}` : "as good";
  if (verdict !== "cannot-tell-yet") return strong(verdict);
  const { output, found } = compared.judged.blocker ?? {};
  if (!output || !found || found.high - found.low > WIDEST) return "not known yet";
  const signed = (fraction) => `${fraction < 0 ? "\u2212" : "+"}${Math.round(Math.abs(fraction) * 100)}`;
  return ["not known yet", aside(` (${OUTPUT_LABELS[output]} ${signed(found.low)} to ${signed(found.high)})`)];
}

// src/render/report/trials.ts
var MOST_TRIALS = 3;
var MOST_ARMS = 6;
function trials({ trials: all, summary }, most) {
  const shown = all.slice(0, Math.min(most, MOST_TRIALS));
  const placeOf = ({ result }) => summary.repositories.length > 1 ? ` in ${result.repository}` : "";
  return [
    ...shown.flatMap((trial) => [
      paragraph(
        strong(`Trial ${clipped(trial.result.name, 60)}${placeOf(trial)}.`),
        ` ${clipped(trial.result.sentence, 900)}`
      ),
      ...trial.result.arms.length > 0 ? [armsOf(trial)] : []
    ]),
    ...moreIn(all.length - shown.length, "summary.json")
  ];
}
function armsOf({ result, runs, look: { night } }) {
  const rows = result.arms.slice(0, MOST_ARMS).map(({ name, judged, kept, costPerRun, costPerKept, ...arm }) => {
    const own = runs.filter((run) => run.arm === name);
    const listed = (content, title2, some) => behind(content, {
      title: `${clipped(name, 60)}: ${title2}`,
      items: () => some.flatMap(({ items }) => items).reverse()
    });
    const good = own.filter((run) => run.isDrawn && run.judgedFrom <= night && isKeptAt(run, night));
    return [
      clipped(name, 60),
      listed(integer(arm.runs), "runs", own),
      judged > 0 ? listed([percent(kept / judged), aside(` (${integer(kept)}/${integer(judged)})`)], "kept", good) : UNKNOWN,
      dollars(costPerRun),
      dollars(costPerKept)
    ];
  });
  const meanings = [
    "",
    "Every run that was recorded, delivered or not",
    "Of the runs that the trial has judged, the share whose change merged and stayed in",
    "The mean cost of a run",
    "The cost of the judged runs, for each that was kept"
  ];
  return {
    ...table(["arm", "runs", result.decidedOn ? `kept by ${result.decidedOn}` : "kept", "$/run", "$/kept"], rows),
    meanings
  };
}

// src/render/report/attention.ts
var MOST_ALERTS = 6;
function attention(subject, most) {
  const { complete, incompleteBecause } = subject.summary;
  const urgent = [...unhealthy(subject), ...alerts(subject)];
  const shown = Math.min(most, MOST_ALERTS);
  return present([
    !complete && alert(
      "CAUTION",
      paragraph(
        strong("Incomplete scan"),
        " (",
        code("complete: false"),
        "). Do not decide anything on these figures yet."
      ),
      bullets(incompleteBecause.slice(0, most).map((reason) => clipped(reason, 400))),
      ...moreIn(incompleteBecause.length - most, "summary.json")
    ),
    ...trials(subject, most),
    urgent.length > 0 && alert(
      "WARNING",
      ...urgent.slice(0, shown).map((content) => paragraph(content())),
      ...moreIn(urgent.length - shown, "summary.json")
    )
  ]);
}
function caveats(subject, most) {
  const all = [...unknownFigures(subject), ...subject.warnings];
  if (all.length === 0) return [];
  const shown = all.slice(0, most).map((text2) => paragraph(clipped(text2, 500)));
  return [
    alert(
      "NOTE",
      ...shown,
      ...present([all.length > most && paragraph(`And ${plural(all.length - most, "more note")}.`)])
    )
  ];
}
function unhealthy(subject) {
  return subject.workflows.filter(({ figures: { health } }) => health === "rotting" || health === "unmerged").map((row) => () => {
    const recent = { ...row, shares: recentChanges(row.shares) };
    const [merged2, reverted] = [selected(recent, "merged"), selected(recent, "reverted")];
    const [state, label, items] = row.figures.rotting ? [`is rotting: ${reverted.length} of its last ${merged2.length} merges were reverted`, "Reverted", reverted] : [
      `merged ${merged2.length} of its last ${recent.shares.length} pull requests`,
      "Not merged",
      selected(recent, "not merged")
    ];
    return [
      "The workflow ",
      strong(clipped(row.name, 60)),
      ` ${state}. Repair it or switch it off.`,
      linksTo(subject, label, items)
    ];
  });
}
function alerts(subject) {
  return subject.alerts.map(({ kind, title: title2, changes, dimension, name, sentence, items }) => () => [
    strong(`${title2}.`),
    ` ${clipped(sentence, 700)}`,
    linksTo(subject, changes, items, `${clipped(name, 60)}: ${changes.toLowerCase()}`),
    kind === "recent-drop" && dimension === "workflow" ? [
      " To block this workflow alone, ",
      link("gate it", `${docsUrl("gating")}#recipes`),
      " with ",
      code("judge-by: workflow"),
      "."
    ] : []
  ]);
}

// src/render/report/months.ts
var MOST_MONTHS = 13;
var MOST_AGENTS = 4;
var MOST_UNKNOWN_LINES = 0.05;
var SPEND_LEGEND = "\u2248 marks an estimate, from the costs that are known. \u2265 marks a sum that lacks costs which cannot be estimated.";
function paidAgents({ summary }) {
  return summary.period.agents.filter(({ stated }) => stated?.usd).sort(ascending(({ stated }) => -(stated?.usd ?? 0))).map(({ name }) => name);
}
function partOf(month, { start, last }) {
  const from = start.startsWith(month) && !dateOf(start).endsWith("-01") && `from day ${Number(start.slice(8, 10))}`;
  const to = last.startsWith(month) && addDays(last, 1).startsWith(month) && `to day ${Number(last.slice(8, 10))}`;
  return present([from, to]).join(" ") || void 0;
}
function volumeByMonth(subject, most) {
  const { months, period } = subject.groups;
  const first = months.findIndex(({ total, baseline }) => total.figures.merged + baseline.figures.merged > 0);
  const last = monthOf(chartedWindow(subject).last);
  const all = months.slice(first).filter(({ month }) => month <= last);
  if (period.total.figures.merged === 0 || all.length < 2) return [];
  const shown = all.slice(-Math.max(1, Math.min(most, MOST_MONTHS)));
  const merging = period.agents.filter(({ figures }) => figures.merged > 0);
  const agents = merging.length > 1 ? merging.slice(0, MOST_AGENTS).map(({ name }) => name) : [];
  const shares = shown.map(shareOfLines);
  const rows = shown.map(({ month, total, baseline, agents: own }, index) => [
    monthCell(month, chartedWindow(subject)),
    cellOf(MERGED, total, month),
    cellOf(MERGED, baseline, `${month}, ${baseline.name}`),
    percent(ratio(total.figures.merged, total.figures.merged + baseline.figures.merged)),
    shares[index] ?? UNKNOWN,
    ...agents.map((agent) => {
      const group = own.find(({ name }) => name === agent);
      return group ? cellOf(MERGED, group, `${month}, ${agent}`) : "0";
    })
  ]);
  return section("Changes by month", [
    {
      type: "table",
      header: [
        "month",
        "agents",
        BASELINE,
        "share of changes",
        "share of lines",
        ...agents.map((name) => clipped(name, 24))
      ],
      meanings: [
        "",
        "Merges and pushes with an agent",
        "Merges and pushes with no agent",
        "Agents' share of those",
        "Agents' share of the lines that those added",
        ...agents.map((name) => `Merges and pushes by ${name}`)
      ],
      rows,
      textColumns: 1
    },
    ...moreIn(all.length - shown.length, "summary.json"),
    smallPrint(
      "Merges and pushes together. An agent's share is of the changes that it had a part in, and is no measure of productivity.",
      shares.some((share) => share.startsWith("\u2248")) ? " \u2248 leaves out a few changes whose lines are unknown." : ""
    )
  ]);
}
function shareOfLines({ total, baseline }) {
  const sides = [total, baseline].map(({ shares }) => having(shares, "merged").map(({ item }) => linesAddedBy(item)));
  const unknown = Math.max(...sides.map((own) => 1 - present(own).length / own.length || 0));
  const [ours = 0, theirs = 0] = sides.map((own) => sum(own, (lines) => lines));
  if (unknown > MOST_UNKNOWN_LINES || ours + theirs === 0) return UNKNOWN;
  return `${unknown > 0 ? "\u2248" : ""}${percent(ours / (ours + theirs))}`;
}
function monthCell(month, window) {
  const part = partOf(month, window);
  return [month, part ? aside(` (${part})`) : []];
}
function spendByMonth(subject, most) {
  const { months, period } = subject.groups;
  const first = months.findIndex(({ total }) => total.figures.stated);
  if (first < 0) return [];
  const end = months.findLastIndex(({ total, baseline }) => total.figures.stated || total.shares[0] || baseline.shares[0]) + 1;
  const shown = months.slice(first, end).slice(-Math.max(1, Math.min(most, MOST_MONTHS)));
  const paid = paidAgents(subject);
  const agents = paid.length > 1 ? paid.slice(0, MOST_AGENTS) : [];
  const others = paid.slice(MOST_AGENTS);
  const columns = [TOTAL_SPEND, MERGED, PER_KEPT];
  const cellsOf = (name, { total, agents: own }) => [
    ...columns.map((column) => cellOf(column, total, name)),
    ...agents.map((agent) => {
      const row = own.find(({ figures }) => figures.name === agent);
      return row ? cellOf(TOTAL_SPEND, row, `${name}, ${agent}`) : UNKNOWN;
    }),
    ...others.length > 0 ? [
      together(
        name,
        own.filter(({ figures }) => others.includes(figures.name))
      )
    ] : []
  ];
  const rows = shown.map(({ month, ...own }) => [monthCell(month, subject.window), ...cellsOf(month, own)]);
  const isUnsure = ({ figures }) => (figures.stated?.is ?? "known") !== "known";
  const notes = present([
    [period, ...shown].some(({ total, agents: own }) => [total, ...own].some(isUnsure)) && SPEND_LEGEND,
    subject.isClone && !subject.summary.localSessions && "A clone has no closed work, so what that cost is not in it.",
    otherDollars(subject)
  ]);
  const names = [
    ...agents.map((name) => clipped(name, 24)),
    ...others.length > 0 ? [plural(others.length, "other")] : []
  ];
  return section("Spend by month", [
    {
      type: "table",
      header: ["month", ...columns.map(({ header: header2 }) => header2), ...names],
      meanings: ["", ...columns.map(({ meaning }) => meaning), ...names.map((name) => `The spend of ${name}`)],
      rows,
      footer: end - first > 1 ? [["all", ...cellsOf("all months", period)]] : [],
      textColumns: 1
    },
    ...moreIn(end - first - shown.length, "summary.json"),
    ...notes.length > 0 ? [smallPrint(notes.join(" "))] : []
  ]);
}
function together(name, agents) {
  const entries = agents.flatMap(entriesIn);
  const stated = statedSpend(entries);
  return stated ? behind(spendOf({ stated }), { title: `${name}, other agents: spend`, items: () => entries }) : UNKNOWN;
}
function otherDollars({ summary }) {
  const [open, reviews] = [summary.total.spendOpen ?? 0, sum(summary.reviewers, ({ spend }) => spend ?? 0)];
  const besides = present([
    open > 0 && `${dollars(open)} on work that is not decided yet`,
    reviews > 0 && `${dollars(reviews)} on reviews`
  ]);
  return besides.length > 0 && `Recorded besides: ${besides.join(" and ")}.`;
}

// src/render/report/figure-sections.ts
function figureSections(subject, most) {
  const { groups, byRole, isClone, workflows } = subject;
  const { by, baseline, pushes, period } = groups;
  const { model: models, harness: harnesses } = by;
  const tableOf = (first, columns, own, footer2 = []) => own.length > 0 ? figureTable({ first, columns, rows: own, footer: footer2 }, most) : [];
  const where = (own, has) => own.filter(({ figures }) => has(figures));
  const each = (columns, has) => Object.entries({ ...by, "pushes by": pushes.by.agent }).flatMap(
    ([name, own]) => tableOf(name, columns, where(own, has))
  );
  const rates = (name, own) => isClone ? tableOf(name, LANDED, own, [baseline]) : [
    ...tableOf(name, [...QUALITY, ...INTERVALS], own),
    ...tableOf(
      name,
      AFTER_MERGE,
      where(own, ({ settled }) => settled > 0),
      [baseline]
    )
  ];
  const spend = [...SPEND, ...BASES];
  const isPaid = ({ stated, spendOpen }) => Boolean(stated ?? spendOpen);
  const footer = [...totalRow({ total: groups.total, agents: byRole }), baseline];
  return [
    ...folded("Comparisons, like with like", comparisons(subject.summary.comparisons, most)),
    ...folded(
      "By model",
      explained(
        [...rates("model", models), ...tableOf("pushes by model", PUSHED, pushes.by.model, [pushes.baseline])],
        "Work whose marks name no model is in no row here."
      )
    ),
    ...folded("By harness", rates("harness", harnesses)),
    ...folded("By workflow", [...rates("workflow", workflows), ...tableOf("workflow", HEALTH, workflows)]),
    ...folded("By kind of change", kinds(subject)),
    ...folded(
      "People's effort",
      explained(
        tableOf(
          "agent",
          EFFORT,
          where(byRole, (row) => (row.untouchedRate ?? row.reviewRounds ?? row.hoursToMerge) !== null),
          footer
        ),
        "Untouched merges had no request for changes, and no commit by a second author. Review rounds is the mean number of commits that others reviewed. Hours are the median, from ready for review."
      )
    ),
    ...folded(
      "Spend",
      explained(
        [
          ...tableOf("agent", spend, where(period.agents, isPaid), totalRow(period)),
          ...Object.entries({ model: models, harness: harnesses, workflow: workflows }).flatMap(
            ([name, own]) => tableOf(name, spend, where(own, isPaid))
          )
        ],
        `Spend includes closed and undelivered work. By agent it includes pushes too, and the other tables hold only the pull requests and runs that name one. ${SPEND_LEGEND} Dollars are reported by the agent, priced from tokens, allocated from a fee or a bill, or estimated.`
      )
    ),
    ...folded(
      "Sessions",
      explained(
        each(SESSIONS, (row) => row.completedRate !== null || row.oneShotRate !== null),
        "Completed means that the session ended normally. One-shot is the share of editing turns in which no file had to be edited again after a command was run."
      )
    ),
    ...folded(
      isClone ? "Intervals" : "Intervals, reviews and CI",
      explained(
        tableOf("agent", ACTIVITY, byRole, footer),
        "Each range is where the true rate probably lies (a 95% Wilson interval).",
        isClone ? "" : " CI failed counts heads, however many jobs failed on each. Open counts pull requests that changed within the window, and stale those with no new commit for 30 days, however old."
      )
    ),
    ...folded("Reviewers", reviewers(subject, most)),
    ...folded(
      "Untrusted forks",
      explained(
        tableOf("agent", QUALITY.slice(0, -1), groups.untrusted),
        "A fork's pull request can claim anything, so these are in no other figure, check or guidance."
      )
    )
  ];
}
function comparisons(made, most) {
  const all = made.filter(({ strata }) => strata > 0);
  if (all.length === 0) return [];
  const both = ({ a, b }, cell) => `${cell(a)} / ${cell(b)}`;
  const hasSessions = all.some(
    ({ a, b }) => [a, b].some((side) => side.completedRate !== null || side.oneShotRate !== null)
  );
  const rows = all.slice(0, most).map((one) => [
    `${one.pushes ? "pushes by " : ""}${one.dimension}: ${both(one, (side) => clipped(side.name, 60))}`,
    clipped(one.sentence, 700),
    both(one, (side) => integer(side.pullRequests)),
    ...hasSessions ? [both(one, (side) => percent(side.completedRate)), both(one, (side) => percent(side.oneShotRate))] : []
  ]);
  return [
    smallPrint(
      `This is observation, not an experiment: people choose which work goes to which agent. Each pair is compared only on work of the same kind and size, allowing for the week, the folder and the person. Accept rates are compared only within a role. Merges under ${REVERT_DAYS} days old stay out of revert comparisons. Ranges are 95% intervals, and verdicts allow for how many comparisons are made.`
    ),
    table(["pair", "result", "compared", ...hasSessions ? ["completed", "one-shot"] : []], rows, 2),
    ...moreIn(all.length - most, "summary.json")
  ];
}
function kinds({ groups: { kinds: all, total: agents } }) {
  const rows = all.flatMap(
    ({ kind, total, baseline }) => present([
      decidedIn(total.figures) > 0 && renamed(total, `${kind}, agents`),
      decidedIn(baseline.figures) > 0 && renamed(baseline, `${kind}, no agent`)
    ])
  );
  const { MERGED: MERGED2, ACCEPT: ACCEPT2, REVERT_RATE, STAYED: STAYED2, PER_MERGED, ONE_SHOT } = columns_exports;
  const columns = [MERGED2, ACCEPT2, REVERT_RATE, STAYED2, PER_MERGED, ONE_SHOT];
  return decidedIn(agents.figures) > 0 ? figureTable({ first: "kind", columns, rows }, rows.length) : [];
}
function reviewers(subject, most) {
  const {
    items,
    summary: { reviewers: all }
  } = subject;
  if (all.length === 0) return [];
  const rows = all.slice(0, most).map(({ name, runs, withCost, spend }) => [
    clipped(name, 60),
    behind(integer(runs), {
      title: `${clipped(name, 60)}: reviewed`,
      items: () => items.filter((item) => item.reviewers.some(({ agent }) => agent === name)).reverse()
    }),
    runs > 0 ? `${integer(withCost)} of ${plural(runs, "run")}` : UNKNOWN,
    behind(dollars(spend), {
      title: `${clipped(name, 60)}: spend on reviews`,
      items: () => reviewEntries(subject).filter(({ agent }) => agent === name).reverse()
    })
  ]);
  return [
    table(["reviewer", "runs", "cost known", "recorded spend"], rows),
    ...moreIn(all.length - most, "summary.json")
  ];
}

// src/render/report/findings/finding.ts
var FEW = 20;

// src/render/report/findings/comparisons.ts
var MOSTLY = 0.75;
var MUCH_CHEAPER = 2 / 3;
var MOST_AREAS_NAMED = 3;
var LIST = new Intl.ListFormat("en");
function comparisonFindings(subject) {
  const tried = new Set(subject.trials.flatMap(({ runs }) => runs.flatMap(({ items }) => items.map(observedOf))));
  const isTried = (group) => count(group.shares, ({ item }) => tried.has(observedOf(item))) > group.shares.length * MOSTLY;
  const comparisons2 = subject.comparisons.filter(({ a, b }) => !(isTried(a) && isTried(b)));
  const all = comparisons2.flatMap((compared) => adviceFrom(subject, compared) ?? []).sort((a, b) => b.stake - a.stake);
  const distinct = [];
  for (const one of all) if (!distinct.some((other) => isSamePoint(one, other))) distinct.push(one);
  const found = distinct.map(({ title: title2, content, stake }) => ({ title: title2, content: content(), stake }));
  const besidePeople = subject.comparisons.filter(({ isAgainstBaseline }) => isAgainstBaseline);
  const isOpen = besidePeople.every(({ comparison }) => comparison.verdict === "cannot-tell-yet");
  if (found.length === 0) return present([undecided(subject, comparisons2)]);
  return present([...found, isOpen && besidePeople.length > 0 && undecided(subject, besidePeople)]);
}
function workOf(...groups) {
  return new Set(groups.flatMap(({ shares }) => shares.map(({ item }) => item)));
}
function isMostlyIn(some, others) {
  return count(some, (item) => others.has(item)) > some.size * MOSTLY;
}
function isSamePoint(one, other) {
  return one.news === other.news && (isMostlyIn(one.about, other.about) || isMostlyIn(other.about, one.about));
}
function lossIn({ judged }) {
  return {
    share: sum(judged.gaps, ({ output, advantage }) => Math.abs(advantage) / (output === "lineSurvival" ? 2 : 1)),
    isOfLines: judged.gaps.every(({ output }) => output === "lineSurvival")
  };
}
function failuresOf(subject, compared, group, name) {
  const [label, selection] = lossIn(compared).isOfLines ? ["Rewritten", "rewritten"] : ["Not kept", "not kept"];
  return linksTo(subject, label, selected(group, selection), `${name}: ${selection}`);
}
function evidenceFor({ comparison: { sentence, a, b, pushes }, judged }) {
  if (judged.verdict === "cannot-tell-yet") return clipped(sentence, 700);
  const [noun, nouns] = pushes ? ["push", "pushes"] : ["pull request", "pull requests"];
  const caveat = judged.gaps.length > 0 || judged.isCheaper ? ": more than chance explains, but" : ", with";
  return `${clipped(sentence, 700)} Observed over ${integer(a.pullRequests)} and ${plural(b.pullRequests, noun, nouns)} of like work${caveat} no experiment.`;
}
function adviceFrom(subject, compared) {
  const { a, b, comparison, judged, isAgainstBaseline, isMutual } = compared;
  const { verdict, dimension, costPerKept } = comparison;
  if (verdict === "as-good-as" && [a, b].some(({ name }) => name === UNNAMED_TOOL)) return void 0;
  const [leader, laggard] = verdict === "worse" ? [b, a] : [a, b];
  const [winner, loser] = [clipped(leader.name, 60), clipped(laggard.name, 60)];
  const behind2 = comparison[laggard === a ? "a" : "b"].pullRequests;
  const merges = (group) => () => linksTo(subject, `By ${clipped(group.name, 60)}`, selected(group, "kept"));
  const advice = (title3, group, stake2, links = merges(group)) => ({
    title: title3,
    about: workOf(group),
    news: group === leader ? "good" : "bad",
    stake: stake2,
    content: () => [evidenceFor(compared), links()]
  });
  const isReady = () => !(isAgainstBaseline && leader === b) && healthOf(leader, subject.alerts) === "ok";
  const saved = (1 - (costPerKept?.ratio ?? 1)) * behind2;
  if (verdict === "cannot-tell-yet") {
    const isWorthTrying = judged.isCheaper && judged.canSave && (costPerKept?.ratio ?? 1) <= MUCH_CHEAPER && isReady();
    return isWorthTrying ? advice(`Try ${winner} on more of ${loser}'s work.`, laggard, 1, merges(leader)) : void 0;
  }
  if (verdict === "same-output-less-spend") {
    return isReady() ? advice(`Move work from ${loser} to ${winner}.`, laggard, saved) : advice(`Once ${winner} works again, give it some of ${loser}'s work.`, laggard, 1);
  }
  const byVolume = 0.04 * (1 - 1 / comparison.a.pullRequests);
  if (isAgainstBaseline && (verdict === "better" || verdict === "as-good-as"))
    return advice(
      `${isReady() ? "Keep" : "Repair and keep"} ${winner}.`,
      leader,
      0.9 + byVolume,
      () => verdict === "better" ? merges(leader)() : []
    );
  if (verdict === "as-good-as") {
    const buysLess = subject.alerts.some(({ kind, name }) => kind === "fewer-merges" && name === leader.name);
    if (!isReady() || judged.isCheaper && buysLess) return void 0;
    const [title3, stake2] = judged.isCheaper ? [`If you keep one fee, keep ${winner} and not ${loser}.`, 1] : isMutual ? [`Choose between ${winner} and ${loser} on price.`, 0.8 + byVolume] : [`${winner} can take ${loser}'s work.`, 0.4 + byVolume];
    return { ...advice(title3, leader, stake2, () => []), about: workOf(a, b), news: "equal" };
  }
  const { share, isOfLines } = lossIn(compared);
  const stake = 1 + share * behind2;
  if (verdict === "mixed")
    return advice(`Weigh what ${winner} does well against what it does badly.`, leader, stake / 2);
  const title2 = isOfLines ? `Check why more of ${loser}'s lines are replaced.` : !isReady() ? `Fix ${loser}, or give it less to do.` : dimension === "model" || dimension === "harness" ? `Try ${winner} in place of ${loser}.` : `Fix ${loser}, or move its work to ${winner}.`;
  return advice(title2, laggard, stake, () => failuresOf(subject, compared, laggard, loser));
}
function areaFinding(subject) {
  const worse = subject.areas.flatMap(
    ({ name, compared }) => compared?.comparison.verdict === "worse" ? [{ name: clipped(name, 60), compared }] : []
  ).map((area2) => ({ ...area2, lost: lossIn(area2.compared).share * area2.compared.comparison.a.pullRequests })).sort(ascending(({ lost }) => -lost));
  const [worst, ...others] = worse;
  if (!worst || !addsToWhole(subject.areas, subject.lead)) return void 0;
  const named = worse.slice(0, MOST_AREAS_NAMED).map(({ name }) => name);
  const rest = worse.length > named.length ? [plural(worse.length - named.length, "other area")] : [];
  return {
    title: `Review agents' work more closely in ${LIST.format([...named, ...rest])}.`,
    content: [
      evidenceFor(worst.compared),
      failuresOf(subject, worst.compared, worst.compared.a, worst.name),
      others.length > 0 ? " The table of areas has the rest." : []
    ],
    stake: 1 + sum(worse, ({ lost }) => lost)
  };
}
function undecided({ lead, leadsWithPushes: leadsWithPushes2 }, comparisons2) {
  const size = decidedIn(lead.total.figures);
  if (size < FEW) {
    const amount = leadsWithPushes2 ? plural(size, "agent push", "agent pushes") : plural(size, "agent pull request");
    return {
      title: "Too early to compare.",
      content: `With ${amount}, these rates are mostly chance. Look again at ${FEW}, or widen the window.`,
      stake: 0.9
    };
  }
  const made = comparisons2.filter(({ comparison: { strata, verdict } }) => strata > 0 && verdict === "cannot-tell-yet");
  const leading = made.filter(({ comparison: comparison2 }) => Boolean(comparison2.pushes) === leadsWithPushes2);
  const nearest = leading.find(({ isAgainstBaseline: isAgainstBaseline2 }) => isAgainstBaseline2) ?? made[0];
  if (!nearest) return void 0;
  const { a, b, isAgainstBaseline, comparison } = nearest;
  return {
    title: isAgainstBaseline ? `Do not judge ${clipped(a.name, 60)} on these figures yet.` : `Do not choose between ${clipped(a.name, 60)} and ${clipped(b.name, 60)} on these figures yet.`,
    content: clipped(comparison.sentence, 700),
    stake: 0.9
  };
}

// src/render/report/findings/cost.ts
var TOLERABLE_LOSS = 0.1;
function costFinding(subject) {
  const stated = subject.summary.period.total.stated ?? void 0;
  const step = clipped(costNextStep(subject) ?? "", 600);
  const advice = step ? [` ${step} See `, link("Recording cost", docsUrl("recording-cost")), "."] : [];
  if (stated && stated.is !== "least" && stated.usd > 0) return spent(subject, stated, advice);
  if (!step) return void 0;
  return { title: "Record what agents cost.", content: [whatIsKnown(subject, stated), advice], stake: 0.1 };
}
function whatIsKnown({ summary: { period, pushes } }, stated) {
  const row = period.total;
  const counted = plural(decidedIn(row), pushes.total.merged > 0 ? "agent change" : "agent pull request");
  if (decidedIn(row) === 0 || row.costCoverage === 1) return "Some runs have no cost recorded.";
  if (!stated) return `No cost is recorded yet for ${counted}.`;
  const amount = `${stated.is === "least" ? "at least " : ""}${dollars(stated.usd)}${atApiRates(stated)}`;
  const known = `Agents' work cost ${amount}, and cost is known for ${integer(row.withCost)} of ${counted}.`;
  return stated.is === "least" ? `${known} That is not enough to estimate all of it.` : known;
}
function spent(subject, stated, advice) {
  const { isClone } = subject;
  const { total } = subject.groups.period;
  const { usd, is } = stated;
  const hasSessions = subject.summary.localSessions !== void 0;
  const [lost, perKept] = [lostSpend(total), statedPerKept(total.figures)];
  const isWorthCutting = lost.usd > usd * TOLERABLE_LOSS;
  const sentences = present([
    `Agents' work cost ${is === "estimate" ? "about " : ""}${dollars(usd)}${atApiRates(stated)}${perKept === null ? "" : `, or ${dollars(perKept)} for each change that stayed in`}.`,
    lost.usd > 0 && `${is === "estimate" ? "At least " : ""}${dollars(lost.usd)} (${percent(lost.usd / usd)}) went on work that was ${isClone ? "" : "closed, "}reverted${isClone && !hasSessions ? "" : " or never delivered"}.`,
    isClone && !hasSessions && "Closed work is not in it, since a clone has none.",
    is === "known" ? !isClone && "Every cost is known." : (total.figures.costCoverage ?? 1) < 1 ? `Cost is known for ${percent(total.figures.costCoverage)} of agent changes, and the rest is estimated from those.` : "The cost of some runs is estimated from the others."
  ]);
  return {
    title: isWorthCutting ? "Cut the spend on work that fails." : "Check that this is worth its cost.",
    content: [sentences.join(" "), linksTo(subject, "Dearest failures", lost.items), advice],
    // No agent can be made to fail never, so this ranks below any gap that a comparison shows.
    stake: isWorthCutting ? 0.7 : 0.1
  };
}

// src/render/report/subject.ts
function subjectOf(measured) {
  const { groups, summary } = measured;
  const [byRole, isClone] = [agentsByRole(groups), summary.source === "clone"];
  const leadsWithPushes2 = leadsWithPushes(groups, isClone);
  const { total, baseline, by } = leadsWithPushes2 ? groups.pushes : groups;
  const lead = { total, baseline, agents: leadsWithPushes2 ? by.agent : byRole, models: by.model };
  return { ...measured, byRole, isClone, leadsWithPushes: leadsWithPushes2, lead };
}
function leadNouns({ leadsWithPushes: leadsWithPushes2 }) {
  return leadsWithPushes2 ? ["push", "pushes"] : ["merge", "merges"];
}

// src/render/report/findings/outcomes.ts
var SIGNIFICANCE = 0.01;
function trendFinding(subject) {
  if (subject.summary.alerts.some(({ kind }) => kind === "recent-drop")) return void 0;
  const { trend } = subject;
  if (!trend || trend.p >= SIGNIFICANCE) return void 0;
  const { recent, means, difference, sizes } = trend;
  if (Math.sign(means[0] - means[1]) !== Math.sign(difference)) return void 0;
  return {
    title: difference < 0 ? "Find out why less is accepted." : "Keep what changed last month.",
    content: [
      `Agents' accept rate was ${percent(means[0])} in ${recent.name}, against ${percent(means[1])} in the ${TREND_DAYS} days before. That is more than chance or the project's other work explains, though the mix of agents may have changed.`,
      difference < 0 ? linksTo(subject, "Not merged", selected(recent, "not merged")) : linksTo(subject, "Merged", selected(recent, "merged"))
    ],
    stake: difference < 0 ? -difference * sizes[0] : 0.3
  };
}
function workflowFindings(subject) {
  const people = subject.groups.baseline.figures;
  const isJudged = (name) => subject.summary.comparisons.some(
    ({ dimension, verdict, a, b }) => dimension === "workflow" && (verdict === "worse" && a.name === name || verdict === "better" && b.name === name)
  );
  const bar = Math.max(0.5, people.rewriteInterval?.high ?? 0);
  return subject.groups.by.workflow.filter(({ figures }) => (figures.rewriteInterval?.low ?? 0) > bar && !isJudged(figures.name)).map((row) => {
    const { name, rewritten, settled, lineSurvival } = row.figures;
    const beside = people.lineSurvival === null ? "" : `, against ${percent(people.lineSurvival)} with no agent`;
    return {
      title: `Repair or stop the workflow ${clipped(name, 60)}.`,
      content: [
        `${integer(rewritten)} of its ${plural(settled, "settled merge")} lost over half of their lines within 30 days, and ${percent(lineSurvival)} of its lines stayed${beside}. That is no fault if its work is meant to be replaced.`,
        linksTo(subject, "Rewritten", selected(row, "rewritten"), `${clipped(name, 60)}: rewritten`)
      ],
      stake: rewritten ?? 0
    };
  });
}
function lossFinding(subject) {
  const { total, baseline } = subject.lead;
  const [row, people] = [total.figures, baseline.figures];
  const rewritten = row.rewritten ?? 0;
  if (rewritten + row.reverted === 0) return void 0;
  const [one, several] = leadNouns(subject);
  const beside = (rate, theirs) => `(${percent(rate)}${theirs === null ? "" : `, against ${percent(theirs)} with no agent`})`;
  const youngSince = addDays(subject.window.today, -REVERT_DAYS);
  const young = count(total.shares, ({ item }) => item.outcome === "merged" && item.at >= youngSince);
  const sentences = present([
    rewritten > 0 && `${integer(rewritten)} of ${plural(row.settled, `settled agent ${one}`, `settled agent ${several}`)} lost over half of ${rewritten === 1 ? "its" : "their"} lines within 30 days ${beside(row.rewriteRate, people.rewriteRate)}.`,
    row.reverted > 0 && `${integer(row.reverted)} of ${plural(row.merged, `agent ${one}`, `agent ${several}`)} ${row.reverted === 1 ? "was" : "were"} reverted ${beside(row.revertRate, people.revertRate)}${young > 0 ? `, and ${plural(young, "is", "are")} under ${REVERT_DAYS} days old and may yet be` : ""}.`,
    row.merged >= FEW && people.merged > 0 && "These shares do not allow for the kind or size of the work."
  ]);
  const linesLost = (item) => {
    const { added = 0, kept = 0 } = observedOf(item)?.lines ?? {};
    return added - kept;
  };
  return {
    title: "Read what did not stay.",
    content: [
      sentences.join(" "),
      linksTo(subject, "Most lines lost", selected(total, "rewritten").sort(ascending((item) => -linesLost(item)))),
      linksTo(subject, "Reverted", selected(total, "reverted"))
    ],
    stake: 0.5
  };
}

// src/render/report/findings/findings.ts
var MOST_FINDINGS = 5;
function findings(subject) {
  if (!subject.summary.complete) return [];
  const cost = costFinding(subject);
  const hasWork = decidedIn(subject.lead.total.figures) > 0;
  const others = hasWork ? present([
    ...comparisonFindings(subject),
    areaFinding(subject),
    ...workflowFindings(subject),
    trendFinding(subject),
    lossFinding(subject)
  ]) : [];
  const byStake = (a, b) => b.stake - a.stake;
  const items = present([...others.sort(byStake).slice(0, MOST_FINDINGS - (cost ? 1 : 0)), cost]).sort(byStake);
  return section("Findings", items.length > 0 ? [{ type: "findings", items }] : []);
}

// src/render/report/headline.ts
var LEGEND = "Accept is the share of decided pull requests that merged; reject, those closed with changes requested; gate, quality gates passed and escalated. A dash means unknown or none recorded.";
var ROLES = "Author is an agent's work on its own. Assisted is a person's work with it, which they screened before opening.";
var CLONE_LIMITS = "A clone holds only what was merged, so closed pull requests, accept rate, reviews and checks are unknown, and rebase merges show as pushes. Run the Action, or the CLI with a token, to get them.";
var PUSHES = "Pushes are commits that no pull request landed. They have no accept rate, and no limit judges them.";
function headline(subject, isRollUp, most) {
  const [pulls, pushes] = [pullRequestTables(subject, isRollUp, most), pushTable(subject, most)];
  return [
    ...subject.leadsWithPushes ? [...pushes, ...pulls] : [...pulls, ...pushes],
    ...subject.isClone || subject.leadsWithPushes ? afterMergeLegend(subject) : [],
    ...present([
      baselineTrust(subject),
      apiRates(subject),
      subject.isClone && smallPrint(CLONE_LIMITS, cloneAge(subject)),
      noAgents(subject)
    ])
  ];
}
function pullRequestTables(subject, isRollUp, most) {
  const { groups, byRole, isClone } = subject;
  const { total, baseline } = subject.summary;
  const hasPulls = isClone ? decidedIn(total) > 0 : byRole.length > 0;
  if (!hasPulls && (decidedIn(baseline) === 0 || subject.leadsWithPushes)) return [];
  const footer = [...totalRow({ total: groups.total, agents: byRole }), groups.baseline];
  const columns = isClone ? LANDED : QUALITY;
  const legend2 = present([
    !isClone && LEGEND,
    byRole.some((group) => "role" in group) && ROLES,
    !isClone && total.mergedOnly > 0 && `Accept rates leave out ${plural(total.mergedOnly, "agent merge")} known only from evidence that a closed pull request cannot have, such as a squash message.`
  ]);
  return [
    ...isRollUp && groups.period.agents.length > 0 ? figureTable(
      {
        first: "agent",
        columns: SPEND,
        rows: groups.period.agents,
        footer: totalRow(groups.period),
        keepsColumns: true
      },
      most
    ) : [],
    ...figureTable({ first: "agent", columns, rows: byRole, footer, keepsColumns: !isClone }, most),
    ...present([legend2.length > 0 && smallPrint(legend2.join(" ")), stale(subject)])
  ];
}
function pushTable({ groups: { pushes }, isClone }, most) {
  const agents = pushes.by.agent;
  if (agents.length === 0) return [];
  const footer = [...totalRow({ total: pushes.total, agents }), pushes.baseline];
  return [
    ...figureTable({ first: "pushes by", columns: PUSHED, rows: agents, footer }, most),
    ...isClone ? [] : [smallPrint(PUSHES)]
  ];
}
function baselineTrust({ summary, leadsWithPushes: leadsWithPushes2, lead }) {
  const all = decidedIn(lead.baseline.figures);
  const byUsers = summary.baselineByAgentUsers[leadsWithPushes2 ? "pushes" : "pullRequests"];
  const changes = leadsWithPushes2 ? plural(all, "push", "pushes") : plural(all, "pull request");
  return byUsers > 0 && smallPrint(
    `People who also use agents made ${integer(byUsers)} of the ${changes} with no agent (${percent(byUsers / all)}). Any agent work that they left unmarked is in that row, and narrows any gap.`
  );
}
function apiRates({ items }) {
  const entries = items.flatMap((item) => item.entries).filter(({ usd }) => usd > 0);
  const [some, all] = [entries.some((entry) => entry.isAtApiRates), entries.every((entry) => entry.isAtApiRates)];
  return some && smallPrint(
    `${all ? "Dollars" : "Dollars that agents count themselves"} are at API rates, which a subscription does not pay. For one, set a `,
    link("flat fee", `${docsUrl("recording-cost")}#flat-fees`),
    "."
  );
}
function cloneAge(subject) {
  const newest = oldCloneEnd(subject);
  if (!newest) return "";
  return ` This one's newest commit is from ${dateOf(newest)}, and a change's age is counted up to then.`;
}
function stale(subject) {
  const { total } = subject.summary;
  if (!total.stale) return void 0;
  const [now, closed] = [percent(total.acceptRate), percent(acceptRateWithStale(total))];
  const effect = now === closed ? `still be ${now}` : `be ${closed}${total.acceptRate === null ? "" : `, not ${now}`}`;
  return smallPrint(
    `${plural(total.stale, "open agent pull request has", "open agent pull requests have")} had no new commit for 30 days. Counting those as closed, the accept rate would ${effect}.`,
    linksTo(subject, "Stale", selected(subject.groups.total, "stale"))
  );
}
function noAgents({ summary, items, byRole }) {
  const { complete, pushes, untrusted, reviewers: reviewers2 } = summary;
  if (!complete || byRole.length + pushes.agents.length > 0) return void 0;
  if (items.length === 0)
    return paragraph("To look further back, raise ", code("window-days"), " or give ", code("since"), ".");
  return paragraph(
    strong(untrusted.length + reviewers2.length > 0 ? "No counted change is an agent's." : "No agent work was found."),
    " Well-known agents are recognised by themselves. For any other, put a line such as \u201CAgent: fixer\u201D in the pull request's body, add the label agent:fixer, or describe its marks in .github/agent-outcomes.yml. See ",
    link("Attribution", docsUrl("attribution")),
    "."
  );
}

// src/render/report/tiles.ts
var LARGE = 1e3;
var CENT = 0.01;
var SPEND_REMARKS = { known: "every cost is known", estimate: "an estimate", least: "some costs are unknown" };
function tiles(subject) {
  const { total, baseline } = subject.lead;
  const row = total.figures;
  if (!subject.summary.complete || row.merged === 0) return [];
  const tile = (label, value, lists, remark, of = total) => value !== UNKNOWN && { label, value: behind(value, listOf(of, lists)), remark };
  const rate = (label, of, lists) => {
    const people = of(baseline.figures);
    return tile(label, percent(of(row)), lists, people === null ? "" : `${percent(people)} with no agent`);
  };
  const paid = subject.groups.period.total;
  const { stated } = paid.figures;
  const isLocal = subject.summary.localSessions !== void 0;
  const rates = !stated?.atApiRates ? void 0 : stated.atApiRates < stated.usd - CENT ? "partly at API rates" : "at API rates";
  const remarks = (...others) => present([rates, ...others]).join("; ");
  const [, several] = leadNouns(subject);
  const share = percent(row.merged / (row.merged + baseline.figures.merged));
  const all = present([
    tile(`Agent ${several}`, integer(row.merged), "merged", `${share} of all ${several}`),
    rate("Accepted", ({ acceptRate }) => acceptRate, "decided"),
    rate("Lines that stayed", ({ lineSurvival }) => lineSurvival, "settled"),
    row.acceptRate === null && rate("Rewritten", ({ rewriteRate }) => rewriteRate, "rewritten"),
    rate("Reverted", ({ revertRate }) => revertRate, "reverted"),
    stated && tile(
      "Spend",
      spendOf(paid.figures, stated.usd < LARGE ? dollars : wholeDollars),
      "spend",
      remarks(isLocal ? "one machine's sessions" : subject.isClone ? "merged work only" : SPEND_REMARKS[stated.is]),
      paid
    ),
    tile(
      "Each kept change",
      perKeptOf(paid.figures),
      "kept",
      remarks(subject.isClone && !isLocal ? "reverts included" : "failures included"),
      paid
    )
  ]);
  return [{ type: "tiles", tiles: all }];
}

// src/render/report/report.ts
var MOST_BYTES = 95e3;
var MOST_ROWS = 50;
var MOST_ROWS_ON_TOP = 15;
function titleOf({ summary }, isRollUp) {
  return isRollUp ? "Agent outcomes across repositories" : `Agent outcomes: ${summary.repositories[0]?.name}`;
}
function overview(subject, isRollUp, mostRows = MOST_ROWS_ON_TOP) {
  const most = Math.min(mostRows, MOST_ROWS_ON_TOP);
  return [
    heading(1, titleOf(subject, isRollUp)),
    ...attention(subject, most),
    ...tiles(subject),
    paragraph(present([coverageSentence(subject), localSentences(subject)]).join(" ")),
    ...headline(subject, isRollUp, most),
    ...caveats(subject, most),
    ...findings(subject),
    ...afterMerge(subject, most),
    ...areas(subject, most),
    ...volumeByMonth(subject, most),
    ...spendByMonth(subject, most)
  ];
}
function reportDocument(subject, layout, most) {
  const { isRollUp, charts, file = REPORT_FILE, preface = [] } = layout;
  return [
    html(`<!-- ${SIGNATURE}; edits are overwritten -->`),
    ...preface,
    ...overview(subject, isRollUp, most),
    ...section("Charts", charts?.length ? [{ type: "charts", charts }] : []),
    ...section("Detail", [
      ...isRollUp ? repositories(subject, most * 4, charts && file) : [],
      ...evidenceSections(subject, most),
      ...figureSections(subject, most)
    ]),
    smallPrint(
      link("How this is counted", docsUrl("counting")),
      " \xB7 ",
      code(`${PRODUCT} explain N`),
      " shows the evidence for one change."
    )
  ];
}
function renderReport(measured, layout) {
  const subject = subjectOf(measured);
  for (let most = MOST_ROWS; ; most = Math.floor(most / 2)) {
    const text2 = markdown(reportDocument(subject, layout, most));
    if (Buffer.byteLength(text2) <= MOST_BYTES || most === 0) return text2;
  }
}
function repositories(subject, most, file) {
  const { summary } = subject;
  const busiest = summary.repositories.toSorted((a, b) => (b.total?.merged ?? -1) - (a.total?.merged ?? -1));
  const rows = busiest.slice(0, most).map(({ name, complete, error, ...own }) => {
    const isOnly = summary.repositories.length === 1 && !error;
    const { total, period } = isOnly ? { total: summary.total, period: summary.period.total } : own;
    return [
      link(name, file && !error ? `${repositoryFolder(name)}/${file}` : void 0),
      error ? "not read" : complete ? "complete" : "incomplete",
      integer(total?.merged ?? null),
      percent(total?.acceptRate ?? null),
      percent(total?.revertRate ?? null),
      percent(total?.lineSurvival ?? null),
      period ? spendOf(period) : UNKNOWN,
      period ? perKeptOf(period) : UNKNOWN
    ];
  });
  const header2 = ["repository", "scan", "agent merges", "accept", "revert%", "lines stayed", "spend", "$/kept"];
  const common = busiest.length > 1 ? dollarsIn(makersUnshared(subject).filter(({ ledger }) => !ledger)) : 0;
  return folded(`Repositories (${integer(busiest.length)})`, [
    table(header2, rows, 2),
    ...moreIn(busiest.length - most, "summary.json"),
    ...common > 0 ? [smallPrint(`Another ${dollars(common)} of fees and bills had no work in any of them.`)] : []
  ]);
}

// src/render/terminal.ts
var WIDEST_TEXT = 120;
function textOf(content) {
  const spelled = piecesOf(content).map(
    (piece) => typeof piece !== "string" && piece.type === "link" && !piece.isReference ? `${plainText(piece)} (${piece.url})` : plainText(piece)
  );
  return oneLine(spelled.join(""));
}
function paragraphsOf(block, width) {
  const prose = Math.min(width, WIDEST_TEXT);
  const item = (sign, content) => `${sign} ${wrapped(textOf(content), prose - 2).replaceAll("\n", "\n  ")}`;
  switch (block.type) {
    case "heading":
    case "paragraph":
    case "smallPrint":
      return [wrapped(textOf(block.content), prose)];
    case "bullets":
      return block.items.length > 0 ? [block.items.map((content) => item("-", content)).join("\n")] : [];
    case "findings":
      return [block.items.map(({ title: title2, content }) => item("-", [title2, " ", content])).join("\n")];
    case "alert":
      if (block.kind === "NOTE") return [];
      return block.blocks.flatMap(
        (inner) => inner.type === "paragraph" ? item("!", inner.content) : paragraphsOf(inner, width)
      );
    case "section":
      return [block.title, ...block.blocks.flatMap((inner) => paragraphsOf(inner, width))];
    case "table": {
      const rows = [...block.rows, ...block.footer ?? []].map((cells) => cells.map(textOf));
      return [terminalTable({ header: block.header, rows }, width, block.textColumns)];
    }
    case "code":
    case "markup":
    case "fold":
    case "charts":
    case "tiles":
      return [];
  }
}
function terminalReport(measured, width, isRollUp) {
  return overview(subjectOf(measured), isRollUp).flatMap((block) => paragraphsOf(block, width)).join("\n\n");
}

// src/commands/report/files.ts
import { posix } from "node:path";

// src/render/charts/svg.ts
var WIDTH = 440;
var COLOURS = {
  ink: "#737d88",
  grid: "#737d8840",
  agent: "#2f81f7",
  quiet: "#8b949e",
  revert: "#db6d28",
  stayed: "#2da44e"
};
function element(name, attributes, children = "") {
  const written2 = Object.entries(attributes).map(
    ([key2, value]) => ` ${key2}="${typeof value === "number" ? Math.round(value * 10) / 10 : escapeUTF8(oneLine(value))}"`
  );
  return `<${name}${written2.join("")}${children ? `>${children}</${name}>` : "/>"}`;
}
function text(x, y, content, attributes = {}) {
  return element("text", { x, y, ...attributes }, escapeUTF8(oneLine(content)));
}
function title(y, content) {
  return text(0, y, content, { "font-size": 14, "font-weight": 600 });
}
function line(x1, y1, x2, y2, stroke, attributes = {}) {
  return element("line", { x1, y1, x2, y2, stroke, ...attributes });
}
function dot(cx, cy, fill, r = 4) {
  return element("circle", { cx, cy, r, fill });
}
function mark(value, shapes) {
  return element("g", { class: "mark" }, element("title", {}, escapeUTF8(oneLine(value))) + shapes.join(""));
}
function area(x, y, width, height) {
  return element("rect", { class: "area", x, y, width, height, rx: 3, fill: "none" });
}
function stack(x, width, y, parts) {
  let top = 0;
  return parts.flatMap(([amount, fill]) => {
    top += amount;
    return amount > 0 ? element("rect", { x, y: y(top), width, height: y(top - amount) - y(top), fill }) : [];
  });
}
function legend(x, y, entries, step = 90) {
  return entries.flatMap(([label, colour], index) => [
    dot(x + 4 + index * step, y - 4, colour),
    text(x + 13 + index * step, y, label)
  ]);
}
var END = { "text-anchor": "end" };
var MIDDLE = { "text-anchor": "middle" };
function svg(width, height, description, parts) {
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
  const type = { "font-family": "system-ui, Helvetica, Arial, sans-serif", "font-size": 12, fill: COLOURS.ink };
  const content = [element("title", {}, escapeUTF8(oneLine(description))), ...parts].join("\n");
  return `<!-- ${SIGNATURE} -->
${element("svg", { ...frame, ...type }, `
${content}
`)}
`;
}
function roundTop(value) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return Number((([1, 2, 4, 6, 8, 10].find((step) => step * unit >= value) ?? 10) * unit).toPrecision(2));
}
function axisPercent(fraction) {
  return `${Number((fraction * 100).toPrecision(3))}%`;
}
function verticalAxis(frame, top, label) {
  const y = (value) => frame.top + frame.height * (1 - value / top);
  const parts = [0, top / 2, top].flatMap((value) => [
    line(frame.left, y(value), WIDTH, y(value), COLOURS.grid),
    text(frame.left - 6, y(value) + 4, label(value), END)
  ]);
  return { parts, y };
}

// src/render/charts/badges.ts
var CHARACTER_WIDTH = 6.6;
function badges({ lead, summary: { complete } }) {
  const total = lead.total.figures;
  const figures = {
    accept: ["agent accept rate", percent(total.acceptRate)],
    revert: ["agent revert rate", percent(total.revertRate)],
    survival: ["agent lines that stayed", percent(total.lineSurvival)],
    cost: [`agent cost per merge${total.stated?.atApiRates ? " at API rates" : ""}`, dollars(total.costPerMerged)]
  };
  return BADGES.map((name) => {
    const [label, figure] = figures[name];
    const value = complete ? figure.replace(UNKNOWN, "unknown") : "incomplete";
    const [left = 0, right = 0] = [label, value].map((part) => Math.round(part.length * CHARACTER_WIDTH) + 12);
    const type = { ...MIDDLE, fill: "#fff", "font-size": 11 };
    const parts = [
      element("rect", { width: left + right, height: 20, rx: 3, fill: "#555" }),
      element("rect", { x: left, width: right, height: 20, rx: 3, fill: value === figure ? "#0969da" : "#6e7781" }),
      text(left / 2, 14, label, type),
      text(left + right / 2, 14, value, type)
    ];
    return [`badges/${name}.svg`, svg(left + right, 20, `${label}: ${value}`, parts)];
  });
}

// src/render/charts/cost.ts
var [LEFT, RIGHT, BOTTOM] = [42, WIDTH - 24, 196];
var MOST_POINTS = 8;
function pointsOf(rows) {
  return rows.flatMap(({ figures }) => {
    const cost = statedPerKept(figures);
    return cost ? [{ name: figures.name, cost, kept: figures.kept / decidedIn(figures) }] : [];
  }).slice(0, MOST_POINTS);
}
function costChart({ groups, byRole }) {
  const models = pointsOf(groups.by.model);
  const [by, points2] = models.length > 1 ? ["model", models] : ["agent", pointsOf(byRole)];
  if (points2.length < 2) return void 0;
  const dearest = roundTop(Math.max(...points2.map(({ cost }) => cost)));
  const x = (cost) => LEFT + (RIGHT - LEFT) * cost / dearest;
  const axis = verticalAxis({ left: LEFT, top: 46, height: BOTTOM - 46 }, 1, axisPercent);
  const badge = (cx, cy, index) => element(
    "g",
    {},
    dot(cx, cy, COLOURS.agent, 8) + text(cx, cy + 4, String(index + 1), { ...MIDDLE, fill: "#fff", "font-weight": 600, "font-size": 11 })
  );
  const describe = ({ cost, kept }) => `${percent(kept)} kept, ${dollars(cost)} each`;
  const parts = [
    title(14, `Share kept against cost, by ${by}`),
    text(0, 32, "Higher and further left is better."),
    ...axis.parts,
    ...[0, dearest / 2, dearest].map((tick) => text(x(tick), BOTTOM + 16, `$${tick}`, MIDDLE)),
    text((LEFT + RIGHT) / 2, BOTTOM + 32, "cost of each change that merged and stayed in", MIDDLE),
    ...points2.flatMap((point, index) => {
      const level = BOTTOM + 52 + index * 20;
      return [
        mark(`${clipped(point.name, 40)}: ${describe(point)}`, [badge(x(point.cost), axis.y(point.kept), index)]),
        badge(9, level, index),
        text(24, level + 4, clipped(point.name, 32)),
        text(WIDTH, level + 4, describe(point), END)
      ];
    })
  ];
  const alt = `Share kept against cost, by ${by}. ${points2.map((point) => `${clipped(point.name, 40)}: ${describe(point)}.`).join(" ")}`;
  return { alt, height: BOTTOM + 46 + points2.length * 20, parts };
}

// src/render/charts/intervals.ts
var [LEFT2, RIGHT2, ROW] = [150, WIDTH - 48, 20];
var MOST_AGENTS2 = 8;
var ENOUGH_TO_SET_SCALE = 20;
var LEAST_CHANGES = 10;
function ratesChart(subject) {
  return intervalChart(subject, [
    {
      name: "Accept rate",
      colour: COLOURS.agent,
      read: (row) => [row.acceptRate, row.acceptInterval, row.merged + (row.closed ?? 0) + (row.rejected ?? 0)]
    },
    {
      name: "Revert rate",
      colour: COLOURS.revert,
      read: (row) => [row.revertRate, row.revertInterval, row.merged],
      isRare: true
    }
  ]);
}
function survivalChart(subject) {
  return intervalChart(subject, [
    {
      name: "Lines that stayed 30 days",
      colour: COLOURS.stayed,
      read: (row) => [row.lineSurvival, row.lineSurvivalInterval, row.settled]
    },
    {
      name: "Changes rewritten",
      colour: COLOURS.revert,
      read: (row) => [row.rewriteRate, row.rewriteInterval, row.settled],
      isRare: true
    }
  ]);
}
function intervalChart({ lead }, panels) {
  const parts = [];
  const described = [];
  let y = 0;
  for (const { name, colour, read, isRare } of panels) {
    const entries = [...lead.agents.slice(0, MOST_AGENTS2), lead.baseline].flatMap((row) => {
      const [rate, interval, sample] = read(row.figures);
      const isBaseline = row === lead.baseline;
      return rate === null || !interval ? [] : { who: row.figures.name, rate, interval, sample, isBaseline };
    });
    if (entries.length < 2 || entries.every(({ isBaseline, sample }) => isBaseline || sample < LEAST_CHANGES)) continue;
    const reach = entries.map(({ rate, interval, sample }) => sample >= ENOUGH_TO_SET_SCALE ? interval.high : rate);
    const isSparse = entries.every(({ sample }) => sample < ENOUGH_TO_SET_SCALE);
    const top = isRare && !isSparse ? roundTop(Math.max(0.1, ...reach)) : 1;
    const x = (value) => LEFT2 + (RIGHT2 - LEFT2) * Math.min(value, top) / top;
    const [first, last] = [y + 24, y + 24 + entries.length * ROW];
    const values = entries.map(
      ({ who, rate, interval }) => `${clipped(who, 30)} ${percent(rate)} (${range(interval)})`
    );
    parts.push(title(y + 14, `${name}, with 95% intervals`));
    for (const tick of [0, top / 2, top])
      parts.push(
        line(x(tick), first, x(tick), last, COLOURS.grid),
        text(x(tick), last + 14, axisPercent(tick), MIDDLE)
      );
    for (const [index, { who, rate, interval, isBaseline }] of entries.entries()) {
      const level = first + ROW * (index + 0.5);
      const ink = isBaseline ? COLOURS.quiet : colour;
      if (isBaseline) parts.push(line(x(rate), first, x(rate), last, ink, { "stroke-dasharray": "3 3" }));
      if (interval.high > top) parts.push(text(RIGHT2 - 2, level + 4.5, "\u203A", { fill: ink, "font-size": 16 }));
      parts.push(
        mark(`${name}: ${values[index]}`, [
          area(0, level - ROW / 2, WIDTH, ROW),
          text(LEFT2 - 10, level + 4, clipped(who, 22), END),
          line(x(interval.low), level, x(interval.high), level, ink, { "stroke-width": 2 }),
          dot(x(rate), level, ink),
          text(WIDTH, level + 4, percent(rate), END)
        ])
      );
    }
    described.push(`${name}: ${values.join(", ")}.`);
    y = last + 32;
  }
  return y > 0 ? { alt: `With 95% intervals. ${described.join(" ")}`, height: y - 10, parts } : void 0;
}

// src/render/charts/months.ts
var [LEFT3, TOP, HEIGHT] = [56, 48, 130];
var MOST_MONTHS2 = 13;
var MOST_LABELS = 6;
var PALETTE = [COLOURS.agent, "#a371f7", "#1b9aaa"];
function monthsChart(subject) {
  const usdOf = (row) => row?.stated?.usd ?? 0;
  const months = subject.summary.months.slice(-MOST_MONTHS2);
  if (count(months, ({ total }) => usdOf(total) > 0) < 2) return void 0;
  const names = paidAgents(subject).slice(0, PALETTE.length);
  const columns = months.map(({ month, total, agents }) => {
    const own = names.map((name) => agents.find((row) => row.name === name));
    const part = partOf(month, subject.window);
    const rest = usdOf(total) - sum(own, usdOf);
    return { month, part, total, own, rest: rest > 5e-3 ? rest : 0, label: `${month}${part ? ` (${part})` : ""}` };
  });
  const dearest = roundTop(Math.max(2, ...columns.map(({ total }) => usdOf(total))));
  const axis = verticalAxis({ left: LEFT3, top: TOP, height: HEIGHT }, dearest, wholeDollars);
  const slot = (WIDTH - LEFT3) / columns.length;
  const every = Math.ceil(columns.length / MOST_LABELS);
  const key2 = names.map((name, index) => [clipped(name, 13), PALETTE[index] ?? ""]);
  if (columns.some(({ rest }) => rest > 0)) key2.push(["other", COLOURS.quiet]);
  const bars2 = columns.flatMap(({ month, part, total, own, rest, label }, index) => {
    const x = LEFT3 + slot * index;
    const shapes = stack(x + slot * 0.2, slot * 0.6, axis.y, [
      ...own.map((row, rank) => [usdOf(row), PALETTE[rank] ?? ""]),
      [rest, COLOURS.quiet]
    ]);
    const each = own.flatMap((row) => row && usdOf(row) > 0 ? `; ${clipped(row.name, 40)} ${spendOf(row)}` : []);
    const isLabelled = (columns.length - 1 - index) % every === 0;
    return [
      mark(`${label}: ${spendOf(total)}${each.join("")}`, [area(x, TOP, slot, HEIGHT), ...shapes]),
      ...(isLabelled ? [month, ...part ? ["in part"] : []] : []).map(
        (words, row) => text(Math.min(x + slot / 2, WIDTH - 26), TOP + HEIGHT + 16 + row * 14, words, MIDDLE)
      )
    ];
  });
  const isPartial = months.some(({ total }) => total.stated?.is === "least");
  return {
    alt: `Spend by month. ${columns.map(({ label, total }) => `${label}: ${spendOf(total)}.`).join(" ")}`,
    height: TOP + HEIGHT + 36,
    parts: [
      title(14, isPartial ? "Spend by month, as far as it is known" : "Spend by month"),
      ...legend(LEFT3, 33, key2, 104),
      ...axis.parts,
      ...bars2
    ]
  };
}

// src/render/charts/over-time.ts
var LEFT4 = 42;
var [LEAST_PERIODS, LEAST_CHANGES2] = [3, 10];
var MOST_AGENTS3 = 6;
function isTrend(periods) {
  return count(periods, (one) => decidedIn(one) > 0) >= LEAST_PERIODS && sum(periods, decidedIn) >= LEAST_CHANGES2;
}
function wordsFor(subject) {
  const weeks = periodDays(subject) / 7;
  return {
    each: weeks === 1 ? "each week" : `every ${weeks} weeks`,
    changes: subject.leadsWithPushes ? "pushes" : "pull requests",
    landed: subject.leadsWithPushes ? "pushed" : "merged"
  };
}
function key(periods, landed) {
  const entries = present([
    [landed, COLOURS.agent],
    ["reverted", COLOURS.revert],
    periods.some((one) => decidedIn(one) > one.merged) && ["not merged", COLOURS.quiet]
  ]);
  return legend(LEFT4, 33, entries);
}
function bars(periods, top, height, landed, who = "") {
  const axis = verticalAxis({ left: LEFT4, top, height }, roundTop(Math.max(2, ...periods.map(decidedIn))), integer);
  const slot = (WIDTH - LEFT4) / periods.length;
  const marks = periods.flatMap((row, index) => {
    const unmerged = decidedIn(row) - row.merged;
    const values = present([
      `${integer(row.merged)} ${landed}`,
      row.reverted > 0 && `${integer(row.reverted)} of them reverted`,
      unmerged > 0 && `${integer(unmerged)} not merged`,
      row.acceptRate !== null && `${percent(row.acceptRate)} accepted`
    ]);
    const x = LEFT4 + slot * index;
    const shapes = stack(x + slot * 0.12, slot * 0.76, axis.y, [
      [row.merged - row.reverted, COLOURS.agent],
      [row.reverted, COLOURS.revert],
      [unmerged, COLOURS.quiet]
    ]);
    const value = `${who ? `${who}, from` : "From"} ${row.name}: ${values.join(", ")}`;
    return shapes.length > 0 ? mark(value, [area(x, top, slot, height), ...shapes]) : [];
  });
  return [...axis.parts, ...marks];
}
function dates(periods, subject, y) {
  return [text(LEFT4, y, periods[0]?.name ?? ""), text(WIDTH, y, dateOf(chartedWindow(subject).last), END)];
}
function agentsChart(subject) {
  const { each, changes, landed } = wordsFor(subject);
  const agents = subject.lead.agents.slice(0, MOST_AGENTS3).map((row) => ({ name: clipped(row.figures.name, 40), periods: overTime(subject, row) })).filter(({ periods }) => isTrend(periods));
  const [first, second] = agents;
  if (!first || !second) return void 0;
  const [top, step] = [58, 76];
  const bottom = top + agents.length * step;
  const latest = agents.map(({ name, periods }) => {
    const last = periods.at(-1);
    const accepted = last && last.acceptRate !== null ? ` (${percent(last.acceptRate)} accepted)` : "";
    return `${name} ${integer(last?.merged ?? 0)}${accepted}`;
  });
  return {
    alt: `Each agent's ${changes} ${each}. From ${first.periods.at(-1)?.name}, ${landed}: ${latest.join(", ")}.`,
    height: bottom + 4,
    parts: [
      title(14, `Each agent's ${changes} ${each}`),
      ...key(
        agents.flatMap(({ periods }) => periods),
        landed
      ),
      ...agents.flatMap(({ name, periods }, index) => [
        text(LEFT4, top + index * step, name, { "font-weight": 600 }),
        ...bars(periods, top + index * step + 8, 48, landed, name)
      ]),
      ...dates(first.periods, subject, bottom - 2)
    ]
  };
}
function weeklyChart(subject) {
  const periods = overTime(subject, subject.lead.total);
  if (!isTrend(periods)) return void 0;
  const { each, changes, landed } = wordsFor(subject);
  const middle = (index) => LEFT4 + (WIDTH - LEFT4) / periods.length * (index + 0.5);
  const rates = verticalAxis({ left: LEFT4, top: 220, height: 90 }, 1, axisPercent);
  const series = [
    ["accept", COLOURS.agent, "acceptRate"],
    ["lines stayed", COLOURS.stayed, "lineSurvival"],
    ["revert", COLOURS.revert, "revertRate"]
  ].filter(([, , figure]) => periods.some((row) => row[figure] !== null));
  const lines = series.flatMap(
    ([label, colour, figure]) => periods.flatMap((row, index) => {
      const [value, before] = [row[figure], periods[index - 1]?.[figure] ?? null];
      if (value === null) return [];
      const [x, y] = [middle(index), rates.y(value)];
      return present([
        before !== null && line(middle(index - 1), rates.y(before), x, y, colour, { "stroke-width": 2 }),
        mark(`From ${row.name}: ${label} ${percent(value)}`, [area(x - 7, y - 7, 14, 14), dot(x, y, colour, 2.5)])
      ]);
    })
  );
  return {
    alt: `Agent ${changes} ${each} from ${periods[0]?.name}, with their rates: ${integer(sum(periods, (row) => row.merged))} ${landed}, ${integer(periods.at(-1)?.merged ?? 0)} of them from ${periods.at(-1)?.name}.`,
    height: 336,
    parts: [
      title(14, `All agents' ${changes} ${each}`),
      ...key(periods, landed),
      ...bars(periods, 46, 100, landed),
      title(188, "Their rates"),
      ...legend(
        LEFT4,
        207,
        series.map(([label, colour]) => [label, colour]),
        100
      ),
      ...rates.parts,
      ...lines,
      ...[162, 328].flatMap((y) => dates(periods, subject, y))
    ]
  };
}

// src/render/charts/charts.ts
var DRAW = {
  agents: agentsChart,
  survival: survivalChart,
  rates: ratesChart,
  months: monthsChart,
  cost: costChart,
  weekly: weeklyChart
};
function chartsOf(subject) {
  if (!subject.summary.complete) return [];
  return CHARTS.flatMap((name) => {
    const drawing = DRAW[name](subject);
    if (!drawing) return [];
    const { alt, height, parts } = drawing;
    return { path: `charts/${name}.svg`, alt, svg: svg(WIDTH, height, alt, parts) };
  });
}

// src/render/page/assets.generated.ts
var POLICY = "default-src 'none'; script-src 'sha256-NbleqjlUMqfq10o+BunfqjagOFE2ZFVkTPjfj+QDvdY='; style-src 'sha256-9AyJasYZBUNeccM7bzyHqEnwFpRd3EYBSaA9e7WjsAY='; base-uri 'none'; form-action 'none'";
var SCRIPT = '"use strict";(()=>{function i(e,n={},...t){let s=Object.assign(document.createElement(e),n);return s.append(...t),s}var x={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1},b=8;function y(e,n){let t=e.querySelector(":scope > title");e.setAttribute("role",n),e.setAttribute("aria-label",t?.textContent??""),t?.remove()}function E(){let e=document.body.appendChild(i("div",{className:"tip",hidden:!0,ariaHidden:"true"})),n=()=>{e.hidden=!0},t=s=>{e.textContent=s.getAttribute("aria-label"),e.hidden=!1;let{left:a,width:l,top:o}=s.getBoundingClientRect(),r=document.documentElement.clientWidth-e.offsetWidth-b;e.style.left=`${scrollX+Math.max(b,Math.min(a+(l-e.offsetWidth)/2,r))}px`,e.style.top=`${scrollY+o-e.offsetHeight-b}px`};addEventListener("keydown",({key:s})=>s==="Escape"&&n());for(let s of document.querySelectorAll("figure svg")){y(s,"group");let a=[...s.querySelectorAll(".mark")];for(let[l,o]of a.entries()){y(o,"img"),o.tabIndex=l===0?0:-1;for(let r of["pointerenter","focus"])o.addEventListener(r,()=>t(o));for(let r of["mouseleave","blur"])o.addEventListener(r,n);o.addEventListener("keydown",r=>{let d=r.key in x&&a[l+(x[r.key]??0)];d&&(r.preventDefault(),[o.tabIndex,d.tabIndex]=[-1,0],d.focus())})}}}var N="changes";var k=100;function C(e){return typeof e=="string"?e:i("a",{href:e[1]},e[0])}function M([e,n,t,s,a,l]){return i("li",{},i("span",{className:`outcome ${s}`},s),i("span",{className:"title"},C(e)," ",i("bdi",{},n)),i("time",{},t),i("small",{},i("bdi",{},a),l.length>0?" \\xB7 ":"",...l.map(C)))}function $([e,n,t,s,a,l]){return[e,n,t,s,a,...l].map(r=>typeof r=="string"?r:r[0]).join(" ").toLowerCase()}function H(e,n,t,s){let a=c=>`${c.toLocaleString("en")} ${s}${c===1?"":"s"}`,l=t.map(c=>({change:c,words:$(c)})),o=i("input",{type:"search",placeholder:`Search these ${s}s`,ariaLabel:"Search",autofocus:!0}),r=i("p",{role:"status"}),d=i("ul"),m=i("button",{className:"plain"},"Show more"),g=i("button",{className:"plain",onclick:()=>u.close()},"Close"),f=i("div",{className:"head"},i("h2",{},e),g,o,r),u=i("dialog",{ariaLabel:e},f,i("div",{className:"lines"},d,m)),p=t,L=()=>{let c=d.childElementCount;d.append(...p.slice(c,c+k).map(M)),m.hidden=d.childElementCount===p.length},v=()=>{let c=o.value.toLowerCase().split(/\\s+/).filter(Boolean);p=l.filter(({words:h})=>c.every(A=>h.includes(A))).map(({change:h})=>h);let T=n>t.length?` The list is cut to the first ${a(t.length)} of ${n.toLocaleString("en")}, to keep this page small. ${s==="line"?"The command export":"ledger.json"} has them all.`:"";r.textContent=`${c.length>0?`Found ${a(p.length)}`:a(n)}.${T}`,d.replaceChildren(),L()};o.oninput=v,m.onclick=L,u.onclick=({target:c})=>c===u&&u.close(),u.onclose=()=>u.remove(),v(),document.body.appendChild(u).showModal()}function w(){let e,n=t=>{e??=JSON.parse(document.getElementById(N)?.textContent??"");let{lists:s,sets:a,changes:l}=e,[o,r,d,m]=s[t]??["",0,0,""],g=(a[d]??[]).map(f=>l[f]).filter(f=>f!==void 0);H(o,r,g,m)};for(let t of document.querySelectorAll("[data-list]")){let s=()=>n(Number(t.dataset.list));t.replaceWith(i("button",{className:"figure",ariaHasPopup:"dialog",onclick:s},...t.childNodes))}}var I=new Intl.Collator("en",{numeric:!0});function P(e){let n=/\\d[\\d,]*(\\.\\d+)?/.exec(e)?.[0];return n===void 0?void 0:Number(n.replaceAll(",",""))}function D(e,n){let t=e.classList.contains("text"),s=e.ariaSort?e.ariaSort==="descending":t;for(let o of e.parentElement?.children??[])o.removeAttribute("aria-sort");e.ariaSort=s?"ascending":"descending";let a=s?1:-1,l=[...n.rows].map(o=>{let r=o.cells[e.cellIndex]?.textContent??"";return{row:o,text:r,figure:t?void 0:P(r)}});l.sort((o,r)=>o.figure!==void 0&&r.figure!==void 0?a*(o.figure-r.figure):+(o.figure===void 0)-+(r.figure===void 0)||a*I.compare(o.text,r.text)),n.append(...l.map(({row:o})=>o))}function S(){for(let e of document.querySelectorAll("table")){let n=e.tBodies[0];if(!(!n||n.rows.length<2))for(let t of e.tHead?.rows[0]?.cells??[])t.append(i("button",{onclick:()=>D(t,n)},...t.childNodes))}}S();E();w();addEventListener("beforeprint",()=>{let e=[...document.querySelectorAll("details:not([open])")];for(let t of e)t.open=!0;let n=()=>{for(let t of e)t.open=!1};addEventListener("afterprint",n,{once:!0})});})();';
var STYLE = ':root{color-scheme:light dark;--page: #f5f6f8;--card: #fff;--text: #1b2230;--quiet: #586174;--rule: #e1e4ea;--shade: #f0f2f6;--accent: #1a5fd0;--good: #1a7a3c;--warning: #9a5700;--warning-shade: #fff8eb;--danger: #bd2c2c;--danger-shade: #fff1f0;--width: 1120px}@media screen and (prefers-color-scheme:dark){:root{--page: #0e1218;--card: #171c25;--text: #e6e9ef;--quiet: #9ca6b8;--rule: #2a3240;--shade: #1e2530;--accent: #79b0ff;--good: #5ccb80;--warning: #f0b452;--warning-shade: #241e12;--danger: #ff8f88;--danger-shade: #2a1717}}*{box-sizing:border-box}body{margin:0;background:var(--page);color:var(--text);font:15px/1.5 system-ui,-apple-system,Segoe UI,Helvetica,Arial,sans-serif;overflow-wrap:break-word}header,main{max-width:var(--width);margin:0 auto;padding:0 24px}main{padding-bottom:48px}h1{margin:0;font-size:30px;line-height:1.2;letter-spacing:-.02em;overflow-wrap:anywhere}h2{margin:40px 0 12px;font-size:20px;letter-spacing:-.01em}h3{margin:0 0 2px;font-size:16px}p{margin:12px 0}a{color:var(--accent);text-underline-offset:2px}code{padding:1px 5px;border-radius:4px;background:var(--shade);font-size:.9em}small{color:var(--quiet);font-size:.85em;font-weight:400}button{padding:0;border:0;background:none;color:inherit;font:inherit;letter-spacing:inherit;cursor:pointer}:focus-visible{outline:2px solid var(--accent);outline-offset:2px}.small-print{margin:8px 0 14px;color:var(--quiet);font-size:13px}header{display:flex;flex-wrap:wrap;gap:12px 24px;align-items:end;justify-content:space-between;padding-block:32px 20px}header p{margin:2px 0;color:var(--quiet)}header .product{color:var(--accent);font-size:12px;font-weight:700;letter-spacing:.08em;text-transform:uppercase}nav{display:flex;flex-wrap:wrap;gap:4px 20px}nav a{color:var(--quiet);font-size:14px;text-decoration:none}nav a:hover{color:var(--accent)}.alert,.tiles>div,.table,.findings,figure,details{border:1px solid var(--rule);border-radius:10px;background:var(--card)}.alert{--tone: var(--accent);margin:0 0 16px;padding:12px 20px 6px;border-left:4px solid var(--tone);font-size:14px}.alert.warning{--tone: var(--warning);background:var(--warning-shade)}.alert.caution{--tone: var(--danger);background:var(--danger-shade)}.alert h2{margin:0;color:var(--tone);font-size:12px;letter-spacing:.08em;text-transform:uppercase}.alert p{margin:8px 0}.tiles{display:grid;grid-template-columns:repeat(auto-fit,minmax(150px,1fr));gap:12px;margin:0 0 20px}.tiles>div{padding:14px 16px}.tiles dt,.tiles dd{margin:0;color:var(--quiet);font-size:13px}.tiles .value{color:var(--text);font-size:25px;font-weight:650;letter-spacing:-.02em}.findings{margin:0;padding:0;list-style:none;counter-reset:finding}.findings li{position:relative;padding:16px 20px 16px 60px;counter-increment:finding}.findings>*+*{border-top:1px solid var(--rule)}.findings li:before{content:counter(finding);position:absolute;top:15px;left:20px;width:26px;border-radius:50%;background:var(--shade);color:var(--accent);font-size:13px;font-weight:700;line-height:26px;text-align:center}.findings p{margin:0;color:var(--quiet);font-size:14px}details{margin:8px 0;padding:0 20px}summary{padding:12px 0;font-weight:600;cursor:pointer}.table{margin:12px 0;overflow-x:auto}table{width:100%;border-spacing:0;font-size:14px;font-variant-numeric:tabular-nums}th,td{padding:8px 14px;border-top:1px solid var(--rule);text-align:right;white-space:nowrap}thead th{border-top:0;color:var(--quiet);font-size:13px;font-weight:600}th.text,td.text{text-align:left}td.text,th[scope=row]{min-width:8.5em;white-space:normal}th[scope=row]{font-weight:500}th:first-child{position:sticky;left:0;background:var(--card)}tfoot td,tfoot th:first-child{background:var(--shade)}[aria-sort],thead button:hover{color:var(--accent)}[aria-sort=ascending] button:after{content:" \\2191"}[aria-sort=descending] button:after{content:" \\2193"}.figure{text-decoration:underline dotted color-mix(in srgb,var(--quiet) 60%,transparent) 1px;text-underline-offset:4px}p .figure,.figure:hover{color:var(--accent)}.charts{columns:2 400px;column-gap:16px}figure{margin:0 0 16px;padding:20px;break-inside:avoid}figure svg{display:block;width:100%;max-width:520px;height:auto;margin:auto;overflow:visible;fill:var(--quiet)}figure text[font-weight]:not([fill]){fill:var(--text)}.area{pointer-events:all}.mark:hover .area,.mark:focus .area{fill:var(--shade)}.tip{position:absolute;width:max-content;max-width:min(320px,90vw);padding:6px 10px;border-radius:6px;background:var(--text);color:var(--card);font-size:13px;pointer-events:none}dialog{width:min(860px,100vw - 16px);max-width:none;height:min(720px,100dvh - 32px);padding:0;border:1px solid var(--rule);border-radius:12px;background:var(--card);color:var(--text)}dialog[open]{display:flex;flex-direction:column}dialog::backdrop{background:#0a0e14a6}.head{display:grid;grid-template-columns:minmax(0,1fr) auto;gap:10px;align-items:center;padding:16px 20px 10px;border-bottom:1px solid var(--rule)}.head h2,.head p{margin:0}.head p,.head input{grid-column:1 / -1}.head p,.lines time{color:var(--quiet);font-size:13px}.head input,.plain{padding:7px 12px;border:1px solid var(--rule);border-radius:8px;background:var(--shade);color:inherit;font:inherit}.lines{flex:1;padding:0 20px 16px;overflow-y:auto;overscroll-behavior:contain}.lines ul{margin:0 0 12px;padding:0}.lines li{display:grid;grid-template-columns:84px minmax(0,1fr) auto;column-gap:12px;align-items:baseline;padding:9px 0;border-bottom:1px solid var(--rule)}.lines small{grid-column:2 / -1}.outcome{color:var(--quiet);font-size:13px;font-weight:600}.outcome:is(.merged,.pushed){color:var(--good)}.outcome:is(.stale,.undelivered,.re-landed){color:var(--warning)}.outcome:is(.reverted,.rejected){color:var(--danger)}@media screen and (max-width:600px){header,main,details,.alert,.head,.lines{padding-inline:12px}figure{padding:12px}th,td{padding-inline:10px}.findings li{padding-inline:48px 12px}.findings li:before{left:12px}.lines li{grid-template-columns:minmax(0,1fr) auto}.lines .title,.lines small{grid-column:1 / -1;order:1}}@page{margin:12mm}@media print{:root{color-scheme:light;--page: #fff}body{zoom:.72}nav,dialog[open],.tip{display:none}.figure,a{text-decoration:none}.table{overflow:visible}th,td{padding-inline:8px}thead,tfoot{display:table-row-group}.alert,.tiles,.findings li,.table,tr{break-inside:avoid}h2,summary{break-after:avoid}details::details-content{content-visibility:visible}}';

// src/render/page/html.ts
var ALERT_TITLES = { CAUTION: "Not ready", WARNING: "Needs attention", NOTE: "Note" };
function escaped(text2) {
  return escapeUTF8(spaced(text2));
}
function tag(name, attributes, children = "") {
  const written2 = Object.entries(attributes).map(
    ([key2, value]) => value === void 0 || value === "" ? "" : ` ${key2}="${escaped(String(value))}"`
  );
  return `<${name}${written2.join("")}>${children}</${name}>`;
}
function isSafeAddress(url) {
  return /^(https?:\/\/|repos\/)/.test(url);
}
function anchorOf(title2) {
  return title2.toLowerCase().replaceAll(" ", "-");
}
function inline(content, register) {
  const written2 = piecesOf(content).map((piece) => {
    if (typeof piece === "string") return escaped(piece);
    if (piece.type === "code") return tag("code", {}, escaped(piece.value));
    const inner = inline(piece.content, register);
    if (piece.type === "link") return isSafeAddress(piece.url) ? tag("a", { href: piece.url }, inner) : inner;
    if (piece.type !== "behind") return tag(piece.type === "aside" ? "small" : "strong", {}, inner);
    const list = register(piece.list);
    return list === void 0 ? inner : tag("span", { "data-list": list }, inner);
  });
  return written2.join("");
}
function table2({ header: header2, meanings, rows, footer = [], textColumns }, register) {
  const kind = (column) => column < textColumns ? "text" : void 0;
  const heads = header2.map(
    (name, column) => tag("th", { scope: "col", class: kind(column), title: meanings?.[column] }, escaped(name))
  );
  const row = (cells) => {
    const written2 = cells.map(
      (cell, column) => column === 0 ? tag("th", { scope: "row", class: "text" }, inline(cell, register)) : tag("td", { class: kind(column) }, inline(cell, register))
    );
    return `${tag("tr", {}, written2.join(""))}
`;
  };
  const parts = [
    tag("thead", {}, tag("tr", {}, heads.join(""))),
    tag("tbody", {}, rows.map(row).join("")),
    footer.length > 0 ? tag("tfoot", {}, footer.map(row).join("")) : ""
  ];
  return tag("div", { class: "table" }, tag("table", {}, parts.join("")));
}
function written(block, register) {
  const text2 = (content) => inline(content, register);
  switch (block.type) {
    case "heading":
      return tag(`h${block.depth}`, {}, text2(block.content));
    case "paragraph":
      return tag("p", {}, text2(block.content));
    case "smallPrint":
      return tag("p", { class: "small-print" }, text2(block.content));
    case "bullets":
      return tag("ul", {}, block.items.map((item) => tag("li", {}, text2(item))).join(""));
    case "findings": {
      const items = block.items.map(
        ({ title: title2, content }) => tag("li", {}, tag("h3", {}, escaped(title2)) + tag("p", {}, text2(content)))
      );
      return tag("ol", { class: "findings" }, items.join(""));
    }
    case "code":
      return tag("pre", {}, escapeUTF8(block.value));
    case "markup":
      return "";
    case "alert":
      return tag(
        "div",
        { class: `alert ${block.kind.toLowerCase()}` },
        tag("h2", {}, ALERT_TITLES[block.kind]) + htmlOf(block.blocks, register)
      );
    case "section":
      return tag(
        "section",
        { id: anchorOf(block.title) },
        tag("h2", {}, escaped(block.title)) + htmlOf(block.blocks, register)
      );
    case "fold":
      return tag(
        "details",
        {},
        tag("summary", {}, escaped(block.title)) + htmlOf(block.blocks, (list) => register(list, true))
      );
    case "table":
      return table2(block, register);
    case "charts":
      return tag("div", { class: "charts" }, block.charts.map(({ svg: svg2 }) => tag("figure", {}, svg2)).join(""));
    case "tiles": {
      const tiles2 = block.tiles.map(
        ({ label, value, remark }) => tag(
          "div",
          {},
          tag("dt", {}, escaped(label)) + tag("dd", { class: "value" }, text2(value)) + tag("dd", {}, escaped(remark))
        )
      );
      return tag("dl", { class: "tiles" }, tiles2.join(""));
    }
  }
}
function htmlOf(blocks, register) {
  return blocks.map((block) => written(block, register)).join("\n");
}

// src/render/page/listed-change.ts
var MOST_FIXES = 3;
function outcomeOf({ outcome, reverts, kept, push, isStale }) {
  if (reverts.length > 0) return kept ? "re-landed" : "reverted";
  if (push) return "pushed";
  if (outcome === "unjoined") return "run";
  return isStale ? "stale" : outcome;
}
function listedChange(item, isRollUp) {
  const { ledger, makers, reverts, at } = item;
  const observed = observedOf(item);
  const linkTo = (change) => {
    const { label, url } = referenceTo(ledger, change, isRollUp);
    return url && isSafeAddress(url) ? [label, url] : label;
  };
  const engagements = observed ? makers : [...makers, ...item.reviewers];
  const names = unique(engagements.flatMap(({ agent, model, workflow }) => present([agent, model, workflow])));
  const marks = unique(engagements.map(({ role, source, mark: mark2 }) => `${role} (${mark2 ?? source})`));
  const cost = costOf(wholeShare(item));
  const origins = unique(present(makers.map(({ origin }) => origin)));
  const lines = survivalOf(item) === void 0 ? void 0 : observed?.lines;
  const facts = present([
    ...reverts.slice(-1).map((revert) => ["reverted by ", linkTo(revert), ` (${revert.evidence})`]),
    lines && [`${integer(lines.kept)} of ${plural(lines.added, "line")} stayed`],
    ...(observed?.fixes ?? []).slice(0, MOST_FIXES).map((fix) => ["fixed by ", linkTo(fix), ` (${fix.evidence})`]),
    engagements.some(({ session }) => session?.outcome === "errored") && ["session errored"],
    cost !== void 0 && [`${dollars(cost)} (${origins.join(", ")})`],
    marks.length > 0 && [clipped(marks.join(", "), 60)]
  ]);
  const run = engagements[0]?.run;
  return [
    observed ? linkTo(referenceOf(item)) : "",
    clipped(observed?.title ?? `${run ? `Run ${run}` : "A run"}, with no known pull request`, 100),
    dateOf(at),
    outcomeOf(item),
    clipped(names.join(" \xB7 "), 100) || BASELINE,
    merged(facts.flatMap((fact, index) => index > 0 ? [" \xB7 ", ...fact] : fact))
  ];
}
function listedEntry(entry, isRollUp) {
  const { work, agent, at, origin, ledger } = entry;
  const amount = [describeEntry(entry)];
  if (work) {
    const [reference, title2, day, outcome] = listedChange(work.item, isRollUp);
    const names = unique(present([agent, work.run.model, work.run.workflow]));
    return [reference, title2, day, isRecorded(entry) ? outcome : entry.basis, clipped(names.join(" \xB7 "), 100), amount];
  }
  const what = isRecorded(entry) ? `The ${origin} for ${monthOf(at)}, with no work to be shared over` : "Runs that are not read yet";
  const where = isRollUp && ledger ? ` in ${ledger.repository}` : "";
  return ["", what + where, dateOf(at), isRecorded(entry) ? origin ?? "" : entry.basis, clipped(agent, 100), amount];
}
function merged(pieces) {
  const all = [];
  for (const piece of pieces) {
    const last = all.at(-1);
    if (typeof piece === "string" && typeof last === "string") all[all.length - 1] = last + piece;
    else all.push(piece);
  }
  return all;
}

// src/render/page/lists.ts
var LONGEST_LIST = 3e3;
var FOLDED_SHARE = 0.15;
var GROWTH = 1.3;
var BYTES_PER_PLACE = 6;
function cut({ items, isFolded }, length) {
  return items.slice(0, Math.ceil(isFolded ? length * FOLDED_SHARE : length));
}
function embedded(value) {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
var Lists = class {
  constructor(isRollUp) {
    this.isRollUp = isRollUp;
  }
  isRollUp;
  lists = [];
  sets = [];
  /** Sets by their first item, among which an equal one is looked for. */
  alike = /* @__PURE__ */ new Map();
  described = /* @__PURE__ */ new Map();
  /** The number by which the script finds it. Absent for an empty list. Those above the folds must be added first. */
  add(list, isFolded = false) {
    const all = list.items();
    const [first] = all;
    if (!first) return void 0;
    const items = all.slice(0, LONGEST_LIST);
    const isSame = (other = []) => other.length === items.length && other.every((item, index) => item === items[index]);
    const candidates = this.alike.get(first) ?? [];
    let set = candidates.find((candidate) => isSame(this.sets[candidate]?.items));
    if (set === void 0) {
      set = this.sets.push({ items, isFolded }) - 1;
      this.alike.set(first, [...candidates, set]);
    }
    return this.lists.push([list.title, all.length, set, "usd" in first ? "line" : "change"]) - 1;
  }
  /** `mostBytes` at most, unless the titles alone take more. */
  json(mostBytes) {
    const { lists } = this;
    const room = mostBytes - Buffer.byteLength(embedded(lists)) - this.sets.length * BYTES_PER_PLACE;
    const longer = (length2) => Math.ceil(length2 * GROWTH) + 1;
    let length = 0;
    while (length * FOLDED_SHARE < LONGEST_LIST && this.fits(longer(length), room)) length = longer(length);
    const places = /* @__PURE__ */ new Map();
    const sets = this.sets.map(
      (set) => cut(set, length).map((item) => places.get(item) ?? places.set(item, places.size).size - 1)
    );
    const changes = [...places.keys()].map((item) => this.describe(item).change);
    return embedded({ changes, sets, lists });
  }
  fits(length, room) {
    const seen = /* @__PURE__ */ new Set();
    let bytes = 0;
    for (const set of this.sets) {
      for (const item of cut(set, length)) {
        bytes += BYTES_PER_PLACE + (seen.has(item) ? 0 : this.describe(item).bytes);
        seen.add(item);
      }
      if (bytes > room) return false;
    }
    return true;
  }
  describe(item) {
    const known = this.described.get(item);
    if (known) return known;
    const change = "usd" in item ? listedEntry(item, this.isRollUp) : listedChange(item, this.isRollUp);
    const described = { change, bytes: Buffer.byteLength(embedded(change)) + 1 };
    this.described.set(item, described);
    return described;
  }
};

// src/render/page/page-data.ts
var DATA_ID = "changes";

// src/render/page/page.ts
var MOST_BYTES2 = 29e5;
var MOST_BYTES_OF_TEXT = 9e5;
var MOST_ROWS2 = 200;
function renderPage(subject, layout) {
  const documentOf = (most) => reportDocument(subject, { ...layout, file: PAGE_FILE }, most);
  const isTooLong = (blocks2) => Buffer.byteLength(htmlOf(blocks2, () => 0)) > MOST_BYTES_OF_TEXT;
  let blocks = documentOf(MOST_ROWS2);
  for (let most = MOST_ROWS2 / 2; most >= 1 && isTooLong(blocks); most /= 2) blocks = documentOf(Math.floor(most));
  const lists = new Lists(subject.summary.repositories.length > 1);
  const body = htmlOf(
    blocks.filter(({ type }) => type !== "heading"),
    (list, isFolded) => lists.add(list, isFolded)
  );
  const opening = [
    `<!doctype html>
<!-- ${SIGNATURE}; edits are overwritten -->
<html lang="en">
<meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="referrer" content="no-referrer">',
    tag("title", {}, escaped(titleOf(subject, layout.isRollUp))),
    tag("style", {}, STYLE),
    header(subject, layout, blocks),
    tag("main", {}, body)
  ].join("\n");
  const data = lists.json(MOST_BYTES2 - Buffer.byteLength(opening + SCRIPT));
  return `${opening}
${tag("script", { type: "application/json", id: DATA_ID }, data)}
${tag("script", {}, SCRIPT)}
</html>
`;
}
function header({ summary, isClone }, { isRollUp }, blocks) {
  const { window, repositories: repositories2 } = summary;
  const links = blocks.flatMap(
    (block) => block.type === "section" ? tag("a", { href: `#${anchorOf(block.title)}` }, escaped(block.title)) : []
  );
  const names = [
    tag("p", { class: "product" }, "Agent outcomes"),
    tag("h1", {}, escaped(isRollUp ? "Across repositories" : repositories2[0]?.name ?? "")),
    tag("p", {}, escaped(`${window.from} to ${window.to}${isClone ? ", from a clone" : ""}`))
  ];
  return tag("header", {}, tag("div", {}, names.join("")) + tag("nav", { "aria-label": "Sections" }, links.join("")));
}

// src/render/files.ts
function renderFiles(measured, isRollUp, withPage = false) {
  const { summary, repositories: repositories2 } = measured;
  const subject = subjectOf(measured);
  const charts = chartsOf(subject);
  const noted = isRollUp ? void 0 : repositories2.find(({ config }) => config.notes);
  const notes = noted && notesOf(agentHistory(measured).items.map(wholeShare));
  return new Map([
    ...RENDERED_FILES.map((path) => [path, null]),
    [REPORT_FILE, renderReport(measured, { isRollUp, charts })],
    [PAGE_FILE, withPage ? renderPage(subject, { isRollUp, charts }) : null],
    [SUMMARY_FILE, `${JSON.stringify(summary, null, 1)}
`],
    [NOTES_FILE, notes ? notes.map((note) => `${JSON.stringify(note)}
`).join("") : null],
    ...charts.map(({ path, svg: svg2 }) => [path, svg2]),
    ...badges(subject)
  ]);
}

// src/commands/report/files.ts
function policyOf({
  agents = {},
  prices: _prices,
  branches: _branches,
  automation: _logins,
  "ignore-paths": _paths,
  ...policy
}) {
  return {
    ...policy,
    agents: Object.fromEntries(Object.entries(agents).map(([name, { aliases }]) => [name, { aliases }]))
  };
}
function changesFor(loaded, measured, store, isFolder, withPage) {
  const { repositories: repositories2, isRollUp, shared } = loaded;
  const changes = /* @__PURE__ */ new Map();
  const put = (folder, files) => {
    for (const [name, text2] of files) changes.set(posix.join(folder, name), text2);
  };
  const reports = isRollUp ? measured.each() : [measured.pooled];
  const fees = measured.pooled.feeShares ?? [];
  const rollUp = isRollUp && fees.length > 0 ? { repositories: repositories2.length, fees } : void 0;
  for (const [index, data] of repositories2.entries()) {
    const { ledger, config, stored, parkedPaths, spending = noSpending(), spendingPaths = [] } = data;
    const folder = isRollUp ? repositoryFolder(ledger.repository) : "";
    const files = formatLedger(ledger);
    const earlier = stored?.store === store ? stored : void 0;
    const hasMoved = earlier !== void 0 && earlier.folder !== folder;
    if (!earlier || hasMoved || earlier.news !== newsIn(files.values())) {
      const obsolete = hasMoved && isFolder ? [] : [...earlier?.files ?? [], ...hasMoved ? RENDERED_FILES : []];
      put(
        earlier?.folder ?? "",
        obsolete.map((name) => [name, null])
      );
      put(folder, files);
    }
    const { repository, repositoryId } = ledger;
    const runs = formatSpending({
      ...spending,
      repository,
      repositoryId,
      rollUp,
      bills: isFolder ? spending.bills : []
    });
    if (!isFolder) for (const path of spendingPaths) changes.set(path, null);
    if (runs) put(folder, [[SPENDING_FILE, runs]]);
    const report = reports[index];
    if (report) put(folder, renderFiles(report, false, withPage));
    if (isFolder) {
      const policy = { generator: SIGNATURE, config: policyOf(config), shared: shared && policyOf(shared) };
      put(folder, [[POLICY_FILE, `${JSON.stringify(policy)}
`]]);
    } else
      put(
        "",
        parkedPaths.map((path) => [path, null])
      );
  }
  if (isRollUp) put("", renderFiles(measured.pooled, true, withPage));
  return changes;
}
async function keepForCombine(loaded, folder, changes) {
  const { organisationBills = [], repositories: repositories2 } = loaded;
  if (organisationBills.length > 0)
    changes.set(BILLS_FILE, formatBills(withDays(await folder.bills(), organisationBills)));
  const [{ ledger, spending = noSpending() } = {}] = repositories2;
  if (ledger?.source !== "clone" || !changes.has(SPENDING_FILE)) return;
  const text2 = await folder.text(SPENDING_FILE);
  const earlier = text2 === void 0 ? void 0 : parseSpending(text2, folder.store.describe(SPENDING_FILE));
  if (earlier && isSameRepository(earlier, ledger))
    changes.set(SPENDING_FILE, formatSpending({ ...earlier, bills: spending.bills }) ?? null);
}
var IGNORE_FILE = ".gitignore";
async function addCloneFiles({ local }, folder, changes) {
  if (local?.sessions.length) changes.set(SESSIONS_FILE, formatLocalSessions(local));
  const names = [IGNORE_FILE, "ledger*.json", POLICY_FILE, SESSIONS_FILE, ...SPENDING_FILES, ...RENDERED_FILES];
  const text2 = [`# ${SIGNATURE}; empty this file to commit the folder`, ...names.map((name) => `/${name}`), ""].join(
    "\n"
  );
  const earlier = await folder.text(IGNORE_FILE);
  if (earlier === void 0 || earlier.startsWith(`# ${SIGNATURE}`)) changes.set(IGNORE_FILE, text2);
}

// src/commands/report/page.ts
async function wantsPage(loaded, store, context) {
  if (!(store instanceof FolderStore))
    return (loaded.isRollUp ? loaded.shared : loaded.repositories[0]?.config)?.html === true;
  const existing = (await store.read([PAGE_FILE])).get(PAGE_FILE);
  if (!existing || isOurs(PAGE_FILE, existing)) return true;
  context.warn(
    `${store.describe(PAGE_FILE)} was not written by this product, so it is left alone. To get the report as a page, set out to a folder of its own.`
  );
  return false;
}

// src/commands/report/publish.ts
var MOST_ALERTS2 = 10;
function outFolder({ out }, { surface }) {
  const folder = out ?? (surface === "cli" ? DEFAULT_OUT : void 0);
  return folder === void 0 ? void 0 : new RepositoryFiles(new FolderStore(folder));
}
function mayCommit({ until }) {
  return until === void 0;
}
async function publishReport(loaded, files, options, context, mayStartOver = false) {
  const measured = measure(loaded);
  const { pooled } = measured;
  const { summary } = pooled;
  const store = files?.store;
  const isBranch = store instanceof BranchStore;
  let where = options["dry-run"] ? "Dry run: nothing was written." : "Nothing was read, so nothing was written.";
  if (!store && !mayCommit(options)) where = "A report with until is not committed. Set out to keep its files.";
  let url;
  let writeFailure;
  if (files && store && !options["dry-run"] && (loaded.repositories.length > 0 || loaded.isRollUp && !isBranch)) {
    try {
      const withPage = await wantsPage(loaded, store, context);
      const changes = changesFor(loaded, measured, store, !isBranch, withPage);
      if (!isBranch) await keepForCombine(loaded, files, changes);
      if (options.git) await addCloneFiles(loaded, files, changes);
      const changed = await files.commit(
        changes,
        reportMessage(loaded.window.today),
        loaded.repositories.map(({ ledger }) => ledger)
      );
      url = isBranch ? store.url(REPORT_FILE) : void 0;
      where = `${changed ? "Report" : "Nothing new. Report"}: ${url ?? store.describe(REPORT_FILE)}`;
      if (withPage && !isBranch) where += `
As a page: ${store.describe(PAGE_FILE)}`;
    } catch (error) {
      if (error instanceof LedgerChanged && mayStartOver || !(error instanceof UserError || error instanceof Interrupted))
        throw error;
      writeFailure = describeFailure(error);
      where = "";
    }
  }
  warnOfGaps(pooled, context);
  if (context.surface === "action")
    for (const { sentence } of summary.alerts.slice(0, MOST_ALERTS2)) context.warn(sentence);
  const decision = hasLimit(options) ? decide(pooled, options, context) : void 0;
  const preface = present([decision?.block, url !== void 0 && paragraph(link("The full report, with charts", url))]);
  const messages = present([decision?.failure?.message, writeFailure]);
  return {
    text: [terminalReport(pooled, context.width, loaded.isRollUp), decision?.text, where].filter(Boolean).join("\n\n"),
    json: summary,
    outputs: {
      ...rateOutputs(summary.complete ? summary.total : void 0),
      complete: String(summary.complete),
      alerts: String(summary.alerts.length),
      "report-url": url,
      verdict: decision?.verdict
    },
    jobSummary: context.surface === "action" ? renderReport(pooled, { isRollUp: loaded.isRollUp, preface }) : void 0,
    failure: messages.length > 0 ? { exitCode: decision?.failure?.exitCode ?? EXIT.couldNotRun, message: messages.join("\n") } : void 0
  };
}

export {
  outFolder,
  mayCommit,
  publishReport
};
