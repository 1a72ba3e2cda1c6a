import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  checkConfigSize,
  notUtf8,
  parseConfig
} from "./chunk-6XHJGC2U.js";
import "./chunk-FK42BPDS.js";
import "./chunk-FTUCGHQZ.js";
import "./chunk-FE4QW6ED.js";
import "./chunk-EHMUC42A.js";
import "./chunk-NL3WW5U7.js";
import "./chunk-RU7QXEW3.js";
export {
  checkConfigSize,
  notUtf8,
  parseConfig
};
