import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { globSync } from "tinyglobby";

/** Rebuilds dist/: an entry each for the Action and the CLI, over one copy of the code that they share. */

const workers = globSync("src/**/*.worker.ts").map((path) => [`shared/${basename(path, ".ts")}`, path]);

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { "action/index": "src/main.ts", "cli/index": "src/cli.ts", ...Object.fromEntries(workers) },
  outdir: "dist",
  chunkNames: "shared/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  legalComments: "none",
  metafile: true,
  // Packages in CommonJS require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});

function noticeOf(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name}\n${license}\n${file ? readFileSync(`${folder}/${file}`, "utf8").trim() : ""}\n`;
}

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
writeFileSync("dist/cli/licenses.txt", [...new Set(packages)].sort().map(noticeOf).join("\n"));
