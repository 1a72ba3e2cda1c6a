import { LIMITS } from "../../model/limits.js";
import { formatMarker, type Marker, markerSchema, sameRun } from "../../model/marker.js";
import { type Validated, validate } from "../../util/validation.js";
import { Text } from "../text.js";

const OPENING = /<!--\s{0,8}agent-outcomes(?![\w-])/gi;

interface Found {
  start: number;
  end: number;
  result: Validated<Marker>;
}

/** Every marker outside code and quotations, with its offsets in the original body. */
function findMarkers(body: string): Found[] {
  const openings = [...body.matchAll(OPENING)];
  if (openings.length === 0) return [];
  // The parser reports no positions, so each opening is numbered and looked for in what the parser keeps.
  let serial = 0;
  const { said } = new Text(
    body.replace(OPENING, () => `<!--\uE000${serial++}\uE000`),
    "body",
  );
  const live = new Set([...said.matchAll(/\uE000(\d+)\uE000/g)].map((match) => Number(match[1])));
  if (live.size > LIMITS.markersOnPullRequest) {
    const problem = `there are more than ${LIMITS.markersOnPullRequest} markers, so none was read`;
    return [{ start: 0, end: 0, result: { problem } }];
  }
  return openings.flatMap((opening, index) => {
    if (!live.has(index)) return [];
    const from = opening.index + opening[0].length;
    const content = body.slice(from, openings[index + 1]?.index);
    const close = content.indexOf("-->");
    const result = close < 0 ? { problem: "it is not closed with -->" } : parseMarker(content.slice(0, close));
    return [{ start: opening.index, end: from + close + "-->".length, result }];
  });
}

function parseMarker(json: string): Validated<Marker> {
  let fields: unknown;
  try {
    // Scripts write null or "" for what they do not know.
    fields = JSON.parse(json.trim(), (_key, value) => (value === null || value === "" ? undefined : value));
  } catch {
    return { problem: /[“”]/.test(json) ? "its JSON has curly quotes" : "it is not valid JSON" };
  }
  return validate(markerSchema, fields ?? {}, { showValue: false });
}

interface ParsedMarkers {
  markers: Marker[];
  /** Why markers could not be read. These never quote the body. */
  problems: string[];
}

export function readMarkers(body: string): ParsedMarkers {
  const results = findMarkers(body).map((found) => found.result);
  return {
    markers: results.flatMap((result) => ("value" in result ? [result.value] : [])),
    problems: results.flatMap((result) => ("problem" in result ? [`marker: ${result.problem}`] : [])),
  };
}

export function hasMarker(body: string, marker: Marker): boolean {
  return findMarkers(body).some(({ start, end }) => body.slice(start, end) === formatMarker(marker));
}

/** Adds `marker` to the body, or replaces the same run's earlier marker. Undefined if the result would be too long. */
export function withMarker(body: string, marker: Marker): string | undefined {
  const line = formatMarker(marker);
  const own = findMarkers(body).findLast(({ result }) => "value" in result && sameRun(result.value, marker));
  const gap = body === "" ? "" : body.includes("\r\n") ? "\r\n\r\n" : "\n\n";
  // After an unclosed code fence an appended marker would be parsed as code, so the fallback is to prepend it.
  const choices = own
    ? [body.slice(0, own.start) + line + body.slice(own.end)]
    : [body + gap + line, line + gap + body];
  return choices.find((choice) => choice.length <= LIMITS.bodyLength && hasMarker(choice, marker));
}

export function hasRun(body: string, run: Marker): boolean {
  return readMarkers(body).markers.some((marker) => sameRun(marker, run));
}

/** The agent that each invalid author marker names, or undefined if the name cannot be extracted. */
export function agentsInUnreadMarkers(body: string): (string | undefined)[] {
  return findMarkers(body)
    .filter(
      ({ result, start, end }) =>
        "problem" in result && !/"role": ?"(?:assisted|reviewer)"/.test(body.slice(start, end)),
    )
    .map(({ start, end }) =>
      /agent["”']?\s{0,8}:\s{0,8}["“']([^"”'\n]{1,100})["”']/.exec(body.slice(start, end))?.[1]?.trim().toLowerCase(),
    );
}
