name: ci
on:
  push: { branches: [main] }
  pull_request:
permissions: { contents: read }
jobs:
  ci:
    runs-on: ubuntu-latest
    strategy:
      matrix: { node: [20, 24] }
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: "${{ matrix.node }}" }
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
