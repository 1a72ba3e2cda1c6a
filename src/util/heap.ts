import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets garbage grow to several times what a large ledger or a long history needs before it collects any. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=20");
}
