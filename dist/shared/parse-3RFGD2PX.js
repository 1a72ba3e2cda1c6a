import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  checkConfigSize,
  notUtf8,
  parseConfig
} from "./chunk-R4K46HF4.js";
import "./chunk-ZK6C5H4X.js";
import "./chunk-UQUAVVVJ.js";
import "./chunk-6KE5KV7M.js";
export {
  checkConfigSize,
  notUtf8,
  parseConfig
};
