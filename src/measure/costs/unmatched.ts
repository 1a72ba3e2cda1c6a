import type { Config } from "../../model/config.js";
import type { MeasureInput } from "../../model/measure-input.js";
import { groupBy, present, unique } from "../../util/collections.js";
import { nearestNameHint } from "../../util/errors.js";
import { agentName } from "../work/policy.js";
import type { WorkItem } from "../work/work-item.js";

interface Paid {
  what: "fee" | "bill";
  agent: string;
  workflow?: string;
}

/** A misspelt name takes no work's cost, and would otherwise pass for an agent that is idle. */
export function unmatchedNames(all: WorkItem[], { repositories, shared = {} }: MeasureInput): string[] {
  const paid = [
    ...feesIn(shared),
    ...repositories.flatMap(({ config, spending }): Paid[] => [
      ...feesIn(config),
      ...unique(spending?.bills.map(({ agent }) => agentName(config, agent)) ?? []).map(
        (agent): Paid => ({ what: "bill", agent }),
      ),
    ]),
  ];
  if (paid.length === 0) return [];
  const byAgent = groupBy(
    all.flatMap(({ leftOut, makers, reviewers }) => (leftOut === "untrusted" ? reviewers : [...makers, ...reviewers])),
    ({ agent }) => agent,
  );
  const recorded = new Set([...byAgent.values()].flat().flatMap(({ recordedAs, harness }) => [recordedAs, harness]));
  const warningFor = ({ what, agent, workflow }: Paid): string | undefined => {
    const work = byAgent.get(agent);
    if (!work && what === "bill" && recorded.has(agent)) return undefined;
    if (!work)
      return `The ${what} for ${agent} matches no agent's work, so it only adds to spend.${nearestNameHint(agent, [...byAgent.keys()])}`;
    if (!workflow || work.some((one) => one.workflow === workflow)) return undefined;
    const workflows = unique(present(work.map((one) => one.workflow)));
    return `The fee for ${agent} names the workflow ${workflow}, which has none of its work, so it only adds to spend.${nearestNameHint(workflow, workflows)}`;
  };
  return unique(present(paid.map(warningFor)));
}

function feesIn(config: Config): Paid[] {
  return Object.entries(config.costs ?? {}).flatMap(([name, fees]) =>
    fees.map(({ workflow }): Paid => ({ what: "fee", agent: agentName(config, name), workflow })),
  );
}
