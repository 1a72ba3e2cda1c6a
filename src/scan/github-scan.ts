import { type Rules, rulesFor } from "../classify/rules.js";
import type { Known } from "../classify/work/pull-request.js";
import { HistoryReader } from "../collect/github/history.js";
import { type Repository, readTips } from "../collect/github/repository.js";
import { githubSource } from "../collect/github/source.js";
import type { GitHubClient } from "../github/client.js";
import { dropOutdated, restartScan } from "../ledger/create.js";
import { linkReverts } from "../ledger/link-reverts.js";
import { joinParked } from "../ledger/parked.js";
import type { Config } from "../model/config.js";
import type { PullFacts } from "../model/facts.js";
import type { Ledger, Row } from "../model/ledger.js";
import { horizonOf } from "../model/ledger.js";
import type { Source } from "../model/lookups.js";
import type { Trusts } from "../model/trust.js";
import { isTrusted } from "../model/trust.js";
import { allFinished } from "../util/all-finished.js";
import { present } from "../util/collections.js";
import { Interrupted, UserError } from "../util/errors.js";
import type { Window } from "../util/time.js";
import { checkPushes, traceCommits } from "./commit-owners.js";
import { HistoryWalk, wasRewritten } from "./history-walk.js";
import { judgeClaims } from "./judge-claims.js";
import { followOtherBranches } from "./other-branches.js";
import { weighOwnCommits } from "./own-commits.js";
import { PullScan } from "./pulls/pull-scan.js";
import { Recorder } from "./recorder.js";

export interface ScanRequest {
  client: GitHubClient;
  repository: Repository;
  config: Config;
  window: Window;
  rebuild?: boolean;
  /** Pull requests to read whatever their age. */
  include?: number[];
  /** No limit depends on checks, so a ledger that is only judged does without them. */
  skipChecks?: boolean;
  progress: (text: string) => void;
}

const BATCH = 100;

export function rulesOf(repository: Repository, config: Config, formerName?: string): Rules {
  const names = present([repository.name, repository.askedAs, formerName]);
  return rulesFor(config, { names, defaultBranch: repository.defaultBranch?.name ?? "main" });
}

export interface OpenScan {
  rules: Rules;
  trusts: Trusts;
  recorder: Recorder;
  source: Source;
  /** Made on first use, since it holds on to a place in the ledger that a restart replaces. */
  pulls(): PullScan;
}

export function openScan(
  ledger: Ledger,
  { client, repository, config, include, skipChecks, progress }: ScanRequest,
): OpenScan {
  const rules = rulesOf(repository, config, ledger.repository);
  const trusts: Trusts = (row) => isTrusted(config, row);
  const onRead = (read: number): void => progress(`${repository.name}: ${read} pull requests read`);
  const recorder = new Recorder(ledger, rules, trusts, onRead, include);
  let made: PullScan | undefined;
  const pulls = (): PullScan => {
    made ??= new PullScan(client, repository.name, ledger, rules, recorder, { skipChecks });
    return made;
  };
  const source = githubSource(client, repository, (numbers) => lookUpPulls(numbers, ledger, recorder, pulls()));
  return { rules, trusts, recorder, source, pulls };
}

/** Brings a ledger up to date from GitHub. Where it cannot finish, the ledger keeps the progress and says why. */
export async function scanGitHub(ledger: Ledger, request: ScanRequest): Promise<void> {
  const { client, repository, window } = request;
  const open = openScan(ledger, request);
  const { rules, recorder } = open;
  try {
    const history = new HistoryReader(client, repository.name);
    const tips = await countedTips(request, rules);
    if (
      request.rebuild ||
      ledger.scan.rules !== rules.digest ||
      (await wasRewritten(history, ledger.scan.branches, tips))
    )
      restartScan(ledger, rules.digest);
    await catchUp(ledger, { ...request, ...open, history, tips });
    ledger.scan.stopped = undefined;
    ledger.scan.knownSince = [window.start, ledger.scan.knownSince ?? window.start].sort()[0];
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    ledger.scan.stopped = error.message;
  }
  recorder.link();
  linkReverts(ledger);
  Object.assign(ledger, {
    repository: repository.name,
    repositoryId: repository.id,
    url: repository.url,
    private: repository.private,
    scannedOn: window.today,
  });
}

async function countedTips({ client, repository, config }: ScanRequest, rules: Rules): Promise<Map<string, string>> {
  const tips = await readTips(client, repository, rules.branches);
  if (tips.size === 0 && config.branches?.length) {
    throw new UserError(
      `branches: ${repository.name} has no branch ${config.branches.join(" or ")}. Correct the configuration.`,
    );
  }
  return tips;
}

export interface Scanning extends ScanRequest, OpenScan {
  history: HistoryReader;
  tips: Map<string, string>;
}

/** Each step leaves in the ledger what is still to do, so a scan that stops anywhere goes on from there. */
async function catchUp(ledger: Ledger, scanning: Scanning): Promise<void> {
  const { config, window, rules, trusts, recorder, source, history, tips } = scanning;
  const pulls = scanning.pulls();
  const { scan, rows } = ledger;
  const since = window.start;
  const horizon = horizonOf(window);
  const walk = new HistoryWalk(history, scan.branches, (commits) => recorder.history(commits));

  await allFinished([pulls.catchUp(horizon), walk.catchUp(tips, horizon)]);
  joinParked(ledger);
  const named = [...(scanning.include ?? []), ...(config.corrections ?? []).map((one) => one["pull-request"])];
  await pulls.readAgain(
    named.filter((number) => !rows.has(number)),
    { since, today: window.today },
  );
  recorder.link();
  if (dropOutdated(ledger, horizon)) recorder.changed();

  await followOtherBranches(ledger, scanning, horizon);
  await traceCommits(ledger, scanning);
  await checkPushes(ledger, scanning, horizon);
  const reading = { source, batchSize: BATCH };
  const restate = (pull: PullFacts, known: Known): Row => recorder.restate(pull, known);
  await weighOwnCommits(ledger, { ...reading, ownership: recorder.link(), since: horizon, restate });
  await judgeClaims(ledger, {
    ...reading,
    rules,
    trusts,
    since,
    link: () => recorder.link(),
    readBackTo: async (time) => [await pulls.readBackTo(time), await walk.readGaps(time)].includes(true),
  });
}

/** Enters those that the ledger lacks, or holds from before commits were stored. */
async function lookUpPulls(
  numbers: number[],
  { rows }: Ledger,
  recorder: Recorder,
  pulls: PullScan,
): Promise<Map<number, PullFacts>> {
  const kept = present(numbers.map((number) => recorder.kept.get(number)));
  const batch = await pulls.byNumber(numbers.filter((number) => !recorder.kept.has(number)));
  const isNew = ({ number }: { number: number }): boolean => !rows.get(number)?.commits && !recorder.read.has(number);
  recorder.pulls({
    pulls: batch.pulls.filter(isNew),
    unreadable: batch.unreadable.filter(({ number }) => rows.has(number)),
  });
  return new Map([...kept, ...batch.pulls].map((pull) => [pull.number, pull]));
}
