import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { measure } from "../src/measure/summary.js";
import { piecesOf, plainText } from "../src/render/document.js";
import { renderFiles } from "../src/render/files.js";
import { Lists } from "../src/render/page/lists.js";
import { reportDocument } from "../src/render/report/report.js";
import { subjectOf } from "../src/render/report/subject.js";
import { sum } from "../src/util/collections.js";
import { measured, repositoryData, row, WINDOW } from "./support/facts.js";
import { fixerHistory } from "./support/histories.js";
import { scratch } from "./support/programs.js";
import { pulls, rendered, variedWork } from "./support/reports.js";
import { world } from "./support/world.js";

const tablesIn = (blocks) => blocks.flatMap((block) => (block.type === "table" ? block : tablesIn(block.blocks ?? [])));

test("every count leads to as many changes as it says", () => {
  const { rows, pushes } = variedWork();
  const counts = "merged pushed closed revert reject kept open stale approved settled abandoned errored".split(" ");
  const seen = new Set();
  const subject = subjectOf(measured(rows, "", { pushes }));
  for (const { header, rows: body, footer = [] } of tablesIn(reportDocument(subject, {}, 50))) {
    for (const cells of [...body, ...footer]) {
      for (const [index, cell] of cells.entries()) {
        if (!counts.includes(header[index]) || !Number(plainText(cell))) continue;
        seen.add(header[index]);
        const name = `${header[0]} ${plainText(cells[0])}: ${header[index]}`;
        expect(piecesOf(cell)[0].list.items().length, name).toBe(Number(plainText(cell)));
      }
    }
  }
  expect([...seen].sort()).toEqual(counts.sort());
});

test("the list behind a spend figure adds up to it, with its fees and estimates", () => {
  const { rows, pushes } = variedWork();
  const subject = subjectOf(measured(rows, "costs: { unused: { monthly: 30 } }", { pushes }));
  const bases = new Set();
  for (const { header, rows: body, footer = [] } of tablesIn(reportDocument(subject, {}, 50))) {
    for (const cells of [...body, ...footer]) {
      for (const cell of cells.filter(
        (cell, index) => !header[index].includes("$/") && /^[≈≥]?\$/.test(plainText(cell)),
      )) {
        const lines = piecesOf(cell)[0].list?.items() ?? [];
        if (!lines.some((line) => "usd" in line)) continue;
        for (const { basis } of lines) bases.add(basis);
        const shown = Number(plainText(cell).replace(/[^\d.]/g, ""));
        expect(
          sum(lines, ({ usd }) => usd),
          `${header[0]} ${plainText(cells[0])}`,
        ).toBeCloseTo(shown, 1);
      }
    }
  }
  expect([...bases]).toEqual(expect.arrayContaining(["reported", "estimated", "allocated"]));
});

test("lists are cut to fit, the newest staying, and keep their true length", () => {
  const { items } = measured(pulls("fixer", 500));
  const lists = new Lists(false, "ledger.json");
  for (const own of [items.toReversed(), items.toReversed(), items.slice(0, 3)])
    lists.add({ title: "merged", items: () => own });
  lists.add({ title: "folded", items: () => items }, true);
  const json = lists.json(20_000);
  const data = JSON.parse(json);
  expect(Buffer.byteLength(json)).toBeLessThanOrEqual(20_000);
  expect(data.lists.map(([, total, set]) => [total, set])).toEqual([
    [500, 0],
    [500, 0],
    [3, 1],
    [500, 2],
  ]);
  expect(data.sets[0].length).toBeGreaterThan(50);
  expect(data.sets[2].length).toBeLessThan(data.sets[0].length / 5);
  expect(data.changes[data.sets[0][0]][0][0]).toBe(`#${items.at(-1).row.number}`);
});

test("a title cannot end the element that holds the lists", () => {
  const { page } = rendered([row({ by: "fixer", title: "</script><!--" })]);
  const [, json] = /id="changes">(.*?)<\/script>/s.exec(page);
  expect(JSON.parse(json).changes[0][1]).toBe("</script><!--");
});

test("a roll-up's page links to each repository's, and says whose each change is", () => {
  const repositories = ["acme/widgets", "acme/gears"].map((repository) =>
    repositoryData([row({ by: "fixer" })], "", { repository }),
  );
  const { pooled } = measure({ repositories, unread: [], window: WINDOW, evidence: "all" });
  const page = renderFiles(pooled, true, true).get("index.html");
  for (const part of ['href="repos/acme/gears/index.html"', '"acme/gears#1"']) expect(page).toContain(part);
});

test("an address that is not the web's gets no link", () => {
  const { page } = rendered([row({ by: "fixer", reverted: true })], "", { url: "javascript:alert(1)//" });
  expect(page).toContain("#1");
  expect(page).not.toContain("javascript:");
});

describe("index.html", () => {
  test("is committed only while the configuration asks for it", async () => {
    const { repo } = fixerHistory();
    const { report } = await world(repo);
    expect((await report()).files["index.html"]).toBeUndefined();
    repo.configure("html: true");
    expect((await report()).files["index.html"]).toContain("<title>Agent outcomes: acme/widgets");
    repo.configure("html: false");
    expect((await report()).files["index.html"]).toBeUndefined();
  });

  test("that is someone else's stays, on a branch and in a folder", async () => {
    const { repo } = fixerHistory();
    const { report, call } = await world(repo.write({ "index.html": "Mine" }, "agent-outcomes"));
    expect((await report()).files["index.html"]).toBe("Mine");
    const out = scratch();
    writeFileSync(join(out, "index.html"), "Mine");
    const { failure, warnings, text } = await call("report", { out });
    expect([failure, readFileSync(join(out, "index.html"), "utf8")]).toEqual([undefined, "Mine"]);
    expect(warnings).toContainEqual(expect.stringMatching(/index.html .* left alone/));
    expect(text).not.toContain("index.html");
  });

  test("is in a folder unasked, and the CLI says where", async () => {
    const { stdout, cwd } = await (await world(fixerHistory().repo)).cli(["report"]);
    const [, path] = /^As a page: (.*)$/m.exec(stdout);
    expect(readFileSync(join(cwd, path), "utf8")).toContain("Content-Security-Policy");
  });
});
