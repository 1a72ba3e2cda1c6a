import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  checkConfigSize,
  notUtf8,
  parseConfig
} from "./chunk-FO22RIXH.js";
import "./chunk-BZHPVJSR.js";
import "./chunk-323M5II5.js";
import "./chunk-4LKPBSUP.js";
export {
  checkConfigSize,
  notUtf8,
  parseConfig
};
