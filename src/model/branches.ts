/** What a default branch is usually called. */
export const USUAL_DEFAULTS = ["main", "master"];

/** What branches are usually called that pull requests are merged into, on their way to another. */
export const LONG_LIVED_BRANCHES = [
  ...USUAL_DEFAULTS,
  "dev",
  "devel",
  "develop",
  "development",
  "next",
  "staging",
  "stage",
  "beta",
  "canary",
  "integration",
];
