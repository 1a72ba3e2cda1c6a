import * as z from "zod";
import { PRODUCT } from "../../model/product.js";
import { ascending, groupBy, present } from "../../util/collections.js";
import { maybe } from "../../util/validation.js";
import { textSchema } from "./replies.js";

/** The query and schema for one check, and the rule for which of a commit's checks count. */

const FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
const PENDING = ["PENDING", "QUEUED", "IN_PROGRESS", "WAITING", "REQUESTED", "EXPECTED"];
const ABANDONED = ["CANCELLED", "STALE"];

/** `withWorkflow` needs the `actions: read` permission, and older Enterprise Servers lack the field. */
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
  /** The previous check's cursor, which lets a later query fetch this check alone. */
  after?: string;
};

export function hasFailed({ result }: Pick<Check, "result">): boolean {
  return FAILED.includes(result);
}

export function isPending({ result }: Pick<Check, "result">): boolean {
  return PENDING.includes(result);
}

export function isJob({ app }: Check): boolean {
  return app === "github-actions";
}

/** Whether this is the product's own check, going by the job and workflow names that `init` writes. */
export function isNamedAsOwn({ name, workflow }: Check): boolean {
  return name === PRODUCT || workflow === `${PRODUCT}-check`;
}

/**
 * The checks that count. GitHub keeps every run of a workflow on a commit, so only each job's latest run is used,
 * ignoring cancelled and stale ones. Two jobs of one run may share a name, and then both count.
 */
export function standing(checks: Check[]): Check[] {
  const inOrder = checks
    .filter(({ result }) => !ABANDONED.includes(result))
    .sort(ascending((check) => check.startedAt || (isPending(check) ? "9" : "")));
  const jobs = groupBy(inOrder, ({ app, workflow, event, name }) => JSON.stringify([app, workflow, event, name]));
  return [...jobs.values()].flatMap((runs) => {
    const latest = runs.at(-1);
    // Apps other than Actions re-run a check inside the same suite, so for them only the latest check counts.
    return latest?.suite && isJob(latest) ? runs.filter(({ suite }) => suite === latest.suite) : present([latest]);
  });
}
