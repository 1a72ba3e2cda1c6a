import type { Figures } from "../../model/figures.js";
import { count, sum } from "../../util/collections.js";
import { wholeDollars } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { spendOf } from "../columns.js";
import { paidAgents, partOf } from "../report/months.js";
import type { Subject } from "../report/subject.js";
import {
  area,
  COLOURS,
  type Drawing,
  legend,
  MIDDLE,
  mark,
  roundTop,
  stack,
  text,
  title,
  verticalAxis,
  WIDTH,
} from "./svg.js";

const [LEFT, TOP, HEIGHT] = [56, 48, 130];
const MOST_MONTHS = 13;
const MOST_LABELS = 6;
const PALETTE = [COLOURS.agent, "#a371f7", "#1b9aaa"];

export function monthsChart(subject: Subject): Drawing | undefined {
  const usdOf = (row: Figures | undefined): number => row?.stated?.usd ?? 0;
  const months = subject.summary.months.slice(-MOST_MONTHS);
  if (count(months, ({ total }) => usdOf(total) > 0) < 2) return undefined;
  const names = paidAgents(subject).slice(0, PALETTE.length);
  const columns = months.map(({ month, total, agents }) => {
    const own = names.map((name) => agents.find((row) => row.name === name));
    const part = partOf(month, subject.window);
    const rest = usdOf(total) - sum(own, usdOf);
    return { month, part, total, own, rest: rest > 0.005 ? rest : 0, label: `${month}${part ? ` (${part})` : ""}` };
  });
  const dearest = roundTop(Math.max(2, ...columns.map(({ total }) => usdOf(total))));
  const axis = verticalAxis({ left: LEFT, top: TOP, height: HEIGHT }, dearest, wholeDollars);
  const slot = (WIDTH - LEFT) / columns.length;
  const every = Math.ceil(columns.length / MOST_LABELS);
  const key = names.map((name, index): [string, string] => [clipped(name, 13), PALETTE[index] ?? ""]);
  if (columns.some(({ rest }) => rest > 0)) key.push(["other", COLOURS.quiet]);

  const bars = columns.flatMap(({ month, part, total, own, rest, label }, index) => {
    const x = LEFT + slot * index;
    const shapes = stack(x + slot * 0.2, slot * 0.6, axis.y, [
      ...own.map((row, rank): [number, string] => [usdOf(row), PALETTE[rank] ?? ""]),
      [rest, COLOURS.quiet],
    ]);
    const each = own.flatMap((row) => (row && usdOf(row) > 0 ? `; ${clipped(row.name, 40)} ${spendOf(row)}` : []));
    const isLabelled = (columns.length - 1 - index) % every === 0;
    return [
      mark(`${label}: ${spendOf(total)}${each.join("")}`, [area(x, TOP, slot, HEIGHT), ...shapes]),
      ...(isLabelled ? [month, ...(part ? ["in part"] : [])] : []).map((words, row) =>
        text(Math.min(x + slot / 2, WIDTH - 26), TOP + HEIGHT + 16 + row * 14, words, MIDDLE),
      ),
    ];
  });
  const isPartial = months.some(({ total }) => total.stated?.is === "least");
  return {
    alt: `Spend by month. ${columns.map(({ label, total }) => `${label}: ${spendOf(total)}.`).join(" ")}`,
    height: TOP + HEIGHT + 36,
    parts: [
      title(14, isPartial ? "Spend by month, as far as it is known" : "Spend by month"),
      ...legend(LEFT, 33, key, 104),
      ...axis.parts,
      ...bars,
    ],
  };
}
