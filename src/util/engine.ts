import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets garbage grow to several times what a large ledger or a long history needs before it collects any. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=20");
  keepYoungHeapSmall();
}

/** Node 24 grows the young generation to about 150 MiB a thread. Preventing that saves memory, but costs CPU time. */
export function keepYoungHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** Turns off parallel garbage collection, which only adds waiting when every core is already busy. */
export function collectWithoutHelpers(): void {
  setFlagsFromString("--no-parallel-scavenge");
}

/** Turns off V8's optimising compilers, which cost more CPU time than they save in a run of a second or two. */
export function skipOptimising(): void {
  setFlagsFromString("--no-opt");
  // The HTTP parser is WebAssembly.
  setFlagsFromString("--liftoff-only");
}
