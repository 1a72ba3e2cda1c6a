import type { PullFacts } from "../../model/facts.js";
import type { Row } from "../../model/ledger.js";
import { gatesDigest, MOST_FAILED_CHECKS } from "../../model/pull-checks.js";
import { count, nonEmpty, present, unique } from "../../util/collections.js";
import { isPlainName } from "../../util/text.js";
import type { Rules } from "../rules.js";

/** Enough of a commit's id to tell the heads of one pull request apart. */
export function headId(oid: string): string {
  return oid.slice(0, 10);
}

export function readChecks(
  pull: PullFacts,
  rules: Rules,
  hasAgent: boolean,
): Pick<Row, "failedHeads" | "failedChecks" | "checksPending" | "gates" | "gatesOf" | "unknown"> {
  const gates = pull.namedChecks?.filter(({ name }) => rules.gates.includes(name.toLowerCase())) ?? [];
  const failed = pull.heads?.filter((head) => head.failed.length > 0) ?? [];
  // These names go into prompts, and a fork's own workflows can call a check anything.
  const names = hasAgent && !pull.forkAssociation ? failed.flatMap((head) => head.failed) : [];
  return {
    failedHeads: nonEmpty(unique(failed.map((head) => headId(head.oid))).sort()),
    failedChecks: nonEmpty(unique(names.map(withoutMatrix).filter(isPlainName)).sort().slice(0, MOST_FAILED_CHECKS)),
    checksPending: pull.heads?.some((head) => head.pending) || undefined,
    gates:
      gates.length > 0
        ? { passed: count(gates, (gate) => gate.passed), escalated: count(gates, (gate) => gate.failed) }
        : undefined,
    gatesOf: gates.length > 0 ? gatesDigest(rules.gates) : undefined,
    unknown: nonEmpty(present([!pull.heads && ("checks" as const), !pull.reviews && ("reviews" as const)])),
  };
}

/** A matrix's jobs, such as `test (ubuntu-latest, 20)`, are one check. */
function withoutMatrix(name: string): string {
  return name.split(" (")[0] ?? name;
}
