import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  checkConfigSize,
  notUtf8,
  parseConfig
} from "./chunk-POIUGYR5.js";
import "./chunk-BSIH5UDB.js";
import "./chunk-FTUCGHQZ.js";
import "./chunk-W6XXYCBX.js";
import "./chunk-XWM22EZF.js";
import "./chunk-NL3WW5U7.js";
import "./chunk-RU7QXEW3.js";
export {
  checkConfigSize,
  notUtf8,
  parseConfig
};
