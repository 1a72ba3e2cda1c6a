import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  eventSubject
} from "./chunk-Y5A2EFCN.js";
import {
  LIMIT_NAMES,
  announce,
  decide,
  hasLimit,
  markdown
} from "./chunk-QAMEXMP5.js";
import {
  rateOutputs
} from "./chunk-SDMBHO56.js";
import "./chunk-UEZVQDMI.js";
import {
  Loader,
  folderToRead,
  foldersAlone,
  loadToRead
} from "./chunk-2TTMZTV4.js";
import {
  isAutomated
} from "./chunk-7RBMD7JJ.js";
import "./chunk-R6PADGD6.js";
import "./chunk-N2OYYZMS.js";
import "./chunk-7NWAHWY6.js";
import "./chunk-DQW3K3RT.js";
import {
  agentName,
  allWork,
  workItems
} from "./chunk-BEILHBIR.js";
import "./chunk-35N63Z4Y.js";
import {
  GitHubAccess
} from "./chunk-47Z4RGQT.js";
import "./chunk-FNNZGZKL.js";
import "./chunk-IS2GVX6C.js";
import "./chunk-VNPUIHI3.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-VARMPOWI.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-3LZFPCVK.js";
import {
  skipOptimising
} from "./chunk-DKNGYLQC.js";
import "./chunk-WSSTPLDU.js";
import {
  agentsInUnreadMarkers,
  hasOutcomeLabel
} from "./chunk-LKONKTPW.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-5SLZ7ZDM.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-WH2T2HV2.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-7KKQ24RU.js";
import "./chunk-GHJENKY7.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import {
  present
} from "./chunk-G55PF5ON.js";
import {
  Interrupted,
  UserError
} from "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/commands/check/scope.ts
async function scopeOf(number, options, context) {
  skipOptimising();
  const loader = new Loader(await GitHubAccess.open(options, context), options, context, {
    include: [number],
    skipChecks: true,
    folder: folderToRead(options, context)
  });
  const subject = await loader.withPull(number);
  if (hasOutcomeLabel(subject.pull.labels, "allow")) return { passes: `#${number} is labelled outcome:allow.` };
  if (options.scope === "all") return everyoneIn(await loader.load());
  const isSubject = ({ ledger, row }) => ledger === subject.data.ledger && row?.number === number;
  const assess = async (item) => {
    if (!item) throw new Interrupted(`GitHub could not deliver #${number}`);
    const found = whoMade(item, subject.pull, options, context);
    return "passes" in found || !await subject.isRevert() ? found : { passes: `#${number} is a revert.` };
  };
  const stored = allWork({ ...loader.plan, repositories: [subject.data], unread: [] }).find(isSubject);
  const before = await assess(stored);
  if ("passes" in before) return before;
  const input = await loader.load();
  const all = allWork(input);
  const after = await assess(all.find(isSubject) ?? stored);
  return "passes" in after ? after : { ...everyoneIn(input, all), authors: after.authors, isOnePull: true };
}
function everyoneIn(input, all) {
  return { work: { ...input, ...workItems(input, all) } };
}
function whoMade(item, pull, options, context) {
  const { config, row, leftOut, makers } = item;
  const passes = (reason) => ({ passes: `#${pull.number} ${reason}.` });
  if (item.isUntrusted) return passes("is left out of the figures (untrusted)");
  const unread = item.fix.agent ? [] : unreadAuthors(pull, row?.problems);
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
  const asksGitHub = event.startsWith("pull_request") && !options.git && !await foldersAlone(options, context);
  const number = asksGitHub ? eventSubject(context.env).pullRequest : void 0;
  let scope;
  try {
    scope = number === void 0 ? everyoneIn(await loadToRead(options, context, { skipChecks: true })) : await scopeOf(number, options, context);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    return unjudged("incomplete", `${error.message}, so nothing was judged. Run again later.`);
  }
  if ("passes" in scope) return unjudged("pass", scope.passes);
  const { work } = scope;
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
