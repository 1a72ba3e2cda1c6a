import { claimOfPull, underAnyName } from "../classify/reverts/claims.js";
import { isBorneOutRevert } from "../classify/reverts/evidence.js";
import type { Rules } from "../classify/rules.js";
import type { Known } from "../classify/work/pull-request.js";
import { HistoryReader } from "../collect/github/history.js";
import { readTips } from "../collect/github/repository.js";
import { dropOutdated, restartScan } from "../ledger/create.js";
import { linkReverts } from "../ledger/link-reverts.js";
import { joinParked } from "../ledger/parked.js";
import type { PullFacts } from "../model/facts.js";
import { horizonOf, type Ledger, type Row } from "../model/ledger.js";
import { allFinished } from "../util/collections.js";
import { Interrupted, UserError } from "../util/errors.js";
import { checkPushes, traceCommits } from "./commit-owners.js";
import { HistoryWalk, wasRewritten } from "./history-walk.js";
import { judgeClaims, targetsIn } from "./judge-claims.js";
import { openScan, type Scanning, type ScanRequest } from "./open-scan.js";
import { followOtherBranches } from "./other-branches.js";
import { weighOwnCommits } from "./own-commits.js";
import { runLookups } from "./run-lookups.js";

const BATCH = 100;

/** Brings a ledger up to date from GitHub. Where it cannot finish, the ledger keeps the progress and says why. */
export async function scanGitHub(ledger: Ledger, request: ScanRequest): Promise<void> {
  const { client, repository, window } = request;
  const open = openScan(ledger, request);
  const { rules, recorder } = open;
  try {
    const history = new HistoryReader(client, repository.name);
    const tips = await countedTips(request, rules);
    const mustRestart =
      request.rebuild ||
      ledger.scan.rules !== rules.digest ||
      (await wasRewritten(history, ledger.scan.branches, tips));
    if (mustRestart) restartScan(ledger, rules.digest);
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
  const hasDropped = dropOutdated(ledger, horizon);
  if (hasDropped) recorder.changed();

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
    readBackTo: async (time) => {
      const hadPulls = await pulls.readBackTo(time);
      const hadCommits = await walk.readGaps(time);
      return hadPulls || hadCommits;
    },
  });
}

export interface EnteredPull {
  pull: PullFacts;
  /** Whether it is a revert by the evidence that a figure needs. */
  isRevert(): Promise<boolean>;
}

/** Reads one pull request into a ledger, with the runs that are parked for it, and scans nothing else. */
export async function enterPull(ledger: Ledger, number: number, request: ScanRequest): Promise<EnteredPull> {
  const { rules, trusts, recorder, source, pulls } = openScan(ledger, { ...request, include: [number] });
  const batch = await pulls().byNumber([number]);
  const [pull] = batch.pulls;
  if (!pull) throw new Interrupted(`GitHub could not deliver #${number}`);
  recorder.pulls(batch);
  joinParked(ledger);
  if (ledger.scan.pullsToRead.includes(number)) recorder.pulls(batch);
  return {
    pull,
    async isRevert() {
      if (claimOfPull(pull, underAnyName(rules))?.form !== "revert") return false;
      const [isRevert = false] = await runLookups([isBorneOutRevert(number, targetsIn(ledger, trusts), rules)], source);
      return isRevert;
    },
  };
}
