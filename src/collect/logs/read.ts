import { LIMITS } from "../../model/limits.js";
import { parseRemote } from "../../model/repository-name.js";
import { messageOf } from "../../util/errors.js";
import { parseJson } from "../../util/validation.js";
import type { RowReader } from "./format.js";
import { textOf } from "./formats/fields.js";
import { folderOf as geminiFolderOf } from "./formats/gemini-session.js";
import { FORMATS, lookAlike } from "./formats/index.js";
import { decoded, eachLine, UnreadableLog } from "./lines.js";
import { TranscriptBuilder } from "./recorder.js";
import type { Transcript, Unreadable } from "./transcript.js";
import type { Place } from "./usage.js";

/** Absent for a file that is no log. */
export type ParsedLog = Transcript | Unreadable | undefined;

/** Rows that are kept until one of them tells the format. */
const UNDECIDED_ROWS = 100;
const BYTE_ORDER_MARK = "\xEF\xBB\xBF";
const OPENS_DOCUMENT = /^(\[|\{|\[ ?\{)$/;
const OPENS_ROW = /^\[?\{ ?"/;
const MARK_OF_A_LOG = /"(session_?id|thread_id|session_meta|parentUuid|subtype)"/i;

/** Quotes inside a JSON string are escaped, so these match only a row's own fields. */
const FOLDER = /"cwd": ?("(?:[^"\\]|\\.){1,4096}")/;
const REPOSITORY = /"repository(_url)?": ?"([^"]{1,500})"/;

/** Sorts a file's lines into rows, indented documents, other programs' output and damage. */
class FileReader {
  private open?: { log: TranscriptBuilder; rows: RowReader };
  private stranger?: string;
  private undecided: unknown[] = [];
  private document?: { text: string; start: number; closer: string };
  private lineNumber = 0;
  /** A line that looks truncated. That is normal for the last line, so it counts as damage only if another follows. */
  private cutLine?: number;
  private damagedLine?: number;
  private unparsed = "";

  constructor(
    private readonly path: string,
    private readonly keepsWork: boolean,
  ) {}

  line(line: string): void {
    this.lineNumber++;
    if (this.stranger) return;
    if (this.document) {
      this.continueDocument(this.document, line);
      return;
    }
    if (this.cutLine === undefined) {
      const wasHandled = this.open?.rows.skip?.(line);
      if (wasHandled) return;
    }
    const text = (line.startsWith(BYTE_ORDER_MARK) ? line.slice(BYTE_ORDER_MARK.length) : line).trim();
    if (text === "") return;
    if (this.cutLine) this.damage(this.cutLine);
    this.cutLine = undefined;
    const value = parseJson(text);
    if (value !== undefined) this.take(value);
    else if (OPENS_DOCUMENT.test(text)) {
      this.document = { text, start: this.lineNumber, closer: text.startsWith("[") ? "]" : "}" };
    } else {
      this.noteUnparsed(text);
      if (!OPENS_ROW.test(text)) return;
      if (text.endsWith("}") && line.endsWith("\n")) this.damage(this.lineNumber);
      else this.cutLine = this.lineNumber;
    }
  }

  finish(): ParsedLog {
    const { path } = this;
    if (this.document) this.endDocument(this.document);
    this.open?.rows.end?.();
    if (this.open) return this.open.log.finish();
    if (this.stranger) return { path, problem: `is a log of ${this.stranger}, whose format is not read` };
    if (!MARK_OF_A_LOG.test(this.unparsed.replaceAll("\0", ""))) return undefined;
    return { path, problem: this.unparsed.includes("\0") ? "is not in UTF-8" : "is cut off, or is not valid JSON" };
  }

  private take(value: unknown): void {
    for (const row of Array.isArray(value) ? value : [value]) {
      if (this.open) this.open.rows.read(row);
      else if (!this.stranger) this.recognise(row);
    }
  }

  private recognise(row: unknown): void {
    this.stranger = lookAlike(row);
    const format = this.stranger ? undefined : FORMATS.find((candidate) => candidate.recognises(row));
    if (format || this.undecided.length < UNDECIDED_ROWS) this.undecided.push(row);
    if (!format) return;
    const log = new TranscriptBuilder(format.agent, this.path, this.keepsWork);
    this.open = { log, rows: format.reader(log, this.path) };
    if (this.damagedLine) this.damage(this.damagedLine);
    for (const earlier of this.undecided.splice(0)) this.open.rows.read(earlier);
  }

  private continueDocument(document: NonNullable<FileReader["document"]>, line: string): void {
    document.text += line;
    if (document.text.length > LIMITS.logDocumentBytes) {
      throw new UnreadableLog(
        `is one JSON document over the limit of ${LIMITS.logDocumentBytes >> 20} MiB. Give the session's line-by-line log instead`,
      );
    }
    if (line[0] === document.closer && line[1] !== ",") this.endDocument(document);
  }

  private endDocument({ text, start }: NonNullable<FileReader["document"]>): void {
    this.document = undefined;
    const value = parseJson(text);
    if (value !== undefined) this.take(value);
    else if (MARK_OF_A_LOG.test(text)) {
      this.noteUnparsed(MARK_OF_A_LOG.exec(text)?.[0] ?? "");
      this.damage(start);
    }
  }

  private noteUnparsed(text: string): void {
    if (!this.open && this.unparsed.length < 1 << 16) this.unparsed += text.slice(0, 1 << 16);
  }

  private damage(line: number): void {
    this.damagedLine = line;
    this.open?.log.gap(`is not valid JSON at line ${line}, so a request may be missing. Repair or remove that line.`);
  }
}

/** Reads one file, whatever its name. */
export function readLog(path: string, keepsWork = false): ParsedLog {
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

/** Where a log says that its session began, found without parsing it. */
export function peekAt(path: string): Place {
  const place: Place = { folder: geminiFolderOf(path) };
  const look = (line: string): void => {
    const folder = textOf(parseJson(FOLDER.exec(line)?.[1] ?? ""));
    if (folder === undefined) return;
    const [, isUrl, name] = REPOSITORY.exec(line) ?? [];
    Object.assign(place, { folder: decoded(folder), repository: isUrl && name ? parseRemote(name)?.repository : name });
  };
  try {
    if (!place.folder) eachLine(path, look, () => place.folder !== undefined);
  } catch (error) {
    // An unreadable file is ignored here. `readLog` reports the problem if the file is read in full.
    if (!(error instanceof UnreadableLog || "syscall" in Object(error))) throw error;
  }
  return place;
}
