import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readFrom
} from "./chunk-PUJHKLCR.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-D6ZYFOT2.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-IT5CBDC4.js";

// src/collect/logs/read-logs.worker.ts
import { parentPort, workerData } from "node:worker_threads";
for (const reading of readFrom(workerData)) parentPort?.postMessage(reading);
parentPort?.postMessage(null);
