import { withMarker } from "../src/classify/agents/markers.js";
import { LIMITS } from "../src/model/limits.js";
import { classify } from "../test/support/facts.js";
import { times } from "../test/support/histories.js";

/** The slowest of many full-length bodies, each made of the pieces that a parser or a pattern could stumble on. */

const PIECES = [
  ' |\t|\n|a|1|f|.|,|-|_|*|`|``a|"|(|[|<|\\|/|@|$|{|#1 |> |- |1. |```\n|https://|https://github.com/a/|a/b',
  '<a |<a b="|<!--|<?|<![CDATA[|<code>|</',
  "<!-- agent-outcomes |<!-- gh-aw-agentic-workflow: |<!-- ai-cost |<!-- CURSOR_SUMMARY -->",
  "Agent: |Agent-Cost: |\nAgent: a|Co-authored-by: |\nAssisted-by: |\nAI-Cost: |Generated with ",
  "revert |Reverts #1, |This reverts commit |abcdef12 |fixes ",
  "\nAgent: a%|\nAgent-Run: %|\nAgent-Cost: %|\nAssisted-by: gpt-%|\nReverts #%|\nfixes #%|\nThis reverts commit abcdef%",
].flatMap((group) => group.split("|"));
/** Most rules look no further unless the text holds one of their words. */
const HINTS = "Agent: a\nAssisted-by: a\nGenerated with Claude Code\nrevert\n\n";

const timings = PIECES.flatMap((opening) =>
  PIECES.map((piece) => {
    // Numbered, so that lines which would merge if they were alike stay apart.
    const filling = piece.endsWith("%") ? times(8000, (index) => piece.replace("%", String(index))).join("") : piece;
    const body = (HINTS + opening).padEnd(LIMITS.bodyLength, filling);
    const began = performance.now();
    classify({ title: `Revert ${opening}`.padEnd(256, piece), body, commits: [body], state: "MERGED" });
    withMarker(body, { agent: "fixer" });
    return { opening, piece, milliseconds: Math.round(performance.now() - began) };
  }),
);
console.log(`The slowest of ${timings.length} bodies, each also used as a commit message and stamped:`);
console.table(timings.sort((a, b) => b.milliseconds - a.milliseconds).slice(0, 5));
