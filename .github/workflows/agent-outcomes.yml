name: agent-outcomes
on: { schedule: [{ cron: "17 3 * * *" }], workflow_dispatch: {} }
permissions: { contents: read }
concurrency: agent-outcomes
jobs:
  report:
    runs-on: ubuntu-latest
    permissions: { contents: write, pull-requests: read, checks: read, statuses: read, actions: read }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { persist-credentials: false }
      - uses: ./
