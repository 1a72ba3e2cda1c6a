import { Interrupted } from "./errors.js";

/** Like `Promise.all`, but no task is still changing the ledger when it throws. A real error wins over an interruption. */
export async function allFinished(tasks: Promise<unknown>[]): Promise<void> {
  const errors = (await Promise.allSettled(tasks)).flatMap((task): unknown[] =>
    task.status === "rejected" ? [task.reason] : [],
  );
  if (errors.length > 0) throw errors.find((error) => !(error instanceof Interrupted)) ?? errors[0];
}
