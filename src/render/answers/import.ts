import { dollarsIn } from "../../measure/costs/entries.js";
import { isSameRepository } from "../../model/repository-name.js";
import { type BillsFile, mayHold } from "../../model/spending.js";
import { ascending, groupBy, present } from "../../util/collections.js";
import { dollars } from "../../util/numbers.js";
import { oneLine } from "../../util/text.js";
import { monthOf } from "../../util/time.js";

/** The result of `import`, which is also what `--json` prints. */
export interface Imported {
  days: BillsFile["days"];
  /** The dollars that were not imported, by reason. */
  leftOut: Record<keyof typeof LEFT_OUT, number>;
  replacedUsd: number;
  /** The dollars in duplicate rows, which appeared in more than one file and are counted once. */
  repeatedUsd: number;
  isDryRun: boolean;
}

const LEFT_OUT = {
  otherRepositories: "for other repositories",
  noRepository: "for no repository",
  notAgentWork: "that is not an agent's work, such as seats and minutes",
};

const WHOLE_ORGANISATION =
  "GitHub's rows with no repository count for a whole organisation: give import and report repositories: owner/*.";

function byName(days: BillsFile["days"], withRole: boolean): [name: string, days: BillsFile["days"]][] {
  const nameOf = ({ repository, agent, role, day }: BillsFile["days"][number]): string =>
    `${repository}, ${oneLine(agent)}${withRole && role ? ` (${role})` : ""}, ${monthOf(day)}`;
  return [...groupBy(days, nameOf)].sort(ascending(([name]) => name));
}

/** Summarises an import. `earlier` holds the rows of previous imports, split into those it replaced and kept. */
export function describeImport(
  imported: Imported,
  earlier?: { replaced: BillsFile["days"]; kept: BillsFile["days"] },
): string {
  const { days, leftOut, repeatedUsd, isDryRun } = imported;
  const reasons = Object.entries(LEFT_OUT).flatMap(([reason, words]) => {
    const usd = leftOut[reason as keyof typeof LEFT_OUT];
    return usd > 0 ? `${dollars(usd)} ${words}` : [];
  });
  return present([
    ...byName(days, true).map(([name, own]) => dollarsIn(own) > 0 && `${name}: ${dollars(dollarsIn(own))}`),
    repeatedUsd > 0 && `${dollars(repeatedUsd)} stands in more than one file, and counts once.`,
    reasons.length > 0 && `Left out: ${reasons.join("; ")}.`,
    leftOut.noRepository > 0 && WHOLE_ORGANISATION,
    ...byName(days, false).flatMap(([name, own]) => (earlier ? overlaps(name, own, earlier) : [])),
    ...(earlier ? elsewhere(days, earlier) : []),
    isDryRun && "Dry run: nothing was written.",
    !isDryRun && days.length > 0 && `Imported ${dollars(dollarsIn(days))}. The next report shares it out.`,
  ]).join("\n");
}

/** Says whether the new rows for one agent, repository and month replace, add to or overlap earlier imports. */
function overlaps(
  name: string,
  own: BillsFile["days"],
  { replaced, kept }: { replaced: BillsFile["days"]; kept: BillsFile["days"] },
): string[] {
  const isSameMonth = (other: BillsFile["days"][number]): boolean =>
    own
      .slice(0, 1)
      .some(
        (day) => day.agent === other.agent && monthOf(day.day) === monthOf(other.day) && isSameRepository(other, day),
      );
  const isSameKind = (other: BillsFile["days"][number]): boolean => own.some(({ covers }) => covers === other.covers);
  const beside = kept.filter(isSameMonth);
  const amounts: [BillsFile["days"], (usd: string) => string][] = [
    [
      replaced.filter(isSameMonth),
      (usd) => `replaces ${usd} that was imported before. To add files up, import them together`,
    ],
    [beside.filter(isSameKind), (usd) => `is added to ${usd} that was imported for other days or roles`],
    [
      beside.filter((other) => !isSameKind(other)),
      (usd) => `overlaps ${usd} that was imported before. A month's bill holds its days' bills, so they are not added`,
    ],
  ];
  return amounts.flatMap(([days, words]) =>
    dollarsIn(days) > 0 ? `${name}: ${dollars(dollarsIn(own))} ${words(dollars(dollarsIn(days)))}.` : [],
  );
}

/**
 * Reports earlier imports that may hold the same spend under another name: rows for the whole organisation where the
 * new rows for those days name a repository, or the other way round.
 */
function elsewhere(
  days: BillsFile["days"],
  { replaced, kept }: { replaced: BillsFile["days"]; kept: BillsFile["days"] },
): string[] {
  const keyOf = ({ day, agent, role }: BillsFile["days"][number]): string => JSON.stringify([day, agent, role]);
  const added = groupBy(days, keyOf);
  const linesFor = (earlier: BillsFile["days"], words: string): string[] => {
    const others = earlier.filter((day) => {
      const same = added.get(keyOf(day)) ?? [];
      return !same.some((other) => isSameRepository(day, other)) && same.some((other) => mayHold(day, other));
    });
    return byName(others, false).flatMap(([name, own]) =>
      dollarsIn(own) > 0 ? `${name}: ${dollars(dollarsIn(own))} that was imported for the same days ${words}.` : [],
    );
  };
  return [
    ...linesFor(replaced, "is replaced"),
    ...linesFor(kept, "stays, and is added. To replace it, give import repositories: owner/*"),
  ];
}
