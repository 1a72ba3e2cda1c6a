import type { SessionOutcome } from "../../model/marker.js";
import { defined } from "../../util/collections.js";
import { decoded } from "./lines.js";
import { givesUp } from "./outcome.js";
import { type Call, type CallResult, type GitNews, ToolCalls } from "./tool-calls.js";
import { appendTotal, type Total } from "./totals.js";
import type { Link, SessionIdentity, Transcript } from "./transcript.js";
import { OpenTurn } from "./turns.js";
import { keepFinal, type Place, tokensBy, tokensIn, type Usage } from "./usage.js";

/** Collects the events that a format's reader reports. Cost, outcome and turns are derived from these alone. */
export class TranscriptBuilder {
  private readonly transcript: Transcript;
  private readonly usage = new Map<string, Usage>();
  private readonly seen = new Set<string | undefined>();
  private readonly calls: ToolCalls;
  private turn = new OpenTurn(undefined, "");
  private pendingCommand?: { text: string; id?: string };
  private lastAnswer = "";
  private lastResult?: string;
  private now?: number;

  constructor(agent: string, path: string, keepsWork: boolean) {
    this.calls = new ToolCalls(keepsWork);
    const state = { messages: 0, failuresInARow: 0, gaveUp: false, isHeadless: false };
    const lists = { usage: [], totals: [], turns: [], links: [], spawned: [], delegations: [], gaps: [], caveats: [] };
    this.transcript = { agent, path, place: {}, covered: 0, state, holdsSubagent: false, ...lists };
  }

  get place(): Place {
    return this.transcript.place;
  }

  /** Whether the output of a tool that is running is needed. Most outputs are large, and say nothing that counts. */
  get awaitsOutput(): boolean {
    return this.calls.awaitsOutput;
  }

  identify(identity: SessionIdentity): void {
    Object.assign(this.transcript, defined({ ...identity, id: identity.id || undefined }));
  }

  time(at: number | undefined): void {
    if (!at) return;
    this.now = at;
    this.transcript.startedAt = Math.min(this.transcript.startedAt ?? at, at);
    this.transcript.endedAt = Math.max(this.transcript.endedAt ?? at, at);
  }

  moveTo({ branch, folder, repository }: Place): void {
    this.transcript.place = { branch: branch && decoded(branch), folder: folder && decoded(folder), repository };
  }

  /** Records a push to `branch`. The last request is moved there too, since the log may not have shown a switch. */
  pushedTo(branch: string): void {
    this.moveTo({ ...this.place, branch });
    const last = [...this.usage.values()].at(-1);
    if (last) last.place = this.place;
  }

  prompt(text: string, id?: string): void {
    this.pendingCommand = undefined;
    if (id !== undefined && this.seen.has(id)) return;
    this.seen.add(id);
    this.endTurn();
    this.turn = new OpenTurn(id, text);
    const { state } = this.transcript;
    Object.assign(state, { last: "prompt", ending: undefined, failuresInARow: 0, messages: state.messages + 1 });
  }

  /** A slash command starts a turn only if a response follows. */
  slashCommand(text: string, id?: string): void {
    this.pendingCommand = { text, id };
  }

  answer(text: string): void {
    this.respond("answer");
    this.lastAnswer = text;
  }

  call(call: Call): void {
    const paths = call.files?.map(({ path }) => decoded(path));
    // Some model providers use a call's id again, so an edit of other files is no repeated row.
    const key = call.id && paths ? `${call.id} ${paths}` : call.id;
    if (key !== undefined && this.seen.has(key)) return;
    this.seen.add(key);
    this.respond("call");
    if (paths) this.turn.edit(paths, this.place.folder, this.now);
    if (call.command !== undefined) this.turn.run(call.command);
    this.calls.note(call, this.place.folder, this.now);
  }

  result(failed: boolean, id?: string, output?: string, diff?: string): GitNews | undefined {
    const { state } = this.transcript;
    state.last = "result";
    if (id === undefined || id !== this.lastResult) state.failuresInARow = failed ? state.failuresInARow + 1 : 0;
    this.lastResult = id;
    return this.settle({ failed, id, output, diff });
  }

  /** Records a tool's result without affecting the session's outcome. Subagents' results come here directly. */
  settle(result: CallResult): GitNews | undefined {
    const news = this.calls.settle(result, this.now);
    if (news?.opened) this.link(news.opened);
    return news;
  }

  /** Records a subagent's calls from this file. They count as edits, but do not affect the outcome or the turns. */
  subagent(calls: Call[]): void {
    this.transcript.holdsSubagent = true;
    for (const call of calls) this.calls.note(call, this.place.folder, this.now);
  }

  /** A subagent whose requests are in a log of its own. */
  spawned(id: string): void {
    this.transcript.spawned.push(id);
  }

  request(usage: Usage): void {
    usage.at ??= this.now;
    usage.place ??= this.place;
    usage.path = this.transcript.path;
    keepFinal(this.usage, usage);
  }

  /** Records the session's running total. It covers every earlier row, so earlier gaps no longer matter. */
  total(total: Total): void {
    const { transcript } = this;
    const { own } = total;
    const rows = own && tokensIn([...this.usage.values()].slice(transcript.covered));
    appendTotal(transcript.totals, {
      ...total,
      session: transcript.id,
      own: own && rows && tokensBy((counter) => Math.max(own[counter], rows[counter] || 0)),
    });
    transcript.covered = this.usage.size;
    transcript.gaps = [];
  }

  ending(outcome: SessionOutcome): void {
    this.transcript.state.ending = { outcome, confidence: "high" };
  }

  link(link: Link): void {
    if (!Number.isInteger(link.number) || link.number < 1 || link.number >= 2 ** 31) return;
    this.transcript.links.push({ ...link, at: this.now, branch: this.place.branch });
  }

  /** Records that requests are missing. `reason` is a phrase that follows the file's name. */
  gap(reason: string): void {
    if (this.transcript.gaps.length === 0) this.transcript.gaps.push(`${this.transcript.path} ${reason}`);
  }

  /** The cost is in doubt, though not known to lack anything. */
  caveat(doubt: string): void {
    this.transcript.caveats.push(`${this.transcript.path} ${doubt}`);
  }

  finish(): Transcript {
    const { transcript, calls } = this;
    this.endTurn();
    transcript.usage = [...this.usage.values()];
    transcript.state.gaveUp = givesUp(decoded(this.lastAnswer));
    transcript.state.isHeadless = transcript.isHeadless === true;
    const showsConversation = transcript.state.messages > 1 || transcript.usage.some(({ isSum }) => !isSum);
    transcript.hasEdited = calls.hasEdited || (showsConversation ? false : undefined);
    transcript.delegations = calls.delegated;
    transcript.work = calls.work;
    return transcript;
  }

  private respond(last: "answer" | "call"): void {
    if (this.pendingCommand) this.prompt(this.pendingCommand.text, this.pendingCommand.id);
    const { state } = this.transcript;
    if (state.last !== "answer" && state.last !== "call") state.messages++;
    state.last = last;
    state.ending = undefined;
  }

  private endTurn(): void {
    const turn = this.turn.end();
    if (turn) this.transcript.turns.push(turn);
  }
}
