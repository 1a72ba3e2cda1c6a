import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  listLogs,
  periodAsked,
  repricing
} from "./chunk-HP6FLPPQ.js";
import "./chunk-OV7C7SUB.js";
import "./chunk-FNNZGZKL.js";
import "./chunk-IS2GVX6C.js";
import "./chunk-VNPUIHI3.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-VARMPOWI.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-3LZFPCVK.js";
import "./chunk-DKNGYLQC.js";
import "./chunk-HYAWPC5W.js";
import "./chunk-IWVNWD5J.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-UMEJXRB2.js";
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
  listLogs,
  periodAsked,
  repricing
};
