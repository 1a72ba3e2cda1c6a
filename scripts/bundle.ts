import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Rebuilds dist/: one build in chunks, and a small file to start each of the Action, the CLI and a thread. */

const STARTERS = { "action/index.js": "action", "cli/index.js": "cli", "shared/read-logs.worker.js": "logReader" };

rmSync("dist", { recursive: true, force: true });
const ncc = createRequire(import.meta.url).resolve("@vercel/ncc/dist/ncc/cli.js");
// `npm run typecheck` checks the types.
const flags = ["--out", "dist/shared", "--transpile-only", "--no-cache", "--quiet", "--license", "licenses.txt"];
execFileSync(process.execPath, [ncc, "build", "src/index.ts", ...flags], { stdio: "inherit" });

for (const folder of ["dist/action", "dist/cli"]) mkdirSync(folder);
for (const [path, name] of Object.entries(STARTERS)) {
  const text = `#!/usr/bin/env node\nimport { ${name} } from "../shared/index.js";\n\nawait ${name}();\n`;
  writeFileSync(`dist/${path}`, text, { mode: 0o755 });
}
renameSync("dist/shared/licenses.txt", "dist/cli/licenses.txt");
