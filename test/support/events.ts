import { bot, inverse, marker, trailer } from "../fake/repository.js";
import { by, times } from "./histories.js";
import { CLAUDE } from "./scanned.js";

/** Random things that happen in a repository. */

export const CONFIGURATIONS = [
  "margin: 10",
  "gates: [ci]",
  "branches: [main, develop]",
  "trust: [all]",
  "agents: { own: { branches: work-1 } }",
];

function tools(repo, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const pulls = [...repo.pulls.values()];
  const recent = (state, base = "main") =>
    pick(pulls.filter((pull) => pull.state === state && pull.base === base).slice(-60));
  return { pick, pulls, merged: recent("MERGED"), waiting: recent("OPEN"), closed: recent("CLOSED") };
}

/** What the repository's own people and agents may do next. */
export function insiders(repo, random) {
  const { pick, pulls, merged, waiting, closed } = tools(repo, random);
  const maker = () => (random() < 0.5 ? by(pick(["a", "b"]), { costUsd: pick([1, 2, undefined]) }) : {});
  const message = () => pick(["Work", "Work", `Work\n\n${CLAUDE}`, "Work\n\nAgent: a\nAgent-Cost: $4"]);
  const commit = () => ({
    message: message(),
    checks: { ci: pick(["SUCCESS", "FAILURE"]) },
    files: [{ path: "src/a.ts", additions: pick([1, 200]), deletions: 0 }],
  });
  const method = () => pick(["squash", "merge", "rebase"]);
  const open = (state, fields) =>
    repo.pull({ ...maker(), state, method: method(), commits: times(pick([1, 1, 2]), commit), ...fields });
  const onMain = () => repo.log(repo.branches.get("main"));
  const pushed = () =>
    pick(
      onMain()
        .slice(0, 40)
        .filter(({ isPush }) => isPush),
    );
  const push = (text) =>
    repo.push(text, [{ path: `src/${repo.commits.size}.ts`, additions: 30, deletions: 2 }], { isPush: true });
  const lastRevert = pulls.findLast((pull) => pull.state === "MERGED" && pull.title.startsWith("Revert"));

  const release = () => {
    const inMain = new Set(onMain());
    const holds = repo.branches.has("develop")
      ? repo
          .log(repo.branches.get("develop"))
          .filter((one) => !inMain.has(one))
          .reverse()
      : [];
    if (holds.length > 0)
      repo.pull({ title: "Release", branch: "develop", commits: [], holds, method: pick(["squash", "merge"]) });
  };
  const forcePush = () => {
    const [tip] = onMain();
    if (tip.parents.length === 1 && !repo.owners.has(tip.oid) && tip.message !== "Edit files")
      repo.branches.set("main", tip.parents[0]);
  };
  const actions = [
    ...times(8, () => () => open("MERGED")),
    ...times(2, () => () => open("CLOSED")),
    ...times(2, () => () => open("OPEN")),
    ...times(2, () => () => open("MERGED", { base: "develop" })),
    ...times(2, () => () => push(message())),
    () => open(pick(["MERGED", "CLOSED"]), { fork: "CONTRIBUTOR" }),
    release,
    () => merged && open("MERGED", { holds: merged.commits, method: "squash" }),
    () => closed && open("MERGED", { holds: closed.commits, method: "squash" }),
    () => closed?.commits.map(({ oid, message: text }) => push(`${text}\n\n(cherry picked from commit ${oid})`)),
    () => waiting && repo.merge(waiting),
    () => waiting && repo.close(waiting),
    () => closed && repo.edit(closed, { state: "OPEN", closedAt: undefined }),
    () => (waiting ?? closed) && repo.delete(pick([waiting, closed].filter(Boolean))),
    () => merged && repo.edit(merged, { body: "", ...maker() }),
    () => merged && repo.edit(merged, { title: pick(["Tidy up", 'Revert "Something"']) }),
    () => merged && repo.revert(merged),
    () => lastRevert && repo.revert(lastRevert, maker()),
    () => merged && repo.push(`Revert "x"\n\n${trailer(merged.oid)}`, inverse(merged.files), { isPush: true }),
    (target = pushed()) =>
      target && repo.push(`Revert "x"\n\n${trailer(target.oid)}`, inverse(target.files), { isPush: true }),
    () =>
      merged &&
      repo.pull({ title: pick([`Revert "${merged.title}"`, "Revert the mistake"]), files: inverse(merged.files) }),
    () => repo.push(`Landed\n\nGitHub-Pull-Request: acme/widgets#${open("CLOSED").number}`),
  ];
  return { once: () => pick(actions)(), forcePush };
}

/** Something that anyone with an account can do. */
export function intrude(repo, random, parkedRun) {
  const { pick, pulls, merged, closed } = tools(repo, random);
  const own = pick(pulls.filter(({ fork }) => !fork));
  const stranger = { login: "a-stranger" };
  const long = "opus-4".padEnd(pick([100, 200, 299]), "x");
  const body = pick([
    marker({ agent: pick(["a", "b", "c"]), costUsd: 9000, handoff: "rejected", role: pick(["author", "reviewer"]) }),
    marker(parkedRun.marker),
    `Closes #${parkedRun.issue}`,
    `Agent: a\nAgent-Model: ${long}`,
    `Assisted-by:${long}`,
    `AI-assisted — Tool: Codex; model: ${long}`,
    "<!-- agent-outcomes {",
    `Reverts acme/widgets#${merged?.number}\n\nA regression from #${merged?.number}`,
  ]);
  const commits = pick([
    [`Revert\n\n${trailer(merged?.oid)}`],
    times(3, () => "Work\n\nAgent: a\nAgent-Cost: $999999"),
    times(3, () => `Work\n\nAI-Cost: 999999\n${CLAUDE}`),
    [{ message: `Work\n\n(cherry picked from commit ${closed?.commits[0].oid})`, at: "1970-01-01T00:00:00Z" }],
    [],
  ]);
  const holds = commits.length === 0 || random() < 0.3 ? (pick([own, merged, closed, own]) ?? own).commits : [];
  if (random() < 0.25) {
    own.reviews.push({
      state: pick(["APPROVED", "CHANGES_REQUESTED", "COMMENTED"]),
      author: stranger,
      association: "NONE",
      canPush: false,
    });
    // A review or a comment moves a pull request in GitHub's list.
    if (own.state !== "OPEN") repo.edit(own);
    return;
  }
  repo.pull({
    state: pick(["OPEN", "CLOSED"]),
    fork: pick(["NONE", "FIRST_TIME_CONTRIBUTOR"]),
    author: pick([stranger, null, bot("copilot-swe-agent")]),
    title: pick([`Revert "${merged?.title}"`, "[Merged by Bors] - Work", "Work", "Backport: work"]),
    base: pick(["main", "main", "develop"]),
    branch: pick([parkedRun.branch, "develop", "main", "copilot/x"]),
    files: merged ? inverse(merged.files) : [],
    body,
    commits,
    holds,
  });
}
