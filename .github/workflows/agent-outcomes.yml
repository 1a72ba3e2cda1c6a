name: agent-outcomes
on: { schedule: [{ cron: "17 3 * * *" }], workflow_dispatch: {} }
permissions: { contents: read }
concurrency: agent-outcomes
jobs:
  report:
    runs-on: ubuntu-latest
    permissions: { contents: write, pull-requests: read, checks: read, statuses: read }
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: ./
