import { dollarsSchema } from "../../model/amount.js";
import { COST_BASES, HANDOFFS, ROLES, runSchema, SESSION_OUTCOMES, TAGS } from "../../model/marker.js";
import { wordSchema } from "../../util/validation.js";
import { branchValue, numberValue, pathsValue, textValue } from "../values.js";
import { expression, flag, name, type Option, tally } from "./option.js";

/** What `stamp` records, and where. */
export const STAMP = {
  log: {
    schema: pathsValue,
    value: "path",
    repeats: true,
    description: "An agent's log: files, folders or globs, one a line.",
  },
  "pull-request": {
    schema: numberValue,
    value: "number",
    description: "The pull request to stamp. In a workflow, defaults to the event's.",
  },
  "head-branch": {
    schema: branchValue,
    value: "name",
    description: "The branch that the run pushed, where its pull request may not exist yet.",
  },
  issue: { schema: numberValue, value: "number", description: "The issue that the run's pull request will close." },
  to: {
    schema: wordSchema(["body", "ledger"]),
    value: "place",
    default: "body",
    description: "body, or ledger to keep the marker out of the pull request.",
  },
  agent: { ...name, description: "Who did the work. Defaults to the log's agent." },
  role: {
    schema: wordSchema(ROLES),
    value: "role",
    description:
      "author, assisted or reviewer. A workflow must state it on a person's pull request, unless a log shows it.",
  },
  model: { ...name, schema: textValue.max(100), description: "The model, for a log that names none." },
  harness: { ...name, description: "The tool that the agent ran in. Defaults to the log's." },
  workflow: { ...name, description: "The job's name in the report. Defaults to the workflow file's." },
  key: { ...name, description: "The track record to add to, or to read. In a workflow, defaults to workflow/job." },
  trial: {
    ...name,
    description: "A trial's name. guidance draws one of choose for it, and stamp records the run in it.",
  },
  arm: { ...name, description: "The arm of trial that was drawn: the output best of guidance." },
  run: {
    schema: runSchema,
    value: "id",
    description: "The run's identity. Defaults to the log's session, else to the workflow step.",
  },
  "matrix-leg": {
    schema: textValue,
    value: "n",
    only: "action",
    actionDefault: expression("strategy.job-index"),
    description: "Tells a matrix's jobs apart in the default run, and in a trial's draw.",
  },
  cost: { schema: dollarsSchema, value: "usd", description: "The cost in US dollars, in place of the log's." },
  "cost-basis": {
    schema: wordSchema(COST_BASES),
    value: "basis",
    description: "Where cost comes from: reported, priced or allocated.",
  },
  "input-tokens": { ...tally, description: "Input tokens, without cache. With model and no cost, tokens are priced." },
  "output-tokens": { ...tally, description: "Output tokens, with reasoning." },
  "cache-read-tokens": { ...tally, description: "Tokens read from cache." },
  "cache-write-tokens": { ...tally, description: "Tokens written to cache." },
  session: {
    schema: wordSchema(SESSION_OUTCOMES),
    value: "outcome",
    description: "completed, abandoned, errored or unknown, in place of the log's.",
  },
  "edit-turns": { ...tally, description: "Turns that edited a file." },
  "one-shot-turns": { ...tally, description: "Those of them that needed no retry." },
  "gates-passed": { ...tally, description: "The agent's own quality gates that passed." },
  "gates-escalated": { ...tally, description: "Those that it had to hand to a person." },
  handoff: {
    schema: wordSchema(HANDOFFS),
    value: "verdict",
    description: "approved or rejected, where someone screened the work.",
  },
  tag: {
    schema: wordSchema(TAGS),
    value: "tag",
    description: "good, meh or bad: a person's judgement, which overrides the session's outcome.",
  },
  hook: { ...flag, only: "cli", description: "Run as a Claude Code hook. Never fails." },
  backfill: {
    ...flag,
    only: "cli",
    description: "Park every local session that worked on a pull request or a push of this repository.",
  },
} as const satisfies Record<string, Option>;
