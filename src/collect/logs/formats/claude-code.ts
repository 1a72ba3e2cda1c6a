import { join } from "node:path";
import { parseJson } from "../../../util/validation.js";
import type { FileEdit } from "../edits.js";
import type { LogFormat, RowReader } from "../format.js";
import type { TranscriptBuilder } from "../recorder.js";
import type { Call, CallResult } from "../tool-calls.js";
import type { Place } from "../usage.js";
import { isChatter, plainToolOutput, type ResponseRow, responseRow, supersedes } from "./claude-skips.js";
import { totalIn, usageOf } from "./claude-usage.js";
import { type Fields, fieldsOf, textOf, timeOf } from "./fields.js";

const EDITS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
const NOT_A_PROMPT =
  /^\s*(<local-command-|<task-notification>|Stop hook feedback:|<(system-reminder|ide_\w+)>[\s\S]*<\/\2>\s*$)/;

/** Transcripts, `stream-json`, the action's `execution_file`, and a lone `json` result. */
export const claudeCode: LogFormat = {
  title: "Claude Code",
  agent: "claude-code",
  homes: (env, home) =>
    (env.CLAUDE_CONFIG_DIR
      ? env.CLAUDE_CONFIG_DIR.split(",")
      : [join(home, ".claude"), join(home, ".config", "claude")]
    ).map((folder) => ({ folder: join(folder.trim(), "projects"), pattern: "**/*.jsonl" })),
  recognises(value) {
    const row = fieldsOf(value);
    const { content, usage } = fieldsOf(row.message);
    if (row.type === "system") return row.subtype === "init" && Boolean(row.claude_code_version ?? row.mcp_servers);
    if (row.type === "result") return (row.total_cost_usd ?? row.cost_usd ?? row.modelUsage) !== undefined;
    if (row.type === "file-history-snapshot") return true;
    if (row.type === "cost-state") return row.totalCostUSD !== undefined;
    return (row.type === "user" || row.type === "assistant") && Boolean(usage ?? (row.sessionId && content));
  },
  reader: (log, path) => new ClaudeReader(log, path),
};

class ClaudeReader implements RowReader {
  private session?: string;
  private place: Place = {};
  private held?: ResponseRow;
  private rows = 0;
  private isHeadless = false;

  constructor(
    private readonly log: TranscriptBuilder,
    private readonly path: string,
  ) {}

  skip(line: string): boolean {
    const { held } = this;
    const response = responseRow(line);
    if (!response && isChatter(line)) return true;
    if (held && !supersedes(response, held)) this.readHeld(held);
    this.held = response?.isLeadIn ? response : undefined;
    const output = response || this.log.awaitsOutput ? undefined : plainToolOutput(line);
    if (output === "main") this.log.result(false);
    return Boolean(output ?? this.held);
  }

  end(): void {
    if (this.held) this.readHeld(this.held);
  }

  private readHeld({ line }: ResponseRow): void {
    const row = parseJson(line);
    if (row === undefined) this.log.gap("has a response that is not valid JSON. Repair or remove that line.");
    else this.read(row);
  }

  read(value: unknown): void {
    const { log } = this;
    const row = fieldsOf(value);
    const isSide = Boolean(row.isSidechain || row.parent_tool_use_id);
    this.rows++;
    this.locate(row);
    if (row.type === "assistant") this.response(row, isSide);
    if (row.type === "user") this.userTurn(row, isSide);
    const total = (row.type === "result" || row.type === "cost-state") && totalIn(row);
    if (total) log.total(total);
    if (row.type === "result") this.result(row);
    const { prRepository: repository, prNumber: number } = row;
    if (row.type === "pr-link" && typeof repository === "string" && typeof number === "number")
      log.link({ repository, number });
  }

  private locate(row: Fields): void {
    const { log } = this;
    // A forked session starts with its original's rows, so the last session id in the file is its own.
    const session = textOf(row.sessionId ?? row.session_id);
    if (session && session !== this.session) {
      this.session = session;
      this.isHeadless = row.sessionId === undefined;
      log.identify({ id: session, isHeadless: this.isHeadless });
    }
    log.time(timeOf(textOf(row.timestamp)));
    const branch = textOf(row.gitBranch) ?? this.place.branch;
    const folder = textOf(row.cwd) ?? this.place.folder;
    if (branch === this.place.branch && folder === this.place.folder) return;
    this.place = { branch, folder };
    log.moveTo(this.place);
  }

  private response(row: Fields, isSide: boolean): void {
    const { log } = this;
    const message = fieldsOf(row.message);
    const blocks = blocksOf(message.content);
    const isSynthetic = message.model === "<synthetic>" || row.isApiErrorMessage === true;
    if (!isSynthetic) this.count(message, textOf(message.id ?? row.uuid) ?? `${this.path} ${this.rows}`);
    if (isSide) log.subagent(blocks.filter(({ type }) => type === "tool_use").map(callOf));
    else if (row.isApiErrorMessage || textOf(blocks[0]?.text)?.startsWith("API Error:")) log.ending("errored");
    else if (!isSynthetic) {
      for (const block of blocks) {
        if (block.type === "text") log.answer(textOf(block.text) ?? "");
        if (block.type === "tool_use") log.call(callOf(block));
      }
    }
  }

  private count(message: Fields, id: string): void {
    const usage = usageOf(message.usage, id, textOf(message.model));
    // A headless stream logs a response's token counts as they were when the response began.
    usage.isPartial = this.isHeadless && !message.stop_reason;
    this.log.request(usage);
    const { iterations } = fieldsOf(message.usage);
    if (!Array.isArray(iterations)) return;
    for (const [index, advice] of iterations.map(fieldsOf).entries())
      if (advice.type === "advisor_message") this.log.request(usageOf(advice, `${id} ${index}`, textOf(advice.model)));
  }

  private userTurn(row: Fields, isSide: boolean): void {
    const { log } = this;
    const texts: string[] = [];
    for (const block of blocksOf(fieldsOf(row.message).content)) {
      const text = textOf(block.text) ?? "";
      if (block.type === "tool_result") {
        const [failed, id] = [block.is_error === true, textOf(block.tool_use_id)];
        const { output, diff }: Partial<CallResult> = log.awaitsOutput ? outputOf(block, row) : {};
        if (isSide) log.settle({ failed, id, output, diff });
        else log.result(failed, id, output, diff);
      } else if ((block.type === "text" || block.type === "image") && !NOT_A_PROMPT.test(text)) texts.push(text);
    }
    if (isSide) return;
    if (texts.some((text) => text.startsWith("[Request interrupted"))) log.ending("abandoned");
    else if (texts.length === 0 || row.isMeta || row.isCompactSummary) return;
    else if (texts.some((text) => /^\s*<(command|bash)-/.test(text)))
      log.slashCommand(texts.join("\n"), textOf(row.uuid));
    else log.prompt(texts.join("\n"), textOf(row.uuid));
  }

  private result(row: Fields): void {
    const answer = textOf(row.result);
    if (answer) this.log.answer(answer);
    if (textOf(row.terminal_reason)?.startsWith("aborted")) this.log.ending("abandoned");
    else this.log.ending(row.subtype === "success" && !row.is_error ? "completed" : "errored");
  }
}

function blocksOf(content: unknown): Fields[] {
  if (Array.isArray(content)) return content.map(fieldsOf);
  return typeof content === "string" ? [{ type: "text", text: content }] : [];
}

/**
 * A tool's output and patch. The patch is more exact than the call's input: it has whole lines, and only changed ones.
 */
function outputOf(block: Fields, row: Fields): Pick<CallResult, "output" | "diff"> {
  const { structuredPatch: hunks, gitOperation } = fieldsOf(row.toolUseResult);
  const commit = textOf(fieldsOf(fieldsOf(gitOperation).commit).sha);
  return {
    // A quiet commit prints nothing, so its id is added as git would have printed it.
    output: JSON.stringify(block.content) + (commit ? `[HEAD ${commit}] ` : ""),
    diff: Array.isArray(hunks) ? hunks.flatMap((hunk) => fieldsOf(hunk).lines).join("\n") : undefined,
  };
}

function fileIn(input: Fields): FileEdit {
  const edits = Array.isArray(input.edits) ? input.edits.map(fieldsOf) : [input];
  return {
    path: textOf(input.file_path ?? input.notebook_path) ?? "",
    text: edits.map((edit) => textOf(edit.new_string ?? edit.content)).join("\n"),
    replaced: edits.map((edit) => textOf(edit.old_string)).join("\n"),
  };
}

function callOf(block: Fields): Call {
  const name = textOf(block.name) ?? "";
  const input = fieldsOf(block.input);
  return {
    id: textOf(block.id),
    name,
    files: EDITS.includes(name) ? [fileIn(input)] : undefined,
    command: name === "Bash" || name === "PowerShell" ? (textOf(input.command) ?? "") : undefined,
    delegates: name === "Task" || name === "Agent",
  };
}
