import { type CommitFacts, isMergeCommit, type PullFacts } from "../../model/facts.js";
import { type Engagement, isMaker } from "../../model/ledger.js";
import { hasCost } from "../../model/marker.js";
import { sum, unique } from "../../util/collections.js";
import { commitsAlone, type Engagements, readEngagements, type Sources } from "./engagements.js";

/** The share of a change's lines below which an agent is not one of its makers, as with a one-line autofix. */
export const LEAST_SHARE = 0.1;

interface SizedEngagements extends Engagements {
  /** Set if the commits' line counts are needed to decide, and the caller did not supply them. */
  unsized?: true;
  minor: string[];
}

/** A pull request's engagements, less the agents that mark only later commits with under a tenth of the changed lines. */
export function readWeighedEngagements(
  pull: PullFacts,
  sources: Sources,
  lines: ReadonlyMap<string, number> | undefined,
): SizedEngagements {
  const all = { ...readEngagements(pull, sources), minor: [] };
  const agentsIn = (engagements: Engagement[]): string[] =>
    unique(engagements.filter(isMaker).map(({ agent }) => agent));
  const makers = agentsIn(all.engagements.filter(({ mergedOnly }) => !mergedOnly));
  const [first, ...later] = pull.commits;
  if (!first || later.length === 0 || makers.length === 0 || pull.unlistedCommits) return all;

  const read = (facts: PullFacts): string[] =>
    agentsIn(readEngagements({ ...facts, state: "OPEN" }, sources).engagements);
  const fromStart = read({ ...pull, commits: [first] });
  const latecomers = makers.filter((agent) => !fromStart.includes(agent));
  if (latecomers.length === 0) return all;
  if (!lines) return { ...all, unsized: true };

  const sized = pull.commits.filter((commit) => !isMergeCommit(commit));
  if (sized.some(({ oid }) => !lines.has(oid))) return all;
  const linesIn = (commits: CommitFacts[]): number =>
    sum(commits, (commit) => (isMergeCommit(commit) ? 0 : lines.get(commit.oid)));
  const marks = new Map(
    later.map((commit) => [
      commit,
      agentsIn(readEngagements(commitsAlone([commit]), { ...sources, parked: [] }).engagements),
    ]),
  );
  const minor = latecomers.filter(
    (agent) => linesIn(later.filter((commit) => marks.get(commit)?.includes(agent))) < LEAST_SHARE * linesIn(sized),
  );
  if (minor.length === 0) return all;

  const isMinor = (engagement: Engagement): boolean => isMaker(engagement) && minor.includes(engagement.agent);
  const commits = pull.commits.filter(
    (commit) => !marks.get(commit)?.length || marks.get(commit)?.some((agent) => !minor.includes(agent)),
  );
  const rest = readEngagements({ ...pull, commits }, sources).engagements.filter((one) => !isMinor(one));
  // A minor agent's cost was still spent on this change, so it is kept under the reviewer role.
  const tending = all.engagements
    .filter((one) => isMinor(one) && hasCost(one))
    .map((one): Engagement => ({ ...one, role: "reviewer" }));
  return { engagements: [...rest, ...tending], problems: all.problems, minor };
}
