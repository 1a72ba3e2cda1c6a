/** Limits on input, each set above real use. docs/troubleshooting.md lists them. */
export const LIMITS = {
  configBytes: 256 * 1024,
  configAliases: 100,
  markersOnPullRequest: 100,
  typedRuns: 500,
  nameLength: 100,
  /** GitHub's own limit on a pull request's body. A longer commit message is read at both ends. */
  bodyLength: 65_536,
  logLineBytes: 64 * 1024 * 1024,
  logDocumentBytes: 256 * 1024 * 1024,
  jobLogBytes: 256 * 1024 * 1024,
  /** One git-ai note, or one metadata file of an Entire checkpoint. */
  recordBytes: 16 * 1024 * 1024,
  /** All the notes, or all the metadata, that one run reads of a repository. */
  recordsBytes: 512 * 1024 * 1024,
  dollars: 1_000_000,
  ledgerRows: 50_000,
} as const;
