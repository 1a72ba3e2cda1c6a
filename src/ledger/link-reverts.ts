import type { Claim, Ledger } from "../model/ledger.js";
import { isOnCountedBranch } from "../model/ledger.js";
import type { Change } from "../model/ledger-parts.js";
import { ascending, defined, groupBy, present } from "../util/collections.js";

/** Writes each row's reverts from the claims. They are worked out afresh, so the order of reading cannot matter. */
export function linkReverts(ledger: Ledger): void {
  for (const row of ledger.rows.values()) if (row.reverts) row.reverts = undefined;
  ledger.claims = ledger.claims.filter(
    ({ digest, pullRequest }) => !digest || ledger.rows.get(pullRequest ?? 0)?.claim,
  );
  const claims = ledger.claims.toSorted(ascending(({ at, commit }) => at + commit));
  const chain = new RevertChain(claims);
  const landings = groupBy(ledger.landings, (landing) => landing.pullRequest);

  for (const claim of claims) {
    for (const target of claim.targets) {
      const row = ledger.rows.get(target.pullRequest ?? 0);
      if (!isOnCountedBranch(row) || claim.form === "reland" || chain.isRevert(target)) continue;
      const landedAgain = landings.get(row.number)?.find(({ at, commit }) => at > claim.at && commit === row.commit);
      const relanded = target.evidence === "unconfirmed" ? undefined : (chain.undoneBy(claim) ?? landedAgain);
      row.reverts ??= [];
      row.reverts.push(
        defined({
          ...changeIn(claim),
          evidence: target.evidence,
          at: claim.at,
          relanded: relanded && changeIn(relanded),
        }),
      );
    }
  }
}

function changeIn({ commit, pullRequest }: Change): Change {
  return defined({ commit, pullRequest });
}

/** Reverts of reverts. Only a fifth of re-lands say what they are, so a change is judged by what it undoes. */
class RevertChain {
  private readonly claimOf = new Map<string | number, Claim>();
  private readonly undoers = new Map<Claim, Claim[]>();

  constructor(claims: Claim[]) {
    for (const claim of claims)
      for (const key of present([claim.pullRequest, claim.commit])) this.claimOf.set(key, claim);
    for (const claim of claims) {
      for (const undone of present(confirmed(claim).map((target) => this.find(target)))) {
        this.undoers.set(undone, [...(this.undoers.get(undone) ?? []), claim]);
      }
    }
  }

  /** A re-land is work again, and can be reverted like any other. `path` guards against claims in a circle. */
  isRevert(change: Change, path: Claim[] = []): boolean {
    const claim = this.find(change);
    if (!claim || claim.form === "reland" || path.includes(claim)) return false;
    const targets = confirmed(claim);
    return targets.length === 0
      ? claim.form === "revert"
      : targets.some((target) => !this.isRevert(target, [...path, claim]));
  }

  /** The change that undoes `claim` and has not been undone itself. */
  undoneBy(claim: Claim, path: Claim[] = []): Claim | undefined {
    return this.undoers
      .get(claim)
      ?.findLast((undoer) => !path.includes(undoer) && !this.undoneBy(undoer, [...path, claim]));
  }

  private find({ pullRequest, commit }: Change): Claim | undefined {
    return this.claimOf.get(pullRequest ?? commit ?? "");
  }
}

function confirmed({ targets }: Claim): Claim["targets"] {
  return targets.filter(({ evidence }) => evidence !== "unconfirmed");
}
