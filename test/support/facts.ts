import { rulesFor } from "../../src/classify/rules.js";
import { classifyPull } from "../../src/classify/work/pull-request.js";
import { parseConfig } from "../../src/collect/config/parse.js";
import { emptyLedger } from "../../src/ledger/create.js";
import { measure } from "../../src/measure/summary.js";
import { addDays, windowEnding } from "../../src/util/time.js";

export const WINDOW = windowEnding(Date.parse("2026-06-30T12:00:00Z"), 90);
const daysAgo = (days) => addDays(WINDOW.today, -days);

/** The row of one closed pull request. A commit is its message, or `[message, "Name <address>"]`. */
export function classify({ commits = ["Fix it"], login = "some-person", app, branch = "topic", ...fields }, yaml = "") {
  const commitOf = (spec, index) => {
    const [message, identity = "Some Person <person@example.com>"] = [spec].flat();
    const [, name, email] = /(.*) <(.*)>/.exec(identity);
    return { oid: String(index).repeat(40), message, author: { name, email } };
  };
  const pull = {
    ...{
      number: 7,
      title: "Fix it",
      body: "",
      state: "CLOSED",
      baseBranch: "main",
      headBranch: branch,
      labels: [],
      paths: [],
      reviews: [],
      heads: [],
    },
    ...{
      createdAt: daysAgo(2),
      updatedAt: daysAgo(1),
      author: { login: app ?? login, isBot: Boolean(app) },
      commits: commits.map(commitOf),
    },
    ...fields,
  };
  return classifyPull(pull, rulesFor(parseConfig(yaml, "test"), { names: ["acme/widgets"], defaultBranch: "main" }));
}

/** A row as the ledger holds it. Each of `by` is an agent's name or an engagement. */
export function row({ by = [], age = 30, reverted, ...fields } = {}) {
  const engagements = [by]
    .flat()
    .map((one) => ({ role: "author", source: "marker", ...(typeof one === "string" ? { agent: one } : one) }));
  const reverts = reverted
    ? [{ evidence: reverted === true ? "trailer" : reverted, at: daysAgo(age - 1), pullRequest: 9999 }]
    : undefined;
  return {
    outcome: "merged",
    title: "A change",
    createdAt: daysAgo(age),
    at: daysAgo(age),
    kind: "fix",
    folder: "src",
    size: { files: 1, additions: 9, deletions: 1 },
    engagements,
    reverts,
    ...fields,
  };
}

export function repositoryData(rows, yaml = "", fields = {}) {
  const ledger = {
    ...emptyLedger({
      repository: "acme/widgets",
      url: "https://github.com/acme/widgets",
      private: false,
      source: "github",
      scannedOn: WINDOW.today,
    }),
    ...fields,
  };
  ledger.scan.knownSince = WINDOW.start;
  ledger.rows = new Map(rows.map((one, index) => [index + 1, { number: index + 1, ...one }]));
  return { ledger, config: parseConfig(yaml, "test") };
}

export function measured(rows, yaml, fields, { window = WINDOW, evidence = "all" } = {}) {
  const { pooled } = measure({ repositories: [repositoryData(rows, yaml, fields)], unread: [], window, evidence });
  return { ...pooled, agent: (name) => pooled.summary.agents.find((one) => one.name === name) };
}
