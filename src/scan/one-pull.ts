import { claimOfPull, underAnyName } from "../classify/reverts/claims.js";
import { isBorneOutRevert } from "../classify/reverts/evidence.js";
import { joinParked } from "../ledger/parked.js";
import type { PullFacts } from "../model/facts.js";
import type { Ledger } from "../model/ledger.js";
import { Interrupted } from "../util/errors.js";
import type { ScanRequest } from "./github-scan.js";
import { openScan } from "./github-scan.js";
import { targetsIn } from "./judge-claims.js";
import { runLookups } from "./run-lookups.js";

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
