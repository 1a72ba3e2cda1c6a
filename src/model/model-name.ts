import { LIMITS } from "./limits.js";

const NOT_A_MODEL =
  /^(auto|unknown|default|none|null|n\/?a|ai|llm|model([-_]version)?|<synthetic>|claude|gpt|gemini)?$/;

export const MODEL_NAME_LENGTH = 2 * LIMITS.nameLength;
/** Real names stop changing after two rounds of `simplified`. Text that needs more than this is not a model's name. */
const ROUNDS = 8;

/**
 * Normalises a model's name: no provider, date or context suffix, and a dot in the version. Stored names are parsed
 * again, so this must be idempotent and its result must fit `modelSchema`.
 */
export function modelName(text: string): string | undefined {
  let name = text;
  for (let round = 0; round < ROUNDS && name.length <= MODEL_NAME_LENGTH; round++) {
    const simpler = simplified(name);
    if (simpler === name) return NOT_A_MODEL.test(name) ? undefined : name;
    name = simpler;
  }
  return undefined;
}

function simplified(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/^n\/a$/, "")
    .replace(/\s*(\[[^\]]*\]|\([^)]*\))/g, "")
    .replace(/^.*\//, "")
    .replace(/^(?:[a-z]+\.)?(?:anthropic|openai|google|amazon|meta|mistral)[.:]/, "")
    .replace(/(-v\d+:\d+|(?<=\d)-v1)$/, "")
    .replace(/([-@]20\d{6}|-20\d\d-\d\d-\d\d|-latest|[- ]1m(?: context)?)$/, "")
    .replace(/\s+/g, "-")
    .replace(/^(?=(opus|sonnet|haiku|fable)-\d)/, "claude-")
    .replace(/^((?:claude|gpt|gemini)-(?:[a-z]+-)?\d)-(\d)(?=$|-)/, "$1.$2")
    .replace(/^claude-(\d(?:\.\d)?)-([a-z]+)$/, "claude-$2-$1")
    .replace(/^(claude-[a-z]+-\d)\.0$/, "$1");
}
