import { appendFileSync } from "node:fs";
import * as core from "@actions/core";
import { distance } from "fastest-levenshtein";
import { COMMANDS } from "./commands/index.js";
import { type Command, type Context, describeFailure, EXIT, type Result } from "./interface/command.js";
import { type Given, OPTION_NAMES, optionNamed, parseOptions } from "./interface/options.js";
import { docsUrl, PRODUCT, runsFrom } from "./model/product.js";
import { quoted, UserError } from "./util/errors.js";
import { inert } from "./util/text.js";

/** The Action: inputs in; outputs, annotations and a job summary out. */

runsFrom(process.env.GITHUB_ACTION_REPOSITORY, process.env.GITHUB_ACTION_REF);

const context: Context = {
  surface: "action",
  env: process.env,
  now: Date.now(),
  width: 160,
  progress: (text) => core.debug(inert(text)),
  notice: (text) => core.notice(inert(text)),
  warn: (text) => core.warning(inert(text)),
  readInput: async () => "",
};

function chosenCommand(): Command {
  const available = COMMANDS.filter((command) => command.inAction);
  const name = core.getInput("command") || "report";
  const command = available.find((candidate) => candidate.name === name.toLowerCase());
  if (!command)
    throw new UserError(`command: ${quoted(name)} is not one of ${available.map((one) => one.name).join(", ")}.`);
  return command;
}

/**
 * The runner passes a misspelt input along with only a warning, and a limit that is ignored would never fail. But a
 * job may have variables of its own, such as INPUT_DIR. Those have no hyphen, and are not like any long input's name.
 */
function isMisspelt(name: string, inputs: string[]): boolean {
  const spelled = name.replaceAll("_", "-");
  return name.includes("-") || inputs.some((input) => input.length >= 10 && distance(spelled, input) <= 2);
}

function givenInputs(command: Command): Given {
  const inputs = OPTION_NAMES.filter((name) => optionNamed(name).only !== "cli");
  for (const [variable, value] of Object.entries(process.env)) {
    const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
    if (name && value && name !== "command" && !inputs.some((input) => input === name) && isMisspelt(name, inputs))
      throw new UserError(`There is no input ${quoted(name)}. The inputs are listed at ${docsUrl("options")}`);
  }
  for (const name of inputs.filter((input) => !command.options.includes(input) && !optionNamed(input).actionDefault)) {
    if (core.getInput(name)) context.warn(`The input ${name} does nothing with command: ${command.name}.`);
  }
  return Object.fromEntries(
    inputs.filter((name) => command.options.includes(name)).map((name) => [name, core.getInput(name)]),
  );
}

async function run(): Promise<Result> {
  try {
    const command = chosenCommand();
    const options = parseOptions(givenInputs(command));
    return await (await command.load()).run(options, context);
  } catch (error) {
    return { failure: { exitCode: EXIT.couldNotRun, message: describeFailure(error) } };
  }
}

const { text, outputs = {}, jobSummary, failure } = await run();
if (text) core.info(inert(text));
for (const [name, value] of Object.entries(outputs)) if (value !== undefined) core.setOutput(name, value);
if (jobSummary && process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, jobSummary);
if (failure) {
  // By this title, a later scan tells a failed check from a failure of the repository's own CI.
  core.error(inert(failure.message), { title: PRODUCT });
  process.exitCode = failure.exitCode;
}
