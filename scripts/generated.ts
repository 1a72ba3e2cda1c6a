import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import * as z from "zod";
import { FORMATS } from "../src/collect/logs/formats/index.js";
import { COMMANDS } from "../src/commands/index.js";
import type { OutputName } from "../src/interface/command.js";
import { OUTPUTS } from "../src/interface/command.js";
import { OPTION_NAMES, type OptionName, optionNamed } from "../src/interface/options.js";
import { summarySchema } from "../src/measure/summary-schema.js";
import { configSchema } from "../src/model/config.js";
import { figuresSchema } from "../src/model/figures.js";
import { ledgerSchema } from "../src/model/ledger.js";
import { markerSchema } from "../src/model/marker.js";
import { PRODUCT } from "../src/model/product.js";
import type { Inline } from "../src/render/document.js";
import { code, codeBlock, heading, html, paragraph, table } from "../src/render/document.js";
import { markdown } from "../src/render/markdown.js";
import { unique } from "../src/util/collections.js";
import { layerRules, withLayerTable } from "./layers.js";
import { PAGE_ASSETS, pageAssets } from "./page-assets.js";

const NOTICE = "Written by `npm run generate` from src/interface/. Edit the declarations there.";
const IN_ACTION = COMMANDS.filter((command) => command.inAction);

function actionManifest(): string {
  const usedBy = (uses: (command: (typeof COMMANDS)[number]) => boolean | undefined): string =>
    IN_ACTION.filter(uses)
      .map(({ name }) => name)
      .join(", ");
  // Other defaults are applied by the program, so that it can tell an input that was given from one that was not.
  const inputs = OPTION_NAMES.filter((name) => optionNamed(name).only !== "cli").map((name) => {
    const { description, default: fallback, actionDefault } = optionNamed(name);
    const text = `${description}${fallback ? ` Default: ${fallback}.` : ""} (${usedBy(({ options }) => options.includes(name))})`;
    return [name, { description: text, default: actionDefault }];
  });
  const outputs = Object.entries(OUTPUTS).map(([name, text]) => [
    name,
    { description: `${text} (${usedBy((command) => command.outputs?.includes(name as OutputName))})` },
  ]);
  const manifest = {
    name: "Agent Outcomes",
    description:
      "Accept rate, revert rate and cost per merge for each coding agent, from your repository's own history.",
    branding: { icon: "git-merge", color: "blue" },
    inputs: {
      command: { description: `One of ${usedBy(() => true)}.`, default: "report" },
      ...Object.fromEntries(inputs),
    },
    outputs: Object.fromEntries(outputs),
    runs: { using: "node24", main: "dist/action/index.js" },
  };
  return `# ${NOTICE}\n${stringify(manifest, { lineWidth: 0 })}`;
}

function optionsPage(): string {
  const codes = (names: readonly string[]): Inline => names.map((name, index) => [index > 0 ? ", " : "", code(name)]);
  const row = (name: OptionName): Inline[] => {
    const { description, default: fallback, only } = optionNamed(name);
    return [
      code(name),
      description + (only ? ` ${only === "cli" ? "CLI" : "Action"} only.` : ""),
      fallback ? code(fallback) : "",
    ];
  };
  return markdown([
    html(`<!-- ${NOTICE} -->`),
    heading(1, "Commands and options"),
    paragraph(
      "The Action's input ",
      code("window-days"),
      " is the CLI's flag ",
      code("--window-days"),
      ". An empty value counts as none. Every CLI command has ",
      code("--help"),
      ", and all but ",
      code("init"),
      " have ",
      code("--json"),
      ".",
    ),
    heading(2, "Commands"),
    ...COMMANDS.flatMap(({ name, summary, inAction, options, outputs, examples }) => [
      heading(3, code(name)),
      paragraph(
        `${summary}.${inAction ? "" : " CLI only."} Options: `,
        codes(options),
        ".",
        outputs ? [" Outputs: ", codes(outputs), "."] : [],
      ),
      codeBlock("sh", examples.map((example) => `${PRODUCT} ${example}`).join("\n")),
    ]),
    heading(2, "Options"),
    table(
      ["Option", "Meaning", "Default"],
      OPTION_NAMES.filter((name) => COMMANDS.some(({ options }) => options.includes(name))).map(row),
      3,
    ),
    heading(2, "Outputs"),
    table(
      ["Output", "Meaning"],
      Object.entries(OUTPUTS).map(([name, text]) => [code(name), text]),
      2,
    ),
    heading(2, "Environment"),
    table(
      ["Variable", "Use"],
      [
        [
          codes(["GH_TOKEN", "GITHUB_TOKEN"]),
          ["The CLI's token, in this order, and then ", code("gh auth token"), "."],
        ],
        [
          code("GITHUB_REPOSITORY"),
          ["The repository, after ", code("repositories"), " and before the clone's remote."],
        ],
        [
          codes(["GITHUB_API_URL", "GITHUB_GRAPHQL_URL", "GITHUB_SERVER_URL"]),
          "The hosts. The first two follow from the third where they are not set.",
        ],
        [codes(["https_proxy", "no_proxy"]), "A proxy."],
        [
          codes(["CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "COPILOT_HOME"]),
          "Where local logs are looked for.",
        ],
        [code("COPILOT_TASKS_TOKEN"), ["The CLI's ", code("copilot-token"), "."]],
        [code("COLUMNS"), "The width of tables. Output never has colour."],
      ],
      2,
    ),
    heading(2, "Exit codes"),
    table(
      ["Code", "Meaning"],
      [
        ["0", "Done."],
        ["1", "A limit is broken."],
        ["2", "Could not run, or could not judge."],
      ],
      2,
    ),
  ]);
}

type Replacer = (key: string, node: z.core.JSONSchema.BaseSchema | undefined) => unknown;

function jsonSchema(schema: z.ZodType, title: string, replacer?: Replacer): string {
  const document = { title: `${PRODUCT} ${title}`, ...z.toJSONSchema(schema, { io: "input", target: "draft-7" }) };
  return `${JSON.stringify(document, replacer, 2)}\n`;
}

/** Every list in the configuration may be its only item, which zod's preprocessing hides from the JSON Schema. */
const orItsOnlyItem: Replacer = (key, node) => {
  const isAlreadyChoice = key === "1";
  if (node?.type !== "array" || isAlreadyChoice) return node;
  const { description, ...list } = node;
  return { description, anyOf: [list.items, list] };
};

const FIRST_SUMMARY = JSON.parse(readFileSync("test/fixtures/v1/summary.json", "utf8"));
const ADDED_FIELDS = [
  ...Object.keys(summarySchema.shape).filter((name) => !(name in FIRST_SUMMARY)),
  ...Object.keys(figuresSchema.shape).filter((name) => !(name in FIRST_SUMMARY.total)),
];

/** This release always writes them, but a summary from an earlier one is still version 1. */
const withAddedFieldsOptional: Replacer = (_key, node) =>
  Array.isArray(node?.required)
    ? { ...node, required: node.required.filter((name) => !ADDED_FIELDS.includes(name)) }
    : node;

/** For advice in a report, which should not load every log reader to give it. */
function agentsWithLocalLogs(): string {
  const agents = unique(FORMATS.filter(({ homes }) => homes).map(({ agent }) => agent));
  return `// Written by \`npm run generate\` from src/collect/logs/formats/.\nexport const AGENTS_WITH_LOCAL_LOGS = ${JSON.stringify(agents)};\n`;
}

/** Every file that is derived from the source, by path. */
export function generatedFiles(): Map<string, string> {
  return new Map([
    [PAGE_ASSETS, pageAssets()],
    ["src/model/local-logs.generated.ts", agentsWithLocalLogs()],
    ["action.yml", actionManifest()],
    ["biome.layers.json", layerRules()],
    ["docs/architecture.md", withLayerTable(readFileSync("docs/architecture.md", "utf8"))],
    ["docs/options.md", optionsPage()],
    ["schemas/config.schema.json", jsonSchema(configSchema, "configuration", orItsOnlyItem)],
    ["schemas/marker.schema.json", jsonSchema(markerSchema, "marker")],
    ["schemas/ledger.schema.json", jsonSchema(ledgerSchema, "ledger")],
    ["schemas/summary.schema.json", jsonSchema(summarySchema, "summary", withAddedFieldsOptional)],
  ]);
}
