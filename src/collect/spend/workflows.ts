import { posix } from "node:path";
import escapeRegExp from "escape-string-regexp";
import { parse } from "yaml";
import * as z from "zod";
import { askAll, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { coordinates } from "../../model/repository-name.js";
import { chunks, present } from "../../util/collections.js";

/** Which of a repository's workflows run claude-code-action. It needs no permission beyond `contents: read`. */

export interface AgentWorkflow {
  file: string;
  /** The workflow's `name`, which often stays the same when its file is renamed. */
  name?: string;
  /** The steps that run the action, named as GitHub shows them. Empty if they are in a file that cannot be read. */
  steps: { job: string; name: string; isWrapper?: boolean }[];
}

/** A workflow's file, or an action's folder, as of a commit. */
export interface Location {
  repository: string;
  ref: string;
  path: string;
}

export const WORKFLOW_FOLDER = ".github/workflows";

const ACTION = /^anthropics\/claude-code(?:-base)?-action[@/]/i;
/** A file without any of these neither runs the action nor calls anything that might. */
const WORTH_PARSING = /claude|anthropic|[.$]\/|\.ya?ml@/i;
/** How many files deep calls are followed. */
const MOST_NESTED = 5;
const FILES_AT_ONCE = 50;
/** A cap on the wildcards in a name's pattern, because each one multiplies the worst-case matching time. */
const MOST_NAME_PARTS = 5;

const fileSchema = z.object({ text: z.string().nullish() }).nullish();
const folderSchema = z.object({ entries: z.array(z.object({ name: z.string(), object: fileSchema })).nullish() });

interface WrittenStep {
  name?: string;
  uses?: string;
  parallel?: WrittenStep[];
}

const stepsSchema: z.ZodType<WrittenStep[]> = z
  .array(
    z.object({
      name: z.coerce.string().optional(),
      uses: z.string().optional(),
      parallel: z.lazy(() => stepsSchema).optional(),
    }),
  )
  .catch([]);
const jobSchema = z.looseObject({ uses: z.string().optional(), steps: stepsSchema });
/** A workflow has `jobs`, and an action `runs`. */
const documentSchema = z.object({
  name: z.coerce.string().optional(),
  jobs: z.record(z.string(), jobSchema).default({}),
  runs: z.object({ steps: stepsSchema }).optional(),
});
type Document = z.infer<typeof documentSchema>;

/** The agent workflows on the default branch, and the names of all workflow files there. */
export async function readAgentWorkflows(
  client: GitHubClient,
  repository: string,
): Promise<{ workflows: AgentWorkflow[]; files: string[] }> {
  const [folder] = await askAll(client, repository, [`HEAD:${WORKFLOW_FOLDER}`], {
    name: "Workflows",
    field: (path) =>
      `object(expression: "${path}") { ... on Tree { entries { name object { ... on Blob { text } } } } }`,
    schema: folderSchema,
  });
  const files = (folder?.node?.entries ?? []).filter(({ name }) => /\.ya?ml$/.test(name));
  const at = (name: string): Location => ({ repository, ref: "HEAD", path: `${WORKFLOW_FOLDER}/${name}` });
  const known = new Map(files.map(({ name, object }) => [keyOf(at(name)), documentIn(object?.text ?? "")]));
  const workflows = await agentWorkflowsAt(
    client,
    files.map(({ name }) => at(name)),
    known,
  );
  return { workflows, files: files.map(({ name }) => name) };
}

/** Those of `roots` that run the action, themselves or through whatever they call. */
export async function agentWorkflowsAt(
  client: GitHubClient,
  roots: Location[],
  documents = new Map<string, Document | undefined>(),
): Promise<AgentWorkflow[]> {
  for (let depth = 0; ; depth++) {
    const unread = new Map<string, Location>();
    const open = (location: Location): Document | undefined => {
      if (!documents.has(keyOf(location))) unread.set(keyOf(location), location);
      return documents.get(keyOf(location));
    };
    const found = roots.flatMap((root) => {
      const { steps, mayRunIt } = searchWorkflow(root, root, open, 0);
      return steps.length > 0 || mayRunIt ? { file: posix.basename(root.path), name: open(root)?.name, steps } : [];
    });
    if (unread.size === 0 || depth > MOST_NESTED) return found;
    for (const some of chunks([...unread.values()], FILES_AT_ONCE))
      for (const [location, text] of await readFiles(client, some))
        documents.set(keyOf(location), text === undefined ? undefined : documentIn(text));
  }
}

type Open = (location: Location) => Document | undefined;

/** `mayRunIt` is for a call that mentions Claude, to a workflow that the token cannot read. */
function searchWorkflow(
  at: Location,
  root: Location,
  open: Open,
  depth: number,
): { steps: AgentWorkflow["steps"]; mayRunIt: boolean } {
  const jobs = depth < MOST_NESTED ? Object.entries(open(at)?.jobs ?? {}) : [];
  const found = jobs.map(([job, written]) => {
    const called = written.uses ? locate(written.uses, at, at) : undefined;
    if (called && !open(called))
      return { steps: [], mayRunIt: /claude|anthropic/i.test(JSON.stringify([job, written])) };
    if (called) return searchWorkflow(called, root, open, depth + 1);
    const steps = flattened(written.steps).flatMap(({ name, uses = "" }) => {
      const step = { job, name: name ?? `Run ${uses}` };
      return ACTION.test(uses) ? step : wraps(uses, at, root, open, depth) ? { ...step, isWrapper: true } : [];
    });
    return { steps, mayRunIt: false };
  });
  return { steps: found.flatMap(({ steps }) => steps), mayRunIt: found.some(({ mayRunIt }) => mayRunIt) };
}

/** Whether a composite action runs claude-code-action. Remote actions are read only if their name contains "claude". */
function wraps(uses: string, at: Location, root: Location, open: Open, depth: number): boolean {
  const action = depth < MOST_NESTED && /^[.$]\/|claude/i.test(uses) ? locate(uses, at, root) : undefined;
  const steps = flattened((action && open(action))?.runs?.steps ?? []);
  return steps.some(
    ({ uses: inner = "" }) => ACTION.test(inner) || (action && wraps(inner, action, root, open, depth + 1)),
  );
}

function flattened(steps: WrittenStep[]): WrittenStep[] {
  return steps.flatMap((step) => (step.parallel ? flattened(step.parallel) : step));
}

/**
 * Resolves a `uses:` value. `$/` is relative to the repository of the calling file. So is `./` for a workflow, but for
 * an action `./` is relative to the checkout.
 */
function locate(uses: string, at: Location, checkout: Location): Location | undefined {
  if (/^[.$]\//.test(uses)) return { ...(uses.startsWith("$") ? at : checkout), path: posix.join(uses.slice(2), ".") };
  const [, repository, path = ".", ref] = /^([\w.-]+\/[\w.-]+)(?:\/([^@]+))?@(.+)$/.exec(uses) ?? [];
  return repository && ref ? { repository, ref, path } : undefined;
}

function keyOf({ repository, ref, path }: Location): string {
  return `${repository.toLowerCase()} ${ref} ${path}`;
}

/** An invalid file is treated as empty, since GitHub would not run it either. */
function documentIn(text: string): Document {
  try {
    return documentSchema.parse(WORTH_PARSING.test(text) ? parse(text, { logLevel: "error" }) : {});
  } catch {
    return { jobs: {} };
  }
}

/** Reads files from any repositories in one request. A file that the token cannot see has no text. */
async function readFiles(client: GitHubClient, locations: Location[]): Promise<[Location, string | undefined][]> {
  const fields = locations.map(({ repository, ref, path }, index) => {
    const { owner, repo } = coordinates(repository);
    const paths = /\.ya?ml$/.test(path) ? [path] : ["action.yml", "action.yaml"].map((name) => posix.join(path, name));
    const files = paths.map(
      (one, place) => `f${place}: object(expression: ${literal(`${ref}:${one}`)}) { ... on Blob { text } }`,
    );
    return `n${index}: repository(owner: ${literal(owner)}, name: ${literal(repo)}) { ${files.join(" ")} }`;
  });
  const schema = z.record(z.string(), z.object({ f0: fileSchema, f1: fileSchema }).nullable());
  const { data } = await client.query(`query Called { ${fields.join("\n")} }`, {}, schema);
  return locations.map((location, index) => {
    const { f0, f1 } = data[`n${index}`] ?? {};
    return [location, present([f0?.text, f1?.text])[0]];
  });
}

/**
 * Whether a step's name in the workflow file matches the name that GitHub shows. Expressions and the action's version
 * match anything, and the slash that GitHub puts before a local action's path is ignored.
 */
export function isNamed(written: string, shown: string): boolean {
  const fixed = written.split(/\$\{\{.*?\}\}|(?<=^Run \S+@).+/);
  const pattern = fixed.slice(0, MOST_NAME_PARTS).map(escapeRegExp).join(".*");
  const name = shown.replace(/^Run \/(?=[.$]\/)/, "Run ");
  return new RegExp(`^${pattern}${fixed.length > MOST_NAME_PARTS ? "" : "$"}`).test(name);
}
