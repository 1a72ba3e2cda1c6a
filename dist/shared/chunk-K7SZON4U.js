import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  increments,
  sumOfTotals
} from "./chunk-FKZ56OLR.js";
import {
  keepFinal
} from "./chunk-6WFESG6M.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  ascending,
  groupBy,
  present,
  unique
} from "./chunk-G55PF5ON.js";

// src/collect/logs/sessions.ts
function joinSessions(transcripts) {
  const byId = new Map(transcripts.toSorted(summariesFirst).map((transcript) => [transcript.id, transcript]));
  const lineOf = (transcript) => {
    const line = /* @__PURE__ */ new Set([transcript]);
    for (const member of line) if (member.parent) line.add(byId.get(member.parent) ?? member);
    return [...line];
  };
  const rootOf = (transcript) => lineOf(transcript).at(-1) ?? transcript;
  const inOrder = transcripts.toSorted(ascending(({ endedAt = 0 }) => endedAt)).sort((a, b) => Number(Boolean(a.parent)) - Number(Boolean(b.parent)) || (a.startedAt ?? 0) - (b.startedAt ?? 0));
  const families = groupBy(inOrder, (transcript) => {
    const root = rootOf(transcript);
    return `${root.agent} ${root.id ?? root.path}`;
  });
  const added = increments(transcripts.map(({ totals }) => totals));
  const requests = /* @__PURE__ */ new Map();
  const seen = /* @__PURE__ */ new Set();
  const isNew = (id) => id === void 0 || !seen.has(id) && Boolean(seen.add(id));
  return [...families.values()].map((family) => {
    const root = rootOf(family[0]);
    const hasOwnLog = family.some(({ isSummary, isSubagent }) => !isSummary && !isSubagent);
    const counted = family.filter(({ isSummary }) => !(isSummary && hasOwnLog));
    const own = /* @__PURE__ */ new Map();
    let hasCopies = false;
    for (const usage of counted.flatMap((member) => withoutReplay(lineOf(member)))) {
      if (!requests.has(usage.id)) own.set(usage.id, usage);
      hasCopies ||= !own.has(usage.id);
      keepFinal(requests, usage);
    }
    const sum = hasCopies ? void 0 : sumOfTotals(counted.flatMap(({ totals }) => totals.map((one) => added.get(one) ?? one)));
    const total = sum && { ...sum, later: uncovered(counted, own) };
    const main = family.filter(({ state, isSubagent }) => (state.messages > 0 || state.ending) && !isSubagent);
    const logged = main.filter(({ isHeadless }) => !isHeadless);
    return {
      agent: root.agent,
      id: root.id && (/^[\w.:-]{1,100}$/.test(root.id) ? root.id : digest(root.id)),
      paths: unique([...main, ...family].map(({ path }) => path)),
      endedAt: Math.max(...family.map(({ endedAt = 0 }) => endedAt)) || void 0,
      startedAt: present(family.map(({ startedAt }) => startedAt)).sort(ascending((at) => at))[0],
      place: (logged.at(-1) ?? root).place,
      usage: [...own.values()],
      total,
      turns: (logged.length > 0 ? logged : main).flatMap(({ turns }) => turns).filter(({ id }) => isNew(id)),
      state: (main.findLast(({ isHeadless, state }) => isHeadless && state.ending) ?? main.at(-1) ?? root).state,
      hasEdited: hasEdited(family),
      work: workIn(counted, isNew),
      links: family.flatMap(({ links }) => links),
      gaps: [...gapsIn(counted, total, isNew), ...root.hasLostItsStart ? [withoutStart(root)] : []],
      caveats: unique([...counted.flatMap(({ caveats }) => caveats), ...root.mayReplay ? [withoutParent(root)] : []])
    };
  });
}
function isWork({ usage, total, state, gaps }) {
  return usage.length > 0 || total !== void 0 || state.messages > 1 || gaps.length > 0;
}
function placesOf({ place, usage }) {
  return unique(present([place, ...usage.map((request) => request.place)]));
}
function hasEdited(logs) {
  const shown = logs.filter((log) => log.hasEdited !== void 0);
  return shown.length > 0 ? shown.some((log) => log.hasEdited) : void 0;
}
function workIn(family, isNew) {
  const all = family.flatMap(({ work, parent }) => {
    const isOwn = (call, at, what) => {
      const [isNewCall, isNewRow] = [isNew(`${call} ${what}`), isNew(`${call} ${what} ${at}`)];
      return parent && !call.startsWith("#") ? isNewCall : isNewRow;
    };
    if (!work) return [];
    const edits = work.edits.filter(({ call, at, path, lines }) => isOwn(call, at, `${path} ${lines[0]}`));
    return { ...work, edits, commits: work.commits.filter(({ commit }) => isNew(`commit ${commit}`)) };
  });
  if (all.length === 0) return void 0;
  return {
    edits: all.flatMap(({ edits }) => edits),
    commits: all.flatMap(({ commits }) => commits),
    writesInShell: all.some(({ writesInShell }) => writesInShell),
    delivers: all.some(({ delivers }) => delivers)
  };
}
function summariesFirst(a, b) {
  return Number(Boolean(b.isSummary)) - Number(Boolean(a.isSummary));
}
function withoutParent({ path }) {
  return `${path} was forked from a session whose log was not given, so its cost may include the parent's. Give both logs.`;
}
function withoutStart({ path }) {
  return `${path} does not show where its parent's requests end, and that log was not given. Give both logs.`;
}
function withoutReplay([member, ...ancestors]) {
  const mayBeCopy = ({ echo }) => Boolean(echo && (member.mayReplay || echo.isInherited));
  if (!member.usage.some(mayBeCopy)) return member.usage;
  if (!ancestors.some(({ isSummary }) => !isSummary)) return member.usage.filter(({ echo }) => !echo?.isInherited);
  const turns = new Map(ancestors.flatMap(({ usage }) => usage.map(({ echo }) => [echo?.counts, echo?.turn])));
  const isReplay = ({ counts, turn }) => turns.has(counts) && (turn === void 0 || turn === turns.get(counts));
  return member.usage.filter((usage) => !(usage.echo && mayBeCopy(usage) && isReplay(usage.echo)));
}
function uncovered(family, own) {
  const covered = new Set(family.flatMap(({ usage, covered: covered2 }) => usage.slice(0, covered2).map(({ id }) => id)));
  const isRun = ({ totals, isHeadless }) => totals.length > 0 || isHeadless === true;
  const direct = family.filter(isRun).flatMap(({ usage }) => usage.filter(({ id }) => !covered.has(id)));
  const since = direct.reduce((first, { at = first }) => Math.min(first, at), Number.POSITIVE_INFINITY);
  const others = [...own.values()].filter(({ id, at = 0 }) => at >= since && !covered.has(id));
  return /* @__PURE__ */ new Set([...present(direct.map(({ id }) => own.get(id))), ...others]);
}
function gapsIn(family, total, isNew) {
  const isWhole = total?.later.size === 0;
  const hasSubagents = total !== void 0 || family.some(({ holdsSubagent }) => holdsSubagent);
  return family.flatMap(({ path, gaps, spawned, delegations, totals, isHeadless }) => {
    const lacksSubagent = delegations.filter(isNew).length > 0 && !hasSubagents || spawned.some((id) => !family.some((member) => member.id === id));
    const missing = `${path} started a subagent whose requests are in none of the logs. If that log still exists, put it beside this one, or give the folder that holds both.`;
    return [...isWhole && totals.length === 0 && !isHeadless ? [] : gaps, ...lacksSubagent ? [missing] : []];
  });
}

export {
  joinSessions,
  isWork,
  placesOf,
  hasEdited
};
