import { wordSchema } from "../../util/validation.js";
import {
  branchValue,
  dayValue,
  oneRepository,
  pathsValue,
  repositoryPath,
  someRepositories,
  switchValue,
  textValue,
  wholeNumber,
} from "../values.js";
import { expression, flag, type Option } from "./option.js";

/** What to read, and where the results go. */
export const READING = {
  token: {
    schema: textValue,
    value: "token",
    only: "action",
    actionDefault: expression("github.token"),
    description: "The GitHub token.",
  },
  repositories: {
    schema: someRepositories,
    value: "names",
    repeats: true,
    description: "owner/name, a list of them, or owner/*. Defaults to this repository.",
  },
  git: {
    schema: textValue,
    value: "dir",
    only: "cli",
    description: "Read this clone instead of GitHub. Needs no token or network.",
  },
  branch: {
    schema: branchValue,
    value: "name",
    default: "agent-outcomes",
    description: "The branch that holds the ledger and the report.",
  },
  path: {
    schema: repositoryPath,
    value: "dir",
    description: "The ledger's folder on its branch. Defaults to its top, or to agent-outcomes on the default branch.",
  },
  "ledger-repository": {
    schema: oneRepository,
    value: "name",
    description: "The repository that holds the ledger's branch. Defaults to this one.",
  },
  config: {
    schema: textValue,
    value: "file",
    description:
      "The configuration on the default branch, or for the CLI a local file. Defaults to .github/agent-outcomes.yml.",
  },
  "window-days": {
    schema: wholeNumber(1, 18_000),
    value: "days",
    default: "90",
    description: "Count pull requests closed in this many days.",
  },
  since: {
    schema: dayValue,
    value: "day",
    description: "The first day to count, as 2026-03-01, in place of window-days.",
  },
  until: {
    schema: dayValue,
    value: "day",
    description: "The last day to count. A report with until is written to out only.",
  },
  "revert-evidence": {
    schema: wordSchema(["all", "strict"]),
    value: "which",
    default: "all",
    description: "all, or strict to count back-references and corrections only.",
  },
  "max-minutes": {
    schema: wholeNumber(1, 1440),
    value: "n",
    default: "30",
    description: "Stop scanning after this long, and keep the progress.",
  },
  "measure-lines": {
    schema: switchValue,
    value: "true|false",
    default: "true",
    description: "Fetch the repository with git, to measure which lines stay and to read notes and checkpoints.",
  },
  "local-logs": {
    schema: switchValue,
    value: "true|false",
    default: "true",
    only: "cli",
    description: "With git, also read this machine's agent sessions that ran in that clone.",
  },
  "copilot-token": {
    schema: textValue,
    value: "token",
    only: "action",
    description: "A user's token that may read Copilot's agent tasks, for their costs.",
  },
  out: {
    schema: textValue,
    value: "dir",
    description: "Write the files to this folder, and commit nothing. The CLI's default is agent-outcomes-report.",
  },
  from: {
    schema: pathsValue,
    value: "dir",
    repeats: true,
    description:
      "A folder that report wrote with out, which needs no token. combine takes several, and searches below them.",
  },
  "dry-run": { ...flag, description: "Do everything except write." },
  rebuild: { ...flag, description: "Read GitHub afresh, and replace a damaged ledger." },
} as const satisfies Record<string, Option>;
