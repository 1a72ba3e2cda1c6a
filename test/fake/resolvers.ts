import { githubError } from "./charge.js";
import { rollupOf } from "./checks.js";

const TEXT_LIMIT = 512_000;
const LISTED_COMMITS = 250;

function slice(items, start, size, node, cursorOf = (_item, index) => String(index + 1)) {
  const end = Math.min(items.length, start + size);
  return {
    totalCount: items.length,
    nodes: () => items.slice(start, end).map(node),
    edges: () =>
      items.slice(start, end).map((item, i) => ({ cursor: cursorOf(item, start + i), node: () => node(item) })),
    pageInfo: { hasNextPage: end < items.length, endCursor: end > start ? cursorOf(items[end - 1], end - 1) : null },
  };
}

function page(items, { first, last, after }, node = (item) => item) {
  return slice(items, last ? Math.max(0, items.length - last) : Number(after ?? 0), first ?? last ?? 0, node);
}

/** A pull request's `fullDatabaseId`. */
export const pullId = (repo, pull) => repo.id * 100_000_000 + pull.number;

const account = (who) => who && { __typename: who.bot ? "Bot" : "User", login: who.login };
const lines = (files, side) => files.reduce((total, file) => total + file[side], 0);

/** The objects of GitHub's schema that the product reads. */
export function resolvers(github, served) {
  const allowed = (permission, value) => {
    if (github.denied.includes(permission)) throw githubError("FORBIDDEN", "Resource not accessible by integration");
    return value;
  };

  function commitOf(repo, commit) {
    return {
      __typename: "Commit",
      oid: commit.oid,
      message: commit.message,
      author: commit.author,
      committedDate: commit.at,
      authoredDate: commit.authoredAt ?? commit.at,
      additions: () => lines(commit.files, "additions"),
      deletions: () => lines(commit.files, "deletions"),
      tree: { oid: commit.tree },
      statusCheckRollup: () => rollupOf(commit, { page, allowed }),
      parents: (args) => page(commit.parents, args, (oid) => commitOf(repo, repo.commits.get(oid))),
      history: (args) =>
        page(
          github.remember(`${commit.oid} log`, () => repo.log(commit.oid)),
          args,
          (one) => commitOf(repo, one),
        ),
      associatedPullRequests: (args) =>
        page([repo.owners.get(commit.oid)].filter(Boolean), args, (pull) => pullOf(repo, pull)),
    };
  }

  function pullOf(repo, pull) {
    const commitNode = (commit) => ({
      commit() {
        if (commit.fault) throw githubError("SERVICE_UNAVAILABLE", "This commit is unavailable.");
        return commitOf(repo, commit);
      },
    });
    /** Beside `state` and `author`, a review may have `commit` (an index), `at`, `association`, `canPush` and `dismissed`. */
    const reviewNode = (review, index) => ({
      id: `review-${index}`,
      state: review.dismissed ? "DISMISSED" : review.state,
      author: account(review.author),
      authorAssociation: review.association ?? "MEMBER",
      authorCanPushToRepository: review.canPush ?? !review.association,
      submittedAt: review.at ?? pull.createdAt,
      commit: () => commitOf(repo, pull.commits.at(review.commit ?? -1)),
    });
    const events = () => [
      ...pull.replaced.map((commit) => ({
        __typename: "HeadRefForcePushedEvent",
        beforeCommit: () => commitOf(repo, commit),
      })),
      ...(pull.readyAt ? [{ __typename: "ReadyForReviewEvent", createdAt: pull.readyAt }] : []),
      ...pull.reviews.flatMap((review, index) =>
        review.dismissed
          ? { __typename: "ReviewDismissedEvent", previousReviewState: review.state, review: reviewNode(review, index) }
          : [],
      ),
    ];
    return {
      number: pull.number,
      fullDatabaseId: String(pullId(repo, pull)),
      title: pull.title,
      body() {
        served.push(pull);
        if (pull.fault === "null") throw githubError("SERVICE_UNAVAILABLE", "This pull request is unavailable.");
        return pull.body;
      },
      state: pull.state,
      createdAt: pull.createdAt,
      updatedAt: pull.updatedAt,
      closedAt: pull.closedAt ?? null,
      mergedAt: pull.state === "MERGED" ? pull.closedAt : null,
      baseRefName: pull.base,
      headRefName: pull.branch,
      headRefOid: pull.commits.at(-1).oid,
      baseRepository: { nameWithOwner: repo.name },
      isCrossRepository: Boolean(pull.fork),
      authorAssociation: pull.fork ?? "MEMBER",
      author: account(pull.author),
      mergeCommit: () => (pull.oid ? commitOf(repo, repo.commits.get(pull.oid)) : null),
      additions() {
        if (pull.fault === "huge") throw githubError("SERVICE_UNAVAILABLE", "The additions count is unavailable.");
        return lines(pull.files, "additions");
      },
      deletions: () => lines(pull.files, "deletions"),
      changedFiles: pull.files.length,
      files: (args) => page(pull.files, args),
      labels: (args) => page(pull.labels, args, (name) => ({ name })),
      commits: (args) => ({
        ...page(github.listsAllCommits ? pull.commits : pull.commits.slice(0, LISTED_COMMITS), args, commitNode),
        totalCount: pull.commits.length,
      }),
      reviews: (args) => allowed("reviews", page(pull.reviews.map(reviewNode), args)),
      // As on GitHub, the total is the whole timeline's, whichever types are asked for.
      timelineItems: (args) => ({ ...page(events(), args), totalCount: events().length + pull.commits.length }),
    };
  }

  /** The cursor names a place in the order, so a pull request that is edited jumps past a reader, as on GitHub. */
  function pullRequests(repo, { first, after, states, orderBy: { field, direction } }) {
    const place = (pull) => `${field === "UPDATED_AT" ? pull.updatedAt : ""} ${String(pull.number).padStart(8, "0")}`;
    const isBefore = (a, b) => (direction === "ASC" ? a < b : a > b);
    const sorted = github.remember(`${repo.id} pulls ${repo.revision} ${states} ${field} ${direction}`, () =>
      [...repo.pulls.values()]
        .filter(({ state }) => states?.includes(state) ?? true)
        .map((pull) => ({ pull, key: place(pull) }))
        .sort((a, b) => (isBefore(a.key, b.key) ? -1 : 1)),
    );
    const start = after ? sorted.findIndex(({ key }) => isBefore(after, key)) : 0;
    return allowed(
      "pull-requests",
      slice(
        sorted,
        start < 0 ? sorted.length : start,
        first,
        ({ pull }) => pullOf(repo, pull),
        ({ key }) => key,
      ),
    );
  }

  function fileOf(repo, commit, path) {
    const entries = repo.trees.get(commit.tree);
    const bytes = repo.blobs.get(entries.get(path));
    if (bytes) {
      const text = bytes.includes(0) ? null : bytes.subarray(0, TEXT_LIMIT).toString();
      return {
        __typename: "Blob",
        oid: entries.get(path),
        text,
        byteSize: bytes.length,
        isTruncated: bytes.length > TEXT_LIMIT,
      };
    }
    const below = [...entries.keys()]
      .filter((name) => name.startsWith(`${path}/`))
      .map((name) => name.slice(path.length + 1).split("/")[0]);
    const entryOf = (name) => ({ name, object: () => fileOf(repo, commit, `${path}/${name}`) });
    return below.length > 0
      ? { __typename: "Tree", oid: commit.tree, entries: [...new Set(below)].map(entryOf) }
      : null;
  }

  function refOf(repo, name) {
    const tip = repo.branches.get(name);
    const compare = ({ headRef }) => {
      const head = repo.resolve(headRef)?.oid;
      if (!head) throw githubError("NOT_FOUND", `Could not resolve head ref '${headRef}'.`);
      const onBranch = github.remember(`${tip} ancestors`, () => new Set(repo.log(tip).map(({ oid }) => oid)));
      if (onBranch.has(head)) return { status: head === tip ? "IDENTICAL" : "BEHIND", aheadBy: 0 };
      const reached = new Set([head]);
      for (const oid of reached)
        if (!onBranch.has(oid)) for (const parent of repo.commits.get(oid).parents) reached.add(parent);
      return {
        status: reached.has(tip) ? "AHEAD" : "DIVERGED",
        aheadBy: [...reached].filter((oid) => !onBranch.has(oid)).length,
      };
    };
    return tip ? { name, compare, target: () => commitOf(repo, repo.commits.get(tip)) } : null;
  }

  function repositoryOf(repo) {
    return {
      id: `repository-${repo.id}`,
      databaseId: repo.id,
      nameWithOwner: repo.name,
      isPrivate: repo.isPrivate,
      isArchived: Boolean(repo.isArchived),
      defaultBranchRef: () => allowed("contents", refOf(repo, repo.defaultBranch)),
      ref: ({ qualifiedName }) => refOf(repo, qualifiedName.replace("refs/heads/", "")),
      pullRequests: (args) => pullRequests(repo, args),
      pullRequest({ number }) {
        if (!repo.pulls.has(number))
          throw githubError("NOT_FOUND", `Could not resolve to a PullRequest with the number of ${number}.`);
        return allowed("pull-requests", pullOf(repo, repo.pulls.get(number)));
      },
      object({ oid, expression }) {
        const [revision, path] = (oid ?? expression).split(":");
        const commit = repo.resolve(revision);
        return commit ? (path ? fileOf(repo, commit, path) : commitOf(repo, commit)) : null;
      },
    };
  }

  return {
    repository({ owner, name }) {
      const repo = github.find(`${owner}/${name}`);
      if (!repo) throw githubError("NOT_FOUND", `Could not resolve to a Repository with the name '${owner}/${name}'.`);
      return repositoryOf(repo);
    },
    repositoryOwner({ login }) {
      const owned = github.repositories.filter(({ name }) => name.startsWith(`${login}/`));
      return owned.length > 0
        ? { __typename: "Organization", repositories: (args) => page(owned, args, repositoryOf) }
        : null;
    },
  };
}
