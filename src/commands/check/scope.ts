import { hasOutcomeLabel } from "../../classify/agents/labels.js";
import { agentsInUnreadMarkers } from "../../classify/agents/markers.js";
import { isAutomated } from "../../classify/work/automation.js";
import type { Context } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { GitHubAccess } from "../../load/github-access.js";
import { folderToRead } from "../../load/load.js";
import { Loader } from "../../load/loader.js";
import type { Author } from "../../measure/gate/verdict.js";
import { agentName } from "../../measure/work/policy.js";
import type { WorkItem } from "../../measure/work/work-item.js";
import { allWork, type WorkItems, workItems } from "../../measure/work/work-items.js";
import type { PullFacts } from "../../model/facts.js";
import type { Engagement } from "../../model/ledger.js";
import type { MeasureInput } from "../../model/measure-input.js";
import { present } from "../../util/collections.js";
import { skipOptimising } from "../../util/engine.js";
import { Interrupted } from "../../util/errors.js";

/** Why a pull request passes unjudged, or what to judge. Without `authors`, everyone is. */
export type CheckScope =
  { passes: string } | { work: MeasureInput & WorkItems; authors?: Author[]; isOnePull?: boolean };

/** Decides which agents a pull request's check judges. An exemption, as for a revert, needs a figure's evidence. */
export async function scopeOf(number: number, options: Options, context: Context): Promise<CheckScope> {
  skipOptimising();
  const loader = new Loader(await GitHubAccess.open(options, context), options, context, {
    include: [number],
    skipChecks: true,
    folder: folderToRead(options, context),
  });
  // Read afresh, since the event has no commits, and on a re-run has the labels of the first run.
  const subject = await loader.withPull(number);
  if (hasOutcomeLabel(subject.pull.labels, "allow")) return { passes: `#${number} is labelled outcome:allow.` };
  if (options.scope === "all") return everyoneIn(await loader.load());

  const isSubject = ({ ledger, row }: WorkItem): boolean => ledger === subject.data.ledger && row?.number === number;
  const assess = async (item: WorkItem | undefined): Promise<{ passes: string } | { authors?: Author[] }> => {
    if (!item) throw new Interrupted(`GitHub could not deliver #${number}`);
    const found = whoMade(item, subject.pull, options, context);
    return "passes" in found || !(await subject.isRevert()) ? found : { passes: `#${number} is a revert.` };
  };
  // Most pull requests pass without a scan. The rest are assessed again after one, which shows borrowed commits.
  const stored = allWork({ ...loader.plan, repositories: [subject.data], unread: [] }).find(isSubject);
  const before = await assess(stored);
  if ("passes" in before) return before;
  const input = await loader.load();
  const all = allWork(input);
  const after = await assess(all.find(isSubject) ?? stored);
  return "passes" in after ? after : { ...everyoneIn(input, all), authors: after.authors, isOnePull: true };
}

export function everyoneIn(input: MeasureInput, all?: WorkItem[]): CheckScope {
  return { work: { ...input, ...workItems(input, all) } };
}

function whoMade(
  item: WorkItem,
  pull: PullFacts,
  options: Options,
  context: Context,
): { passes: string } | { authors?: Author[] } {
  const { config, row, leftOut, makers } = item;
  const passes = (reason: string): { passes: string } => ({ passes: `#${pull.number} ${reason}.` });
  if (item.isUntrusted) return passes("is left out of the figures (untrusted)");
  const unread = item.correction.agent ? [] : unreadAuthors(pull, row?.problems);
  const mayBeAgents = leftOut === "other-bases" || (leftOut === "automation" && unread.length > 0);
  if (leftOut && !mayBeAgents) return passes(`is left out of the figures (${leftOut})`);
  if (unread.length > 0)
    context.warn(`#${pull.number} counts as an agent's until this is corrected: ${row?.problems?.join("; ")}.`);
  if (unread.includes(undefined)) return {};

  // Anyone may name a branch copilot/…, so a branch alone counts only for a bot or with configured prefixes.
  const isBorneOut = ({ agent, mark }: Engagement): boolean =>
    mark !== "branch" || isAutomated(pull.author) || config.agents?.[agent]?.branches !== undefined;
  const authors = [
    ...makers.filter((maker) => maker.role === "author" && isBorneOut(maker)),
    ...present(unread).map((agent) => ({ agent: agentName(config, agent) })),
  ];
  if (authors.length === 0)
    return passes(item.countedElsewhere?.as === "releases" ? "is a release" : "is a person's change");
  const isJudged =
    options.agents?.some((name) => authors.some(({ agent }) => agent === agentName(config, name))) ?? true;
  return isJudged ? { authors } : passes("is by none of the agents to judge");
}

/** The agents of the marks that could not be parsed, with undefined for a mark whose agent is unreadable too. */
function unreadAuthors({ body }: PullFacts, problems: string[] = []): (string | undefined)[] {
  const lostLines = problems.some((problem) => /^typed lines: |^typed line: agent /.test(problem));
  return [...agentsInUnreadMarkers(body), ...(lostLines ? [undefined] : [])];
}
