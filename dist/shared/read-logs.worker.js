import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readFrom
} from "./chunk-IEOJHFKR.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-PJDOABHS.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-DGGRIFYC.js";
import "./chunk-XSDNJ572.js";
import "./chunk-RU7QXEW3.js";

// src/collect/logs/read-logs.worker.ts
import { parentPort, workerData } from "node:worker_threads";
for (const reading of readFrom(workerData)) parentPort?.postMessage(reading);
parentPort?.postMessage(null);
