import type { FilePatch } from "../../model/patch.js";
import { isCountedLine } from "./counted.js";

/** Tells comments from code, one line at a time. In doubt, a line is code. */

interface Syntax {
  files: RegExp;
  /** A line that is all comment. */
  whole: RegExp;
  /** What starts a comment after code. */
  sign: string;
}

const SYNTAXES: Syntax[] = [
  {
    files:
      /\.(?:[cm]?[jt]sx?|[ch](?:pp|xx)?|cc|cs|mm?|go|rs|java|kts?|scala|groovy|gradle|swift|dart|php|zig|proto|s?css|less|jsonc|vue|svelte)$/,
    // A leading `*` may continue a block comment, but may also be a multiplication or a pointer dereference.
    whole: /^(?:\/\/|\/\*(?!.*\*\/.)|\*(?:\/?$|@|[^;={}()[\]+]{20,}$))/,
    sign: "//",
  },
  {
    files: /\.(?:pyi?|rb|sh|bash|zsh|fish|ps1|pl|r|exs?|jl|nix|tf|ya?ml|toml|cmake)$|(?:^|\/)(?:Dockerfile|Makefile)$/,
    whole: /^#(?!!)/,
    sign: "#",
  },
  { files: /\.(?:sql|lua|hs|elm)$/, whole: /^--/, sign: "--" },
  { files: /\.(?:html?|xml|xaml|csproj|props|targets)$/, whole: /^<!--(?!.*-->.)/, sign: "<!--" },
];

/** A comment that tells a compiler or a linter what to do. */
const DIRECTIVE = /\/\/(?:go:|\+build|\/<reference|@ts-|eslint-|biome-|nolint)|#(?:type:|noqa|pylint:|rubocop:)/;

function codeIn(line: string, { whole, sign }: Syntax): string {
  if (DIRECTIVE.test(line)) return line;
  if (whole.test(line)) return "";
  const [code = ""] = line.split(sign, 1);
  // After a quote the comment sign may be inside a string, and after `http:` it is part of a URL.
  return /["'`$]|:\/\/|https?:$/.test(code) ? line : code;
}

/** Whether the patch changes a file's comments and leaves its code as it was. */
export function changesOnlyComments({ to, from, hunks }: FilePatch): boolean {
  const syntax = to !== undefined && to === from && SYNTAXES.find(({ files }) => files.test(to));
  if (!syntax) return false;
  const codeOf = (lines: string[]): string => lines.map((line) => codeIn(line, syntax)).join("");
  return (
    hunks.every(({ removed, added }) => codeOf(removed) === codeOf(added)) &&
    hunks.some(({ removed, added }) => removed.some(isCountedLine) || added.some(isCountedLine))
  );
}
