import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Prices,
  listedPrice
} from "./chunk-HYAWPC5W.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-G55PF5ON.js";
import "./chunk-PWATMPGN.js";
export {
  Prices,
  listedPrice
};
