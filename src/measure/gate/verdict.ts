import type { Engagement } from "../../model/ledger.js";
import type { MeasureInput } from "../../model/measure-input.js";
import { isFromClone } from "../../model/measure-input.js";
import { isUnmeasured, survivalOf } from "../after-merge.js";
import { reasonsIncomplete } from "../completeness.js";
import { type Figures, figuresOf } from "../figures.js";
import type { Share } from "../shares.js";
import { roleOf, sharesBy, sharesWhere } from "../shares.js";
import { binomialTail } from "../statistics/significance.js";
import type { RoleFigures } from "../summary-schema.js";
import { agentName } from "../work/policy.js";
import { isAgentWork, isDecided } from "../work/work-item.js";
import type { WorkItems } from "../work/work-items.js";
import type { LimitName } from "./limits.js";
import { LIMIT_NAMES, limitNamed } from "./limits.js";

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
export interface Reading {
  agent: string;
  /** Whose figure it is: the agent's, or that of one of its workflows or models. */
  dimension: NonNullable<Gate["judge-by"]>;
  name: string;
  limit: LimitName;
  /** As a fraction, or in dollars. */
  allowed: number;
  value: number | null;
  sample: number;
  /** The least sample that is judged. */
  needed: number;
  /** `unproven` is past the limit, but not at the confidence asked for. `unmeasured` lacks lines that were due. */
  state: "too-few" | "within" | "unproven" | "broken" | "unmeasured";
}

export interface Judged {
  verdict: Verdict;
  readings: Reading[];
  incompleteBecause: string[];
  /** The work behind each reading, oldest first. */
  behind: Map<Reading, Share[]>;
  /** The judged work together. Absent where the scan is incomplete. */
  row?: Figures;
}

/** A figure exactly at its limit is within it, whatever rounding does to either. */
const ROUNDING = 1e-9;

/** Judges `authors`, or everyone, less any agent that `gate.agents` does not name. */
export function judge(measured: MeasureInput & WorkItems, gate: Gate, authors?: Author[]): Judged {
  const incompleteBecause = reasonsIncomplete(measured);
  const behind = new Map<Reading, Share[]>();
  if (incompleteBecause.length > 0) return { verdict: "incomplete", readings: [], incompleteBecause, behind };

  const work = measured.items.filter((item) => isAgentWork(item) && item.outcome !== "waiting");
  const inRoles = (shares: Share[]): Share[] =>
    shares.filter(({ engagements }) => gate.roles?.includes(roleOf(engagements)) ?? true);
  const named = gate.agents?.map((agent) => agentName(measured.repositories[0]?.config ?? {}, agent));
  const dimension = gate["judge-by"] ?? "agent";
  const groups = { agent: sharesBy(work, ({ agent }) => agent), own: sharesBy(work, (one) => one[dimension]) };
  const everyone = [...groups.agent.values()].flatMap((shares) =>
    inRoles(shares).flatMap(({ engagements }) => engagements),
  );
  const withNoWork =
    named?.filter((agent) => !everyone.some((one) => one.agent === agent)).map((agent) => ({ agent })) ?? [];
  const subjects: Author[] = (authors ?? [...everyone, ...withNoWork]).filter(
    ({ agent }) => named?.includes(agent) ?? true,
  );

  const read = (agent: string, by: Reading["dimension"], name: string, limit: LimitName): [Reading, Share[]] => {
    const all = inRoles((by === "agent" ? groups.agent : groups.own).get(name) ?? []);
    const { shares, ...reading } = readingOf(all, limit, gate, measured);
    return [{ agent, dimension: by, name, ...reading }, shares];
  };
  const found = new Map<string, [Reading, Share[]]>();
  for (const { agent, [dimension]: name } of new Map(
    subjects.map((one) => [`${one.agent}\n${one[dimension]}`, one]),
  ).values()) {
    for (const limit of LIMIT_NAMES.filter((one) => gate[one] !== undefined)) {
      const own = name === undefined ? undefined : read(agent, dimension, name, limit);
      // Otherwise a new name would be a way round the gate.
      const entry = own && own[0].state !== "too-few" ? own : read(agent, "agent", agent, limit);
      const key = [entry[0].dimension, entry[0].name, limit].join("\n");
      if (!found.has(key)) found.set(key, entry);
    }
  }
  for (const [reading, shares] of found.values()) behind.set(reading, shares);
  const readings = [...behind.keys()];

  const agents = new Set(subjects.map(({ agent }) => agent));
  const items = new Set([...behind.values()].flat().map(({ item }) => item));
  const isJudged = (one: Engagement): boolean => agents.has(one.agent);
  const row = figuresOf("judged", sharesWhere([...items], isJudged), { fromClone: isFromClone(measured) });
  return { verdict: verdictOf(readings), readings, incompleteBecause, behind, row };
}

function verdictOf(readings: Reading[]): Verdict {
  if (readings.some(({ state }) => state === "broken")) return "fail";
  if (readings.some(({ state }) => state === "unmeasured")) return "incomplete";
  return readings.length > 0 && readings.every(({ state }) => state === "too-few") ? "not-enough-data" : "pass";
}

function readingOf(
  all: Share[],
  limit: LimitName,
  gate: Gate,
  input: MeasureInput,
): Omit<Reading, "agent" | "dimension" | "name"> & { shares: Share[] } {
  const { isCost, isFloor, read } = limitNamed(limit);
  const isOfLines = limit === "max-rewrite-percent";
  const isUnknown = ({ item }: Share): boolean => isOfLines && isUnmeasured(item, input.window);
  // The newest merges have no lines yet, so for lines the last ones are the last that were due.
  const candidates = all.filter((share) =>
    isOfLines ? survivalOf(share.item) !== undefined || isUnknown(share) : isDecided(share.item),
  );
  const shares = gate.last ? candidates.slice(-gate.last) : all;
  const { value, sample, against } = read(figuresOf("", shares, { fromClone: isFromClone(input) }));

  const allowed = (gate[limit] ?? 0) / (isCost ? 1 : 100);
  // Only some of the last so many are merges, so a figure over merges makes do with half of them.
  const cap = gate.last && shares.length === gate.last && !isFloor && !isOfLines ? Math.ceil(gate.last / 2) : gate.last;
  const needed = Math.min(gate["min-merged"], cap ?? Number.POSITIVE_INFINITY);
  const base = { limit, allowed, value, sample, needed, shares };
  if (shares.some(isUnknown)) return { ...base, state: "unmeasured" };
  if (value === null || sample < needed) return { ...base, state: "too-few" };
  if ((isFloor ? allowed - value : value - allowed) <= ROUNDING) return { ...base, state: "within" };
  const isSure =
    gate.confidence === undefined ||
    against === undefined ||
    binomialTail(against, sample, isFloor ? 1 - allowed : allowed) <= 1 - gate.confidence / 100;
  return { ...base, state: isSure ? "broken" : "unproven" };
}
