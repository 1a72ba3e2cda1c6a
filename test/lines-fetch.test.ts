import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseLedger } from "../src/ledger/format.js";
import { gitServerOf } from "../src/load/git.js";
import { scanLines } from "../src/scan/lines/line-scan.js";
import { windowEnding } from "../src/util/time.js";
import { GitRepository, serveGit } from "./fake/git-server.js";
import { TOKEN } from "./fake/github.js";
import { DAY, marker } from "./fake/repository.js";
import { linesOf } from "./support/clones.js";
import { code } from "./support/git.js";
import { scratch } from "./support/programs.js";
import { world } from "./support/world.js";

const FIXER = { body: marker({ agent: "fixer" }) };
const onPosix = test.skipIf(process.platform === "win32");

/** An agent's change of ten lines, 80 days old, of which four were taken the next day. */
async function stage() {
  const repo = new GitRepository("acme/widgets", { daysAgo: 80 });
  const merge = (texts, fields) => repo.pull({ files: repo.edits(texts), ...fields });
  const pull = merge({ "a.ts": code("a", 10) }, FIXER);
  const taker = merge({ "a.ts": code("a", 6) });
  const staged = await world(repo);
  const afterMerge = ({ pullRequests, pushes = [] }) =>
    [...pullRequests, ...pushes].map(({ title, lines, fixes, takenBy, traced }) => ({
      title,
      lines,
      fixes,
      takenBy,
      traced,
    }));
  return {
    ...staged,
    repo,
    merge,
    pull,
    taker,
    server: serveGit(staged.github),
    /** A night on the repository's own clock. */
    tonight: (inputs) => staged.report(inputs, repo.clock),
    async expectSameFromNothing(night) {
      repo.branches.delete("agent-outcomes");
      expect(afterMerge(night.ledger)).toEqual(afterMerge((await staged.report({}, repo.clock)).ledger));
    },
  };
}

describe("the Action", () => {
  onPosix("fetches by itself, leaves nothing behind, and shows the token to no one but the server", async () => {
    const { night, pull } = await stage();
    const [bin, temporary, home] = [scratch(), scratch(), scratch()];
    const real = execFileSync("which", ["git"], { encoding: "utf8" }).trim();
    const seen = join(bin, "seen");
    writeFileSync(join(bin, "git"), `#!/bin/sh\necho "$@" >> ${seen}\ncat "$2/config" >> ${seen}\nexec ${real} "$@"\n`);
    mkdirSync(join(home, "hooks"));
    writeFileSync(join(home, "hooks/reference-transaction"), `#!/bin/sh\ntouch ${home}/ran\n`);
    for (const script of [join(bin, "git"), join(home, "hooks/reference-transaction")]) chmodSync(script, 0o755);
    writeFileSync(
      join(home, ".gitconfig"),
      `[core]\nhooksPath = ${home}/hooks\n[url "${home}/"]\ninsteadOf = http://\n`,
    );
    const trace = { GIT_TRACE_CURL: join(home, "trace"), GIT_TRACE_REDACT: "0" };
    const env = { PATH: bin + delimiter + process.env.PATH, RUNNER_TEMP: temporary, HOME: home, ...trace };

    const { row, log, files } = await night({}, { env });
    expect(linesOf(row(pull))).toBe("6/10");
    expect(readFileSync(seen, "utf8")).toContain(" fetch ");
    const shown = readFileSync(seen, "utf8") + log.replace(/^::add-mask::.*/gm, "") + Object.values(files).join();
    for (const secret of [TOKEN, btoa(`x-access-token:${TOKEN}`), "load("]) expect(shown).not.toContain(secret);
    expect(readdirSync(temporary)).toEqual([]);
    expect([existsSync(join(home, "ran")), existsSync(trace.GIT_TRACE_CURL)]).toEqual([false, false]);
  });

  onPosix("cleans up when it is cancelled", async () => {
    const { run, server } = await stage();
    const temporary = scratch();
    const children = [];
    server.intercept = () => {
      expect(readdirSync(temporary)).toHaveLength(1);
      children[0].kill("SIGTERM");
      return new Promise(() => {});
    };
    await run({}, { env: { RUNNER_TEMP: temporary }, started: (child) => children.push(child) });
    expect([server.requests, readdirSync(temporary)]).toEqual([1, []]);
  });

  test.each([
    ["git could not be started", () => ({ PATH: scratch() })],
    ["no room to write", () => ({ RUNNER_TEMP: join(scratch(), "absent") })],
  ])("succeeds with a warning where %s", async (reason, env) => {
    const { night } = await stage();
    const { log, summary } = await night({}, { env: env() });
    expect(log).toMatch(new RegExp(`::warning::.*${reason}`));
    expect(summary).toMatchObject({ complete: true, total: { merged: 1, lineSurvival: null, fixRate: null } });
  });
});

describe("nights", () => {
  test("a refused fetch leaves the gate incomplete until a report gets through, and check never fetches", async () => {
    const { repo, merge, server, tonight, call } = await stage();
    const verdict = async () =>
      (await call("check", { "max-rewrite-percent": 50, "min-merged": 1 }, repo.clock)).outputs.verdict;
    repo.wait(20 * DAY);
    merge({ "b.ts": code("b", 5) }, FIXER);
    repo.wait(28 * DAY);
    server.intercept = () => ({ status: 403, body: "Forbidden" });
    expect((await tonight()).warnings.join()).toContain("git was refused");
    expect(await verdict()).toBe("incomplete");
    server.intercept = () => undefined;
    expect((await tonight()).warnings).toEqual([]);
    // The second change comes of age, which no report has had the chance to see.
    repo.wait(2.5 * DAY);
    const { requests } = server;
    expect(await verdict()).toBe("pass");
    // By now a report is overdue.
    repo.wait(20 * DAY);
    expect([await verdict(), server.requests]).toEqual(["incomplete", requests]);
  });

  test("fetch nothing with measure-lines off or nothing new, and otherwise only the recent history", async () => {
    const { repo, merge, server, tonight } = await stage();
    repo.push("Add noise", repo.edits({ noise: randomBytes(100_000).toString("hex") }));
    repo.push("Drop it", repo.edits({ noise: null }));
    for (let index = 0; index < 25; index++) repo.push(`Step ${index}`);
    repo.wait(40 * DAY);
    await tonight({ "measure-lines": false });
    expect(server.requests).toBe(0);
    await tonight();
    expect(server.bytes).toBeGreaterThan(100_000);
    Object.assign(server, { requests: 0, bytes: 0 });
    repo.wait(DAY);
    await tonight();
    // It only asks whether there are notes.
    expect([server.requests, server.bytes < 1000]).toEqual([2, true]);
    const pull = merge({ "b.ts": code("b", 5) });
    repo.wait(32 * DAY);
    expect(linesOf((await tonight()).row(pull))).toBe("5/5");
    expect(server.bytes).toBeLessThan(20_000);
  });

  test("a fix that names an old change has that one commit fetched", async () => {
    const { repo, merge, pull, tonight } = await stage();
    for (let index = 0; index < 30; index++) repo.push(`Step ${index}`);
    repo.wait(40 * DAY);
    await tonight();
    merge({ "a.ts": code("guard", 1) + code("a", 6) }, { body: `A regression from #${pull.number}` });
    expect((await tonight()).row(pull).fixes).toMatchObject([{ evidence: "named" }]);
  });

  test("old commits that a shallow copy reaches through an old branch are not taken for that branch's", async () => {
    const { repo, merge, tonight } = await stage();
    const fork = merge({ "b.ts": code("same", 5) });
    for (let index = 0; index < 30; index++) repo.push(`Step ${index}`);
    repo.wait(35 * DAY);
    await tonight();
    const files = repo.edits({ "c.ts": code("same", 5) });
    const own = repo.addCommit({ message: "Copy it", files, parents: [fork.oid] });
    const pull = repo.pull({ method: "merge", holds: [own], commits: [], files });
    repo.wait(32 * DAY);
    expect(linesOf((await tonight()).row(pull))).toBe("5/5");
  });

  test("the token does not follow a redirect", async () => {
    const { github, server, tonight } = await stage();
    const location = `${github.origin}/acme/widgets/info/refs?service=git-upload-pack`;
    server.intercept = () => ({ status: 302, headers: { location }, body: "" });
    expect((await tonight()).warnings.join()).toContain("git could not fetch");
    // One for the folders of pushes, one for notes, and one for lines.
    expect(server.requests).toBe(3);
  });

  test("a rebase merge is one change, without what it took back itself", async () => {
    const { repo, merge, tonight } = await stage();
    const commits = [10, 7].map((count) => ({
      message: `Keep ${count}`,
      files: repo.edits({ "b.ts": code("b", count) }),
    }));
    const pull = repo.pull({ method: "rebase", commits });
    merge({ "b.ts": code("b", 5) });
    repo.wait(40 * DAY);
    expect(linesOf((await tonight()).row(pull))).toBe("5/7");
  });

  test.each([
    ["ignore-paths changes", undefined, ({ repo }) => repo.configure("ignore-paths: a.ts")],
    [
      "a force-push drops what took the lines",
      "10/10",
      ({ repo, pull }) => {
        repo.branches.set("main", pull.oid);
        repo.push("Carry on");
      },
    ],
    ["it is reverted late", "6/10", ({ repo, pull }) => repo.revert(pull)],
    ["it is re-landed", undefined, ({ repo, pull }) => repo.revert(repo.revert(pull))],
    [
      "its re-land is reverted",
      "6/10",
      async ({ repo, pull, tonight }) => {
        const reland = repo.revert(repo.revert(pull));
        await tonight();
        repo.revert(reland);
      },
    ],
  ])("equal one run from nothing after %s", async (_, lines, happen) => {
    const staged = await stage();
    const { repo, pull, tonight } = staged;
    await tonight();
    repo.wait(35 * DAY);
    expect(linesOf((await tonight()).row(pull))).toBe("6/10");
    await happen(staged);
    repo.wait(2 * DAY);
    const last = await tonight();
    expect(linesOf(last.row(pull))).toBe(lines);
    await staged.expectSameFromNothing(last);
  });

  test("a fetch that hangs ends at the deadline, and the next goes on", async () => {
    const { repo, github, server, pull, tonight } = await stage();
    repo.wait(40 * DAY);
    const { ledger } = parseLedger((await tonight({ "measure-lines": false })).files["ledger.json"], "ledger.json");
    const scan = (milliseconds) =>
      scanLines(
        { ledger, config: {} },
        {
          from: { remote: { url: `${github.origin}/acme/widgets.git`, token: TOKEN } },
          tips: [repo.branches.get("main")],
          window: windowEnding(repo.clock, 90),
          deadline: Date.now() + milliseconds,
          temporary: scratch(),
          progress: () => {},
        },
      );
    server.intercept = () => new Promise(() => {});
    await scan(500);
    expect(ledger.lineScan.stopped).toContain("max-minutes ran out");
    server.intercept = () => undefined;
    await scan(60_000);
    expect([ledger.lineScan.stopped, linesOf(ledger.rows.get(pull.number))]).toEqual([undefined, "6/10"]);
  });
});

test.each([
  ["https://api.github.com", "https://github.com", "https://github.com"],
  ["https://api.acme.ghe.com", "https://acme.ghe.com", "https://acme.ghe.com"],
  ["https://git.example.com/api/v3", "https://github.com", "https://git.example.com"],
])("a token for %s, with the server %s, goes to %s", (api, server, expected) => {
  expect(gitServerOf({ api, server })).toBe(expected);
});
