import { AGENTS } from "./catalogue.js";

const NAMES = new Map(AGENTS.flatMap(({ name, called = [] }) => [name, ...called].map((alias) => [alias, name])));

/** The built-in agent that a tool's name stands for: `GitHub Copilot` is `copilot`. */
export function builtInName(text: string): string | undefined {
  return NAMES.get(
    text
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, "-"),
  );
}

/** A login without the decoration that REST and `gh` give to an app. */
export function bareLogin(login: string): string {
  return login.toLowerCase().replace(/^app\/|\[bot\]$/g, "");
}
