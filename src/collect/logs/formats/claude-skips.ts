/**
 * Recognises the transcript rows that need no JSON parsing, which hold most of its bytes. Quotes inside a JSON string
 * are escaped, so these patterns can only match a row's structure. Rows with any other layout are parsed as usual.
 */

const TOOL_OUTPUT = /"message":\{"role":"user","content":\[\{(?:"tool_use_id"|"type":"tool_result")/y;
const RESPONSE = /"message":\{(?:"model":"[^"]*",)?"id":"([^"]+)",(?:"\w+":"[^"]*",)*"content":\[\{"type":"(\w+)"/y;
const CHATTER = /"type":"(?:progress","data":|file-history-snapshot",)/;
const OUTPUT = /"output_tokens":(\d+)[,}]/;
const MASKED = /tokens":(?!\d+[,}])/;

/** Matches at the row's `message`, if that is its first object. */
function atMessage(pattern: RegExp, line: string): RegExpExecArray | null {
  pattern.lastIndex = Math.max(0, line.indexOf("{", 1) - '"message":'.length);
  return pattern.exec(line);
}

/** Whether the row is a progress report or a file-history snapshot. Neither holds a request or a turn. */
export function isChatter(line: string): boolean {
  return CHATTER.test(line.slice(0, line.indexOf("{", 1)));
}

/** If the row is a tool result that can be skipped, whether it belongs to the main session or to a subagent. */
export function plainToolOutput(line: string): "main" | "subagent" | undefined {
  const match = atMessage(TOOL_OUTPUT, line);
  if (!match) return undefined;
  const opening = line.slice(0, match.index);
  if (opening.includes('"isSidechain":true')) return "subagent";
  // Each search string starts with a rare character, because `includes` scans for the first character.
  const isPlain = !line.includes('_error":true') && !line.includes("[Request interrupted");
  return isPlain && opening.includes('"isSidechain":false') ? "main" : undefined;
}

/** One block of a response. */
export interface ResponseRow {
  line: string;
  id: string;
  /** NaN where any count is not a number. */
  output: number;
  /** Set if it has only thinking or text. Such a row can be skipped if the next row continues the same response. */
  isLeadIn: boolean;
}

function outputIn(line: string): number {
  const usage = line.slice(line.lastIndexOf('"usage":{'));
  return MASKED.test(usage) ? Number.NaN : Number(OUTPUT.exec(usage)?.[1]);
}

export function responseRow(line: string): ResponseRow | undefined {
  const match = atMessage(RESPONSE, line);
  if (!match?.[1] || !line.endsWith("}\n")) return undefined;
  const output = outputIn(line);
  const isLeadIn = (match[2] === "thinking" || match[2] === "text") && output >= 0 && !line.includes('},{"type":"');
  return { line, id: match[1], output, isLeadIn };
}

export function supersedes(next: ResponseRow | undefined, { id, output }: ResponseRow): boolean {
  return next?.id === id && next.output >= output;
}
