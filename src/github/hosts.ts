import type { Environment } from "../util/environment.js";

export interface Hosts {
  api: string;
  graphql: string;
  server: string;
}

/** A runner sets all three variables. On a laptop, one is enough to find the others. */
export function hostsFrom(env: Environment): Hosts {
  const read = (name: string): string | undefined => env[name]?.trim().replace(/\/+$/, "") || undefined;
  const server = read("GITHUB_SERVER_URL") ?? "https://github.com";
  const isHosted = /^https:\/\/(github\.com|[\w-]+\.ghe\.com)$/.test(server);
  const api = read("GITHUB_API_URL") ?? (isHosted ? server.replace("://", "://api.") : `${server}/api/v3`);
  return { api, graphql: read("GITHUB_GRAPHQL_URL") ?? `${api.replace(/\/v3$/, "")}/graphql`, server };
}
