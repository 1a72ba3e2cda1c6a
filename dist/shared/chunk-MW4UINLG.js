import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  PRODUCT
} from "./chunk-QRIUBOET.js";
import {
  Interrupted,
  UserError
} from "./chunk-64FP3AZF.js";

// src/interface/failure.ts
function describeFailure(error) {
  if (error instanceof UserError) return error.message;
  if (error instanceof Interrupted) return `Stopped because ${error.message}. Run again later.`;
  return `This is a fault in ${PRODUCT}; please report it.
${error instanceof Error ? error.stack : String(error)}`;
}

export {
  describeFailure
};
