import { present } from "../src/util/collections.js";

/** Which folder of src/ may import which. The linter's rules and the table in docs/architecture.md are written from this. */

interface Layer {
  job: string;
  imports: string[];
  /** No network, disk, clock or unseeded randomness. */
  isPure?: true;
}

const BASE = ["model", "util"];

export const LAYERS: Record<string, Layer> = {
  util: { job: "What knows nothing of this product", imports: [] },
  model: { job: "The nouns that every layer shares, with their schemas", imports: ["util"], isPure: true },
  github: { job: "The one client: retries, rate limits, budget, page sizes, batching", imports: BASE },
  collect: { job: "GitHub, git, logs, bills and the configuration, to plain facts", imports: ["github", ...BASE] },
  classify: { job: "Facts to engagements, landings, reverts and lines", imports: BASE, isPure: true },
  ledger: { job: "The file format, and merging and linking rows", imports: ["classify", ...BASE], isPure: true },
  scan: {
    job: "Brings a ledger up to date: collect reads, classify decides",
    imports: ["ledger", "classify", "collect", "github", ...BASE],
  },
  measure: {
    job: "Ledgers and policy to work items, and those to figures",
    imports: ["ledger", ...BASE],
    isPure: true,
  },
  render: {
    job: "Figures to one document, and that to Markdown, HTML or a terminal",
    imports: ["measure", ...BASE],
    isPure: true,
  },
  store: {
    job: "A branch, a folder or a pull request's body, read and written",
    imports: ["ledger", "classify", "collect", "github", ...BASE],
  },
  interface: { job: "Options, outputs, and what an adapter lends a command", imports: BASE },
  load: {
    job: "Opens GitHub or a clone, finds each ledger and has it scanned",
    imports: ["interface", "store", "scan", "ledger", "collect", "github", ...BASE],
  },
  commands: {
    job: "One command a file or folder",
    imports: ["load", "interface", "store", "render", "measure", "scan", "ledger", "classify", "collect", ...BASE],
  },
};

const ADAPTERS: Layer = { job: "", imports: ["commands", "interface", ...BASE] };

function rulesFor(includes: string, own: string, { imports, isPure }: Layer): object {
  const forbidden = Object.keys(LAYERS).filter((name) => name !== own && !imports.includes(name));
  // An import of another layer starts by leaving its own, which tells src/github from collect/github.
  const ways = ["./", "../", "../../", "../../../", "../../../../"].slice(own ? 1 : 0);
  const patterns = [
    {
      group: forbidden.flatMap((name) => ways.map((way) => `${way}${name}/**`)),
      message: `Data flows one way. This may import only ${imports.join(", ") || "packages"}.`,
    },
    includes !== "src/main.ts" && { group: ["@actions/core"], message: "Only src/main.ts talks to the runner." },
    isPure && {
      group: ["node:*", "node:*/*", "!node:path", "@actions/*", "@octokit/*", "tinyglobby"],
      message: "This layer is pure: no network or disk.",
    },
  ];
  const deniedGlobals = Object.fromEntries(
    ["process", "fetch", "performance", "console"].map((name) => [name, "This layer is pure."]),
  );
  const style = {
    noRestrictedImports: {
      level: "error",
      options: { patterns: present(patterns).filter(({ group }) => group.length > 0) },
    },
    noRestrictedGlobals: isPure && { level: "error", options: { deniedGlobals } },
  };
  return { includes: [includes], plugins: isPure && ["./scripts/pure.grit"], linter: { rules: { style } } };
}

export function layerRules(): string {
  const overrides = [
    ...["src/main.ts", "src/cli.ts"].map((file) => rulesFor(file, "", ADAPTERS)),
    ...Object.entries(LAYERS).map(([name, layer]) => rulesFor(`src/${name}/**`, name, layer)),
  ];
  return `{"overrides":[\n${overrides.map((rules) => JSON.stringify(rules)).join(",\n")}\n]}\n`;
}

/** `page` with its table of layers brought up to date. */
export function withLayerTable(page: string): string {
  const rows = Object.entries(LAYERS).map(
    ([name, { job, imports, isPure }]) =>
      `| \`${name}/\` | ${job} | ${isPure ? "Yes" : ""} | ${imports.filter((other) => !BASE.includes(other)).join(", ")} |\n`,
  );
  const header = "| In `src/` | Job | Pure | Imports, besides `model` and `util` |\n|---|---|---|---|\n";
  return page.replace(/^\| In `src\/` .*\n(?:\|.*\n)+/m, () => header + rows.join(""));
}
