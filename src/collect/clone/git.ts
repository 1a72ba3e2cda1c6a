import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { Environment } from "../../util/environment.js";
import { UserError } from "../../util/errors.js";

/** Git reads this name on every system. Git for Windows refuses the one that Node gives there. */
export const NULL_DEVICE = "/dev/null";

/** No network even in a partial clone, and nothing in the user's configuration changes the output. */
const SETTINGS = [
  "protocol.allow=never",
  "log.showSignature=false",
  "log.mailmap=false",
  "i18n.logOutputEncoding=UTF-8",
  "diff.relative=false",
  "core.fsmonitor=false",
  `core.attributesFile=${NULL_DEVICE}`,
  "advice.graftFileDeprecated=false",
];

const VARIABLES = {
  GIT_ALLOW_PROTOCOL: "none",
  GIT_NO_LAZY_FETCH: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_GRAFT_FILE: NULL_DEVICE,
  GIT_ATTR_NOSYSTEM: "1",
  GIT_TERMINAL_PROMPT: "0",
  GIT_FLUSH: "0",
  LC_ALL: "C",
};

/**
 * The `GIT_*` variables that are inherited: where git is, which folders are safe, and TLS and proxy settings. The
 * others are dropped, because they can point at another repository (as inside a hook) or change git's output.
 */
const INHERITED =
  /^GIT_(?:EXEC_PATH|CONFIG_\w+|CEILING_DIRECTORIES|DISCOVERY_ACROSS_FILESYSTEM|(?:PROXY_)?SSL_\w+|HTTP_PROXY_\w+)$/i;

const MOST_COMPLAINT = 4096;

/** Where and how git runs. Most functions also accept a plain folder. */
export interface GitPlace {
  folder: string;
  env?: Environment;
  /** Ends git and whatever it started. The run then counts as failed. */
  signal?: AbortSignal;
}

export interface GitExit {
  ok: boolean;
  /** Absent where it was killed. */
  code?: number;
  /** The first line of stderr. */
  complaint: string;
  /** All of stderr, up to `MOST_COMPLAINT` characters. */
  errors: string;
}

export interface GitResult extends GitExit {
  output: string;
  bytes: Buffer;
}

interface RunningGit {
  stdout: Readable;
  /** Rejects only with `NoGit`. */
  exit: Promise<GitExit>;
  stop(): void;
}

export class NoGit extends UserError {
  constructor() {
    super("git could not be started. Install it, or put it on the PATH.");
  }
}

export function startGit(place: string | GitPlace, args: string[], input = ""): RunningGit {
  const { folder, env, signal }: GitPlace = typeof place === "string" ? { folder: place } : place;
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name) || INHERITED.test(name));
  // A fetch starts helper processes. A separate process group lets us kill them together with git.
  const hasGroup = signal !== undefined && process.platform !== "win32";
  const child = spawn("git", ["-C", folder, ...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
    env: { ...Object.fromEntries(inherited), ...VARIABLES, ...env },
    detached: hasGroup,
    windowsHide: true,
  });
  const stop = (): void => {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    try {
      process.kill(hasGroup ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
    child.stderr.destroy();
  };
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(0, MOST_COMPLAINT);
  });
  const exit = new Promise<GitExit>((resolve, reject) => {
    child.on("error", () => reject(new NoGit()));
    child.on("close", (code) => {
      signal?.removeEventListener("abort", stop);
      resolve({
        ok: code === 0,
        code: code ?? undefined,
        complaint: errors.split("\n")[0]?.replace(/^fatal: /, "") ?? "",
        errors,
      });
    });
  });
  // Avoid an unhandled rejection: a caller that streams the output awaits `exit` only afterwards.
  exit.catch(() => {});
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  // Git may exit before it reads its input, and its exit code then says why.
  child.stdin.on("error", () => {}).end(input);
  return { stdout: child.stdout, exit, stop };
}

export async function git(place: string | GitPlace, args: string[], input = ""): Promise<GitResult> {
  const running = startGit(place, args, input);
  const [exit, bytes] = await Promise.all([running.exit, buffer(running.stdout)]);
  return { ...exit, output: bytes.toString(), bytes };
}

/** One line of output, or nothing where git fails. */
export async function gitLine(place: string | GitPlace, args: string[]): Promise<string | undefined> {
  const { ok, output } = await git(place, args);
  return (ok && output.trim()) || undefined;
}

/**
 * Splits output at each NUL, yielding one batch per chunk. Fields are copied, so they do not retain the chunk's memory.
 */
export async function* fieldsOf(stdout: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let begun: Buffer[] = [];
  for await (const chunk of stdout) {
    const fields: string[] = [];
    let start = 0;
    for (let end = chunk.indexOf(0); end >= 0; end = chunk.indexOf(0, start)) {
      const last = chunk.subarray(start, end);
      fields.push((begun.length > 0 ? Buffer.concat([...begun, last]) : last).toString());
      begun = [];
      start = end + 1;
    }
    begun.push(chunk.subarray(start));
    yield fields;
  }
  yield [Buffer.concat(begun).toString()];
}

/** The settings that `git config` lists for `query`, in its order. A key may come more than once. */
export async function gitSettings(place: string | GitPlace, query: string[]): Promise<[key: string, value: string][]> {
  const { output } = await git(place, ["config", "--null", ...query]);
  return output.split("\0").map((entry) => {
    const [key = "", value = "true"] = entry.split("\n");
    return [key, value];
  });
}
