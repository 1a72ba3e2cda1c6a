import type { Ledger } from "../../model/ledger.js";
import type { Role } from "../../model/marker.js";
import type { MeasureInput } from "../../model/measure-input.js";
import { isInside } from "../../util/time.js";
import type { CostedEngagement, WorkItem } from "../work/work-item.js";
import { allocateFees } from "./fees.js";

/** Dollars that were due in the window, with no work to be shared over. */
export interface UnsharedSpend {
  agent: string;
  role?: Role;
  workflow?: string;
  month: string;
  usd: number;
  origin: "fee" | "bill";
  /** Absent where it is paid for every repository of the run. */
  ledger?: Ledger;
}

export interface Costs {
  items: WorkItem[];
  unshared: UnsharedSpend[];
  /** What a person should know about how costs were applied. */
  warnings: string[];
}

/** Those of `all` that are in the window, with each cost from the source that wins. */
export function applyCosts(all: WorkItem[], { repositories, shared, window }: MeasureInput): Costs {
  const withOrigin = (one: CostedEngagement): CostedEngagement =>
    one.costUsd === undefined ? { ...one } : { origin: "stamp", ...one };
  const items = all
    .filter(({ at }) => isInside(window, at))
    .map((item) => ({ ...item, makers: item.makers.map(withOrigin), reviewers: item.reviewers.map(withOrigin) }));
  const own = repositories.flatMap(({ ledger, config }) =>
    allocateFees(
      items.filter((item) => item.ledger === ledger),
      config.costs,
      window,
    ).map((idle) => ({ ...idle, ledger })),
  );
  const common = Object.entries(shared?.costs ?? {}).flatMap(([agent, fees]) =>
    allocateFees(
      items.filter(({ config }) => !config.costs?.[agent]),
      { [agent]: fees },
      window,
    ),
  );
  return { items, unshared: [...common, ...own], warnings: [] };
}
