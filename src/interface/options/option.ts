import type * as z from "zod";
import { nameSchema } from "../../model/marker.js";
import { switchValue, wholeNumber } from "../values.js";

export interface Option {
  schema: z.ZodType;
  description: string;
  /** What `--help` calls the value. A switch has none. */
  value?: string;
  /** Applies where nothing is given, on both surfaces. */
  default?: string;
  /** An expression that the runner fills in. */
  actionDefault?: string;
  only?: "cli" | "action";
  /** The flag may be given more than once. */
  repeats?: boolean;
}

export const flag = { schema: switchValue, default: "false" };
export const name = { schema: nameSchema, value: "name" };
export const tally = { schema: wholeNumber(0), value: "n" };
export const expression = (path: string): string => `\${{ ${path} }}`;
