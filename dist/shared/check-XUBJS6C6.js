import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  loadToRead
} from "./chunk-NPI73FYK.js";
import {
  eventSubject
} from "./chunk-ANJDMC7W.js";
import {
  PullReader,
  claimOfPull,
  classifyPull,
  configFor,
  emptyLedger,
  hasOutcomeLabel,
  isPlainRevert,
  rulesOf
} from "./chunk-JDS62YQ7.js";
import "./chunk-G4AHFRAQ.js";
import {
  measure
} from "./chunk-H5RXAXXX.js";
import {
  LIMIT_NAMES,
  decide,
  hasLimit,
  markdown,
  rateOutputs,
  rulingBlock,
  warnOfGaps
} from "./chunk-CBSDFCR4.js";
import {
  EXIT
} from "./chunk-B63SRQLW.js";
import "./chunk-HQ6DUDFK.js";
import {
  GitHubAccess,
  Policy,
  agentName
} from "./chunk-MTINTERK.js";
import "./chunk-M4DJYSQ4.js";
import "./chunk-EHMPTA46.js";
import {
  unique
} from "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-R4K46HF4.js";
import "./chunk-ZK6C5H4X.js";
import "./chunk-UQUAVVVJ.js";
import {
  Interrupted,
  UserError
} from "./chunk-6KE5KV7M.js";

// src/commands/check.ts
async function run(options, context) {
  if (!hasLimit(options)) throw new UserError(`check needs a limit. Set at least one of ${LIMIT_NAMES.join(", ")}.`);
  let scope;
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
    failure
  };
}
function unscanned(verdict, reason) {
  const headline = `${verdict}: ${reason}`;
  return {
    text: headline,
    json: { verdict, readings: [] },
    outputs: { ...rateOutputs(void 0), verdict },
    jobSummary: markdown([rulingBlock({ headline, details: [] }, verdict !== "pass")]),
    failure: verdict === "pass" ? void 0 : { exitCode: EXIT.couldNotRun, message: headline }
  };
}
async function scopeOf(options, context) {
  const event = context.env.GITHUB_EVENT_NAME ?? "";
  if (event === "merge_group") return { passes: "a merge queue's pull requests were judged before they joined it." };
  const number = event.startsWith("pull_request") && !options.git ? eventSubject(context.env).pullRequest : void 0;
  if (number === void 0) return {};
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
    scannedOn: ""
  });
  const policy = new Policy({ ledger, config }, options["revert-evidence"], pull.updatedAt);
  const { makers, leftOut } = policy.ofRow(classifyPull(pull, rules));
  if (leftOut && leftOut !== "other-bases") return { passes: `#${number} is left out of the figures (${leftOut}).` };
  const authors = unique(makers.filter(({ role }) => role === "author").map(({ agent }) => agent));
  if (authors.length === 0) return { passes: `#${number} is a person's change.` };
  const isJudged = options.agents?.some((agent) => authors.includes(agentName(config, agent))) ?? true;
  return isJudged ? { authors } : { passes: `#${number} is by none of the agents to judge.` };
}
export {
  run
};
