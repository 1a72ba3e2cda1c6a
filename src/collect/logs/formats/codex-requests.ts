import type { TranscriptBuilder } from "../recorder.js";
import { COUNTERS, sizeOf, type Tokens, tokensBy, type Usage } from "../usage.js";

const keyOf = (tokens: Tokens): string => COUNTERS.map((counter) => tokens[counter]).join();

/**
 * Counts each request of a rollout once. All versions log running totals; newer ones also log a record of each
 * request, and a compaction's request has only that.
 */
export class CodexRequests {
  model?: string;
  tier?: Usage["tier"];
  private total?: Tokens;
  private readonly records = new Map<string, Usage>();
  /** How many requests of each size the running total has shown. */
  private readonly counted = new Map<string, number>();

  constructor(private readonly log: TranscriptBuilder) {}

  /** Records a request from a new running total. `isInherited` means that the header marks the row as the parent's. */
  count(
    total: Tokens | undefined,
    last: Tokens | undefined,
    owner: { thread: string; turn?: string; at?: number; isInherited: boolean },
  ): void {
    const before = this.total;
    this.total = total ?? before;
    if (total && before && keyOf(total) === keyOf(before) && sizeOf(total) >= 0) return;
    const hasRestarted = !total || !before || sizeOf(total) < sizeOf(before);
    const tokens =
      last ?? (hasRestarted ? total : tokensBy((counter) => Math.max(0, total[counter] - before[counter])));
    // Codex writes zeros itself when it estimates the size of its context.
    if (!tokens || sizeOf(tokens) === 0) return;
    this.counted.set(keyOf(tokens), (this.counted.get(keyOf(tokens)) ?? 0) + 1);
    const counts = total ? keyOf(total) : `${owner.at} ${keyOf(tokens)}`;
    const { model, tier } = this;
    this.log.request({
      id: `${owner.thread} ${counts}`,
      model,
      tier,
      echo: { counts, turn: owner.turn, isInherited: owner.isInherited },
      ...tokens,
    });
  }

  record(id: string, tokens: Tokens, at: number | undefined, model = this.model): void {
    this.records.set(id, { id, model, tier: this.tier, at, place: this.log.place, ...tokens });
  }

  end(): void {
    for (const record of this.records.values()) {
      const times = this.counted.get(keyOf(record)) ?? 0;
      if (times > 0) this.counted.set(keyOf(record), times - 1);
      else if (sizeOf(record) !== 0) this.log.request(record);
    }
  }
}
