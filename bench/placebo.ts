import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseLedger } from "../src/ledger/format.js";
import { measure } from "../src/measure/summary.js";
import type { Comparison } from "../src/model/comparison.js";
import type { Row } from "../src/model/ledger.js";
import { present, sum } from "../src/util/collections.js";
import { DAY, type Window, windowEnding } from "../src/util/time.js";
import { seeded } from "../test/support/histories.js";

/**
 * The error rates of verdicts on real history. A real ledger's pull requests are dealt to two made-up agents, so any
 * difference between them is false until one is made worse on purpose.
 * Arguments: the number of draws, and folders that `report --out` wrote.
 */

type Random = () => number;
type Dealer = (row: Row) => string | undefined;

const [FIRST, SECOND] = ["first", "second"];
const weekOf = ({ at }: Row): number => Math.floor((Date.parse(at) / DAY + 3) / 7);

/** Everything with the same key goes to the same agent. */
const together =
  (keyOf: (row: Row) => unknown) =>
  (random: Random): Dealer => {
    const dealt = new Map<unknown, string>();
    return (row) => {
      if (!dealt.has(keyOf(row))) dealt.set(keyOf(row), random() < 0.5 ? FIRST : SECOND);
      return dealt.get(keyOf(row));
    };
  };

/** One agent replaces the other on a day in the middle half of the window. The rest of the work has no agent. */
const replacing =
  (share: number) =>
  (random: Random, { start, days }: Window): Dealer => {
    const day = Date.parse(start) + (0.17 + random() / 2) * days * DAY;
    return ({ at }) => (random() >= share ? undefined : Date.parse(at) < day ? FIRST : SECOND);
  };

const DEALERS = {
  coin: together(({ number }) => number),
  week: together(weekOf),
  "person and week": together((row) => `${row.person} ${weekOf(row)}`),
  person: together(({ person }) => person),
  folder: together(({ folder }) => folder?.split("/", 2).join("/")),
  "date, all of the work": replacing(1),
  "date, 60% of the work": replacing(0.6),
};

const isDifferent = ({ verdict }: Comparison): boolean => ["better", "worse", "mixed"].includes(verdict);
const findsGap = ({ verdict, a }: Comparison): boolean => verdict === (a.name === FIRST ? "better" : "worse");
const CASES: [name: string, by: keyof typeof DEALERS, gap: number, counts: (found: Comparison) => boolean][] = [
  ...(Object.keys(DEALERS) as (keyof typeof DEALERS)[]).map((by): (typeof CASES)[number] => [
    "called different",
    by,
    0,
    isDifferent,
  ]),
  ["called as good", "coin", 0, ({ within }) => within !== null],
  ["gap found", "coin", 0.1, findsGap],
  ["gap found", "date, 60% of the work", 0.2, findsGap],
  ["the worse is called as good", "person and week", 0.12, ({ within, a }) => within !== null && a.name === SECOND],
];

function comparisonsIn(folder: string, draws: number): (by: keyof typeof DEALERS, gap: number) => Comparison[] {
  const { ledger } = parseLedger(readFileSync(join(folder, "ledger.json"), "utf8"), folder);
  const { window: dates } = JSON.parse(readFileSync(join(folder, "summary.json"), "utf8"));
  const window = {
    ...windowEnding(Date.parse(dates.to), dates.days),
    start: `${dates.from}T00:00:00Z`,
    today: ledger.scannedOn,
  };
  const rows = [...ledger.rows.values()].filter((row) => row.engagements || !row.automation);
  const survivals = present(rows.map(({ lines }) => lines && lines.kept / lines.added));
  const usual = sum(survivals, (share) => share) / survivals.length;
  const seed = [...ledger.repository].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1e6, 0) * 1000;

  return (by, gap) =>
    present(
      Array.from({ length: draws }, (_, draw) => {
        const random = seeded(seed + draw);
        const dealer = DEALERS[by](random, window);
        const dealt = rows.map((row): [number, Row] => {
          const agent = dealer(row);
          const isLost = agent === SECOND && random() < gap / usual;
          const engagements = agent ? [{ agent, role: "author" as const, source: "marker" as const }] : undefined;
          const lines = row.lines && isLost ? { ...row.lines, kept: 0 } : row.lines;
          return [row.number, { ...row, engagements, lines, noted: undefined, checkpointed: undefined }];
        });
        const repositories = [
          {
            ledger: { ...ledger, rows: new Map(dealt), pushes: [] },
            config: { areas: false, trust: ["all" as const] },
          },
        ];
        const { comparisons } = measure({ repositories, unread: [], window, evidence: "all" }).pooled.summary;
        return comparisons.find(({ a, b }) => [a.name, b.name].sort().join() === `${FIRST},${SECOND}`);
      }),
    );
}

const [draws = "40", ...folders] = process.argv.slice(2);
if (folders.length === 0) throw new Error("Give the number of draws, and then folders that report --out wrote.");
const sources = folders.map((folder) => comparisonsIn(folder, Number(draws)));
console.log(`${draws} draws for each of ${folders.length} ledgers`);
console.table(
  CASES.map(([result, by, gap, counts]) => {
    const each = sources.map((source) => source(by, gap).filter(counts).length / Number(draws));
    const percent = Number(((100 * sum(each, (share) => share)) / each.length).toFixed(1));
    return {
      "dealt by": by,
      "gap, points": gap * 100,
      result,
      percent,
      each: each.map((share) => Math.round(share * 100)).join(" "),
    };
  }),
);
