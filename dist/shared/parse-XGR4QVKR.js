import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  checkConfigSize,
  notUtf8,
  parseConfig
} from "./chunk-LWZAADW5.js";
import "./chunk-2AH7A6HV.js";
import "./chunk-GGEJIBX4.js";
import "./chunk-6KE5KV7M.js";
export {
  checkConfigSize,
  notUtf8,
  parseConfig
};
