import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  int,
  literal,
  object,
  string
} from "./chunk-ACDDX23C.js";

// src/model/ledger-parts.ts
var storedTime = string().regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/, "is not a time");
var storedNumber = int().min(1);
var storedOid = string().regex(/^[0-9a-f]{7,64}$/, "is not a commit id");
var storedFlag = literal(true).optional();
var changeSchema = object({ commit: storedOid.optional(), pullRequest: storedNumber.optional() });

export {
  storedTime,
  storedNumber,
  storedOid,
  storedFlag,
  changeSchema
};
