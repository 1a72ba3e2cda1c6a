import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch } from "../test/support/programs.js";

/** Runs a Node program through `start`, which must pass on the flags, and adds its own account of CPU time and peak memory. */
export async function withUsage(start) {
  const file = join(scratch(), "usage.json");
  // Linux starts a child's maxRSS at its parent's size, and the parent here may hold a fake GitHub.
  const hook = `import { readFileSync, writeFileSync } from "node:fs";
    process.on("exit", () => {
      const usage = process.resourceUsage();
      if (process.platform === "linux") usage.maxRSS = readFileSync("/proc/self/status", "utf8").match(/VmHWM:\\s*(\\d+)/)[1];
      writeFileSync(new URL(${JSON.stringify(pathToFileURL(file))}), JSON.stringify(usage));
    });`;
  const began = performance.now();
  const result = await start(["--import", `data:text/javascript,${encodeURIComponent(hook)}`]);
  if (result.code !== 0) throw new Error(result.log);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(file, "utf8"));
  const round = (value) => Number(value.toFixed(2));
  return {
    ...result,
    seconds: round((performance.now() - began) / 1000),
    cpuSeconds: round((userCPUTime + systemCPUTime) / 1e6),
    peakMiB: Math.round(maxRSS / 1024),
  };
}
