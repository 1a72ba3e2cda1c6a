import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseNote } from "../src/collect/records/git-ai.js";
import { DAY, marker } from "./fake/repository.js";
import { code } from "./support/git.js";
import { checkpoint, note, PRICES, PRIVATE, session, stage, writeCheckpoints, writeNotes } from "./support/records.js";

const textIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.includes("."))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join();

describe("git-ai's notes", () => {
  test("give an agent a change from a tenth of its added lines on, and nothing else of them is kept", async () => {
    const { repo, merge, push, both, stored, fromClone, explain } = await stage();
    const [tenth, less, elsewhere] = ["a", "b", "c"].map((name) => merge({ [`secret-${name}.ts`]: code(name, 40) }));
    const pushed = push("Add a queue", { "d.ts": code("d", 10) });
    writeNotes(repo, {
      [tenth.oid]: note(["secret-a.ts", "1-3,9"]),
      [less.oid]: note(["secret-b.ts", "1-3"], ["secret-b.ts", "4-40", "mock_ai"]),
      [elsewhere.oid]: note(["secret-a.ts", "1-40"]),
      [pushed.oid]: note(["d.ts", "1-10", "cursor", "claude-4.5-sonnet-thinking"]),
    });
    for (const summary of await both()) {
      expect(summary).toMatchObject({
        roles: [{ agent: "codex", role: "assisted", merged: 1 }],
        models: [{ name: "gpt-5.5" }],
        baseline: { merged: 2 },
        pushes: { agents: [{ name: "cursor" }], models: [{ name: "claude-sonnet-4.5" }] },
      });
    }
    expect(stored() + textIn((await fromClone()).out)).not.toMatch(/secret-|private wish/);
    expect(await explain(tenth)).toContain("from a git-ai note");
    expect(await explain(less)).toContain("give no agent a tenth");
  });

  test("on a closed pull request's commits count against the accept rate, and those on a landing alone do not", async () => {
    const { repo, merge, report } = await stage();
    const [merged, landed] = ["a", "b"].map((name) => merge({ [`${name}.ts`]: code(name, 10) }));
    const closed = merge({ "c.ts": code("c", 10) }, { state: "CLOSED" });
    writeNotes(repo, {
      [merged.commits[0].oid]: note(["a.ts", "1-10"]),
      [landed.oid]: note(["b.ts", "1-10"]),
      [closed.commits[0].oid]: note(["c.ts", "1-10"]),
    });
    expect((await report()).agent("codex")).toMatchObject({ merged: 2, closed: 1, acceptRate: 0.5 });
  });

  test("are found when written later, fetched once, and only for the changes in hand", async () => {
    const { repo, merge, report, server } = await stage();
    const pull = merge({ "a.ts": code("a", 10) });
    repo.now();
    expect((await report()).summary.total.merged).toBe(0);
    const bulky = (path) => note([path, "1-10", "codex", randomBytes(100_000).toString("hex")]);
    writeNotes(repo, { [pull.oid]: bulky("a.ts"), ["f".repeat(40)]: bulky("b.ts") });
    const night = async () => {
      server.bytes = 0;
      return [(await report()).summary.total.merged, Math.floor(server.bytes / 100_000)];
    };
    expect([await night(), await night()]).toEqual([
      [1, 1],
      [1, 0],
    ]);
    server.intercept = () => ({ status: 500, body: "" });
    const failed = await report({ rebuild: true });
    expect([failed.summary.total.merged, failed.warnings.join()]).toEqual([1, expect.stringContaining("its records")]);
    server.intercept = () => undefined;
    writeNotes(repo, { [pull.oid]: note() });
    expect((await report()).summary.total.merged).toBe(0);
  });

  test("are weighed against what was written, and not against a renamed file or a lock file", async () => {
    const { repo, merge, push, fromClone } = await stage();
    push("Add it", { "old.ts": code("old", 300) });
    const pull = merge({ "old.ts": null, "new.ts": code("old", 300) + code("new", 20), "a.lock": code("pin", 500) });
    writeNotes(repo, { [pull.oid]: note(["new.ts", "301-320"]) });
    expect((await fromClone()).summary.total.merged).toBe(1);
  });

  test("that cannot be read are a warning, and the others still count", async () => {
    const { repo, merge, fromClone, report } = await stage();
    const [sound, damaged] = ["a", "b"].map((name) => merge({ [`${name}.ts`]: code(name, 10) }));
    writeNotes(repo, { [sound.oid]: note(["a.ts", "1-10"]), [damaged.oid]: note(["b.ts", "1-10"]).slice(0, -9) });
    for (const { summary, warnings } of [await fromClone(), await report()]) {
      expect(summary).toMatchObject({ complete: true, total: { merged: 1 } });
      expect(warnings.join()).toContain("A git-ai note of 1 change could not be read");
    }
  });

  test("of either shape are read, without a person's lines or those of a session that is not described", () => {
    const json = { schema_version: "authorship/3.0.0", prompts: { "0a1b2c3": { agent_id: { tool: "claude" } } } };
    const text = `"a b.ts"\r\n  0a1b2c3 1-2,7\r\n  h_1 3\r\n  s_9::t_1 4\r\n---\r\n${JSON.stringify(json)}`;
    expect(parseNote(text)).toEqual([{ path: "a b.ts", tool: "claude", lines: 3 }]);
    expect(parseNote(text.replace("3.0.0", "4.0.0"))).toBeUndefined();
  });
});

describe("Entire's checkpoints", () => {
  const idOf = (number) => `0123456789a${number}`;
  const naming = (...numbers) => `Work\n\n${numbers.map((number) => `Entire-Checkpoint: ${idOf(number)}\n`).join("")}`;

  /** One merge for each checkpoint. `costs` reads each one's dollars from `export`. */
  async function staged(checkpoints, fieldsOf = () => ({})) {
    const all = await stage(PRICES);
    const add = (number, fields) =>
      all.merge(
        { [`${all.repo.lastNumber}.ts`]: code("a", 5) },
        { commits: [naming(...[number].flat())], method: "merge", ...fields },
      );
    const pulls = checkpoints.map((_, index) => add(index, fieldsOf(index)));
    const blobs = writeCheckpoints(
      all.repo,
      Object.fromEntries(checkpoints.map((files, index) => [idOf(index), files])),
    );
    const costs = async () => {
      await all.report();
      const { json } = await all.call("export");
      const of = ({ number }) =>
        json.filter((row) => row.pullRequest === number && row.costUsd !== null && row.costBasis !== "estimated");
      return [...all.repo.pulls.values()].map((pull) =>
        of(pull)
          .map(({ costUsd, detail }) => (detail ? `≥${costUsd}` : costUsd))
          .join("+"),
      );
    };
    return { ...all, add, pulls, blobs, costs };
  }

  test("name the agent and model, count running totals once, and leave nothing private", async () => {
    const records = [{ usd: 1 }, { usd: 2, start: 50, minute: 1 }, { usd: 7, minute: 2 }];
    const { both, costs, stored, fromClone, explain, pulls } = await staged(records.map((one) => checkpoint(one)));
    for (const summary of await both())
      expect(summary).toMatchObject({
        agents: [{ name: "claude-code", merged: 3, spend: 7 }],
        models: [{ name: "house-1" }],
      });
    expect(await costs()).toEqual(["1", "2", "4"]);
    expect(stored() + textIn((await fromClone()).out)).not.toContain(PRIVATE);
    expect(await explain(pulls[2])).toContain("$4.00 from an Entire checkpoint's tokens");
  });

  const withSubagent = { input_tokens: 1e6, subagent_tokens: { output_tokens: 2e6 } };
  const cacheInside = { input_tokens: 1e6, cache_read_tokens: 9e5, api_call_count: 40 };
  test.each([
    ["commits of one turn share its tokens", [{ usd: 4 }, { usd: 0, start: 9, minute: 1 }], ["2", "2"]],
    ["no tokens, long after, is no cost of 0", [{ usd: 4 }, { usd: 0, start: 9, minute: 600 }], ["4", ""]],
    ["an idle session beside a busy one is left out", [[{ usd: 4 }, { usd: 0, id: session(2), model: "" }]], ["4"]],
    ["two sessions add up", [[{ usd: 4 }, { usd: 1, id: session(2) }]], ["4+1"]],
    [
      "a session with no model is unknown",
      [
        { usd: 4, model: "" },
        { usd: 5, minute: 1 },
      ],
      ["", "1"],
    ],
    ["a subagent's tokens count", [{ token_usage: withSubagent }], ["3"]],
    [
      "counts that are known to be wrong are not priced",
      [
        { usd: 4, agent: "Gemini CLI" },
        { id: session(2), agent: "Codex", token_usage: cacheInside },
      ],
      ["", ""],
    ],
  ])("%s", async (_, records, expected) => {
    expect(await (await staged(records.map((one) => checkpoint(one)))).costs()).toEqual(expected);
  });

  test("an unpriced session leaves the change's cost unknown", async () => {
    const { report } = await staged([
      checkpoint([
        { usd: 4, id: "first-session", model: "" },
        { usd: 1, id: "second-session" },
      ]),
    ]);
    const night = await report();
    expect(night.agent("claude-code")).toMatchObject({ costPerMerged: null, recorded: { priced: 1 } });
    expect(night.report).toContain("give no whole cost for 1 change");
  });

  test("counts that are each checkpoint's own add up", async () => {
    const files = [{ usd: 1 }, { usd: 3, minute: 1 }].map((one) => checkpoint(one, { token_usage_version: 2 }));
    expect(await (await staged(files)).costs()).toEqual(["1", "3"]);
  });

  test("one belongs to the first change that names it, and never to an outsider's", async () => {
    const { add, costs } = await staged([checkpoint({ usd: 3 })], () => ({ fork: "NONE" }));
    add(0);
    add(0);
    expect(await costs()).toEqual(["", "3", ""]);
  });

  test("a change with one that is missing or damaged has only a part of its cost", async () => {
    const { repo, add, costs, report } = await staged([]);
    add([1, 2]);
    add(3);
    writeCheckpoints(repo, { [idOf(1)]: checkpoint({ usd: 3 }), [idOf(3)]: { "0/metadata.json": "{" } });
    expect(await costs()).toEqual(["≥3", ""]);
    expect((await report()).warnings.join()).toContain("An Entire checkpoint of 1 change could not be read");
  });

  test.each([
    ["made before the other checkpoint", 0, { costUsd: 2.5 }, ["2.5", "3"]],
    ["made after it", 0, { costUsd: 6 }, ["3", "3"]],
    ["on the later change", 1, { costUsd: 6, runCostUsd: 6 }, ["2", "4"]],
    ["of that change's part alone", 1, { costUsd: 4, runCostUsd: 6 }, ["2", "4"]],
  ])("a session counts once beside a stamp %s", async (_, stamped, fields, expected) => {
    const records = [{ usd: 2 }, { usd: 5, minute: 1 }].map((one) => checkpoint(one));
    const body = marker({ agent: "fixer", run: session(1), ...fields });
    expect(await (await staged(records, (index) => (index === stamped ? { body } : {}))).costs()).toEqual(expected);
  });

  test("the bottom of a stack keeps its own, whichever closes first", async () => {
    const { repo, add, costs } = await staged([]);
    const bottom = add(1, { state: "OPEN" });
    add(1, { state: "CLOSED", base: bottom.branch });
    repo.close(bottom);
    writeCheckpoints(repo, { [idOf(1)]: checkpoint({ usd: 3 }) });
    expect(await costs()).toEqual(["3", ""]);
  });

  test("another remote's branch in a clone is not read", async () => {
    const { repo, fromClone } = await staged([checkpoint({ usd: 3 })]);
    const forged = { "01/23456789a0/0/metadata.json": checkpoint({ usd: 900 })["0/metadata.json"] };
    repo.writeRef("refs/remotes/stranger/entire/checkpoints/v1", forged);
    expect((await fromClone()).summary.total.spend).toBe(3);
  });

  test("one with a ref of its own is found when it is written later, and no transcript is fetched", async () => {
    const { repo, merge, report, fromClone, server } = await stage(PRICES);
    const id = "01JZ0123456789ABCDEFGHJKMN";
    merge({ "a.ts": code("a", 5) }, { commits: [`Work\n\nEntire-Checkpoint: ${id}`], method: "merge" });
    expect((await report()).warnings.join()).toContain("checkpoints of 1 change were not found");
    const transcript = { "0/full.jsonl": randomBytes(200_000).toString("hex") };
    repo.writeRef(`refs/entire/checkpoints/MN/${id}`, { ...checkpoint({ usd: 3 }), ...transcript });
    server.bytes = 0;
    for (const { summary, warnings } of [await report(), await fromClone()])
      expect([summary.total.spend, warnings]).toEqual([3, []]);
    expect(server.bytes).toBeLessThan(20_000);
  });

  test("a total in the window leaves out what its session spent before it", async () => {
    const { repo, add, call } = await staged([]);
    add(1);
    repo.wait(20 * DAY);
    add(2);
    writeCheckpoints(repo, { [idOf(1)]: checkpoint({ usd: 3 }), [idOf(2)]: checkpoint({ usd: 5, minute: 1 }) });
    expect((await call("report", { "window-days": 70 })).json.total).toMatchObject({ merged: 1, spend: 2 });
  });

  test("a clone that lacks the transcripts needs none", async () => {
    const { repo, blobs, fromClone } = await staged([checkpoint({ usd: 3 })]);
    const { oid } = blobs.get(`01/23456789a0/0/full.jsonl`);
    rmSync(join(repo.folder, "objects", oid.slice(0, 2), oid.slice(2)));
    expect(await fromClone()).toMatchObject({ summary: { total: { spend: 3 } }, warnings: [] });
  });
});
