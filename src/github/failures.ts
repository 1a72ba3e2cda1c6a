import { GraphqlResponseError } from "@octokit/graphql";
import * as z from "zod";
import { Interrupted, messageOf, UserError } from "../util/errors.js";

export const BROKEN_REPLY = "a reply was empty or cut short";
const BAD_CURSOR = /does not appear to be a valid cursor/;
const TOO_HEAVY = /RESOURCE_LIMITS_EXCEEDED|MAX_NODE_LIMIT_EXCEEDED|Something went wrong|timed? ?out/i;

/** A time-out or a broken reply. Asking again, or for less, may work. */
export class Overloaded extends Interrupted {
  constructor(detail: string) {
    super(`GitHub kept failing (${detail})`);
  }
}

/** GitHub understood the request and declined it. */
export class Refused extends UserError {
  constructor(
    readonly status: number,
    readonly reason: string,
  ) {
    super(
      status === 401
        ? "GitHub rejected the token. Check that it is valid and has not expired."
        : `GitHub refused a request (${status}): ${reason}`,
    );
  }
}

/** The server's schema is older than the query. */
export class UnknownField extends UserError {
  constructor(field: string) {
    super(
      `This GitHub has no field ${field} in its API, so it is probably an older Enterprise Server. Upgrade the server, or run report --git on a clone.`,
    );
  }
}

/** GitHub rejected a pagination cursor, so the list has to be read again from its start. */
export class CursorRefused extends Interrupted {
  constructor() {
    super("GitHub refused to go on with a list");
  }
}

export function rejectBadCursor(errors: FieldError[]): void {
  if (errors.some(({ type, message }) => type === "INVALID_CURSOR_ARGUMENTS" || BAD_CURSOR.test(message)))
    throw new CursorRefused();
}

export function refusalOf(status: number, reason: string): Error {
  const [, field, type] = /^Field '(\w+)' doesn't exist on type '(\w+)'/.exec(reason) ?? [];
  if (field) return new UnknownField(`${type}.${field}`);
  return BAD_CURSOR.test(reason) ? new CursorRefused() : new Refused(status, reason);
}

export function missingPermission(line: string, toDo: string): UserError {
  return new UserError(
    `The token may not ${toDo}. Add "${line}" under permissions: in the workflow, or grant it to the token.`,
  );
}

const fieldErrorSchema = z.object({
  type: z.string().nullish(),
  message: z.string(),
  path: z.array(z.union([z.string(), z.number()])).nullish(),
});
export type FieldError = z.infer<typeof fieldErrorSchema>;

export const headersSchema = z.record(z.string(), z.coerce.string()).catch({});
export type Headers = z.infer<typeof headersSchema>;

const httpErrorSchema = z.object({
  status: z.number(),
  response: z.object({ headers: headersSchema }).optional(),
});

export type Failure = { headers: Headers } & (
  | { kind: "primary-limit" | "secondary-limit" }
  | { kind: "overloaded"; detail: string }
  | { kind: "refused"; status: number; reason: string }
  | { kind: "partial"; data: unknown; errors: FieldError[] }
);

/** Classifies an error from Octokit. GitHub reports most failures in several shapes, some of them with status 200. */
export function diagnose(error: unknown): Failure {
  if (error instanceof GraphqlResponseError) {
    const headers = headersSchema.parse(error.headers);
    const errors = z.array(fieldErrorSchema).catch([]).parse(error.errors);
    const said = errors.map(({ type, message }) => `${type} ${message}`).join("\n");
    const limit = limitIn(said);
    if (limit) return { kind: limit, headers };
    if (TOO_HEAVY.test(said)) return { kind: "overloaded", detail: "the query timed out", headers };
    if (error.data) return { kind: "partial", data: error.data, errors, headers };
    return { kind: "refused", status: 200, reason: errors[0]?.message ?? "no reason given", headers };
  }
  const http = httpErrorSchema.safeParse(error).data;
  const headers = http?.response?.headers ?? {};
  const reason = messageOf(error).replace(/\s+/g, " ").slice(0, 300);
  // Use a fixed message, because JSON.parse quotes its input, which may be part of a pull request's body.
  if (error instanceof SyntaxError) return { kind: "overloaded", detail: BROKEN_REPLY, headers };
  if (!http?.response) return { kind: "overloaded", detail: "the connection failed or timed out", headers };
  if (http.status >= 500 || http.status === 408 || (http.status === 422 && /request timed out/i.test(reason)))
    return { kind: "overloaded", detail: `status ${http.status}`, headers };
  const limit = limitIn(reason) ?? (http.status === 429 ? "secondary-limit" : undefined);
  return limit ? { kind: limit, headers } : { kind: "refused", status: http.status, reason, headers };
}

function limitIn(message: string): "primary-limit" | "secondary-limit" | undefined {
  if (/secondary rate limit|abuse detection/i.test(message)) return "secondary-limit";
  return /RATE_LIMIT|API rate limit/.test(message) ? "primary-limit" : undefined;
}
