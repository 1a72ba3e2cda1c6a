name: release
on:
  workflow_dispatch:
    inputs:
      version: { description: "The version to release, such as 1.2.0", required: true }
permissions: { contents: read }
concurrency: release
jobs:
  release:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions: { contents: write }
    env:
      VERSION: ${{ inputs.version }}
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0 }
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - uses: mamba-org/setup-micromamba@v2
      - name: Set the version and the changelog, and rebuild
        run: |
          npm ci
          npm version "$VERSION" --no-git-tag-version --allow-same-version
          npx tsx scripts/changelog.ts "$VERSION" > "$RUNNER_TEMP/notes.md"
          npm run bundle
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add --all
          git commit --message "Release $VERSION"
      - run: bash .ci/run
      # The major version is a branch, so that it moves without a forced push.
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git tag "v$VERSION"
          git push --atomic origin HEAD "v$VERSION" "HEAD:refs/heads/v${VERSION%%.*}"
          gh release create "v$VERSION" "$(npm pack --silent)" --notes-file "$RUNNER_TEMP/notes.md"
