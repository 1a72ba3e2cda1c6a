import { dirname, resolve } from "node:path";
import * as z from "zod";
import { currentBranch } from "../../collect/clone/clone.js";
import { readSessions } from "../../collect/logs/find.js";
import { partOnBranch, type Session } from "../../collect/logs/sessions.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { configFor, GitHubAccess } from "../../load/github-access.js";
import { UserError } from "../../util/errors.js";
import { markersFor } from "./markers.js";
import { record } from "./record.js";

const inputSchema = z.object({ transcript_path: z.string().min(1), cwd: z.string().default(".") });

export async function readHookInput(context: Context): Promise<{ session: Session; folder: string }> {
  let input: z.infer<typeof inputSchema>;
  try {
    input = inputSchema.parse(JSON.parse((await context.readInput()).trim()));
  } catch {
    throw new UserError("--hook expects Claude Code's hook input, JSON with transcript_path, on standard input.");
  }
  // A fork copies its original's history, which only the logs beside it can reveal.
  const log = input.transcript_path;
  const own = readSessions([log]);
  const all = /[\\/]projects[\\/][^\\/]+[\\/][^\\/]+$/.test(resolve(log)) ? readSessions([dirname(log)]) : own;
  const session = all.find(({ id }) => id === own[0]?.id) ?? own[0];
  if (!session) throw new UserError("The hook's transcript holds no session.");
  return { session, folder: input.cwd };
}

/** Stamps the pull request of the branch that the session is on. Nothing goes to stdout, which the agent would read. */
export async function stampFromHook(options: Options, context: Context): Promise<Result> {
  const { session, folder } = await readHookInput(context);
  const access = await GitHubAccess.open(options, context, folder);
  const repository = await access.repository(access.only);
  const defaultBranch = repository.defaultBranch?.name;
  const current = options["head-branch"] ?? (await currentBranch(folder)) ?? session.usage.at(-1)?.branch;
  const branch =
    current === defaultBranch
      ? session.usage.findLast((usage) => usage.branch && usage.branch !== defaultBranch)?.branch
      : current;
  const part = branch ? partOnBranch(session, branch, defaultBranch) : session;
  // Back on the default branch, the session's last pull request may have merged, and already has its marker.
  if ((part.usage.length === 0 && !part.total) || (current === defaultBranch && branch)) return {};
  const markers = markersFor([part], options, await configFor(access, repository), context);
  await record(
    access,
    markers,
    { pullRequest: options["pull-request"], branch, issue: options.issue },
    options,
    context,
  );
  return {};
}
