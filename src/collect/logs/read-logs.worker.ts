import { parentPort, workerData } from "node:worker_threads";
import { type Queue, readFrom } from "./read-many.js";

for (const reading of readFrom(workerData as Queue)) parentPort?.postMessage(reading);

// Signal the end, so that the main thread need not wait for this one to exit.
parentPort?.postMessage(null);
