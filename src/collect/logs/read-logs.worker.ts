import { parentPort, workerData } from "node:worker_threads";
import { type Queue, readFrom } from "./read-many.js";

for (const reading of readFrom(workerData as Queue)) parentPort?.postMessage(reading);

// Nobody need wait for the thread to be taken down.
parentPort?.postMessage(null);
