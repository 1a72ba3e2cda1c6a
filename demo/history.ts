import { bot, DAY, FakeRepository, marker, PERSON } from "../test/fake/repository.js";
import { seeded } from "../test/support/histories.js";

/** Made-up makers. No figure here says anything about a real agent or model. */
const MAKERS = [
  {
    share: 0.23,
    accept: 0.82,
    cost: 2.1,
    oneShot: 0.8,
    fields: { agent: "builder", model: "large-model", workflow: "issue-to-pr" },
  },
  {
    share: 0.23,
    accept: 0.83,
    cost: 0.6,
    oneShot: 0.6,
    fields: { agent: "fixer", model: "small-model", workflow: "nightly-fixes" },
  },
  {
    share: 0.08,
    accept: 0.48,
    cost: 1.1,
    oneShot: 0.4,
    fields: { agent: "migrator", model: "medium-model", workflow: "migrations" },
  },
  { share: 0.46, accept: 0.85 },
];
const KINDS = ["fix", "fix", "feat", "refactor", "docs"];
const TOPICS = ["the parser", "retries", "the cache", "date handling", "the importer", "search"];
const COUNT = 1200;

export function demoHistory() {
  const repo = new FakeRepository("acme/widgets", { daysAgo: 89, step: (88 * DAY) / COUNT });
  const random = seeded(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  while (repo.pulls.size < COUNT) {
    let draw = random();
    const { accept, cost, oneShot, fields } = MAKERS.find(({ share }) => {
      draw -= share;
      return draw < 0;
    });
    const merges = random() < accept;
    const run = fields && {
      ...fields,
      costUsd: random() < 0.95 ? Number((cost * (0.4 + random() * 1.2)).toFixed(3)) : undefined,
      session: { outcome: merges || random() < 0.6 ? "completed" : "errored" },
      turns: { edit: 1, oneShot: Number(random() < oneShot) },
      gates: { passed: 1, escalated: Number(random() < 0.06) },
    };
    const pull = repo.pull({
      title: `${pick(KINDS)}: ${pick(TOPICS)}, part ${repo.pulls.size + 1}`,
      body: run ? marker(run) : "",
      author: run ? bot("acme-agents") : PERSON,
      state: merges ? "MERGED" : "CLOSED",
      reviews: merges || random() < 0.3 ? [{ state: merges ? "APPROVED" : "CHANGES_REQUESTED", author: PERSON }] : [],
      commits: [{ checks: { test: random() < 0.15 ? "FAILURE" : "SUCCESS" } }],
    });
    if (merges && random() < 0.015) repo.revert(pull);
    if (random() < 0.03) repo.pull({ title: "Bump a dependency", author: bot("dependabot") });
  }
  return repo;
}
