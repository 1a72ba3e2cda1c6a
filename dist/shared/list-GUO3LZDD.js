import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  listLogs,
  periodAsked,
  repricing
} from "./chunk-MLSRUCD7.js";
import "./chunk-MRY3RLOL.js";
import "./chunk-4CIONMSD.js";
import "./chunk-5PS65RHU.js";
import "./chunk-VOES3RCI.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-5O4MWYGJ.js";
import "./chunk-XUH6IN2L.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-VOS736IA.js";
import "./chunk-BY3D2SJF.js";
import "./chunk-4AZ7GY6K.js";
import "./chunk-7FV3SOHZ.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-53GGTIDC.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-UMEJXRB2.js";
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
  listLogs,
  periodAsked,
  repricing
};
