import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  evidenceSections,
  figureSections,
  figureTable,
  moreIn,
  totalRow
} from "./chunk-AZ67TKG4.js";
import {
  QUALITY,
  SPEND,
  grid
} from "./chunk-3MZG2AWX.js";
import {
  terminalTable,
  wrapped
} from "./chunk-SYXU5KZI.js";
import {
  describeFailure
} from "./chunk-NLR6NR3E.js";
import {
  SETTLING_DAYS,
  measure,
  riskDifference
} from "./chunk-H5RXAXXX.js";
import {
  CLONE_LIMITS,
  NO_AGENTS,
  NO_COSTS,
  alert,
  bullets,
  code,
  coverageSentence,
  decide,
  folded,
  hasLimit,
  heading,
  html,
  image,
  link,
  markdown,
  paragraph,
  rateOutputs,
  strong,
  table,
  unknownFigures,
  warnOfGaps
} from "./chunk-CBSDFCR4.js";
import {
  EXIT
} from "./chunk-B63SRQLW.js";
import {
  agentHistory,
  notesOf
} from "./chunk-6ZRD4WMG.js";
import {
  BranchStore,
  LedgerChanged,
  NOTES_FILE,
  RENDERED_FILES,
  REPORT_FILE,
  SUMMARY_FILE,
  decidedIn,
  figuresOf,
  formatLedger,
  isAgentWork,
  isDecided,
  newsIn,
  repositoryFolder,
  wholeShare
} from "./chunk-MTINTERK.js";
import {
  DAY,
  UNKNOWN,
  addDays,
  dateOf,
  dollars,
  integer,
  percent,
  plural,
  range
} from "./chunk-M4DJYSQ4.js";
import {
  count,
  groupBy,
  present,
  sum
} from "./chunk-WAMMNGGD.js";
import {
  clipped,
  oneLine
} from "./chunk-QP3Y5T2N.js";
import {
  configSchema
} from "./chunk-ZK6C5H4X.js";
import {
  object
} from "./chunk-UQUAVVVJ.js";
import {
  Interrupted,
  PRODUCT,
  SIGNATURE,
  UserError,
  docsUrl
} from "./chunk-6KE5KV7M.js";

// src/commands/report/files.ts
import { posix } from "node:path";

// src/measure/trends.ts
var TREND_DAYS = 30;
var MOST_WEEKS = 52;
function figures(name, items, { summary }) {
  return figuresOf(name, items.map(wholeShare), { fromClone: summary.source === "clone" });
}
function recentChange(measured) {
  const { window, items } = measured;
  if (window.days < 2 * TREND_DAYS) return void 0;
  const [start, middle] = [addDays(window.today, 1 - 2 * TREND_DAYS), addDays(window.today, 1 - TREND_DAYS)];
  const work = items.filter((item) => isAgentWork(item) && item.at >= start);
  return {
    recent: figures(
      "recent",
      work.filter(({ at }) => at >= middle),
      measured
    ),
    before: figures(
      "before",
      work.filter(({ at }) => at < middle),
      measured
    )
  };
}
function weeks(measured) {
  const { window, items } = measured;
  const end = Date.parse(addDays(window.today, 1));
  const work = items.filter((item) => isAgentWork(item) && isDecided(item));
  const byAge = groupBy(work, ({ at }) => Math.max(0, Math.floor((end - 1 - Date.parse(at)) / (7 * DAY))));
  const length = Math.min(MOST_WEEKS, Math.floor((window.days + 1) / 7));
  return Array.from(
    { length },
    (_, age) => figures(dateOf(addDays(window.today, -6 - 7 * age)), byAge.get(age) ?? [], measured)
  ).reverse();
}

// node_modules/entities/dist/esm/escape.js
var xmlCodeMap = /* @__PURE__ */ new Map([
  [34, "&quot;"],
  [38, "&amp;"],
  [39, "&apos;"],
  [60, "&lt;"],
  [62, "&gt;"]
]);
var getCodePoint = (
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition
  String.prototype.codePointAt == null ? (c, index) => (c.charCodeAt(index) & 64512) === 55296 ? (c.charCodeAt(index) - 55296) * 1024 + c.charCodeAt(index + 1) - 56320 + 65536 : c.charCodeAt(index) : (
    // http://mathiasbynens.be/notes/javascript-encoding#surrogate-formulae
    (input, index) => input.codePointAt(index)
  )
);
function getEscaper(regex, map) {
  return function escape(data) {
    let match;
    let lastIndex = 0;
    let result = "";
    while (match = regex.exec(data)) {
      if (lastIndex !== match.index) {
        result += data.substring(lastIndex, match.index);
      }
      result += map.get(match[0].charCodeAt(0));
      lastIndex = match.index + 1;
    }
    return result + data.substring(lastIndex);
  };
}
var escapeUTF8 = /* @__PURE__ */ getEscaper(/["&'<>]/g, xmlCodeMap);

// src/render/charts/svg.ts
var WIDTH = 440;
var COLOURS = { ink: "#737d88", grid: "#737d8840", agent: "#2f81f7", quiet: "#8b949e", revert: "#db6d28" };
function element(name, attributes, children = "") {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(value * 10) / 10 : escapeUTF8(oneLine(value))}"`
  );
  return `<${name}${written.join("")}${children ? `>${children}</${name}>` : "/>"}`;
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
function verticalAxis(area, top, label) {
  const y = (value) => area.top + area.height * (1 - value / top);
  const parts = [0, top / 2, top].flatMap((value) => [
    line(area.left, y(value), WIDTH, y(value), COLOURS.grid),
    text(area.left - 6, y(value) + 4, label(value), END)
  ]);
  return { parts, y };
}

// src/render/charts/badges.ts
var CHARACTER_WIDTH = 6.6;
function badges({ total, complete }) {
  const figures2 = [
    ["accept", "agent accept rate", percent(total.acceptRate)],
    ["revert", "agent revert rate", percent(total.revertRate)],
    ["cost", "agent cost per merge", dollars(total.costPerMerged)]
  ];
  return figures2.map(([name, label, figure]) => {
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
var MOST_MODELS = 8;
function costChart({ models }) {
  const points = models.flatMap(
    (row) => row.costPerKept ? [{ name: row.name, cost: row.costPerKept, kept: row.kept / decidedIn(row) }] : []
  ).slice(0, MOST_MODELS);
  if (points.length === 0) return void 0;
  const dearest = roundTop(Math.max(...points.map(({ cost: cost2 }) => cost2)));
  const x = (cost2) => LEFT + (RIGHT - LEFT) * cost2 / dearest;
  const axis = verticalAxis({ left: LEFT, top: 46, height: BOTTOM - 46 }, 1, axisPercent);
  const badge = (cx, cy, index) => element(
    "g",
    {},
    dot(cx, cy, COLOURS.agent, 8) + text(cx, cy + 4, String(index + 1), { ...MIDDLE, fill: "#fff", "font-weight": 600, "font-size": 11 })
  );
  const describe = ({ cost: cost2, kept }) => `${percent(kept)} kept, ${dollars(cost2)} each`;
  const parts = [
    title(14, "Share kept against cost, by model"),
    text(0, 32, "Higher and further left is better."),
    ...axis.parts,
    ...[0, dearest / 2, dearest].map((tick) => text(x(tick), BOTTOM + 16, `$${tick}`, MIDDLE)),
    text((LEFT + RIGHT) / 2, BOTTOM + 32, "cost of each change that merged and stayed in", MIDDLE),
    ...points.flatMap((point, index) => {
      const level = BOTTOM + 52 + index * 20;
      return [
        badge(x(point.cost), axis.y(point.kept), index),
        badge(9, level, index),
        text(24, level + 4, clipped(point.name, 32)),
        text(WIDTH, level + 4, describe(point), END)
      ];
    })
  ];
  const alt = `Share kept against cost, by model. ${points.map((point) => `${clipped(point.name, 40)}: ${describe(point)}.`).join(" ")}`;
  return { path: "charts/cost.svg", alt, svg: svg(WIDTH, BOTTOM + 46 + points.length * 20, alt, parts) };
}

// src/render/charts/intervals.ts
var [LEFT2, RIGHT2, ROW] = [112, WIDTH - 48, 20];
var MOST_AGENTS = 8;
var MERGES_TO_SET_SCALE = 20;
function intervalChart({ agents, baseline }) {
  const entries = (figure) => [...agents.slice(0, MOST_AGENTS), baseline].flatMap((row) => {
    const [rate, interval] = [row[`${figure}Rate`], row[`${figure}Interval`]];
    return rate === null || interval === null ? [] : [{ row, rate, interval }];
  });
  const [accept, revert] = [entries("accept"), entries("revert")];
  const reach = revert.map(({ row, rate, interval }) => row.merged >= MERGES_TO_SET_SCALE ? interval.high : rate);
  const isSparse = revert.every(({ row }) => row.merged < MERGES_TO_SET_SCALE);
  const panels = [
    { name: "Accept rate", entries: accept, top: 1, colour: COLOURS.agent },
    {
      name: "Revert rate",
      entries: revert,
      top: isSparse ? 1 : roundTop(Math.max(0.1, ...reach)),
      colour: COLOURS.revert
    }
  ].filter((panel) => panel.entries.some(({ row }) => row !== baseline));
  if (panels.length === 0) return void 0;
  const parts = [];
  let y = 0;
  for (const { name, entries: rows, top, colour } of panels) {
    const x = (value) => LEFT2 + (RIGHT2 - LEFT2) * Math.min(value, top) / top;
    const [first, last] = [y + 24, y + 24 + rows.length * ROW];
    parts.push(title(y + 14, `${name}, and where the true rate probably lies`));
    for (const tick of [0, top / 2, top])
      parts.push(
        line(x(tick), first, x(tick), last, COLOURS.grid),
        text(x(tick), last + 14, axisPercent(tick), MIDDLE)
      );
    for (const [index, { row, rate, interval }] of rows.entries()) {
      const level = first + ROW * (index + 0.5);
      const ink = row === baseline ? COLOURS.quiet : colour;
      if (row === baseline) parts.push(line(x(rate), first, x(rate), last, ink, { "stroke-dasharray": "3 3" }));
      if (interval.high > top) parts.push(text(RIGHT2 - 2, level + 4.5, "\u203A", { fill: ink, "font-size": 16 }));
      parts.push(
        text(LEFT2 - 10, level + 4, clipped(row.name, 15), END),
        line(x(interval.low), level, x(interval.high), level, ink, { "stroke-width": 2 }),
        dot(x(rate), level, ink),
        text(WIDTH, level + 4, percent(rate), END)
      );
    }
    y = last + 32;
  }
  const described = panels.map(
    ({ name, entries: rows }) => `${name}: ${rows.map(({ row, rate, interval }) => `${clipped(row.name, 30)} ${percent(rate)} (${range(interval)})`).join(", ")}.`
  );
  const alt = `Rates with 95% intervals. ${described.join(" ")}`;
  return { path: "charts/rates.svg", alt, svg: svg(WIDTH, y - 10, alt, parts) };
}

// src/render/charts/weekly.ts
var LEFT3 = 42;
var LEAST_WEEKS = 3;
function weeklyChart(weeks2) {
  if (weeks2.filter((week) => decidedIn(week) > 0).length < LEAST_WEEKS) return void 0;
  const slot = (WIDTH - LEFT3) / weeks2.length;
  const middle = (index) => LEFT3 + slot * (index + 0.5);
  const hasAccept = weeks2.some((week) => week.acceptRate !== null);
  const legend = (y, entries) => entries.flatMap(([label, colour], index) => [
    dot(LEFT3 + 4 + index * 90, y - 4, colour),
    text(LEFT3 + 13 + index * 90, y, label)
  ]);
  const volume = verticalAxis(
    { left: LEFT3, top: 46, height: 100 },
    roundTop(Math.max(2, ...weeks2.map(decidedIn))),
    integer
  );
  const bars = weeks2.flatMap((week, index) => {
    const bar = (from, to, fill) => to > from ? [
      element("rect", {
        x: middle(index) - slot * 0.38,
        y: volume.y(to),
        width: slot * 0.76,
        height: volume.y(from) - volume.y(to),
        fill
      })
    ] : [];
    const stayed = week.merged - week.reverted;
    return [
      ...bar(0, stayed, COLOURS.agent),
      ...bar(stayed, week.merged, COLOURS.revert),
      ...bar(week.merged, decidedIn(week), COLOURS.quiet)
    ];
  });
  const highest = hasAccept ? 1 : roundTop(Math.max(0.02, ...weeks2.map((week) => week.revertRate ?? 0)));
  const rates = verticalAxis({ left: LEFT3, top: 220, height: 90 }, highest, axisPercent);
  const series = (values, colour) => values.flatMap((value, index) => {
    if (value === null) return [];
    const before = values[index - 1] ?? null;
    const joint = before !== null && line(middle(index - 1), rates.y(before), middle(index), rates.y(value), colour, { "stroke-width": 2 });
    return present([joint, dot(middle(index), rates.y(value), colour, 2.5)]);
  });
  const alt = `Agent pull requests by week from ${weeks2[0]?.name}: ${integer(sum(weeks2, (week) => week.merged))} merged in ${weeks2.length} weeks, ${integer(weeks2.at(-1)?.merged ?? 0)} of them in the latest, with each week's rates.`;
  const parts = [
    title(14, "Agent pull requests each week"),
    ...legend(
      33,
      present([
        ["merged", COLOURS.agent],
        ["reverted", COLOURS.revert],
        hasAccept && ["not merged", COLOURS.quiet]
      ])
    ),
    ...volume.parts,
    ...bars,
    title(188, "Their rates"),
    ...legend(207, present([hasAccept && ["accept", COLOURS.agent], ["revert", COLOURS.revert]])),
    ...rates.parts,
    ...series(
      weeks2.map((week) => week.acceptRate),
      COLOURS.agent
    ),
    ...series(
      weeks2.map((week) => week.revertRate),
      COLOURS.revert
    ),
    ...[162, 328].flatMap((y) => [text(LEFT3, y, weeks2[0]?.name ?? ""), text(WIDTH, y, "last 7 days", END)])
  ];
  return { path: "charts/weekly.svg", alt, svg: svg(WIDTH, 336, alt, parts) };
}

// src/render/report/findings.ts
var MOST_FINDINGS = 5;
var FEW = 20;
function findings(measured) {
  const { summary } = measured;
  if (!summary.complete || decidedIn(summary.total) === 0) return [];
  const always = present([overall(measured), trend(measured), cost(summary)]);
  return [...conclusions(summary).slice(0, MOST_FINDINGS - always.length), ...always];
}
function conclusions({ comparisons, total }) {
  const decided = comparisons.filter(({ verdict }) => verdict !== "cannot-tell-yet");
  const distinct = decided.filter(
    (one, index) => decided.findIndex(
      (other) => JSON.stringify(other.accept ?? other.revert) === JSON.stringify(one.accept ?? one.revert)
    ) === index
  );
  if (distinct.length > 0) {
    return distinct.sort((a, b) => (b.savingPer30Days ?? 0) - (a.savingPer30Days ?? 0)).map(({ sentence, a, b }) => [
      strong("Comparison."),
      ` ${sentence} Observed over ${integer(a.pullRequests)} and ${plural(b.pullRequests, "pull request")}.`
    ]);
  }
  if (decidedIn(total) < FEW) {
    return [
      [
        strong("Too early to compare."),
        ` With ${plural(decidedIn(total), "agent pull request")}, these rates are mostly chance.`
      ]
    ];
  }
  if (comparisons.length === 0) return [];
  return [
    [
      strong("No difference is shown yet."),
      " On like work, the gaps in the table could be chance or the mix of tasks."
    ]
  ];
}
function trend(measured) {
  const change = recentChange(measured);
  if (!change) return void 0;
  const { recent, before } = change;
  const parts = [
    `Agents merged ${integer(recent.merged)}, against ${integer(before.merged)} in the ${TREND_DAYS} days before.`
  ];
  if (recent.acceptRate !== null && before.acceptRate !== null) {
    const counts = (row) => [row.merged - row.mergedOnly, decidedIn(row) - row.mergedOnly];
    const [[a, n], [c, m]] = [counts(recent), counts(before)];
    const isChance = riskDifference([{ a, n, c, m }]).p >= 0.05;
    parts.push(
      movement(
        "Accept rate",
        percent(before.acceptRate),
        percent(recent.acceptRate),
        isChance ? ", which could be chance" : ", more than chance explains"
      )
    );
  }
  if (recent.costPerMerged !== null && before.costPerMerged !== null) {
    parts.push(movement("The cost of a merge", dollars(before.costPerMerged), dollars(recent.costPerMerged)));
  }
  return [strong(`Last ${TREND_DAYS} days.`), ` ${parts.join(" ")}`];
}
function movement(what, from, to, remark = "") {
  return from === to ? `${what} stayed at ${to}.` : `${what} went from ${from} to ${to}${remark}.`;
}
function overall({ summary: { total, baseline }, items, window }) {
  const settled = addDays(window.today, -SETTLING_DAYS);
  const young = count(items, (item) => isAgentWork(item) && item.outcome === "merged" && item.at >= settled);
  const beside = (figure, isKnown) => isKnown ? ` (${figure} with no agent)` : "";
  const sentences = present([
    total.acceptRate !== null && `${percent(total.acceptRate)} of agent pull requests merged${beside(percent(baseline.acceptRate), baseline.acceptRate !== null)}.`,
    total.merged > 0 && `${integer(total.reverted)} of ${plural(total.merged, "agent merge")} ${total.reverted === 1 ? "was" : "were"} reverted${beside(`${integer(baseline.reverted)} of ${integer(baseline.merged)}`, baseline.merged > 0)}.`,
    young > 0 && `${plural(young, "is", "are")} under ${SETTLING_DAYS} days old and may yet be.`
  ]);
  return [strong("Overall."), ` ${sentences.join(" ")}`];
}
function cost({ total }) {
  const guide = link("Recording cost", docsUrl("recording-cost"));
  if (total.recorded === null) return [strong("Cost."), ` ${NO_COSTS} See `, guide, "."];
  const known = `Cost is known for ${percent(total.costCoverage)} of agent pull requests`;
  if (total.costPerKept === null || (total.costCoverage ?? 0) < 0.5)
    return [strong("Cost."), ` ${known}, too few to say what a kept change costs. See `, guide, "."];
  const estimate = total.costCoverage === 1 ? "" : ` ${known}; the rest is estimated from those.`;
  return [
    strong("Cost."),
    ` Agents spent ${dollars(total.spend)}. Counting work that was closed, reverted or never delivered, each change that stayed in cost ${dollars(total.costPerKept)}.${estimate}`
  ];
}

// src/render/report/report.ts
var MOST_BYTES = 95e3;
var MOST_ROWS = 50;
var MOST_AGENTS_ON_TOP = 15;
function renderReport(measured, page) {
  for (let most = MOST_ROWS; ; most = Math.floor(most / 2)) {
    const text2 = markdown(blocks(measured, page, most));
    if (Buffer.byteLength(text2) <= MOST_BYTES || most === 0) return text2;
  }
}
function blocks(measured, { isRollUp, charts, preface = [] }, most) {
  const { summary } = measured;
  const onTop = Math.min(most, MOST_AGENTS_ON_TOP);
  const found = findings(measured);
  return [
    html(`<!-- ${SIGNATURE}; edits are overwritten -->`),
    ...preface,
    heading(1, isRollUp ? "Agent outcomes across repositories" : `Agent outcomes: ${summary.repositories[0]?.name}`),
    ...warnings(measured, onTop),
    paragraph(coverageSentence(measured)),
    ...isRollUp ? figureTable("agent", SPEND, summary.agents, onTop, totalRow(summary)) : [],
    ...figureTable("agent", QUALITY, summary.agents, onTop, [...totalRow(summary), summary.baseline]),
    paragraph(
      "Accept is the share of decided pull requests that merged; reject, those closed with changes requested; gate, quality gates passed and escalated. A dash means unknown or none recorded."
    ),
    ...notes(summary),
    found.length > 0 && heading(2, "Findings"),
    found.length > 0 && bullets(found),
    ...isRollUp ? repositories(summary, most * 4, charts !== void 0) : [],
    ...charts?.length ? [heading(2, "Charts"), ...charts.map(({ alt, path }) => image(alt, path))] : [],
    heading(2, "Detail"),
    ...evidenceSections(measured, most),
    ...figureSections(summary, most),
    paragraph(
      link("How this is counted", docsUrl("counting")),
      " \xB7 ",
      code(`${PRODUCT} explain N`),
      " shows the evidence for one pull request."
    )
  ];
}
function warnings(measured, most) {
  const { complete, incompleteBecause, workflows } = measured.summary;
  const rotting = workflows.filter((workflow) => workflow.rotting);
  const unknown = unknownFigures(measured);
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
    rotting.length > 0 && alert(
      "WARNING",
      ...rotting.slice(0, most).map(
        ({ name, merged, reverted }) => paragraph(
          "The workflow ",
          strong(clipped(name, 60)),
          ` is rotting: ${reverted} of its ${merged} merges were reverted.`
        )
      ),
      ...moreIn(rotting.length - most, "summary.json")
    ),
    unknown.length > 0 && alert("NOTE", ...unknown.map((text2) => paragraph(text2)))
  ]);
}
function notes({ source, total, agents, complete }) {
  return present([
    source === "clone" && paragraph(CLONE_LIMITS),
    source === "github" && total.mergedOnly > 0 && paragraph(
      `Accept rates leave out ${plural(total.mergedOnly, "agent merge")} known only from evidence that a closed pull request cannot have, such as a squash message.`
    ),
    complete && agents.length === 0 && paragraph(
      strong("No agent work was found."),
      ` ${NO_AGENTS} See `,
      link("Attribution", docsUrl("attribution")),
      "."
    )
  ]);
}
function repositories(summary, most, linked) {
  const busiest = summary.repositories.toSorted((a, b) => (b.total?.merged ?? -1) - (a.total?.merged ?? -1));
  const rows = busiest.slice(0, most).map(
    ({ name, complete, error, total = summary.repositories.length === 1 && !error ? summary.total : void 0 }) => [
      link(name, linked && !error ? `${repositoryFolder(name)}/README.md` : void 0),
      error ? "not read" : complete ? "complete" : "incomplete",
      integer(total?.merged ?? null),
      percent(total?.acceptRate ?? null),
      percent(total?.revertRate ?? null),
      dollars(total?.spend),
      dollars(total?.costPerKept)
    ]
  );
  const header = ["repository", "scan", "agent merges", "accept", "revert%", "spend", "$/kept"];
  return folded(`Repositories (${integer(busiest.length)})`, [
    table(header, rows, 2),
    ...moreIn(busiest.length - most, "summary.json")
  ]);
}

// src/render/files.ts
function renderFiles(measured, isRollUp) {
  const { summary, repositories: repositories2 } = measured;
  const charts = summary.complete ? present([weeklyChart(weeks(measured)), intervalChart(summary), costChart(summary)]) : [];
  const noted = isRollUp ? void 0 : repositories2.find(({ config }) => config.notes);
  const notes2 = noted && notesOf(agentHistory(measured).items.map(wholeShare));
  return new Map([
    ...RENDERED_FILES.map((path) => [path, null]),
    [REPORT_FILE, renderReport(measured, { isRollUp, charts })],
    [SUMMARY_FILE, `${JSON.stringify(summary, null, 1)}
`],
    [NOTES_FILE, notes2 ? notes2.map((note) => `${JSON.stringify(note)}
`).join("") : null],
    ...charts.map(({ path, svg: svg2 }) => [path, svg2]),
    ...badges(summary)
  ]);
}

// src/commands/report/files.ts
var POLICY_FILE = "policy.json";
var policySchema = object({ config: configSchema, shared: configSchema.optional() });
function parsePolicy(text2, where) {
  try {
    return policySchema.parse(JSON.parse(text2 ?? ""));
  } catch {
    throw new UserError(`${where} is missing or damaged. Upload the whole folder that report wrote.`);
  }
}
function policyOf({ agents = {}, prices: _prices, branches: _branches, ...policy }) {
  return {
    ...policy,
    agents: Object.fromEntries(Object.entries(agents).map(([name, { aliases }]) => [name, { aliases }]))
  };
}
function changesFor(loaded, measured, store, isFolder) {
  const { repositories: repositories2, isRollUp, shared } = loaded;
  const changes = /* @__PURE__ */ new Map();
  const put = (folder, files) => {
    for (const [name, text2] of files) changes.set(posix.join(folder, name), text2);
  };
  const reports = isRollUp ? measured.each() : [measured.pooled];
  for (const [index, { ledger, config, stored, parkedPaths }] of repositories2.entries()) {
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
    const report = reports[index];
    if (report) put(folder, renderFiles(report, false));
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
  if (isRollUp) put("", renderFiles(measured.pooled, true));
  return changes;
}

// src/render/terminal.ts
function terminalReport(measured, width, isRollUp) {
  const { summary } = measured;
  const agents = [...summary.agents, ...totalRow(summary)];
  const say = (text2) => wrapped(text2, width);
  const rotting = summary.workflows.filter((workflow) => workflow.rotting);
  return present([
    !summary.complete && say("Incomplete scan (complete: false). Do not decide anything on these figures yet."),
    say(`${isRollUp ? "" : `${summary.repositories[0]?.name}. `}${coverageSentence(measured)}`),
    isRollUp && agents.length > 0 && terminalTable(grid("agent", SPEND, agents), width),
    terminalTable(grid("agent", QUALITY, [...agents, summary.baseline]), width),
    ...rotting.map(
      ({ name, merged, reverted }) => say(`The workflow ${name} is rotting: ${reverted} of its ${merged} merges were reverted.`)
    ),
    summary.source === "clone" && say(CLONE_LIMITS),
    summary.complete && summary.agents.length === 0 && say(NO_AGENTS),
    summary.agents.length > 0 && summary.total.recorded === null && say(NO_COSTS)
  ]).join("\n\n");
}

// src/commands/report/publish.ts
function outFolder({ out }, { surface }) {
  return out ?? (surface === "cli" ? "agent-outcomes-report" : void 0);
}
async function publishReport(loaded, store, options, context, mayStartOver = false) {
  const measured = measure(loaded);
  const { pooled } = measured;
  const { summary } = pooled;
  const isBranch = store instanceof BranchStore;
  let where = options["dry-run"] ? "Dry run: nothing was written." : "Nothing was read, so nothing was written.";
  let url;
  let writeFailure;
  if (store && !options["dry-run"] && (loaded.repositories.length > 0 || loaded.isRollUp && !isBranch)) {
    try {
      const changed = await store.write(
        changesFor(loaded, measured, store, !isBranch),
        `Update agent outcomes for ${dateOf(loaded.window.today)}`
      );
      url = isBranch ? store.url(REPORT_FILE) : void 0;
      where = `${changed ? "Report" : "Nothing new. Report"}: ${url ?? store.describe(REPORT_FILE)}`;
    } catch (error) {
      if (error instanceof LedgerChanged && mayStartOver || !(error instanceof UserError || error instanceof Interrupted))
        throw error;
      writeFailure = describeFailure(error);
      where = "";
    }
  }
  warnOfGaps(pooled, context);
  const decision = hasLimit(options) ? decide(pooled, options, context) : void 0;
  const preface = present([decision?.block, url !== void 0 && paragraph(link("The full report, with charts", url))]);
  const messages = present([decision?.failure?.message, writeFailure]);
  return {
    text: [terminalReport(pooled, context.width, loaded.isRollUp), decision?.text, where].filter(Boolean).join("\n\n"),
    json: summary,
    outputs: {
      ...rateOutputs(summary.complete ? summary.total : void 0),
      complete: String(summary.complete),
      "report-url": url,
      verdict: decision?.verdict
    },
    jobSummary: context.surface === "action" ? renderReport(pooled, { isRollUp: loaded.isRollUp, preface }) : void 0,
    failure: messages.length > 0 ? { exitCode: decision?.failure?.exitCode ?? EXIT.couldNotRun, message: messages.join("\n") } : void 0
  };
}

export {
  POLICY_FILE,
  parsePolicy,
  outFolder,
  publishReport
};
