import { present } from "../../util/collections.js";
import { Interrupted } from "../../util/errors.js";
import { type BareCopy, withSettings } from "./bare-copy.js";
import { gitSettings } from "./git.js";

export interface Remote {
  url: string;
  token: string;
}

/** The user's git settings that are passed on, because a corporate proxy or server may need them. */
const NETWORK_SETTING = /^http\.(?:proxy\w*|ssl\w+|schannel\w+|version)$/;

/** Partial-clone settings. They apply only to the fetch, so that no other command tries to download a missing blob. */
const WITHOUT_BLOBS = {
  "remote.origin.promisor": "true",
  "remote.origin.partialCloneFilter": "blob:none",
  // Skip negotiation: if told that we have a commit, the server would assume that we have its blobs too.
  "fetch.negotiationAlgorithm": "noop",
};

async function networkSettings(copy: BareCopy, url: string): Promise<Record<string, string>> {
  const place = { folder: copy.folder, env: { GIT_DIR: copy.folder } };
  const settings = await gitSettings(place, ["--get-urlmatch", "http", url]);
  return Object.fromEntries(settings.filter(([key]) => NETWORK_SETTING.test(key)));
}

export interface Extent {
  /** The history depth to fetch. Leave it out when fetching blobs. */
  depth?: number;
  /** No blob is fetched but those that are asked for by id. */
  withoutBlobs?: boolean;
}

/** Fetches `sources`, and returns why that failed, if it did. A pattern that matches no ref is no failure. */
export async function tryFetch(
  copy: BareCopy,
  { url, token }: Remote,
  sources: string[],
  { depth, withoutBlobs }: Extent,
): Promise<Interrupted | undefined> {
  const settings = {
    ...(await networkSettings(copy, url)),
    "http.extraHeader": `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`,
    // Git would send the header on to wherever it is redirected.
    "http.followRedirects": "false",
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": "300",
    "credential.helper": "",
    "fetch.unpackLimit": "1",
    "remote.origin.url": url,
    ...(withoutBlobs && WITHOUT_BLOBS),
  };
  const { ok, code, errors } = await copy.attempt(
    [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-recurse-submodules",
      "--no-write-fetch-head",
      ...present([depth !== undefined && `--depth=${depth}`, withoutBlobs && "--filter=blob:none"]),
      "--stdin",
      "origin",
    ],
    sources.map((source) => `${source}\n`).join(""),
    { ...withSettings(settings), GIT_ALLOW_PROTOCOL: "http:https", GIT_ASKPASS: "", SSH_ASKPASS: "" },
  );
  return ok || (code === 1 && errors === "") ? undefined : new Interrupted(describeRefusal(errors));
}

function describeRefusal(errors: string): string {
  if (/returned error: 40[134]|could not read Username|Authentication failed|repository .* not found/i.test(errors))
    return "git was refused the repository. Give the token contents: read, or set measure-lines to false";
  if (/unknown option|usage: git/.test(errors)) return "this git is too old to fetch with. Install 2.32 or later";
  return "git could not fetch the repository. Check that this machine reaches it over HTTPS, or set measure-lines to false";
}
