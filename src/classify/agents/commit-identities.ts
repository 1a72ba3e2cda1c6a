import { noReplyParts } from "../../model/accounts.js";
import type { CommitFacts } from "../../model/facts.js";
import { modelName } from "../../model/model-name.js";
import type { Text } from "../text.js";
import type { Marks } from "./catalogue.js";
import { bareLogin } from "./names.js";

const CO_AUTHOR = /^[ \t]{0,8}co-authored-by:([^<\n]{0,120})<([^>\n]{1,120})>/gim;

/** A commit's author or co-author, in the forms that marks are compared with. */
export interface CommitIdentity {
  name: string;
  email: string;
  whole: string;
  /** From a GitHub no-reply address. An id survives renames, and tells Copilot's review bot from its coding agent. */
  accountId?: string;
  app?: string;
}

export function identity({ name, email: address }: CommitFacts["author"]): CommitIdentity {
  const email = address.trim().toLowerCase();
  const { accountId, login } = noReplyParts(email);
  const app = login?.endsWith("[bot]") ? bareLogin(login) : undefined;
  return { name, email, whole: `${name} <${email}>`, accountId, app };
}

/** The co-authors that pass `matters`, except in code or quotations. Markdown is parsed only if there is a match. */
export function coAuthors(text: Text, matters: (who: CommitIdentity) => boolean): CommitIdentity[] {
  const find = (content: string): CommitIdentity[] =>
    [...content.matchAll(CO_AUTHOR)]
      .map(([, name = "", email = ""]) => identity({ name: name.trim(), email }))
      .filter(matters);
  return find(text.raw).length > 0 ? find(text.prose) : [];
}

export function isIdentityOf(marks: Marks | undefined, who: CommitIdentity): boolean {
  if (!marks) return false;
  return Boolean(
    marks.emails?.some((email) => email === who.email || email === who.accountId) ||
      (who.app && marks.apps?.includes(who.app)) ||
      marks.identities?.some((pattern) => pattern.test(who.whole)),
  );
}

/** The model in a display name: `Claude Opus 4.7 (1M context)`, `aider (openai/gpt-5)`, `GPT-5 Codex`. */
export function modelInName(name: string): string | undefined {
  const bracketed = /\(((?:[\w.-]+\/)*[a-z][\w.:-]*\d[\w.:-]*)\)/i.exec(name)?.[1];
  const spelled =
    /\b(?:Claude[ -](?!Code\b)[a-z]+[ -]\d+(?:[.-]\d+)?|Claude \d(?:\.\d)? [a-z]+|(?:GPT|Gemini)[ -]\d[\w.-]*(?: (?!CLI\b)[a-z]+)?)/i.exec(
      name,
    )?.[0];
  const model = bracketed ?? spelled;
  return model && modelName(model);
}
