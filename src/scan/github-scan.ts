import { type Rules, rulesFor } from "../classify/rules.js";
import { HistoryReader } from "../collect/github/history.js";
import { type Repository, readTips } from "../collect/github/repository.js";
import { githubSource } from "../collect/github/source.js";
import type { GitHubClient } from "../github/client.js";
import { restartScan } from "../ledger/create.js";
import { linkReverts } from "../ledger/link-reverts.js";
import { joinParked } from "../ledger/parked.js";
import type { Config } from "../model/config.js";
import type { PullFacts } from "../model/facts.js";
import type { Ledger, Row } from "../model/ledger.js";
import { allFinished } from "../util/all-finished.js";
import { chunks, present } from "../util/collections.js";
import { Interrupted, UserError } from "../util/errors.js";
import type { Window } from "../util/time.js";
import { HistoryWalk } from "./history-walk.js";
import { judgeClaims } from "./judge-claims.js";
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
  progress: (text: string) => void;
}

const BATCH = 100;

export function rulesOf(repository: Repository, config: Config, formerName?: string): Rules {
  const names = present([repository.name, repository.askedAs, formerName]);
  return rulesFor(config, { names, defaultBranch: repository.defaultBranch?.name ?? "main" });
}

/** Brings a ledger up to date from GitHub. Where it cannot finish, the ledger keeps the progress and says why. */
export async function scanGitHub(ledger: Ledger, request: ScanRequest): Promise<void> {
  const { repository, window } = request;
  const rules = rulesOf(repository, request.config, ledger.repository);
  if (request.rebuild || ledger.scan.rules !== rules.digest) {
    const { pullsToRead } = ledger.scan;
    restartScan(ledger, rules.digest, window.start);
    ledger.scan.pullsToRead = pullsToRead;
  }
  const scan = new GitHubScan(ledger, rules, request);
  try {
    await scan.run();
    ledger.scan.stopped = undefined;
    ledger.scan.knownSince = [window.start, ledger.scan.knownSince ?? window.start].sort()[0];
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    ledger.scan.stopped = error.message;
  }
  scan.recorder.settle();
  linkReverts(ledger);
  Object.assign(ledger, {
    repository: repository.name,
    repositoryId: repository.id,
    url: repository.url,
    private: repository.private,
    scannedOn: window.today,
  });
}

class GitHubScan {
  readonly recorder: Recorder;
  private readonly pulls: PullScan;
  private readonly history: HistoryReader;
  private readonly historyWalk: HistoryWalk;

  constructor(
    private readonly ledger: Ledger,
    private readonly rules: Rules,
    private readonly request: ScanRequest,
  ) {
    const { client, repository } = request;
    this.recorder = new Recorder(ledger, rules, (read) =>
      request.progress(`${repository.name}: ${read} pull requests read`),
    );
    this.pulls = new PullScan(client, repository.name, ledger, rules, this.recorder);
    this.history = new HistoryReader(client, repository.name);
    this.historyWalk = new HistoryWalk(this.history, ledger.scan.branches, (commits) => this.recorder.history(commits));
  }

  async run(): Promise<void> {
    const { client, repository, window, config } = this.request;
    const tips = await readTips(client, repository, this.rules.branches);
    if (tips.size === 0 && config.branches?.length) {
      throw new UserError(
        `branches: ${repository.name} has no branch ${config.branches.join(" or ")}. Correct the configuration.`,
      );
    }
    await allFinished([this.pulls.catchUp(window.start), this.historyWalk.catchUp(tips, window.start)]);
    joinParked(this.ledger);
    const named = [...(this.request.include ?? []), ...(config.corrections ?? []).map((one) => one["pull-request"])];
    await this.pulls.readAgain(
      named.filter((number) => !this.ledger.rows.has(number)),
      { since: window.start, today: window.today },
    );
    await this.findChangesOnBranches([...tips.keys()]);
    this.recorder.settle();
    await judgeClaims(this.ledger, {
      rules: this.rules,
      source: githubSource(client, repository.name, (numbers) => this.lookUpPulls(numbers)),
      since: window.start,
      batchSize: BATCH,
      readBackTo: (time) => this.readBackTo(time),
    });
  }

  /** A stacked pull request counts once its change has reached a counted branch. */
  private async findChangesOnBranches(branches: string[]): Promise<void> {
    const isElsewhere = (row: Row): boolean =>
      row.base === "other" && row.automation !== "backports" && row.at >= this.request.window.start;
    for (const branch of branches) {
      for (const rows of chunks(
        [...this.ledger.rows.values()].filter((row) => row.commit && isElsewhere(row)),
        BATCH,
      )) {
        const reached = await this.history.onBranch(branch, present(rows.map((row) => row.commit)));
        for (const row of rows) if (reached.includes(row.commit ?? "")) row.base = "reached";
      }
    }
  }

  private async lookUpPulls(numbers: number[]): Promise<Map<number, PullFacts>> {
    const { claimants } = this.recorder;
    const batch = await this.pulls.byNumber(numbers.filter((number) => !claimants.has(number)));
    const isNew = ({ number }: { number: number }): boolean => !this.ledger.rows.has(number);
    this.recorder.pulls({
      pulls: batch.pulls.filter(isNew),
      unreadable: batch.unreadable.filter((entry) => !isNew(entry)),
    });
    return new Map(
      [...present(numbers.map((number) => claimants.get(number))), ...batch.pulls].map((pull) => [pull.number, pull]),
    );
  }

  private async readBackTo(time: string): Promise<boolean> {
    const brought = [await this.pulls.readBackTo(time), await this.historyWalk.readGaps(time)].includes(true);
    if (brought) this.recorder.settle();
    return brought;
  }
}
