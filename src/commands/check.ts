import { hasOutcomeLabel } from "../classify/agents/labels.js";
import { claimOfPull, isPlainRevert } from "../classify/reverts/claims.js";
import { classifyPull } from "../classify/work/pull-request.js";
import { PullReader } from "../collect/github/pull-reader.js";
import { type Context, EXIT, type Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { eventSubject } from "../interface/workflow-run.js";
import { emptyLedger } from "../ledger/create.js";
import { GitHubAccess } from "../load/github-access.js";
import { loadToRead } from "../load/load.js";
import { configFor } from "../load/repository-loader.js";
import { measure } from "../measure/summary.js";
import { hasLimit, LIMIT_NAMES } from "../measure/verdict.js";
import { agentName, Policy } from "../measure/work/policy.js";
import { rulingBlock } from "../render/answers/verdict.js";
import { markdown } from "../render/markdown.js";
import { rulesOf } from "../scan/github-scan.js";
import { unique } from "../util/collections.js";
import { Interrupted, UserError } from "../util/errors.js";
import { decide, rateOutputs, warnOfGaps } from "./results.js";

/** Why no scan is needed, or which agents to judge. Without `authors`, everyone is. */
type Scope = { passes: string } | { authors?: string[] };

export async function run(options: Options, context: Context): Promise<Result> {
  if (!hasLimit(options)) throw new UserError(`check needs a limit. Set at least one of ${LIMIT_NAMES.join(", ")}.`);
  let scope: Scope;
  try {
    scope = await scopeOf(options, context);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    return { ...unscanned("incomplete", `${error.message}, so nothing was judged. Run again later.`), text: "" };
  }
  if ("passes" in scope) return unscanned("pass", scope.passes);

  const { pooled } = measure(await loadToRead(options, context));
  if (pooled.summary.complete) warnOfGaps(pooled, context);
  const { verdict, readings, text, block, failure, row } = decide(pooled, options, context, scope.authors);
  return {
    text,
    json: { verdict, readings },
    outputs: { ...rateOutputs(row), complete: String(pooled.summary.complete), verdict },
    jobSummary: markdown([block]),
    failure,
  };
}

function unscanned(verdict: "pass" | "incomplete", reason: string): Result {
  const headline = `${verdict}: ${reason}`;
  return {
    text: headline,
    json: { verdict, readings: [] },
    outputs: { ...rateOutputs(undefined), verdict },
    jobSummary: markdown([rulingBlock({ headline, details: [] }, verdict !== "pass")]),
    failure: verdict === "pass" ? undefined : { exitCode: EXIT.couldNotRun, message: headline },
  };
}

async function scopeOf(options: Options, context: Context): Promise<Scope> {
  const event = context.env.GITHUB_EVENT_NAME ?? "";
  if (event === "merge_group") return { passes: "a merge queue's pull requests were judged before they joined it." };
  const number = event.startsWith("pull_request") && !options.git ? eventSubject(context.env).pullRequest : undefined;
  if (number === undefined) return {};

  // Read afresh, since the event has no commits, and on a re-run has the labels of the first run.
  const access = await GitHubAccess.open(options, context);
  const repository = await access.repository(access.home ?? access.only);
  const config = await configFor(access, repository);
  const [pull] = (await new PullReader(access.client, repository.name, false).byNumber([number])).pulls;
  if (!pull) throw new Interrupted(`GitHub could not deliver #${number}`);
  if (hasOutcomeLabel(pull.labels, "allow")) return { passes: `#${number} is labelled outcome:allow.` };
  if (options.scope === "all") return {};

  const rules = rulesOf(repository, config);
  const claim = claimOfPull(pull, rules);
  if (claim && isPlainRevert(claim)) return { passes: `#${number} is a revert.` };
  const ledger = emptyLedger({
    repository: repository.name,
    private: repository.private,
    source: "github",
    scannedOn: "",
  });
  const policy = new Policy({ ledger, config }, options["revert-evidence"], pull.updatedAt);
  const { makers, leftOut } = policy.ofRow(classifyPull(pull, rules));
  if (leftOut && leftOut !== "other-bases") return { passes: `#${number} is left out of the figures (${leftOut}).` };
  const authors = unique(makers.filter(({ role }) => role === "author").map(({ agent }) => agent));
  if (authors.length === 0) return { passes: `#${number} is a person's change.` };
  const isJudged = options.agents?.some((agent) => authors.includes(agentName(config, agent))) ?? true;
  return isJudged ? { authors } : { passes: `#${number} is by none of the agents to judge.` };
}
