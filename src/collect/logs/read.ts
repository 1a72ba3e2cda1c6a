import { readFileSync, statSync } from "node:fs";
import { LIMITS } from "../../model/limits.js";
import { UserError } from "../../util/errors.js";
import type { LogEvent, LogFormat } from "./events.js";
import { parseJson } from "./formats/fields.js";
import { FORMATS } from "./formats/index.js";
import { linesOf } from "./lines.js";
import { type Transcript, TranscriptBuilder } from "./transcript.js";

const OPENS_DOCUMENT = /^(\[\s*(\{|$)|\{\s*("|$))/;

/** Reads one file, whatever its name. Absent where its content is no known format. */
export function readTranscript(path: string): Transcript | undefined {
  let open: { format: LogFormat; read: (row: unknown) => Iterable<LogEvent>; builder: TranscriptBuilder } | undefined;
  const take = (value: unknown): void => {
    for (const row of Array.isArray(value) ? value : [value]) {
      const format = open ? undefined : FORMATS.find((candidate) => candidate.recognises(row));
      if (format) open = { format, read: format.reader(path), builder: new TranscriptBuilder(format.agent, path) };
      open?.builder.take(open.read(row));
    }
  };
  let isFirst = true;
  let lineNumber = 0;
  let damagedLine: number | undefined;
  for (const line of linesOf(path)) {
    lineNumber++;
    const skimmed = open?.format.skim?.(line);
    if (skimmed) open?.builder.take(skimmed);
    const text = skimmed ? "" : line.toString().trim();
    if (damagedLine && (skimmed || text)) {
      open?.builder.take([damageAt(path, damagedLine)]);
      damagedLine = undefined;
    }
    if (text === "") continue;
    const value = parseJson(text);
    // Other programs' output may be mixed in, and the last line may be cut off. Neither is damage.
    if (value === undefined && text.startsWith('{"')) damagedLine = lineNumber;
    const document = isFirst && value === undefined && OPENS_DOCUMENT.test(text) ? readDocument(path) : undefined;
    isFirst = false;
    take(document ?? value);
    if (document !== undefined) break;
  }
  return open?.builder.finish();
}

function damageAt(path: string, line: number): LogEvent {
  return {
    kind: "caveat",
    text: `Line ${line} of ${path} is not valid JSON and was skipped, so the cost may be too low.`,
  };
}

/** An indented array or object, which spans many lines. */
function readDocument(path: string): unknown {
  if (statSync(path).size > LIMITS.logDocumentBytes) {
    throw new UserError(
      `${path} is one JSON document over the limit of ${LIMITS.logDocumentBytes >> 20} MiB. Give the session's line-by-line log instead.`,
    );
  }
  return parseJson(readFileSync(path, "utf8"));
}
