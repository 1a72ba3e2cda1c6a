import { checkpointsNamedIn } from "../records/names.js";
import type { Text } from "../text.js";
import { builtInName } from "./names.js";

/** Finds free-text statements that an AI made the change, and ignores text that merely mentions AI. */

interface PlainDisclosure {
  /** The built-in agent that it names, if it names one. */
  agent?: string;
  model?: string;
}

const HINT =
  /\b(?:AI|LLM)\b|entire-checkpoint|(?:generated|written|created|authored|made|implemented|prepared) (?:by|with|using) /i;

/** What may start the line: emphasis, an emoji or a ticked box. An unticked box is an unanswered template. */
const LEAD = String.raw`^(?:\[[xX]\] )?(?::\w{1,20}: )?[^\w\n[]{0,8}_{0,2}`;
const LABELLED = new RegExp(
  String.raw`${LEAD}AI[- ](?<label>assisted|generated|assistance|disclosure|usage|tools?(?: used)?)[*_]{0,2} ?[:—–-]+[*_]{0,2} ?(?<rest>[^\n]{1,200})$`,
  "gim",
);
const SUBJECT =
  "(?:this|the) (?:PR|pull request|change|commit|patch|code|fix|implementation)s? (?:was|is|were|are|ha(?:s|ve) been)(?: (?:partly|partially|mostly|largely|fully|entirely|originally))?";
const MADE = "(?:generated|written|created|(?:co-)?authored|made|implemented|developed|prepared|produced)";
const BY = "(?:by|using|with(?: (?:the |heavy )?(?:help|assistance|use) (?:of|from))?)";
/** Only these tools are recognised in a sentence, because many other agents' names are everyday words. */
const MAKER = String.raw`\[?(?:(?:an? )?(?:generative )?(?:AI|LLM)s?|ChatGPT|(?<tool>Claude(?: Code)?|(?:OpenAI )?Codex|(?:GitHub )?Copilot|Cursor|Gemini(?: CLI)?|aider|OpenCode|OpenHands|Windsurf))(?![\w-])`;
const SENTENCE = new RegExp(
  String.raw`${LEAD}(?:(?<subject>${SUBJECT} )?(?<made>${MADE}) ${BY} ${MAKER}|${SUBJECT} AI[- ](?:assisted|generated)\b|AI (?:assistance|tools?) (?:was|were) used\b)(?<rest>[^\n]{0,200})`,
  "gim",
);
/** Matches the rest of a line that is no disclosure: a template's question, a denial or a review bot's footer. */
const TAKEN_BACK =
  /^[^.]{0,60}(?:\?|[:=] ?[*_]{0,2}(?:no|none|false|n\/a)\b|\byes ?\/ ?no\b)|^ (?:Bugbot|code review|review|Autofix|Code Assist|disabled|turned off)\b/i;
/** A phrase without a subject ("Generated with X") counts only as a footer, so the line must end like this. */
const FOOTER_END =
  /^(?:\]\(\S{1,200}\))?(?: \([^)]{1,60}\))?(?: coding)?(?: assistant| assistance| agent| tools?)?[\W_]{0,8}$/i;

export function readPlainWords(text: Text): PlainDisclosure[] {
  if (!HINT.test(text.raw)) return [];
  const { prose } = text;
  const labelled = [...prose.matchAll(LABELLED)].flatMap(({ groups }) => readLabelled(groups?.rest ?? "") ?? []);
  const sentences = [...prose.matchAll(SENTENCE)].flatMap(
    ({ groups: { subject, made, tool = "", rest = "" } = {} }): PlainDisclosure[] =>
      TAKEN_BACK.test(rest) || (made && !subject && !FOOTER_END.test(rest))
        ? []
        : [{ agent: builtInName(tool), model: /^ \(([^)]{1,60})\)/.exec(rest)?.[1] }],
  );
  return [...labelled, ...sentences, ...(checkpointsNamedIn(text).length > 0 ? [{}] : [])];
}

/** Parses the answer after a label such as `AI-assisted:`. It counts only if it says yes or names a tool. */
function readLabelled(answer: string): PlainDisclosure | undefined {
  const field = (name: string): string | undefined =>
    new RegExp(String.raw`\b${name}s?[*_]{0,2}: ?[*_]{0,2}([^;,*]{1,80})`, "i")
      .exec(answer)?.[1]
      ?.replace(/[._ ]+$/, "");
  const [tool, model] = [field("tool"), field("model")];
  if (/^(?:no|none|n\/a|false|<|\[)(?![a-z])|\byes ?\/ ?no\b/i.test(tool ?? answer)) return undefined;
  const named = (tool ?? answer).replace(/^(?:yes|true)\b\W*/i, "").split(/[(;,.*]/)[0] ?? "";
  const agent = builtInName(named.replace(/_+$/, ""));
  return agent || tool || /^(?:yes|true)\b/i.test(answer) ? { agent, model } : undefined;
}
