const NOT_A_MODEL =
  /^(auto|unknown|default|none|null|n\/?a|ai|llm|model([-_]version)?|<synthetic>|claude|gpt|gemini)?$/;

/** One spelling for each model: no provider, date or context suffix, and a dot in the version. */
export function modelName(text: string): string | undefined {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/\s*(\[[^\]]*\]|\([^)]*\))/g, "")
    .replace(/^.*\//, "")
    .replace(/^(?:[a-z]+\.)?(?:anthropic|openai|google|amazon|meta|mistral)[.:]/, "")
    .replace(/(-v\d+:\d+|(?<=\d)-v1)$/, "")
    .replace(/([-@]20\d{6}|-20\d\d-\d\d-\d\d|-latest|[- ]1m(?: context)?)$/, "")
    .replace(/\s+/g, "-")
    .replace(/^(?=(opus|sonnet|haiku)-\d)/, "claude-")
    .replace(/^((?:claude|gpt|gemini)-(?:[a-z]+-)?\d)-(\d)(?=$|-)/, "$1.$2")
    .replace(/^claude-(\d(?:\.\d)?)-([a-z]+)$/, "claude-$2-$1")
    .replace(/^(claude-[a-z]+-\d)\.0$/, "$1");
  return NOT_A_MODEL.test(name) ? undefined : name;
}
