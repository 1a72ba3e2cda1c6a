import { wordSchema } from "../../util/validation.js";
import { changeValue, listOf, pathsValue, textValue, wholeNumber } from "../values.js";
import { flag, type Option, tally } from "./option.js";

/** The remaining options, most of which belong to just one of the smaller commands. */
export const OTHER = {
  file: {
    schema: pathsValue,
    value: "path",
    repeats: true,
    description: "Bills to import, one a line: GitHub's usage reports, or a CSV with date, agent and usd.",
  },

  notes: { schema: wholeNumber(0, 200), value: "n", default: "0", description: "Append the key's last n outcomes." },
  choose: {
    schema: listOf(textValue),
    value: "names",
    repeats: true,
    description: "Workflows, agents or models to rank, or a trial's arms.",
  },
  turn: {
    ...tally,
    description:
      "A count of dispatches: it decides a trial's draw, and every fifth goes to a challenger. Defaults to the workflow's run number.",
  },

  by: {
    schema: wordSchema(["model", "agent", "activity"]),
    value: "what",
    only: "cli",
    description: "Pool by model, agent or activity.",
  },
  "price-as": {
    schema: textValue,
    value: "model",
    only: "cli",
    description: "Also price the same tokens at this model's rates.",
  },
  format: {
    schema: wordSchema(["jsonl", "csv"]),
    value: "format",
    default: "jsonl",
    only: "cli",
    description: "jsonl or csv.",
  },
  check: { ...flag, only: "cli", description: "Also write the workflow that gates pull requests." },
  change: {
    schema: changeValue,
    value: "change",
    only: "cli",
    description: "A pull request's number, or a commit's id.",
  },
} as const satisfies Record<string, Option>;
