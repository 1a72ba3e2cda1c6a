import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { generatedFiles } from "./generated.js";
import { withHome } from "./home.js";

mkdirSync("schemas", { recursive: true });
for (const [path, text] of generatedFiles()) writeFileSync(path, text);
for (const path of globSync(["*.md", "docs/*.md"])) writeFileSync(path, withHome(readFileSync(path, "utf8")));
