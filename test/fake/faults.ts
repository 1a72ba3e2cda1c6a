const WENT_WRONG = {
  data: null,
  errors: [{ message: "Something went wrong while executing your query. Please try again." }],
};
const SLOW_DOWN = "You have exceeded a secondary rate limit.";

/** The ways in which GitHub fails a request that might succeed the next time. */
export const PASSING_FAULTS = {
  "502 with errors": { status: 502, body: WENT_WRONG },
  "502 as HTML": { status: 502, body: "<h1>502 Bad Gateway</h1>", headers: { "content-type": "text/html" } },
  "504": { status: 504, body: { message: "We couldn't respond to your request in time." } },
  "time-out as 200": { status: 200, body: WENT_WRONG },
  "empty body": { status: 200, body: "" },
  "cut body": { status: 200, body: '{"data":{"repos' },
  "dropped connection": { drop: true },
  "null nodes": {
    status: 200,
    body: {
      data: {
        repository: { pullRequests: { nodes: [null, null], pageInfo: { hasNextPage: false, endCursor: null } } },
      },
      errors: [{ type: "RESOURCE_LIMITS_EXCEEDED", message: "Resource limits for this query exceeded." }],
    },
  },
};

export const SECONDARY_LIMITS = {
  "as 200": { status: 200, body: { errors: [{ message: SLOW_DOWN }] }, headers: { "retry-after": "1" } },
  "as 403": { status: 403, body: { message: SLOW_DOWN }, headers: { "retry-after": "1" } },
  "as 429": { status: 429, body: { message: SLOW_DOWN }, headers: { "retry-after": "1" } },
};

export const PRIMARY_LIMITS = {
  RATE_LIMITED: {
    status: 200,
    body: { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded for installation." }] },
  },
  RATE_LIMIT: {
    status: 200,
    body: {
      errors: [
        {
          type: "RATE_LIMIT",
          code: "graphql_rate_limit",
          message: "API rate limit already exceeded for installation.",
        },
      ],
    },
  },
};
