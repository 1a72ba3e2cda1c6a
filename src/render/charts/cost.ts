import { decidedIn } from "../../measure/figures.js";
import type { Summary } from "../../model/summary.js";
import { dollars, percent } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import {
  axisPercent,
  type Chart,
  COLOURS,
  dot,
  END,
  element,
  MIDDLE,
  roundTop,
  svg,
  text,
  title,
  verticalAxis,
  WIDTH,
} from "./svg.js";

const [LEFT, RIGHT, BOTTOM] = [42, WIDTH - 24, 196];
const MOST_MODELS = 8;

/** Points are numbered and named below, since names beside them would run into each other. */
export function costChart({ models }: Summary): Chart | undefined {
  const points = models
    .flatMap((row) =>
      row.costPerKept ? [{ name: row.name, cost: row.costPerKept, kept: row.kept / decidedIn(row) }] : [],
    )
    .slice(0, MOST_MODELS);
  if (points.length === 0) return undefined;
  const dearest = roundTop(Math.max(...points.map(({ cost }) => cost)));
  const x = (cost: number): number => LEFT + ((RIGHT - LEFT) * cost) / dearest;
  const axis = verticalAxis({ left: LEFT, top: 46, height: BOTTOM - 46 }, 1, axisPercent);
  const badge = (cx: number, cy: number, index: number): string =>
    element(
      "g",
      {},
      dot(cx, cy, COLOURS.agent, 8) +
        text(cx, cy + 4, String(index + 1), { ...MIDDLE, fill: "#fff", "font-weight": 600, "font-size": 11 }),
    );
  const describe = ({ cost, kept }: (typeof points)[number]): string => `${percent(kept)} kept, ${dollars(cost)} each`;

  const parts = [
    title(14, "Share kept against cost, by model"),
    text(0, 32, "Higher and further left is better."),
    ...axis.parts,
    ...[0, dearest / 2, dearest].map((tick) => text(x(tick), BOTTOM + 16, `$${tick}`, MIDDLE)),
    text((LEFT + RIGHT) / 2, BOTTOM + 32, "cost of each change that merged and stayed in", MIDDLE),
    ...points.flatMap((point, index) => {
      const level = BOTTOM + 52 + index * 20;
      return [
        badge(x(point.cost), axis.y(point.kept), index),
        badge(9, level, index),
        text(24, level + 4, clipped(point.name, 32)),
        text(WIDTH, level + 4, describe(point), END),
      ];
    }),
  ];
  const alt = `Share kept against cost, by model. ${points.map((point) => `${clipped(point.name, 40)}: ${describe(point)}.`).join(" ")}`;
  return { path: "charts/cost.svg", alt, svg: svg(WIDTH, BOTTOM + 46 + points.length * 20, alt, parts) };
}
