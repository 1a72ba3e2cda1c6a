import { tmpdir } from "node:os";
import type { Clone } from "../collect/clone/clone.js";
import { fileLookups } from "../collect/github/source.js";
import { type Hosts, hostsFrom } from "../github/hosts.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { hideFolders } from "../ledger/create.js";
import type { Source } from "../model/facts.js";
import type { MeasureInput } from "../model/measure-input.js";
import type { GitPlan } from "../scan/git-plan.js";
import { scanLines } from "../scan/lines/line-scan.js";
import { scanRecords } from "../scan/records/record-scan.js";
import { ascending, present } from "../util/collections.js";
import { digest } from "../util/digest.js";
import { MINUTE } from "../util/time.js";
import { findToken, type GitHubAccess } from "./github-access.js";

/** Git is skipped after an unfinished scan, since a rebase merge's commits would look like separate changes. */
const UNFINISHED = "they are measured once the scan of pull requests has finished";

function planFor(
  { window }: MeasureInput,
  options: Options,
  { env, progress }: Context,
  startedAt: number,
): Omit<GitPlan, "from" | "tips"> {
  return {
    window,
    skip: options["measure-lines"] ? undefined : "measure-lines is false",
    rebuild: options.rebuild,
    deadline: startedAt + options["max-minutes"] * MINUTE,
    temporary: env.RUNNER_TEMP || tmpdir(),
    progress,
  };
}

/** Adds records, lines and fixes to a clone's ledger. Nothing is fetched, so every command does this. */
export async function readGitOfClone(
  { clone, source }: { clone: Clone; source: Source },
  input: MeasureInput,
  options: Options,
  context: Context,
  startedAt: number,
): Promise<void> {
  for (const data of input.repositories) {
    const names = data.config.branches?.length ? data.config.branches : [clone.defaultBranch];
    const tips = present(names.map((name) => clone.tips.get(name)));
    const plan = { ...planFor(input, options, context, startedAt), from: { clone }, tips };
    // `measure-lines: false` exists to save a fetch, and a clone's records need none.
    await scanRecords(data, { ...plan, skip: undefined }, source);
    await scanLines(data, plan);
    hideFolders(data);
  }
}

/** The same for ledgers read from GitHub, fetching what each needs. Only `report` does this. */
export async function readGitOfGitHub(
  input: MeasureInput,
  { client }: GitHubAccess,
  options: Options,
  context: Context,
  startedAt: number,
): Promise<void> {
  const hosts = hostsFrom(context.env);
  const token = await findToken(options.token, context, hosts);
  const common = planFor(input, options, context, startedAt);
  for (const data of input.repositories) {
    const { repository, scan } = data.ledger;
    // The scan knows each branch by a hash of its name.
    const order = data.config.branches?.map(digest) ?? [];
    const plan = {
      ...common,
      skip: common.skip ?? (scan.stopped === undefined ? undefined : UNFINISHED),
      from: { remote: { url: `${gitServerOf(hosts)}/${repository}.git`, token } },
      tips: Object.entries(scan.branches)
        .sort(ascending(([key]) => order.indexOf(key)))
        .map(([, { tip }]) => tip),
    };
    await scanRecords(data, plan, fileLookups(client, repository));
    await scanLines(data, plan);
    hideFolders(data);
  }
}

/** The server to fetch from. It must be on the API's host, or an Enterprise token could be sent to github.com. */
export function gitServerOf({ api, server }: Hosts): string {
  const own = new URL(api);
  own.hostname = own.hostname.replace(/^api\./, "");
  return URL.canParse(server) && new URL(server).hostname === own.hostname ? server : own.origin;
}
