import { PRODUCT } from "../model/product.js";
import { Interrupted, UserError } from "../util/errors.js";

/** What to tell the user about anything that was thrown, by a command that takes `options`. */
export function describeFailure(error: unknown, options: readonly string[] = []): string {
  if (error instanceof UserError)
    return [error.message, ...options.flatMap((option) => error.alternatives[option] ?? [])].join(" ");
  if (error instanceof Interrupted) return `Stopped because ${error.message}. Run again later.`;
  return `This is a fault in ${PRODUCT}; please report it.\n${error instanceof Error ? error.stack : String(error)}`;
}
