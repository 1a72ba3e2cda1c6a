import { tmpdir } from "node:os";
import { Checkouts } from "../collect/clone/checkouts.js";
import type { Clone } from "../collect/clone/clone.js";
import { readLocalSessions, readSessions, whyUnread } from "../collect/logs/find.js";
import { withoutRecorded } from "../collect/logs/recorded.js";
import { isWork, type Session } from "../collect/logs/sessions.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { mergeLocalSessions, parseLocalSessions } from "../ledger/local-sessions.js";
import type { Config } from "../model/config.js";
import { DEFAULT_OUT } from "../model/files.js";
import { type LocalSession, SESSIONS_FILE } from "../model/local-session.js";
import { sameRepository } from "../model/repository-name.js";
import type { CloneSetting } from "../scan/sessions/local-sessions.js";
import { FolderStore } from "../store/folder.js";
import { RepositoryFiles } from "../store/repository-files.js";
import { present, unique } from "../util/collections.js";
import { Interrupted, UserError } from "../util/errors.js";
import { MINUTE } from "../util/time.js";
import type { LocalSessions } from "./loaded.js";
import type { Purpose } from "./loader.js";

export function settingFor(
  found: Pick<CloneSetting, "clone" | "checkouts" | "config" | "names">,
  options: Options,
  { env, now }: Context,
): CloneSetting {
  return {
    ...found,
    now,
    temporary: env.RUNNER_TEMP || tmpdir(),
    deadline: Date.now() + options["max-minutes"] * MINUTE,
  };
}

/** The sessions that ran in a clone, each with what became of it: those whose logs are here, and those that are remembered. */
export async function loadLocalSessions(
  { clone, config, name }: { clone: Clone; config: Config; name?: string },
  options: Options,
  context: Context,
  purpose: Purpose,
): Promise<LocalSessions> {
  const names = unique(present([name, clone.remote?.repository]));
  const remembered = await rememberedIn(purpose, name ?? clone.label);
  const checkouts = await Checkouts.of([clone], names);
  // A log that does not say where it began may still say so further on.
  const began = (place: Session["place"]): boolean =>
    !place.folder || ["ours", "maybe"].includes(checkouts.whose(place));
  const wanted = { keepsWork: true, began };
  const { sessions, unreadable } = await (options.log
    ? readSessions(options.log, wanted)
    : readLocalSessions(context.env, wanted));
  const loaded: LocalSessions = {
    sessions: remembered,
    logs: new Map(),
    unreadable: unreadable.length,
    warnings: unreadable.map((log) => `Left out: ${whyUnread(log)}`),
  };
  if (sessions.length === 0) return loaded;

  // The list of prices is large, and most runs find no session.
  const [{ Prices }, { joinToClone, knownUntil, localSessionOf }] = await Promise.all([
    import("../collect/logs/prices.js"),
    import("../scan/sessions/local-sessions.js"),
  ]);
  const setting = settingFor({ clone, checkouts, config, names }, options, context);
  const pricing = { prices: new Prices(config.prices, context.now), model: options.model };
  const fates = await joinToClone(withoutRecorded(sessions.filter(isWork), remembered), setting).catch(
    (error: unknown) => {
      if (!(error instanceof Interrupted)) throw error;
      throw new UserError(
        `This machine's sessions could not be compared with the clone: ${error.message}. To do without them, set local-logs to false.`,
      );
    },
  );
  const comparedUntil = await knownUntil(setting);
  const fresh = [...fates].map(([session, fate]) => {
    const { stored, warnings } = localSessionOf(session, fate, pricing, { ...setting, comparedUntil });
    loaded.logs.set(stored.engagement.run, session);
    loaded.warnings.push(...warnings);
    return stored;
  });
  const warnings = unique([...pricing.prices.warnings, ...loaded.warnings]);
  return { ...loaded, sessions: mergeLocalSessions(remembered, fresh), warnings };
}

/** A command that only reads looks in the folder that `report` writes to by default. */
async function rememberedIn({ folder, writesFolder }: Purpose, repository: string): Promise<LocalSession[]> {
  const files = folder ?? new RepositoryFiles(new FolderStore(DEFAULT_OUT));
  const [text, where] = [await files.text(SESSIONS_FILE), files.store.describe(SESSIONS_FILE)];
  const file = text === undefined ? undefined : parseLocalSessions(text, where);
  if (!file || sameRepository(file.repository, repository)) return file?.sessions ?? [];
  if (!writesFolder) return [];
  throw new UserError(
    `${where} holds the sessions of ${file.repository}, and was left as it is. Set out to another folder. If that is this clone's earlier name, change it in that file and give rebuild.`,
  );
}
