import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const manifest = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
const CLI = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).bin["agent-outcomes"];

const base = mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), "agent-outcomes-"));
process.on("exit", () => rmSync(base, { recursive: true, force: true }));

export function scratch() {
  return mkdtempSync(join(base, "folder-"));
}

/** Runs Node with an empty home and only the variables given, so that no real token or log can be found. */
async function node(args, { env = {}, cwd = scratch(), input = "", started, closesOutput } = {}) {
  const home = scratch();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home, ...env },
  });
  started?.(child);
  child.stdin.on("error", () => {}).end(input);
  const exit = new Promise((done) => child.on("close", done));
  if (closesOutput) child.stdout.destroy();
  const [stdout, stderr, code] = await Promise.all([closesOutput ? "" : text(child.stdout), text(child.stderr), exit]);
  return { code, stdout, stderr, log: stdout + stderr, cwd };
}

export function cli(args, { nodeFlags = [], root = ROOT, ...settings } = {}) {
  return node([...nodeFlags, join(root, CLI), ...args.map(String)], settings);
}

/** Runs the Action's bundle as a runner does. */
export async function action(
  inputs,
  { event = {}, eventName = "schedule", env, nodeFlags = [], root = ROOT, ...settings } = {},
) {
  const folder = scratch();
  const files = {
    GITHUB_OUTPUT: join(folder, "output"),
    GITHUB_STEP_SUMMARY: join(folder, "summary"),
    GITHUB_EVENT_PATH: join(folder, "event"),
  };
  for (const path of Object.values(files)) writeFileSync(path, path.endsWith("event") ? JSON.stringify(event) : "");
  const defaults = Object.entries(manifest.inputs).map(([name, input]) => [
    name,
    input.default?.replace(/^\$.*/, "") ?? "",
  ]);
  const variables = [...defaults, ...Object.entries(inputs)].map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(value),
  ]);
  const runner = {
    GITHUB_ACTIONS: "true",
    GITHUB_EVENT_NAME: eventName,
    GITHUB_WORKFLOW_REF: "acme/widgets/.github/workflows/Fix-Bugs.yml@refs/heads/main",
    GITHUB_JOB: "fix",
    GITHUB_ACTION: "record",
    GITHUB_RUN_ID: "55",
    GITHUB_RUN_ATTEMPT: "1",
  };
  const result = await node([...nodeFlags, join(root, manifest.runs.main)], {
    ...settings,
    env: { ...runner, ...files, ...Object.fromEntries(variables), ...env },
  });
  const written = readFileSync(files.GITHUB_OUTPUT, "utf8").replaceAll("\r\n", "\n");
  const outputs = Object.fromEntries(
    [...written.matchAll(/([\w-]+)<<(\S+)\n(.*?)\n\2/gs)].map(([, name, , value]) => [name, value]),
  );
  return { ...result, outputs, jobSummary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8") };
}
