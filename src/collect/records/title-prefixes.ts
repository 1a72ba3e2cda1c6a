import { parseDocument } from "yaml";
import * as z from "zod";
import { maybe } from "../../util/validation.js";

/** Reads the title prefixes that an agentic workflow declares in its Markdown file's front matter. */

export interface TitlePrefix {
  prefix: string;
  /** It is for the pull requests that the workflow opens, and not for its issues or the like. */
  isOfPull: boolean;
}

const FRONT_MATTER = /^---[ \t]*\r?\n([\s\S]*?)\n---/;
const frontMatterSchema = z.object({
  "safe-outputs": z.record(z.string(), maybe(z.object({ "title-prefix": z.string().trim().min(1) }))),
});

export function titlePrefixesIn(text: string): TitlePrefix[] {
  const [, yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  if (!yaml.includes("title-prefix")) return [];
  let outputs: z.infer<typeof frontMatterSchema>["safe-outputs"] = {};
  try {
    outputs = frontMatterSchema.parse(parseDocument(yaml, { logLevel: "silent" }).toJS())["safe-outputs"];
  } catch {
    // Invalid front matter declares no prefixes, since such a workflow could not have run.
  }
  return Object.entries(outputs).flatMap(([output, settings]) =>
    settings ? { prefix: settings["title-prefix"], isOfPull: output === "create-pull-request" } : [],
  );
}
