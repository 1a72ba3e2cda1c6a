import type { LogEvent, Usage } from "./events.js";
import { givesUp, type LastState } from "./outcome.js";
import { OpenTurn, type Turn } from "./turns.js";

/** What is kept of one file: counts, and no text. */
export interface Transcript {
  agent: string;
  path: string;
  id?: string;
  parent?: string;
  isSubagent: boolean;
  startedAt?: number;
  endedAt?: number;
  usage: Usage[];
  /** `isStale` where responses came after it. */
  total?: { costUsd?: number; usage: Usage[]; isStale: boolean };
  turns: Turn[];
  state: LastState;
  links: { repository: string; number: number }[];
  caveats: string[];
}

/** A response is logged once for each of its blocks, and only the largest count of its output is final. */
export function keepFinal(known: Map<string, Usage>, usage: Usage): void {
  const earlier = known.get(usage.id);
  if (!earlier) known.set(usage.id, usage);
  else if (usage.output > earlier.output) Object.assign(earlier, usage);
}

function copyOf<T extends string | string[]>(text: T): T {
  return JSON.parse(JSON.stringify(text));
}

/** A piece of a string keeps the whole alive, so the names that a reader cut from lines are copied. */
function withOwnNames(requests: Usage[]): Usage[] {
  const copies = new Map<string, string>();
  const shared = (name: string | undefined): string | undefined => {
    if (name === undefined) return undefined;
    if (!copies.has(name)) copies.set(name, copyOf(name));
    return copies.get(name);
  };
  const ids = copyOf(requests.map(({ id }) => id));
  requests.forEach((request, index) => {
    request.id = ids[index] ?? request.id;
    request.model = shared(request.model);
    request.branch = shared(request.branch);
  });
  return requests;
}

/** Folds a file's events into a `Transcript`. */
export class TranscriptBuilder {
  private readonly transcript: Transcript;
  private readonly usage = new Map<string, Usage>();
  private readonly seen = new Set<string>();
  private lastAnswer = "";
  private turn = new OpenTurn(undefined, "");
  private command?: Extract<LogEvent, { kind: "prompt" }>;

  constructor(agent: string, path: string) {
    const state: LastState = { messages: 0, failuresInARow: 0, gaveUp: false, isHeadless: false };
    this.transcript = { agent, path, isSubagent: false, usage: [], turns: [], state, links: [], caveats: [] };
  }

  take(events: Iterable<LogEvent>): void {
    for (const event of events) this.takeOne(event);
  }

  finish(): Transcript {
    this.endTurn();
    this.transcript.usage = withOwnNames([...this.usage.values()]);
    this.transcript.state.gaveUp = givesUp(this.lastAnswer);
    return this.transcript;
  }

  private takeOne(event: LogEvent): void {
    const { transcript } = this;
    const { state } = transcript;
    switch (event.kind) {
      case "session":
        // A Codex fork repeats its parent's header after its own; a Claude fork copies its parent's rows before its own.
        if (transcript.id === undefined || event.isSubagent === undefined) transcript.id = event.id ?? transcript.id;
        transcript.parent ??= event.parent === transcript.id ? undefined : event.parent;
        transcript.isSubagent ||= event.isSubagent === true;
        state.isHeadless ||= event.isHeadless === true;
        break;
      case "time":
        transcript.startedAt = Math.min(transcript.startedAt ?? event.at, event.at);
        transcript.endedAt = Math.max(transcript.endedAt ?? event.at, event.at);
        break;
      case "prompt":
        if (event.isCommand) this.command = event;
        else this.startTurn(event);
        break;
      case "answer":
        this.respond("answer");
        this.lastAnswer = event.text;
        break;
      case "call":
        if (this.isRepeat(event.id)) break;
        this.respond("call");
        if (event.paths) this.turn.edit(event.paths);
        if (event.command !== undefined) this.turn.run(event.command);
        break;
      case "result":
        state.last = "result";
        state.failuresInARow = event.failed ? state.failuresInARow + 1 : 0;
        break;
      case "usage":
        if (transcript.total && !this.usage.has(event.usage.id)) transcript.total.isStale = true;
        keepFinal(this.usage, event.usage);
        break;
      case "total":
        transcript.total = { costUsd: event.costUsd, usage: event.usage, isStale: false };
        break;
      case "ending":
        state.ending = event.ending;
        break;
      case "link":
        transcript.links.push({ repository: event.repository, number: event.number });
        break;
      case "caveat":
        transcript.caveats.push(event.text);
    }
  }

  private isRepeat(id: string | undefined): boolean {
    return id !== undefined && (this.seen.has(id) || !this.seen.add(id));
  }

  private startTurn({ id, text }: Extract<LogEvent, { kind: "prompt" }>): void {
    this.command = undefined;
    if (this.isRepeat(id)) return;
    this.endTurn();
    this.turn = new OpenTurn(id, text);
    const { state } = this.transcript;
    Object.assign(state, { last: "prompt", ending: undefined, failuresInARow: 0, messages: state.messages + 1 });
  }

  private respond(last: "answer" | "call"): void {
    if (this.command) this.startTurn(this.command);
    const { state } = this.transcript;
    if (state.last !== "answer" && state.last !== "call") state.messages++;
    state.last = last;
    state.ending = undefined;
  }

  private endTurn(): void {
    const turn = this.turn.end();
    if (turn.edited) this.transcript.turns.push(turn);
  }
}
