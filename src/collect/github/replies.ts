import * as z from "zod";
import type { Account, CommitFacts } from "../../model/facts.js";
import { present } from "../../util/collections.js";
import { isoTime } from "../../util/time.js";

/** Pieces that several of GitHub's replies share. */

export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

export interface Connection<Node> {
  nodes: (Node | null)[];
  /** The cursor of the next page, if there is one. */
  next?: string;
}

export function connectionOf<Node>(node: z.ZodType<Node>): z.ZodType<Connection<Node>> {
  return z
    .object({
      nodes: z.array(node.nullable()).nullable(),
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }).optional(),
    })
    .transform(({ nodes, pageInfo }) => ({
      nodes: nodes ?? [],
      next: (pageInfo?.hasNextPage && pageInfo.endCursor) || undefined,
    }));
}

export function nodesOf<Node>(connection: Connection<Node> | null | undefined): Node[] {
  return present(connection?.nodes ?? []);
}

export const timeSchema = z
  .string()
  .refine((text) => !Number.isNaN(Date.parse(text)))
  .transform((text) => isoTime(Date.parse(text)));

/** `... on User` alone would lose bots. */
export const ACCOUNT = "{ __typename login }";
export const accountSchema = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((who): Account | undefined =>
    who ? { login: who.login, isBot: who.__typename === "Bot" || who.login.endsWith("[bot]") } : undefined,
  );

/** `message`, since `messageHeadline` and `messageBody` cut a long subject in two. */
export const COMMIT = "oid message author { name email }";
export const commitSchema = z.object({
  oid: z.string(),
  message: z.string(),
  author: z
    .object({ name: z.string().nullable(), email: z.string().nullable() })
    .nullable()
    .transform((who): CommitFacts["author"] => ({ name: who?.name ?? "", email: who?.email ?? "" })),
});

export const parentsSchema = connectionOf(z.object({ oid: z.string() }));
