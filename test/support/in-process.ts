import { COMMANDS } from "../../src/commands/index.js";
import { parseOptions } from "../../src/interface/options.js";
import { TOKEN } from "../fake/github.js";

/** A command of the Action in this process, which is quicker than the bundle and can be told what day it is. */
export async function callCommand(github, name, inputs = {}, now = Date.now(), env = {}) {
  github.newHour();
  const warnings = [];
  const quiet = () => {};
  const context = {
    surface: "action",
    env: { ...github.env, ...env },
    now,
    width: 120,
    progress: quiet,
    notice: quiet,
    warn: (text) => warnings.push(text),
  };
  const given = Object.fromEntries(
    Object.entries({ token: TOKEN, ...inputs }).map(([key, value]) => [key, String(value)]),
  );
  const command = await COMMANDS.find((candidate) => candidate.name === name).load();
  return { ...(await command.run(parseOptions(given), context)), warnings };
}
