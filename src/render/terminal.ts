import stringWidth from "string-width";
import { present } from "../collections.js";
import type { Measured } from "../measure/summary.js";
import { type Grid, grid, QUALITY, SPEND } from "./columns.js";
import { CLONE_LIMITS, coverageSentence, NO_AGENTS, NO_COSTS } from "./coverage.js";
import { totalRow } from "./figure-sections.js";
import { oneLine } from "./text.js";

const GAP = "  ";

/** Words, or other pieces that must stay whole, filled into lines. */
function fill(pieces: string[], width: number, separator: string, indent = ""): string {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && stringWidth(last + separator + piece) <= width)
      lines[lines.length - 1] = last + separator + piece;
    else lines.push(indent + piece);
  }
  return lines.join("\n");
}

export function wrapped(text: string, width: number): string {
  return fill(oneLine(text).split(" "), width, " ");
}

/** Aligned columns where they fit, and otherwise a few lines for each row, so that no figure is cut. */
export function terminalTable({ header, rows }: Grid, width: number, textColumns = 1): string {
  const all = [header, ...rows];
  const widths = header.map((_, column) =>
    all.reduce((widest, cells) => Math.max(widest, stringWidth(cells[column] ?? "")), 0),
  );
  const lines = all.map((cells) =>
    cells
      .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
        return column < textColumns ? cell + padding : padding + cell;
      })
      .join(GAP)
      .trimEnd(),
  );
  if (lines.every((line) => stringWidth(line) <= width)) return lines.join("\n");
  return rows
    .map(
      ([name, ...cells]) =>
        `${name}\n${fill(
          cells.map((cell, column) => `${header[column + 1]} ${cell}`),
          width,
          ", ",
          GAP,
        )}`,
    )
    .join("\n");
}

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
