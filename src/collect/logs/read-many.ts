import { once } from "node:events";
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { sum } from "../../util/collections.js";
import { collectWithoutHelpers, keepYoungHeapSmall, skipOptimising } from "../../util/engine.js";
import { type ParsedLog, readLog } from "./read.js";

/** A thread takes as long to start and warm up as a good part of this takes to read, and needs memory of its own. */
const BYTES_FOR_A_THREAD = 120e6;
const MOST_THREADS = 3;

export interface Queue {
  paths: string[];
  keepsWork: boolean;
  /** The place of the next file, which all threads share. */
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

async function readOnThreads(paths: string[], keepsWork: boolean, length: number): Promise<Map<string, ParsedLog>> {
  const readings = new Map<string, ParsedLog>();
  const queue = { paths, keepsWork, next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  const workers = Array.from(
    { length },
    () => new Worker(new URL("./read-logs.worker.js", import.meta.url), { workerData: queue }),
  );
  const finished = workers.map(
    (worker) =>
      new Promise((resolve) => {
        worker.on("message", (read: [string, ParsedLog] | null) => (read ? readings.set(...read) : resolve(null)));
        worker.on("error", resolve).on("exit", resolve);
      }),
  );
  // A thread takes twice as long to start once a flag has changed, since Node's own compiled code no longer fits.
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
    // Lets the others' readings in, which would otherwise be unpacked at the end with every other core idle.
    await setImmediate();
  }
  await Promise.all(finished);
  return readings;
}

/** Reads files on as many threads as they are worth. */
export async function readLogs(paths: string[], keepsWork: boolean): Promise<Map<string, ParsedLog>> {
  const threads = threadsWorthStarting(paths);
  const readings = threads > 0 ? await readOnThreads(paths, keepsWork, threads) : undefined;
  // What a thread has failed to read is read again outside it, and fails there with its own kind of error.
  return new Map(paths.map((path) => [path, readings?.has(path) ? readings.get(path) : readLog(path, keepsWork)]));
}
