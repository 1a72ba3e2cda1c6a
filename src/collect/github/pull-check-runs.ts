import * as z from "zod";
import { PRODUCT } from "../../model/product.js";
import { ascending, groupBy, present } from "../../util/collections.js";
import { maybe } from "../../util/validation.js";
import { textSchema } from "./replies.js";

/** What is asked about one check, and which of a commit's checks stand. */

/** The workflow needs `actions: read`, and a newer server. */
export function checkSelection(withWorkflow: boolean): string {
  const workflow = withWorkflow ? "workflowRun { event workflow { name } }" : "";
  return `... on CheckRun { name status conclusion startedAt checkSuite { id app { slug } ${workflow} } }
    ... on StatusContext { name: context state }`;
}

const workflowRunSchema = z.object({ event: textSchema, workflow: z.object({ name: z.string() }) });

export const checkSchema = z
  .object({
    name: textSchema,
    status: textSchema,
    conclusion: textSchema,
    state: textSchema,
    startedAt: textSchema,
    checkSuite: maybe(
      z.object({
        id: textSchema,
        app: maybe(z.object({ slug: z.string() })),
        workflowRun: maybe(workflowRunSchema),
      }),
    ),
  })
  .transform(({ name, status, conclusion, state, startedAt, checkSuite }) => ({
    name,
    result: conclusion || state || status,
    startedAt,
    suite: checkSuite?.id,
    app: checkSuite?.app?.slug,
    workflow: checkSuite?.workflowRun?.workflow.name,
    event: checkSuite?.workflowRun?.event,
  }));

export type Check = z.infer<typeof checkSchema> & {
  /** The cursor of the check before it, by which it can be asked for alone. */
  after?: string;
};

const FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
const PENDING = ["PENDING", "QUEUED", "IN_PROGRESS", "WAITING", "REQUESTED", "EXPECTED"];
const ABANDONED = ["CANCELLED", "STALE"];

export function hasFailed({ result }: Pick<Check, "result">): boolean {
  return FAILED.includes(result);
}

export function isPending({ result }: Pick<Check, "result">): boolean {
  return PENDING.includes(result);
}

export function isJob({ app }: Check): boolean {
  return app === "github-actions";
}

/** By the names that `init` gives the job and its workflow. */
export function isNamedAsOwn({ name, workflow }: Check): boolean {
  return name === PRODUCT || workflow === `${PRODUCT}-check`;
}

/**
 * GitHub keeps every run of a workflow on a commit. Only a job's latest counts, and one that was abandoned overrules
 * nothing. Two jobs of one run may share a name.
 */
export function standing(checks: Check[]): Check[] {
  const inOrder = checks
    .filter(({ result }) => !ABANDONED.includes(result))
    .sort(ascending((check) => check.startedAt || (isPending(check) ? "9" : "")));
  const jobs = groupBy(inOrder, ({ app, workflow, event, name }) => JSON.stringify([app, workflow, event, name]));
  return [...jobs.values()].flatMap((runs) => {
    const latest = runs.at(-1);
    // Another app has one suite for a commit, and runs a check again inside it.
    return latest?.suite && isJob(latest) ? runs.filter(({ suite }) => suite === latest.suite) : present([latest]);
  });
}
