import { OUT_OF_TIME } from "../collect/clone/bare-copy.js";
import { NoGit } from "../collect/clone/git.js";
import type { Origin } from "../collect/records/objects.js";
import { Interrupted } from "../util/errors.js";
import type { Window } from "../util/time.js";

/** Where and for how long git is read, once a ledger's changes are known. */
export interface GitPlan {
  from: Origin;
  /** The newest commit of each counted branch. */
  tips: string[];
  window: Window;
  /** Why git is not to be run at all. */
  skip?: string;
  rebuild?: boolean;
  deadline: number;
  temporary: string;
  progress: (text: string) => void;
}

/** Runs `read`, and resolves to why it was skipped or could not finish, if so. A failure of git is not thrown. */
export async function whyStopped({ skip, from }: GitPlan, read: () => Promise<void>): Promise<string | undefined> {
  if (skip) return skip;
  try {
    await read();
    return undefined;
  } catch (error) {
    if (!(error instanceof Interrupted || error instanceof NoGit)) throw error;
    const advice = from.clone
      ? "Raise it, or run report again into the same folder"
      : "The next report goes on from there";
    return error.message === OUT_OF_TIME ? `${OUT_OF_TIME}. ${advice}` : error.message.replace(/\.$/, "");
  }
}
