import { createHash } from "node:crypto";
import { buildSync } from "esbuild";

export const PAGE_ASSETS = "src/render/page/assets.generated.ts";
const SOURCES = "src/render/page/browser";

function bundled(file: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [`${SOURCES}/${file}`],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome120", "firefox120", "safari17"],
  });
  return outputFiles.map(({ text }) => text.trim()).join("");
}

function allowing(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** The page's script and style as a module of strings, with the policy that lets those two alone take effect. */
export function pageAssets(): string {
  const [SCRIPT, STYLE] = [bundled("main.ts"), bundled("style.css")];
  const POLICY = `default-src 'none'; script-src ${allowing(SCRIPT)}; style-src ${allowing(STYLE)}; base-uri 'none'; form-action 'none'`;
  const constants = Object.entries({ POLICY, SCRIPT, STYLE }).map(
    ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
  );
  return `// Written by \`npm run generate\` from ${SOURCES}/. Edit the sources there.\n${constants.join("")}`;
}
