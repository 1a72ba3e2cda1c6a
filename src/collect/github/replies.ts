import * as z from "zod";
import type { Account } from "../../model/facts.js";
import { present } from "../../util/collections.js";
import { isoTime } from "../../util/time.js";
import { maybe } from "../../util/validation.js";

/** Pieces that several of GitHub's replies share. */

export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

export interface Connection<Node> {
  nodes: (Node | null)[];
  /** The cursor of the next page, if there is one. */
  next?: string;
  totalCount?: number;
}

export const textSchema = z.string().catch("");

export function connectionOf<Node>(node: z.ZodType<Node>): z.ZodType<Connection<Node>> {
  return z
    .object({
      nodes: z.array(node.nullable().catch(null)).nullable(),
      totalCount: maybe(z.number()),
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }).optional(),
    })
    .transform(({ nodes, pageInfo, totalCount }) => ({
      nodes: nodes ?? [],
      totalCount,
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
export const accountSchema = maybe(
  z
    .object({ __typename: textSchema, login: z.string() })
    .transform(({ __typename, login }): Account => ({ login, isBot: __typename === "Bot" || login.endsWith("[bot]") })),
);

/** `message`, since `messageHeadline` and `messageBody` cut a long subject in two. */
export const COMMIT = "oid message author { name email }";
export const commitSchema = z.object({
  oid: z.string(),
  message: textSchema,
  author: z.object({ name: textSchema, email: textSchema }).catch({ name: "", email: "" }),
});

export const parentsSchema = connectionOf(z.object({ oid: z.string() }));
