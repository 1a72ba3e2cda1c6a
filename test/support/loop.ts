import { parse } from "yaml";
import { yamlExamples } from "../../scripts/examples.js";
import { FakeGitHub } from "../fake/github.js";
import { bot, DAY, FakeRepository } from "../fake/repository.js";
import { seeded } from "./histories.js";
import { callCommand } from "./in-process.js";

/** The manual's trial, run for months against the fake GitHub: guidance and stamp for each run, and a report each night. */

const { steps } = parse(yamlExamples().find(({ text }) => text.includes("trial:")).text).jobs.fix;
const inputsOf = (command) => steps.find((step) => step.with?.command === command).with;
export const [LARGE, SMALL] = inputsOf("guidance").choose.split(", ");

/**
 * Both models keep `kept` of their runs, and the small one costs a tenth. From the day `breaksOn` it keeps a fifth.
 * With `only`, that model gets all of the work and guidance is not asked.
 */
export async function runLoop({ days, runsPerDay, breaksOn, only, kept = 0.8, margin = 10, seed = 1 }) {
  const repo = new FakeRepository("acme/widgets", { daysAgo: days + 2, step: 1000 });
  repo.configure(`margin: ${margin}`);
  const github = await new FakeGitHub(repo).start();
  const random = seeded(seed);
  const start = Math.ceil(repo.clock / DAY) * DAY;
  const call = (command, inputs, turn = 0) =>
    callCommand(github, command, inputs, repo.clock, { GITHUB_RUN_NUMBER: `${turn}`, GITHUB_RUN_ID: `${turn}` });
  let toReview = [];

  async function dispatch(day, turn) {
    repo.wait();
    const model = only ?? (await call("guidance", inputsOf("guidance"), turn)).outputs.best;
    const isGood = random() < (model === SMALL && day >= breaksOn ? 0.2 : kept);
    const isDelivered = isGood || random() < 0.7;
    const pull = isDelivered ? repo.pull({ state: "OPEN", author: bot("acme-agents") }) : undefined;
    if (pull) toReview.push({ pull, isGood, on: day + Math.floor(5 * random() ** 2) });
    const outputs = {
      "steps.pick.outputs.best": model,
      "steps.agent.outputs.cost": ((model === SMALL ? 0.5 : 5) * (0.5 + random())).toFixed(2),
      "steps.agent.outputs.pull-request": pull?.number ?? "",
    };
    const filled = Object.entries(inputsOf("stamp"))
      .filter(([name]) => !(only && ["trial", "arm"].includes(name)))
      .map(([name, value]) => [name, value.replace(/\$\{\{ (\S+) \}\}/g, (_, output) => outputs[output])]);
    await call("stamp", Object.fromEntries(filled), turn);
    return model;
  }

  function review(day) {
    for (const { pull, isGood } of toReview.filter(({ on }) => on <= day))
      if (isGood) repo.merge(pull);
      else if (random() < 0.8) repo.close(pull);
      else repo.revert(repo.merge(pull));
    toReview = toReview.filter(({ on }) => on > day);
  }

  const summaryOver = async (inputs) => {
    await call("report", inputs);
    return JSON.parse(repo.files()["summary.json"]);
  };
  const nights = [];
  try {
    for (let day = 0; day < days; day++) {
      repo.wait(start + day * DAY + DAY / 24 - repo.clock);
      const [trial] = (await summaryOver()).trials;
      const models = [];
      for (let run = 1; run <= runsPerDay; run++) models.push(await dispatch(day, day * runsPerDay + run));
      review(day);
      nights.push({ trial, models });
    }
    const shareOf = (model, from, to) => {
      const models = nights.slice(from, to).flatMap((night) => night.models);
      return models.filter((one) => one === model).length / models.length;
    };
    return { nights, shareOf, whole: await summaryOver({ "window-days": days + 2 }), mistakes: github.mistakes };
  } finally {
    github.stop();
  }
}
