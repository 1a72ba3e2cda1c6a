import { LIMITS } from "../../model/limits.js";
import { modelName } from "../../model/model-name.js";
import { defined, present } from "../../util/collections.js";

/**
 * Parses claude-code-action's output in a job log, a line at a time. No text is kept.
 *
 * The log is untrusted. Other steps can print anything, and an issue's text is echoed inside the action's own step, by
 * the action and by the runner if the workflow passes it as an input. The runner puts no timestamp on an input's later
 * lines, so an issue can forge those too. Timing exposes a forged session: an echo is printed in an instant while a
 * real session takes time, and forged timestamps that span time end later than the next real line.
 */

export interface JobStep {
  startedAt: string;
  completedAt: string;
  succeeded: boolean;
  /** Set if the step is a composite action that runs claude-code-action. */
  isWrapper?: boolean;
}

export interface LoggedSession {
  id?: string;
  model?: string;
  costUsd?: number;
  /** The last total of a session that was killed before it ended. */
  minCostUsd?: number;
  /** Absent where the session was killed. */
  hasErrored?: boolean;
  pullRequest?: number;
  /** The branch that the action made for it. */
  branch?: string;
}

export interface StepReading {
  /** `unclear` is a log that is cut short, is not this step's, or has a form that is not known. */
  is: "understood" | "another step" | "unclear";
  sessions: LoggedSession[];
}

/** A session that says it cost more is not believed. */
const MOST_DOLLARS = 1000;
/** A step's times are in whole seconds. */
const SECOND = 1000;
/** Longer than any echo takes, and shorter than the agent takes to start. */
const ECHO_MS = 250;
/** How far a runner's clock may be set back between two lines. */
const CLOCK_DRIFT_MS = 100;
/** More lines than an issue's text can hold. */
const LINES_REMEMBERED = 10_000;

const STAMPED = /^\uFEFF?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z) /;
const HEADING = "##[group]Run ";
const OPENING = /^##\[group\]Run anthropics\/claude-code(?:-base)?-action[@/]/i;
const SESSION_START = "Running Claude with prompt from file: ";
const NEW_BRANCH = /^(?:Creating local branch (\S+) for |Branch name generated: (\S+) \()/;
const NOTHING_TO_DO = /^(?:No trigger found|Trigger result: false|(?:##\[warning\])?Skipping action)/;
/** The action prints one of these after each of its echoes, and none of them after its session. */
const BEFORE_SESSION = /^(?:Auto-detected mode: |Trigger result: |===== FINAL PROMPT =====$|={23}$)/;

interface SessionInLog {
  /** The line number at which it starts. */
  index: number;
  startedAt: number;
  /** The time of its last message. */
  until: number;
  /**
   * The top-level fields of the current JSON message. They are read by line, since secret masking can remove braces.
   */
  message: Map<string, string>;
  init?: Map<string, string>;
  result?: Map<string, string>;
  id?: string;
  hasEnded?: boolean;
}

/** One use of the action, from its heading on. */
class ActionOutput {
  private session?: SessionInLog;
  private readonly firstSeen = new Map<string, number>();
  private lines = 0;
  private isInHeading = true;
  private hasOwnPrompt = false;
  private isAgentMode = false;
  private hasEchoedIssue = false;
  private subject: Pick<LoggedSession, "pullRequest" | "branch"> = {};
  /**
   * The time of the last line that set `subject` or began the echoed prompt. An earlier time later on exposes a
   * forgery.
   */
  private subjectAt = 0;
  /** Set if the log shows why no session ran. */
  private isExplained = false;

  constructor(private readonly openedAt: number) {}

  get hasEnded(): boolean {
    return this.session?.hasEnded === true;
  }

  read(time: number, text: string): void {
    const first = this.firstPlaceOf(time, text);
    if (first !== undefined && this.session && first < this.session.index) return;
    if (first === undefined && time < this.subjectAt - CLOCK_DRIFT_MS)
      [this.subject, this.subjectAt, this.hasEchoedIssue] = [{}, 0, false];
    const isBeforeSession = BEFORE_SESSION.test(text) || NOTHING_TO_DO.test(text);
    if (this.session && (isBeforeSession || time < this.session.until - CLOCK_DRIFT_MS)) {
      this.session = undefined;
      this.isExplained = true;
    }
    this.isExplained ||= NOTHING_TO_DO.test(text);
    if (text.startsWith(HEADING)) this.isInHeading = true;
    if (text === "##[endgroup]" || isBeforeSession) this.isInHeading = false;
    if (this.isInHeading) {
      this.hasOwnPrompt ||= text.startsWith("  prompt: ");
      this.isExplained ||= text.startsWith(SESSION_START);
    } else if (text.startsWith(SESSION_START)) {
      const startedAt = Math.max(time, this.openedAt);
      this.session = { index: this.lines, startedAt, until: startedAt, message: new Map() };
    } else if (this.session) readMessage(this.session, time, text);
    else this.readSubject(time, text);
  }

  finish(succeeded: boolean): StepReading {
    const { session } = this;
    // If a step fails before its session, the echoed issue is the last output, so a result there must have taken
    // longer.
    const isEcho = session && session.until - session.startedAt < (session.result && !succeeded ? SECOND : ECHO_MS);
    if (!session || isEcho) return { is: !succeeded || this.isExplained ? "understood" : "unclear", sessions: [] };
    const { init, result, id, hasEnded } = session;
    const model = init?.get("model") ?? "";
    const hasErrored = result && (result.get("subtype") !== "success" || result.get("is_error") === "true");
    // Some versions print a result after each turn, with the total so far.
    const isWhole = hasEnded === true || (hasErrored === true && result?.has("total_cost_usd") === true);
    const cost = Number(result?.get("total_cost_usd") || undefined);
    // A workflow may put an issue's text into a prompt of its own, which is echoed before anything else.
    const hasSubject = this.hasEchoedIssue && !(this.hasOwnPrompt && this.isAgentMode);
    const logged = defined({
      id,
      model: model.length <= LIMITS.nameLength && /^[\w.:@/[\]-]+$/.test(model) ? modelName(model) : undefined,
      [isWhole ? "costUsd" : "minCostUsd"]: cost >= 0 && cost <= MOST_DOLLARS ? cost : undefined,
      hasErrored: isWhole ? hasErrored : undefined,
      ...(hasSubject && (this.subject.branch ? { branch: this.subject.branch } : this.subject)),
    });
    return { is: succeeded && !(result && isWhole) ? "unclear" : "understood", sessions: [logged] };
  }

  /**
   * The line number at which this line was first seen, if it is a repeat. The runner echoes inputs again for each of
   * the action's inner steps, and forged timestamps repeat with them.
   */
  private firstPlaceOf(time: number, text: string): number | undefined {
    const key = `${time} ${text.slice(0, 100)}`;
    const first = this.firstSeen.get(key);
    this.lines++;
    if (this.lines <= LINES_REMEMBERED && first === undefined) this.firstSeen.set(key, this.lines);
    return first;
  }

  /**
   * Reads the pull request or branch that the run is about. Only a run for a mention prints it, before the issue's
   * text.
   */
  private readSubject(time: number, text: string): void {
    this.isAgentMode ||= text.startsWith("Auto-detected mode: agent");
    if (this.hasEchoedIssue) return;
    this.hasEchoedIssue = text === "===== FINAL PROMPT =====";
    const [, created, generated] = NEW_BRANCH.exec(text) ?? [];
    const [, number] = /^Successfully fetched PR #([1-9]\d{0,8}) data$/.exec(text) ?? [];
    if (this.hasEchoedIssue || created || generated || number) this.subjectAt = Math.max(this.subjectAt, time);
    this.subject = {
      ...defined({ branch: created ?? generated, pullRequest: Number(number) || undefined }),
      ...this.subject,
    };
  }
}

function readMessage(session: SessionInLog, time: number, text: string): void {
  if (!text.startsWith(" ")) {
    session.message = new Map();
    session.id ??= /^Set session_id: ([\da-f-]{36})$/.exec(text)?.[1];
    session.hasEnded ||= text.startsWith("Log saved to ") || session.id !== undefined;
    return;
  }
  const [, key, value] = /^ {2}"(\w+)": "?([^",]{0,200})"?,?$/.exec(text) ?? [];
  if (!key || !value || session.hasEnded) return;
  session.message.set(key, value);
  if (key === "type" && value === "result") session.result = session.message;
  else if (key === "subtype" && value === "init") session.init ??= session.message;
  else return;
  session.until = Math.max(session.until, time);
}

/** Finds the action's output in the log of its step, or in that of the whole job. */
export class StepLog {
  private readonly begun: number;
  private readonly ended: number;
  private readonly earlier: ActionOutput[] = [];
  private output?: ActionOutput;
  private hasOtherHeading = false;
  private isPastStep = false;

  constructor(
    private readonly step: JobStep,
    private readonly isWholeJob: boolean,
  ) {
    [this.begun, this.ended] = [Date.parse(step.startedAt), Date.parse(step.completedAt)];
  }

  read(line: string): void {
    const [stamp = "", written = ""] = STAMPED.exec(line) ?? [];
    const [time, text] = [Date.parse(written), line.slice(stamp.length)];
    if (!(time >= this.begun - SECOND && time < this.ended + 2 * SECOND)) return;
    const isHeading = text.startsWith(HEADING);
    if (isHeading && OPENING.test(text) && this.mayOpen(time)) {
      if (this.step.isWrapper && this.output) this.earlier.push(this.output);
      this.output = new ActionOutput(time);
      return;
    }
    this.hasOtherHeading ||= isHeading && time < this.begun + 2 * SECOND;
    // In a whole job's log, the next step can start within this step's last second.
    const isNextStep = this.isWholeJob && (isHeading || text === "Post job cleanup.");
    this.isPastStep = time >= this.ended - SECOND && (this.isPastStep || isNextStep);
    if (!this.isPastStep) this.output?.read(time, text);
  }

  finish(): StepReading {
    const readings = present([...this.earlier, this.output]).map((output) => output.finish(this.step.succeeded));
    if (readings.length === 0) return { is: this.hasOtherHeading ? "another step" : "unclear", sessions: [] };
    return {
      is: readings.every(({ is }) => is === "understood") ? "understood" : "unclear",
      sessions: readings.flatMap(({ sessions }) => sessions),
    };
  }

  /** Whether a heading at `time` can really open the action. A step's first heading is always written by the runner. */
  private mayOpen(time: number): boolean {
    if (this.isPastStep) return false;
    if (this.step.isWrapper) return this.output?.hasEnded ?? true;
    // In a whole job's log, the previous step may print a forged heading in this step's first second, so a later one
    // wins.
    return time < this.begun + 2 * SECOND && (this.isWholeJob || !(this.output || this.hasOtherHeading));
  }
}
