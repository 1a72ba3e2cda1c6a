import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/util/engine.ts
import { setFlagsFromString } from "node:v8";
function keepHeapSmall() {
  setFlagsFromString("--heap-growing-percent=20");
  keepYoungHeapSmall();
}
function keepYoungHeapSmall() {
  setFlagsFromString("--semi-space-growth-factor=1");
}
function collectWithoutHelpers() {
  setFlagsFromString("--no-parallel-scavenge");
}
function skipOptimising() {
  setFlagsFromString("--no-opt");
  setFlagsFromString("--liftoff-only");
}

export {
  keepHeapSmall,
  keepYoungHeapSmall,
  collectWithoutHelpers,
  skipOptimising
};
