import { kindOf } from "../../model/kind.js";

export type Activity = "feature" | "fix" | "refactor" | "tests" | "docs" | "exploring";

/** From one prompt to the next, where a file was edited. */
export interface Turn {
  id?: string;
  /** When it first edited. */
  at?: number;
  /** A file was edited again after a command that could have tested it. */
  retried: boolean;
  activity: Activity;
}

const INSPECTS =
  /^(rg|grep|egrep|cat|head|tail|ls|find|fd|wc|jq|diff|tree|pwd|cd|echo|stat|file|which|sort|uniq|cut|nl|less|du|basename|dirname|sed -n|git (-C \S+ )?(--no-pager )?(log|diff|status|show|blame|grep))(\s|$)/;

/** Searching is not testing: a command that only looks at files makes no later edit a retry. */
function onlyInspects(command: string): boolean {
  const script = /^\S*sh -l?c (['"]?)([\s\S]*)\1$/.exec(command.trim())?.[2] ?? command;
  const segments = script
    .replace(/'[^']*'|"[^"]*"/g, "''")
    .split(/&&|[;|\n]/)
    .map((segment) => segment.trim())
    .filter(Boolean);
  return segments.length > 0 && segments.every((segment) => INSPECTS.test(segment));
}

/** Tools name one file both by its whole path and from the session's folder. */
function fromFolder(path: string, folder = ""): string {
  const own = folder && path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length));
  return (own ? path.slice(folder.length + 1) : path).replaceAll("\\", "/").replace(/^\.\//, "");
}

/** Follows one turn. Its prompt and paths are dropped when it ends; only the activity's name is kept. */
export class OpenTurn {
  private readonly edited = new Set<string>();
  private tested = new Set<string>();
  private retried = false;
  private at?: number;

  constructor(
    readonly id: string | undefined,
    private readonly prompt: string,
  ) {}

  edit(paths: string[], folder?: string, at?: number): void {
    this.at ??= at;
    for (const given of paths) {
      const path = fromFolder(given, folder);
      this.retried ||= this.tested.has(path);
      this.edited.add(path);
    }
  }

  run(command: string): void {
    if (this.tested.size < this.edited.size && !onlyInspects(command)) this.tested = new Set(this.edited);
  }

  end(): Turn | undefined {
    if (this.edited.size === 0) return undefined;
    return { id: this.id, at: this.at, retried: this.retried, activity: this.activity() };
  }

  private activity(): Activity {
    const title = this.prompt
      .slice(0, 200)
      .trim()
      .replace(/^(please|can you|could you|now),? /i, "");
    const kind = kindOf({ title, labels: [], paths: [...this.edited] });
    return kind === "chore" ? "refactor" : kind;
  }
}
