import { type Reading, readLog } from "./read.js";

export async function readLogs(paths: string[]): Promise<Map<string, Reading>> {
  return new Map(paths.map((path) => [path, readLog(path)]));
}
