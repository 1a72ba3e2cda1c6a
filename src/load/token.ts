import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Hosts } from "../github/hosts.js";
import type { Context } from "../interface/command.js";
import { UserError } from "../util/errors.js";

export async function findToken(input: string | undefined, { surface, env }: Context, hosts: Hosts): Promise<string> {
  if (surface === "action") {
    if (!input)
      throw new UserError(
        "token is empty. Check the secret's name, or leave the input out to use the workflow's own token.",
      );
    return input;
  }
  const token = env.GH_TOKEN?.trim() || env.GITHUB_TOKEN?.trim() || (await tokenOfGh(hosts));
  if (!token)
    throw new UserError('There is no GitHub token. Set GH_TOKEN or run "gh auth login".', {
      git: "To read a clone without one, add --git DIR.",
      from: "To read a folder that report wrote, add --from DIR.",
    });
  return token;
}

/** Asked for the API's own host, so that one server's token is never sent to another. */
function tokenOfGh({ api }: Hosts): Promise<string | undefined> {
  const host = new URL(api).hostname.replace(/^api\./, "");
  return promisify(execFile)("gh", ["auth", "token", "--hostname", host], { timeout: 10_000, windowsHide: true }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}
