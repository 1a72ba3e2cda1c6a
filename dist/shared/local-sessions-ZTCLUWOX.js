import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  joinToClone,
  knownUntil,
  localSessionOf,
  placesOf
} from "./chunk-FRQ75EUT.js";
import "./chunk-U4S7JA4K.js";
import "./chunk-UMPXG5PE.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-HCZML5QD.js";
import "./chunk-4AZ7GY6K.js";
import "./chunk-7FV3SOHZ.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-53GGTIDC.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-C6XHCI4W.js";
import "./chunk-4JITS4AO.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-VYCPN7TZ.js";
import "./chunk-RLD7O4ZB.js";
import "./chunk-RXWPWVC3.js";
import "./chunk-MK7ZUY22.js";
import "./chunk-64FP3AZF.js";
import "./chunk-PWATMPGN.js";
export {
  joinToClone,
  knownUntil,
  localSessionOf,
  placesOf
};
