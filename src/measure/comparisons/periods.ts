import { count } from "../../util/collections.js";
import type { Group } from "../groups.js";
import type { Share } from "../shares.js";
import type { Case, Cases, Sample } from "./cases.js";
import { controlsAmong } from "./engine.js";

/**
 * A group's work from `since` on, as `a`, against its own work before. They need have only their repository and role in
 * common: a broken agent may well make changes of a size that it never made before, and that must not hide it.
 */
export function periodsOf(shares: Share[], since: string, cases: Cases, others: Pick<Group, "shares">[] = []): Sample {
  const [own, start] = [cases.of(shares), Date.parse(since)];
  const [a, b] = [own.filter(({ time }) => time >= start), own.filter(({ time }) => time < start)];
  // Give the controls the usual role of the recent work, so that they fall in its stratum.
  const role = count(a, (one) => one.role === "author") * 2 >= a.length ? "author" : "assisted";
  return {
    a,
    b,
    controls:
      others.length > 0
        ? controlsAmong(others, cases, [own]).map((list) => list.map((one): Case => ({ ...one, role })))
        : [],
    stratumOf: (one) => one.source * 2 + Number(one.role === "author"),
    since: start,
    cases,
  };
}
