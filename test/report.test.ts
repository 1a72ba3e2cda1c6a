import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { describe, expect, test } from "vitest";
import { measure } from "../src/measure/summary.js";
import { oldCloneEnd } from "../src/measure/trends.js";
import { CHARTS } from "../src/model/files.js";
import { link, table } from "../src/render/document.js";
import { renderFiles } from "../src/render/files.js";
import { markdown } from "../src/render/markdown.js";
import { terminalReport } from "../src/render/terminal.js";
import { oneLine } from "../src/util/text.js";
import { measured, repositoryData, row, WINDOW } from "./support/facts.js";
import { times } from "./support/histories.js";
import { daysAgo, pulls, push, rendered, stayed, variedWork } from "./support/reports.js";

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

test("any text stays the same text in a table", () => {
  const pieces = fc.constantFrom(
    ..."|\\`*_~[]()<>!&#$:-=\n\r\t ",
    "<img src=x>",
    "[a](b)",
    "&amp;",
    "<!--",
    "[^1]",
    "word",
  );
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(pieces, fc.string({ unit: "grapheme", maxLength: 1 })) }), (raw) => {
      const text = oneLine(raw);
      const source = markdown([table(["a", "b"], [[text, [link("#1", "https://example.com"), ` ${text}.`]]])]);
      const [found] = fromMarkdown(source, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }).children;
      const cells = found.children[1].children;
      expect(
        cells.map((cell) =>
          nodesOf(cell)
            .map(({ value = "" }) => value)
            .join(""),
        ),
      ).toEqual([text, `#1 ${text}.`]);
      expect(nodesOf(cells[0]).filter(({ type }) => type !== "text" && type !== "tableCell")).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

const findingsIn = (report) => report.split("## Findings\n\n")[1]?.split("\n\n")[0].split("\n") ?? [];
const headersIn = (report) => [...report.matchAll(/^(\|.*)\n\| -/gm)].map(([, header]) => header);
const CLONE = { source: "clone" };

describe("the first screen", () => {
  test("gives an agent with both roles a row for each, and one with a handful of changes none", () => {
    const { report } = rendered([
      ...pulls("fixer", 10, 0.3),
      ...pulls({ agent: "fixer", role: "assisted" }, 5),
      ...pulls("owl", 5),
      ...pulls("wren", 2),
    ]);
    expect(report).toMatch(/fixer \(author\) \| 3 \| 7 \|.*\n\| fixer \(assisted\) \| 5 \| 0 \|.*\n\| owl \| 5 \|/);
    expect(report).toMatch(/Too few changes for a row: wren has 2\.[\s\S]*Every agent[\s\S]*\| wren \| 2 \|/);
  });

  test("does not call an agent's changes too few where the table has only run out of room", () => {
    const { report } = rendered([..."abcdefg"].flatMap((name, index) => pulls(`agent-${name}`, 40 - index)));
    expect(report).toContain("No room here for the smaller rows: agent-g has 34.");
  });

  test("leads with pushes where they are all the agent work, and links their reverts by commit", () => {
    const pushes = [push(0, { by: "fixer", reverted: true }), push(1, { by: "fixer" }), push(2)];
    const { report, files } = rendered([row()], "", { pushes });
    expect(headersIn(report)[0]).toBe("| pushes by | pushed | revert | revert% |");
    expect(report).toMatch(/Covers 3 pushes .*: 2 by agents\. Also 1 pull request merged or closed, not by/);
    expect(report).toContain(
      `| [1aaaaaa](https://github.com/acme/widgets/commit/${pushes[0].commit}) A change | fixer |`,
    );
    expect(report).not.toContain("No agent work");
    expect(files.get("badges/revert.svg")).toContain(">50%<");
    expect(headersIn(rendered([row({ by: "fixer" })], "", { pushes, ...CLONE }).report)[0]).toContain("pushes by");
    const withOnePull = rendered([row({ by: "fixer" })], "", { pushes }).report;
    expect(withOnePull).not.toContain("## Pushes");
    expect(
      headersIn(withOnePull)
        .filter((header) => /^. (agent|pushes by) /.test(header))
        .slice(0, 2),
    ).toEqual([expect.stringMatching(/^. agent/), headersIn(report)[0]]);
  });

  test("of a clone has only the columns that it can fill, beside no agent", () => {
    const rows = [...pulls({ agent: "fixer", model: "m" }, 4, 1, (index) => stayed(index ? 10 : 2)), row(stayed(9))];
    const { report } = rendered(rows, "", CLONE);
    expect(headersIn(report)[0]).toBe(
      "| agent | merged | revert | revert% | settled | lines stayed | rewritten | fixed |",
    );
    for (const name of ["fixer", "m"])
      expect(report.split("<details")[0]).toMatch(
        new RegExp(String.raw`\| ${name} \| 4 .*80% \(\d+–\d+\) \| 25% \(4.6–70\) .*\n\| no agent \| 1 .*90%`),
      );
    expect(report).toMatch(/rebase merges show as pushes[\s\S]*Rewritten does not mean bad/);
  });

  test("of an old clone says where it ends", () => {
    const endingAt = (days) => rendered([row()], "", { ...CLONE, lineScan: { asOf: daysAgo(days) } }).report;
    expect(endingAt(20)).toContain("newest commit is from 2026-06-10");
    expect(endingAt(2)).not.toContain("newest commit");
  });

  test("does not end a roll-up's charts with its first clone, where another goes on", () => {
    const clone = (age) => repositoryData([], "", { ...CLONE, lineScan: { asOf: daysAgo(age) } });
    const endOf = (...ages) => oldCloneEnd({ repositories: ages.map(clone), window: WINDOW });
    expect([endOf(60, 1), endOf(60, 20)]).toEqual([undefined, daysAgo(20)]);
  });

  test("says what could not be measured after the merge", () => {
    expect(rendered([row({ by: "fixer", traced: { gap: "too-large" } })]).report).toMatch(
      /## After the merge\n\nLines or follow-up fixes are unknown for 1 change/,
    );
  });

  test("gives the accept rate as if stale pull requests had closed", () => {
    const stale = times(2, () => row({ by: "fixer", outcome: "open", age: 200 }));
    expect(rendered([...pulls("fixer", 6), ...stale]).report).toMatch(/would be 75%, not 100%\. Stale: \[#8\].*\[#7\]/);
  });

  test("lists what counts elsewhere, and none of its reverts", () => {
    const release = row({ commits: "aa bb", borrowed: 2, reverted: true });
    const { report } = rendered([row({ by: "fixer", carriedBy: 2, base: "reached" }), release]);
    expect(report).toContain("1 pull request that released others");
    expect(report).not.toContain("Reverts (");
  });

  test("names an alert before the table, and gives its changes after it", () => {
    const by = { agent: "fixer", workflow: "nightly" };
    const broken = [...pulls(by, 60, 1, () => ({ age: 40 })), ...pulls(by, 12, 0, () => ({ age: 2 }))];
    expect(rendered(broken).report).toMatch(
      /attention: nightly has got worse\.\n\n\| agent [\s\S]*\[!WARNING\]\n> \*\*A recent drop.*nightly.*\[#72\].* and 9 more.*judge-by: workflow/,
    );
  });

  test("of a quiet repository is short, with no chart", () => {
    const { report, files } = rendered([...pulls({ agent: "fixer", model: "m", costUsd: 1 }, 4, 0.75), row()]);
    expect(findingsIn(report)[0]).toContain("Too early to compare");
    expect([...files].filter(([path, text]) => text && /charts.(cost|rates|weekly|agents)/.test(path))).toEqual([]);
    expect(report.split("<details")[0].length).toBeLessThan(2500);
  });

  test("of a dated window names its days, and counts weeks back from its last", () => {
    const window = { days: 28, start: daysAgo(60), last: daysAgo(33), today: WINDOW.today, isDated: true };
    const { report } = rendered(pulls("fixer", 88), "", {}, { window });
    expect(report).toContain("28 pull requests merged or closed from 2026-05-01 to 2026-05-28:");
    expect(report).toContain("each week from 2026-05-01, with their rates: 28 merged, 7 of them from 2026-05-22");
  });

  test("is the same in a terminal, where a wide table is split and no figure is cut", () => {
    const { rows, pushes } = variedWork();
    const lines = terminalReport(measured(rows, "", { pushes }), 80, false).split("\n");
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
    expect(lines.join("\n")).toMatch(
      /fixer \(author\) +118 [\s\S]*\nFindings\n[\s\S]*lines stayed[\s\S]*Spend by month/,
    );
  });
});

describe("the answer", () => {
  const answerTo = (...input) => rendered(...input).report.split("\n\n")[2];
  const work = (by, accept) => pulls(by, 400, accept, (_, merges) => merges && stayed(9));

  test("says how agents compare, what they cost and what to do", () => {
    const rows = [work({ agent: "good", costUsd: 2 }, 0.9), work({ agent: "poor", costUsd: 2 }, 0.5), work([], 0.9)];
    expect(answerTo(rows.flat())).toBe(
      "Like for like, poor does worse than work without an agent, while good is as good (within 4.6 points). Agents' work cost $1,600, or $2.86 for each change that stayed in. Fix poor, or give it less to do.",
    );
  });

  test("claims nothing from a few changes, and takes no unknown cost for none", () => {
    expect(answerTo([...pulls("fixer", 6, 0.8), ...pulls([], 50, 0.9)])).toBe(
      "With 6 pull requests by agents, it is too early to compare them. What agents cost is not recorded.",
    );
  });

  test("does not let one good agent hide that the rest do worse", () => {
    const small = pulls([], 200, 0, (index) => ({ by: `small-${index >> 1}` }));
    expect(answerTo([...work("fixer", 0.9), ...small, ...work([], 0.9)])).toMatch(
      /^Like for like, agents taken together do worse than work without an agent, while fixer is as good \(within/,
    );
  });

  test("quotes a rate that both sides have, and says how many changes a line survival rests on", () => {
    const agents = pulls("fixer", 30, 1, () => stayed(8));
    expect(answerTo([...agents, ...pulls([], 8)])).toContain(
      "100% of their pull requests were accepted, against 100%.",
    );
    expect(answerTo([...agents, ...pulls([], 8, 1, () => stayed(9))])).toContain(
      "80% of their lines stayed in 30 measured changes, against 90% in 8.",
    );
  });

  test("gives a verdict on pushes where pull requests have none", () => {
    const pushes = times(600, (index) =>
      push(index, { by: index % 2 ? "fixer" : [], age: 31 + (index % 55), ...stayed(index % 2 ? 3 : 9) }),
    );
    expect(answerTo(pulls("fixer", 3), "", { pushes })).toMatch(/^In pushes, like for like, fixer does worse than/);
  });

  test("does not let a trial hide an agent that does worse", () => {
    const tried = row({ by: { agent: "poor", trial: "cheaper", arm: "small" } });
    expect(answerTo([tried, ...work("poor", 0.4), ...work([], 0.9)])).toMatch(
      /^Trial cheaper: .* What needs attention: poor does worse than work without an agent\.$/,
    );
  });

  test("speaks of recent merges only, where those were reverted", () => {
    const by = { agent: "fixer", workflow: "nightly" };
    const rows = [...times(200, () => row({ by, age: 40 })), ...times(15, () => row({ by, age: 2, reverted: true }))];
    expect(answerTo(rows)).toContain("most of nightly's recent merges were reverted");
  });
});

describe("findings", () => {
  test("do not ask for reading what did not stay where agents match people", () => {
    const work = (by, every) => pulls(by, 200, 1, (index) => stayed(index % every ? 10 : 1));
    expect(rendered([...work("fixer", 10), ...work([], 10)]).report).not.toContain("Read what did not stay");
    expect(rendered([...work("fixer", 2), ...work([], 10)]).report).toContain("Read what did not stay");
  });

  test("are at most five, the costliest first, and one for each agent that falls short", () => {
    const agents = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7].flatMap((accept, index) =>
      pulls({ agent: `agent-${index}`, model: `model-${index}` }, 150, accept),
    );
    const found = findingsIn(rendered([...agents, ...pulls([], 200, 0.95)]).report);
    expect(found.map((line) => /\*\*(Fix \S+|Record)/.exec(line)?.[1])).toEqual([
      ...times(4, (index) => `Fix agent-${index},`),
      "Record",
    ]);
    expect(found[0]).toMatch(/Observed over .* Not merged: \[#\d+\].* and 117 more/);
  });

  test("act only on the gaps that the verdict rests on", () => {
    const rows = [
      ...pulls("sound", 156, 0.9, (_, merges) => merges && stayed(9)),
      ...pulls("brittle", 156, 0.82, (_, merges) => merges && stayed(3)),
    ];
    // Under 5%, but not by the margin that a verdict needs.
    expect(measured(rows).summary.comparisons[0].accept.p).toBeCloseTo(0.0466, 3);
    expect(findingsIn(rendered(rows).report)[0]).toContain("**Check why more of brittle's lines are replaced.**");
  });

  test("send no work to an agent that has just broken", () => {
    const cheap = { agent: "cheap", costUsd: 1 };
    const rows = [
      ...pulls(cheap, 400, 0.95, (index) => ({ age: 20 + (index % 60) })),
      ...pulls({ agent: "dear", costUsd: 9 }, 400, 0.92, (index) => ({ age: 20 + (index % 60) })),
    ];
    expect(findingsIn(rendered(rows).report)[0]).toContain("**Move work from dear to cheap.**");
    const { report } = rendered([...rows, ...pulls(cheap, 8, 0, () => ({ age: 2 }))]);
    expect(findingsIn(report)[0]).toContain("**Once cheap works again");
  });

  test("count as rewritten only what lost over half, and rank all that lost any", () => {
    const { report } = rendered([4, 5].map((kept) => row({ by: "fixer", ...stayed(kept) })));
    expect(report).toMatch(
      /1 of 2 settled agent merges .* Most lines lost: \[#1\]\S+ \(\d lost\), \[#2\]\S+ \(\d lost\)\.\n/,
    );
  });

  test("name a slow move in the accept rate, and no steady one", () => {
    const months = (recent) => [
      ...pulls("fixer", 100, 0.9, (index) => ({ age: 31 + (index % 28) })),
      ...pulls("fixer", 100, recent, (index) => ({ age: 1 + (index % 28) })),
    ];
    expect(findingsIn(rendered(months(0.6)).report)[0]).toMatch(/was 60% in the 30 days to 2026-06-30, against 90%/);
    expect(rendered(months(0.85)).report).not.toContain("in the 30 days to");
  });

  test("are none from half a scan, which has no charts or large figures either", () => {
    const data = repositoryData(pulls("fixer", 40, 0.5));
    data.ledger.scan.stopped = "the budget ran out";
    const { pooled } = measure({ repositories: [data], unread: [], window: WINDOW, evidence: "all" });
    const files = renderFiles(pooled, false, true);
    expect(files.get("README.md")).not.toMatch(/## Findings|## Charts/);
    expect(files.get("index.html")).toMatch(/Incomplete scan/);
    expect(files.get("index.html")).not.toContain('class="tiles"');
  });
});

describe("spend", () => {
  const costed = (known) =>
    ["fixer", "owl"].flatMap((agent) =>
      pulls([], 10, 1, (index) => ({ by: { agent, model: agent, costUsd: index < known ? 37 : undefined }, age: 9 })),
    );
  const everything = (...args) => [
    terminalReport(measured(...args), 200, true),
    ...[...rendered(...args).files].flatMap(([path, text]) => (text && path !== "summary.json" ? text : [])),
  ];

  test("is estimated nowhere from under half of the costs", () => {
    expect(everything(costed(4)).join()).not.toMatch(/\$(370|740)|≈\$/);
    expect(rendered(costed(4)).report).toMatch(/at least \$296.00, .* 8 of 20[\s\S]*\| ≥\$296.00 \| 20 \| – \|/);
    expect(rendered(costed(4)).files.get("charts/cost.svg")).toBeNull();
  });

  test("that is unknown is counted in changes of any kind", () => {
    const { report } = rendered(pulls("fixer", 6), "", { pushes: [push(0, { by: "fixer" })] });
    expect(report).toMatch(/yet for 7 agent changes\. To fill in the cost of up to 7 changes/);
  });

  test("is marked as an estimate from half, and plain when all are known", () => {
    expect(rendered(costed(5)).report).toMatch(/cost about \$740.00[\s\S]*\| ≈\$740.00 \| 20 \| ≈\$37.00 \|/);
    expect(rendered(costed(10)).report).toContain("| $740.00 | 20 | $37.00 | $370.00 | $370.00 |");
  });

  test("is not estimated from few costs, though a fee makes most of the dollars known", () => {
    expect(everything(costed(1), "costs: { unused: { monthly: 5000 } }").join()).not.toMatch(/≈\$|about \$/);
  });

  test("is not estimated from one of many undelivered runs", () => {
    const run = (index) => ({
      at: daysAgo(9),
      engagement: { agent: "fixer", run: `${index}`, costUsd: index ? undefined : 50 },
    });
    const texts = everything([row({ by: { agent: "fixer", costUsd: 1 }, age: 9 })], "", { parked: times(20, run) });
    expect(texts.join()).toContain("≥$51.00");
    expect(texts.join()).not.toContain("1,001");
  });

  test("at API rates is called that, and a fee is not", () => {
    const rows = pulls({ agent: "codex", costUsd: 2, costBasis: "priced" }, 10);
    expect(rendered(rows).report).toMatch(/\$20.00 at API rates/);
    expect(everything(rows, "costs: { codex: { monthly: 30 } }").join()).not.toContain("at API rates");
  });

  test("by month marks a part of one, and has a column for dollars with no work", () => {
    const rows = [...costed(10), row({ by: { agent: "fixer", costUsd: 5 }, outcome: "open", age: 1 })];
    const window = { ...WINDOW, start: daysAgo(14), days: 14 };
    const { report } = rendered(rows, "costs: { unused: { monthly: 30 } }", {}, { window });
    expect(report).toContain("| 2026-06 (from day 16) | $755.00 | 20 | $37.75 | $370.00 | $370.00 | $15.00 |");
    expect(report).toMatch(/\$5.00 on work that is not decided yet/);
  });
});

test("names stay text in charts, which have alt text and the same bytes for the same data", () => {
  const rows = ["<script>&", '"><script>'].flatMap((agent) =>
    pulls({ agent, model: agent, costUsd: 1 }, 60, 0.7, (index) => stayed(index % 11)),
  );
  const { files, report } = rendered(rows);
  for (const name of CHARTS) {
    expect(files.get(`charts/${name}.svg`)).not.toMatch(/<script|NaN|undefined/);
    expect(report).toMatch(new RegExp(String.raw`!\[.{40,}\]\(charts/${name}\.svg\)`));
  }
  expect(rendered(rows).files).toEqual(files);
});

test("no chart is a single dot", () => {
  const { files } = rendered(pulls({ agent: "fixer", model: "m", costUsd: 1 }, 60, 0.7, () => stayed(8)));
  expect(["cost", "rates", "survival"].map((name) => files.get(`charts/${name}.svg`))).toEqual([null, null, null]);
});

test("the report stays under 100 KB, whatever it has to list", () => {
  const long = (index) => `${"界|".repeat(45)}${index}`;
  const engagement = (index) => ({
    agent: long(index),
    model: long(index),
    workflow: long(index),
    harness: long(index),
    costUsd: 1,
    session: { outcome: "completed" },
  });
  const rows = times(300, (index) =>
    row({
      by: engagement(index % 60),
      title: long(index),
      reverted: index % 3 ? true : "unconfirmed",
      problems: ["marker: it is not valid JSON"],
    }),
  );
  const report = renderFiles(measured(rows), false).get("README.md");
  expect(Buffer.byteLength(report)).toBeLessThan(100_000);
  expect(report).toMatch(/And [\d,]+ more, in `ledger.json`/);
});

test("badges show the figure, or that it is unknown", () => {
  const files = renderFiles(measured([row({ by: "fixer", ...stayed(8) })]), false);
  expect(files.get("badges/survival.svg")).toContain(">80%<");
  expect(files.get("badges/accept.svg")).toContain(">100%<");
  expect(files.get("badges/cost.svg")).toContain(">unknown<");
});
