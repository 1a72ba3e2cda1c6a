import type * as z from "zod";
import { nameSchema } from "../../model/marker.js";
import { switchValue, wholeNumber } from "../values.js";

export interface Option {
  schema: z.ZodType;
  description: string;
  /** The placeholder that `--help` shows for the value. A boolean flag has none. */
  value?: string;
  /** The value to use when none is given, in both the Action and the CLI. */
  default?: string;
  /** The default in `action.yml`, as a workflow expression that the runner evaluates. */
  actionDefault?: string;
  only?: "cli" | "action";
  /** The flag may be given more than once. */
  repeats?: boolean;
}

export const flag = { schema: switchValue, default: "false" };
export const name = { schema: nameSchema, value: "name" };
export const tally = { schema: wholeNumber(0), value: "n" };
export const expression = (path: string): string => `\${{ ${path} }}`;
