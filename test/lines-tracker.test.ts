import fc from "fast-check";
import { expect, test } from "vitest";
import { Trace } from "../src/classify/lines/trace.js";
import { LineTracker } from "../src/classify/lines/tracker.js";
import { PatchParser } from "../src/collect/clone/patch-parser.js";
import { GitRepository } from "./fake/git-server.js";
import { DAY } from "./fake/repository.js";
import { linesOf, readClone } from "./support/clones.js";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 0);
const PATHS = ["a.ts", "b b.ts", "deep/c.ts", 'odd "é"\\.ts', "a/x b/a.ts"];
/** Among them, text that looks like a patch's own once git has put a sign before it. */
const SHAPES = ["call(N)", "-- a/N", "++ b/N", "@@ -N +1 @@", "diff --git N", "\\ N", "名前N"];
const KINDS = ["add", "add", "add", "delete", "edit", "indent", "move", "rename", "remove", "braces", "ending"];

const edit = fc.record({
  kind: fc.constantFrom(...KINDS),
  path: fc.constantFrom(...PATHS),
  other: fc.constantFrom(...PATHS),
  at: fc.nat(40),
  to: fc.nat(40),
  count: fc.integer({ min: 1, max: 12 }),
});
const commits = fc.array(fc.record({ days: fc.nat(12), edits: fc.array(edit, { minLength: 1, maxLength: 5 }) }), {
  minLength: 8,
  maxLength: 25,
});

function change(files, { kind, path, other, at, to, count }, newLine) {
  const fileAt = (name) => files.get(name) ?? files.set(name, { lines: [], ending: "\n" }).get(name);
  const file = fileAt(path);
  const { lines } = file;
  const start = at % (lines.length + 1);
  const fresh = () => Array.from({ length: count }, newLine);
  const ways = {
    add: () => lines.splice(start, 0, ...fresh()),
    delete: () => lines.splice(start, count),
    edit: () => lines.splice(start, to % 5, ...fresh()),
    indent: () => lines.splice(start, 0, ...lines.splice(start, count).map((line) => `\t${line} `)),
    move: () => fileAt(other).lines.splice(to, 0, ...lines.splice(start, count)),
    rename: () => files.delete(path) && files.set(other, file),
    remove: () => files.delete(path),
    braces: () => lines.splice(start, 0, "}", "", "/"),
    ending: () => Object.assign(file, { ending: to % 2 ? "\r\n" : "\n", isCut: count % 2 === 0 }),
  };
  ways[kind]();
}

test("on random histories in real git, a change keeps exactly the lines that are there 30 days later", async () => {
  await fc.assert(
    fc.asyncProperty(commits, async (plan) => {
      const repo = new GitRepository("acme/widgets", { daysAgo: 400 });
      const files = new Map();
      let made = 0;
      // No two lines are alike, so which are still there needs no diff to tell.
      const newLine = () => SHAPES[++made % SHAPES.length].replace("N", made);
      const states = plan.map(({ days, edits }, index) => {
        const before = [...files.keys()];
        for (const one of edits) change(files, one, newLine);
        const texts = [...files].map(([path, { lines, ending, isCut }]) => [
          path,
          lines.join(ending) + (isCut ? "" : ending),
        ]);
        repo.wait(days * DAY);
        const commit = repo.push(
          // Many changes with one subject would be a routine.
          `Edit ${"x".repeat(index + 1)}`,
          repo.edits(Object.fromEntries([...before.map((path) => [path, null]), ...texts])),
        );
        const all = [...files.values()].flatMap(({ lines }) => lines.map((line) => line.trim()));
        return { commit, time: Date.parse(commit.at), lines: new Set(all.filter((line) => /\d/.test(line))) };
      });
      repo.now().push("Today");
      const expected = states.map(({ time, lines }, index) => {
        const added = [...lines].filter((line) => !states[index - 1]?.lines.has(line));
        const later = states.findLast((state) => state.time <= time + 30 * DAY).lines;
        return added.length > 0 ? `${added.filter((line) => later.has(line)).length}/${added.length}` : undefined;
      });
      const { of } = await readClone(repo.folder, { "window-days": "500" });
      expect(states.map(({ commit }) => linesOf(of(commit)))).toEqual(expected);
    }),
    { numRuns: RUNS || 15 },
  );
}, 600_000);

test("what a later commit of the same change takes back was never added", () => {
  const [tracker, trace] = [new LineTracker(), new Trace(0, 30 * DAY)];
  const apply = (landing, removed, added) =>
    tracker.apply({ time: 0, ...landing }, { files: [{ from: "a", to: "a", hunks: [{ start: 0, removed, added }] }] });
  apply({ commit: "first", trace }, [], ["one", "two", "three"]);
  apply({ commit: "between" }, ["one"], []);
  apply({ commit: "second", trace }, ["two"], []);
  expect(trace.fate(() => false)).toMatchObject({ added: 2, kept: 1 });
});

const PIECES = [
  "/\n",
  "diff --git a/x b/x\n",
  'diff --git "a/\\1" "b/\\',
  "new file mode 100644\n",
  "deleted file mode 100644\n",
  "rename from ",
  "rename to ",
  "index 12..ab\n",
  "Binary files ",
  "@@ -1,2 +1 @@\n",
  "@@ -0,0 +1 @@\n",
  "@@ -99999999999 ",
  "@@ ",
  "+added\n",
  "-removed\n",
  "\\ No newline at end of file\n",
  "\n",
  "\r",
];
const garbled = fc
  .array(
    fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...PIECES) },
      { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
    ),
    {
      maxLength: 80,
      size: "max",
    },
  )
  .map((pieces) => pieces.join(""));

test("the parser takes any text, in any pieces, and keeps to its limits", () => {
  const limits = { commitBytes: 60, commitLines: 5 };
  const parse = (pieces) => {
    const parser = new PatchParser(() => true, limits);
    return pieces.flatMap((piece) => parser.write(piece));
  };
  fc.assert(
    fc.property(garbled, fc.integer({ min: 1, max: 30 }), (text, size) => {
      const patches = parse([text]);
      expect(parse(text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [])).toEqual(patches);
      expect(patches).toHaveLength(
        text
          .split("\n")
          .slice(0, -1)
          .filter((line) => line === "/").length,
      );
      for (const { files } of patches) {
        const held = files.flatMap(({ hunks }) => hunks.flatMap(({ added, removed }) => [...added, ...removed]));
        expect(held.length).toBeLessThanOrEqual(limits.commitLines);
      }
    }),
    { numRuns: RUNS * 200 || 500 },
  );
});

test("of a commit too large to hold, only the files that do not fit are given up", () => {
  const file = (name, count) => `diff --git a/${name} b/${name}\n@@ -0,0 +1,${count} @@\n${"+text\n".repeat(count)}`;
  const parser = new PatchParser(() => true, { commitBytes: 1000, commitLines: 5 });
  const [{ files }] = parser.write(`${file("a", 2)}${file("b", 4)}${file("c", 3)}/\n`);
  expect(files.map(({ gap, hunks }) => gap ?? hunks[0].added.length)).toEqual([2, "too-large", 3]);
});
