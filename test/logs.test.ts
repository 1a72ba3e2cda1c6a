import { cpSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as logs from "./support/logs.js";
import { cli, ROOT, scratch } from "./support/programs.js";

const { ANSWER, ASK, claudeStream, claudeTranscript, codexRollout, jsonLines, read, save } = logs;

describe("through the CLI", () => {
  const say = "SECRET-TEXT";
  const everyFormat = () => {
    const folder = scratch();
    const contents = [
      claudeTranscript("s1", [{ prompt: say }, { edit: say }, { run: say }, { text: say }], { say, gitBranch: say }),
      ...[
        claudeStream({}, say),
        codexRollout("r1", 1, { say }),
        logs.codexExec(say),
        logs.geminiSession(say),
        logs.geminiJson(say),
        logs.opencodeRun(0, say),
        logs.copilotEvents(say),
        logs.cursorRun(say),
      ],
    ];
    for (const [index, content] of contents.entries()) save(content, `${index}.jsonl`, folder);
    return folder;
  };

  test.each([
    ["stamp", "--dry-run"],
    ["stamp", "--dry-run", "--json"],
    ["sessions"],
    ["sessions", "--json"],
    ["sessions", "--by", "activity"],
  ])("%s %s prints no word of any format", async (...args) => {
    const { code, log, cwd } = await cli([...args, "--log", everyFormat()]);
    expect(code).toBe(0);
    expect(log).toMatch(/0\.42|\$0\./);
    expect(log).not.toMatch(/secret/i);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.each([
    ["missing", () => join(scratch(), "run.jsonl"), "there is no log at"],
    ["empty", () => save(""), "is empty"],
    ["unrecognised", () => save(`{"${say}": ${say}}\n[${say}`), "is not a recognised log"],
    ["UTF-16", () => save(Buffer.from(`\uFEFF${jsonLines(claudeStream())}`, "utf16le")), "UTF-8"],
  ])("a log that is %s is an error that names it and the formats", async (_name, make, message) => {
    const { code, stdout, stderr } = await cli(["stamp", "--dry-run", "--log", make()]);
    expect([code, stdout]).toEqual([2, ""]);
    for (const part of [message, "run.jsonl", "Claude Code", "opencode"]) expect(stderr).toContain(part);
    expect(stderr).not.toContain(say);
  });

  test("a line past the limit is refused", async () => {
    await expect(read(save("x".repeat(65 << 20)))).rejects.toThrow("over the limit of 64 MiB");
  });

  test("sessions finds local logs and pools them by activity", async () => {
    const home = scratch();
    save(claudeTranscript("s1", [ASK, { edit: "src/a.ts" }, ANSWER]), ".claude/projects/p/s1.jsonl", home);
    save(claudeTranscript("s2", [ASK, { edit: "docs\\a.md" }, ANSWER]), ".claude/projects/p/s2.jsonl", home);
    save(logs.geminiSession().slice(0, 3), ".gemini/tmp/p/chats/session-1.jsonl", home);
    const { total, groups } = JSON.parse(
      (await cli(["sessions", "--by", "activity", "--json"], { env: { HOME: home, USERPROFILE: home } })).stdout,
    );
    expect(groups.map(({ name }) => name).sort()).toEqual(["docs", "exploring", "fix"]);
    expect(total).toMatchObject({ sessions: 3, oneShotRate: 1 });
  });

  test("sessions follows each agent's variable for its home", async () => {
    const home = scratch();
    save(logs.copilotEvents(), "session-state/c/events.jsonl", home);
    save(logs.geminiSession(), ".gemini/tmp/p/chats/session-1.jsonl", home);
    save(codexRollout("r", 1), "archived_sessions/r.jsonl", home);
    const env = { COPILOT_HOME: home, GEMINI_CLI_HOME: home, CODEX_HOME: home };
    expect(JSON.parse((await cli(["sessions", "--json"], { env })).stdout).total.sessions).toBe(3);
  });

  test.skipIf(availableParallelism() < 2)(
    "large logs are read on a second thread, whose failure is an error",
    async () => {
      const folder = scratch();
      const padding = `${" ".repeat(1e5)}\n`.repeat(61);
      for (let index = 0; index < 20; index++)
        save(jsonLines(claudeTranscript(`s${index}`, [ASK, ANSWER])) + padding, `${index}.jsonl`, folder);
      const { total } = JSON.parse((await cli(["sessions", "--json", "--log", folder])).stdout);
      expect(total).toMatchObject({ sessions: 20, tokens: { output: 4000 } });

      const damaged = scratch();
      for (const path of ["package.json", "dist"]) cpSync(join(ROOT, path), join(damaged, path), { recursive: true });
      rmSync(join(damaged, "dist/shared/read-logs.worker.js"));
      const { code, stdout, stderr } = await cli(["sessions", "--log", folder], { root: damaged });
      expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining("A thread that reads logs failed")]);
    },
  );
});
