import { askInBatches, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { PageSize } from "../../github/page-size.js";
import { present } from "../../util/collections.js";
import { LISTED_COMMITS, lacksLastCommits, readLastCommits } from "./later-commits.js";
import { type Draft, noteErrors } from "./pull-draft.js";
import { COMMITS_PER_PAGE, PAGED, type PullReply, pagedSchema } from "./pull-reply.js";
import type { Connection } from "./replies.js";

/** Reads the remaining pages of each pull request's labels, commits, reviews and events. */

type PagedField = keyof typeof PAGED;

const MOST_AT_ONCE = 25;

export function lacksDetails(draft: Draft): boolean {
  return unfinishedLists(draft).length > 0 || lacksLastCommits(draft);
}

export async function readDetails(
  client: GitHubClient,
  repository: string,
  drafts: Draft[],
  pageSize: number,
): Promise<void> {
  const size = new PageSize(Math.min(pageSize, MOST_AT_ONCE));
  const unfinished = (): Draft[] => drafts.filter((draft) => unfinishedLists(draft).length > 0);
  for (let open = unfinished(); open.length > 0; open = unfinished()) {
    const answers = await askInBatches(client, repository, open, {
      name: "PullDetails",
      field: (draft) => `pullRequest(number: ${draft.reply.number}) { ${nextPages(draft)} }`,
      schema: pagedSchema,
      connections: Math.max(...open.map((draft) => unfinishedLists(draft).length)),
      size,
    });
    for (const { key: draft, node, errors } of answers) {
      const asked = unfinishedLists(draft);
      noteErrors(draft, errors);
      for (const list of asked) {
        if (node?.[list]) append(draft.reply, list, node[list]);
        else noteErrors(draft, [{ message: "A later page is missing.", path: [list] }]);
      }
    }
  }
  await readLastCommits(client, repository, drafts);
}

function unfinishedLists({ reply, unknown, broken }: Draft): PagedField[] {
  const wanted = present<PagedField>([
    "labels",
    commitsToGo(reply) > 0 && "commits",
    !unknown.has("reviews") && "reviews",
    !unknown.has("events") && "events",
  ]);
  return broken ? [] : wanted.filter((list) => reply[list]?.next !== undefined);
}

function commitsToGo({ commits }: PullReply): number {
  return LISTED_COMMITS - (commits?.nodes.length ?? 0);
}

function nextPages(draft: Draft): string {
  const { reply, depth } = draft;
  const fields = unfinishedLists(draft).map((list) => {
    const first = list === "commits" ? Math.min(COMMITS_PER_PAGE[depth], commitsToGo(reply)) : 100;
    return PAGED[list](`first: ${first}, after: ${literal(reply[list]?.next)}`, depth);
  });
  return fields.join(" ");
}

function append(reply: PullReply, list: PagedField, more: Connection<unknown>): void {
  const before: Connection<unknown> | undefined = reply[list];
  if (before) Object.assign(before, { nodes: [...before.nodes, ...more.nodes], next: more.next });
}
