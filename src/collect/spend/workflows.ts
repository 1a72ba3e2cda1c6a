import { parse } from "yaml";
import * as z from "zod";
import { askAll } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";

/** Which of a repository's workflows run claude-code-action. It needs no permission beyond `contents: read`. */

export interface AgentWorkflow {
  file: string;
  /** By the names that GitHub shows. Empty where they are in another repository's reusable workflow. */
  steps: { job: string; name: string }[];
}

const ACTION = /^anthropics\/claude-code(?:-base)?-action[@/]/i;

const folderSchema = z.object({
  entries: z
    .array(z.object({ name: z.string(), object: z.object({ text: z.string().nullish() }).nullish() }))
    .nullish(),
});
const stepSchema = z.object({ name: z.coerce.string().optional(), uses: z.string().optional() });
const workflowSchema = z.object({
  jobs: z.record(z.string(), z.object({ uses: z.string().optional(), steps: z.array(stepSchema).default([]) })),
});
type Jobs = z.infer<typeof workflowSchema>["jobs"];

export async function readAgentWorkflows(client: GitHubClient, repository: string): Promise<AgentWorkflow[]> {
  const [folder] = await askAll(client, repository, ["HEAD:.github/workflows"], {
    name: "Workflows",
    field: (path) =>
      `object(expression: "${path}") { ... on Tree { entries { name object { ... on Blob { text } } } } }`,
    schema: folderSchema,
  });
  const files = (folder?.node?.entries ?? []).filter(({ name }) => /\.ya?ml$/.test(name));
  return agentWorkflowsIn(new Map(files.map(({ name, object }) => [name, object?.text ?? ""])));
}

export function agentWorkflowsIn(files: Map<string, string>): AgentWorkflow[] {
  if (![...files.values()].some((text) => /claude/i.test(text))) return [];
  const parsed = new Map([...files].map(([file, text]) => [file, jobsIn(text)]));
  return [...parsed].flatMap(([file, jobs]) => {
    const called = Object.values(jobs).flatMap(({ uses }) => uses ?? []);
    const local = called.map((uses) => parsed.get(uses.replace("./.github/workflows/", "")) ?? {});
    const steps = [jobs, ...local].flatMap(stepsIn);
    const callsOne = called.some((uses) => !uses.startsWith("./") && /claude/i.test(uses));
    return steps.length > 0 || callsOne ? { file, steps } : [];
  });
}

/** GitHub does not run a file that is not valid either. */
function jobsIn(text: string): Jobs {
  try {
    return workflowSchema.parse(parse(text, { logLevel: "error" })).jobs;
  } catch {
    return {};
  }
}

function stepsIn(jobs: Jobs): AgentWorkflow["steps"] {
  return Object.entries(jobs).flatMap(([job, { steps }]) =>
    steps.flatMap(({ name, uses = "" }) => (ACTION.test(uses) ? { job, name: name ?? `Run ${uses}` } : [])),
  );
}

/** An expression in a name, and the action's version, differ from run to run. */
export function isNamed(written: string, shown: string): boolean {
  const [fixed = "", ...varying] = written.split(/\$\{\{|(?<=^Run \S+@)/);
  return varying.length > 0 ? fixed !== "" && shown.startsWith(fixed) : shown === written;
}
