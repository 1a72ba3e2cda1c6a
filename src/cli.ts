import { text as readAll } from "node:stream/consumers";
import { CommanderError, Command as Program } from "commander";
import { version } from "../package.json";
import { COMMANDS } from "./commands/index.js";
import { type Command, type Context, describeFailure, EXIT } from "./interface/command.js";
import { type Given, optionNamed, parseOptions } from "./interface/options.js";
import { PRODUCT } from "./model/product.js";
import { clipped, inert, inertJson } from "./util/text.js";

/** The CLI: data on stdout, everything else on stderr, and no colour anywhere. */

const { stdout, stderr, env } = process;
const CLEAR_LINE = "\r\x1b[K";
/** A hook must never hold the agent up, whatever the network does. */
const HOOK_SECONDS = 20;

const showsProgress = stderr.isTTY && env.TERM !== "dumb";
let isProgressShown = false;

function say(stream: NodeJS.WriteStream, text: string): void {
  if (isProgressShown) stderr.write(CLEAR_LINE);
  isProgressShown = false;
  if (text) stream.write(text.endsWith("\n") ? text : `${text}\n`);
}

const context: Context = {
  surface: "cli",
  env,
  now: Date.now(),
  width: Number(env.COLUMNS) || stdout.columns || 200,
  progress(text) {
    if (!showsProgress) return;
    stderr.write(CLEAR_LINE + clipped(text, (stderr.columns || 80) - 1));
    isProgressShown = true;
  },
  notice: (text) => say(stderr, inert(text)),
  warn: (text) => say(stderr, inert(`warning: ${text}`)),
  readInput: () => (process.stdin.isTTY ? Promise.resolve("") : readAll(process.stdin)),
};

function fail(message: string, exitCode: number): void {
  say(stderr, inert(message));
  process.exitCode = exitCode;
}

function declare(program: Program, command: Command): void {
  const given: Given = {};
  const sub = program.command(command.name).description(command.summary);
  const argument = command.argument && optionNamed(command.argument);
  if (argument) sub.argument(`<${command.argument}${argument.repeats ? "..." : ""}>`, argument.description);
  for (const name of command.options) {
    const { value, description, default: fallback, only, repeats } = optionNamed(name);
    if (only === "action" || name === command.argument) continue;
    sub.option(
      `--${name}${value ? ` <${value}>` : ""}`,
      value && fallback ? `${description} Default: ${fallback}.` : description,
    );
    sub.on(`option:${name}`, (text: string = "true") => {
      given[name] = repeats && given[name] ? `${given[name]}\n${text}` : text;
    });
  }
  if (command.printsData !== false) sub.option("--json", "Print JSON, and nothing else, on stdout.");
  sub.addHelpText("after", `\nExamples:\n${command.examples.map((example) => `  ${PRODUCT} ${example}`).join("\n")}`);
  sub.action(async () => {
    if (command.argument) given[command.argument] = sub.args.join("\n");
    const options = parseOptions(given);
    const { text = "", json, failure } = await (await command.load()).run(options, context);
    say(stdout, sub.opts().json ? inertJson(json ?? null, 2) : inert(text));
    if (failure) fail(failure.message, failure.exitCode);
  });
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
for (const stream of [stdout, stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

const isHook = process.argv[2] === "stamp" && process.argv.includes("--hook");
if (isHook) setTimeout(() => process.exit(EXIT.done), HOOK_SECONDS * 1000).unref();

const program = new Program(PRODUCT)
  .description("Which coding agents produce changes that merge and stay in, and at what cost?")
  .version(version)
  .exitOverride()
  .showHelpAfterError("Add --help to see the options.")
  .addHelpText(
    "after",
    `\nTry it on a clone:\n  ${PRODUCT} report --git .\n\nToken: GH_TOKEN, GITHUB_TOKEN, then "gh auth token".\nExit codes: 0 done, 1 a limit is broken, 2 could not run or judge.`,
  );
for (const command of COMMANDS) declare(program, command);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.couldNotRun;
  else
    fail(
      `error: ${describeFailure(error, COMMANDS.find(({ name }) => name === program.args[0])?.options)}`,
      EXIT.couldNotRun,
    );
}
// Claude Code takes exit code 2 as an order to keep working.
if (isHook) process.exitCode = EXIT.done;
