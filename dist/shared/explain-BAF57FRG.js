import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  loadToRead
} from "./chunk-2TTMZTV4.js";
import "./chunk-7RBMD7JJ.js";
import {
  LEFT_OUT_AS,
  describeCost
} from "./chunk-GBWJWLN7.js";
import {
  whatItSets
} from "./chunk-IIGJO3ZG.js";
import {
  referenceTo,
  spelledOut
} from "./chunk-R6PADGD6.js";
import "./chunk-N2OYYZMS.js";
import "./chunk-7NWAHWY6.js";
import "./chunk-2DMAYKBU.js";
import "./chunk-LQFR46OV.js";
import "./chunk-DQW3K3RT.js";
import {
  LEAST_REPEATS,
  allCommitsOf,
  findWorkItem,
  inOrderOfMerging,
  ownPushes,
  reasonsIncomplete
} from "./chunk-BEILHBIR.js";
import {
  costOf,
  isMergedOnly,
  isRewritten,
  isUnmeasured,
  observedOf,
  referenceOf,
  survivalOf,
  wasFixed,
  wholeShare
} from "./chunk-35N63Z4Y.js";
import "./chunk-47Z4RGQT.js";
import "./chunk-FNNZGZKL.js";
import "./chunk-IS2GVX6C.js";
import "./chunk-VNPUIHI3.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-VARMPOWI.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-NP3WRDSS.js";
import {
  oneLine
} from "./chunk-3LZFPCVK.js";
import "./chunk-DKNGYLQC.js";
import "./chunk-WSSTPLDU.js";
import "./chunk-LKONKTPW.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-5SLZ7ZDM.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import {
  isTrusted,
  sourceInWords
} from "./chunk-WH2T2HV2.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import {
  FIX_DAYS,
  SETTLING_DAYS,
  changeFor,
  isConfirmed,
  isDue,
  isRelanded,
  splitIds
} from "./chunk-7KKQ24RU.js";
import "./chunk-GHJENKY7.js";
import {
  dollars,
  integer,
  percent,
  plural
} from "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import {
  addDays,
  dateOf,
  isInside
} from "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import {
  present,
  sum
} from "./chunk-G55PF5ON.js";
import {
  UserError
} from "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/render/answers/after-merge.ts
var GAPS = {
  "too-large": "unknown: its diff, or a later one in the same files, is too large to read",
  missing: "unknown: the clone lacks files or commits that it needs",
  "off-branch": "unknown: its commit is not on a counted branch",
  routine: "not measured: it is routine",
  relanded: "not measured: it was reverted and re-landed"
};
var FIXES = {
  named: "it names this change as the cause, and touches one of its files",
  lines: `probable: a fix within ${FIX_DAYS} days that took over half of its removed lines from this change`
};
function describeLines(item, observed, window) {
  const { lines, traced, at } = observed;
  const survival = survivalOf(item);
  const day = dateOf(addDays(at, SETTLING_DAYS));
  if (item.row?.base) return "not measured: it was merged into a branch that is not under branches";
  if (item.routine) return GAPS.routine;
  if (isRelanded(observed)) return GAPS.relanded;
  if (lines && survival !== void 0) {
    const rewritten = isRewritten(item) ? ", so it counts as rewritten" : "";
    return `${integer(lines.kept)} of ${integer(lines.added)} (${percent(survival)}) were still there on ${day}${rewritten}`;
  }
  if (traced?.gap) return GAPS[traced.gap];
  if (traced?.settled) return "none of its own that count";
  if (isUnmeasured(item, window)) return `unknown: ${item.ledger.lineScan?.stopped ?? "no report has measured them"}`;
  if (item.ledger.source === "clone") return `not yet: counted once the clone has a commit after ${day}`;
  return `not yet: counted by the ${isDue(observed, window.today) ? "next report" : `first report after ${day}`}`;
}
function changeThatLanded({ rows }, commit) {
  for (const row of rows.values()) {
    if (row.commit?.startsWith(commit) || row.landedWith?.includes(commit)) return { pullRequest: row.number };
  }
  return { commit };
}
function afterMergeFacts(item, window) {
  const observed = observedOf(item);
  if (!observed || item.outcome !== "merged") return [];
  const name = (change) => spelledOut(referenceTo(item.ledger, change));
  const { takenBy = [], fixes = [] } = observed;
  const noFix = wasFixed(item) === void 0 ? "unknown" : "no follow-up fix found";
  return [
    ["lines", [describeLines(item, observed, window)]],
    [
      "taken",
      takenBy.map(({ commit, lines }) => `${plural(lines, "line")} by ${name(changeThatLanded(item.ledger, commit))}`)
    ],
    [
      "fixed",
      fixes.length > 0 ? fixes.map((fix) => `by ${name(fix)} (${fix.evidence}: ${FIXES[fix.evidence]})`) : [noFix]
    ]
  ];
}

// src/render/answers/explanation.ts
var MOST_NAMED = 10;
var SOURCES = {
  marker: "a marker in the body",
  parked: "a run parked beside the ledger",
  lines: "a typed Agent: line",
  label: "an agent: label",
  fingerprint: "a fingerprint",
  note: "a git-ai note that gives it a tenth or more of the added lines",
  checkpoint: "an Entire checkpoint",
  correction: "a correction"
};
var ROUTINE = {
  release: "its subject is a version bump's or a release's",
  account: "its account is under automation in the configuration",
  repeated: `it is one of ${LEAST_REPEATS} or more changes with the same subject, numbers and ids aside, on the same few files`
};
var EVIDENCE = {
  "back-reference": "it names this pull request, and a commit's trailer names one of its commits",
  trailer: "a commit's trailer names one of its commits",
  diff: "it says that it reverts, and its changed files undo this change's",
  manual: "the configuration says so",
  unconfirmed: "what landed is not shown to undo this change"
};
function describeEngagement(item, engagement) {
  const { agent, role, model, workflow, run: run2, source, mark, mergedOnly } = engagement;
  const details = present([
    role,
    model && `model ${model}`,
    workflow && `workflow ${workflow}`,
    run2 && `run ${run2}`,
    describeCost(item, engagement)
  ]);
  const from = engagement.isLocal ? "a session on this machine" : mark && source === "parked" ? `the ${sourceInWords(mark)}` : SOURCES[source] + (mark ? `: ${mark}` : "");
  return `${agent} (${details.join(", ")}), from ${from}${mergedOnly ? ", seen only once merged" : ""}`;
}
function pullRequests({ ledger }, numbers) {
  const named = numbers.slice(0, MOST_NAMED).map((pullRequest) => referenceTo(ledger, { pullRequest }).label);
  return named.join(", ") + (numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : "");
}
function describeOutcome({ outcome, ledger, at, row, isStale }) {
  if (!row)
    return `pushed on ${dateOf(at)}, with no pull request${ledger.source === "clone" ? " that a clone can see, as a rebase merge is too" : ""}`;
  if (outcome !== row.outcome) return `${outcome}, by a correction; it was found ${row.outcome}`;
  if (outcome === "open")
    return `open${isStale ? " and stale, with no new commit for 30 days" : ""}, and so in no rate`;
  if (outcome !== "merged")
    return `${outcome} on ${dateOf(at)}: not merged${outcome === "rejected" ? ", and a review, hand-off or label turned it down" : ""}`;
  const how = row.cherryPicked ? ": closed, but all of its commits were cherry-picked" : row.landedByBot ? ": closed, but landed by a bot" : "";
  return `merged on ${dateOf(at)}${how}${row.commit ? ` as ${spelledOut(referenceTo(ledger, { commit: row.commit }))}` : ""}`;
}
function describeCounting(item, window) {
  const { leftOut, countedElsewhere: elsewhere, makers, push } = item;
  if (leftOut) return `left out ${LEFT_OUT_AS[leftOut].what} (setting: ${LEFT_OUT_AS[leftOut].setting})`;
  if (elsewhere?.as === "superseded")
    return `in ${pullRequests(item, elsewhere.pullRequests)}, which merged with all of its commits, and has its agents and costs`;
  if (elsewhere) {
    const inside = elsewhere.pullRequests.length > 0 ? pullRequests(item, elsewhere.pullRequests) : "the changes that it carries";
    return `in no row: it is a release with no agent marks of its own, and its work counts in ${inside}`;
  }
  if (!isInside(window, item.at)) {
    if (item.isStale) return "as stale only, since it last changed outside the window";
    return `outside the window, ${dateOf(window.start)} to ${dateOf(window.last)}; widen it to count this and look for its reverts`;
  }
  if (push)
    return `among ${makers.length > 0 ? "agents'" : "people's"} pushes, which have rows of their own, no accept rate, and reach no gate`;
  const row = makers.length > 0 ? "as agent work" : "in the no agent row";
  return isMergedOnly(wholeShare(item)) ? `${row}, but not in accept rate, since it would not be seen had it not merged` : row;
}
function describeOrigin(item) {
  const { byWorkflow, declared, noted, checkpointIds, checkpointed } = observedOf(item) ?? {};
  const checkpoints = plural(splitIds(checkpointIds).length, "Entire checkpoint");
  return present([
    item.row?.fromHead && `its commits are those under refs/pull/${item.row.number}/head`,
    byWorkflow && "a workflow's account began it, so an agent that marks it is its author",
    declared?.workflow && `its subject starts with the title-prefix that the workflow ${declared.workflow} had declared`,
    noted?.of === "" && "a git-ai note of it could not be read",
    noted?.of && !noted.engagements ? "its git-ai notes give no agent a tenth of its added lines" : void 0,
    checkpointIds && (checkpointed ? `it names ${checkpoints}, and has its own part of ${plural(checkpointed.length, "session")}${checkpointed.some(({ model }) => !model) ? ". A session that names no model has no cost" : ""}` : `it names ${checkpoints} that no report has found, or that another change named first`)
  ]);
}
function describeCommits(item) {
  const { row, supersedes } = item;
  return present([
    supersedes && `it took over ${pullRequests(item, supersedes)}, and has the agents and costs of both`,
    row?.fromCounted && "it is from a counted branch, where each of its commits counts already",
    row?.borrowed ? `${integer(row.borrowed)} of ${splitIds(row.commits).length} belong to other pull requests, and give it no agent or cost` : void 0,
    row?.base && row.carriedBy ? `merged into another branch, and carried on by ${pullRequests(item, [row.carriedBy])}` : void 0,
    row?.minorMarks && `${row.minorMarks.join(", ")} marks only later commits with under a tenth of the changed lines, which is not making it`
  ]);
}
function explanation(item, window) {
  const { ledger, row, push, makers, reviewers, reverts, corrections } = item;
  const observed = observedOf(item);
  const describeRevert = (revert) => {
    const standing = reverts.includes(revert) ? "counted" : "not counted";
    const relanded = revert.relanded ? `; re-landed by ${spelledOut(referenceTo(ledger, revert.relanded))}` : "";
    return `by ${spelledOut(referenceTo(ledger, revert))} on ${dateOf(revert.at)}, ${standing} (${revert.evidence}: ${EVIDENCE[revert.evidence]})${relanded}`;
  };
  const cost = costOf(wholeShare(item));
  const part = sum(item.makers, ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd);
  const allReverts = [.../* @__PURE__ */ new Set([...observed?.reverts ?? [], ...reverts])];
  const undoes = ledger.claims.filter(({ pullRequest, commit }) => row ? pullRequest === row.number : commit === push?.commit).flatMap(({ targets }) => targets);
  const noAgent = item.countedElsewhere?.as === "superseded" ? [] : ["none: no marker, typed line, label, fingerprint or record in git counts for one"];
  const facts = [
    ["agent", makers.length > 0 ? makers.map((run2) => describeEngagement(item, run2)) : noAgent],
    ["reviewer", reviewers.map((run2) => describeEngagement(item, run2))],
    ["origin", describeOrigin(item)],
    ["routine", present([item.routine && ROUTINE[item.routine]])],
    ["commits", describeCommits(item)],
    ["outcome", [describeOutcome(item)]],
    [
      "cost",
      [
        cost === void 0 ? `${part > 0 ? `at least ${dollars(part)}` : "unknown"}${makers.length > 0 ? ": not every engagement has a whole one" : ""}` : `${dollars(cost)} over ${plural(makers.length, "engagement")}`
      ]
    ],
    [
      "reverted",
      allReverts.length > 0 ? allReverts.map(describeRevert) : item.outcome === "merged" ? ["no revert found"] : []
    ],
    [
      "undoes",
      undoes.map(
        (target) => `${spelledOut(referenceTo(ledger, target))} (${isConfirmed(target) ? target.evidence : "unconfirmed"})`
      )
    ],
    [
      "checks",
      row ? [row.unknown?.includes("checks") ? "unknown" : `${plural(row.failedHeads?.length ?? 0, "head")} failed`] : []
    ],
    ...afterMergeFacts(item, window),
    ["kind", present([observed?.kind])],
    ["counted", [describeCounting(item, window)]],
    ["corrected", corrections.map((correction) => `${whatItSets(correction)} (${correction.reason})`)],
    ["unread", row?.problems ?? []]
  ];
  const { label, url } = referenceTo(ledger, referenceOf(item), true);
  const lines = facts.flatMap(([name, values]) => values.map((value) => `${name.padEnd(10)}${oneLine(value)}`));
  return present([`${label} ${oneLine(observed?.title ?? "")}`, url, "", ...lines]).join("\n");
}

// src/commands/explain.ts
async function run(options, context) {
  const { pullRequest, commit } = options.change ?? {};
  const loaded = await loadToRead(options, context, { include: present([pullRequest]) });
  if (loaded.isRollUp) throw new UserError("repositories: explain takes one repository. Give it as owner/name.");
  const gaps = reasonsIncomplete(loaded);
  for (const gap of gaps) context.warn(`Incomplete. ${gap}`);
  const ledger = loaded.repositories[0]?.ledger;
  const found = ledger && (ledger.rows.get(pullRequest ?? 0) ?? (commit ? changeWith(commit, loaded.repositories[0]) : void 0));
  const wanted = found && changeFor(found);
  const item = wanted && findWorkItem(
    loaded,
    ({ row, push }) => wanted.pullRequest ? row?.number === wanted.pullRequest : push?.commit === wanted.commit
  );
  if (!item) throw new UserError(notFound(options, gaps.length === 0));
  const { outcome, leftOut, countedElsewhere, supersedes, isStale, makers, reviewers, reverts, kept, corrections } = item;
  return {
    text: explanation(item, loaded.window),
    json: {
      repository: item.ledger.repository,
      number: item.row?.number,
      commit: observedOf(item)?.commit,
      outcome,
      leftOut,
      routine: item.routine,
      countedElsewhere,
      supersedes,
      stale: isStale,
      engagements: [...makers, ...reviewers].map(asJson),
      reverts,
      kept,
      corrections,
      observed: observedOf(item)
    }
  };
}
function asJson(run2) {
  const { target: _target, step: _step, relation: _relation, pushed: _pushed, otherCommits: _commits, ...shown } = run2;
  return shown;
}
function changeWith(id, data) {
  if (!data) return void 0;
  const isIt = (other) => other.startsWith(id) || id.startsWith(other);
  const holders = [...data.ledger.rows.values()].filter((row) => allCommitsOf(row).some(isIt));
  const [first] = inOrderOfMerging(holders, (row) => isTrusted(data.config, row));
  return ownPushes(data).find((push) => isIt(push.commit)) ?? first ?? holders.at(-1);
}
function notFound({ change, git }, isComplete) {
  const name = change?.commit ?? `#${change?.pullRequest}`;
  if (!isComplete) return `${name} could not be read. Run again later.`;
  if (change?.commit)
    return `No pull request or push in the window has the commit ${name}. A merge that no pull request made is no work itself. Check the id, or widen --window-days.`;
  return git ? `No commit in the window lands ${name}. Widen --window-days, or leave out --git to ask GitHub.` : `There is no pull request ${name}. Check the number.`;
}
export {
  run
};
