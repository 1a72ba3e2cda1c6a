import { UNNAMED_TOOL } from "../../model/marker.js";
import { modelName } from "../../model/model-name.js";
import { SESSION_ID } from "../../model/run.js";
import { digest } from "../../util/digest.js";
import { builtInName } from "../agents/names.js";

/** A record's fields are free text, so only what is plainly a name is kept of them. */

export function agentOf(tool = ""): string {
  return builtInName(tool) ?? UNNAMED_TOOL;
}

/** Cursor puts how hard a model thinks into its name. */
export function modelOf(text = ""): string | undefined {
  const model =
    /^[\w./:@[\]-]+$/.test(text) && modelName(text.replace(/(?:-(?:x?high|medium|low|max))?-thinking.*$/, ""));
  return model || undefined;
}

export function runOf(session: string): string {
  return SESSION_ID.exec(session)?.[0] ?? (/^[\w-]{8,64}$/.test(session) ? session : digest(session));
}
