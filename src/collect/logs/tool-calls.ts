import { changedLines, type Edit, type FileEdit, wholePath } from "./edits.js";
import { decoded } from "./lines.js";
import type { Link, SessionWork } from "./transcript.js";

/** A tool call: one that edits `files`, runs `command`, or does something else. */
export interface Call {
  id?: string;
  name?: string;
  files?: FileEdit[];
  command?: string;
  /** It starts a subagent that has no id. */
  delegates?: boolean;
}

export interface CallResult {
  failed: boolean;
  /** Defaults to the id of the most recent call. */
  id?: string;
  output?: string;
  /** What the tool really changed, where its result says so. */
  diff?: string;
}

/** What a command's output says of git. */
export interface GitNews {
  opened?: Link;
  switchedTo?: string;
  pushedTo?: string;
}

const GIT = /(?:^|[;&|\n(]|sh -l?c) *git (?:-[cC] (?:"[^"]*"|\S+) )*(commit|push|switch|checkout)\b/g;
const COMMITTING_TOOL = /(commit_files|delete_files?|push_files|create_or_update_file)$/;
const OPENS_PULL = /(^|[;&|\n(]) *gh pr create\b/;
const WRITES_FILES =
  /(?:^|[;&|\n(]|sh -l?c|xargs) *(?:(?:sed|perl) [^|;&\n]{0,80}?-\w*i|(?:mv|cp|rm|tee|patch) |git (?:mv|rm|apply|revert)\b|(?:python3?|node) +-|(?:cat|echo|printf)\b[^|;&\n]{0,500}?[^2&]> *(?!\/dev\/|\/tmp\/)[\w"'./$])/;
const PULL_URL = /https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/pull\/([1-9]\d{0,8})\b/g;
const COMMITTED = /\[(?:detached HEAD|[^\s[\]]+)(?: \(root-commit\))? ([0-9a-f]{7,40})\] /g;
const SWITCHED = /Switched to (?:a new |and reset )?branch '([^'\s]+)'/g;
const PUSHED = /(?:\[new branch\]|[0-9a-f]{7,}\.\.\.?[0-9a-f]{7,}) +\S+ -> ([^\s\\"]+)/g;
/** Temporary folders, where review agents draft their comments. Writing there does not count as an edit. */
const SCRATCH = /^\/tmp\/|\/_temp\//;

/** What a session's tool calls did beyond the conversation. A call that failed or was denied did nothing. */
export class ToolCalls {
  private readonly changes = new Set<string>();
  private readonly delegations = new Set<string>();
  /** The calls whose results are still to be read, each with what it does: a git command, `open` or `edit`. */
  private readonly awaited = new Map<string, string[]>();
  /** Edits wait here for their result, which may include a more exact diff. */
  private readonly pendingEdits = new Map<string, { files: FileEdit[]; at: number; folder?: string }>();
  private readonly edits: Edit[] = [];
  private readonly found: Omit<SessionWork, "edits"> = { commits: [], writesInShell: false, delivers: false };
  private calls = 0;
  private last = "";

  /** With `keepsWork`, it also keeps what ties the session to commits. */
  constructor(private readonly keepsWork: boolean) {}

  get hasEdited(): boolean {
    return this.changes.size > 0;
  }

  get delegated(): string[] {
    return [...this.delegations];
  }

  get awaitsOutput(): boolean {
    return this.awaited.size > 0;
  }

  get work(): SessionWork | undefined {
    for (const id of this.pendingEdits.keys()) this.finishEdit(id);
    return this.keepsWork ? { ...this.found, edits: this.edits } : undefined;
  }

  note({ id = `#${this.calls++}`, name = "", files, command = "", delegates }: Call, folder?: string, at = 0): void {
    this.last = id;
    const isScratch = ({ path }: FileEdit): boolean =>
      folder !== undefined && SCRATCH.test(path) && !decoded(path).startsWith(folder);
    const steps = command.includes("git ") ? [...command.matchAll(GIT)].map(([, step = ""]) => step) : [];
    if (files ? !files.every(isScratch) : steps.includes("commit") || COMMITTING_TOOL.test(name)) this.changes.add(id);
    if (delegates) this.delegations.add(id);
    const opens = (command.includes("gh pr") && OPENS_PULL.test(command)) || name.endsWith("create_pull_request");
    if (opens) steps.push("open");

    if (this.keepsWork) {
      if (files) {
        this.pendingEdits.set(id, { files, at, folder });
        steps.push("edit");
      }
      this.found.writesInShell ||= WRITES_FILES.test(command) || COMMITTING_TOOL.test(name);
      this.found.delivers ||= opens || steps.includes("commit") || steps.includes("push");
    }
    if (steps.length > 0) this.awaited.set(id, steps);
  }

  settle({ failed, id = this.last, output = "", diff }: CallResult, at = 0): GitNews | undefined {
    if (failed) for (const calls of [this.changes, this.delegations, this.pendingEdits]) calls.delete(id);
    const steps = this.awaited.get(id);
    if (!steps) return undefined;
    // The steps of one script have no ids, and share one result.
    const shared = id.startsWith("#") ? [...this.awaited.keys()].filter((key) => key.startsWith("#")) : [id];
    const ran = shared.flatMap((key) => this.awaited.get(key) ?? []);
    for (const key of shared) this.awaited.delete(key);

    for (const key of shared) this.finishEdit(key, diff);
    // A commit stands even if a later part of its command failed.
    if (ran.includes("commit"))
      for (const [, commit = ""] of output.matchAll(COMMITTED)) this.found.commits.push({ at, commit });
    if (failed) return undefined;

    const lastOf = (pattern: RegExp, ...commands: string[]): string[] =>
      commands.some((command) => ran.includes(command)) ? ([...output.matchAll(pattern)].at(-1) ?? []) : [];
    const [, repository, number] = lastOf(PULL_URL, "open");
    return {
      opened: repository ? { repository, number: Number(number), isOpened: true } : undefined,
      switchedTo: lastOf(SWITCHED, "switch", "checkout")[1],
      pushedTo: lastOf(PUSHED, "push")[1],
    };
  }

  private finishEdit(call: string, diff?: string): void {
    const { files = [], at = 0, folder } = this.pendingEdits.get(call) ?? {};
    this.pendingEdits.delete(call);
    for (const file of files)
      this.edits.push({
        call,
        at,
        path: wholePath(file.path, folder),
        ...changedLines(diff ? { ...file, diff } : file),
      });
  }
}
