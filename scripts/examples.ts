import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { globSync } from "tinyglobby";

export interface Example {
  page: string;
  text: string;
  kind: "workflow" | "steps" | "configuration";
}

/** Every YAML block in the manual. */
export function yamlExamples(): Example[] {
  return globSync(["*.md", "docs/*.md"])
    .sort()
    .flatMap((page) =>
      new MarkdownIt()
        .parse(readFileSync(page, "utf8"), {})
        .filter(({ type, info }) => type === "fence" && info === "yaml")
        .map(
          ({ content: text }): Example => ({
            page,
            text,
            kind: /^jobs:/m.test(text) ? "workflow" : text.startsWith("- ") ? "steps" : "configuration",
          }),
        ),
    );
}
