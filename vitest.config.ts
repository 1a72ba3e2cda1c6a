import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    // Many tests wait out a retry, so more of them can run at once than there are cores.
    maxWorkers: 3,
    globalSetup: "test/support/scratch-folder.ts",
    setupFiles: "test/support/seed.ts",
    // @actions/github chooses its proxy from this when it is imported, and loopback never goes through one.
    env: { GITHUB_API_URL: "http://127.0.0.1:1" },
  },
});
