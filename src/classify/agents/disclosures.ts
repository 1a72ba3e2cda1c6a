import { UNNAMED_TOOL } from "../../model/marker.js";
import { modelName } from "../../model/model-name.js";
import { present } from "../../util/collections.js";
import type { Text } from "../text.js";
import { builtInName } from "./names.js";
import { readPlainWords } from "./plain-words.js";

/** Trailers in which a person or a commit hook names the tool or its model. */

interface Disclosure {
  agent: string;
  model?: string;
}

const HINT = /(?:assisted-by|generated-by|ai-tool):/i;
const TRAILER = /^[ \t]{0,8}(assisted-by|generated-by|ai-tool):(.{1,200})$/gim;
const MODEL_FAMILY = /^(claude-[a-z]+-\d|gpt-\d|gemini-\d|o\d|glm-\d|kimi-k\d|deepseek-|qwen\d|grok-)/;

export function readDisclosures(text: Text): Disclosure[] {
  const said = readPlainWords(text).map(({ agent = UNNAMED_TOOL, model }) => ({ agent, model: versioned(model) }));
  return [...readTrailers(text), ...said];
}

function readTrailers(text: Text): Disclosure[] {
  if (!HINT.test(text.raw)) return [];
  const hookModel = /^ai-model:(.{1,200})$/im.exec(text.prose)?.[1];
  return present(
    [...text.prose.matchAll(TRAILER)].map(([, key = "", value = ""]) => {
      const disclosure = parseDisclosure(value.replace(/<[^>]*>| following .*/g, "").trim());
      return disclosure && /^ai-/i.test(key) && hookModel ? { ...disclosure, model: modelName(hookModel) } : disclosure;
    }),
  );
}

/** `Tool (model: X, …)`, `Tool:model`, `Model via Tool`, `Tool Model`, or either by itself. */
function parseDisclosure(value: string): Disclosure | undefined {
  const { tool = value, model } =
    (
      /^(?<model>.+) via (?<tool>.+)$/i.exec(value) ??
      /^(?<tool>[^(:]+)\((?:model: ?)?(?<model>[^,)]+)/i.exec(value) ??
      /^(?<tool>[^:]+):\s?(?<model>\S+)/.exec(value)
    )?.groups ?? {};
  const agent = builtInName(tool);
  if (agent) return { agent, model: versioned(model) };
  const words = tool.trim().split(/\s+/);
  for (const length of [2, 1]) {
    const named = builtInName(words.slice(0, length).join(" "));
    const rest = knownModel(words.slice(length).join(" "));
    if (named && rest) return { agent: named, model: rest };
  }
  const alone = knownModel(model) ?? knownModel(tool);
  return alone || /^(?:an? )?(?:AI|LLM)\b/i.test(tool) ? { agent: UNNAMED_TOOL, model: alone } : undefined;
}

function versioned(text: string | undefined): string | undefined {
  const model = text && modelName(text);
  return model && /^[a-z].*\d|-/.test(model) ? model : undefined;
}

function knownModel(text: string | undefined): string | undefined {
  const model = text && modelName(text);
  return model && MODEL_FAMILY.test(model) ? model : undefined;
}
