# Publishes the version that a merged pull request set. It never pushes to the default branch, which may be protected.
name: release
on: workflow_dispatch
permissions: { contents: read }
concurrency: release
jobs:
  check:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { persist-credentials: false }
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with: { node-version: 24 }
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
      - run: bash .ci/run
  # This job can write, so it installs no package.
  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { fetch-depth: 0 }
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with: { node-version: 24, package-manager-cache: false }
      # The major version is a branch, so that it moves without a forced push.
      - name: Tag, move the major version and publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(node --print 'require("./package.json").version')
          node scripts/changelog.ts notes > "$RUNNER_TEMP/notes.md"
          git push --atomic origin "HEAD:refs/tags/v$version" "HEAD:refs/heads/v${version%%.*}"
          gh release create "v$version" "$(npm pack --silent)" --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
