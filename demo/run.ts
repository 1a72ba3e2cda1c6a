import { rmSync } from "node:fs";
import { FakeGitHub, TOKEN } from "../test/fake/github.js";
import { cli, ROOT } from "../test/support/programs.js";
import { demoHistory } from "./history.js";

/** Runs the committed CLI against a fake GitHub with a made-up history. */

const OUT = "demo-report";
const github = await new FakeGitHub(demoHistory()).start();
rmSync(`${ROOT}/${OUT}`, { recursive: true, force: true });
const env = { ...github.env, GH_TOKEN: TOKEN, COLUMNS: String(process.stdout.columns ?? 100) };
const { stdout, stderr, code } = await cli(["report", "--out", OUT], { cwd: ROOT, env });
github.stop();
process.stdout.write(stdout);
process.stderr.write(stderr);
process.exitCode = code;
