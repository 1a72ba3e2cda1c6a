import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  PRODUCT
} from "./chunk-4DPCOUAP.js";
import {
  Interrupted,
  UserError
} from "./chunk-ACDDX23C.js";

// src/interface/failure.ts
function describeFailure(error, options = []) {
  if (error instanceof UserError)
    return [error.message, ...options.flatMap((option) => error.alternatives[option] ?? [])].join(" ");
  if (error instanceof Interrupted) return `Stopped because ${error.message}. Run again later.`;
  return `This is a fault in ${PRODUCT}; please report it.
${error instanceof Error ? error.stack : String(error)}`;
}

export {
  describeFailure
};
