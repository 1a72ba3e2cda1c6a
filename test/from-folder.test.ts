import { join } from "node:path";
import { expect, test } from "vitest";
import { fixerHistory } from "./support/histories.js";
import { cli, scratch } from "./support/programs.js";
import { world } from "./support/world.js";

/** Outside any clone, and with no token. */
const offline = (...args) => cli(args, { cwd: scratch() });

test("every command that reads gives from a folder what it gives from GitHub", async () => {
  const { cli: online } = await world(fixerHistory().repo);
  const folder = join(scratch(), "out");
  await online(["report", "--out", folder]);
  for (const args of [
    ["guidance", "--key", "nightly", "--choose", "fixer"],
    ["workflows"],
    ["export"],
    ["explain", "4"],
    ["check", "--min-accept-percent", "95", "--min-merged", "5"],
  ]) {
    const [alone, fresh] = await Promise.all([offline(...args, "--from", folder), online([...args, "--from", folder])]);
    expect(alone.stdout + alone.stderr).toMatch(/fixer|nightly/);
    expect([alone.code, alone.stdout]).toEqual([fresh.code, fresh.stdout]);
  }
  const other = await offline("workflows", "--from", folder, "--repositories", "acme/gadgets");
  expect([other.code, other.stderr]).toEqual([2, expect.stringContaining("no ledger of acme/gadgets")]);
  const mistyped = await offline("workflows", "--from", folder, "--repositories", "acme/*,amce/*");
  expect([mistyped.code, mistyped.stderr]).toEqual([2, expect.stringContaining("no ledger of amce/*")]);
});

test.each([
  [["guidance", "--key", "k"], false],
  [["stamp", "--agent", "a"], false],
  [["workflows"], true],
])("an error of %s recommends --git only if it takes that", async (args, takesGit) => {
  for (const more of [[], ["--repositories", "acme/widgets"]]) {
    const { code, stderr } = await offline(...args, ...more);
    expect([code, stderr.includes("--git")], stderr).toEqual([2, takesGit]);
  }
});
