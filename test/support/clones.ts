import { parseOptions } from "../../src/interface/options.js";
import { loadClone } from "../../src/load/load.js";
import { lineNotes } from "../../src/measure/after-merge.js";
import { workItems } from "../../src/measure/work/work-items.js";
import { GitRepository } from "../fake/git-server.js";
import { DAY } from "../fake/repository.js";

const quiet = () => {};

export const linesOf = (change) => (change?.lines ? `${change.lines.kept}/${change.lines.added}` : undefined);

/** A clone's ledger, read in this process. `of` finds a pull request or a pushed commit in it. */
export async function readClone(folder, inputs = {}) {
  const context = { surface: "cli", env: {}, now: Date.now(), progress: quiet, notice: quiet, warn: quiet };
  const loaded = await loadClone(folder, parseOptions({ "window-days": "200", ...inputs }), context);
  const [{ ledger }] = loaded.repositories;
  const { items } = workItems(loaded);
  const of = ({ number, oid }) => ledger.rows.get(number) ?? ledger.pushes.find(({ commit }) => commit === oid);
  return { ledger, items, of, notes: lineNotes({ items, window: loaded.window }).join("\n") };
}

/** A history that starts 100 days ago. `read` ends it today, so that everything in it is due. */
export function history() {
  const repo = new GitRepository("acme/widgets", { daysAgo: 100 });
  return {
    repo,
    merge: (texts, fields) => repo.pull({ files: repo.edits(texts), ...fields }),
    push: (message, texts) => repo.push(message, repo.edits(texts)),
    wait: (days) => repo.wait(days * DAY),
    read(inputs) {
      repo.now().push("Today");
      return readClone(repo.folder, inputs);
    },
  };
}
