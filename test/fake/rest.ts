const TREE_BYTES = 2_500_000;
const NOT_FOUND = { status: 404, body: { message: "Not Found" } };
const refusal = (message) => ({ status: 422, body: { message } });
const ok = (body) => ({ status: 200, body });

const pullJson = ({ number, body, author }) => ({
  number,
  body: body || null,
  user: author && { login: author.bot ? `${author.login}[bot]` : author.login, type: author.bot ? "Bot" : "User" },
});

function moveBranch(github, repo, branch, sha) {
  if (repo.protectedBranches.includes(branch)) return refusal("Repository rule violations found");
  repo.branches.set(branch, sha);
  github.counts.commits++;
  return ok({ ref: `refs/heads/${branch}` });
}

/** The REST routes that the product uses, by method and the path below the repository. */
export function rest(github, repo, method, path, query, body) {
  const [, route, rest] =
    /^(git\/(?:blobs|trees|commits|refs)|actions\/workflows|branches|commits|pulls)\/?(?:heads\/)?(.*)$/.exec(path) ??
    [];
  const pull = repo.pulls.get(Number(rest));
  switch (`${method} ${route}`) {
    case "GET git/blobs":
      return repo.blobs.has(rest) ? ok(repo.blobs.get(rest)) : NOT_FOUND;
    case "POST git/blobs":
      return ok({ sha: repo.addBlob(body.content) });
    case "POST git/trees": {
      if (body.tree.length > github.mostTreeEntries || JSON.stringify(body).length > TREE_BYTES)
        return refusal("Sorry, your request timed out. It's likely that your input was too large to process.");
      const entries = new Map(repo.trees.get(body.base_tree));
      for (const { path: file, sha, content } of body.tree) {
        if (sha !== null) entries.set(file, sha ?? repo.addBlob(content));
        else if (!entries.delete(file)) return refusal("GitRPC::BadObjectState");
      }
      return ok({ sha: repo.addTree(entries) });
    }
    case "POST git/commits":
      return ok({ sha: repo.addCommit(body).oid });
    case "POST git/refs": {
      const branch = body.ref.replace("refs/heads/", "");
      return repo.branches.has(branch)
        ? refusal(github.lostRace ?? "Reference already exists")
        : moveBranch(github, repo, branch, body.sha);
    }
    case "PATCH git/refs": {
      const follows = repo.commits.get(body.sha).parents.includes(repo.branches.get(rest));
      return follows || body.force
        ? moveBranch(github, repo, rest, body.sha)
        : refusal(github.lostRace ?? "Update is not a fast forward");
    }
    case "GET branches": {
      const tip = repo.commits.get(repo.branches.get(rest));
      return tip ? ok({ commit: { sha: tip.oid, commit: { tree: { sha: tip.tree } } } }) : NOT_FOUND;
    }
    case "GET commits":
      return ok({ files: repo.resolve(rest).files.map(({ path: filename, ...counts }) => ({ filename, ...counts })) });
    case "GET pulls":
      if (rest) return pull ? ok(pullJson(pull)) : NOT_FOUND;
      return ok(
        [...repo.pulls.values()]
          .filter((one) => one.state === "OPEN" && query.get("head").endsWith(`:${one.branch}`))
          .map(pullJson),
      );
    case "PATCH pulls":
      return body.body.length > 65_536
        ? refusal("Validation Failed")
        : ok(pullJson(repo.now().edit(pull, { body: body.body })));
    case "GET actions/workflows":
      return { status: 403, body: { message: "Resource not accessible by integration" } };
    default:
      throw new Error(`The fake has no route for ${method} ${path}`);
  }
}
