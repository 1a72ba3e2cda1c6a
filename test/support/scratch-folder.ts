import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Workers are stopped without an exit event, so their scratch folders share one that is removed from here. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), "agent-outcomes-tests-"));
  process.env.TEST_SCRATCH = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
