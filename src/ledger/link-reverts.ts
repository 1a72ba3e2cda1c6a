import { type Claim, isConfirmed, isOnCountedBranch, type Ledger, type Revert, type Row } from "../model/ledger.js";
import type { Change } from "../model/ledger-parts.js";
import { ascending, defined, groupBy, present } from "../util/collections.js";

/** Writes each change's reverts from the claims. They are worked out afresh, so the order of reading cannot matter. */
export function linkReverts(ledger: Ledger): void {
  const { rows } = ledger;
  for (const change of [...rows.values(), ...ledger.pushes]) if (change.reverts) change.reverts = undefined;
  ledger.claims = ledger.claims.filter(({ digest, pullRequest }) => !digest || rows.get(pullRequest ?? 0)?.claim);
  const claims = ledger.claims.toSorted(ascending(({ at, commit }) => at + commit));
  const chain = new RevertChain(claims);
  const landings = groupBy(ledger.landings, (landing) => landing.pullRequest);
  const pushes = new Map(ledger.pushes.map((push) => [push.commit, push]));
  const carried = groupBy(rows.values(), (row) => (row.base ? row.carriedBy : undefined));
  // Undoing a release undoes what came in with it.
  const withCarried = (row: Row): Row[] => {
    const all = new Set([row]);
    for (const { number } of all) for (const inside of carried.get(number) ?? []) all.add(inside);
    return [...all];
  };

  for (const claim of claims.filter(({ form }) => form !== "reland")) {
    for (const target of claim.targets.filter((one) => !chain.isRevert(one))) {
      const row = rows.get(target.pullRequest ?? 0);
      const evidence = isConfirmed(target) ? target.evidence : "unconfirmed";
      const landedAgain = landings
        .get(row?.number ?? 0)
        ?.find(({ at, commit }) => at > claim.at && commit === row?.commit);
      const relanded = isConfirmed(target) ? (chain.undoneBy(claim) ?? landedAgain) : undefined;
      const revert = defined<Revert>({
        ...changeIn(claim),
        evidence,
        at: claim.at,
        relanded: relanded && changeIn(relanded),
      });
      const undone = !isOnCountedBranch(row)
        ? present([pushes.get(target.commit ?? "")])
        : isConfirmed(target)
          ? withCarried(row)
          : [row];
      for (const change of undone) {
        if (!change.reverts?.some(({ commit, at }) => commit === revert.commit && at === revert.at))
          change.reverts = [...(change.reverts ?? []), revert];
      }
    }
  }
}

function changeIn({ commit, pullRequest }: Change): Change {
  return defined({ commit, pullRequest });
}

/** Resolves reverts of reverts. Only a fifth of re-lands say so, so a claim is judged by what it undoes. */
class RevertChain {
  private readonly claimOf = new Map<string | number, Claim>();
  private readonly reverts = new Set<Claim>();
  private readonly standingUndoers = new Map<Claim, Claim>();

  constructor(claims: Claim[]) {
    for (const claim of claims)
      for (const key of present([claim.pullRequest, claim.commit])) this.claimOf.set(key, claim);
    const ordered = this.targetsFirst(claims);
    for (const claim of ordered.filter(({ form }) => form !== "reland")) {
      const targets = claim.targets.filter(isConfirmed);
      if (targets.length === 0 ? claim.form === "revert" : targets.some((target) => !this.isRevert(target)))
        this.reverts.add(claim);
    }
    for (const undoer of ordered.toReversed()) {
      if (this.standingUndoers.has(undoer)) continue;
      for (const claim of this.undoneIn(undoer))
        if (!this.standingUndoers.has(claim)) this.standingUndoers.set(claim, undoer);
    }
  }

  /** A re-land is work again, and can be reverted like any other. */
  isRevert(change: Change): boolean {
    const claim = this.find(change);
    return claim !== undefined && this.reverts.has(claim);
  }

  /** The change that undoes `claim` and has not been undone itself. */
  undoneBy(claim: Claim): Claim | undefined {
    return this.standingUndoers.get(claim);
  }

  /** Sorts topologically, since clocks can be wrong and several changes can land in the same second. */
  private targetsFirst(claims: Claim[]): Claim[] {
    const [seen, ordered] = [new Set<Claim>(), [] as Claim[]];
    const visit = (claim: Claim): void => {
      if (seen.has(claim)) return;
      seen.add(claim);
      for (const target of this.undoneIn(claim)) visit(target);
      ordered.push(claim);
    };
    for (const claim of claims) visit(claim);
    return ordered;
  }

  private undoneIn({ targets }: Claim): Claim[] {
    return present(targets.filter(isConfirmed).map((target) => this.find(target)));
  }

  private find({ pullRequest, commit }: Change): Claim | undefined {
    return this.claimOf.get(pullRequest ?? commit ?? "");
  }
}
