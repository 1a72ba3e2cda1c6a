import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Prices,
  listedPrice
} from "./chunk-Z4DCO767.js";
import "./chunk-6WFESG6M.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-MK7ZUY22.js";
import "./chunk-PWATMPGN.js";
export {
  Prices,
  listedPrice
};
