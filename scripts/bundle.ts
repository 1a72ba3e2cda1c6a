import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";

/** Rebuilds dist/: one bundle for the Action and one for the CLI, each with its packages' notices. */

const ncc = createRequire(import.meta.url).resolve("@vercel/ncc/dist/ncc/cli.js");
const ENTRIES = { action: "src/main.ts", cli: "src/cli.ts" };

rmSync("dist", { recursive: true, force: true });
await Promise.all(
  Object.entries(ENTRIES).map(([name, entry]) =>
    promisify(execFile)(process.execPath, [
      ncc,
      "build",
      entry,
      "--out",
      `dist/${name}`,
      "--transpile-only",
      "--no-cache",
      "--license",
      "licenses.txt",
    ]),
  ),
);
