import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  joinToClone,
  knownUntil,
  localSessionOf
} from "./chunk-7LQO2ENI.js";
import "./chunk-WSSTPLDU.js";
import "./chunk-LKONKTPW.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-5SLZ7ZDM.js";
import "./chunk-IWVNWD5J.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-7KKQ24RU.js";
import "./chunk-GHJENKY7.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import "./chunk-G55PF5ON.js";
import "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";
export {
  joinToClone,
  knownUntil,
  localSessionOf
};
