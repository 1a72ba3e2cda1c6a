import { mean, median } from "simple-statistics";
import { count, present } from "../util/collections.js";
import { HOUR } from "../util/time.js";
import type { Figures } from "./figures.js";
import type { Share } from "./shares.js";
import { ratio } from "./statistics/proportions.js";

/** What merges asked of people. A clone knows none of it. */
export function effortFigures(merged: Share[]): Pick<Figures, "untouchedRate" | "reviewRounds" | "hoursToMerge"> {
  const rows = present(merged.map(({ item }) => item.row?.effort && item.row));
  const touched = rows.flatMap(({ effort }) => effort?.touched ?? []);
  const rounds = rows.flatMap(({ effort }) => effort?.rounds || []);
  const hours = rows.map(
    ({ at, createdAt, effort }) => Math.max(0, Date.parse(at) - Date.parse(effort?.readyAt ?? createdAt)) / HOUR,
  );
  return {
    untouchedRate: ratio(
      count(touched, (was) => !was),
      touched.length,
    ),
    reviewRounds: rounds.length > 0 ? mean(rounds) : null,
    hoursToMerge: hours.length > 0 ? median(hours) : null,
  };
}
