import { summaryOfSessions, wholeCostOf } from "../../collect/logs/engagement.js";
import { Prices } from "../../collect/logs/prices.js";
import type { Session } from "../../collect/logs/sessions.js";
import type { Context } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { drawOf, workflowDefaults } from "../../interface/workflow-run.js";
import type { Config } from "../../model/config.js";
import { LIMITS } from "../../model/limits.js";
import { hasCost, type Marker, markerSchema } from "../../model/marker.js";
import { defined, present, unique } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { rounded } from "../../util/numbers.js";
import { validate } from "../../util/validation.js";

/** Whether the cost may depend on the price table, so that the configuration must be read. */
export function needsPrices(sessions: Session[], options: Options): boolean {
  return (
    options.cost === undefined &&
    (tokensIn(options) !== undefined ||
      sessions.some(({ total, shares }) => !total?.costUsd || total.later.size > 0 || shares))
  );
}

/** Each session is a run, unless the options describe a single one. */
export function sessionsByRun(sessions: Session[], options: Options): Session[][] {
  const isOneRun = [
    options.run,
    options.cost,
    tokensIn(options),
    options["edit-turns"],
    options["gates-passed"],
    options["gates-escalated"],
  ].some((given) => given !== undefined);
  return isOneRun || sessions.length === 0 ? [sessions] : sessions.map((session) => [session]);
}

/** One marker for each run. Options win over logs. */
export function markersFor(sessions: Session[], options: Options, config: Config, context: Context): Marker[] {
  const pricing = { prices: new Prices(config.prices, context.now), model: options.model };
  const runs = sessionsByRun(sessions, options);
  const works = runs.map(([first, ...others]) => first && summaryOfSessions([first, ...others], pricing));
  if (!options.backfill && works.length > LIMITS.markersOnPullRequest) {
    throw new UserError(
      `log: there are ${works.length} sessions, and the limit is ${LIMITS.markersOnPullRequest}. Name this run's log alone, or give run to record them as one.`,
    );
  }
  const warnings = unique([...works.flatMap((work) => work?.warnings ?? []), ...pricing.prices.warnings]);
  if (options.cost === undefined && !tokensIn(options)) for (const warning of warnings) context.warn(warning);

  const { workflow, key, run } = workflowDefaults(options, context.env);
  return works.map((work, index) => {
    const logged = work?.fields;
    // An id that the caller gives may be used for other sessions too, whose totals have nothing to do with this one's.
    const hasTotal = logged?.run && !options.run && hasCost(logged);
    const fields: Partial<Marker> = {
      ...logged,
      runCostUsd: hasTotal ? wholeCostOf(runs[index] ?? [], pricing) : undefined,
      ...defined({
        agent: options.agent,
        harness: options.harness,
        role: options.role ?? (options.trial ? "author" : undefined),
        workflow,
        key,
        trial: options.trial,
        arm: options.arm,
        draw: options.trial && (options.turn === undefined && options.run ? options.run : drawOf(options, context.env)),
        handoff: options.handoff,
        tag: options.tag,
      }),
      ...defined({
        model: logged?.model ?? options.model,
        run: options.run ?? logged?.run ?? (run && index > 0 ? `${run}-${index}` : run),
      }),
      ...defined(countsIn(options)),
      ...costIn(options, pricing.prices, logged?.model, context),
    };
    const result = validate(markerSchema, defined(fields));
    if ("problem" in result) throw new UserError(`The marker is not valid: ${result.problem}. Correct the options.`);
    return defined(result.value);
  });
}

function tokensIn(options: Options): Marker["tokens"] {
  const tokens = defined({
    input: options["input-tokens"],
    output: options["output-tokens"],
    cacheRead: options["cache-read-tokens"],
    cacheWrite: options["cache-write-tokens"],
  });
  return Object.keys(tokens).length > 0 ? tokens : undefined;
}

function countsIn(options: Options): Partial<Marker> {
  const {
    session,
    "edit-turns": edit,
    "one-shot-turns": oneShot,
    "gates-passed": passed,
    "gates-escalated": escalated,
  } = options;
  if ((edit === undefined) !== (oneShot === undefined))
    throw new UserError("edit-turns and one-shot-turns go together. Give both, or neither.");
  return {
    tokens: tokensIn(options),
    session: session && { outcome: session, confidence: "high" },
    turns: edit === undefined || oneShot === undefined ? undefined : { edit, oneShot },
    gates: present([passed, escalated]).length > 0 ? { passed: passed ?? 0, escalated: escalated ?? 0 } : undefined,
  };
}

function costIn(options: Options, prices: Prices, loggedModel: string | undefined, context: Context): Partial<Marker> {
  const replaced = { costUsd: undefined, minCostUsd: undefined, runCostUsd: undefined, costBasis: undefined };
  if (options.cost !== undefined)
    return { ...replaced, costUsd: options.cost, costBasis: options["cost-basis"] ?? "reported" };
  const tokens = tokensIn(options);
  if (!tokens) return {};
  const usage = { id: "", isSum: true, input: 0, output: 0, cacheRead: 0, cacheWrite: 0, ...tokens };
  const quote = prices.of(usage, options.model ?? loggedModel);
  for (const warning of prices.warnings) context.warn(warning);
  if (typeof quote === "number") return { ...replaced, costUsd: rounded(quote, 8), costBasis: "priced" };
  const remedy = quote === "model" ? "Give a known model, or add its price" : `Add ${quote} to the model's price`;
  context.warn(`The tokens are unpriced, so the cost is unknown. ${remedy} under prices: in the configuration.`);
  return replaced;
}
