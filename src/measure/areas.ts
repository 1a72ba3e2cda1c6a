import { type Config, MOST_AREAS } from "../model/config.js";
import { isHiddenFolder, TOP_FOLDER } from "../model/folder.js";
import { compareText, groupBy, present, sum, unique } from "../util/collections.js";
import { type Compared, compare, LEAST_CHANGES, type NamedPair, type Setting } from "./comparisons/comparisons.js";
import { lackFolders } from "./comparisons/contrast.js";
import { type Groups, leadsWithPushes, type Sides, sidesWhere, volumeOf } from "./groups.js";
import { isDecided, observedOf, type WorkItem } from "./work/work-item.js";

/** A folder with fewer changes than this is no area of its own. */
const LEAST_IN_AREA = 10;
/** A folder that holds more of all changes than this is split, since it would only repeat the overall figures. */
const MOST_IN_AREA = 0.4;
const NEARLY_ALL = 0.9;

/** A part of the codebase, with agents' work there beside work with no agent. */
export interface Area extends Sides {
  name: string;
  /** Absent where either side has too few changes in the area. */
  compared?: Compared;
}

/** The areas of the work that the report leads with, judged as one family of tests. */
export function areasIn(groups: Groups, setting: Setting, fromClone: boolean, isRollUp: boolean): Area[] {
  const pushes = leadsWithPushes(groups, fromClone) || undefined;
  const stream = pushes ? groups.pushes : groups;
  // Show no areas if many changes lack a folder, since each area's figures would be incomplete.
  const isPartial = [stream.total, stream.baseline].some(({ shares }) => lackFolders(setting.cases.of(shares)));
  if (volumeOf(stream.total) === 0 || isPartial) return [];
  const placed = [...stream.total.shares, ...stream.baseline.shares]
    .map(({ item }) => item)
    .filter(
      (item) => isDecided(item) && item.config.areas !== false && !isHiddenFolder(observedOf(item)?.folder ?? "/"),
    );
  const isNamed = ({ config }: WorkItem): boolean => Object.keys(config.areas ?? {}).length > 0;
  const named = [...groupBy(placed.filter(isNamed), (item) => areaOf(item, item.config))];
  const found = splitFolders(
    placed.filter((item) => !isNamed(item)),
    isRollUp,
    MOST_AREAS - named.length,
  );

  const areas = [...named, ...found]
    .sort(([one, first], [other, second]) => second.length - first.length || compareText(one, other))
    .slice(0, MOST_AREAS)
    .map(([name, items]): Area => {
      const inside = new Set(items);
      return { name, ...sidesWhere(stream, fromClone, (item) => inside.has(item)) };
    });
  const comparable = areas.filter(
    ({ total, baseline }) => Math.min(volumeOf(total), volumeOf(baseline)) >= LEAST_CHANGES,
  );
  const pairs = comparable.map(
    ({ name, total, baseline }): NamedPair => ({
      dimension: "agent",
      pushes,
      a: total,
      b: baseline,
      isAgainstBaseline: true,
      // An area has no controls, since work elsewhere in the codebase says little of what its weeks were like.
      others: [],
      words: [`agent work in ${name}`, "people's work there"],
    }),
  );
  for (const [index, compared] of compare(pairs, setting).entries()) (comparable[index] as Area).compared = compared;
  return areas;
}

/** Warns of each configured area that has no changes, since its folder may be mistyped. */
export function emptyAreas(items: WorkItem[]): string[] {
  const placed = items.filter((item) => item.config.areas && observedOf(item)?.folder !== undefined);
  const used = new Set(placed.map((item) => areaOf(item, item.config)));
  return unique(unique(placed.map(({ config }) => config.areas)).flatMap((areas) => Object.keys(areas ?? {})))
    .filter((name) => !used.has(name))
    .map(
      (name) =>
        `No change in the window has most of its files in the area ${name}. Check its folders, which start at the top of the repository.`,
    );
}

/** The share of all changes that these areas hold. */
export function shareHeldBy(areas: Area[], all: Sides): number {
  const changesIn = ({ total, baseline }: Sides): number => volumeOf(total) + volumeOf(baseline);
  return sum(areas, changesIn) / changesIn(all);
}

/** One area that holds nearly everything would only repeat the overall verdict. */
export function addsToWhole(areas: Area[], all: Sides): boolean {
  return areas.length > 1 || shareHeldBy(areas, all) < NEARLY_ALL;
}

/** The configured area with the deepest folder that holds the change. */
function areaOf(item: WorkItem, { areas }: Config): string | undefined {
  const own = observedOf(item)?.folder ?? "";
  const holders = Object.entries(typeof areas === "object" ? areas : {}).flatMap(([name, folders = []]) =>
    folders.filter((folder) => `${own}/`.startsWith(`${folder}/`)).map(({ length }) => ({ name, length })),
  );
  return holders.sort((a, b) => b.length - a.length)[0]?.name;
}

interface Folder {
  /** The segments of its path. In a roll-up the first is the repository. */
  parts: string[];
  /** Its changes, less those of the subfolders that are areas of their own. */
  items: WorkItem[];
  /** Some of its subfolders are areas of their own. */
  isRest?: boolean;
}

/** Repeatedly takes the busiest remaining folder as an area. Outcomes are ignored, so as not to bias the tests. */
function splitFolders(items: WorkItem[], isRollUp: boolean, most: number): [string, WorkItem[]][] {
  const partsOf = new Map(
    items.map((item) => [
      item,
      present([isRollUp && item.ledger.repository, ...(observedOf(item)?.folder ?? "").split("/")]),
    ]),
  );
  const limit = items.length * MOST_IN_AREA;
  const subfolders = ({ parts, items: inside }: Folder): Folder[] =>
    [...groupBy(inside, (item) => partsOf.get(item)?.[parts.length])]
      .map(([part, own]) => ({ parts: [...parts, part], items: own }))
      .filter((folder) => folder.items.length >= LEAST_IN_AREA);
  const offeredBy = (parent: Folder): { folder: Folder; parent: Folder }[] =>
    subfolders(parent).map((folder) => ({ folder, parent }));
  const areasAmong = (folders: Folder[]): Folder[] => folders.filter((folder) => folder.items.length >= LEAST_IN_AREA);

  const taken: Folder[] = [];
  const offered = offeredBy({ parts: [], items });
  while (offered.length > 0 && areasAmong(taken).length < most) {
    offered.sort(
      ({ folder: a }, { folder: b }) =>
        a.items.length - b.items.length || compareText(b.parts.join("/"), a.parts.join("/")),
    );
    const { folder, parent } = offered.pop() as (typeof offered)[number];
    const inside = new Set(folder.items);
    Object.assign(parent, { items: parent.items.filter((item) => !inside.has(item)), isRest: true });
    taken.push(folder);
    if (folder.items.length > limit) offered.push(...offeredBy(folder));
  }
  return areasAmong(taken).map((folder) => [nameOf(folder, isRollUp), folder.items]);
}

function nameOf({ parts, isRest }: Folder, isRollUp: boolean): string {
  const path = parts.slice(Number(isRollUp)).join("/");
  const name = present([isRollUp && parts[0], path === TOP_FOLDER ? "top-level files" : path || undefined]).join(": ");
  return isRest ? `the rest of ${name}` : name;
}
