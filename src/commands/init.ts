import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { remoteOf } from "../collect/clone/clone.js";
import { gitLine } from "../collect/clone/git.js";
import { EXIT, type Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { PRODUCT } from "../model/product.js";
import { CHECK_WORKFLOW, nightlyWorkflow } from "../render/answers/workflow-files.js";
import { present } from "../util/collections.js";
import { digest } from "../util/digest.js";

export async function run(options: Options): Promise<Result> {
  const top = (await gitLine(".", ["rev-parse", "--show-toplevel"])) ?? process.cwd();
  // GitHub delays or drops runs that are scheduled on the hour, so each repository gets a minute of its own.
  const minute = 1 + (Number.parseInt(digest((await remoteOf(top))?.repository ?? top), 16) % 59);
  const files = present([
    { name: `${PRODUCT}.yml`, text: nightlyWorkflow(minute) },
    options.check && { name: `${PRODUCT}-check.yml`, text: CHECK_WORKFLOW },
  ]);

  let wroteAny = false;
  const lines = files.map(({ name, text }) => {
    const path = join(".github", "workflows", name);
    if (existsSync(join(top, path))) return `${path} already exists, and was left as it is.`;
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), text, { flag: "wx" });
    wroteAny = true;
    return `Wrote ${path}.`;
  });
  if (!wroteAny)
    return {
      failure: { exitCode: EXIT.couldNotRun, message: [...lines, "To start again, delete the file first."].join("\n") },
    };
  const next = `Commit and push, then run "${PRODUCT}" from the Actions tab. The report appears on the branch ${PRODUCT}.`;
  return { text: [...lines, next].join("\n") };
}
