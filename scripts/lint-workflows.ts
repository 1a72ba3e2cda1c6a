import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parse, stringify } from "yaml";
import { ACTION_REFERENCE } from "../src/model/product.js";
import { CHECK_WORKFLOW, nightlyWorkflow } from "../src/render/answers/workflow-files.js";
import { yamlExamples } from "./examples.js";

/** Runs actionlint on this repository's workflows, on those that `init` writes, and on the manual's examples. */

const folder = mkdtempSync(join(tmpdir(), "workflows-"));
const workflows = join(folder, ".github", "workflows");
mkdirSync(join(folder, ".git"));
for (const path of [".github", "action.yml", "dist/action/index.js"])
  cpSync(resolve(path), join(folder, path), { recursive: true });

const examples = [
  { page: "init", text: nightlyWorkflow(17), kind: "workflow" },
  { page: "init", text: CHECK_WORKFLOW, kind: "workflow" },
  ...yamlExamples().filter(({ kind }) => kind !== "configuration"),
];
for (const [index, { page, text, kind }] of examples.entries()) {
  const whole =
    kind === "workflow"
      ? text
      : stringify(
          { on: "issues", jobs: { example: { "runs-on": "ubuntu-latest", steps: parse(text) } } },
          { lineWidth: 0 },
        );
  // As a local action, its inputs and outputs are checked too.
  writeFileSync(join(workflows, `${basename(page, ".md")}-${index}.yml`), whole.replaceAll(ACTION_REFERENCE, "./"));
}

const { status, error } = spawnSync("actionlint", { cwd: folder, stdio: "inherit" });
rmSync(folder, { recursive: true });
if (error) console.error("actionlint is not on the PATH. Install it, for example from conda-forge.");
if (status === 0) console.log(`actionlint passed the workflows and ${examples.length} examples.`);
process.exitCode = status ?? 1;
