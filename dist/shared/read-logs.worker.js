import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readFrom
} from "./chunk-4WWULECQ.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-TFHQYAYH.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-TBH5L37D.js";

// src/collect/logs/read-logs.worker.ts
import { parentPort, workerData } from "node:worker_threads";
for (const reading of readFrom(workerData)) parentPort?.postMessage(reading);
parentPort?.postMessage(null);
