import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  LIMIT_NAMES,
  announce,
  decide,
  hasLimit,
  markdown
} from "./chunk-YYHWLVKV.js";
import "./chunk-R6PADGD6.js";
import "./chunk-F7GJOI7W.js";
import {
  Loader,
  folderToRead,
  hasOutcomeLabel,
  loadToRead
} from "./chunk-2OWKW2TP.js";
import "./chunk-PPRUUIX5.js";
import {
  agentName,
  findWorkItem,
  workItems
} from "./chunk-LXA6GKT4.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-4M4DNYVC.js";
import {
  eventSubject
} from "./chunk-T5OJLJXD.js";
import {
  rateOutputs
} from "./chunk-3T26KQBE.js";
import {
  agentsInUnreadMarkers,
  isAutomated
} from "./chunk-D5WAJWRC.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-BNOT5SNW.js";
import "./chunk-62X4YJ2B.js";
import {
  GitHubAccess
} from "./chunk-H27EDH2Y.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-4EV22GZX.js";
import "./chunk-VWVXL6ZF.js";
import "./chunk-LCGK4BUA.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-POIUGYR5.js";
import "./chunk-BSIH5UDB.js";
import {
  isTrusted
} from "./chunk-E7ZNVQNP.js";
import "./chunk-QYR4Q7NN.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OGMUUB5L.js";
import {
  present
} from "./chunk-V6X5V5W3.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-FTUCGHQZ.js";
import "./chunk-W6XXYCBX.js";
import "./chunk-XWM22EZF.js";
import "./chunk-NL3WW5U7.js";
import {
  Interrupted,
  UserError
} from "./chunk-RU7QXEW3.js";

// src/commands/check/scope.ts
async function scopeOf(number, options, context) {
  const loader = new Loader(await GitHubAccess.open(options, context), options, context, {
    include: [number],
    skipChecks: true,
    folder: folderToRead(options)
  });
  const subject = await loader.withPull(number);
  if (hasOutcomeLabel(subject.pull.labels, "allow")) return { passes: `#${number} is labelled outcome:allow.` };
  if (options.scope === "all") return { input: await loader.load() };
  const assess = async () => {
    const item = findWorkItem(
      { ...loader.plan, repositories: [subject.data], unread: [] },
      ({ row }) => row?.number === number
    );
    if (!item) throw new Interrupted(`GitHub could not deliver #${number}`);
    const found = whoMade(item, subject.pull, options, context);
    return "passes" in found || !await subject.isRevert() ? found : { passes: `#${number} is a revert.` };
  };
  const before = await assess();
  if ("passes" in before) return before;
  const input = await loader.load();
  const after = await assess();
  return "passes" in after ? after : { input, authors: after.authors, isOnePull: true };
}
function whoMade(item, pull, options, context) {
  const { config, row, leftOut, makers } = item;
  const passes = (reason) => ({ passes: `#${pull.number} ${reason}.` });
  if (row && !isTrusted(config, row) && !item.corrections.some(({ exclude }) => exclude === false))
    return passes("is left out of the figures (untrusted)");
  const isCorrected = item.corrections.some(({ agent }) => agent !== void 0);
  const unread = isCorrected ? [] : unreadAuthors(pull, row?.problems);
  const mayBeAgents = leftOut === "other-bases" || leftOut === "automation" && unread.length > 0;
  if (leftOut && !mayBeAgents) return passes(`is left out of the figures (${leftOut})`);
  if (unread.length > 0)
    context.warn(`#${pull.number} counts as an agent's until this is corrected: ${row?.problems?.join("; ")}.`);
  if (unread.includes(void 0)) return {};
  const isBorneOut = ({ agent, mark }) => mark !== "branch" || isAutomated(pull.author) || config.agents?.[agent]?.branches !== void 0;
  const authors = [
    ...makers.filter((maker) => maker.role === "author" && isBorneOut(maker)),
    ...present(unread).map((agent) => ({ agent: agentName(config, agent) }))
  ];
  if (authors.length === 0)
    return passes(item.countedElsewhere?.as === "releases" ? "is a release" : "is a person's change");
  const isJudged = options.agents?.some((name) => authors.some(({ agent }) => agent === agentName(config, name))) ?? true;
  return isJudged ? { authors } : passes("is by none of the agents to judge");
}
function unreadAuthors({ body }, problems = []) {
  const lostLines = problems.some((problem) => /^typed lines: |^typed line: agent /.test(problem));
  return [...agentsInUnreadMarkers(body), ...lostLines ? [void 0] : []];
}

// src/commands/check/check.ts
async function run(options, context) {
  if (!hasLimit(options)) throw new UserError(`check needs a limit. Set at least one of ${LIMIT_NAMES.join(", ")}.`);
  const unjudged = (verdict, reason) => resultOf({
    ...announce(verdict, { headline: `${verdict}: ${reason}`, details: [] }, options, context),
    readings: []
  });
  const event = context.env.GITHUB_EVENT_NAME ?? "";
  if (event === "merge_group")
    return unjudged("pass", "a merge queue's pull requests were judged before they joined it.");
  const number = event.startsWith("pull_request") && !options.git ? eventSubject(context.env).pullRequest : void 0;
  let scope;
  try {
    scope = number === void 0 ? { input: await loadToRead(options, context, { skipChecks: true }) } : await scopeOf(number, options, context);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    return unjudged("incomplete", `${error.message}, so nothing was judged. Run again later.`);
  }
  if ("passes" in scope) return unjudged("pass", scope.passes);
  const work = { ...scope.input, ...workItems(scope.input) };
  for (const warning of work.warnings) context.warn(warning);
  const roles = options.roles ?? (scope.isOnePull ? ["author"] : void 0);
  const decision = decide(work, { ...options, roles }, context, scope.authors);
  return resultOf(decision, { complete: String(decision.row !== void 0) });
}
function resultOf({ verdict, readings, text, block, failure, row }, more = {}) {
  return {
    text,
    json: { verdict, readings },
    outputs: { ...rateOutputs(row), ...more, verdict },
    jobSummary: markdown([block]),
    failure
  };
}
export {
  run
};
