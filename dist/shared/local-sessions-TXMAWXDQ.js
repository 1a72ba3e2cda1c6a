import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  joinToClone,
  knownUntil,
  localSessionOf
} from "./chunk-HUKKPNBR.js";
import "./chunk-H4OCKUB3.js";
import "./chunk-PXIKFWI6.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-QFKGTTYL.js";
import "./chunk-7BZXVGHG.js";
import "./chunk-BCLX4BWJ.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-WXDX7KJC.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-JAQ3C23H.js";
import "./chunk-BJ2U34HS.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-QRIUBOET.js";
import "./chunk-AVMLCNGB.js";
import "./chunk-G55PF5ON.js";
import "./chunk-64FP3AZF.js";
import "./chunk-PWATMPGN.js";
export {
  joinToClone,
  knownUntil,
  localSessionOf
};
