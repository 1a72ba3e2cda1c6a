import { GitRepository, serveGit } from "../fake/git-server.js";
import { cli, scratch } from "./programs.js";
import { committed, world } from "./world.js";

export const PRIVATE = "a private wish";
export const session = (number) => `0000000${number}-aaaa-4bbb-8ccc-dddddddddddd`;

/** A git-ai note. Each of `parts` is `[path, ranges, tool, model]`. */
export function note(...parts) {
  const sessions = parts.map(([, , tool = "codex", model = "gpt-5.5"], index) => [
    `s_${index}`,
    { agent_id: { tool, model, id: "1" }, human_author: PRIVATE, messages: [PRIVATE] },
  ]);
  const ranges = parts.map(([path, lines], index) => `${path}\n  s_${index}::t_1 ${lines}\n`).join("");
  return `${ranges}---\n${JSON.stringify({ schema_version: "authorship/3.0.0", sessions: Object.fromEntries(sessions) })}`;
}

/** Notes by commit, in folders as git keeps many. */
export function writeNotes(repo, notes) {
  const pathOf = (oid, index) => (index % 2 ? oid : `${oid.slice(0, 2)}/${oid.slice(2)}`);
  repo.writeRef(
    "refs/notes/ai",
    Object.fromEntries(Object.entries(notes).map(([oid, text], i) => [pathOf(oid, i), text])),
  );
}

export const PRICES = "prices: { house-1: { input: 1, output: 1, cache-read: 1, cache-write: 1 } }\n";

/** The files of one Entire checkpoint. Under `PRICES`, each session's tokens cost its `usd`. */
export function checkpoint(sessions, whole = {}) {
  const files = [sessions].flat().flatMap(({ usd, id = session(1), start, minute = 0, ...fields }, index) => {
    const metadata = {
      ...{ session_id: id, agent: "Claude Code", model: "house-1", checkpoint_transcript_start: start },
      created_at: new Date(Date.UTC(2026, 6, 1, 0, minute)).toISOString(),
      token_usage: usd === undefined ? undefined : { input_tokens: usd * 1e6 },
      summary: { intent: PRIVATE },
      ...fields,
    };
    return [
      [`${index}/metadata.json`, JSON.stringify(metadata)],
      [`${index}/full.jsonl`, PRIVATE],
    ];
  });
  return { "metadata.json": JSON.stringify(whole), ...Object.fromEntries(files) };
}

export function writeCheckpoints(repo, byId, more = {}) {
  const files = Object.entries(byId).flatMap(([id, own]) =>
    Object.entries(own).map(([path, text]) => [`${id.slice(0, 2)}/${id.slice(2)}/${path}`, text]),
  );
  return repo.writeRef("refs/heads/entire/checkpoints/v1", { ...Object.fromEntries(files), ...more });
}

/** A repository that can be read as a clone, and by the Action. */
export async function stage(config) {
  const repo = new GitRepository("acme/widgets", { daysAgo: 80 });
  if (config) repo.push("Configure", repo.edits({ ".github/agent-outcomes.yml": config }));
  if (config) repo.configure(config);
  const staged = await world(repo);
  const clone = async (command, ...more) => {
    const { stdout, stderr } = await cli([command, ...more, "--git", repo.folder]);
    return { stdout, stderr };
  };
  const fromClone = async (out = scratch()) => {
    const { stdout, stderr } = await clone("report", "--json", "--out", out);
    return { summary: JSON.parse(stdout), warnings: stderr.split("\n").filter(Boolean), out };
  };
  return {
    ...staged,
    repo,
    server: serveGit(staged.github),
    merge: (texts, fields) => repo.pull({ files: repo.edits(texts), ...fields }),
    push: (message, texts, fields) => repo.push(message, repo.edits(texts), fields),
    fromClone,
    explain: async ({ number, oid }) => (await clone("explain", number ?? oid)).stdout,
    stored: () => Object.values(committed(repo).files).join(),
    /** The summaries of both, once everything has come of age. */
    async both() {
      repo.now().push("Today");
      return [(await fromClone()).summary, (await staged.report()).summary];
    },
  };
}
