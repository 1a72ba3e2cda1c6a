import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readFrom
} from "./chunk-S7WKGBIY.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-OGMUUB5L.js";
import "./chunk-V6X5V5W3.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-NL3WW5U7.js";
import "./chunk-RU7QXEW3.js";

// src/collect/logs/read-logs.worker.ts
import { parentPort, workerData } from "node:worker_threads";
for (const reading of readFrom(workerData)) parentPort?.postMessage(reading);
