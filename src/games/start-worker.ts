import { workerFrom } from "../view/workers.ts";
import workerUrl from "./worker.ts?worker&url";

export function startWorker(): Worker {
  return workerFrom(workerUrl);
}
