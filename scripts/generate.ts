import { mkdirSync, writeFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { generatedFiles, withOwner } from "./generated.js";

mkdirSync("schemas", { recursive: true });
for (const [path, text] of generatedFiles()) writeFileSync(path, text);
for (const path of globSync(["*.md", "docs/*.md"])) writeFileSync(path, withOwner(path));
