import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  globSync,
  isDynamicPattern
} from "./chunk-KFCYHGJK.js";
import {
  FORMATS,
  peekAt,
  readLogs
} from "./chunk-DKNGYLQC.js";
import {
  joinSessions
} from "./chunk-K7SZON4U.js";
import {
  groupBy,
  present,
  unique
} from "./chunk-G55PF5ON.js";
import {
  UserError
} from "./chunk-ACDDX23C.js";

// src/collect/logs/find.ts
import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
var titlesOf = (formats) => unique(formats.map(({ title }) => title)).join(", ");
var FORMATS_READ = `The formats read are those of ${titlesOf(FORMATS)}, as JSON or JSON Lines in UTF-8.`;
var LOCAL_AGENTS = titlesOf(FORMATS.filter(({ homes }) => homes));
function logsUnder(folder, pattern = "**/*.{jsonl,json,ndjson,jsonl.zst}") {
  if (!existsSync(folder)) return [];
  const ignore = ["**/node_modules/**", "**/.git/**"];
  const files = new Set(globSync(pattern, { cwd: folder, absolute: true, dot: true, ignore }).sort());
  return [...files].filter((file) => !file.endsWith(".zst") || !files.has(file.slice(0, -".zst".length)));
}
function subagentFolder(file) {
  return join(file.replace(/\.jsonl$/, ""), "subagents");
}
function filesMatching(given) {
  const path = given.replace(/^~(?=$|[\\/])/, homedir());
  const pattern = path.replaceAll(sep, "/");
  const matches = existsSync(path) ? [path] : isDynamicPattern(pattern) ? globSync(pattern, { absolute: true, dot: true, onlyFiles: false, expandDirectories: false }) : [];
  return matches.sort().flatMap(
    (match) => statSync(match).isDirectory() ? logsUnder(match) : [match, ...logsUnder(subagentFolder(match))]
  );
}
function realPath(path) {
  return path.startsWith("/dev/") || !existsSync(path) ? path : realpathSync.native(path);
}
async function readOnce(files, keepsWork) {
  const real = new Map(files.map((file) => [file, realPath(file)]));
  const byRealPath = new Map([...real].map(([file, path]) => [path, file]));
  const readings = await readLogs([...byRealPath.values()], keepsWork);
  return new Map([...real].map(([file, path]) => [file, readings.get(byRealPath.get(path) ?? file)]));
}
function whyUnread({ path, problem }) {
  return `${path} ${problem}.`;
}
function logsIn(readings) {
  const found = unique(present([...readings.values()]));
  const sessions = joinSessions(found.filter((one) => "agent" in one));
  const unreadable = found.filter((one) => {
    if ("agent" in one) return false;
    const holds = (file) => realPath(one.path).startsWith(realPath(subagentFolder(file)) + sep);
    const owner = one.path.includes("subagents") ? sessions.find(({ paths }) => paths.some(holds)) : void 0;
    owner?.gaps.push(whyUnread(one));
    return !owner;
  });
  return { sessions, unreadable };
}
async function readSessions(logs, { keepsWork = false } = {}) {
  const named = logs.map((given) => ({ given, files: filesMatching(given) }));
  const readings = await readOnce(
    named.flatMap(({ files }) => files),
    keepsWork
  );
  const found = logsIn(readings);
  for (const { given, files } of named) {
    const [first] = files;
    if (!first)
      throw new UserError(`log: there is no log at ${given}. Check the path, and that the agent ran. ${FORMATS_READ}`);
    if (files.some((file) => readings.get(file))) continue;
    const what = files.length > 1 ? `none of the ${files.length} files at ${given} is a recognised log` : `${first} is ${statSync(first).size < 3 ? "empty" : "not a recognised log"}`;
    throw new UserError(`log: ${what}. ${FORMATS_READ}`);
  }
  const [unreadable] = found.unreadable;
  if (unreadable && found.sessions.length === 0) throw new UserError(`log: ${whyUnread(unreadable)} ${FORMATS_READ}`);
  return found;
}
function mainLogOf(file) {
  const main = file.replace(/[\\/]subagents[\\/].*$/, ".jsonl");
  return main !== file && existsSync(main) ? main : file;
}
async function readLocalSessions(env, { keepsWork = false, began }) {
  const homes = FORMATS.flatMap((format) => format.homes?.(env, homedir()) ?? []);
  const files = homes.flatMap(({ folder, pattern }) => logsUnder(folder, pattern));
  const wanted = began && [...groupBy(files, mainLogOf)].flatMap(([main, own]) => began(peekAt(main)) ? own : []);
  return logsIn(await readOnce(wanted ?? files, keepsWork));
}
function findSessions(logs, env, wanted = {}) {
  return logs ? readSessions(logs, wanted) : readLocalSessions(env, wanted);
}

export {
  LOCAL_AGENTS,
  whyUnread,
  readSessions,
  findSessions
};
