import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { hasMarker, withMarker } from "../classify/agents/markers.js";
import type { GitHubClient } from "../github/client.js";
import { missingPermission, Overloaded, Refused } from "../github/failures.js";
import type { Account } from "../model/facts.js";
import type { Marker } from "../model/marker.js";
import { coordinates } from "../model/repository-name.js";
import { UserError } from "../util/errors.js";

export interface Stampable {
  number: number;
  body: string;
  author?: Account;
}

const pullSchema = z
  .object({
    number: z.number(),
    body: z.string().nullable(),
    user: z.object({ login: z.string(), type: z.string() }).nullable(),
  })
  .transform(
    ({ number, body, user }): Stampable => ({
      number,
      body: body ?? "",
      author: user ? { login: user.login, isBot: user.type === "Bot" } : undefined,
    }),
  );

const WRITES = 6;
/** Long enough for another job that read the old body to have written it back. */
const SETTLE_MS = 1000;

/** A pull request's body, which GitHub only lets a writer replace whole. */
export class PullBodies {
  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
  ) {}

  read(number: number): Promise<Stampable> {
    return this.send("GET", "/{pull_number}", { pull_number: number }, pullSchema).catch((error: unknown) => {
      if (!(error instanceof Refused && error.status === 404)) throw error;
      throw new UserError(
        `pull-request: ${this.repository} has no pull request #${number} that this token can see. Check the number.`,
      );
    });
  }

  async openFrom(branch: string): Promise<Stampable | undefined> {
    const head = `${coordinates(this.repository).owner}:${branch}`;
    return (await this.send("GET", "", { head, state: "open" }, z.array(pullSchema)))[0];
  }

  /** Writes the markers, reads back, and repairs what another job overwrote. Resolves to those that do not fit. */
  async stamp(number: number, markers: Marker[]): Promise<Marker[]> {
    for (let writes = 0; writes <= WRITES; writes++) {
      const { body: before } = await this.read(number);
      const body = markers.reduce((text, marker) => withMarker(text, marker) ?? text, before);
      if (body === before) return markers.filter((marker) => !hasMarker(body, marker));
      // A timed-out write is not resent, since it could overwrite another job's marker. The next round reads first.
      await this.send("PATCH", "/{pull_number}", { pull_number: number, body }, z.object({})).catch(
        (error: unknown) => {
          if (!(error instanceof Overloaded)) throw error;
        },
      );
      await sleep(SETTLE_MS * (1 + Math.random() / 2));
    }
    throw new UserError(
      `The body of #${number} kept changing, so the marker did not stay. Run again, or use to: ledger.`,
    );
  }

  private async send<T>(method: "GET" | "PATCH", path: string, parameters: object, schema: z.ZodType<T>): Promise<T> {
    try {
      const all = { ...coordinates(this.repository), ...parameters };
      return await this.client.rest(`${method} /repos/{owner}/{repo}/pulls${path}`, all, schema, {
        essential: true,
        retry: method === "GET",
      });
    } catch (error) {
      throw error instanceof Refused && error.status === 403
        ? missingPermission("pull-requests: write", "edit pull requests")
        : error;
    }
  }
}
