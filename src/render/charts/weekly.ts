import { decidedIn } from "../../measure/figures.js";
import type { Figures } from "../../model/summary.js";
import { present, sum } from "../../util/collections.js";
import { integer } from "../../util/numbers.js";
import {
  axisPercent,
  type Chart,
  COLOURS,
  dot,
  END,
  element,
  line,
  roundTop,
  svg,
  text,
  title,
  verticalAxis,
  WIDTH,
} from "./svg.js";

const LEFT = 42;
/** Fewer weeks with any work than this make no trend. */
const LEAST_WEEKS = 3;

export function weeklyChart(weeks: Figures[]): Chart | undefined {
  if (weeks.filter((week) => decidedIn(week) > 0).length < LEAST_WEEKS) return undefined;
  const slot = (WIDTH - LEFT) / weeks.length;
  const middle = (index: number): number => LEFT + slot * (index + 0.5);
  const hasAccept = weeks.some((week) => week.acceptRate !== null);
  const legend = (y: number, entries: [string, string][]): string[] =>
    entries.flatMap(([label, colour], index) => [
      dot(LEFT + 4 + index * 90, y - 4, colour),
      text(LEFT + 13 + index * 90, y, label),
    ]);

  const volume = verticalAxis(
    { left: LEFT, top: 46, height: 100 },
    roundTop(Math.max(2, ...weeks.map(decidedIn))),
    integer,
  );
  const bars = weeks.flatMap((week, index) => {
    const bar = (from: number, to: number, fill: string): string[] =>
      to > from
        ? [
            element("rect", {
              x: middle(index) - slot * 0.38,
              y: volume.y(to),
              width: slot * 0.76,
              height: volume.y(from) - volume.y(to),
              fill,
            }),
          ]
        : [];
    const stayed = week.merged - week.reverted;
    return [
      ...bar(0, stayed, COLOURS.agent),
      ...bar(stayed, week.merged, COLOURS.revert),
      ...bar(week.merged, decidedIn(week), COLOURS.quiet),
    ];
  });

  const highest = hasAccept ? 1 : roundTop(Math.max(0.02, ...weeks.map((week) => week.revertRate ?? 0)));
  const rates = verticalAxis({ left: LEFT, top: 220, height: 90 }, highest, axisPercent);
  // A week without a rate breaks the line, since it is not a week at zero.
  const series = (values: (number | null)[], colour: string): string[] =>
    values.flatMap((value, index) => {
      if (value === null) return [];
      const before = values[index - 1] ?? null;
      const joint =
        before !== null &&
        line(middle(index - 1), rates.y(before), middle(index), rates.y(value), colour, { "stroke-width": 2 });
      return present([joint, dot(middle(index), rates.y(value), colour, 2.5)]);
    });

  const alt = `Agent pull requests by week from ${weeks[0]?.name}: ${integer(sum(weeks, (week) => week.merged))} merged in ${weeks.length} weeks, ${integer(weeks.at(-1)?.merged ?? 0)} of them in the latest, with each week's rates.`;
  const parts = [
    title(14, "Agent pull requests each week"),
    ...legend(
      33,
      present<[string, string]>([
        ["merged", COLOURS.agent],
        ["reverted", COLOURS.revert],
        hasAccept && ["not merged", COLOURS.quiet],
      ]),
    ),
    ...volume.parts,
    ...bars,
    title(188, "Their rates"),
    ...legend(207, present<[string, string]>([hasAccept && ["accept", COLOURS.agent], ["revert", COLOURS.revert]])),
    ...rates.parts,
    ...series(
      weeks.map((week) => week.acceptRate),
      COLOURS.agent,
    ),
    ...series(
      weeks.map((week) => week.revertRate),
      COLOURS.revert,
    ),
    ...[162, 328].flatMap((y) => [text(LEFT, y, weeks[0]?.name ?? ""), text(WIDTH, y, "last 7 days", END)]),
  ];
  return { path: "charts/weekly.svg", alt, svg: svg(WIDTH, 336, alt, parts) };
}
