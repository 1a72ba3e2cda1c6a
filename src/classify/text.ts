import MarkdownIt, { type Token } from "markdown-it";
import { LIMITS } from "../model/limits.js";

/** Only the rules that decide what is code or quotation: links and emphasis stay as they were typed. */
const STRUCTURE = ["fence", "blockquote", "list", "heading", "hr", "html_block", "backticks", "html_inline", "newline"];
const bodyParser = new MarkdownIt("zero", { html: true }).enable([...STRUCTURE, "code"]);
/** Git indents the messages that it squashes, so indentation there is not code. */
const messageParser = new MarkdownIt("zero", { html: true }).enable(STRUCTURE);

/** Summaries that review bots write into a body. They name agents without being their work. */
const REVIEW_BLOCKS: [RegExp, RegExp][] = [
  [/<!-- CURSOR_SUMMARY -->/g, /<!-- \/CURSOR_SUMMARY -->/g],
  [/<!-- devin-review-badge-begin -->/g, /<!-- devin-review-badge-end -->/g],
  [/<!-- This is an auto-generated (?:comment|description)/gi, /<!-- end of auto-generated [^>]{0,80}-->/gi],
  [/<!-- codesmith:footer -->/g, /<!-- \/codesmith:footer -->/g],
  [/<!-- greptile_comment -->/g, /<!-- \/greptile_comment -->/g],
];
const QUOTING_TAGS = ["blockquote", "pre", "code"].map((tag): [RegExp, RegExp] => [
  new RegExp(`<${tag}[\\s>]`, "gi"),
  new RegExp(`</${tag}>`, "gi"),
]);
const COMMENT: [RegExp, RegExp] = [/<!--/g, /-->/g];

/** A key whose value people put in backticks: ``Agent-Model: `gpt-5` ``, ``This reverts commit `1a2b3c4` ``. */
const AWAITS_VALUE = /(?:(?:^|\n)[*_]{0,3}agent(?:[- _]\w{1,10})?[*_]{0,3} ?:[*_ ]{0,5}|reverts commit )$/i;

/** A body or a commit message, parsed only when a rule finds something in it that is worth the time. */
export class Text {
  readonly raw: string;
  private parsed?: { said: string; quoted: string };
  private visible?: string;

  constructor(
    text: string,
    private readonly form: "body" | "message",
  ) {
    const room = 2 * LIMITS.bodyLength;
    const bounded = text.length > room ? `${text.slice(0, room / 2)}\n\n${text.slice(-room / 2)}` : text;
    const clean = bounded
      .replace(/\r\n?/g, "\n")
      .replace(/[\uFEFF\u200B]/g, "")
      .replaceAll("\u00A0", " ");
    // Some tools write a trailer after a backslash and an n, where they meant a line break.
    this.raw = form === "message" ? clean.replace(/\\n(?=[A-Za-z-]{3,30}: )/g, "\n") : clean;
  }

  /** What the writer says: no code, quotations or review bots' blocks. HTML comments are kept. */
  get said(): string {
    return this.parse().said;
  }

  /** `said` without HTML comments, in which templates keep their examples. */
  get prose(): string {
    this.visible ??= withoutSpans(this.said, COMMENT, "to the end");
    return this.visible;
  }

  get quoted(): string {
    return this.parse().quoted;
  }

  private parse(): { said: string; quoted: string } {
    if (this.parsed) return this.parsed;
    const said: string[] = [];
    const quoted: string[] = [];
    let depth = 0;
    for (const token of (this.form === "body" ? bodyParser : messageParser).parse(this.raw, {})) {
      if (token.type === "blockquote_open") depth++;
      if (token.type === "blockquote_close") depth--;
      if (token.type === "html_block") (depth ? quoted : said).push(token.content);
      if (token.type === "inline") (depth ? quoted : said).push(withoutCode(token.children ?? []));
    }
    const own = [...REVIEW_BLOCKS, ...QUOTING_TAGS].reduce((text, span) => withoutSpans(text, span), said.join("\n\n"));
    this.parsed = { said: own, quoted: quoted.join("\n") };
    return this.parsed;
  }
}

function withoutCode(tokens: Token[]): string {
  const parts: string[] = [];
  for (const token of tokens) {
    if (token.type.endsWith("break")) parts.push("\n");
    else if (token.type !== "code_inline") parts.push(token.content);
    else parts.push(AWAITS_VALUE.test(parts.slice(-2).join("").slice(-40)) ? token.content : "code");
  }
  return parts.join("");
}

/**
 * Removes each span from `open` to `close` in one pass. A single regex would take quadratic time on unclosed openings.
 */
function withoutSpans(text: string, [open, close]: [RegExp, RegExp], unclosed?: "to the end"): string {
  let kept = "";
  let position = 0;
  for (;;) {
    open.lastIndex = position;
    const start = open.exec(text);
    if (!start) return kept + text.slice(position);
    close.lastIndex = open.lastIndex;
    const end = close.exec(text);
    if (!end) return kept + text.slice(position, unclosed ? start.index : undefined);
    kept += text.slice(position, start.index);
    position = close.lastIndex;
  }
}
