import {
  asPart,
  checkpointedEngagements,
  type Placed,
  type PriceOfTokens,
} from "../../classify/records/checkpointed.js";
import { MOST_CHECKPOINTS } from "../../classify/records/names.js";
import { listCheckpoints, type Metadata, parseMetadata, sessionsIn } from "../../collect/records/entire.js";
import { type Objects, textOf } from "../../collect/records/objects.js";
import { horizonOf, isRow, type Landed, splitIds } from "../../model/ledger.js";
import { LIMITS } from "../../model/limits.js";
import { ascending, chunks, count, groupBy, present } from "../../util/collections.js";
import { Interrupted } from "../../util/errors.js";
import { OVER_LIMIT, type Reader, type RecordScan } from "./reading.js";

const FILES_AT_ONCE = 1000;

/** Reads all checkpoints on every run: they are small, can be rewritten, and affect their session's other parts. */
export function checkpointsReader(reading: RecordScan): Reader {
  const { ledger, changes, window } = reading;
  const owners = new Map<string, Landed>();
  for (const change of changes.filter(({ checkpointIds }) => checkpointIds).sort(ascending(rankOf)))
    for (const id of splitIds(change.checkpointIds)) if (!owners.has(id)) owners.set(id, change);
  const owning = new Set(owners.values());
  for (const change of [...ledger.rows.values(), ...ledger.pushes])
    if (change.checkpointed && !owning.has(change)) change.checkpointed = undefined;

  if (![...owning].some(({ at }) => at >= window.start)) return { isExpected: false };
  // Token totals are cumulative, so checkpoints from just before the window are needed to subtract their part.
  const horizon = horizonOf(window);
  const inHand = new Map([...owners].filter(([, { at }]) => at >= horizon));
  return { isExpected: true, read: (objects) => readCheckpoints(objects, inHand, reading) };
}

/** Ranks changes for owning a shared checkpoint: those that landed, then by number, with other bases last. */
function rankOf(change: Landed): number {
  if (!isRow(change) || (change.outcome === "merged" && change.base !== "other")) return 0;
  return change.base ? 2 ** 32 + change.number : change.number;
}

async function readCheckpoints(objects: Objects, owners: Map<string, Landed>, reading: RecordScan): Promise<void> {
  const { window, unread } = reading;
  const listed = await listCheckpoints(objects, [...owners.keys()]);
  const metadata = await readMetadata(
    objects,
    [...listed.values()].flat().map(({ oid }) => oid),
  );
  const records: Placed<Landed>[] = [];
  const unreadable = new Set<string>();
  for (const [checkpoint, change] of owners) {
    const files = listed.get(checkpoint)?.map(({ oid }) => metadata.get(oid));
    if (!files) continue;
    const sessions = sessionsIn(present(files));
    if (files.includes(undefined) || sessions.length === 0) unreadable.add(checkpoint);
    records.push(...sessions.map((one) => ({ ...one, checkpoint, change, at: one.at ?? Date.parse(change.at) })));
  }

  const found = checkpointedEngagements(records, await pricingFor(reading));
  const inHand = [...groupBy(owners.keys(), (id) => owners.get(id))];
  for (const [change, ids] of inHand) {
    // Keep the stored result for a change before the window, since an earlier report saw more of its session.
    if (change.at < window.start && change.checkpointed) continue;
    const namesAll = !(isRow(change) && change.unlisted) && splitIds(change.checkpointIds).length < MOST_CHECKPOINTS;
    const isWhole = namesAll && ids.every((id) => listed.has(id) && !unreadable.has(id));
    change.checkpointed = isWhole ? found.get(change) : found.get(change)?.map(asPart);
  }
  const inWindow = inHand.filter(([{ at }]) => at >= window.start);
  unread.checkpoints = count(inWindow, ([, ids]) => ids.some((id) => unreadable.has(id))) || undefined;
  unread.absent = listed.size === 0 ? inWindow.length : undefined;
}

async function readMetadata(objects: Objects, oids: string[]): Promise<Map<string, Metadata | undefined>> {
  const metadata = new Map<string, Metadata | undefined>();
  let bytes = 0;
  for (const some of chunks(oids, FILES_AT_ONCE)) {
    for await (const blob of objects.blobs(some)) {
      bytes += blob.size;
      if (bytes > LIMITS.recordsBytes) throw new Interrupted(`${OVER_LIMIT}. Use a shorter window`);
      metadata.set(blob.oid, parseMetadata(textOf(blob) ?? ""));
    }
  }
  return metadata;
}

async function pricingFor({ config, window }: RecordScan): Promise<PriceOfTokens> {
  // The list of prices is large, and most repositories have no checkpoints.
  const { Prices } = await import("../../collect/logs/prices.js");
  const prices = new Prices(config.prices, Date.parse(window.today));
  return ([input, output, cacheRead, cacheWrite], model, at) => {
    const quote = prices.of({ id: "", input, output, cacheRead, cacheWrite, at, isSum: true }, model);
    return typeof quote === "number" ? quote : undefined;
  };
}
