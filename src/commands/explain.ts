import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { allCommitsOf, inOrderOfMerging } from "../ledger/ownership.js";
import { loadToRead } from "../load/load.js";
import { reasonsIncomplete } from "../measure/completeness.js";
import { ownPushes } from "../measure/work/counted-once.js";
import { observedOf } from "../measure/work/work-item.js";
import { findWorkItem } from "../measure/work/work-items.js";
import { changeFor, type Push, type Row } from "../model/ledger.js";
import type { RepositoryData } from "../model/measure-input.js";
import type { Run } from "../model/run.js";
import { isTrusted } from "../model/trust.js";
import { explanation } from "../render/answers/explanation.js";
import { present } from "../util/collections.js";
import { UserError } from "../util/errors.js";

export async function run(options: Options, context: Context): Promise<Result> {
  const { pullRequest, commit } = options.change ?? {};
  const loaded = await loadToRead(options, context, { include: present([pullRequest]) });
  if (loaded.isRollUp) throw new UserError("repositories: explain takes one repository. Give it as owner/name.");
  const gaps = reasonsIncomplete(loaded);
  for (const gap of gaps) context.warn(`Incomplete. ${gap}`);

  const ledger = loaded.repositories[0]?.ledger;
  const found =
    ledger && (ledger.rows.get(pullRequest ?? 0) ?? (commit ? changeWith(commit, loaded.repositories[0]) : undefined));
  const wanted = found && changeFor(found);
  const item =
    wanted &&
    findWorkItem(loaded, ({ row, push }) =>
      wanted.pullRequest ? row?.number === wanted.pullRequest : push?.commit === wanted.commit,
    );
  if (!item) throw new UserError(notFound(options, gaps.length === 0));

  const { outcome, leftOut, countedElsewhere, supersedes, isStale, makers, reviewers, reverts, kept, corrections } =
    item;
  return {
    text: explanation(item, loaded.window),
    json: {
      repository: item.ledger.repository,
      number: item.row?.number,
      commit: observedOf(item)?.commit,
      outcome,
      leftOut,
      routine: item.routine,
      countedElsewhere,
      supersedes,
      stale: isStale,
      engagements: [...makers, ...reviewers].map(asJson),
      reverts,
      kept,
      corrections,
      observed: observedOf(item),
    },
  };
}

/** A run without the fields that serve only to match it with its pull request. */
function asJson(run: Run): Run {
  const { target: _target, step: _step, relation: _relation, pushed: _pushed, otherCommits: _commits, ...shown } = run;
  return shown;
}

/** The pull request or push that a commit counts in, or else any pull request that holds it. */
function changeWith(id: string, data: RepositoryData | undefined): Row | Push | undefined {
  if (!data) return undefined;
  const isIt = (other: string): boolean => other.startsWith(id) || id.startsWith(other);
  const holders = [...data.ledger.rows.values()].filter((row) => allCommitsOf(row).some(isIt));
  const [first] = inOrderOfMerging(holders, (row) => isTrusted(data.config, row));
  return ownPushes(data).find((push) => isIt(push.commit)) ?? first ?? holders.at(-1);
}

function notFound({ change, git }: Options, isComplete: boolean): string {
  const name = change?.commit ?? `#${change?.pullRequest}`;
  if (!isComplete) return `${name} could not be read. Run again later.`;
  if (change?.commit)
    return `No pull request or push in the window has the commit ${name}. A merge that no pull request made is no work itself. Check the id, or widen --window-days.`;
  return git
    ? `No commit in the window lands ${name}. Widen --window-days, or leave out --git to ask GitHub.`
    : `There is no pull request ${name}. Check the number.`;
}
