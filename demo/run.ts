import "./clock.js";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serveGit } from "../test/fake/git-server.js";
import { FakeGitHub, TOKEN } from "../test/fake/github.js";
import { cli, ROOT } from "../test/support/programs.js";
import { demoHistory } from "./history.js";

/** Runs the committed CLI against a fake GitHub on loopback, with a made-up history. */

const OUT = "demo-report";
const github = await new FakeGitHub(demoHistory()).start();
serveGit(github);
rmSync(join(ROOT, OUT), { recursive: true, force: true });
const env = { ...github.env, GH_TOKEN: TOKEN, COLUMNS: String(process.stdout.columns ?? 100) };
const nodeFlags = ["--import", new URL("./clock.js", import.meta.url).href];
const { stdout, stderr, code } = await cli(["report", "--out", OUT], { cwd: ROOT, env, nodeFlags });
// The fake's port is gone after this run, and anything may have it next.
for (const file of code === 0 ? ["README.md", "index.html"] : []) {
  const path = join(ROOT, OUT, file);
  writeFileSync(path, readFileSync(path, "utf8").replaceAll(github.origin, "https://github.example"));
}
github.stop();
process.stdout.write(stdout);
process.stderr.write(stderr);
process.exitCode = code;
