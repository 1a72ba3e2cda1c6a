import { once } from "node:events";
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { sum } from "../../util/collections.js";
import { type Reading, readLog } from "./read.js";

/** A thread takes as long to start and warm up as a good part of this takes to read, and needs memory of its own. */
const BYTES_FOR_A_THREAD = 120e6;
const MOST_THREADS = 3;

export interface Queue {
  paths: string[];
  /** The place of the next file, which all threads share. */
  next: Int32Array;
}

export function* readFrom({ paths, next }: Queue): Generator<[path: string, reading: Reading]> {
  for (let path = paths[Atomics.add(next, 0, 1)]; path !== undefined; path = paths[Atomics.add(next, 0, 1)])
    yield [path, readLog(path)];
}

async function inThread(queue: Queue): Promise<[string, Reading][]> {
  const worker = new Worker(new URL("./read-logs.worker.js", import.meta.url), { workerData: queue });
  const readings: [string, Reading][] = [];
  worker.on("message", (reading: [string, Reading]) => readings.push(reading));
  // What a thread has failed to read is read again outside it, and fails there with its own kind of error.
  await once(worker, "exit").catch(() => {});
  return readings;
}

/** Reads files on as many threads as they are worth. */
export async function readLogs(paths: string[]): Promise<Map<string, Reading>> {
  const bytes = sum(paths, (path) => statSync(path, { throwIfNoEntry: false })?.size);
  const length = Math.min(
    Math.floor(bytes / BYTES_FOR_A_THREAD),
    availableParallelism() - 1,
    paths.length - 1,
    MOST_THREADS,
  );
  // With no core to spare, optimising the readers once for each thread costs more than it saves.
  const isCrowded = length > 0 && length === availableParallelism() - 1;
  if (isCrowded) setFlagsFromString("--no-opt");
  const queue = { paths, next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  const threads = Array.from({ length }, () => inThread(queue));
  const readings = new Map([...readFrom(queue), ...(await Promise.all(threads)).flat()]);
  if (isCrowded) setFlagsFromString("--opt");
  return new Map(paths.map((path) => [path, readings.has(path) ? readings.get(path) : readLog(path)]));
}
