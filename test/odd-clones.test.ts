import { appendFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { linesOf, readClone } from "./support/clones.js";
import { code, gitRepository } from "./support/git.js";
import { cli, scratch } from "./support/programs.js";

afterEach(() => vi.unstubAllEnvs());

/** Three merges. The second trims the first, and the third undoes the second without saying which it undoes. */
function threeMerges(flags = [], between = () => {}) {
  const repo = gitRepository(60, ...flags);
  const first = repo.commit("Add a cache (#1)", { "src/cache.ts": code("cache", 10), "docs/a.md": "Words\n" });
  between(repo);
  repo.goTo(50);
  repo.commit("Use a heap (#2)", { "src/cache.ts": code("cache", 4), "src/heap.ts": code("heap", 8) });
  repo.commit('Revert "Use a heap" (#3)', { "src/cache.ts": code("cache", 10), "src/heap.ts": null });
  repo.goTo(1);
  repo.commit("Today");
  return { ...repo, first };
}

async function expectUsualFigures(folder) {
  const { ledger, items } = await readClone(folder);
  const rows = items.filter(({ row }) => row).map(({ row }) => [row.number, linesOf(row), row.reverts?.[0].evidence]);
  expect(rows).toEqual([
    [1, "11/11", undefined],
    [2, "0/8", "diff"],
    [3, undefined, undefined],
  ]);
  expect(ledger.scan.stopped).toBeUndefined();
}

test.each([
  ["a date long past", [9000]],
  ["several in a row", [9000, 9000, 9000]],
  ["a date to come", [-900]],
])("a commit with %s hides nothing", async (_, dates) => {
  const { folder } = threeMerges([], ({ goTo, commit }) => {
    for (const days of dates) {
      goTo(days);
      commit("Wrong clock");
    }
  });
  await expectUsualFigures(folder);
});

test.each([
  ["long past", [6000]],
  ["long past, three times", [6000, 6000, 6000]],
  ["to come", [-900]],
])("a newest commit with a date %s hides nothing, and counts itself", async (_, dates) => {
  const { folder, goTo, commit } = gitRepository(60);
  for (const number of [1, 2]) commit(`Add part ${number} (#${number})`, { [`${number}.ts`]: code("a", number) });
  for (const days of dates) {
    goTo(days);
    commit("Wrong clock");
  }
  const { items } = await readClone(folder);
  expect(items).toHaveLength(3 + dates.length);
});

test("no variable or setting gives git Node's name for the null device, which Git for Windows refuses", async () => {
  const { folder } = threeMerges();
  const preload = join(scratch(), "windows.cjs");
  // A folder is as unreadable here as that name is there.
  const script = `Object.defineProperty(require("os"), "devNull", { value: __dirname }); require("module").syncBuiltinESMExports();`;
  writeFileSync(preload, script);
  const { stdout, stderr } = await cli(["report", "--git", folder, "--json"], { nodeFlags: ["--require", preload] });
  expect([JSON.parse(stdout).baseline.settled, stderr]).toEqual([2, ""]);
});

test("SHA-256", () => expectUsualFigures(threeMerges(["--object-format=sha256"]).folder));

test.each(
  Object.entries({
    "a folder inside it": ({ folder }) => join(folder, "docs"),
    "a linked worktree": ({ git, first }) => {
      const folder = join(scratch(), "topic");
      git("worktree", "add", "-b", "topic", folder, first);
      return folder;
    },
    "a remote named upstream, ahead of the branch": ({ git, clone, first }) => {
      const folder = clone("--origin", "upstream");
      git("-C", folder, "reset", "--hard", first);
      return folder;
    },
    "a mirror of a clone that is ahead of its remote": ({ git, clone, first }) => {
      git("update-ref", "refs/remotes/origin/main", first);
      return clone("--mirror");
    },
    "a replaced commit": ({ folder, git }) => {
      git("replace", "--graft", "HEAD~2");
      return folder;
    },
    "a graft": ({ folder, git }) => {
      mkdirSync(join(folder, ".git/info"), { recursive: true });
      writeFileSync(join(folder, ".git/info/grafts"), `${git("rev-parse", "HEAD~2")}\n`);
      return folder;
    },
    "the variables that a hook is given": ({ folder }) => {
      const other = join(gitRepository().folder, ".git");
      for (const name of ["GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE"]) vi.stubEnv(name, other);
      vi.stubEnv("GIT_OBJECT_DIRECTORY", join(other, "objects"));
      vi.stubEnv("GIT_DIFF_OPTS", "--unified=3");
      return folder;
    },
  }),
)("%s", (_, prepare) => expectUsualFigures(prepare(threeMerges())));

test("its settings and attributes run nothing and change nothing", async () => {
  const { folder, git } = threeMerges();
  const ran = join(scratch(), "ran").replaceAll("\\", "/");
  writeFileSync(join(folder, ".gitattributes"), "heap.ts -diff\ncache.ts diff=own\n");
  git("add", ".gitattributes");
  appendFileSync(
    join(folder, ".git/config"),
    `[diff]\nnoprefix\nexternal = touch ${ran}\n[diff "own"]\ntextconv = touch ${ran}\n[core]\nfsmonitor = touch ${ran}\n[color]\nui = always\n`,
  );
  await expectUsualFigures(folder);
  expect(existsSync(ran)).toBe(false);
});

test("a clone without blobs says what it cannot tell, and fetches nothing", async () => {
  const { git, commit, clone } = threeMerges();
  git("config", "uploadpack.allowFilter", "true");
  const { ledger, notes, of } = await readClone(clone("--no-checkout", "--filter=blob:none"));
  expect(ledger.scan.stopped).toContain("--filter");
  expect(linesOf(of({ number: 1 }))).toBeUndefined();
  expect(notes).toContain("the clone lacks");
  commit("Configure", { ".github/agent-outcomes.yml": "margin: 5\n" });
  await expect(readClone(clone("--no-checkout", "--filter=blob:none"))).rejects.toThrow("cannot be read");
});

test("the oldest commit of a shallow clone does not pass for the author of every line", async () => {
  const { commit, goTo, clone } = gitRepository(60);
  commit("Add a cache (#1)", { "a.ts": code("a", 10) });
  commit("Add a heap (#2)", { "b.ts": code("b", 8) });
  commit("Add a queue (#3)", { "c.ts": code("c", 6) });
  goTo(1);
  commit("Today");
  const { of } = await readClone(clone("--depth=3"));
  expect([2, 3].map((number) => linesOf(of({ number })))).toEqual([undefined, "6/6"]);
});

test.each(["widgets.git", "widgets/.bare", "widgets/repo"])("a bare clone in %s is named widgets", async (path) => {
  const folder = join(scratch(), path);
  const { git, folder: source } = gitRepository();
  git("config", "core.bare", "true");
  cpSync(join(source, ".git"), folder, { recursive: true });
  expect((await readClone(folder)).ledger.repository).toBe("widgets");
});
