import { spawn } from "node:child_process";
import { buffer, text } from "node:stream/consumers";
import { UserError } from "../../util/errors.js";

/** No network even in a partial clone, and nothing in the user's configuration changes the output. */
const SETTINGS = [
  "protocol.allow=never",
  "log.showSignature=false",
  "log.mailmap=false",
  "i18n.logOutputEncoding=UTF-8",
  "diff.relative=false",
];

export interface GitResult {
  ok: boolean;
  output: string;
  bytes: Buffer;
  /** Git's first line of complaint. */
  complaint: string;
}

export async function git(folder: string, args: string[], input = ""): Promise<GitResult> {
  const child = spawn("git", ["-C", folder, ...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
    env: { ...process.env, GIT_NO_LAZY_FETCH: "1", GIT_TERMINAL_PROMPT: "0", GIT_FLUSH: "0", LC_ALL: "C" },
    windowsHide: true,
  });
  const exit = new Promise<number | null>((resolve, reject) => {
    child.on("close", resolve);
    child.on("error", () => reject(new UserError("git could not be started. Install it, or put it on the PATH.")));
  });
  // Git may exit before it reads its input, and its exit code then says why.
  child.stdin.on("error", () => {}).end(input);
  const [code, bytes, errors] = await Promise.all([exit, buffer(child.stdout), text(child.stderr)]);
  return {
    ok: code === 0,
    output: bytes.toString(),
    bytes,
    complaint: errors.split("\n")[0]?.replace(/^fatal: /, "") ?? "",
  };
}

/** One line of output, or nothing where git fails. */
export async function gitLine(folder: string, args: string[]): Promise<string | undefined> {
  const { ok, output } = await git(folder, args);
  return (ok && output.trim()) || undefined;
}
