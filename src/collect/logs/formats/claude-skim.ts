import { contentSchema, EDITS, type Row, SHELL } from "./claude-rows.js";
import { parseJson } from "./fields.js";

/**
 * Reads the commonest rows of a transcript from their two ends, since nearly all of the bytes between are text that
 * counts for nothing. Quotes inside a JSON string are escaped, so these patterns can only match a row's structure.
 * A row that is laid out in any other way is left to the parser.
 */

const OPENING_BYTES = 900;
const CLOSING_BYTES = 900;

const OTHERS = String.raw`(?:"\w+":(?:"[^"]*"|\w+),)*?`;
/** Printable ASCII without escapes, which reads the same whether or not it is decoded. */
const PLAIN = String.raw`"([ !#-[\]-~]*)"`;

const TOOL_CALL = String.raw`,"id":${PLAIN},"name":${PLAIN},"input":\{(?:(?:"replace_all":\w+,)?"(?:file_path|command)":${PLAIN})?`;
const TOOL_RESULT = new RegExp(
  String.raw`^\{${OTHERS}"isSidechain":(true|false),${OTHERS}"message":\{"role":"user","content":\[\{${OTHERS}"type":"tool_result"`,
);
const OPENING = new RegExp(
  String.raw`^\{${OTHERS}"isSidechain":(true|false),${OTHERS}"sessionId":${PLAIN},${OTHERS}"gitBranch":${PLAIN},${OTHERS}"message":\{` +
    String.raw`"model":"([\w.:@/-]+)","id":${PLAIN},"type":"message","role":"assistant","content":\[\{"type":"(\w+)"(?:${TOOL_CALL})?`,
);

const BY_LIFETIME = String.raw`(?:,"cache_creation":\{"ephemeral_5m_input_tokens":\d+,"ephemeral_1h_input_tokens":(\d+)\})?`;
const CLOSING = new RegExp(
  String.raw`\}\],"stop_reason":("\w+"|null),${OTHERS}"usage":\{"input_tokens":(\d+),"cache_creation_input_tokens":(\d+),` +
    String.raw`"cache_read_input_tokens":(\d+)${BY_LIFETIME},"output_tokens":(\d+)(?:,"\w+":"\w*")*\}(?:,"\w+":null)*\},` +
    String.raw`(?:"(?:requestId|type|uuid)":"[^"]*",)*"timestamp":"([^"]+)"\}\r?$`,
);

// A search skips ahead to its first byte, so each starts with one that is rare in text.
const MAY_HAVE_FAILED = Buffer.from('_error":true');
const INTERRUPTED = Buffer.from("[Request interrupted");
const ANOTHER_BLOCK = Buffer.from('},{"type":"');

export function skimRow(line: Buffer): Row | undefined {
  const head = line.toString("latin1", 0, OPENING_BYTES);
  return /tool_result/.test(head) ? skimToolResult(line, head) : skimResponse(line, head);
}

/** Most of a transcript is tool output, of which only failure matters. */
function skimToolResult(line: Buffer, head: string): Row | undefined {
  const sidechain = TOOL_RESULT.exec(head)?.[1];
  if (sidechain === "true") return { type: "user", isSide: true, content: [] };
  if (!sidechain || line.includes(INTERRUPTED)) return undefined;
  const failed = line.includes(MAY_HAVE_FAILED) && line.includes('"is_error":true');
  return { type: "user", isSide: false, content: [{ type: "tool_result", is_error: failed }] };
}

function skimResponse(line: Buffer, head: string): Row | undefined {
  const opening = OPENING.exec(head);
  if (!opening) return undefined;
  const [, sidechain, sessionId, branch, model, id, type, callId, name, subject] = opening;
  const isSide = sidechain === "true";
  if (!isSide && line.includes(ANOTHER_BLOCK)) return undefined;

  const tailStart = Math.max(0, line.length - CLOSING_BYTES);
  const tail = tailStart === 0 ? head : line.toString("latin1", tailStart);
  const closing = CLOSING.exec(tail);
  if (!closing) return undefined;
  const [, stopReason, input, cacheWrite, cacheRead, forAnHour = 0, output, timestamp] = closing;

  let content: Row["content"] | undefined;
  if (isSide || type === "thinking") content = [];
  else if (subject !== undefined || (name !== undefined && name !== SHELL && !EDITS.includes(name)))
    content = [{ type, id: callId, name, input: { file_path: subject, command: subject } }];
  // Only a session's last words matter, and these are followed by a call.
  else if (type === "text" && stopReason === '"tool_use"') content = [{ type }];
  else
    content = contentSchema.safeParse(
      parseJson(
        line.toString("utf8", head.indexOf('"content":[') + '"content":'.length, tailStart + closing.index + 2),
      ),
    ).data;

  const usage = {
    input_tokens: Number(input),
    output_tokens: Number(output),
    cache_read_input_tokens: Number(cacheRead),
    cache_creation_input_tokens: Number(cacheWrite),
    cache_creation: { ephemeral_1h_input_tokens: Number(forAnHour) },
  };
  return content && { type: "assistant", isSide, sessionId, timestamp, branch, id, model, content, usage };
}
