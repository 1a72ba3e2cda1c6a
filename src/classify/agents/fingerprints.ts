import type { Account, CommitFacts } from "../../model/facts.js";
import type { Engagement } from "../../model/ledger.js";
import { LIMITS } from "../../model/limits.js";
import { ROLES, type Role, UNNAMED_TOOL } from "../../model/marker.js";
import { modelName } from "../../model/model-name.js";
import { defined, groupBy, present } from "../../util/collections.js";
import type { Rules } from "../rules.js";
import type { Text } from "../text.js";
import { readAgenticWorkflows } from "./agentic-workflows.js";
import { type CommitIdentity, coAuthors, identity, isIdentityOf, modelInName } from "./commit-identities.js";
import { readCostTrailers } from "./cost-trailers.js";
import { readDisclosures } from "./disclosures.js";
import { bareLogin, builtInName } from "./names.js";

/** The parts of a pull request that can carry a mark. */
export interface Marked {
  author?: Account;
  title: string;
  branch: string;
  labels: string[];
  body: Text;
  commits: { author: CommitFacts["author"]; message: Text }[];
}

/** The kinds of mark, from strongest evidence to weakest. */
const MARKS = [
  "account",
  "body",
  "commit author",
  "commit message",
  "co-author",
  "disclosure",
  "title",
  "label",
  "branch",
] as const;

interface Hit {
  agent: string;
  role: Role;
  mark: (typeof MARKS)[number];
  model?: string;
}

const REVIEW_SUGGESTION = /^(?:Apply (?:suggestions? from|batched suggestions)|Potential fix for )/i;

export function readFingerprints(pull: Marked, rules: Rules): Engagement[] {
  const runs = readAgenticWorkflows(pull.body);
  const hits = [...headerHits(pull, rules), ...textHits(pull.body, "body", rules), ...commitHits(pull, rules)];
  const found = decide(hits, rules);
  if (runs.length === 0) return withHookCost(found, pull);
  return runs.map((run) => ({ ...run, role: run.role ?? "author", source: "fingerprint", mark: "gh-aw footer" }));
}

function* headerHits({ author, title, branch, labels }: Marked, rules: Rules): Generator<Hit> {
  const login = bareLogin(author?.login ?? "");
  for (const { agent, role, marks } of rules.marks) {
    if (marks.accounts?.includes(login) || (author?.isBot && marks.apps?.includes(login)))
      yield { agent, role, mark: "account" };
    if (marks.titles?.some((pattern) => pattern.test(title))) yield { agent, role, mark: "title" };
    if (marks.branches?.some((pattern) => pattern.test(branch))) yield { agent, role, mark: "branch" };
    if (marks.labels && labels.some((label) => marks.labels?.includes(label.toLowerCase())))
      yield { agent, role, mark: "label" };
  }
}

function* textHits(text: Text, place: "body" | "commit message", rules: Rules): Generator<Hit> {
  for (const { agent, model } of readDisclosures(text)) yield { agent, role: "assisted", mark: "disclosure", model };
  for (const who of coAuthors(text, (who) => identityHit(who, false, rules) !== undefined)) {
    const hit = identityHit(who, false, rules);
    if (hit) yield { ...hit, mark: "co-author" };
  }
  if (!rules.textHint.test(text.raw)) return;
  for (const { agent, role, marks } of rules.marks) {
    const inBody = place === "body";
    const matches = [
      ...(marks.text ?? []).map((pattern) => pattern.exec(text.prose)),
      ...(inBody ? (marks.body ?? []) : []).map((pattern) => pattern.exec(text.prose)),
      ...(inBody ? (marks.comments ?? []) : []).map((pattern) => pattern.exec(text.said)),
    ];
    for (const { groups } of present(matches)) {
      yield { agent, role, mark: place, model: groups?.model && modelName(groups.model.replace(/%2F/gi, "/")) };
    }
  }
}

function* commitHits({ commits }: Marked, rules: Rules): Generator<Hit> {
  for (const [index, { author, message }] of commits.entries()) {
    if (REVIEW_SUGGESTION.test(message.raw)) continue;
    const hits = present([
      identityHit(identity(author), index === 0, rules),
      ...textHits(message, "commit message", rules),
    ]);
    yield* hits.filter(
      (hit) => index === 0 || !rules.agents.find(({ name }) => name === hit.agent)?.suggestions?.test(message.raw),
    );
  }
}

/** A hosted agent is the author only if it wrote the first commit (`opened`). Otherwise it counts as assisting. */
function identityHit(who: CommitIdentity, opened: boolean, rules: Rules): Hit | undefined {
  for (const { agent, role, marks } of rules.marks) {
    if (!isIdentityOf(marks, who)) continue;
    return {
      agent,
      role: role === "author" && !opened ? "assisted" : role,
      mark: "commit author",
      model: modelInName(who.name),
    };
  }
  return undefined;
}

/** One engagement for each agent. The agent that opened the pull request wins over any that helped. */
function decide(hits: Hit[], rules: Rules): Engagement[] {
  if (hits.length === 0) return [];
  const isOwn = (hit: Hit): number => Number(!builtInName(hit.agent) && hit.agent !== UNNAMED_TOOL);
  const ranked = hits.toSorted(
    (a, b) =>
      ROLES.indexOf(a.role) - ROLES.indexOf(b.role) ||
      isOwn(b) - isOwn(a) ||
      MARKS.indexOf(a.mark) - MARKS.indexOf(b.mark),
  );
  const byAgent = groupBy(ranked, (hit) => hit.agent);
  const unnamed = byAgent.get(UNNAMED_TOOL) ?? [];
  if (byAgent.size > 1) byAgent.delete(UNNAMED_TOOL);
  const best = present([...byAgent.values()].map((own) => own[0]));
  const kept = best.filter((hit, index) => index === 0 || best[0]?.role !== "author" || hit.role === "reviewer");
  return kept.map(({ agent, role, mark }) => {
    // A custom agent runs inside a built-in tool, so any tool's marks may name its model.
    const naming = isOwn({ agent, role, mark }) ? ranked : (byAgent.get(agent) ?? []);
    const model =
      commonestModel(naming) ?? commonestModel(unnamed) ?? rules.agents.find(({ name }) => name === agent)?.model;
    return defined({ agent, model, role, source: "fingerprint", mark });
  });
}

function commonestModel(hits: Hit[]): string | undefined {
  return [...groupBy(hits, (hit) => hit.model)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

/**
 * Adds costs from commit-hook trailers. The body is only a fallback, because it often repeats a commit message. With
 * several agents no cost is added, because its owner is unknown.
 */
function withHookCost(found: Engagement[], { body, commits }: Marked): Engagement[] {
  if (found.length > 1) return found;
  const inCommits = readCostTrailers(commits.map(({ message }) => message));
  const costs = inCommits.length > 0 ? inCommits : readCostTrailers([body]);
  if (costs.length === 0) return found;
  const maker: Engagement = {
    agent: UNNAMED_TOOL,
    role: "assisted",
    source: "fingerprint",
    mark: "cost trailer",
    ...found[0],
  };
  return costs.slice(0, LIMITS.typedRuns).map((cost) => ({ ...maker, ...cost }));
}
