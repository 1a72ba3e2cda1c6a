import { join } from "node:path";
import { DAY } from "../fake/repository.js";
import { ANSWER, ASK, claudeTranscript, save } from "./logs.js";
import { cli, scratch } from "./programs.js";

/** A laptop: a home folder with sessions that wrote files in a clone. `files` gives each path its text. */

const asPatch = (files) =>
  [
    "*** Begin Patch",
    ...Object.entries(files).flatMap(([path, text]) => [`*** Add File: ${path}`, text.replace(/^(?=.)/gm, "+")]),
    "*** End Patch",
  ].join("\n");

export const writes = (cwd, files) =>
  Object.entries(files).map(([path, content]) => ({
    call: { name: "Write", input: { file_path: join(cwd, path), content } },
  }));

/** Each gives the files of one session, by their paths in the home folder. */
export const LOGS = {
  "claude-code": (id, cwd, at, files) => ({
    [`.claude/projects/work/${id}.jsonl`]: claudeTranscript(id, [ASK, ...writes(cwd, files), ANSWER], { at, cwd }),
  }),

  codex(id, cwd, at, files, git = {}) {
    const usage = { input_tokens: 1000, output_tokens: 100 };
    const rows = [
      ["session_meta", { id, cwd, git }],
      ["turn_context", { model: "gpt-5", turn_id: id }],
      ["event_msg", { type: "user_message", message: "Go" }],
      [
        "response_item",
        { type: "custom_tool_call", name: "apply_patch", call_id: `call-${id}`, input: asPatch(files) },
      ],
      ["event_msg", { type: "token_count", info: { total_token_usage: usage, last_token_usage: usage } }],
      ["event_msg", { type: "task_complete" }],
    ];
    const timestamp = new Date(at).toISOString();
    return { [`.codex/sessions/rollout-${id}.jsonl`]: rows.map(([type, payload]) => ({ timestamp, type, payload })) };
  },

  "gemini-cli": (id, cwd, at, files) => ({
    ".gemini/tmp/work/.project_root": cwd,
    [`.gemini/tmp/work/chats/${id}.jsonl`]: [
      { sessionId: id, projectHash: "hash" },
      {
        ...{ id, type: "gemini", timestamp: new Date(at).toISOString(), model: "gemini-2.5-pro" },
        tokens: { input: 1000, output: 100 },
        toolCalls: Object.entries(files).map(([file_path, content]) => ({
          name: "write_file",
          args: { file_path, content },
          status: "success",
        })),
      },
    ],
  }),

  copilot: (id, cwd, at, files) => ({
    [`.copilot/session-state/${id}/events.jsonl`]: [
      ["session.start", { sessionId: id, context: { cwd } }],
      ...Object.entries(files).map(([path, file_text]) => [
        "tool.execution_start",
        { toolCallId: path, toolName: "create", arguments: { path: join(cwd, path), file_text } },
      ]),
      ["session.shutdown", { totalNanoAiu: 5e10 }],
    ].map(([type, data]) => ({ type, data, timestamp: new Date(at).toISOString() })),
  }),
};

export function laptop(folder) {
  const [home, out] = [scratch(), scratch()];
  const add = (files) => Object.entries(files).map(([path, content]) => save(content, path, home));
  const run = (...args) => cli([...args, "--git", folder], { env: { HOME: home, USERPROFILE: home } });
  const json = async (...args) => {
    const { code, stdout, log } = await run(...args, "--json");
    if (code !== 0) throw new Error(log);
    return JSON.parse(stdout);
  };
  return {
    home,
    out,
    add,
    run,
    json,
    wrote: (id, daysAgo, files, { agent = "claude-code", cwd = folder, git } = {}) =>
      add(LOGS[agent](id, cwd, Date.now() - daysAgo * DAY, files, git)),
    /** A Claude Code session of these steps, between a prompt and an answer. */
    did: (id, daysAgo, steps, { path = id, ...more } = {}) =>
      add({
        [`.claude/projects/work/${path}.jsonl`]: claudeTranscript(id, [ASK, ...steps, ANSWER], {
          ...{ at: Date.now() - daysAgo * DAY, cwd: folder, ...more },
        }),
      }),
    report: (...args) => json("report", "--out", out, ...args),
    /** By session, the commits that it landed in, each with its lines. */
    landings: async () =>
      Object.fromEntries(
        (await json("sessions")).sessions.map(({ run, landings }) => [
          run,
          Object.fromEntries(landings.map(({ commit, lines }) => [commit, lines])),
        ]),
      ),
  };
}
