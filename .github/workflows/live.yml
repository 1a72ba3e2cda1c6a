# The tests talk to a fake GitHub. This runs the committed Action against the real one, and cannot write.
name: live
on: { push: { branches: ["**", "!agent-outcomes"] }, workflow_dispatch: {} }
permissions: { contents: read, pull-requests: read, checks: read, statuses: read, actions: read }
concurrency: { group: "live-${{ github.ref }}", cancel-in-progress: true }
jobs:
  dry-run:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      # They share one token's hourly budget.
      max-parallel: 1
      matrix: { os: [ubuntu-latest, macos-latest, windows-latest] }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { persist-credentials: false }
      - id: report
        uses: ./
        with: { dry-run: true }
      - name: The scan was complete
        shell: bash
        env:
          COMPLETE: ${{ steps.report.outputs.complete }}
        run: test "$COMPLETE" = true
