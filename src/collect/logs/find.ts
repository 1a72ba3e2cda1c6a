import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import { unique } from "../../util/collections.js";
import { messageOf, UserError } from "../../util/errors.js";
import { FORMATS } from "./formats/index.js";
import { readTranscript } from "./read.js";
import { joinSessions, type Session } from "./sessions.js";
import type { Transcript } from "./transcript.js";

const FORMATS_READ = `The formats read are those of ${unique(FORMATS.map(({ title }) => title)).join(", ")}, as JSON or JSON Lines in UTF-8.`;

function logsUnder(folder: string, pattern = "**/*.{jsonl,json,ndjson}"): string[] {
  return globSync(pattern, {
    cwd: folder,
    absolute: true,
    dot: true,
    ignore: ["**/node_modules/**", "**/.git/**"],
  }).sort();
}

/** Claude Code keeps a session's subagents in a folder of the session's name. */
function withSubagents(file: string): string[] {
  const folder = join(file.replace(/\.jsonl$/, ""), "subagents");
  return file.endsWith(".jsonl") && existsSync(folder) ? [file, ...logsUnder(folder)] : [file];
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
  return matches.sort().flatMap((match) => (statSync(match).isDirectory() ? logsUnder(match) : withSubagents(match)));
}

/** Reads each file once, however often it is named. */
function reader(): (path: string) => Transcript | undefined {
  const known = new Map<string, Transcript | undefined>();
  return (path) => {
    try {
      const real = path.startsWith("/dev/") ? path : realpathSync.native(path);
      if (!known.has(real)) known.set(real, readTranscript(path));
      return known.get(real);
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error)) throw error;
      throw new UserError(`log: ${path} could not be read (${messageOf(error)}). Check its permissions.`);
    }
  };
}

/** The sessions in files, folders and globs. Each must hold at least one log; other files in a folder are passed over. */
export function readSessions(logs: string[]): Session[] {
  const read = reader();
  const transcripts = logs.flatMap((given) => {
    const files = filesMatching(given);
    const [first] = files;
    if (!first)
      throw new UserError(`log: there is no log at ${given}. Check the path, and that the agent ran. ${FORMATS_READ}`);
    const found = files.flatMap((file) => read(file) ?? []);
    if (found.length > 0) return found;
    const what =
      files.length > 1
        ? `none of the ${files.length} files at ${given} is a recognised log`
        : `${first} is ${statSync(first).size < 3 ? "empty" : "not a recognised log"}`;
    throw new UserError(`log: ${what}. ${FORMATS_READ}`);
  });
  return joinSessions(unique(transcripts));
}

/** The sessions where agents keep them on this machine. */
export function readLocalSessions(env: Readonly<Record<string, string | undefined>>): Session[] {
  const home = homedir();
  const claude = env.CLAUDE_CONFIG_DIR?.split(",") ?? [join(home, ".claude"), join(home, ".config", "claude")];
  const files = [
    ...claude.flatMap((folder) => logsUnder(join(folder.trim(), "projects"), "**/*.jsonl")),
    ...logsUnder(env.CODEX_HOME ?? join(home, ".codex"), "{sessions,archived_sessions}/**/*.jsonl"),
    ...logsUnder(join(home, ".gemini", "tmp"), "*/chats/**/*.{json,jsonl}"),
    ...logsUnder(join(home, ".copilot", "session-state"), "*/events.jsonl"),
  ];
  const read = reader();
  return joinSessions(unique(files.flatMap((file) => read(file) ?? [])));
}
