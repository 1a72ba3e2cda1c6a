import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  listLogs,
  periodAsked,
  repricing
} from "./chunk-77RLCJ2Y.js";
import "./chunk-MRY3RLOL.js";
import "./chunk-K65K3GF5.js";
import "./chunk-5PS65RHU.js";
import "./chunk-LVZDREQS.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-YQ3FLGQE.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-TXU3RZMX.js";
import "./chunk-HYAWPC5W.js";
import "./chunk-7BZXVGHG.js";
import "./chunk-BCLX4BWJ.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-WXDX7KJC.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-UMEJXRB2.js";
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
  listLogs,
  periodAsked,
  repricing
};
