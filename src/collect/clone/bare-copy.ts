import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { DIFF_LIMITS } from "../../model/after-merge.js";
import type { Environment } from "../../util/environment.js";
import { Interrupted } from "../../util/errors.js";
import type { Clone } from "./clone.js";
import { type GitPlace, type GitResult, git, NULL_DEVICE } from "./git.js";

/** These complete "Lines are unknown: …". None repeats git's own words, which may hold a path or a server's text. */
export const OUT_OF_TIME = "max-minutes ran out";
const NO_ROOM = "there is no room to write in the temporary folder. Free some disk space";

const SHA_256_DIGITS = 64;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const SETTINGS = {
  "core.quotePath": "false",
  "core.ignoreCase": "false",
  "core.hooksPath": NULL_DEVICE,
  // Git does not load a larger file to compare it.
  "core.bigFileThreshold": String(DIFF_LIMITS.fileBytes),
  "diff.indentHeuristic": "true",
  "gc.auto": "0",
  "maintenance.auto": "false",
};

/** Git settings as environment variables, which are not visible in the process list and leave no file behind. */
export function withSettings(settings: Record<string, string>): Environment {
  const entries = Object.entries({ ...SETTINGS, ...settings });
  return Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(entries.length)],
    ...entries.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
}

interface CopyPlan {
  /** The folder to make it in. */
  temporary: string;
  deadline: number;
  /** Any commit id from the repository. Its length tells SHA-1 from SHA-256. */
  sampleId: string;
  /** Patterns of files that need no diff. */
  skipped: string[];
  /** A clone whose objects it reads. Without one it starts empty. */
  borrows?: Clone;
}

/**
 * A temporary bare repository. It has no settings, attributes, hooks or refs but its own, so nothing in the repository
 * that is read, nor in the user's configuration, can run a program or change a diff.
 */
export class BareCopy implements GitPlace {
  readonly env: Environment;

  private constructor(
    readonly folder: string,
    readonly signal: AbortSignal,
    borrows?: Clone,
  ) {
    this.env = {
      ...withSettings({}),
      GIT_DIR: folder,
      GIT_OBJECT_DIRECTORY: borrows && join(borrows.gitFolder, "objects"),
      GIT_CONFIG_GLOBAL: NULL_DEVICE,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_CONFIG_PARAMETERS: undefined,
    };
  }

  /** Runs `work` in a new copy and then removes it, even on a signal. Throws `Interrupted` if time or disk runs out. */
  static async use(plan: CopyPlan, work: (copy: BareCopy) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), Math.max(0, plan.deadline - Date.now()));
    let folder: string | undefined;
    const cleanUp = (): void => {
      clearTimeout(timer);
      controller.abort();
      for (const signal of SIGNALS) process.off(signal, onSignal);
      process.off("exit", cleanUp);
      if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    };
    const onSignal = (signal: NodeJS.Signals): void => {
      cleanUp();
      process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.on(signal, onSignal);
    process.on("exit", cleanUp);
    try {
      if (plan.deadline <= Date.now()) throw new Interrupted(OUT_OF_TIME);
      try {
        folder = mkdtempSync(resolve(plan.temporary, "agent-outcomes-git-"));
        layOut(folder, plan);
      } catch (cause) {
        throw new Interrupted(NO_ROOM, { cause });
      }
      await work(new BareCopy(folder, controller.signal, plan.borrows));
    } finally {
      cleanUp();
    }
  }

  /** For saving what has been read when the time is up. */
  get withoutDeadline(): GitPlace {
    return { folder: this.folder, env: this.env };
  }

  checkTime(): void {
    if (this.signal.aborted) throw new Interrupted(OUT_OF_TIME);
  }

  /** Runs git, which may fail. Running out of time or of disk is thrown. */
  async attempt(args: string[], input?: string, env?: Environment): Promise<GitResult> {
    const result = await git({ ...this, env: { ...this.env, ...env } }, args, input);
    this.checkTime();
    if (!result.ok && /No space left|quota exceeded|File too large/i.test(result.errors))
      throw new Interrupted(NO_ROOM);
    return result;
  }

  async read(args: string[], input?: string): Promise<string> {
    const { ok, output } = await this.attempt(args, input);
    if (!ok)
      throw new Interrupted(`git ${args[0]} failed. Check the clone with git fsck, and that git is 2.32 or later`);
    return output;
  }

  /** The id and size of each object, by any name that git reads. Absent where there is none. */
  async describe(names: string[]): Promise<({ oid: string; size: number } | undefined)[]> {
    const output = await this.read(
      ["cat-file", "--batch-check", "--buffer"],
      names.map((name) => `${name}\n`).join(""),
    );
    return output.split("\n", names.length).map((line) => {
      const [oid = "", , size] = line.split(" ");
      return size === undefined ? undefined : { oid, size: Number(size) };
    });
  }
}

/**
 * Creates the repository's files directly, because `git init` would copy templates and write to the borrowed objects.
 */
function layOut(folder: string, { sampleId, skipped, borrows }: CopyPlan): void {
  const isSha256 = sampleId.length === SHA_256_DIGITS;
  const files = {
    HEAD: ["ref: refs/heads/none"],
    config: [
      "[core]",
      "bare = true",
      `repositoryFormatVersion = ${isSha256 ? 1 : 0}`,
      ...(isSha256 ? ["[extensions]", "objectFormat = sha256"] : []),
    ],
    "info/attributes": ["* !diff", ...skipped.map((pattern) => `${pattern} -diff`)],
    shallow: [...(borrows?.boundary ?? [])],
  };
  for (const name of ["objects", "refs", "info"]) mkdirSync(join(folder, name));
  for (const [name, lines] of Object.entries(files))
    if (lines.length > 0) writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
}
