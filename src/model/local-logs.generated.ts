// Written by `npm run generate` from src/collect/logs/formats/.
export const AGENTS_WITH_LOCAL_LOGS = ["claude-code","codex","gemini-cli","copilot"];
