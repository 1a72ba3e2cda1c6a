const UNFINISHED = ["QUEUED", "IN_PROGRESS", "PENDING"];
const HARMLESS = ["SUCCESS", "SKIPPED", "NEUTRAL"];

/**
 * A commit's `checks` are `{ name: state }`, or a list of `{ name, state, run, workflow, annotations, isStatus }`.
 * `run` numbers the workflow run, and a higher one started later. `annotations` are their titles.
 */
function listOf(checks) {
  const list = Array.isArray(checks) ? checks : Object.entries(checks).map(([name, state]) => ({ name, state }));
  return list.map((check) => ({ run: 0, workflow: "CI", annotations: [], ...check }));
}

/** A commit's `statusCheckRollup`. Like GitHub's, it keeps superseded runs, and takes a cancelled one for a failure. */
export function rollupOf({ oid, checks, at }, { page, allowed }) {
  if (!checks) return null;
  const list = listOf(checks);
  const node = ({ name, state, run, workflow, annotations, isStatus }) =>
    isStatus
      ? allowed("statuses", { __typename: "StatusContext", context: name, state })
      : {
          __typename: "CheckRun",
          name,
          status: UNFINISHED.includes(state) ? state : "COMPLETED",
          conclusion: UNFINISHED.includes(state) ? null : state,
          startedAt: new Date(Date.parse(at) + run * 60_000).toISOString(),
          annotations: (args) => page(annotations, args, (title) => ({ title })),
          checkSuite: {
            id: `${oid} ${workflow} ${run}`,
            app: { slug: "github-actions" },
            workflowRun: () => allowed("actions", { event: "pull_request", workflow: { name: workflow } }),
          },
        };
  const troubled = list.filter(({ state }) => !HARMLESS.includes(state));
  const isPending = troubled.every(({ state }) => UNFINISHED.includes(state));
  return allowed("checks", {
    state: troubled.length === 0 ? "SUCCESS" : isPending ? "PENDING" : "FAILURE",
    contexts: (args) => page(list, args, node),
  });
}
