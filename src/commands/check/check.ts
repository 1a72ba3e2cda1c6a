import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { eventSubject } from "../../interface/workflow-run.js";
import { foldersAlone, loadToRead } from "../../load/load.js";
import { hasLimit, LIMIT_NAMES } from "../../measure/gate/limits.js";
import type { Verdict } from "../../measure/gate/verdict.js";
import { markdown } from "../../render/markdown.js";
import { Interrupted, UserError } from "../../util/errors.js";
import { announce, type Decision, decide } from "../decision.js";
import { rateOutputs } from "../results.js";
import { type CheckScope, everyoneIn, scopeOf } from "./scope.js";

export async function run(options: Options, context: Context): Promise<Result> {
  if (!hasLimit(options)) throw new UserError(`check needs a limit. Set at least one of ${LIMIT_NAMES.join(", ")}.`);
  const unjudged = (verdict: Verdict, reason: string): Result =>
    resultOf({
      ...announce(verdict, { headline: `${verdict}: ${reason}`, details: [] }, options, context),
      readings: [],
    });

  const event = context.env.GITHUB_EVENT_NAME ?? "";
  if (event === "merge_group")
    return unjudged("pass", "a merge queue's pull requests were judged before they joined it.");
  const asksGitHub = event.startsWith("pull_request") && !options.git && !(await foldersAlone(options, context));
  const number = asksGitHub ? eventSubject(context.env).pullRequest : undefined;
  let scope: CheckScope;
  try {
    scope =
      number === undefined
        ? everyoneIn(await loadToRead(options, context, { skipChecks: true }))
        : await scopeOf(number, options, context);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    return unjudged("incomplete", `${error.message}, so nothing was judged. Run again later.`);
  }
  if ("passes" in scope) return unjudged("pass", scope.passes);

  const { work } = scope;
  for (const warning of work.warnings) context.warn(warning);
  // Only an agent's own pull requests are blocked, so only its own work is held against it.
  const roles = options.roles ?? (scope.isOnePull ? ["author" as const] : undefined);
  const decision = decide(work, { ...options, roles }, context, scope.authors);
  return resultOf(decision, { complete: String(decision.row !== undefined) });
}

function resultOf({ verdict, readings, text, block, failure, row }: Decision, more: Result["outputs"] = {}): Result {
  return {
    text,
    json: { verdict, readings },
    outputs: { ...rateOutputs(row), ...more, verdict },
    jobSummary: markdown([block]),
    failure,
  };
}
