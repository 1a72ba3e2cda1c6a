import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  referenceTo
} from "./chunk-R6PADGD6.js";
import {
  behind,
  bullets,
  code,
  folded,
  joined,
  plainText,
  reference,
  smallPrint,
  table
} from "./chunk-N2OYYZMS.js";
import {
  entriesIn,
  selected
} from "./chunk-7NWAHWY6.js";
import {
  BASELINE
} from "./chunk-LQFR46OV.js";
import {
  LEFT_OUT,
  costOf,
  isCounted,
  isDecided,
  observedOf,
  referenceOf,
  unconfirmedOf,
  wholeShare
} from "./chunk-35N63Z4Y.js";
import {
  AGENTS_WITH_LOCAL_LOGS,
  isStated,
  recordedEntries
} from "./chunk-47Z4RGQT.js";
import {
  clipped
} from "./chunk-3LZFPCVK.js";
import {
  CONFIG_PATH
} from "./chunk-CJT7ERQ3.js";
import {
  COST_SOURCES
} from "./chunk-WH2T2HV2.js";
import {
  UNKNOWN,
  dollars,
  integer,
  plural
} from "./chunk-2JOGQLJW.js";
import {
  dateOf
} from "./chunk-R2RZ24HT.js";
import {
  UNNAMED_TOOL
} from "./chunk-4DPCOUAP.js";
import {
  ascending,
  count,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";

// src/render/report/change-links.ts
var MOST_LINKS = 3;
function linkTo({ summary }, ledger, change) {
  return reference(referenceTo(ledger, change, summary.repositories.length > 1));
}
function titled(subject, item) {
  return [linkTo(subject, item.ledger, referenceOf(item)), ` ${clipped(observedOf(item)?.title ?? "", 70)}`];
}
function linksTo(subject, label, items, title = label) {
  const first = items.filter(observedOf).slice(0, items.length > MOST_LINKS + 1 ? MOST_LINKS : void 0);
  if (first.length === 0) return [];
  const links = first.map((item) => linkTo(subject, item.ledger, referenceOf(item)));
  const more = items.length - first.length;
  const rest = more > 0 ? [" and ", behind(`${integer(more)} more`, { title, items: () => items })] : [];
  return [` ${label}: `, joined(links, ", "), rest, "."];
}

// src/render/report/tables.ts
function listOf(row, listing, name = row.figures.name) {
  return {
    title: `${clipped(name, 60)}: ${listing}`,
    items: () => listing === "spend" ? entriesIn(row) : selected(row, listing)
  };
}
function cellOf({ cell, lists }, row, name) {
  const content = cell(row.figures);
  const isEmpty = [UNKNOWN, "0"].includes(plainText(content));
  return lists && !isEmpty ? behind(content, listOf(row, lists, name)) : content;
}
function figureTable({ first, columns, rows, footer = [], keepsColumns }, most) {
  const shown = rows.slice(0, most);
  const isFilled = ({ cell }) => [...shown, ...footer].some(({ figures }) => plainText(cell(figures)) !== UNKNOWN);
  const filled = keepsColumns ? columns : columns.filter(isFilled);
  const more = moreIn(rows.length - most, "summary.json");
  if (shown.length + footer.length === 0 || filled.length === 0) return more;
  const cells = (row) => [
    clipped(row.figures.name, 60),
    ...filled.map((column) => cellOf(column, row))
  ];
  return [
    {
      type: "table",
      header: [first, ...filled.map(({ header }) => header)],
      meanings: ["", ...filled.map(({ meaning }) => meaning)],
      rows: shown.map(cells),
      footer: footer.map(cells),
      textColumns: 1
    },
    ...more
  ];
}
function moreIn(hidden, file) {
  return hidden > 0 ? [smallPrint(`And ${integer(hidden)} more, in `, code(file), ".")] : [];
}
function totalRow({ agents, total }) {
  return agents.length > 1 ? [total] : [];
}
function renamed(row, name) {
  return { ...row, name, figures: { ...row.figures, name } };
}
function explained(blocks, ...text) {
  return blocks.length > 0 ? [...blocks, smallPrint(text)] : [];
}

// src/render/report/evidence-sections.ts
var LEFT_OUT_AS = {
  "other-bases": { what: "into other branches", setting: "branches" },
  "dependency-bots": { what: "by dependency bots", setting: "include: [dependency-bots]" },
  backports: { what: "as backports", setting: "include: [backports]" },
  automation: { what: "as routine or by other bots, with no agent", setting: "include: [automation]" },
  untrusted: { what: "from untrusted forks", setting: "trust: [all]" },
  excluded: { what: "by a correction", setting: "corrections" }
};
function evidenceSections(subject, most) {
  const { items, summary, repositories } = subject;
  const counted = items.filter(isCounted).reverse().sort((a, b) => Number(b.makers.length > 0) - Number(a.makers.length > 0));
  const revertTable = (title, revertsOf, ...note) => {
    const found = counted.flatMap(
      (item) => revertsOf(item).slice(-1).map((revert) => ({ item, revert }))
    );
    const rows = found.slice(0, most).map(({ item, revert }) => [
      titled(subject, item),
      clipped(unique(item.makers.map(({ agent }) => agent)).join(", "), 60) || BASELINE,
      [
        linkTo(subject, item.ledger, revert),
        revert.relanded ? [", re-landed by ", linkTo(subject, item.ledger, revert.relanded)] : []
      ],
      dateOf(revert.at),
      revert.evidence
    ]);
    const blocks = [
      table(["change", "made by", "reverted by", "on", "evidence"], rows, 5),
      ...moreIn(found.length - most, "ledger.json"),
      smallPrint(note)
    ];
    return found.length > 0 ? folded(`${title} (${integer(found.length)})`, blocks) : [];
  };
  const problems = items.flatMap((item) => item.row?.problems?.map((problem) => [titled(subject, item), `: ${problem}`]) ?? []).reverse();
  const corrections = summary.corrections.map(({ repository, pullRequest, sets, reason, applied }) => {
    const ledger = repositories.find((data) => data.ledger.repository === repository)?.ledger;
    const missing = summary.source === "clone" || !summary.complete ? "not found in what was read" : "no such pull request exists";
    return [
      ledger && applied ? linkTo(subject, ledger, { pullRequest }) : `#${pullRequest}`,
      applied ? clipped(sets, 120) : `not applied: ${missing}`,
      clipped(reason, 120)
    ];
  });
  const unapplied = count(summary.corrections, ({ applied }) => !applied);
  const mostCorrections = most * 8;
  return [
    ...revertTable(
      "Reverts",
      ({ reverts }) => reverts,
      "If one is wrong, strike it with a correction in ",
      code(CONFIG_PATH),
      "."
    ),
    ...revertTable(
      "Unconfirmed revert claims",
      unconfirmedOf,
      "What landed is not shown to undo these, so they change no figure. A correction can confirm or strike one."
    ),
    ...folded(
      `Corrections (${integer(corrections.length)}${unapplied ? `, ${integer(unapplied)} not applied` : ""})`,
      corrections.length > 0 ? [
        table(["pull request", "sets", "reason"], corrections.slice(0, mostCorrections), 3),
        ...moreIn(corrections.length - mostCorrections, "summary.json")
      ] : []
    ),
    ...folded(
      `Markers and lines that could not be read (${integer(problems.length)})`,
      problems.length > 0 ? [bullets(problems.slice(0, most)), ...moreIn(problems.length - most, "ledger.json")] : []
    ),
    ...notCounted(subject)
  ];
}
var ELSEWHERE = {
  releases: "that released others, whose work counts where it was first merged",
  superseded: "closed and taken over by a later one, which counts for both"
};
function notCounted({ summary, items }) {
  const listed = (amount, title, matches) => behind(plural(amount, "pull request"), {
    title,
    items: () => items.filter((item) => item.row && matches(item)).reverse()
  });
  const weaker = count(
    items,
    (item) => isCounted(item) && item.reverts.length === 0 && observedOf(item)?.reverts?.some(({ evidence }) => evidence !== "unconfirmed")
  );
  const pushed = count(items, ({ push, leftOut }) => push && leftOut);
  const lines = present([
    ...LEFT_OUT.map((reason) => {
      const { what, setting } = LEFT_OUT_AS[reason];
      const amount = summary.leftOut[reason];
      return amount > 0 && [
        listed(amount, `Left out: ${what}`, ({ leftOut }) => leftOut === reason),
        ` ${what}. Setting: `,
        code(setting)
      ];
    }),
    ...["releases", "superseded"].map((as) => {
      const amount = summary.countedElsewhere[as];
      const list = listed(amount, `Counted elsewhere: ${as}`, (item) => item.countedElsewhere?.as === as);
      return amount > 0 && [list, ` ${ELSEWHERE[as]}.`];
    }),
    pushed > 0 && `${plural(pushed, "push", "pushes")} by bots, as routine or as backports.`,
    summary.waiting > 0 && `${plural(summary.waiting, "run")} still waiting for a pull request.`,
    summary.revertEvidence === "strict" && weaker > 0 && [`${plural(weaker, "revert")} with weaker evidence. Setting: `, code("revert-evidence: all")]
  ]);
  const total = sum([...Object.values(summary.leftOut), ...Object.values(summary.countedElsewhere)], (part) => part);
  return folded(
    `Left out${total ? ` (${plural(total, "pull request")})` : ""}`,
    lines.length > 0 ? [bullets(lines)] : []
  );
}

// src/render/answers/costs.ts
function describeEntry(entry) {
  const { usd, basis, origin, role, work } = entry;
  if (!isStated(entry)) return "cost unknown";
  if (!origin)
    return usd > 0 ? `${dollars(usd)} estimated from like work` : "cost unknown, and taken to be in other runs or a bill";
  const over = role === "reviewer" ? "reviews" : "merges";
  const shared = work && (origin === "fee" || origin === "bill") ? `, which is shared over ${over}` : "";
  const part = work && work.run.costUsd === void 0 ? "at least " : "";
  return `${part}${dollars(usd)} from ${work?.run.isLocal && origin === "stamp" ? "its log" : COST_SOURCES[origin]}${shared}${origin === "stamp" ? ` (${basis})` : ""}`;
}
function describeCost(item, run) {
  const estimates = item.entries.filter(
    (entry) => entry.work?.run === run && entry.basis === "estimated" && isStated(entry)
  );
  const parts = [...recordedEntries(item, run), ...estimates].map(describeEntry);
  return parts.join(", and ") || (run.origin ? `cost unknown: ${COST_SOURCES[run.origin]} has none` : "cost unknown");
}
function atApiRates({ usd, atApiRates: part }) {
  if (part === 0) return "";
  return dollars(part) === dollars(usd) ? " at API rates" : ` (${dollars(part)} of it at API rates)`;
}
var ACTIONS_READ = `add "actions: read" under permissions: in the workflow that runs report, which then reads each cost from claude-code-action's job logs`;
function stepFor({ agent, role, workflow, origin }, data) {
  const reading = data?.spending?.reading ?? {};
  if (role === "author" && agent === "claude-code" && reading["job-log"]?.refused) return ACTIONS_READ;
  if (role === "author" && agent === "copilot") {
    const tasks = reading["copilot-task"];
    return tasks && !tasks.refused ? "run import on GitHub's usage report, which has what Copilot's tasks lack" : "give report a copilot-token that may read agent tasks, or run import on GitHub's usage report";
  }
  if (role === "assisted" && AGENTS_WITH_LOCAL_LOGS.includes(agent))
    return data?.ledger.source === "clone" && !data.ledger.localSessions ? "run this on the machine where the sessions ran, or for a team, run agent-outcomes stamp --backfill on each" : "run agent-outcomes stamp --backfill on the machines where the sessions ran";
  if (workflow && !origin) return `add a stamp step after the agent in the workflow ${workflow}`;
  if (agent === UNNAMED_TOOL) return "name the tool and its cost with stamp";
  return `give ${agent} a flat fee under costs: in the configuration, or run import on its bill`;
}
function costNextStep({ items, repositories }) {
  const dataOf = new Map(repositories.map((data) => [data.ledger, data]));
  const unknown = items.filter((item) => isCounted(item) && isDecided(item) && costOf(wholeShare(item)) === void 0);
  const unstated = unknown.filter(({ entries }) => !entries.every(isStated));
  const lacking = (unstated.length > 0 ? unstated : unknown).flatMap(
    ({ makers, ledger }) => unique(makers.flatMap((one) => one.costUsd === void 0 ? stepFor(one, dataOf.get(ledger)) : []))
  );
  const [step, filled = []] = [...groupBy(lacking, (one) => one)].sort(ascending(([, { length }]) => -length))[0] ?? [];
  const isRefused = repositories.some(({ spending }) => spending?.reading["job-log"]?.refused);
  const unpriced = count(
    unknown,
    (item) => observedOf(item)?.checkpointed?.some(({ costUsd }) => costUsd === void 0)
  );
  const sentences = present([
    unpriced > 0 && `Entire's checkpoints give no whole cost for ${plural(unpriced, "change")}, since they lack a model, tokens or a price.`,
    step && `To fill in the cost of up to ${plural(filled.length, "change")}, ${step}.`,
    isRefused && step !== ACTIONS_READ && `To see what Claude's runs and reviews cost, ${ACTIONS_READ}.`
  ]);
  return sentences.join(" ") || void 0;
}

export {
  listOf,
  cellOf,
  figureTable,
  moreIn,
  totalRow,
  renamed,
  explained,
  linksTo,
  LEFT_OUT_AS,
  evidenceSections,
  describeEntry,
  describeCost,
  atApiRates,
  costNextStep
};
