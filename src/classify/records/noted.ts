import type { FileChange } from "../../model/facts.js";
import type { Engagement } from "../../model/ledger.js";
import type { NotedLines } from "../../model/records.js";
import { ascending, defined, groupBy, sum } from "../../util/collections.js";
import { LEAST_SHARE } from "../agents/minor-marks.js";
import { agentOf, modelOf } from "./names.js";

/** git-ai's own tests write this in place of a tool. */
const TEST_TOOL = "mock_ai";

interface NotedChange {
  /** The noted lines of the change's own commits, and (`landed`) of the commits that landed it. */
  own: NotedLines[];
  landed: NotedLines[];
  files: FileChange[];
  /** The total of added lines. Set if `files` is only part of the list. */
  allAdded?: number;
}

/**
 * The agents that the notes credit with at least a tenth of a change's added lines, in files that count. `own` and
 * `landed` are never added together, because a landing's note repeats its commits' notes.
 */
export function notedEngagements(change: NotedChange, counts: (path: string) => boolean): Engagement[] {
  const ofCounted = <Part extends { path: string }>(parts: Part[]): Part[] => parts.filter(({ path }) => counts(path));
  const own = ofCounted(change.own);
  const landed = ofCounted(change.landed);
  const files = ofCounted(change.files);
  const { allAdded } = change;
  const addedTo = new Map(files.map(({ path, additions }) => [path, additions]));
  const added = allAdded ?? sum(files, ({ additions }) => additions);
  // Cap each file at its added lines: a note may be on the wrong commit, or cover lines that a later commit removed.
  const linesIn = (noted: NotedLines[]): number =>
    sum(
      groupBy(noted, ({ path }) => path),
      ([path, inFile]) =>
        Math.min(
          addedTo.get(path) ?? allAdded ?? 0,
          sum(inFile, ({ lines }) => lines),
        ),
    );
  const makersIn = (noted: NotedLines[]): [string, NotedLines[]][] =>
    [...groupBy(noted, ({ tool }) => (tool === TEST_TOOL ? undefined : agentOf(tool)))].filter(
      ([, ofAgent]) => added > 0 && linesIn(ofAgent) / added >= LEAST_SHARE,
    );
  const fromOwn = new Map(makersIn(own));
  return [...new Map([...makersIn(landed), ...fromOwn])].sort(ascending(([agent]) => agent)).map(([agent, noted]) => {
    const [[model] = []] = [...groupBy(noted, (one) => modelOf(one.model))].sort(
      ascending(([, ofModel]) => -linesIn(ofModel)),
    );
    return defined<Engagement>({
      agent,
      model,
      role: "assisted",
      source: "note",
      mergedOnly: !fromOwn.has(agent) || undefined,
    });
  });
}
