import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { lineHash } from "../src/model/line-hash.js";
import { GitRepository } from "./fake/git-server.js";
import { DAY } from "./fake/repository.js";
import { code, gitRepository } from "./support/git.js";
import { codexRow, RESPONSE_COST } from "./support/logs.js";
import { cli, scratch } from "./support/programs.js";
import { LOGS, laptop, writes } from "./support/sessions.js";
import { world } from "./support/world.js";

/** A clone that begins 80 days ago, with a laptop. `land` commits on a given day. */
function project() {
  const repo = gitRepository(80);
  const land = (daysAgo, message, files) => {
    repo.goTo(daysAgo);
    return repo.commit(message, files);
  };
  return { ...repo, ...laptop(repo.folder), land };
}

/** A session that writes one file and answers makes two requests. */
const SESSION = 2 * RESPONSE_COST;
const close = (usd) => expect.closeTo(usd, 6);
const CACHE = { "src/cache.ts": code("cache", 20) };
const QUEUE = { "src/queue.ts": code("queue", 20) };

describe("a session is joined to the change that holds its text", () => {
  test.each(Object.keys(LOGS))("for %s, committed by hand", async (agent) => {
    const { wrote, land, report } = project();
    wrote("one", 70, CACHE, { agent });
    land(69, "Add a cache (#1)", CACHE);
    land(68, "Add a queue (#2)", QUEUE);
    expect(await report()).toMatchObject({
      agents: [{ name: agent, merged: 1, withCost: 1, undelivered: 0 }],
      baseline: { merged: 1 },
      localSessions: { read: 1 },
    });
  });

  test("only in the same file, forwards in time, and each line once", async () => {
    const { wrote, land, landings } = project();
    land(75, "Before the session", { "a.ts": code("early", 20) });
    wrote("late", 70, { "a.ts": code("early", 20) });
    wrote("elsewhere", 70, { "b.ts": code("moved", 20) });
    land(69, "In another file", { "c.ts": code("moved", 20) });
    wrote("discarded", 68, CACHE);
    wrote("redone", 67, CACHE);
    const first = land(66, "Cache", CACHE);
    land(65, "Drop it", { "src/cache.ts": null });
    land(64, "Cache again", CACHE);
    expect(await landings()).toEqual({ late: {}, elsewhere: {}, discarded: {}, redone: { [first]: 20 } });
  });

  test("whatever its indentation, line ends and letters", async () => {
    const { wrote, land, landings } = project();
    const text = code("größe", 5);
    wrote("one", 70, { "größe.ts": text });
    const commit = land(69, "Sizes", {
      "größe.ts": `\ufeff${text.replaceAll("\n", "\r\n").replaceAll("export", "\texport")}`,
    });
    expect(await landings()).toEqual({ one: { [commit]: 5 } });
  });

  test("not by short lines, by lines that it only repeated, or by an edit that failed", async () => {
    const { did, wrote, land, landings, folder } = project();
    wrote("short", 70, { "a.ts": "else {\nreturn 1;\nbreak;\nreturn 2;\n" });
    const input = { file_path: join(folder, "b.ts"), old_string: code("b", 9), new_string: `${code("b", 9)}// More\n` };
    did("context", 70, [{ call: { name: "Edit", input } }]);
    did("denied", 70, [{ ...writes(folder, CACHE)[0], fails: true }]);
    land(69, "Work", { "a.ts": "else {\nreturn 1;\nbreak;\nreturn 2;\n", "b.ts": code("b", 9), ...CACHE });
    expect(await landings()).toEqual({ short: {}, context: {}, denied: {} });
  });

  test("not by the set-up that someone else's test repeats", async () => {
    const { wrote, land, landings } = project();
    wrote("one", 70, { "a.test.ts": code("setup", 12) + code("mine", 20) });
    land(69, "Their test", { "a.test.ts": code("setup", 12) + code("theirs", 20) });
    expect(await landings()).toEqual({ one: {} });
  });

  test("by what it deleted, where a commit adds nothing", async () => {
    const { did, land, landings, folder } = project();
    land(75, "Cache", CACHE);
    const input = { file_path: join(folder, "src/cache.ts"), old_string: code("cache", 5), new_string: "" };
    did("one", 70, [{ call: { name: "Edit", input } }]);
    const commit = land(69, "Prune", { "src/cache.ts": code("cache", 15, 5) });
    expect(await landings()).toEqual({ one: { [commit]: 0 } });
  });

  test("through a subagent, a link to the clone, and worktrees that are there or gone", async () => {
    const { did, wrote, land, landings, folder, git } = project();
    const [link, tree] = [join(scratch(), "link"), join(scratch(), "tree")];
    symlinkSync(folder, link);
    git("worktree", "add", "--detach", tree);
    const files = Object.fromEntries(
      ["a", "b", "c", "d", "e"].map((name) => [name, { [`src/${name}.ts`]: code(name, 5) }]),
    );
    did("parent", 70, []);
    did("parent", 70, writes(folder, files.a), { path: "parent/subagents/agent-1", isSidechain: true, agentId: "1" });
    wrote("linked", 70, files.b, { cwd: link });
    wrote("tree", 70, files.c, { cwd: tree });
    wrote("removed", 70, files.d, { cwd: join(folder, ".claude/worktrees/old") });
    git("remote", "add", "origin", "https://github.com/acme/widgets.git");
    const named = { repository_url: "git@github.com:acme/widgets.git" };
    wrote("named", 70, files.e, { agent: "codex", cwd: join(scratch(), "gone"), git: named });
    const own = { [land(69, "All", Object.assign({}, ...Object.values(files)))]: 5 };
    expect(await landings()).toEqual({ parent: own, linked: own, tree: own, removed: own, named: own });
  });

  test("never from another project, whose logs are not even parsed", async () => {
    const { wrote, land, run, folder } = project();
    const nested = join(folder, "vendor");
    mkdirSync(join(nested, ".git"), { recursive: true });
    for (const [index, cwd] of [gitRepository().folder, nested, "/nowhere"].entries())
      appendFileSync(wrote(`other-${index}`, 70, CACHE, { cwd })[0], '{"broken}\n{}\n');
    wrote("alike", 70, CACHE, { cwd: `${folder}-other` });
    land(69, "Cache", CACHE);
    expect(await run("sessions")).toMatchObject({ stdout: expect.stringContaining("No session of"), stderr: "" });
  });
});

describe("by its commits and links", () => {
  const commits = (id) => ({ run: "git commit -m Work", output: `[main ${id.slice(0, 7)}] Work\n` });

  test("a commit's id ties work that was done through the shell, but not a commit of someone's own work", async () => {
    const { did, land, landings } = project();
    const [scripted, byHand] = [land(69, "Cache", CACHE), land(60, "Queue", QUEUE)];
    did("shell", 69, [{ run: "sed -i s/a/b/ src/cache.ts" }, commits(scripted)]);
    did("clerk", 60, [{ run: "npm test 2>&1" }, commits(byHand)]);
    expect(await landings()).toEqual({ shell: { [scripted]: 0 }, clerk: {} });
  });

  test("a pull request that it only looked at gets nothing", async () => {
    const { did, land, landings, folder } = project();
    const link = (prNumber) => ({ row: { type: "pr-link", prNumber, prRepository: "acme/widgets" } });
    did("one", 70, [...writes(folder, { "src/cache.ts": "draft\n" }), link(1), link(2)]);
    const own = land(69, "Cache (#1)", CACHE);
    land(68, "Queue (#2)", QUEUE);
    expect(await landings()).toEqual({ one: { [own]: 0 } });
  });
});

describe("a clone's report", () => {
  test("shares a session over its changes, and tells lost work from young work and from questions", async () => {
    const { did, wrote, land, report, run, out, folder } = project();
    did("both", 70, writes(folder, { ...CACHE, ...QUEUE }));
    land(69, "Cache (#1)", CACHE);
    land(68, "Queue (#2)", QUEUE);
    wrote("lost", 50, { "lost.ts": code("lost", 9) });
    wrote("young", 5, { "young.ts": code("young", 9) });
    did("question", 40, []);
    expect(await report()).toMatchObject({
      total: { merged: 2, undelivered: 1, spend: close(5 * RESPONSE_COST), costPerMerged: close(1.5 * RESPONSE_COST) },
      waiting: 1,
      localSessions: { read: 4, withoutEdits: 1 },
    });
    expect((await run("report", "--out", out)).stdout.replaceAll("\n", " ")).toMatch(
      /4 sessions from one machine's logs.*on work that never landed/,
    );
  });

  test("does not take a small part of a change for the whole", async () => {
    const { wrote, land, report } = project();
    wrote("tweak", 70, { "a.ts": code("a", 10) });
    land(69, "By a person (#1)", { "a.ts": code("a", 200) });
    wrote("part", 70, { "b.ts": code("b", 20) });
    wrote("slight", 70, { "c.ts": code("c", 3) });
    land(68.5, "Marked (#3)\n\nCo-Authored-By: Claude <noreply@anthropic.com>", { "c.ts": code("c", 300) });
    land(68, "Marked (#2)\n\nCo-Authored-By: Claude <noreply@anthropic.com>", { "b.ts": code("b", 100) });
    expect(await report()).toMatchObject({
      total: { merged: 2, withCost: 0 },
      baseline: { merged: 1 },
      reviewers: [{ runs: 2 }],
    });
  });

  test("remembers sessions whose logs are gone, through rebuild and local-logs: false, and stores no text", async () => {
    const { wrote, land, report, json, home, out } = project();
    wrote("kept", 70, CACHE);
    wrote("lost", 70, QUEUE);
    land(69, "Work (#1)", CACHE);
    const { total } = await report();
    expect(total).toMatchObject({ merged: 1, undelivered: 1, spend: close(2 * SESSION) });
    rmSync(join(home, ".claude"), { recursive: true });
    expect(await report("--local-logs", "false")).toMatchObject({ agents: [], baseline: { merged: 1 } });
    expect((await report("--rebuild")).total).toEqual(total);
    expect((await json("sessions", "--from", out)).sessions.map(({ fate }) => fate)).toEqual(["landed", "undelivered"]);

    const stored = readdirSync(out)
      .filter((name) => name.includes("."))
      .map((name) => readFileSync(join(out, name), "utf8"))
      .join();
    expect(stored).not.toMatch(/(cache|queue)(\d|\.ts)|crash/);
    expect(stored).not.toContain(String(lineHash(code("cache", 1))));
  });

  test("calls nothing undelivered that an old copy of the remote cannot show", async () => {
    const { land, clone } = project();
    land(60, "The last that was fetched", CACHE);
    const { wrote, json } = laptop(clone());
    wrote("before", 79, QUEUE);
    wrote("after", 50, QUEUE);
    expect((await json("sessions")).sessions.map(({ fate }) => fate)).toEqual(["undelivered", "unknown"]);
  });

  test("calls nothing undelivered that text could not have found, or that git ignores", async () => {
    const { wrote, land, json } = project();
    land(75, "Ignore plans", { ".gitignore": "plans/\n" });
    wrote("short", 72, { "a.yml": "port: 8080\n" });
    wrote("snapshot", 71, { "a.snap": code("a", 9) });
    wrote("plan", 70, { "plans/a.md": code("plan", 9) });
    land(1, "Today");
    expect((await json("sessions")).sessions.map(({ fate }) => fate)).toEqual(["unknown", "unknown", "no edits"]);
  });

  test("counts edits after a session's last landing as undelivered", async () => {
    const { did, land, report, folder } = project();
    did("one", 70, writes(folder, { ...CACHE, ...QUEUE }));
    land(69, "Cache (#1)", CACHE);
    expect((await report()).total).toMatchObject({
      ...{ merged: 1, undelivered: 1, costPerMerged: close(RESPONSE_COST), spend: close(3 * RESPONSE_COST) },
    });
  });

  test("keeps the whole cost of a session that lands after its subagent's log is deleted", async () => {
    const { did, land, report, folder } = project();
    did("one", 20, writes(folder, CACHE));
    const [log] = did("one", 20, [{ run: "ls" }], { path: "one/subagents/agent-1", isSidechain: true, agentId: "1" });
    const { spendOpen } = (await report()).total;
    expect(spendOpen).toBeGreaterThan(SESSION);
    rmSync(log);
    land(10, "Cache (#1)", CACHE);
    expect((await report()).total).toMatchObject({ merged: 1, spend: close(spendOpen) });
  });

  test("gives a first attempt nothing when the log of the second is deleted", async () => {
    const { wrote, land, report } = project();
    wrote("first", 71, CACHE, { agent: "codex" });
    const [log] = wrote("second", 70, CACHE);
    land(69, "Cache (#1)", CACHE);
    const { agents } = await report();
    rmSync(log);
    expect((await report()).agents).toEqual(agents);
  });

  test("finds what it remembers from any folder, and never for a namesake", async () => {
    const { wrote, land, folder, home } = project();
    const [log] = wrote("one", 70, CACHE);
    land(69, "Cache (#1)", CACHE);
    const run = (cwd, ...args) => cli([...args, "--json"], { cwd, env: { HOME: home } });
    await run(folder, "report", "--git", ".");
    rmSync(log);
    expect(JSON.parse((await run(scratch(), "sessions", "--git", folder)).stdout).total.sessions).toBe(1);
    const namesake = join(scratch(), basename(folder));
    renameSync(gitRepository(60).folder, namesake);
    expect(JSON.parse((await run(folder, "sessions", "--git", namesake)).stdout).total.sessions).toBe(0);
  });

  test("compares models' pushes with what each failed to deliver", async () => {
    const { did, land, report, folder } = project();
    for (let index = 0; index < 36; index++) {
      const files = { [`src/${index}.ts`]: code(`part${index}`, 10) };
      const model = index % 3 ? "claude-haiku-4-5" : "claude-sonnet-4-5";
      did(`s${index}`, 78 - index, writes(folder, files), { model });
      if (index % 3 < 2) land(77.5 - index, `Add ${"abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"[index]}`, files);
    }
    land(1, "Today");
    const { costPerKept } = (await report()).comparisons.find(({ dimension }) => dimension === "model");
    expect(costPerKept.ratio).toBeCloseTo(2 / 3, 2);
  });

  test("loses only its own session to a damaged log", async () => {
    const { wrote, land, report } = project();
    wrote("sound", 70, CACHE);
    appendFileSync(wrote("damaged", 70, QUEUE)[0], "x".repeat(65 << 20));
    land(69, "Work (#1)", CACHE);
    expect(await report()).toMatchObject({
      total: { merged: 1, spend: close(SESSION) },
      localSessions: { unreadable: 1 },
    });
  });

  test("leaves git status clean, and hides nobody else's file", async () => {
    const { wrote, git, folder, home } = project();
    wrote("one", 70, CACHE);
    await cli(["report", "--git", "."], { cwd: folder, env: { HOME: home } });
    expect(git("status", "--porcelain")).toBe("");
    writeFileSync(join(folder, "agent-outcomes-report/notes.md"), "Mine");
    expect(git("status", "--porcelain", "-uall")).toBe("?? agent-outcomes-report/notes.md");
  });
});

describe("sessions", () => {
  test("pools by model, with the engine's verdict, within a period", async () => {
    const { did, land, json, folder } = project();
    for (let index = 0; index < 8; index++) {
      const files = { [`src/${index}.ts`]: code(`part${index}`, 10) };
      did(`s${index}`, 75 - index, writes(folder, files), {
        model: index % 2 ? "claude-haiku-4-5" : "claude-sonnet-4-5",
      });
      if (index > 0) land(74.5 - index, `Add part ${"abcdefgh"[index]}`, files);
    }
    land(1, "Today");
    const { groups, comparisons } = await json("sessions", "--by", "model");
    expect(groups).toMatchObject([
      { name: "claude-sonnet-4.5", landedRate: 0.75, lineSurvival: 1, kept: 3, costPerKept: close((4 * SESSION) / 3) },
      { name: "claude-haiku-4.5", landedRate: 1, kept: 4, costPerKept: close(SESSION / 3) },
    ]);
    expect(comparisons).toMatchObject([{ dimension: "model", verdict: "cannot-tell-yet" }]);
    const day = (ago) => new Date(Date.now() - ago * DAY).toISOString().slice(0, 10);
    expect((await json("sessions", "--since", day(73), "--until", day(72))).total.sessions).toBe(2);
  });

  test("prices the same tokens as another model, and says that nothing shows how that one fares", async () => {
    const { wrote, json, run } = project();
    wrote("one", 70, CACHE);
    const pricedAs = { model: "claude-haiku-4.5", costUsd: close(SESSION / 3) };
    expect(await json("sessions", "--price-as", "claude-haiku-4-5")).toMatchObject({
      total: { pricedAs },
      sessions: [{ pricedAs }],
    });
    expect((await run("sessions", "--price-as", "claude-haiku-4-5")).stdout).toMatch(/No\ssession\shere\sran\son/);
    expect(await run("sessions", "--price-as", "nonesuch")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no known price"),
    });
  });

  test("leaves out a conversation that Codex only imported", async () => {
    const { add, home } = project();
    const events = [
      { type: "task_started", turn_id: "external-import-turn-1" },
      { type: "user_message", message: "Go" },
      { type: "agent_message", message: "Done" },
    ];
    add({
      ".codex/sessions/a.jsonl": [
        codexRow("session_meta", { id: "a" }),
        ...events.map((event) => codexRow("event_msg", event)),
      ],
    });
    expect(JSON.parse((await cli(["sessions", "--json"], { env: { HOME: home } })).stdout).total.sessions).toBe(0);
  });
});

test("backfill gives a team's ledger hand-made commits and pushes, and nothing for a reused branch or a reader", async () => {
  const repo = new GitRepository("acme/widgets", { daysAgo: 20 });
  const byHand = repo.pull({ files: repo.edits(CACHE) });
  repo.push("Queue", repo.edits(QUEUE));
  repo.pull({ branch: "fix", files: repo.edits({ "fix.ts": code("theirs", 9) }) });
  repo.pull({ branch: "next", state: "OPEN", files: repo.edits({ "next.ts": code("next", 9) }) });
  repo.pull({ branch: "read", files: repo.edits({ "read.ts": code("read", 9) }) });
  const open = repo.pull({ branch: "open", state: "OPEN", files: repo.edits({ "open.ts": code("open", 9) }) });
  const { git, folder } = gitRepository();
  git("remote", "add", "origin", "https://github.com/acme/widgets.git");
  git("fetch", repo.folder, "main:refs/remotes/origin/main");

  const { wrote, did, home } = laptop(folder);
  wrote("hand", 21, CACHE, { agent: "codex" });
  wrote("pushed", 21, QUEUE);
  did("reused", 21, writes(folder, { "fix.ts": code("mine", 9) }), { gitBranch: "fix" });
  did("reused-open", 21, writes(folder, { "other.ts": code("mine", 9) }), { gitBranch: "next" });
  did("reader", 21, [{ run: "cat read.ts" }], { gitBranch: "read" });
  did("open", 21, writes(folder, { "open.ts": code("open", 9) }), { gitBranch: "open" });

  const { cli: run, night } = await world(repo);
  const backfill = async () =>
    JSON.parse((await run(["stamp", "--backfill", "--json"], { env: { HOME: home } })).stdout);
  const { runs } = await backfill();
  expect(Object.fromEntries(runs.map((one) => [one.run, one.pullRequest ?? "push"]))).toEqual({
    hand: byHand.number,
    pushed: "push",
    open: open.number,
  });
  expect((await night()).summary).toMatchObject({
    total: { merged: 1, undelivered: 0 },
    baseline: { merged: 2 },
    pushes: { agents: [{ name: "claude-code", merged: 1, spend: close(SESSION) }] },
  });
  expect((await backfill()).changed).toBe(false);
});
