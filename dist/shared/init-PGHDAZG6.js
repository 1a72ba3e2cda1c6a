import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  EXIT
} from "./chunk-NP3WRDSS.js";
import {
  gitLine,
  remoteOf
} from "./chunk-5SLZ7ZDM.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  ACTION_REFERENCE,
  PRODUCT
} from "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import {
  present
} from "./chunk-G55PF5ON.js";
import "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/commands/init.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// src/render/answers/workflow-files.ts
function nightlyWorkflow(minute) {
  return `name: ${PRODUCT}
on: { schedule: [{ cron: "${minute} 3 * * *" }], workflow_dispatch: {} }
permissions: { contents: write, pull-requests: read, checks: read, statuses: read, actions: read }
concurrency: ${PRODUCT}
jobs:
  report:
    runs-on: ubuntu-latest
    steps:
      - uses: ${ACTION_REFERENCE}
`;
}
var CHECK_WORKFLOW = `name: ${PRODUCT}-check
on:
  pull_request:
    types: [opened, reopened, synchronize, edited, labeled, unlabeled]
  merge_group:
permissions: { contents: read, pull-requests: read, checks: read, statuses: read }
jobs:
  check:
    name: ${PRODUCT}
    runs-on: ubuntu-latest
    steps:
      - uses: ${ACTION_REFERENCE}
        with:
          command: check
          max-revert-percent: 5
          confidence: 95
`;

// src/commands/init.ts
async function run(options) {
  const top = await gitLine(".", ["rev-parse", "--show-toplevel"]) ?? process.cwd();
  const minute = 1 + Number.parseInt(digest((await remoteOf(top))?.repository ?? top), 16) % 59;
  const files = present([
    { name: `${PRODUCT}.yml`, text: nightlyWorkflow(minute) },
    options.check && { name: `${PRODUCT}-check.yml`, text: CHECK_WORKFLOW }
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
      failure: { exitCode: EXIT.couldNotRun, message: [...lines, "To start again, delete the file first."].join("\n") }
    };
  const next = `Commit and push, then run "${PRODUCT}" from the Actions tab. The report appears on the branch ${PRODUCT}.`;
  return { text: [...lines, next].join("\n") };
}
export {
  run
};
