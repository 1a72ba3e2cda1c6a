import { decoded } from "./lines.js";
import type { Link } from "./transcript.js";

/** A tool call: one that edits `paths`, runs `command`, or does something else. */
export interface Call {
  id?: string;
  name?: string;
  paths?: string[];
  command?: string;
  /** It starts a subagent that has no id. */
  delegates?: boolean;
}

const COMMITS = /(^|[;&|\n]) *git (-[cC] \S+ )*commit\b/;
const COMMITTING_TOOL = /(commit_files|delete_files?|push_files|create_or_update_file)$/;
const OPENS_PULL = /(^|[;&|\n(]) *gh pr create\b/;
const PULL_URL = /https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/pull\/([1-9]\d{0,8})\b/g;
/** Reviewers draft their comments here. */
const SCRATCH = /^\/tmp\/|\/_temp\//;

/** What a session's tool calls did beyond the conversation. A call that failed or was denied did nothing. */
export class Deeds {
  private readonly edits = new Set<string>();
  private readonly delegations = new Set<string>();
  private readonly openings = new Set<string>();
  private calls = 0;
  private last = "";

  get hasEdited(): boolean {
    return this.edits.size > 0;
  }

  get delegated(): string[] {
    return [...this.delegations];
  }

  get awaitsLink(): boolean {
    return this.openings.size > 0;
  }

  note({ id = String(this.calls++), name = "", paths, command = "", delegates }: Call, folder?: string): void {
    this.last = id;
    const isScratch = (path: string): boolean =>
      folder !== undefined && SCRATCH.test(path) && !decoded(path).startsWith(folder);
    if (paths ? !paths.every(isScratch) : COMMITS.test(command) || COMMITTING_TOOL.test(name)) this.edits.add(id);
    if (OPENS_PULL.test(command) || name.endsWith("create_pull_request")) this.openings.add(id);
    if (delegates) this.delegations.add(id);
  }

  /** Takes a call's result, and gives the pull request that it opened. */
  settle(failed: boolean, id: string | undefined, output = ""): Link | undefined {
    const call = id ?? this.last;
    if (failed) for (const deeds of [this.edits, this.delegations]) deeds.delete(call);
    if (!this.openings.delete(call) || failed) return undefined;
    const [, repository, number] = [...output.matchAll(PULL_URL)].at(-1) ?? [];
    return repository ? { repository, number: Number(number) } : undefined;
  }
}
