import { dollarsSchema, percentSchema } from "../../model/amount.js";
import { nameSchema } from "../../model/marker.js";
import { wordSchema } from "../../util/validation.js";
import { confidenceValue, listOf, wholeNumber } from "../values.js";
import type { Option } from "./option.js";

/** The options that set limits, and that choose which work the limits apply to. */
export const GATE = {
  "max-revert-percent": {
    schema: percentSchema,
    value: "percent",
    description: "Fail where an agent's revert rate is over this.",
  },
  "min-accept-percent": {
    schema: percentSchema,
    value: "percent",
    description: "Fail where an agent's accept rate is under this.",
  },
  "max-rewrite-percent": {
    schema: percentSchema,
    value: "percent",
    description: "Fail where more of an agent's merges than this lost over half of their lines within 30 days.",
  },
  "max-cost-per-merged": {
    schema: dollarsSchema,
    value: "usd",
    description: "Fail where an agent's cost per merge is over this.",
  },
  "min-merged": {
    schema: wholeNumber(0),
    value: "n",
    default: "20",
    description: "Judge a figure only with this many pull requests behind it.",
  },
  confidence: {
    schema: confidenceValue,
    value: "percent",
    description: "Fail on a rate only when an exact test is this sure. 95 is advised.",
  },
  agents: { schema: listOf(nameSchema), value: "names", repeats: true, description: "Judge only these agents." },
  roles: {
    schema: listOf(wordSchema(["author", "assisted"])),
    value: "roles",
    repeats: true,
    description:
      "Whose figures a limit judges: author, assisted or both. Defaults to author where one pull request is judged, else to both.",
  },
  "judge-by": {
    schema: wordSchema(["agent", "workflow", "model"]),
    value: "what",
    default: "agent",
    description: "agent, workflow or model. One with too little record is judged as its agent.",
  },
  last: {
    schema: wholeNumber(1),
    value: "n",
    description: "Judge only the last n decided pull requests of each. Caps min-merged.",
  },
  "on-fail": {
    schema: wordSchema(["fail", "warn"]),
    value: "what",
    default: "fail",
    description: "fail, or warn for the same verdict with a green step, to try a limit out.",
  },
  scope: {
    schema: wordSchema(["pull-request", "all"]),
    value: "which",
    default: "pull-request",
    description: "On a pull-request event, judge its authoring agents (pull-request) or everyone (all).",
  },
} as const satisfies Record<string, Option>;
