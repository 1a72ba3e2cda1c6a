/** The bundle's entry. Each file that starts the product calls one of these, and loads only the chunks that it needs. */

export const action = (): Promise<unknown> => import("./main.js");
export const cli = (): Promise<unknown> => import("./cli.js");
export const logReader = (): Promise<unknown> => import("./collect/logs/read-logs.worker.js");
