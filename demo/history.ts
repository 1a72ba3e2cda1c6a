import { draw as drawArm } from "../src/measure/trials/runs.js";
import { GitRepository } from "../test/fake/git-server.js";
import { bot, DAY, marker, PERSON } from "../test/fake/repository.js";
import { seeded } from "../test/support/histories.js";

/**
 * A made-up quarter, in which a small model has won a trial, a nightly workflow has just broken, one agent's lines do
 * not last, a tool is paid for and no longer used, and outsiders send agent work that is turned down. No figure says
 * anything about a real agent.
 */

const run = (agent, model, workflow, role) => ({ agent, model, workflow, role });

/** `replaced` is the chance that most of a change's lines are soon rewritten. */
const MAKERS = [
  { share: 0.12, accept: 0.84, replaced: 0.08, cost: 6.4, run: run("builder", "large-model", "issue-to-pr") },
  { share: 0.05, accept: 0.96, replaced: 0.06, cost: 3.1, run: run("builder", "large-model", undefined, "assisted") },
  {
    share: 0.11,
    accept: 0.9,
    acceptLately: 0.15,
    replaced: 0.08,
    cost: 1.3,
    run: run("fixer", "small-model", "nightly-fixes"),
  },
  { share: 0.33, accept: 0.98, replaced: 0.05, kind: "docs", isTrial: true },
  { share: 0.09, accept: 0.72, replaced: 0.75, cost: 9.2, run: run("migrator", "medium-model", "migrations") },
  { share: 0.12, accept: 0.02, replaced: 0, fork: "NONE", run: run("builder") },
  { share: 0.18, accept: 0.88, replaced: 0.07 },
];
const TRIAL_COSTS = { "large-model": 3.2, "small-model": 0.4 };
/** From this pull request on, the trial has been decided and its winner gets the work. */
const WON_BY = 540;
const TRIED_ONCE = { accept: 1, replaced: 0, run: run("autopilot") };
const TOPICS = ["parser", "retries", "cache", "dates", "importer", "search", "billing", "exports"];
const TITLES = {
  fix: ["handle empty input", "stop a double write", "keep the order", "close the stream", "allow long names"],
  feat: ["add paging", "accept a filter", "report progress", "add a dry run", "support time zones"],
  docs: ["add an example", "explain the limits", "list the options"],
};
const [COUNT, DAYS, BROKEN_FOR_DAYS] = [800, 88, 13];
const REVIEWER = { login: "a-reviewer" };

function drawn(maker, index) {
  const arm = index < WON_BY ? drawArm("cheaper-docs", String(index), Object.keys(TRIAL_COSTS)) : "small-model";
  return { ...maker, cost: TRIAL_COSTS[arm], run: { ...run("scribe", arm, "docs-sync"), trial: "cheaper-docs", arm } };
}

export function demoHistory() {
  const repo = new GitRepository("acme/widgets", { daysAgo: 200, step: 0 });
  const start = Date.now() - (DAYS + 1) * DAY;
  repo.configure("costs:\n  autopilot:\n    monthly: 90\n");
  const random = seeded(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  let written = 0;
  const lines = (amount) =>
    Array.from({ length: amount }, () => `export const value${++written} = step(${written});\n`);
  /** Files that a later change will cut down, by when. */
  const doomed = [];
  const open = [];

  const add = ({ accept, acceptLately, replaced, cost, run, fork, kind = pick(["fix", "feat"]) }, index) => {
    const isLate = repo.clock > Date.now() - BROKEN_FOR_DAYS * DAY;
    const merges = random() < ((isLate && acceptLately) || accept);
    const topic = pick(TOPICS);
    const path = kind === "docs" ? `docs/${topic}-${index}.md` : `src/${topic}/part-${index}.ts`;
    const own = lines(12 + Math.floor(random() * 12));
    const texts = { [path]: own.join("") };
    const due = merges && !fork && kind !== "docs" && doomed.findIndex(({ at }) => at < repo.clock);
    if (due !== false && due >= 0) Object.assign(texts, doomed.splice(due, 1)[0].texts);

    const stamp = run && {
      ...run,
      costUsd: cost && random() < 0.95 ? Number((cost * (0.4 + random() * 1.2)).toFixed(2)) : undefined,
      session: { outcome: merges || random() < 0.8 ? "completed" : "errored" },
      turns: { edit: 1, oneShot: Number(random() < accept) },
      gates: { passed: 1, escalated: Number(random() < 0.06) },
    };
    const verdicts = [random() < (merges ? replaced + 0.1 : 0.3) && "CHANGES_REQUESTED", merges && "APPROVED"];
    const isLeftOpen = !merges && run?.agent === "migrator" && open.length < 4 && index < COUNT / 2;
    const pull = repo.pull({
      title: `${kind}(${topic}): ${pick(TITLES[kind])}`,
      body: stamp ? marker(stamp) : "",
      author: run && !run.role && !fork ? bot("acme-agents") : PERSON,
      fork,
      state: merges ? "MERGED" : isLeftOpen ? "OPEN" : "CLOSED",
      files: merges ? repo.edits(texts) : [{ path, additions: own.length, deletions: 0 }],
      reviews: verdicts.filter(Boolean).map((state) => ({ state, author: REVIEWER })),
      commits: [{ checks: { test: random() < 0.15 ? "FAILURE" : "SUCCESS" } }],
    });
    if (isLeftOpen) open.push(pull);
    if (!merges) return;
    pull.createdAt = new Date(repo.clock - (1 + random() * 20) * 3_600_000).toISOString().replace(/\.\d+/, "");
    if (random() < 0.02) return repo.revert(pull);
    const staying = random() < replaced ? random() * 0.4 : random() < 0.3 ? 0.6 + random() * 0.35 : 1;
    if (staying === 1) return;
    const rest = own.slice(0, Math.ceil(own.length * staying)).join("");
    doomed.push({ at: repo.clock + (2 + random() * 22) * DAY, texts: { [path]: rest } });
  };

  for (let index = 0; index < COUNT; index++) {
    repo.wait(start + ((index + 1) * DAYS * DAY) / COUNT - repo.clock);
    let draw = random();
    const maker = MAKERS.find(({ share }) => {
      draw -= share;
      return draw < 0;
    });
    add(index < 2 ? TRIED_ONCE : maker?.isTrial ? drawn(maker, index) : (maker ?? MAKERS.at(-1)), index);
    if (random() < 0.02) repo.pull({ title: "Bump a dependency", author: bot("dependabot") });
  }
  return repo;
}
