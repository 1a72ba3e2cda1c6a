import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { link, table } from "../src/render/document.js";
import { renderFiles } from "../src/render/files.js";
import { markdown } from "../src/render/markdown.js";
import { oneLine } from "../src/util/text.js";
import { measured, row } from "./support/facts.js";
import { seeded, times } from "./support/histories.js";
import { work } from "./support/simulations.js";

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

test("names stay text in charts, which have alt text and the same bytes for the same data", () => {
  const rows = work(seeded(1), { agent: "<script>&", model: '"><script>', costUsd: 1 }, 60, 0.7);
  const files = renderFiles(measured(rows), false);
  for (const name of ["weekly", "rates", "cost"]) {
    expect(files.get(`charts/${name}.svg`)).not.toMatch(/<script|NaN|undefined/);
    expect(files.get("README.md")).toMatch(new RegExp(String.raw`!\[.{40,}\]\(charts/${name}\.svg\)`));
  }
  expect(renderFiles(measured(rows), false)).toEqual(files);
});

test("the findings are at most five, and say what changed in the last 30 days", () => {
  const random = seeded(2);
  const report = renderFiles(
    measured([0.2, 0.45, 0.7, 0.88].flatMap((accept, index) => work(random, `agent-${index}`, 300, accept))),
    false,
  ).get("README.md");
  const findings = report.split("## Findings")[1].split("##")[0].trim().split("\n");
  expect(findings).toHaveLength(5);
  expect(findings.join()).toMatch(/Last 30 days.*Agents merged \d+, against \d+ in the 30 days before/);
  expect(findings.at(-1)).toContain("No cost is recorded yet");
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
  const rows = times(3000, (index) =>
    row({
      by: engagement(index % 400),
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
  const files = renderFiles(measured([row({ by: "fixer" })]), false);
  expect(files.get("badges/accept.svg")).toContain(">100%<");
  expect(files.get("badges/cost.svg")).toContain(">unknown<");
});
