import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { cli, scratch } from "../test/support/programs.js";
import { withUsage } from "./usage.js";

/**
 * The join of sessions to changes, on real logs: `npm run bench:laptop -- CLONE [--peer ccusage] [--times 10]`.
 * CLONE publishes Claude Code transcripts on Entire's checkpoint branch. They are copied to a scratch home.
 */

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: "string" }, times: { type: "string" }, runs: { type: "string", default: "5" } },
});
const CHECKPOINTS = "entire/checkpoints/v1";
const [source, clone] = [resolve(positionals[0]), join(scratch(), "project")];
const gitIn = (folder, args, input) =>
  execFileSync("git", ["-C", folder, ...args], { encoding: "utf8", input, maxBuffer: 2 ** 30 });
const lines = (text) => text.trim().split("\n");

/** Each session's longest transcript, as if it had run in the clone, with the author of its checkpoint. */
function publishedSessions() {
  const authors = new Map();
  for (const entry of gitIn(source, ["log", "--no-merges", "--name-only", "--format=%x00%ae %an", CHECKPOINTS]).split(
    "\0",
  )) {
    const [author, ...paths] = lines(entry);
    for (const path of paths) authors.set(path.slice(0, 13), author);
  }
  const [folder, sessions] = [scratch(), new Map()];
  // A file that a partial clone lacks has no size.
  for (const [, path] of gitIn(source, ["ls-tree", "-r", "-l", CHECKPOINTS]).matchAll(
    /\d\t(.+\/\d+\/full\.jsonl)$/gm,
  )) {
    const text = gitIn(source, ["cat-file", "blob", `${CHECKPOINTS}:${path}`]);
    const id = text.slice(text.lastIndexOf('"sessionId":"')).split('"')[3];
    const cwd = /"cwd":"(.+?)"/.exec(text)?.[1];
    if (!cwd || !/^[\w-]+$/.test(id ?? "") || text.length <= (sessions.get(id)?.size ?? 0)) continue;
    const file = join(folder, id);
    writeFileSync(file, text.replaceAll(cwd, clone));
    sessions.set(id, { id, file, size: text.length, author: authors.get(path.slice(0, 13)) });
  }
  return [...sessions.values()];
}

function homeWith(sessions, edit = (text) => text, copies = 1) {
  const home = scratch();
  mkdirSync(join(home, ".claude/projects/project"), { recursive: true });
  for (const { id, file } of sessions) {
    const text = readFileSync(file, "latin1");
    for (let copy = 0; copy < copies; copy++)
      writeFileSync(join(home, `.claude/projects/project/${copy}-${id}.jsonl`), edit(text, copy), "latin1");
  }
  return home;
}

const measure = (home, ...args) =>
  withUsage((nodeFlags) => cli([...args, "--json"], { env: { HOME: home }, nodeFlags }));
const report = (home, ...more) => measure(home, "report", "--git", clone, "--window-days", "3650", ...more);
const median = (numbers) => Number(numbers.toSorted((a, b) => a - b)[numbers.length >> 1].toFixed(2));

async function joinsIn(home) {
  const { stdout } = await measure(home, "sessions", "--git", clone);
  rmSync(home, { recursive: true });
  const { sessions } = JSON.parse(stdout);
  return { sessions: sessions.length, joins: sessions.flatMap(({ landings }) => landings).length };
}

async function timesFor(home, runs) {
  const all = [];
  for (let run = 0; run < runs; run++)
    all.push([await measure(home, "sessions"), await report(home, "--local-logs", "false"), await report(home)]);
  const [sessions, alone, joined] = [0, 1, 2].map((index) => median(all.map((run) => run[index].seconds)));
  const peakMiB = Math.max(...all.map((run) => run[2].peakMiB));
  return { sessions, report: alone, joined, added: `${Math.round((joined / (sessions + alone) - 1) * 100)}%`, peakMiB };
}

/** Each is an address and a name. People use several of both. */
function isSame(a, b) {
  const [[address, ...name], [other, ...otherName]] = [a.split(" "), b.split(" ")];
  return address === other || name.join() === otherName.join();
}

/** Replaces the clone's history by the changes of everyone but `author`, each on the files that it was made on. */
function keepOnlyOthers(author) {
  const format = "--format=%T %P %ct %ae %an";
  const commits = lines(gitIn(source, ["log", "--no-merges", "--reverse", format])).map((line) => line.split(" "));
  const trees = new Map(lines(gitIn(source, ["log", "--format=%H %T"])).map((line) => line.split(" ")));
  const entry = (tree, time, more = "") =>
    `commit refs/heads/others\ncommitter A <a@example.com> ${time} +0000\ndata 4\nWork\n${more}M 040000 ${tree} ""\n\n`;
  const others = commits.filter(([, parent, , ...who]) => parent && !isSame(who.join(" "), author));
  // A merge's own changes are nobody's, so one can set the files up for the next commit.
  const stream = others.map(
    ([tree, parent, time]) => entry(trees.get(parent), time, `merge ${commits[1][1]}\n`) + entry(tree, time),
  );
  gitIn(
    clone,
    ["fast-import", "--quiet", "--force"],
    `reset refs/heads/others\nfrom ${commits[1][1]}\n${stream.join("")}`,
  );
  for (const ref of lines(gitIn(clone, ["for-each-ref", "--format=%(refname)", "refs/remotes"])))
    gitIn(clone, ["update-ref", ref, "refs/heads/others"]);
}

gitIn(source, ["clone", "--quiet", "--shared", "--single-branch", "--no-checkout", ".", clone]);
const sessions = publishedSessions();
const home = homeWith(sessions);
const megabytes = Math.round(sessions.reduce((total, { file }) => total + statSync(file).size, 0) / 1e6);
const times = { [`${megabytes} MB`]: await timesFor(home, Number(values.runs)) };

if (values.peer) {
  const ratios = [];
  for (let run = 0; run < 21; run++) {
    const { seconds } = await measure(home, "sessions");
    const began = performance.now();
    execFileSync(values.peer, ["--offline", "--json"], { env: { HOME: home }, maxBuffer: 2 ** 28 });
    ratios.push((seconds * 1000) / (performance.now() - began));
  }
  console.log(`sessions takes ${median(ratios)} times as long as the peer.`);
}
const elsewhere = homeWith(sessions, (text) => text.replaceAll(clone, "/elsewhere"));
times["all from another folder"] = await timesFor(elsewhere, 1);
rmSync(elsewhere, { recursive: true });
if (values.times) {
  const renamed = (text, copy) => text.replace(/"(sessionId|uuid|id|tool_use_id)":"/g, `$&${copy}`);
  const large = homeWith(sessions, renamed, Number(values.times));
  times[`${values.times} times the logs`] = await timesFor(large, 1);
  rmSync(large, { recursive: true });
}
console.table(times);

const aYearOn = (text) => text.replace(/(?<="timestamp":")\d{4}/g, (year) => String(Number(year) + 1));
const joins = {
  "their own history": await joinsIn(home),
  "a history from before": await joinsIn(homeWith(sessions, aYearOn)),
};
const byOthers = { sessions: 0, joins: 0 };
const committers = lines(gitIn(source, ["log", "--format=%ae %an"]));
for (const author of new Set(sessions.map((session) => session.author))) {
  // Some checkpoints were made under a tool's name, so it is not known whose they are.
  if (!committers.some((committer) => isSame(committer, author))) continue;
  keepOnlyOthers(author);
  const found = await joinsIn(homeWith(sessions.filter((session) => session.author === author)));
  for (const key of Object.keys(byOthers)) byOthers[key] += found[key];
}
console.table({ ...joins, "other people's commits": byOthers });
