import type { Figures } from "../../model/figures.js";
import type { Engagement } from "../../model/ledger.js";
import { isFromClone, type MeasureInput } from "../../model/measure-input.js";
import { addDays } from "../../util/time.js";
import { isUnmeasured, REVERT_DAYS, survivalOf } from "../after-merge.js";
import { reasonsIncomplete } from "../completeness.js";
import { figuresOf } from "../figures.js";
import { having, roleOf, type Share, sharesBy, sharesWhere } from "../shares.js";
import { binomialTail } from "../statistics/significance.js";
import type { RoleFigures } from "../summary-schema.js";
import { agentName } from "../work/policy.js";
import { isAgentWork, isDecided } from "../work/work-item.js";
import type { WorkItems } from "../work/work-items.js";
import { LIMIT_NAMES, type LimitName, limitNamed } from "./limits.js";

export type Verdict = "incomplete" | "fail" | "not-enough-data" | "pass";

export interface Gate extends Partial<Record<LimitName, number>> {
  "min-merged": number;
  confidence?: number;
  agents?: string[];
  roles?: RoleFigures["role"][];
  "judge-by"?: "agent" | "workflow" | "model";
  last?: number;
}

/** Who made the one pull request that is judged. */
export type Author = Pick<Engagement, "agent" | "workflow" | "model">;

/** One figure against one limit. */
export interface LimitResult {
  agent: string;
  /** Whose figure it is: the agent's, or that of one of its workflows or models. */
  dimension: NonNullable<Gate["judge-by"]>;
  name: string;
  limit: LimitName;
  /** As a fraction, or in dollars. */
  allowed: number;
  value: number | null;
  sample: number;
  /** For reverts, the merges that are left out of the sample since they are under 14 days old. */
  tooYoung?: number;
  /** For the accept rate, the merges that are left out of the sample since their closed counterparts cannot be seen. */
  mergedOnly?: number;
  /** The least sample that is judged. */
  needed: number;
  /** `unproven` is past the limit, but not at the confidence asked for. `unmeasured` lacks lines that were due. */
  state: "too-few" | "within" | "unproven" | "broken" | "unmeasured";
}

export interface Judged {
  verdict: Verdict;
  readings: LimitResult[];
  incompleteBecause: string[];
  /** The work behind each reading, oldest first. */
  behind: Map<LimitResult, Share[]>;
  /** The judged work together. Absent where the scan is incomplete. */
  row?: Figures;
}

/** A figure exactly at its limit is within it, whatever rounding does to either. */
const ROUNDING = 1e-9;

const YOUNG_AGES = [3, 7];

/** Judges `authors`, or everyone, less any agent that `gate.agents` does not name. */
export function judge(measured: MeasureInput & WorkItems, gate: Gate, authors?: Author[]): Judged {
  const incompleteBecause = reasonsIncomplete(measured);
  const behind = new Map<LimitResult, Share[]>();
  if (incompleteBecause.length > 0) return { verdict: "incomplete", readings: [], incompleteBecause, behind };

  const work = measured.items.filter((item) => isAgentWork(item) && item.outcome !== "waiting");
  const inRoles = (shares: Share[]): Share[] =>
    shares.filter(({ engagements }) => gate.roles?.includes(roleOf(engagements)) ?? true);
  const named = gate.agents?.map((agent) => agentName(measured.repositories[0]?.config ?? {}, agent));
  const dimension = gate["judge-by"] ?? "agent";
  // Two agents may share a workflow or a model, and neither is judged by the other's work in it.
  const keyOf = (one: Author): string => [one.agent, one[dimension]].join("\n");
  const groups = { agent: sharesBy(work, ({ agent }) => agent), own: sharesBy(work, keyOf) };
  const everyone = [...groups.agent.values()].flatMap((shares) =>
    inRoles(shares).flatMap(({ engagements }) => engagements),
  );
  const withNoWork =
    named?.filter((agent) => !everyone.some((one) => one.agent === agent)).map((agent) => ({ agent })) ?? [];
  const subjects: Author[] = (authors ?? [...everyone, ...withNoWork]).filter(
    ({ agent }) => named?.includes(agent) ?? true,
  );

  const workOf = (agent: string, by: LimitResult["dimension"], name: string): Share[] =>
    inRoles((by === "agent" ? groups.agent.get(agent) : groups.own.get(keyOf({ agent, [by]: name }))) ?? []);
  const read = (
    agent: string,
    by: LimitResult["dimension"],
    name: string,
    limit: LimitName,
  ): [LimitResult, Share[]] => {
    const { shares, ...reading } = readingOf(workOf(agent, by, name), limit, gate, measured);
    return [{ agent, dimension: by, name, ...reading }, shares];
  };
  const found = new Map<string, [LimitResult, Share[]]>();
  for (const { agent, [dimension]: name } of new Map(subjects.map((one) => [keyOf(one), one])).values()) {
    for (const limit of LIMIT_NAMES.filter((one) => gate[one] !== undefined)) {
      const own = name === undefined ? undefined : read(agent, dimension, name, limit);
      // With too few changes, fall back to the agent's whole record, or a new name would bypass the gate.
      const entry = own && own[0].state !== "too-few" ? own : read(agent, "agent", agent, limit);
      const key = [agent, entry[0].dimension, entry[0].name, limit].join("\n");
      if (!found.has(key)) found.set(key, entry);
    }
  }
  for (const [reading, shares] of found.values()) behind.set(reading, shares);
  const readings = [...behind.keys()];

  const agents = new Set(subjects.map(({ agent }) => agent));
  const judged = gate.last
    ? [...behind.values()]
    : readings.map(({ agent, dimension: by, name }) => workOf(agent, by, name));
  const items = new Set(judged.flat().map(({ item }) => item));
  const isJudged = (one: Engagement): boolean => agents.has(one.agent);
  const row = figuresOf("judged", sharesWhere([...items], isJudged), { fromClone: isFromClone(measured) });
  return { verdict: verdictOf(readings), readings, incompleteBecause, behind, row };
}

function verdictOf(readings: LimitResult[]): Verdict {
  if (readings.some(({ state }) => state === "broken")) return "fail";
  if (readings.some(({ state }) => state === "unmeasured")) return "incomplete";
  return readings.length > 0 && readings.every(({ state }) => state === "too-few") ? "not-enough-data" : "pass";
}

type Sampled = Omit<LimitResult, "agent" | "dimension" | "name"> & { shares: Share[] };

/** `all` is oldest first. */
function readingOf(all: Share[], limit: LimitName, gate: Gate, input: MeasureInput): Sampled {
  const lastOf = (candidates: Share[]): Share[] => (gate.last ? candidates.slice(-gate.last) : candidates);
  const read = (shares: Share[]): Sampled => readingOver(shares, limit, gate, input);

  if (limit === "max-rewrite-percent") {
    const isUnknown = ({ item }: Share): boolean => isUnmeasured(item, input.window);
    // The newest merges have no lines yet, so `last` counts only the merges that were due to be measured.
    const due = gate.last
      ? lastOf(all.filter((share) => survivalOf(share.item) !== undefined || isUnknown(share)))
      : all;
    return due.some(isUnknown) ? { ...read(due), state: "unmeasured" } : read(due);
  }
  if (limit !== "max-revert-percent") return read(gate.last ? lastOf(all.filter(({ item }) => isDecided(item))) : all);

  const merges = having(all, "merged");
  const olderThan = (days: number): Share[] => {
    const before = addDays(input.window.today, -days);
    return merges.filter(({ item }) => item.at < before);
  };
  const ripe = olderThan(REVERT_DAYS);
  const start = ripe.length - lastOf(ripe).length;
  // A young merge may yet be reverted, so a rate that holds any can only rise. It can break the limit, but never pass
  // it. They are added by age, or a flood of today's merges would hide last week's reverts.
  const withYoung = [merges, ...YOUNG_AGES.map(olderThan)].map((some) => some.slice(start));
  const newest = gate.last ? [lastOf(all.filter(({ item }) => isDecided(item)))] : [];
  const broken = [...newest, ...withYoung].map(read).find(({ state }) => state === "broken");
  return broken ?? { ...read(lastOf(ripe)), tooYoung: merges.length - ripe.length };
}

function readingOver(shares: Share[], limit: LimitName, gate: Gate, input: MeasureInput): Sampled {
  const { isCost, isFloor, read } = limitNamed(limit);
  const { value, sample, against, mergedOnly } = read(figuresOf("", shares, { fromClone: isFromClone(input) }));

  const allowed = (gate[limit] ?? 0) / (isCost ? 1 : 100);
  // Not all of the last `gate.last` changes are merges, so a figure over merges needs only half that many.
  const cap =
    gate.last && shares.length === gate.last && !isFloor && limit !== "max-rewrite-percent"
      ? Math.ceil(gate.last / 2)
      : gate.last;
  const needed = Math.min(gate["min-merged"], cap ?? Number.POSITIVE_INFINITY);
  const base = { limit, allowed, value, sample, needed, shares, ...(mergedOnly && { mergedOnly }) };
  if (value === null || sample < needed) return { ...base, state: "too-few" };
  if ((isFloor ? allowed - value : value - allowed) <= ROUNDING) return { ...base, state: "within" };
  const isSure =
    gate.confidence === undefined ||
    against === undefined ||
    binomialTail(against, sample, isFloor ? 1 - allowed : allowed) <= 1 - gate.confidence / 100;
  return { ...base, state: isSure ? "broken" : "unproven" };
}
