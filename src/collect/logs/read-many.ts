import { once } from "node:events";
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { PRODUCT } from "../../model/product.js";
import { sum } from "../../util/collections.js";
import { collectWithoutHelpers, keepYoungHeapSmall, skipOptimising } from "../../util/engine.js";
import { messageOf, UserError } from "../../util/errors.js";
import { type ParsedLog, readLog } from "./read.js";

/** Below this much for each thread, the time and memory that it takes to start outweigh the gain. */
const BYTES_FOR_A_THREAD = 120e6;
const MOST_THREADS = 3;
/** `new URL(…, import.meta.url)` would make the bundler copy the worker's TypeScript source as an asset. */
const WORKER = join(dirname(fileURLToPath(import.meta.url)), "read-logs.worker.js");

export interface Queue {
  paths: string[];
  keepsWork: boolean;
  /** The index of the next file to read, in memory that all threads share. */
  next: Int32Array;
}

export function* readFrom({ paths, keepsWork, next }: Queue): Generator<[path: string, reading: ParsedLog]> {
  for (let path = paths[Atomics.add(next, 0, 1)]; path !== undefined; path = paths[Atomics.add(next, 0, 1)])
    yield [path, readLog(path, keepsWork)];
}

function threadsWorthStarting(paths: string[]): number {
  const bytes = sum(paths, (path) => statSync(path, { throwIfNoEntry: false })?.size);
  const worth = Math.floor(bytes / BYTES_FOR_A_THREAD);
  return Math.min(worth, availableParallelism() - 1, paths.length - 1, MOST_THREADS);
}

/** Adds what a worker sends to `readings`, until it sends null. */
function readingsFrom(worker: Worker, readings: Map<string, ParsedLog>): Promise<void> {
  return new Promise((resolve, reject) => {
    worker.on("message", (read: [string, ParsedLog] | null) => (read ? readings.set(...read) : resolve()));
    worker.on("error", reject).on("exit", () => reject(new Error("it ended early")));
  });
}

async function readOnThreads(paths: string[], keepsWork: boolean, length: number): Promise<Map<string, ParsedLog>> {
  const readings = new Map<string, ParsedLog>();
  const queue = { paths, keepsWork, next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  const workers = Array.from({ length }, () => new Worker(WORKER, { workerData: queue }));
  const finished = Promise.allSettled(workers.map((worker) => readingsFrom(worker, readings)));
  // Changing a V8 flag invalidates Node's code cache, which doubles a thread's start-up time, so they start first.
  await Promise.allSettled(workers.map((worker) => once(worker, "online")));
  // With no core to spare, optimising the readers once for each thread costs more than it saves.
  // The flags hold for the whole process, so they are not set where a join follows.
  if (!keepsWork && length === availableParallelism() - 1) {
    skipOptimising();
    collectWithoutHelpers();
  }
  keepYoungHeapSmall();
  for (const read of readFrom(queue)) {
    readings.set(...read);
    // Yield to receive the workers' results now. At the end, deserialising them would leave the other cores idle.
    await setImmediate();
  }
  const failed = (await finished).find((result) => result.status === "rejected");
  if (failed)
    throw new UserError(
      `A thread that reads logs failed: ${messageOf(failed.reason)}. Install ${PRODUCT} again, or give fewer logs at a time.`,
    );
  return readings;
}

/** Reads files on as many threads as they are worth. */
export async function readLogs(paths: string[], keepsWork: boolean): Promise<Map<string, ParsedLog>> {
  const threads = threadsWorthStarting(paths);
  if (threads > 0) return readOnThreads(paths, keepsWork, threads);
  return new Map(paths.map((path) => [path, readLog(path, keepsWork)]));
}
