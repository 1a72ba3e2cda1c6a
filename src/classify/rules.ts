import escapeRegExp from "escape-string-regexp";
import type { Config, OwnAgent } from "../model/config.js";
import { ROLES, type Role } from "../model/marker.js";
import { digest } from "../util/digest.js";
import { AGENTS, type Agent, type Marks } from "./agents/catalogue.js";
import { bareLogin } from "./agents/names.js";

/** Raise this with any change that reads the same pull request differently: ledgers then read their window again. */
const RULES_VERSION = 6;

/** Everything that decides how text is read. Policy, which changes figures without a rescan, is not here. */
export interface Rules {
  /** `owner/name` in lower case, with any former name. Empty for a clone with no remote. */
  repositoryNames: string[];
  branches: string[];
  /** The counted branch where work begins. A change into it is no backport of anything. */
  trunk: string;
  agents: Agent[];
  /** `agents`, flattened to one entry for each agent and role. */
  marks: { agent: string; role: Role; marks: Marks }[];
  /** A quick pre-filter: text that does not match this cannot match any agent's pattern. */
  textHint: RegExp;
  gates: string[];
  /** Logins and addresses, in lower case, whose changes are routine. */
  automation: string[];
  digest: string;
}

export function rulesFor(config: Config, repository: { names: string[]; defaultBranch: string }): Rules {
  const own = Object.entries(config.agents ?? {})
    .map(([name, { aliases: _aliases, ...marks }]) => ({ name, marks }))
    .filter(({ marks }) => Object.keys(marks).length > 0);
  const agents = [...own.map(({ name, marks }) => ownAgent(name, marks)), ...AGENTS];
  const marks = agents.flatMap((agent) =>
    ROLES.flatMap((role) => (agent[role] ? [{ agent: agent.name, role, marks: agent[role] }] : [])),
  );
  const patterns = marks
    .flatMap(({ marks: { comments, body, text } }) => [comments, body, text].flat())
    .flatMap((pattern) => pattern?.source.replace(/^\^/, "").replace("?<model>", "?:") ?? []);
  const branches = config.branches?.length ? config.branches : [repository.defaultBranch];
  const gates = (config.gates ?? []).map((name) => name.toLowerCase());
  const automation = (config.automation ?? []).map((name) => bareLogin(name.replace(/^@|^.*<|>$/g, "")));
  return {
    repositoryNames: repository.names.map((name) => name.toLowerCase()),
    branches,
    trunk: branches.includes(repository.defaultBranch) ? repository.defaultBranch : (branches[0] ?? ""),
    agents,
    marks,
    textHint: new RegExp(patterns.map(withoutLeadIn).join("|"), "im"),
    gates,
    automation,
    // `areas` is in the digest because folder names are not stored while it is off, so turning it on needs a rescan.
    digest: digest(JSON.stringify([RULES_VERSION, own, branches, gates, automation, config.areas === false])),
  };
}

/** Reduces a footer pattern to its fixed words. Unanchored, its optional lead-in would make `textHint` slow. */
function withoutLeadIn(source: string): string {
  return source.includes("(?:generated|made)") ? "(?:generated|made) (?:with|by) " : source;
}

function ownAgent(name: string, own: OwnAgent): Agent {
  const prefix = (text: string): RegExp => new RegExp(`^${escapeRegExp(text.replace(/\*+$/, ""))}`, "i");
  const anywhere = (text: string): RegExp => new RegExp(escapeRegExp(text), "i");
  const isComment = (text: string): boolean => text.startsWith("<!--");
  const marks: Marks = {
    accounts: own.logins?.map((login) => bareLogin(login.replace(/^@/, ""))),
    emails: own.emails?.map((email) => email.toLowerCase()),
    branches: own.branches?.map(prefix),
    titles: own.titles?.map(prefix),
    labels: own.labels?.map((label) => label.toLowerCase()),
    comments: own.text?.filter(isComment).map(anywhere),
    text: own.text?.filter((text) => !isComment(text)).map(anywhere),
  };
  return { name, model: own.model, [own.role ?? "author"]: marks };
}
