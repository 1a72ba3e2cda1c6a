import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readFrom
} from "./chunk-SBNZP6EQ.js";
import "./chunk-FIZX2B7G.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-OWXUA4TX.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-YZBF5XUL.js";
import "./chunk-XSDNJ572.js";
import "./chunk-RU7QXEW3.js";

// src/collect/logs/read-logs.worker.ts
import { parentPort, workerData } from "node:worker_threads";
for (const reading of readFrom(workerData)) parentPort?.postMessage(reading);
parentPort?.postMessage(null);
