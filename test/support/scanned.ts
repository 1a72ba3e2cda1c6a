import { FakeRepository } from "../fake/repository.js";
import { world } from "./world.js";

export const CLAUDE = "Co-Authored-By: Claude <noreply@anthropic.com>";
export const onPull = ({ number }) => ({ eventName: "pull_request", event: { pull_request: { number } } });

/** The first night of a repository in which `act` happened. `made` is what `act` returned. */
export async function scanned(act, { inputs, ...settings } = {}) {
  const repo = new FakeRepository("acme/widgets", { daysAgo: 150, ...settings });
  repo.clock = Date.now() - (settings.startsDaysAgo ?? 20) * 86_400_000;
  const made = act(repo);
  const running = await world(repo);
  return {
    repo,
    made,
    ...running,
    ...(await running.report({ "measure-lines": false, ...inputs })),
    night: running.report,
  };
}

/** Merges `count` pull requests into develop, each an agent's at $1, and opens a release of them. */
export function release(repo, { count = 3, method = "squash", partMethod = "squash", commits, ...fields } = {}) {
  const line = "\n\nAgent: fixer\nAgent-Cost: $1";
  const parts = Array.from({ length: count }, () =>
    repo.pull({ base: "develop", method: partMethod, commits: commits ?? [`Work${line}`] }),
  );
  const holds = parts.flatMap((part) => [...(partMethod === "merge" ? part.commits : []), ...part.landed]);
  const pull = repo.pull({
    title: "Release",
    branch: "develop",
    commits: [],
    holds,
    method,
    files: parts.flatMap(({ files }) => files),
    ...fields,
  });
  return { parts, pull };
}
