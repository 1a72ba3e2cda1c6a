import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  ACTIVITY,
  BASES,
  HEALTH,
  QUALITY,
  SESSIONS,
  SPEND,
  grid
} from "./chunk-3MZG2AWX.js";
import {
  BASELINE,
  LEFT_OUT,
  SETTLING_DAYS
} from "./chunk-H5RXAXXX.js";
import {
  bullets,
  code,
  folded,
  link,
  paragraph,
  referenceTo,
  table
} from "./chunk-CBSDFCR4.js";
import {
  decidedIn,
  isAgentWork,
  unconfirmedOf
} from "./chunk-MTINTERK.js";
import {
  dateOf,
  dollars,
  integer,
  percent,
  plural
} from "./chunk-M4DJYSQ4.js";
import {
  count,
  present,
  sum,
  unique
} from "./chunk-WAMMNGGD.js";
import {
  clipped
} from "./chunk-QP3Y5T2N.js";
import {
  CONFIG_PATH
} from "./chunk-ZK6C5H4X.js";

// src/render/report/figure-sections.ts
function figureTable(first, columns, rows, most, footer = []) {
  if (rows.length + footer.length === 0) return [];
  const { header, rows: cells } = grid(first, columns, [...rows.slice(0, most), ...footer]);
  return [table(header, cells), ...moreIn(rows.length - most, "summary.json")];
}
function moreIn(hidden, file) {
  return hidden > 0 ? [paragraph(`And ${integer(hidden)} more, in `, code(file), ".")] : [];
}
function totalRow({ agents, total }) {
  return agents.length > 1 ? [total] : [];
}
function figureSections(summary, most) {
  const { agents, models, harnesses, workflows, baseline } = summary;
  const dimensions = [
    ["agent", agents],
    ["model", models],
    ["harness", harnesses],
    ["workflow", workflows]
  ];
  const each = (columns, has) => dimensions.flatMap(([name, rows]) => figureTable(name, columns, rows.filter(has), most));
  const explained = (blocks, text) => blocks.length > 0 ? [...blocks, paragraph(text)] : [];
  const rates = (name, rows) => figureTable(name, [...QUALITY, ...ACTIVITY.slice(0, 2)], rows, most);
  return [
    ...folded("Comparisons, like with like", comparisons(summary.comparisons)),
    ...folded("By model", explained(rates("model", models), "Work whose marks name no model is in no row here.")),
    ...folded("By harness", rates("harness", harnesses)),
    ...folded("By workflow", [...rates("workflow", workflows), ...figureTable("workflow", HEALTH, workflows, most)]),
    ...folded("By kind of change", kinds(summary)),
    ...folded(
      "Spend",
      explained(
        each([...SPEND, ...BASES], (row) => row.recorded !== null),
        "Spend includes closed and undelivered work, and estimates an unknown cost from the known ones. The last three columns are the dollars recorded: reported by the agent, priced from tokens at API rates (which a subscription does not pay), or allocated from a flat fee."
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
      "Intervals, reviews and CI",
      explained(
        figureTable("agent", ACTIVITY, agents, most, [...totalRow(summary), baseline]),
        "Each range is where the true rate probably lies (a 95% Wilson interval). CI failed counts heads, however many jobs failed on each. Open counts pull requests that changed within the window."
      )
    ),
    ...folded("Reviewers", reviewers(summary, most)),
    ...folded(
      "Untrusted forks",
      explained(
        figureTable("agent", QUALITY.slice(0, -1), summary.untrusted, most),
        "A fork's pull request can claim anything, so these are in no other figure, check or guidance."
      )
    )
  ];
}
function comparisons(all) {
  if (all.length === 0) return [];
  const both = ({ a, b }, cell) => `${cell(a)} / ${cell(b)}`;
  const hasSessions = all.some(
    ({ a, b }) => [a, b].some((side) => side.completedRate !== null || side.oneShotRate !== null)
  );
  const rows = all.map((one) => [
    `${one.dimension}: ${both(one, (side) => side.name)}`,
    one.sentence,
    both(one, (side) => integer(side.pullRequests)),
    ...hasSessions ? [both(one, (side) => percent(side.completedRate)), both(one, (side) => percent(side.oneShotRate))] : []
  ]);
  return [
    paragraph(
      `This is observation, not an experiment: people choose which work goes to which agent. Each pair is compared only on work of the same kind and size, and two agents only in the same role. Merges under ${SETTLING_DAYS} days old stay out of revert and cost comparisons. Ranges are 95% intervals, and verdicts allow for how many comparisons are made.`
    ),
    table(["pair", "result", "compared", ...hasSessions ? ["completed", "one-shot"] : []], rows, 2)
  ];
}
function kinds(summary) {
  const rows = summary.kinds.flatMap(
    ({ kind, total, baseline }) => present([
      decidedIn(total) > 0 && { ...total, name: `${kind}, agents` },
      decidedIn(baseline) > 0 && { ...baseline, name: `${kind}, no agent` }
    ])
  );
  const columns = [...QUALITY, ...SESSIONS].filter(
    ([header]) => ["merged", "accept", "revert%", "$/merged", "one-shot"].includes(header)
  );
  return decidedIn(summary.total) > 0 ? figureTable("kind", columns, rows, rows.length) : [];
}
function reviewers({ reviewers: all }, most) {
  if (all.length === 0) return [];
  const rows = all.slice(0, most).map(({ name, runs, withCost, spend }) => [
    name,
    integer(runs),
    `${integer(withCost)} of ${plural(runs, "run")}`,
    dollars(spend)
  ]);
  return [
    table(["reviewer", "runs", "cost known", "recorded spend"], rows),
    ...moreIn(all.length - most, "summary.json")
  ];
}

// src/render/report/evidence-sections.ts
var LEFT_OUT_AS = {
  "other-bases": { what: "into other branches", setting: "branches" },
  "dependency-bots": { what: "by dependency bots", setting: "include: [dependency-bots]" },
  backports: { what: "as backports", setting: "include: [backports]" },
  automation: { what: "by other bots, with no agent", setting: "include: [automation]" },
  untrusted: { what: "from untrusted forks", setting: "trust: [all]" },
  excluded: { what: "by a correction", setting: "corrections" }
};
function evidenceSections(measured, most) {
  const { items, summary, repositories } = measured;
  const linkTo = (ledger, change) => {
    const { label, url } = referenceTo(ledger, change, summary.repositories.length > 1);
    return link(label, url);
  };
  const pull = ({ ledger, row }) => [
    linkTo(ledger, { pullRequest: row?.number }),
    ` ${clipped(row?.title ?? "", 70)}`
  ];
  const counted = items.filter(({ leftOut }) => !leftOut).reverse().sort((a, b) => Number(isAgentWork(b)) - Number(isAgentWork(a)));
  const revertTable = (title, revertsOf, ...note) => {
    const found = counted.flatMap(
      (item) => revertsOf(item).slice(-1).map((revert) => ({ item, revert }))
    );
    const rows = found.slice(0, most).map(({ item, revert }) => [
      pull(item),
      clipped(unique(item.makers.map(({ agent }) => agent)).join(", "), 60) || BASELINE,
      [linkTo(item.ledger, revert), revert.relanded ? [", re-landed by ", linkTo(item.ledger, revert.relanded)] : []],
      dateOf(revert.at),
      revert.evidence
    ]);
    const blocks = [
      table(["pull request", "made by", "reverted by", "on", "evidence"], rows, 5),
      ...moreIn(found.length - most, "ledger.json"),
      paragraph(note)
    ];
    return found.length > 0 ? folded(`${title} (${integer(found.length)})`, blocks) : [];
  };
  const problems = items.flatMap((item) => item.row?.problems?.map((problem) => [pull(item), `: ${problem}`]) ?? []).reverse();
  const corrections = summary.corrections.map(({ repository, pullRequest, sets, reason, applied }) => {
    const ledger = repositories.find((data) => data.ledger.repository === repository)?.ledger;
    const missing = summary.source === "clone" || !summary.complete ? "not found in what was read" : "no such pull request exists";
    return [
      ledger && applied ? linkTo(ledger, { pullRequest }) : `#${pullRequest}`,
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
      "Neither a commit trailer nor the changed files bear these out, so they change no figure. A correction can confirm or strike one."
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
    ...notCounted(measured)
  ];
}
function notCounted({ summary, repositories, items }) {
  const pushed = sum(repositories, ({ ledger }) => ledger.commitsWithoutPull);
  const weaker = count(
    items,
    ({ leftOut, row, reverts }) => !leftOut && reverts.length === 0 && row?.reverts?.some(({ evidence }) => evidence !== "unconfirmed")
  );
  const lines = present([
    ...LEFT_OUT.map((reason) => {
      const { what, setting } = LEFT_OUT_AS[reason];
      return summary.leftOut[reason] > 0 && [
        `${plural(summary.leftOut[reason], "pull request")} ${what}. Setting: `,
        code(setting)
      ];
    }),
    pushed > 0 && `${plural(pushed, "commit")} naming no pull request: direct pushes, and rebase merges, which a clone cannot tell from them.`,
    summary.waiting > 0 && `${plural(summary.waiting, "run")} still waiting for a pull request.`,
    summary.revertEvidence === "strict" && weaker > 0 && [`${plural(weaker, "revert")} with weaker evidence. Setting: `, code("revert-evidence: all")]
  ]);
  const total = sum(LEFT_OUT, (reason) => summary.leftOut[reason]);
  return folded(
    `Left out${total ? ` (${plural(total, "pull request")})` : ""}`,
    lines.length > 0 ? [bullets(lines)] : []
  );
}

export {
  figureTable,
  moreIn,
  totalRow,
  figureSections,
  LEFT_OUT_AS,
  evidenceSections
};
