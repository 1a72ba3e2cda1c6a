import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  TELLING_LENGTH,
  appendTotal,
  givesUp,
  lineHash,
  withoutLines
} from "./chunk-FKZ56OLR.js";
import {
  COUNTERS,
  NO_TOKENS,
  keepFinal,
  sizeOf,
  tokensBy,
  tokensIn
} from "./chunk-6WFESG6M.js";
import {
  kindOf
} from "./chunk-G4AHFRAQ.js";
import {
  parseJson
} from "./chunk-UMEJXRB2.js";
import {
  parseRemote
} from "./chunk-5PSXJDA7.js";
import {
  NANO_CREDITS_PER_DOLLAR
} from "./chunk-VP3VZUDB.js";
import {
  LIMITS,
  defined,
  modelName,
  sum
} from "./chunk-G55PF5ON.js";
import {
  _enum,
  array,
  boolean,
  literal,
  maybe,
  messageOf,
  number,
  object,
  preprocess,
  record,
  string,
  union,
  unknown
} from "./chunk-ACDDX23C.js";

// src/util/engine.ts
import { setFlagsFromString } from "node:v8";
function keepHeapSmall() {
  setFlagsFromString("--heap-growing-percent=20");
  keepYoungHeapSmall();
}
function keepYoungHeapSmall() {
  setFlagsFromString("--semi-space-growth-factor=1");
}
function collectWithoutHelpers() {
  setFlagsFromString("--no-parallel-scavenge");
}
function skipOptimising() {
  setFlagsFromString("--no-opt");
  setFlagsFromString("--liftoff-only");
}

// src/collect/logs/read-many.ts
import { once } from "node:events";
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";

// src/collect/logs/formats/gemini-session.ts
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

// src/collect/logs/formats/fields.ts
function countOf(value) {
  if (value === void 0 || value === null) return 0;
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : Number.NaN;
}
var tally = unknown().optional().transform(countOf);
var maybeText = string().optional().catch(void 0);
var maybeNumber = number().min(0).optional().catch(void 0);
var maybeTrue = boolean().optional().catch(void 0);
function counts(schema) {
  const masked = Object.fromEntries(Object.keys(schema.shape).map((key) => [key, ""]));
  const unmasked = (value) => typeof value === "object" && !Array.isArray(value) ? value : masked;
  return preprocess((value) => value === null || value === void 0 ? void 0 : unmasked(value), schema.optional()).optional();
}
var contentText = union([
  string(),
  array(object({ text: maybeText })).transform((parts) => parts.map((part) => part.text ?? "").join("\n"))
]).catch("");
var END_OF_TIME = Date.UTC(9999, 11);
function timeOf(value) {
  const at = typeof value === "string" ? Date.parse(value) : value;
  return at !== void 0 && at > 0 && at < END_OF_TIME ? at : void 0;
}

// src/collect/logs/formats/gemini-session.ts
var argumentsSchema = maybe(
  object({
    file_path: maybeText,
    command: maybeText,
    content: maybeText,
    new_string: maybeText,
    old_string: maybeText
  })
);
var toolSchema = object({
  id: maybeText,
  name: maybeText,
  args: argumentsSchema,
  status: maybeText,
  result: unknown().optional()
});
var toolResultSchema = array(unknown()).refine((parts) => parts.some((part) => "functionResponse" in Object(part)));
var messageSchema = object({
  id: string(),
  type: _enum(["user", "gemini", "error"]),
  timestamp: maybeText,
  content: maybe(union([toolResultSchema.transform(() => void 0), contentText])),
  model: maybeText,
  tokens: counts(object({ input: tally, output: tally, cached: tally, thoughts: tally, tool: tally })),
  toolCalls: maybe(array(toolSchema))
});
var messagesSchema = maybe(array(maybe(messageSchema)));
var headerSchema = object({
  sessionId: string(),
  projectHash: string(),
  kind: maybeText,
  messages: messagesSchema
});
var restatedSchema = object({ $set: object({ messages: messagesSchema }) });
var INJECTED = /^\s*<(session|hook)_context>/;
var UNFINISHED = /^(validating|scheduled|executing|awaiting_approval)$/;
function callOf(id, name, args) {
  const file = { path: args?.file_path ?? "", text: args?.new_string ?? args?.content, replaced: args?.old_string };
  const files = name === "replace" || name === "write_file" ? [file] : void 0;
  return { id, name, files, command: name === "run_shell_command" ? args?.command ?? "" : void 0 };
}
function folderOf(path) {
  const file = join(path.replace(/[\\/]chats[\\/].*$/, ""), ".project_root");
  return existsSync(file) ? readFileSync(file, "utf8").trim() : void 0;
}
var geminiSession = {
  title: "Gemini CLI",
  agent: "gemini-cli",
  homes: (env, home) => [
    { folder: join(env.GEMINI_CLI_HOME || home, ".gemini", "tmp"), pattern: "*/chats/**/*.{json,jsonl}" }
  ],
  recognises: (row) => headerSchema.safeParse(row).success || messageSchema.safeParse(row).data?.type === "gemini",
  reader(log, path) {
    const seen = /* @__PURE__ */ new Set();
    const isNew = (key) => !seen.has(key) && Boolean(seen.add(key));
    log.moveTo({ folder: folderOf(path) });
    function take({
      id,
      type,
      timestamp,
      content,
      model,
      tokens,
      toolCalls = []
    }) {
      log.time(timeOf(timestamp));
      if (tokens && Object.values(tokens).some((count) => count !== 0)) {
        const input = Math.max(0, tokens.input - tokens.cached) + tokens.tool;
        log.request({
          id,
          model,
          input,
          output: tokens.output + tokens.thoughts,
          cacheRead: tokens.cached,
          cacheWrite: 0
        });
      }
      if (type === "error" && isNew(id)) log.ending("errored");
      if (type === "gemini" && content && isNew(id)) log.answer(content);
      if (type === "user" && isNew(id) && content !== void 0 && !INJECTED.test(content)) {
        if (content.startsWith("/")) log.slashCommand(content, id);
        else log.prompt(content, id);
      }
      for (const [index, { name, args, status = "", result }] of toolCalls.entries()) {
        const call = `${id} ${index}`;
        log.call(callOf(call, name, args));
        if (UNFINISHED.test(status) || !isNew(call)) continue;
        log.result(
          status === "error" || status === "cancelled",
          call,
          log.awaitsOutput ? JSON.stringify(result) : void 0
        );
      }
    }
    return {
      read(value) {
        const header = headerSchema.safeParse(value).data;
        const isSubagent = header?.kind === "subagent" || basename(dirname(dirname(path))) === "chats";
        if (header)
          log.identify({ id: header.sessionId, isSubagent, parent: isSubagent ? basename(dirname(path)) : void 0 });
        const messages = header?.messages ?? restatedSchema.safeParse(value).data?.$set.messages;
        for (const message of messages ?? [messageSchema.safeParse(value).data]) if (message) take(message);
      }
    };
  }
};

// src/collect/logs/formats/claude-code.ts
import { join as join2 } from "node:path";

// src/collect/logs/formats/claude-skips.ts
var TOOL_OUTPUT = /"message":\{"role":"user","content":\[\{(?:"tool_use_id"|"type":"tool_result")/y;
var RESPONSE = /"message":\{(?:"model":"[^"]*",)?"id":"([^"]+)",(?:"\w+":"[^"]*",)*"content":\[\{"type":"(\w+)"/y;
var OUTPUT = /"output_tokens":(\d+)[,}]/;
var MASKED = /tokens":(?!\d+[,}])/;
function atMessage(pattern, line) {
  pattern.lastIndex = Math.max(0, line.indexOf("{", 1) - '"message":'.length);
  return pattern.exec(line);
}
var CHATTER = /"type":"(?:progress","data":|file-history-snapshot",)/;
function isChatter(line) {
  return CHATTER.test(line.slice(0, line.indexOf("{", 1)));
}
function plainToolOutput(line) {
  const match = atMessage(TOOL_OUTPUT, line);
  if (!match) return void 0;
  const opening = line.slice(0, match.index);
  if (opening.includes('"isSidechain":true')) return "subagent";
  const isPlain = !line.includes('_error":true') && !line.includes("[Request interrupted");
  return isPlain && opening.includes('"isSidechain":false') ? "main" : void 0;
}
function outputIn(line) {
  const usage = line.slice(line.lastIndexOf('"usage":{'));
  return MASKED.test(usage) ? Number.NaN : Number(OUTPUT.exec(usage)?.[1]);
}
function responseRow(line) {
  const match = atMessage(RESPONSE, line);
  if (!match?.[1] || !line.endsWith("}\n")) return void 0;
  const output = outputIn(line);
  const isLeadIn = (match[2] === "thinking" || match[2] === "text") && output >= 0 && !line.includes('},{"type":"');
  return { line, id: match[1], output, isLeadIn };
}
function supersedes(next, { id, output }) {
  return next?.id === id && next.output >= output;
}

// src/collect/logs/formats/loose.ts
var NOTHING = {};
function fieldsOf(value) {
  return typeof value === "object" && value !== null ? value : NOTHING;
}
function textOf(value) {
  return typeof value === "string" ? value : void 0;
}
function dollarsIn(value) {
  return typeof value === "number" && value > 0 ? value : void 0;
}

// src/collect/logs/formats/claude-usage.ts
function usageOf(value, id, model) {
  const counts2 = fieldsOf(value);
  const isMasked = value !== counts2 && value !== void 0 || counts2.input_tokens === null || counts2.output_tokens === null;
  return {
    id,
    model,
    at: void 0,
    place: void 0,
    path: void 0,
    input: countOf(counts2.input_tokens),
    output: isMasked ? Number.NaN : countOf(counts2.output_tokens),
    cacheRead: countOf(counts2.cache_read_input_tokens),
    cacheWrite: countOf(counts2.cache_creation_input_tokens),
    cacheWrite1h: countOf(fieldsOf(counts2.cache_creation).ephemeral_1h_input_tokens),
    webSearches: countOf(fieldsOf(counts2.server_tool_use).web_search_requests),
    tier: counts2.speed === "fast" ? "fast" : void 0,
    isPartial: false
  };
}
function totalIn(row) {
  const models = Object.entries(fieldsOf(row.modelUsage)).map(([model, value]) => ({ model, counts: fieldsOf(value) }));
  const isGuess = ({ costBasis }) => row.hasUnknownModelCost === true || costBasis === "unknown";
  const usage = models.map(
    ({ model, counts: counts2 }) => ({
      id: model,
      model,
      isSum: true,
      input: countOf(counts2.inputTokens),
      output: countOf(counts2.outputTokens),
      cacheRead: countOf(counts2.cacheReadInputTokens),
      cacheWrite: countOf(counts2.cacheCreationInputTokens),
      cacheWrite1h: countOf(counts2.cacheCreationEphemeral1hInputTokens),
      webSearches: countOf(counts2.webSearchRequests),
      costUsd: isGuess(counts2) ? void 0 : dollarsIn(counts2.costUSD)
    })
  );
  const hasGuess = isGuess({}) || models.some(({ counts: counts2 }) => isGuess(counts2));
  const costUsd = hasGuess ? void 0 : dollarsIn(row.total_cost_usd ?? row.cost_usd ?? row.totalCostUSD);
  if (costUsd === void 0 && usage.every((one) => sizeOf(one) === 0)) return void 0;
  return { costUsd, usage, own: row.usage ? usageOf(row.usage, "") : void 0 };
}

// src/collect/logs/formats/claude-code.ts
var EDITS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
var NOT_A_PROMPT = /^\s*(<local-command-|<task-notification>|Stop hook feedback:|<(system-reminder|ide_\w+)>[\s\S]*<\/\2>\s*$)/;
var claudeCode = {
  title: "Claude Code",
  agent: "claude-code",
  homes: (env, home) => (env.CLAUDE_CONFIG_DIR ? env.CLAUDE_CONFIG_DIR.split(",") : [join2(home, ".claude"), join2(home, ".config", "claude")]).map((folder) => ({ folder: join2(folder.trim(), "projects"), pattern: "**/*.jsonl" })),
  recognises(value) {
    const row = fieldsOf(value);
    const { content, usage } = fieldsOf(row.message);
    if (row.type === "system") return row.subtype === "init" && Boolean(row.claude_code_version ?? row.mcp_servers);
    if (row.type === "result") return (row.total_cost_usd ?? row.cost_usd ?? row.modelUsage) !== void 0;
    if (row.type === "file-history-snapshot") return true;
    if (row.type === "cost-state") return row.totalCostUSD !== void 0;
    return (row.type === "user" || row.type === "assistant") && Boolean(usage ?? (row.sessionId && content));
  },
  reader: (log, path) => new ClaudeReader(log, path)
};
var ClaudeReader = class {
  constructor(log, path) {
    this.log = log;
    this.path = path;
  }
  log;
  path;
  session;
  place = {};
  held;
  rows = 0;
  isHeadless = false;
  skip(line) {
    const { held } = this;
    const response = responseRow(line);
    if (!response && isChatter(line)) return true;
    if (held && !supersedes(response, held)) this.readHeld(held);
    this.held = response?.isLeadIn ? response : void 0;
    const output = response || this.log.awaitsOutput ? void 0 : plainToolOutput(line);
    if (output === "main") this.log.result(false);
    return Boolean(output ?? this.held);
  }
  end() {
    if (this.held) this.readHeld(this.held);
  }
  readHeld({ line }) {
    const row = parseJson(line);
    if (row === void 0) this.log.gap("has a response that is not valid JSON. Repair or remove that line.");
    else this.read(row);
  }
  read(value) {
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
    const { prRepository: repository, prNumber: number2 } = row;
    if (row.type === "pr-link" && typeof repository === "string" && typeof number2 === "number")
      log.link({ repository, number: number2 });
  }
  locate(row) {
    const { log } = this;
    const session = textOf(row.sessionId ?? row.session_id);
    if (session && session !== this.session) {
      this.session = session;
      this.isHeadless = row.sessionId === void 0;
      log.identify({ id: session, isHeadless: this.isHeadless });
    }
    log.time(timeOf(textOf(row.timestamp)));
    const branch = textOf(row.gitBranch) ?? this.place.branch;
    const folder = textOf(row.cwd) ?? this.place.folder;
    if (branch === this.place.branch && folder === this.place.folder) return;
    this.place = { branch, folder };
    log.moveTo(this.place);
  }
  response(row, isSide) {
    const { log } = this;
    const message = fieldsOf(row.message);
    const blocks = blocksOf(message.content);
    const isSynthetic = message.model === "<synthetic>" || row.isApiErrorMessage === true;
    if (!isSynthetic) this.count(message, textOf(message.id ?? row.uuid) ?? `${this.path} ${this.rows}`);
    if (isSide) log.subagent(blocks.filter(({ type }) => type === "tool_use").map(callOf2));
    else if (row.isApiErrorMessage || textOf(blocks[0]?.text)?.startsWith("API Error:")) log.ending("errored");
    else if (!isSynthetic) {
      for (const block of blocks) {
        if (block.type === "text") log.answer(textOf(block.text) ?? "");
        if (block.type === "tool_use") log.call(callOf2(block));
      }
    }
  }
  count(message, id) {
    const usage = usageOf(message.usage, id, textOf(message.model));
    usage.isPartial = this.isHeadless && !message.stop_reason;
    this.log.request(usage);
    const { iterations } = fieldsOf(message.usage);
    if (!Array.isArray(iterations)) return;
    for (const [index, advice] of iterations.map(fieldsOf).entries())
      if (advice.type === "advisor_message") this.log.request(usageOf(advice, `${id} ${index}`, textOf(advice.model)));
  }
  userTurn(row, isSide) {
    const { log } = this;
    const texts = [];
    for (const block of blocksOf(fieldsOf(row.message).content)) {
      const text = textOf(block.text) ?? "";
      if (block.type === "tool_result") {
        const [failed, id] = [block.is_error === true, textOf(block.tool_use_id)];
        const { output, diff } = log.awaitsOutput ? outputOf(block, row) : {};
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
  result(row) {
    const answer = textOf(row.result);
    if (answer) this.log.answer(answer);
    if (textOf(row.terminal_reason)?.startsWith("aborted")) this.log.ending("abandoned");
    else this.log.ending(row.subtype === "success" && !row.is_error ? "completed" : "errored");
  }
};
function blocksOf(content) {
  if (Array.isArray(content)) return content.map(fieldsOf);
  return typeof content === "string" ? [{ type: "text", text: content }] : [];
}
function outputOf(block, row) {
  const { structuredPatch: hunks, gitOperation } = fieldsOf(row.toolUseResult);
  const commit = textOf(fieldsOf(fieldsOf(gitOperation).commit).sha);
  return {
    // A quiet commit prints nothing, so its id is added as git would have printed it.
    output: JSON.stringify(block.content) + (commit ? `[HEAD ${commit}] ` : ""),
    diff: Array.isArray(hunks) ? hunks.flatMap((hunk) => fieldsOf(hunk).lines).join("\n") : void 0
  };
}
function fileIn(input) {
  const edits = Array.isArray(input.edits) ? input.edits.map(fieldsOf) : [input];
  return {
    path: textOf(input.file_path ?? input.notebook_path) ?? "",
    text: edits.map((edit) => textOf(edit.new_string ?? edit.content)).join("\n"),
    replaced: edits.map((edit) => textOf(edit.old_string)).join("\n")
  };
}
function callOf2(block) {
  const name = textOf(block.name) ?? "";
  const input = fieldsOf(block.input);
  return {
    id: textOf(block.id),
    name,
    files: EDITS.includes(name) ? [fileIn(input)] : void 0,
    command: name === "Bash" || name === "PowerShell" ? textOf(input.command) ?? "" : void 0,
    delegates: name === "Task" || name === "Agent"
  };
}

// src/collect/logs/edits.ts
import { posix } from "node:path";

// src/collect/logs/lines.ts
import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";

// node_modules/fzstd/esm/index.mjs
var ab = ArrayBuffer;
var u8 = Uint8Array;
var u16 = Uint16Array;
var i16 = Int16Array;
var i32 = Int32Array;
var slc = function(v, s, e) {
  if (u8.prototype.slice)
    return u8.prototype.slice.call(v, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  var n = new u8(e - s);
  n.set(v.subarray(s, e));
  return n;
};
var fill = function(v, n, s, e) {
  if (u8.prototype.fill)
    return u8.prototype.fill.call(v, n, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  for (; s < e; ++s)
    v[s] = n;
  return v;
};
var cpw = function(v, t, s, e) {
  if (u8.prototype.copyWithin)
    return u8.prototype.copyWithin.call(v, t, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  while (s < e) {
    v[t++] = v[s++];
  }
};
var ec = [
  "invalid zstd data",
  "window size too large (>2046MB)",
  "invalid block type",
  "FSE accuracy too high",
  "match distance too far back",
  "unexpected EOF"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var rb = function(d, b, n) {
  var i = 0, o = 0;
  for (; i < n; ++i)
    o |= d[b++] << (i << 3);
  return o;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var rzfh = function(dat, w) {
  var n3 = dat[0] | dat[1] << 8 | dat[2] << 16;
  if (n3 == 3126568 && dat[3] == 253) {
    var flg = dat[4];
    var ss = flg >> 5 & 1, cc = flg >> 2 & 1, df = flg & 3, fcf = flg >> 6;
    if (flg & 8)
      err(0);
    var bt = 6 - ss;
    var db = df == 3 ? 4 : df;
    var di = rb(dat, bt, db);
    bt += db;
    var fsb = fcf ? 1 << fcf : ss;
    var fss = rb(dat, bt, fsb) + (fcf == 1 && 256);
    var ws = fss;
    if (!ss) {
      var wb = 1 << 10 + (dat[5] >> 3);
      ws = wb + (wb >> 3) * (dat[5] & 7);
    }
    if (ws > 2145386496)
      err(1);
    var buf = new u8((w == 1 ? fss || ws : w ? 0 : ws) + 12);
    buf[0] = 1, buf[4] = 4, buf[8] = 8;
    return {
      b: bt + fsb,
      y: 0,
      l: 0,
      d: di,
      w: w && w != 1 ? w : buf.subarray(12),
      e: ws,
      o: new i32(buf.buffer, 0, 3),
      u: fss,
      c: cc,
      m: Math.min(131072, ws)
    };
  } else if ((n3 >> 4 | dat[3] << 20) == 25481893) {
    return b4(dat, 4) + 8;
  }
  err(0);
};
var msb = function(val) {
  var bits = 0;
  for (; 1 << bits <= val; ++bits)
    ;
  return bits - 1;
};
var rfse = function(dat, bt, mal) {
  var tpos = (bt << 3) + 4;
  var al = (dat[bt] & 15) + 5;
  if (al > mal)
    err(3);
  var sz = 1 << al;
  var probs = sz, sym = -1, re = -1, i = -1, ht = sz;
  var buf = new ab(512 + (sz << 2));
  var freq = new i16(buf, 0, 256);
  var dstate = new u16(buf, 0, 256);
  var nstate = new u16(buf, 512, sz);
  var bb1 = 512 + (sz << 1);
  var syms = new u8(buf, bb1, sz);
  var nbits = new u8(buf, bb1 + sz);
  while (sym < 255 && probs > 0) {
    var bits = msb(probs + 1);
    var cbt = tpos >> 3;
    var msk = (1 << bits + 1) - 1;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (tpos & 7) & msk;
    var msk1fb = (1 << bits) - 1;
    var msv = msk - probs - 1;
    var sval = val & msk1fb;
    if (sval < msv)
      tpos += bits, val = sval;
    else {
      tpos += bits + 1;
      if (val > msk1fb)
        val -= msv;
    }
    freq[++sym] = --val;
    if (val == -1) {
      probs += val;
      syms[--ht] = sym;
    } else
      probs -= val;
    if (!val) {
      do {
        var rbt = tpos >> 3;
        re = (dat[rbt] | dat[rbt + 1] << 8) >> (tpos & 7) & 3;
        tpos += 2;
        sym += re;
      } while (re == 3);
    }
  }
  if (sym > 255 || probs)
    err(0);
  var sympos = 0;
  var sstep = (sz >> 1) + (sz >> 3) + 3;
  var smask = sz - 1;
  for (var s = 0; s <= sym; ++s) {
    var sf = freq[s];
    if (sf < 1) {
      dstate[s] = -sf;
      continue;
    }
    for (i = 0; i < sf; ++i) {
      syms[sympos] = s;
      do {
        sympos = sympos + sstep & smask;
      } while (sympos >= ht);
    }
  }
  if (sympos)
    err(0);
  for (i = 0; i < sz; ++i) {
    var ns = dstate[syms[i]]++;
    var nb = nbits[i] = al - msb(ns);
    nstate[i] = (ns << nb) - sz;
  }
  return [tpos + 7 >> 3, {
    b: al,
    s: syms,
    n: nbits,
    t: nstate
  }];
};
var rhu = function(dat, bt) {
  var i = 0, wc = -1;
  var buf = new u8(292), hb = dat[bt];
  var hw = buf.subarray(0, 256);
  var rc = buf.subarray(256, 268);
  var ri = new u16(buf.buffer, 268);
  if (hb < 128) {
    var _a = rfse(dat, bt + 1, 6), ebt = _a[0], fdt = _a[1];
    bt += hb;
    var epos = ebt << 3;
    var lb = dat[bt];
    if (!lb)
      err(0);
    var st1 = 0, st2 = 0, btr1 = fdt.b, btr2 = btr1;
    var fpos = (++bt << 3) - 8 + msb(lb);
    for (; ; ) {
      fpos -= btr1;
      if (fpos < epos)
        break;
      var cbt = fpos >> 3;
      st1 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr1) - 1;
      hw[++wc] = fdt.s[st1];
      fpos -= btr2;
      if (fpos < epos)
        break;
      cbt = fpos >> 3;
      st2 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr2) - 1;
      hw[++wc] = fdt.s[st2];
      btr1 = fdt.n[st1];
      st1 = fdt.t[st1];
      btr2 = fdt.n[st2];
      st2 = fdt.t[st2];
    }
    if (++wc > 255)
      err(0);
  } else {
    wc = hb - 127;
    for (; i < wc; i += 2) {
      var byte = dat[++bt];
      hw[i] = byte >> 4;
      hw[i + 1] = byte & 15;
    }
    ++bt;
  }
  var wes = 0;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    if (wt > 11)
      err(0);
    wes += wt && 1 << wt - 1;
  }
  var mb = msb(wes) + 1;
  var ts = 1 << mb;
  var rem = ts - wes;
  if (rem & rem - 1)
    err(0);
  hw[wc++] = msb(rem) + 1;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    ++rc[hw[i] = wt && mb + 1 - wt];
  }
  var hbuf = new u8(ts << 1);
  var syms = hbuf.subarray(0, ts), nb = hbuf.subarray(ts);
  ri[mb] = 0;
  for (i = mb; i > 0; --i) {
    var pv = ri[i];
    fill(nb, i, pv, ri[i - 1] = pv + rc[i] * (1 << mb - i));
  }
  if (ri[0] != ts)
    err(0);
  for (i = 0; i < wc; ++i) {
    var bits = hw[i];
    if (bits) {
      var code = ri[bits];
      fill(syms, i, code, ri[bits] = code + (1 << mb - bits));
    }
  }
  return [bt, {
    n: nb,
    b: mb,
    s: syms
  }];
};
var dllt = rfse(/* @__PURE__ */ new u8([
  81,
  16,
  99,
  140,
  49,
  198,
  24,
  99,
  12,
  33,
  196,
  24,
  99,
  102,
  102,
  134,
  70,
  146,
  4
]), 0, 6)[1];
var dmlt = rfse(/* @__PURE__ */ new u8([
  33,
  20,
  196,
  24,
  99,
  140,
  33,
  132,
  16,
  66,
  8,
  33,
  132,
  16,
  66,
  8,
  33,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  36,
  9
]), 0, 6)[1];
var doct = rfse(/* @__PURE__ */ new u8([
  32,
  132,
  16,
  66,
  102,
  70,
  68,
  68,
  68,
  68,
  36,
  73,
  2
]), 0, 5)[1];
var b2bl = function(b, s) {
  var len = b.length, bl = new i32(len);
  for (var i = 0; i < len; ++i) {
    bl[i] = s;
    s += 1 << b[i];
  }
  return bl;
};
var llb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  134678020,
  202050057,
  269422093
])).buffer, 0, 36);
var llbl = /* @__PURE__ */ b2bl(llb, 0);
var mlb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  117769220,
  185207048,
  252579084,
  16
])).buffer, 0, 53);
var mlbl = /* @__PURE__ */ b2bl(mlb, 3);
var dhu = function(dat, out, hu) {
  var len = dat.length, ss = out.length, lb = dat[len - 1], msk = (1 << hu.b) - 1, eb = -hu.b;
  if (!lb)
    err(0);
  var st = 0, btr = hu.b, pos = (len << 3) - 8 + msb(lb) - btr, i = -1;
  for (; pos > eb && i < ss; ) {
    var cbt = pos >> 3;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (pos & 7);
    st = (st << btr | val) & msk;
    out[++i] = hu.s[st];
    pos -= btr = hu.n[st];
  }
  if (pos != eb || i + 1 != ss)
    err(0);
};
var dhu4 = function(dat, out, hu) {
  var bt = 6;
  var ss = out.length, sz1 = ss + 3 >> 2, sz2 = sz1 << 1, sz3 = sz1 + sz2;
  dhu(dat.subarray(bt, bt += dat[0] | dat[1] << 8), out.subarray(0, sz1), hu);
  dhu(dat.subarray(bt, bt += dat[2] | dat[3] << 8), out.subarray(sz1, sz2), hu);
  dhu(dat.subarray(bt, bt += dat[4] | dat[5] << 8), out.subarray(sz2, sz3), hu);
  dhu(dat.subarray(bt), out.subarray(sz3), hu);
};
var rzb = function(dat, st, out) {
  var _a;
  var bt = st.b;
  var b0 = dat[bt], btype = b0 >> 1 & 3;
  st.l = b0 & 1;
  var sz = b0 >> 3 | dat[bt + 1] << 5 | dat[bt + 2] << 13;
  var ebt = (bt += 3) + sz;
  if (btype == 1) {
    if (bt >= dat.length)
      return;
    st.b = bt + 1;
    if (out) {
      fill(out, dat[bt], st.y, st.y += sz);
      return out;
    }
    return fill(new u8(sz), dat[bt]);
  }
  if (ebt > dat.length)
    return;
  if (btype == 0) {
    st.b = ebt;
    if (out) {
      out.set(dat.subarray(bt, ebt), st.y);
      st.y += sz;
      return out;
    }
    return slc(dat, bt, ebt);
  }
  if (btype == 2) {
    var b3 = dat[bt], lbt = b3 & 3, sf = b3 >> 2 & 3;
    var lss = b3 >> 4, lcs = 0, s4 = 0;
    if (lbt < 2) {
      if (sf & 1)
        lss |= dat[++bt] << 4 | (sf & 2 && dat[++bt] << 12);
      else
        lss = b3 >> 3;
    } else {
      s4 = sf;
      if (sf < 2)
        lss |= (dat[++bt] & 63) << 4, lcs = dat[bt] >> 6 | dat[++bt] << 2;
      else if (sf == 2)
        lss |= dat[++bt] << 4 | (dat[++bt] & 3) << 12, lcs = dat[bt] >> 2 | dat[++bt] << 6;
      else
        lss |= dat[++bt] << 4 | (dat[++bt] & 63) << 12, lcs = dat[bt] >> 6 | dat[++bt] << 2 | dat[++bt] << 10;
    }
    ++bt;
    var buf = out ? out.subarray(st.y, st.y + st.m) : new u8(st.m);
    var spl = buf.length - lss;
    if (lbt == 0)
      buf.set(dat.subarray(bt, bt += lss), spl);
    else if (lbt == 1)
      fill(buf, dat[bt++], spl);
    else {
      var hu = st.h;
      if (lbt == 2) {
        var hud = rhu(dat, bt);
        lcs += bt - (bt = hud[0]);
        st.h = hu = hud[1];
      } else if (!hu)
        err(0);
      (s4 ? dhu4 : dhu)(dat.subarray(bt, bt += lcs), buf.subarray(spl), hu);
    }
    var ns = dat[bt++];
    if (ns) {
      if (ns == 255)
        ns = (dat[bt++] | dat[bt++] << 8) + 32512;
      else if (ns > 127)
        ns = ns - 128 << 8 | dat[bt++];
      var scm = dat[bt++];
      if (scm & 3)
        err(0);
      var dts = [dmlt, doct, dllt];
      for (var i = 2; i > -1; --i) {
        var md = scm >> (i << 1) + 2 & 3;
        if (md == 1) {
          var rbuf = new u8([0, 0, dat[bt++]]);
          dts[i] = {
            s: rbuf.subarray(2, 3),
            n: rbuf.subarray(0, 1),
            t: new u16(rbuf.buffer, 0, 1),
            b: 0
          };
        } else if (md == 2) {
          _a = rfse(dat, bt, 9 - (i & 1)), bt = _a[0], dts[i] = _a[1];
        } else if (md == 3) {
          if (!st.t)
            err(0);
          dts[i] = st.t[i];
        }
      }
      var _b = st.t = dts, mlt = _b[0], oct = _b[1], llt = _b[2];
      var lb = dat[ebt - 1];
      if (!lb)
        err(0);
      var spos = (ebt << 3) - 8 + msb(lb) - llt.b, cbt = spos >> 3, oubt = 0;
      var lst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << llt.b) - 1;
      cbt = (spos -= oct.b) >> 3;
      var ost = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << oct.b) - 1;
      cbt = (spos -= mlt.b) >> 3;
      var mst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mlt.b) - 1;
      for (++ns; --ns; ) {
        var llc = llt.s[lst];
        var lbtr = llt.n[lst];
        var mlc = mlt.s[mst];
        var mbtr = mlt.n[mst];
        var ofc = oct.s[ost];
        var obtr = oct.n[ost];
        cbt = (spos -= ofc) >> 3;
        var ofp = 1 << ofc;
        var off = ofp + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16 | dat[cbt + 3] << 24) >>> (spos & 7) & ofp - 1);
        cbt = (spos -= mlb[mlc]) >> 3;
        var ml = mlbl[mlc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << mlb[mlc]) - 1);
        cbt = (spos -= llb[llc]) >> 3;
        var ll = llbl[llc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << llb[llc]) - 1);
        cbt = (spos -= lbtr) >> 3;
        lst = llt.t[lst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << lbtr) - 1);
        cbt = (spos -= mbtr) >> 3;
        mst = mlt.t[mst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mbtr) - 1);
        cbt = (spos -= obtr) >> 3;
        ost = oct.t[ost] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << obtr) - 1);
        if (off > 3) {
          st.o[2] = st.o[1];
          st.o[1] = st.o[0];
          st.o[0] = off -= 3;
        } else {
          var idx = off - (ll != 0);
          if (idx) {
            off = idx == 3 ? st.o[0] - 1 : st.o[idx];
            if (idx > 1)
              st.o[2] = st.o[1];
            st.o[1] = st.o[0];
            st.o[0] = off;
          } else
            off = st.o[0];
        }
        for (var i = 0; i < ll; ++i) {
          buf[oubt + i] = buf[spl + i];
        }
        oubt += ll, spl += ll;
        var stin = oubt - off;
        if (stin < 0) {
          var len = -stin;
          var bs = st.e + stin;
          if (len > ml)
            len = ml;
          for (var i = 0; i < len; ++i) {
            buf[oubt + i] = st.w[bs + i];
          }
          oubt += len, ml -= len, stin = 0;
        }
        for (var i = 0; i < ml; ++i) {
          buf[oubt + i] = buf[stin + i];
        }
        oubt += ml;
      }
      if (oubt != spl) {
        while (spl < buf.length) {
          buf[oubt++] = buf[spl++];
        }
      } else
        oubt = buf.length;
      if (out)
        st.y += oubt;
      else
        buf = slc(buf, 0, oubt);
    } else if (out) {
      st.y += lss;
      if (spl) {
        for (var i = 0; i < lss; ++i) {
          buf[i] = buf[spl + i];
        }
      }
    } else if (spl)
      buf = slc(buf, spl);
    st.b = ebt;
    return buf;
  }
  err(2);
};
var cct = function(bufs, ol) {
  if (bufs.length == 1)
    return bufs[0];
  var buf = new u8(ol);
  for (var i = 0, b = 0; i < bufs.length; ++i) {
    var chk = bufs[i];
    buf.set(chk, b);
    b += chk.length;
  }
  return buf;
};
var Decompress = /* @__PURE__ */ (function() {
  function Decompress2(ondata) {
    this.ondata = ondata;
    this.c = [];
    this.l = 0;
    this.z = 0;
  }
  Decompress2.prototype.push = function(chunk, final) {
    if (typeof this.s == "number") {
      var sub = Math.min(chunk.length, this.s);
      chunk = chunk.subarray(sub);
      this.s -= sub;
    }
    var sl = chunk.length;
    var ncs = sl + this.l;
    if (!this.s) {
      if (final) {
        if (!ncs) {
          this.ondata(new u8(0), true);
          return;
        }
        if (ncs < 5)
          err(5);
      } else if (ncs < 18) {
        this.c.push(chunk);
        this.l = ncs;
        return;
      }
      if (this.l) {
        this.c.push(chunk);
        chunk = cct(this.c, ncs);
        this.c = [];
        this.l = 0;
      }
      if (typeof (this.s = rzfh(chunk)) == "number")
        return this.push(chunk, final);
    }
    if (typeof this.s != "number") {
      if (ncs < (this.z || 3)) {
        if (final)
          err(5);
        this.c.push(chunk);
        this.l = ncs;
        return;
      }
      if (this.l) {
        this.c.push(chunk);
        chunk = cct(this.c, ncs);
        this.c = [];
        this.l = 0;
      }
      if (!this.z && ncs < (this.z = chunk[this.s.b] & 2 ? 4 : 3 + (chunk[this.s.b] >> 3 | chunk[this.s.b + 1] << 5 | chunk[this.s.b + 2] << 13))) {
        if (final)
          err(5);
        this.c.push(chunk);
        this.l = ncs;
        return;
      } else
        this.z = 0;
      for (; ; ) {
        var blk = rzb(chunk, this.s);
        if (!blk) {
          if (final)
            err(5);
          var adc = chunk.subarray(this.s.b);
          this.s.b = 0;
          this.c.push(adc), this.l += adc.length;
          return;
        } else {
          this.ondata(blk, false);
          cpw(this.s.w, 0, blk.length);
          this.s.w.set(blk, this.s.w.length - blk.length);
        }
        if (this.s.l) {
          var rest = chunk.subarray(this.s.b);
          this.s = this.s.c * 4;
          this.push(rest, final);
          return;
        }
      }
    } else if (final)
      err(5);
  };
  return Decompress2;
})();

// src/collect/logs/lines.ts
var PACKED_BYTES = 4096;
var shared = Buffer.allocUnsafe(12e4);
var UnreadableLog = class extends Error {
};
function* chunksOf(path, size) {
  const file = openSync(path, "r");
  try {
    for (let read = readSync(file, shared, 0, size, null); read > 0; read = readSync(file, shared, 0, size, null))
      yield shared.subarray(0, read);
  } finally {
    closeSync(file);
  }
}
function* unpacked(chunks) {
  const ready = [];
  const stream = new Decompress((bytes) => ready.push(Buffer.from(bytes)));
  const push = (bytes, isLast) => {
    try {
      stream.push(bytes, isLast);
    } catch {
      throw new UnreadableLog("is cut off, or is not valid Zstandard");
    }
    return ready.splice(0);
  };
  for (const chunk of chunks) yield* push(new Uint8Array(chunk), false);
  yield* push(new Uint8Array(), true);
}
function eachLine(path, take, isDone) {
  let begun = "";
  const chunks = path.endsWith(".zst") ? unpacked(chunksOf(path, PACKED_BYTES)) : chunksOf(path, shared.length);
  for (const bytes of chunks) {
    const raw = bytes.toString("latin1");
    const chunk = raw.includes("\r") ? raw.replace(/\r(?!\n)/g, "\n") : raw;
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      take(begun + chunk.slice(start, end + 1));
      if (isDone?.()) return;
      begun = "";
      start = end + 1;
    }
    begun += chunk.slice(start);
    if (begun.length > LIMITS.logLineBytes) {
      throw new UnreadableLog(
        `has a line over the limit of ${LIMITS.logLineBytes >> 20} MiB. Give the log that the agent wrote, one JSON object a line`
      );
    }
  }
  if (begun) take(begun);
}
function decoded(text) {
  if (!/[\x80-\xff]/.test(text) || /[\u0100-\uffff]/.test(text)) return text;
  const bytes = Buffer.from(text, "latin1");
  return isUtf8(bytes) ? bytes.toString() : text;
}

// src/collect/logs/edits.ts
function withSlashes(path) {
  return path.replaceAll("\\", "/").replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}
function wholePath(path, folder = "") {
  const own = withSlashes(decoded(path));
  return /^([A-Z]:)?\//.test(own) ? posix.normalize(own) : posix.join(withSlashes(folder), own);
}
function hashesOf(lines) {
  const asBytes = (line) => /[\x80-\uffff]/.test(line) ? Buffer.from(decoded(line).replace(/^\ufeff/, "")).toString("latin1") : line;
  return lines.map((line) => lineHash(asBytes(line))).filter(Boolean);
}
function changedLines({
  text = "",
  replaced = "",
  diff
}) {
  const all = diff?.split("\n");
  const marked = (sign) => all?.filter((line) => line[0] === sign).map((line) => line.slice(1));
  const [now, before] = [marked("+") ?? text.split("\n"), marked("-") ?? replaced.split("\n")];
  const [added, removed] = [hashesOf(now), hashesOf(before)];
  const isLong = (line) => line.replace(/\s/g, "").length >= TELLING_LENGTH;
  return {
    lines: withoutLines(added, removed, Number),
    removed: withoutLines(removed, added, Number),
    isTelling: now.some(isLong) || before.some(isLong)
  };
}
var ESCAPES = { n: "\n", t: "	", r: "" };
function patchedFiles(given) {
  const text = given.includes("*** Begin Patch\\n") ? given.replace(/\\(.)/g, (_, sign) => ESCAPES[sign] ?? sign) : given;
  const [, ...parts] = text.split(/\*\*\* (?:Update|Add|Delete) File: (?=.)/);
  return parts.map((part) => {
    const [, path = "", movedTo] = /^(.+)(?:\r?\n\*\*\* Move to: (.+))?/.exec(part) ?? [];
    return { path: (movedTo ?? path).trim(), diff: part.split("*** End Patch", 1)[0] };
  });
}

// src/collect/logs/formats/codex-items.ts
var countersSchema = object({
  input_tokens: tally,
  cached_input_tokens: tally,
  cache_write_input_tokens: tally,
  output_tokens: tally
});
function tokensOf(counters) {
  const { cached_input_tokens: cacheRead, cache_write_input_tokens: cacheWrite, output_tokens: output } = counters;
  return { input: Math.max(0, counters.input_tokens - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}
var commandSchema = maybe(union([string(), array(string()).transform((words) => words.join(" "))]));
function changeOf([path, value]) {
  const { type, content, unified_diff: diff, move_path: movedTo } = fieldsOf(value);
  return { path: textOf(movedTo) ?? path, text: type === "delete" ? void 0 : textOf(content), diff: textOf(diff) };
}
var changesSchema = maybe(
  union([
    array(object({ path: string() })),
    record(string(), unknown()).transform((files) => Object.entries(files).map(changeOf))
  ])
);
var itemSchema = object({
  type: string().transform((type) => type.replaceAll("_", "").toLowerCase()),
  id: maybeText,
  text: maybeText,
  content: maybe(contentText),
  command: commandSchema,
  aggregated_output: maybeText,
  changes: changesSchema,
  status: maybeText,
  exit_code: maybe(number()),
  tool: maybeText,
  receiver_thread_ids: maybe(array(string()))
});
function callOf3(id, command) {
  const files = patchedFiles(command);
  return files.length > 0 ? { id, files } : { id, command };
}
function recordResult(log, failed, id, output) {
  const { switchedTo, pushedTo } = log.result(failed, id, output) ?? {};
  if (switchedTo) log.moveTo({ ...log.place, branch: switchedTo });
  if (pushedTo) log.pushedTo(pushedTo);
}
function recordAnswer(log, text) {
  log.answer(text);
  for (const [line] of text.matchAll(/^ *::git-(?:create-pr|push)\{.*/gm)) {
    const branch = /\bbranch="([^"]+)"/.exec(line)?.[1];
    const [, repository, number2] = /\burl="https?:\/\/[^/"]+\/([\w.-]+\/[\w.-]+)\/pull\/(\d+)/.exec(line) ?? [];
    if (branch) log.pushedTo(branch);
    if (repository) log.link({ repository, number: Number(number2), isOpened: true });
  }
}
function recordItem(log, item, turn) {
  if (item.type === "usermessage") log.prompt(item.content ?? "", turn);
  if (item.type === "agentmessage") recordAnswer(log, item.text ?? item.content ?? "");
  if (/^spawn_?agent$/i.test(item.tool ?? "")) for (const child of item.receiver_thread_ids ?? []) log.spawned(child);
  if (item.type !== "commandexecution" && item.type !== "filechange") return;
  const id = turn && item.id;
  log.call(item.type === "filechange" ? { id, files: item.changes ?? [{ path: "" }] } : callOf3(id, item.command ?? ""));
  recordResult(
    log,
    item.status === "failed" || item.status === "declined" || Boolean(item.exit_code),
    id,
    item.aggregated_output
  );
}
var SCRIPT_STEP = /\*\*\* Begin Patch[\s\S]*?(?:\*\*\* End Patch|$)|exec_command\(\s*\{[^}]{0,500}?\bcmd["']?\s*:\s*(["'`])((?:\\.|(?!\1)[^\\]){0,9999})/g;
function callsInScript(script) {
  return [...script.matchAll(SCRIPT_STEP)].map(
    ([step, , command]) => callOf3(void 0, command?.replaceAll("\\n", "\n").replace(/\\(.)/g, "$1") ?? step)
  );
}

// src/collect/logs/formats/codex-exec.ts
var rowSchema = object({
  type: string().regex(/^(thread|turn|item)\.(started|updated|completed|failed)$/),
  thread_id: maybeText,
  item: maybe(itemSchema),
  usage: counts(countersSchema)
});
var codexExec = {
  title: "Codex",
  agent: "codex",
  recognises: (row) => rowSchema.safeParse(row).success,
  reader(log, path) {
    let turns = 0;
    return {
      read(value) {
        const row = rowSchema.safeParse(value).data;
        if (!row) return;
        log.identify({ id: row.thread_id, isHeadless: true, isSummary: true });
        if (row.type === "turn.started") {
          turns++;
          log.prompt("");
        }
        if (row.item && row.item.type !== "error")
          log.request({ id: `${path} ${turns}`, isPartial: true, ...NO_TOKENS });
        if (row.type === "item.completed" && row.item) recordItem(log, row.item);
        if (row.usage) log.total({ usage: [{ id: "thread", isSum: true, ...tokensOf(row.usage) }] });
        if (row.type === "turn.completed") log.ending("completed");
        if (row.type === "turn.failed") log.ending("errored");
      }
    };
  }
};

// src/collect/logs/formats/codex-rollout.ts
import { join as join3 } from "node:path";

// src/collect/logs/formats/codex-requests.ts
var keyOf = (tokens) => COUNTERS.map((counter) => tokens[counter]).join();
var CodexRequests = class {
  constructor(log) {
    this.log = log;
  }
  log;
  model;
  tier;
  total;
  records = /* @__PURE__ */ new Map();
  /** How many requests of each size the running total has shown. */
  counted = /* @__PURE__ */ new Map();
  /** Moves the running total on. `isInherited` is where the header says that the row is a copy of the parent's. */
  count(total, last, owner) {
    const before = this.total;
    this.total = total ?? before;
    if (total && before && keyOf(total) === keyOf(before) && sizeOf(total) >= 0) return;
    const hasRestarted = !total || !before || sizeOf(total) < sizeOf(before);
    const tokens = last ?? (hasRestarted ? total : tokensBy((counter) => Math.max(0, total[counter] - before[counter])));
    if (!tokens || sizeOf(tokens) === 0) return;
    this.counted.set(keyOf(tokens), (this.counted.get(keyOf(tokens)) ?? 0) + 1);
    const counts2 = total ? keyOf(total) : `${owner.at} ${keyOf(tokens)}`;
    const { model, tier } = this;
    this.log.request({
      id: `${owner.thread} ${counts2}`,
      model,
      tier,
      echo: { counts: counts2, turn: owner.turn, isInherited: owner.isInherited },
      ...tokens
    });
  }
  record(id, tokens, at, model = this.model) {
    this.records.set(id, { id, model, tier: this.tier, at, place: this.log.place, ...tokens });
  }
  end() {
    for (const record2 of this.records.values()) {
      const times = this.counted.get(keyOf(record2)) ?? 0;
      if (times > 0) this.counted.set(keyOf(record2), times - 1);
      else if (sizeOf(record2) !== 0) this.log.request(record2);
    }
  }
};

// src/collect/logs/formats/codex-rollout.ts
var countersSchema2 = counts(countersSchema).transform((counters) => counters && tokensOf(counters));
var payloadSchema = object({
  type: maybeText,
  cwd: maybeText,
  model: maybeText,
  turn_id: maybeText,
  thread_id: maybeText,
  response_id: maybeText,
  message: maybeText,
  last_agent_message: maybeText,
  error: unknown().optional(),
  thread_settings: maybe(object({ service_tier: maybeText })),
  info: maybe(object({ total_token_usage: countersSchema2, last_token_usage: countersSchema2 })),
  usage: countersSchema2,
  name: maybeText,
  call_id: maybeText,
  arguments: maybeText,
  input: maybeText,
  output: maybe(contentText),
  success: maybeTrue,
  changes: changesSchema,
  item: maybe(itemSchema),
  new_thread_id: maybeText
});
var rowSchema2 = object({
  type: _enum(["session_meta", "turn_context", "event_msg", "response_item", "token_usage_record"]),
  timestamp: maybeText,
  ordinal: maybeNumber,
  payload: payloadSchema
});
var metaSchema = object({
  id: maybeText,
  cwd: maybeText,
  forked_from_id: maybeText,
  parent_thread_id: maybeText,
  source: maybe(object({ subagent: object({ thread_spawn: object({ parent_thread_id: string() }) }) })),
  subagent_history_start_ordinal: maybeNumber,
  git: maybe(object({ branch: maybeText, repository_url: maybeText }))
});
var argumentsSchema2 = object({ cmd: commandSchema, command: commandSchema, input: maybeText });
var IMPORTED_TURN = "external-import-turn-";
var TIERS = /* @__PURE__ */ new Map([
  ["priority", "fast"],
  ["fast", "fast"],
  ["flex", "flex"]
]);
var codexRollout = {
  title: "Codex",
  agent: "codex",
  homes: (env, home) => [
    { folder: env.CODEX_HOME || join3(home, ".codex"), pattern: "{sessions,archived_sessions}/**/*.{jsonl,jsonl.zst}" }
  ],
  recognises: (row) => rowSchema2.safeParse(row).success,
  reader: (log, path) => new RolloutReader(log, path)
};
var RolloutReader = class {
  constructor(log, path) {
    this.log = log;
    this.path = path;
    this.requests = new CodexRequests(log);
  }
  log;
  path;
  requests;
  meta;
  parent;
  turn;
  hasFailed = false;
  endsInherited = false;
  /** The script that is running, whose steps are then logged a second time. */
  script;
  read(value) {
    const { log, requests } = this;
    const row = rowSchema2.safeParse(value).data;
    if (!row) return;
    const { payload } = row;
    if (row.type === "session_meta" && !this.meta) this.begin(metaSchema.parse(fieldsOf(value).payload));
    const at = timeOf(row.timestamp);
    log.time(at);
    if (row.type === "turn_context") requests.model = payload.model ?? requests.model;
    if (row.type === "turn_context" && payload.cwd) log.moveTo({ ...log.place, folder: payload.cwd });
    if (payload.thread_settings) requests.tier = TIERS.get(payload.thread_settings.service_tier ?? "");
    this.turn = payload.turn_id ?? this.turn;
    const isInherited = row.ordinal !== void 0 && row.ordinal < (this.meta?.subagent_history_start_ordinal ?? 0);
    const turn = this.meta?.forked_from_id || isInherited ? void 0 : this.turn;
    const owner = { thread: this.meta?.id ?? this.path, turn, at, isInherited };
    if (payload.info) requests.count(payload.info.total_token_usage, payload.info.last_token_usage, owner);
    const isOwn = isInherited ? payload.thread_id === owner.thread : !(this.parent && payload.thread_id === this.parent);
    if (row.type === "token_usage_record" && payload.usage && isOwn)
      requests.record(payload.response_id ?? `${owner.thread} ${at}`, payload.usage, at, payload.model);
    this.endsInherited = isInherited;
    if (isInherited || this.turn?.startsWith(IMPORTED_TURN)) return;
    this.conversation(payload);
    this.tools(payload);
  }
  end() {
    this.requests.end();
    if (this.endsInherited) this.log.identify({ hasLostItsStart: true });
  }
  begin(meta) {
    const spawnedBy = meta.parent_thread_id ?? meta.source?.subagent.thread_spawn.parent_thread_id;
    const parent = meta.forked_from_id ?? spawnedBy;
    [this.meta, this.parent] = [meta, parent === meta.id ? void 0 : parent];
    const mayReplay = this.parent !== void 0 && meta.subagent_history_start_ordinal === void 0;
    this.log.identify({ id: meta.id, parent: this.parent, isSubagent: Boolean(spawnedBy), mayReplay });
    const remote = meta.git?.repository_url;
    const repository = remote && (parseRemote(remote)?.repository ?? "");
    this.log.moveTo({ folder: meta.cwd, branch: meta.git?.branch, repository });
  }
  conversation({ type, message = "", error, last_agent_message: answer }) {
    const { log } = this;
    if (type === "user_message") log.prompt(message, this.turn);
    if (type === "agent_message") recordAnswer(log, message);
    if (type === "turn_aborted") log.ending("abandoned");
    if (type === "error") log.ending("errored");
    if (type === "error" || type === "agent_message" || type === "task_started") this.hasFailed = type === "error";
    if (type !== "task_complete") return;
    if (answer) recordAnswer(log, answer);
    log.ending(error || this.hasFailed ? "errored" : "completed");
  }
  tools(payload) {
    const { log } = this;
    const { type, name = "", call_id: id, item, output = "" } = payload;
    const isStep = item?.type === "commandexecution" || item?.type === "filechange" || type === "patch_apply_end";
    if (isStep && this.script) return;
    if (type === "item_completed" && item) recordItem(log, item, this.turn);
    if (type === "function_call") {
      const given = /^(exec_command|shell|shell_command|apply_patch)$/.test(name) && argumentsSchema2.safeParse(parseJson(payload.arguments ?? ""));
      log.call(
        given ? callOf3(id, given.data?.cmd ?? given.data?.command ?? given.data?.input ?? "") : { id, name }
      );
    }
    if (type === "custom_tool_call") this.customCall(id, name, payload.input ?? "");
    if (type === "patch_apply_end") {
      log.call({ id, files: payload.changes ?? [{ path: "" }] });
      log.result(payload.success === false, id);
    }
    if (type === "collab_agent_spawn_end" && payload.new_thread_id) log.spawned(payload.new_thread_id);
    if (!type?.endsWith("_call_output")) return;
    const child = /^\{"agent_id": ?"([\w-]+)"/.exec(output)?.[1];
    if (child) log.spawned(child);
    const failed = /(exited with code|Exit code:|"exit_code":) ?[1-9]/.test(output.slice(0, 300));
    recordResult(log, failed, this.script ? void 0 : id, output);
    this.script = void 0;
  }
  customCall(id, name, input) {
    const steps = name === "exec" ? callsInScript(input) : [];
    this.script = steps.length > 0 ? id : void 0;
    for (const step of steps) this.log.call(step);
    if (steps.length === 0) this.log.call(name === "apply_patch" ? callOf3(id, input) : { id, name });
  }
};

// src/collect/logs/formats/copilot-cli.ts
import { join as join4 } from "node:path";
var creditsSchema = maybeNumber.transform(
  (billionths) => billionths ? billionths / NANO_CREDITS_PER_DOLLAR : void 0
);
var countersSchema3 = object({
  inputTokens: tally,
  outputTokens: tally,
  cacheReadTokens: tally,
  cacheWriteTokens: tally
});
var placeSchema = object({ cwd: maybeText, branch: maybeText, repository: maybeText });
var dataSchema = placeSchema.extend({
  sessionId: maybeText,
  context: maybe(placeSchema),
  content: maybeText,
  parentToolCallId: maybeText,
  toolCallId: maybeText,
  toolName: maybeText,
  arguments: unknown().optional(),
  success: maybeTrue,
  result: maybe(object({ content: maybeText })),
  shutdownType: maybeText,
  totalNanoAiu: creditsSchema,
  usage: counts(
    countersSchema3.extend({ model: maybeText, copilotUsage: maybe(object({ totalNanoAiu: creditsSchema })) })
  ),
  modelMetrics: maybe(record(string(), object({ usage: counts(countersSchema3) })))
});
var rowSchema3 = object({
  type: string().regex(/^((session|user|assistant|tool)\.|abort$)/),
  id: maybeText,
  agentId: maybeText,
  timestamp: maybeText,
  data: dataSchema
});
var streamEndSchema = object({ type: literal("result"), sessionId: string() });
var EDITS2 = ["edit", "create", "write", "str_replace", "apply_patch"];
var copilotCli = {
  title: "Copilot CLI",
  agent: "copilot",
  homes: (env, home) => [
    { folder: env.COPILOT_HOME || join4(home, ".copilot"), pattern: "session-state/*/events.jsonl" }
  ],
  recognises: (row) => rowSchema3.safeParse(row).success,
  reader: (log, path) => new CopilotReader(log, path)
};
function tokensOf2(counters) {
  const { inputTokens, outputTokens: output, cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite } = counters;
  return { input: Math.max(0, inputTokens - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}
function callOf4({ toolName: name = "", toolCallId: id, arguments: given }) {
  const fields = typeof given === "string" ? { input: given } : fieldsOf(given);
  if (name === "bash" || name === "powershell") return { id, name, command: textOf(fields.command) ?? "" };
  if (!EDITS2.includes(name)) return { id, name };
  const patched = patchedFiles(textOf(fields.input) ?? "");
  const file = {
    path: textOf(fields.path ?? fields.file_path) ?? "",
    text: textOf(fields.new_str ?? fields.file_text ?? fields.content),
    replaced: textOf(fields.old_str)
  };
  return { id, name, files: patched.length > 0 ? patched : [file] };
}
var CopilotReader = class {
  constructor(log, path) {
    this.log = log;
    this.path = path;
  }
  log;
  path;
  rows = 0;
  hasRecords = false;
  /** Responses since the last total, in a version that logs no record of each. */
  uncounted = [];
  last = { costUsd: 0, usage: [] };
  /** What the totals came to before they started again. */
  earlier = { costUsd: 0, usage: [] };
  read(value) {
    const { log } = this;
    const row = rowSchema3.safeParse(value).data;
    if (!row) {
      const id2 = streamEndSchema.safeParse(value).data?.sessionId;
      if (id2) log.identify({ id: id2, isSummary: true });
      return;
    }
    const { type, data } = row;
    const id = row.id ?? `${this.path} ${this.rows++}`;
    const at = timeOf(row.timestamp);
    log.time(at);
    if (type === "session.usage_record" && data.usage) {
      this.hasRecords = true;
      log.request({
        id,
        model: data.usage.model,
        costUsd: data.usage.copilotUsage?.totalNanoAiu,
        ...tokensOf2(data.usage)
      });
    }
    if (data.parentToolCallId || row.agentId) {
      if (type === "tool.execution_start") log.subagent([callOf4(data)]);
      if (type === "tool.execution_complete")
        log.settle({ failed: data.success === false, id: data.toolCallId, output: data.result?.content });
      return;
    }
    const place = type === "session.context_changed" ? data : data.context;
    if (place) log.moveTo({ folder: place.cwd, branch: place.branch, repository: place.repository });
    if (type === "session.start") log.identify({ id: data.sessionId });
    if (type === "user.message") log.prompt(data.content ?? "", row.id);
    if (type === "assistant.message") {
      log.answer(data.content ?? "");
      this.uncounted.push({ id, at, place: log.place, isPartial: true, ...NO_TOKENS });
    }
    if (type === "tool.execution_start") log.call(callOf4(data));
    if (type === "tool.execution_complete") log.result(data.success === false, data.toolCallId, data.result?.content);
    if (type === "session.error" || data.shutdownType === "error") log.ending("errored");
    if (type === "abort") log.ending("abandoned");
    if (type === "session.shutdown" || type === "session.usage_checkpoint") this.total(data);
  }
  end() {
    for (const response of this.uncounted.splice(0)) if (!this.hasRecords) this.log.request(response);
  }
  /** Totals add up over resumes. Some versions start them again at a compaction, and then they fall. */
  total({ modelMetrics = {}, totalNanoAiu: costUsd }) {
    const usage = Object.entries(modelMetrics).flatMap(
      ([model, { usage: counters }]) => counters ? [{ id: model, model, isSum: true, ...tokensOf2(counters) }] : []
    );
    const size = sizeOf(tokensIn(usage));
    if (costUsd === void 0 && size === 0) return;
    const { last, earlier } = this;
    if (size > 0 && size < sizeOf(tokensIn(last.usage))) {
      earlier.usage.push(...last.usage);
      if (costUsd === void 0)
        this.log.caveat("started its counters again at a compaction, so its cost may be too low.");
    }
    if (costUsd !== void 0 && costUsd < last.costUsd) earlier.costUsd += last.costUsd;
    this.last = { usage: size === 0 ? last.usage : usage, costUsd: costUsd ?? last.costUsd };
    this.end();
    this.hasRecords = false;
    this.log.total({
      costUsd: costUsd && earlier.costUsd + costUsd,
      usage: size === 0 ? [] : [...earlier.usage, ...usage]
    });
  }
};

// src/collect/logs/formats/cursor-cli.ts
var toolSchema2 = object({
  args: maybe(object({ path: maybeText, command: maybeText })),
  result: maybe(object({ success: maybe(object({ stdout: maybeText })) }))
});
var rowSchema4 = object({
  type: string(),
  subtype: maybeText,
  session_id: maybeText,
  request_id: maybeText,
  call_id: maybeText,
  timestamp_ms: maybeNumber,
  cwd: maybeText,
  model: maybeText,
  message: maybe(object({ content: contentText })),
  tool_call: maybe(record(string(), maybe(toolSchema2))),
  result: maybeText,
  is_error: maybeTrue,
  usage: counts(object({ inputTokens: tally, outputTokens: tally, cacheReadTokens: tally, cacheWriteTokens: tally }))
});
var EDITS3 = ["editToolCall", "writeToolCall", "deleteToolCall"];
var cursorCli = {
  title: "Cursor CLI",
  agent: "cursor",
  recognises(value) {
    const row = fieldsOf(value);
    if (!row.session_id) return false;
    if (row.type === "system") return row.subtype === "init" && "apiKeySource" in row && !("tools" in row);
    if (row.type === "result") return "duration_api_ms" in row || "request_id" in row;
    return row.type === "tool_call" && "tool_call" in row;
  },
  reader(log, path) {
    let model;
    let [calls, counted] = [0, 0];
    let isRunning = false;
    return {
      read(value) {
        const row = rowSchema4.safeParse(value).data;
        if (!row) return;
        log.identify({ id: row.session_id, isHeadless: true });
        log.time(timeOf(row.timestamp_ms));
        if (row.subtype === "init") {
          model = modelName(row.model ?? "")?.replace(/(-(thinking|low|medium|high|extra-high))+$/, "");
          log.moveTo({ folder: row.cwd });
        }
        if (!isRunning && (row.type === "assistant" || row.type === "tool_call" || row.type === "result")) {
          calls++;
          isRunning = true;
        }
        if (row.subtype === "init" || row.type === "result") isRunning = false;
        if (row.type === "user") log.prompt(row.message?.content ?? "");
        if (row.type === "assistant") log.answer(row.message?.content ?? "");
        const [name, tool] = Object.entries(row.tool_call ?? {}).find(([key]) => key.endsWith("ToolCall")) ?? [];
        if (name) {
          const files = EDITS3.includes(name) ? [{ path: tool?.args?.path ?? "" }] : void 0;
          log.call({
            id: row.call_id,
            files,
            command: name === "shellToolCall" ? tool?.args?.command ?? "" : void 0
          });
        }
        if (name && row.subtype === "completed")
          log.result(!tool?.result?.success, row.call_id, tool?.result?.success?.stdout);
        if (row.type !== "result") return;
        if (row.result) log.answer(row.result);
        log.ending(row.subtype === "success" && !row.is_error ? "completed" : "errored");
        if (!row.usage) return;
        counted++;
        const {
          inputTokens: input,
          outputTokens: output,
          cacheReadTokens: cacheRead,
          cacheWriteTokens: cacheWrite
        } = row.usage;
        const id = `${row.session_id} ${row.request_id ?? `${path} ${calls}`}`;
        log.request({ id, model, isSum: true, input, output, cacheRead, cacheWrite });
      },
      end() {
        if (counted < calls)
          log.gap("has a call without token counts, which only a finished call of a recent version logs.");
      }
    };
  }
};

// src/collect/logs/formats/gemini-headless.ts
var modelStatsSchema = object({
  tokens: counts(object({ prompt: tally, cached: tally, candidates: tally, thoughts: tally, tool: tally })),
  total_tokens: tally,
  input_tokens: tally,
  output_tokens: tally,
  cached: tally
});
var rowSchema5 = object({
  type: maybeText,
  timestamp: maybeText,
  session_id: maybeText,
  model: maybeText,
  role: maybeText,
  content: maybeText,
  response: maybeText,
  status: maybeText,
  output: maybeText,
  error: unknown().optional(),
  tool_id: maybeText,
  tool_name: maybeText,
  parameters: argumentsSchema,
  stats: maybe(modelStatsSchema.extend({ models: maybe(record(string(), modelStatsSchema)) }))
});
function sumOf(model, stats) {
  const { tokens } = stats;
  const [prompt, cacheRead] = tokens ? [tokens.prompt + tokens.tool, tokens.cached] : [stats.input_tokens, stats.cached];
  const output = tokens ? tokens.candidates + tokens.thoughts : Math.max(stats.output_tokens, stats.total_tokens - prompt);
  return {
    id: model ?? "",
    model,
    isSum: true,
    input: Math.max(0, prompt - cacheRead),
    output,
    cacheRead,
    cacheWrite: 0
  };
}
var geminiHeadless = {
  title: "Gemini CLI",
  agent: "gemini-cli",
  recognises(value) {
    const row = rowSchema5.safeParse(value).data;
    return Boolean(row?.stats?.models || row?.type === "init" && row.session_id);
  },
  reader(log) {
    let model;
    let isUncounted = false;
    return {
      read(value) {
        const row = rowSchema5.safeParse(value).data;
        if (!row) return;
        model = row.model ?? model;
        log.identify({ id: row.session_id, isHeadless: true });
        log.time(timeOf(row.timestamp));
        if (row.type === "message" && row.role === "user") log.prompt(row.content ?? "");
        else if (row.type === "message" || row.response) log.answer(row.content ?? row.response ?? "");
        if (row.type === "tool_use") log.call(callOf(row.tool_id, row.tool_name, row.parameters));
        if (row.type === "tool_result") log.result(row.status === "error", row.tool_id, row.output);
        isUncounted = !row.stats && (isUncounted || row.role === "assistant" || row.type === "tool_use");
        if (row.stats) {
          const { models } = row.stats;
          const usage = models ? Object.entries(models).map(([name, stats]) => sumOf(name, stats)) : [sumOf(model, row.stats)];
          log.total({ usage, isOfOneRun: true });
        }
        if (row.stats || row.type === "result")
          log.ending(row.error || row.status === "error" ? "errored" : "completed");
      },
      end() {
        if (!isUncounted) return;
        log.identify({ isSummary: true });
        log.gap("ends before its token counts. Give the session's own log too, or cost.");
      }
    };
  }
};

// src/collect/logs/formats/opencode.ts
var partSchema = object({
  id: maybeText,
  text: maybeText,
  tool: maybeText,
  reason: maybeText,
  cost: maybeNumber,
  tokens: counts(
    object({ input: tally, output: tally, reasoning: tally, cache: counts(object({ read: tally, write: tally })) })
  ),
  state: maybe(
    object({
      status: maybeText,
      input: maybe(object({ filePath: maybeText, patchText: maybeText, command: maybeText })),
      output: maybeText,
      metadata: maybe(object({ exit: maybeNumber, sessionId: maybeText }))
    })
  )
});
var rowSchema6 = object({
  type: string(),
  sessionID: string(),
  timestamp: maybeNumber,
  part: maybe(partSchema)
});
var EDITS4 = ["edit", "write", "multiedit", "patch", "apply_patch"];
var opencode = {
  title: "opencode",
  agent: "opencode",
  recognises: (row) => rowSchema6.safeParse(row).success,
  reader(log, path) {
    const steps = [];
    return {
      read(value) {
        const row = rowSchema6.safeParse(value).data;
        if (!row) return;
        const { id, text = "", tool = "", reason, cost, tokens, state } = row.part ?? {};
        log.identify({ id: row.sessionID, isHeadless: true });
        log.time(timeOf(row.timestamp));
        if (row.type === "text") log.answer(text);
        if (row.type === "error") log.ending("errored");
        if (row.type === "tool_use") {
          const { filePath = "", patchText, command = "" } = state?.input ?? {};
          const files = EDITS4.includes(tool) ? patchText ? patchedFiles(patchText) : [{ path: filePath }] : void 0;
          log.call({ id, name: tool, files, command: tool === "bash" ? command : void 0 });
          log.result(state?.status === "error" || Boolean(state?.metadata?.exit), id, state?.output);
          if (tool === "task" && (state?.status !== "error" || state.metadata?.sessionId))
            log.gap("started a subagent, whose cost opencode leaves out of its stream. Give cost.");
        }
        if (row.type !== "step_finish") return;
        const { input = 0, output = 0, reasoning = 0, cache } = tokens ?? {};
        const used = { input, output: output + reasoning, cacheRead: cache?.read ?? 0, cacheWrite: cache?.write ?? 0 };
        steps.push({ id: id ?? `${path} ${steps.length}`, at: timeOf(row.timestamp), costUsd: cost, ...used });
        if (reason === "stop") log.ending("completed");
      },
      end() {
        const hasPrices = steps.some(({ costUsd }) => costUsd);
        for (const step of steps)
          log.request(step.costUsd || hasPrices && sizeOf(step) > 0 ? step : { ...step, costUsd: void 0 });
      }
    };
  }
};

// src/collect/logs/formats/index.ts
var FORMATS = [
  claudeCode,
  codexRollout,
  codexExec,
  geminiHeadless,
  geminiSession,
  opencode,
  copilotCli,
  cursorCli
];

// src/collect/logs/formats/look-alikes.ts
var LOOK_ALIKES = {
  "Qwen Code": (row) => row.qwen_code_version ?? (row.sessionId && (row.usageMetadata ?? fieldsOf(row.message).parts)),
  "Factory Droid": (row) => row.session_id && (row.type === "completion" || row.type === "message" && row.role && "text" in row),
  "Kimi Code": (row) => row.type === "metadata" && row.protocol_version || row.type === "turn.prompt" || row.type === "usage.record",
  Amp: (row) => textOf(row.session_id)?.startsWith("T-")
};
function lookAlike(row) {
  return Object.keys(LOOK_ALIKES).find((title) => LOOK_ALIKES[title]?.(fieldsOf(row)));
}

// src/collect/logs/tool-calls.ts
var GIT = /(?:^|[;&|\n(]|sh -l?c) *git (?:-[cC] (?:"[^"]*"|\S+) )*(commit|push|switch|checkout)\b/g;
var COMMITTING_TOOL = /(commit_files|delete_files?|push_files|create_or_update_file)$/;
var OPENS_PULL = /(^|[;&|\n(]) *gh pr create\b/;
var WRITES_FILES = /(?:^|[;&|\n(]|sh -l?c|xargs) *(?:(?:sed|perl) [^|;&\n]{0,80}?-\w*i|(?:mv|cp|rm|tee|patch) |git (?:mv|rm|apply|revert)\b|(?:python3?|node) +-|(?:cat|echo|printf)\b[^|;&\n]{0,500}?[^2&]> *(?!\/dev\/|\/tmp\/)[\w"'./$])/;
var PULL_URL = /https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/pull\/([1-9]\d{0,8})\b/g;
var COMMITTED = /\[(?:detached HEAD|[^\s[\]]+)(?: \(root-commit\))? ([0-9a-f]{7,40})\] /g;
var SWITCHED = /Switched to (?:a new |and reset )?branch '([^'\s]+)'/g;
var PUSHED = /(?:\[new branch\]|[0-9a-f]{7,}\.\.\.?[0-9a-f]{7,}) +\S+ -> ([^\s\\"]+)/g;
var SCRATCH = /^\/tmp\/|\/_temp\//;
var ToolCalls = class {
  /** With `keepsWork`, it also keeps what ties the session to commits. */
  constructor(keepsWork) {
    this.keepsWork = keepsWork;
  }
  keepsWork;
  changes = /* @__PURE__ */ new Set();
  delegations = /* @__PURE__ */ new Set();
  /** The calls whose results are still to be read, each with what it does: a git command, `open` or `edit`. */
  awaited = /* @__PURE__ */ new Map();
  /** Edits keep their text until their result has come, since that may tell it better. */
  pendingEdits = /* @__PURE__ */ new Map();
  edits = [];
  found = { commits: [], writesInShell: false, delivers: false };
  calls = 0;
  last = "";
  get hasEdited() {
    return this.changes.size > 0;
  }
  get delegated() {
    return [...this.delegations];
  }
  get awaitsOutput() {
    return this.awaited.size > 0;
  }
  get work() {
    for (const id of this.pendingEdits.keys()) this.finishEdit(id);
    return this.keepsWork ? { ...this.found, edits: this.edits } : void 0;
  }
  note({ id = `#${this.calls++}`, name = "", files, command = "", delegates }, folder, at = 0) {
    this.last = id;
    const isScratch = ({ path }) => folder !== void 0 && SCRATCH.test(path) && !decoded(path).startsWith(folder);
    const steps = command.includes("git ") ? [...command.matchAll(GIT)].map(([, step = ""]) => step) : [];
    if (files ? !files.every(isScratch) : steps.includes("commit") || COMMITTING_TOOL.test(name)) this.changes.add(id);
    if (delegates) this.delegations.add(id);
    const opens = command.includes("gh pr") && OPENS_PULL.test(command) || name.endsWith("create_pull_request");
    if (opens) steps.push("open");
    if (this.keepsWork) {
      if (files) this.pendingEdits.set(id, { files, at, folder });
      if (files) steps.push("edit");
      this.found.writesInShell ||= WRITES_FILES.test(command) || COMMITTING_TOOL.test(name);
      this.found.delivers ||= opens || steps.includes("commit") || steps.includes("push");
    }
    if (steps.length > 0) this.awaited.set(id, steps);
  }
  settle({ failed, id = this.last, output = "", diff }, at = 0) {
    if (failed) for (const calls of [this.changes, this.delegations, this.pendingEdits]) calls.delete(id);
    const steps = this.awaited.get(id);
    if (!steps) return void 0;
    const shared2 = id.startsWith("#") ? [...this.awaited.keys()].filter((key) => key.startsWith("#")) : [id];
    const ran = shared2.flatMap((key) => this.awaited.get(key) ?? []);
    for (const key of shared2) this.awaited.delete(key);
    for (const key of shared2) this.finishEdit(key, diff);
    if (ran.includes("commit"))
      for (const [, commit = ""] of output.matchAll(COMMITTED)) this.found.commits.push({ at, commit });
    if (failed) return void 0;
    const lastOf = (pattern, ...commands) => commands.some((command) => ran.includes(command)) ? [...output.matchAll(pattern)].at(-1) ?? [] : [];
    const [, repository, number2] = lastOf(PULL_URL, "open");
    return {
      opened: repository ? { repository, number: Number(number2), isOpened: true } : void 0,
      switchedTo: lastOf(SWITCHED, "switch", "checkout")[1],
      pushedTo: lastOf(PUSHED, "push")[1]
    };
  }
  finishEdit(call, diff) {
    const { files = [], at = 0, folder } = this.pendingEdits.get(call) ?? {};
    this.pendingEdits.delete(call);
    for (const file of files)
      this.edits.push({
        call,
        at,
        path: wholePath(file.path, folder),
        ...changedLines(diff ? { ...file, diff } : file)
      });
  }
};

// src/collect/logs/turns.ts
var INSPECTS = /^(rg|grep|egrep|cat|head|tail|ls|find|fd|wc|jq|diff|tree|pwd|cd|echo|stat|file|which|sort|uniq|cut|nl|less|du|basename|dirname|sed -n|git (-C \S+ )?(--no-pager )?(log|diff|status|show|blame|grep))(\s|$)/;
function onlyInspects(command) {
  const script = /^\S*sh -l?c (['"]?)([\s\S]*)\1$/.exec(command.trim())?.[2] ?? command;
  const segments = script.replace(/'[^']*'|"[^"]*"/g, "''").split(/&&|[;|\n]/).map((segment) => segment.trim()).filter(Boolean);
  return segments.length > 0 && segments.every((segment) => INSPECTS.test(segment));
}
function fromFolder(path, folder = "") {
  const own = folder && path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length));
  return (own ? path.slice(folder.length + 1) : path).replaceAll("\\", "/").replace(/^\.\//, "");
}
var OpenTurn = class {
  constructor(id, prompt) {
    this.id = id;
    this.prompt = prompt;
  }
  id;
  prompt;
  edited = /* @__PURE__ */ new Set();
  tested = /* @__PURE__ */ new Set();
  retried = false;
  at;
  edit(paths, folder, at) {
    this.at ??= at;
    for (const given of paths) {
      const path = fromFolder(given, folder);
      this.retried ||= this.tested.has(path);
      this.edited.add(path);
    }
  }
  run(command) {
    if (this.tested.size < this.edited.size && !onlyInspects(command)) this.tested = new Set(this.edited);
  }
  end() {
    if (this.edited.size === 0) return void 0;
    return { id: this.id, at: this.at, retried: this.retried, activity: this.activity() };
  }
  activity() {
    const title = this.prompt.slice(0, 200).trim().replace(/^(please|can you|could you|now),? /i, "");
    const kind = kindOf({ title, labels: [], paths: [...this.edited] });
    return kind === "chore" ? "refactor" : kind;
  }
};

// src/collect/logs/recorder.ts
var Recorder = class {
  transcript;
  usage = /* @__PURE__ */ new Map();
  seen = /* @__PURE__ */ new Set();
  calls;
  turn = new OpenTurn(void 0, "");
  pendingCommand;
  lastAnswer = "";
  lastResult;
  now;
  constructor(agent, path, keepsWork) {
    this.calls = new ToolCalls(keepsWork);
    const state = { messages: 0, failuresInARow: 0, gaveUp: false, isHeadless: false };
    const lists = { usage: [], totals: [], turns: [], links: [], spawned: [], delegations: [], gaps: [], caveats: [] };
    this.transcript = { agent, path, place: {}, covered: 0, state, holdsSubagent: false, ...lists };
  }
  get place() {
    return this.transcript.place;
  }
  /** Whether the output of a tool that is running is needed. Most outputs are large, and say nothing that counts. */
  get awaitsOutput() {
    return this.calls.awaitsOutput;
  }
  identify(identity) {
    Object.assign(this.transcript, defined({ ...identity, id: identity.id || void 0 }));
  }
  time(at) {
    if (!at) return;
    this.now = at;
    this.transcript.startedAt = Math.min(this.transcript.startedAt ?? at, at);
    this.transcript.endedAt = Math.max(this.transcript.endedAt ?? at, at);
  }
  moveTo({ branch, folder, repository }) {
    this.transcript.place = { branch: branch && decoded(branch), folder: folder && decoded(folder), repository };
  }
  /** The work so far went to `branch`, which the session was not known to be on. */
  pushedTo(branch) {
    this.moveTo({ ...this.place, branch });
    const last = [...this.usage.values()].at(-1);
    if (last) last.place = this.place;
  }
  prompt(text, id) {
    this.pendingCommand = void 0;
    if (this.isRepeat(id)) return;
    this.endTurn();
    this.turn = new OpenTurn(id, text);
    const { state } = this.transcript;
    Object.assign(state, { last: "prompt", ending: void 0, failuresInARow: 0, messages: state.messages + 1 });
  }
  /** A slash command starts a turn only if a response follows. */
  slashCommand(text, id) {
    this.pendingCommand = { text, id };
  }
  answer(text) {
    this.respond("answer");
    this.lastAnswer = text;
  }
  call(call) {
    const paths = call.files?.map(({ path }) => decoded(path));
    if (this.isRepeat(call.id && paths ? `${call.id} ${paths}` : call.id)) return;
    this.respond("call");
    if (paths) this.turn.edit(paths, this.place.folder, this.now);
    if (call.command !== void 0) this.turn.run(call.command);
    this.calls.note(call, this.place.folder, this.now);
  }
  result(failed, id, output, diff) {
    const { state } = this.transcript;
    state.last = "result";
    if (id === void 0 || id !== this.lastResult) state.failuresInARow = failed ? state.failuresInARow + 1 : 0;
    this.lastResult = id;
    return this.settle({ failed, id, output, diff });
  }
  /** Takes a result without a say in the outcome, as a subagent's is. */
  settle(result) {
    const news = this.calls.settle(result, this.now);
    if (news?.opened) this.link(news.opened);
    return news;
  }
  /** A subagent's row in this file. It has no say in outcome or turns, but what it changes is changed. */
  subagent(calls) {
    this.transcript.holdsSubagent = true;
    for (const call of calls) this.calls.note(call, this.place.folder, this.now);
  }
  /** A subagent whose requests are in a log of its own. */
  spawned(id) {
    this.transcript.spawned.push(id);
  }
  request(usage) {
    usage.at ??= this.now;
    usage.place ??= this.place;
    usage.path = this.transcript.path;
    keepFinal(this.usage, usage);
  }
  /** The session's total so far, which makes up for whatever is wrong with the rows before it. */
  total(total) {
    const { transcript } = this;
    const { own } = total;
    const rows = own && tokensIn([...this.usage.values()].slice(transcript.covered));
    appendTotal(transcript.totals, {
      ...total,
      session: transcript.id,
      own: own && rows && tokensBy((counter) => Math.max(own[counter], rows[counter] || 0))
    });
    transcript.covered = this.usage.size;
    transcript.gaps = [];
  }
  ending(outcome) {
    this.transcript.state.ending = { outcome, confidence: "high" };
  }
  link(link) {
    if (!Number.isInteger(link.number) || link.number < 1 || link.number >= 2 ** 31) return;
    this.transcript.links.push({ ...link, at: this.now, branch: this.place.branch });
  }
  /** Requests are known to be missing. `reason` reads on from the file's name. */
  gap(reason) {
    if (this.transcript.gaps.length === 0) this.transcript.gaps.push(`${this.transcript.path} ${reason}`);
  }
  /** The cost is in doubt, though not known to lack anything. */
  caveat(doubt) {
    this.transcript.caveats.push(`${this.transcript.path} ${doubt}`);
  }
  finish() {
    const { transcript, calls } = this;
    this.endTurn();
    transcript.usage = [...this.usage.values()];
    transcript.state.gaveUp = givesUp(decoded(this.lastAnswer));
    transcript.state.isHeadless = transcript.isHeadless === true;
    const showsConversation = transcript.state.messages > 1 || transcript.usage.some(({ isSum }) => !isSum);
    transcript.hasEdited = calls.hasEdited || (showsConversation ? false : void 0);
    transcript.delegations = calls.delegated;
    transcript.work = calls.work;
    return transcript;
  }
  isRepeat(id) {
    return id !== void 0 && (this.seen.has(id) || !this.seen.add(id));
  }
  respond(last) {
    if (this.pendingCommand) this.prompt(this.pendingCommand.text, this.pendingCommand.id);
    const { state } = this.transcript;
    if (state.last !== "answer" && state.last !== "call") state.messages++;
    state.last = last;
    state.ending = void 0;
  }
  endTurn() {
    const turn = this.turn.end();
    if (turn) this.transcript.turns.push(turn);
  }
};

// src/collect/logs/read.ts
var UNDECIDED_ROWS = 100;
var BYTE_ORDER_MARK = "\xEF\xBB\xBF";
var OPENS_DOCUMENT = /^(\[|\{|\[ ?\{)$/;
var OPENS_ROW = /^\[?\{ ?"/;
var MARK_OF_A_LOG = /"(session_?id|thread_id|session_meta|parentUuid|subtype)"/i;
var FileReader = class {
  constructor(path, keepsWork) {
    this.path = path;
    this.keepsWork = keepsWork;
  }
  path;
  keepsWork;
  open;
  stranger;
  undecided = [];
  document;
  lineNumber = 0;
  /** The last line may be cut off, so it is damage only once another follows. */
  cutLine;
  damagedLine;
  unparsed = "";
  line(line) {
    this.lineNumber++;
    if (this.stranger) return;
    if (this.document) {
      this.continueDocument(this.document, line);
      return;
    }
    if (this.cutLine === void 0 && this.open?.rows.skip?.(line)) return;
    const text = (line.startsWith(BYTE_ORDER_MARK) ? line.slice(BYTE_ORDER_MARK.length) : line).trim();
    if (text === "") return;
    if (this.cutLine) this.damage(this.cutLine);
    this.cutLine = void 0;
    const value = parseJson(text);
    if (value !== void 0) this.take(value);
    else if (OPENS_DOCUMENT.test(text)) {
      this.document = { text, start: this.lineNumber, closer: text.startsWith("[") ? "]" : "}" };
    } else {
      this.noteUnparsed(text);
      if (!OPENS_ROW.test(text)) return;
      if (text.endsWith("}") && line.endsWith("\n")) this.damage(this.lineNumber);
      else this.cutLine = this.lineNumber;
    }
  }
  finish() {
    const { path } = this;
    if (this.document) this.endDocument(this.document);
    this.open?.rows.end?.();
    if (this.open) return this.open.log.finish();
    if (this.stranger) return { path, problem: `is a log of ${this.stranger}, whose format is not read` };
    if (!MARK_OF_A_LOG.test(this.unparsed.replaceAll("\0", ""))) return void 0;
    return { path, problem: this.unparsed.includes("\0") ? "is not in UTF-8" : "is cut off, or is not valid JSON" };
  }
  take(value) {
    for (const row of Array.isArray(value) ? value : [value]) {
      if (this.open) this.open.rows.read(row);
      else if (!this.stranger) this.recognise(row);
    }
  }
  recognise(row) {
    this.stranger = lookAlike(row);
    const format = this.stranger ? void 0 : FORMATS.find((candidate) => candidate.recognises(row));
    if (format || this.undecided.length < UNDECIDED_ROWS) this.undecided.push(row);
    if (!format) return;
    const log = new Recorder(format.agent, this.path, this.keepsWork);
    this.open = { log, rows: format.reader(log, this.path) };
    if (this.damagedLine) this.damage(this.damagedLine);
    for (const earlier of this.undecided.splice(0)) this.open.rows.read(earlier);
  }
  continueDocument(document, line) {
    document.text += line;
    if (document.text.length > LIMITS.logDocumentBytes) {
      throw new UnreadableLog(
        `is one JSON document over the limit of ${LIMITS.logDocumentBytes >> 20} MiB. Give the session's line-by-line log instead`
      );
    }
    if (line[0] === document.closer && line[1] !== ",") this.endDocument(document);
  }
  endDocument({ text, start }) {
    this.document = void 0;
    const value = parseJson(text);
    if (value !== void 0) this.take(value);
    else if (MARK_OF_A_LOG.test(text)) {
      this.noteUnparsed(MARK_OF_A_LOG.exec(text)?.[0] ?? "");
      this.damage(start);
    }
  }
  noteUnparsed(text) {
    if (!this.open && this.unparsed.length < 1 << 16) this.unparsed += text.slice(0, 1 << 16);
  }
  damage(line) {
    this.damagedLine = line;
    this.open?.log.gap(`is not valid JSON at line ${line}, so a request may be missing. Repair or remove that line.`);
  }
};
function readLog(path, keepsWork = false) {
  const reader = new FileReader(path, keepsWork);
  try {
    eachLine(path, (line) => reader.line(line));
  } catch (error) {
    if (error instanceof UnreadableLog) return { path, problem: error.message };
    if (error instanceof Error && "syscall" in error)
      return { path, problem: `could not be read (${messageOf(error)})` };
    throw error;
  }
  return reader.finish();
}
var FOLDER = /"cwd": ?("(?:[^"\\]|\\.){1,4096}")/;
var REPOSITORY = /"repository(_url)?": ?"([^"]{1,500})"/;
function peekAt(path) {
  const place = { folder: folderOf(path) };
  const look = (line) => {
    const folder = textOf(parseJson(FOLDER.exec(line)?.[1] ?? ""));
    if (folder === void 0) return;
    const [, isUrl, name] = REPOSITORY.exec(line) ?? [];
    Object.assign(place, { folder: decoded(folder), repository: isUrl && name ? parseRemote(name)?.repository : name });
  };
  try {
    if (!place.folder) eachLine(path, look, () => place.folder !== void 0);
  } catch (error) {
    if (!(error instanceof UnreadableLog || "syscall" in Object(error))) throw error;
  }
  return place;
}

// src/collect/logs/read-many.ts
var BYTES_FOR_A_THREAD = 12e7;
var MOST_THREADS = 3;
function* readFrom({ paths, keepsWork, next }) {
  for (let path = paths[Atomics.add(next, 0, 1)]; path !== void 0; path = paths[Atomics.add(next, 0, 1)])
    yield [path, readLog(path, keepsWork)];
}
function threadsWorthStarting(paths) {
  const bytes = sum(paths, (path) => statSync(path, { throwIfNoEntry: false })?.size);
  const worth = Math.floor(bytes / BYTES_FOR_A_THREAD);
  return Math.min(worth, availableParallelism() - 1, paths.length - 1, MOST_THREADS);
}
async function readOnThreads(paths, keepsWork, length) {
  const readings = /* @__PURE__ */ new Map();
  const queue = { paths, keepsWork, next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  const workers = Array.from(
    { length },
    () => new Worker(new URL("./read-logs.worker.js", import.meta.url), { workerData: queue })
  );
  const finished = workers.map(
    (worker) => new Promise((resolve) => {
      worker.on("message", (read) => read ? readings.set(...read) : resolve(null));
      worker.on("error", resolve).on("exit", resolve);
    })
  );
  await Promise.allSettled(workers.map((worker) => once(worker, "online")));
  if (!keepsWork && length === availableParallelism() - 1) {
    skipOptimising();
    collectWithoutHelpers();
  }
  keepYoungHeapSmall();
  for (const read of readFrom(queue)) {
    readings.set(...read);
    await setImmediate();
  }
  await Promise.all(finished);
  return readings;
}
async function readLogs(paths, keepsWork) {
  const threads = threadsWorthStarting(paths);
  const readings = threads > 0 ? await readOnThreads(paths, keepsWork, threads) : void 0;
  return new Map(paths.map((path) => [path, readings?.has(path) ? readings.get(path) : readLog(path, keepsWork)]));
}

export {
  keepHeapSmall,
  skipOptimising,
  withSlashes,
  FORMATS,
  peekAt,
  readFrom,
  readLogs
};
