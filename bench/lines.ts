import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { DAY } from "../test/fake/repository.js";
import { cli } from "../test/support/programs.js";
import { withUsage } from "./usage.js";

/** `report --git` on a real clone's last landings, beside the `git log` that it cannot do without. Arguments: CLONE [LANDINGS…] */

const [clone, ...sizes] = process.argv.slice(2);
if (!clone) throw new Error("Give the folder of a clone with at least 4,000 commits on its default branch.");

/** CPU seconds of every process that this one has waited for, git's included. Only Linux tells. */
function childSeconds() {
  if (process.platform !== "linux") return Number.NaN;
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

async function timed(run) {
  const [began, used] = [performance.now(), childSeconds()];
  const result = await run();
  return { result, seconds: (performance.now() - began) / 1000, cpu: childSeconds() - used };
}

const round = (value) => Number(value.toFixed(2));
const rows = [];
for (const landings of sizes.length > 0 ? sizes.map(Number) : [400, 4000]) {
  const log = ["-C", clone, "log", "--first-parent", `--max-count=${landings}`];
  const oldest = execFileSync("git", [...log, "--format=%ct"], { encoding: "utf8" })
    .trim()
    .split("\n")
    .at(-1);
  const days = Math.floor((Date.now() - oldest * 1000) / DAY);
  const peer = await timed(async () => {
    const [code] = await once(spawn("git", [...log, "-p", "-U0", "-w", "-M"], { stdio: "ignore" }), "close");
    if (code !== 0) throw new Error("git log failed, so this clone gives nothing to compare with.");
  });
  const own = await timed(() =>
    withUsage((nodeFlags) => cli(["report", "--git", clone, "--window-days", days, "--json"], { nodeFlags })),
  );
  const { total, baseline } = JSON.parse(own.result.stdout);
  rows.push({
    landings,
    settled: total.settled + baseline.settled,
    gitSeconds: round(peer.seconds),
    seconds: round(own.seconds),
    ratio: round(own.seconds / peer.seconds),
    gitCpu: round(peer.cpu),
    nodeCpu: own.result.cpuSeconds,
    ownGitCpu: round(own.cpu - own.result.cpuSeconds),
    peakMiB: own.result.peakMiB,
  });
}
console.table(rows);
