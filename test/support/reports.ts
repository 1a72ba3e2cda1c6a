import { renderFiles } from "../../src/render/files.js";
import { addDays } from "../../src/util/time.js";
import { measured, row, WINDOW } from "./facts.js";
import { times } from "./histories.js";

/** `count` pull requests spread over the window, of which the share `accept` merge. `more` adds to each, by its index. */
export function pulls(by, count, accept = 1, more = () => ({})) {
  return times(count, (index) => {
    const merges = Math.ceil((index + 1) * accept) > Math.ceil(index * accept);
    return row({ by, age: 1 + ((index * 37) % 88), outcome: merges ? "merged" : "closed", ...more(index, merges) });
  });
}

export function push(index, fields = {}) {
  const { outcome: _outcome, createdAt: _createdAt, ...rest } = row(fields);
  return { commit: String(index + 1).padEnd(40, "a"), ...rest };
}

/** What a merge's row holds once `kept` of its ten lines have stayed. */
export const stayed = (kept) => ({ lines: { added: 10, kept }, traced: { settled: true } });

export const daysAgo = (days) => addDays(WINDOW.today, -days);

/** Every file of a report on `rows`. The arguments are those of `measured`. */
export function rendered(...args) {
  const files = renderFiles(measured(...args), false, true);
  return { files, report: files.get("README.md"), page: files.get("index.html") };
}

/** Work of every kind that a report has a place for. */
export function variedWork() {
  const run = (agent, index, fields) => ({
    agent,
    model: `${agent}-model`,
    workflow: `${agent}-flow`,
    harness: "shell",
    costUsd: index % 5 ? 1 + (index % 3) : undefined,
    session: { outcome: ["completed", "completed", "errored", "abandoned"][index % 4] },
    ...fields,
  });
  const fate = (index, merges) =>
    merges
      ? {
          ...stayed(index % 11),
          reverted: index % 9 === 0,
          approved: index % 2 ? true : undefined,
          fixes: index % 7 ? undefined : [{ pullRequest: 1, evidence: "named" }],
          effort: { touched: index % 3 === 0, rounds: 1 },
        }
      : { outcome: index % 3 ? "closed" : "rejected" };
  const of = (agent, count, accept, fields) =>
    pulls([], count, accept, (index, merges) => ({
      by: agent ? run(agent, index, fields) : [],
      ...fate(index, merges),
    }));
  const rows = [
    ...of("fixer", 130, 0.9),
    ...of("fixer", 20, 0.8, { role: "assisted" }),
    ...of("builder", 60, 0.4),
    ...of(undefined, 40, 0.8),
    ...[3, 45, 200].map((age) => row({ by: "fixer", outcome: "open", age })),
    row({ by: ["fixer", "builder"], kind: "docs" }),
    row({ by: "stranger", outcome: "closed", fork: "none" }),
  ];
  const pushes = times(9, (index) => push(index, { by: index % 3 ? run("fixer", index) : [], ...stayed(index) }));
  return { rows, pushes };
}
