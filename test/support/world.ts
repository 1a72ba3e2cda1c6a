import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { FakeGitHub, TOKEN } from "../fake/github.js";
import { callCommand } from "./in-process.js";
import { action, cli, scratch } from "./programs.js";

/** The warning of every report on a fake repository that has no git history to fetch. */
export const NO_GIT = expect.stringContaining("git was refused");

/** What is on the ledger's branch, parsed. */
export function committed(repo, folder = "", branch = "agent-outcomes") {
  const files = repo.files(branch);
  const [summary, ledger] = ["summary.json", "ledger.json"].map(
    (name) => files[folder + name] && JSON.parse(files[folder + name]),
  );
  return {
    files,
    summary,
    ledger,
    report: files[`${folder}README.md`],
    agent: (name) => summary.agents.find((row) => row.name === name),
    row: ({ number }) => ledger.pullRequests.find((row) => row.number === number),
  };
}

/** A fake GitHub for one test, and the ways to run the product against it. */
export async function world(repositories, settings) {
  const github = await new FakeGitHub(repositories, settings).start();
  onTestFinished(() => {
    github.stop();
    expect(github.mistakes).toEqual([]);
  });
  const [repo] = github.repositories;

  const run = (inputs = {}, more = {}) => {
    github.newHour();
    return action({ token: TOKEN, ...inputs }, { ...more, env: { ...github.env, ...more.env } });
  };

  const call = (...input) => callCommand(github, ...input);

  return {
    github,
    run,
    call,
    /** The check of one pull request, in this process. */
    gate({ number }, inputs) {
      const event = join(scratch(), "event.json");
      writeFileSync(event, JSON.stringify({ pull_request: { number } }));
      return call("check", inputs, Date.now(), { GITHUB_EVENT_NAME: "pull_request", GITHUB_EVENT_PATH: event });
    },
    cli(args, more = {}) {
      github.newHour();
      return cli(args, { ...more, env: { ...github.env, GH_TOKEN: TOKEN, ...more.env } });
    },
    /** The nightly job, through the bundle. */
    async night(inputs, more) {
      const result = await run(inputs, more);
      expect(result.code, result.log).toBe(0);
      return { ...result, ...committed(repo) };
    },
    /** The same, in this process. */
    async report(inputs, now) {
      const result = await call("report", inputs, now);
      expect(result.failure).toBeUndefined();
      return { ...result, ...committed(repo) };
    },
  };
}
