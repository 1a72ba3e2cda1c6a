import type { Measured } from "../measure/summary.js";
import { present } from "../util/collections.js";
import { grid, QUALITY, SPEND } from "./columns.js";
import { CLONE_LIMITS, coverageSentence, NO_AGENTS, NO_COSTS } from "./report/coverage.js";
import { totalRow } from "./report/figure-sections.js";
import { terminalTable, wrapped } from "./terminal-layout.js";

export function terminalReport(measured: Measured, width: number, isRollUp: boolean): string {
  const { summary } = measured;
  const agents = [...summary.agents, ...totalRow(summary)];
  const say = (text: string): string => wrapped(text, width);
  const rotting = summary.workflows.filter((workflow) => workflow.rotting);
  return present([
    !summary.complete && say("Incomplete scan (complete: false). Do not decide anything on these figures yet."),
    say(`${isRollUp ? "" : `${summary.repositories[0]?.name}. `}${coverageSentence(measured)}`),
    isRollUp && agents.length > 0 && terminalTable(grid("agent", SPEND, agents), width),
    terminalTable(grid("agent", QUALITY, [...agents, summary.baseline]), width),
    ...rotting.map(({ name, merged, reverted }) =>
      say(`The workflow ${name} is rotting: ${reverted} of its ${merged} merges were reverted.`),
    ),
    summary.source === "clone" && say(CLONE_LIMITS),
    summary.complete && summary.agents.length === 0 && say(NO_AGENTS),
    summary.agents.length > 0 && summary.total.recorded === null && say(NO_COSTS),
  ]).join("\n\n");
}
