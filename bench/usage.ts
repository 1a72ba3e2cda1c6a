import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch } from "../test/support/programs.js";

/** Runs a Node program through `start`, which must pass on the flags, and adds its own account of CPU time and peak memory. */
export async function withUsage(start) {
  const file = join(scratch(), "usage.json");
  const hook = `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync(new URL(${JSON.stringify(pathToFileURL(file))}), JSON.stringify(process.resourceUsage())));`;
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
