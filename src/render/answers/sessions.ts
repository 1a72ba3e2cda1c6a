import type { SessionPool, SessionRow } from "../../measure/sessions.js";
import type { Comparison } from "../../model/comparison.js";
import { LANDING_DAYS } from "../../model/local-session.js";
import type { Marker } from "../../model/marker.js";
import { present, sum } from "../../util/collections.js";
import { dollars, integer, percent, plural, UNKNOWN } from "../../util/numbers.js";
import { listOfWords } from "../../util/text.js";
import type { Grid } from "../columns.js";
import { terminalTable, wrapped } from "../terminal-layout.js";

interface SessionList {
  rows: SessionRow[];
  total: SessionPool & { unreadable: number };
  by?: string;
  groups?: SessionPool[];
  /** The sessions grouped by model, used to look up the results of the model that `price-as` names. */
  models: SessionPool[];
  comparisons?: Comparison[];
  /** What to say where there are no rows. */
  none: string;
}

type SessionColumn<Row> = [header: string, cell: (row: Row) => string];

const MOST_LANDINGS_NAMED = 2;

export function sessionsAnswer(list: SessionList, width: number): string {
  const { rows, total, by, groups, comparisons = [], none } = list;
  if (rows.length === 0) return wrapped(none, width);
  const table =
    by && groups
      ? terminalTable(gridOf(poolColumns(by, total), groups), width)
      : terminalTable(gridOf(sessionColumns(total), rows), width, total.fates ? 6 : 5);
  const paragraphs = present([
    totalSentence(total),
    total.fates && fateSentences(total, total.fates),
    total.pricedAs && repricedSentences(list, total.pricedAs),
    ...comparisons.map(({ sentence }) => sentence),
    total.fates &&
      by &&
      by !== "activity" &&
      comparisons.length === 0 &&
      `There is no verdict, since that takes two ${by}s with three landed changes each.`,
  ]);
  return [table, ...paragraphs.map((text) => wrapped(text, Math.min(width, 120)))].join("\n\n");
}

function gridOf<Row>(columns: SessionColumn<Row>[], rows: Row[]): Grid {
  return { header: columns.map(([header]) => header), rows: rows.map((row) => columns.map(([, cell]) => cell(row))) };
}

function sessionColumns({ fates, pricedAs }: SessionPool): SessionColumn<SessionRow>[] {
  return present<SessionColumn<SessionRow>>([
    ["ended (UTC)", ({ endedAt }) => endedAt?.slice(0, 16).replace("T", " ") ?? UNKNOWN],
    ["agent", ({ agent }) => agent],
    ["model", ({ model }) => model ?? UNKNOWN],
    ["activity", ({ activity }) => activity],
    ["outcome", ({ session }) => session?.outcome ?? "unknown"],
    fates && ["landed in", landedIn],
    fates && ["lines landed", linesLanded],
    fates && ["stayed", stayed],
    ["one-shot", ({ turns }) => oneShot(turns)],
    ["cost", costOf],
    pricedAs && [`as ${pricedAs.model}`, (row) => costOf(row.pricedAs)],
  ]);
}

function poolColumns(by: string, { fates, pricedAs }: SessionPool): SessionColumn<SessionPool>[] {
  return present<SessionColumn<SessionPool>>([
    [by, ({ name }) => name],
    ["sessions", ({ sessions }) => integer(sessions)],
    ["completed", ({ completedRate }) => percent(completedRate)],
    ["one-shot", ({ turns }) => oneShot(turns)],
    ["unpriced", ({ unpriced }) => integer(unpriced)],
    ["cost", costOf],
    pricedAs && [`as ${pricedAs.model}`, (pool) => costOf(pool.pricedAs)],
    fates && ["landed", landedShare],
    fates && ["stayed", ({ lineSurvival }) => percent(lineSurvival ?? null)],
    fates && ["kept", ({ kept }) => integer(kept ?? null)],
    fates && ["$/kept", perKept],
  ]);
}

function landedShare({ landedRate = null, fates, sessions }: SessionPool): string {
  if (landedRate === null || !fates) return UNKNOWN;
  const bound = fates.waiting.sessions + fates.unknown.sessions > 0 ? "≥" : "";
  return `${bound}${percent(landedRate)} (${fates.landed.sessions}/${sessions - fates["no edits"].sessions})`;
}

function perKept({ costPerKept, minCostPerKept }: SessionPool): string {
  return costOf({ costUsd: costPerKept, minCostUsd: minCostPerKept });
}

function oneShot(turns: Marker["turns"]): string {
  return turns?.edit ? `${percent(turns.oneShot / turns.edit)} (${turns.oneShot}/${turns.edit})` : UNKNOWN;
}

/** Formats a cost. `≥` marks a lower bound, where part of the cost is unknown. */
function costOf({
  costUsd = null,
  minCostUsd,
  unpriced,
}: Partial<Pick<SessionPool, "costUsd" | "minCostUsd" | "unpriced">> = {}): string {
  if (costUsd !== null && !unpriced) return dollars(costUsd);
  return minCostUsd ? `≥${dollars(minCostUsd)}` : UNKNOWN;
}

function landedIn({ fate, landings = [] }: SessionRow): string {
  if (landings.length === 0) return fate ?? UNKNOWN;
  const named = landings
    .slice(0, MOST_LANDINGS_NAMED)
    .map(
      ({ pullRequest, commit, kept }) =>
        (pullRequest ? `#${pullRequest}` : commit.slice(0, 7)) + (kept === false ? " (reverted)" : ""),
    );
  return named.join(" ") + (landings.length > named.length ? ` +${landings.length - named.length}` : "");
}

function linesLanded({ linesWritten, landings = [] }: SessionRow): string {
  return linesWritten ? `${integer(sum(landings, ({ lines }) => lines))}/${integer(linesWritten)}` : UNKNOWN;
}

/** Formats the mean line survival of a session's settled changes, weighted by the session's lines in each. */
function stayed({ landings = [] }: SessionRow): string {
  const settled = landings.filter(({ lineSurvival }) => lineSurvival !== null);
  const weight = sum(settled, ({ lines }) => lines || 1);
  return percent(
    weight > 0 ? sum(settled, ({ lines, lineSurvival }) => (lines || 1) * (lineSurvival ?? 0)) / weight : null,
  );
}

function totalSentence({ sessions, unpriced, unreadable, costUsd, minCostUsd, fates }: SessionList["total"]): string {
  const usd = minCostUsd ?? costUsd;
  const which = `${plural(sessions, "session")}${fates ? " of this machine in this clone" : ""}`;
  if (usd === null) return `${which}, none with a known cost.`;
  const lacking = present([
    unpriced > 0 && `${integer(unpriced)} unpriced in whole or in part`,
    unreadable > 0 && plural(unreadable, "unreadable log"),
  ]);
  const amount = lacking.length > 0 ? `at least ${dollars(usd)}, with ${lacking.join(" and ")}` : dollars(usd);
  return `${which} cost ${amount}. Dollars are at API rates: a subscription pays its fee instead.`;
}

function fateSentences(total: SessionPool, fates: NonNullable<SessionPool["fates"]>): string {
  const { kept = 0, lineSurvival, restUsd } = total;
  const words = {
    landed: "landed",
    undelivered: `edited and landed nothing in ${LANDING_DAYS} days`,
    waiting: "waiting to be pushed and merged",
    "no edits": "edited nothing",
    unknown: "cannot be judged, since the clone or the log does not show enough",
  };
  const parts = Object.entries(words).flatMap(([fate, text]) => {
    const own = fates[fate as keyof typeof words];
    return own.sessions > 0 ? `${integer(own.sessions)} ${text} (${costOf(own)})` : [];
  });
  return present([
    `Of these, ${listOfWords(parts)}.`,
    restUsd ? `Those that landed spent ${dollars(restUsd)} of that on later edits that have not.` : undefined,
    kept > 0 &&
      `${plural(kept, "change is", "changes are")} still in${perKept(total) === UNKNOWN ? "" : `, at ${perKept(total)} each, counting any work that did not land`}.`,
    typeof lineSurvival === "number" && `On average, ${percent(lineSurvival)} of a change's lines stayed 30 days.`,
  ]).join(" ");
}

/**
 * Says what the same tokens would cost on the `price-as` model. A price says nothing about quality, so the text also
 * gives that model's results in these sessions, or says that there are none.
 */
function repricedSentences(
  { models, total }: SessionList,
  { model, minCostUsd: costUsd, unpriced }: NonNullable<SessionPool["pricedAs"]>,
): string {
  const amount = costUsd === null ? "an unknown amount" : `${unpriced > 0 ? "at least " : ""}${dollars(costUsd)}`;
  const price = `At the prices of ${model}, the same tokens would cost ${amount}. Another model may use more of them.`;
  const own = models.find(({ name }) => name === model);
  if (!own) return `${price} No session here ran on ${model}, so nothing shows how its work would fare.`;
  const facts = present([
    own.completedRate !== null && `${percent(own.completedRate)} completed`,
    own.oneShotRate !== null && `${percent(own.oneShotRate)} of turns one-shot`,
    typeof own.landedRate === "number" && `${landedShare(own)} landed`,
    typeof own.lineSurvival === "number" && `${percent(own.lineSurvival)} of lines stayed`,
    perKept(own) !== UNKNOWN && `${perKept(own)} for each kept change`,
  ]);
  const more = total.fates ? "" : " Add --git to see whether their work stayed.";
  return `${price} It has ${plural(own.sessions, "session")} here${facts.length > 0 ? `: ${facts.join(", ")}` : ""}.${more}`;
}
