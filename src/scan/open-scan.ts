import { type Rules, rulesFor } from "../classify/rules.js";
import type { HistoryReader } from "../collect/github/history.js";
import type { Repository } from "../collect/github/repository.js";
import { githubSource } from "../collect/github/source.js";
import type { GitHubClient } from "../github/client.js";
import type { Config } from "../model/config.js";
import type { PullFacts, Source } from "../model/facts.js";
import type { Ledger } from "../model/ledger.js";
import { isTrusted, type Trusts } from "../model/trust.js";
import { present } from "../util/collections.js";
import type { Window } from "../util/time.js";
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
  /** Saves requests for a ledger that is only judged and not saved, since no limit depends on CI checks. */
  skipChecks?: boolean;
  progress: (text: string) => void;
}

interface OpenScan {
  rules: Rules;
  trusts: Trusts;
  recorder: Recorder;
  source: Source;
  /** Created on first use, since it keeps a reference to `ledger.scan`, which `restartScan` replaces. */
  pulls(): PullScan;
}

export interface Scanning extends ScanRequest, OpenScan {
  history: HistoryReader;
  tips: Map<string, string>;
}

export function openScan(
  ledger: Ledger,
  { client, repository, config, include, skipChecks, progress }: ScanRequest,
): OpenScan {
  const names = present([repository.name, repository.askedAs, ledger.repository]);
  const rules = rulesFor(config, { names, defaultBranch: repository.defaultBranch?.name ?? "main" });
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

/** Reads pull requests by number, and enters those that the ledger lacks or has without their commits. */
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
