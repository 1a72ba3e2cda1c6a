import { decidedIn } from "../../measure/figures.js";
import type { Group } from "../../measure/groups.js";
import { statedPerKept } from "../../measure/stated.js";
import { dollars, percent } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import type { Subject } from "../report/subject.js";
import {
  axisPercent,
  COLOURS,
  type Drawing,
  dot,
  END,
  element,
  MIDDLE,
  mark,
  roundTop,
  text,
  title,
  verticalAxis,
  WIDTH,
} from "./svg.js";

const [LEFT, RIGHT, BOTTOM] = [42, WIDTH - 24, 196];
const MOST_POINTS = 8;

function pointsOf(rows: Group[]): { name: string; cost: number; kept: number }[] {
  return rows
    .flatMap(({ figures }) => {
      const cost = statedPerKept(figures);
      return cost ? [{ name: figures.name, cost, kept: figures.kept / decidedIn(figures) }] : [];
    })
    .slice(0, MOST_POINTS);
}

/**
 * Plots the share of changes kept against the cost of each. Points are numbered and named in a legend below, since
 * names beside the points would overlap.
 */
export function costChart({ groups, byRole }: Subject): Drawing | undefined {
  const models = pointsOf(groups.by.model);
  const [by, points] = models.length > 1 ? ["model", models] : ["agent", pointsOf(byRole)];
  if (points.length < 2) return undefined;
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
    title(14, `Share kept against cost, by ${by}`),
    text(0, 32, "Higher and further left is better."),
    ...axis.parts,
    ...[0, dearest / 2, dearest].map((tick) => text(x(tick), BOTTOM + 16, `$${tick}`, MIDDLE)),
    text((LEFT + RIGHT) / 2, BOTTOM + 32, "cost of each change that merged and stayed in", MIDDLE),
    ...points.flatMap((point, index) => {
      const level = BOTTOM + 52 + index * 20;
      return [
        mark(`${clipped(point.name, 40)}: ${describe(point)}`, [badge(x(point.cost), axis.y(point.kept), index)]),
        badge(9, level, index),
        text(24, level + 4, clipped(point.name, 32)),
        text(WIDTH, level + 4, describe(point), END),
      ];
    }),
  ];
  const alt = `Share kept against cost, by ${by}. ${points.map((point) => `${clipped(point.name, 40)}: ${describe(point)}.`).join(" ")}`;
  return { alt, height: BOTTOM + 46 + points.length * 20, parts };
}
