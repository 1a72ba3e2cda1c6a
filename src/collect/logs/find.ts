import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import { groupBy, present, unique } from "../../util/collections.js";
import type { Environment } from "../../util/environment.js";
import { UserError } from "../../util/errors.js";
import { FORMATS } from "./formats/index.js";
import { type ParsedLog, peekAt } from "./read.js";
import { readLogs } from "./read-many.js";
import { joinSessions, type Session } from "./sessions.js";
import type { Transcript, Unreadable } from "./transcript.js";
import type { Place } from "./usage.js";

export interface Logs {
  sessions: Session[];
  /** Logs that belong to none of the sessions, and whose cost is therefore in none. */
  unreadable: Unreadable[];
}

interface SessionFilter {
  /** Whether each session is to have its `work`. */
  keepsWork?: boolean;
  /** Filters this machine's logs by where the session began, before they are parsed. */
  began?: (place: Place) => boolean;
}

const titlesOf = (formats: typeof FORMATS): string => unique(formats.map(({ title }) => title)).join(", ");
const FORMATS_READ = `The formats read are those of ${titlesOf(FORMATS)}, as JSON or JSON Lines in UTF-8.`;
export const LOCAL_AGENTS = titlesOf(FORMATS.filter(({ homes }) => homes));

function logsUnder(folder: string, pattern = "**/*.{jsonl,json,ndjson,jsonl.zst}"): string[] {
  if (!existsSync(folder)) return [];
  const ignore = ["**/node_modules/**", "**/.git/**"];
  const files = new Set(globSync(pattern, { cwd: folder, absolute: true, dot: true, ignore }).sort());
  // While a log is being compressed there are two of it, and only the plain one is whole.
  return [...files].filter((file) => !file.endsWith(".zst") || !files.has(file.slice(0, -".zst".length)));
}

/** Claude Code keeps a session's subagents in a folder of the session's name. */
function subagentFolder(file: string): string {
  return join(file.replace(/\.jsonl$/, ""), "subagents");
}

function filesMatching(given: string): string[] {
  // A workflow's input is not expanded by a shell.
  const path = given.replace(/^~(?=$|[\\/])/, homedir());
  const pattern = path.replaceAll(sep, "/");
  const matches = existsSync(path)
    ? [path]
    : isDynamicPattern(pattern)
      ? globSync(pattern, { absolute: true, dot: true, onlyFiles: false, expandDirectories: false })
      : [];
  return matches
    .sort()
    .flatMap((match) =>
      statSync(match).isDirectory() ? logsUnder(match) : [match, ...logsUnder(subagentFolder(match))],
    );
}

function realPath(path: string): string {
  return path.startsWith("/dev/") || !existsSync(path) ? path : realpathSync.native(path);
}

/** Reads each file once, however often and by whatever path it is named. */
async function readOnce(files: string[], keepsWork: boolean): Promise<Map<string, ParsedLog>> {
  const real = new Map(files.map((file) => [file, realPath(file)]));
  const byRealPath = new Map([...real].map(([file, path]) => [path, file]));
  const readings = await readLogs([...byRealPath.values()], keepsWork);
  return new Map([...real].map(([file, path]) => [file, readings.get(byRealPath.get(path) ?? file)]));
}

export function whyUnread({ path, problem }: Unreadable): string {
  return `${path} ${problem}.`;
}

function logsIn(readings: Map<string, ParsedLog>): Logs {
  const found = unique(present([...readings.values()]));
  const sessions = joinSessions(found.filter((one): one is Transcript => "agent" in one));
  const unreadable: Unreadable[] = [];
  for (const one of found) {
    if ("agent" in one) continue;
    const holds = (file: string): boolean => realPath(one.path).startsWith(realPath(subagentFolder(file)) + sep);
    const owner = one.path.includes("subagents") ? sessions.find(({ paths }) => paths.some(holds)) : undefined;
    if (owner) owner.gaps.push(whyUnread(one));
    else unreadable.push(one);
  }
  return { sessions, unreadable };
}

/** The sessions in files, folders and globs. Each must hold at least one log; other files in a folder are passed over. */
export async function readSessions(logs: string[], { keepsWork = false }: SessionFilter = {}): Promise<Logs> {
  const named = logs.map((given) => ({ given, files: filesMatching(given) }));
  const readings = await readOnce(
    named.flatMap(({ files }) => files),
    keepsWork,
  );
  const found = logsIn(readings);
  for (const { given, files } of named) {
    const [first] = files;
    if (!first)
      throw new UserError(`log: there is no log at ${given}. Check the path, and that the agent ran. ${FORMATS_READ}`);
    if (files.some((file) => readings.get(file))) continue;
    const what =
      files.length > 1
        ? `none of the ${files.length} files at ${given} is a recognised log`
        : `${first} is ${statSync(first).size < 3 ? "empty" : "not a recognised log"}`;
    throw new UserError(`log: ${what}. ${FORMATS_READ}`);
  }
  const [unreadable] = found.unreadable;
  if (unreadable && found.sessions.length === 0) throw new UserError(`log: ${whyUnread(unreadable)} ${FORMATS_READ}`);
  return found;
}

/**
 * The parent session's log, which decides whether a subagent's log is wanted, since a subagent may run in any folder.
 */
function mainLogOf(file: string): string {
  const main = file.replace(/[\\/]subagents[\\/].*$/, ".jsonl");
  return main !== file && existsSync(main) ? main : file;
}

/** The sessions where agents keep them on this machine. */
async function readLocalSessions(env: Environment, { keepsWork = false, began }: SessionFilter): Promise<Logs> {
  const homes = FORMATS.flatMap((format) => format.homes?.(env, homedir()) ?? []);
  const files = homes.flatMap(({ folder, pattern }) => logsUnder(folder, pattern));
  const wanted = began && [...groupBy(files, mainLogOf)].flatMap(([main, own]) => (began(peekAt(main)) ? own : []));
  return logsIn(await readOnce(wanted ?? files, keepsWork));
}

/** The sessions in `logs` or, where none is given, this machine's. */
export function findSessions(logs: string[] | undefined, env: Environment, wanted: SessionFilter = {}): Promise<Logs> {
  return logs ? readSessions(logs, wanted) : readLocalSessions(env, wanted);
}
