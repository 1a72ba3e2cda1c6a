import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets garbage grow to several times what a large ledger or a long history needs before it collects any. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=20");
  keepYoungHeapSmall();
}

/** Node 24 also sets aside some 150 MiB a thread for short-lived objects. Doing without costs CPU time where many of them live on. */
export function keepYoungHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** With every core busy, a collection that asks other threads for help only waits for them. */
export function collectWithoutHelpers(): void {
  setFlagsFromString("--no-parallel-scavenge");
}

/** In a run of a second or two, compiling the busiest code again takes more CPU time than it saves. */
export function skipOptimising(): void {
  setFlagsFromString("--no-opt");
  // The HTTP parser is WebAssembly.
  setFlagsFromString("--liftoff-only");
}
