import { ACTION_REFERENCE, PRODUCT } from "../../model/product.js";

/** The workflows that `init` writes and the docs show. */

export function nightlyWorkflow(minute: number): string {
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

export const CHECK_WORKFLOW = `name: ${PRODUCT}-check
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
