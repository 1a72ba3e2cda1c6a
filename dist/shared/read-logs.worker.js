import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readFrom
} from "./chunk-DKNGYLQC.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-6WFESG6M.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-VP3VZUDB.js";
import "./chunk-G55PF5ON.js";
import "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/collect/logs/read-logs.worker.ts
import { parentPort, workerData } from "node:worker_threads";
for (const reading of readFrom(workerData)) parentPort?.postMessage(reading);
parentPort?.postMessage(null);
