import { readFileSync } from "node:fs";
import escapeStringRegexp from "escape-string-regexp";
import { HOME } from "../src/model/product.js";

/** Where the manual says that the product is published: the address in the README's install command. */
const WRITTEN = /\bgithub:([\w-]+\/[\w.-]*\w)/.exec(readFileSync("README.md", "utf8"))?.[1];

/** A page of the manual, with every reference to the product's repository brought in line with package.json. */
export function withHome(page: string, home = HOME): string {
  if (!WRITTEN) throw new Error("README.md has no install command with github:owner/name.");
  const before = String.raw`uses: |github:|githubusercontent\.com/|github\.com/`;
  return page.replace(new RegExp(String.raw`(?<=${before})${escapeStringRegexp(WRITTEN)}(?![\w-])`, "g"), home);
}
